"""A scene, as its file holds it."""

from datetime import datetime
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from townsfolk.cognition.remembering.context import FOR_A_LINE, FOR_A_REACTION
from townsfolk.examining.expectations import Engagement, Expectation
from townsfolk.scenario.fields import Authored, Hours, Listed, Moment, Name, Names, Prose, Text, Texts, alone
from townsfolk.scenario.models import Story
from townsfolk.scenario.people import FeelingSpec

Ability = Literal["speaking", "listening", "reacting", "planning", "steps", "searching", "feeling", "voting"]
KINDS_OF_QUESTION: dict[Ability, tuple[str, ...]] = {
    "speaking": FOR_A_LINE,
    "listening": ("recap", "commitment"),
    "reacting": (*FOR_A_REACTION, "reaction-detail", "call-out"),
    "planning": ("day",),
    "steps": ("steps", "place"),
    "searching": ("search-place",),
    "feeling": ("first-feelings", "goal-review"),
    "voting": ("vote-ballot",),
}
"""A scene names abilities, so that it outlives a change in the questions that the engine asks."""
MOST_TRIVIA = 2000


class Examined(Authored):
    """Whose questions go to the mind under examination, of which kinds, and when."""

    who: Name
    abilities: Annotated[tuple[Ability, ...], Listed] = Field(alias="in", min_length=1)
    since: Moment = Field(default=datetime.min, alias="from")
    until: Moment = datetime.max

    def covers(self, who: str, kind: str, time: datetime) -> bool:
        is_of_a_kind = any(kind in KINDS_OF_QUESTION[ability] for ability in self.abilities)
        return who == self.who and is_of_a_kind and self.since <= time <= self.until


class ScriptedReaction(Authored):
    """What one does on noticing something or someone. `state` is how one leaves the thing."""

    activity: Text
    place: Text | None = None
    state: Prose = ""


class ScriptedBlock(Authored):
    """One part of a day, at a place or wherever a person is."""

    time: Hours
    activity: Text
    place: Text | None = None
    person: Name | None = None

    @model_validator(mode="after")
    def _is_somewhere(self) -> Self:
        if (self.place is None) == (self.person is None):
            raise ValueError('Give exactly one of "place" and "person".')
        return self


class ScriptedStep(Authored):
    """One step of an hour."""

    activity: Text
    object: Text


class Direction(Authored):
    """How one person rightly behaves from some time on. They do so only if their prompt holds all that it `needs`."""

    who: Name
    since: Moment = Field(default=datetime.min, alias="from")
    needs: Texts = ()
    says: Texts = ()
    answers: Texts = ()
    agrees: Annotated[tuple[Engagement, ...], Listed] = ()
    withdraws: Annotated[tuple[Moment, ...], Listed] = ()
    """The starts of the engagements that they give up."""
    reacts: Annotated[ScriptedReaction, alone("activity")] | None = None
    greets: Name | None = None
    does: Text | None = None
    """An act, in the words with which a mind chooses it."""
    amount: int = Field(default=0, ge=0)
    looks_in: Texts = ()
    feels: dict[Name, FeelingSpec] = Field(default_factory=dict)
    votes: Name | None = None
    plans: Annotated[tuple[ScriptedBlock, ...], Listed] = ()
    steps: Annotated[tuple[ScriptedStep, ...], Listed] = ()


class SceneFile(Story):
    """What it gives of scenario.yaml's keys replaces what its scenario has. The scenario's own events are left out."""

    scenario: Text | None = None
    skill: Name | None = None
    about: Prose = ""
    set_aside: bool = False
    cast: Names = ()
    personas: dict[Name, dict[str, Any]] = Field(default_factory=dict)
    trivia: dict[Name, Annotated[int, Field(ge=0, le=MOST_TRIVIA)]] = Field(default_factory=dict)
    examined: Annotated[tuple[Examined, ...], Listed] = ()
    script: Annotated[tuple[Direction, ...], Listed] = ()
    expect: Annotated[tuple[Expectation, ...], Listed] = Field(min_length=1)
