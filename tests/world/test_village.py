import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage

import towns
import townsfolk
from townsfolk.scenario.models import Scenario
from townsfolk.scenario.terrain import WAYS, is_any
from townsfolk.scenario.tiles import tiles_of, window
from townsfolk.world.build import build_world
from townsfolk.world.layout import LayoutError
from townsfolk.world.paths import Paths
from townsfolk.world.world import Ground

SHOPS = [{"name": f"Shop {n}", "objects": ["counter"]} for n in range(4)]
HOMES = [{"name": f"Home {n}", "only": ["Ann"], "objects": ["bed", "table"]} for n in range(10)]
PLACE = st.fixed_dictionaries(
    {
        "outdoors": st.booleans(),
        "only": st.sampled_from([None, ["Ann"]]),
        "ground": st.sampled_from([None, "paving", "quay", "sand", "bank", "garden", "field", "woods"]),
        "objects": st.integers(1, 9).map(lambda count: [f"thing {n}" for n in range(count)]),
    }
)


def build(*places, **world):
    return build_world(Scenario.model_validate({"world": {"places": places, **world}, "personas": []}))


def middle(world, name):
    x, y, width, height = world.places[name].bounds
    return x + width / 2, y + height / 2


@given(st.lists(PLACE, min_size=1, max_size=8), st.sampled_from([None, "farmland", "woods", "coast", "river"]))
def test_in_any_landscape_every_object_is_reached_on_dry_land(places, landscape):
    world = build(*(place | {"name": f"P{n}"} for n, place in enumerate(places)), landscape=landscape)
    paths = Paths(world)
    for thing in world.objects.values():
        route = paths.route(world.anchor, thing.spots[0])
        assert route and world.place_at(route[-1]) == thing.place
        assert not {world.ground[y][x] for x, y in route} & {Ground.WATER, Ground.WOODS, Ground.WALL}


def test_shops_stand_round_a_square_and_homes_further_out_and_not_in_rows():
    world = build(*HOMES, *SHOPS)
    square = np.mean(tiles_of(world.grid == Ground.PAVING.value), axis=0)
    shops, homes = ([math.dist(square, middle(world, p["name"])) for p in kind] for kind in (SHOPS, HOMES))
    assert np.mean(shops) < 0.7 * np.mean(homes)
    on_a_grid = build(*HOMES, *SHOPS, layout="grid")
    rows = [len({sum(place.bounds[1::2]) for place in each.places.values()}) for each in (world, on_a_grid)]
    assert rows[0] > 2 * rows[1]
    assert {Ground.WOODS, Ground.FIELD, Ground.GARDEN, Ground.PATH} <= set("".join(world.ground))
    assert set("".join(on_a_grid.ground)) <= set(".=#+o")


def test_renaming_a_place_moves_nothing():
    assert build(*HOMES, *SHOPS).ground == build(*HOMES[:-1], HOMES[-1] | {"name": "Abbey"}, *SHOPS).ground


def test_a_landscape_a_layout_and_a_ground_are_taken_in_any_case():
    typed = build({"name": "Hut", "ground": "Garden"}, landscape="RIVER", layout="Village")
    assert typed.ground == build({"name": "Hut", "ground": "garden"}, landscape="river").ground


def test_a_harbour_brings_the_sea_to_it():
    world = build(*HOMES, {"name": "Harbour", "outdoors": True, "ground": "quay", "objects": ["boat"]})
    x, y, width, height = world.places["Harbour"].bounds
    waters, _ = ndimage.label(world.grid == Ground.WATER.value)
    sea = waters[y + height, x + width // 2]
    assert sea and {waters[-1, 0], waters[-1, -1]} == {sea}
    assert (world.grid[window((x, y, width, height))] == Ground.QUAY.value).mean() > 0.9


def test_a_position_that_counted_on_the_grid_still_does(tmp_path):
    on_a_grid = build(*HOMES, *SHOPS, layout="grid")
    x, y, _, _ = on_a_grid.places["Shop 0"].bounds
    placed = SHOPS[0] | {"objects": [{"name": "counter", "at": [x + 1, y + 1]}]}
    world = build(*HOMES, placed, *SHOPS[1:])
    assert world.objects["Shop 0/counter"].tiles == ((x + 1, y + 1),)
    assert all(place.area == on_a_grid.places[path].area for path, place in world.places.items())

    town = {
        "world": {"places": HOMES + SHOPS},
        "personas": [{"name": "Ann", "home": "Home 0", "starts_at": [x, y - 2]}],
    }
    assert townsfolk.check(towns.write(tmp_path / "town", town)).world.ground == on_a_grid.ground


def test_a_new_building_finds_a_gap_in_a_painted_landscape():
    terrain = "\n".join(["." * 12 + "~" * 6 + "^" * 22] * 10 + ["=" * 40] + ["." * 12 + "~" * 6 + "." * 22] * 12)
    world = build({"name": "Mill", "rect": [2, 2, 8, 7]}, HOMES[0], terrain=terrain)
    assert world.places["Mill"].area == ((3, 3, 6, 5),)
    assert (world.grid == Ground.WATER.value).sum() == terrain.count("~")
    assert world.places["Home 0"].bounds[1] < 23
    assert Paths(world).route(world.anchor, world.objects["Home 0/bed"].spots[0])


def test_people_cross_by_the_bridge_and_go_round_crops():
    rows = ["..../////..~~....."] * 3 + ["...........~~....."] + ["...........::....."]
    ends = [{"name": name, "outdoors": True, "area": [[x, 0, 2, 2]]} for name, x in (("West", 0), ("East", 16))]
    world = build(*ends, terrain="\n".join(rows))
    trodden = [world.ground[y][x] for x, y in Paths(world).route((0, 1), (17, 1))]
    assert Ground.PATH in trodden and not {Ground.FIELD, Ground.WATER} & set(trodden)
    with pytest.raises(LayoutError, match="cut off by water"):
        build(*ends, terrain="\n".join(rows[:-1]))


@pytest.mark.parametrize("name", ["lantern-night", "gannet-quay", "osmanthus-ferry"])
def test_a_lane_leads_from_every_front_door_to_every_other(name):
    world = townsfolk.check(name).world
    is_outdoors = np.array([True, *(place.outdoors for place in world.places.values())])[world.owner]
    lanes, _ = ndimage.label(is_any(world.grid, WAYS) & is_outdoors, np.ones((3, 3)))
    reached = []
    for path, place in world.places.items():
        if "/" not in path and not place.outdoors:
            x, y, width, height = place.bounds
            [door] = [at for at in range(x, x + width) if world.ground[y + height][at] == Ground.DOOR]
            reached.append(lanes[y + height + 1, door])
    assert len(set(reached)) == 1 and all(reached)
