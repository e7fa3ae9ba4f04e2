"""The user's own scenarios: make, copy, rename and delete them, and pack and unpack them."""

from collections.abc import Mapping
from itertools import chain, count
from pathlib import Path

from townsfolk.authoring.patching import parsed, patched
from townsfolk.errors import InputError
from townsfolk.home import home, slug, write_atomically
from townsfolk.runs.keys import known_keys
from townsfolk.runs.trash import put_in_trash
from townsfolk.scenario.folder import as_yaml, read_files, write_files
from townsfolk.scenario.library import BUNDLED, find_scenario, list_scenarios
from townsfolk.scenario.long_form import STORY, Files, as_text, put, short_form, text_at
from townsfolk.scenario.models import FORMAT
from townsfolk.scenario.pack import belongs_in_pack, packed, unpacked
from townsfolk.scenario.text_file import decode_text, read_text
from townsfolk.world.check import check
from townsfolk.world.preview import preview


def is_bundled(folder: Path) -> bool:
    """Whether the scenario came with Townsfolk, and so is never changed."""
    return folder.resolve().parent == BUNDLED


def title_of(folder: Path) -> str:
    """The scenario's title, or its folder's name if that cannot be read."""
    try:
        return text_at(parsed(read_text(folder / STORY)), "title") or folder.name
    except InputError:
        return folder.name


def unused_folder(title: str) -> Path:
    """A path among the user's scenarios that is named for the title and is free."""
    taken, names = list_scenarios(), chain([slug(title)], (f"{slug(title)}-{number}" for number in count(2)))
    return next(folder for name in names if name not in taken and not (folder := home() / "scenarios" / name).exists())


def blank_scenario(title: str) -> Files:
    """The files of a scenario with no places and no people."""
    story = {"format": FORMAT, "title": _tidy(title), "start": "2026-01-05 06:00", "hours": 24}
    return {STORY: as_text(story), "world.yaml": {"places": []}}


def save_new_scenario(files: Files, out: Path | None = None, assets: Mapping[str, bytes] | None = None) -> Path:
    """Saves the files as a new scenario, by default among the user's own."""
    folder = out or unused_folder(text_at(files[STORY], "title"))
    write_files({name: as_yaml(short_form(data)).encode() for name, data in files.items()} | dict(assets or {}), folder)
    return folder


def duplicate_scenario(scenario: str | Path, title: str | None = None) -> Path:
    """Copies a scenario into the user's own, and returns the copy's folder."""
    source = find_scenario(scenario)
    files = read_files(source)
    if title is not None:
        files[STORY] = _titled(files.get(STORY, b""), title)
    write_files(files, folder := unused_folder(title or f"my {source.name}"))
    return folder


def rename_scenario(scenario: str | Path, title: str) -> Path:
    """Changes a scenario's title, and its folder to match. Its runs keep their own copies."""
    source = _own(scenario)
    content = _titled((source / STORY).read_bytes(), title)
    folder = source if source.name == slug(title) else unused_folder(title)
    try:
        write_atomically(source / STORY, content)
        return source.rename(folder)
    except OSError as error:
        raise InputError(f"Cannot rename {source}: {error.strerror}.") from error


def delete_scenario(scenario: str | Path) -> None:
    """Moves one of the user's own scenarios to the trash."""
    folder = _own(scenario)
    try:
        put_in_trash(folder, "scenario", title_of(folder))
    except OSError as error:
        raise InputError(f"Cannot delete {folder}: {error.strerror}.") from error


def pack_bytes(scenario: str | Path) -> bytes:
    """The scenario as a pack.

    Refuses a scenario that has errors, or in whose text one of the user's keys has ended up.
    """
    checked = check(scenario)
    authored, world = checked.require()
    files = {name: content for name, content in read_files(checked.folder).items() if belongs_in_pack(name)}
    keys = [key.encode() for key in known_keys()]
    if leaky := [name for name, content in files.items() if any(key in content for key in keys)]:
        raise InputError(f"{leaky[0]} holds one of your keys. Take it out before you hand the scenario on.")
    return packed(authored, files, preview(world))


def open_pack(data: bytes, name: str, out: Path | None = None) -> Path:
    """Unpacks a pack as a new scenario, by default among the user's own."""
    manifest, files = unpacked(data, name)
    write_files(files, folder := out or unused_folder(manifest.title))
    return folder


def _own(scenario: str | Path) -> Path:
    folder = find_scenario(scenario)
    if folder.absolute().parent != home() / "scenarios":
        raise InputError(f"{folder.name} is not one of your own scenarios. Duplicate it to have one that is.")
    return folder


def _tidy(title: str) -> str:
    if not 0 < len(title.strip()) <= 200:
        raise InputError("Give it a title, of at most 200 characters.")
    return " ".join(title.split())


def _titled(story: bytes, title: str) -> bytes:
    text = decode_text(story, STORY).replace("\r\n", "\n")
    if (data := parsed(text)) is None:
        raise InputError(f"{STORY} cannot be read. Mend it in an editor first.")
    return patched(text, put(data, ("title",), _tidy(title))).encode()
