"""A laid-out town. A run stores its own, so that it never depends on a later way of laying out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from townsfolk.language.prose import mentions, words
from townsfolk.language.times import Span
from townsfolk.place_paths import lineage, name_of, parent_of
from townsfolk.scenario.days import Timetable
from townsfolk.scenario.terrain import BLOCKED, is_any
from townsfolk.scenario.terrain import Ground as Ground
from townsfolk.scenario.tiles import Rect, Tile, window


@dataclass(frozen=True, slots=True)
class Place:
    """A building, room or stretch of open ground.

    `area` is its floor, its rooms' included. `residents` have a key, so opening hours do not bind them.
    """

    path: str
    area: tuple[Rect, ...]
    outdoors: bool = False
    open: Span | Timetable | None = None
    only: tuple[str, ...] | None = None
    capacity: int | None = None
    residents: tuple[str, ...] = ()

    @property
    def bounds(self) -> Rect:
        """The rectangle round its floor."""
        return bounding(self.area)


@dataclass(frozen=True, slots=True)
class Thing:
    """An object. It covers `tiles`, and is used from one of `spots`."""

    path: str
    state: str
    tiles: tuple[Tile, ...]
    spots: tuple[Tile, ...]
    detail: str = ""

    @property
    def place(self) -> str:
        """The path of the place that holds it."""
        return parent_of(self.path)

    @property
    def name(self) -> str:
        """The last part of its path."""
        return name_of(self.path)


Doors = Mapping[str, tuple[str, ...] | None]
"""Places whose usual rules are set aside: locked to all but these people, or with None thrown open."""
Refusal = Literal["private", "closed", "locked"]
_AS_BUILT: Doors = MappingProxyType({})


@dataclass(frozen=True)
class World:
    """A town's ground, places and objects, which never change in a run.

    `places` come parents first. `anchor` is a street tile from which every place can be reached.
    """

    name: str
    ground: tuple[str, ...]
    places: dict[str, Place]
    objects: dict[str, Thing]
    anchor: Tile

    @property
    def size(self) -> tuple[int, int]:
        """Its width and height in tiles."""
        return len(self.ground[0]), len(self.ground)

    @cached_property
    def grid(self) -> NDArray[np.str_]:
        """The ground as an array of characters, by row and column."""
        return grid_of(self.ground)

    @cached_property
    def walkable(self) -> NDArray[np.bool_]:
        """For each tile, whether one can stand on it."""
        return walkable(self.grid)

    @cached_property
    def reachable(self) -> NDArray[np.bool_]:
        """For each tile, whether one can walk to it from the street."""
        pieces, _ = ndimage.label(self.walkable)
        return np.asarray(pieces == pieces[self.anchor[1], self.anchor[0]])

    @cached_property
    def paths(self) -> list[str]:
        """The path for each number in `owner`."""
        return ["", *self.places]

    @cached_property
    def owner(self) -> NDArray[np.int32]:
        """For each tile, the number of the innermost place that holds it; 0 is the street."""
        return paint_owners(self.grid.shape, [place.area for place in self.places.values()])

    @cached_property
    def _objects_by_place(self) -> dict[str, list[Thing]]:
        found: dict[str, list[Thing]] = {}
        for thing in self.objects.values():
            found.setdefault(thing.place, []).append(thing)
        return found

    def objects_in(self, place: str) -> list[Thing]:
        """The objects that lie directly in the place."""
        return self._objects_by_place.get(place, [])

    def place_at(self, tile: Tile) -> str:
        """The path of the innermost place that holds the tile."""
        return self.paths[self.owner.item(tile[1], tile[0])]

    def room_of(self, place: str) -> str:
        """What bounds sight and hearing there. All outdoors is one room, the empty path."""
        return "" if not place or self.places[place].outdoors else place

    def room_at(self, tile: Tile) -> str:
        """The room that bounds sight and hearing on the tile."""
        return self._rooms[self.owner.item(tile[1], tile[0])]

    @cached_property
    def _rooms(self) -> list[str]:
        return [self.room_of(path) for path in self.paths]

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Each place's number in `owner`, by path."""
        return {path: number for number, path in enumerate(self.paths)}

    @cached_property
    def bounds(self) -> NDArray[np.int64]:
        """A row of x, y, width and height for each of `places`."""
        return np.array([place.bounds for place in self.places.values()])

    @cached_property
    def sites(self) -> dict[str, str]:
        """Where one would say that each place is: its building or its stretch of open ground, not a district."""
        built_on = {holder for path, place in self.places.items() if not place.outdoors for holder in lineage(path)}
        districts = {path for path in built_on if self.places[path].outdoors}
        return {
            path: next((holder for holder in lineage(path) if holder not in districts), path) for path in self.places
        }

    def refusal(self, place: str, name: str, minute: int | None = None, doors: Doors = _AS_BUILT) -> Refusal | None:
        """Why `name` may not be in the place at that minute, or ever if no minute is given."""
        holders = self._lineages[place]
        if any(h.only is not None and name not in h.only and doors.get(h.path, ()) is not None for h in holders):
            return "private"
        if minute is None:
            return None
        if any((keys := doors.get(h.path)) is not None and name not in keys + h.residents for h in holders):
            return "locked"
        return "closed" if any(not hours.covers(minute) for hours in self.hours_for(place, name, doors)) else None

    def hours_for(self, place: str, name: str, doors: Doors = _AS_BUILT) -> tuple[Span | Timetable, ...]:
        """All the opening hours that bind `name` there."""
        holders = (holder for holder in self._lineages[place] if doors.get(holder.path, ()) is not None)
        return tuple(holder.open for holder in holders if holder.open and name not in holder.residents)

    @cached_property
    def _lineages(self) -> dict[str, list[Place]]:
        return {path: [self.places[holder] for holder in lineage(path)] for path in self.paths}

    def within(self, place: str) -> list[str]:
        """The place and all inside it, parents first."""
        return self._within.get(place, [])

    @cached_property
    def _within(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for path in self.places:
            for holder in lineage(path):
                found.setdefault(holder, []).append(path)
        return found

    def sites_named_in(self, text: str) -> list[str]:
        """The buildings and open grounds that the text names."""
        named = {site for word in words(text) for site in self._sites_by_word.get(word, ())}
        in_order = sorted(named, key=self.numbers.__getitem__)
        return [site for site in in_order if mentions(text, name_of(site).removeprefix("The "))]

    @cached_property
    def _sites_by_word(self) -> dict[str, list[str]]:
        """By the last word of each one's name."""
        found: dict[str, list[str]] = {}
        for site in dict.fromkeys(self.sites.values()):
            found.setdefault("".join(words(name_of(site))[-1:]), []).append(site)
        return found


def grid_of(rows: Sequence[str]) -> NDArray[np.str_]:
    """Rows of terrain as an array of characters."""
    return np.array(rows).view("U1").reshape(len(rows), -1)


def rows_of(grid: NDArray[np.str_]) -> tuple[str, ...]:
    """An array of characters as rows of terrain."""
    return tuple(np.ascontiguousarray(grid).view(f"U{grid.shape[1]}").ravel().tolist())


def walkable(grid: NDArray[np.str_]) -> NDArray[np.bool_]:
    """For each tile of the grid, whether one can stand on it."""
    return ~is_any(grid, BLOCKED)


def bounding(rects: tuple[Rect, ...] | list[Rect]) -> Rect:
    """The smallest rectangle that holds all of these."""
    left, top = min(rect[0] for rect in rects), min(rect[1] for rect in rects)
    return left, top, max(x + w for x, _, w, _ in rects) - left, max(y + h for _, y, _, h in rects) - top


def paint_owners(shape: tuple[int, ...], areas: list[tuple[Rect, ...]]) -> NDArray[np.int32]:
    """A grid with the number, from 1, of the last area that covers each tile."""
    owner = np.zeros(shape, np.int32)
    for number, area in enumerate(areas, 1):
        for rect in area:
            owner[window(rect)] = number
    return owner


def neighbours(tile: Tile, size: tuple[int, int]) -> list[Tile]:
    """The tiles that share an edge with this one, within the map."""
    x, y = tile
    return [
        (a, b) for a, b in ((x, y + 1), (x + 1, y), (x - 1, y), (x, y - 1)) if 0 <= a < size[0] and 0 <= b < size[1]
    ]
