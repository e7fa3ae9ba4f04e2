"""Versions, changes that happen whole, the trash, and outputs that leave other files alone."""

import errno
import json
from datetime import UTC, datetime, timedelta

import pytest

import towns
import townsfolk
from townsfolk.analysis import tables
from townsfolk.api import library
from townsfolk.api.downloads import run_report
from townsfolk.authoring import user_scenarios
from townsfolk.authoring.editable_scenario import ChangedElsewhere, EditableScenario
from townsfolk.scenario import history
from townsfolk.scenario.folder import read_files
from townsfolk.scenario.long_form import STORY

NORA = "personas/nora-quill.yaml"


@pytest.fixture
def town():
    return user_scenarios.duplicate_scenario("lantern-night")


@pytest.fixture
def roster(tmp_path):
    (tmp_path / "cast.csv").write_text("Name,Age\nAl,3\nBo,4\nCy,5\nNora Quill,60")
    return tmp_path / "cast.csv"


def failing_write(monkeypatch, number, error):
    """That write, of those of a change, raises the error."""
    write, written = history.write_atomically, []

    def counted(path, content):
        written.append(path)
        if len(written) == number:
            raise error
        write(path, content)

    monkeypatch.setattr(history, "write_atomically", counted)


def test_a_save_that_waited_for_another_does_not_overwrite_it(town, monkeypatch):
    slow, quick = EditableScenario(town), EditableScenario(town)
    lock = history.FileLock

    def overtaken(path):
        monkeypatch.setattr(history, "FileLock", lock)
        quick.set(NORA, ("voice",), "Brisk.")
        return lock(path)

    monkeypatch.setattr(history, "FileLock", overtaken)
    with pytest.raises(ChangedElsewhere):
        slow.set(NORA, ("age",), 50)
    assert EditableScenario(town).get(NORA, ("voice",)) == slow.get(NORA, ("voice",)) == "Brisk."


def test_every_version_can_be_restored_by_another_process(town, roster, command):
    states = [read_files(town)]
    townsfolk.import_personas(roster, town)
    states.append(read_files(town))
    (town / NORA).write_bytes(states[1][NORA] + b"# By hand.\n")
    states.append(read_files(town))
    EditableScenario(town).set(STORY, ("hours",), 30)
    states.append(read_files(town))
    listed = json.loads(command("history", town, "--json").stdout)
    assert [version["cause"] for version in listed] == ["edit", "elsewhere", "import", "first"]
    for number in (1, 3, 2, 4):
        assert command("history", town, "--restore", number).returncode == 0
        assert read_files(town) == states[number - 1]
    assert "has no version 99" in command("history", town, "--restore", 99).stderr


def test_the_oldest_versions_are_let_go_and_the_rest_stay_whole(town, monkeypatch):
    monkeypatch.setattr(history, "MOST_VERSIONS", 3)
    draft, states = EditableScenario(town), {}
    for number in range(2, 9):
        draft.set(NORA if number == 3 else STORY, ("age" if number == 3 else "hours",), 30 + number)
        states[number] = read_files(town)
    assert {one.number: history.files_at(town, one.number) for one in townsfolk.versions(town)} == {
        number: states[number] for number in (6, 7, 8)
    }


@pytest.mark.parametrize("write", range(1, 8))
def test_an_import_that_is_killed_at_any_write_is_whole_or_not_made(town, roster, monkeypatch, write):
    before = read_files(town)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        failing_write(patch, write, KeyboardInterrupt)
        townsfolk.import_personas(roster, town)
    checked = townsfolk.check(town)
    assert checked.problems == []
    assert (
        read_files(town) == before if write < 3 else (checked.personas, checked.scenario.ages["Nora Quill"]) == (6, 60)
    )


