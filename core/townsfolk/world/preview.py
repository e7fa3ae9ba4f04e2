"""A small plan of a town, for its pack."""

import io

import numpy as np
from PIL import Image

from townsfolk.world.world import Ground, World

_SIDE = 400
_GRASS, _LAWN, _FLOOR = (169, 200, 135), (147, 189, 116), (240, 222, 190)
_BUILT = {
    Ground.STREET: (230, 215, 178),
    Ground.DOOR: (185, 138, 90),
    Ground.WALL: (125, 90, 72),
    Ground.FURNITURE: (176, 127, 79),
    Ground.PATH: (214, 196, 154),
    Ground.PAVING: (205, 197, 182),
    Ground.QUAY: (184, 154, 116),
    Ground.SAND: (236, 220, 174),
    Ground.GARDEN: (140, 108, 76),
    Ground.FIELD: (219, 190, 104),
    Ground.WATER: (98, 163, 190),
    Ground.WOODS: (79, 128, 78),
}


def preview(world: World) -> bytes:
    """A small picture of the world, as a PNG. It is not compressed, since compressors differ between computers."""
    colours = np.array([0, *(1 if place.outdoors else 2 for place in world.places.values())], np.uint8)[world.owner]
    for number, ground in enumerate(_BUILT, 3):
        colours[world.grid == ground.value] = number
    image = Image.fromarray(colours)
    image.putpalette([part for colour in (_GRASS, _LAWN, _FLOOR, *_BUILT.values()) for part in colour])
    scale = _SIDE // max(image.size) or _SIDE / max(image.size)
    size = max(1, int(image.width * scale)), max(1, int(image.height * scale))
    image.resize(size, Image.Resampling.NEAREST).save(buffer := io.BytesIO(), "PNG", compress_level=0, bits=4)
    return buffer.getvalue()
