import pytest

import townsfolk
import ways_of_life
from chat_server import refused, said
from towns import PAPER_KINDS, basics
from townsfolk.cognition.question import QUESTION_TYPES
from townsfolk.cognition.reflecting.summary import SummaryQuestion
from townsfolk.runs.open_minds import open_model
from townsfolk.runs.options import Options


def test_calls_overlap_and_the_digest_is_the_same_at_any_concurrency(server):
    one = townsfolk.run("lantern-night", hours=8, concurrency=1, **server.options)
    assert server.most_in_flight == 1
    server.delay = 0.03
    many = townsfolk.run("lantern-night", hours=8, concurrency=16, **server.options)
    assert server.most_in_flight > 2
    assert (many.status, many.digest) == ("finished", one.digest)
    assert townsfolk.run("lantern-night", hours=8, seed=1, **server.options).digest != one.digest


def test_random_answers_of_every_kind_break_no_way_of_life(server):
    run = townsfolk.Run.create("lantern-night", **server.options)
    run.intervene(vote={"question": "Lanterns or candles?", "choices": "lanterns, candles"})
    assert run.resume().status == "finished"
    assert [breach for breaches in ways_of_life.BREACHES for breach in breaches(run)] == []
    assert set(run.table("calls").kind) == set(QUESTION_TYPES) - {"interview", "survey-question", *PAPER_KINDS}
    usage = run.report()["usage"]
    assert run.report()["cost"] is None
    assert run.resume(prompt_price=2, completion_price=10).report()["cost"] == pytest.approx(0.0004 * usage["calls"])
    assert (usage["calls"], usage["prompt_tokens"]) == (len(server.requests), 100 * len(server.requests))


def test_a_server_that_cannot_be_reached_is_named_and_the_run_can_go_on(
    command, server, free_port, tmp_path, monkeypatch
):
    monkeypatch.setattr("townsfolk.minds.model.server.FIRST_WAIT", 0.002)
    dead, out = f"http://127.0.0.1:{free_port}/v1", tmp_path / "run"
    paused = command(
        "run", "lantern-night", "--out", out, "--hours", 2, "--model", "fake", "--base-url", dead, "--embedder", "ngram"
    )
    assert paused.returncode == 3
    assert dead in paused.stderr and "Check that it is running" in paused.stderr and "Traceback" not in paused.stderr
    assert command("resume", out, "--base-url", server.url).returncode == 0
    assert townsfolk.Run(out).digest == townsfolk.run("lantern-night", hours=2, **server.options).digest


@pytest.mark.parametrize(("status", "cure"), [(401, "OPENAI_API_KEY"), (404, 'no model "fake"'), (400, "HTTP 400")])
def test_a_refusal_pauses_with_its_cure_and_never_shows_the_key(server, monkeypatch, status, cure):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-very-private")
    server.tamper = lambda request: refused(status, "No: sk-very-private")
    run = townsfolk.run("lantern-night", **server.options)
    assert (run.status, run.report()["usage"]["fallbacks"]) == ("paused", 0)
    assert cure in run.reason
    assert not any(b"sk-very" in file.read_bytes() for file in run.path.rglob("*") if file.is_file())


def test_a_fault_midway_loses_nothing_and_pays_for_nothing_twice(server):
    unbroken = townsfolk.run("lantern-night", hours=6, **server.options)
    server.requests.clear()
    server.tamper = lambda request: refused(401, "no") if len(server.requests) > 30 else None
    run = townsfolk.run("lantern-night", hours=6, **server.options)
    assert run.status == "paused" and run.now > run.scenario.start
    server.tamper = lambda request: None
    assert run.resume().digest == unbroken.digest
    assert run.report()["usage"] == unbroken.report()["usage"]


def test_when_most_answers_fail_the_run_pauses_and_says_so(server):
    server.tamper = lambda request: said("Internal error: try again")
    run = townsfolk.run("lantern-night", **server.options)
    assert run.status == "paused" and "could not be used" in run.reason
    server.tamper = lambda request: None
    assert run.resume(hours=3).status == "finished"
    assert run.report()["usage"]["fallbacks"] > 0
    assert not run.table("memories").text.str.contains("Internal error").any()


def test_a_budget_pauses_the_run_before_it_is_passed(server):
    run = townsfolk.run("lantern-night", hours=8, token_budget=5000, **server.options)
    assert run.status == "paused" and "budget" in run.reason
    assert 0 < 120 * len(server.requests) <= 5000
    assert run.resume(token_budget=10**6).status == "finished"


def test_what_a_server_refuses_is_learned_once(server):
    def picky(request):
        if "max_tokens" in request:
            return refused(400, "Unsupported parameter: 'max_tokens'")
        if request["response_format"]["type"] == "json_schema":
            return refused(400, "This response_format type is unavailable")
        return said("{}")

    server.tamper = picky
    mind = open_model(Options(hours=1).changed(**server.options))
    assert [mind.answer(SummaryQuestion(**basics()), 0).text for _ in range(2)] == ["{}", "{}"]
    assert len(server.requests) == 4 and "max_completion_tokens" in server.requests[-1]
