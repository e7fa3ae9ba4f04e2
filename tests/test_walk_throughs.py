"""The writer's and the teacher's walk-throughs, step by step. The other two are tested beside their features."""

import re
import shlex
from pathlib import Path

import pytest

import townsfolk
from towns import ROOT


@pytest.fixture
def follow(command, monkeypatch, tmp_path):
    """Does all that a page says, but for its `text` blocks. Returns what each command printed."""
    monkeypatch.chdir(tmp_path)

    def steps(page):
        printed = []
        for kind, block in re.findall(r"(?s)```(\w+)\n(.*?)```", (ROOT / f"docs/{page}.md").read_text("utf-8")):
            if kind == "yaml":
                file = Path(block.splitlines()[0].removeprefix("# "))
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_text(block, "utf-8")
            elif kind == "python":
                exec(block, {})
            for line in block.splitlines() if kind == "sh" else ():
                done = command(*shlex.split(line)[1:])
                assert done.returncode == 0, (line, done.stderr)
                printed.append(done.stdout)
        return printed

    return steps


def test_a_writer_ends_with_a_betrayal_in_a_screenplay(follow):
    _, _, story, wrens_answer, *_ = follow("for-writers")
    assert "1. **A confidence betrayed**: Joss Hale told Wren Alder" in story and "gambled" in wrens_answer
    assert "Nobody shall hear it from me." in Path("morning.fountain").read_text("utf-8")
    assert "betrayal" not in [moment["kind"] for moment in townsfolk.story("loyal", format="json")["moments"]]


def test_a_teachers_lesson_shows_what_it_says(follow, onnx):
    _, before, after, *_, forgetful = follow("for-teachers")
    assert ["lantern party" in answer for answer in (before, after, forgetful)] == [False, True, False]
    came = [townsfolk.Run(name).report()["topics"]["lantern-party"]["attended"] for name in ("party", "called-off")]
    assert came[0] and not came[1]
    assert "Come to the plum supper" in Path("plum-supper.html").read_text("utf-8")
