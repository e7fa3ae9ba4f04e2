"""Finds room for new places in a landscape that is already drawn."""

import numpy as np
from scipy import ndimage

from townsfolk.scenario.terrain import Grid, Ground, is_any
from townsfolk.scenario.tiles import Rect, window
from townsfolk.world.world import bounding

_BUILDABLE = (Ground.OPEN, Ground.WOODS, Ground.FIELD)


def fill_in(terrain: Grid, taken: list[Rect], sizes: list[tuple[int, int]]) -> list[Rect]:
    """A rectangle of each size: in the gap nearest the middle of what is `taken`, or else east of the map.

    None lies south of the lowest building, which may be over the water.
    """
    x, y, width, height = bounding(taken or [(0, 0, terrain.shape[1], len(terrain))])
    middle = x + width / 2, y + height / 2
    rows = max(y + height + 4, *(size[1] + 8 for size in sizes))
    used = np.zeros((rows, max(terrain.shape[1], x + width)), np.bool_)
    used[: len(terrain), : terrain.shape[1]] = ~is_any(terrain[:rows], _BUILDABLE)
    for rect in taken:
        used[window(rect)] = True
    found = []
    for across, down in sizes:
        footprint = down + 5, across + 4
        while not (fits := ~ndimage.maximum_filter(used, footprint, mode="constant", cval=True)).any():
            used = np.pad(used, ((0, 0), (0, footprint[1])))
        ys, xs = fits.nonzero()
        nearest = ((xs - middle[0]) ** 2 + (ys - middle[1]) ** 2).argmin()
        found.append((int(xs[nearest]) - footprint[1] // 2 + 2, int(ys[nearest]) - footprint[0] // 2 + 2, across, down))
        used[window(found[-1])] = True
    return found
