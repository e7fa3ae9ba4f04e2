"""A run's past, up to now or to a given minute."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from operator import itemgetter
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from townsfolk.engine import events
from townsfolk.engine.records import Action, Line
from townsfolk.memory.records import Memory
from townsfolk.runs.folder import RunFolder

_Event = TypeVar("_Event", bound=events.Event)

# A journal only grows, so what has been parsed for an open run is kept: by type, with the number read up to.
_parsed: WeakKeyDictionary[RunFolder, dict[type[events.Event], tuple[int, list[tuple[int, Any]]]]] = WeakKeyDictionary()


class History:
    def __init__(self, run: RunFolder, at: int | None = None) -> None:
        self.run = run
        self.calendar = run.scenario.calendar
        self.last, self.now = run.journal.head(at)
        self._head = self.now if at is None else run.now

    @property
    def lived_until(self) -> int:
        return min(self.now + 1, self._head)

    def each(self, kind: type[_Event]) -> Iterator[tuple[int, _Event]]:
        """Each event of one type, with its minute."""
        read, known = _parsed.setdefault(self.run, {}).get(kind, (0, []))
        if read < self.last:
            known = known + [
                (entry.minute, entry.event) for entry in self.run.journal.entries(kind, after=read, until=self.last)
            ]
            _parsed[self.run][kind] = self.last, known
        return islice(known, bisect_right(known, self.now, key=itemgetter(0)))

    @cached_property
    def _remembered(self) -> list[events.Remembered]:
        return [event for _, event in self.each(events.Remembered)]

    @cached_property
    def memories(self) -> list[Memory]:
        return [event.memory for event in self._remembered]

    @cached_property
    def importance(self) -> dict[int, int | None]:
        """By memory id. None if it is not yet rated."""
        by_id = {memory.id: memory for memory in self.memories}
        rated = {
            (event.agent, by_id[memory_id].text): rating
            for _, event in self.each(events.Rated)
            for memory_id, rating in event.ratings
        }
        return {e.memory.id: e.importance or rated.get((e.memory.agent, e.memory.text)) for e in self._remembered}

    @cached_property
    def lines(self) -> list[Line]:
        return [event.line for _, event in self.each(events.Said)]

    @cached_property
    def actions(self) -> list[tuple[str, Action, int]]:
        """Each agent's name, action and the minute at which it ended, in order of start."""
        ends: dict[str, int] = {}
        found = []
        for _, event in reversed(list(self.each(events.Acted))):
            end = ends.get(event.agent, self.lived_until)
            if end > event.action.start:
                found.append((event.agent, event.action, end))
            ends[event.agent] = event.action.start
        return found[::-1]
