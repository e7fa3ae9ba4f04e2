"""A world from a Tiled or LDtk map: its places are named shapes, or painted layers that block files name."""

import re
import zlib
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError

import numpy as np
import zstandard
from PIL import Image

from townsfolk.errors import InputError
from townsfolk.importers.smallville.maze import LAYERS, painted_places, terrain_of
from townsfolk.importers.tiled.art import picture_of
from townsfolk.importers.tiled.drawn_places import drawn_places
from townsfolk.importers.tiled.ldtk import as_tiled, is_ldtk
from townsfolk.importers.tiled.map_file import ID, Finder, read_entry, tiled_map
from townsfolk.importers.tiled.walls import BLOCKING, blocked_tiles
from townsfolk.scenario.world_spec import WorldSpec

PICTURE = "assets/map.png"
_PAINTED = (r"sector", r"arena", r"object")
_FAULTS = (KeyError, ValueError, TypeError, AttributeError, IndexError, ArithmeticError, RecursionError, OSError)


def read_world(path: Path, find: Finder, notes: list[str]) -> tuple[WorldSpec, bytes | None, int]:
    """A Tiled map's world, its picture, and how many of its tiles make one of the usual size."""
    try:
        whole = read_entry(path)
        tiled = tiled_map(as_tiled(whole, path, find, notes) if is_ldtk(whole) else whole, path, find, notes)
        blocked = blocked_tiles(tiled, path, find, notes)
        named = [
            next((x for x in tiled.layers if "tiles" in x and re.search(cue, x["name"], re.I)), None)
            for cue in _PAINTED
        ]
        places: Any
        if named[0] and named[1]:
            if (blocks := find(f"{LAYERS[0]}_blocks.csv", path)) is None:
                raise InputError(
                    f"The places of {path.name} are painted. Give the folder of {LAYERS[0]}_blocks.csv too."
                )
            mazes = [layer["tiles"] & ID if layer else np.zeros(blocked.shape, np.int64) for layer in named]
            places = painted_places(mazes, blocks.parent, notes)
        else:
            places = drawn_places(tiled, blocked, path.stem.replace("_", " ").title(), notes)
        if not places:
            raise InputError(f"{path.name} has no place that can be walked to.")
        art = [x for x in tiled.layers if not BLOCKING.search(x["path"]) and not re.search("block", x["name"], re.I)]
        picture = picture_of(tiled, art, path, find, notes)
        world = {"name": path.stem, "places": places, "terrain": terrain_of(blocked), "picture": picture and PICTURE}
        return WorldSpec.model_validate(world), picture, 3 if max(tiled.tile) <= 8 else 1
    except (*_FAULTS, ParseError, zlib.error, zstandard.ZstdError, Image.DecompressionBombError) as error:
        raise InputError(
            f"{path.name} is damaged, or is not a Tiled or LDtk map: {type(error).__name__}: {str(error)[:200]}"
        ) from error
