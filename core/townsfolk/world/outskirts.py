"""What lies between and round a village's buildings: water, gardens, fields and woods."""

from random import Random

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from townsfolk.scenario.terrain import WAYS, Grid, Ground, Landscape, Mask, is_any
from townsfolk.scenario.tiles import Rect, window

_RIVER = 7
_FIELDS = ((16, 9), (11, 7), (7, 9))
_GARDENS = ((5, 6), (4, 5), (3, 5), (2, 4))


def hills(shape: tuple[int, ...], across: int, seed: int) -> NDArray[np.float64]:
    """A smooth, uneven height from 0 to 1 for each tile, with rises about `across` tiles apart."""
    chance = Random(seed)
    rows, columns = (side // across + 2 for side in shape)
    coarse = np.array([chance.random() for _ in range(rows * columns)]).reshape(rows, columns)
    fine: NDArray[np.float64] = ndimage.map_coordinates(coarse, np.indices(shape) / across, order=1)
    return np.round(fine, 6)


def flood(grid: Grid, shore: int, straight: tuple[int, int], landscape: Landscape) -> None:
    """Puts the sea or a river south of row `shore`. Between the `straight` columns the water comes right up to it."""
    rows, columns = np.indices(grid.shape)
    away = np.clip(np.maximum(straight[0] - columns, columns - straight[1]) / 8, 0, 1)
    bends = hills((1, grid.shape[1]), 11, seed=3)
    edge = shore + np.round(away * (4 * bends + (1 if landscape == "coast" else 0)))
    if landscape == "coast":
        grid[(rows >= edge - 3) & (away > 0)] = Ground.SAND
        grid[rows >= edge] = Ground.WATER
    else:
        grid[(rows >= edge) & (rows < shore + _RIVER + np.round(3 * bends))] = Ground.WATER


def plant_outskirts(grid: Grid, plots: list[Rect], homes: list[Rect], landscape: Landscape, *, has_woods: bool) -> None:
    """Gives homes a garden where there is room, and fills the country with fields and woods."""
    used = np.asarray(grid != Ground.OPEN.value)
    for x, y, width, height in plots:
        used[window((x, y - 2, width, height + 2))] = True
    for home in homes:
        _dig_garden(grid, used, home)
    if landscape != "woods":
        _sow_fields(grid, used, plots, share=0.6 if landscape == "farmland" else 0.3)
    if has_woods:
        from_use = ndimage.distance_transform_cdt(~(used & (grid != Ground.WATER.value)), "chessboard")
        depth = 3 if landscape == "woods" else 7
        is_wooded = from_use > 1.5 + depth * hills(grid.shape, 5, seed=4) ** 2
        for x, y, width, height in plots:
            is_wooded[window((x - 1, y + height, width + 2, 4))] = False
        grid[is_wooded & ~used] = Ground.WOODS


def _is_free(used: Mask, rect: Rect) -> bool:
    x, y, width, height = rect
    is_on_map = min(x, y) >= 0 and x + width <= used.shape[1] and y + height <= used.shape[0]
    return is_on_map and not used[window(rect)].any()


def _dig_garden(grid: Grid, used: Mask, home: Rect) -> None:
    x, y, width, height = home
    for across, down in _GARDENS:
        top = y + height - down
        for left in (x + width, x - across):
            with_a_verge = (left if left > x else left - 1, top, across + 1, down)
            if _is_free(used, with_a_verge):
                grid[window((left, top, across, down))] = Ground.GARDEN
                used[window((left, top, across, down))] = True
                return


def _sow_fields(grid: Grid, used: Mask, plots: list[Rect], share: float) -> None:
    """In gaps near a lane, until there is about that share of a field to a plot."""
    chance = Random(5)
    wanted = max(2, round(share * len(plots)))
    near_a_lane = ndimage.binary_dilation(is_any(grid, WAYS), iterations=14)
    for width, height in _FIELDS:
        for _ in range(grid.size // 8):
            x, y = (int(chance.random() * side) for side in reversed(grid.shape))
            if wanted and near_a_lane[y, x] and _is_free(used, (x - 1, y - 1, width + 2, height + 2)):
                grid[window((x, y, width, height))] = Ground.FIELD
                used[window((x, y, width, height))] = True
                wanted -= 1
