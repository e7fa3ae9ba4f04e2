"""Looking for someone, and meeting them as agreed."""

import ways_of_life
from green import (
    ANN,
    BEN,
    CAL,
    DAY,
    DEE,
    Mind,
    asks,
    at,
    choices_of,
    green,
    in_the_cafe,
    memories,
    place_of,
    play,
    rows,
    talk,
)

KNOWS_DEE = {"relationships": {DEE: "Dee owes me money."}}
SEEK = ("line", BEN, "", {"reply": "I will get my money from Dee.", "act": "look for Dee Roe"})
AT_HOME = {"routine": [{"time": "09:00-17:00", "activity": "sewing", "place": "Dee's house"}]}


def looks_in(*places):
    return [("search-place", BEN, "", {"place": place}) for place in places]


def talks(run):
    return [(row["speaker"], row["company"], row["place"]) for row in rows(run, "utterances")]


def test_a_seeker_tries_where_it_believes_them_to_be_and_then_says_why_it_came(tmp_path):
    mind = Mind(SEEK, *looks_in("Store", "Library"))
    run = play(tmp_path, green(asks("10:05", ANN, "Has she paid?", BEN), ben=KNOWS_DEE), mind)
    assert "Ben Ash did not find Dee Roe at Store." in memories(run, BEN)
    first, second = (one for one in mind.asked if one.kind == "search-place")
    assert "Store" in choices_of(first, "place") and "give up" not in choices_of(first, "place")
    assert "Store" not in choices_of(second, "place") and "give up" in choices_of(second, "place")
    assert (BEN, [DEE], "Library/Stacks") in talks(run)
    assert 'because you thought: "I will get my money from Dee."' in mind.prompts("line", BEN)[1]
    assert place_of(run, BEN, "10:55") == "Cafe/Front"
    assert run.replay().executed


def test_a_seeker_is_not_told_where_they_are_and_learns_that_it_failed(tmp_path):
    mind = Mind(SEEK, *looks_in("Store", "give up"))
    run = play(tmp_path, green(asks("10:05", ANN, "Has she paid?", BEN), ben=KNOWS_DEE), mind)
    assert not any("shelving" in prompt or "Stacks" in prompt for prompt in mind.prompts("search-place"))
    assert "Ben Ash looked for Dee Roe in vain." in memories(run, BEN)
    assert [(row["kind"], row["failed"]) for row in rows(run, "acts")] == [("seek", False), ("seek", True)]


def test_someone_at_home_hears_a_knock_and_may_come_out(tmp_path):
    mind = Mind(SEEK, *looks_in("their home"), ("reaction", DEE, "Ben Ash is at the door", {"choice": "talk"}))
    run = play(tmp_path, green(asks("10:05", ANN, "Has she paid?", BEN), ben=KNOWS_DEE, dee=AT_HOME), mind)
    assert (DEE, [BEN], "") in talks(run)
    assert not rows(run, "actions", agent=BEN, place="Dee's house")


def test_a_debtor_may_leave_the_door_shut(tmp_path):
    mind = Mind(SEEK, *looks_in("their home", "give up"))
    run = play(tmp_path, green(asks("10:05", ANN, "Has she paid?", BEN), ben=KNOWS_DEE, dee=AT_HOME), mind)
    assert "Ben Ash is at the door, and asks for Dee Roe." in memories(run, DEE)
    assert "Ben Ash did not find Dee Roe at Dee's house." in memories(run, BEN)


def test_a_block_can_be_about_a_stranger_whom_a_goal_names_and_the_day_goes_on_afterwards(tmp_path):
    plan = [
        {"start": "07:00", "end": "10:20", "activity": "writing", "place": "Cafe"},
        {"start": "10:20", "end": "12:00", "activity": "collect the debt", "place": "wherever Dee Roe is"},
        {"start": "12:00", "end": "22:00", "activity": "writing", "place": "Cafe"},
    ]
    mind = Mind(("day", BEN, "wherever Dee Roe is", {"plan": plan}), *looks_in("Library"))
    run = play(tmp_path, green(hours=1.5, ben={"goals": ["Find Dee today."]}), mind)
    assert [row["activity"] for row in rows(run, "plans", person=DEE)][:1] == ["collecting the debt"]
    assert talks(run)[0] == (BEN, [DEE], "Library/Stacks")
    assert "collecting the debt" in mind.prompts("line", BEN)[0]
    assert place_of(run, BEN, "11:10") == "Cafe/Front"
    assert len(rows(run, "acts", kind="seek")) == 1


