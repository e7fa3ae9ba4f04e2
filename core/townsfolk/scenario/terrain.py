"""The kinds of ground that a map is made of."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Grid = NDArray[np.str_]
Mask = NDArray[np.bool_]


class Ground(StrEnum):
    """What a tile is, as its character in the terrain."""

    OPEN = "."
    STREET = "="
    DOOR = "+"
    WALL = "#"
    FURNITURE = "o"
    PATH = ":"
    PAVING = "%"
    QUAY = "_"
    SAND = ","
    GARDEN = "*"
    FIELD = "/"
    WATER = "~"
    WOODS = "^"


PAINTABLE = tuple(ground for ground in Ground if ground not in (Ground.DOOR, Ground.FURNITURE))
"""What an author's terrain may hold."""
BLOCKED = (Ground.WALL, Ground.FURNITURE, Ground.WATER, Ground.WOODS)
WAYS = (Ground.STREET, Ground.PATH, Ground.PAVING, Ground.QUAY)
"""What people prefer to walk on."""
PLANTED = (Ground.GARDEN, Ground.FIELD)
"""What people go round, unless that is much further."""

PlaceGround = Literal["paving", "quay", "sand", "bank", "garden", "field", "woods"]
"""What an outdoor place is made of, or what lies round a building. A "bank" is grass beside the water."""
WATERSIDE = ("quay", "sand", "bank")
Landscape = Literal["farmland", "woods", "coast", "river"]


def is_any(grid: Grid, grounds: Sequence[Ground]) -> Mask:
    """For each tile of the grid, whether it is one of these."""
    found = np.zeros(grid.shape, np.bool_)
    for ground in grounds:
        found |= grid == ground.value
    return found
