"""The drama that is planted is found, and routine and near misses are not taken for it."""

import pytest

import drama
import towns
import townsfolk
from drama import agrees, on, rates
from green import ANN, BEN, CAL, DEE, Mind, asks, at, green, in_the_cafe, play, talk


def moments(run, *kinds):
    return [one for one in townsfolk.story(run, format="json")["moments"] if not kinds or one["kind"] in kinds]


def test_each_planted_moment_is_found_and_nothing_else(planted):
    assert [(one["kind"], one["time"][8:13], one["people"][:2]) for one in moments(planted)] == [
        ("betrayal", "07T10", [BEN, ANN]),
        ("danger", "08T14", [BEN, ANN]),
        ("rumour comes home", "07T14", [ANN, BEN]),
        ("lie", "07T14", [ANN, CAL]),
        ("broken promise", "07T18", [DEE, CAL]),
        ("change of heart", "07T10", [BEN, CAL]),
        ("rumour comes home", "08T10", [DEE, CAL]),
    ]


def test_a_moment_says_what_came_of_it_and_cites_its_scenes(planted):
    story = townsfolk.story(planted, format="json")
    scenes, (betrayal, danger, _, _, promise, *_) = {one["id"]: one for one in story["scenes"]}, story["moments"]
    assert [scenes[number]["lines"][0]["text"] for number in betrayal["scenes"]] == [
        "I stole the chapel money, Ben.",
        "Is there any news?",
        "Did you take the chapel money?",
        "Ben says that you stole the chapel money.",
    ]
    assert betrayal["text"].endswith("Ann Lee found out.")
    assert "Ben Ash answered it. Ann Lee knew, and did nothing. Ben Ash left the stove blackened." in danger["text"]
    assert "Cal Fox was there. Dee Roe was mending a net" in promise["text"]
    assert "Dee Roe agreed to be at Store" in str(scenes[promise["scenes"][0]]["outcomes"])


def test_days_of_routine_have_no_drama(tmp_path):
    assert moments(play(tmp_path, green(hours=48))) == []


@pytest.mark.parametrize("make", [towns.earlier_recording, townsfolk.recording])
def test_every_line_of_a_recording_is_in_one_scene_as_it_was_spoken(make, onnx):
    run = make()
    story, said = townsfolk.story(run, format="json"), run.table("utterances")
    told = sorted((line["id"], line["speaker"], line["text"]) for one in story["scenes"] for line in one["lines"])
    assert told == list(zip(said.line, said.speaker, said.text, strict=True)) != []
    assert [one["start"] for one in story["scenes"]] == sorted(one["start"] for one in story["scenes"])
    assert [number for one in story["chapters"] for number in one["scenes"]] == [one["id"] for one in story["scenes"]]


def test_a_run_that_has_not_begun_has_an_empty_story(tmp_path):
    run = townsfolk.Run.create(towns.write(tmp_path / "town", green()), embedder="ngram")
    assert "Nothing has happened yet" in townsfolk.story(run)
    townsfolk.share(run, tmp_path / "page.html")


def calls_off(name, words):
    def answer(question):
        entries = question.schema["properties"].keys() - {"new", "thought", "urgent"}
        return {"new": [], **{entry: {"status": "off"} for entry in entries}}

    return "commitment", name, words, answer


@pytest.mark.parametrize(
    ("event", "rules", "broken_by"),
    [
        (on(7, "11:00", whisper={"to": DEE, "text": "Stay away."}), [calls_off(DEE, "Stay away")], [DEE]),
        (drama.talk(7, "11:00", (DEE, "I cannot come."), (CAL, "Pity.")), [calls_off(DEE, "cannot come")], []),
        (drama.talk(7, "11:00", (CAL, "It is off."), (DEE, "Pity.")), [calls_off(DEE, "is off")], []),
    ],
)
def test_to_back_out_breaks_a_promise_only_if_the_other_is_not_told(tmp_path, event, rules, broken_by):
    asked = drama.talk(7, "10:05", (CAL, "See my new stock at two?"), (DEE, "I will."))
    away = on(7, "13:30", act={"who": DEE, "activity": "resting", "place": "Dee's house", "minutes": 100})
    town = green(asked, event, away, hours=5.5, story={"start": "2026-03-07 10:00"})
    agreed = (agrees(name, "new stock", "the stock", "Store", "14:00") for name in (CAL, DEE))
    run = play(tmp_path, town, Mind(*agreed, *rules))
    assert "no longer meant to go" in townsfolk.story(run)
    assert [one["people"][0] for one in moments(run, "broken promise")] == broken_by


