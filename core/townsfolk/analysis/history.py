"""A run's past, up to now or to a given minute, read once from its journal."""

from collections.abc import Iterator
from functools import cached_property
from typing import TypeVar

from townsfolk.engine import events
from townsfolk.engine.records import Action, Line
from townsfolk.memory.records import Memory
from townsfolk.runs.folder import RunFolder

_Event = TypeVar("_Event", bound=events.Event)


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
        return self.run.journal.events(kind, self.last)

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
