"""Imports cards, rosters, lorebooks and maps into a scenario. It only returns the scenario as it would be."""

import re
import tempfile
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from townsfolk.authoring import user_scenarios
from townsfolk.authoring.add_imported import add_imported_lore, add_imported_people
from townsfolk.authoring.changes import FieldChange, changes_between
from townsfolk.authoring.patching import parsed
from townsfolk.authoring.people_files import PeopleFiles
from townsfolk.errors import InputError
from townsfolk.importers.rosters import Progress
from townsfolk.importers.smallville.checkout import read_smallville
from townsfolk.importers.tiled import places
from townsfolk.importers.tiled.ldtk import is_ldtk
from townsfolk.language.interface import Language
from townsfolk.language.registry import default_language, language_of
from townsfolk.scenario.archive import MAX_PACKED, unzipped
from townsfolk.scenario.folder import files_of, write_files
from townsfolk.scenario.long_form import STORY, WORLD, Files, as_text, long_form, personas, text_at
from townsfolk.scenario.pack import is_a_pack
from townsfolk.scenario.problems import Problem
from townsfolk.scenario.settings import Settings
from townsfolk.scenario.text_file import is_inside, read_bytes, read_json, standard_encoding
from townsfolk.world.check import check


@dataclass
class ImportResult:
    """A scenario as it would be after an import.

    `notes` say what was inferred or left out, `columns` how each heading of a roster was taken, and `changes` what
    becomes of the people who were there already.
    """

    files: Files
    assets: dict[str, bytes] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    people: list[str] = field(default_factory=list)
    columns: dict[str, str] = field(default_factory=dict)
    changes: list[FieldChange] = field(default_factory=list)
    has_lore: bool = False
    guessed_an_encoding: bool = False


def import_files(
    paths: Sequence[Path],
    into: Files | None = None,
    *,
    base: str | None = None,
    columns: Mapping[str, str] | None = None,
    within: Path | None = None,
    encoding: str | None = None,
    known_to: Sequence[str] = (),
    replace: bool = False,
    progress: Progress | None = None,
) -> ImportResult:
    """Reads cards, rosters, lorebooks and maps into the scenario's files `into`, or else into a new one.

    A map's art is looked for only `within` that folder.
    """
    if missing := [path for path in paths if not path.exists()]:
        raise InputError(f"There is no file or folder called {missing[0]}.")
    if packs := [path for path in paths if path.is_file() and is_a_pack(path)]:
        raise InputError(f"{packs[0].name} is a pack, which holds a whole scenario. Open it by itself, as a new one.")
    result = ImportResult(into or user_scenarios.blank_scenario("Imported"))
    read = PeopleFiles(result.notes, columns or {}, encoding and standard_encoding(encoding), progress)
    with tempfile.TemporaryDirectory() as scratch:
        given = [_opened(path, Path(scratch, str(number))) for number, path in enumerate(paths)]
        has_a_map = any(map(_is_a_map, given))
        files = dict.fromkeys(file for path in given for file in _contents(path, result.notes, has_a_map=has_a_map))
        maps = [path for path in files if path.is_dir() or _is_a_map(path)]
        if maps[1:] or (maps and into):
            raise InputError(f"{maps[-1].name} is a map, and a scenario has one. Import it as a new scenario.")
        if maps:
            _take_map(result, maps[0], given, base, within and Path(scratch), within)
        for path in (path for path in files if path not in maps):
            read.read(path, is_beside_a_map=bool(maps))
    found = read.personas()
    if not maps and not found and not (read.lore and into):
        causes = ["Lore is added to a scenario that has people."] if read.lore else result.notes[:3]
        raise InputError(" ".join([f"Nobody was found in {', '.join(path.name for path in paths)}.", *causes]))
    result.files = add_imported_people(result.files, found, result.notes, replace=replace)
    if read.lore:
        result.files = add_imported_lore(result.files, read.lore, known_to, result.notes)
    result.assets |= read.assets
    result.columns, result.has_lore, result.guessed_an_encoding = read.fields, bool(read.lore), read.guessed_an_encoding
    result.people = list(dict.fromkeys(persona["name"] for persona in found))
    result.changes = changes_between(personas(into or {}), result.files)
    language = _main_language(result.files)
    if "language" not in result.files[STORY] and language is not default_language():
        if into:
            outcome = f'For them to speak it, set the language to "{language.code}".'
        else:
            outcome = f'The language has been set to "{language.code}".'
            result.files[STORY]["language"] = language.code
        result.notes.append(f"Most of these people are written in {language.name}. {outcome}")
    return result


