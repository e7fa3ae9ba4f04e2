"""Stand-ins for what real servers do. Each names its source. None of the servers themselves has been called."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import count

import pytest

import townsfolk
from chat_server import proper, refused, said
from towns import basics
from townsfolk.cognition.question import TEXT, many, one_of, record
from townsfolk.cognition.reflecting.summary import SummaryQuestion
from townsfolk.errors import Paused
from townsfolk.minds.consult import consult
from townsfolk.minds.mind import Reply
from townsfolk.minds.model import server as transport
from townsfolk.minds.model.strict_schema import count_choices, strict_schema
from townsfolk.runs import model_trial
from townsfolk.runs.open_minds import open_model
from townsfolk.runs.options import Options

ANSWER = json.dumps({"summary": "Ann keeps bees."})
KEY = "sk-very-private"
QUOTA = "You exceeded your current quota, please check your plan and billing details."
EVERY_PART = {"model", "messages", "response_format", "max_tokens", "temperature", "seed"}


@dataclass(frozen=True, kw_only=True)
class Custom(SummaryQuestion, in_a_run=False):
    shape: dict | None = None
    words: str = ""

    def schema(self):
        return self.shape or super().schema()

    def prompt(self):
        return self.words or super().prompt()


def question(**more):
    return Custom(**basics(), **more)


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(transport, "FIRST_WAIT", 0.002)
    monkeypatch.setattr(transport, "_LONGEST_WAIT", 0.01)


@pytest.fixture
def notices():
    return []


@pytest.fixture
def opened(server, notices, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)

    def open_mind(**options):
        mind = open_model(Options(hours=1).changed(**server.options | options))
        mind.notify = notices.append
        return mind

    return open_mind


@pytest.fixture
def mind(opened):
    return opened()


def in_turn(*replies):
    """Sends these, and then good answers."""
    replies = iter(replies)
    return lambda request: next(replies, said(ANSWER))


def gemini(status, message, *details):
    return status, [{"error": {"code": status, "message": message, "details": list(details)}}]


def coded(status, code, message, **more):
    return status, {"error": {"message": message, "code": code, **more}}


def with_usage(reply, **usage):
    return reply[0], reply[1] | {"usage": usage}


def format_of(request):
    return request.get("response_format", {}).get("type")


@pytest.mark.parametrize(
    ("part", "refusal"),
    [
        # Gemini: github.com/Vali-98/ChatterUI/issues/227
        ("seed", gemini(400, f'Invalid JSON payload received. Unknown name "seed": Cannot find field. {KEY}')),
        # The rest are shapes as reported by users: LM Studio's string, OpenAI's `param`, FastAPI's list, a gateway's.
        ("seed", (400, {"error": "Cannot take seed. Use only temperature, max_tokens and response_format."})),
        ("temperature", coded(400, "unsupported_value", "Cannot take that with reasoning.", param="temperature")),
        ("seed", (422, {"detail": [{"loc": ["body", "seed"], "msg": "Cannot", "input": {"temperature": 1}}]})),
        ("seed", coded(400, 400, "Provider returned error", metadata={"raw": '{"message": "Cannot take seed"}'})),
        ("temperature", (400, b"Cannot take temperature")),
    ],
)
def test_only_what_is_named_is_dropped_and_the_user_is_told_in_the_servers_words(server, mind, notices, part, refusal):
    server.tamper = lambda request: refusal if part in request else said(ANSWER)
    assert [mind.answer(question(), 0).text for _ in range(2)] == [ANSWER] * 2
    assert len(server.requests) == 3 and set(server.requests[-1]) == EVERY_PART - {part}
    assert format_of(server.requests[-1]) == "json_schema"
    (notice,) = notices
    assert "Cannot" in notice and f"{part} is left out" in notice and KEY not in notice


@pytest.mark.parametrize("parts", [{"seed"}, {"temperature"}, {"seed", "response_format"}])
def test_what_is_refused_without_a_name_is_found_and_the_rest_is_kept(server, mind, notices, parts):
    def vague(request):
        if "max_completion_tokens" in request:
            return refused(400, "Unknown field max_completion_tokens")
        return gemini(400, "Request contains an invalid argument.") if parts & set(request) else said(ANSWER)

    server.tamper = vague
    assert mind.answer(question(), 0).text == ANSWER
    assert set(server.requests[-1]) == EVERY_PART - parts and len(notices) == len(parts)


@pytest.mark.parametrize(
    ("is_refused", "refusal", "sent"),
    [
        # All as reported by users: llama-cpp-python, DashScope and OpenAI.
        (
            lambda request: format_of(request) == "json_schema",
            refused(500, "response_format.type: Input should be 'text' or 'json_object'"),
            {"response_format": {"type": "json_object"}},
        ),
        (
            lambda request: request["max_tokens"] > 256,
            refused(400, "Range of max_tokens should be [1, 256]"),
            {"max_tokens": 256},
        ),
        (
            lambda request: request["reasoning_effort"] == "none",
            refused(400, "'reasoning_effort' does not support 'none'. Supported values are 'low' and 'high'."),
            {"reasoning_effort": "low"},
        ),
        # DashScope: alibabacloud.com/help/en/model-studio/error-code
        (
            lambda request: "enable_thinking" not in request,
            refused(400, "parameter.enable_thinking must be set to false for non-streaming calls"),
            {"enable_thinking": False, "reasoning_effort": "none"},
        ),
    ],
)
def test_a_part_is_sent_with_a_value_that_the_server_takes(server, opened, is_refused, refusal, sent):
    server.tamper = lambda request: refusal if is_refused(request) else said(ANSWER)
    assert opened(reasoning_effort="none").answer(question(), 0).text == ANSWER
    assert len(server.requests) == 2 and sent.items() <= server.requests[-1].items()


def schema_of(request):
    return request["response_format"]["json_schema"]["schema"]


@pytest.mark.parametrize("choice", ['reading "Emma"', "a\\b", "two\nlines"])
def test_free_text_is_respelt_for_a_strict_enum_and_comes_back_as_it_was(server, mind, notices, choice):
    """OpenAI: community.openai.com/t/limitations-on-enum-values-in-structured-outputs/984464"""
    refusal = refused(400, "Invalid schema for response_format: that is not allowed in string literals")
    server.tamper = lambda request: refusal if "\\" in json.dumps(schema_of(request)) else None
    shape = record(**{choice: one_of([choice]), "other": one_of(["reading 'Emma'"])})
    assert json.loads(mind.answer(question(shape=shape), 0).text) == {choice: choice, "other": "reading 'Emma'"}
    assert len(server.requests) == 1 and not notices


def test_enums_are_kept_within_the_limits_and_the_short_ones_stay():
    """OpenAI's limits: jsonschemaprofiles.unitvectorylabs.com/schemas/openai"""
    status = one_of(["on", "off"])
    places, long_names = one_of([f"p{n}" for n in range(400)]), one_of([f"{n:070}" for n in range(251)])
    assert strict_schema(record(a=places, b=many(places)), 1000).schema == record(a=places, b=many(places))
    fitted = strict_schema(record(a=places, b=places, c=many(places), d=long_names, e=status), 1000).schema
    assert fitted == record(a=TEXT, b=TEXT, c=many(TEXT), d=TEXT, e=status)


