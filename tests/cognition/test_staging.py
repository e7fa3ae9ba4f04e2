"""Interventions, calendars and goals, each in a hamlet changed for it."""

import json
from datetime import datetime, timedelta

import pytest

import towns
import townsfolk
import ways_of_life
from chat_server import said
from towns import doing, rehearse


def staged(tmp_path, *events, hours=8, change=None):
    town = towns.hamlet()
    town["story"]["events"] = [{"at": f"2031-09-04 {time}"} | event for time, event in events]
    if change:
        change(town)
    return rehearse(tmp_path, town, hours=hours)


def test_an_announcement_in_a_place_is_heard_only_there_and_a_sleeper_gets_one_on_waking(tmp_path):
    run = staged(
        tmp_path,
        ("09:00", {"announce": {"to": "Forge", "text": "The coal has come."}}),
        ("09:00", {"announce": "The ferry is late."}),
        hours=9,
    )
    heard = run.table("memories").query("source == 'announced'")
    assert set(heard[heard.text.str.contains("coal")].agent) == {"Una Birch", "Vic Stone"}
    ferry = heard[heard.text.str.contains("ferry")].set_index("agent").time
    assert (len(ferry), ferry["Zed Holt"], ferry["Yara Moss"]) == (6, "2031-09-04T09:00", "2031-09-04T14:00")
    assert set(run.report("ferry is late")["topics"]["ferry is late"]["sources"].values()) == {"announced"}


def test_a_locked_place_is_emptied_found_locked_and_used_again_once_opened(tmp_path):
    run = staged(
        tmp_path, ("10:00", {"lock": {"place": "Dairy", "except": "Xan Reed"}}), ("20:00", {"open": "Dairy"}), hours=29
    )
    inside = run.table("actions").query("place == 'Dairy' and kind != 'walk' and end > '2031-09-04T10:00'")
    assert set(inside.query("start < '2031-09-04T20:00'").agent) == {"Xan Reed"}
    assert set(run.table("memories").query("text.str.contains('found Dairy locked')").agent) == {
        "Wyn Frost",
        "Vic Stone",
    }
    assert doing(run, "Wyn Frost", "2031-09-05 10:00").place == "Dairy"
    assert ways_of_life.leaps(run) == [] and run.report()["usage"]["fallbacks"] == 0


def test_opening_a_closed_place_lets_people_in(tmp_path):
    whisper = ("10:05", {"whisper": {"to": "Zed Holt", "text": "Go to the Barn."}})
    assert doing(staged(tmp_path / "a", whisper, hours=5), "Zed Holt", "2031-09-04 10:40").place != "Barn"
    opened = staged(tmp_path / "b", ("10:00", {"open": "Barn"}), whisper, hours=5)
    assert doing(opened, "Zed Holt", "2031-09-04 10:40").place == "Barn"


def test_onlookers_see_a_staged_act_as_it_looks_and_not_as_it_is(tmp_path):
    act = {"who": "Zed Holt", "activity": "steals a horseshoe", "seen": "admiring the anvil", "object": "anvil"}
    memories = staged(tmp_path, ("09:00", {"act": act}), hours=4).table("memories")
    assert set(memories.query("kind == 'observation' and text.str.contains('horseshoe')").agent) == {"Zed Holt"}
    assert "Zed Holt is admiring the anvil at Forge." in set(memories.query("agent == 'Una Birch'").text)


def test_one_who_leaves_in_the_middle_of_a_talk_ends_it(tmp_path, hamlet_run):
    line = hamlet_run.table("utterances").iloc[1]
    run = staged(tmp_path, (line.time[11:], {"leave": line.speaker}), hours=12)
    assert run.table("utterances").query("speaker == @line.speaker").time.lt(line.time).all()
    assert line.speaker in run.state().departed and run.status == "finished"
    assert run.replay() == run.digest


