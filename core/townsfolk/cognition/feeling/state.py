"""How an agent feels about each acquaintance, and the event that changes it."""

from dataclasses import dataclass, field

from townsfolk.engine.events import Event
from townsfolk.engine.fold import folds
from townsfolk.engine.records import Feeling
from townsfolk.engine.state import Agent, Part, State


@dataclass
class FeelingState(Part):
    """By the other person's name."""

    feelings: dict[str, Feeling] = field(default_factory=dict)
    views_weighed: bool = False
    """Whether it has a feeling for each relationship that its author wrote."""


def feeling_of(agent: Agent, name: str) -> Feeling:
    """It is neutral about a stranger."""
    return FeelingState.of(agent).feelings.get(name) or Feeling(name)


@dataclass(frozen=True)
class FeelingsChanged(Event, name="feelings_changed", story=True):
    """How the agent now feels about these people."""

    agent: str
    feelings: tuple[Feeling, ...]


@dataclass(frozen=True)
class ViewsWeighed(Event, name="views_weighed"):
    """The agent has a feeling for each relationship that its author wrote."""

    agent: str


@folds
def _feelings_changed(event: FeelingsChanged, state: State, minute: int) -> None:
    FeelingState.of(state.agents[event.agent]).feelings |= {feeling.about: feeling for feeling in event.feelings}


@folds
def _views_weighed(event: ViewsWeighed, state: State, minute: int) -> None:
    FeelingState.of(state.agents[event.agent]).views_weighed = True