def test_two_who_keep_an_appointment_talk_and_know_what_for(tmp_path):
    agreed = {"new": [{"what": "settling the lease", "day": DAY, "start": "11:00", "place": "Store"}]}
    mind = Mind(*(("commitment", name, "at eleven", agreed) for name in (ANN, BEN)))
    lines = (ANN, "The Store, at eleven?"), (BEN, "Yes.")
    run = play(tmp_path, green(talk("10:05", *lines), at("10:00", leave=CAL), hours=2), mind)
    later = rows(run, "utterances", place="Store")
    assert later and later[0]["time"][11:16] <= "11:06"
    assert len({row["conversation"] for row in later}) == 1
    assert {row["speaker"] for row in later} == {ANN, BEN}
    assert all(
        "as agreed, for this, and it has begun: settling the lease." in prompt for prompt in mind.prompts("line")
    )


def test_a_search_that_fails_can_be_planned_again_but_not_at_once(tmp_path):
    again = {"plan": [{"start": "10:10", "end": "12:00", "activity": "finding Dee", "place": "wherever Dee is"}]}
    mind = Mind(
        ("day", BEN, "Just now", again), ("day", BEN, "in vain", again), *looks_in("Store", "give up", "Library")
    )
    run = play(tmp_path, green(at("10:02", whisper={"to": BEN, "text": "Find Dee."}), hours=1.5), mind)
    first, failure, second = rows(run, "acts", kind="seek")
    assert (first["failed"], failure["failed"], second["failed"]) == (False, True, False)
    assert second["time"] >= f"{DAY}T10:40" and talks(run)[0] == (BEN, [DEE], "Library/Stacks")


def test_one_who_goes_somewhere_knows_why_and_may_talk_on_getting_there(tmp_path):
    mind = Mind(
        ("line", BEN, "", {"reply": "I will get a bandage.", "act": "go to Store now"}),
        ("reaction", BEN, 'on purpose: "I will get a bandage."', {"choice": "talk"}),
    )
    run = play(tmp_path, green(asks("10:05", ANN, "I have cut my hand.", BEN)), mind)
    assert (BEN, [CAL], "Store") in talks(run)
    assert "I will get a bandage." in mind.prompts("line", BEN)[1]


def test_a_seeker_leaves_a_place_that_closes_round_it(tmp_path):
    in_the_store = {"routine": [{"time": "09:00-17:00", "activity": "browsing", "place": "Store"}]}
    town = green(asks("10:05", CAL, "Has she paid?", BEN), ben=KNOWS_DEE | in_the_store)
    town["world"]["places"][1]["open"] = "09:00-10:07"
    run = play(tmp_path, town, Mind(SEEK, *looks_in("Store", "give up")))
    assert ways_of_life.trespasses(run) == [] and rows(run, "actions", agent=BEN, activity="leaving Store")


def test_someone_in_plain_sight_is_not_there_to_be_looked_for(tmp_path):
    town = green(asks("10:05", ANN, "Have you seen Cal Fox or Dee Roe?", BEN), hours=0.25, cal=in_the_cafe(CAL))
    play(tmp_path, town, mind := Mind())
    line = next(one for one in mind.asked if (one.kind, one.agent) == ("line", BEN))
    assert [act for act in choices_of(line, "act") if act.startswith("look for")] == ["look for Dee Roe"]


def test_an_errand_ends_outside_a_place_that_closes_meanwhile(tmp_path):
    town = green(asks("10:05", ANN, "Is the Store open?", BEN), hours=0.75)
    town["world"]["places"][1]["open"] = "09:00-10:16"
    town["personas"][2]["routine"][0]["time"] = "09:00-10:10"
    run = play(tmp_path, town, Mind(("line", BEN, "", {"reply": "I will see.", "act": "go to Store now"})))
    assert place_of(run, BEN, "10:15") == "Store" and ways_of_life.trespasses(run) == []


def test_someone_on_their_way_out_of_a_place_for_one_is_met_outside_it(tmp_path):
    routine = [
        {"time": "09:00-10:50", "activity": "fishing", "place": "Jetty"},
        {"time": "10:55-17:00", "activity": "shelving books", "place": "Library/Stacks"},
    ]
    town = green(asks("10:05", ANN, "Has she paid?", BEN), hours=2, ben=KNOWS_DEE, dee={"routine": routine})
    town["world"]["places"].append(
        {"name": "Jetty", "outdoors": True, "capacity": 1, "objects": ["rod", "net", "boat", "post"]}
    )
    town["story"]["settings"]["walking_speed"] = 1
    run = play(tmp_path, town, Mind(SEEK, *looks_in("Jetty")))
    assert "waiting outside Jetty" in [row["activity"] for row in rows(run, "actions", agent=BEN)]
    assert (BEN, [DEE], "") in talks(run) and ways_of_life.crowding(run) == []
