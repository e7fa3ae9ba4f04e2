"""The light of the hour, and the lamps, windows and fires that shine through the dark."""

from functools import cache

import numpy as np
import pydeck as pdk
from PIL import Image
from pydeck.types import String

from townsfolk.api.places import Rect
from townsfolk.api.times import DAY
from townsfolk.api.views.scene import Scene
from townsfolk_studio.map import sprites
from townsfolk_studio.map.ground import Scenery
from townsfolk_studio.map.layers import corners, icon_layer, polygon_layer
from townsfolk_studio.map.marks import burning
from townsfolk_studio.map.motion import Figure
from townsfolk_studio.server import assets

_NIGHT = (84, 100, 158)
_SKY = {
    4.5: _NIGHT,
    6.0: (226, 192, 190),
    7.0: (255, 240, 222),
    8.5: (255, 255, 255),
    16.5: (255, 255, 255),
    18.5: (255, 226, 186),
    19.75: (196, 160, 172),
    21.25: _NIGHT,
}
_LAMPLIGHT = (250, 214, 166)
_KEEPS_ALPHA = {
    "blendColorOperation": "add",
    "blendAlphaOperation": "add",
    "blendAlphaSrcFactor": "zero",
    "blendAlphaDstFactor": "one",
}
_BRIGHTENS = {"blendColorSrcFactor": "dst", "blendColorDstFactor": "one", **_KEEPS_ALPHA}
_ADDS = {"blendColorSrcFactor": "src-alpha", "blendColorDstFactor": "one", **_KEEPS_ALPHA}


def daylight(minute: float) -> list[int]:
    """The tint of the ground: white by day, rose at dawn, gold toward dusk and blue at night."""
    return [round(np.interp(minute % DAY / 60, list(_SKY), channel)) for channel in zip(*_SKY.values(), strict=True)]


def light_layers(scenery: Scenery, scene: Scene, figures: dict[str, Figure]) -> list[pdk.Layer]:
    """After dark, street lamps are lit, and so is each room in which someone is awake, with its windows."""
    world = scenery.world
    tint = daylight(scene.minute)
    dark = min(1.0, max(0.0, (235 - tint[0]) / (235 - _NIGHT[0]) * 1.5))
    awake = (figure.tile for figure in figures.values() if figure.facing != "asleep")
    lit = {world.room_at(tile) for tile in awake} - {""} if dark else set()
    floors = [_up_to_the_walls(rect) for room in sorted(lit) for rect in _own_floor(scenery, room)]
    windows = [window for window in scenery.buildings.windows if window.room in lit]
    panes = [(x + left, y + 0.44, 0.34, 0.38) for x, y in (w.tile for w in windows) for left in (0.13, 0.53)]

    glows = [(x + 0.5, y - 0.3, 9, [255, 190, 90, 150 * dark]) for x, y in scenery.furnishing.lamps if dark]
    facing_out = (window.tile for window in windows if window.faces_the_street)
    glows += [(x + 0.5, y + 1.2, 4, [255, 180, 80, 120 * dark]) for x, y in facing_out]
    fires = (world.objects[path].tiles[0] for path in burning(scene))
    glows += [(x + 0.5, y + 0.3, 13, [255, 100, 20, 110 + 110 * dark]) for x, y in fires]

    # Blending can at most double a colour, so each floor is brightened twice to come out in lamplight.
    gain = [max(0, round(255 * ((lamp / part) ** 0.5 - 1))) for lamp, part in zip(_LAMPLIGHT, tint, strict=True)]
    glow_rows = [{"at": [x, y], "size": size, "colour": list(map(round, rgba))} for x, y, size, rgba in glows]
    mapping = {"glow": {"x": 0, "y": 0, "width": sprites.SIZE, "height": sprites.SIZE, "mask": True}}
    return [
        polygon_layer("lit-rooms", [{"corners": corners(rect)} for rect in floors] * 2, gain, parameters=_BRIGHTENS),
        polygon_layer("lit-windows", [{"corners": corners(rect)} for rect in panes], [255, 224, 130]),
        icon_layer(
            "glows",
            glow_rows,
            get_icon="'glow'",
            icon_atlas=String(_glow_url()),
            icon_mapping=mapping,
            get_color="colour",
            alpha_cutoff=0,
            parameters=_ADDS,
        ),
    ]


def _own_floor(scenery: Scenery, room: str) -> tuple[Rect, ...]:
    """A hall's area takes in its rooms, whose sleepers are left in the dark."""
    world = scenery.world
    if len(world.within(room)) == 1:
        return world.places[room].area
    return scenery.buildings.halls[room]


def _up_to_the_walls(rect: Rect) -> tuple[float, float, float, float]:
    x, y, width, height = rect
    return x - 0.29, y - 0.66, width + 0.58, height + 0.66


@cache
def _glow_url() -> str:
    """White, fading from the middle."""
    line = np.linspace(-1, 1, sprites.SIZE)
    pixels = np.full((sprites.SIZE, sprites.SIZE, 4), 255, np.uint8)
    pixels[..., 3] = 255 * np.clip(1 - np.hypot(line[:, None], line[None, :]), 0, 1) ** 2
    return assets.store_image(Image.fromarray(pixels))
