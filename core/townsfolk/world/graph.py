"""The tile grid as a graph, for SciPy's shortest paths."""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from townsfolk.scenario.tiles import Tile
from townsfolk.world.world import neighbours

Costs = NDArray[np.float64]


class TileGraph:
    """A grid as a graph for finding cheapest paths.

    `cost` is for standing on a tile, infinite where one cannot; `toll` is for crossing between unlike `region`s.

    Costs are whole numbers, so sums are exact and ties break alike everywhere.
    """

    def __init__(self, cost: Costs, region: NDArray[np.int32] | None = None, toll: float = 0) -> None:
        self._size = cost.shape[1], cost.shape[0]
        self._cost, self._toll = cost, toll
        self._region = np.zeros(cost.shape, np.int32) if region is None else region
        # Each tile's steps up, left, right and down. That is the order of a sparse row, so nothing need be sorted.
        weights, region, width = np.full((*cost.shape, 4), np.inf), self._region, cost.shape[1]
        weights[1:, :, 0] = weights[:-1, :, 3] = cost[1:] + cost[:-1] + toll * (region[1:] != region[:-1])
        weights[:, 1:, 1] = weights[:, :-1, 2] = cost[:, 1:] + cost[:, :-1] + toll * (region[:, 1:] != region[:, :-1])
        steps = np.flatnonzero(np.isfinite(weights))
        starts = steps >> 2
        ends = (starts + np.array([-width, -1, 1, width])[steps & 3]).astype(np.int32)
        rows = np.zeros(cost.size + 1, np.int32)
        np.cumsum(np.bincount(starts, minlength=cost.size), out=rows[1:])
        self._edges = csr_array((weights.take(steps), ends, rows), shape=(cost.size, cost.size))

    def distances(self, goals: list[Tile], limit: float = np.inf) -> Costs:
        """The cost from each tile to the nearest goal."""
        indices = [y * self._size[0] + x for x, y in goals]
        found: Costs = dijkstra(self._edges, indices=indices, min_only=True, limit=limit)
        return found.reshape(self._cost.shape)

    def descend(self, distances: Costs, start: Tile) -> list[Tile]:
        """A cheapest path from `start` to a goal, or nothing if there is none."""
        cost, region = self._cost.item, self._region.item
        path, (x, y) = [start], start
        while (left := distances.item(y, x)) > 0:
            if left == np.inf:
                return []
            x, y = next(
                (a, b)
                for a, b in neighbours((x, y), self._size)
                if distances.item(b, a) + cost(y, x) + cost(b, a) + self._toll * (region(y, x) != region(b, a)) == left
            )
            path.append((x, y))
        return path
