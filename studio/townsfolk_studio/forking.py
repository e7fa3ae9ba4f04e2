"""The control that forks a run at the moment shown."""

from typing import Any

import streamlit as st

import townsfolk
from townsfolk.scenario.settings import Settings
from townsfolk_studio.controls import model_fields
from townsfolk_studio.text import literal, when

_MINDS = {"Rehearsal": "rehearsal", "Language model": "model"}


def show_fork(run: townsfolk.Run, minute: int) -> None:
    popover = st.popover("Fork", icon=":material/fork_right:", key="fork", on_change="rerun")
    if not popover.open:
        return
    with popover, st.container(width=420):
        calendar, options = run.scenario.calendar, run.options
        st.markdown(f"A paused copy at **{literal(when(calendar, minute))}**. This run stays as it is.")
        name = st.text_input("Name of the fork", placeholder="Optional")
        keeps = st.checkbox("Repeat what was done to this run later", True)
        with st.expander("Another seed, mind or settings"):
            changes: dict[str, Any] = {"seed": st.number_input("Seed", value=options.seed)}
            mind = _MINDS[st.radio("Mind", list(_MINDS), list(_MINDS.values()).index(options.mind), horizontal=True)]
            changes |= model_fields(options, "fork") if mind == "model" else {"mind": mind}
            settings = _changed_settings(run.scenario.settings)
        if st.button("Make the fork", type="primary"):
            try:
                with st.spinner("Forking…"):
                    fork = run.fork(calendar.moment(minute), settings=settings, keep_interventions=keeps, **changes)
            except townsfolk.TownsfolkError as error:
                st.error(literal(str(error)))
                return
            with fork:
                if name.strip():
                    fork.rename(name)
            del st.session_state["fork"]
            st.switch_page("views/direct.py", query_params={"run": fork.path.name})


def _changed_settings(settings: Settings) -> dict[str, Any]:
    changed = {}
    for name in st.multiselect(
        "Settings to change", [name for name in Settings.model_fields if name != "walking_speed"]
    ):
        value, about = getattr(settings, name), Settings.model_fields[name].description
        is_whole = Settings.model_fields[name].annotation is int
        changed[name] = (
            st.checkbox(name, value, help=about)
            if isinstance(value, bool)
            else st.number_input(
                name, value=value if is_whole else float(value), format=None if is_whole else "%g", help=about
            )
        )
    return changed
