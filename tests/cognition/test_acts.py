"""What people do with a line or as a reaction, and what they do on hearing something."""

import pytest

import towns
import townsfolk
from green import (
    ANN,
    BEN,
    CAL,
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
from townsfolk.cognition.acts.options import Options
from townsfolk.cognition.question import Unfit
from townsfolk.engine.records import Act
from townsfolk.scenario.models import Scenario
from townsfolk.scenario.people import Persona

FIRE = "The Store is on fire! Bring buckets!"
TO_THE_STORE = {"thought": "I must help.", "choice": "go to Store now"}


def test_one_who_says_that_she_is_running_there_does_and_so_do_two_who_overheard(tmp_path):
    mind = Mind(
        ("line", ANN, FIRE, {"reply": "I am running there this instant!", "act": "go to Store now"}),
        ("reaction", CAL, FIRE, TO_THE_STORE),
        ("reaction", DEE, FIRE, TO_THE_STORE),
    )
    run = play(tmp_path, green(asks("10:05", BEN, FIRE, ANN), cal=in_the_cafe(CAL), dee=in_the_cafe(DEE)), mind)
    assert [place_of(run, name, "10:16") for name in (ANN, CAL, DEE, BEN)] == ["Store"] * 3 + ["Cafe/Front"]
    assert place_of(run, ANN, "10:50") == "Cafe/Front"
    assert rows(run, "utterances", speaker=ANN)[0]["act"] == "Ann Lee left for Store."
    assert any("Ann Lee left for Store." in prompt for prompt in mind.prompts("reaction", BEN))
    assert any("running there" in prompt for prompt in mind.prompts("day", ANN))


def test_the_people_of_a_written_talk_can_act_on_it(tmp_path):
    mind = Mind(("reaction", ANN, 'You said: "I am running', TO_THE_STORE))
    run = play(tmp_path, green(talk("10:05", (BEN, FIRE), (ANN, "I am running there this instant!"))), mind)
    assert place_of(run, ANN, "10:16") == "Store"


def test_one_who_kept_out_of_a_talk_stays_out_and_still_hears_the_alarm_in_it(tmp_path):
    chat = [("line", None, "", {"reply": text}) for text in ("Fine day.", "So it is.", FIRE, "Is it?", "Yes.", "Oh.")]
    mind = Mind(("reaction", CAL, FIRE, TO_THE_STORE), *chat)
    run = play(tmp_path, green(asks("10:05", BEN, "Hello.", ANN), cal=in_the_cafe(CAL)), mind)
    assert not any(CAL in row["company"] for row in rows(run, "utterances"))
    heard = [one for one in mind.asked if (one.kind, one.agent) == ("reaction", CAL) and "said:" in str(one.messages)]
    assert ["talk" in choices_of(one, "choice") for one in heard[:2]] == [True, False]
    assert place_of(run, CAL, "10:25") == "Store"


def test_a_man_storms_out_on_his_enemy_and_will_not_be_spoken_to(tmp_path):
    mind = Mind(
        ("reaction", BEN, "You hate them.", {"thought": "Not her.", "choice": "avoid Ann Lee"}),
        ("reaction", ANN, "walked out", {"choice": "talk"}, True),
    )
    town = green(hours=2, ben={"feelings": {ANN: {"liking": -2}}})
    town["story"]["events"] = [at("10:00", act={"who": ANN, "activity": "sweeping", "place": "Back", "minutes": 3})]
    run = play(tmp_path, town, mind)
    assert "Ben Ash walked out on Ann Lee." in memories(run, ANN)
    assert place_of(run, BEN, "10:18") == "Ben's house"
    assert any("walked out" in prompt for prompt in mind.prompts("reaction", ANN))
    assert rows(run, "utterances") == []


def test_a_reaction_to_a_person_is_in_the_minds_own_words(tmp_path):
    mind = Mind(
        ("reaction", BEN, "Ann Lee is", {"thought": "I cannot face her.", "choice": "react"}),
        ("reaction-detail", BEN, "I cannot face her.", {"activity": "hide behind the shelves", "place": "Library"}),
    )
    run = play(tmp_path, green(), mind)
    assert [(row["activity"], row["place"]) for row in rows(run, "plans", level="reaction")] == [
        ("hiding behind the shelves", "Library")
    ]


def test_a_call_reaches_the_whole_building_and_nobody_else(tmp_path):
    mind = Mind(
        ("reaction", ANN, "on fire", {"thought": "Fire!", "choice": "call out"}),
        ("call-out", ANN, "", {"words": "Everybody out!", "honesty": "honest"}),
        ("reaction", CAL, 'Ann Lee called out: "Everybody out!"', TO_THE_STORE),
    )
    back_room = {"routine": [{"time": "09:00-17:00", "activity": "baking", "place": "Cafe/Back"}]}
    run = play(tmp_path, green(at("10:05", set={"object": "stove", "state": "on fire"}), cal=back_room), mind)
    [line] = rows(run, "utterances")
    assert (line["speaker"], sorted(line["listeners"]), line["company"]) == (ANN, [BEN, CAL], [])
    assert place_of(run, CAL, "10:18") == "Store"
    assert run.replay().executed


def test_a_silence_is_heard_as_one_and_two_end_a_talk(tmp_path):
    mind = Mind(("line", None, "", {"reply": "*shrugs*", "act": "stay silent"}, True))
    run = play(tmp_path, green(asks("10:05", BEN, "Where were you?", ANN)), mind)
    assert [row["text"] for row in rows(run, "utterances")] == ["Where were you?", "…", "…"]
    assert [row["kind"] for row in rows(run, "acts")] == ["stay silent"] * 2


def test_an_object_is_changed_as_the_mind_says(tmp_path):
    mind = Mind(
        ("line", ANN, "", {"reply": "I will light it.", "act": "change the stove"}),
        ("reaction-detail", ANN, "I will light it.", {"activity": "light the stove", "minutes": 5, "state": "lit"}),
    )
    run = play(tmp_path, green(asks("10:05", BEN, "It is cold in here.", ANN)), mind)
    assert run.state().objects["Cafe/Front/stove"].state == "lit"


def test_a_follower_goes_where_the_other_does(tmp_path):
    mind = Mind(
        ("line", ANN, "", {"reply": "Come with me.", "act": "go to Library now"}),
        ("reaction", BEN, "Come with me.", {"choice": "follow Ann Lee"}),
    )
    run = play(tmp_path, green(asks("10:05", BEN, "Where is it?", ANN)), mind)
    assert [place_of(run, name, "10:20").split("/")[0] for name in (ANN, BEN)] == ["Library"] * 2
    assert place_of(run, BEN, "10:50") == place_of(run, ANN, "10:50") == "Cafe/Front"


def test_a_speaker_says_whether_it_lies_in_any_language_and_no_hearer_is_told(tmp_path):
    mind = Mind(
        ("line", ANN, "", {"reply": "J'étais chez moi toute la nuit.", "honesty": "lying"}),
        ("line", BEN, "", {"reply": "That is a lie.", "honesty": "honest", "talk": "ends here"}),
    )
    secret = {"secrets": [{"id": "till", "text": "Ann robbed the till last night."}]}
    run = play(tmp_path, green(asks("10:05", BEN, "Who robbed the till?", ANN), ann=secret), mind)
    assert [row["knew_false"] for row in rows(run, "utterances")] == [False, True, False]
    assert [lie["from"] for lie in run.report()["secrets"]["till"]["lies"]] == [ANN]
    assert not any("lying" in prompt.replace('"lying"', "") for prompt in mind.prompts("line", BEN))


def test_with_acts_off_none_is_offered_and_a_written_talk_calls_for_no_reaction(tmp_path):
    mind, town = Mind(), green(asks("10:05", BEN, "Hello.", ANN), talk("10:30", (BEN, FIRE), (ANN, "Oh.")))
    town["story"]["settings"]["acts"] = False
    play(tmp_path, town, mind)
    assert [list(one.schema["properties"]) for one in mind.asked if one.kind == "line"] == [
        ["they_are", "reply", "honesty", "talk"]
    ]
    assert not any(FIRE in prompt for prompt in mind.prompts("reaction"))


OPTIONS = Options(present=(BEN, CAL), places=("Town/The Store",), has=("a silver watch", 'the "Iliad"'), money=5)


@pytest.mark.parametrize(
    ("written", "act"),
    [
        ("none", None),
        ("", None),
        ("go to The Store now", Act("go", place="Town/The Store")),
        ("Go to the store.", Act("go", place="Town/The Store")),
        ("give my watch to Ben", Act("give", BEN, thing="a silver watch")),
        ("give the 'Iliad' to Cal Fox", Act("give", CAL, thing='the "Iliad"')),
        ("pay Cal", Act("pay", CAL, money=3)),
    ],
)
def test_an_act_is_understood_however_it_is_spelt(written, act):
    assert OPTIONS.chosen(written, 3) == act


@pytest.mark.parametrize(
    ("written", "amount"), [("give a gold watch to Ben", 0), ("pay", 3), ("pay Ben", 0), ("pay Ben", 1.5), ("fly", 0)]
)
def test_an_act_that_is_not_possible_is_sent_back_with_those_that_are(written, amount):
    with pytest.raises(Unfit, match=r"You can: .*go to|whole number"):
        OPTIONS.chosen(written, amount)


def test_a_line_is_kept_though_its_act_twice_was_not_possible(tmp_path):
    mind = Mind(("line", ANN, "", {"reply": "Take my crown.", "act": "give a crown to Ben Ash"}, True))
    run = play(tmp_path, green(asks("10:05", BEN, "Well?", ANN)), mind)
    assert rows(run, "utterances", speaker=ANN)[0]["text"] == "Take my crown."
    assert rows(run, "transfers") == []


def test_one_can_go_to_another_room_of_the_same_building(tmp_path):
    mind = Mind(("line", ANN, '"go to Back now"', {"reply": "I will look.", "act": "go to Back now"}))
    run = play(tmp_path, green(asks("10:05", BEN, "Something fell over in the Back.", ANN)), mind)
    assert place_of(run, ANN, "10:12") == "Cafe/Back"


def test_a_template_that_says_nothing_of_acts_is_not_asked_for_one(tmp_path):
    folder, mind = towns.write(tmp_path / "town", green(asks("10:05", BEN, "Hello.", ANN), hours=0.2)), Mind()
    (folder / "prompts").mkdir()
    for kind in ("line", "reaction"):
        (folder / f"prompts/{kind}.txt").write_text("What now?")
    towns.live(townsfolk.Run.create(folder, mind=mind, embedder="ngram"))
    line, reaction = (next(one for one in mind.asked if one.kind == kind) for kind in ("line", "reaction"))
    assert "act" not in line.schema["properties"] and choices_of(reaction, "choice") == ["talk", "carry on", "react"]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Ask Ann Lee.", ["Ann Lee"]),
        ("The Lees are out.", ["Ann Lee", "Will Lee"]),
        ("I will see Will's boat.", ["Will Lee"]),
        ("I will go.", []),
        ("德海在茶馆。", ["周德海"]),
    ],
)
def test_who_is_named(text, named):
    people = tuple(Persona(name=name, home="Home") for name in ("Ann Lee", "Will Lee", "周德海"))
    assert Scenario.model_construct(personas=people).people_named_in(text) == named


def test_words_that_come_with_a_silence_are_spoken(tmp_path):
    mind = Mind(("line", ANN, "", {"reply": "I do not know.", "act": "stay silent"}))
    run = play(tmp_path, green(asks("10:05", BEN, "Well?", ANN), hours=0.2), mind)
    assert rows(run, "utterances", speaker=ANN)[0]["text"] == "I do not know." and rows(run, "acts") == []


def test_a_replan_that_gives_a_dash_four_minutes_still_gets_there(tmp_path):
    dash = {"plan": [{"start": "10:05", "end": "10:09", "activity": "run to the fire", "place": "Store"}]}
    run = play(tmp_path, green(at("10:05", whisper={"to": ANN, "text": FIRE})), Mind(("day", ANN, FIRE, dash)))
    assert place_of(run, ANN, "10:16") == "Store"
