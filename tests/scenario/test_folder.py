import shutil
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import townsfolk
from townsfolk.scenario.document import Document
from townsfolk.scenario.folder import write_folder
from townsfolk.scenario.library import BUNDLED
from townsfolk.scenario.models import Scenario, Story
from townsfolk.scenario.people import Persona
from townsfolk.scenario.world_spec import WorldSpec

BEN = "personas/ben-ash.yaml"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(townsfolk.list_scenarios()["lantern-night"], tmp_path / "scenario")


def edit(file, old, new):
    """Returns the line that was changed."""
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), "utf-8")
    return text[: text.index(old)].count("\n") + 1


@pytest.mark.parametrize("name", ["lantern-night", "gannet-quay", "flooded-inn", "ward-seven"])
def test_bundled_scenarios_have_no_problems_and_survive_a_round_trip(name, tmp_path):
    checked = townsfolk.check(name)
    assert checked.problems == []
    write_folder(checked.scenario, tmp_path / "copy")
    assert townsfolk.check(tmp_path / "copy").scenario == checked.scenario


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        (BEN, "home: Mill House/Ben's room", "home: Mill Hose/Ben's room", 'Did you mean "Mill House/Ben\'s room"'),
        (BEN, "home: Mill House/Ben's room", "home: Kitchen", "could be Kettle Cafe/Kitchen or Mill House/Kitchen"),
        (BEN, "home: Mill House/Ben's room", "home: Nora's flat", 'not in the "only" list'),
        (BEN, "traits:", "triats:", 'Did you mean "traits"'),
        (BEN, "age: 23", "age: young", "whole number"),
        (BEN, '"07:30"', "breakfast", "not a time of day"),
        (BEN, "09:30-12:00", "09:30", "not a span of time"),
        (BEN, "  Nora Quill:", "  Nora Quil:", 'Did you mean "Nora Quill"'),
        (BEN, "wakes:", "age:", "given twice"),
        (BEN, "age: 23", "age: 23: 4", "not valid YAML"),
        ("world.yaml", "only: [Ben Ash]", "only: [Ben Ash, Bob]", 'no persona called "Bob"'),
        ("world.yaml", "name: Library", "name: Kettle Cafe", "two called"),
        ("world.yaml", "name: Riverside Park", "name: River/Park", 'has a "/"'),
        ("world.yaml", "capacity: 1", "capacity: 0", "capacity"),
        ("scenario.yaml", "format: 1", "format: 2", "Upgrade"),
        ("scenario.yaml", "hours: 38", "hours: -1", "greater than 0"),
        ("scenario.yaml", "start: 2026-03-06 06:00", "start: 2026-02-30 06:00", "not a date"),
        ("scenario.yaml", "Front room/coffee machine", "Front room/cofee machine", "Did you mean"),
        ("scenario.yaml", "at: 2026-03-06 10:30", "at: 2026-03-05 10:30", "before the start"),
        ("scenario.yaml", "language: en", "settings: {atention: 2}", 'Did you mean "attention"'),
    ],
)
def test_a_fault_gets_its_file_line_and_cause(folder, file, old, new, cause):
    line = edit(folder / file, old, new)
    checked = townsfolk.check(folder)
    assert not checked.ok
    assert [(p.file, p.line) for p in checked.problems if cause in p.message] == [(file, line)]


def test_faults_in_several_files_are_all_listed(folder):
    edit(folder / BEN, "age: 23", "age: young")
    edit(folder / "personas/nora-quill.yaml", "home: Nora's flat", "home: Nowhere")
    (folder / "scenario.yaml").unlink()
    assert [p.file for p in townsfolk.check(folder).problems] == [BEN, "personas/nora-quill.yaml", "scenario.yaml"]


def test_a_routine_outside_opening_hours_is_only_a_warning(folder):
    edit(folder / BEN, "09:30-12:00", "07:45-12:00")
    checked = townsfolk.check(folder)
    assert checked.ok
    assert [(p.level, "open 08:00-20:00" in p.message) for p in checked.problems] == [("warning", True)]


