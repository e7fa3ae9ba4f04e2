"""What Why? says came of an agent's choices."""

import towns
from townsfolk.analysis.biography import biography


def test_a_sighting_is_said_to_end_in_a_talk_when_the_other_began_one():
    with towns.earlier_recording() as run:
        decisions = biography(run.folder, "Nora Quill").decisions
    at_the_meeting = [(one.kind, one.subject) for one in decisions if one.minute == 9 * 60 + 32]
    assert at_the_meeting == [("is approached", "Ben Ash"), ("meets", "Ben Ash")]


def test_nobody_is_said_to_pass_someone_with_whom_they_then_talk(hamlet_run):
    decisions = biography(hamlet_run.folder, "Vic Stone").decisions
    talks = {(one.minute, one.subject) for one in decisions if one.kind in ("approaches", "is approached")}
    passed = {(one.minute, one.subject) for one in decisions if one.kind == "passes"}
    assert talks and passed and not talks & passed
