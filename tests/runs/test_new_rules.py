"""A stored run outlives changes to the code that made it."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import towns
import townsfolk
from towns import in_sqlite, live
from townsfolk import fingerprint
from townsfolk.analysis.why import explain
from townsfolk.cognition.question import Question
from townsfolk.runs import stretches
from townsfolk.runs.pending import _holds_all

CORE = Path(townsfolk.__file__).parent
CHANGES = [
    ("cognition/preamble.txt", "a character in a story", "a person in a story"),
    ("cognition/**/*.py", "first_key", "key_of_the_first_step"),
    ("**/*.py", "talk_rest", "rest_after_talk"),
    ("engine/records.py", "lasting: bool = False", "lasting: bool = True"),
]
"""One word of a prompt, a field of a pending question, a setting's name, and the default of an event's field."""
UNDER_NEW_RULES = """
import json, sys, warnings, townsfolk
run = townsfolk.Run(sys.argv[1])
with warnings.catch_warnings(record=True) as said:
    warnings.simplefilter("always", UserWarning)
    found = {"digest": run.digest, "tables": [run.table(name).to_json() for name in ("actions", "plans", "calls")]}
    found["lasting"] = [a.action.step.lasting for a in run.state().agents.values() if a.action.step]
    found["replay"] = (replayed := run.replay()), replayed.executed, replayed.checked
    found["answer"] = run.ask("Ben Ash", "Is there a party?").answer
    fork = run.fork("2026-03-06 08:00").resume()
    found["compare"] = run.compare(fork)
    found["status"] = run.resume(hours=5).status
    found["later replay"] = run.replay().checked
