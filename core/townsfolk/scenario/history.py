"""A scenario's versions, kept in its folder. They also make a change to several files happen wholly or not at all.

A change is recorded here first, and marked as pending while its files are written. Whoever next opens a scenario with
that mark finishes the change.
"""

import hashlib
import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from filelock import FileLock

from townsfolk.errors import InputError
from townsfolk.home import write_atomically
from townsfolk.scenario.folder import is_own_file
from townsfolk.scenario.text_file import is_inside

Contents = Mapping[str, bytes | None]
"""By file. None is no file."""
Cause = Literal["first", "edit", "import", "restore", "elsewhere"]
MOST_VERSIONS = 1000
_FOLDER = ".history"
_TABLES = """
CREATE TABLE IF NOT EXISTS versions (number INTEGER PRIMARY KEY AUTOINCREMENT, time TEXT NOT NULL, cause TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS files (
    name TEXT NOT NULL, version INTEGER NOT NULL, digest BLOB, content BLOB, PRIMARY KEY (name, version)
);
"""


@dataclass(frozen=True, slots=True)
class Version:
    """A scenario as it stood after a change to these `files`. One made "elsewhere" has the time that it was noticed."""

    number: int
    time: datetime
    cause: Cause
    files: tuple[str, ...]


def change_files(folder: Path, now: Mapping[str, bytes], changes: Contents, cause: Cause) -> list[str]:
    """Makes the changes, all or none, as a new version. `now` is every file as it was read, which is kept too.

    Returns those to be changed that are no longer as they were read. If there are any, nothing has been written.
    """
    with _opened(folder) as database:
        if stale := [name for name in changes if _on_disk(folder, name) != now.get(name)]:
            return stale
        known = _digests(database)
        unknown = {name: now.get(name) for name in {*known, *now} if _digest(now.get(name)) != known.get(name)}
        if unknown:
            _record(database, unknown, "elsewhere" if known else "first")
        number = _record(database, changes, cause)
        database.commit()
        try:
            write_atomically(_mark(folder), str(number).encode())
            _write(folder, changes)
        except OSError:
            _write(folder, {name: now.get(name) for name in changes if _on_disk(folder, name) != now.get(name)})
            _mark(folder).unlink(missing_ok=True)
            database.execute("DELETE FROM files WHERE version = ?", (number,))
            database.execute("DELETE FROM versions WHERE number = ?", (number,))
            database.commit()
            raise
        _mark(folder).unlink()
        _forget_up_to(database, number - MOST_VERSIONS)
    return []


def finish_pending_change(folder: Path) -> None:
    """Completes a change that was cut off, or waits for one that is under way."""
    if _mark(folder).exists():
        with _opened(folder):
            pass


def versions(folder: Path) -> list[Version]:
    """The latest first."""
    if not (folder / _FOLDER).is_dir():
        return []
    with _opened(folder) as database:
        files: dict[int, list[str]] = {}
        for name, number in database.execute("SELECT name, version FROM files ORDER BY name"):
            files.setdefault(number, []).append(name)
        rows = database.execute("SELECT number, time, cause FROM versions ORDER BY number DESC")
        return [
            Version(number, datetime.fromisoformat(time).astimezone(), cause, tuple(files.get(number, ())))
            for number, time, cause in rows
        ]


def files_at(folder: Path, number: int) -> dict[str, bytes]:
    """Every file of that version."""
    if number not in (known := [version.number for version in versions(folder)]):
        kept = f"It has {known[-1]} to {known[0]}." if known else "It has not been edited yet."
        raise InputError(f"{folder.name} has no version {number}. {kept}")
    with _opened(folder) as database:
        rows = database.execute(
            "SELECT name, content, max(version) FROM files WHERE version <= ? GROUP BY name", (number,)
        )
        return {name: zlib.decompress(content) for name, content, _ in rows if content and is_own_file(name)}


@contextmanager
def _opened(folder: Path) -> Iterator[sqlite3.Connection]:
    """For one process at a time, and with no change left pending."""
    own = folder / _FOLDER
    try:
        if not all(is_inside(own / name, folder) for name in ("lock", "versions.sqlite")):
            raise PermissionError(0, f"{_FOLDER} leads out of the scenario's folder")
        if not own.is_dir():
            write_atomically(own / ".gitignore", b"*\n")
        with FileLock(own / "lock"), closing(sqlite3.connect(own / "versions.sqlite")) as database, database:
            database.executescript(_TABLES)
            _finish(folder, database)
            yield database
    except OSError as error:
        raise InputError(f"Cannot write in {folder}: {error.strerror}.") from error
    except (sqlite3.Error, zlib.error) as error:
        cure = f"If the disk is not full, move {own} away, and a new history will begin."
        raise InputError(f"The history of {folder.name} cannot be used: {error}. {cure}") from error


def _finish(folder: Path, database: sqlite3.Connection) -> None:
    """A file that someone has edited since the change was cut off is left as they made it."""
    if (mark := _on_disk(folder, f"{_FOLDER}/pending")) is None:
        return
    number = int(mark) if mark.isdigit() else 0
    before = _digests(database, number - 1)
    rows = database.execute("SELECT name, content FROM files WHERE version = ?", (number,))
    left = {
        name: content and zlib.decompress(content)
        for name, content in rows
        if is_own_file(name) and _digest(_on_disk(folder, name)) == before.get(name)
    }
    _write(folder, left)
    _mark(folder).unlink()


def _record(database: sqlite3.Connection, changes: Contents, cause: Cause) -> int:
    added = database.execute("INSERT INTO versions (time, cause) VALUES (?, ?)", (datetime.now(UTC).isoformat(), cause))
    number = added.lastrowid or 0
    rows = (
        (name, number, _digest(content), None if content is None else zlib.compress(content))
        for name, content in changes.items()
    )
    database.executemany("INSERT INTO files VALUES (?, ?, ?, ?)", rows)
    return number


def _digests(database: sqlite3.Connection, number: int = 2**62) -> dict[str, bytes | None]:
    rows = database.execute("SELECT name, digest, max(version) FROM files WHERE version <= ? GROUP BY name", (number,))
    return {name: digest for name, digest, _ in rows}


def _forget_up_to(database: sqlite3.Connection, number: int) -> None:
    """What a later version still has of those is kept."""
    if database.execute("DELETE FROM versions WHERE number <= ?", (number,)).rowcount:
        database.execute(
            "DELETE FROM files WHERE version < "
            "(SELECT max(version) FROM files AS later WHERE later.name = files.name AND later.version <= ?)",
            (number + 1,),
        )


def _write(folder: Path, changes: Contents) -> None:
    for name, content in sorted(changes.items(), key=lambda change: change[1] is None):
        if not is_inside(folder / name, folder):
            raise PermissionError(0, f"{name} leads out of the scenario's folder")
        if content is None:
            (folder / name).unlink(missing_ok=True)
        else:
            write_atomically(folder / name, content)


def _digest(content: bytes | None) -> bytes | None:
    return None if content is None else hashlib.sha256(content).digest()


def _on_disk(folder: Path, name: str) -> bytes | None:
    with suppress(OSError):
        return (folder / name).read_bytes()
    return None


def _mark(folder: Path) -> Path:
    return folder / _FOLDER / "pending"
