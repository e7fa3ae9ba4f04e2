import json
import math
from dataclasses import replace
from io import BytesIO
from itertools import combinations, pairwise

import numpy as np
import pytest
from PIL import Image

import towns
import townsfolk
from townsfolk.api.art import MARGIN, draw_person, draw_terrain, kind_of
from townsfolk.api.places import PAINTABLE
from townsfolk.api.views.scene import cast_names, scene_at
from townsfolk_studio.map.backdrop import backdrop
from townsfolk_studio.map.camera import most_interesting
from townsfolk_studio.map.ground import Scenery
from townsfolk_studio.map.layers import CROWD, icon_layer
from townsfolk_studio.map.light import daylight
from townsfolk_studio.map.marks import burning, marks
from townsfolk_studio.map.motion import FigurePlacer
from townsfolk_studio.map.sprites import Look, emoji_url
from townsfolk_studio.map.town_map import Focus, people_rows, town_map
from townsfolk_studio.server import assets
from townsfolk_studio.widgets import markup
from townsfolk_studio.widgets.playhead import Playhead

AT_THE_FIRE = (24 + 9) * 60 + 31


def layers(run, minute, focus=None):
    scene, back = scene_at(run, minute), backdrop(run.scenario, run.world, cast_names(run))
    figures = FigurePlacer(run.world, 12).place(scene, scene.minute)
    deck = town_map(back, scene, figures, people_rows(back, scene, figures, focus or Focus()), focus or Focus())
    return {layer["id"]: layer for layer in json.loads(deck.to_json())["layers"]}


def test_the_map_shows_each_agent_where_it_is_with_its_emoji(hamlet_run):
    state = hamlet_run.state("2031-09-05 09:31")
    drawn = layers(hamlet_run, state.now, Focus(knowing={"Vic Stone"}))
    people, badges = drawn["people"]["data"], drawn["emoji"]["data"]
    tiles = [agent.action.tile_at(state.now, 12) for agent in state.agents.values()]
    is_alone = [sum(math.dist(tile, other) < 2 for other in tiles) == 1 for tile in tiles]
    assert any(is_alone)
    for agent, tile, alone, person, badge in zip(state.agents.values(), tiles, is_alone, people, badges, strict=True):
        # Those who stand close are drawn a step apart, and a sleeper on its pillow.
        is_exact = alone and agent.action.kind != "sleep"
        assert math.dist(tuple(map(int, person["at"])), tile) <= (0 if is_exact else 2)
        assert badge["emoji"]["url"] == emoji_url(agent.action.emoji)
    assert [bool(ring["colour"][3]) for ring in drawn["rings"]["data"]] == [
        name == "Vic Stone" for name in state.agents
    ]
    assert [row["about"] for row in drawn["changes"]["data"]] == ["The bellows is on fire"]
    picture = Image.open(BytesIO(assets.find(drawn["ground"]["image"].rpartition("/")[2])))
    width, height = hamlet_run.world.size
    assert picture.width / (width + 2 * MARGIN) == picture.height / (height + 2 * MARGIN) > 16


@pytest.mark.parametrize("minutes_an_update", [0.25, 0.5, 2.5])
def test_everyone_walks_from_where_they_were_and_never_through_a_wall(hamlet_run, minutes_an_update):
    placer, before, moves = FigurePlacer(hamlet_run.world, 12), {}, 0
    for update in range(round(180 / minutes_an_update)):
        moment = 6.5 * 60 + update * minutes_an_update
        figures = placer.place(scene_at(hamlet_run, int(moment)), moment)
        for name, figure in figures.items():
            if before and figure.tile != before[name].tile:
                assert (figure.way[0], figure.way[-1]) == (before[name].tile, figure.tile)
                for (x0, y0), (x1, y1) in pairwise(figure.way):
                    crossed = {(round(x0 + (x1 - x0) * at / 37), round(y0 + (y1 - y0) * at / 37)) for at in range(38)}
                    assert all(hamlet_run.world.walkable[y, x] for x, y in crossed)
                moves += 1
        before = figures
    assert moves > 20


def test_a_crowd_on_one_tile_stands_apart_in_its_own_room(hamlet_run):
    scene, world = scene_at(hamlet_run, AT_THE_FIRE), hamlet_run.world
    waiting = replace(scene.actions["Wyn Frost"], kind="step", path=(world.objects["Barn/bench"].spots[0],))
    figures = FigurePlacer(world, 12).place(replace(scene, actions=dict.fromkeys(scene.actions, waiting)), scene.minute)
    assert {world.place_at(figure.tile) for figure in figures.values()} == {"Barn"}
    assert min(math.dist(a.tile, b.tile) for a, b in combinations(figures.values(), 2)) >= 2


