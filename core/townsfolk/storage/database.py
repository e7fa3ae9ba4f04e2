"""The SQLite file that holds a run, and what is said when it cannot be used."""

import os
import sqlite3
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from townsfolk.errors import InputError

FORMAT = 3
"""The format that is written. It is SQLite's `user_version`."""
FILE = "journal.sqlite"

EVENTS_TABLE = (
    """CREATE TABLE events (
        seq INTEGER PRIMARY KEY, minute INTEGER NOT NULL, type TEXT NOT NULL, agent TEXT, cause INTEGER,
        body TEXT NOT NULL, running_digest BLOB NOT NULL
    )""",
    "CREATE INDEX events_by_type ON events (type, seq)",
    "CREATE INDEX events_by_agent ON events (agent, type, seq)",
    "CREATE INDEX events_by_minute ON events (minute)",
)
SNAPSHOTS_TABLE = """CREATE TABLE snapshots (
    seq INTEGER PRIMARY KEY, minute INTEGER NOT NULL, code TEXT NOT NULL, lasting INTEGER NOT NULL, state BLOB NOT NULL
)"""
MINDS_INDEX = "CREATE INDEX replies_by_mind ON replies (mind)"
LEDGER_TABLE = """CREATE TABLE ledger (
    is_story INTEGER NOT NULL, mind TEXT NOT NULL, kind TEXT NOT NULL, agent TEXT NOT NULL, calls INTEGER NOT NULL,
    prompt_tokens INTEGER NOT NULL, completion_tokens INTEGER NOT NULL, cached_tokens INTEGER NOT NULL, cost REAL
)"""
SERIES_COLUMNS = ("series INTEGER", "checksum INTEGER")
_SCHEMA = (
    "CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    *EVENTS_TABLE,
    f"""CREATE TABLE questions (
        number INTEGER PRIMARY KEY, kind TEXT NOT NULL, key TEXT NOT NULL, prompt BLOB NOT NULL, fields BLOB NOT NULL,
        {", ".join(SERIES_COLUMNS)}
    )""",
    """CREATE TABLE replies (
        key TEXT NOT NULL, mind TEXT NOT NULL, attempt INTEGER NOT NULL, text TEXT NOT NULL,
        prompt_tokens INTEGER NOT NULL, completion_tokens INTEGER NOT NULL, discarded INTEGER NOT NULL DEFAULT 0
    )""",
    "CREATE INDEX replies_by_key ON replies (key)",
    MINDS_INDEX,
    "CREATE TABLE vectors (hash BLOB PRIMARY KEY, vector BLOB NOT NULL)",
    "CREATE TABLE inbox (number INTEGER PRIMARY KEY, kind TEXT NOT NULL, body TEXT NOT NULL, answer TEXT)",
    SNAPSHOTS_TABLE,
    LEDGER_TABLE,
)


