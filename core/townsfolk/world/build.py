"""Builds a layout in tiles: walls, then doors, then the paths that lead to them."""

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from townsfolk.scenario.fields import MAX_SIDE
from townsfolk.scenario.models import Scenario
from townsfolk.scenario.people import EVERYONE
from townsfolk.scenario.tiles import Rect, Tile, tiles_of, window
from townsfolk.scenario.tree import is_within, lineage, parent_of
from townsfolk.world.furnish import furnish
from townsfolk.world.graph import TileGraph
from townsfolk.world.layout import VERGE, LayoutError, lay_out
from townsfolk.world.world import Ground, Place, World, bounding, paint_owners, walkable

# What a new way in costs for each tile of wall that it opens, and of someone else's room that it crosses.
_THROUGH_WALL, _THROUGH_ROOM, _THROUGH_PRIVATE_ROOM, _THROUGH_OUTER_WALL = 40, 200, 5000, 1000


def build_world(scenario: Scenario) -> World:
    """Raises LayoutError if the author's geometry cannot be built."""
    site = _Site(scenario)
    site.raise_walls()
    for path in site.places:
        site.open_door(path)
    site.pave()
    reachable = site.reachable()
    for number, path in enumerate(site.places, 1):
        inside = (
            [n for n, other in enumerate(site.places, 1) if is_within(other, path)] if site.specs[path].places else []
        )
        if not (reachable & np.isin(site.owner, inside or [number])).any():
            raise LayoutError(path, f"Nobody can walk to {path}: it is walled in, or other places cover it.")
    things = furnish(site.grid, site.owner, reachable, site.specs, site.layout.drawn)
    street = tiles_of(site.reachable() & (site.owner == 0)) or tiles_of(site.reachable())
    ground = tuple("".join(row) for row in site.grid.tolist())
    return World(scenario.world.name, ground, site.places, things, street[len(street) // 2])


def _inset(rect: Rect) -> Rect:
    return rect[0] + 1, rect[1] + 1, rect[2] - 2, rect[3] - 2


class _Site:
    def __init__(self, scenario: Scenario) -> None:
        self.specs = {path: place for path, place, _ in scenario.world.walk()}
        self.layout = lay_out(scenario.world)
        rows = scenario.world.terrain.split()
        built = [rect for path, rect in self.layout.rects.items() if path not in self.layout.drawn]
        extents = [(x, y, w + VERGE, h + VERGE) for x, y, w, h in built + self.layout.streets]
        _, _, width, height = bounding([(0, 0, len(rows[0]) if rows else 1, len(rows)), *extents])
        if max(width, height) > MAX_SIDE:
            raise LayoutError(next(iter(self.specs)), f"The map would be more than {MAX_SIDE} tiles across.")
        self.grid = np.full((height, width), Ground.OPEN.value)
        if rows:
            self.grid[: len(rows), : len(rows[0])] = [list(row) for row in rows]
        self.places = {
            path: Place(
                path,
                spec.area or (_inset(self.layout.rects[path]) if self._is_walled(path) else self.layout.rects[path],),
                spec.outdoors,
                spec.hours(scenario.start.date()),
                None if spec.only is None or EVERYONE in spec.only else scenario.people(spec.only),
                spec.capacity,
                tuple(persona.name for persona in scenario.personas if is_within(persona.home, path)),
            )
            for path, spec in self.specs.items()
        }
        self.numbers = {path: number for number, path in enumerate(self.places, 1)}
        self.owner = paint_owners(self.grid.shape, [place.area for place in self.places.values()])
        self.entrances: list[Tile] = []

    def _is_walled(self, path: str) -> bool:
        """Rooms are, and so is a yard that belongs to a building."""
        return path not in self.layout.drawn and not all(self.specs[holder].outdoors for holder in lineage(path))

    def raise_walls(self) -> None:
        for rect in self.layout.streets:
            self.grid[window(rect)] = Ground.STREET
        for path in filter(self._is_walled, self.places):
            x, y, width, height = self.layout.rects[path]
            self.grid[[y, y + height - 1], x : x + width] = Ground.WALL
            self.grid[y : y + height, [x, x + width - 1]] = Ground.WALL

    def open_door(self, path: str) -> None:
        """Opens the author's door, and whatever else it takes to join the place to the one that holds it."""
        spec = self.specs[path]
        if spec.door:
            x, y, width, height = self.layout.rects[path]
            on_side = spec.door[0] in (x, x + width - 1) and y < spec.door[1] < y + height - 1
            on_end = spec.door[1] in (y, y + height - 1) and x < spec.door[0] < x + width - 1
            if not (on_side or on_end):
                raise LayoutError(
                    path, f"The door of {path} is not in its wall, {[x, y, width, height]}, or is a corner."
                )
            self.grid[spec.door[1], spec.door[0]] = Ground.DOOR
            if not self._is_walled(parent_of(path) or path) or not parent_of(path):
                self.entrances.append(spec.door)
        if self._is_walled(path):
            self._join(path)

    def _join(self, path: str) -> None:
        holders = [0, *(self.numbers[holder] for holder in lineage(path))]
        x, y, width, height = self.layout.rects[next(filter(self._is_walled, lineage(path)))]
        left, top = max(0, x - 3), max(0, y - 3)
        near = window((left, top, width + 6, height + 6))
        grid, owner = self.grid[near], self.owner[near]
        floor = grid != Ground.WALL
        own = floor & (owner == holders[-1]) & (grid != Ground.DOOR)
        if not own.any():
            return  # Its rooms fill it, and each finds its own way out.
        floors = (floor & (owner == number) & (grid != Ground.DOOR) for number in reversed(holders[:-1]))
        goal = next((mask for mask in floors if mask.any()), None)
        if goal is None:
            return
        cost = np.where(np.isin(owner, holders), 1.0, _THROUGH_ROOM)
        private = [self.numbers[other] for other, spec in self.specs.items() if spec.only is not None or spec.capacity]
        cost[np.isin(owner, private) & ~np.isin(owner, holders)] = _THROUGH_PRIVATE_ROOM
        cost[grid == Ground.DOOR] = 1
        cost[~floor] = _THROUGH_WALL + max(width, height)
        is_entrance = not any(self._is_walled(self._path(number)) for number in np.unique(owner[goal]) if number)
        if is_entrance:
            # Streets run past the south of a building.
            south = y + height - 1 - top
            cost[:south][~floor[:south]] += max(width, height)
        else:
            cost[~floor & (owner == 0)] += _THROUGH_OUTER_WALL
        graph = TileGraph(cost)
        distances = graph.distances(tiles_of(goal))
        pieces, count = ndimage.label(own)
        for piece in range(1, count + 1):
            tiles = tiles_of(pieces == piece)
            middle = np.mean(tiles, axis=0)
            start = min(tiles, key=lambda tile: abs(tile[0] - middle[0]) + abs(tile[1] - middle[1]))
            opened = [(a, b) for a, b in graph.descend(distances, start) if grid[b, a] == Ground.WALL]
            for a, b in opened:
                grid[b, a] = Ground.DOOR
            if opened and is_entrance:
                self.entrances.append((opened[-1][0] + left, opened[-1][1] + top))

    def _path(self, number: int) -> str:
        return list(self.places)[number - 1]

    def pave(self) -> None:
        """Lays a path from each entrance, and from each park, to the nearest street."""
        outside = np.isin(self.owner, [0, *(n for path, n in self.numbers.items() if self.specs[path].outdoors)])
        parks = [
            (x + width // 2, y + height - 1)
            for path, (x, y, width, height) in self.layout.rects.items()
            if not self._is_walled(path) and path not in self.layout.drawn and not self.specs[path].places
        ]
        graph = TileGraph(np.where(outside & walkable(self.grid), 1.0, np.inf))
        for start in self.entrances + parks:
            streets = tiles_of(self.grid == Ground.STREET) or (self.entrances + parks)[:1]
            for x, y in graph.descend(graph.distances(streets), start):
                if self.grid[y, x] == Ground.OPEN:
                    self.grid[y, x] = Ground.STREET

    def reachable(self) -> NDArray[np.bool_]:
        """The stretch of walkable ground that joins the most places."""
        pieces, _ = ndimage.label(walkable(self.grid))
        touching = np.unique(np.stack([pieces[pieces > 0], self.owner[pieces > 0]]), axis=1)[0]
        if not touching.size:
            raise LayoutError(next(iter(self.specs)), "The terrain has no open ground.")
        return np.asarray(pieces == np.bincount(touching).argmax())
