"""An agent's view of itself, its goals, how much it has to reflect on, and the events that change them."""

from dataclasses import dataclass, field
from typing import Literal

from townsfolk.engine import events
from townsfolk.engine.events import Event
from townsfolk.engine.fold import folds
from townsfolk.engine.state import LONG_AGO, Agent, Part, State
from townsfolk.language.phrasebook import Phrasebook
from townsfolk.language.prose import as_sentence
from townsfolk.scenario.people import Persona

GoalStatus = Literal["formed", "done", "given up"]
REVIEW = "goal-review"
"""The kind of question by which goals and feelings are revised on reflection."""
_EXPERIENCES = ("observation", "conversation")
"""The kinds of memory that add up to a reason to reflect."""


@dataclass
class ReflectingState(Part):
    """`reflected_at` is None until it first reflects."""

    summary: str = ""
    summarised_at: int = LONG_AGO
    importance_since_reflection: int = 0
    reflected_at: int | None = None
    reviewed_at: int = LONG_AGO
    goals: dict[str, GoalStatus] = field(default_factory=dict)
    """How each goal stands that was formed or ended in the run."""


def goals_of(agent: Agent, persona: Persona) -> tuple[str, ...]:
    """Those of its persona that it has not ended, and then those that it has formed."""
    changed = ReflectingState.of(agent).goals
    return tuple(goal for goal in dict.fromkeys([*persona.goals, *changed]) if changed.get(goal, "formed") == "formed")


def last_reflected(agent: Agent) -> int:
    """When it last did, or else when it entered the town."""
    minute = ReflectingState.of(agent).reflected_at
    return agent.entered_at if minute is None else minute


@dataclass(frozen=True)
class Summarised(Event, name="summarised", story=True):
    """The agent has a new summary of itself."""

    agent: str
    summary: str


@dataclass(frozen=True)
class ReflectionBegan(Event, name="reflection_began"):
    """The agent begins a round of reflection."""

    agent: str


@dataclass(frozen=True)
class GoalChanged(Event, name="goal_changed", story=True):
    """The agent has formed a goal, done it or given it up."""

    agent: str
    goal: str
    status: GoalStatus
    reason: str

    def told(self, say: Phrasebook) -> str:
        """As a sentence of the story, without the reason."""
        blanks = {"name": self.agent, "goal": as_sentence(self.goal)}
        if self.status == "formed":
            return say("{name} has a new goal: {goal}", **blanks)
        if self.status == "done":
            return say("{name} has reached a goal: {goal}", **blanks)
        return say("{name} has given up a goal: {goal}", **blanks)


@folds
def _goal_changed(event: GoalChanged, state: State, minute: int) -> None:
    ReflectingState.of(state.agents[event.agent]).goals[event.goal] = event.status


@folds
def _asked(event: events.Asked, state: State, minute: int) -> None:
    if event.kind == REVIEW:
        ReflectingState.of(state.agents[event.agent]).reviewed_at = minute


@folds
def _summarised(event: Summarised, state: State, minute: int) -> None:
    reflecting = ReflectingState.of(state.agents[event.agent])
    reflecting.summary, reflecting.summarised_at = event.summary, minute


@folds
def _reflection_began(event: ReflectionBegan, state: State, minute: int) -> None:
    reflecting = ReflectingState.of(state.agents[event.agent])
    reflecting.importance_since_reflection = 0
    reflecting.reflected_at = minute


@folds
def _remembered(event: events.Remembered, state: State, minute: int) -> None:
    agent = state.agents[event.memory.agent]
    if event.memory.kind in _EXPERIENCES:
        importance = agent.stream.importance_for(event.memory, event.importance)
        ReflectingState.of(agent).importance_since_reflection += importance


@folds
def _rated(event: events.Rated, state: State, minute: int) -> None:
    agent = state.agents[event.agent]
    for memory_id, rating in event.ratings:
        for memory in agent.stream.unrated_like(memory_id):
            if memory.kind in _EXPERIENCES and memory.time >= last_reflected(agent):
                ReflectingState.of(agent).importance_since_reflection += rating