def test_a_normal_towns_schemas_are_sent_as_they_are():
    for one in model_trial.sample_questions().values():
        assert json.dumps(strict_schema(one.schema(), 1000).schema) == json.dumps(one.schema())


@pytest.mark.parametrize("choices", [[f"p{n}" for n in range(520)], ["odd"]])
def test_one_schema_that_is_refused_does_not_end_strict_mode(server, mind, notices, choices):
    """OpenAI's earlier limit: community.openai.com/t/500-enums-limitation-in-structured-output/974416"""

    def strict(request):
        if count_choices(schema_of(request)) > 500 or "odd" in json.dumps(schema_of(request)):
            return refused(400, "Invalid schema for response_format 'summary': Expected at most 500 enum values")

    server.tamper = strict
    assert mind.answer(question(shape=record(place=one_of(choices))), 0).text
    mind.answer(question(shape=(usual := record(place=one_of(["inn", "mill"])))), 0)
    assert schema_of(server.requests[-1]) == usual and len(server.requests) == 3 and len(notices) == 1


def test_a_server_that_ignores_the_schema_is_shown_the_shape(server, mind, notices):
    """Anthropic: docs.anthropic.com/es/api/openai-sdk lists `response_format` as ignored."""
    server.tamper = lambda request: said(ANSWER if "this shape" in str(request["messages"]) else "She keeps bees.")
    assert [consult(mind, question(), "0" * 8).fallback for _ in range(2)] == [None, None]
    assert len(server.requests) == 3 and len(notices) == 1


