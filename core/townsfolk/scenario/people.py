"""A persona, as its file holds it."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, SerializerFunctionWrapHandler, model_serializer, model_validator

from townsfolk.scenario.fields import (
    Asset,
    Authored,
    Clock,
    Hours,
    Listed,
    Money,
    Name,
    Names,
    PastMoment,
    Prose,
    Text,
    Texts,
    Things,
    TileField,
    alone,
    tidy,
)

EVERYONE = "everyone"
STRONGEST_FEELING = 2
MOST_ATTRIBUTES, LONGEST_ATTRIBUTE = 50, 500

AttributeValue = Annotated[str, Field(min_length=1, max_length=LONGEST_ATTRIBUTE), AfterValidator(tidy)]


class Duty(Authored):
    """One line of a routine. With no `days` it is daily."""

    time: Hours
    activity: Text
    place: Text | None = None
    days: Names = ()


class SleepingHours(Authored):
    """Waking and bedtime on some days: those on which the persona wakes."""

    days: Names = Field(min_length=1)
    wakes: Clock | None = None
    sleeps: Clock | None = None

    @model_validator(mode="after")
    def _gives_a_time(self) -> Self:
        if self.wakes == self.sleeps:
            raise ValueError('Give "wakes", "sleeps" or both for these days, and not the same time for each.')
        return self


class Recollection(Authored):
    """A memory that a persona starts with."""

    text: Text
    date: PastMoment | None = None
    importance: int | None = Field(default=None, ge=1, le=10)

    @model_serializer(mode="wrap")
    def _as_text_if_it_can_be(self, whole: SerializerFunctionWrapHandler) -> Any:
        return self.text if self.date is None and self.importance is None else whole(self)


class Secret(Authored):
    """`keywords` and `cover_keywords` help to recognise the two stories in speech.

    Its owner chooses whether to tell it. With `never_tell` it is not let out, but to those whom it may be confided to.
    """

    id: Name | None = None
    text: Text
    confide_to: Names = ()
    cover: Prose = ""
    never_tell: bool = False
    keywords: Names = ()
    cover_keywords: Names = ()


class FeelingSpec(Authored):
    """How a persona feels about someone at the start. Each runs from -2 to 2."""

    liking: int = Field(default=0, ge=-STRONGEST_FEELING, le=STRONGEST_FEELING)
    trust: int = Field(default=0, ge=-STRONGEST_FEELING, le=STRONGEST_FEELING)


class Persona(Authored):
    name: Name
    age: int | None = Field(default=None, ge=0)
    traits: Names = ()
    tags: Names = ()
    attributes: dict[Name, AttributeValue] = Field(default_factory=dict, max_length=MOST_ATTRIBUTES)
    look: int = Field(default=0, ge=0)
    avatar: Asset | None = None
    voice: Prose = ""
    background: Prose = ""
    currently: Prose = ""
    goals: Texts = ()
    secrets: Annotated[tuple[Annotated[Secret, alone("text")], ...], Listed] = ()
    home: Text
    starts_at: TileField | None = None
    wakes: Clock | None = None
    sleeps: Clock | None = None
    sleep: Annotated[tuple[SleepingHours, ...], Listed] = ()
    routine: Annotated[tuple[Duty, ...], Listed] = ()
    relationships: dict[Name, Text] = Field(default_factory=dict)
    feelings: dict[Name, FeelingSpec] = Field(default_factory=dict)
    has: Things = ()
    money: Money = 0
    memories: Annotated[tuple[Annotated[Recollection, alone("text")], ...], Listed] = ()
    knows: Texts | None = None

    @model_validator(mode="after")
    def _sleeps_some_time(self) -> Self:
        if self.wakes is not None and self.wakes == self.sleeps:
            raise ValueError("wakes and sleeps are the same time. Leave some hours for each.")
        return self

    def answers_to(self, names: tuple[str, ...]) -> bool:
        """Whether a list of people, tags or "everyone" takes this persona in."""
        return self.name in names or EVERYONE in names or any(tag in names for tag in self.tags)
