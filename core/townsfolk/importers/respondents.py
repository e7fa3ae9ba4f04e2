"""Reads a table of real respondents, from which a population is drawn. Their names are never read."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from townsfolk.errors import InputError, suggest
from townsfolk.importers import roster_cells, rosters
from townsfolk.importers.sheets import Rows, read_sheets
from townsfolk.importers.vocabulary import in_any_language
from townsfolk.scenario.directory import folded
from townsfolk.scenario.fields import tidy
from townsfolk.scenario.people import LONGEST_ATTRIBUTE, MOST_ATTRIBUTES

_WEIGHT = re.compile(in_any_language(lambda words: words.weight_heading))
_ID = re.compile(in_any_language(lambda words: words.id_heading))
_NAMING = ("name", "first name", "last name")
_NO_VALUE = re.compile(r"(?i)|n/?a|nan|null|#n/a|[-–—.]")
"""What statistics programs write for a missing value. "None" and "unknown" are answers."""
_POINTS_FOR_THOUSANDS = re.compile(r"\d{1,3}(\.\d{3})+,\d+")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?")


@dataclass(frozen=True, slots=True)
class Respondent:
    """One row. `id` is from a column of ids, or else the row's number below the header."""

    id: str
    weight: float
    attributes: dict[str, str]


@dataclass(frozen=True, slots=True)
class Respondents:
    """A table's rows, the `columns` that are attributes, and the column of weights, if there is one."""

    rows: tuple[Respondent, ...]
    columns: tuple[str, ...]
    weight: str | None
    notes: tuple[str, ...]


def read_respondents(path: Path, weight: str | None = None, columns: Sequence[str] = ()) -> Respondents:
    """With no `columns`, every column is an attribute but for ids, names and weights."""
    file, sheets, notes = path.name, read_sheets(path), list[str]()
    if not sheets:
        raise InputError(f"{file} is empty.")
    header = _header(next(iter(sheets.values())), [*columns, *filter(None, [weight])])
    records = rosters.records_below(header, sheets, file, notes)
    if len(records) > 1 and rosters.names_a_total(next(iter(records[-1].values()))):
        notes.append(f"{file}: left out the last row, which is of totals.")
        records.pop()
    if (wide := next((n for n, record in enumerate(records, 1) if len(record) > len(header)), None)) is not None:
        raise InputError(f"{file}: row {wide} below the header has more cells than the header. Quote a cell's commas.")
    headings = [heading for heading in header if heading]
    kept = [_heading(name, headings, file) for name in columns]
    others = [heading for heading in headings if heading not in kept]
    weights = _heading(weight, headings, file) if weight else _first_like(_WEIGHT, others)
    ids = _first_like(_ID, others)
    if not kept:
        names = [heading for heading in others if rosters.fields_of([heading], {})[heading] in _NAMING]
        kept = [heading for heading in others if heading not in (weights, ids, *names)]
    if not 0 < len(kept) <= MOST_ATTRIBUTES:
        raise InputError(f'{file} has {len(kept)} columns of attributes. List 1 to {MOST_ATTRIBUTES} in "columns".')
    numbers = _weights([one.get(weights, "") for one in records], file) if weights else [1.0] * len(records)
    spellings: dict[tuple[str, str], str] = {}
    rows = (
        Respondent(
            record.get(ids or "") or str(row), number, _spelt_alike(_attributes(record, kept, file, row), spellings)
        )
        for row, (record, number) in enumerate(zip(records, numbers, strict=True), 1)
    )
    return Respondents(tuple(rows), tuple(map(tidy, kept)), weights, tuple(notes))


def _header(rows: Rows, wanted: Sequence[str]) -> list[str]:
    """The first row with the most columns that are asked for, or else that is as full as most. Above it is a title."""
    tops, named = rows[:50], set(map(folded, wanted))
    widths = Counter(sum(map(bool, row)) for row in tops)
    usual = max(widths, key=lambda width: (width > 1, widths[width], width))

    def likelihood(row: list[str]) -> tuple[int, bool, bool]:
        cells = set(map(folded, row))
        return len(named & cells), any(map(_WEIGHT.fullmatch, cells)), sum(map(bool, row)) >= usual

    return max(tops, key=likelihood)


def _heading(written: str, headings: Sequence[str], file: str) -> str:
    if found := [heading for heading in headings if folded(heading) == folded(written)]:
        return found[0]
    raise InputError(f'{file} has no column called "{written}". {suggest(written, headings)}')


def _first_like(pattern: re.Pattern[str], headings: Sequence[str]) -> str | None:
    return next((heading for heading in headings if pattern.fullmatch(folded(heading))), None)


def _attributes(record: rosters.Record, headings: Sequence[str], file: str, row: int) -> dict[str, str]:
    cells = {tidy(heading): tidy(roster_cells.as_typed(record.get(heading, ""))) for heading in headings}
    if overlong := [heading for heading, cell in cells.items() if len(cell) > LONGEST_ATTRIBUTE]:
        raise InputError(
            f'{file}: "{overlong[0]}" has over {LONGEST_ATTRIBUTE} characters in row {row} below the header. '
            'Shorten it, or leave it out of "columns".'
        )
    return {heading: cell for heading, cell in cells.items() if not _NO_VALUE.fullmatch(cell)}


def _spelt_alike(attributes: dict[str, str], spellings: dict[tuple[str, str], str]) -> dict[str, str]:
    """ "green" is the "Green" of an earlier row, and 3.0 is 3, so that one group does not become two."""
    plain = {name: re.sub(r"^(-?\d+)\.0$", r"\1", value) for name, value in attributes.items()}
    return {name: spellings.setdefault((name, folded(value)), value) for name, value in plain.items()}


def _weights(cells: Sequence[str], file: str) -> list[float]:
    """A comma is a decimal mark if any cell shows that it is. One such as 1,234 may be either, and is not guessed."""
    cells = ["".join(unicodedata.normalize("NFKC", cell).split()) for cell in cells]
    if any(_POINTS_FOR_THOUSANDS.fullmatch(cell) for cell in cells):
        cells = [re.sub(r"\.(?=\d{3}\b)", "", cell) for cell in cells]
    with_commas = [cell for cell in cells if "," in cell]
    is_decimal = not all(map(_THOUSANDS.fullmatch, with_commas))
    is_of_thousands = any("." in cell or cell.count(",") > 1 for cell in cells)
    is_the_same_either_way = len(with_commas) == len(cells)
    if with_commas and not (is_decimal or is_of_thousands or is_the_same_either_way):
        raise InputError(f'{file}: the weight "{with_commas[0]}" can be read in two ways. Write it with no comma.')
    found = []
    for row, cell in enumerate(cells, 1):
        try:
            number = float(cell.replace(",", "." if is_decimal else ""))
        except ValueError:
            number = math.nan
        if not 0 <= number < 1e100:
            raise InputError(
                f'{file}: the weight in row {row} below the header is "{cell[:40]}". Write a number of 0 or more.'
            )
        found.append(number)
    if not any(found):
        raise InputError(f"{file}: every weight is 0, so nobody can be drawn.")
    return found