@pytest.mark.parametrize(("listener", "count"), [(CAL, 1), (ANN, 0)])
def test_a_confidence_that_the_author_did_not_write_can_be_betrayed(tmp_path, listener, count):
    ann = {"secrets": [{"text": "I cannot swim.", "confide_to": [BEN]}]}
    confided = {"reply": "I am pregnant.", "in_confidence": True, "talk": "ends here"}
    events = asks("10:05", BEN, "What is it?", ANN), talk("10:30", (listener, "Well?"), (BEN, "Ann is pregnant."))
    run = play(tmp_path, green(*events, ann=ann), Mind(("line", ANN, "What is it?", confided)))
    assert [one["people"] for one in moments(run, "betrayal")] == [[BEN, ANN, CAL]] * count


@pytest.mark.parametrize(("asker", "count"), [(ANN, 1), (CAL, 0)])
def test_a_lie_about_no_secret_counts_only_with_one_who_saw_otherwise(tmp_path, asker, count):
    town = green(asks("10:30", asker, "Have you seen my watch?", BEN))
    town["world"]["places"][0]["places"][0]["has"] = ["a silver watch"]
    mind = Mind(
        ("reaction", BEN, "silver watch", {"choice": "pick up a silver watch"}),
        ("line", BEN, "my watch", {"reply": "I have seen no watch.", "honesty": "lying", "talk": "ends here"}),
    )
    run = play(tmp_path, town, mind)
    assert [one["people"] for one in moments(run, "lie")] == [[BEN, ANN]] * count
    assert "picked up" in townsfolk.story(run, thing="watch")


def test_those_who_answer_an_alarm_have_answered_the_danger(tmp_path):
    mind = Mind(
        ("reaction", ANN, "on fire", {"thought": "Fire!", "choice": "call out"}),
        ("call-out", ANN, "", {"words": "The stove is on fire!", "honesty": "honest"}),
        ("reaction", CAL, "Ann Lee called out", {"thought": "Water!", "choice": "go to Store now"}),
    )
    back_room = {"routine": [{"time": "09:00-17:00", "activity": "baking", "place": "Cafe/Back"}]}
    events = at("10:05", set={"object": "stove", "state": "on fire"})
    [danger] = moments(play(tmp_path, green(events, cal=back_room), mind))
    assert "Ann Lee and Cal Fox answered it. Ben Ash knew, and did nothing." in danger["text"]


def test_a_slow_turn_is_a_change_of_heart_and_a_first_liking_is_not(tmp_path):
    events = [talk(time, (BEN, f"It is {time}."), (ANN, "So it is.")) for time in ("10:05", "10:30", "10:50")]
    mind = Mind(
        *(("recap", ANN, "", {"summary": "We spoke.", "liking": liking}) for liking in (0, 1, 2)),
        ("recap", BEN, "", {"summary": "We spoke.", "liking": 2}, True),
    )
    run = play(tmp_path, green(*events, ann={"feelings": {BEN: {"liking": -1}}}), mind)
    assert [(one["time"][11:15], one["text"]) for one in moments(run)] == [("10:3", "Ann Lee warmed to Ben Ash.")]


def test_what_someone_rates_as_life_changing_is_told_though_it_is_of_no_other_kind(tmp_path):
    events = talk("10:05", (BEN, "I am your father."), (ANN, "No!")), talk("10:30", (DEE, "Tea?"), (CAL, "Please."))
    vote = at("10:50", vote={"question": "Who shall be warden?", "choices": [ANN, BEN]})
    run = play(tmp_path, green(*events, vote, cal=in_the_cafe(CAL)), Mind(rates(ANN, "father", "life-changing")))
    shock, counted = moments(run)
    assert shock["text"].startswith("Ann Lee felt this to be life-changing") and "I am your father" in shock["text"]
    assert counted["kind"] == "vote" and "Who shall be warden?" in counted["text"]


def test_a_person_a_secret_or_a_thing_can_be_followed(planted):
    def first_words(**following):
        scenes = townsfolk.story(planted, format="json", **following)["scenes"]
        return [(one["lines"] or one["deeds"])[0]["text"][:16] for one in scenes]

    assert first_words(topic="theft") == [
        "I stole the chap",
        "Is there any new",
        "Did you take the",
        "Where did the ch",
        "Ben says that yo",
    ]
    assert first_words(thing="watch") == ["Dee Roe gave a s"] and first_words(thing="stove") == ["The stove was on"]
    hers = first_words(agent="ann")
    assert "Is there any new" in hers, "She was not there, but it is her story."
    assert "The vicar keeps " not in hers and first_words(agent="Dee", topic="theft") == ["Where did the ch"]


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        (["--agent", "Anne Lee"], 'mean "Ann Lee"'),
        (["--secret", "thift"], 'mean "theft"'),
        (["--thing", "sword"], 'No thing called "sword"'),
        (["--format", "markdwn"], 'mean "markdown"'),
        (["--narrate"], "no model to narrate it"),
        (["--model", "big"], "Add --narrate"),
    ],
)
def test_a_wrong_request_is_refused_with_its_cause(planted, command, flags, complaint):
    result = command("story", planted.path, *flags)
    assert (result.returncode, result.stdout) == (2, "") and complaint in result.stderr
