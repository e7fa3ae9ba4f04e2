"""A town's map and its tree of places, for clients that draw them. None of it changes during a run."""

from townsfolk.place_paths import is_within, lineage, name_of, parent_of
from townsfolk.scenario.terrain import PAINTABLE, WAYS, Grid, Landscape, Mask, PlaceGround, is_any
from townsfolk.scenario.tiles import Rect, Tile, rects_of, tiles_of, window
from townsfolk.world.paths import Paths
from townsfolk.world.world import Ground, Thing, World, bounding

__all__ = [
    "PAINTABLE",
    "WAYS",
    "Grid",
    "Ground",
    "Landscape",
    "Mask",
    "Paths",
    "PlaceGround",
    "Rect",
    "Thing",
    "Tile",
    "World",
    "bounding",
    "is_any",
    "is_within",
    "lineage",
    "name_of",
    "parent_of",
    "rects_of",
    "tiles_of",
    "window",
]
