"""Interventions that wait: in forks, and withdrawn."""

import pytest

import towns
import townsfolk


@pytest.fixture
def paused(hamlet_run):
    run = hamlet_run.fork("2031-09-04 09:00", hours=3.5)
    run.whisper("Zed", "Sit up.")
    run.whisper("Zed", "Stand up.")
    return run


def texts(run):
    return [one.text for one in run.waiting()]


@pytest.mark.parametrize("at", [None, "2031-09-04 08:30"])
def test_a_fork_gets_what_waits_at_the_minute_that_its_parent_does(paused, at):
    fork = paused.fork(at).fork()
    assert texts(fork) == ["Sit up.", "Stand up."] and texts(paused.fork(at, keep_interventions=False)) == []
    assert towns.live(fork).digest == towns.live(paused).digest == fork.replay()
    assert list(fork.table("interventions").time) == ["2031-09-04T09:00"] * 2 and texts(fork) == []


@pytest.mark.parametrize("at", [None, "2031-09-04 08:30"])
def test_one_that_is_withdrawn_never_happens_and_the_parent_keeps_its_own(paused, at):
    fork = paused.fork(at)
    first, second = fork.waiting()
    fork.withdraw(first)
    with pytest.raises(townsfolk.InputError, match="no longer waiting"):
        fork.withdraw(first)
    assert list(towns.live(fork).table("audit").text) == ["Stand up."] and len(paused.waiting()) == 2
    with pytest.raises(townsfolk.InputError, match="no longer waiting"):
        fork.withdraw(second)


def test_nothing_is_withdrawn_from_under_a_live_run(paused):
    with paused.folder.writing():
        paused.folder.journal.set(running=True)
        with pytest.raises(townsfolk.InputError, match="Pause it first"):
            paused.withdraw(paused.waiting()[0])
    assert len(paused.waiting()) == 2
