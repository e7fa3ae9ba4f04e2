"""Telling the runs that would ask the recording's server, which the user does not have."""

import townsfolk
from townsfolk.api.recording import is_recording, uses_recorded_server


def test_a_fork_of_the_recording_has_its_server_until_it_is_given_another_mind(server):
    with townsfolk.recording() as run:
        forks = run.fork(), run.fork(mind="rehearsal"), run.fork(base_url=server.url)
        assert is_recording(run) and not any(map(is_recording, forks))
        assert [uses_recorded_server(one.options) for one in (run, *forks)] == [True, True, False, False]
