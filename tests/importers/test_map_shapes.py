"""Maps as games have them: shapes of any kind, collision wherever it is kept, markers, and LDtk."""

import json

import pytest
from PIL import Image

import towns
import townsfolk
from townsfolk.importers.tiled.places import read_world
from townsfolk.world.build import bare_world

CASES = towns.ROOT / "tests/cases/maps"
HALL = {"name": "Hall", "x": 0, "y": 0, "width": 40, "height": 40}


def world_of(path):
    """Which must be one that can be built."""
    notes = []
    world, picture, _ = read_world(path, lambda name, _: next(path.parent.glob(name), None), notes)
    bare_world(world)
    return world, " ".join(notes), picture


def drawn(folder, *shapes, layers=(), **more):
    zones = {"type": "objectgroup", "name": "zones", "objects": list(shapes)}
    size = {"width": 12, "height": 12, "tilewidth": 10, "tileheight": 10}
    (folder / "map.tmj").write_text(json.dumps(size | {"layers": [zones, *layers]} | more))
    return world_of(folder / "map.tmj")


def areas(world):
    return {path: place.area for path, place, _ in world.walk()}


def walls(world):
    return {(x, y) for y, row in enumerate(world.terrain.split()) for x, tile in enumerate(row) if tile == "#"}


def test_markers_are_listed_and_the_town_passes_its_check(tmp_path):
    (tmp_path / "cast.csv").write_text("name\nAl")
    notes = townsfolk.import_scenario([CASES / "markers.tmj", tmp_path / "cast.csv"], tmp_path / "town")
    assert "way-out, way-in" in " ".join(notes)
    assert list(townsfolk.check(tmp_path / "town").require()[1].places) == ["Meeting room", "Al's flat"]


def test_a_tiles_own_property_makes_a_wall():
    assert len(walls(world_of(CASES / "collides.tmj")[0])) == 15


def test_a_polygon_in_tmx():
    world = world_of(CASES / "polygon.tmx")[0]
    assert areas(world) == {"Hall": ((2, 2, 10, 10),)} and len(walls(world)) == 16


def test_a_shape_has_the_tiles_that_it_covers_once_turned(tmp_path):
    corners = [(0, 0), (20, 0), (20, 20), (40, 20), (40, 40), (0, 40)]
    bent = {"name": "Bent", "x": 0, "y": 60, "polygon": [{"x": x, "y": y} for x, y in corners]}
    turned = {"name": "Turned", "x": 100, "y": 10, "width": 50, "height": 20, "rotation": 90}
    assert areas(drawn(tmp_path, bent, turned)[0]) == {"Bent": ((0, 6, 2, 4), (2, 8, 2, 2)), "Turned": ((8, 1, 2, 5),)}


def test_a_thin_slanting_wall_has_no_gaps(tmp_path):
    fence = {"class": "collision", "x": 55, "y": 52, "width": 70, "height": 2, "rotation": 45}
    blocked = walls(drawn(tmp_path, HALL, fence)[0])
    assert {(at, at) for at in range(5, 10)} <= blocked and len(blocked) < 12


def test_a_shape_takes_what_it_lacks_from_its_template(tmp_path):
    shape = '<object name="Stall" width="30" height="20"><properties><property name="capacity" value="2"/></properties>'
    (tmp_path / "stall.tx").write_text(f"<template>{shape}</object></template>")
    shapes = [{"template": "stall.tx", "x": 0, "y": 0}, {"template": "stall.tx", "name": "Shop", "x": 50, "y": 0}]
    world, notes, _ = drawn(tmp_path, *shapes, {"template": "lost.tx", "x": 0, "y": 90})
    assert areas(world) == {"Stall": ((0, 0, 3, 2),), "Shop": ((5, 0, 3, 2),)} and world.places[1].capacity == 2
    assert "lost.tx is missing" in notes


ONE_TILE = {"type": "tilelayer", "name": "Layer 1", "width": 12, "height": 12, "data": [0] * 143 + [2]}


