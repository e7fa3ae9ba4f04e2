"""Finds the people, and what each column holds, in a spreadsheet, a JSON list of profiles or a TinyTroupe agent."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from townsfolk.errors import InputError, suggest
from townsfolk.importers import roster_cells
from townsfolk.importers.sheets import Rows
from townsfolk.importers.vocabulary import VOCABULARIES, in_any_language
from townsfolk.language.prose import bedtime, waking_time
from townsfolk.language.punctuation import COLONS
from townsfolk.language.registry import languages_in
from townsfolk.language.times import clock
from townsfolk.scenario.directory import folded
from townsfolk.scenario.long_form import Data, as_text
from townsfolk.scenario.models import MAX_PERSONAS
from townsfolk.scenario.people import Persona

LEFT_OUT = "left out"
_LABELLED = [heading for words in VOCABULARIES for heading in words.labelled_headings]
_TOTALS = [total for words in VOCABULARIES for total in words.totals]
_REMARK = re.compile(in_any_language(lambda words: words.remark))
_NAMING = {"name", "first name"}
_VAGUE = [heading for words in VOCABULARIES for heading in words.vague_name_headings]
_LONGEST_NAME = 60
_GROUPING = (None, "home", "attributes")
"""The fields under which a profile may only be grouping others."""
FIELDS = tuple(dict.fromkeys([*VOCABULARIES[0].headings, *Persona.model_fields]))
Record = dict[str, Any]
Progress = Callable[[int, int], object]


class NameColumnNeeded(InputError):
    """A roster has no heading that is known to mean "name". Say in `columns` which does."""


def _fields_by_heading() -> dict[str, str]:
    """Each heading that is known, in any language, with its field. A field's likeliest heading comes first."""
    found = {}
    for field in FIELDS:
        found[re.sub(r"[\W_]", "", field)] = field
        for words in VOCABULARIES:
            found |= dict.fromkeys(words.headings.get(field, "").split(), field)
    return found | dict.fromkeys(_VAGUE, "name") | dict.fromkeys(_LABELLED, "background")


_BY_HEADING = _fields_by_heading()


@lru_cache(maxsize=4096)
def _known_word(heading: str) -> str | None:
    """A unit in brackets does not count, and of a heading in two languages either will do."""
    plain = re.sub(r"\(.*", "", unicodedata.normalize("NFKC", heading).casefold())
    whole = re.sub(r"[\W_]", "", plain)
    halves = re.findall(r"[a-z0-9]+|[^a-z0-9]+", whole)
    is_bilingual = len(halves) == 2 and whole.isalpha()
    candidates = [whole, *halves] if is_bilingual else [whole]
    return next((word for word in candidates if word in _BY_HEADING), None)


def fields_in(records: Sequence[Record], columns: Mapping[str, str]) -> dict[str, str]:
    """What each of their headings stands for. One such as "persona" is a background if it holds paragraphs."""
    headings = dict.fromkeys(heading for record in records for heading in record)
    vague = (heading for heading in headings if _known_word(heading) in _VAGUE)
    of_prose = (h for h in vague if any(len(str(record.get(h) or "")) > _LONGEST_NAME for record in records))
    return fields_of(headings, dict.fromkeys(of_prose, "background") | dict(columns))


def fields_of(headings: Iterable[str], columns: Mapping[str, str]) -> dict[str, str]:
    """What each heading stands for. Of two for a field that holds one value, the less likely is left out."""
    if odd := [field for field in columns.values() if field not in (*FIELDS, LEFT_OUT)]:
        raise InputError(f'A persona has no "{odd[0]}". {suggest(odd[0], FIELDS)}')
    told = {folded(heading): field for heading, field in columns.items()}
    order = list(_BY_HEADING)
    words = {heading: _known_word(heading) or "" for heading in headings}
    fields = {h: told.get(folded(h)) or _BY_HEADING.get(word, LEFT_OUT) for h, word in words.items()}
    for field in set(fields.values()) & roster_cells.SINGLE:
        rivals = [heading for heading in fields if fields[heading] == field]
        best = min(rivals, key=lambda heading: -1 if folded(heading) in told else order.index(words[heading]))
        fields |= {h: LEFT_OUT for h in rivals if h != best and (words[h] != words[best] or folded(best) in told)}
    return fields


def records_in(sheets: Mapping[str, Rows], file: str, columns: Mapping[str, str], notes: list[str]) -> list[Record]:
    """The rows below a roster's header, each by heading.

    The header is the row with a column for names and the most others that are known. What is above it is a title.

    A workbook's other sheets are taken if they have the same header.
    """

    def known_columns(row: list[str]) -> int:
        fields = set(fields_of(row, columns).values()) - {LEFT_OUT}
        return len(fields) if fields & _NAMING else 0

    if not sheets:
        raise InputError(f"{file} is empty.")
    tops = [row for rows in sheets.values() for row in rows[:50]]
    if not known_columns(header := max(tops, key=lambda row: (known_columns(row), len(row)))):
        headings = ", ".join(header)[:200]
        cure = 'Call one "name", or say which it is.'
        raise NameColumnNeeded(f"{file} has no column for names. {cure} It has: {headings}.")
    return records_below(header, sheets, file, notes)


