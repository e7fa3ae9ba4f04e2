"""Step into a run: interview its people, intervene, visit, and see all that has been done to it."""

import streamlit as st

from townsfolk_studio import tables
from townsfolk_studio.interviewing import show_interview, show_poll
from townsfolk_studio.orders import FORMS, show_order
from townsfolk_studio.text import literal, when
from townsfolk_studio.viewing import Viewing, open_view, show_over_time
from townsfolk_studio.visiting import show_visit

AUDITED = {"time": "When", "kind": "What", "origin": "How", "target": "Whom", "text": "Words", "answer": "Answer"}


def show_intervene(view: Viewing) -> None:
    run = view.run
    kinds, form, _ = st.columns([2, 5, 4], gap="large")
    kind = kinds.radio("Kind", list(FORMS), format_func=lambda kind: FORMS[kind][0], label_visibility="collapsed")
    with form:
        st.caption(FORMS[kind][1])
        show_order(run, kind, f"order:{kind}")
        if view.minute < run.folder.now - 1 and view.playhead.minute is not None:
            now = when(run.scenario.calendar, run.folder.now)
            st.warning(
                literal(f"You are looking at the past, and this will happen at {now}. To change the past, fork it.")
            )


def show_audit(view: Viewing) -> None:
    audit = view.run.table("audit")
    if audit.empty:
        st.caption("Nothing has been done to this run, and nobody has been interviewed.")
        return
    latest = audit.assign(time=audit.time.str.replace("T", " "))[list(AUDITED)].tail(300)[::-1]
    st.html(tables.table(list(AUDITED.values()), [[cell or None for cell in row] for row in latest.to_numpy()]))
    st.caption("The latest 300. The Runs page has the whole table to download.")


TABS = {
    "Intervene": show_intervene,
    "Interview": show_interview,
    "Ask everyone": show_poll,
    "Visit": show_visit,
    "Audit": show_audit,
}

view = open_view()


def show_direct(moment: float) -> None:
    for tab, show in zip(st.tabs(list(TABS), key="direct-tab", on_change="rerun"), TABS.values(), strict=True):
        if tab.open:
            with tab:
                show(view)


show_over_time(view, show_direct, every=10)
