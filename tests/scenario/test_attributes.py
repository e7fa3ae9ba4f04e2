"""A persona's attributes: in prompts, in tables, and through the editor and the importers."""

import pandas as pd
import pytest

import towns
import townsfolk
from townsfolk.analysis.tables import TABLES
from townsfolk.authoring.editable_scenario import EditableScenario

ATTRIBUTES = {"Party": "Green, mostly", "place": "=1+1", "=has": "no"}


@pytest.fixture
def town(tmp_path):
    town = towns.two_in_talk()
    next(one for one in town["personas"] if one["name"] == "Una Birch")["attributes"] = ATTRIBUTES
    return towns.write(tmp_path / "town", town)


def attributes_in(scenario):
    return townsfolk.check(scenario).require()[0].by_name["Una Birch"].attributes


def test_they_head_their_owners_prompts_and_end_every_table(town, tmp_path):
    class Listener:
        label = "listener"

        def answer(self, question):
            system = question.messages[0]["content"]
            if f"You are {question.agent}" in system:  # The diary's prompt says nothing of the persona.
                heard.add((question.agent, "Facts about you:\n- Party: Green, mostly\n" in system))

    heard = set()
    run = townsfolk.run(town, tmp_path / "run", hours=0.3, embedder="ngram", mind=Listener())
    assert heard == {("Una Birch", True), ("Vic Stone", False)}
    for name, table in TABLES.items():
        run.export(name, tmp_path / f"{name}.csv")
        place = "attribute:place" if "place" in table.columns else "place"
        assert list(pd.read_csv(tmp_path / f"{name}.csv")) == [*table.columns, "Party", place, "'=has"]
    actions = run.table("actions").groupby("agent")["attribute:place"].first()
    assert actions.dropna().to_dict() == {"Una Birch": "=1+1"}
    assert run.ask_everyone("Well?").set_index("agent").Party.dropna().to_dict() == {"Una Birch": "Green, mostly"}
    assert ",'=1+1," in (tmp_path / "actions.csv").read_text("utf-8")


def test_an_edit_keeps_them_as_they_were_written(town):
    draft = EditableScenario(town)
    [file] = [name for name, data in draft.files.items() if data.get("name") == "Una Birch"]
    draft.set(file, ("attributes", "Days"), "few, and short")
    assert attributes_in(town) == ATTRIBUTES | {"Days": "few, and short"}


@pytest.mark.parametrize("name", ["cast.csv", "una.json"])
def test_they_come_back_from_a_cast_sheet_and_a_card(town, tmp_path, name):
    if name.endswith(".csv"):
        townsfolk.export_cast(town, tmp_path / name)
    else:
        townsfolk.export_card(town, "Una Birch", tmp_path / name)
    plain = towns.write(tmp_path / "plain", towns.two_in_talk())
    townsfolk.import_personas(tmp_path / name, plain)
    assert attributes_in(plain) == ATTRIBUTES


def test_a_rosters_column_can_be_made_one(town, tmp_path):
    (tmp_path / "more.csv").write_text("name,party,Income\nUna Birch,Red,low\n")
    townsfolk.import_personas(tmp_path / "more.csv", town, columns={"party": "attributes", "Income": "attributes"})
    assert attributes_in(town) == {"place": "=1+1", "=has": "no", "party": "Red", "Income": "low"}
