"""Step into a run: interview its people, intervene, visit, and see all that has been done to it."""

import streamlit as st

from townsfolk.api.scenario_types import INTERVENTION_KINDS
from townsfolk.api.views.standing import run_clock
from townsfolk_studio.i18n.dates import short_time
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.widgets.audit import show_audit, show_waiting
from townsfolk_studio.widgets.intervention_forms import kind_explanation, kind_name, show_intervention_form
from townsfolk_studio.widgets.interviews import show_interview, show_poll
from townsfolk_studio.widgets.markup import literal
from townsfolk_studio.widgets.run_viewer import RunViewer, open_viewer, show_over_time
from townsfolk_studio.widgets.tabs import show_tabs
from townsfolk_studio.widgets.visits import show_visit


def show_intervene(view: RunViewer) -> None:
    """A choice of the kind of intervention, beside its form and those that are waiting."""
    run = view.run
    kinds, form, waiting = st.columns([2, 5, 4], gap="large")
    kind = kinds.radio(t("Kind"), list(INTERVENTION_KINDS), format_func=kind_name, label_visibility="collapsed")
    with waiting:
        show_waiting(run)
    with form:
        st.caption(kind_explanation(kind))
        show_intervention_form(run, kind, f"intervention:{kind}")
        present = run_clock(run).now
        if view.minute < present - 1 and view.playhead.minute is not None:
            now = short_time(run.scenario.calendar, present)
            st.warning(
                literal(
                    t(
                        "You are looking at the past, and this will happen at {now}. To change the past, fork it.",
                        now=now,
                    )
                )
            )


TABS = {
    t("Intervene"): show_intervene,
    t("Interview"): show_interview,
    t("Ask everyone"): show_poll,
    t("Visit"): show_visit,
    t("Audit"): lambda view: show_audit(view.run),
}

view = open_viewer()


show_over_time(view, lambda moment: show_tabs("direct-tab", TABS, view), every=10)
