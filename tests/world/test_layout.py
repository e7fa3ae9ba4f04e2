from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

import townsfolk
from townsfolk.place_paths import together
from townsfolk.scenario.models import Scenario
from townsfolk.world.build import build_world
from townsfolk.world.layout import LayoutError
from townsfolk.world.paths import Paths
from townsfolk.world.world import Ground

PLACES = st.recursive(
    st.fixed_dictionaries({"outdoors": st.booleans(), "objects": st.integers(0, 14)}),
    lambda inner: st.fixed_dictionaries(
        {"outdoors": st.booleans(), "objects": st.integers(0, 5), "places": st.lists(inner, min_size=1, max_size=5)}
    ),
    max_leaves=8,
)


def build(*places, **world):
    return build_world(Scenario.model_validate({"world": {"places": places, **world}, "personas": []}))


def named(place, numbers):
    objects = [f"thing {number}" for number in range(place["objects"])]
    return place | {
        "name": f"P{next(numbers)}",
        "objects": objects,
        "places": [named(p, numbers) for p in place.get("places", [])],
    }


@given(st.lists(PLACES, min_size=1, max_size=5))
def test_any_tree_is_laid_out_so_that_everything_is_reached_through_its_own_doors(places):
    numbers = count()
    world = build(*(named(place, numbers) for place in places))
    paths = Paths(world)
    assert len({tile for thing in world.objects.values() for tile in thing.tiles}) == len(world.objects)
    for thing in world.objects.values():
        route = paths.route(world.anchor, thing.spots[0])
        assert route and world.place_at(route[-1]) == thing.place
        assert all(together(room, thing.place) for tile in route if (room := world.room_of(world.place_at(tile))))


@pytest.mark.parametrize("name", ["lantern-night", "gannet-quay"])
def test_on_a_grid_a_street_reaches_every_front_door(name):
    scenario = townsfolk.check(name).scenario
    places = tuple(place.model_copy(update={"ground": None}) for place in scenario.world.places)
    on_a_grid = scenario.world.model_copy(update={"layout": "grid", "places": places})
    world = build_world(scenario.model_copy(update={"world": on_a_grid}))
    for path, place in world.places.items():
        if "/" not in path and not place.outdoors:
            x, y, width, height = place.bounds
            south = world.ground[y + height]
            doors = [at for at in range(x, x + width) if south[at] == Ground.DOOR]
            assert [world.ground[y + height + 1][at] for at in doors] == [Ground.STREET], path


def test_what_has_a_position_keeps_it_and_the_rest_is_fitted_round():
    rooms = [
        {"name": "A", "rect": [10, 5, 6, 8], "objects": [{"name": "desk", "at": [12, 7]}]},
        {"name": "B", "objects": ["bed"]},
    ]
    world = build(
        {"name": "Hall", "rect": [10, 5, 14, 8], "door": [20, 5], "places": rooms}, {"name": "Hut", "objects": ["bed"]}
    )
    assert world.places["Hall/A"].area == ((11, 6, 4, 6),)
    assert world.objects["Hall/A/desk"].tiles == ((12, 7),)
    assert world.ground[5][20] == Ground.DOOR
    assert all(Paths(world).route(world.anchor, thing.spots[0]) for thing in world.objects.values())


@pytest.mark.parametrize(
    ("places", "cause"),
    [
        ([{"name": "A", "rect": [0, 0, 8, 8]}, {"name": "B", "rect": [4, 4, 8, 8]}], "overlaps"),
        ([{"name": "A", "rect": [0, 0, 2, 8]}], "no floor"),
        ([{"name": "A", "rect": [0, 0, 5, 5], "places": list("bcdefg")}], "too small"),
        ([{"name": "A", "rect": [0, 0, 8, 8], "places": [{"name": "B", "rect": [6, 6, 5, 5]}]}], "does not lie within"),
        ([{"name": "A", "rect": [0, 0, 8, 8], "door": [3, 3]}], "not in its wall"),
        ([{"name": "A", "rect": [0, 0, 8, 8], "objects": [{"name": "bed", "at": [30, 3]}]}], "not on the floor"),
        ([{"name": "A", "rect": [0, 0, 3, 3], "objects": ["bed", "desk"]}], "no floor left"),
    ],
)
def test_geometry_that_cannot_be_built_says_why(places, cause):
    with pytest.raises(LayoutError, match=cause):
        build(*places)


def test_a_room_that_the_terrain_walls_in_is_refused():
    places = [{"name": name, "area": [[x, 0, 1, 1]]} for name, x in (("A", 0), ("B", 1), ("Cell", 4))]
    with pytest.raises(LayoutError, match="Nobody can walk to Cell"):
        build(*places, terrain="...#.\n...##")
