"""What has been done to a run and asked of its people, and what still waits to be done."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

import streamlit as st

import townsfolk
from townsfolk_studio.i18n.dates import short_time
from townsfolk_studio.i18n.labels import t, translatable
from townsfolk_studio.widgets import tables
from townsfolk_studio.widgets.errors import errors_shown
from townsfolk_studio.widgets.intervention_forms import audited_kind_name
from townsfolk_studio.widgets.markup import literal

_INTERVENTIONS, _VISITS, _INTERVIEWS = translatable("Interventions"), translatable("Visits"), translatable("Interviews")
_ORIGINS = (translatable("scheduled"), translatable("live"), translatable("waiting"))
_MOST_ROWS, _MOST_WAITING = 300, 30


def show_waiting(run: townsfolk.Run) -> None:
    """The interventions that have yet to take effect, each with a button that withdraws it."""
    waiting = run.waiting()
    if not waiting:
        return
    is_running = run.status == "running"
    st.markdown("##### " + t("Yet to take effect"))
    if is_running:
        st.caption(t("Pause the run to withdraw one."))
    alike = Counter[str]()
    for one in waiting[:_MOST_WAITING]:
        # Known by what it is and not by its row, so that a late second press cannot withdraw the next one.
        identity = f"{one.request}:{one.minute}:{one.kind}:{one.target}:{one.text}"
        alike[identity] += 1
        with st.container(horizontal=True, vertical_alignment="center", wrap=False, border=True):
            when = literal(short_time(run.scenario.calendar, one.minute))
            what = literal(f"{one.target}: {one.text}" if one.text else one.target)
            st.markdown(f"**{audited_kind_name(one.kind)}** :gray[{when}]  \n{what}", width="stretch")
            withdraws = st.button(t("Withdraw"), f"withdraw:{identity}:{alike[identity]}", disabled=is_running)
        if withdraws:
            with errors_shown():
                run.withdraw(one)
                st.rerun()
    if len(waiting) > _MOST_WAITING:
        st.caption(t("and {count} more", count=len(waiting) - _MOST_WAITING))


def show_audit(run: townsfolk.Run) -> None:
    """The latest rows of the chosen sorts. Interviews can be many, so they start hidden if there is anything else."""
    audit = run.table("audit")
    if audit.empty:
        st.caption(t("Nothing has been done to this run, and nobody has been interviewed."))
        return
    sorts = audit.kind.map(_sort_of)
    counts = Counter(sorts)
    with st.container(horizontal=True, vertical_alignment="center"):
        chosen = st.pills(
            t("What"),
            [_INTERVENTIONS, _VISITS, _INTERVIEWS],
            selection_mode="multi",
            default=[_INTERVIEWS] if set(counts) == {_INTERVIEWS} else [_INTERVENTIONS, _VISITS],
            format_func=t,
            key=f"audit:{run.path.name}",
            label_visibility="collapsed",
        )
        label = t("Find a name or words")
        sought = st.text_input(label, placeholder=label, label_visibility="collapsed", width=280).strip()
    words = audit.target + " " + audit.text + " " + audit.answer + " " + audit.reached.str.join(" ")
    found = audit[sorts.isin(chosen) & words.str.contains(sought, case=False, regex=False)]
    latest: Iterable[Any] = found.tail(_MOST_ROWS)[::-1].itertuples()
    rows = [
        (
            row.time.replace("T", " "),
            audited_kind_name(row.kind),
            t(row.origin) if row.origin in _ORIGINS and row.kind != "interview" else row.origin,
            row.target or None,
            row.text or None,
            row.answer or None,
        )
        for row in latest
    ]
    st.caption(
        t("{shown} of {all} rows, the latest first. Runs has them all to download.", shown=len(rows), all=len(audit))
    )
    st.html(tables.table((t("When"), t("What"), t("How"), t("Whom"), t("Words"), t("Answer")), rows))


def _sort_of(kind: str) -> str:
    if kind == "interview":
        return _INTERVIEWS
    return _VISITS if kind.startswith("visit: ") else _INTERVENTIONS
