"""Having a model narrate the story that is on show, once its cost has been seen."""

from typing import Any

import streamlit as st

import townsfolk
from townsfolk.api import stories
from townsfolk.api.local_models import DEFAULT_MODEL
from townsfolk.api.recording import uses_recorded_server
from townsfolk.api.views.spending import money
from townsfolk.api.views.story import Narrator, Story
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.widgets.errors import errors_shown
from townsfolk_studio.widgets.local_models import about_the_default, once_downloaded
from townsfolk_studio.widgets.markup import literal, mind_name


def _narrators(run: townsfolk.Run) -> list[tuple[str, dict[str, Any]]]:
    """Each one's label and options."""
    has_its_own = run.options.mind == "model" and not uses_recorded_server(run.options)
    own: list[tuple[str, dict[str, Any]]] = [(mind_name(run.options.mind_label), {})] if has_its_own else []
    saved = [(name, {"profile": name}) for name in townsfolk.list_profiles()]
    return [*own, *saved, (about_the_default(), {"local": DEFAULT_MODEL})]


def offer_narration(run: townsfolk.Run, story: Story) -> None:
    """A button that opens a choice of model, with a forecast."""
    popover = st.popover(t("Narrate"), key="story:narrate", on_change="rerun", disabled=not story.chapters)
    if not popover.open:
        return
    with popover, st.container(width=380), errors_shown():
        st.caption(t("A model tells each chapter's main scenes in prose. It changes nothing in the run."))
        choices = _narrators(run)
        chosen = st.selectbox(t("Model"), range(len(choices)), format_func=lambda at: choices[at][0])
        narrator = stories.narrator_for(run, story, choices[chosen][1])
        assert narrator
        forecast = narrator.forecast
        cost = "" if forecast.cost is None else t(", costing **{cost}**", cost=money(forecast.cost))
        st.markdown(t("About **{tokens:,.0f}** tokens{cost}.", tokens=forecast.amount.tokens, cost=cost))
        if st.button(t("Narrate it"), type="primary"):
            once_downloaded({"local": narrator.local if forecast.calls else None}, lambda: _narrate(narrator))


def _narrate(narrator: Narrator) -> None:
    doing = t("Narrating…")
    bar = st.progress(0.0, doing)
    _, left_out = narrator.narrate(
        lambda done, total: bar.progress(
            done / total, t("{doing} {done:,} of {all:,}", doing=doing, done=done, all=total)
        )
    )
    if left_out:
        told = t("Paragraphs left out, since the model twice misquoted or gave no text: {count}.", count=left_out)
        st.toast(literal(told), duration="long")
    st.rerun()
