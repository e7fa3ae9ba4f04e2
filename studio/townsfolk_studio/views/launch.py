"""Choose a scenario and a mind, and launch a run."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import streamlit as st

import townsfolk
from townsfolk.api import library
from townsfolk.api.profiles import NGRAM_EMBEDDER, download_megabytes
from townsfolk.api.scenario_types import MAX_HOURS, Scenario
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.server.gate import is_shared
from townsfolk_studio.widgets.local_models import about_the_default
from townsfolk_studio.widgets.markup import literal
from townsfolk_studio.widgets.run_controls import BRISK, MINDS, SPEED_HELP, SPEEDS, launch, local_fields, model_fields
from townsfolk_studio.widgets.scenario_preview import choose_scenario, preview_of, show_preview
from townsfolk_studio.widgets.spending import show_estimate

ELSEWHERE = t("Another folder…")
ABOUT_MINDS = [
    t("Rules stand in for a model. Free, and needs no key."),
    t("On this computer, with no key: {model}", model=about_the_default()),
    t("On a server, by a saved profile."),
]


def choose_folder() -> Path | None:
    """A scenario from the library or, unless the studio is shared, from any folder."""
    name = choose_scenario() if is_shared() else choose_scenario(ELSEWHERE)
    if name != ELSEWHERE:
        return townsfolk.list_scenarios()[name]
    typed = st.text_input(t("Folder"), placeholder=t("The whole path of a folder with a scenario.yaml")).strip()
    if not typed:
        return None
    # pathlib raises for "~" before a name that is no user's, and for a path that is too long or may not be read.
    with suppress(RuntimeError, OSError, ValueError):
        folder = Path(typed).expanduser()
        if (folder / "scenario.yaml").is_file():
            return folder
    st.error(literal(t("There is no scenario.yaml in {folder}.", folder=typed)))
    return None


def choose_options(scenario: Scenario) -> dict[str, Any]:
    """The form of a run's options."""
    mind = st.radio(t("Mind"), list(MINDS), format_func=lambda mind: t(MINDS[mind]), captions=ABOUT_MINDS)
    options: dict[str, Any] = {}
    if mind != "rehearsal":
        options = local_fields() if mind == "local" else model_fields()
    left, right = st.columns(2)
    hours = left.number_input(
        t("Game hours"), min(0.1, scenario.hours), float(MAX_HOURS), scenario.hours, 1.0, format="%g"
    )
    seed = right.number_input(t("Seed"), value=0)
    size = download_megabytes(is_english=scenario.is_english)
    ways = {
        t("By meaning (a {size} MB download, once)", size=size): None,
        t("By spelling: n-grams (no download)"): NGRAM_EMBEDDER,
    }
    embedder = None if mind == "model" else ways[st.selectbox(t("How memories are matched"), ways)]
    return options | {"hours": hours, "seed": seed, "embedder": embedder}


form, picture = st.columns([2, 5], gap="large")
with form:
    st.header(t("Launch a town"), anchor=False)
    folder = choose_folder()
if folder is None:
    picture.info(literal(t("Scenarios that you keep in {folder} appear in the list.", folder=library.own_folder())))
    st.stop()

preview = preview_of(folder)
checked = preview.checked
with picture:
    show_preview(preview)
    if checked.scenario is None and folder in townsfolk.list_scenarios().values():
        st.page_link("views/edit.py", label=t("Mend it in the editor"), query_params={"scenario": folder.name})
if checked.scenario is None:
    st.stop()
with form:
    options = choose_options(checked.scenario)
    speed = st.segmented_control(t("Speed"), SPEEDS, default=BRISK, required=True, format_func=t, help=t(SPEED_HELP))
    is_ready = "mind" not in options or "profile" in options or "local" in options
    if st.button(t("Launch"), type="primary", width="stretch", disabled=not is_ready):
        launch(folder, options, SPEEDS[speed])
    show_estimate(folder, options)
