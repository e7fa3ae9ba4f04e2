"""Reads text files however an editor saved them."""

import codecs
import csv
import io
import re
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from charset_normalizer import from_bytes

from townsfolk.errors import InputError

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
    """A CSV file's rows, with commas, semicolons or tabs between its cells, without blank rows or stray spaces."""
    text = read_text(path).replace("\u00a0", " ")
    separator = max(",;\t", key=text.strip().partition("\n")[0].partition("\r")[0].count)
    try:
        rows = [
            [cell.strip() for cell in row] for row in csv.reader(io.StringIO(text, newline=""), delimiter=separator)
        ]
    except csv.Error as error:
        raise InputError(f"{path} cannot be read as CSV: {error}.") from error
    return [row[: max(at for at, cell in enumerate(row) if cell) + 1] for row in rows if any(row)]


def is_inside(path: Path, folder: Path) -> bool:
    """Not by way of a link that leads out of it."""
    inner = takewhile(lambda part: part != folder, (path, *path.parents))
    is_plain = path.is_relative_to(folder) and not any(part.name == ".." or part.is_symlink() for part in inner)
    return is_plain or path.resolve().is_relative_to(folder.resolve())
