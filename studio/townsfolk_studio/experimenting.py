"""The form that builds an experiment's file."""

from datetime import timedelta
from typing import Any

import streamlit as st

import townsfolk
from townsfolk.scenario.models import MAX_HOURS, Scenario
from townsfolk.scenario.settings import PRESETS
from townsfolk_studio.orders import FORMS, Fields


def build_experiment() -> dict[str, Any] | None:
    """None while the chosen scenario has errors."""
    scenario_column, hours, seeds, mind = st.columns([3, 1, 1, 3])
    name = scenario_column.selectbox("Scenario", list(townsfolk.list_scenarios()))
    if (scenario := townsfolk.check(name).scenario) is None:
        st.error("That scenario has errors. Mend them in the editor.")
        return None
    written: dict[str, Any] = {
        "scenario": name,
        "hours": hours.number_input("Game hours", 0.1, float(MAX_HOURS), max(0.1, scenario.hours), 1.0, "%g"),
        "seeds": list(range(1, seeds.number_input("Seeds", 1, 1000, 3) + 1)),
    }
    if profile := mind.selectbox("Mind", townsfolk.list_profiles(), None, placeholder="Rehearsal"):
        calls, tokens = mind.columns(2)
        written |= {"profile": profile, "concurrency": calls.number_input("Calls at once, in all", 1, 1024, 8)}
        written["token_budget"] = tokens.number_input("Token budget, in all", 1, value=None, placeholder="No limit")
    elif mind.checkbox("Match memories by spelling: quicker, and no download"):
        written["embedder"] = "ngram"
    count = st.number_input("Variants", 1, 12, 2, width=160)
    columns = (column for _ in range(0, count, 3) for column in st.columns(3))
    written["variants"] = {}
    for number, column in zip(range(count), columns, strict=False):
        with column.container(border=True):
            title, variant = _variant(scenario, f"variant:{name}:{number}", number)
            written["variants"][title + f" {number + 1}" * (title in written["variants"])] = variant
    with st.expander("A survey"):
        written["surveys"] = _survey(scenario, written["hours"])
    return {key: value for key, value in written.items() if value}


def _variant(scenario: Scenario, key: str, number: int) -> tuple[str, dict[str, Any]]:
    preset = st.selectbox(
        "Settings", list(PRESETS), 1 if number == 1 else None, key=f"{key}:preset", placeholder="As they are"
    )
    title = st.text_input("Name of the variant", key=key, placeholder=preset or "full").strip() or preset or "full"
    variant: dict[str, Any] = {"settings": preset and {"preset": preset}}
    with st.expander("More changes"):
        variant["profile"] = st.selectbox("Another model", townsfolk.list_profiles(), None, key=f"{key}:profile")
        variant["drop"] = st.multiselect("Events to drop", list(scenario.cues), key=f"{key}:drop")
        if kind := st.selectbox("An event to add", list(FORMS), None, lambda kind: FORMS[kind][0], key=f"{key}:add"):
            at = st.text_input("At", f"{scenario.start:%Y-%m-%d %H:%M}", key=f"{key}:at")
            variant["add"] = [{"at": at, kind: FORMS[kind][2](Fields(scenario, f"{key}:{kind}"))}]
        if who := st.selectbox("A persona to change", list(scenario.ages), None, key=f"{key}:who"):
            persona = scenario.by_name[who]
            given = {"traits": ", ".join(persona.traits), "currently": persona.currently}
            variant["personas"] = {
                who: {
                    field: st.text_area(field.title(), text, key=f"{key}:{who}:{field}")
                    for field, text in given.items()
                }
            }
    return title, {name: value for name, value in variant.items() if value}


def _survey(scenario: Scenario, hours: float) -> list[dict[str, Any]]:
    question, choices, times = st.columns([3, 2, 2])
    asked = question.text_input("Question for everyone", placeholder="Optional").strip()
    offered = choices.text_input("Choices", placeholder="yes, no. Left empty: a scale of 1 to 5").strip()
    at = times.text_input(
        "Times", f"{scenario.start + timedelta(hours=hours):%Y-%m-%d %H:%M}", help='Part them with ";".'
    )
    survey = {"question": asked, "at": [part.strip() for part in at.split(";")]}
    return [survey | ({"choices": offered} if offered else {"scale": [1, 5]})] if asked else []
