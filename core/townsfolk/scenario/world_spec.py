"""A scenario's places and objects, as `world.yaml` holds them."""

from collections.abc import Iterator
from datetime import date
from typing import Annotated, Any, Literal, Self

from pydantic import (
    Field,
    SerializerFunctionWrapHandler,
    field_validator,
    model_serializer,
    model_validator,
)

from townsfolk.language.times import Span
from townsfolk.scenario.days import Days, Timetable
from townsfolk.scenario.fields import (
    MAX_SIDE,
    AnyCase,
    Asset,
    Authored,
    Hours,
    Keys,
    Listed,
    Name,
    Names,
    PartName,
    Prose,
    RectField,
    Things,
    TileField,
    TilesField,
    alone,
)
from townsfolk.scenario.terrain import PAINTABLE, Landscape, PlaceGround

MAX_PLACES, MAX_OBJECTS = 20_000, 100_000

_NameAlone = alone("name")


class ObjectSpec(Authored):
    name: PartName
    state: Prose = ""
    detail: Prose = ""
    has: Things = ()
    at: TilesField = ()


class Opening(Authored):
    """One line of a place's opening hours. With no `days` it is daily."""

    time: Hours
    days: Names = ()

    @model_serializer(mode="wrap")
    def _as_hours_if_it_can_be(self, whole: SerializerFunctionWrapHandler) -> Any:
        return whole(self) if self.days else str(self.time)


class PlaceSpec(Authored):
    name: PartName
    outdoors: bool = False
    ground: Annotated[PlaceGround | None, AnyCase] = None
    open: Annotated[tuple[Annotated[Opening, alone("time")], ...], Listed] = ()
    only: Names | None = None
    capacity: int | None = Field(default=None, ge=1)
    has: Things = ()
    rect: RectField | None = None
    area: tuple[RectField, ...] = ()
    door: TileField | None = None
    places: tuple[Annotated["PlaceSpec", _NameAlone], ...] = ()
    objects: tuple[Annotated[ObjectSpec, _NameAlone], ...] = ()

    @field_validator("open", mode="before")
    @classmethod
    def _may_be_left_empty(cls, given: Any) -> Any:
        return () if given is None else given

    def hours(self, first_day: date) -> Span | Timetable | None:
        """Its opening hours, or None if it never closes."""
        lines = tuple((line.time, Days.parse(line.days)) for line in self.open)
        if len(lines) == 1 and lines[0][1].is_daily:
            return lines[0][0]
        return Timetable(lines, first_day) if lines else None


class WorldSpec(Authored):
    name: Name = "Town"
    places: tuple[Annotated[PlaceSpec, _NameAlone], ...] = Field(min_length=1)
    layout: Annotated[Literal["village", "grid"] | None, AnyCase] = None
    landscape: Annotated[Landscape | None, AnyCase] = None
    terrain: str = ""
    picture: Asset | None = None

    @field_validator("terrain")
    @classmethod
    def _is_a_grid(cls, terrain: str) -> str:
        rows = terrain.split()
        if odd := sorted(set("".join(rows)) - set(PAINTABLE)):
            others = ", ".join(f'"{ground}" ({ground.name.lower()})' for ground in PAINTABLE[3:])
            raise ValueError(
                f'The terrain has "{odd[0]}". Draw with "." (ground), "#" (blocked) and "=" (street), or {others}.'
            )
        for number, row in enumerate(rows, 1):
            if len(row) != len(rows[0]):
                raise ValueError(f"Row {number} of the terrain has {len(row)} tiles, and row 1 has {len(rows[0])}.")
        if rows and max(len(rows), len(rows[0])) > MAX_SIDE:
            raise ValueError(f"The terrain is more than {MAX_SIDE} tiles across.")
        return "\n".join(rows)

    @model_validator(mode="after")
    def _is_within_limits(self) -> Self:
        places = [place for _, place, _ in self.walk()]
        if len(places) > MAX_PLACES or sum(len(place.objects) for place in places) > MAX_OBJECTS:
            raise ValueError(f"A world holds at most {MAX_PLACES:,} places and {MAX_OBJECTS:,} objects.")
        return self

    def walk(self) -> Iterator[tuple[str, PlaceSpec, Keys]]:
        """Every place, parents first, with its path and its position in the file."""

        def below(places: tuple[PlaceSpec, ...], prefix: str, keys: Keys) -> Iterator[tuple[str, PlaceSpec, Keys]]:
            for index, place in enumerate(places):
                yield prefix + place.name, place, (*keys, "places", index)
                yield from below(place.places, f"{prefix}{place.name}/", (*keys, "places", index))

        return below(self.places, "", ())

    @property
    def asks_for_scenery(self) -> bool:
        """Whether it names a landscape, or any place's ground."""
        return self.landscape is not None or any(place.ground for _, place, _ in self.walk())

    @property
    def things(self) -> dict[str, tuple[str, ...]]:
        """What lies in each place, and is hidden in each object, at the start. By path."""
        found: dict[str, tuple[str, ...]] = {}
        for path, place, _ in self.walk():
            found |= {path: place.has, **{f"{path}/{item.name}": item.has for item in place.objects}}
        return {path: things for path, things in found.items() if things}
