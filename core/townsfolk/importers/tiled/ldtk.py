"""Puts an LDtk project in the shape of a Tiled map, with its levels side by side as its world has them."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from townsfolk.errors import InputError
from townsfolk.importers.tiled.map_file import Entry, Finder, read_entry
from townsfolk.importers.tiled.walls import BLOCKING
from townsfolk.scenario.fields import MAX_SIDE

_TILES_IN_A_SET = 1 << 18
_FLIPS = (0, 1 << 31, 1 << 30, 3 << 30)
_NAMING_FIELDS = ("name", "title", "label")
_IMPASSABLE = re.compile(rf"{BLOCKING.pattern}|wall|water", re.I)


def is_ldtk(found: Any) -> bool:
    """Whether a JSON value looks like an LDtk project."""
    return isinstance(found, dict) and "defs" in found and ("levels" in found or "worlds" in found)


def as_tiled(project: Entry, path: Path, find: Finder, notes: list[str]) -> Entry:
    """What lies between the levels is blocked. A level is a place, unless it has the name that LDtk gave it."""
    world = project if project.get("levels") else project["worlds"][0]
    levels = [_whole(level, path, find) for level in world["levels"] if not level.get("worldDepth")]
    if len(levels) < len(world["levels"]) or project.get("worlds", [])[1:]:
        notes.append("Only the first world's levels at depth 0 were taken.")
    sizes = [layer["__gridSize"] for level in levels for layer in level["layerInstances"] if layer.get("intGridCsv")]
    side = int(min(sizes or [project["defaultGridSize"]]))
    boxes = _boxes(levels, world.get("worldLayout"), side)
    width, height = (max(box[axis] + box[axis + 2] for box in boxes) for axis in (0, 1))
    if max(width, height) > MAX_SIDE:
        raise InputError(f"{path.name} is {width} by {height} tiles. A map has from 1 to {MAX_SIDE} each way.")
    sheets = [sheet for sheet in project["defs"].get("tilesets", ()) if sheet.get("relPath")]
    first_ids = {sheet["uid"]: 1 + number * _TILES_IN_A_SET for number, sheet in enumerate(sheets)}
    definitions = {layer["uid"]: layer for layer in project["defs"]["layers"]}
    walls, art, shapes = [1] * (width * height), dict[tuple[int, int], list[int]](), list[Entry]()
    for level, (left, top, across, down) in zip(levels, boxes, strict=True):
        for y in range(top, top + down):
            walls[y * width + left : y * width + left + across] = [0] * across
        layers = level["layerInstances"][::-1]  # The topmost comes first.
        entities = [shape for layer in layers for shape in _entities(layer, left * side, top * side)]
        if not entities or not re.fullmatch(r"Level_?\d*", level["identifier"]):
            box = {"x": left * side, "y": top * side, "width": across * side, "height": down * side}
            shapes.append(box | {"name": level["identifier"].replace("_", " "), "properties": {"outdoors": True}})
        shapes += entities
        for number, layer in enumerate(layers):
            for x, y in _walls(layer, definitions[layer["layerDefUid"]], side):
                if x < across and y < down:
                    walls[(top + y) * width + left + x] = 1
            for depth, x, y, tile in _tiles(layer, first_ids, side):
                if 0 <= x < across and 0 <= y < down:
                    if (number, depth) not in art:
                        art[number, depth] = [0] * (width * height)
                    art[number, depth][(top + y) * width + left + x] = tile
    size = {"width": width, "height": height}
    painted = [*(("art", art[key]) for key in sorted(art)), ("collision", walls)]
    return size | {
        "tilewidth": side,
        "tileheight": side,
        "tilesets": [_tileset(sheet, first_ids[sheet["uid"]]) for sheet in sheets],
        "layers": [
            *(size | {"type": "tilelayer", "name": name, "data": data} for name, data in painted),
            {"type": "objectgroup", "name": "entities", "objects": shapes},
        ],
    }


def _whole(level: Entry, path: Path, find: Finder) -> Entry:
    if level.get("layerInstances") is not None:
        return level
    if (file := find(level["externalRelPath"], path)) is None:
        raise InputError(f"{path.name} keeps its levels in files of their own. Give {level['externalRelPath']} too.")
    return read_entry(file)


def _boxes(levels: list[Entry], layout: str | None, side: int) -> list[tuple[int, int, int, int]]:
    """In tiles. In a linear world the levels have no positions of their own."""
    boxes, reached = [], 0
    for level in levels:
        width, height = (-(-int(level[key]) // side) for key in ("pxWid", "pxHei"))
        x, y = int(level["worldX"]) // side, int(level["worldY"]) // side
        if layout == "LinearHorizontal":
            x, y, reached = reached, 0, reached + width
        elif layout == "LinearVertical":
            x, y, reached = 0, reached, reached + height
        boxes.append((x, y, width, height))
    left, top = (min(box[axis] for box in boxes) for axis in (0, 1))
    return [(x - left, y - top, width, height) for x, y, width, height in boxes]


def _walls(layer: Entry, definition: Entry, side: int) -> Iterator[tuple[int, int]]:
    """The tiles of a grid's values that are called walls or the like. One with no name is as its layer is called."""
    values = definition.get("intGridValues", ())
    solid = {one["value"] for one in values if _IMPASSABLE.search(one.get("identifier") or layer["__identifier"])}
    scale = max(1, int(layer["__gridSize"]) // side)
    for index, value in enumerate(layer.get("intGridCsv") or ()):
        if value in solid:
            row, column = divmod(index, int(layer["__cWid"]))
            yield from ((column * scale + a, row * scale + b) for a in range(scale) for b in range(scale))


def _tiles(layer: Entry, first_ids: dict[int, int], side: int) -> Iterator[tuple[int, int, int, int]]:
    """Each with how many lie under it, its position, and its number as Tiled would have it."""
    first = first_ids.get(layer.get("__tilesetDefUid") or -1)
    depths: dict[tuple[int, int], int] = {}
    for tile in [*layer.get("autoLayerTiles", ()), *layer.get("gridTiles", ())] if layer.get("visible", True) else ():
        x, y = int(tile["px"][0]) // side, (int(tile["px"][1]) + int(layer["__gridSize"]) - 1) // side
        depths[x, y] = depths.get((x, y), -1) + 1
        if first:
            yield min(depths[x, y], 2), x, y, first + int(tile["t"]) | _FLIPS[tile.get("f", 0)]


def _entities(layer: Entry, left: int, top: int) -> Iterator[Entry]:
    for entity in layer.get("entityInstances", ()):
        given = (one for one in entity.get("fieldInstances", ()) if one.get("__value") is not None)
        fields = {str(one["__identifier"]).lower(): one["__value"] for one in given}
        kind, (across, down) = entity["__identifier"].replace("_", " "), entity.get("__pivot", (0, 0))
        yield {
            "name": next((fields[key] for key in _NAMING_FIELDS if fields.get(key)), kind),
            "class": " ".join([kind, *entity.get("__tags", ()), "spawn" if kind.lower() == "player" else ""]),
            "x": left + layer.get("__pxTotalOffsetX", 0) + entity["px"][0] - across * entity["width"],
            "y": top + layer.get("__pxTotalOffsetY", 0) + entity["px"][1] - down * entity["height"],
            "width": entity["width"],
            "height": entity["height"],
            "properties": fields,
        }


def _tileset(sheet: Entry, first_id: int) -> Entry:
    size = dict.fromkeys(("tilewidth", "tileheight"), sheet["tileGridSize"])
    spacing = {"margin": sheet.get("padding", 0), "spacing": sheet.get("spacing", 0), "columns": sheet.get("__cWid")}
    return {"firstgid": first_id, "image": sheet["relPath"]} | size | spacing
