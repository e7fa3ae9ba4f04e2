"""Deleted scenarios and runs, which are kept for a while in the user's home so that they can be put back."""

import shutil
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import chain, count
from pathlib import Path
from typing import Literal

from pydantic import AwareDatetime, BaseModel

from townsfolk.errors import InputError, suggest
from townsfolk.home import home, write_atomically

DAYS_KEPT = 30
_ABOUT, _CONTENT = "about.json", "content"


class Deleted(BaseModel, frozen=True):
    """Something in the trash. It is put back by its `name`, and was in the folder `origin`."""

    name: str
    kind: Literal["scenario", "run"]
    title: str
    origin: Path
    time: AwareDatetime


def put_in_trash(folder: Path, kind: Literal["scenario", "run"], title: str, parts: Sequence[Path] = ()) -> Deleted:
    """Moves the folder there, or only these parts of it: all or none. Raises OSError if it cannot."""
    for old in trash():
        if datetime.now(UTC) - old.time > timedelta(days=DAYS_KEPT):
            shutil.rmtree(_folder() / old.name, ignore_errors=True)
    kept = _unused(_folder() / folder.name)
    entry = Deleted(name=kept.name, kind=kind, title=title, origin=folder.absolute(), time=datetime.now(UTC))
    write_atomically(kept / _ABOUT, entry.model_dump_json().encode())
    moves = [(part, kept / _CONTENT / part.name) for part in parts] or [(folder, kept / _CONTENT)]
    done: list[tuple[Path, Path]] = []
    try:
        for source, target in moves:
            target.parent.mkdir(exist_ok=True)
            shutil.move(source, target)
            done.append((source, target))
    except OSError:
        for source, target in done:
            shutil.move(target, source)
        if parts or not (kept / _CONTENT).exists():  # A folder that went between disks may be whole only here.
            shutil.rmtree(kept, ignore_errors=True)
        raise
    return entry


def trash() -> list[Deleted]:
    """What has been deleted and can be put back, the latest first."""
    found = []
    for file in _folder().glob(f"*/{_ABOUT}"):
        with suppress(OSError, ValueError):
            found.append(Deleted.model_validate_json(file.read_bytes()).model_copy(update={"name": file.parent.name}))
    return sorted(found, key=lambda entry: entry.time, reverse=True)


def undelete(name: str) -> Path:
    """Puts something back from the trash, and returns its folder: its own, or one beside that if that is taken."""
    entries = {entry.name: entry for entry in trash()}
    if name not in entries:
        raise InputError(f'There is no "{name}" in the trash. {suggest(name, entries)}')
    folder = _unused(entries[name].origin)
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(_folder() / name / _CONTENT, folder)
    except OSError as error:
        raise InputError(f"Cannot put {name} back in {folder}: {error.strerror}.") from error
    shutil.rmtree(_folder() / name, ignore_errors=True)
    return folder


def empty_trash(kind: str | None = None) -> None:
    """Deletes for good all that is in the trash, or only each "scenario" or each "run"."""
    for entry in (entry for entry in trash() if kind in (None, entry.kind)):
        try:
            shutil.rmtree(_folder() / entry.name)
        except OSError as error:
            raise InputError(f"Cannot delete {entry.name} from the trash: {error.strerror}.") from error


def _folder() -> Path:
    return home() / "trash"


def _unused(path: Path) -> Path:
    paths = chain([path], (path.with_name(f"{path.name}-{number}") for number in count(2)))
    return next(one for one in paths if not one.exists() and not one.is_symlink())
