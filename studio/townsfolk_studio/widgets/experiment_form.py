"""The form that builds an experiment's file."""

from dataclasses import dataclass
from typing import Any

import streamlit as st

import townsfolk
from townsfolk.api.experiments import Table, experiment_file
from townsfolk.api.scenario_types import MAX_HOURS
from townsfolk.api.studies import studies
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.widgets.local_models import choose_rehearsed
from townsfolk_studio.widgets.population_form import build_population, upload_respondents
from townsfolk_studio.widgets.run_controls import rehearsed_by
from townsfolk_studio.widgets.scenario_preview import choose_scenario
from townsfolk_studio.widgets.survey_form import build_measures
from townsfolk_studio.widgets.variant_form import build_treatment, build_variants

Written = dict[str, Any]


@dataclass(frozen=True)
class Draft:
    """An experiment's file, a name to offer for it, and any table that it names. `runs` is None if not yet known."""

    text: str
    name: str
    runs: int | None
    table: Table | None


def build_experiment() -> Draft | None:
    """Shows the form, and returns the experiment, or None if its scenario has errors."""
    on_a_scenario, drawn, from_a_file = t("On a scenario"), t("On a drawn population"), t("From a file")
    way = st.segmented_control(
        t("Experiment"),
        [on_a_scenario, drawn, from_a_file],
        default=on_a_scenario,
        required=True,
        label_visibility="collapsed",
    )
    if way == from_a_file:
        return _from_a_file()
    written: Written
    if is_drawn := way == drawn:
        population, table, scenario = build_population()
        name, written = "population", {"population": population}
        hours, seeds, mind = st.columns([1, 1, 3])
    else:
        scenario_column, hours, seeds, mind = st.columns([3, 1, 1, 3])
        with scenario_column:
            name = choose_scenario()
        if (checked := townsfolk.check(name).scenario) is None:
            st.error(t("That scenario has errors. Mend them in the editor."))
            st.page_link("views/edit.py", label=t("Mend it in the editor"), query_params={"scenario": name})
            return None
        written, table, scenario = {"scenario": name}, None, checked
    written["hours"] = hours.number_input(t("Game hours"), 0.1, float(MAX_HOURS), max(0.1, scenario.hours), 1.0, "%g")
    written["seeds"] = list(range(1, seeds.number_input(t("Seeds"), 1, 1000, 3) + 1))
    written |= _mind(mind)
    with st.expander(t("A treatment that every variant gets")):
        written["treat"] = build_treatment(scenario, f"common:{name}", is_drawn=is_drawn)
    variants = build_variants(scenario, name, is_drawn=is_drawn)
    written |= {"control": next(iter(variants)), "variants": variants}
    with st.expander(t("Topics, belief and surveys")):
        written |= build_measures(scenario)
    text = experiment_file({key: value for key, value in written.items() if value})
    st.expander(t("Its file, which the command line takes too")).code(text, "yaml")
    return Draft(text, name, len(written["seeds"]) * len(variants), table)


def _from_a_file() -> Draft:
    """It begins as a bundled study, which can be changed or written over."""
    bundled = studies()
    file, beside = st.columns([3, 1], gap="medium")
    with beside:
        name = st.selectbox(t("Bundled study"), list(bundled))
        if table := upload_respondents():
            st.caption(t("In the file, call it {name}.", name=table.name))
    with file:
        text = st.text_area(t("The experiment's file"), bundled[name], "content", key=f"experiment-file:{name}")
    return Draft(text, name, None, table)


def _mind(mind: Any) -> Written:
    """The fields of the mind, which go in that column."""
    written: Written = {}
    if profile := mind.selectbox(t("Mind"), townsfolk.list_profiles(), None, placeholder=t("Rehearsal")):
        calls, tokens = mind.columns(2)
        written |= {"profile": profile, "concurrency": calls.number_input(t("Calls at once, in all"), 1, 1024, 8)}
        written["token_budget"] = tokens.number_input(
            t("Token budget, in all"), 1, value=None, placeholder=t("No limit")
        )
        with mind:
            written["rehearse"] = [choose_rehearsed(rehearsed_by(profile), f"experiment:{profile}")]
    elif mind.checkbox(t("Match memories by spelling: quicker, and no download")):
        written["embedder"] = "ngram"
    return written
