"""Smallville's map: five matrices of ids, named by block files."""

import re
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from townsfolk.errors import InputError
from townsfolk.importers.sheets import read_rows
from townsfolk.scenario.text_file import read_text
from townsfolk.scenario.tiles import rects_of, tiles_of
from townsfolk.scenario.world_spec import ObjectSpec, PlaceSpec, WorldSpec

LAYERS = ("sector", "arena", "game_object")
_OUTDOORS = re.compile(r"(park|garden|yard|square|field)$", re.I)


def read_map(matrix: Path, meta: dict[str, Any], notes: list[str]) -> WorldSpec:
    """The world that the original's matrices describe."""
    shape = int(meta["maze_height"]), int(meta["maze_width"])
    blocked, mazes = _maze(matrix, "collision", shape) != 0, [_maze(matrix, layer, shape) for layer in LAYERS]
    places = painted_places(mazes, matrix / "special_blocks", notes)
    return WorldSpec(name=meta["world_name"], places=places, terrain=terrain_of(blocked))


def terrain_of(blocked: NDArray[np.bool_]) -> str:
    """A grid of blocked tiles as the text of a terrain."""
    return "\n".join("".join("#" if tile else "." for tile in row) for row in blocked.tolist())


def painted_places(mazes: list[NDArray[np.int64]], blocks: Path, notes: list[str]) -> tuple[PlaceSpec, ...]:
    """The places that a matrix for each of LAYERS paints. `blocks` is the folder of the files that name their ids."""
    sectors, arenas, objects = (_masks(maze, blocks, layer, notes) for maze, layer in zip(mazes, LAYERS, strict=True))
    places = []
    for (sector,), in_sector in sectors.items():
        rooms = []
        for (holder, arena), in_arena in arenas.items():
            if holder.casefold() == sector.casefold():
                in_sector |= in_arena
                things = tuple(
                    ObjectSpec(name=names[-1], at=tuple(tiles))
                    for names, mask in objects.items()
                    if (tiles := tiles_of(mask & in_arena))
                )
                outdoors = bool(_OUTDOORS.search(arena))
                rooms.append(PlaceSpec(name=arena, outdoors=outdoors, area=rects_of(in_arena), objects=things))
        outdoors = bool(rooms) and all(room.outdoors for room in rooms)
        places.append(PlaceSpec(name=sector, outdoors=outdoors, area=rects_of(in_sector), places=tuple(rooms)))
    return tuple(places)


def _maze(matrix: Path, layer: str, shape: tuple[int, int]) -> NDArray[np.int64]:
    path = matrix / "maze" / f"{layer}_maze.csv"
    ids = re.findall(r"[^\s,;\"]+", read_text(path))
    if len(ids) != shape[0] * shape[1] or not all(map(str.isdecimal, ids)):
        raise InputError(f"{path} should hold {shape[1]} by {shape[0]} whole numbers, and has {len(ids)} entries.")
    return np.array(ids, np.int64).reshape(shape)


def _masks(
    maze: NDArray[np.int64], blocks: Path, layer: str, notes: list[str]
) -> dict[tuple[str, ...], NDArray[np.bool_]]:
    """The tiles of each block, by its names below the world's."""
    masks: dict[tuple[str, ...], NDArray[np.bool_]] = {}
    named = {0}
    path = blocks / f"{layer}_blocks.csv"
    for row in read_rows(path):
        if len(row) > 2 and not row[0].isdecimal():
            raise InputError(f'{path}: the row for "{row[-1]}" begins with "{row[0]}", which is not a whole number.')
        if len(row) > 2:
            names = tuple(name.strip().replace("/", "-") for name in row[2:])
            named.add(int(row[0]))
            if (mask := maze == int(row[0])).any():
                masks[names] = masks.get(names, False) | mask
            else:
                notes.append(f'Left out "{names[-1]}": it is on no tile of the map.')
    if unnamed := sorted(set(np.unique(maze).tolist()) - named):
        notes.append(f"Left out the {layer} tiles with ids {unnamed}: {layer}_blocks.csv does not name them.")
    return masks
