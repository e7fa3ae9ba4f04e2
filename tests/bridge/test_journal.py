"""All that a game sends is journalled: it happens once, it resumes, and the run replays and forks."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

import games
import towns
import townsfolk
from games import up_to
from townsfolk.analysis.scene import scene_at
from townsfolk.analysis.tables import TABLES


def play_at_random(game, name, dice):
    """Many of its moves are refused, as a game's would be. None may fail."""
    game.enter(name, place="Forge", has=["a ribbon"], money=9, patience=3)
    for _ in range(20):
        agent = dice.choice(game.get("/agents"))
        path, body = dice.choice(
            [
                ("/players", {"name": name, "tile": agent["tile"]}),
                (f"/players/{name}/move", {"tile": agent["tile"]}),
                (f"/players/{name}/move", {"to": dice.choice([agent["name"], "Dairy"])}),
                (f"/players/{name}/say", {"text": f"The miller has {dice.randint(2, 99)} grey geese."}),
                (f"/players/{name}/say", {"text": "Follow me.", "to": agent["name"]}),
                (f"/players/{name}/give", {"to": agent["name"], "money": 1}),
                ("/reports", {"set": {"object": "anvil", "state": dice.choice(["hot", "cold"])}}),
                ("/clock/advance", {"minutes": dice.randint(1, 4)}),
                (None, None),
            ]
        )
        response = game.send(path, **body) if path else game.http.delete(f"/players/{name}")
        assert response.status_code in (200, 404, 409), response.text


@pytest.mark.parametrize("mind", ["rehearsal", "model"])
def test_a_run_that_three_played_at_once_replays_and_forks_to_the_same_digest(serve, server, tmp_path, mind):
    server.delay = 0.005
    run = games.create(tmp_path, **server.options | {"rehearse": "routine"} if mind == "model" else {})
    game = serve(run)
    game.advance(2)
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda name: play_at_random(game, name, random.Random(name)), ["Robin", "Sam", "Kit"]))
    game.enter("Last", tile=game.get("/agents/Una")["tile"])
    game.say("Goodbye, all.", who="Last")
    game.bridge.close()
    calls, lived = len(server.requests), run.folder.now - run.scenario.first_minute

    replayed = run.replay()
    assert replayed.executed and replayed == run.digest == run.fork().digest
    assert towns.plain(run.state()) == towns.plain(run.fork().state())
    fork = run.fork("2031-09-04 09:02", hours=lived / 60)
    while towns.live(fork, 10).status != "finished":
        pass
    assert fork.digest == run.digest == fork.replay()
    if mind == "rehearsal":
        assert all(run.table(name) is not None for name in TABLES) and run.report()["digest"] == run.digest
        assert "Goodbye, all." not in set(
            towns.live(run.fork("2031-09-04 09:01", keep_interventions=False), 1).table("utterances").text
        )
    else:
        assert not [one for one in server.requests[calls:] if one.get("stream")]


def test_a_fork_that_is_stopped_between_two_minutes_takes_each_move_once(game, serve, run):
    game.advance(2)
    game.enter()
    game.say("Good morning.")
    game.advance(2)
    game.bridge.close()
    fork = towns.live(run.fork("2031-09-04 09:02"), 1)
    assert list(fork.table("utterances").text).count("Good morning.") == 1
    assert towns.live(fork, 2).digest == run.digest


def test_events_resume_from_any_id_with_no_gap_or_repeat_across_a_restart(serve, run):
    game = serve(run)
    game.advance(1)
    with game.following() as events:
        start = next(events)["event_id"]
        game.enter()
        game.say("Good morning.")
        game.advance(10)
        seen = [one for one in up_to(events, "said", speaker="Una Birch") if one["event_id"]]
        game.bridge.close()
        assert up_to(events, "clock", reason="Paused on request.") and not list(events)

    game = serve(run)
    game.advance(10)
    with game.following(seen[-1]["event_id"]) as events:
        game.say("Good day.", to=None)
        seen += [one for one in up_to(events, "said", text="Good day.") if one["event_id"]]
    whole = game.history(start)
    assert seen == whole[: len(seen)] and len({one["id"] for one in whole}) == len(whole)
    assert [one["text"] for one in whole if one["type"] == "said"] == list(run.table("utterances").text)
    assert game.http.get("/events?after=999999").json()["message"].endswith("is another run's.")


