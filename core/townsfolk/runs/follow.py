"""Follows a run as it is written, reading each event once."""

from collections import deque

from townsfolk.engine import events
from townsfolk.engine.fold import apply
from townsfolk.engine.records import Line
from townsfolk.engine.state import State
from townsfolk.runs.folder import RunFolder

# What it takes to know where everyone is and what they are doing. Memories, which are most of a journal, are skipped.
_VISIBLE = (
    events.Entered,
    events.ClockStarted,
    events.Acted,
    events.ObjectChanged,
    events.TalkBegan,
    events.Said,
    events.TalkEnded,
)


class Follower:
    """`state` holds agents' actions, objects and conversations, and none of their thoughts."""

    def __init__(self, run: RunFolder) -> None:
        self._run = run
        self._read = 0
        self.state = State.blank(run.world, run.scenario.first_minute)
        self.latest_lines: deque[Line] = deque(maxlen=40)

    def catch_up(self) -> State:
        last, now = self._run.journal.head()
        entries = list(self._run.journal.entries(*_VISIBLE, after=self._read, until=last))
        for entry in entries:
            apply(entry.event, self.state, entry.minute)
            if isinstance(entry.event, events.Said):
                self.latest_lines.append(entry.event.line)
        self._read, self.state.now = last, now
        return self.state
