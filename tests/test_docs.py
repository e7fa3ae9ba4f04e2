import re

from towns import ROOT
from townsfolk.scenario.settings import Settings


def test_the_python_example_runs(capsys):
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs/commands.md").read_text("utf-8"), re.DOTALL)[1], {})
    assert "lantern party" in capsys.readouterr().out


def test_every_setting_is_documented_as_it_is():
    text = (ROOT / "docs/scenarios.md").read_text("utf-8")
    rows = [
        f"| `{name}` | {str(field.default).lower()} | {field.description} |"
        for name, field in Settings.model_fields.items()
    ]
    assert [row for row in rows if row not in text] == []
