"""Puts each object on a tile, and finds where one stands to use it."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from townsfolk.language.cues import WordList
from townsfolk.language.prose import words
from townsfolk.scenario.tiles import Tile, tiles_of, window
from townsfolk.scenario.world_spec import PlaceSpec
from townsfolk.world.layout import Layout, LayoutError
from townsfolk.world.world import Ground, Thing, grid_of, neighbours, rows_of, walkable

Tiles = tuple[Tile, ...]


def furnish(
    grid: NDArray[np.str_],
    owner: NDArray[np.int32],
    reachable: NDArray[np.bool_],
    specs: dict[str, PlaceSpec],
    layout: Layout,
) -> dict[str, Thing]:
    """Marks solid furniture in `grid`. Places are numbered in `owner` in the order of `specs`."""
    things, faults = {}, {}
    for number, (path, spec) in enumerate(specs.items(), 1):
        if not spec.objects:
            continue
        x, y, width, height = layout.rects[path]
        left, top = max(0, x - 1), max(0, y - 1)
        near = window((left, top, width + 2, height + 2))
        own = owner[near] == number
        items = tuple((item.name, tuple((a - left, b - top) for a, b in item.at)) for item in spec.objects)
        room = _arranged(rows_of(grid[near]), own.tobytes(), reachable[near].tobytes(), items, path in layout.drawn)
        if isinstance(room, str):
            faults[path] = room.replace("{path}", path)
            continue
        grid[near] = grid_of(room[0])
        for item, found in zip(spec.objects, room[1], strict=True):
            tiles, spots = (tuple((a + left, b + top) for a, b in part) for part in found)
            things[f"{path}/{item.name}"] = Thing(f"{path}/{item.name}", item.state, tiles, spots, item.detail)
    if faults:
        raise LayoutError(faults)
    return things


@lru_cache(maxsize=4096)
def _arranged(
    rows: tuple[str, ...], owned: bytes, reached: bytes, items: tuple[tuple[str, Tiles], ...], is_drawn: bool
) -> tuple[tuple[str, ...], list[tuple[Tiles, Tiles]]] | str:
    """One room, in its own coordinates: its ground, and each object's tiles and spots. Or else what is wrong."""
    grid = grid_of(rows)
    own, reachable = (np.frombuffer(mask, np.bool_).reshape(grid.shape) for mask in (owned, reached))
    size, floor, doorways = (
        (grid.shape[1], grid.shape[0]),
        own & reachable,
        ndimage.binary_dilation(grid == Ground.DOOR),
    )
    fixed = {tile for _, tiles in items for tile in tiles}
    wanted = _positions(floor & ~doorways & (grid != Ground.STREET), len(items) + len(fixed))
    free = [tile for tile in dict.fromkeys(wanted + tiles_of(floor)) if tile not in fixed]
    placed = []
    for name, tiles in items:
        if not all(0 <= x < size[0] and 0 <= y < size[1] and own[y, x] for x, y in tiles):
            return f"The {name} is not on the floor of {{path}}. Move it."
        if not tiles and not free:
            return f'{{path}} has no floor left for the {name}. Make its "rect" larger.'
        placed.append(tiles or (free.pop(0),))
        for x, y in placed[-1] if not is_drawn and _blocks_the_way(name) else ():
            if not doorways[y, x] and _can_block(grid, (x, y)):
                grid[y, x] = Ground.FURNITURE
    floor &= walkable(grid)
    found = []
    for (name, _), tiles in zip(items, placed, strict=True):
        beside = dict.fromkeys((x, y) for tile in tiles for x, y in neighbours(tile, size) if floor[y, x])
        if not (spots := tuple((x, y) for x, y in tiles if floor[y, x]) or tuple(beside)):
            return f"Nobody can reach the {name} in {{path}}. Leave a free tile beside it."
        found.append((tiles, spots))
    return rows_of(grid), found


def _positions(floor: NDArray[np.bool_], most: int) -> list[Tile]:
    """Every other tile of the floor, each as far as can be from those before it."""
    tiles = tiles_of(floor)
    if not tiles:
        return []
    left, top = min(x for x, _ in tiles), min(y for _, y in tiles)
    lattice = np.array([(x, y) for x, y in tiles if (x - left) % 2 == 0 and (y - top) % 2 == 0]).reshape(-1, 2)
    apart = np.full(len(lattice), np.inf)
    chosen = []
    for _ in range(min(most, len(lattice))):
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


def _blocks_the_way(name: str) -> bool:
    """All furniture does, but what one uses by getting on or into it."""
    return not any(word in WordList.GOT_ONTO.words for word in words(name)[-1:])
