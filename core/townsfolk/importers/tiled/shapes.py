"""The tiles that a map's shape covers: a rectangle, ellipse, polygon, line, point or tile, turned by any angle."""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from townsfolk.importers.tiled.map_file import Entry, TiledMap
from townsfolk.scenario.tiles import Rect

Point = tuple[float, float]
_ELLIPSE_SIDES = 48


@dataclass(frozen=True)
class Cover:
    """A rectangle of tiles within the map, and which of them are covered."""

    rect: Rect
    mask: NDArray[np.bool_]

    @property
    def size(self) -> int:
        """In tiles."""
        return int(self.mask.sum())


def cover_of(tiled: TiledMap, layer: Entry, shape: Entry, *, with_edge: bool = False) -> Cover:
    """An upright rectangle has every tile that it touches, and any other shape those whose middles it holds.

    `with_edge` adds those that its edge passes through, so that a thin wall has no gaps.
    """
    points = _outline(tiled, layer, shape)
    (x, width), (y, height) = (_extent([point[axis] for point in points], tiled.size[axis]) for axis in (0, 1))
    is_drawn = any(shape.get(kind) for kind in ("polygon", "polyline", "ellipse"))
    if not is_drawn and float(shape.get("rotation", 0)) % 90 == 0:
        return Cover((x, y, width, height), np.ones((height, width), np.bool_))
    local, is_open = [(a - x, b - y) for a, b in points], bool(shape.get("polyline"))
    edges = list(pairwise(local if is_open else [*local, local[0]]))
    mask = np.zeros((height, width), np.bool_) if is_open else _inside(edges, width, height)
    if with_edge or not mask.any():
        _draw(mask, edges, along_borders=not mask.any())
    return Cover((x, y, width, height), mask)


def _outline(tiled: TiledMap, layer: Entry, shape: Entry) -> list[Point]:
    """In tiles. A shape turns clockwise round its own x and y, which for a tile is the bottom left corner."""
    width, height = float(shape.get("width", 0)), float(shape.get("height", 0))
    if drawn := shape.get("polygon") or shape.get("polyline"):
        points = [(float(point["x"]), float(point["y"])) for point in drawn]
    elif shape.get("ellipse"):
        angles = (math.tau * step / _ELLIPSE_SIDES for step in range(_ELLIPSE_SIDES))
        points = [(width * (1 + math.cos(angle)) / 2, height * (1 + math.sin(angle)) / 2) for angle in angles]
    else:
        top = -height if "gid" in shape else 0
        points = [(0, top), (width, top), (width, top + height), (0, top + height)]
    angle = math.radians(float(shape.get("rotation", 0)))
    cos, sin = math.cos(angle), math.sin(angle)
    x, y = (float(shape[key]) + layer["shift"][axis] - tiled.origin[axis] for axis, key in enumerate("xy"))
    return [((x + a * cos - b * sin) / tiled.tile[0], (y + a * sin + b * cos) / tiled.tile[1]) for a, b in points]


def _extent(values: list[float], side: int) -> tuple[int, int]:
    first = max(0, min(side - 1, math.floor(min(values) + 0.01)))
    return first, max(1, min(side, math.ceil(max(values) - 0.01)) - first)


def _inside(edges: list[tuple[Point, Point]], width: int, height: int) -> NDArray[np.bool_]:
    """A tile is inside if an odd number of edges lie to the left of its middle."""
    crossings, middles = np.zeros((height, width + 1), np.int32), np.arange(height) + 0.5
    for (a, b), (c, d) in edges:
        if (rows := np.flatnonzero((b <= middles) != (d <= middles))).size:
            columns = np.ceil(a + (middles[rows] - b) * (c - a) / (d - b) - 0.5)
            crossings[rows, columns.clip(0, width).astype(int)] += 1
    return np.asarray(crossings.cumsum(axis=1)[:, :width] % 2 == 1)


def _draw(mask: NDArray[np.bool_], edges: list[tuple[Point, Point]], *, along_borders: bool) -> None:
    """An edge that runs between two tiles belongs to neither, unless the shape has nothing else."""
    height, width = mask.shape
    for start, end in edges:
        points = np.linspace(start, end, min(8 * (width + height), 2 + int(8 * math.dist(start, end))))
        if not along_borders:
            points = points[(abs(points - points.round()) > 0.01).all(axis=1)]
        xs, ys = np.floor(points).clip(0, (width - 1, height - 1)).astype(int).T
        mask[ys, xs] = True
