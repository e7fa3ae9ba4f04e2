"""Lays buildings out as a village: packed round a square, joined by winding lanes, and set in a landscape.

It depends only on the plots' sizes and kinds, so renaming a place moves nothing.
"""

from dataclasses import dataclass
from functools import lru_cache
from math import sqrt
from random import Random
from typing import Literal

import numpy as np

from townsfolk.scenario.terrain import Grid, Ground, Landscape
from townsfolk.scenario.tiles import Rect, window
from townsfolk.world.lanes import Lanes
from townsfolk.world.outskirts import flood, plant_outskirts
from townsfolk.world.world import bounding, rows_of

_OUTSKIRTS = 7
"""Tiles of country on each side of the buildings."""
_PROMENADE = 3
_WATER = 12
_DIRECTIONS = 40


@dataclass(frozen=True, slots=True)
class Plot:
    """The ground that a place needs. A "square" is an open place that the village may be built round."""

    width: int
    height: int
    kind: Literal["square", "public", "home", "waterside"]
    is_building: bool


@dataclass(frozen=True, slots=True)
class Village:
    """A rectangle for each plot, in their order, and the terrain that they stand on."""

    rects: tuple[Rect, ...]
    terrain: tuple[str, ...]


@lru_cache(maxsize=8)
def plan_village(plots: tuple[Plot, ...], landscape: Landscape, *, is_enclosed: bool = True) -> Village:
    """Unless it `is_enclosed`, it has no woods, so that it can be walked into from a map that it adjoins."""
    has_water = landscape in ("coast", "river")
    rects, square = _pack(plots, has_water=has_water)
    left, top, width, height = bounding([square, *rects])
    shore = _OUTSKIRTS - top
    rects = [(x - left + _OUTSKIRTS, y + shore, w, h) for x, y, w, h in rects]
    square = (square[0] - left + _OUTSKIRTS, square[1] + shore, *square[2:])
    rows = shore + _WATER if has_water else height + 2 * _OUTSKIRTS
    grid = np.full((rows, width + 2 * _OUTSKIRTS), Ground.OPEN.value)

    waterside = [rect for rect, plot in zip(rects, plots, strict=True) if plot.kind == "waterside"]
    if has_water:
        x, _, across, _ = bounding(waterside or [square])
        flood(grid, shore, (x - 2, x + across + 2), landscape)
        if any(plot.is_building for plot in plots if plot.kind == "waterside") or len(waterside) > 1:
            grid[window((x - 2, shore - _PROMENADE, across + 4, _PROMENADE))] = Ground.QUAY

    lanes = Lanes(grid, [rect for rect in rects if rect != square], square)
    lanes.lay_roads_out(south=not has_water)
    if has_water and not waterside:
        lanes.lay_jetty(shore)
    nearest_first = sorted(zip(rects, plots, strict=True), key=lambda pair: _distance(pair[0], square))
    for rect, plot in nearest_first:
        if rect != square:
            lanes.join(rect, Ground.PATH if plot.kind == "home" else Ground.STREET, is_building=plot.is_building)
    if square not in rects:
        _pave_square(grid, square)
    homes = [rect for rect, plot in zip(rects, plots, strict=True) if plot.kind == "home" and plot.is_building]
    plant_outskirts(grid, [square, *rects], homes, landscape, has_woods=is_enclosed)
    return Village(tuple(rects), rows_of(grid))


def _distance(a: Rect, b: Rect) -> int:
    return sum(abs(2 * a[axis] + a[axis + 2] - 2 * b[axis] - b[axis + 2]) for axis in (0, 1))


def _pave_square(grid: Grid, square: Rect) -> None:
    """With a fountain in the middle."""
    x, y, width, height = square
    grid[window(square)] = Ground.PAVING
    grid[window((x + width // 2 - 1, y + height // 2 - 1, 2, 2))] = Ground.WATER


def _with_verges(rect: Rect) -> Rect:
    """With its share of the lanes round it. Doors face south, so there is most room there."""
    x, y, width, height = rect
    return x - 2, y - 2, width + 4, height + 6


def _pack(plots: tuple[Plot, ...], *, has_water: bool) -> tuple[list[Rect], Rect]:
    """Each plot's rectangle, and the square's. Any water begins at row 0."""
    placed: dict[int, Rect] = {}
    x = 0
    for number, plot in enumerate(plots):
        if plot.kind == "waterside" and has_water:
            placed[number] = (x, -plot.height - (_PROMENADE if plot.is_building else 0), plot.width, plot.height)
            x += plot.width + 4

    named = next((number for number, plot in enumerate(plots) if plot.kind == "square"), None)
    side = 2 * min(7, round(2.5 + sqrt(len(plots)) / 2))
    width, height = (side + 4, side) if named is None else (plots[named].width, plots[named].height)
    behind = min((rect[1] for rect in placed.values()), default=-2) - 4
    square = (x // 2 - width // 2, behind - height, width, height)
    if named is not None:
        placed[named] = square

    taken = [_with_verges(rect) for rect in placed.values()]
    taken.append((square[0], square[1] + 1, width, height))
    if has_water:
        taken.append((-(10**6), -1, 2 * 10**6, 10**6))
    chance = Random(1)
    rest = (number for number in range(len(plots)) if number not in placed)
    for number in sorted(rest, key=lambda number: plots[number].kind == "home"):
        plot = plots[number]
        left, top = _nearest_gap(taken, square, (plot.width + 4, plot.height + 6), chance, 1.0 if has_water else 1.4)
        placed[number] = (left + 2, top + 2, plot.width, plot.height)
        taken.append(_with_verges(placed[number]))
    return [placed[number] for number in range(len(plots))], square


def _nearest_gap(
    taken: list[Rect], square: Rect, size: tuple[int, int], chance: Random, widening: float
) -> tuple[int, int]:
    """Slides a rectangle out from the square in many directions until it is clear. Returns the nearest corner found.

    `widening` is how much wider than tall the village is to grow.
    """
    directions = np.array([(chance.random() - 0.5, chance.random() - 0.5) for _ in range(_DIRECTIONS)])
    directions *= (widening, 1) / np.sqrt((directions * directions).sum(axis=1, keepdims=True))
    start = np.array(square[:2]) + (np.array(square[2:]) - size) / 2
    rects = np.array(taken)
    # By direction, rectangle and axis: how far out the two begin and cease to overlap.
    near = (rects[:, :2] - size - start) / directions[:, None]
    far = (rects[:, :2] + rects[:, 2:] - start) / directions[:, None]
    begins, ends = np.minimum(near, far).max(axis=2), np.maximum(near, far).min(axis=2)
    out = np.zeros(_DIRECTIONS)
    while (overlaps := (begins < out[:, None]) & (out[:, None] < ends)).any():
        out = np.maximum(out, np.where(overlaps, ends, 0).max(axis=1))
    best = out.argmin()
    left, top = np.round(start + out[best] * directions[best]).astype(int).tolist()
    return left, top
