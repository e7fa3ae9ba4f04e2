"""A misbehaving server costs time, and never the story."""

import time
from itertools import count

import pytest

import townsfolk
import ways_of_life
from chat_server import refused
from faults import ERROR, SPOILT, TRANSPORT, WRAPPINGS, Faulty
from townsfolk.errors import Paused
from townsfolk.minds.model import server as transport

HELLO = {"model": "fake", "messages": [], "response_format": {"json_schema": {"schema": {"type": "integer"}}}}


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(transport, "FIRST_WAIT", 0.002)


def test_two_days_complete_with_three_replies_in_ten_faulty(server):
    # A little over three, since the faults fall by chance and each change of a prompt throws the dice anew.
    server.tamper = faulty = Faulty(every := TRANSPORT | WRAPPINGS | SPOILT, 3.3)
    run = townsfolk.run("lantern-night", hours=48, **server.options)
    assert run.status == "finished"
    assert set(faulty.done) == set(every) and faulty.done.total() > 0.28 * len(server.requests)
    for table, column in (("memories", "text"), ("utterances", "text"), ("plans", "activity")):
        assert not run.table(table)[column].str.contains(f"{ERROR}|sorry|think>|Rate limit|```").any()
    assert [breach for breaches in ways_of_life.BREACHES for breach in breaches(run)] == []
    assert run.replay() == run.digest


def test_transport_faults_and_wrappings_leave_the_digest_unchanged(server):
    clean = townsfolk.run("lantern-night", hours=10, **server.options)
    server.tamper = faulty = Faulty(TRANSPORT | WRAPPINGS, 4)
    assert townsfolk.run("lantern-night", hours=10, **server.options).digest == clean.digest
    assert len(faulty.done) == len(TRANSPORT | WRAPPINGS)


def test_retry_after_is_honoured_and_fewer_calls_go_at_once(server):
    times = []

    def busy(request):
        times.append(time.monotonic())
        return (*refused(429, "Slow down"), {"Retry-After": "0.4"}) if len(times) == 1 else None

    server.tamper, chat = busy, transport.ChatServer(server.url, None, concurrency=16)
    chat.complete(HELLO)
    assert times[1] - times[0] >= 0.4 and chat.limit < 8


@pytest.mark.parametrize(
    ("reply", "cure"),
    [
        (refused(429, "You exceeded your current quota"), "quota or credit is used up"),
        (refused(402, "Insufficient Balance"), "quota or credit is used up"),
        (refused(400, "Model Not Exist"), 'no model "fake"'),
        ((*refused(429, "Come back tomorrow"), {"Retry-After": "86400"}), "a wait of 86400 seconds"),
    ],
)
def test_what_waiting_cannot_mend_pauses_at_once(server, reply, cure):
    server.tamper = lambda request: reply
    with pytest.raises(Paused, match=cure):
        transport.ChatServer(server.url, None).complete(HELLO)
    assert len(server.requests) == 1


def test_a_server_that_hangs_pauses_the_run(server, monkeypatch):
    monkeypatch.setattr(transport, "QUIET", 0.4)
    monkeypatch.setattr(transport, "PATIENCE", 0.4)
    turns = count(1)
    server.tamper = lambda request: server.awake.clear() if next(turns) == 20 else None
    run = townsfolk.run("lantern-night", hours=10, timeout=2, **server.options)
    assert run.status == "paused" and "has stopped answering" in run.reason
    server.awake.set()
    assert run.resume(timeout=600).digest == townsfolk.run("lantern-night", hours=10, **server.options).digest


def test_a_slow_server_is_waited_for(server, monkeypatch):
    monkeypatch.setattr(transport, "QUIET", 1.5)
    turns = count(1)
    server.tamper = lambda request: time.sleep(4) if next(turns) == 1 else None
    assert townsfolk.run("lantern-night", hours=1, **server.options).status == "finished"
    assert server.listings > 0