def test_a_file_that_was_edited_after_a_kill_is_left_as_it_is(town, roster, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        failing_write(patch, 3, KeyboardInterrupt)
        townsfolk.import_personas(roster, town)
    (town / NORA).write_bytes(edited := (town / NORA).read_bytes() + b"# By hand.\n")
    assert townsfolk.check(town).personas == 6 and (town / NORA).read_bytes() == edited


def test_a_full_disk_takes_a_change_back(town, roster, monkeypatch):
    before = read_files(town)
    failing_write(monkeypatch, 6, OSError(errno.ENOSPC, "No space left on device"))
    with pytest.raises(townsfolk.InputError, match="No space left"):
        townsfolk.import_personas(roster, town)
    assert read_files(townsfolk.check(town).folder) == before
    assert [version.cause for version in townsfolk.versions(town)] == ["first"]


def test_a_deleted_town_comes_back_with_its_history_beside_one_that_took_its_name(town, command):
    EditableScenario(town).set(STORY, ("hours",), 30)
    files = read_files(town)
    assert command("delete", "--scenario", town.name).returncode == 0 and not town.exists()
    assert user_scenarios.duplicate_scenario("lantern-night") == town
    back = townsfolk.undelete(town.name)
    assert back != town and read_files(back) == files and len(townsfolk.versions(back)) == 2
    assert townsfolk.trash() == []
    labels = [entry.label for entry in library.entries() if entry.title == "Lantern Night"]
    assert len(set(labels)) == 3


def test_a_deleted_run_comes_back_and_the_trash_keeps_things_for_thirty_days(hamlet, home, town, command):
    run = townsfolk.run(hamlet, hours=0.5, embedder="ngram")
    digest = run.digest
    run.delete(to_trash=True)
    assert townsfolk.list_runs() == [] and run.path.name in command("trash").stdout
    assert command("trash", "--restore", run.path.name).returncode == 0
    assert townsfolk.Run(run.path).digest == digest

    townsfolk.Run(run.path).delete(to_trash=True)
    old = townsfolk.trash()[0].model_copy(update={"time": datetime.now(UTC) - timedelta(days=31)})
    (home / "trash" / old.name / "about.json").write_text(old.model_dump_json())
    townsfolk.delete_scenario(town)
    assert [entry.kind for entry in townsfolk.trash()] == ["scenario"]
    townsfolk.empty_trash()
    assert list((home / "trash").iterdir()) == []


def test_an_export_that_fails_leaves_the_earlier_one(hamlet_run, tmp_path, monkeypatch):
    def fill_the_disk(table, past, file):
        file.write("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    hamlet_run.export("utterances", out := tmp_path / "said.csv")
    earlier = out.read_bytes()
    monkeypatch.setitem(tables.WRITERS, "csv", fill_the_disk)
    with pytest.raises(townsfolk.InputError, match="No space left"):
        hamlet_run.export("utterances", out)
    assert earlier and out.read_bytes() == earlier and not list(tmp_path.glob(".said*"))


@pytest.mark.parametrize("name", ["results.csv", "report.html", "plan.json"])
def test_an_experiment_overwrites_no_file_of_the_users(tmp_path, name):
    (tmp_path / "study.yaml").write_text("scenario: lantern-night\nhours: 1")
    (tmp_path / name).write_text("{}")
    with pytest.raises(townsfolk.InputError, match=f"has a {name} of its own"):
        townsfolk.experiment(tmp_path / "study.yaml", tmp_path)
    assert (tmp_path / name).read_text() == "{}"


def test_an_unknown_key_in_a_variant_is_named(tmp_path):
    (tmp_path / "study.yaml").write_text("scenario: lantern-night\nvariants:\n  quiet: {setings: {}}")
    with pytest.raises(townsfolk.InputError, match=r'"setings" is not a key.*settings'):
        townsfolk.experiment(tmp_path / "study.yaml", tmp_path / "out")


def test_social_figures_outlast_an_evaluation_without_them(hamlet):
    run = townsfolk.run(hamlet, hours=0.5, embedder="ngram")
    townsfolk.evaluate(run, agents=["Vic"])
    townsfolk.evaluate(run, agents=["Vic"], social=False)
    assert "What they say they know" in run_report(run)


def test_text_that_yaml_cuts_is_warned_of(town):
    (town / "personas/pia.yaml").write_bytes((towns.ROOT / "tests/cases/people/text-cut.yaml").read_bytes())
    cut = [(one.line, one.message.split('"')[-2]) for one in townsfolk.check(town).problems if one.level == "warning"]
    assert cut == [(3, "#1 baker in town."), (4, "000 pounds"), (5, "and hid it")]
    sound = "name: Pia\nhome: Library # for now\ngoals: [Save up, Sail away]\nstarts_at:\ntraits: [Shy, kind]"
    (town / "personas/pia.yaml").write_text(sound)
    assert townsfolk.check(town).problems == []


@pytest.mark.parametrize(("hours", "is_warned_of"), [(3, True), (9, False)])
def test_a_run_that_everyone_sleeps_through_is_warned_of(town, hours, is_warned_of):
    draft = EditableScenario(town)
    draft.set(STORY, ("start",), "2026-03-06 01:00")
    draft.set(STORY, ("hours",), hours)
    assert any("Everyone sleeps" in problem.message for problem in draft.checked.problems) == is_warned_of
