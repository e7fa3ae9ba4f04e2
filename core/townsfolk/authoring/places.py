"""Changes to a scenario's tree of places and objects. Each takes its files, and returns them changed."""

from itertools import chain, count
from typing import Any

from townsfolk.authoring.mentions import (
    Mention,
    Names,
    mentions_of,
    with_full_names,
    with_mentions_updated,
    without_mentions,
)
from townsfolk.authoring.names_in_prose import with_place_renamed
from townsfolk.errors import InputError, suggest
from townsfolk.place_paths import is_within, name_of, parent_of
from townsfolk.scenario.directory import folded
from townsfolk.scenario.fields import Keys
from townsfolk.scenario.long_form import WORLD, Data, Files, at, put, records, tree

GEOMETRY = ("rect", "area", "door", "at")
_KINDS = ("place", "object")


def parts_of(files: Files) -> dict[str, tuple[Keys, Data]]:
    """Every place and object by its path. The empty path is the world."""
    world = files.get(WORLD, {})
    return {"": ((), world)} | {path: (keys, part) for path, keys, part in tree(world)}


def find(files: Files, path: str) -> tuple[Keys, Data]:
    """The keys and data of the place or object at a path."""
    if path not in (parts := parts_of(files)):
        raise InputError(f'There is no place or object called "{path}". {suggest(path, parts)}')
    return parts[path]


def joined(holder: str, name: str) -> str:
    """The path of a name within a place."""
    return f"{holder}/{name}" if holder else name


def unused_name(files: Files, holder: str, name: str) -> str:
    """The name, with a number after it if the place already holds one like it."""
    taken = _names_in(find(files, holder)[1])
    return next(free for free in chain([name], (f"{name} {n}" for n in count(2))) if folded(free) not in taken)


def add_part(files: Files, holder: str, part: Data, kind: str = "places") -> Files:
    """Adds a place or an object to a place. `kind` is "places" or "objects"."""
    return with_mentions_updated(files, _added(files, holder, part, kind))


def rename_part(files: Files, path: str, name: str, *, in_prose: bool = True) -> Files:
    """Renames a place or object in every reference and, unless told not to, a place's proper name in written text."""
    keys, _ = find(files, path)
    name = _free(find(files, parent_of(path))[1], name, but=name_of(path))
    renamed = files | {WORLD: put(files[WORLD], (*keys, "name"), name)}
    renamed = with_mentions_updated(files, renamed, _KINDS, path, joined(parent_of(path), name))
    if in_prose and keys[-2] == "places":
        return with_place_renamed(renamed, Names(files), name_of(path), name)
    return renamed


def move_part(files: Files, path: str, holder: str) -> Files:
    """Moves a place or object into another place, where it is laid out anew."""
    keys, part = find(files, path)
    if holder == parent_of(path):
        return files
    if is_within(holder, path):
        raise InputError(f"{path} cannot go inside itself.")
    moved = _added(files | {WORLD: put(files[WORLD], keys, None)}, holder, unplaced(part), str(keys[-2]))
    return with_mentions_updated(files, moved, _KINDS, path, joined(holder, name_of(path)))


def duplicate_part(files: Files, path: str) -> tuple[Files, str]:
    """Copies a place or object beside itself. Also returns the copy's path."""
    (keys, part), holder = find(files, path), parent_of(path)
    name = unused_name(files, holder, name_of(path))
    return add_part(files, holder, unplaced(part) | {"name": name}, str(keys[-2])), joined(holder, name)


def mentions_of_part(files: Files, path: str) -> list[Mention]:
    """The mentions of a place or object, or of anything inside it."""
    return mentions_of(files, _KINDS, path)


def delete_part(files: Files, path: str) -> Files:
    """Deletes a place or object.

    What must have a place keeps its whole path, so that it shows as a problem and is not taken for another.
    """
    keys, named = find(files, path)[0], mentions_of_part(files, path)
    files = without_mentions(with_full_names(files, named), named)
    return files | {WORLD: put(files[WORLD], keys, None)}


def unplaced(part: Data) -> Data:
    """The part without its position, or that of anything in it."""
    inner = {
        kind: [unplaced(item) for _, item in records(part, kind)] for kind in ("places", "objects") if kind in part
    }
    return {key: value for key, value in part.items() if key not in GEOMETRY} | inner


def _added(files: Files, holder: str, part: Data, kind: str) -> Files:
    keys, place = find(files, holder)
    if keys[-2:-1] == ("objects",) or (kind == "objects" and not holder):
        raise InputError("An object lies in a place, and holds nothing.")
    part = part | {"name": _free(place, part["name"])}
    return files | {WORLD: put(files.get(WORLD), (*keys, kind), [*(at(place, (kind,)) or ()), part])}


def _names_in(place: Any) -> set[str]:
    return {folded(str(part.get("name"))) for kind in ("places", "objects") for _, part in records(place, kind)}


def _free(place: Data, name: str, but: str = "") -> str:
    if not name.strip() or "/" in name or len(name) > 200:
        raise InputError('Give a name, of at most 200 characters and without a "/".')
    if folded(name) in _names_in(place) - {folded(but)}:
        raise InputError(f'There is a "{name.strip()}" there already. Choose another name.')
    return " ".join(name.split())
