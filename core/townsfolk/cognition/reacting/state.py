"""Whom and what an agent has weighed up, and the words that it has yet to."""

from dataclasses import dataclass, field

from townsfolk.cognition.remembering.context import FOR_A_REACTION
from townsfolk.engine import events
from townsfolk.engine.events import Event
from townsfolk.engine.fold import folds
from townsfolk.engine.state import LONG_AGO, Part, State
from townsfolk.memory.sources import Heard

_MOST_UNHEEDED = 12


@dataclass(frozen=True, slots=True)
class Words:
    """A line, with any `act` that went with it. If it was `called` out, it is heeded at once. Its own has a `to`."""

    speaker: str
    text: str
    time: int
    act: str = ""
    called: bool = False
    to: str = ""


@dataclass
class ReactingState(Part):
    """`considered` is by a person's name, a path, or the name of a designer's own act."""

    considered: dict[str, int] = field(default_factory=dict)
    unheeded: list[Words] = field(default_factory=list)
    """The latest of those that it has heard and has had no chance to act on."""

    def last_considered(self, subject: str) -> int:
        return self.considered.get(subject, LONG_AGO)

    def hear(self, *words: Words) -> None:
        self.unheeded = [*self.unheeded, *words][-_MOST_UNHEEDED:]


@dataclass(frozen=True)
class LeftUnanswered(Event, name="left_unanswered"):
    """A talk has ended before the agent could act on these words."""

    agent: str
    words: tuple[Words, ...]


@dataclass(frozen=True)
class Heeded(Event, name="heeded"):
    """The agent has weighed up all that it has heard."""

    agent: str


@folds
def _asked(event: events.Asked, state: State, minute: int) -> None:
    if event.subject and event.kind in FOR_A_REACTION:
        subjects = (event.subject, *event.others)
        ReactingState.of(state.agents[event.agent]).considered.update(dict.fromkeys(subjects, minute))


@folds
def _remembered(event: events.Remembered, state: State, minute: int) -> None:
    if isinstance(source := event.memory.source, Heard) and source.overheard:
        words = Words(source.speaker, source.words, minute, called=source.called)
        ReactingState.of(state.agents[event.memory.agent]).hear(words)


@folds
def _left_unanswered(event: LeftUnanswered, state: State, minute: int) -> None:
    ReactingState.of(state.agents[event.agent]).hear(*event.words)


@folds
def _heeded(event: Heeded, state: State, minute: int) -> None:
    ReactingState.of(state.agents[event.agent]).unheeded = []
