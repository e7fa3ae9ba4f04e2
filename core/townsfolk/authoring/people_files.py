"""Reads the people or the lore in each file of an import, whichever kind of file it is."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from townsfolk.authoring import cast
from townsfolk.errors import InputError
from townsfolk.importers import cards, lorebooks, rosters
from townsfolk.importers.odd_values import without_odd_values
from townsfolk.importers.sheets import WORKBOOKS, read_sheets
from townsfolk.scenario.archive import MAX_PACKED
from townsfolk.scenario.directory import folded
from townsfolk.scenario.fields import PICTURES
from townsfolk.scenario.long_form import Data, as_text, long_form, text_at
from townsfolk.scenario.text_file import SOME_ENCODINGS, encoding_of, read_bytes, read_json

_TEXT_SHEETS = (".csv", ".tsv", ".txt")
_SHEETS = (*_TEXT_SHEETS, *WORKBOOKS)
_CARDS = (".png", ".charx")
_ART = (*PICTURES, ".bmp", ".tsx", ".tsj", ".tx", ".tj", ".ldtkl")
_ENCODINGS = {"cp1252": "Windows-1252 (Western)", "gb18030": "GB 18030 (simplified Chinese)"}
_MOST_LISTED = 30


@dataclass(frozen=True)
class _Found:
    """A persona and its file. A roster's row may only add to someone, where a profile is the whole of them."""

    persona: Data
    file: Path
    is_a_row: bool


@dataclass
class PeopleFiles:
    """What has been read so far. `fields` says how each heading of a roster was taken."""

    notes: list[str]
    columns: Mapping[str, str]
    encoding: str | None = None
    progress: rosters.Progress | None = None
    lore: list[Data] = field(default_factory=list)
    assets: dict[str, bytes] = field(default_factory=dict)
    fields: dict[str, str] = field(default_factory=dict)
    guessed_an_encoding: bool = False
    _found: list[_Found] = field(default_factory=list)

    def read(self, path: Path, *, is_beside_a_map: bool) -> None:
        """Takes in a file, or notes why not. Beside a map, its art is passed over."""
        ending = path.suffix.lower()
        if is_beside_a_map and (path.name.endswith("_blocks.csv") or (ending in _ART and not _may_be_a_card(path))):
            return
        if ending in (*_TEXT_SHEETS, ".json"):
            self._note_encoding(path)
        if ending in _CARDS:
            try:
                self._take_card(*cards.card_in(path), path)
            except cards.NoCard as error:
                self.notes.append(f"Left out: {error}")
        elif ending in _SHEETS:
            sheets = read_sheets(path, self.encoding)
            self._take_records(rosters.records_in(sheets, path.name, self.columns, self.notes), path)
        elif ending == ".json":
            self._take_json(read_json(path, self.encoding), path, is_beside_a_map=is_beside_a_map)
        else:
            is_a_sheet = ending in (".xls", ".ods", ".numbers", ".et")
            cause = "save it as .xlsx or .csv" if is_a_sheet else "it is no card, roster or map"
            self.notes.append(f"Left out {path.name}: {cause}.")

    def personas(self) -> list[Data]:
        """Raises InputError with every name that two different people have."""
        by_name: dict[str, list[_Found]] = {}
        for found in self._found:
            by_name.setdefault(folded(found.persona["name"]), []).append(found)
        if clashes := [clash for namesakes in by_name.values() if namesakes[1:] and (clash := _clash(namesakes))]:
            more = [f"And {len(clashes) - _MOST_LISTED} more."] if clashes[_MOST_LISTED:] else []
            raise InputError("\n".join([*clashes[:_MOST_LISTED], *more, "Give each a name of their own."]))
        return [found.persona for found in self._found]

    def _note_encoding(self, path: Path) -> None:
        taken = encoding_of(read_bytes(path), path.name, self.encoding)
        if not taken.startswith("utf"):
            self.notes.append(f"{path.name} is not Unicode, and was read as {_ENCODINGS.get(taken, taken)}.")
            if not self.encoding:
                self.guessed_an_encoding = True
                self.notes[-1] += f" If its letters look wrong, give --encoding, such as {SOME_ENCODINGS}."

    def _take_json(self, found: Any, path: Path, *, is_beside_a_map: bool) -> None:
        is_for_a_map = isinstance(found, dict) and ("tilewidth" in found or found.get("type") == "template")
        if cards.is_a_card(found):
            self._take_card(found, None, path)
        elif lorebooks.is_a_lorebook(found):
            self.lore += lorebooks.lore_from(found, path.name, self.notes)
        elif not (is_beside_a_map and is_for_a_map):
            profiles = rosters.profiles_in(found)
            if {"name", "first name", "last name"}.isdisjoint(rosters.fields_in(profiles, self.columns).values()):
                keys = ", ".join(dict.fromkeys(key for profile in profiles for key in profile))[:200]
                hint = f" If one of these is the name, say which: {keys}." if keys else ""
                self.notes.append(f"Left out {path.name}: it holds no card, map or list of people.{hint}")
            else:
                self._take_records(profiles, path)

    def _take_card(self, card: Any, picture: bytes | None, path: Path) -> None:
        persona = long_form(as_text(cards.persona_from(card, path.name, self.notes)))
        try:
            if picture:
                persona["avatar"], content = cast.avatar(picture)
                self.assets[persona["avatar"]] = content
        except InputError as error:
            self.notes.append(f"{persona['name']}: left out the picture. {error}")
        self._found.append(_Found(without_odd_values(persona, path.name, self.notes), path, is_a_row=False))

    def _take_records(self, records: list[rosters.Record], path: Path) -> None:
        fields = rosters.fields_in(records, self.columns)
        self.fields |= fields
        for persona in rosters.personas_from(records, path.name, fields, self.notes, self.progress):
            sound = without_odd_values(persona, path.name, self.notes)
            self._found.append(_Found(sound, path, is_a_row=path.suffix.lower() in _SHEETS))


def _clash(namesakes: list[_Found]) -> str:
    """Why these cannot be one person, if they cannot. Rows that hold only memories may be many."""
    described = [found for found in namesakes if found.persona.keys() - {"name", "memories"}]
    name, times = namesakes[0].persona["name"], Counter(found.file for found in namesakes)
    if twice := [found.file for found in described if times[found.file] > 1]:
        return f"{twice[0].name} has two people called {name}."
    backgrounds = {text_at(found.persona, "background") for found in described if not found.is_a_row}
    ages = {text_at(found.persona, "age") for found in described}
    if len(backgrounds - {""}) < 2 and len(ages - {""}) < 2:
        return ""
    files = [found.file for found in described]
    is_told_by_name = len({file.name for file in files}) == len(files)
    shown = (file.name if is_told_by_name else f"{file.parent.name}/{file.name}" for file in files)
    return f"{' and '.join(shown)} have different people called {name}."


def _may_be_a_card(path: Path) -> bool:
    return bool(re.search(rb"(?i)(tEXt|iTXt|zTXt)(chara|ccv3)\0", read_bytes(path, MAX_PACKED)))
