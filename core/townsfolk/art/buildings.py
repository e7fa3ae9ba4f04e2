"""Buildings with their roofs cut away: floors, walls, doors, windows and eaves."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import ndimage

from townsfolk.art.furniture import kind_of
from townsfolk.art.pen import Pen, chance, pick, shade
from townsfolk.scenario.terrain import Mask, is_any
from townsfolk.scenario.tiles import Rect, Tile, rects_of, tiles_of, window
from townsfolk.world.world import Ground, World

_BOARDS = ("#e6c99c", "#dfbd8e", "#ebd3ab", "#d9b88c")
_BEAMS = ("#6d4c3a", "#5d534b", "#74503b")
_PLASTER = ("#f3e6cb", "#ecd2b4", "#dfe3d6", "#f0dba4", "#e3bba4", "#d3dde3")
_ROOFS = ("#b5573f", "#66788a", "#c27a48", "#8c5246", "#5f7f74", "#c2a159")
_FLOORS = {"shower": "#d3e6e8", "bath": "#d3e6e8", "toilet": "#d3e6e8", "stove": "#e8dfcb", "oven": "#e0cdb4"}
_THIN = 0.29
"""How far in from a tile's side the wall that runs down it begins."""
_TOP = 0.34
"""How much of a tile the top of a wall takes. Below that is its face."""


@dataclass(frozen=True, slots=True)
class Window:
    """A window in the south face of a wall tile, and the room behind it."""

    tile: Tile
    room: str
    faces_the_street: bool