def test_a_newcomer_walks_in_from_the_edge_and_goes_to_work(tmp_path):
    run = staged(tmp_path, ("10:00", {"arrive": "Wyn Frost"}), hours=6)
    his = run.table("actions").query("agent == 'Wyn Frost'")
    assert (his.start.iloc[0], his.kind.iloc[0], his.place.iloc[-1]) == ("2031-09-04T10:00", "walk", "Dairy")
    with pytest.raises(townsfolk.InputError, match="has not arrived"):
        run.ask("Wyn", "Hello?", "2031-09-04 09:00")


def test_a_condition_fires_at_the_same_minute_in_a_run_that_is_stopped_and_resumed(tmp_path):
    town = towns.hamlet()
    town["story"]["events"] = [{"when": {"knows": "dance"}, "lock": "Barn"}]
    whole = rehearse(tmp_path, town, hours=14)
    first = whole.report()["topics"]["dance"]["told"][0]["time"]
    (fired,) = whole.table("interventions").time
    assert datetime.fromisoformat(fired) - datetime.fromisoformat(first) == timedelta(minutes=1)
    assert townsfolk.run(tmp_path / "town", hours=1, embedder="ngram").resume(hours=14).digest == whole.digest


def test_a_goal_takes_someone_where_they_would_not_have_gone(tmp_path):
    def change(town):
        town["world"]["places"][2]["objects"] = [{"name": "loft ladder", "detail": "A key hangs on it."}]
        town["personas"][2]["goals"] = ["Wyn wants to search the Barn for the lost key."]

    run = staged(tmp_path, hours=16, change=change)
    assert "searching the Barn for the lost key" in set(run.table("plans").query("agent == 'Wyn Frost'").activity)
    assert "Wyn Frost" in set(run.table("memories").query("source == 'examined'").agent)


def test_a_renamed_calendar_is_all_that_agents_see_and_invitations_still_work(tmp_path):
    town = towns.hamlet()
    town["story"]["calendar"] = {
        "days": {"Thursday": "Thunderday", "Friday": "Fishday"},
        "months": {"September": "Reaping"},
        "hide_year": True,
    }
    town["personas"][0]["currently"] = town["personas"][0]["currently"].replace("September", "Reaping")
    town["personas"][4]["routine"][0]["days"] = ["Thunderday"]
    run = rehearse(tmp_path, town)
    prompts = run.table("calls").prompt
    assert prompts.str.contains("Thunderday 4 Reaping").any()
    assert not prompts.str.contains("Thursday|Friday|September|2031").any()
    assert run.report()["topics"]["dance"]["attended"]
    assert [doing(run, "Yara Moss", f"2031-09-0{day} 23:00").place == "Lock house" for day in (4, 5)] == [True, False]


@pytest.mark.parametrize("never_tell", [True, False])
def test_a_confession_stands_unless_the_secret_is_never_to_be_told(tmp_path, server, never_tell):
    def blurt(request):
        kind, prompt = request["response_format"]["json_schema"]["name"], request["messages"]
        if kind == "line" and "You are Una" in prompt[0]["content"]:
            again = "gave your secret away" in prompt[1]["content"]
            reply = f"I was at home, {request['seed']}." if again else "Well, I burned down the old mill."
            return said(json.dumps({"reply": reply}))

    town = towns.hamlet()
    town["personas"][0]["secrets"] = [{"id": "mill", "text": "I burned down the old mill.", "cover": "I was at home."}]
    town["personas"][0]["secrets"][0]["never_tell"] = never_tell
    pressed = {"lines": {"who": "Xan Reed", "text": "Where were you that night?"}, "with": "Una Birch", "go_on": True}
    town["story"]["events"] = [{"at": "2031-09-04 09:00", "talk": pressed}]
    server.tamper = blurt
    secret = townsfolk.run(towns.write(tmp_path / "town", town), hours=4, **server.options).report()["secrets"]["mill"]
    has_lied = "Una Birch" in [lie["from"] for lie in secret["lies"]]
    assert (secret["knows"] == ["Una Birch"], has_lied) == (never_tell, never_tell)
