"""What shows of a change to the town: flames, a padlock, or a mark on an object."""

import re
from functools import cache

from PIL import Image

from townsfolk.api.art import Pen, picture_of
from townsfolk.api.places import Ground, Tile, World, name_of, tiles_of, window
from townsfolk.api.views.scene import Scene
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.map import sprites
from townsfolk_studio.map.layers import Row, icon, inert
from townsfolk_studio.server import assets

_ALIGHT = re.compile(r"\b(on fire|burning|ablaze|aflame|in flames|blazing)\b|[着起失]火|燃烧|火光", re.IGNORECASE)
_PUT_OUT = re.compile(r"\b(no longer|not|was|stopped)\b|[扑熄]灭|不再", re.IGNORECASE)


def burning(scene: Scene) -> list[str]:
    """The paths of the objects whose state says that they are on fire. It decides only how they are drawn."""
    return [path for path, state in scene.changed.items() if _ALIGHT.search(state) and not _PUT_OUT.search(state)]


def marks(world: World, scene: Scene) -> list[Row]:
    """A row for each changed object, and for each door of a place that is locked or thrown open."""
    rows = []
    on_fire = burning(scene)
    for path, state in scene.changed.items():
        about = t("The {name} is {state}", name=name_of(path), state=state)
        picture, size = (icon(_flames_url(), anchor_y=50), 3.6) if path in on_fire else (_emoji("❗"), 1.2)
        rows.append(_mark("object", path, world.objects[path].tiles[0], about) | {"icon": picture, "size": size})
    for path, keys in scene.doors.items():
        state, emoji = (t("open to all"), "🔓") if keys is None else (t("locked"), "🔒")
        for door in _doors(world, path):
            rows.append(_mark("place", path, door, f"{name_of(path)}: {state}") | {"icon": _emoji(emoji), "size": 1.5})
    return rows


def _mark(kind: str, path: str, tile: Tile, about: str) -> Row:
    return {"kind": kind, "name": inert(path), "at": [tile[0] + 0.5, tile[1] + 0.5], "about": inert(about)}


def _emoji(emoji: str) -> Row:
    return icon(sprites.emoji_url(emoji))


def _doors(world: World, path: str) -> list[Tile]:
    """Those in its own wall or, if it has none, the middle of its south side."""
    x, y, width, height = world.places[path].bounds
    left, top = max(0, x - 1), max(0, y - 1)
    is_door = world.grid[window((left, top, width + 2, height + 2))] == Ground.DOOR.value
    is_door[1:-1, 1:-1] = False
    return [(a + left, b + top) for a, b in tiles_of(is_door)] or [(x + width // 2, y + height - 1)]


@cache
def _flames_url() -> str:
    return assets.store_image(picture_of(_draw_flames, (1, 1)).resize((sprites.SIZE,) * 2, Image.Resampling.LANCZOS))


def _draw_flames(pen: Pen) -> None:
    for x, y, radius in ((0.5, 0.24, 0.15), (0.64, 0.13, 0.12), (0.38, 0.12, 0.08)):
        pen.disc(x, y, radius, "#5f5a58c0")
    tongues = ((-0.3, -0.16), (-0.27, -0.5), (-0.13, -0.36), (0, -0.74), (0.14, -0.42), (0.26, -0.56), (0.3, -0.16))
    for size, colour in ((1.08, "#a8281c"), (1, "#e2452a"), (0.74, "#f7922e"), (0.42, "#ffe27a")):
        pen.oval(0.5 - 0.3 * size, 0.94 - 0.34 * size, 0.5 + 0.3 * size, 0.94, colour)
        pen.shape([(0.5 + x * size, 0.94 + y * size) for x, y in tongues], colour)
