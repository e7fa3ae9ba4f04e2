"""The run that the home page offers."""

import pytest

import towns
import townsfolk

pytestmark = pytest.mark.filterwarnings("ignore:This run was lived under", "ignore:The record of")
EITHER = pytest.mark.parametrize("opened", [townsfolk.recording, towns.earlier_recording])


@EITHER
def test_the_recording_replays_to_its_own_digest(opened):
    with opened() as run:
        assert run.status == "finished" and run.replay() == run.digest


@EITHER
def test_the_recording_goes_on_with_another_model(server, opened):
    with opened() as run:
        said, recorded_on = list(run.table("utterances").text), run.minds
        hours = run.options.hours + (3 if opened is towns.earlier_recording else 0.5)
        assert run.resume(hours=hours, model="fake", base_url=server.url).status == "finished"
        assert run.minds == [*recorded_on, "model:fake"]
        assert said and list(run.table("utterances").text)[: len(said)] == said
