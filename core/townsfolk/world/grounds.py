"""Lays the ground that a place's `ground` names. It is not part of the terrain, so it moves with the place."""

import numpy as np

from townsfolk.scenario.terrain import WATERSIDE, Grid, Ground, Mask, is_any
from townsfolk.scenario.tiles import Rect, window
from townsfolk.scenario.world_spec import PlaceSpec

_ROUND_A_BUILDING = 2
_BASIN = 3
_GIVES_WAY = (Ground.OPEN, Ground.WOODS, Ground.FIELD, Ground.GARDEN)


def around(rect: Rect, tiles: int) -> tuple[slice, slice]:
    """The slices that pick the rectangle out of a grid, with that many tiles on each side."""
    x, y, width, height = rect
    return np.s_[max(0, y - tiles) : y + height + tiles, max(0, x - tiles) : x + width + tiles]


def clear_plot(grid: Grid, rect: Rect, *, is_building: bool) -> None:
    """Woods and crops give way to a building, for a step round it, and to an outdoor place that is mostly wooded."""
    plot = grid[around(rect, 1)]
    if is_building or (plot == Ground.WOODS.value).mean() > 0.5:
        plot[is_any(plot, (Ground.WOODS, Ground.FIELD))] = Ground.OPEN


def lay_ground(grid: Grid, place: PlaceSpec, rect: Rect) -> None:
    """Over an outdoor place, or round a building. Streets and water stay as they are."""
    if place.ground is None:
        return
    ground = Ground.OPEN if place.ground == "bank" else Ground[place.ground.upper()]
    if not place.outdoors:
        plot = grid[around(rect, _ROUND_A_BUILDING)]
        plot[plot == Ground.OPEN.value] = Ground.OPEN if ground == Ground.WOODS else ground
        return
    plot = grid[window(rect)]
    gives_way = is_any(plot, _GIVES_WAY)
    if ground == Ground.WOODS:
        gives_way &= _round_a_glade(plot.shape)
    plot[gives_way] = ground
    is_dry = not (grid[around(rect, 2)] == Ground.WATER.value).any()
    if place.ground in WATERSIDE and is_dry and len(plot) > 2 * _BASIN and not place.places:
        plot[-_BASIN:] = Ground.WATER


def _round_a_glade(shape: tuple[int, ...]) -> Mask:
    """The corners of a rectangle. A ride is left through the middle of each side."""
    down, across = (np.abs(np.linspace(-1, 1, side)) for side in shape)
    is_outside = down[:, None] ** 2 + across[None, :] ** 2 > 0.6
    return np.asarray(is_outside & (down[:, None] > 0.25) & (across[None, :] > 0.2))
