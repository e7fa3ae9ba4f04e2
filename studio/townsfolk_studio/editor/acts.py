"""The form of a designer's own acts."""

import streamlit as st

from townsfolk.api.editing.files import records
from townsfolk.api.scenario_types import INTERVENTION_KINDS
from townsfolk_studio.editor.form import Form
from townsfolk_studio.editor.interventions import show_intervention
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.widgets.intervention_forms import kind_name


def show_acts(form: Form) -> None:
    """Each act: its name, when it is possible, and what it changes."""
    st.caption(t("Anyone can go, seek, follow, avoid, give, pay and call out. Add what else can be done in your town."))
    count = len(records(form.data, "acts"))
    new = {"name": f"{t('ring the bell')} {count + 1}" if count else t("ring the bell")}
    for act in form.rows("acts", t("Add an act"), new, boxed=True):
        act.line("name", t("The act"), t("ring the bell"))
        when, changes = st.columns(2, gap="large")
        with when:
            _show_occasion(act.inside("when"))
        with changes:
            _show_changes(act)


def _show_occasion(when: Form) -> None:
    names = when.editor.names
    st.markdown("##### " + t("It is possible"))
    place, time = when.columns(1, 1)
    place.one("in", t("In"), names.places, t("Anywhere"))
    time.line("time", t("Time"), t("At any time"))
    who, has = when.columns(1, 1)
    who.people("who", t("For"), t("Anyone"))
    has.words("has", t("If they have"))
    thing, state = when.columns(1, 1)
    thing.one("object", t("In the room with"), names.objects, t("None"))
    state.line("state", t("While that is"), t("In any state"))
    when.show_problems(only_its_own=True)


def _show_changes(act: Form) -> None:
    def add() -> None:
        if kind := st.session_state[act.key("new")]:
            act.set(("then", len(records(act.data, "then"))), {kind: {}})
        st.session_state[act.key("new")] = None

    st.markdown("##### " + t("What it changes"))
    costs, paid_to = act.columns(1, 1)
    costs.line("costs", t("Costs"), "0")
    paid_to.one("paid_to", t("Paid to"), act.editor.names.people, t("Nobody"))
    gives, uses_up = act.columns(1, 1)
    gives.words("gives", t("Gives"))
    uses_up.words("uses_up", t("Uses up"))
    for consequence in act.rows("then", "", {}, boxed=True):
        show_intervention(consequence)
    kinds = [kind for kind in INTERVENTION_KINDS if kind != "arrive"]
    st.selectbox(t("And then"), kinds, None, kind_name, act.key("new"), on_change=add, placeholder=t("Of which kind?"))
