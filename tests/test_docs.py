import re

import pytest

from towns import ROOT
from townsfolk.scenario.settings import Settings
from townsfolk.study.experiment import read_experiment


@pytest.mark.parametrize(("page", "printed"), [("commands", "lantern party"), ("directing", "2026-03-07T09:00")])
def test_the_python_examples_run(capsys, page, printed):
    exec(example(page, "python"), {})
    assert printed in capsys.readouterr().out


def test_the_example_experiment_is_valid(tmp_path):
    (file := tmp_path / "experiment.yaml").write_text(example("experiments", "yaml"))
    assert len(read_experiment(file)[1]) == 9


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / f"docs/{page}.md").read_text("utf-8"), re.DOTALL)[1]


def test_every_setting_is_documented_as_it_is():
    text = (ROOT / "docs/scenarios.md").read_text("utf-8")
    rows = [
        f"| `{name}` | {str(field.default).lower()} | {field.description} |"
        for name, field in Settings.model_fields.items()
    ]
    assert [row for row in rows if row not in text] == []