class Buildings:
    """The walls of a world. What blocks the way is a wall beside a floor, and a hedge elsewhere."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.indoors: Mask = np.array([False, *(not place.outdoors for place in world.places.values())])[world.owner]
        blocked = world.grid == Ground.WALL.value
        self._doors = world.grid == Ground.DOOR.value
        self._walls = blocked & ndimage.binary_dilation(self.indoors, np.ones((3, 3)))
        self._hedges = blocked & ~self._walls
        self.covered: Mask = self._walls | self.indoors | self._doors
        numbers, count = ndimage.label(self.covered)
        self._numbers = numbers
        corners = ndimage.find_objects(numbers, count)
        self._looks = [0, *(chance(columns.start, rows.start) for rows, columns in corners)]

    @cached_property
    def windows(self) -> list[Window]:
        """In the north and south walls of each building, a few steps apart."""
        world = self._world
        walls, floor = np.pad(self._walls, 1), np.pad(self.indoors & ~self._walls & ~self._doors, 1)
        outside = ~np.pad(self.covered, 1)
        is_flat = walls[1:-1, 1:-1] & walls[1:-1, :-2] & walls[1:-1, 2:]
        found = []
        for step, room, street in ((-1, floor[:-2], outside[2:]), (1, floor[2:], outside[:-2])):
            for x, y, width, _ in rects_of(is_flat & room[:, 1:-1] & street[:, 1:-1]):
                for at in range(x + (width - 1) % 3 // 2, x + width, 3):
                    found.append(Window((at, y), world.place_at((at, y + step)), step < 0))
        return found

    @cached_property
    def halls(self) -> dict[str, tuple[Rect, ...]]:
        """For each place that has rooms, the floor that is none of theirs."""
        world = self._world
        is_floor = ~self._walls & ~self._doors
        found = {}
        for path, place in world.places.items():
            if len(world.within(path)) > 1:
                left, top, _, _ = place.bounds
                own = (world.owner[window(place.bounds)] == world.numbers[path]) & is_floor[window(place.bounds)]
                found[path] = tuple((x + left, y + top, width, height) for x, y, width, height in rects_of(own))
        return found

    def draw_floors(self, pen: Pen) -> None:
        """Each reaches to the middle of its walls. A bathroom or a kitchen is tiled."""
        for x, y, width, height in rects_of(self.covered):
            pen.box(x + 0.5, y + 0.5, x + width + 0.15, y + height + 0.35, "#23371f38")
        for path, place in self._world.places.items():
            if place.outdoors:
                continue
            kinds = [kind_of(thing.name) for thing in self._world.objects_in(path)]
            tiled = None if "bed" in kinds else next((_FLOORS[kind] for kind in kinds if kind in _FLOORS), None)
            for x, y, width, height in place.area:
                colour = tiled or pick(_BOARDS, chance(*place.area[0][:2]))
                pen.box(x - 0.5, y - 0.5, x + width + 0.5, y + height + 0.5, colour)
                (_draw_tiles if tiled else _draw_boards)(pen, (x, y, width, height), colour)

    def draw_walls(self, pen: Pen) -> None:
        """With their doors, windows and eaves, and the hedges."""
        for x, y in tiles_of(self._hedges):
            pen.stamp(_draw_hedge, (2, 2), x - 0.5, y - 0.5)
        self._draw_eaves(pen)
        joined = np.pad(self._walls | self._doors, 1)
        for x, y in tiles_of(self._doors):
            self._draw_door(pen, x, y, is_across=bool(joined[y + 1, x] and joined[y + 1, x + 2]))
        for x, y in tiles_of(self._walls):
            self._draw_wall(pen, x, y, joined[y : y + 3, x : x + 3].tolist())
        for each in self.windows:
            pen.stamp(_draw_window, (1, 1), *each.tile)

    def _draw_wall(self, pen: Pen, x: int, y: int, near: list[list[bool]]) -> None:
        """`near` says which of the nine tiles round it are walls or doors."""
        look = self._looks[self._numbers[y, x]]
        beam, plaster = pick(_BEAMS, look), pick(_PLASTER, look // 3)
        left, right = x + (0 if near[1][0] else _THIN), x + 1 - (0 if near[1][2] else _THIN)
        pen.box(left, y + _TOP, right, y + 1, plaster)
        pen.box(left, y + 0.9, right, y + 1, shade(plaster, 0.72))
        pen.box(left, y, right, y + _TOP, beam)
        if near[2][1] and not self._doors[y + 1, x]:
            left = x + (0 if near[1][0] and near[2][0] else _THIN)
            right = x + 1 - (0 if near[1][2] and near[2][2] else _THIN)
            pen.box(left, y, right, y + 1, beam)

    def _draw_door(self, pen: Pen, x: int, y: int, *, is_across: bool) -> None:
        is_front = is_across and y + 1 < len(self.covered) and not self.covered[y + 1, x]
        if is_front:
            pen.box(x - 0.15, y + 1, x + 1.15, y + 1.3, "#b9b1a2", 0.06)
            pen.box(x, y, x + 1, y + 1, "#4b352a")
            pen.box(x + 0.12, y + 0.12, x + 0.88, y + 1, pick(_ROOFS, self._looks[self._numbers[y, x]] // 18))
            pen.disc(x + 0.72, y + 0.6, 0.06, "#f4d76a")
        elif is_across:
            pen.box(x, y + 0.35, x + 1, y + 0.65, "#b98f60")
        else:
            pen.box(x + 0.35, y, x + 0.65, y + 1, "#b98f60")

    def _draw_eaves(self, pen: Pen) -> None:
        """What is left of the roof, behind the north wall, wherever it would hide nothing but grass."""
        grid = self._world.grid
        is_bare = ~self.covered & (self._world.owner == 0) & ~is_any(grid, (Ground.STREET, Ground.PATH))
        edge = self._walls.copy()
        edge[0] = False
        edge[1:] &= is_bare[:-1]
        for x, y, width, _ in rects_of(edge):
            if width < 4:
                continue
            look = self._looks[self._numbers[y, x]]
            roof = pick(_ROOFS, look // 18)
            for row in range(4):
                inset, top = 0.3 * row - 0.1, y - 0.4 * (row + 1)
                corners = [(x + inset + 0.3, top), (x + width - inset - 0.3, top)]
                pen.shape(
                    [*corners, (x + width - inset, top + 0.4), (x + inset, top + 0.4)], shade(roof, 0.9 + row * 0.06)
                )
                pen.line(corners, shade(roof, 0.72), 0.06)
                for joint in range(1, width - 1):
                    pen.line([(x + joint + row % 2 / 2, top), (x + joint + row % 2 / 2, top + 0.38)], shade(roof, 0.78))
            chimney = x + 1.4 + look // 7 % max(1, width - 3)
            pen.block(chimney, y - 2.1, chimney + 0.7, y - 0.9, "#c9b9a6", 0.85)
            pen.box(chimney + 0.15, y - 2.02, chimney + 0.55, y - 1.85, "#3a322d")


def _draw_boards(pen: Pen, rect: Rect, colour: str) -> None:
    x, y, width, height = rect
    for row in range(2 * y, 2 * (y + height) + 1):
        pen.box(x - 0.5, row / 2, x + width + 0.5, row / 2 + 0.04, shade(colour, 0.92))


def _draw_tiles(pen: Pen, rect: Rect, colour: str) -> None:
    x, y, width, height = rect
    for row in range(y, y + height):
        for column in range(x + (x + row) % 2, x + width, 2):
            pen.box(column, row, column + 1, row + 1, shade(colour, 0.94))


def _draw_window(pen: Pen) -> None:
    pen.box(0.06, 0.38, 0.94, 0.88, "#5d473a", 0.04)
    for left in (0.13, 0.53):
        pen.box(left, 0.44, left + 0.34, 0.82, "#a9d3e2")


def _draw_hedge(pen: Pen) -> None:
    pen.box(0.4, 0.45, 1.6, 1.62, "#3f7047", 0.4)
    pen.box(0.42, 0.36, 1.58, 1.36, "#5c9650", 0.4)
    pen.disc(0.8, 0.7, 0.18, "#74ab60")
