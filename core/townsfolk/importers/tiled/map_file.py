"""Reads a Tiled map, TMX or JSON, in any layer encoding. The libraries for this fail when a tileset is missing."""

import base64
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import zstandard
from numpy.typing import NDArray

from townsfolk.errors import InputError
from townsfolk.scenario.fields import MAX_SIDE
from townsfolk.scenario.text_file import json_in, read_text

Entry = dict[str, Any]
Finder = Callable[[str, Path], Path | None]
"""Finds a file that another, at that path, names."""
ID = 0x0FFFFFFF
"""The other bits of a tile's number say how it is flipped."""
_MOST_TILES = 40_000_000


@dataclass(frozen=True)
class TiledMap:
    """A Tiled map, whichever format it was saved in.

    `layers` are in drawing order, as Tiled's JSON has them. Each of tiles has them as an array, under "tiles".

    Pixels count from `origin`, which is not 0 on an infinite map.
    """

    size: tuple[int, int]
    tile: tuple[int, int]
    origin: tuple[int, int]
    layers: list[Entry]
    tilesets: list[Entry]


def read_entry(path: Path) -> Entry:
    """A map or a tileset, in the shape of Tiled's JSON."""
    if not (text := read_text(path).strip()).startswith("<"):
        return dict(json_in(text, path.name))
    if "<!ENTITY" in text:
        raise InputError(f"{path.name} defines XML entities, which Tiled never does.")
    return _entry(ElementTree.fromstring(text))


def _entry(element: ElementTree.Element) -> Entry:
    kinds = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
    entry: Entry = dict(element.attrib)
    entry["layers"] = [_entry(part) | {"type": kinds[part.tag]} for part in element if part.tag in kinds]
    for tag, key in (("tileset", "tilesets"), ("object", "objects"), ("properties/property", "properties")):
        entry[key] = [_entry(part) for part in element.findall(tag)]
    if element.tag == "tileset":
        entry["tiles"] = [_entry(part) for part in element.findall("tile")]
    if element.tag == "tile" and (shapes := element.find("objectgroup")) is not None:
        entry["objectgroup"] = _entry(shapes)
    for kind in ("polygon", "polyline"):
        if (outline := element.find(kind)) is not None:
            entry[kind] = [dict(zip("xy", pair.split(","), strict=True)) for pair in outline.attrib["points"].split()]
    entry |= {kind: True for kind in ("ellipse", "point", "text") if element.find(kind) is not None}
    if (image := element.find("image")) is not None:
        entry["image"] = image.get("source")
    if (data := element if element.tag == "chunk" else element.find("data")) is not None:
        tiles = [tile.get("gid", 0) for tile in data.findall("tile")]
        entry |= data.attrib | {"data": tiles or data.text, "chunks": [_entry(part) for part in data.findall("chunk")]}
    return entry


def properties_of(entry: Entry) -> dict[str, str]:
    """By name in lower case. Before version 1.2, Tiled's JSON had them as a mapping."""
    given = entry.get("properties") or ()
    pairs = given.items() if isinstance(given, dict) else ((one["name"], one.get("value", "")) for one in given)
    return {str(name).lower(): str(value) for name, value in pairs}


def tiled_map(whole: Entry, path: Path, find: Finder, notes: list[str]) -> TiledMap:
    """The orthogonal map that a file at this path holds."""
    if (orientation := whole.get("orientation", "orthogonal")) != "orthogonal":
        raise InputError(f"{path.name} is {orientation}. Only orthogonal maps can be read.")
    layers = list(_flattened(whole["layers"], {"shift": (0, 0), "visible": True, "path": "", "properties": {}}))
    painted = [layer for layer in layers if layer["type"] == "tilelayer"]
    boxes = [_box(chunk) for layer in painted for chunk in layer.get("chunks") or ()] or [_box(whole)]
    left, top = (min(box[axis] for box in boxes) for axis in (0, 1))
    width, height = max(x + w for x, _, w, _ in boxes) - left, max(y + h for _, y, _, h in boxes) - top
    tile = int(whole["tilewidth"]), int(whole["tileheight"])
    if min(width, height, *tile) < 1 or max(width, height) > MAX_SIDE or width * height * len(painted) > _MOST_TILES:
        raise InputError(f"{path.name} is {width} by {height} tiles. A map has from 1 to {MAX_SIDE} each way.")
    for layer in painted:
        layer["tiles"] = tiles = np.zeros((height, width), np.int64)
        as_one_chunk = [layer | {"x": left, "y": top}] if layer.get("data") else []
        for part in layer.get("chunks") or as_one_chunk:
            x, y, across, down = _box(part)
            room = tiles[y - top : y - top + down, x - left : x - left + across]
            room[:] = _decoded(part["data"], layer, room.size).reshape(down, across)
    _apply_templates(layers, path, find, notes)
    return TiledMap((width, height), tile, (left * tile[0], top * tile[1]), layers, whole.get("tilesets", []))


def _apply_templates(layers: list[Entry], path: Path, find: Finder, notes: list[str]) -> None:
    """A shape takes from its template whatever it does not give itself."""

    @cache
    def template(name: str) -> Entry:
        if (file := find(name, path)) is None:
            notes.append(f"The template {Path(name).name} is missing, so its shapes lack their names or sizes.")
            return {}
        found = read_entry(file)
        return dict(found.get("object") or found["objects"][0])

    def applied(shape: Entry) -> Entry:
        usual = template(shape["template"]) if shape.get("template") else {}
        return usual | shape | {"properties": properties_of(usual) | properties_of(shape)}

    for layer in layers:
        layer["objects"] = list(map(applied, layer.get("objects") or ()))


def _box(part: Entry) -> tuple[int, int, int, int]:
    return int(part.get("x", 0)), int(part.get("y", 0)), int(part["width"]), int(part["height"])


def _flattened(layers: list[Entry], group: Entry) -> Iterator[Entry]:
    """Each takes its group's offset, visibility and properties, and has its name after the group's."""
    for layer in layers:
        x, y = group["shift"]
        own = layer | {
            "shift": (x + float(layer.get("offsetx", 0)), y + float(layer.get("offsety", 0))),
            "visible": group["visible"] and layer.get("visible") not in (False, "0"),
            "name": str(layer.get("name", "")),
            "path": f"{group['path']}/{layer.get('name', '')} {layer.get('class', '')}",
            "properties": group["properties"] | properties_of(layer),
        }
        yield from _flattened(layer["layers"], own) if layer["type"] == "group" else [own]


def _decoded(data: Any, layer: Entry, count: int) -> NDArray[np.int64]:
    if layer.get("encoding") != "base64":
        return np.array(data.replace(",", " ").split() if isinstance(data, str) else data, np.int64)
    packed = base64.b64decode(data)
    if layer.get("compression") == "zstd":
        packed = zstandard.ZstdDecompressor().stream_reader(packed).read(4 * count + 4)
    elif layer.get("compression"):
        packed = zlib.decompressobj(wbits=47).decompress(packed, 4 * count + 4)
    return np.frombuffer(packed, "<u4").astype(np.int64)
