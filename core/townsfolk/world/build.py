"""Builds a layout in tiles: walls, then doors, then the paths that lead to them."""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from townsfolk.place_paths import lineage, parent_of
from townsfolk.scenario.fields import MAX_SIDE
from townsfolk.scenario.models import Scenario
from townsfolk.scenario.people import EVERYONE
from townsfolk.scenario.terrain import WAYS, is_any
from townsfolk.scenario.tiles import Rect, Tile, tiles_of, window
from townsfolk.scenario.world_spec import WorldSpec
from townsfolk.world.furnish import furnish
from townsfolk.world.graph import TileGraph
from townsfolk.world.grounds import clear_plot, lay_ground
from townsfolk.world.layout import VERGE, LayoutError, lay_out
from townsfolk.world.world import Ground, Place, World, bounding, grid_of, paint_owners, rows_of, walkable

# What a new way in costs for each tile of wall that it opens, and of someone else's room that it crosses.
_THROUGH_WALL, _THROUGH_ROOM, _THROUGH_PRIVATE_ROOM, _THROUGH_OUTER_WALL = 40, 200, 5000, 1000
_PAVED_OVER = (Ground.OPEN, Ground.GARDEN, Ground.FIELD, Ground.WOODS)


def build_world(scenario: Scenario) -> World:
    """The scenario's world, laid out and furnished. Raises LayoutError if the author's geometry cannot be built."""
    built, residents = bare_world(scenario.world), defaultdict(list)
    for persona in scenario.personas:
        for holder in lineage(persona.home):
            residents[holder].append(persona.name)
    places = {
        path: replace(
            built.places[path],
            open=spec.hours(scenario.start.date()),
            only=None if spec.only is None or EVERYONE in spec.only else scenario.people(spec.only),
            residents=tuple(residents[path]),
        )
        for path, spec, _ in scenario.world.walk()
    }
    return replace(built, places=places)


