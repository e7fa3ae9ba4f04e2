"""What comes about, with nothing scripted, in a scenario that the rehearsal has never been fitted to."""

import re

import pytest

import towns
import ways_of_life
from towns import rehearse
from townsfolk.analysis.history import History
from townsfolk.cognition.acting.state import Reacted
from townsfolk.cognition.planning.state import day_of
from townsfolk.engine import events


@pytest.fixture(scope="module")
def report(hamlet_run):
    return hamlet_run.report()


@pytest.fixture(scope="module")
def actions(hamlet_run):
    return hamlet_run.table("actions")


@pytest.mark.parametrize("breaches", ways_of_life.BREACHES)
def test_the_ways_of_life_hold(hamlet_run, breaches):
    assert breaches(hamlet_run) == []


@pytest.mark.parametrize("topic", ["dance", "otter"])
def test_news_passes_from_mouth_to_mouth_second_hand_too(report, topic):
    source = "Una Birch"
    spread, knows = report["topics"][topic], {source}
    assert spread["knew_at_start"] == [source]
    for told in spread["told"]:
        assert told["from"] in knows
        knows.add(told["to"])
    assert knows == set(spread["knows"])
    assert any(told["from"] != source for told in spread["told"])
    assert spread["invented"] == []


def test_an_invitation_heard_on_day_one_is_kept_on_day_two_unless_a_duty_clashes(report, hamlet_run):
    dance = report["topics"]["dance"]
    heard_on_day_one = {told["to"] for told in dance["told"] if told["time"] < "2031-09-05"}
    assert heard_on_day_one & set(dance["attended"])
    assert "Una Birch" in dance["present"]
    assert "Xan Reed" in dance["knows"] and "Xan Reed" not in dance["present"]
    assert hamlet_run.table("utterances").query("speaker == 'Xan Reed'").text.str.contains("I will be milking").any()


def test_guests_leave_early_to_be_on_time(actions):
    walks = actions.query("kind == 'walk' and activity == 'walking to Barn' and agent == 'Una Birch'")
    assert walks.start.iloc[0] < "2031-09-05T19:00" and abs(int(walks.end.iloc[0][-2:]) - 30) >= 28


def test_two_who_have_met_refer_to_it(hamlet_run):
    lines, met = hamlet_run.table("utterances"), set()
    for _, talk in lines.groupby("conversation"):
        pairs = {frozenset([line.speaker, other]) for line in talk.itertuples() for other in line.company}
        if len(pairs) == 1:
            assert talk.text.str.contains("When we last spoke").any() == (pairs <= met)
        met |= pairs
    assert len(met) < lines.conversation.nunique()


def test_one_who_sees_a_fire_reacts_and_replans_and_nobody_else_does(hamlet_run):
    plans, memories = hamlet_run.table("plans"), hamlet_run.table("memories")
    saw = set(memories.query("source == 'seen' and text == 'The bellows at Forge is on fire.'").agent)
    reacted = plans.query("level == 'reaction'")
    assert saw == set(reacted.agent) == {"Una Birch", "Vic Stone"}
    assert reacted.start.max() <= "2031-09-05T09:35"
    assert set(plans[plans.reason.str.contains("on fire")].agent) == saw
    assert hamlet_run.state("2031-09-05 09:31").objects["Forge/bellows"].state == "on fire"
    assert hamlet_run.state().objects["Forge/bellows"].state != "on fire"


@pytest.mark.parametrize(("time", "reacts"), [("11:57", True), ("11:58", False)])
def test_a_reaction_ends_when_the_place_closes(tmp_path, time, reacts):
    forge = {"name": "Forge", "open": "07:00-12:00", "objects": ["bellows"]}
    shift = {"time": "07:00-12:00", "activity": "shoeing horses", "place": "Forge"}
    fault = {"at": f"2031-09-04 {time}", "set": {"object": "Forge/bellows", "state": "broken"}}
    town = {
        "story": {"start": "2031-09-04 06:00", "hours": 7, "events": [fault]},
        "world": {"places": [forge, {"name": "Cottage", "objects": ["bed"]}]},
        "personas": [{"name": "Una Birch", "home": "Cottage", "wakes": "06:00", "routine": [shift]}],
    }
    run = rehearse(tmp_path, town)
    assert run.table("memories").text.str.contains("broken").any()
    assert ways_of_life.trespasses(run) == []
    ends = [event.step.end for _, event in History(run.folder).each(Reacted)]
    assert ends == ([12 * 60] if reacts else [])


def test_a_night_workers_day_crosses_midnight(hamlet_run, actions):
    def doing(time):
        return actions.query("agent == 'Yara Moss' and start <= @time < end").iloc[0]

    assert [doing(time).place for time in ("2031-09-04T23:30", "2031-09-05T03:00")] == ["Lock house"] * 2
    assert [doing(time).kind for time in ("2031-09-04T10:00", "2031-09-05T10:00")] == ["sleep"] * 2
    day = day_of(hamlet_run.state("2031-09-05 02:00").agents["Yara Moss"])
    assert (day.wakes, day.sleeps) == (14 * 60, 31 * 60)


def test_nobody_knows_what_they_were_not_told_or_shown(hamlet_run):
    calls = hamlet_run.table("calls").query("agent == 'Zed Holt'")
    assert len(calls) > 10
    assert not calls.prompt.str.contains("dance|otter|fire|Una").any()
    assert hamlet_run.ask("Zed", "Is there a harvest dance?").answer == "I do not know anything about that."
    assert "harvest dance" in hamlet_run.ask("Vic", "Is there a harvest dance?").answer


def test_onlookers_see_the_act_and_not_its_purpose(hamlet_run):
    memories = hamlet_run.table("memories")
    of_others = memories.query("source == 'seen' and subject != ''")
    assert memories.query("source == 'seen' and subject == ''").text.str.contains("harvest dance").any()
    assert len(of_others) > 50 and not of_others.text.str.contains("dance").any()