def records_below(header: list[str], sheets: Mapping[str, Rows], file: str, notes: list[str]) -> list[Record]:
    """The rows below that header in each sheet that has it, by heading, without any note below the table."""
    if twice := [heading for heading in header if heading and list(map(folded, header)).count(folded(heading)) > 1]:
        raise InputError(f'{file} has two columns called "{twice[0]}". Rename one.')
    found = []
    for title, rows in sheets.items():
        if header not in rows:
            notes.append(f'{file}: left out the sheet "{title}", which has other columns. Save it alone to import it.')
            continue
        below = [row for row in rows[rows.index(header) :] if row != header]
        while len(below) > 1 and len(below[-1]) == 1 and _REMARK.search(below[-1][0]):
            notes.append(f"{file}: left out a note below the table: {below.pop()[0][:80]}")
        found += [
            {(header[at:] or [""])[0] or f"column {at + 1}": cell for at, cell in enumerate(row)} for row in below
        ]
    if not found:
        raise InputError(f"{file} has a header, and no rows below it.")
    return found


def profiles_in(found: Any) -> list[Record]:
    """The profiles in a JSON value: a list of them, one alone, or either under a key such as TinyTroupe's "persona"."""
    if isinstance(found, dict) and _NAMING.isdisjoint(
        fields_of((key for key, value in found.items() if isinstance(value, str)), {}).values()
    ):
        inner = [part for part in found.values() if part and isinstance(part, dict | list)]
        are_all_profiles = all(isinstance(part, dict) for part in inner)
        return profiles_in(found.get("persona") or (inner if are_all_profiles else inner[0]))
    listed = found if isinstance(found, list) else [found]
    if not all(isinstance(profile, dict) for profile in listed):
        return []
    return [_flat(profile["persona"] if isinstance(profile.get("persona"), dict) else profile) for profile in listed]


def _flat(profile: Record, depth: int = 3) -> Record:
    """With the fields of any part that only groups them, such as the "scratch" of the original's agents."""
    found: Record = {}
    for key, value in profile.items():
        field = _BY_HEADING.get(_known_word(key) or "")
        inner = _flat(value, depth - 1) if isinstance(value, dict) and depth and field in _GROUPING else {}
        if field == "home" and isinstance(value, list | str) and _known_word(key) == "livingarea":
            steps = value.split(":") if isinstance(value, str) else list(map(str, value))
            found[key] = "/".join(steps[1:] or steps)  # The first step is the world.
        elif sum(map(bool, map(_known_word, inner))) > 1 or "livingarea" in map(_known_word, inner):
            found |= {name: part for name, part in inner.items() if name not in profile}
        else:
            found[key] = value
    return found


def personas_from(
    records: Sequence[Record], file: str, fields: Mapping[str, str], notes: list[str], progress: Progress | None = None
) -> list[Data]:
    """A persona's data for each record. Columns and rows that are left out are added to `notes`."""
    naming = [heading for heading, field in fields.items() if field in (*_NAMING, "last name")]
    if (people := len({str([record.get(heading) for heading in naming]) for record in records})) > MAX_PERSONAS:
        raise InputError(f"{file} has {people:,} people, and a scenario has at most {MAX_PERSONAS:,}.")
    if unused := [h for h, field in fields.items() if field == LEFT_OUT and any(r.get(h) for r in records)]:
        notes.append(f"{file}: left out {', '.join(map(_with_a_guess, unused))}.")
    found = []
    for done, record in enumerate(records):
        if progress and done % 50 == 0:
            progress(done, len(records))
        persona = roster_cells.persona_of(
            (fields[h], _labelled(h, cell, fields[h])) for h, cell in as_text(record).items() if fields[h] != LEFT_OUT
        )
        is_a_total = record is records[-1] and names_a_total(persona["name"])
        if persona["name"] and not is_a_total:
            found.append(persona | {key: at for key, at in _hours_in(record).items() if key not in persona})
        else:
            shown = ", ".join(str(cell) for cell in record.values() if cell)[:80]
            notes.append(f"{file}: left out a row {'of totals' if is_a_total else 'with no name'}: {shown}")
    return found


def names_a_total(cell: str) -> bool:
    """Whether the cell says "Total" or the like."""
    return cell.casefold().rstrip(COLONS) in _TOTALS


def _hours_in(record: Record) -> dict[str, str]:
    """The original's agents tell theirs in a sentence."""
    told = " ".join(cell for h, cell in record.items() if isinstance(cell, str) and _known_word(h) == "lifestyle")
    hours = {"wakes": waking_time(told), "sleeps": bedtime(told)} if told else {}
    return {key: clock(minute) for key, minute in hours.items() if minute is not None}


def _labelled(heading: str, cell: Any, field: str) -> Any:
    if field == "attributes":
        return roster_cells.attributes_in(heading, cell)
    if field != "background" or _known_word(heading) not in _LABELLED or not isinstance(cell, str):
        return cell
    if roster_cells.is_nothing(cell):
        return ""
    language = languages_in(heading)[0]
    sentence = language.import_vocabulary.labelled_sentence
    return sentence.format(heading=heading, capitalised=heading.capitalize(), cell=cell.rstrip(language.full_stop))


def _with_a_guess(heading: str) -> str:
    near = get_close_matches(folded(heading), _BY_HEADING, n=1, cutoff=0.85)
    return f'{heading} (is it "{near[0]}"?)' if near and not _known_word(heading) else heading
