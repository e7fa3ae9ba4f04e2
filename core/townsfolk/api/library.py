"""The library of scenarios: the bundled ones and the user's own."""

import tempfile
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from townsfolk.authoring import generate_town, user_scenarios
from townsfolk.authoring.user_scenarios import (
    delete_scenario,
    duplicate_scenario,
    is_bundled,
    open_pack,
    pack_bytes,
    rename_scenario,
)
from townsfolk.home import home
from townsfolk.scenario.folder import own_files
from townsfolk.scenario.library import BUNDLED, list_scenarios
from townsfolk.scenario.long_form import STORY, Files
from townsfolk.scenario.pack import SUFFIX

__all__ = [
    "MOST_GENERATED",
    "PACK_SUFFIX",
    "LibraryEntry",
    "blank_files",
    "bundled",
    "delete_scenario",
    "duplicate_scenario",
    "entries",
    "generated_files",
    "is_bundled",
    "last_changed",
    "open_pack",
    "own_folder",
    "pack_bytes",
    "rename_scenario",
    "revision",
    "save_new",
    "temporary_copy",
]

PACK_SUFFIX = SUFFIX
MOST_GENERATED = generate_town.MOST
"""The most people that a generated town can have."""


@dataclass(frozen=True, slots=True)
class LibraryEntry:
    """A scenario in the library. Commands and links know it by its `name`.

    Its `label` is its title, with the name too if another has that title.
    """

    name: str
    folder: Path
    title: str
    is_bundled: bool
    label: str


def entries() -> list[LibraryEntry]:
    """Every scenario in the library, in the order of `list_scenarios`."""
    found = [_entry(name, folder) for name, folder in list_scenarios().items()]
    times = Counter(entry.title for entry in found)
    return [replace(one, label=f"{one.title} ({one.name})") if times[one.title] > 1 else one for one in found]


def bundled(name: str) -> LibraryEntry:
    """A scenario that comes with Townsfolk, even if one of the user's has the same name."""
    return _entry(name, BUNDLED / name)


def own_folder() -> Path:
    """Where the user's own scenarios are kept."""
    return home() / "scenarios"


def revision(folder: Path) -> tuple[tuple[str, int], ...]:
    """A value that changes whenever one of the scenario's files does, to key a cache with."""
    return tuple((name, (folder / name).stat().st_mtime_ns) for name in own_files(folder))


def last_changed(folder: Path) -> datetime:
    """When one of the scenario's files was last written, by this computer's clock."""
    return datetime.fromtimestamp(max((time for _, time in revision(folder)), default=0) / 1e9)


def blank_files(title: str, language: str = "en") -> Files:
    """The files of a scenario that has no places or people yet."""
    files = user_scenarios.blank_scenario(title)
    if language != "en":
        files[STORY] = files[STORY] | {"language": language}
    return files


def generated_files(people: int, seed: int) -> Files:
    """The files of a town that is filled from the templates."""
    return generate_town.generate(people, seed)


def save_new(files: Files, assets: Mapping[str, bytes] | None = None) -> Path:
    """Saves the files as a new scenario of the user's, and returns its folder."""
    return user_scenarios.save_new_scenario(files, assets=assets)


@contextmanager
def temporary_copy(files: Files, assets: Mapping[str, bytes] | None = None) -> Iterator[Path]:
    """A folder that holds the files for as long as the block lasts, so that they can be checked before saving."""
    with tempfile.TemporaryDirectory() as scratch:
        yield user_scenarios.save_new_scenario(files, Path(scratch), assets)


def _entry(name: str, folder: Path) -> LibraryEntry:
    title = user_scenarios.title_of(folder)
    return LibraryEntry(name, folder, title, is_bundled(folder), title)
