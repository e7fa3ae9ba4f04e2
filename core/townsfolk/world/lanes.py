"""A village's lanes. Each takes the cheapest way over uneven ground to those laid before it, and so it winds."""

from itertools import pairwise

import numpy as np
from scipy import ndimage

from townsfolk.scenario.terrain import WAYS, Grid, Ground, is_any
from townsfolk.scenario.tiles import Rect, Tile, tiles_of, window
from townsfolk.world.graph import TileGraph
from townsfolk.world.outskirts import hills

_SMOOTHING = 14


class Lanes:
    """Lays lanes in `grid`, clear of the `plots`. A lane is two tiles wide, and is known by its top left ones."""

    def __init__(self, grid: Grid, plots: list[Rect], square: Rect) -> None:
        self._grid = grid
        self._square = square
        self._blocked = grid == Ground.WATER.value
        self._blocked[:-1] |= self._blocked[1:]
        self._blocked[-1] = self._blocked[:, -1] = True
        for x, y, width, height in plots:
            self._blocked[window((x - 2, y - 3, width + 3, height + 4))] = True
        is_tight = ndimage.binary_dilation(self._blocked)
        self._cost = np.round(4 + 30 * hills(grid.shape, 7, seed=2) ** 2) + 6 * is_tight
        self._cost[self._blocked] = np.inf
        self._laid = np.zeros(grid.shape, np.bool_)
        x, y, width, height = square
        self._laid[window((x, y, width - 1, height - 1))] = True

    def lay_roads_out(self, *, south: bool) -> None:
        """From the square to the edges of the map."""
        distances = TileGraph(self._cost).distances(tiles_of(self._laid))
        rows, columns = self._grid.shape
        ends = [(x, int(distances[:, x].argmin())) for x in (0, columns - 2)]
        ends += [(int(distances[y].argmin()), y) for y in ((0, rows - 2) if south else (0,))]
        for x, y in ends:
            self._lay((x, y), Ground.STREET)

    def lay_jetty(self, shore: int) -> None:
        """From the square to the water, and a little way over it."""
        x = self._square[0] + self._square[2] // 2
        self._lay((x, shore - 2), Ground.STREET)
        self._grid[window((x, shore, 2, 3))] = Ground.QUAY

    def join(self, plot: Rect, ground: Ground, *, is_building: bool) -> None:
        """Lays a lane from a building's front, or from the side of open ground that faces the square."""
        x, y, width, height = plot
        middle = x + width // 2 - 1
        faces_north = not is_building and y > self._square[1]
        if is_building and self._grid[y + height, middle] == Ground.QUAY:
            self._lay((x + width + 1, y + height - 1), ground)
        elif faces_north:
            self._lay((middle, y - 4), ground)
            self._pave((middle, y - 2), ground)
        else:
            self._lay((middle, y + height + 1), ground)

    def _lay(self, start: Tile, ground: Ground) -> None:
        for x, y in self._smoothed(self._way_to_a_lane(start)):
            self._laid[y, x] = True
            self._pave((x, y), ground)

    def _pave(self, tile: Tile, ground: Ground) -> None:
        patch = self._grid[window((*tile, 2, 2))]
        patch[~is_any(patch, (*WAYS, Ground.WATER))] = ground

    def _way_to_a_lane(self, start: Tile) -> list[Tile]:
        """It looks nearby first, so that a large village takes no longer for each building than a small one."""
        reach = 16
        while True:
            left, top = max(0, start[0] - reach), max(0, start[1] - reach)
            near = np.s_[top : start[1] + reach, left : start[0] + reach]
            if goals := tiles_of(self._laid[near] & ~self._blocked[near]):
                graph = TileGraph(self._cost[near])
                if way := graph.descend(graph.distances(goals), (start[0] - left, start[1] - top)):
                    return [(x + left, y + top) for x, y in way]
            if reach > max(self._grid.shape):
                return []
            reach *= 2

    def _smoothed(self, way: list[Tile]) -> list[Tile]:
        """With its corners rounded, wherever there is room."""
        if len(way) < 3:
            return way
        points = np.array(way, float)
        for _ in range(_SMOOTHING):
            moved = (points[:-2] + points[1:-1] + points[2:]) / 3
            x, y = np.round(moved).astype(int).T
            is_clear = ~self._blocked[y, x]
            points[1:-1][is_clear] = moved[is_clear]
        steps = (np.linspace(a, b, 4) for a, b in pairwise(points))
        tiles = dict.fromkeys((x, y) for step in steps for x, y in np.round(step).astype(int).tolist())
        return [(x, y) for x, y in tiles if not self._blocked[y, x]]
