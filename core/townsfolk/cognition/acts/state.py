"""Whom an agent is after, whom it keeps away from, the things that it knows of, and the events that change them."""

from dataclasses import dataclass, field

from townsfolk.cognition.acting.state import ActingState, Reacted, reaction_at
from townsfolk.engine import events
from townsfolk.engine.events import Event
from townsfolk.engine.fold import folds
from townsfolk.engine.records import Act
from townsfolk.engine.state import LONG_AGO, Agent, Part, State
from townsfolk.memory.sources import SawThing

SEARCH = "search-place"
"""The kind of question by which a seeker chooses where to look."""
KNOCK = "knock"
"""The kind of act that one remembers of a caller at the door."""


@dataclass(frozen=True, slots=True)
class Pursuit:
    """Seeking a person, or following them. `place` is the one being tried, and is empty until that is chosen."""

    person: str
    reason: str
    until: int
    follows: bool = False
    is_planned: bool = False
    place: str = ""
    tried: tuple[str, ...] = ()
    knocked_at: int | None = None


@dataclass
class ActsState(Part):
    """`sought` and `avoided` hold, by name, when it last looked for someone, and until when it shuns them."""

    pursuit: Pursuit | None = None
    sought: dict[str, int] = field(default_factory=dict)
    avoided: dict[str, int] = field(default_factory=dict)
    called_at: int = LONG_AGO
    went_for: str = ""
    """The reason for its latest act, if that was to go somewhere."""
    things_seen: dict[str, set[str]] = field(default_factory=dict)
    """By the path of the place or object."""

    def knows_of(self, thing: str, at: str) -> bool:
        return thing in self.things_seen.get(at, ())


def errand_of(agent: Agent, minute: int) -> str | None:
    """Why it has gone where it has, while it is on an errand. None if it is on none."""
    reaction = reaction_at(agent, minute)
    return ActsState.of(agent).went_for if reaction and reaction.errand else None


def is_avoiding(agent: Agent, name: str, minute: int) -> bool:
    """Whether the agent has walked out on that person, and still wants no word with them."""
    return minute < ActsState.of(agent).avoided.get(name, LONG_AGO)


@dataclass(frozen=True)
class Attempted(Event, name="attempted", story=True):
    """The record of an act, whose effects are the events that follow. `text` says what was done, or why it `failed`."""

    agent: str
    act: Act
    text: str
    failed: bool = False
    reason: str = ""
    """What the agent said or thought as it chose to."""


@dataclass(frozen=True)
class PursuitChanged(Event, name="pursuit_changed"):
    """A pursuit begins, goes on to another place or, if it is None, ends."""

    agent: str
    pursuit: Pursuit | None


@dataclass(frozen=True)
class Shunned(Event, name="shunned"):
    """The agent will not talk with that person before that minute."""

    agent: str
    person: str
    until: int


@folds
def _pursuit_changed(event: PursuitChanged, state: State, minute: int) -> None:
    agent = state.agents[event.agent]
    own, acting = ActsState.of(agent), ActingState.of(agent)
    if (pursuit := event.pursuit or own.pursuit) and not pursuit.follows:
        own.sought[pursuit.person] = minute
    if event.pursuit:
        own.avoided.pop(event.pursuit.person, None)
    if event.pursuit is None and acting.reaction and acting.reaction.errand:
        acting.reaction = None
    own.pursuit = event.pursuit


@folds
def _reacted(event: Reacted, state: State, minute: int) -> None:
    own = ActsState.of(state.agents[event.agent])
    if own.pursuit and not event.step.errand:
        own.sought[own.pursuit.person] = minute
        own.pursuit = None


@folds
def _shunned(event: Shunned, state: State, minute: int) -> None:
    ActsState.of(state.agents[event.agent]).avoided[event.person] = event.until


@folds
def _remembered(event: events.Remembered, state: State, minute: int) -> None:
    if isinstance(source := event.memory.source, SawThing):
        ActsState.of(state.agents[event.memory.agent]).things_seen.setdefault(source.at, set()).add(source.thing)


@folds
def _transferred(event: events.Transferred, state: State, minute: int) -> None:
    if event.into and (giver := state.agents.get(event.giver)):
        ActsState.of(giver).things_seen.setdefault(event.into, set()).add(event.thing)


@folds
def _attempted(event: Attempted, state: State, minute: int) -> None:
    own = ActsState.of(state.agents[event.agent])
    if event.act.kind == "call out":
        own.called_at = minute
    elif event.act.kind in ("go", "seek", "follow", "avoid"):
        own.went_for = event.reason if event.act.kind == "go" else ""
