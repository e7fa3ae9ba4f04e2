"""The state of a run at some of its moments, so that it need not be folded from its start.

A snapshot is only a saving of time. One that other code made, or that cannot be read, is passed over. It holds no
memories, which are read from their events, so the snapshots together grow no faster than the run.
"""

import zlib
from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import fields
from functools import cache
from typing import Any, cast, get_type_hints

from pydantic_core import from_json, to_json

from townsfolk.engine import events
from townsfolk.engine.fold import apply
from townsfolk.engine.state import PARTS, Agent, State
from townsfolk.fingerprint import fingerprint
from townsfolk.language.times import DAY
from townsfolk.memory.records import Memory
from townsfolk.memory.stream import Marks, Stream
from townsfolk.storage.database import DamagedRun
from townsfolk.storage.journal import Journal
from townsfolk.storage.rows import codec
from townsfolk.world.world import World

_FOLDING_CODE = (
    *(f"engine/{name}.py" for name in ("events", "fold", "records", "state")),
    *(f"memory/{name}.py" for name in ("records", "sources", "stream")),
    "cognition/*/state.py",
    "storage/snapshots.py",
)
_DAILY_FOR = 30
"""Days for which one snapshot a day is kept. After that they grow further apart, as each grows larger."""
_ROLLS = ("agents", "departed")


def state_at(journal: Journal, world: World, last: int, now: int, streams_of: Collection[str] | None = None) -> State:
    """The state after event `last`. Given `streams_of`, it is quicker, and nobody else's memories are in it."""
    after, state = _latest(journal, last, streams_of) or (0, State.blank(world, now))
    state.now = now
    if streams_of is None:
        entries = journal.entries(after=after, until=last)
    else:
        entries = journal.entries_without_streams(streams_of, after, last)
    for entry in entries:
        try:
            apply(entry.event, state, entry.minute)
        except (LookupError, ValueError) as error:
            cause = f'a "{entry.event.stored_name}" event does not follow from those before it'
            raise DamagedRun(journal.database.path, cause) from error
    return state


class SnapshotKeeper:
    """Takes a writer's snapshots: lasting ones as the days go by, and one of where it stops, until it next stops."""

    def __init__(self, journal: Journal, first_minute: int) -> None:
        self._journal, self._first_minute = journal, first_minute
        sql = "SELECT max(minute) FROM snapshots WHERE lasting AND code = ?"
        self._lasting_at: int = journal.database.value(sql, fingerprint(*_FOLDING_CODE)) or first_minute

    def take_if_due(self, state: State) -> None:
        """Every event that led to the state must have been committed."""
        if state.now - self._lasting_at >= max(DAY, (state.now - self._first_minute) // _DAILY_FOR):
            self.take(state, lasting=True)
            self._lasting_at = state.now

    def take(self, state: State, *, lasting: bool = False) -> None:
        code = fingerprint(*_FOLDING_CODE)
        row = (self._journal.head()[0], state.now, code, lasting, zlib.compress(_dumped(state), 3))
        with self._journal.database.transaction() as db:
            db.execute("DELETE FROM snapshots WHERE NOT lasting OR code != ?", (code,))
            db.execute("INSERT OR IGNORE INTO snapshots VALUES (?, ?, ?, ?, ?)", row)


def _latest(journal: Journal, last: int, streams_of: Collection[str] | None) -> tuple[int, State] | None:
    """The latest snapshot up to that event, with the number of its own last event."""
    if journal.database.format == 1:
        return None
    sql = "SELECT seq, state FROM snapshots WHERE seq <= ? AND code = ? ORDER BY seq DESC LIMIT 1"
    for number, stored in journal.database.rows(sql, last, fingerprint(*_FOLDING_CODE)):
        try:
            return number, _loaded(zlib.decompress(stored), _memories(journal, number, streams_of))
        except (zlib.error, ValueError, LookupError, TypeError):
            return _latest(journal, number - 1, streams_of)
    return None


def _memories(journal: Journal, until: int, names: Collection[str] | None) -> dict[str, list[Memory]]:
    if names is None:
        entries = list(journal.entries(events.Remembered, until=until))
    else:
        entries = [entry for name in names for entry in journal.life_of(name, events.Remembered, until=until)]
    memories = defaultdict(list)
    for entry in entries:
        memory = cast(events.Remembered, entry.event).memory
        memories[memory.agent].append(memory)
    return memories


def _dumped(state: State) -> bytes:
    """As JSON and not as a pickle, since a run may come from anyone. Marks are JSON within it, read only if wanted."""

    def dumped_agent(agent: Agent) -> dict[str, Any]:
        parts = {kind.__name__: codec(kind).dump_python(part, mode="json") for kind, part in agent.parts.items()}
        marks = codec(Marks).dump_json(agent.stream.marks()).decode()
        return _fields_as_json(agent, but=("stream", "parts")) | {"marks": marks, "faculties": parts}

    rolls = {roll: [dumped_agent(agent) for agent in getattr(state, roll).values()] for roll in _ROLLS}
    return to_json(_fields_as_json(state, but=_ROLLS) | rolls)


def _loaded(stored: bytes, memories: dict[str, list[Memory]]) -> State:
    def loaded_agent(data: dict[str, Any]) -> Agent:
        agent = Agent(**_fields_from_json(Agent, data))
        agent.parts = {kind: codec(kind).validate_python(data["faculties"][kind.__name__]) for kind in PARTS}
        if agent.name in memories:
            agent.stream = Stream.restored(memories[agent.name], codec(Marks).validate_json(data["marks"]))
        return agent

    data = from_json(stored)
    rolls: dict[str, Any] = {roll: {one["name"]: loaded_agent(one) for one in data.pop(roll)} for roll in _ROLLS}
    return State(**_fields_from_json(State, data), **rolls)


_types_of: Callable[[Any], dict[str, Any]] = cache(get_type_hints)


def _fields_as_json(record: Any, but: Collection[str]) -> dict[str, Any]:
    types = _types_of(type(record))
    names = [field.name for field in fields(record) if field.name not in but]
    return {name: codec(types[name]).dump_python(getattr(record, name), mode="json") for name in names}


def _fields_from_json(kind: Any, data: dict[str, Any]) -> dict[str, Any]:
    return {name: codec(hint).validate_python(data[name]) for name, hint in _types_of(kind).items() if name in data}
