"""Treatments, surveys, belief and methods, from an experiment's file to its folder."""

import hashlib
import io
import json
import re
import shlex
import zipfile
from pathlib import Path

import pandas as pd
import pytest
import yaml

import towns
import townsfolk
from chat_server import said
from townsfolk.api import studies
from townsfolk.api.experiments import StoredExperiment
from townsfolk.api.views.spread import TopicTracer
from townsfolk.examining.marks import SceneMark
from townsfolk.examining.record import ExamRecord
from townsfolk.minds.model.budget import UNLIMITED
from townsfolk.runs.stretches import rules_version
from townsfolk.scenario.interventions import KINDS
from townsfolk.study.experiment import read_experiment
from townsfolk.study.job import run_job

RUMOUR = "The well is poisoned."
POPULATION = {"size": 4, "attributes": {"side": {"red": 0.5, "blue": 0.5}}}
TOPICS = [{"id": "well", "statement": RUMOUR}]


@pytest.fixture
def written(tmp_path):
    def write(**more):
        file = tmp_path / "study.yaml"
        whole = {"population": POPULATION, "hours": 1, "seeds": [1], "embedder": "ngram"} | more
        file.write_text(yaml.safe_dump({key: value for key, value in whole.items() if value}, sort_keys=False), "utf-8")
        return file

    return write


@pytest.fixture
def made(monkeypatch):
    """Has the runs made in this process, since Dask takes seconds to start. It lists their names."""
    names = []

    def run_jobs(experiment, jobs, results, *_):
        for job in (job for job in jobs if not results.is_done(job)):
            names.append(job.name)
            with results.holding(job) as run:
                journal = run.journal.database.as_bytes() if run else None
                results.save_outcome(job, run_job(job, journal, UNLIMITED, lambda rows: True), run)

    monkeypatch.setattr(studies, "run_jobs", run_jobs)
    return names


def treated_in(file):
    return {job.name: {one.name for one in job.people if one.treated} for job in read_experiment(file)[1]}


