import json

import pytest

import townsfolk
from chat_server import refused, said
from towns import basics
from townsfolk.cognition.reflecting.summary import SummaryQuestion
from townsfolk.minds.consult import consult
from townsfolk.minds.model.tokens import prompt_tokens
from townsfolk.runs.open_minds import open_model
from townsfolk.runs.options import Options

ANSWER = json.dumps({"summary": "Ann keeps bees."})


def ask(server, times=1):
    mind = open_model(Options(hours=1).changed(**server.options))
    return [consult(mind, SummaryQuestion(**basics()), "0" * 8).outcome for _ in range(times)]


@pytest.mark.parametrize("complaint", ["Unsupported parameter: {}", "Bad request"])
@pytest.mark.parametrize("unwanted", ["response_format", "temperature", "seed", "max_tokens"])
def test_what_is_refused_is_left_out_from_then_on(server, unwanted, complaint):
    server.tamper = lambda request: refused(400, complaint.format(unwanted)) if unwanted in request else said(ANSWER)
    assert ask(server, 3) == ["Ann keeps bees."] * 3
    assert [unwanted in request for request in server.requests[-4:]] == [True, False, False, False]


def test_without_a_schema_the_prompt_gives_the_shape(server):
    server.tamper = lambda request: refused(400, "no response_format") if "response_format" in request else said(ANSWER)
    ask(server)
    assert [request.get("response_format", {}).get("type") for request in server.requests] == [
        "json_schema",
        "json_object",
        None,
    ]
    assert '{"summary": "<string>", "mood": "<string>"}' in server.requests[-1]["messages"][1]["content"]


def test_a_model_that_thinks_away_its_tokens_is_given_more(server):
    server.tamper = lambda request: said(ANSWER) if request["max_tokens"] > 1000 else said("", "length")
    assert ask(server, 2) == ["Ann keeps bees."] * 2 and len(server.requests) == 3


def test_prompts_fit_the_context_and_simple_questions_go_to_the_cheaper_model(server):
    run = townsfolk.run("lantern-night", hours=14, context=1024, simple_model="small", **server.options)
    assert run.status == "finished"
    for request in server.requests:
        assert prompt_tokens(*(message["content"] for message in request["messages"])) + request["max_tokens"] <= 1024
        assert (request["model"] == "small") == (
            request["response_format"]["json_schema"]["name"]
            in ("importance", "hours", "reaction", "reaction-detail", "focus")
        )
    assert any("…" in request["messages"][1]["content"] for request in server.requests)