@pytest.mark.parametrize(
    "way",
    [
        {"layers": [{"type": "group", "name": "Collisions", "layers": [ONE_TILE]}]},
        {"layers": [ONE_TILE | {"properties": [{"name": "collides", "value": True}]}]},
        {"layers": [ONE_TILE], "tilesets": [{"firstgid": 1, "tileproperties": {"1": {"solid": True}}}]},
        {"layers": [ONE_TILE], "tilesets": [{"firstgid": 1, "source": "set.tsx"}]},
    ],
)
def test_collision_wherever_it_is_kept(tmp_path, way):
    shape = '<objectgroup><object x="0" y="0" width="10" height="10"/></objectgroup>'
    (tmp_path / "set.tsx").write_text(f'<tileset><tile id="0"/><tile id="1">{shape}</tile></tileset>')
    assert walls(drawn(tmp_path, HALL, **way)[0]) == {(11, 11)}


def test_places_that_overlap_and_objects_in_none_still_make_a_world(tmp_path):
    porch = {"name": "Porch", "x": 30, "y": 0, "width": 30, "height": 30}
    things = [{"name": name, "x": x, "y": 100} for name, x in (("well", 10), ("pump", 30), ("pump", 70))]
    world, notes, _ = drawn(tmp_path, HALL, porch, *things, {"name": "Spawn Point", "x": 90, "y": 10})
    assert areas(world)["Porch"] == ((4, 0, 2, 3),) and "Spawn Point" in notes and "cut back" in notes
    assert list(bare_world(world).objects) == ["well/well", "well/pump", "pump/pump"]


def test_a_map_with_nothing_but_markers_is_one_place(tmp_path):
    events = {"type": "objectgroup", "name": "Events", "objects": [HALL | {"name": "Play music"}]}
    world, notes, _ = drawn(tmp_path, {"name": "Spawn Point", "x": 90, "y": 10}, layers=[events])
    assert areas(world) == {"Map": ((0, 0, 12, 12),)} and "Play music, Spawn Point" in notes


def test_an_ldtk_project(tmp_path):
    def entity(kind, x, y, side=8, **fields):
        given = [{"__identifier": key, "__value": value} for key, value in fields.items()]
        return {"__identifier": kind, "px": [x, y], "width": side, "height": side, "fieldInstances": given}

    def level(name, entities):
        grid = {"__identifier": "Ground", "layerDefUid": 1, "intGridCsv": [1, 1, 2, 0] + [0] * 12}
        grid |= {"__tilesetDefUid": 7, "autoLayerTiles": [{"px": [8, 0], "t": 1, "f": 0}]}
        things = {"__identifier": "Entities", "layerDefUid": 2, "entityInstances": entities}
        layers = [layer | {"__gridSize": 8, "__cWid": 4} for layer in (things, grid)]
        return {"identifier": name, "worldX": -1, "worldY": -1, "pxWid": 32, "pxHei": 32, "layerInstances": layers}

    bed = entity("Bed", 12, 32) | {"__pivot": [0.5, 1]}
    green = level("Village_green", [entity("Player", 0, 16), entity("Area", 8, 16, 16, Name="Inn"), bed])
    (tmp_path / "Yard.ldtkl").write_text(json.dumps(yard := level("Yard", [])))
    values = [{"value": 1, "identifier": "walls"}, {"value": 2, "identifier": "grass"}]
    sheet = {"uid": 7, "relPath": "art.png", "tileGridSize": 8, "__cWid": 2}
    project = {
        "defs": {"layers": [{"uid": 1, "intGridValues": values}, {"uid": 2}], "tilesets": [sheet]},
        "worldLayout": "LinearHorizontal",
        "levels": [green, yard | {"layerInstances": None, "externalRelPath": "Yard.ldtkl"}],
    }
    (tmp_path / "town.ldtk").write_text(json.dumps(project))
    (art := Image.new("RGB", (16, 8), "red")).paste("blue", (8, 0, 16, 8))
    art.save(tmp_path / "art.png")
    notes = townsfolk.import_scenario(tmp_path / "town.ldtk", tmp_path / "town")
    world = townsfolk.check(tmp_path / "town").world_spec
    assert areas(world) == {
        "Village green": ((0, 0, 4, 4),),
        "Village green/Inn": ((1, 2, 2, 2),),
        "Yard": ((4, 0, 4, 4),),
    }
    assert walls(world) == {(0, 0), (1, 0), (4, 0), (5, 0)} and "Player" in " ".join(notes)
    assert bare_world(world).objects["Village green/Inn/Bed"].tiles == ((1, 3),)
    assert Image.open(tmp_path / "town" / world.picture).getpixel((9, 1)) == (0, 0, 255, 255)