def test_the_researchers_walk_through_runs(command, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    page = (towns.ROOT / "docs/for-researchers.md").read_text("utf-8")
    for kind, block in re.findall(r"(?s)```(\w+)\n(.*?)```", page):
        if kind in ("csv", "yaml"):
            Path({"csv": "respondents.csv", "yaml": "study.yaml"}[kind]).write_text(block, "utf-8")
        elif kind == "sh":
            done = command(*shlex.split(block)[1:], *(["--workers", 1] if "--out" in block else []))
            assert done.returncode == 0, done.stderr
        elif kind == "python":
            exec(block, {})
    assert "believes:well" in capsys.readouterr().out and "half-corrected" in done.stdout
    people, effects = pd.read_csv("pilot/people.csv"), pd.read_csv("pilot/effects.csv").set_index("measure")
    assert people.groupby(["variant", "seed"]).treated.sum().tolist() == [0, 0, 0, 3, 3, 3]
    same = ["seed", "agent", "respondent", "trust in the council", "drawn:told"]
    assert (
        people.query("variant == 'plain'")[same].values.tolist()
        == people.query("variant == 'told'")[same].values.tolist()
    )
    assert effects.effect["believes:well"] >= 0.5 and effects.control_mean["believes:well"] == 0
    methods = Path("pilot/methods.md").read_text("utf-8")
    table_hash = hashlib.sha256(Path("respondents.csv").read_bytes()).hexdigest()
    for words in ("This is a rehearsal", "seeds: 1, 2, 3", rules_version(), table_hash, "| told | 18 | 9 | 9 |"):
        assert words in methods
    assert Path("study.yaml").read_text("utf-8") in methods


def test_the_bundled_study_asks_belief_before_and_after_its_correction(made, tmp_path):
    smaller = yaml.safe_load(studies.studies()["rumour-and-correction"]) | {"seeds": [1]}
    smaller["population"]["size"] = 3
    del smaller["variants"]["half-corrected"]
    (tmp_path / "study.yaml").write_text(yaml.safe_dump(smaller), "utf-8")
    table = townsfolk.experiment(tmp_path / "study.yaml", tmp_path / "out").set_index("variant")
    effects = pd.read_csv(tmp_path / "out/effects.csv").set_index("measure")
    before, after = (effects.loc[f"believes:poisoned-well@{hours}h"] for hours in (4.5, 8))
    assert before.control_mean == before.variant_mean > 0 and after.effect < 0 and effects.low.isna().all()
    corrected = pd.read_csv(tmp_path / "out/beliefs.csv").query("variant == 'all-corrected'")
    assert corrected.groupby("time").heard_denied.sum().tolist() == [0, 3]

    tracer = TopicTracer(townsfolk.Run(tmp_path / "out" / table.run["all-corrected"]))
    shown = tracer.spread("poisoned-well").beliefs
    assert [one.belief for one in shown] == corrected.belief.tolist()
    assert tracer.spread("poisoned-well", shown[0].minute).beliefs == shown[:3]


def test_a_bundled_study_is_found_by_name():
    assert studies.find_experiment("rumour-and-correction").read_text("utf-8") in studies.studies().values()


def test_a_seed_draws_the_same_people_for_a_treatment_in_every_variant(written):
    half, second = {"share": 0.5, "whisper": RUMOUR}, {"share": 0.5, "announce": "No."}
    variants = {
        "half": {"treat": half},
        "quarter": {"treat": {"share": "25%", "announce": RUMOUR}, "population": {"cluster": "side"}},
        "twice": {"treat": [half, second]},
        "same": {"treat": [half | {"lottery": "x"}, second | {"lottery": "x"}]},
        "red": {"treat": {"where": {"Side": "RED"}, "whisper": RUMOUR}},
    }
    file = written(population=POPULATION | {"size": 12}, variants=variants)
    jobs = read_experiment(file)[1]
    half, quarter, twice, same, red = ({one.name for one in job.people if one.treated} for job in jobs)
    assert quarter < half < twice and [len(quarter), len(half), len(same)] == [3, 6, 6]
    assert red == {one.name for one in jobs[0].people if one.attributes["side"] == "red"}


def test_variants_may_differ_in_scenario_and_treat_a_tag(written, hamlet, tmp_path):
    other = towns.hamlet()
    for persona in other["personas"][:4]:
        persona["tags"] = ["guild"]
    towns.write(tmp_path / "other", other)
    half = {"share": 0.5, "whisper": RUMOUR}
    variants = {"a": {"treat": half}, "b": {"scenario": "other", "treat": half}}
    variants["c"] = {"scenario": "other", "treat": half | {"tag": "guild"}}
    a, b, c, *next_seed = treated_in(
        written(population=None, scenario=str(hamlet), seeds=[1, 2], variants=variants)
    ).values()
    assert a == b != next_seed[0] and len(c) == 2 and c < {persona["name"] for persona in other["personas"][:4]}


def test_every_kind_of_intervention_is_a_treatment(written, made, tmp_path):
    town = towns.two_in_talk()
    town["personas"] += [
        town["personas"][0] | {"name": name, "relationships": {}} for name in ("Late Comer", "Third One")
    ]
    place = town["world"]["places"][0]
    kinds = {
        "arrive": {"tag": "Late Comer", "arrive": True},
        "whisper": {"share": 0.5, "whisper": {"to": ["Una", "Vic"], "text": RUMOUR}},
        "announce": {"announce": RUMOUR},
        "give": {"share": 0.5, "give": {"money": 5}},
        "act": {"share": 0.5, "act": {"activity": "waving", "place": place["name"]}},
        "talk": {"tag": "Third", "talk": {"lines": [{"who": "Una", "text": "Listen."}]}},
        "vote": {"vote": {"question": "Well?", "choices": "aye, nay"}},
        "set": {"set": {"object": f"{place['name']}/{place['objects'][0]}", "state": "broken"}},
        "lock": {"lock": place["name"]},
        "open": {"open": place["name"]},
        "leave": {"tag": "Third", "leave": True},
    }
    treat = [one | {"after_hours": (1 + at) / 60} for at, one in enumerate(kinds.values())]
    file = written(
        population=None, scenario=str(towns.write(tmp_path / "town", town)), variants={"all": {"treat": treat}}
    )
    table = townsfolk.experiment(file, tmp_path / "out")
    given = townsfolk.Run(tmp_path / "out" / table.run[0]).table("interventions").set_index("kind")
    assert (
        set(given.index) == set(KINDS)
        and given.reached["leave"] == ["Third One"]
        and len(given.reached["whisper"]) == 1
    )


def test_a_model_is_surveyed_neutrally_and_its_methods_say_what_happened(written, made, server, tmp_path):
    surveys = [
        {"id": "=sum", "question": "Tea <b>or</b> | coffee?", "choices": ["tea", "coffee"], "temperature": 1.1},
        {"question": "How content?", "scale": [1, 3], "anchors": ["glum", "glad"], "dont_know": False},
    ]
    file = written(hours=0.1, surveys=surveys, topics=TOPICS, belief=True, rehearse="routine", **server.options)
    job = read_experiment(file)[1][0]
    names = [person.name for person in job.people]

    def tamper(request):
        system, user = (message["content"] for message in request["messages"][:2])
        if "coffee?" in user or RUMOUR in user:
            choices = (
                ("tea", "Don't know.", "cocoa", "coffee") if "coffee?" in user else (True, "don't know", 7, "false")
            )
            choice = next(choice for name, choice in zip(names, choices, strict=True) if f"You are {name}" in system)
            return said(json.dumps({"answer": "Hm.", "choice": choice}))
        return None

    server.tamper = tamper
    facts = {"about": "", "set_aside": False, "faults": [], "faultless": True, "engine_faults": [], "exchanges": []}
    ExamRecord(job.options).keep(SceneMark(name="a", skill="s", passed=True, rules=rules_version(), **facts))
    townsfolk.experiment(file, out := tmp_path / "out")

    def asking(words):
        return [request for request in server.requests if words in request["messages"][1]["content"]]

    everything = json.dumps(asking("questionnaire"))
    assert "side: red" in everything and not re.search("real person|simulated|pollster", everything)
    assert {request["temperature"] for request in asking("coffee?")} == {1.1}
    assert len(asking("- 1 (glum)\n- 2\n- 3 (glad)")) == len(asking("- 3 (glad)\n- 2\n- 1 (glum)")) == 2
    assert "don't know" not in json.dumps(asking("How content?"))
    tea = pd.read_csv(out / "surveys.csv").query('survey == "\'=sum"')
    assert tea.status.tolist() == ["answered", "don't know", "no usable answer", "answered"]
    assert tea.choice.dropna().tolist() == ["tea", "coffee"] and tea.offered.value_counts().tolist() == [2, 2]
    assert pd.read_csv(out / "beliefs.csv").belief.tolist() == [
        "believes",
        "don't know",
        "no usable answer",
        "disbelieves",
    ]
    methods = (out / "methods.md").read_text("utf-8").partition("## How to run it again")[0]
    line_hash = hashlib.sha256(townsfolk.prompts("survey-question").encode()).hexdigest()[:12]
    for words in (
        "model:fake (mixed: routine rehearsed)",
        "it passed 1 of the 1 scenes",
        "a temperature of 1.1",
        "| speech_temperature | 0.5 |",
        f"| survey-question | {line_hash} | 12 | 2 |",
        r"Tea \<b\>or\</b\> \| coffee?",
    ):
        assert words in methods
    assert "is a rehearsal" not in methods


def test_a_failed_run_is_named_in_the_methods_and_gives_no_effect(written, made, tmp_path):
    townsfolk.experiment(written(hours=0.1, variants={"a": {}, "b": {"embedder": str(tmp_path)}}), tmp_path / "out")
    effects = pd.read_csv(tmp_path / "out/effects.csv")
    assert len(effects) and effects.effect.isna().all() and set(effects.pairs) == {0}
    assert "- Variant b, seed 1: failed." in (tmp_path / "out/methods.md").read_text("utf-8")


def test_an_earlier_releases_folder_opens_and_goes_on_with_nothing_made_again(made, tmp_path):
    zipfile.ZipFile(Path(__file__).with_name("experiment-0.3.0.zip")).extractall(tmp_path)
    file, out = tmp_path / "experiment.yaml", tmp_path / "old"
    before = {name: pd.read_csv(out / name) for name in ("results.csv", "surveys.csv")}
    stored = StoredExperiment(out)
    assert len(stored.runs()) == 4 and stored.methods() is None and stored.plots() and stored.effects().rows

    (out / "methods.md").write_text("My own.")
    with pytest.raises(townsfolk.InputError, match=r"methods\.md of its own"):
        townsfolk.experiment(file, out)
    assert stored.runs() and (out / "methods.md").read_text() == "My own."
    (out / "methods.md").unlink()

    file.write_text(file.read_text("utf-8").replace("[1, 2]", "[1, 2, 3]"), "utf-8")
    townsfolk.experiment(file, out)
    assert made == ["full-seed-3", "told-seed-3"]
    for name, old in before.items():
        new = pd.read_csv(out / name).query("seed < 3").reset_index(drop=True)
        assert new.iloc[:, : len(old.columns)].equals(old)
    methods = (out / "methods.md").read_text("utf-8")
    assert "4 of the runs, which an earlier release surveyed" in methods and "made under earlier rules" in methods


def test_a_new_budget_leaves_the_design_as_it_was(home):
    text = studies.studies()["rumour-and-correction"].replace("trust in", "Trust in").replace(", 2, 3, 4, 5", "")
    stored = StoredExperiment.create("Rumour", text)
    (folder := home / "experiments/rumour").joinpath("plan.json").write_text("{}")
    stored.set_budgets(5000, None)
    assert yaml.safe_load((folder / "experiment.yaml").read_text("utf-8")) == yaml.safe_load(text) | {
        "token_budget": 5000
    }


def test_the_studio_reads_no_table_but_an_uploaded_one(tmp_path):
    (tmp_path / "panel.csv").write_text("side\nred\n")
    text = yaml.safe_dump({"population": {"size": 2, "respondents": str(tmp_path / "panel.csv")}})
    with pytest.raises(townsfolk.InputError, match="Upload it first"):
        StoredExperiment.create("Elsewhere", text)


def test_belief_is_asked_of_any_run_and_changes_no_story(command, tmp_path):
    run = townsfolk.run("lantern-night", tmp_path / "run", hours=0.1, embedder="ngram")
    digest, asked = run.digest, pd.read_csv(io.StringIO(command("beliefs", run.path).stdout)).set_index("agent")
    assert asked.belief.to_dict() == {"Ben Ash": "don't know", "Ida Marsh": "don't know", "Nora Quill": "believes"}
    assert asked.knows.tolist() == [False, False, True] and townsfolk.Run(run.path).digest == digest


def treating(**treatment):
    return {"variants": {"a": {"treat": treatment}}}


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ({"population": None}, '"scenario" is missing'),
        ({"scenario": "lantern-night"}, "and not both"),
        ({"control": "ful"}, 'Did you mean "full"'),
        ({"population": {"size": 4, "attributes": {"side": {"red": 0.5, "blue": 0.2}}}}, "add up to 0.7"),
        ({"population": POPULATION | {"cluster": "sied"}}, 'Did you mean "side"'),
        ({"population": {"size": 4, "respondents": "lost.csv"}}, "lost.csv"),
        ({"population": {"size": 2001}}, "2000"),
        ({"population": {"size": 2000}, "seeds": list(range(51))}, "at most 100,000 people"),
        ({"variants": {"a": {"population": {"tise": 3}}}}, 'Did you mean "ties"'),
        (treating(share=50, whisper=RUMOUR), "0.25 or as 25%"),
        (treating(share=0.1, whisper=RUMOUR), "is nobody"),
        (treating(shair=0.5, whisper=RUMOUR), 'Did you mean "share"'),
        (treating(share=0.5), "exactly one of these"),
        (treating(after_hours=1, whisper=RUMOUR), "outside the run"),
        (treating(tag="red", whisper=RUMOUR), 'use "where"'),
        (treating(where={"side": "green"}, whisper=RUMOUR), 'is "green"'),
        (treating(share=0.5, lock="Cafe"), "treats the whole town"),
        (treating(lock="Moon"), 'no place called "Moon"'),
        ({"belief": True}, "there are none"),
        ({"belief": {"topics": "wel"}, "topics": TOPICS}, 'Did you mean "well"'),
        ({"belief": {"after_hours": 2}, "topics": TOPICS}, "The runs last 1 hours"),
        ({"surveys": {"question": "Well?", "scale": [1, 5], "anchors": {7: "very"}}}, "no point of"),
        ({"surveys": {"question": "Well?", "scale": [1, 5], "anchors": ["a", "b", "c"]}}, "both ends"),
    ],
)
def test_a_bad_design_is_refused_before_anything_runs(written, tmp_path, more, cause):
    with pytest.raises(townsfolk.InputError, match=cause):
        townsfolk.experiment(written(**more), tmp_path / "out")
    assert not (tmp_path / "out").exists()
