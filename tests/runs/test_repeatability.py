import shutil
import sqlite3
import subprocess
import sys

import pytest

import towns
import townsfolk
from townsfolk.engine.events import Asked


def test_topics_do_not_touch_the_story_and_the_seed_does(hamlet, hamlet_run, tmp_path):
    town = towns.hamlet()
    del town["story"]["topics"]
    assert townsfolk.run(towns.write(tmp_path / "town", town), embedder="ngram").digest == hamlet_run.digest
    assert townsfolk.run(hamlet, embedder="ngram", seed=1).digest != hamlet_run.digest


def test_no_set_order_reaches_the_story(command, hamlet, hamlet_run, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "1")
    assert hamlet_run.digest in command("run", hamlet, "--embedder", "ngram", apart=True).stdout


def test_a_run_that_is_stopped_moved_and_resumed_is_the_same_run(hamlet, hamlet_run, tmp_path):
    path = tmp_path / "start"
    townsfolk.run(hamlet, path, hours=0.02, embedder="ngram").close()
    for hours in (2.2, 7.05, 18, 27.55, 42):
        path = shutil.move(path, tmp_path / str(hours))
        with townsfolk.Run(path) as run:
            digest = run.resume(hours=hours).digest
    assert digest == hamlet_run.digest


def test_resuming_changes_nothing_with_the_default_embedder_either(onnx):
    whole = townsfolk.run("lantern-night", hours=14)
    assert townsfolk.run("lantern-night", hours=3.7).resume(hours=14).digest == whole.digest


def test_a_killed_run_shows_as_paused_and_ends_as_if_unbroken(hamlet, hamlet_run, until):
    run = townsfolk.Run.create(hamlet, embedder="ngram")
    process = subprocess.Popen([sys.executable, "-m", "townsfolk", "resume", run.path], stdout=subprocess.DEVNULL)
    until(lambda: run.now > run.scenario.start)
    process.kill()
    process.wait()
    assert (run.status, run.reason) == ("paused", "Its process stopped unexpectedly.")
    assert run.resume().digest == hamlet_run.digest


def test_looking_changes_nothing(hamlet, hamlet_run):
    run = townsfolk.run(hamlet, hours=9, embedder="ngram")
    assert run.ask("Vic Stone", "What about the otter?").memories
    assert "dance" not in run.ask("Vic Stone", "Is there a harvest dance?", at="2031-09-04 07:00").answer
    assert run.resume(hours=42).digest == hamlet_run.digest


def test_thinking_takes_game_time(hamlet_run):
    delays = {}
    for minute, asked in hamlet_run.folder.journal.events(Asked):
        if minute > hamlet_run.scenario.first_minute:
            delays.setdefault(asked.kind, set()).add(asked.due - minute)
    assert (delays["reaction"], min(delays["line"]), delays["insight"]) == ({2}, 2, {30})
    assert min(min(found) for found in delays.values()) == 2


def test_a_run_keeps_its_seed_and_its_past(hamlet_run):
    for changes, cause in (({"seed": 5}, "keeps its seed"), ({"hours": 3}, "42 hours already")):
        with pytest.raises(townsfolk.InputError, match=cause):
            hamlet_run.resume(**changes)


def test_a_run_of_a_newer_format_says_so(hamlet):
    run = townsfolk.Run.create(hamlet, embedder="ngram")
    sqlite3.connect(run.path / "journal.sqlite").execute("PRAGMA user_version = 99").connection.close()
    with pytest.raises(townsfolk.InputError, match="format 99"):
        townsfolk.Run(run.path)


def test_the_first_replies_of_a_process_are_tidied_alike_by_threads_that_race():
    script = """
import sys
from concurrent.futures import ThreadPoolExecutor
from townsfolk.cognition.wording import emoji_for
sys.setswitchinterval(1e-6)
print(*map(ascii, set(ThreadPoolExecutor(8).map(emoji_for, [chr(0x1F9EF)] * 8, [""] * 8))))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == [ascii("🧯")]