def test_a_fire_and_a_locked_door_are_marked_and_the_camera_goes_to_the_fire(hamlet_run):
    world, scene = hamlet_run.world, replace(scene_at(hamlet_run, AT_THE_FIRE), doors={"Barn": ()})
    fire, lock = marks(world, scene)
    assert (fire["name"], lock["icon"]["url"]) == ("Forge/bellows", emoji_url("🔒"))
    assert world.ground[int(lock["at"][1])][int(lock["at"][0])] == "+"
    assert scene.actions[most_interesting(world, scene, following="Zed Holt")].place == "Forge"
    states = {"a": "着火了", "b": "no longer on fire", "c": "Ablaze", "d": "broken"}
    assert burning(replace(scene, changed=states)) == ["a", "c"]


def test_a_room_is_lit_only_after_dark_and_while_someone_is_awake_in_it(hamlet_run):
    def lit(minute):
        middles = (
            np.mean(row["corners"], axis=0).astype(int) for row in layers(hamlet_run, minute)["lit-rooms"]["data"]
        )
        return {hamlet_run.world.place_at(tuple(middle)) for middle in middles}

    assert lit(12 * 60) == set()
    assert lit(26 * 60) == {"Lock house"}
    assert layers(hamlet_run, 26 * 60)["lit-windows"]["data"]


def test_each_kind_of_ground_is_drawn_in_its_own_way():
    pictures = {draw_terrain(np.full((4, 4), ground.value), 160).tobytes() for ground in PAINTABLE}
    assert len(pictures) == len(PAINTABLE)


@pytest.mark.parametrize(
    ("name", "kind"), [("double bed", "bed"), ("flower bed", "flowers"), ("bedside lamp", "lamp"), ("书桌", "desk")]
)
def test_an_object_is_drawn_as_what_it_is(name, kind):
    assert kind_of(name) == kind


def test_furniture_has_its_real_size_and_stands_clear_of_walls_and_other_furniture():
    world = townsfolk.check("gannet-quay").world
    pieces = {path: piece for path, piece in Scenery(world).furnishing.pieces.items() if "tree" not in piece.kind}
    beds = [piece.rect[2:] for piece in pieces.values() if piece.kind == "bed"]
    assert min(map(max, beds)) == 2 and beds.count((2, 2)) > 0.8 * len(beds)
    rects = [piece.rect for piece in pieces.values()]
    covered = [(x + dx, y + dy) for x, y, width, height in rects for dx in range(width) for dy in range(height)]
    assert len(covered) == len(set(covered))
    assert not {world.ground[y][x] for x, y in covered} & set("#+")


def test_names_stay_text(tmp_path):
    town = {"world": {"places": ["@@=alert(1)"]}, "personas": [{"name": "@@<b>x", "home": "@@=alert(1)"}]}
    run = townsfolk.run(towns.write(tmp_path / "town", town), hours=2, embedder="ngram")
    drawn = layers(run, None)
    assert '"@@' not in json.dumps([layer.get("data") for layer in drawn.values()])
    assert drawn["people"]["data"][0]["name"] == "\u200b@@<b>x"
    assert "@@&lt;b&gt;x" in markup.roster(run.scenario, run.world, scene_at(run), ["@@<b>x"])[0]


def test_everyone_in_the_bundled_town_looks_different():
    personas = townsfolk.check("gannet-quay").scenario.personas
    assert len({draw_person(Look(persona.name, persona.age)).tobytes() for persona in personas}) == 25


@pytest.mark.parametrize(("hour", "is_bright"), [(2, False), (12, True), (23, False)])
def test_night_is_dark(hour, is_bright):
    assert (daylight(hour * 60) == [255] * 3) == is_bright


def test_playing_keeps_to_wall_time_and_goes_live_at_the_end():
    playhead = Playhead(speed=5)
    playhead.play(100)
    assert [playhead.advance(seconds, 0, 120) for seconds in (7, 8, 10, 12)] == [100, 105, 115, 120]
    assert (playhead.minute, playhead.playing) == (None, False)


def test_a_crowds_rows_go_by_address_and_are_not_kept_for_ever():
    rows = [{"at": [n, 0]} for n in range(CROWD + 1)]
    name = icon_layer("people", rows).data.rpartition("/")[2]
    assert json.loads(assets.find(name)) == rows
    for n in range(500):
        assets.store_briefly(b"%d" % n, "json")
    assert assets.find(name) is None
