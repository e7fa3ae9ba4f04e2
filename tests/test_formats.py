"""What an earlier release stored still opens, whole."""

import json
import shutil
from pathlib import Path

import pytest

import townsfolk
from townsfolk.analysis.tables import TABLES

KEPT = sorted(Path(__file__).with_name("formats").iterdir())


@pytest.mark.parametrize("kept", KEPT, ids=lambda path: path.name)
def test_a_scenario_and_its_pack_open_with_all_that_they_said(kept):
    stored = json.loads((kept / "expected.json").read_text("utf-8"))["scenario"]
    for source in ("scenario", "town.townsfolk"):
        read = townsfolk.check(kept / source).require()[0].model_dump(mode="json", exclude_unset=True)
        assert {key: read[key] for key in stored} == stored


@pytest.mark.parametrize("kept", KEPT, ids=lambda path: path.name)
def test_a_run_opens_and_goes_on(kept, tmp_path):
    expected = json.loads((kept / "expected.json").read_text("utf-8"))
    shutil.unpack_archive(kept / "run.zip", tmp_path / "run")
    run = townsfolk.Run(tmp_path / "run")
    assert run.report()["digest"] == expected["digest"]
    assert {name: len(run.table(name)) for name in TABLES}.items() >= expected["rows"].items()
    assert run.state().pending and run.resume(hours=run.options.hours + 2).status == "finished"
