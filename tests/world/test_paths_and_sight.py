from random import Random

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

import townsfolk
from townsfolk.scenario.models import Scenario
from townsfolk.scenario.tiles import tiles_of
from townsfolk.world.build import build_world
from townsfolk.world.graph import TileGraph
from townsfolk.world.paths import Paths
from townsfolk.world.sight import comes_upon, in_view

TERRAIN = """
.........
.###.###.
.#.....#.
.#.....#.
.###.###.
.........
"""


def build(**room):
    world = {"terrain": TERRAIN, "places": [{"name": "Room", "area": [[2, 2, 5, 2]], **room}]}
    return build_world(Scenario.model_validate({"world": world, "personas": []}))


def test_a_walk_is_the_shortest_way_round_walls():
    assert len(Paths(build()).route((0, 2), (2, 2))) - 1 == 10
    assert len(Paths(build()).route((4, 0), (4, 5))) - 1 == 5


def test_a_private_room_is_no_short_cut():
    world = build(only=[])
    assert {world.place_at(tile) for tile in Paths(world).route((4, 0), (4, 5))} == {""}


def test_two_people_do_not_take_the_same_spot():
    paths = Paths(build(objects=[{"name": "desk", "at": [2, 2]}]))
    assert paths.spot("Room", "Room/desk", (0, 0)) == (2, 2)
    assert paths.spot("Room", "Room/desk", (0, 0), {(2, 2)}.__contains__) in ((3, 2), (2, 3))


def test_walls_block_sight():
    world = build()
    assert in_view(world, (2, 2), (6, 3), 8)
    assert in_view(world, (0, 0), (8, 0), 8)
    assert not in_view(world, (0, 2), (2, 2), 8)
    assert not in_view(world, (0, 2), (8, 2), 8)


def test_sight_has_a_radius():
    assert not in_view(build(), (0, 0), (8, 0), 7)


def test_a_building_is_come_upon_only_from_nearby():
    assert comes_upon(build(), ((0, 0),), "Room", 2)
    assert not comes_upon(build(), ((0, 0),), "Room", 1)


@given(st.integers(0, 10**6))
def test_a_walk_found_in_a_part_of_the_map_is_as_short_as_any(seed):
    dice, (_, world) = Random(seed), townsfolk.check("gannet-quay").require()
    start, goal = dice.sample(tiles_of(world.reachable & (world.owner == 0)), 2)
    outside = TileGraph(np.where(world.walkable & (world.owner == 0), 0.5, np.inf))
    assert len(Paths(world).route(start, goal)) - 1 <= outside.distances([goal])[start[1], start[0]]