@lru_cache(maxsize=2)
def bare_world(spec: WorldSpec) -> World:
    """The part of a world that does not depend on the people or the date."""
    site = _Site(spec)
    site.lay_grounds()
    site.raise_walls()
    for path in site.places:
        site.open_door(path)
    site.pave()
    reachable, owners = site.reachable(), ["", *site.places]
    reached = {holder for number in np.unique(site.owner[reachable]) for holder in lineage(owners[number])}
    if cut_off := [path for path in site.places if path not in reached]:
        cause = "it is walled in, cut off by water or woods, or covered by other places"
        raise LayoutError({path: f"Nobody can walk to {path}: {cause}." for path in cut_off})
    things = furnish(site.grid, site.owner, reachable, site.specs, site.layout)
    reachable &= walkable(site.grid)
    street = np.argwhere(reachable & (site.owner == 0) if (reachable & (site.owner == 0)).any() else reachable)
    y, x = street[len(street) // 2].tolist()
    return World(spec.name, rows_of(site.grid), site.places, things, (x, y))


def _inset(rect: Rect) -> Rect:
    return rect[0] + 1, rect[1] + 1, rect[2] - 2, rect[3] - 2


class _Site:
    def __init__(self, world: WorldSpec) -> None:
        self.specs = {path: place for path, place, _ in world.walk()}
        self.layout = lay_out(world)
        if self.layout.faults:
            raise LayoutError(self.layout.faults)
        rows = world.terrain.split()
        built = [rect for path, rect in self.layout.rects.items() if path not in self.layout.drawn]
        extents = [(x, y, w + VERGE, h + VERGE) for x, y, w, h in built + self.layout.streets]
        drawn = (0, 0, len(rows[0]) if rows else 1, len(rows))
        _, _, width, height = bounding([drawn, self.layout.village_rect, *extents])
        if max(width, height) > MAX_SIDE:
            raise LayoutError({next(iter(self.specs)): f"The map would be more than {MAX_SIDE} tiles across."})
        self.grid = np.full((height, width), Ground.OPEN.value)
        if rows:
            self.grid[: len(rows), : len(rows[0])] = grid_of(rows)
        if self.layout.village:
            self.grid[window(self.layout.village_rect)] = grid_of(self.layout.village)
        # Rooms are, and so is a yard that belongs to a building.
        self._walled = {
            path
            for path in self.specs
            if path not in self.layout.drawn and not all(self.specs[holder].outdoors for holder in lineage(path))
        }
        self.places = {
            path: Place(
                path,
                spec.area or (_inset(self.layout.rects[path]) if path in self._walled else self.layout.rects[path],),
                spec.outdoors,
                capacity=spec.capacity,
            )
            for path, spec in self.specs.items()
        }
        self.numbers = {path: number for number, path in enumerate(self.places, 1)}
        self.owner = paint_owners(self.grid.shape, [place.area for place in self.places.values()])
        self._has_walls = np.array([False, *(path in self._walled for path in self.places)])
        private = (spec.only is not None or spec.capacity for spec in self.specs.values())
        self._tolls = np.array([1.0, *(_THROUGH_PRIVATE_ROOM if kept else _THROUGH_ROOM for kept in private)])
        self.entrances: list[Tile] = []

    def lay_grounds(self) -> None:
        for path, rect in self.layout.rects.items():
            if path not in self.layout.drawn and not parent_of(path):
                clear_plot(self.grid, rect, is_building=path in self._walled)
        for path, spec in self.specs.items():
            lay_ground(self.grid, spec, self.layout.rects[path])

    def raise_walls(self) -> None:
        for rect in self.layout.streets:
            self.grid[window(rect)] = Ground.STREET
        is_indoors = np.array([False, *(not spec.outdoors for spec in self.specs.values())])[self.owner]
        is_floored = is_indoors | is_any(self.grid, (Ground.STREET,))
        self.grid[self._has_walls[self.owner] & is_floored & (self.grid != Ground.WALL.value)] = Ground.OPEN
        self._obstacles = ~walkable(self.grid)
        for path in self._walled:
            x, y, width, height = self.layout.rects[path]
            for wall in (np.s_[[y, y + height - 1], x : x + width], np.s_[y : y + height, [x, x + width - 1]]):
                self.grid[wall], self._obstacles[wall] = Ground.WALL, False

    def open_door(self, path: str) -> None:
        """Opens the author's door, and whatever else it takes to join the place to the one that holds it."""
        spec = self.specs[path]
        if spec.door:
            x, y, width, height = self.layout.rects[path]
            on_side = spec.door[0] in (x, x + width - 1) and y < spec.door[1] < y + height - 1
            on_end = spec.door[1] in (y, y + height - 1) and x < spec.door[0] < x + width - 1
            if not (on_side or on_end):
                where = [x, y, width, height]
                raise LayoutError({path: f"The door of {path} is not in its wall, {where}, or is a corner."})
            self.grid[spec.door[1], spec.door[0]] = Ground.DOOR
            if parent_of(path) not in self._walled:
                self.entrances.append(spec.door)
        if path in self._walled:
            self._join(path)

    def _join(self, path: str) -> None:
        holders = [0, *(self.numbers[holder] for holder in lineage(path))]
        x, y, width, height = self.layout.rects[next(holder for holder in lineage(path) if holder in self._walled)]
        left, top = max(0, x - 3), max(0, y - 3)
        near = window((left, top, width + 6, height + 6))
        grid, owner = self.grid[near], self.owner[near]
        floor, doors = walkable(grid), grid == Ground.DOOR.value
        own = floor & (owner == holders[-1]) & ~doors
        floors = (floor & (owner == number) & ~doors for number in reversed(holders[:-1]))
        goal = next((mask for mask in floors if mask.any()), None)
        if goal is None or not own.any():
            return  # If its rooms fill it, each finds its own way out.
        cost = self._tolls[owner]
        for number in holders:
            cost[owner == number] = 1
        cost[doors] = 1
        cost[~floor] = _THROUGH_WALL + max(width, height)
        is_entrance = not self._has_walls[owner[goal]].any()
        if is_entrance:
            # Streets run past the south of a building.
            south = y + height - 1 - top
            cost[:south][~floor[:south]] += max(width, height)
        else:
            cost[~floor & (owner == 0)] += _THROUGH_OUTER_WALL
        cost[self._obstacles[near]] = np.inf
        for way in _ways(cost.shape[1], cost.tobytes(), own.tobytes(), goal.tobytes()):
            opened = [(a, b) for a, b in way if not floor[b, a]]
            for a, b in opened:
                grid[b, a] = Ground.DOOR
            if opened and is_entrance:
                self.entrances.append((opened[-1][0] + left, opened[-1][1] + top))

    def pave(self) -> None:
        """Lays a path from each entrance, and from each park, to the nearest street. With none, they join up."""
        outside = np.array([True, *(spec.outdoors for spec in self.specs.values())])[self.owner]
        outside &= walkable(self.grid) | (self.grid == Ground.WOODS.value)
        starts = self.entrances + [
            self._gate(rect)
            for path, rect in self.layout.rects.items()
            if path not in self._walled and path not in self.layout.drawn and not self.specs[path].places
        ]
        if not (starts := [start for start in starts if not self._pave_south(start, outside)]):
            return
        cost = np.where(outside, 1.0, np.inf)
        cost[[y for _, y in starts], [x for x, _ in starts]] = 1
        graph = TileGraph(cost)
        distances = graph.distances(tiles_of(self._lanes()) or starts[:1])
        for x, y in {tile for start in starts for tile in graph.descend(distances, start)}:
            if self.grid[y, x] in _PAVED_OVER:
                self.grid[y, x] = Ground.STREET

    def _lanes(self) -> NDArray[np.bool_]:
        """The ways that lead somewhere, which a place's own paving may not."""
        return is_any(self.grid, (Ground.STREET, Ground.PATH))

    def _gate(self, park: Rect) -> Tile:
        """The middle of its south side or, if that is at the water or a lane comes to the north, of its north side."""
        x, y, width, height = park
        x += width // 2
        is_at_water = (self.grid[y + height - 1 : y + height + 1, x] == Ground.WATER.value).any()
        is_met = bool(self.layout.village) and y > 0 and self.grid[y - 1, x] in WAYS
        return (x, y) if is_at_water or is_met else (x, y + height - 1)

    def _pave_south(self, start: Tile, outside: NDArray[np.bool_]) -> bool:
        """Most doors face a street, and need no search. Returns whether this one does."""
        x, y = start
        ahead = self.grid[y + 1 : y + 4, x].tolist()
        steps = next((step for step, ground in enumerate(ahead) if ground in (Ground.STREET, Ground.PATH)), None)
        if steps is None or not outside[y + 1 : y + 1 + steps, x].all():
            return False
        path = self.grid[y : y + 1 + steps, x]
        path[is_any(path, _PAVED_OVER)] = Ground.STREET
        return True

    def reachable(self) -> NDArray[np.bool_]:
        """The stretch of walkable ground that joins the most places."""
        pieces, _ = ndimage.label(walkable(self.grid))
        many = len(self.places) + 1
        touching = np.unique(pieces[pieces > 0].astype(np.int64) * many + self.owner[pieces > 0]) // many
        if not touching.size:
            raise LayoutError({next(iter(self.specs)): "The terrain has no open ground."})
        return np.asarray(pieces == np.bincount(touching).argmax())


@lru_cache(maxsize=4096)
def _ways(width: int, cost: bytes, own: bytes, goal: bytes) -> list[list[Tile]]:
    """The cheapest from each piece of a room's floor to the goal. Most buildings are as they were, or as another is."""
    graph = TileGraph(np.frombuffer(cost).reshape(-1, width))
    distances = graph.distances(tiles_of(np.frombuffer(goal, np.bool_).reshape(-1, width)))
    pieces, count = ndimage.label(np.frombuffer(own, np.bool_).reshape(-1, width))
    ways = []
    for piece in range(1, count + 1):
        tiles = tiles_of(pieces == piece)
        middle = np.mean(tiles, axis=0)
        ways.append(graph.descend(distances, min(tiles, key=lambda t: abs(t[0] - middle[0]) + abs(t[1] - middle[1]))))
    return ways
