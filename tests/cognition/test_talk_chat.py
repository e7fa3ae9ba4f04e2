"""A speaker's side of a talk is a chat that only grows."""

import json
from itertools import count, pairwise

import pytest

import green
import towns
import townsfolk
from chat_server import said
from green import ANN, BEN, CAL, Mind, asks, at, play, text_of
from townsfolk.cognition.conversing.state import ChatTurnTaken
from townsfolk.scenario.prompts import default_templates

WORDS = (
    "The kettle wants descaling.",
    "My cousin sails on Monday.",
    "Frost has split the pear tree.",
    "Somebody left a scarf here.",
    "Wool is dear this year.",
    "The bridge was painted green.",
    "I dreamt of owls.",
    "Our vicar hums in his sleep.",
    "Plums keep badly.",
    "Nobody winds that clock.",
    "A heron stood by the weir.",
    "Ink stains never come out.",
)
OPENING = asks("10:05", ANN, "Good morning.", BEN)


def chatty(*first):
    numbers = count()
    return Mind(*first, ("line", None, "", lambda _: {"reply": WORDS[next(numbers)], "talk": "goes on"}, True))


def prompts_of_ben(tmp_path, town, *rules):
    play(tmp_path, town, mind := chatty(*rules))
    return mind.prompts("line", BEN)


def goes_on(prompts):
    return [later.startswith(earlier) for earlier, later in pairwise(prompts)]


def served(tmp_path, server, **options):
    def chat(request):
        if request["response_format"]["json_schema"]["name"] == "line":
            heard = sum(words in str(request["messages"]) for words in WORDS)
            return said(json.dumps({"reply": f"**{WORDS[heard]}**", "talk": "goes on"}, indent=2))

    server.tamper = chat
    folder = towns.write(tmp_path / "town", green.green(OPENING, story={"settings": {"company": 2}}))
    return townsfolk.Run.create(folder, **server.options, rehearse="routine", **options)


def messages_of_ben(server):
    lines = (one["messages"] for one in server.requests if one["response_format"]["json_schema"]["name"] == "line")
    return [messages for messages in lines if f"You are {BEN}" in messages[0]["content"]]


def test_a_server_is_sent_each_earlier_turn_as_it_was_with_the_line_that_was_taken(tmp_path, server):
    served(tmp_path, server).resume()
    chats = messages_of_ben(server)
    assert [len(chat) for chat in chats[:3]] == [2, 4, 6]
    assert [message["role"] for message in chats[2]] == ["system", "user", "assistant", "user", "assistant", "user"]
    assert chats[2][:4] == chats[1] and chats[1][:2] == chats[0]
    assert json.loads(chats[1][2]["content"])["reply"] == WORDS[0] and "\n" not in chats[1][2]["content"]
    assert WORDS[3] in chats[2][-1]["content"] and WORDS[1] not in chats[2][-1]["content"]
    assert len(chats[2][-1]["content"]) < len(chats[0][-1]["content"]) / 3


def test_a_chat_that_outgrows_the_context_is_cut_as_one_prompt(tmp_path, server):
    served(tmp_path, server, context=1024).resume()
    chats = messages_of_ben(server)
    assert len(chats[1]) == 4 and len(chats[-1]) == 2
    assert "You answered" in chats[-1][1]["content"] and "You must go now" in chats[-1][1]["content"]


def test_a_run_that_is_stopped_in_the_midst_of_a_talk_goes_on_with_the_same_chat(tmp_path, server):
    served(tmp_path / "whole", server).resume()
    whole = messages_of_ben(server)
    server.requests.clear()
    served(tmp_path / "stopped", server).resume(hours=0.2).resume(hours=1)
    assert messages_of_ben(server) == whole


def test_a_users_own_mind_is_given_the_whole_chat_as_one_message(tmp_path):
    play(tmp_path, green.green(OPENING), mind := chatty())
    last = [one for one in mind.asked if one.kind == "line" and one.agent == BEN][-1]
    assert [message["role"] for message in last.messages] == ["system", "user"]
    assert all(words in text_of(last) for words in ("Good morning.", *WORDS[:6]))


