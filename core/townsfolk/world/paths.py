"""Shortest walks, and where in a place to stand."""

from collections.abc import Set
from functools import lru_cache

import numpy as np
from scipy import ndimage

from townsfolk.scenario.tiles import Tile, tiles_of
from townsfolk.scenario.tree import lineage
from townsfolk.world.graph import Costs, TileGraph
from townsfolk.world.world import Ground, World

_STEP = 10_000
_CACHED_TILES = 4_000_000


class Paths:
    """Of equally short walks, takes the one that keeps most to the street.

    No walk is a short cut through a place that is locked, or has opening hours, a capacity or an "only" list.
    """

    def __init__(self, world: World, locked: Set[str] = frozenset()) -> None:
        self.world = world
        cost = np.where(world.grid == Ground.STREET, _STEP, _STEP + 1.0)
        cost[~world.walkable] = np.inf
        numbers = {path: number for number, path in enumerate(world.paths)}
        guarded = {
            path for path, place in world.places.items() if place.open or place.capacity or place.only is not None
        }
        guarded |= locked
        keepers = [numbers[next((p for p in reversed(lineage(path)) if p in guarded), "")] for path in world.paths]
        self._graph = TileGraph(cost, np.array(keepers, np.int32)[world.owner], toll=_STEP * 10_000)
        pieces, _ = ndimage.label(world.walkable)
        self.reachable = pieces == pieces[world.anchor[1], world.anchor[0]]
        self._distances = lru_cache(maxsize=max(8, _CACHED_TILES // cost.size))(self._distances_to)
        self.floor = lru_cache(maxsize=None)(self._floor)

    def _distances_to(self, goal: Tile) -> Costs:
        return self._graph.distances([goal])

    def route(self, start: Tile, goal: Tile) -> tuple[Tile, ...]:
        """Every tile on the way, both ends included."""
        if start == goal:
            return (start,)
        if self.world.room_of(place := self.world.place_at(start)) and place == self.world.place_at(goal):
            # Most walks cross one room, which needs no map of the whole town.
            nearby = self._graph.distances([goal], limit=80 * _STEP)
            if path := self._graph.descend(nearby, start):
                return tuple(path)
        return tuple(self._graph.descend(self._distances(goal), start))

    def _floor(self, place: str) -> list[Tile]:
        """The reachable tiles of the place itself, the most central first, or else those of its first room."""
        world = self.world
        for path in world.within(place) if place else [""]:
            mask = (world.owner == world.paths.index(path)) & self.reachable
            if tiles := tiles_of(mask & (world.grid != Ground.DOOR)):
                x, y = np.mean(tiles, axis=0).tolist()
                return sorted(tiles, key=lambda tile: (tile[0] - x) ** 2 + (tile[1] - y) ** 2)
        return [world.anchor]

    def spot(self, place: str, thing: str | None, here: Tile, taken: Set[Tile]) -> Tile:
        """Where to stand: at the object if there is one, and not on top of anyone if that can be helped."""
        spots = self.world.objects[thing].spots if thing else ()
        if here in spots and here not in taken:
            return here
        if free := [tile for tile in spots if tile not in taken]:
            return free[0]
        floor = self.floor(place)
        if not spots and here not in taken and here in floor:
            return here
        free = [tile for tile in floor if tile not in taken] or floor
        return min(free, key=lambda tile: distance(tile, spots[0])) if spots else free[0]


def distance(a: Tile, b: Tile) -> float:
    return float(((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2) ** 0.5)