@pytest.mark.parametrize(
    "refusal",
    [
        # DashScope: alibabacloud.com/help/en/model-studio/developer-reference/error-code
        coded(400, "data_inspection_failed", "Input data may contain inappropriate content."),
        coded(400, "DataInspectionFailed", ""),
        # OpenRouter: openrouter.ai/docs/api/reference/errors-and-debugging
        coded(403, 403, "This model requires moderation.", metadata={"flagged_input": "insufficient balance"}),
        (200, coded(403, 403, "Your input was flagged.")[1]),
        refused(400, "No."),
        refused(403, "No."),
    ],
)
def test_a_filtered_prompt_is_one_refused_answer(server, mind, notices, refusal):
    server.tamper = lambda request: refusal if "poison" in str(request["messages"]) else said(ANSWER)
    texts = [mind.answer(question(words=words), 0).text for words in ("tea", "poison", "poison", "tea")]
    assert texts == [ANSWER, "", "", ANSWER] and set(server.requests[-1]) == EVERY_PART
    (notice,) = notices
    assert "refused a prompt" in notice


def quota_of(name):
    return {"violations": [{"quotaId": f"GenerateRequests{name}PerProjectPerModel-FreeTier"}]}


# Gemini: github.com/diegosouzapw/OmniRoute/issues/9504. DashScope: github.com/anomalyco/opencode/issues/23722
BY_THE_MINUTE = gemini(429, QUOTA, quota_of("PerMinute"), {"retryDelay": "0.01s"})
BY_THE_DAY = gemini(429, QUOTA, quota_of("PerDay"), {"retryDelay": "36s"})
TOKEN_LIMIT = coded(429, "insufficient_quota", f"{QUOTA} See help.aliyun.com/zh/model-studio/error-code#token-limit")


@pytest.mark.parametrize("throttle", [BY_THE_MINUTE, TOKEN_LIMIT])
def test_a_throttle_is_waited_out_for_longer_than_a_fault(server, mind, notices, monkeypatch, throttle):
    monkeypatch.setattr(transport, "PATIENCE", 0.01)
    server.tamper = in_turn(*[throttle] * 14, refused(500, "Oops"))
    assert mind.answer(question(), 0).text == ANSWER
    (notice,) = notices
    assert "limiting the rate" in notice and QUOTA in notice


def test_a_wait_that_only_the_body_names_is_kept(server, mind):
    server.tamper, began = in_turn(gemini(429, QUOTA, {"retryDelay": "0.3s"})), time.monotonic()
    assert mind.answer(question(), 0).text == ANSWER and time.monotonic() - began >= 0.3


def test_a_quota_that_runs_out_midway_is_waited_for_before_the_account_is_blamed(server, mind, monkeypatch):
    unclear = coded(429, "insufficient_quota", QUOTA)
    server.tamper = in_turn(said(ANSWER), unclear, unclear)
    assert [mind.answer(question(), 0).text for _ in range(2)] == [ANSWER] * 2
    monkeypatch.setattr(transport, "THROTTLE_PATIENCE", 0.1)
    server.tamper = lambda request: unclear
    with pytest.raises(Paused, match="credit is used up"):
        mind.answer(question(), 0)


@pytest.mark.parametrize(
    ("refusal", "cure"),
    [
        (BY_THE_DAY, "no more calls today"),
        # OpenAI: github.com/chatanywhere/GPT_API_free/issues/229
        (coded(429, "insufficient_quota", f"{QUOTA} See https://platform.openai.com/docs"), "credit is used up"),
        # DashScope: alibabacloud.com/help/en/model-studio/developer-reference/error-code
        (coded(400, "Arrearage", "Access denied."), "credit is used up.*Access denied"),
        # As reported by users: Anthropic, Gemini, and OpenRouter within HTTP 200.
        (refused(400, "Your credit balance is too low"), "credit is used up"),
        (gemini(400, "API key not valid."), "wants a valid key.*API key not valid"),
        ((200, coded(402, 402, "Add more.")[1]), "credit is used up"),
    ],
)
def test_what_no_wait_will_mend_pauses_at_once_even_midway(server, mind, refusal, cure):
    server.tamper = in_turn(said(ANSWER), refusal)
    mind.answer(question(), 0)
    with pytest.raises(Paused, match=cure):
        mind.answer(question(), 0)
    assert len(server.requests) == 2


