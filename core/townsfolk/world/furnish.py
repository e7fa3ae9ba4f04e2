"""Puts each object on a tile, and finds where one stands to use it."""

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from townsfolk.scenario.models import PlaceSpec
from townsfolk.scenario.prose import words
from townsfolk.scenario.tiles import Tile, tiles_of
from townsfolk.world.layout import LayoutError
from townsfolk.world.world import Ground, Thing, neighbours, walkable

# One uses these by getting on or into them. Other furniture blocks the way.
_OCCUPIED = frozenset(
    {"bed", "bunk", "cot", "hammock", "sofa", "couch", "chair", "armchair", "stool", "seat", "seating", "bench", "pew",
     "shower", "bath", "bathtub", "toilet", "rug", "mat", "lawn", "footbridge", "bridge", "path", "stage", "swing"}
)  # fmt: skip


def furnish(
    grid: NDArray[np.str_],
    owner: NDArray[np.int32],
    reachable: NDArray[np.bool_],
    specs: dict[str, PlaceSpec],
    drawn: set[str],
) -> dict[str, Thing]:
    """Marks solid furniture in `grid`. Places are numbered in `owner` in the order of `specs`."""
    size = grid.shape[1], grid.shape[0]
    doorways = ndimage.binary_dilation(grid == Ground.DOOR)
    things = {}
    for number, (path, spec) in enumerate(specs.items(), 1):
        if not spec.objects:
            continue
        floor = (owner == number) & reachable
        fixed = {tile for item in spec.objects for tile in item.at}
        free = [tile for tile in _positions(floor & ~doorways & (grid == Ground.OPEN)) if tile not in fixed]
        free += [tile for tile in tiles_of(floor) if tile not in fixed and tile not in free]
        placed = {}
        for item in spec.objects:
            for x, y in item.at:
                if x >= size[0] or y >= size[1] or owner[y, x] != number:
                    raise LayoutError(path, f"The {item.name} is at {[x, y]}, which is not on the floor of {path}.")
            if not item.at and not free:
                raise LayoutError(path, f'{path} has no floor left for the {item.name}. Make its "rect" larger.')
            placed[item.name] = item.at or (free.pop(0),)
            if path not in drawn and not _OCCUPIED.intersection(words(item.name)[-1:]):
                for x, y in placed[item.name]:
                    if not doorways[y, x] and _can_block(grid, (x, y)):
                        grid[y, x] = Ground.FURNITURE
        floor &= walkable(grid)
        for item in spec.objects:
            tiles = placed[item.name]
            beside = dict.fromkeys((x, y) for tile in tiles for x, y in neighbours(tile, size) if floor[y, x])
            spots = tuple((x, y) for x, y in tiles if floor[y, x]) or tuple(beside)
            if not spots:
                raise LayoutError(path, f"Nobody can reach the {item.name} in {path}. Leave a free tile beside it.")
            things[f"{path}/{item.name}"] = Thing(f"{path}/{item.name}", item.state, tiles, spots, item.detail)
    return things


def _positions(floor: NDArray[np.bool_]) -> list[Tile]:
    """Every other tile of the floor, each as far as can be from those before it."""
    tiles = tiles_of(floor)
    if not tiles:
        return []
    left, top = min(x for x, _ in tiles), min(y for _, y in tiles)
    lattice = np.array([(x, y) for x, y in tiles if (x - left) % 2 == 0 and (y - top) % 2 == 0]).reshape(-1, 2)
    apart = np.full(len(lattice), np.inf)
    chosen = []
    for _ in range(len(lattice)):
        x, y = lattice[apart.argmax()].tolist()
        chosen.append((x, y))
        apart = np.minimum(apart, ((lattice - (x, y)) ** 2).sum(axis=1))
    return chosen


def _can_block(grid: NDArray[np.str_], tile: Tile) -> bool:
    """Whether people could still get round the tile, and to the furniture beside it."""
    x, y = tile
    around = grid[max(0, y - 1) : y + 2, max(0, x - 1) : x + 2]
    free = walkable(around)
    free[min(y, 1), min(x, 1)] = False
    return bool(ndimage.label(free)[1] == 1 and free.sum() > 1 and (around == Ground.FURNITURE).sum() == 0)
