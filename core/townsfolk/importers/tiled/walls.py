"""Where a map blocks the way: on layers and groups that are named for it, and on tiles and shapes that say so."""

import re
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from townsfolk.importers.tiled.map_file import ID, Entry, Finder, TiledMap, properties_of, read_entry
from townsfolk.importers.tiled.shapes import cover_of
from townsfolk.importers.vocabulary import in_any_language
from townsfolk.scenario.tiles import window

BLOCKING = re.compile(in_any_language(lambda words: words.blocking_layer), re.I)


def blocked_tiles(tiled: TiledMap, path: Path, find: Finder, notes: list[str]) -> NDArray[np.bool_]:
    """If nothing else says where the walls are, a layer with "wall" in its name does."""
    solid = _solid_tiles(tiled, path, find)
    layers = [layer for layer in tiled.layers if is_a_wall(layer)]
    shapes = [(layer, shape) for layer in tiled.layers for shape in layer["objects"] if is_a_wall(shape)]
    shapes += [(layer, s) for layer in tiled.layers for s in layer["objects"] if int(s.get("gid", 0)) & ID in solid]
    blocked = np.zeros(tiled.size[::-1], np.bool_)
    for layer in tiled.layers if solid else ():
        blocked |= np.isin(layer.get("tiles", 0) & ID, list(solid))
    if not layers and not shapes and not blocked.any():
        layers = [layer for layer in tiled.layers if "wall" in layer["path"].lower()]
        if not layers:
            notes.append('No layer is called "collision" or "walls", so people can walk everywhere.')
    for layer in layers:
        blocked |= layer.get("tiles", 0) != 0
        shapes += [(layer, shape) for shape in layer["objects"]]
    for layer, shape in shapes:
        cover = cover_of(tiled, layer, shape, with_edge=True)
        blocked[window(cover.rect)] |= cover.mask
    return blocked


def is_a_wall(entry: Entry) -> bool:
    """Whether a layer, a shape or a tile blocks the way, by a property, its class, or a layer's or group's name."""
    is_set = any(
        BLOCKING.search(name) and value.lower() in ("true", "1") for name, value in properties_of(entry).items()
    )
    return is_set or any(BLOCKING.search(str(entry.get(key, ""))) for key in ("path", "type", "class"))


def _solid_tiles(tiled: TiledMap, path: Path, find: Finder) -> set[int]:
    """Those too that were given shapes in Tiled's collision editor."""
    found = set()
    for tileset in tiled.tilesets:
        file = find(tileset["source"], path) if "source" in tileset else None
        whole = read_entry(file) if file else tileset
        older = [{"id": number, "properties": given} for number, given in whole.get("tileproperties", {}).items()]
        tiles = whole.get("tiles") or []
        listed = [tile | {"id": number} for number, tile in tiles.items()] if isinstance(tiles, dict) else tiles
        for tile in [*listed, *older]:
            if is_a_wall(tile) or tile.get("objectgroup", {}).get("objects"):
                found.add(int(tileset["firstgid"]) + int(tile["id"]))
    return found
