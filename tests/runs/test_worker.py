import subprocess
import sys

import pytest

import townsfolk


def test_a_worker_outlives_its_starter_and_obeys_the_inbox(hamlet, hamlet_run, until):
    run = townsfolk.Run.create(hamlet, embedder="ngram")
    subprocess.run(
        [sys.executable, "-c", f"import townsfolk; townsfolk.Run({str(run.path)!r}).start(speed=5)"], check=True
    )
    try:
        until(lambda: run.now > run.scenario.start)
        assert run.status == "running"
        for second_writer in (run.resume, run.start):
            with pytest.raises(townsfolk.InputError, match="running already"):
                second_writer()
        assert "otter" in run.ask("Una", "Where is the otter?").answer
    finally:
        run.pause()
    until(lambda: run.status == "paused")
    assert run.reason == "Paused on request."

    run.start(speed=0.01).set_speed(None)
    until(lambda: run.status == "finished")
    assert run.digest == hamlet_run.digest
