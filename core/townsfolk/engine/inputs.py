"""What can be given to a run from outside. Inputs are stored as JSON in its journal, so they are a file format."""

from typing import Literal

from pydantic import ConfigDict, Field

from townsfolk.scenario.fields import Authored, Name, Prose, Text
from townsfolk.scenario.interventions import Intervention
from townsfolk.scenario.people import Persona


class Move(Authored):
    """One thing that the user does as a visitor, or as an agent taken over."""

    kind: Literal["enter", "walk", "say", "wait", "leave"]
    who: Name
    place: Text | None = None
    object: Text | None = None
    to: Name | None = None
    text: str = Field(default="", max_length=2000)
    minutes: int = Field(default=1, ge=1, le=24 * 60)


class Questioning(Authored):
    """An interview that the agent is to remember: pairs of question and answer."""

    who: Name
    role: Prose
    exchanges: tuple[tuple[Text, Text], ...]


class Input(Authored):
    """One of the four. `revised` is a persona as it was before a fork changed it."""

    model_config = ConfigDict(validate_by_name=True)

    intervention: Intervention | None = Field(default=None, validation_alias="order", serialization_alias="order")
    move: Move | None = None
    interview: Questioning | None = None
    revised: Persona | None = None

    def summary(self) -> tuple[str, str, str]:
        """Its kind, whom or what it is for, and the rest."""
        if self.interview:
            return "remember", self.interview.who, f"An interview with {self.interview.role}"
        if self.revised:
            return "revise", self.revised.name, ""
        if self.move:
            return f"visit: {self.move.kind}", self.move.who, self.move.text or self.move.place or ""
        assert self.intervention
        return self.intervention.kind, *self.intervention.details.summary()

    def stored(self) -> str:
        """As JSON, with every default written out, so that a later default cannot change it."""
        return self.model_dump_json(exclude_none=True)
