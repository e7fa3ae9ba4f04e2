"""A model's reply to a player: it is streamed, it goes first, and nothing that is refused is left standing."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import games
from chat_server import HANG_UP, refused, said
from games import up_to
from townsfolk.cognition.interviewing.safeguards import DISCLOSURE
from townsfolk.minds.model.pace import Pace

WORDS = "Well met, pedlar. The roads are bad\u00a0this year, “they” say."
TIDIED = " ".join(WORDS.split())


def is_for_a_player(request):
    return "A real person is speaking to you" in json.dumps(request["messages"])


def line(text):
    return said(json.dumps({"they_are": "staying", "reply": text, "honesty": "honest", "talk": "goes on"}))


def answering(server, *replies):
    """Players get these, one for each call. A text is a line, and the last one is repeated."""
    left = list(replies)

    def tamper(request):
        if is_for_a_player(request):
            reply = left.pop(0) if len(left) > 1 else left[0]
            return line(reply) if isinstance(reply, str) else reply

    server.tamper = tamper


@pytest.fixture
def played(serve, server, tmp_path):
    def play(town=None, **options):
        run = games.create(tmp_path, town, **server.options, rehearse="routine", **options)
        game = serve(run)
        game.enter()
        game.run = run
        return game

    return play


def test_words_reach_the_player_and_every_listener_before_the_model_has_finished(played, server):
    game, go_on = played(), threading.Event()
    answering(server, WORDS)
    server.before_a_piece = lambda sent: sent.endswith("Well") and go_on.wait()
    with game.following() as heard, game.saying("Good morning.") as reply:
        first, overheard = next(reply), up_to(heard, "draft")
        go_on.set()
        *drafts, answer = [first, *reply]
        later = up_to(heard, "said")
    assert (first["type"], first["speaker"], first["to"], first["text"]) == ("draft", "Una Birch", "Robin", "Well")
    assert "".join(draft["added"] for draft in drafts) == drafts[-1]["text"] == answer["reply"]["text"] == TIDIED
    assert [event["text"] for event in overheard if "text" in event] == ["Good morning.", "Well"]
    assert later[-1]["id"] == answer["reply"]["id"] and first["event_id"] is None
    assert game.run.folder.journal.usage().completion_tokens == 20 * len(server.requests)


def test_a_reply_goes_ahead_of_background_thinking_that_the_clock_is_waiting_for(played, server, until):
    game, thoughts, go_on = played(concurrency=2), [], threading.Event()

    def tamper(request):
        if is_for_a_player(request):
            return line(WORDS)
        thoughts.append(request)
        go_on.wait()

    server.tamper = tamper
    try:
        game.post("/reports", set={"object": "anvil", "state": "on fire"})
        game.post("/clock/pace", speed=1000)
        until(lambda: thoughts)
        assert game.say("Good morning.")["reply"]["text"] == TIDIED
        assert len(thoughts) == 1 and len(game.run.state().pending) > 1
    finally:
        go_on.set()


@pytest.mark.parametrize("settings", [{}, {"summarise_memories": True}])
def test_two_who_speak_to_one_agent_each_get_their_own_answer(played, server, until, settings):
    (town := games.forge())["story"]["settings"] = settings
    game, go_on = played(town), threading.Event()
    game.enter("Sam")
    answering(server, "First things first.", "And now for you.")
    server.before_a_piece = lambda sent: sent.endswith("First") and go_on.wait()
    with ThreadPoolExecutor() as pool, game.saying("Good morning.") as reply:
        try:
            next(reply)
            second = pool.submit(game.say, "And me!", who="Sam")
            until(game.bridge._town._link.waiting)
            assert game.refused("/players/Robin/say", text="Well?")[1].startswith("Robin is still being answered.")
        finally:
            go_on.set()
        answers = [list(reply)[-1]["reply"], second.result()["reply"]]
    assert [(one["to"][0], one["text"]) for one in answers] == [
        ("Robin", "First things first."),
        ("Sam", "And now for you."),
    ]
    game.bridge.close()
    assert game.run.replay() == game.run.digest


def test_a_sealed_secret_is_never_drafted(played, server):
    secret = {"text": "Una stole the silver chalice from the chapel.", "never_tell": True, "keywords": ["chalice"]}
    game = played(games.forge(secrets=[secret]))
    answering(server, "I stole the silver chalice from the chapel.", "I have nothing to say.")
    with game.following() as heard, game.saying("What are you hiding?") as reply:
        (answer,) = reply
        assert "chalice" not in json.dumps(up_to(heard, "said", speaker="Una Birch"))
    assert answer["reply"]["text"] == "I have nothing to say."
    assert len(list(filter(is_for_a_player, server.requests))) == 2


def test_a_claim_to_be_real_is_never_drafted(played, server):
    game = played()
    answering(server, "Of course I am real.")
    with game.saying("Are you real?") as reply:
        assert [event["reply"]["text"] for event in reply] == [DISCLOSURE]


def shown(events):
    """The last draft before each withdrawal, and then the line or the silence."""
    *drafts, answer = events
    taken_back = [drafts[at - 1]["text"] for at, event in enumerate(drafts) if event["type"] == "withdrawn"]
    return [*taken_back, answer["silence"] or answer["reply"]["text"]]


def test_words_that_the_check_refuses_are_withdrawn(played, server):
    game, echo = played(), "The roads to the north are very bad this year."
    answering(server, echo, "So they are.", echo)
    with game.saying(echo) as reply:
        assert shown(reply) == [echo, "So they are."]
    with game.saying(echo) as reply:
        *taken_back, silence = shown(reply)
    assert taken_back == [echo, echo] and "no usable answer" in silence


def test_thoughts_and_stage_directions_are_not_drafted(played, server):
    game, answer = played(), json.dumps({"reply": "*wipes her hands* Good day. (She looks up) What is it?"})
    answering(server, said(f'<think> {{"reply": "I do not trust him."}} </think> ```json {answer} ```'))
    with game.saying("Good morning.") as reply:
        *drafts, _ = reply
    assert [draft.get("added") for draft in drafts] == ["Good", " day.", " What", " is", " it?"]


def test_a_stream_that_breaks_is_withdrawn_and_asked_for_again(played, server, monkeypatch):
    monkeypatch.setattr("townsfolk.minds.model.server.FIRST_WAIT", 0.001)
    game = played()
    answering(server, "Lost words here.", WORDS)
    server.before_a_piece = lambda sent: sent.endswith("Lost words") and HANG_UP
    with game.saying("Good morning.") as reply:
        assert shown(reply) == ["Lost words", TIDIED]


def test_a_player_who_leaves_in_the_middle_of_a_reply_has_it_withdrawn(played, server):
    game, go_on = played(), threading.Event()
    answering(server, WORDS)
    server.before_a_piece = lambda sent: sent.endswith("Well") and go_on.wait()
    with game.saying("Good morning.") as reply:
        first = next(reply)
        game.http.delete("/players/Robin")
        go_on.set()
        assert shown([first, *reply]) == ["Well", "Una Birch had to break off before answering."]


@pytest.mark.filterwarnings("ignore:.*does not stream")
def test_a_server_that_refuses_to_stream_or_takes_no_notice_gives_whole_replies(played, server):
    game = played()
    answering(
        server, (*line("Not streamed."), {}), refused(400, "Unknown parameter: stream_options"), "Nor this.", WORDS
    )
    assert [game.say(f"Hello {number}.")["reply"]["text"] for number in range(3)] == [
        "Not streamed.",
        "Nor this.",
        TIDIED,
    ]
    asked = list(filter(is_for_a_player, server.requests))
    assert [request.get("stream", False) for request in asked] == [True, True, False, False]
    assert asked[-1]["response_format"]["type"] == "json_schema"


def test_when_the_model_fails_the_game_is_told_and_the_line_is_answered_once_it_is_back(played, server):
    game = played()
    answering(server, refused(401, "Bad key"))
    status, message = game.refused("/players/Robin/say", "one", text="Good morning.", to="Una")
    assert status == 503 and "wants a valid key" in message
    assert game.get("/clock")["state"] == "paused" and game.get("/agents")

    answering(server, WORDS)
    answer = game.say("Good morning.", key="one")
    assert answer["repeated"] and answer["reply"]["text"] == TIDIED
    assert [event["text"] for event in game.history() if event["type"] == "said"] == ["Good morning.", TIDIED]


def test_an_urgent_call_takes_the_first_place_that_comes_free(until):
    pace, order = Pace(1), []

    def call(name):
        with pace.turn(urgent=name == "reply"):
            order.append(name)

    with ThreadPoolExecutor() as pool, pace.turn():
        for name in ("plan", "plan", "reply"):
            pool.submit(call, name)
        until(lambda: pace._urgent_waiting)
    assert order == ["reply", "plan", "plan"]
