"""Every question that a run has asked, with the words that a model is sent for it.

A question mostly repeats those just before it: their instructions, their memories, the talk so far. So they are
compressed in series, each one Zstandard stream. The stream is flushed after every part of a question, so a row needs
only the earlier rows of its series, and is committed like any other. A row with no series is from before format 3, and
is compressed by itself with zlib.
"""

import sqlite3
import threading
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import zstandard

from townsfolk.storage import format_1
from townsfolk.storage.database import DamagedRun, Database

_MOST_IN_A_SERIES = 256
"""A longer series is smaller for each question, and makes one question slower to read."""
_COMPRESSION = zstandard.ZstdCompressionParameters.from_level(6, window_log=22)
_INSERT = "INSERT INTO questions (number, kind, key, prompt, fields, series, checksum) VALUES (?, ?, ?, ?, ?, ?, ?)"


@dataclass(frozen=True, slots=True)
class StoredQuestion:
    """`fields` is the question as JSON, and `prompt` the words that a model is sent for it."""

    number: int
    kind: str
    key: str
    prompt: str
    fields: bytes


class _SeriesWriter:
    """A series is known by the number of its first question."""

    def __init__(self, first: int) -> None:
        self.first, self.last = first, first - 1
        self._stream = zstandard.ZstdCompressor(compression_params=_COMPRESSION).compressobj()

    def has_room_for(self, number: int) -> bool:
        return number == self.last + 1 and number - self.first < _MOST_IN_A_SERIES

    def row(self, question: StoredQuestion) -> tuple[object, ...]:
        self.last, parts = question.number, (question.prompt.encode(), question.fields)
        packed = [self._stream.compress(part) + self._stream.flush(zstandard.COMPRESSOBJ_FLUSH_BLOCK) for part in parts]
        return question.number, question.kind, question.key, *packed, self.first, _checksum(*parts)


class _SeriesReader:
    """It keeps what it has read, since questions are mostly read in order."""

    def __init__(self, database: Database, first: int) -> None:
        self.first, self._database = first, database
        self._stream = zstandard.ZstdDecompressor().decompressobj()
        self._read: list[tuple[bytes, bytes]] = []

    def parts(self, number: int) -> tuple[bytes, bytes]:
        sql = "SELECT prompt, fields FROM questions WHERE number BETWEEN ? AND ? ORDER BY number"
        for prompt, fields in self._database.rows(sql, self.first + len(self._read), number):
            self._read.append((self._stream.decompress(prompt), self._stream.decompress(fields)))
        return self._read[number - self.first]


class StoredQuestions:
    """Each is found by its number."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._writer: _SeriesWriter | None = None
        self._reader: _SeriesReader | None = None
        self._reading = threading.Lock()

    def add(self, questions: Iterable[StoredQuestion]) -> None:
        """A series goes on only if the journal holds all of it, which it does not after a failed transaction."""
        with self._database.transaction() as db:
            if self._writer and self._writer.last != self._database.value("SELECT max(number) FROM questions"):
                self._writer = None
            db.executemany(_INSERT, self._rows(questions))

    def _rows(self, questions: Iterable[StoredQuestion]) -> Iterator[tuple[object, ...]]:
        for question in questions:
            if not (self._writer and self._writer.has_room_for(question.number)):
                self._writer = _SeriesWriter(question.number)
            yield self._writer.row(question)

    def inherit(self, parent: "StoredQuestions", until: int, db: sqlite3.Connection) -> None:
        """Takes the parent's questions up to that number. Its database must be attached."""
        if parent._database.format >= 3:
            db.execute("INSERT INTO questions SELECT * FROM other.questions WHERE number <= ?", (until,))
        else:
            self.add(map(parent.get, range(1, until + 1)))

    def get(self, number: int) -> StoredQuestion:
        """The question of that number, as it was asked."""
        with self._database.reading() as version:
            in_series = "series, checksum" if version >= 3 else "NULL, NULL"
            sql = f"SELECT kind, key, prompt, fields, {in_series} FROM questions WHERE number = ?"
            rows = self._database.rows(sql, number)
        try:
            kind, key, prompt, fields, series, checksum = rows[0]
            if series is None:
                prompt, fields = zlib.decompress(prompt), zlib.decompress(fields)
            else:
                prompt, fields = self._from_series(series, number, checksum)
            words = prompt.decode()
        except (IndexError, TypeError, ValueError, zlib.error, zstandard.ZstdError) as error:
            raise DamagedRun(self._database.path, f"question {number} cannot be read") from error
        return StoredQuestion(number, kind, key, words, format_1.upgraded_question(fields) if version == 1 else fields)

    def _from_series(self, first: int, number: int, checksum: int) -> tuple[bytes, bytes]:
        """The reader is taken while in use, so no other thread shares it, and one that has failed is not kept."""
        with self._reading:
            reader, self._reader = self._reader, None
        if reader is None or reader.first != first:
            reader = _SeriesReader(self._database, first)
        parts = reader.parts(number)
        if _checksum(*parts) != checksum:
            raise ValueError("It does not match its checksum.")
        self._reader = reader
        return parts


def _checksum(prompt: bytes, fields: bytes) -> int:
    """Zstandard's own comes only at the end of a stream."""
    return zlib.crc32(fields, zlib.crc32(prompt))
