"""Where each object is drawn, at its real size, and the ornaments that fill the space between.

The engine gives an object one tile. Its drawing spreads from there over floor that nothing else has.
"""

from dataclasses import dataclass
from itertools import product

import numpy as np
from scipy import ndimage

from townsfolk.art.furniture import KINDS, kind_of
from townsfolk.art.outdoor_things import street_lamp
from townsfolk.art.pen import Pen, chance, pick, shade
from townsfolk.scenario.terrain import Mask, is_any
from townsfolk.scenario.tiles import Rect, Tile, tiles_of, window
from townsfolk.world.world import Ground, Thing, World, bounding

_ORNAMENTS = ("plant", "lamp", "chest", "plant", "chair")
_IN_A_KITCHEN = ("barrel", "machine", "plant", "crate")
_IN_A_BATHROOM = ("toilet", "plant")
_RUGS = ("#b07362", "#6f8c98", "#87966f", "#9b7f8c", "#c39a62")
_MOORING = 9
"""How many tiles from its own a boat may be drawn, to be afloat."""
_LAMPS_APART = 11


@dataclass(frozen=True, slots=True)
class Piece:
    """A drawing, by its key in `KINDS`, and the tiles that it is fitted into."""

    kind: str
    rect: Rect


class Furnishing:
    """The `pieces` for a world's objects, by path, and its `ornaments` and street `lamps`, which nobody can use."""

    def __init__(self, world: World, covered: Mask) -> None:
        self._world = world
        self._taken = is_any(world.grid, (Ground.WALL, Ground.WATER, Ground.WOODS))
        self._taken |= ndimage.binary_dilation(world.grid == Ground.DOOR.value)
        for thing in world.objects.values():
            for x, y in thing.tiles:
                self._taken[y, x] = True
        self.pieces = {path: self._piece(thing) for path, thing in world.objects.items()}
        self._rooms = [path for path, place in world.places.items() if not place.outdoors and world.objects_in(path)]
        self.ornaments = [piece for room in self._rooms for piece in self._ornaments(room)]
        self.lamps = self._lamps(covered)

    def draw_rugs(self, pen: Pen) -> None:
        """In the middle of rooms that have the space, but for those where one washes or cooks."""
        for room in self._rooms:
            x, y, width, height = self._world.places[room].area[0]
            kinds = {self.pieces[thing.path].kind for thing in self._world.objects_in(room)}
            is_tiled = "bed" not in kinds and kinds & {"shower", "bath", "toilet", "stove", "oven"}
            if min(width, height) >= 4 and not is_tiled and len(self._world.within(room)) == 1:
                colour = pick(_RUGS, chance(x, y, 1))
                across, down = min(2.6, width * 0.27), min(1.9, height * 0.22)
                x_middle, y_middle = x + width / 2, y + height / 2
                for inset, factor in ((0, 0.85), (0.14, 1.35), (0.24, 1), (0.7, 1.15)):
                    corners = x_middle - across + inset, y_middle - down + inset
                    pen.box(*corners, x_middle + across - inset, y_middle + down - inset, shade(colour, factor), 0.06)

    def draw(self, pen: Pen) -> None:
        """From north to south."""
        things = [piece for path, piece in self.pieces.items() if not _is_only_a_spot(path)]
        for piece in sorted([*things, *self.ornaments], key=lambda piece: piece.rect[1] + piece.rect[3]):
            kind = KINDS[piece.kind]
            x, y, width, height = piece.rect
            zoom = min(1.5, (width + 0.2) / kind.size[0], (height + 0.2) / kind.size[1])
            left, top = x + (width - zoom * kind.size[0]) / 2, y + (height - zoom * kind.size[1]) / 2
            pen.stamp(kind.drawing, kind.size, left, top, zoom)
        for x, y in self.lamps:
            pen.stamp(street_lamp, (1, 2), x, y - 1)

    def _piece(self, thing: Thing) -> Piece:
        kind = kind_of(thing.name)
        if len(thing.tiles) > 1:
            rect = bounding([(*tile, 1, 1) for tile in thing.tiles])
            if rect[2] * rect[3] <= 2 * len(thing.tiles):
                return Piece(kind, rect)
        x, y = thing.tiles[0]
        width, height = KINDS[kind].size
        if kind.endswith("tree"):
            return Piece(kind, (x - 1, y - 3, width, height))
        rect = (kind == "boat" and self._mooring(thing)) or self._spread(thing, (width, height))
        self._taken[window(rect)] = True
        return Piece(kind, rect)

    def _spread(self, thing: Thing, size: tuple[int, int]) -> Rect:
        """The largest free rectangle round its tile, or one of its whole size beside that.

        If it can, it leaves the spot where its user stands.
        """
        x, y = thing.tiles[0]
        number = self._world.numbers[thing.place]
        was_taken, self._taken[y, x] = self._taken[y, x], False
        sizes = sorted(product(range(1, size[0] + 1), range(1, size[1] + 1)), key=lambda s: -s[0] * s[1])
        free: list[Rect] = []
        for width, height in sizes:
            rects = ((x - dx, y - dy, width, height) for dy in range(height) for dx in range(width))
            free = [rect for rect in rects if self._is_free(rect, number)]
            if not free and (width, height) == size:
                beside = ((x + 1, y, *size), (x - width, y, *size), (x, y + 1, *size), (x, y - height, *size))
                free = [rect for rect in beside if self._is_free(rect, number)]
            if free:
                break
        self._taken[y, x] = was_taken
        return min(free, key=lambda rect: _holds(rect, thing.spots[0]), default=(x, y, 1, 1))

    def _is_free(self, rect: Rect, place: int) -> bool:
        owners = self._world.owner[window(rect)]
        is_on_map = min(rect[:2]) >= 0 and owners.shape == (rect[3], rect[2])
        return is_on_map and bool((owners == place).all()) and not self._taken[window(rect)].any()

    def _mooring(self, thing: Thing) -> Rect | None:
        """The nearest open water, for a boat that is kept out of doors."""
        if not self._world.places[thing.place].outdoors:
            return None
        x, y = thing.tiles[0]
        left, top = max(0, x - 2 * _MOORING), max(0, y - 2 * _MOORING)
        water = self._world.grid[top : y + 2 * _MOORING, left : x + 2 * _MOORING] == Ground.WATER.value
        afloat = ((a + left, b + top) for a, b in tiles_of(ndimage.binary_erosion(water, np.ones((3, 5)))))
        nearest = min(afloat, key=lambda tile: abs(tile[0] - x) + abs(tile[1] - y), default=None)
        return nearest and (nearest[0] - 2, nearest[1], 4, 2)

    def _ornaments(self, room: str) -> list[Piece]:
        """Along the walls, each with a gap beside it."""
        world = self._world
        x, y, width, height = world.places[room].bounds
        near = window((x, y, width, height))
        own = world.owner[near] == world.numbers[room]
        by_a_wall = own & ~ndimage.binary_erosion(own)
        spots = {spot for thing in world.objects_in(room) for spot in thing.spots[:1]}
        kinds = {self.pieces[thing.path].kind for thing in world.objects_in(room)}
        choices: tuple[str, ...] = _IN_A_KITCHEN if kinds & {"stove", "oven"} else _ORNAMENTS
        most = width * height // 9
        if kinds & {"shower", "bath"} and kinds <= {"shower", "bath", "sink"}:
            choices, most = _IN_A_BATHROOM, 2
        found: list[Piece] = []
        for a, b in sorted(tiles_of(by_a_wall), key=lambda tile: chance(tile[0] + x, tile[1] + y)):
            tile = a + x, b + y
            is_apart = all(abs(piece.rect[0] - tile[0]) + abs(piece.rect[1] - tile[1]) > 2 for piece in found)
            if len(found) < most and is_apart and tile not in spots and not self._taken[b + y, a + x]:
                found.append(Piece(pick(choices, chance(x, y) + len(found)), (*tile, 1, 1)))
        return found

    def _lamps(self, covered: Mask) -> list[Tile]:
        """On the verge of streets and squares, near buildings."""
        grid = self._world.grid
        verge = ndimage.binary_dilation(is_any(grid, (Ground.STREET, Ground.PAVING, Ground.QUAY)))
        verge &= (grid == Ground.OPEN.value) & ~self._taken & ~ndimage.binary_dilation(covered, iterations=2)
        verge &= ndimage.binary_dilation(covered, iterations=9)
        found = []
        for x, y in tiles_of(verge):
            if verge[y, x]:
                found.append((x, y))
                verge[y : y + _LAMPS_APART, max(0, x - _LAMPS_APART) : x + _LAMPS_APART] = False
        return found


def _holds(rect: Rect, tile: Tile) -> bool:
    return rect[0] <= tile[0] < rect[0] + rect[2] and rect[1] <= tile[1] < rect[1] + rect[3]


def _is_only_a_spot(path: str) -> bool:
    """Such as Smallville's "behind the counter"."""
    return path.rpartition("/")[2].lower().startswith("behind ")
