import json

import pytest

import towns
import townsfolk
from townsfolk.runs.follow import Follower
from townsfolk_studio import text
from townsfolk_studio.art import gallery
from townsfolk_studio.art.sprites import draw_person, emoji_url
from townsfolk_studio.town_map import backdrop, daylight, town_map


def layers(run, state):
    deck = town_map(backdrop(run.world), run.scenario, run.world, state, (900, 600))
    return {layer["id"]: layer for layer in json.loads(deck.to_json())["layers"]}


def test_the_map_shows_each_agent_where_it_is_with_its_emoji(hamlet_run):
    state = hamlet_run.state("2031-09-05 09:31")
    drawn = layers(hamlet_run, state)
    for agent, person, badge in zip(
        state.agents.values(), drawn["people"]["data"], drawn["emoji"]["data"], strict=True
    ):
        assert tuple(map(int, person["at"])) == agent.action.tile_at(state.now, 12)
        assert badge["emoji"]["url"] == emoji_url(agent.action.emoji)
    assert [row["about"] for row in drawn["changes"]["data"]] == ["The bellows is on fire"]
    assert gallery.find(drawn["ground"]["image"].rpartition("/")[2]).startswith(b"\x89PNG")


def test_a_follower_sees_what_a_whole_fold_does(hamlet):
    run = townsfolk.run(hamlet, hours=2, embedder="ngram")
    follower = Follower(run.folder)
    follower.catch_up()
    assert layers(run.resume(hours=7), follower.catch_up()) == layers(run, run.state())
    assert follower.latest_lines[-1].text == run.table("utterances").text.iloc[-1]


def test_names_stay_text(tmp_path):
    town = {"world": {"places": ["@@=alert(1)"]}, "personas": [{"name": "@@<b>x", "home": "@@=alert(1)"}]}
    run = townsfolk.run(towns.write(tmp_path / "town", town), hours=2, embedder="ngram")
    assert '"@@' not in json.dumps([layer.get("data") for layer in layers(run, run.state()).values()])
    assert "@@&lt;b&gt;x" in text.roster(run.scenario, run.world, run.state())


def test_everyone_in_the_bundled_town_looks_different():
    personas = townsfolk.check("gannet-quay").scenario.personas
    assert len({draw_person(persona.name, persona.age).tobytes() for persona in personas}) == 25


@pytest.mark.parametrize(("hour", "is_bright"), [(2, False), (12, True), (23, False)])
def test_night_is_dark(hour, is_bright):
    assert (daylight(hour * 60) == [255] * 3) == is_bright
