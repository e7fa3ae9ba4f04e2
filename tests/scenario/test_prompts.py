import re
import shutil
import time

import pytest

import towns
import townsfolk
from townsfolk.authoring import user_scenarios
from townsfolk.authoring.editable_scenario import EditableScenario
from townsfolk.cognition.question import QUESTION_TYPES
from townsfolk.examining.scene_files import read_scenes
from townsfolk.scenario.folder import write_folder
from townsfolk.scenario.prompts import DIVIDER, BadTemplate, read_template, render

RHYME = "Speak in rhyme, {{ name }}, to {{ partner }}. Olé."


class Listener:
    """Keeps each question's messages, and leaves its answer to the rehearsal."""

    label = "listener"

    def __init__(self):
        self.heard = []

    def answer(self, question):
        self.heard.append((question.kind, *(message["content"] for message in question.messages)))

    def of(self, kind):
        return {(system, user) for asked, system, user in self.heard if asked == kind}


@pytest.fixture
def town(tmp_path):
    return towns.write(tmp_path / "town", towns.two_in_talk())


def put(town, content, name="prompts/line.txt"):
    (town / name).parent.mkdir(parents=True, exist_ok=True)
    (town / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return town


def prompts_of(scenario):
    return townsfolk.check(scenario).require()[0].prompts


def listened_to(town, out):
    mind = Listener()
    return towns.rehearse_at_length(town, out, mind=mind, hours=0.5), mind


def test_replaced_templates_reach_the_mind_and_the_others_stay(town, tmp_path):
    put(town, RHYME)
    put(town, "You are {{ name|upper }}.", "prompts/preamble.txt")
    put(town, "IN MIND", "prompts/in-mind.txt")
    put(town, f"A clerk.\n{DIVIDER}\nSum up. {{{{ in_mind }}}}", "prompts/recap.txt")
    run, mind = listened_to(town, tmp_path / "run")
    assert run.status == "finished"
    assert mind.of("line") == {
        ("You are VIC STONE.", "Speak in rhyme, Vic Stone, to Una Birch. Olé."),
        ("You are UNA BIRCH.", "Speak in rhyme, Una Birch, to Vic Stone. Olé."),
    }
    assert mind.of("recap") == {("A clerk.", "Sum up. IN MIND")}
    assert mind.of("steps") and not any("rhyme" in user for _, user in mind.of("steps"))


def test_the_printed_defaults_pass_the_check_and_change_nothing(command, town, tmp_path):
    plain, before = listened_to(town, tmp_path / "plain")
    kinds = [line.split()[0] for line in command("prompts").stdout.splitlines()]
    assert set(kinds) == {*QUESTION_TYPES, "preamble", "in-mind"}
    for kind in kinds:
        printed = command("prompts", kind).stdout
        assert printed == townsfolk.prompts(kind) == townsfolk.prompts()[kind]
        put(town, printed, f"prompts/{kind}.txt")
    assert townsfolk.check(town).problems == []
    copied, after = listened_to(town, tmp_path / "copied")
    assert sorted(after.heard) == sorted(before.heard)
    assert copied.digest == plain.digest
    assert list(copied.folder.journal.get("scenario")["prompts"]) == kinds
    assert "prompts" not in plain.folder.journal.get("scenario")


def test_rewording_a_prompt_does_not_change_a_rehearsal(town, tmp_path):
    before = towns.rehearse_at_length(town, tmp_path / "before", hours=6)
    for kind in ("line", "reaction", "day"):
        put(town, "Be brief. {{ memories }}", f"prompts/{kind}.txt")
    after = towns.rehearse_at_length(town, tmp_path / "after", hours=6)
    assert after.table("calls").prompt.str.contains("Be brief.").any() and len(after.table("utterances"))
    assert after.digest == before.digest


def test_the_command_suggests_a_kind(command):
    done = command("prompts", "lines")
    assert (done.returncode, done.stdout) == (2, "")
    assert 'Did you mean "line"?' in done.stderr
    assert command("prompts", "In_Mind.txt").stdout == townsfolk.prompts("in-mind")


def test_a_run_keeps_its_prompts_through_resume_fork_and_replay(town, tmp_path):
    put(town, f"\n  {RHYME}\n\n")
    put(town, "Tell me: {{ asked }}", "prompts/interview.txt")
    townsfolk.run(town, tmp_path / "run", hours=1 / 60, embedder="ngram").close()
    shutil.rmtree(town)
    later, forked = Listener(), Listener()
    with townsfolk.Run(tmp_path / "run", mind=later) as run:
        run.resume(hours=1 / 3)
        run.ask("Una", "How are you?")
        assert run.replay().executed
        with run.fork("2031-09-04 09:01", mind=forked) as fork:
            fork.whisper("Vic", "The barn is on fire.")
            fork.intervene(talk={"lines": [{"who": "Vic", "text": "Una, listen."}], "with": "Una", "go_on": True})
            fork.resume()
            assert fork.table("calls").query("kind == 'line'").prompt.str.contains("Speak in rhyme").all()
            fork.ask("Vic", "What now?")
            assert prompts_of(fork.path / "scenario")["line"] == RHYME
    assert {user[:14] for _, user in later.of("line")} == {"Speak in rhyme"}
    assert [user for mind in (later, forked) for _, user in mind.of("interview")] == [
        "Tell me: How are you?",
        "Tell me: What now?",
    ]


def test_prompts_survive_packing_copying_editing_and_writing_out(town, tmp_path):
    put(town, RHYME.encode("utf-16"), "Prompts/Line.TXT")
    put(town, "Private.", "Prompts/notes.txt")
    townsfolk.pack(town, pack := tmp_path / "town.townsfolk")
    townsfolk.import_scenario(pack, tmp_path / "opened")
    assert [file.name for file in (tmp_path / "opened/Prompts").iterdir()] == ["Line.TXT"]
    write_folder(townsfolk.check(town).scenario, tmp_path / "written")
    draft = EditableScenario(user_scenarios.duplicate_scenario(town))
    draft.set("scenario.yaml", ("title",), "Edited")
    for scenario in (pack, tmp_path / "opened", tmp_path / "written", draft.folder):
        assert prompts_of(scenario) == {"line": RHYME}
    put(draft.folder, "{{ nobody }}", "Prompts/Line.TXT")
    assert draft.refresh() == ["Prompts/Line.TXT"]
    assert not draft.checked.ok


def test_a_scene_of_the_exam_has_its_scenarios_prompts(town):
    scene = "expect:\n  - answers: {who: Una, asked: 'Who helps you?', mentions: [Vic]}\n"
    put(put(town, RHYME), scene, "scenes/one.yaml")
    assert [scene.scenario.prompts for scene in read_scenes(town)] == [{"line": RHYME}]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_file_is_read_however_it_was_saved(town, encoding, ending):
    text = "Au café, {{ name }}.\n{% if due %}\nHurry.\n{% endif %}"
    assert prompts_of(put(town, (text + "\n").replace("\n", ending).encode(encoding))) == {"line": text}


@pytest.mark.parametrize(
    ("name", "told"),
    [
        *((name, None) for name in (".DS_Store", "._line.txt", "line.txt~", "#line.txt#", "line.txt.bak", "Thumbs.db")),
        *((name, "warning: .*left out") for name in ("day.md", "README.txt", "line - Copy.txt", "old/day.txt")),
        ("recaps.txt", 'error: .*Did you mean "recap"'),
        ("day.txt.txt", 'error: .*Did you mean "day"'),
        ("banter.txt", "error: .*Choose from: call-out, commitment, .*, summary"),
        ("line .txt", "error: .*replaces the same prompt"),
    ],
)
def test_other_files_are_ignored_or_reported(town, name, told):
    checked = townsfolk.check(put(put(town, RHYME), "Text.", f"prompts/{name}"))
    assert len(checked.problems) == bool(told)
    assert not told or re.search(told, str(checked.problems[0]))
    assert not checked.ok or checked.scenario.prompts == {"line": RHYME}


def test_a_link_cannot_put_another_file_into_a_prompt(town, tmp_path):
    put(tmp_path, "A private text.", "elsewhere/line.txt")
    (town / "prompts").symlink_to(tmp_path / "elsewhere")
    assert "link to outside" in townsfolk.check(town).problems[0].message
    assert not (user_scenarios.duplicate_scenario(town) / "prompts").exists()


def test_scenario_yaml_cannot_hold_prompts(town):
    with (town / "scenario.yaml").open("a") as file:
        file.write("Prompts: {line: '{{ name.__class__ }}'}\n")
    [problem] = townsfolk.check(town).problems
    assert (problem.level, problem.file) == ("error", "scenario.yaml")
    assert "prompts/KIND.txt" in problem.message


def test_a_bad_template_stops_a_run_and_a_pack_with_its_file_and_line(command, town, tmp_path):
    put(town, f"\r\nOne.\r\n{DIVIDER}\r\nTwo.\r\n{{{{ partnr }}}}")
    for arguments in (["check"], ["run", "--out", tmp_path / "out"], ["pack", "--out", tmp_path / "out"]):
        done = command(*arguments, town)
        assert done.returncode == 2
        assert 'prompts/line.txt:5: error: There is no blank called "partnr". Did you mean "partner"?' in done.stderr
    assert not (tmp_path / "out").exists()


def test_a_blank_in_single_braces_gets_a_warning(town):
    [problem] = townsfolk.check(put(town, 'Answer {"reply": "…"}.\nYou are {name}.')).problems
    assert (problem.level, problem.line) == ("warning", 2)
    assert "write {{ name }}" in problem.message


REFUSED = {
    "attribute": ("{{ name.__class__.__mro__ }}", "look inside a value"),
    "item": ("{{ name['__class__'] }}", "look inside a value"),
    "attr filter": ("{{ name|attr('__class__') }}", 'the filter "attr"'),
    "join's attribute": ("{{ traits|join(attribute='__class__') }}", "Only a list can be joined"),
    "loop's attribute": ("{% for a in traits %}{{ loop.cycle }}{% endfor %}", "look inside a value"),
    "loop itself": ("{% for a in traits %}{{ loop }}{% endfor %}", 'no blank called "loop"'),
    "loop in else": ("{% for a in traits %}{% else %}{{ loop.index }}{% endfor %}", "look inside a value"),
    "global": ("{{ lipsum }}", "no blank called"),
    "self": ("{{ self }}", "no blank called"),
    "call": ("{{ name.format(1) }}", "call or define"),
    "macro": ("{% macro m() %}{{ m() }}{% endmacro %}", "call or define"),
    "include": ("{% include 'day.txt' %}", "read another file"),
    "extends": ("{% extends 'day.txt' %}", "read another file"),
    "import": ("{% import 'day.txt' as day %}", "read another file"),
    "set": ("{% set a = name %}", "set a variable"),
    "power": ("{{ 9 ** 9 ** 9 ** 9 }}", "calculate"),
    "product": ("{{ name * 10000000000 }}", "calculate"),
    "padding": ("{{ name|center(10000000000) }}", 'the filter "center"'),
    "range": ("{% for a in range(10000000000) %}a{% endfor %}", "a blank that is a list"),
    "nested loops": ("{% for a in traits %}{% for b in traits %}a{% endfor %}{% endfor %}", "inside another"),
    "joined joins": ("{{ traits|join('aa')|join('aa') }}", "Only a list can be joined"),
    "repeats": ("{{memories}}" * 1500, "more than 400,000"),
    "repeats in a loop": ("{% for a in memories %}" + "{{memories}}" * 9 + "{% endfor %}", "more than 400,000"),
    "nested chains": ("{{ " + "1 < (" * 25 + "1" + ") < 1" * 25 + " }}", "chain of comparisons"),
    "deep brackets": ("{{ " + "(" * 5000 + "1" + ")" * 5000 + " }}", "too deeply"),
    "deep conditions": ("{% if 1 %}" * 150 + "a" + "{% endif %}" * 150, "too deeply"),
    "long number": ("{{ " + "9" * 9000 + " }}", "too long"),
    "infinity": ("{{ 1e999 }}", "too large"),
    "half a character": ("{{ '\\ud800' }}", "cannot be shown"),
    "unclosed": ("{% if name %}", "not a valid template"),
    "doubled braces": ('{{"reply": "…"}}', "{% raw %}"),
    "two dividers": (f"{DIVIDER}\na\n{DIVIDER}\nb", "given twice"),
    "no question": (f"a\n{DIVIDER}\n", "Nothing follows"),
    "empty": ("\ufeff \n", "It is empty"),
    "long": ("a" * 20_001, "at most 20,000"),
    "huge": (b"\xff\x81" * 5_000_000, "at most 20,000"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_hostile_or_broken_template_is_refused_at_once(town, case):
    text, cause = REFUSED[case]
    put(town, text)
    began = time.process_time()
    [problem] = townsfolk.check(town).problems
    assert time.process_time() - began < 2
    assert (problem.level, problem.file) == ("error", "prompts/line.txt")
    assert cause in problem.message


BLANKS = {"name": "Ann Lee", "age": "61", "voice": "", "traits": ("shy", "kind"), "goals": (), "spoken": 2}


@pytest.mark.parametrize(
    ("text", "filled"),
    [
        ('Plain: 100% <b>&</b> {"a": {"b": 1}}', 'Plain: 100% <b>&</b> {"a": {"b": 1}}'),
        ("{{name}}\n{{ traits }}", "Ann Lee\n- shy\n- kind"),
        ("{{ voice or 'plainly' }}{# why #} {% raw %}{{ a }}{% endraw %}", "plainly {{ a }}"),
        ("{{ traits|join(', ')|capitalize }} {{ traits|last|upper }} {{ traits|length }}", "Shy, kind KIND 2"),
        ("{% for a in traits %}{{ loop.index }}. {{ a }}{{ ', ' if not loop.last }}{% endfor %}", "1. shy, 2. kind"),
        ("{% for a in goals %}{{ a }}{% else %}None.{% endfor %}", "None."),
        ("{{ age >= 60 }} {{ age == 61 }} {{ age > 100 }} {{ 1 < spoken < 3 }}", "True True False True"),
        ("{{ name in ['Ann Lee'] }} {{ 'shy' not in traits }} {{ 'Lee' in name }}", "True False True"),
        (
            "{{ voice > 3 }} {{ traits < 3 }} {{ 3 in spoken }}{{ goals|first }} {{ spoken|last }}",
            "False False False 2",
        ),
    ],
)
def test_what_passes_the_check_is_filled_in_as_a_writer_would_expect(text, filled):
    assert render(read_template("line", text).user, BLANKS) == filled


def test_what_fills_a_blank_is_never_a_template_and_has_a_limit():
    template = read_template("line", "{{ name }}").user
    assert render(template, {"name": "{{ 7 * 7 }}"}) == "{{ 7 * 7 }}"
    with pytest.raises(BadTemplate, match="more than 400,000"):
        render(template, {"name": "a" * 400_001})


def test_the_manuals_example_is_sound(town):
    example = re.search(r"(?s)```jinja\n(.*?)```", (towns.ROOT / "docs/prompts.md").read_text("utf-8"))[1]
    assert townsfolk.check(put(town, example)).problems == []