print(json.dumps(found | {"said": [str(warning.message) for warning in said]}))
"""


def lasting_of(run):
    return [agent.action.step.lasting for agent in run.state().agents.values() if agent.action.step]


def test_a_set_that_comes_back_in_another_order_has_lost_nothing():
    assert _holds_all({"reminded_of": [255, 244, 239]}, {"reminded_of": [239, 244, 255]})
    assert not _holds_all({"reminded_of": [255, 244, 239]}, {"reminded_of": [239, 244, 256]})


def test_a_run_outlives_four_changes_to_the_code(server, tmp_path):
    run = live(townsfolk.Run.create("lantern-night", hours=3, **server.options))
    while "steps" not in {asked.kind for asked in run.state().pending.values()} or False not in lasting_of(run):
        assert run.options.hours < 4.5
        run.resume(hours=run.options.hours + 1 / 12)
    run.whisper("Ida", "Go home.")
    digest, tables = run.digest, [run.table(name).to_json() for name in ("actions", "plans", "calls")]
    lasting = lasting_of(run)
    package = shutil.copytree(CORE, tmp_path / "changed/townsfolk", ignore=shutil.ignore_patterns("__pycache__"))
    for pattern, old, new in CHANGES:
        files = [file for file in package.glob(pattern) if old in file.read_text("utf-8")]
        assert files, old
        for file in files:
            file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")

    line = [sys.executable, "-c", UNDER_NEW_RULES, run.path]
    result = subprocess.run(line, env=os.environ | {"PYTHONPATH": str(package.parent)}, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    found = json.loads(result.stdout)
    assert (found["digest"], found["tables"], found["lasting"]) == (digest, tables, lasting)
    assert found["replay"][:2] == [digest, False]
    assert "against its digest" in found["replay"][2] and "that is all that was checked" in found["replay"][2]
    assert found["answer"] and found["status"] == "finished"
    assert "The rest was executed again" in found["later replay"]
    assert f'townsfolk fork "{run.path}" --at "2026-03-06 08:00"' in found["compare"]["warnings"][0]
    assert any("goes on under new ones" in text and "talk_rest" in text for text in found["said"])
    assert list(run.table("interventions").query("kind == 'whisper'").text) == ["Go home."]


@pytest.fixture(scope="module")
def eventful(tmp_path_factory):
    """A run in which every kind of question is asked."""
    town = towns.hamlet()
    del town["personas"][-1]["sleeps"]
    town["story"]["events"].append({"at": "2031-09-05 09:00", "announce": "The harvest dance is cancelled."})
    folder = tmp_path_factory.mktemp("eventful")
    return live(townsfolk.Run.create(towns.write(folder / "town", town), folder / "run", embedder="ngram", hours=29))


@pytest.fixture
def new_rules(monkeypatch):
    """Every prompt gains a word."""

    def change():
        preamble = Question.preamble
        monkeypatch.setattr(Question, "preamble", lambda question: f"Indeed. {preamble(question)}")
        monkeypatch.setattr(stretches, "fingerprint", lambda *_: "new")

    return change


KINDS = "importance summary day hours steps reaction line recap focus insight commitment".split()


@pytest.mark.filterwarnings("ignore:The record of")
@pytest.mark.parametrize("kind", KINDS)
def test_a_pending_question_is_asked_afresh_and_why_shows_the_words_that_were_sent(eventful, new_rules, kind):
    old = eventful.table("calls").query("kind == @kind and outcome == 'used' and due > asked").iloc[0]
    new_rules()
    fork = live(eventful.fork(old.due), minutes=70)
    calls = fork.table("calls").query("agent == @old.agent").set_index("question")
    assert calls.loc[old.question].outcome == "stale"
    again = calls.query("question > @old.question and kind == @kind and outcome == 'used'").iloc[0]
    assert again.prompt.startswith("Indeed.") and (kind == "insight" or again.asked == old.due)
    assert explain(fork.folder, int(again.name)).replies == (again.reply,)
    assert explain(fork.folder, int(old.question)).replies == (old.reply,)
    assert "The rest was executed again" in fork.replay().checked


def test_first_thoughts_are_asked_afresh_too(server, new_rules):
    run = live(townsfolk.Run.create("lantern-night", hours=1, token_budget=3000, **server.options))
    assert run.state().pending and not run.state().started
    new_rules()
    with pytest.warns(UserWarning, match="goes on under new ones"):
        assert run.resume(token_budget=0).status == "finished"


def test_a_control_fork_has_the_same_rules_as_the_changed_one(eventful, new_rules, command):
    new_rules()
    changed = eventful.fork("2031-09-04 12:00", hours=8)
    changed.whisper("Vic", "Go to the Barn.")
    with pytest.warns(UserWarning, match="control fork"):
        offer = eventful.compare(live(changed))["control_forks"][0]
    with pytest.warns(UserWarning, match="goes on under new ones"):
        assert command("fork", offer["run"], "--at", offer["at"], "--hours", 8).returncode == 0
    found = live(townsfolk.Run(townsfolk.list_runs()[0])).compare(changed)
    assert found["warnings"] == found["control_forks"] == []
    assert found["first_difference"]["interventions"][1] == ["A whisper to Vic Stone: Go to the Barn."]


def test_an_altered_record_of_older_rules_fails_its_replay(eventful, new_rules, tmp_path):
    folder = shutil.copytree(eventful.path, tmp_path / "run")
    in_sqlite(folder, "UPDATE events SET body = replace(body, 'on fire', 'on strike')")
    new_rules()
    with pytest.raises(townsfolk.ReplayDiffers, match="differs at 2031-09-05 09:30 from its digest"):
        townsfolk.Run(folder).replay()


@pytest.mark.parametrize(
    ("text", "is_the_same"),
    [
        ('"""Other words."""\r\n# A comment.\r\nWORDS = (\r\n    "a story"\r\n)\r\n', True),
        ('WORDS = "a tale"\n', False),
        ('WORDS = ["a story"]\n', False),
    ],
)
def test_the_rules_version_follows_what_the_code_does(monkeypatch, tmp_path, text, is_the_same):
    monkeypatch.setattr(fingerprint, "_PACKAGE", tmp_path)
    found = []
    for code in ('"""Words."""\nWORDS = "a story"\n', text):
        (tmp_path / "rules.py").write_bytes(code.encode())
        found.append(fingerprint.fingerprint.__wrapped__("*.py"))
    assert (found[0] == found[1]) == is_the_same
