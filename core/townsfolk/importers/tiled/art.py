"""A Tiled map's own picture, from its image layers and tilesets, as far as the user has their files."""

import io
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image

from townsfolk.importers.tiled.map_file import ID, Entry, Finder, TiledMap, read_entry

_WIDEST = 4096
_FLIPS = ((29, Image.Transpose.TRANSPOSE), (31, Image.Transpose.FLIP_LEFT_RIGHT), (30, Image.Transpose.FLIP_TOP_BOTTOM))


def picture_of(tiled: TiledMap, layers: list[Entry], path: Path, find: Finder, notes: list[str]) -> bytes | None:
    """A PNG of these layers, or None if nothing of them can be drawn."""
    side, missing = max(1, min(max(tiled.tile), _WIDEST // max(tiled.size))), dict[str, None]()
    canvas, scale = (
        Image.new("RGBA", (tiled.size[0] * side, tiled.size[1] * side)),
        [side / part for part in tiled.tile],
    )

    @cache
    def opened(name: str, beside: Path) -> Image.Image | None:
        if file := find(name, beside):
            with Image.open(file, formats=("PNG", "JPEG", "WEBP", "GIF", "BMP")) as image:
                return image.convert("RGBA")
        missing[Path(name).name] = None
        return None

    @cache
    def tileset(number: int) -> tuple[Entry, Path]:
        entry = tiled.tilesets[number]
        if "source" in entry and (file := find(entry["source"], path)):
            return read_entry(file), file
        missing.update({Path(entry["source"]).name: None} if "source" in entry else {})
        return entry, path

    @cache
    def tile(gid: int) -> Image.Image | None:
        starts = [
            (int(entry["firstgid"]), at)
            for at, entry in enumerate(tiled.tilesets)
            if int(entry["firstgid"]) <= gid & ID
        ]
        entry, file = tileset(max(starts)[1]) if starts else ({}, path)
        if not entry.get("image") or (sheet := opened(entry["image"], file)) is None:
            return None
        width, height, margin, gap = (
            int(entry.get(key, 0)) for key in ("tilewidth", "tileheight", "margin", "spacing")
        )
        row, column = divmod(
            (gid & ID) - max(starts)[0], int(entry.get("columns") or (sheet.width - margin + gap) // (width + gap))
        )
        x, y = margin + column * (width + gap), margin + row * (height + gap)
        image = (
            sheet.crop((x, y, min(sheet.width, x + width), min(sheet.height, y + height))) if y < sheet.height else None
        )
        for bit, flip in _FLIPS:
            image = image.transpose(flip) if image and gid >> bit & 1 else image
        return image and image.resize((max(1, round(image.width * scale[0])), max(1, round(image.height * scale[1]))))

    for layer in (layer for layer in layers if layer["visible"]):
        if layer["type"] == "imagelayer" and layer.get("image") and (image := opened(layer["image"], path)):
            x, y = (round((layer["shift"][axis] - tiled.origin[axis]) * scale[axis]) for axis in (0, 1))
            canvas.alpha_composite(
                image.resize((round(image.width * scale[0]), round(image.height * scale[1]))), (x, y)
            )
        for y, x in np.argwhere(layer["tiles"]).tolist() if "tiles" in layer else ():
            if image := tile(layer["tiles"].item(y, x)):
                canvas.alpha_composite(image, (x * side, (y + 1) * side - image.height))
    if missing:
        more = " and more" if len(missing) > 4 else ""
        notes.append(f"The map's art lacks {', '.join(list(missing)[:4])}{more}.")
    if canvas.getbbox() is None:
        return None
    canvas.save(buffer := io.BytesIO(), "PNG")
    return buffer.getvalue()
