"""What can be given to a run from outside. Inputs are stored as JSON in its journal, so they are a file format."""

from typing import Literal

from pydantic import ConfigDict, Field

from townsfolk.scenario.fields import Authored, Money, Name, Prose, Text, Things
from townsfolk.scenario.interventions import Intervention
from townsfolk.scenario.people import Persona

LONGEST_LINE = 2000
PATIENCE = 30
"""Game minutes for which an agent waits for a player's next line, unless the game says otherwise."""


class Move(Authored):
    """One thing that the user does as a visitor, or as an agent taken over."""

    kind: Literal["enter", "walk", "say", "wait", "leave"]
    who: Name
    place: Text | None = None
    object: Text | None = None
    to: Name | None = None
    text: str = Field(default="", max_length=LONGEST_LINE)
    minutes: int = Field(default=1, ge=1, le=24 * 60)


class Questioning(Authored):
    """An interview that the agent is to remember: pairs of question and answer."""

    who: Name
    role: Prose
    exchanges: tuple[tuple[Text, Text], ...]


class PlayerMove(Authored):
    """One thing that a game's player does. A player is at a `tile` at once, and walks to a `place` or `object`.

    `things` and `money` are what they come with, or what they give. `text` is what they say, or say that they are.
    """

    kind: Literal["enter", "move", "say", "give", "leave"]
    who: Name
    tile: tuple[int, int] | None = None
    place: Text | None = None
    object: Text | None = None
    to: Name | None = None
    text: str = Field(default="", max_length=LONGEST_LINE)
    things: Things = ()
    money: Money = 0
    patience: int = Field(default=PATIENCE, ge=1, le=24 * 60)


class ClockChange(Authored):
    """How a game would have the clock go. It changes nothing in the story. `until` is the minute to advance to."""

    kind: Literal["pause", "pace", "advance"]
    speed: float | None = None
    minutes: int = 0
    until: int | None = None


class FromGame(Authored):
    """Marks an input that is taken between two minutes, so that a game need not wait for the clock.

    `id` is its request's, and `fingerprint` tells that request from another with the same id. `reply_of` names an
    agent whose reply to a player had come by then, and is spoken without waiting for the minute when it falls due.
    """

    id: Text
    fingerprint: str = ""
    player: PlayerMove | None = None
    clock: ClockChange | None = None
    reply_of: Name | None = None


class Input(Authored):
    """One of the five, or an intervention from a `game`. `revised` is a persona as it was before a fork changed it."""

    model_config = ConfigDict(validate_by_name=True)

    intervention: Intervention | None = Field(default=None, validation_alias="order", serialization_alias="order")
    move: Move | None = None
    interview: Questioning | None = None
    revised: Persona | None = None
    game: FromGame | None = None

    def summary(self) -> tuple[str, str, str]:
        """Its kind, whom or what it is for, and the rest."""
        if self.interview:
            return "remember", self.interview.who, f"An interview with {self.interview.role}"
        if self.revised:
            return "revise", self.revised.name, ""
        if self.move:
            return f"visit: {self.move.kind}", self.move.who, self.move.text or self.move.place or ""
        if self.game and (move := self.game.player):
            return f"player: {move.kind}", move.who, move.text or move.place or ""
        if self.game and not self.intervention:
            return "game", self.game.reply_of or "", ""
        assert self.intervention
        return self.intervention.kind, *self.intervention.details.summary()

    def stored(self) -> str:
        """As JSON, with every default written out, so that a later default cannot change it."""
        return self.model_dump_json(exclude_none=True)
