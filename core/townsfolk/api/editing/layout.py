"""Where a scenario's places and objects lie while it is edited, and the edits that are made on its map."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from townsfolk.authoring import geometry
from townsfolk.errors import InputError
from townsfolk.scenario.long_form import WORLD, Files, tree
from townsfolk.scenario.tiles import Rect, Tile
from townsfolk.scenario.world_spec import WorldSpec
from townsfolk.world.check import Checked
from townsfolk.world.world import World


@dataclass(frozen=True, slots=True)
class MapPart:
    """A place or an object on the editor's map. A "drawn" place has its walls in the terrain, and a "room" does not."""

    path: str
    kind: Literal["park", "drawn", "room", "object"]
    rects: tuple[Rect, ...]
    is_faulty: bool = False


class Layout:
    """The map of a scenario that is being edited. It can be shown and changed even while places overlap."""

    def __init__(self, spec: WorldSpec) -> None:
        self._plan = geometry.MapPlan(spec)

    @property
    def is_built(self) -> bool:
        """Whether the geometry has no faults, so that walls and doors are known."""
        return self._plan.world is not None

    @property
    def world(self) -> World | None:
        """The town as it would be built, with no people's keys or hours. It is None while the geometry has faults."""
        return self._plan.world

    def ground(self) -> NDArray[np.str_] | None:
        """The `Ground` of each tile, by row and column, or None if the map is too large."""
        if self._plan.world:
            return self._plan.world.grid
        try:
            return self._plan.terrain()
        except InputError:
            return None

    def part(self, path: str, *, is_object: bool) -> MapPart:
        """Where the place or object lies. It has no rectangles if that is not known."""
        plan = self._plan
        spec = plan.specs.get(path)
        if spec is None or path not in plan.layout.rects:
            tiles = tuple((x, y, 1, 1) for x, y in plan.tiles.get(path, ()))
            return MapPart(path, "object" if is_object else "room", tiles)
        rects = tuple(spec.area or [plan.layout.rects[path]])
        is_faulty = path in plan.faults
        if spec.outdoors:
            return MapPart(path, "park", rects, is_faulty)
        return MapPart(path, "drawn" if path in plan.layout.drawn else "room", rects, is_faulty)

    def reshape(self, files: Files, path: str, rect: Rect) -> tuple[Files, str]:
        """Moves or resizes a part. Returns its path too, which changes when an object is put in another room."""
        if path in self._plan.specs:
            return geometry.reshape(files, self._plan, path, rect), path
        return geometry.put_object(files, self._plan, path, (rect[0], rect[1]))

    def put_door(self, files: Files, tile: Tile, chosen: str = "") -> Files:
        """Puts a door in the wall at that tile, for the `chosen` place if several share the wall."""
        return geometry.put_door(files, self._plan, tile, chosen)

    def paint(self, files: Files, tiles: list[Tile], ground: str) -> Files:
        """Changes the terrain of these tiles to one kind of `Ground`."""
        return geometry.paint(files, self._plan, tiles, ground)

    def lay_out_again(self, files: Files, path: str) -> Files:
        """Finds the part a position and a size afresh, and moves nothing else."""
        return geometry.with_position_cleared(files, self._plan, path)

    def ready_to_add(self, files: Files, holder: str) -> Files:
        """Pins everything down before a place is added to `holder`, if anything has been placed by hand.

        Until then the town is laid out afresh with each new place.
        """
        if any(spec.rect or spec.area for spec in self._plan.specs.values()):
            return geometry.with_positions_fixed(files, self._plan, holder)
        return files


_cached_layout = lru_cache(maxsize=2)(Layout)


def layout_of(checked: Checked) -> Layout | None:
    """The scenario's map, or None while world.yaml has errors other than of geometry."""
    return _cached_layout(checked.world_spec) if checked.world_spec else None


def map_parts(files: Files, layout: Layout | None) -> list[MapPart]:
    """Every place and object, each after what holds it."""
    parts = []
    for path, keys, _ in tree(files.get(WORLD)):
        is_object = keys[-2] == "objects"
        if layout:
            parts.append(layout.part(path, is_object=is_object))
        else:
            parts.append(MapPart(path, "object" if is_object else "room", ()))
    return parts
