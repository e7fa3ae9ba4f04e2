"""Forms for each kind of intervention. They give what scenario.yaml would hold."""

import re
from collections import Counter
from collections.abc import Callable
from typing import Any

import streamlit as st

import townsfolk
from townsfolk.api.scenario_types import EVERYONE, INTERVENTION_KINDS, Scenario
from townsfolk.api.views.standing import run_clock
from townsfolk_studio.i18n.dates import short_time
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.widgets.errors import show_error
from townsfolk_studio.widgets.markup import literal
from townsfolk_studio.widgets.screen_words import intervention_labels

Written = dict[str, Any]


class Fields:
    """The widgets of one form. `given` holds what they start with."""

    def __init__(self, scenario: Scenario, key: str, given: Written | None = None) -> None:
        self._key = key
        self._given = given or {}
        self.names = list(scenario.ages)
        self.groups = [*self.names, *sorted({tag for tags in scenario.tags.values() for tag in tags}), EVERYONE]
        tree = list(scenario.world.walk())
        self.places = [path for path, _, _ in tree]
        self.objects = [f"{path}/{item.name}" for path, place, _ in tree for item in place.objects]

    def words(self, field: str, label: str, example: str = "") -> Written:
        """A line of text."""
        typed = st.text_input(label, self._given.get(field) or "", key=f"{self._key}:{field}", placeholder=example)
        return {field: typed.strip()} if typed.strip() else {}

    def one(self, field: str, label: str, options: list[str], blank: str = "") -> Written:
        """A choice of one."""
        at = options.index(self._given[field]) if self._given.get(field) in options else None
        chosen = st.selectbox(label, options, at, key=f"{self._key}:{field}", placeholder=blank or t("Choose one"))
        return {field: chosen} if chosen else {}

    def people(self, field: str, label: str, blank: str = "") -> Written:
        """A choice of people and tags."""
        given = [name for name in self._given.get(field, ()) if name in self.groups]
        chosen = st.multiselect(
            label, self.groups, given, key=f"{self._key}:{field}", placeholder=blank or t("People or tags")
        )
        return {field: chosen} if chosen else {}

    def minutes(self, field: str, label: str, usual: int) -> Written:
        """How long something lasts."""
        minutes = int(self._given.get(field, usual))
        return {field: st.number_input(label, 1, 1440, minutes, key=f"{self._key}:{field}")}

    def choices(self, field: str, label: str, example: str = "") -> Written:
        """Words with commas between them."""
        return self.words(field, label, example)

    def flag(self, field: str, label: str) -> Written:
        """A yes or a no."""
        return {field: st.checkbox(label, bool(self._given.get(field)), key=f"{self._key}:{field}")}

    def lines(self, field: str, label: str) -> Written:
        """A script, with a speaker's name and a colon before each line."""
        example = "\n".join(f"{name}: …" for name in self.names[:2])
        typed = st.text_area(label, key=f"{self._key}:{field}", placeholder=example, height=160)
        parted = (re.split("[:：]", line, maxsplit=1) for line in typed.splitlines() if line.strip())
        lines = [{"who": parts[0], "text": parts[1]} if parts[1:] else {"text": parts[0]} for parts in parted]
        return {field: lines} if lines else {}

    def of_kind(self, kind: str) -> Written:
        """A widget for each field that a kind of intervention declares."""
        details = INTERVENTION_KINDS[kind]
        written: Written = {}
        options = {"person": self.names, "place": self.places, "object": self.objects}
        for name, blank in details.blanks().items():
            field, label, hint = details.key_of(name), t(blank.label), t(blank.hint)
            if blank.holds in ("words", "money"):
                written |= self.words(field, label, hint)
            elif blank.holds == "choices":
                written |= self.choices(field, label, hint)
            elif blank.holds == "people":
                written |= self.people(field, label, hint)
            elif blank.holds == "minutes":
                written |= self.minutes(field, label, details.model_fields[name].default)
            elif blank.holds == "lines":
                written |= self.lines(field, label)
            elif blank.holds == "yes or no":
                written |= self.flag(field, label)
            else:
                written |= self.one(field, label, options[blank.holds], hint)
        return written


def kind_name(kind: str) -> str:
    """What a kind of intervention is called on the page."""
    return t(INTERVENTION_KINDS[kind].label)


def audited_kind_name(kind: str) -> str:
    """The same for any kind in a run's audit, which has interviews and a visit's moves too."""
    if kind in INTERVENTION_KINDS:
        return kind_name(kind)
    names = {
        "interview": t("Interview"),
        "remember": t("Remember an interview"),
        "revise": t("Change a persona"),
        "visit: enter": t("Enter the town"),
        "visit: walk": t("Walk"),
        "visit: say": t("Say something"),
        "visit: wait": t("Wait"),
        "visit: leave": t("Leave the town"),
    }
    return names.get(kind, kind)


def kind_explanation(kind: str) -> str:
    """What a kind of intervention does, in a sentence or two."""
    return t(INTERVENTION_KINDS[kind].explanation)


def show_intervention_form(
    run: townsfolk.Run, kind: str, key: str, fields: Callable[[Fields], Written] | None = None
) -> None:
    """A form that gives the run an intervention: the usual one for its kind, unless `fields` make another.

    Once it has done so a new form takes its place, so that to send the old one again does nothing.
    """
    sent = st.session_state.setdefault("interventions-sent", Counter[str]())
    form_key = f"{key}:{sent[key]}"
    with st.form(form_key, border=False):
        widgets = Fields(run.scenario, form_key)
        written = fields(widgets) if fields else widgets.of_kind(kind)
        if not st.form_submit_button(kind_name(kind), type="primary"):
            return
    if any("who" not in line for line in written.get("lines", ())):
        st.error(t("Begin each line with its speaker's name and a colon."))
        return
    try:
        run.intervene({kind: written})
    except townsfolk.TownsfolkError as error:
        show_error(error, intervention_labels(kind))
        return
    sent[key] += 1
    if run.status == "running":
        st.toast(t("Done. It takes effect at the next game minute."))
    else:
        now = short_time(run.scenario.calendar, run_clock(run).now)
        st.toast(literal(t("Kept for {time}, when the run goes on.", time=now)))
    st.rerun()
