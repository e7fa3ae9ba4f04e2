"""A run's past, up to now or to a given minute."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import islice
from operator import itemgetter
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from townsfolk.engine import events
from townsfolk.engine.records import Action, Line
from townsfolk.memory.records import Memory
from townsfolk.memory.sources import Source
from townsfolk.runs.folder import RunFolder

_Event = TypeVar("_Event", bound=events.Event)
_Item = TypeVar("_Item")

# A journal only grows, so what has been parsed for an open run is kept: by type, with the number read up to.
_parsed: WeakKeyDictionary[RunFolder, dict[Any, tuple[int, list[tuple[int, Any]]]]] = WeakKeyDictionary()


class History:
    """What had happened in a run once minute `at` was lived, or by now."""

    def __init__(self, run: RunFolder, at: int | None = None) -> None:
        self.run = run
        self.calendar = run.scenario.calendar
        self.last, self.now = run.journal.head(at)
        self._head = self.now if at is None else run.now

    @property
    def lived_until(self) -> int:
        """The first minute that this history does not hold."""
        return min(self.now + 1, self._head)

    def each(self, kind: type[_Event]) -> Iterator[tuple[int, _Event]]:
        """Each event of one kind, with its minute."""
        return self._read_once(kind, lambda after: self.run.journal.events(kind, self.last, after))

    def memories_from(self, *sources: type[Source], containing: tuple[str, ...] = ()) -> list[Memory]:
        """Those from these types of source, and any whose text has one of these pieces of lower-case ASCII."""
        found = self._read_once(
            (sources, containing), lambda after: self.run.journal.memories(sources, containing, after, self.last)
        )
        return [memory for _, memory in found]

    def _read_once(
        self, key: object, read_after: Callable[[int], Iterable[tuple[int, _Item]]]
    ) -> Iterator[tuple[int, _Item]]:
        kept = _parsed.setdefault(self.run, {})
        read_until, known = kept.get(key, (0, []))
        if read_until < self.last:
            known = [*known, *read_after(read_until)]
            kept[key] = self.last, known
        return islice(known, bisect_right(known, self.now, key=itemgetter(0)))

    @cached_property
    def _remembered(self) -> list[events.Remembered]:
        return [event for _, event in self.each(events.Remembered)]

    @cached_property
    def memories(self) -> list[Memory]:
        """Everyone's, in the order that they were made."""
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
        """All that was said, in order."""
        return [event.line for _, event in self.each(events.Said)]

    @cached_property
    def talks(self) -> dict[int, list[Line]]:
        """The same lines, by conversation."""
        found: dict[int, list[Line]] = {}
        for line in self.lines:
            found.setdefault(line.conversation, []).append(line)
        return found

    @cached_property
    def actions(self) -> list[tuple[str, Action, int]]:
        """Each agent's name, action and the minute at which it ended, in order of start."""
        return self._with_ends([event for _, event in self.each(events.Acted)], self.lived_until)

    def actions_between(self, start: int, end: int) -> list[tuple[str, Action, int]]:
        """Those that were going on at some time in these minutes, without reading the rest. They end by `end`."""
        journal, end = self.run.journal, min(end, self.lived_until)
        first, last = journal.head(start)[0], min(self.last, journal.head(end)[0])
        if start >= end:
            return []
        acts = journal.latest_actions(list(self.run.cast()), first)
        acts += [event for _, event in journal.events(events.Acted, last, after=first)]
        return [row for row in self._with_ends(acts, end) if row[2] > start]

    def _with_ends(self, acts: list[events.Acted], until: int) -> list[tuple[str, Action, int]]:
        departures: dict[str, list[int]] = {}
        for minute, left in self.each(events.Left):
            departures.setdefault(left.agent, []).append(minute)
        ends: dict[str, int] = {}
        found = []
        for event in reversed(acts):
            start = event.action.start
            end = min([ends.get(event.agent, until), *(at for at in departures.get(event.agent, ()) if at > start)])
            if end > start:
                found.append((event.agent, event.action, end))
            ends[event.agent] = start
        return found[::-1]
