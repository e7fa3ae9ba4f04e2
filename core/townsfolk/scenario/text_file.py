"""Reads text files however an editor saved them."""

import codecs
import json
import os
import re
import unicodedata
from contextlib import suppress
from itertools import accumulate
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from townsfolk.errors import InputError

MAX_BYTES = 20_000_000
SOME_ENCODINGS = "mac-roman, big5, shift-jis or cp1251"


def read_text(path: Path, encoding: str | None = None) -> str:
    """A text file's contents, in whichever encoding it was saved. `encoding` says which, if it is not Unicode."""
    return decode_text(read_bytes(path), path.name, encoding)


def read_bytes(path: Path, most: int = MAX_BYTES) -> bytes:
    """A file's contents. Raises InputError if it cannot be read, or has more than `most` bytes."""
    try:
        if path.stat().st_size > most:
            raise InputError(f"{path.name} is larger than {most // 1_000_000} MB.")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


def decode_text(data: bytes, name: str, encoding: str | None = None) -> str:
    """The bytes as text."""
    taken = encoding_of(data, name, encoding)
    try:
        return data.decode(taken)
    except UnicodeError as error:
        raise InputError(f"{name} is not text in {taken}. Name another encoding, or save it as UTF-8.") from error


def encoding_of(data: bytes, name: str, told: str | None = None) -> str:
    """UTF-8 or UTF-16 if the bytes are that. Otherwise the one that is `told`, or else Windows-1252 or GB 18030.

    No detector will do alone: on short files each misreads some of these, and charset-normalizer even valid UTF-8.
    """
    told = told and standard_encoding(told)
    if told and told.startswith(("utf-16", "utf-32", "iso2022")):  # Without a mark, these can pass for UTF-8.
        return told
    with suppress(UnicodeDecodeError):
        data.decode(unicode := "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig")
        return unicode
    if told:
        return told
    with suppress(UnicodeDecodeError):
        # Western accents stand alone among letters. Chinese, in GBK, is runs of high bytes.
        if re.search(rb"[\xb0-\xf7][\xa1-\xfe]{3}", data) and data.decode("gb18030"):
            return "gb18030"
    guess = from_bytes(data, cp_isolation=["cp1252", "gb18030"]).best()
    if guess is None:
        raise InputError(f"{name} is not text in an encoding that can be told. Save it as UTF-8.")
    return guess.encoding


def standard_encoding(written: str) -> str:
    """Python's name for a text encoding. Raises InputError if there is none."""
    try:
        "a".encode(written)
    except (LookupError, ValueError):
        raise InputError(f'There is no encoding called "{written}". Name one such as {SOME_ENCODINGS}.') from None
    return codecs.lookup(written).name


def legible(text: str) -> str:
    """The text with accents joined to their letters, and without colour codes and control characters."""
    plain = re.sub(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\u200b\ufeff\ud800-\udfff\ufffe\uffff]", "", text)
    return unicodedata.normalize("NFC", re.sub(r"\r\n?|[\v\f]", "\n", plain).replace("\u00a0", " "))


def without_code_fence(text: str) -> str:
    """The text without the lines of backticks that a chat puts round a file."""
    inner = re.fullmatch(r"(?s)```\w*[ \r]*\n(.*)```", text.strip())
    return inner[1] if inner else text


def read_json(path: Path, encoding: str | None = None) -> Any:
    """A JSON file's value."""
    return json_in(read_text(path, encoding), str(path))


def json_in(text: str, name: str) -> Any:
    """The value of a JSON text. A key that is given twice, with different values, is an error."""

    def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found = dict(pairs)
        if twice := [key for key, value in pairs if found[key] is not value and found[key] != value]:
            raise InputError(f'{name} gives "{twice[0]}" twice. Keep one.')
        return found

    if not text.strip():
        raise InputError(f"{name} is empty.")
    try:
        return json.loads(without_code_fence(text), strict=False, object_pairs_hook=once_each)
    except (ValueError, RecursionError) as error:
        cure = "JSON takes no comments, no single quotes, and no comma before a closing bracket."
        raise InputError(f"{name} is not valid JSON: {error}. {cure}") from error


def is_inside(path: Path, folder: Path) -> bool:
    """Whether the path lies in the folder, once links are followed."""
    depth = len(folder.parts)
    inner = accumulate(path.parts[depth:], os.path.join, initial=str(folder))
    begins_with_folder = depth > 0 and path.parts[:depth] == folder.parts
    is_plain = begins_with_folder and ".." not in path.parts[depth:] and not any(map(os.path.islink, list(inner)[1:]))
    return is_plain or path.resolve().is_relative_to(folder.resolve())