def test_yaml_makes_no_guesses(folder):
    (folder / "personas/no.yaml").write_text("Name: No\nHome: library\nsleeps: 17:00\nwakes: 4:00\ntraits: on, off")
    persona = next(p for p in townsfolk.check(folder).scenario.personas if p.name == "No")
    assert (persona.home, persona.sleeps, persona.traits) == ("Library", 17 * 60, ("on", "off"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_are_read_as_windows_saves_them(folder, encoding):
    edit(folder / BEN, "geography student", "café regular and naïve student")
    expected = townsfolk.check(folder).scenario
    (folder / BEN).write_bytes((folder / BEN).read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert townsfolk.check(folder).scenario == expected


@pytest.mark.parametrize("text", ["places: &a [*a]", "places: " + "[" * 2000, "- a list", "\x00"])
def test_a_file_that_makes_no_sense_is_a_problem_and_no_crash(folder, text):
    (folder / "world.yaml").write_text(text)
    assert {p.file for p in townsfolk.check(folder).problems} == {"world.yaml"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9)),
            "aliases written out",
        ),
        ("title: [" + "x," * 500_000 + "]", "The file holds over 500,000 values"),
        ("title: " + "[" * 100 + "]" * 100, "levels deep"),
        ("title: !!python/object/apply:os.getcwd []", "must be text"),
        ("base_url: http://127.0.0.1:1/v1", "not a key"),
        ("setting: " + "x" * 20_001, "at most 20000 characters"),
    ],
    ids=["aliases", "values", "depth", "code", "server", "length"],
)
def test_what_is_past_a_limit_or_reaches_outside_is_refused(folder, text, cause):
    (folder / "scenario.yaml").write_text(text)
    assert cause in townsfolk.check(folder).problems[0].message


def test_a_link_out_of_the_folder_is_not_followed(folder, tmp_path):
    (folder / "world.yaml").rename(outside := tmp_path / "outside.yaml")
    (folder / "world.yaml").symlink_to(outside)
    assert "link to outside" in townsfolk.check(folder).problems[0].message


WORDS = st.text(st.characters(exclude_categories=["Cs"]), min_size=1).filter(str.strip) | st.sampled_from(
    ["No", "17:00", "null", "~", "1e3", "a: b"]
)


@given(WORDS, WORDS, st.integers(0, 1438), st.datetimes(datetime(2, 1, 1), datetime(9900, 1, 1)))
def test_any_words_and_times_survive_a_round_trip(tmp_path_factory, name, words, wakes, start):
    persona = {
        "name": f"A{name}",
        "home": "Hut",
        "wakes": wakes,
        "sleeps": wakes + 1,
        "voice": words,
        "memories": [words],
    }
    story = {"title": words, "start": start.replace(second=0, microsecond=0), "world": {"places": ["Hut"]}}
    written = Scenario.model_validate(story | {"personas": [persona]})
    write_folder(written, folder := tmp_path_factory.mktemp("trip"))
    assert townsfolk.check(folder).scenario == written


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        ("```yaml\nname: Al\n```", "backticks"),
        ("name: Al\ngoals:\n\t- x", "not with tabs"),
        ("name: Al\nage：3\nhome: x", "wide colon"),
        ("name：Al", "wide colon"),
    ],
)
def test_yaml_that_was_pasted_or_typed_on_a_chinese_keyboard_is_told_its_cure(text, cure):
    document = Document("al.yaml", [])
    if (data := document.load(text)) is not None:
        document.validate(data, Persona)
    assert cure in document.problems[0].message


@pytest.mark.parametrize("written", ["zh", "ZH", "ｚｈ", "Chinese", "中文"])
def test_a_language_is_the_same_however_it_is_named(written):
    assert Story.model_validate({"language": written}).language == "zh"


@settings(max_examples=200)
@given(
    st.sampled_from([("scenario.yaml", Story), ("world.yaml", WorldSpec), ("personas/nora-quill.yaml", Persona)]),
    st.integers(0, 999),
    st.text("[]{}:-&*!?|>#'\"\n\t\0 9a", max_size=4),
    st.integers(0, 9),
)
def test_a_mistyped_file_gives_its_content_or_a_problem(part, where, typed, lost):
    whole, document = (BUNDLED / "lantern-night" / part[0]).read_text("utf-8"), Document(part[0], [])
    at = len(whole) * where // 1000
    data = document.load(whole[:at] + typed + whole[at + lost :])
    assert (data is not None and document.validate(data, part[1])) or document.problems
