import shutil
import signal
import sqlite3
import subprocess
import sys
from types import SimpleNamespace

import pytest

import townsfolk
from kills import kill_and_resume
from townsfolk.memory.store import MemoryStore
from townsfolk.runs.vectors import read_vectors
from townsfolk.storage.journal import Journal


def test_kills_lose_nothing_and_only_calls_in_flight_are_made_again(server, tmp_path):
    assert kill_and_resume(server, tmp_path, 3, hours=24)[0] == 3


def test_ctrl_c_pauses_cleanly_and_a_second_writer_is_refused(server, until):
    server.delay = 0.3
    run = townsfolk.Run.create("lantern-night", hours=14, **server.options)
    process = subprocess.Popen(
        [sys.executable, "-m", "townsfolk", "resume", run.path], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )  # fmt: skip
    until(lambda: run.now > run.scenario.start)
    with pytest.raises(townsfolk.InputError, match="running already"):
        run.resume()
    process.send_signal(signal.SIGINT)
    assert b"Traceback" not in process.communicate()[1]
    assert (process.returncode, run.status, run.reason) == (3, "paused", "Interrupted from the keyboard.")
    server.delay = 0
    assert run.resume().digest == townsfolk.run("lantern-night", hours=14, **server.options).digest


def test_a_disk_that_is_nearly_full_pauses_the_run(hamlet, hamlet_run, monkeypatch):
    run = townsfolk.run(hamlet, hours=5, embedder="ngram")
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=1000))
        assert "Make some room" in run.resume(hours=42).reason
    assert run.resume().digest == hamlet_run.digest


def test_a_journal_that_cannot_grow_pauses_the_run(hamlet, hamlet_run, monkeypatch):
    """SQLite's own limit on pages fails a write just as a full disk does."""
    connect = sqlite3.connect

    def cramped(*arguments, **more):
        (db := connect(*arguments, **more)).execute("PRAGMA max_page_count = 400")
        return db

    path = townsfolk.Run.create(hamlet, embedder="ngram").path
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", cramped)
        run = townsfolk.Run(path).resume()
    assert run.status == "paused" and "disk is full" in run.reason
    assert Journal(path).head()[0] > 0
    assert townsfolk.Run(path).resume().digest == hamlet_run.digest


@pytest.mark.parametrize(
    "damage", [shutil.rmtree, lambda folder: [f.write_bytes(b"x" * 99) for f in folder.rglob("*.*")]]
)
def test_a_lost_or_damaged_store_is_rebuilt(hamlet, damage):
    run = townsfolk.run(hamlet, hours=3, embedder="ngram")
    damage(run.path / "memory")
    store = MemoryStore(run.resume(hours=4).path / "memory", read_vectors(run.folder))
    assert store.count == len(run.table("memories"))
    store.close()


def test_a_run_whose_store_dies_at_its_end_has_not_finished(monkeypatch):
    catch_up = MemoryStore.catch_up

    def after_a_kill(store, *streams, **more):
        store._process.kill()
        catch_up(store, *streams, **more)

    with monkeypatch.context() as patch:
        patch.setattr(MemoryStore, "catch_up", after_a_kill)
        run = townsfolk.run("lantern-night", hours=1, embedder="ngram")
    assert run.status == "paused" and "its process has ended" in run.reason
    assert run.resume().status == "finished"
