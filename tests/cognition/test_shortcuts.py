"""What saves calls."""

import pytest

import towns
from townsfolk.cognition.planning.state import StepsPlanned
from townsfolk.cognition.question import QUESTION_TYPES, Unfit
from townsfolk.cognition.reacting.reaction import Decision
from townsfolk.engine.events import Asked
from townsfolk.storage.rows import codec


def repeats(run):
    return [entry for entry in run.folder.journal.entries(StepsPlanned) if entry.event.repeated]


def test_a_familiar_hour_takes_the_steps_of_the_answer_that_it_names(hamlet_run):
    planned = {e.cause: e.event for e in hamlet_run.folder.journal.entries(StepsPlanned) if not e.event.repeated}
    assert repeats(hamlet_run)
    for entry in repeats(hamlet_run):
        first = planned[entry.cause]
        assert first.agent == entry.event.agent
        assert {(s.activity, s.object) for s in entry.event.steps} <= {(s.activity, s.object) for s in first.steps}
        assert all(step.everyday and not step.lasting for step in entry.event.steps)


@pytest.fixture(scope="module")
def crowded(tmp_path_factory):
    return towns.rehearse_at_length("gannet-quay", tmp_path_factory.mktemp("run"), hours=5)


def test_people_in_view_are_weighed_up_together_and_any_can_be_chosen(crowded):
    journal = crowded.folder.journal
    asked = next(asked for _, asked in journal.events(Asked) if asked.kind == "reaction" and asked.others)
    question = codec(QUESTION_TYPES["reaction"]).validate_json(journal.question(asked.number).fields)
    other = asked.others[-1]
    assert other in question.prompt()

    def partner(choice):
        return question.check(Decision(choice=choice)).partner

    assert partner(f"Talk to {other}") == partner(f"talk to {other.split()[0]}") == other
    assert partner("talk") == asked.subject
    with pytest.raises(Unfit):
        partner("talk to the Queen")
