"""Stand-ins for real embeddings servers. None of the servers themselves has been called."""

import pytest

import townsfolk
from chat_server import refused
from townsfolk.errors import Paused
from townsfolk.memory import endpoint
from townsfolk.memory.embedders import BATCH, open_embedder

TEXTS = [str(number) for number in range(1, 41)]


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(endpoint, "FIRST_WAIT", 0.002)


def items(request):
    return [{"index": at, "embedding": [float(text), 1.0]} for at, text in enumerate(request["input"])]


def numbers(embedder):
    return [str(int(vector[0])) for vector in embedder.embed(TEXTS)]


@pytest.mark.parametrize("order", [1, -1])
def test_the_first_item_needs_no_index(server, order):
    """Gemini: github.com/samfoy/pi-session-search/issues/13"""

    def without_zero(request):
        data = items(request)
        del data[0]["index"]
        return 200, {"data": data[::order]}

    server.tamper = without_zero
    assert numbers(open_embedder("e", server.url)) == TEXTS


@pytest.mark.parametrize("beyond", ["is refused", "is cut"])
def test_a_batch_is_made_as_small_as_the_server_needs(server, beyond):
    """DashScope takes 10 texts, as reported by users."""

    def ten_at_most(request):
        if len(request["input"]) > 10 and beyond == "is refused":
            return refused(400, "batch size is invalid, it should not be larger than 10.")
        return 200, {"data": items(request)[:10]}

    server.tamper, embedder = ten_at_most, open_embedder("e", server.url)
    assert numbers(embedder) == TEXTS
    server.requests.clear()
    assert numbers(embedder) == TEXTS and len(server.requests) == 4


def test_a_throttle_and_a_fault_are_waited_out(server):
    throttle = refused(429, "You exceeded your current quota. Please retry in 0.01s.")
    faults = iter([(200, {"error": "Oops"}), *[throttle] * 4])
    server.tamper = lambda request: next(faults, (200, {"data": items(request)}))
    assert numbers(open_embedder("e", server.url)) == TEXTS and len(server.requests) == 6


def test_a_refusal_is_shown_in_the_servers_words_without_the_key(server):
    server.tamper = lambda request: (400, [{"error": {"message": "No such thing for sk-very-private"}}])
    with pytest.raises(Paused, match="No such thing for …"):
        open_embedder("e", server.url, "sk-very-private").embed(TEXTS)


def test_a_trial_sends_a_real_batch(server):
    trial = townsfolk.try_model(**server.options | {"embedder": "e", "embedder_url": server.url})
    assert trial.vector_width() == 16 and len(server.requests[0]["input"]) == BATCH
