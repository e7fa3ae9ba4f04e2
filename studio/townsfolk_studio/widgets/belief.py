"""Who believes a topic, beside who has heard of it."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

import streamlit as st

from townsfolk.api.times import Calendar
from townsfolk.api.views.spread import Belief, TopicSpread
from townsfolk_studio.i18n.dates import short_time
from townsfolk_studio.i18n.labels import t, translatable
from townsfolk_studio.widgets import tables
from townsfolk_studio.widgets.errors import errors_shown
from townsfolk_studio.widgets.run_controls import say_if_mind_is_missing
from townsfolk_studio.widgets.run_viewer import RunViewer

_HELD = {
    "believes": translatable("Believes it"),
    "disbelieves": translatable("Disbelieves it"),
    "don't know": translatable("Does not know"),
    None: translatable("No usable answer"),
}


def show_belief(view: RunViewer, topic: str, spread: TopicSpread) -> None:
    """A button that asks everyone at the moment shown, over what they have said up to that moment."""
    st.markdown("##### " + t("Who believes it"))
    beliefs, calendar = list(spread.beliefs), view.run.scenario.calendar
    with st.container(horizontal=True, vertical_alignment="center"):
        has_no_mind = say_if_mind_is_missing(view.run)
        is_asked = st.button(t("Ask everyone whether they believe it"), disabled=has_no_mind or view.is_moving)
        if view.is_moving:
            st.caption(t("Hold time still to ask."))
        else:
            st.caption(t("It takes a call for each person, and changes nothing in the story."))
    if is_asked:
        with errors_shown(), st.spinner(t("Interviewing…")):
            asked = view.tracer.ask_belief(topic, spread.minute)
            beliefs = [*(one for one in beliefs if one.minute != spread.minute), *asked]
    if not beliefs:
        return
    st.html(belief_counts(calendar, beliefs))
    if any(one.mind == "rehearsal" for one in beliefs):
        st.caption(t("A rehearsal believes the last word that it recalls. That says nothing of people or models."))
    latest = [one for one in beliefs if one.minute == beliefs[-1].minute]
    with st.expander(t("What each said, {time}", time=short_time(calendar, latest[0].minute))):
        rows = [(one.agent, one.knows, one.heard_denied, t(_HELD[one.belief]), one.answer) for one in latest]
        st.html(tables.table((t("Agent"), t("Has heard it"), t("Has heard it denied"), t("Belief"), t("Answer")), rows))


def belief_counts(calendar: Calendar, beliefs: Sequence[Belief]) -> str:
    """A row for each moment: how many had heard it, and how many gave each answer."""
    rows: list[list[tables.Cell]] = []
    for minute, group in groupby(beliefs, lambda one: one.minute):
        asked = list(group)
        held = Counter[str | None](one.belief for one in asked)
        exposure = len(asked), sum(one.knows for one in asked), sum(one.heard_denied for one in asked)
        counts = [held[belief] if belief else held[belief] or None for belief in _HELD]
        rows.append([short_time(calendar, minute), *exposure, *counts])
    headings = t("When"), t("Asked"), t("Has heard it"), t("Has heard it denied"), *map(t, _HELD.values())
    return tables.table(headings, rows)
