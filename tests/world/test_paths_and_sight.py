from random import Random

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

import townsfolk
from townsfolk.scenario.models import Scenario
from townsfolk.scenario.terrain import PLANTED, is_any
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
    half_steps = np.where(is_any(world.grid, PLANTED), 1.5, 0.5)
    outside = TileGraph(np.where(world.walkable & (world.owner == 0), half_steps, np.inf))
    halves = [half_steps[y, x] for x, y in Paths(world).route(start, goal)]
    assert sum(halves[1:] + halves[:-1]) <= outside.distances([goal])[start[1], start[0]]


def with_a_private_hall(way_round):
    """A wall that the hall pierces. It ends at that row, or with None closes in the yard behind it."""
    ground = np.full((200, 200), ".")
    ground[: way_round or 20, 10] = "#"
    if way_round is None:
        ground[20, :11] = "#"
    ground[5, 10] = "."
    places = [{"name": "Hall", "area": [[9, 4, 3, 3]], "only": []}]
    world = {"terrain": "\n".join(map("".join, ground)), "places": places}
    return build_world(Scenario.model_validate({"world": world, "personas": []}))


def test_a_way_round_a_private_room_is_found_however_far_it_leads():
    world = with_a_private_hall(way_round=150)
    walk = Paths(world).route((5, 5), (15, 5))
    assert (10, 150) in walk and {world.place_at(tile) for tile in walk} == {""}


def test_the_whole_map_is_not_searched_for_a_way_round_that_cannot_be(monkeypatch):
    world, searched, distances = with_a_private_hall(way_round=None), [], TileGraph.distances
    monkeypatch.setattr(TileGraph, "distances", lambda *given: searched.append(distances(*given)) or searched[-1])
    assert Paths(world).route((5, 5), (15, 5)) == tuple((x, 5) for x in range(5, 16))
    assert max(part.size for part in searched) < 200 * 200 / 10
