"""The part of an experiment's form that says what is measured: a topic, belief, and surveys."""

from typing import Any

import streamlit as st

from townsfolk.api.downloads import slug
from townsfolk.api.scenario_types import Scenario
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.widgets.population_form import listed

Written = dict[str, Any]


def build_measures(scenario: Scenario) -> Written:
    """Shows the fields, and returns the file's `topics`, `belief` and `surveys`."""
    written: Written = {}
    statement, keywords = st.columns([2, 1])
    if stated := statement.text_input(t("A topic to trace"), placeholder=t("The well is poisoned.")).strip():
        written["topics"] = [{"id": slug(stated), "statement": stated}]
        written["topics"][0]["keywords"] = listed(keywords.text_input(t("Its keywords"), placeholder=t("Optional")))
    if not (stated or scenario.topics):
        st.caption(t("There are no topics, so neither news nor belief will be measured."))
    elif st.checkbox(t("Ask everyone whether they believe each topic")):
        written["belief"] = _asking("belief", *st.columns(3)[:2]) or True
    written["surveys"] = []
    while survey := _survey(f"survey:{len(written['surveys'])}"):
        written["surveys"].append(survey)
    return written


def _asking(key: str, times: Any, temperature: Any) -> Written:
    """When it is asked, and at what temperature. The fields go in those two columns."""
    hours = times.text_input(t("Asked after these hours"), key=f"{key}:hours", placeholder=t("At the end"))
    warmth = temperature.number_input(
        t("Temperature"), 0.0, 2.0, None, 0.1, key=f"{key}:temperature", placeholder=t("As for interviews")
    )
    return ({"after_hours": listed(hours)} if listed(hours) else {}) | (
        {} if warmth is None else {"temperature": warmth}
    )


def _survey(key: str) -> Written | None:
    """None while its question is empty."""
    with st.container(border=True):
        asked = st.text_input(t("Question for everyone"), key=key, placeholder=t("Optional")).strip()
        if not asked:
            return None
        choices, times, temperature = st.columns(3)
        hint = t("yes, no. Left empty: a scale")
        written: Written = {"question": asked}
        if offered := listed(choices.text_input(t("Choices"), key=f"{key}:choices", placeholder=hint)):
            written["choices"] = offered
        else:
            written |= _scale(key)
        written |= _asking(key, times, temperature)
        with st.container(horizontal=True):
            if not st.checkbox(t("Allow “don't know”"), True, key=f"{key}:dont-know"):
                written["dont_know"] = False
            if not st.checkbox(t("Vary the order of the choices"), True, key=f"{key}:rotate"):
                written["rotate"] = False
        return written


def _scale(key: str) -> Written:
    points, low, high = st.columns(3)
    top = points.number_input(t("Points of the scale"), 2, 11, 5, key=f"{key}:points")
    ends = {
        1: low.text_input(t("Words for the lowest"), key=f"{key}:low", placeholder=t("the least")).strip(),
        top: high.text_input(t("Words for the highest"), key=f"{key}:high", placeholder=t("the most")).strip(),
    }
    anchors = {point: words for point, words in ends.items() if words}
    return {"scale": [1, top]} | ({"anchors": anchors} if anchors else {})
