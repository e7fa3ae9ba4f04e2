"""The catalogue of labels, checked against the source without a browser."""

import ast
import re
from pathlib import Path
from string import Formatter
from typing import get_args

import pytest

import townsfolk_studio
from townsfolk.authoring.templates import template_files
from townsfolk.figures import duration
from townsfolk.language.times import MONTHS, WEEKDAYS
from townsfolk.memory.records import MemoryKind
from townsfolk.memory.topics import Stance
from townsfolk.runs.profiles import PRESETS
from townsfolk.runs.silences import EXPLANATIONS
from townsfolk.scenario.interventions import KINDS
from townsfolk.scenario.settings import Settings
from townsfolk.study import experiment_plots, sharing
from townsfolk_studio.i18n.labels import catalogue, preferred
from townsfolk_studio.i18n.wrapping import wrapped

FILES = [*Path(townsfolk_studio.__file__).parent.rglob("*.py"), Path(sharing.__file__), Path(experiment_plots.__file__)]
"""The last two have the tables and plots that the studio shares with reports."""
SOURCES = {path: ast.parse(path.read_bytes()) for path in FILES}
CALLS = [(path, node) for path, tree in SOURCES.items() for node in ast.walk(tree) if isinstance(node, ast.Call)]
MARKED = [
    call
    for _, call in CALLS
    if getattr(call.func, "id", "") in ("t", "translatable", "say") and isinstance(call.args[0], ast.Constant)
]
NOT_LABELS = {"Townsfolk", "OpenAI", "Sam Reed"}


def engine_words():
    """The engine's own vocabulary, which the studio looks up as it comes."""
    return {
        *get_args(MemoryKind),
        *get_args(Stance),
        *template_files(),
        *MONTHS,
        *WEEKDAYS,
        *(day[:3] for day in WEEKDAYS),
        *(duration(seconds).split()[1] for seconds in (2, 200, 20_000)),
        *("waiting", "failed"),
        *(text for kind in KINDS.values() for text in (kind.label, kind.explanation)),
        *(text for kind in KINDS.values() for one in kind.blanks().values() for text in (one.label, one.hint) if text),
        *EXPLANATIONS.values(),
        *(preset.about for preset in PRESETS.values()),
        *(field.description for field in Settings.model_fields.values()),
    }


def placeholders(label):
    return {(name, form) for _, name, form, _ in Formatter().parse(label) if name is not None}


def test_the_catalogue_has_every_label_and_no_other():
    used = {call.args[0].value for call in MARKED} | engine_words()
    assert sorted(used - set(catalogue())) == [], "Add these to zh.yaml."
    assert sorted(set(catalogue()) - used) == [], "Remove these from zh.yaml."


def test_a_translation_and_a_call_have_the_placeholders_of_their_label():
    assert [label for label, chinese in catalogue().items() if placeholders(label) != placeholders(chinese)] == []
    filled = [(call.args[0].value, {given.arg for given in call.keywords}) for call in MARKED if call.keywords]
    assert [label for label, given in filled if given != {name for name, _ in placeholders(label)}] == []


def test_no_label_is_passed_on_untranslated():
    def words(argument):
        first = argument.values[0] if isinstance(argument, ast.JoinedStr) else argument
        return first.value if isinstance(first, ast.Constant) and isinstance(first.value, str) else ""

    bare = [
        f"{path.name}:{call.lineno}: {words(argument)}"
        for path, call in CALLS
        if call not in MARKED and path.name not in ("gate.py", "assets.py", "sharing.py") and path.parent.name != "map"
        for argument in (*call.args, *(given.value for given in call.keywords))
        if re.match(r"(#+ )?[A-Z]([a-z]+\b| [a-z])", words(argument)) and words(argument) not in NOT_LABELS
    ]
    assert bare == []


@pytest.mark.parametrize(
    ("chosen", "locale", "language"),
    [
        (None, "zh-CN", "zh"),
        (None, "zh-TW,en;q=0.8", "zh"),
        ("en", "zh-CN", "en"),
        ("xx", "fr", "en"),
        (None, None, "en"),
    ],
)
def test_a_choice_wins_over_the_browsers_language(chosen, locale, language):
    assert preferred(chosen, locale) == language


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Come to the dance tonight, do", ["Come to", "the dance…"]),
        ("今晚有灯会，你来吗", ["今晚有灯", "会，你来吗"]),
        ("今晚在桥头的茶馆有灯会", ["今晚在桥头", "的茶馆有灯…"]),
        ("", [""]),
    ],
)
def test_text_is_wrapped_with_or_without_spaces(text, lines):
    assert wrapped(text, 10, 2) == lines
