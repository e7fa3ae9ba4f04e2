"""The control that forks a run at the moment shown."""

from typing import Any

import streamlit as st

import townsfolk
from townsfolk.api.scenario_types import Scenario, Settings
from townsfolk_studio.i18n.dates import short_time
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.widgets.address import switch_page
from townsfolk_studio.widgets.errors import show_error
from townsfolk_studio.widgets.local_models import require_allowed
from townsfolk_studio.widgets.markup import literal
from townsfolk_studio.widgets.run_controls import MINDS, local_fields, model_fields


def show_fork(run: townsfolk.Run, minute: int) -> None:
    """A button that opens the form of a fork at that minute, and then opens the fork."""
    popover = st.popover(t("Fork"), icon=":material/fork_right:", key="fork", on_change="rerun")
    if not popover.open:
        return
    with popover, st.container(width=420):
        calendar = run.scenario.calendar
        options = run.options
        st.markdown(
            t("A paused copy at **{time}**. This run stays as it is.", time=literal(short_time(calendar, minute)))
        )
        name = st.text_input(t("Name of the fork"), placeholder=t("Optional"))
        keeps = st.checkbox(t("Repeat what was done to this run later"), True)
        if waiting := run.waiting():
            if keeps:
                st.caption(t("Interventions that are waiting come too, each at its time: {count}.", count=len(waiting)))
            else:
                st.caption(t("Interventions that are waiting are left out: {count}.", count=len(waiting)))
        with st.expander(t("Another seed, mind or settings")):
            changes: dict[str, Any] = {"seed": st.number_input(t("Seed"), value=options.seed)}
            before = "local" if options.local_in_use and not options.profile else options.mind
            mind = st.radio(
                t("Mind"), list(MINDS), list(MINDS).index(before), lambda mind: t(MINDS[mind]), horizontal=True
            )
            if mind == "local":
                changes |= local_fields(options, "fork")
            else:
                changes |= model_fields(options, "fork") if mind == "model" else {"mind": mind}
            if changes["mind"] == options.mind:
                del changes["mind"]  # To name it would drop a mind of the user's own, which the fork should keep.
            settings = _changed_settings(run.scenario.settings)
        changes["personas"] = _changed_persona(run.scenario)
        if st.button(t("Make the fork"), type="primary"):
            try:
                require_allowed(changes.get("local"))
                with st.spinner(t("Forking…")):
                    fork = run.fork(calendar.moment(minute), settings=settings, keep_interventions=keeps, **changes)
            except townsfolk.TownsfolkError as error:
                show_error(error)
                return
            with fork:
                if name.strip():
                    fork.rename(name)
            del st.session_state["fork"]
            switch_page("views/direct.py", query_params={"run": fork.path.name})


def _changed_persona(scenario: Scenario) -> dict[str, dict[str, Any]]:
    """The fields that a writer most often tunes. Only those that were edited count."""
    name = st.selectbox(t("Change a persona"), list(scenario.ages), None, placeholder=t("Nobody"))
    if name is None:
        return {}
    persona, changed = scenario.by_name[name], dict[str, Any]()
    shown = {
        "traits": (t("Traits"), ", ".join(persona.traits)),
        "voice": (t("Voice"), persona.voice),
        "background": (t("Background"), persona.background),
        "currently": (t("Currently"), persona.currently),
        "goals": (t("Goals"), "\n".join(persona.goals)),
    }
    for field, (label, before) in shown.items():
        if (typed := st.text_area(label, before, "content", key=f"fork:{name}:{field}")) != before:
            changed[field] = [goal for goal in typed.splitlines() if goal.strip()] if field == "goals" else typed
    if other := st.selectbox(
        t("A relationship"), [one for one in scenario.ages if one != name], None, placeholder=t("With whom?")
    ):
        before = scenario.views(persona).get(other, "")
        label = literal(t("What they think of {other}", other=other))
        if (typed := st.text_area(label, before, "content", key=f"fork:{name}:{other}")) != before:
            changed |= {"relationships": {other: typed.strip() or None}, "feelings": {other: None}}
    return {name: changed}


def _changed_settings(settings: Settings) -> dict[str, Any]:
    changed: dict[str, Any] = {}
    for name in st.multiselect(
        t("Settings to change"),
        [name for name in Settings.model_fields if name != "walking_speed"],
        placeholder=t("None"),
    ):
        value = getattr(settings, name)
        about = t(Settings.model_fields[name].description or "")
        is_whole = Settings.model_fields[name].annotation is int
        if isinstance(value, bool):
            changed[name] = st.checkbox(name, value, help=about)
        elif is_whole:
            changed[name] = st.number_input(name, value=value, help=about)
        else:
            changed[name] = st.number_input(name, value=float(value), format="%g", help=about)
    return changed