def test_a_request_that_is_repeated_happens_once_across_a_restart(serve, run):
    game = serve(run)

    def send_all():
        return [
            game.post("/players", "a", name="Robin", place="Forge", money=5),
            game.post("/players/Robin/give", "b", to="Una", money=2),
            game.say("Good morning.", key="c"),
            game.post("/reports", "d", give={"to": "Una", "money": 10}),
            game.post("/clock/advance", "e", minutes=5),
        ]

    with ThreadPoolExecutor() as pool:
        first, second = pool.map(lambda _: send_all(), range(2))
    digest = run.digest
    game.bridge.close()
    game = serve(run)
    third = send_all()

    assert [one["event"] for one in first] == [one["event"] for one in second] == [one["event"] for one in third]
    assert [a["repeated"] + b["repeated"] + c["repeated"] for a, b, c in zip(first, second, third, strict=True)] == [
        2
    ] * 5
    assert first[2]["reply"] == third[2]["reply"] and run.digest == digest
    assert game.get("/agents/Una")["money"] == 12 and game.get("/clock")["time"] == "2031-09-04T09:06"
    assert game.refused("/players/Robin/give", "b", to="Una", money=3)[1].endswith("Give each its own.")


def test_the_game_paces_pauses_and_advances_the_clock(serve, run):
    game = serve(run, hours=1000)
    with game.following() as events:
        assert game.post("/clock/pace", speed=200)["clock"].items() >= {"state": "running", "speed": 200}.items()
        next(event for event in events if event["type"] == "clock" and event["time"] >= "2031-09-04T09:05")
    stood = game.post("/clock/pace", speed=0.0001)["clock"]["minute"]
    game.enter(place="Dairy")
    assert game.post("/clock/pause")["clock"].items() >= {"state": "paused", "minute": stood}.items()
    assert game.advance(7).items() >= {"state": "paused", "minute": stood + 7}.items()


def test_a_finished_run_is_left_as_it_is_until_the_game_asks_for_more(serve, tmp_path):
    run = towns.live(games.create(tmp_path, hours=0.5))
    digest, game = run.digest, serve(run)
    assert game.get("/clock")["state"] == "finished" and len(game.get("/agents")) == 2 and game.history()
    assert (run.status, run.digest, run.options.hours) == ("finished", digest, 0.5)

    assert game.advance(30).items() >= {"time": "2031-09-04T10:00", "state": "finished"}.items()
    game.enter()
    assert game.say("Good morning.")["reply"] and game.get("/clock")["ends"] == "2031-09-04T12:00"
    game.bridge.close()
    assert run.replay() == run.digest


def test_the_studio_watches_intervenes_and_pauses_meanwhile(game, run, until):
    game.enter()
    watcher = townsfolk.Run(run.path)
    watcher.whisper("Una", "Be kind to strangers.")
    until(lambda: game.advance(1) and not watcher.waiting())
    assert watcher.status == "running" and "Robin" in scene_at(watcher.folder).actions
    with pytest.raises(townsfolk.InputError, match="running already"):
        townsfolk.serve(watcher, port=0)
    with pytest.raises(townsfolk.InputError, match="game's player"):
        watcher.visit("robin")

    watcher.pause()
    until(lambda: game.get("/clock")["reason"] == "Paused on request.")
    with game.following() as events:
        towns.live(watcher, 5)
        up_to(events, "clock", minute=watcher.folder.now, state="paused")
    game.post("/players/Robin/move", tile=game.get("/agents/Una")["tile"])
    assert game.say("Good morning.")["reply"] and game.get("/clock")["state"] == "paused"
