"""Pictures of a town and its people, for clients that show them."""

from townsfolk.art.furniture import kind_of
from townsfolk.art.land import COLOURS
from townsfolk.art.pen import Pen, picture_of
from townsfolk.art.people import SIZE, STANDING, STRIDING, Look, draw_person, look_of
from townsfolk.art.scenery import MARGIN, Scenery, draw_terrain

__all__ = [
    "COLOURS",
    "MARGIN",
    "SIZE",
    "STANDING",
    "STRIDING",
    "Look",
    "Pen",
    "Scenery",
    "draw_person",
    "draw_terrain",
    "kind_of",
    "look_of",
    "picture_of",
]
