"""The journal: a run's events and questions, with its replies, ledger, vectors and inbox, in one SQLite file."""

import hashlib
import json
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar, cast

from townsfolk.engine import events
from townsfolk.engine.events import EVENT_TYPES, Acted, Event
from townsfolk.engine.town import Entry
from townsfolk.errors import InputError
from townsfolk.memory.records import Memory
from townsfolk.memory.sources import Source
from townsfolk.minds.mixed import REHEARSED
from townsfolk.storage import format_1
from townsfolk.storage.database import DamagedRun, Database, UnfinishedRun
from townsfolk.storage.inbox import JUDGE_REPLY, Inbox
from townsfolk.storage.ledger import Ledger
from townsfolk.storage.questions import StoredQuestion as StoredQuestion
from townsfolk.storage.questions import StoredQuestions
from townsfolk.storage.replies import IS_A_MODEL, StoredReplies
from townsfolk.storage.rows import Row, entry_of, row_of, running_digest
from townsfolk.storage.vectors import StoredVectors

_PAGE = 20_000
_COLUMNS = "minute, type, agent, cause, body"
_STREAM_EVENTS = (events.Remembered, events.Rated, events.Retrieved)

_Event = TypeVar("_Event", bound=Event)


@dataclass(frozen=True, slots=True)
class Usage:
    """What a run's story has taken so far."""

    calls: int
    prompt_tokens: int
    completion_tokens: int
    fallbacks: int


