"""Reads text files however an editor saved them."""

import codecs
import csv
import io
import json
import os
import re
from collections import Counter
from contextlib import suppress
from datetime import time
from itertools import accumulate, islice
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from townsfolk.errors import InputError
from townsfolk.scenario.archive import unzipped

MAX_BYTES = 20_000_000


def read_text(path: Path) -> str:
    return decoded(read_bytes(path), path.name)


def read_bytes(path: Path, most: int = MAX_BYTES) -> bytes:
    try:
        if path.stat().st_size > most:
            raise InputError(f"{path.name} is larger than {most // 1_000_000} MB.")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


def decoded(data: bytes, name: str) -> str:
    with suppress(UnicodeDecodeError):
        return data.decode("utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig")
    with suppress(UnicodeDecodeError):
        # Western accents stand alone among letters. Chinese, in GBK, is runs of high bytes.
        if re.search(rb"[\xb0-\xf7][\xa1-\xfe]{3}", data):
            return data.decode("gb18030")
    guess = from_bytes(data, cp_isolation=["cp1252", "gb18030"]).best()
    if guess is None:
        raise InputError(f"{name} is not text in an encoding that can be told. Save it as UTF-8.")
    return str(guess)


def read_rows(path: Path) -> list[list[str]]:
    """A spreadsheet's rows, from XLSX or from CSV with commas, semicolons or tabs, without blanks round them."""
    rows = _workbook_rows(path) if path.suffix.lower() in (".xlsx", ".xlsm") else _text_rows(path)
    rows = [[cell.replace("\u00a0", " ").replace("\r\n", "\n").strip() for cell in row] for row in rows]
    return [row[: max(at for at, cell in enumerate(row) if cell) + 1] for row in rows if any(row)]


def _text_rows(path: Path) -> list[list[str]]:
    text = re.sub(r"(?i)^sep=.\s", "", read_text(path))

    def split(separator: str, part: str) -> list[list[str]]:
        return list(csv.reader(io.StringIO(part, newline=""), delimiter=separator, skipinitialspace=True))

    def regularity(separator: str) -> tuple[int, int]:
        """How many rows have the commonest width."""
        widths = Counter(len(row) for row in split(separator, text[:20_000]) if len(row) > 1)
        return max(((count, width) for width, count in widths.items()), default=(0, 0))

    try:
        return split(max(",;\t", key=regularity), text)
    except csv.Error as error:
        raise InputError(f"{path} cannot be read as CSV: {error}.") from error


def _workbook_rows(path: Path) -> list[list[str]]:
    """Of every sheet, one after another."""
    import openpyxl

    def shown(value: object) -> str:
        if isinstance(value, time):
            return f"{value:%H:%M}"
        return "" if value is None else f"{value:.12g}" if isinstance(value, float) else str(value)

    unzipped(data := read_bytes(path), path.name)
    try:
        sheets = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets
        rows = (row for sheet in sheets for row in sheet.iter_rows(max_col=200, values_only=True))
        return [list(map(shown, row)) for row in islice(rows, 100_000)]
    except Exception as error:  # It has no base class for its errors.
        raise InputError(f"{path.name} cannot be read as a workbook: {error}. Save it again, or as CSV.") from error


def read_json(path: Path) -> Any:
    return json_in(read_text(path), str(path))


def json_in(text: str, name: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{name} is not valid JSON: {error}.") from error


def is_inside(path: Path, folder: Path) -> bool:
    """Not by way of a link that leads out of it."""
    depth = len(folder.parts)
    inner = accumulate(path.parts[depth:], os.path.join, initial=str(folder))
    is_plain = (
        path.parts[:depth] == folder.parts != ()
        and ".." not in path.parts[depth:]
        and not any(map(os.path.islink, list(inner)[1:]))
    )
    return is_plain or path.resolve().is_relative_to(folder.resolve())
