"""What there is to see at one moment. It is read by index, so a late day costs no more than the first."""

from dataclasses import dataclass

from townsfolk.engine import events
from townsfolk.engine.records import Action, Line
from townsfolk.runs.folder import RunFolder
from townsfolk.world.world import Doors

_RECENT = 90
"""Minutes of speech that a scene holds."""
_A_CALL_LASTS = 3


@dataclass(frozen=True)
class Scene:
    """`actions` holds those who are in the town. `changed` holds the objects that are not as they began."""

    minute: int
    actions: dict[str, Action]
    changed: dict[str, str]
    lines: list[Line]
    doors: Doors

    def speaking(self) -> list[Line]:
        """The latest line of each talk that is going on, and what has just been called out."""
        latest = {line.conversation: line for line in self.lines}.values()
        talking = (
            line for line in latest if line.speaker in self.actions and self.actions[line.speaker].kind == "talk"
        )
        calls = (line for line in latest if not line.company and self.minute - line.time < _A_CALL_LASTS)
        still_there = [line for line in calls if line.speaker in self.actions]
        return [
            line for line in talking if line.company and self.actions[line.speaker].start <= line.time
        ] + still_there


def scene_at(run: RunFolder, minute: int | None = None) -> Scene:
    """Once that minute was lived, or now."""
    journal = run.journal
    last, now = journal.head(minute)
    gone = run.gone(last)
    names = [name for name in run.cast() if name not in gone]
    states = {event.object: event.state for _, event in journal.events(events.ObjectChanged, last)}
    said = journal.entries(events.Said, after=journal.head(now - _RECENT)[0], until=last)
    return Scene(
        now,
        {event.agent: event.action for event in journal.latest_actions(names, last)},
        {path: state for path, state in states.items() if state != run.world.objects[path].state},
        [entry.event.line for entry in said if isinstance(entry.event, events.Said)],
        run.doors(last),
    )
