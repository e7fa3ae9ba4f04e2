"""The tree and the map as the browser draws them, and what is done on them as changes to the files."""

from functools import lru_cache
from typing import Any

from townsfolk import InputError
from townsfolk.api.art import COLOURS, MARGIN, draw_terrain
from townsfolk.api.editing import places
from townsfolk.api.editing.files import Files
from townsfolk.api.editing.layout import Layout, map_parts
from townsfolk.api.places import Ground, Rect, name_of
from townsfolk_studio.i18n.labels import t, translatable
from townsfolk_studio.map.ground import Scenery
from townsfolk_studio.server import assets

_MOST_PIXELS = 2400
_BRUSHES = {
    Ground.OPEN: translatable("Grass"),
    Ground.STREET: translatable("Street"),
    Ground.PATH: translatable("Path"),
    Ground.PAVING: translatable("Paving"),
    Ground.QUAY: translatable("Quay"),
    Ground.SAND: translatable("Sand"),
    Ground.WATER: translatable("Water"),
    Ground.WOODS: translatable("Woods"),
    Ground.FIELD: translatable("Field"),
    Ground.GARDEN: translatable("Garden"),
    Ground.WALL: translatable("Obstacle"),
}


def board_data(files: Files, layout: Layout | None, faulty: set[str]) -> dict[str, Any]:
    """What board.js draws. Each part is its path, its kind, its rectangles on the map, and whether it is at fault."""
    parts = [
        (part.path, part.kind, part.rects, part.is_faulty or part.path in faulty) for part in map_parts(files, layout)
    ]
    labels = {"select": t("Move"), "door": t("Door"), "width": t("Width of the brush")}
    labels |= {"fit": t("Fit"), "map": t("Map"), "town": t("The whole town")}
    return {
        "labels": labels,
        "brushes": [(ground.value, t(label), COLOURS[ground]) for ground, label in _BRUSHES.items()],
        "parts": parts,
        "ground": _ground(layout) if layout else None,
        "built": bool(layout and layout.is_built),
    }


@lru_cache(maxsize=2)
def _scenery(layout: Layout) -> Scenery | None:
    return Scenery(layout.world) if layout.world else None


def _ground(layout: Layout) -> tuple[str, Rect] | None:
    """The address of the town's picture, or of its land's while its places are at fault, and what that covers."""
    grid = layout.ground()
    if grid is None:
        return None
    if scenery := _scenery(layout):
        address = scenery.picture_address(_MOST_PIXELS)
    else:
        identity = repr(grid.shape).encode() + grid.tobytes()
        address = assets.store_when_asked(identity, lambda: draw_terrain(grid, _MOST_PIXELS))
    return address, (-MARGIN, -MARGIN, grid.shape[1] + 2 * MARGIN, grid.shape[0] + 2 * MARGIN)


def apply_gesture(files: Files, layout: Layout | None, gesture: dict[str, Any]) -> tuple[Files, str]:
    """Makes the change that board.js reports. Returns the new files, and the path of what is chosen afterwards."""
    tool = gesture["tool"]
    path = str(gesture.get("path", ""))
    if tool == "nest":
        return places.move_part(files, path, gesture["into"]), places.joined(gesture["into"], name_of(path))
    if layout is None:
        raise InputError(t("The map can be changed once the places have no errors."))
    if tool == "reshape":
        x, y, width, height = map(int, gesture["rect"])
        return layout.reshape(files, path, (x, y, width, height))
    tiles = [(int(x), int(y)) for x, y in gesture.get("tiles", ())]
    if tool == "door":
        return layout.put_door(files, tiles[0], path), path
    return layout.paint(files, tiles, tool), path
