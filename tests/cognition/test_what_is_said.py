"""Faults of a small model's talk that the engine can mend without reading what is meant."""

import pytest

import green
from green import ANN, BEN, CAL, Mind, asks, at, in_the_cafe, play, rows, talk
from townsfolk.cognition.conversing.repetition import is_an_echo

COMPLAINT = "I am cross that the afternoon collection is to be stopped."
PARTY = "Ben is giving a plum supper at the Store on 6 March at 18:00."
SUPPER = {"what": "plum supper", "day": "today", "start": "6pm", "place": "Store", "going": True}


def second_line_of_ben(tmp_path, ann_says, ben_says):
    replies = ((BEN, COMPLAINT), (ANN, ann_says), (BEN, ben_says))
    mind = Mind(*(("line", who, "", {"reply": text, "talk": "goes on"}) for who, text in replies))
    run = play(tmp_path, green.green(asks("10:05", ANN, "Good morning.", BEN)), mind)
    return rows(run, "utterances", speaker=BEN)[1]["text"]


def test_a_sentence_that_the_speaker_has_said_in_this_talk_is_not_spoken_again(tmp_path):
    more = "I will come to the supper all the same."
    assert second_line_of_ben(tmp_path, "Come to supper.", f"{COMPLAINT} {more}") == more


def test_it_is_spoken_again_in_answer_to_a_question(tmp_path):
    again = f"{COMPLAINT} That is what I said, and I stand by it."
    assert second_line_of_ben(tmp_path, "What did you say?", again) == again


def test_anothers_sentence_may_be_taken_up(tmp_path):
    promise = "I will be at the Store at eight o'clock."
    assert second_line_of_ben(tmp_path, promise, f"Good. {promise}") == f"Good. {promise}"


@pytest.mark.parametrize(
    ("said", "is_one"),
    [
        ("I am glad you are here. I hope you enjoy the supper.", True),
        ("The rain is coming. I am glad you are here.", True),
        ("I am glad you are here. I shall bring a pie.", False),
        ("Come at six.", False),
    ],
)
def test_a_line_that_is_pieced_together_from_earlier_ones_is_an_echo(said, is_one):
    others = ["I hope you enjoy the supper. Come at six. I am glad you are here."]
    assert is_an_echo(said, ["Well now. The rain is coming."], others) == is_one


def host_prompts(tmp_path, *events):
    gossip = [{"text": f"Ben wants to tell people news and plans, number {n}.", "importance": 9} for n in range(6)]
    town = green.green(*events, ben={"currently": PARTY, "memories": gossip}, cal=in_the_cafe(CAL))
    play(tmp_path, town, mind := Mind(("commitment", BEN, "plum supper", {"new": [SUPPER]})))
    return [one for one in mind.prompts("line", BEN) if "Good " in one]


def test_a_hosts_event_is_among_its_news_whatever_else_it_has_to_tell(tmp_path):
    prompt = host_prompts(tmp_path, asks("10:05", ANN, "Good morning.", BEN))[0]
    assert "plum supper" in prompt.partition("What is on your mind these days:")[2].partition("says to you")[0]


def test_a_host_is_reminded_to_invite_only_someone_with_whom_it_has_not_talked_today(tmp_path):
    first, second = host_prompts(
        tmp_path, asks("10:05", ANN, "Good morning.", BEN), asks("10:30", ANN, "Good day again.", BEN)
    )
    assert f"{ANN} may not have heard of this: plum supper" in first and "may not have heard" not in second


def test_nobody_is_reminded_to_invite_others_to_what_two_have_agreed(tmp_path):
    events = talk("10:05", (ANN, "Plum supper, at six?"), (BEN, "Yes.")), asks("10:30", CAL, "Good morning.", BEN)
    mind = Mind(("commitment", BEN, "", {"new": [SUPPER]}))
    play(tmp_path, green.green(*events, cal=in_the_cafe(CAL)), mind)
    prompt = mind.prompts("line", BEN)[0]
    assert "You have promised to be at" in prompt and "may not have heard" not in prompt


def reactions_of_ben(tmp_path, *events, **ben):
    play(tmp_path, green.green(*events, hours=2, ben=ben), mind := Mind())
    return mind.prompts("reaction", BEN)


def test_an_ordinary_meeting_has_the_acts_before_what_changes_and_the_agents_news(tmp_path):
    prompt = reactions_of_ben(tmp_path, memories=[{"text": "The weir has burst.", "importance": 9}])[0]
    assert prompt.index('"look for <name>"') < prompt.index("The weir has burst.") < prompt.index("Who is here")
    assert "choose instead" not in prompt


def test_the_acts_are_spelt_out_beside_the_question_after_news(tmp_path):
    whisper = at("10:20", whisper={"to": BEN, "text": "Ann has robbed you."})
    prompt = next(one for one in reactions_of_ben(tmp_path, whisper) if "robbed" in one)
    assert f'"avoid {ANN}"' in prompt.partition("choose instead")[2]


@pytest.mark.parametrize(
    ("home", "told"),
    [("Ben's house", "You live at Ben's house, alone."), ("Ann's house", f"You live at Ann's house, with {ANN}.")],
)
def test_an_interview_holds_the_household_and_the_routine(tmp_path, home, told):
    town = green.green(ben={"home": home})
    town["world"]["places"][3]["only"] = [ANN, BEN]
    run = play(tmp_path, town, mind := Mind())
    run.ask(BEN, "Who do you live with?")
    (prompt,) = mind.prompts("interview")
    assert told in prompt and "09:00-17:00: writing (Front)" in prompt