class Journal:
    """Whatever the file's format, it hands out today's. Only the holder of the run's lock writes the story."""

    def __init__(self, folder: Path, *, create: bool = False) -> None:
        self.database = Database(folder, create=create)
        self.questions = StoredQuestions(self.database)
        self.replies = StoredReplies(self.database)
        self.vectors = StoredVectors(self.database)
        self.inbox = Inbox(self.database)
        self.ledger = Ledger(self.database)
        if not create:
            self._require_whole()

    def _require_whole(self) -> None:
        if self.get("now") is None:
            raise UnfinishedRun(self.database.path.parent)
        sql = "SELECT (SELECT max(seq) FROM events), (SELECT value FROM meta WHERE name = 'events')"
        held, written = (int(count or 0) for count in self.database.rows(sql)[0])
        if held < written:
            raise DamagedRun(self.database.path, f"it holds {held:,} of its {written:,} events")

    def close(self) -> None:
        self.database.close()

    def get(self, name: str) -> Any:
        """One of the run's named values, such as its options, or None."""
        with self.database.reading() as version:
            if version == 1 and name in format_1.UPGRADED_VALUES:
                return format_1.UPGRADED_VALUES[name](self._stored_value)
            return self._stored_value(name)

    def _stored_value(self, name: str) -> Any:
        try:
            return json.loads(self.database.value("SELECT value FROM meta WHERE name = ?", name) or "null")
        except ValueError as error:
            raise DamagedRun(self.database.path, f'its "{name}" cannot be read') from error

    def set(self, **values: Any) -> None:
        """Stores named values, as JSON."""
        rows = [(name, json.dumps(value)) for name, value in values.items()]
        self.database.write("REPLACE INTO meta VALUES (?, ?)", rows)

    def commit(
        self, entries: Iterable[Entry], questions: Iterable[StoredQuestion], now: int, taken: Iterable[int] = ()
    ) -> None:
        """Adds whole turns, moves the clock and settles the inputs that were `taken`, in one transaction."""
        rows = [row_of(entry) for entry in entries]
        with self.database.transaction():
            self.append(rows)
            self.questions.add(questions)
            self.set(now=now)
            for number in taken:
                self.inbox.settle(number)

    def append(self, rows: Iterable[Row]) -> None:
        """Adds events, each with the running digest up to it."""

        def with_digests(digest: bytes) -> Iterator[tuple[Any, ...]]:
            for row in rows:
                digest = running_digest(digest, row)
                yield *row, digest

        with self.database.transaction() as db:
            latest = self.database.value("SELECT running_digest FROM events ORDER BY seq DESC LIMIT 1") or b""
            sql = f"INSERT INTO events ({_COLUMNS}, running_digest) VALUES (?, ?, ?, ?, ?, ?)"
            db.executemany(sql, with_digests(latest))
            self.set(events=self.database.value("SELECT max(seq) FROM events") or 0)

    def inherit(self, parent: "Journal", until: int) -> None:
        """Fills a new journal with another's events up to that number, and all its replies and vectors."""
        with self.database.attached(parent.database), self.database.transaction() as db:
            if parent.database.format > 1:
                db.execute("INSERT INTO events SELECT * FROM other.events WHERE seq <= ?", (until,))
                db.execute("INSERT INTO snapshots SELECT * FROM other.snapshots WHERE seq <= ?", (until,))
                self.set(events=until)
            else:
                self.append(parent.rows(until=until))
            last_asked = "SELECT json_extract(body, '$.number') FROM events WHERE type = ? ORDER BY seq DESC LIMIT 1"
            questions = self.database.value(last_asked, events.Asked.stored_name) or 0
            self.questions.inherit(parent.questions, questions, db)
            db.execute("INSERT INTO replies SELECT * FROM other.replies WHERE NOT discarded ORDER BY rowid")
            db.execute("INSERT INTO vectors SELECT * FROM other.vectors")
            judged = "SELECT kind, body, answer FROM other.inbox WHERE kind = ? ORDER BY number"
            db.execute(f"INSERT INTO inbox (kind, body, answer) {judged}", (JUDGE_REPLY,))
            self.set(inherited_replies=self.replies.count())

    def head(self, at: int | None = None) -> tuple[int, int]:
        """The last event's number and the clock, as they stood together: now, or once minute `at` was lived."""
        sql = "SELECT (SELECT max(seq) FROM events), (SELECT value FROM meta WHERE name = 'now')"
        last, now = (int(value or 0) for value in self.database.rows(sql)[0])
        if at is None or at >= now:
            return last, now
        sql = "SELECT seq FROM events WHERE minute <= ? ORDER BY minute DESC, seq DESC LIMIT 1"
        return self.database.value(sql, at) or 0, at

    def rows(self, *kinds: type[Event], after: int = 0, until: int | None = None) -> Iterator[Row]:
        """In order: the events of these kinds, or all, whose numbers lie past `after` and up to `until`."""
        for version, row in self._select(kinds, after, until):
            yield row if version > 1 else self.upgraded(row)

    def entries(self, *kinds: type[Event], after: int = 0, until: int | None = None) -> Iterator[Entry]:
        """As `rows`, read into events."""
        return self._read(self._select(kinds, after, until))

    def numbered(self, *kinds: type[Event], after: int = 0, until: int | None = None) -> Iterator[tuple[int, Entry]]:
        """As `entries`, each with its number."""
        last = self.head()[0] if until is None else until
        with self.database.reading() as version:
            names = [_stored_name(kind, version) for kind in kinds]
            sql = f"SELECT seq, {_COLUMNS} FROM events WHERE seq > ? AND seq <= ? AND type IN ({_marks(names)})"
            found = self.database.rows(f"{sql} ORDER BY seq", after, last, *names)
        entries = self._read((version, Row._make(columns[1:])) for columns in found)
        return zip((columns[0] for columns in found), entries, strict=True)

    def events(self, kind: type[_Event], until: int | None = None, after: int = 0) -> Iterator[tuple[int, _Event]]:
        """Each event of one kind, with its minute."""
        for entry in self.entries(kind, after=after, until=until):
            yield entry.minute, cast(_Event, entry.event)

    def life_of(self, name: str, *kinds: type[Event], until: int) -> Iterator[Entry]:
        """One agent's own events. All of them fold to its whole state, its talks aside."""
        return self._read(self._select(kinds, 0, until, "agent = ?", name, by_agent=True))

    def entries_without_streams(self, but: Collection[str], after: int, until: int) -> Iterator[Entry]:
        """All events, less those that change only the memory stream of an agent who is not named."""
        names = [name for kind in _STREAM_EVENTS for name in (kind.stored_name, format_1.old_name(kind.stored_name))]
        condition = f"(type NOT IN ({_marks(names)}) OR agent IN (SELECT value FROM json_each(?)))"
        return self._read(self._select((), after, until, condition, *names, json.dumps(list(but))))

    def memories(
        self, sources: Sequence[type[Source]], containing: Sequence[str], after: int, until: int
    ) -> Iterator[tuple[int, Memory]]:
        """Those from these types of source, and any whose text has one of these pieces of lower-case ASCII.

        Each comes with its minute. SQLite does the choosing where it can, to save reading a run's many everyday sights.
        """
        types = [kind.__dataclass_fields__["type"].default for kind in sources]
        tests = [f"json_extract(body, '$.memory.source.type') IN ({_marks(types)})"]
        tests += ["instr(lower(json_extract(body, '$.memory.text')), ?)"] * len(containing)
        is_chosen = self.database.format > 1
        condition, values = (f"({' OR '.join(tests)})", [*types, *containing]) if is_chosen else ("1", [])
        for entry in self._read(self._select([events.Remembered], after, until, condition, *values)):
            memory = cast(events.Remembered, entry.event).memory
            if is_chosen or type(memory.source) in sources or any(piece in memory.text.lower() for piece in containing):
                yield entry.minute, memory

    def latest_actions(self, names: Sequence[str], until: int) -> list[Acted]:
        """What folding up to event `until` would leave each agent doing, found without the fold."""
        with self.database.reading() as version:
            index, kind = ("events_by_agent", "acted") if version > 1 else ("actions_by_agent", "Acted")
            sql = f"""SELECT {_COLUMNS} FROM events WHERE seq IN (SELECT (
                SELECT seq FROM events INDEXED BY {index}
                WHERE type = '{kind}' AND agent = value AND seq <= ? ORDER BY seq DESC LIMIT 1
            ) FROM json_each(?))"""
            rows = {row.agent: row for row in map(Row._make, self.database.rows(sql, until, json.dumps(names)))}
        found = self._read((version, rows[name]) for name in names if name in rows)
        return [cast(Acted, entry.event) for entry in found]

    def _select(
        self,
        kinds: Sequence[type[Event]],
        after: int,
        until: int | None,
        condition: str = "1",
        *values: Any,
        by_agent: bool = False,
    ) -> Iterator[tuple[int, Row]]:
        """Rows as they are stored, each with its format. They are read a page at a time, to spare memory."""
        last = self.head()[0] if until is None else until
        page = max(1, last) if by_agent else _PAGE
        for first in range(after, last, page):
            with self.database.reading() as version:
                names = [_stored_name(kind, version) for kind in kinds]
                of_kinds = f"type IN ({_marks(names)})" if names else "1"
                table = "events INDEXED BY events_by_agent" if by_agent else "events"
                sql = f"SELECT {_COLUMNS} FROM {table} WHERE seq > ? AND seq <= ? AND {of_kinds} AND {condition}"
                found = self.database.rows(f"{sql} ORDER BY seq", first, min(first + page, last), *names, *values)
            yield from ((version, Row._make(columns)) for columns in found)

    def _read(self, stored: Iterable[tuple[int, Row]]) -> Iterator[Entry]:
        for version, row in stored:
            try:
                entry = entry_of(row if version > 1 else self.upgraded(row))
            except KeyError:
                raise InputError(f'This run has a "{row.name}" event, which is new. Upgrade Townsfolk.') from None
            except ValueError as error:
                raise DamagedRun(self.database.path, f'a "{row.name}" event cannot be read') from error
            yield entry

    def upgraded(self, row: Row) -> Row:
        """A row of format 1, in today's."""
        try:
            return format_1.upgraded_row(row)
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise DamagedRun(self.database.path, f'a "{row.name}" event cannot be read') from error

    def story(self, until: int | None = None) -> Iterator[Row]:
        """The events that count in the digest: actions, speech, memories, plans and object states."""
        return self.rows(*_story_kinds(), until=until)

    def digest(self, until: int | None = None) -> str:
        """A hash of the story, which is the same in whatever format it is stored."""
        digest = hashlib.sha256()
        for version, row in self._select(_story_kinds(), 0, until):
            try:
                line = format_1.digest_form(row) if version > 1 else format_1.stored_form(row)
            except (ValueError, LookupError, TypeError) as error:
                raise DamagedRun(self.database.path, f'a "{row.name}" event cannot be read') from error
            digest.update(line.encode())
        return digest.hexdigest()

    def first_altered(self, until: int) -> Row | None:
        """The first event that does not match its running digest. Format 1 has none to match."""
        digest = b""
        for first in range(0, until, _PAGE):
            sql = f"SELECT {_COLUMNS}, running_digest FROM events WHERE seq > ? AND seq <= ? ORDER BY seq"
            for *columns, stored in self.database.rows(sql, first, min(first + _PAGE, until)):
                digest = running_digest(digest, row := Row._make(columns))
                if digest != stored:
                    return row
        return None

    def question(self, number: int) -> StoredQuestion:
        """The question of that number, as it was asked."""
        return self.questions.get(number)

    def usage(self) -> Usage:
        """A fork has not paid for the replies that it inherited."""
        sql = "SELECT count(*) FROM events WHERE type = ? AND json_extract(body, '$.fallback') IS NOT NULL"
        with self.database.reading() as version:
            fallbacks = self.database.value(sql, _stored_name(events.Answered, version))
        return Usage(*self.replies.totals(after=self.get("inherited_replies") or 0), fallbacks)

    def spending(self, *, by_a_model: bool) -> list[tuple[str, str, int, int, int]]:
        """For each kind of question and agent: calls, prompt tokens and completion tokens."""
        sql = f"""SELECT q.kind, e.agent, count(*), sum(r.prompt_tokens), sum(r.completion_tokens)
            FROM events e CROSS JOIN questions q CROSS JOIN replies r
            WHERE e.type = ? AND q.number = json_extract(e.body, '$.number') AND r.key = q.key AND r.rowid > ?
            AND +r.mind != ? AND ({IS_A_MODEL}) = ? GROUP BY q.kind, e.agent"""
        inherited = self.get("inherited_replies") or 0
        with self.database.reading() as version:
            return self.database.rows(sql, _stored_name(events.Asked, version), inherited, REHEARSED, by_a_model)


def _story_kinds() -> list[type[Event]]:
    return [kind for kind in EVENT_TYPES.values() if kind.is_story]


def _stored_name(kind: type[Event], version: int) -> str:
    return kind.stored_name if version > 1 else format_1.old_name(kind.stored_name)


def _marks(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))