def test_what_happens_meanwhile_is_told_once(tmp_path):
    town = green.green(OPENING, at("10:10", whisper={"to": BEN, "text": "The weir has burst."}))
    prompts = prompts_of_ben(tmp_path, town)
    assert all(goes_on(prompts))
    assert "has burst" not in prompts[0] and prompts[-1].count("has burst") == 1


def test_the_chat_begins_again_when_what_the_speaker_has_changes(tmp_path):
    gives = ("line", BEN, "", {"reply": "Take it.", "act": f"give a watch to {ANN}"})
    prompts = prompts_of_ben(tmp_path, green.green(OPENING, ben={"has": ["a watch"]}), gives)
    assert goes_on(prompts)[:2] == [False, True]
    assert ["You have with you" in prompt for prompt in prompts[:2]] == [True, False]


def test_the_chat_begins_again_when_a_secret_may_no_longer_be_told(tmp_path):
    secret = {"secrets": [{"text": "I sank the ferry.", "confide_to": [ANN]}]}
    cal = {"routine": [{"time": "10:00-17:00", "activity": "reading", "place": "Store"}]}
    comes = at("10:06", act={"who": CAL, "activity": "waiting", "place": "Cafe/Front", "minutes": 40})
    prompts = prompts_of_ben(tmp_path, green.green(OPENING, comes, ben=secret, cal=cal))
    assert '"in_confidence"' in prompts[0] and "in_confidence" not in prompts[-1]


@pytest.mark.parametrize("settings", [{"talk_as_chat": False}, {"lines_in_view": 2}])
def test_settings_have_each_line_asked_for_anew(tmp_path, settings):
    prompts = prompts_of_ben(tmp_path, green.green(OPENING, story={"settings": settings}))
    assert len(prompts) > 2 and not any(goes_on(prompts))
    assert (WORDS[0] in prompts[-1]) == ("lines_in_view" not in settings)


@pytest.mark.parametrize(
    ("template", "is_a_chat"), [("{{ transcript }}\n{{ last_line }}", False), (default_templates()["line"], True)]
)
def test_a_scenarios_own_template_makes_a_chat_only_if_it_has_later_turns(tmp_path, template, is_a_chat):
    folder = towns.write(tmp_path / "town", green.green(OPENING))
    (folder / "prompts").mkdir()
    (folder / "prompts/line.txt").write_text(template, "utf-8")
    run = towns.live(townsfolk.Run.create(folder, embedder="ngram", mind=(mind := chatty())))
    assert ("You answered" in mind.prompts("line", BEN)[-1]) == is_a_chat
    assert WORDS[0] in mind.prompts("line", BEN)[-1]
    assert any(turn.goes_on for _, turn in run.folder.journal.events(ChatTurnTaken)) == is_a_chat


@pytest.mark.parametrize(
    ("choice", "more", "speakers"),
    [(-1, {}, [ANN, BEN, ANN]), (0, {}, [ANN, BEN]), (-1, {"act": "go to Store now"}, [ANN, BEN])],
)
def test_one_who_brings_up_news_stays_for_the_answer_unless_they_walk_off(tmp_path, choice, more, speakers):
    def line(question):
        chosen = green.choices_of(question, "bring_up")[choice]
        return {"bring_up": chosen, "reply": "Come to my reading.", "talk": "ends here", **more}

    town = green.green(OPENING, ben={"currently": "Ben is giving a reading at the Store."})
    run = play(tmp_path, town, Mind(("line", BEN, "", line)))
    assert list(run.table("utterances").speaker) == speakers


def test_a_speaker_is_told_to_end_a_talk_that_has_nothing_new_from_its_third_line(tmp_path):
    last_turns = [prompt.rpartition("Answer ")[2] for prompt in prompts_of_ben(tmp_path, green.green(OPENING))]
    assert ["unless you need an answer" in turn for turn in last_turns[:3]] == [False, False, True]
