"""Forks, replays and comparisons."""

import hashlib
import shutil
import sqlite3

import pytest

import towns
import townsfolk
from chat_server import said
from townsfolk.engine.events import Answered, Asked

OFF = "The harvest dance is cancelled."


@pytest.mark.parametrize("at", ["2031-09-04 06:00", "2031-09-04 08:07", "2031-09-05 09:31"])
def test_an_unchanged_fork_repeats_its_parent_for_nothing_and_leaves_it_untouched(hamlet_run, at):
    before = hashlib.sha256("".join(sqlite3.connect(hamlet_run.path / "journal.sqlite").iterdump()).encode()).digest()
    fork = hamlet_run.fork(at)
    assert (fork.status, f"{fork.now:%Y-%m-%d %H:%M}") == ("paused", at)
    assert fork.resume().digest == hamlet_run.digest and fork.report()["usage"]["calls"] == 0
    assert (
        hashlib.sha256("".join(sqlite3.connect(hamlet_run.path / "journal.sqlite").iterdump()).encode()).digest()
        == before
    )


def test_a_fork_asks_the_server_only_what_has_changed_and_needs_no_parent(server):
    parent = townsfolk.run("lantern-night", hours=12, **server.options)
    asked = [str(request) for request in server.requests]
    same, changed, digest = parent.fork("2026-03-06 09:00"), parent.fork("2026-03-06 09:00"), parent.digest
    parent.delete()
    server.requests.clear()
    assert same.resume().digest == digest and server.requests == []
    changed.whisper("Ida", "Go home.")
    assert changed.resume().digest != digest
    assert 0 < len(server.requests) == changed.report()["usage"]["calls"] < len(changed.table("calls"))
    assert not {str(request) for request in server.requests} & set(asked)


def withdrawn_early(run):
    journal = run.folder.journal
    due = {one.number: one.due for _, one in journal.events(Asked)}
    early = (one.number for minute, one in journal.events(Answered) if one.stale and minute < due[one.number])
    return [journal.question(number).key for number in early]


def test_a_fork_does_not_send_what_its_parent_withdrew_unsent(server):
    """The server answers at random, so not every seed's story has such a question."""
    runs = (townsfolk.run("lantern-night", hours=12, seed=seed, **server.options) for seed in range(20))
    parent = next(filter(withdrawn_early, runs))
    fork = parent.fork("2026-03-06 06:00")
    for key in withdrawn_early(parent):
        towns.in_sqlite(fork.path, "DELETE FROM replies WHERE key = ?", key)
    server.requests.clear()
    assert fork.resume().digest == parent.digest and server.requests == []


@pytest.mark.parametrize("change", [{"seed": 3}, {"settings": {"line_limit": 3}}, "model"])
def test_a_fork_takes_another_seed_setting_or_mind_and_still_replays(hamlet_run, server, change):
    change = {"model": "fake", "base_url": server.url} if change == "model" else change
    fork = hamlet_run.fork("2031-09-04 12:00", hours=10, **change).resume()
    assert fork.compare(hamlet_run)["first_difference"]["time"] >= "2031-09-04T12:00"
    server.close()
    assert fork.replay() == fork.digest


def test_a_host_whose_inner_voice_calls_it_off_tells_the_guests():
    run = townsfolk.run("lantern-night", embedder="ngram")
    fork = run.fork("2026-03-07 09:00", seed=1)  # With seed 0 the rehearsal's dice have Ben disbelieve her.
    fork.whisper("Nora Quill", "The lantern party is cancelled.")
    own = fork.resume().table("utterances").query("speaker == 'Nora Quill' and time > '2026-03-07T09:00'").text
    came, party = run.report()["topics"]["lantern-party"]["attended"], fork.report()["topics"]["lantern-party"]
    assert "Ben Ash" in came and party["withdrew"] == ["Ben Ash"]
    assert set(party["attended"]) == set(came) - {"Ben Ash"}
    assert own.str.contains("cancelled").any() and not own.str.contains("am holding").any()


def test_a_rumour_that_the_dance_is_off_spreads_and_keeps_guests_away(hamlet_run):
    fork = hamlet_run.fork("2031-09-05 07:00")
    fork.whisper("Vic Stone", OFF)
    found = fork.resume().compare(hamlet_run)
    here, there = found["topics"]["dance"]
    assert found["first_difference"]["time"] == "2031-09-05T07:00"
    assert found["first_difference"]["interventions"] == [[f"A whisper to Vic Stone: {OFF}"], []]
    assert len(here["heard_denied"]) > 1 and there["heard_denied"] == []
    assert "Vic Stone" in here["withdrew"] and set(here["attended"]) < set(there["attended"])
    changed = [change["agent"] for change in found["changed"]]
    assert "Vic Stone" in changed and "Zed Holt" not in changed
    assert fork.replay() == fork.digest

    # A fork of it is given the whisper again, unless it is told not to be.
    assert fork.fork("2031-09-05 06:00").resume().digest == fork.digest
    assert fork.fork("2031-09-05 06:00", keep_interventions=False).resume().digest == hamlet_run.digest


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"at": "2031-09-07 00:00"}, "2031-09-04 06:00 to 2031-09-06 00:00"),
        ({"settings": {"atention": 2}}, 'Did you mean "attention"'),
        ({"settings": {"attention": 0}}, "attention: "),
        ({"settings": {"walking_speed": 3}}, "keeps its walking_speed"),
        ({"embedder": "other"}, "keeps its embedder"),
    ],
)
def test_a_bad_fork_is_refused_and_leaves_nothing(hamlet_run, home, arguments, cause):
    with pytest.raises(townsfolk.InputError, match=cause):
        hamlet_run.fork(**arguments)
    assert not home.exists()


def test_a_replay_needs_neither_server_though_the_model_was_changed_midway(server):
    server.tamper = lambda request: said("Sorry!") if request.get("seed", 1) % 7 == 0 else None
    options = server.options | {"embedder": "vectors", "embedder_url": server.url}
    run = townsfolk.run("lantern-night", hours=3, **options).resume(hours=6, model="other")
    server.requests.clear()
    assert run.replay() == run.digest and server.requests == []


@pytest.mark.parametrize(
    ("tampering", "cause"),
    [
        ("UPDATE replies SET text = replace(text, 'Hello', 'Howdy')", "Howdy"),
        ("UPDATE events SET body = replace(body, 'on fire', 'on strike')", "differs at 2031-09-05 09:30"),
        ("DELETE FROM replies WHERE rowid = 200", "no recorded reply"),
    ],
)
def test_a_replay_fails_at_the_first_difference(command, hamlet_run, tmp_path, tampering, cause):
    with sqlite3.connect(shutil.copytree(hamlet_run.path, tmp_path / "run") / "journal.sqlite") as journal:
        journal.execute(tampering)
    result = command("replay", tmp_path / "run")
    assert result.returncode == 1 and cause in result.stderr and "Traceback" not in result.stderr


def test_runs_that_start_apart_are_not_compared(hamlet_run):
    with pytest.raises(townsfolk.InputError, match="different times"):
        hamlet_run.compare(townsfolk.Run.create("lantern-night", embedder="ngram"))
