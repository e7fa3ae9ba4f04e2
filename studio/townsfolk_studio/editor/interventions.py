"""An intervention's form, bound to the draft. Events and a designer's own acts both hold them."""

import streamlit as st

from townsfolk.api.editing.files import records, text_at
from townsfolk.api.scenario_types import EVERYONE, INTERVENTION_KINDS
from townsfolk_studio.editor.form import Form
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.widgets.intervention_forms import Fields, Written, kind_explanation, kind_name


class _Bound(Fields):
    """An intervention's usual fields, bound to the draft."""

    def __init__(self, form: Form) -> None:
        self._form = form
        names = form.editor.names
        self.names = names.people
        self.places = names.places
        self.objects = names.objects
        self.groups = [*names.people, *names.tags, EVERYONE]

    def words(self, field: str, label: str, example: str = "") -> Written:
        self._form.line(field, label, example)
        return {}

    def one(self, field: str, label: str, options: list[str], blank: str = "") -> Written:
        self._form.one(field, label, options, blank)
        return {}

    def people(self, field: str, label: str, blank: str = "") -> Written:
        self._form.people(field, label, blank)
        return {}

    def minutes(self, field: str, label: str, usual: int) -> Written:
        return self.words(field, label, str(usual))

    def choices(self, field: str, label: str, example: str = "") -> Written:
        self._form.words(field, label, self.names)
        return {}

    def flag(self, field: str, label: str) -> Written:
        self._form.flag(field, label)
        return {}

    def lines(self, field: str, label: str) -> Written:
        """A new line goes to whoever spoke before the last, since people take turns."""
        spoken = [text_at(line, "who") for _, line in records(self._form.data, field)]
        silent = [name for name in self.names if name not in spoken]
        whose_turn = next(iter(spoken[-2:-1] or silent or spoken), None)
        for line in self._form.rows(field, t("Add a line"), {"who": whose_turn}):
            who, words = line.columns(2, 4)
            who.one("who", t("Who"), self.names)
            words.line("text", t("Words"))
        return {}


def show_intervention(form: Form) -> None:
    """The fields of whichever kind the record holds."""
    for kind in (kind for kind in INTERVENTION_KINDS if kind in form.data):
        st.caption(f"**{kind_name(kind)}** · {kind_explanation(kind)}")
        own = form.inside(kind)
        _Bound(own).of_kind(kind)
        own.show_problems(only_its_own=True)
