"""Reads a spreadsheet as rows of text, from XLSX or from CSV or a Markdown table."""

import csv
import io
import re
from collections import Counter
from datetime import time, timedelta
from itertools import islice
from pathlib import Path

from townsfolk.errors import InputError
from townsfolk.language.punctuation import WIDE_COMMA
from townsfolk.language.times import clock
from townsfolk.scenario.archive import unzipped
from townsfolk.scenario.text_file import MAX_BYTES, legible, read_bytes, read_text, without_code_fence

Rows = list[list[str]]
WORKBOOKS = (".xlsx", ".xlsm")
_MOST_ROWS, _MOST_COLUMNS = 100_000, 200


def read_sheets(path: Path, encoding: str | None = None) -> dict[str, Rows]:
    """A spreadsheet's sheets by title, without blank rows, or blanks round a cell or at the end of a row."""
    sheets = _workbook(path) if path.suffix.lower() in WORKBOOKS else {path.name: _text_rows(path, encoding)}
    return {title: kept for title, rows in sheets.items() if (kept := _trimmed(rows))}


def read_rows(path: Path) -> Rows:
    """The rows of all a spreadsheet's sheets together."""
    return [row for rows in read_sheets(path).values() for row in rows]


def _trimmed(rows: Rows) -> Rows:
    rows = [[legible(cell).strip() for cell in row] for row in rows]
    return [row[: max(at for at, cell in enumerate(row) if cell) + 1] for row in rows if any(row)]


def _text_rows(path: Path, encoding: str | None) -> Rows:
    text = re.sub(r"(?i)^sep=.\s", "", without_code_fence(read_text(path, encoding)))
    if text.lstrip().startswith("|"):  # A Markdown table.
        return [line.strip(" ").removeprefix("|").split("|") for line in text.splitlines() if line.strip("|-: ")]
    csv.field_size_limit(MAX_BYTES)

    def split(separator: str, part: str) -> Rows:
        return list(csv.reader(io.StringIO(part, newline=""), delimiter=separator, skipinitialspace=True))

    def regularity(separator: str) -> tuple[int, int]:
        """How many rows have the commonest width."""
        widths = Counter(len(row) for row in split(separator, text[:20_000]) if len(row) > 1)
        return max(((count, width) for width, count in widths.items()), default=(0, 0))

    try:
        # A Chinese keyboard types a wide comma, which parts cells only where nothing else does.
        separator = max(",;\t", key=regularity)
        is_wide = regularity(separator) == (0, 0) and WIDE_COMMA in text.strip().partition("\n")[0]
        return _checked_rows(text, WIDE_COMMA if is_wide else separator, path.name)
    except csv.Error as error:
        raise InputError(f"{path} cannot be read as CSV: {error}.") from error


def _checked_rows(text: str, separator: str, file: str) -> Rows:
    """A row may run over several lines only inside quotation marks that are properly closed."""
    lines, rows, first = io.StringIO(text, newline="").readlines(), list[list[str]](), 0
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    for row in reader:
        if reader.line_num > first + 1 and not _is_well_quoted(lines[first : reader.line_num], separator):
            raise InputError(
                f"{file}, line {first + 1}: a quotation mark is never closed, so the rows below it would be lost. "
                "Close it, or take it out."
            )
        first = reader.line_num
        if any(row):
            rows.append(row)
        _require_few_enough(len(rows), file)
    return rows


def _is_well_quoted(lines: list[str], separator: str) -> bool:
    trimmed = (re.sub(rf'" +(?={separator}|\s*$)', '"', line) for line in lines)
    try:
        return bool(list(csv.reader(trimmed, delimiter=separator, skipinitialspace=True, strict=True)))
    except csv.Error:
        return False


def _require_few_enough(rows: int, file: str) -> None:
    if rows > _MOST_ROWS:
        raise InputError(f"{file} has more than {_MOST_ROWS:,} rows.")


def _workbook(path: Path) -> dict[str, Rows]:
    import openpyxl

    unzipped(data := read_bytes(path), path.name)
    try:
        sheets = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets
        for sheet in sheets:
            sheet.reset_dimensions()  # Many programs state them wrongly.
        rows = ((s.title, row) for s in sheets for row in s.iter_rows(max_col=_MOST_COLUMNS, values_only=True))
        found: dict[str, Rows] = {}
        for title, row in islice(((title, row) for title, row in rows if row.count(None) < len(row)), _MOST_ROWS + 1):
            found.setdefault(title, []).append(list(map(_shown, row)))
    except Exception as error:  # It has no base class for its errors.
        raise InputError(f"{path.name} cannot be read as a workbook: {error}. Save it again, or as CSV.") from error
    _require_few_enough(sum(map(len, found.values())), path.name)
    return found


def _shown(value: object) -> str:
    match value:
        case time():
            return f"{value:%H:%M}"
        case timedelta():  # What 24:00 becomes when it is typed.
            return clock(round(value.total_seconds() / 60))
        case float():
            return f"{value:.12g}"
    return "" if value is None else str(value)
