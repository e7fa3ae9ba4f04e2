"""The parts of a run's map that never change. They are made once, and the browser fetches them by address."""

import json
from collections.abc import Collection
from dataclasses import dataclass

from townsfolk.api.places import Rect, World, name_of, parent_of
from townsfolk.api.scenario_types import Scenario
from townsfolk_studio.map import sprites
from townsfolk_studio.map.ground import Scenery
from townsfolk_studio.map.layers import Row, corners, inert
from townsfolk_studio.server import assets


@dataclass(frozen=True)
class Backdrop:
    """Each string is an address. `numbers` says which of the `atlas`'s people each name is."""

    scenery: Scenery
    scenario: Scenario
    hotspots: str
    signs: str
    atlas: tuple[str, str]
    numbers: dict[str, int]

    @property
    def picture(self) -> str:
        """The address of the town's picture."""
        return self.scenery.picture_address(4096, self.scenario)


def backdrop(scenario: Scenario, world: World, cast: Collection[str]) -> Backdrop:
    """With sprites for each of the `cast`."""
    scenery = Scenery(world)
    return Backdrop(
        scenery,
        scenario,
        assets.store(json.dumps(_hotspots(scenery)).encode(), "json"),
        assets.store(json.dumps(_signs(world)).encode(), "json"),
        sprites.person_atlas([sprites.look_of(scenario, name) for name in cast]),
        {name: number for number, name in enumerate(cast)},
    )


def rects_of_spot(scenery: Scenery, path: str) -> tuple[Rect, ...]:
    """Where a place or an object is drawn."""
    if path in scenery.world.places:
        return scenery.world.places[path].area
    piece = scenery.furnishing.pieces.get(path)
    return (piece.rect,) if piece else ()


def _hotspots(scenery: Scenery) -> list[Row]:
    """What can be pointed at. Later rows lie over earlier ones."""
    world = scenery.world
    areas = [("place", path, rect) for path, place in world.places.items() for rect in place.area]
    areas += [("object", path, piece.rect) for path, piece in scenery.furnishing.pieces.items()]
    areas += [("object", path, (*tile, 1, 1)) for path, thing in world.objects.items() for tile in thing.tiles]
    return [
        {"kind": kind, "name": inert(path), "about": inert(path), "corners": corners(rect)}
        for kind, path, rect in areas
    ]


def _signs(world: World) -> list[Row]:
    """The names of places, in the order in which they are given room: public ones, homes, and then rooms."""
    holders = {parent_of(path) for path in world.places}
    signs = []
    for path, site in world.sites.items():
        place = world.places[path]
        if path == site:
            kind = "home" if place.residents else "public"
        elif path not in holders:
            kind = "room"
        else:
            continue
        largest_part = max(place.area, key=lambda rect: rect[2] * rect[3])
        signs.append({"text": name_of(path), "kind": kind, "rect": largest_part, "outdoors": place.outdoors})
    return sorted(signs, key=lambda sign: ("public", "home", "room").index(str(sign["kind"])))
