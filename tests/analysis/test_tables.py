import csv
import json

import pytest

import towns
import townsfolk


@pytest.mark.parametrize(
    ("name", "columns"),
    [
        ("actions", "agent start end kind activity emoji place object"),
        ("memories", "id agent time kind text importance evidence"),
        ("utterances", "conversation time speaker listeners place text"),
        ("plans", "agent level start end"),
        ("calls", "agent kind prompt reply"),
        ("interventions", "time kind target text"),
    ],
)
def test_a_table_is_the_same_in_each_format(hamlet_run, tmp_path, name, columns):
    hamlet_run.export(name, tmp_path / "t.csv")
    hamlet_run.export(name, tmp_path / "t.jsonl", "jsonl")
    with (tmp_path / "t.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    objects = [json.loads(line) for line in (tmp_path / "t.jsonl").read_text("utf-8").splitlines()]
    assert len(rows) == len(objects) == len(hamlet_run.table(name)) > 0
    assert set(columns.split()) <= set(rows[0]) == set(objects[0])


def test_actions_cover_each_life_with_no_gap(hamlet_run):
    for _, actions in hamlet_run.table("actions").groupby("agent"):
        assert [*actions.start, "2031-09-06T00:00"] == ["2031-09-04T06:00", *actions.end]


def test_a_cell_cannot_become_a_formula(tmp_path):
    town = {"world": {"places": ["Hut"]}, "personas": [{"name": "Al", "home": "Hut", "memories": ["=1+1"]}]}
    run = townsfolk.run(towns.write(tmp_path / "town", town), hours=1, embedder="ngram")
    run.export("memories", tmp_path / "t.csv")
    assert ",'=1+1," in (tmp_path / "t.csv").read_text("utf-8")
    assert run.table("memories").text[0] == "=1+1"
