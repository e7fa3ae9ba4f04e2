"""How often the diary is gone over and a bystander is asked, and that no appointment is lost by it."""

import pytest

import green
from green import ANN, BEN, CAL, Mind, asks, at, in_the_cafe, play, rows, talk
from townsfolk.scenario.prompts import default_templates

INVITATION = talk("10:05", (ANN, "Supper at the Store at seven?"), (BEN, "Gladly."))
SUPPER = {"what": "supper", "day": "today", "start": "7pm", "place": "Store", "going": True}
NOTE = "your diary lacks it"
THRIFTY = {"settings": {"diary_when_needed": True}}


def recap(plans, **more):
    return "recap", BEN, "", {"summary": "We talked.", "plans": plans, **more}, True


def diary_prompts(tmp_path, *rules, events=(INVITATION,), story=None):
    play(tmp_path, green.green(*events, story=story), mind := Mind(*rules))
    return mind.prompts("commitment", BEN)


@pytest.mark.parametrize(("plans", "is_told"), [("a meeting was agreed", True), ("no plans", False), (None, False)])
def test_an_empty_diary_is_always_gone_over_and_is_told_if_a_meeting_was_agreed(tmp_path, plans, is_told):
    (prompt,) = diary_prompts(tmp_path, recap(plans))
    assert "Gladly." in prompt and (NOTE in prompt) == is_told


@pytest.mark.parametrize(
    ("rule", "times"),
    [
        (recap("no plans"), 0),
        (recap("no plans", grades={"a": "alarming"}), 1),
        (recap("a meeting was agreed"), 1),
        (recap("there is an emergency"), 1),
        (recap(["odd"]), 1),
        (("recap", BEN, "", "not JSON", True), 1),
        (("recap", BEN, "", None, True), 1),  # The rehearsal cannot read a talk in other words than its own.
    ],
)
def test_a_thrifty_diary_stays_shut_only_on_the_minds_word(tmp_path, rule, times):
    assert len(diary_prompts(tmp_path, rule, story=THRIFTY)) == times


def test_a_diary_with_an_entry_is_gone_over_whatever_the_recap_says(tmp_path):
    excuse = talk("10:30", (ANN, "The supper is off."), (BEN, "A pity."))
    rules = ("recap", BEN, "", {"summary": "We talked."}), recap("no plans"), ("commitment", BEN, "", {"new": [SUPPER]})
    _, second = diary_prompts(tmp_path, *rules, events=(INVITATION, excuse), story=THRIFTY)
    assert "The supper is off." in second and NOTE not in second


def test_a_recap_template_that_asks_nothing_about_plans_loses_no_appointment(tmp_path):
    town = green.green(INVITATION, story=THRIFTY)
    folder = tmp_path / "town"
    (folder / "prompts").mkdir(parents=True)
    (folder / "prompts/recap.txt").write_text('{{ transcript }}\nAnswer with "summary".', encoding="utf-8")
    assert "asks_about_plans" in default_templates()["recap"]
    play(tmp_path, town, mind := Mind(recap("no plans")))
    assert len(mind.prompts("commitment", BEN)) == 1


LINES = [((ANN, BEN)[number % 2], f"Remark number {number}, on the weather.") for number in range(9)]


def test_a_bystander_weighs_a_talk_once_and_goes_over_its_diary_once_with_every_line(tmp_path):
    whisper = at("10:01", whisper={"to": CAL, "text": "There is a supper at the Store at seven."})
    town = green.green(whisper, talk("10:10", *LINES), cal=in_the_cafe(CAL))
    play(tmp_path, town, mind := Mind(("commitment", CAL, "", {"new": [SUPPER]})))
    for kind, about_words in (("reaction", '"this_is"'), ("commitment", "Remark number")):
        (prompt,) = [one for one in mind.prompts(kind, CAL) if about_words in one]
        assert all(text in prompt for _, text in LINES)


def test_a_bystander_does_not_wait_for_the_end_of_a_talk_that_outlasts_its_patience(tmp_path):
    town = green.green(
        talk("10:10", *LINES), cal=in_the_cafe(CAL), story={"settings": {"listen_for": 4, "earshot": 20}}
    )
    play(tmp_path, town, mind := Mind())
    first = next(one for one in mind.prompts("reaction", CAL) if '"this_is"' in one)
    assert LINES[0][1] in first and LINES[4][1] not in first


def test_what_was_overheard_before_joining_is_weighed_up_with_the_talk_and_not_again(tmp_path):
    whisper = at("10:01", whisper={"to": CAL, "text": "There is a supper at the Store at seven."})
    town = green.green(whisper, asks("10:10", ANN, "Shall we talk of pears?", BEN), cal=in_the_cafe(CAL))
    mind = Mind(
        ("commitment", CAL, "", {"new": [SUPPER]}),
        ("reaction", CAL, "join in", {"choice": "talk"}),
        ("line", BEN, "", {"reply": "Pears are a fine subject.", "talk": "goes on"}),
        ("line", ANN, "", {"reply": "Mine are all worm.", "talk": "goes on"}),
    )
    run = play(tmp_path, town, mind)
    assert rows(run, "utterances", speaker=CAL)
    assert len([one for one in mind.prompts("commitment", CAL) if "pears" in one]) == 1