def require_sound(result: ImportResult, into: Files | None = None) -> None:
    """Raises InputError if the result has errors, unless `into` had some already. A map may come without people."""
    errors = _errors(result.files)
    if errors and not (into and _errors(into)):
        causes = " ".join(f"{problem.file}: {problem.message}" for problem in errors[:10])
        raise InputError(f"Nothing was imported, since it would not fit the scenario. {causes}")


def _errors(files: Files) -> list[Problem]:
    with tempfile.TemporaryDirectory() as scratch:
        problems = check(user_scenarios.save_new_scenario(files, Path(scratch))).problems
    errors = [problem for problem in problems if problem.level == "error"]
    if personas(files):
        return errors
    # A town that has yet to be begun lacks people, and may lack places.
    is_of_a_map = bool(files.get(WORLD, {}).get("places"))
    return [problem for problem in errors if problem.file == WORLD and is_of_a_map]


def _opened(path: Path, folder: Path) -> Path:
    if path.suffix.lower() != ".zip":
        return path
    write_files(unzipped(read_bytes(path, MAX_PACKED), path.name), folder)
    return folder


def _contents(path: Path, notes: list[str], *, has_a_map: bool) -> list[Path]:
    """A Smallville checkout is one thing. Beside a map, a folder of its blocks is only where they are looked for."""
    if not path.is_dir() or (not has_a_map and any(path.glob("**/reverie/meta.json"))):
        return [path]
    if has_a_map and any(path.rglob("*_blocks.csv")):
        notes.append(f"Only the map's names and art were looked for in {path.name}.")
        return []
    found = []
    for file in sorted(path.rglob("*")):
        if file.is_file() and not re.search(r"(^|/)(\.|~\$|__MACOSX)", file.relative_to(path).as_posix()):
            if file.suffix.lower() == ".txt":
                notes.append(f"Left out {file.name}. If it is a roster, give it by its own name.")
            elif not (has_a_map and _is_a_map(file)):
                found.append(file)
    return found


def _is_a_map(path: Path) -> bool:
    if path.suffix.lower() == ".json" and path.is_file():
        with suppress(InputError):  # What is wrong with it is said when it is read.
            return isinstance(found := read_json(path), dict) and ("layers" in found or is_ldtk(found))
    return path.suffix.lower() in (".tmx", ".tmj", ".ldtk")


def _take_map(result: ImportResult, path: Path, given: list[Path], base: str | None, *roots: Path | None) -> None:
    def find(name: str, beside: Path) -> Path | None:
        last = name.replace("\\", "/").rpartition("/")[2]
        near = (
            file for place in given for file in (place.rglob("*") if place.is_dir() else [place]) if file.name == last
        )
        allowed: Iterable[Path] = chain([beside.parent / name], near)
        if bounds := [root for root in roots if root]:
            allowed = (file for file in allowed if any(is_inside(file, root) for root in bounds))
        return next((file for file in allowed if file.is_file()), None)

    if path.is_dir():
        imported = read_smallville(path, base)
        result.files = {name: parsed(text.decode()) or {} for name, text in files_of(imported.scenario).items()}
        result.notes += imported.notes
        return
    world, picture, fineness = places.read_world(path, find, result.notes)
    result.files = user_scenarios.blank_scenario(path.stem.replace("_", " ").title() or "Imported")
    result.files[WORLD] = long_form(as_text(world.model_dump(mode="json", exclude_defaults=True)))
    result.assets |= {places.PICTURE: picture} if picture else {}
    if fineness > 1:
        scaled = {
            name: str(fineness * getattr(Settings(), name)) for name in ("walking_speed", "sight_radius", "earshot")
        }
        result.files[STORY]["settings"] = scaled
        result.notes.append(f"The map's tiles are small, so people walk, see and hear {fineness} times as many.")


def _main_language(files: Files) -> Language:
    """The language in which over half of the personas are written, or else the default."""
    about = [" ".join(text_at(data, key) for key in ("name", "background")) for data in personas(files).values()]
    counts = Counter(map(language_of, about))
    return next((language for language, count in counts.items() if 2 * count > len(about)), default_language())
