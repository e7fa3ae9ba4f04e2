"""Brings a journal of an older format up to today's. Until then it is read as it is, and left so."""

import sqlite3
import zlib
from collections.abc import Iterator

from townsfolk.engine.events import EVENT_TYPES
from townsfolk.storage import format_1
from townsfolk.storage.database import EVENTS_TABLE, FORMAT, MINDS_INDEX, SERIES_COLUMNS, SNAPSHOTS_TABLE, DamagedRun
from townsfolk.storage.inbox import INPUT
from townsfolk.storage.journal import Journal
from townsfolk.storage.rows import Row


def migrate(journal: Journal) -> None:
    """In one transaction, so that a kill or a full disk leaves the old format whole. It needs the run's lock."""
    if journal.database.format == FORMAT:
        return
    with journal.database.transaction() as db:
        if journal.database.format == 1:
            _from_1_to_2(journal, db)
        # Format 3 adds questions that are compressed in series. Those that are there stay as they are.
        for column in SERIES_COLUMNS:
            db.execute(f"ALTER TABLE questions ADD COLUMN {column}")
        db.execute(f"PRAGMA user_version = {FORMAT}")


def _from_1_to_2(journal: Journal, db: sqlite3.Connection) -> None:
    journal.set(**{name: journal.get(name) for name in format_1.UPGRADED_VALUES})
    db.execute("DELETE FROM meta WHERE name = 'eras'")
    _migrate_events(journal, db)
    for (number,) in db.execute("SELECT number FROM questions").fetchall():
        fields = zlib.compress(journal.question(number).fields)
        db.execute("UPDATE questions SET fields = ? WHERE number = ?", (fields, number))
    for request in journal.inbox.waiting():
        if request.kind == INPUT:
            journal.inbox.rewrite(request)
    for statement in (SNAPSHOTS_TABLE, MINDS_INDEX):
        db.execute(statement)


def _migrate_events(journal: Journal, db: sqlite3.Connection) -> None:
    for index in ("events_by_type", "events_by_agent", "actions_by_agent", "events_by_minute"):
        db.execute(f"DROP INDEX IF EXISTS {index}")
    db.execute("ALTER TABLE events RENAME TO old_events")
    for statement in EVENTS_TABLE:
        db.execute(statement)
    journal.append(_upgraded_rows(journal, db))
    db.execute("DROP TABLE old_events")


def _upgraded_rows(journal: Journal, db: sqlite3.Connection) -> Iterator[Row]:
    """Each is checked to add to the digest just what it did before."""
    stored = db.execute("SELECT seq, minute, type, agent, cause, body FROM old_events ORDER BY seq")
    for expected, (number, *columns) in enumerate(stored, 1):
        old = Row(*columns)
        new = journal.upgraded(old)
        keeps_digest = not EVENT_TYPES[new.name].is_story or format_1.digest_form(new) == format_1.stored_form(old)
        if number != expected or not keeps_digest:
            raise DamagedRun(journal.database.path, f"event {expected} is not as Townsfolk wrote it")
        yield new