@pytest.mark.parametrize(("status", "cure"), [(400, "Model unloaded"), (403, "wants a valid key")])
def test_a_server_that_begins_to_refuse_every_prompt_pauses_and_costs_the_story_nothing(server, mind, status, cure):
    mind.answer(question(), 0)
    server.tamper = lambda request: (status, {"error": "Model unloaded"})
    with pytest.raises(Paused, match=cure):
        mind.answer(question(), 0)


# OpenRouter: openrouter.ai/docs/api/reference/errors-and-debugging
ERRORS_WITHIN = [
    with_usage((200, coded(502, 502, "Upstream went away")[1]), prompt_tokens=100, completion_tokens=20),
    said('{"summary": "Ann', "error"),
    (200, said("")[1] | {"choices": [{"message": {"content": ""}, "error": {"message": "Upstream went away"}}]}),
]


@pytest.mark.parametrize("error", ERRORS_WITHIN)
def test_an_error_within_http_200_is_tried_again_and_both_calls_are_counted(server, mind, error):
    server.tamper = in_turn(error)
    assert mind.answer(question(), 0) == Reply(ANSWER, 200, 40)
    assert server.requests[0] == server.requests[1]


def test_if_it_lasts_the_pause_has_the_servers_words_and_the_bill_is_told(server, mind):
    server.tamper, bills = lambda request: ERRORS_WITHIN[0], []
    mind.on_unanswered = lambda question, billed: bills.append(billed)
    with pytest.raises(Paused, match="Upstream went away") as pause:
        mind.answer(question(), 0)
    assert "address" not in str(pause.value)
    assert bills == [Reply("", 100 * len(server.requests), 20 * len(server.requests))]


@pytest.mark.parametrize(
    ("usage", "counted"),
    [
        # All as reported by users: Gemini's hidden thinking, OpenAI's cache and reasoning, and DeepSeek's cache.
        ({"total_tokens": 620}, (100, 520, 0)),
        ({"total_tokens": 120, "completion_tokens_details": {"reasoning_tokens": 15}}, (100, 20, 0)),
        ({"total_tokens": 400, "completion_tokens": None}, (100, 300, 0)),
        ({"prompt_tokens_details": {"cached_tokens": 64}}, (100, 20, 64)),
        ({"prompt_cache_hit_tokens": 64, "prompt_tokens_details": None}, (100, 20, 64)),
        ({"prompt_cache_hit_tokens": 900, "total_tokens": 5}, (100, 20, 100)),
        ({"prompt_tokens_details": {"cached_tokens": "many"}, "total_tokens": -1}, (100, 20, 0)),
    ],
)
def test_hidden_thinking_and_cached_tokens_are_counted(server, mind, usage, counted):
    server.tamper = lambda request: with_usage(said(ANSWER), **{"prompt_tokens": 100, "completion_tokens": 20} | usage)
    assert mind.answer(question(), 0) == Reply(ANSWER, *counted)


@pytest.mark.parametrize("status", [400, 500])
def test_calls_that_fill_the_context_together_go_fewer_at_once_and_stay_whole(server, opened, notices, status):
    """LM Studio: github.com/lmstudio-ai/lmstudio-bug-tracker/issues/1757. llama.cpp says the same with HTTP 500."""
    mind, together, turns = opened(concurrency=4), threading.Barrier(4), count(1)
    mind.answer(question(), 0)

    def abort_all_once(request):
        if next(turns) <= 4:
            together.wait(30)
            return status, {"error": "Context size has been exceeded."}

    server.tamper = abort_all_once
    with ThreadPoolExecutor(4) as threads:
        assert all(reply.text for reply in threads.map(lambda _: mind.answer(question(), 0), range(4)))
    assert all(request == server.requests[0] for request in server.requests)
    assert mind.server.limit < 4 and len(notices) == 1


