"""Shortest walks, and where in a place to stand."""

import math
from collections.abc import Callable, Set
from functools import lru_cache
from itertools import compress

import numpy as np

from townsfolk.place_paths import lineage
from townsfolk.scenario.terrain import PLANTED, WAYS, is_any
from townsfolk.scenario.tiles import Rect, Tile, tiles_of, window
from townsfolk.world.graph import Costs, TileGraph
from townsfolk.world.world import Ground, World

_STEP = 10_000
_GRAIN, _LARGEST_CACHED = 32, 40_000
_CACHED_WALKS, _CACHED_PARTS, _CACHED_GOALS = 20_000, 64, 256


class Paths:
    """Finds walks through a world.

    Of equally short walks, takes the one that keeps most to the street. A step on a garden or a field counts as three.

    No walk is a short cut through a place that is locked, or has opening hours, a capacity or an "only" list.
    """

    def __init__(self, world: World, locked: Set[str] = frozenset()) -> None:
        self.world = world
        self._cost = np.where(is_any(world.grid, WAYS), _STEP, _STEP + 1.0)
        self._cost[is_any(world.grid, PLANTED)] = 3 * _STEP
        self._cost[~world.walkable] = np.inf
        guarded = {
            path for path, place in world.places.items() if place.open or place.capacity or place.only is not None
        }
        self._gates = [
            {holder for holder in lineage(path) if holder in guarded or holder in locked} for path in world.paths
        ]
        keepers = [world.numbers[max(gates, key=len, default="")] for gates in self._gates]
        self._region = np.array(keepers, np.int32)[world.owner]
        self.reachable = world.reachable
        self._graph = lru_cache(maxsize=_CACHED_PARTS)(self._graph_of)
        self._distances = lru_cache(maxsize=_CACHED_GOALS)(self._distances_to)
        self.route = lru_cache(maxsize=_CACHED_WALKS)(self._route)
        self.floor = lru_cache(maxsize=None)(self._floor)

    def _graph_of(self, part: Rect) -> TileGraph:
        return TileGraph(self._cost[window(part)], self._region[window(part)], toll=_STEP * 10_000)

    def _distances_to(self, part: Rect, goal: Tile) -> Costs:
        return self._graph(part).distances([goal])

    def _route(self, start: Tile, goal: Tile) -> tuple[Tile, ...]:
        """Every tile on the way, both ends included.

        It searches a part of the map, and a larger one until no better walk could leave it.
        """
        if start == goal:
            return (start,)
        straight = abs(start[0] - goal[0]) + abs(start[1] - goal[1])
        gates = [self._gates[self.world.owner.item(y, x)] for x, y in (start, goal)]
        margin = 4
        while True:
            part = left, top, width, height = self._part(start, goal, margin)
            ends = [(x - left, y - top) for x, y in (start, goal)]
            is_cached = width * height <= _LARGEST_CACHED
            graph = self._graph(part) if is_cached else self._graph_of(part)
            distances = self._distances(part, ends[1]) if is_cached else graph.distances([ends[1]])
            path = tuple((x + left, y + top) for x, y in graph.descend(distances, ends[0]))
            steps = sum(self._cost.item(y, x) // _STEP for x, y in path)
            detour = int(steps - straight) // 2
            crossed = {self._region.item(y, x) for x, y in path}
            is_direct = all(self._gates[region] <= gates[0] | gates[1] for region in crossed)
            if (width, height) == self.world.size or (path and is_direct and detour <= margin):
                return path
            if not (path and is_direct):
                # A walk that leaves the part must get from the start to its rim, and from its rim to the goal.
                by_leaving = self._to_the_rim(part, graph.distances([ends[0]])) + self._to_the_rim(part, distances)
                if by_leaving == np.inf or by_leaving > distances.item(ends[0][1], ends[0][0]):
                    return path
            margin = max(detour, margin + 1) if path and is_direct else 3 * margin

    def _to_the_rim(self, part: Rect, distances: Costs) -> float:
        """The least of these distances on any side of the part beyond which the map goes on."""
        (left, top, width, height), (map_width, map_height) = part, self.world.size
        sides = distances[:, 0], distances[0], distances[:, -1], distances[-1]
        goes_on = left > 0, top > 0, left + width < map_width, top + height < map_height
        return min((float(side.min()) for side in compress(sides, goes_on)), default=np.inf)

    def _part(self, a: Tile, b: Tile, margin: int) -> Rect:
        """Round both, on a coarse grid so that walks share it."""
        width, height = self.world.size
        left, top = (max(0, min(ends) - margin) // _GRAIN * _GRAIN for ends in zip(a, b, strict=True))
        right, bottom = (-((max(ends) + margin + 1) // -_GRAIN) * _GRAIN for ends in zip(a, b, strict=True))
        return left, top, min(width, right) - left, min(height, bottom) - top

    def _floor(self, place: str) -> list[Tile]:
        """The reachable tiles of the place itself, the most central first, or else those of its first room."""
        world = self.world
        for path in world.within(place) if place else [""]:
            part = world.places[path].bounds if path else (0, 0, *world.size)
            near = window(part)
            mask = (world.owner[near] == world.numbers[path]) & self.reachable[near] & (world.grid[near] != Ground.DOOR)
            if tiles := [(x + part[0], y + part[1]) for x, y in tiles_of(mask)]:
                x, y = np.mean(tiles, axis=0).tolist()
                return sorted(tiles, key=lambda tile: (tile[0] - x) ** 2 + (tile[1] - y) ** 2)
        return [world.anchor]

    def spot(
        self, place: str, thing: str | None, here: Tile, is_taken: Callable[[Tile], bool] = lambda _: False
    ) -> Tile:
        """Where to stand: at the object if there is one, and not on top of anyone if that can be helped."""
        spots = self.world.objects[thing].spots if thing else ()
        if here in spots and not is_taken(here):
            return here
        if free := [tile for tile in spots if not is_taken(tile)]:
            return free[0]
        floor = self.floor(place)
        if not spots and not is_taken(here) and here in floor:
            return here
        ordered = sorted(floor, key=lambda tile: distance(tile, spots[0])) if spots else floor
        return next((tile for tile in ordered if not is_taken(tile)), ordered[0])


def distance(a: Tile, b: Tile) -> float:
    """The straight-line distance between two tiles."""
    return math.dist(a, b)
