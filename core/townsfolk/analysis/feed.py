"""The notable events of a run, kept up to date by reading each once."""

from bisect import bisect_right
from dataclasses import dataclass
from typing import Literal

from townsfolk.cognition.acting.state import Reacted
from townsfolk.cognition.acts.state import Attempted
from townsfolk.cognition.planning.state import Committed, Withdrew
from townsfolk.cognition.reflecting.state import GoalChanged, ReflectionBegan
from townsfolk.engine import events
from townsfolk.engine.town import Entry
from townsfolk.language.phrasebook import ENGLISH, Phrasebook, phrasebook
from townsfolk.language.punctuation import FULL_STOPS
from townsfolk.language.times import clock
from townsfolk.place_paths import name_of
from townsfolk.runs.folder import RunFolder
from townsfolk.scenario.interventions import KINDS
from townsfolk.scenario.people import EVERYONE

Kind = Literal["conversation", "reflection", "intervention", "reaction", "commitment"]


@dataclass(frozen=True, slots=True)
class Happening:
    """One line of the feed."""

    minute: int
    kind: Kind
    agent: str | None
    text: str


_WORDING = {
    **{kind: details.wording for kind, details in KINDS.items()},
    "remember": "{target} remembers: {text}",
    "revise": "{target} is rewritten: {text}",
    "visit: enter": "You enter as {target}",
    "visit: walk": "You, as {target}, walk to {text}",
    "visit: say": "You, as {target}, say: {text}",
    "visit: wait": "You, as {target}, wait {text}",
    "visit: leave": "You stop playing {target}",
}


def described(event: events.Intervened, say: Phrasebook = ENGLISH) -> str:
    """An intervention, as a line of the feed."""
    target = say("everyone") if event.target == EVERYONE else event.target
    return say(_WORDING[event.kind], target=target, name=name_of(event.target), text=event.text).strip()


def _is_an_echo(entry: Entry) -> bool:
    """An errand follows an act, and a step that no question led to an intervention. Those are in the feed already."""
    return isinstance(entry.event, Reacted) and (entry.cause is None or entry.event.step.errand)


class Feed:
    """A run's happenings so far."""

    def __init__(self, run: RunFolder) -> None:
        self._run = run
        self._read = 0
        self.happenings: list[Happening] = []

    def catch_up(self) -> list[Happening]:
        """Returns the new ones."""
        last, known = self._run.journal.head()[0], len(self.happenings)
        kinds = (
            events.TalkBegan,
            ReflectionBegan,
            events.Intervened,
            Reacted,
            Committed,
            Withdrew,
            Attempted,
            GoalChanged,
        )
        entries = self._run.journal.entries(*kinds, after=self._read, until=last)
        self.happenings += [
            Happening(entry.minute, *self._told(entry.event)) for entry in entries if not _is_an_echo(entry)
        ]
        self._read = last
        return self.happenings[known:]

    def until(self, minute: int, count: int) -> list[Happening]:
        """The latest first."""
        end = bisect_right(self.happenings, minute, key=lambda happening: happening.minute)
        return self.happenings[max(0, end - count) : end][::-1]

    def after(self, minute: int) -> Happening | None:
        """The first after that minute."""
        at = bisect_right(self.happenings, minute, key=lambda happening: happening.minute)
        return self.happenings[at] if at < len(self.happenings) else None

    def _told(self, event: events.Event) -> tuple[Kind, str | None, str]:
        say = phrasebook(self._run.scenario.language)
        match event:
            case events.TalkBegan(speakers=speakers, place=place):
                where = (
                    say("at {place}", place=name_of(self._run.world.sites[place])) if place else say("in the street")
                )
                return "conversation", speakers[0], say("{names} talk {where}", names=say.listed(speakers), where=where)
            case events.Intervened():
                one = event.reached[0] if len(event.reached) == 1 else event.target
                return "intervention", one if one in self._run.scenario.ages else None, described(event, say)
            case Withdrew(commitment=agreed):
                return (
                    "commitment",
                    event.agent,
                    say("{name} no longer means to go to {what}", name=event.agent, what=agreed.what),
                )
            case Attempted():
                return "reaction", event.agent, event.text.rstrip(FULL_STOPS)
            case GoalChanged():
                return "reflection", event.agent, event.told(say).rstrip(FULL_STOPS)
            case Reacted():
                return "reaction", event.agent, say("{name} is {doing}", name=event.agent, doing=event.step.activity)
            case Committed(commitment=agreed):
                day, time = say.day_name(self._run.scenario.calendar, agreed.start), clock(agreed.start)
                text = say(
                    "{name} agrees to {what} ({day}, {time})", name=event.agent, what=agreed.what, day=day, time=time
                )
                return "commitment", event.agent, text
        name = events.agent_of(event)
        return "reflection", name, say("{name} reflects", name=name)
