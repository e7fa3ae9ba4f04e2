import json

import jsonschema
import pytest
import yaml

import townsfolk
from towns import ROOT
from townsfolk.scenario.library import BUNDLED
from townsfolk.scenario.schema import FILES, schema_of


def faults(file, text):
    data = json.loads(json.dumps(yaml.safe_load(text), default=str))
    return [error.message for error in jsonschema.Draft202012Validator(json.loads(schema_of(file))).iter_errors(data)]


@pytest.mark.parametrize("file", FILES)
def test_the_committed_schema_is_current(command, file):
    printed, kept = command("schema", file).stdout, f"docs/schema/{file}.json"
    jsonschema.Draft202012Validator.check_schema(json.loads(printed))
    assert json.loads((ROOT / kept).read_bytes()) == json.loads(printed), f"Run: townsfolk schema {file} > {kept}"


def test_bundled_and_generated_scenarios_fit_it():
    paths = [*BUNDLED.rglob("*.yaml"), *townsfolk.generate(4).rglob("*.yaml")]
    found = {path: faults(path.stem if path.stem in FILES else "persona", path.read_text("utf-8")) for path in paths}
    assert len(found) > 50 and {path: said for path, said in found.items() if said} == {}


@pytest.mark.parametrize(
    ("file", "text"),
    [
        (
            "persona",
            "{name: Al, home: Hut, traits: 'shy, kind', goals: Sleep, wakes: 5am, secrets: I steal., age: '9'}",
        ),
        (
            "persona",
            "{name: Al, home: Hut, routine: {time: 9-17, activity: baking}, memories: [x, {text: y, date: 1999}]}",
        ),
        ("world", "places: [Hut, {name: Inn, open: 9-17, only: Al, objects: [cup, {name: bed, at: [1, 2]}]}]"),
        ("scenario", "{settings: {preset: paper}, calendar: {days: {Monday: Moonday}}, events: [{at: x, lock: Inn}]}"),
    ],
)
def test_it_takes_the_short_forms(file, text):
    assert faults(file, text) == []


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("persona", "{name: Al}"),
        ("persona", "{name: Al, home: Hut, age: old}"),
        ("world", "places: [{name: Inn, objcts: [cup]}]"),
        ("scenario", "settings: {retrieved: 0}"),
    ],
)
def test_it_refuses_mistakes(file, text):
    assert faults(file, text)
