import json
import stat

import pytest

import townsfolk
from chat_server import ChatServer, refused
from towns import PAPER_KINDS
from townsfolk.cognition.question import QUESTION_TYPES
from townsfolk.runs.profiles import PRESETS, load_profile

KEY = "sk-very-private"


@pytest.fixture
def other():
    server = ChatServer()
    yield server
    server.close()


def test_a_key_is_private_and_goes_only_to_its_own_server(server, other, home):
    townsfolk.save_profile("Mine", key=KEY, **server.options | {"embedder": "e", "embedder_url": other.url})
    assert stat.S_IMODE((home / "profiles/mine.json").stat().st_mode) == 0o600
    assert not server.requests and KEY not in repr(load_profile("Mine"))
    run = townsfolk.run("lantern-night", hours=1, profile="Mine").resume(hours=4, base_url=other.url)
    assert run.status == "finished" and any("messages" in request for request in other.requests)
    assert (server.keys, other.keys) == ({f"Bearer {KEY}"}, {"Bearer none"})
    assert not any(KEY.encode() in file.read_bytes() for file in run.path.rglob("*") if file.is_file())
    assert townsfolk.save_profile("Mine", model="small").key == KEY
    assert townsfolk.save_profile("Mine", base_url=other.url).key is None


def test_someone_elses_run_cannot_draw_the_key_to_its_server(server, tmp_path, monkeypatch):
    theirs = townsfolk.Run.create("lantern-night", tmp_path / "run", hours=1, **server.options)
    monkeypatch.setenv("TOWNSFOLK_HOME", str(tmp_path / "mine"))
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    theirs.resume()
    assert server.keys == {"Bearer none"}
    theirs.resume(hours=4, base_url=server.url)
    assert f"Bearer {KEY}" in server.keys


@pytest.mark.parametrize("url", ["localhost:1", "http://me:pw@127.0.0.1/v1", "http://127.0.0.1/v1?key=1"])
def test_an_address_is_one_and_holds_no_key(url):
    with pytest.raises(townsfolk.InputError, match="address"):
        townsfolk.save_profile("Mine", base_url=url, model="m")
    assert townsfolk.list_profiles() == []


def test_each_preset_is_whole():
    for name in set(PRESETS) - {"Other"}:
        model = "local" if "local" in PRESETS[name].values else "model"
        assert getattr(townsfolk.save_profile(name, name.lower()), model) == PRESETS[name].values[model]


def test_a_trial_puts_each_kind_of_question_and_tells_which_failed(server):
    def kind(request):
        return request["response_format"]["json_schema"]["name"]

    server.tamper = lambda request: refused(400, "flagged") if kind(request) == "line" else None
    trial = townsfolk.try_model(**server.options)
    assert not server.requests and trial.models() == ["fake", "small"]
    faults = {result.kind: result.fault for result in trial.results()}
    assert set(faults) == set(QUESTION_TYPES) - {"survey-question", *PAPER_KINDS}
    assert faults["line"] and not faults["summary"]


def test_a_budget_in_money_counts_calls_in_flight_and_the_meter_adds_up(server):
    server.delay = 0.02
    prices = {"prompt_price": 1000, "completion_price": 10}
    run = townsfolk.run("lantern-night", hours=14, budget=4, concurrency=16, **prices, **server.options)
    report = run.report()
    assert "budget of 4 would be passed" in run.reason and 0 < report["cost"] <= 4
    assert report["usage"]["calls"] == len(server.requests)
    for groups in report["spent"].values():
        assert sum(row["cost"] for row in groups.values()) == pytest.approx(report["cost"])
    assert run.resume(budget=0).status == "finished"


def test_a_forecast_counts_a_rehearsals_calls(command):
    found = json.loads(command("estimate", "lantern-night", "--hours", 12, "--json", "--prompt-price", 2).stdout)
    rehearsed = townsfolk.run("lantern-night", hours=12, embedder="ngram").report()["usage"]["calls"]
    assert found["calls"] == pytest.approx(rehearsed, rel=0.05)
    assert found["cost"] == pytest.approx(found["prompt_tokens"] * 2e-6, abs=1e-5) and found["completion_tokens"] > 0
    slow = townsfolk.estimate("lantern-night", hours=12, concurrency=1)
    assert slow["cost"] is None and slow["seconds"] == pytest.approx(2 * slow["calls"], rel=0.1)
    assert slow["seconds"] > found["seconds"]
