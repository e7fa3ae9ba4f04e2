"""What a game sends, and what it gets back beyond the views of the town."""

from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from townsfolk.api.serving.replies import Done
from townsfolk.api.serving.town import FASTEST, LONGEST_LINE, PATIENCE, Money, Name
from townsfolk.api.serving.views import Clock, Person

NOTICE = "The people of this town are simulated characters, played by a computer program."
_DAY = 24 * 60
Goal = Annotated[str, Field(min_length=1, max_length=1000)]


class Body(BaseModel):
    """A misspelt key is refused, and not passed over."""

    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True, allow_inf_nan=False)


class Enter(Body):
    """With neither `tile` nor `place`, they come in by the street at the edge of the map."""

    name: Name = Field(examples=["Robin"])
    about: str = Field(default="", max_length=200, description="What agents are told.", examples=["a pedlar"])
    tile: tuple[int, int] | None = None
    place: Goal | None = None
    has: tuple[Name, ...] = Field(default=(), max_length=100, description="What they bring, the first time they enter.")
    money: Money = 0
    patience: int = Field(
        default=PATIENCE, ge=1, le=_DAY, description="Game minutes for which an agent waits for their next line."
    )

    @model_validator(mode="after")
    def _is_in_one_spot(self) -> Self:
        if self.tile and self.place:
            raise ValueError('Give a "tile" or a "place", and not both.')
        return self


class Move(Body):
    """Give one of the two."""

    tile: tuple[int, int] | None = Field(
        default=None, description="Where the game has put them. They are there at once."
    )
    to: Goal | None = Field(default=None, description="A place, an object or a person, to walk to as the clock runs.")

    @model_validator(mode="after")
    def _has_one_goal(self) -> Self:
        if (self.tile is None) == (self.to is None):
            raise ValueError('Give either "tile" or "to".')
        return self


class Say(Body):
    """With no `to`, it is for the agent that they are talking with, or else the nearest."""

    text: str = Field(min_length=1, max_length=LONGEST_LINE, examples=["Good morning. What is the news?"])
    to: Name | None = None
    stream: bool = Field(default=False, description="Whether to answer with server-sent events.")


class Give(Body):
    """To an agent or another player who is in sight."""

    to: Name
    thing: Name | None = None
    money: Money = 0

    @model_validator(mode="after")
    def _gives_something(self) -> Self:
        if not (self.thing or self.money):
            raise ValueError('Say what is given: a "thing", "money" or both.')
        return self


class Pace(Body):
    """How fast the clock is to run."""

    speed: float = Field(gt=0, le=FASTEST, description="Game minutes a second.", examples=[1])


class Advance(Body):
    """How far the clock is to go, before it pauses."""

    minutes: int = Field(ge=1, le=_DAY, examples=[30])


class Welcome(Done):
    """Show the player the `notice`."""

    player: Person | None = Field(description="As they are now. It is null if they have left again.")
    notice: str = NOTICE


class ClockChanged(Done):
    """With the clock as it is now."""

    clock: Clock