class DamagedRun(InputError):
    """A journal that has lost some of what was written to it."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(
            f"{path} is damaged or cut short: {cause}. If it was copied or downloaded, copy the run's whole folder "
            "again while the run is paused. Otherwise restore it from a backup."
        )


class UnfinishedRun(InputError):
    """A folder that a killed process left before its run had been made."""

    def __init__(self, folder: Path) -> None:
        super().__init__(
            f"{folder} is not a whole run: its {FILE} is missing or empty, as when the command that was making or "
            "copying it is stopped. Delete the folder, and make or copy the run again."
        )


class ReadOnlyRun(InputError):
    """A run that can be read and forked, and not changed."""

    def __init__(self, folder: Path) -> None:
        super().__init__(
            f"{folder} is read-only, so this run cannot be changed or searched. Make the folder and its files "
            "writable, or fork the run and use the fork."
        )


class Database:
    """One connection, which threads may share."""

    def __init__(self, folder: Path, *, create: bool = False) -> None:
        self.path = folder / FILE
        self._lock = threading.RLock()
        if not create:
            _require_a_file(self.path)
        self.is_read_only = not create and not all(os.access(path, os.W_OK) for path in (folder, self.path))
        try:
            with self._explaining_faults():
                self._db = sqlite3.connect(self._address(), timeout=30, check_same_thread=False, uri=True)
                self._db.isolation_level = None
                self._db.execute("PRAGMA synchronous = NORMAL")
            if create:
                self._create()
            self._format = self._checked_format()
        except sqlite3.Error as error:
            raise InputError(f"{self.path} cannot be opened as a journal: {error}.") from error

    def _address(self) -> str:
        """SQLite shares a journal through files beside it. Where it cannot make them, nobody is writing."""
        address = self.path.absolute().as_uri()
        if not self.is_read_only:
            return address
        log = self.path.with_name(f"{FILE}-wal")
        return f"{address}?mode=ro" if log.exists() and log.stat().st_size else f"{address}?immutable=1"

    def _create(self) -> None:
        self._db.execute("PRAGMA journal_mode = WAL")
        with self.transaction() as db:
            for statement in (*_SCHEMA, f"PRAGMA user_version = {FORMAT}"):
                db.execute(statement)

    def _checked_format(self) -> int:
        version: int = self.value("PRAGMA user_version")
        if version > FORMAT:
            raise InputError(f"This run is in format {version}, and this Townsfolk reads {FORMAT}. Upgrade it.")
        if self.path.stat().st_size % self.value("PRAGMA page_size"):
            raise DamagedRun(self.path, "it ends in the middle of a page")
        if version < 1 and self.value("SELECT count(*) FROM sqlite_master"):
            raise InputError(f"{self.path} is not a Townsfolk journal.")
        if version < 1:
            raise UnfinishedRun(self.path.parent)
        return version

    @contextmanager
    def reading(self) -> Iterator[int]:
        """Gives the file's format, which holds until the block ends: another process may migrate it at any time."""
        with self._lock:
            if self._format == FORMAT:
                yield FORMAT
                return
            self._db.execute("SAVEPOINT reading")
            try:
                self._format = self.value("PRAGMA user_version")
                yield self._format
            finally:
                self._db.execute("RELEASE reading")

    @property
    def format(self) -> int:
        with self.reading() as version:
            return version

    def rows(self, sql: str, *values: Any) -> list[Any]:
        with self._lock, self._explaining_faults():
            return self._db.execute(sql, values).fetchall()

    def value(self, sql: str, *values: Any) -> Any:
        """The first column of the first row, or None if there is no row."""
        rows = self.rows(sql, *values)
        return rows[0][0] if rows else None

    def write(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        with self.transaction() as db:
            db.executemany(sql, rows)

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All that is written in the block is kept, or none of it. One inside another is part of the outer one."""
        self.require_writable()
        with self._lock, self._explaining_faults():
            if self._db.in_transaction:
                yield self._db
                return
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                yield self._db

    @contextmanager
    def attached(self, other: "Database") -> Iterator[None]:
        """Makes the other's tables readable as `other.events` and so on."""
        with self._lock:
            with other._explaining_faults():
                self._db.execute("ATTACH ? AS other", (other._address(),))
            try:
                yield
            finally:
                self._db.execute("DETACH other")

    def as_bytes(self) -> bytes:
        """The whole file, with all that has been committed."""
        with TemporaryDirectory() as scratch, self._lock, self._explaining_faults():
            with closing(sqlite3.connect(file := Path(scratch, FILE))) as copy:
                self._db.backup(copy)
            return file.read_bytes()

    def become(self, content: bytes) -> None:
        """Takes another copy's content in one transaction. Whoever has the file open then reads the new."""
        with TemporaryDirectory() as scratch, self._lock, self._explaining_faults():
            (file := Path(scratch, FILE)).write_bytes(content)
            with closing(sqlite3.connect(file)) as copy:
                copy.backup(self._db)

    def require_writable(self) -> None:
        if self.is_read_only:
            raise ReadOnlyRun(self.path.parent)

    def close(self) -> None:
        with self._lock:
            self._db.close()

    @contextmanager
    def _explaining_faults(self) -> Iterator[None]:
        """A full or failing disk is left for the writer, which pauses the run."""
        try:
            yield
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
                raise DamagedRun(self.path, str(error)) from error
            if code == sqlite3.SQLITE_READONLY:
                raise ReadOnlyRun(self.path.parent) from error
            raise


def _require_a_file(path: Path) -> None:
    folder = path.parent
    try:
        if path.is_file():
            return
        was_begun = (folder / "scenario").is_dir()
    except OSError as error:
        raise InputError(f"{folder} cannot be read: {error.strerror}.") from error
    raise UnfinishedRun(folder) if was_begun else InputError(f"{folder} is not a run: it has no {FILE}.")