@pytest.mark.parametrize(
    "words", ["Context size has been exceeded.", "This model's maximum context length is 2048 tokens."]
)
def test_a_prompt_that_is_too_long_by_itself_is_cut(server, mind, notices, words):
    server.tamper = lambda request: (400, {"error": words}) if len(str(request["messages"])) > 9000 else None
    assert mind.answer(question(words="Bees hum. " * 1000), 0).text
    assert "prompts are cut to fit" in notices[-1]


def test_a_server_that_answers_nothing_while_it_writes_is_given_its_timeout(server, mind, monkeypatch):
    """llama-cpp-python, as reported by users."""
    monkeypatch.setattr(transport, "QUIET", 0.1)
    server.awake.clear()
    with ThreadPoolExecutor(1) as threads:
        reply = threads.submit(mind.answer, question(), 0)
        try:
            for _ in range(8):
                time.sleep(0.1)
                mind.server.check()
        finally:
            server.awake.set()
        assert reply.result().text and len(server.requests) == 1


def thinker(thought, heeds_the_effort, shows_it):
    """Ollama's thinking models, and Gemini's, as reported by users. The answer gets what the thinking leaves."""

    def reply(request):
        spent = 0 if heeds_the_effort and request.get("reasoning_effort") == "none" else thought
        is_cut = request["max_tokens"] < spent + 10
        status, body = said(ANSWER[:16] if is_cut else ANSWER, "length" if is_cut else "stop")
        body["choices"][0]["message"]["reasoning"] = "Hmm." if spent and shows_it else None
        total = 100 + min(request["max_tokens"], spent + 10)
        return with_usage((status, body), prompt_tokens=100, completion_tokens=10, total_tokens=total)

    return reply


@pytest.mark.parametrize("shows_it", [True, False])
@pytest.mark.parametrize(("thought", "heeds_the_effort"), [(9000, True), (3000, False)])
def test_a_model_that_thinks_by_default_is_asked_not_to_and_given_room(
    server, mind, notices, thought, heeds_the_effort, shows_it
):
    server.tamper = thinker(thought, heeds_the_effort, shows_it)
    assert [consult(mind, question(), "0" * 8).outcome for _ in range(2)] == ["Ann keeps bees."] * 2
    assert len(server.requests) == 3 and len(notices) == 1 and "--reasoning-effort" in notices[0]


def test_an_effort_that_the_user_chose_is_kept(server, opened):
    server.tamper = thinker(3000, True, True)
    assert consult(opened(reasoning_effort="high"), question(), "0" * 8).fallback is None
    assert {request["reasoning_effort"] for request in server.requests} == {"high"}


def test_once_thinking_is_off_a_small_context_goes_to_the_prompt_again(server, opened):
    server.tamper, mind = thinker(3000, True, True), opened(context=4096)
    consult(mind, question(), "0" * 8)
    assert mind.dialect_for("summary").reply_tokens(question()) == question().reply_tokens


@pytest.mark.parametrize(("context", "warnings"), [(None, 1), (8192, 1), (2048, 0)])
def test_the_user_is_warned_if_ollamas_context_is_smaller_than_the_prompts(server, opened, notices, context, warnings):
    """The `context_length` of Ollama's /api/ps, as reported by users."""
    server.pages["/api/ps"] = {"models": [{"name": "fake:latest", "context_length": 2048}]}
    mind = opened(context=context)
    for words in ("Bees hum.", "Bees hum. " * 1000, "Bees hum. " * 1100):
        mind.answer(question(words=words), 0)
    assert len(notices) == warnings and all("--context 2048" in notice for notice in notices)


@pytest.mark.parametrize(
    ("words", "warnings"), [("Bees hum. " * 2000, 1), ("蜜蜂嗡嗡叫。" * 600, 0)], ids=["cut", "whole"]
)
def test_and_if_a_server_reports_that_it_read_less_than_it_was_sent(server, mind, notices, words, warnings):
    server.tamper = lambda request: with_usage(said(proper(request)), prompt_tokens=2048, completion_tokens=9)
    mind.answer(question(words=words), 0)
    assert len(notices) == warnings


def test_a_trial_has_the_notices(server):
    server.tamper = lambda request: gemini(400, 'Unknown name "seed"') if "seed" in request else None
    trial = townsfolk.try_model(**server.options)
    assert list(trial.results()) and trial.accepts == "json_schema, max_tokens, no seed"
    assert len(trial.notices) == 1 and "seed is left out" in trial.notices[0]
