"""The engine's errors reach the studio's pages in the words of the screen, never as flags or keys."""

import ast
import re
from pathlib import Path

import pytest

import townsfolk
from townsfolk.api.scenario_types import INTERVENTION_KINDS
from townsfolk_studio.widgets.markup import literal
from townsfolk_studio.widgets.screen_words import in_screen_words, intervention_labels

ONLY_BY_COMMAND = {"judge_options.py", "plugins.py", "replay.py", "checkout.py", "comparison.py", "methods.py"}
"""The studio asks for no judge of stances, loads no code, replays nothing, and offers its own choices for the rest.
An experiment's methods quote the command that runs it again."""


def test_no_message_that_the_studio_can_show_keeps_a_flag():
    other_clients = ("cli", "bridge")
    files = [path for path in Path(townsfolk.__file__).parent.rglob("*.py") if path.parent.name not in other_clients]
    texts = [
        node.value
        for path in files
        if path.name not in ONLY_BY_COMMAND and " --" in (source := path.read_text("utf-8")).replace("(", " ")
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    ]
    flagged = [text for text in texts if " " in text and "`" not in text and re.search(r"--[a-z]", text)]
    assert len(flagged) > 5
    assert [text for text in flagged if "--" in in_screen_words(text)] == []


@pytest.mark.parametrize("kind", INTERVENTION_KINDS)
def test_an_empty_form_is_refused_by_its_labels(hamlet_run, kind):
    with pytest.raises(townsfolk.InputError) as refusal:
        hamlet_run.intervene({kind: {}})
    labels = intervention_labels(kind)
    shown = in_screen_words(str(refusal.value), labels)
    assert '"' not in shown and any(f"“{label}”" in shown for label in labels.values())


def test_an_option_is_named_by_its_label_and_a_users_words_are_left_alone():
    with pytest.raises(townsfolk.InputError) as refusal:
        townsfolk.save_profile("mine", model="m", base_url="nowhere")
    assert in_screen_words(str(refusal.value)).startswith("“Server address”: That is not an address.")
    own = 'There is no agent called "to". Did you mean "my--model"?'
    assert in_screen_words(own, {"to": "To"}) == own


def test_a_time_that_is_shown_can_be_copied():
    assert "\u2060" not in literal('Write it like "2026-01-05 06:00", or as 09:00-17:00: either will do.')
    assert [literal(text).count("\u2060") for text in (":smile:", "1:100: ", "http://a")] == [1, 1, 1]