def test_no_text_is_rated_twice_for_one_agent(hamlet_run):
    history = History(hamlet_run.folder)
    texts = {memory.id: memory.text for memory in history.memories}
    rated = [(event.agent, texts[number]) for _, event in history.each(events.Rated) for number, _ in event.ratings]
    assert 50 < len(rated) == len(set(rated)) < len(texts)


def test_reflections_cite_evidence_and_can_cite_reflections(hamlet_run):
    memories = hamlet_run.table("memories").set_index("id")
    reflections = memories.query("kind == 'reflection'")
    assert reflections.evidence.map(len).min() >= 1
    assert "reflection" in {memories.kind[cited] for evidence in reflections.evidence for cited in evidence}
    for _, times in reflections.groupby("agent").time:
        gaps = times.drop_duplicates().astype("datetime64[s]").diff().dropna()
        assert (gaps.dt.total_seconds() >= 4 * 3600).all()


def test_summaries_are_renewed_and_later_days_are_planned_during_sleep(hamlet_run):
    calls = hamlet_run.table("calls").query("agent == 'Zed Holt' and kind in ('summary', 'day')")
    assert list(calls.kind[:4]) == ["summary", "day"] * 2
    assert not any(hamlet_run.state(time).agents["Zed Holt"].awake for time in calls.asked[2:4])


def test_a_whisper_is_a_weighty_memory_that_changes_the_plan(tmp_path):
    town = towns.hamlet()
    town["story"]["events"] = [{"at": "2031-09-04 18:45", "whisper": {"to": "Zed Holt", "text": "Go to the Barn."}}]
    run = rehearse(tmp_path, town, hours=14)
    assert list(run.table("memories").query("source == 'whispered'").importance) == [9]
    assert run.state("2031-09-04 19:20").agents["Zed Holt"].action.place == "Barn"


def test_an_answer_to_an_outdated_plan_is_dropped_and_asked_for_again(tmp_path):
    town = towns.hamlet()
    town["story"]["settings"] = {"plan_at_once": 60, "repeat_steps_for": 0}
    town["story"]["events"] = [{"at": "2031-09-04 08:40", "whisper": {"to": "Zed Holt", "text": "Sit up straight."}}]
    calls = rehearse(tmp_path, town, hours=5).table("calls").query("agent == 'Zed Holt' and kind == 'steps'")
    stale = calls.query("outcome == 'stale'")
    assert len(stale) == 1
    task = re.search(r'"task1" is .*', stale.prompt.iloc[0])[0]
    assert calls[calls.prompt.str.contains(task, regex=False)].outcome.tolist() == ["stale", "used"]


def test_a_full_room_is_waited_for(tmp_path):
    rooms = [{"name": "Bathroom", "capacity": 1, "objects": ["shower"]}, {"name": "Dorm", "objects": ["bed", "table"]}]
    personas = [
        {"name": name, "home": "House/Dorm", "wakes": "07:00", "sleeps": "23:00"} for name in ("Al", "Bo", "Cy")
    ]
    run = rehearse(tmp_path, {"world": {"places": [{"name": "House", "places": rooms}]}, "personas": personas}, hours=3)
    assert ways_of_life.crowding(run) == []
    assert "waiting outside Bathroom" in set(run.table("actions").activity)


def test_places_are_learned_by_hearing_and_seeing(tmp_path):
    town = towns.hamlet()
    town["world"]["places"][2]["rect"] = [150, 0, 9, 9]
    town["world"]["places"].append({"name": "Well", "outdoors": True})
    for persona in town["personas"][1:]:
        persona["knows"] = []
    run = rehearse(tmp_path, town, hours=17)
    first, last = run.state("2031-09-04 06:00").agents, run.state().agents
    assert "Barn" not in first["Vic Stone"].places and "Barn" in last["Vic Stone"].places
    assert any("Well" in last[name].places - first[name].places for name in last)
    assert last["Zed Holt"].places == {"Tower"}


def test_a_name_and_a_home_are_enough(tmp_path):
    run = rehearse(tmp_path, {"world": {"places": ["Hut"]}, "personas": [{"name": "Al", "home": "Hut"}]})
    assert run.report()["usage"]["fallbacks"] == 0
    assert set(ways_of_life.meals(run).values()) == {1}


def test_work_and_hours_are_read_from_a_background(tmp_path):
    town = towns.hamlet()
    background = "Yara is the night porter at the Lock house, and works from 10pm to 6am."
    town["personas"][4] = {"name": "Yara Moss", "home": "Moss cottage", "background": background}
    run = rehearse(tmp_path, town, hours=30)
    assert run.state("2031-09-05 03:00").agents["Yara Moss"].action.place == "Lock house"
    assert not run.state("2031-09-05 11:00").agents["Yara Moss"].awake


def test_one_who_walks_in_is_seen_to_arrive_and_not_to_pass_by(tmp_path):
    def shopper(name, time):
        duty = {"time": time, "activity": "shopping", "place": "Shop"}
        return {"name": name, "home": f"{name}'s house", "wakes": "07:00", "sleeps": "23:00", "routine": [duty]}

    places = [{"name": name, "objects": ["bed", "table"]} for name in ("Shop", "Al's house", "Bo's house")]
    town = {"world": {"places": places}, "personas": [shopper("Al", "08:00-12:00"), shopper("Bo", "09:00-12:00")]}
    seen = set(rehearse(tmp_path, town | {"story": {"start": "2031-09-04 08:30"}}, hours=1).table("memories").text)
    assert "Bo is just arriving at Shop." in seen and "Bo is walking by at Shop." not in seen
