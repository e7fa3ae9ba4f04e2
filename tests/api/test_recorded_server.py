"""Telling the runs that would ask an earlier recording's server, which the user does not have."""

import towns
import townsfolk
from townsfolk.api.recording import is_recording, uses_recorded_server


def test_a_fork_of_the_recording_has_its_server_until_it_is_given_another_mind(server):
    with towns.earlier_recording() as run:
        forks = run.fork(), run.fork(mind="rehearsal"), run.fork(base_url=server.url)
        assert is_recording(run) and not any(map(is_recording, forks))
        assert [uses_recorded_server(one.options) for one in (run, *forks)] == [True, True, False, False]


def test_the_recording_comes_beside_an_earlier_one_which_stays_as_it_was():
    with towns.earlier_recording() as earlier:
        digest = earlier.digest
    with townsfolk.recording() as run, townsfolk.Run("recording") as earlier:
        assert (run.scenario.title, earlier.scenario.title, earlier.digest) == ("Plum Supper", "Lantern Night", digest)
        assert is_recording(run) and is_recording(earlier) and not uses_recorded_server(run.options)
