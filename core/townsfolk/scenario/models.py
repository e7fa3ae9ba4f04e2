"""A scenario, as its files hold it."""

from collections.abc import Iterator
from datetime import datetime
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from townsfolk.scenario.fields import (
    MAX_SIDE,
    Authored,
    Clock,
    Hours,
    Moment,
    Name,
    Names,
    PartName,
    RectField,
    Text,
    Texts,
    TileField,
    TilesField,
)
from townsfolk.scenario.settings import Settings
from townsfolk.scenario.times import Calendar

FORMAT = 1
MAX_HOURS = 24 * 3650

_NameAlone = BeforeValidator(lambda value: {"name": value} if isinstance(value, str) else value)
Keys = tuple[str | int, ...]


class ObjectSpec(Authored):
    name: PartName
    state: str = ""
    at: TilesField = ()


class PlaceSpec(Authored):
    name: PartName
    outdoors: bool = False
    open: Hours | None = None
    only: Names | None = None
    capacity: int | None = Field(default=None, ge=1)
    rect: RectField | None = None
    area: tuple[RectField, ...] = ()
    door: TileField | None = None
    places: tuple[Annotated["PlaceSpec", _NameAlone], ...] = ()
    objects: tuple[Annotated[ObjectSpec, _NameAlone], ...] = ()


class WorldSpec(Authored):
    name: Name = "Town"
    places: tuple[Annotated[PlaceSpec, _NameAlone], ...] = Field(min_length=1)
    terrain: str = ""

    @field_validator("terrain")
    @classmethod
    def _is_a_grid(cls, terrain: str) -> str:
        rows = terrain.split()
        if odd := sorted(set("".join(rows)) - set(".#=")):
            raise ValueError(f'The terrain has "{odd[0]}". Draw with "." (ground), "#" (blocked) and "=" (street).')
        for number, row in enumerate(rows, 1):
            if len(row) != len(rows[0]):
                raise ValueError(f"Row {number} of the terrain has {len(row)} tiles, and row 1 has {len(rows[0])}.")
        if rows and max(len(rows), len(rows[0])) > MAX_SIDE:
            raise ValueError(f"The terrain is more than {MAX_SIDE} tiles across.")
        return "\n".join(rows)

    def walk(self) -> Iterator[tuple[str, PlaceSpec, Keys]]:
        """Every place, parents first, with its path and its position in the file."""

        def below(places: tuple[PlaceSpec, ...], prefix: str, keys: Keys) -> Iterator[tuple[str, PlaceSpec, Keys]]:
            for index, place in enumerate(places):
                yield prefix + place.name, place, (*keys, "places", index)
                yield from below(place.places, f"{prefix}{place.name}/", (*keys, "places", index))

        return below(self.places, "", ())


class Duty(Authored):
    """One line of a routine."""

    time: Hours
    activity: Text
    place: Text | None = None


class Persona(Authored):
    name: Name
    age: int | None = Field(default=None, ge=0)
    traits: Names = ()
    background: str = Field(default="", max_length=20_000)
    currently: str = Field(default="", max_length=20_000)
    home: Text
    starts_at: TileField | None = None
    wakes: Clock | None = None
    sleeps: Clock | None = None
    routine: tuple[Duty, ...] = ()
    relationships: dict[Name, Text] = Field(default_factory=dict)
    memories: Texts = ()
    knows: Texts | None = None

    @model_validator(mode="after")
    def _sleeps_some_time(self) -> Self:
        if self.wakes is not None and self.wakes == self.sleeps:
            raise ValueError("wakes and sleeps are the same time. Leave some hours for each.")
        return self


class Gathering(Authored):
    place: Text
    start: Moment
    end: Moment

    @model_validator(mode="after")
    def _ends_after_start(self) -> Self:
        if self.end <= self.start:
            raise ValueError("The gathering ends before it starts.")
        return self


class Topic(Authored):
    id: Text
    statement: Text
    keywords: Names = ()
    gathering: Gathering | None = None


class SetObject(Authored):
    object: Text
    state: Text


class Whisper(Authored):
    to: Name
    text: Text


class Intervention(Authored):
    at: Moment
    set: SetObject | None = None
    whisper: Whisper | None = None

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if (self.set is None) == (self.whisper is None):
            raise ValueError('An event needs exactly one of "set" and "whisper".')
        return self


class Story(Authored):
    """What scenario.yaml holds."""

    format: int = FORMAT
    title: Name = "Untitled"
    description: str = ""
    language: Name = "en"
    start: Moment = datetime(2026, 1, 5, 6)
    hours: float = Field(default=24, gt=0, le=MAX_HOURS)
    topics: tuple[Topic, ...] = ()
    events: tuple[Intervention, ...] = ()
    settings: Settings = Field(default_factory=lambda: Settings.model_validate({}))

    @field_validator("format")
    @classmethod
    def _is_readable(cls, version: Any) -> Any:
        if version > FORMAT:
            raise ValueError(f"This scenario is in format {version}, and this Townsfolk reads {FORMAT}. Upgrade it.")
        if version < 1:
            raise ValueError(f"There is no format {version}. Write {FORMAT}.")
        return version


class Scenario(Story):
    world: WorldSpec
    personas: tuple[Persona, ...]

    @cached_property
    def ages(self) -> dict[str, int | None]:
        """By name, in the personas' order."""
        return {persona.name: persona.age for persona in self.personas}

    @property
    def calendar(self) -> Calendar:
        return Calendar(self.start.date())

    @property
    def first_minute(self) -> int:
        return self.calendar.minute(self.start)

    @property
    def is_english(self) -> bool:
        return self.language.lower().replace("_", "-").split("-")[0] in ("en", "english")
