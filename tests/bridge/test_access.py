"""Who may call the bridge, and how much."""

import contextlib
import socket

import httpx
import pytest

import townsfolk
from townsfolk.bridge.gate import LARGEST_BODY

PAGE = "http://localhost:8000"


def test_every_route_wants_the_token_and_the_description_says_so(game):
    with httpx.Client(base_url=game.url, trust_env=False, verify=False) as stranger:
        described = stranger.get("/openapi.json").json()
        routes = [(method, path, one) for path, ways in described["paths"].items() for method, one in ways.items()]
        for method, path, operation in routes:
            assert operation["security"] == [{"HTTPBearer": []}]
            for token in ({}, {"Authorization": "Bearer wrong"}, {"Authorization": "Bearer é".encode()}):
                response = stranger.request(method, path.replace("{name}", "Una"), headers=token, content=b"{")
                assert (response.status_code, response.json()["error"]) == (401, "wrong_token")
        assert {"/v1/agents", "/v1/events"} <= described["paths"].keys() and "Drafted" in described["components"][
            "schemas"
        ]
        assert list(described["paths"]["/v1/events"]["get"]["responses"]["200"]["content"]) == ["text/event-stream"]
        assert "https:" not in stranger.get("/docs").text
        assert stranger.get("/docs/static/swagger-ui-bundle.js").status_code == 200
    assert game.url.startswith("http://127.0.0.1:")


def test_only_the_pages_that_are_named_may_call_it(serve, run):
    game = serve(run, origins=f"{PAGE}/")
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization,idempotency-key",
    }
    assert game.http.options("/players", headers=asking | {"Origin": PAGE}).status_code == 200
    refused = game.http.get("/agents", headers={"Origin": PAGE, "Authorization": ""})
    assert (refused.status_code, refused.headers["Access-Control-Allow-Origin"]) == (401, PAGE)
    other = game.http.get("/agents", headers={"Origin": "http://localhost:9000"})
    assert other.status_code == 403 and "--origin" in other.json()["message"]
    assert game.http.get("/agents", headers={"Origin": game.url}).status_code == 200


def test_what_is_too_large_or_malformed_is_refused(game):
    game.enter()
    as_json = {"Content-Type": "application/json"}
    for content in (b" " * (LARGEST_BODY + 1), iter([b" " * LARGEST_BODY, b" "])):
        assert game.http.post("/players", content=content, headers=as_json).json()["error"] == "too_large"
    for content in (b"{", b"[]", b"", b"\xff", b"[" * 50_000, b'{"name": "\\ud800"}', b'{"name": "A", "\\ud800": 1}'):
        assert game.http.post("/players", content=content, headers=as_json).json()["error"] == "bad_input", content
    assert game.refused("/players/Robin/say", text="a" * 2001) == (
        422,
        '"text": String should have at most 2000 characters.',
    )
    assert game.refused("/players/Robin/say", "k" * 201, text="Hello")[0] == 422
    assert game.http.get("/nothing").json()["message"].startswith("There is no GET /v1/nothing.")


def test_too_many_lines_requests_players_or_listeners_are_refused(serve, run, monkeypatch):
    monkeypatch.setattr("townsfolk.runs.serving.moves.MOST_PLAYERS", 1)
    monkeypatch.setattr("townsfolk.bridge.reading.MOST_LISTENERS", 1)
    monkeypatch.setattr("limits.storage.memory.time", type("Stopped", (), {"time": staticmethod(lambda: 4e9)}))
    game = serve(run, lines=1, rate=7)
    game.enter()
    assert game.refused("/players", name="Sam")[0] == 409
    game.say("Good morning.")
    assert "1 lines a minute" in game.refused("/players/Robin/say", text="Well?")[1]
    with game.following() as events:
        next(events)
        assert game.http.get("/events").status_code == 429
    game.get("/clock")
    response = game.http.get("/clock")
    assert response.status_code == 429 and "--rate" in response.json()["message"] and response.headers["Retry-After"]


def test_a_listener_who_hangs_up_makes_room_for_another(game, until):
    with game.following() as events:
        next(events)
        assert game.bridge._streams.listeners == 1
    until(lambda: game.bridge._streams.listeners == 0, seconds=30)


def test_the_token_is_the_environments_or_a_new_one(serve, run, monkeypatch):
    with contextlib.closing(serve(run, token=None).bridge) as bridge:
        assert len(bridge.token) >= 32
    monkeypatch.setenv("TOWNSFOLK_TOKEN", "from-the-environment")
    assert serve(run, token=None).bridge.token == "from-the-environment"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"host": "0.0.0.0", "token": "short"}, "at least 16"),
        ({"token": "two words"}, "no spaces"),
        ({"origins": ["localhost:8000"]}, "not an origin"),
        ({"speed": 0}, "speed"),
        ({"seed": 99}, "keeps its seed"),
    ],
)
def test_bad_options_are_refused_before_the_run_is_touched(run, options, words):
    with pytest.raises(townsfolk.InputError, match=words):
        townsfolk.serve(run, port=0, **options)
    assert run.reason == "It has not been started."


def test_the_command_says_that_its_port_is_taken(run, command, monkeypatch):
    monkeypatch.setattr("signal.signal", lambda *_: None)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ended = command("serve", run.path, "--port", taken.getsockname()[1])
    assert ended.returncode == 2 and "Choose another --port" in ended.stderr
    assert run.reason == "It has not been started."
