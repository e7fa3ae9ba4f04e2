"""Choose a scenario and a mind, and launch a run."""

import warnings
from pathlib import Path
from typing import Any

import streamlit as st

import townsfolk
from townsfolk.home import home
from townsfolk.memory import embedders
from townsfolk.scenario.models import MAX_HOURS, Scenario
from townsfolk.world.check import Checked
from townsfolk_studio import text
from townsfolk_studio.art.gallery import hang
from townsfolk_studio.art.ground import draw_ground
from townsfolk_studio.controls import SPEED_HELP, SPEEDS, model_fields
from townsfolk_studio.gate import is_shared
from townsfolk_studio.spending import show_estimate
from townsfolk_studio.text import literal

ELSEWHERE = "Another folder…"
MINDS = {"Rehearsal": "Rules stand in for a model. Free, and needs no key.", "Language model": "The real thing."}
EMBEDDERS = {"By meaning (a 90 MB download, once)": None, "By spelling: n-grams (no download)": embedders.NGRAM}


@st.cache_resource(max_entries=8, show_spinner="Laying out the town…")
def preview(folder: Path, edits: tuple[tuple[str, int], ...]) -> tuple[Checked, str | None]:
    checked = townsfolk.check(folder)
    return checked, hang(draw_ground(checked.world)) if checked.world else None


def choose_scenario() -> Path | None:
    library = townsfolk.list_scenarios()
    name = st.selectbox("Scenario", [*library, *[ELSEWHERE] * (not is_shared())])
    if name != ELSEWHERE:
        return library[name]
    typed = st.text_input("Folder", placeholder="The whole path of a folder with a scenario.yaml").strip()
    if typed and not (Path(typed).expanduser() / "scenario.yaml").is_file():
        st.error(literal(f"There is no scenario.yaml in {typed}."))
        return None
    return Path(typed).expanduser() if typed else None


def choose_options(scenario: Scenario) -> dict[str, Any]:
    mind = st.radio("Mind", list(MINDS), captions=list(MINDS.values()))
    options = {} if mind == "Rehearsal" else model_fields()
    left, right = st.columns(2)
    hours = left.number_input(
        "Game hours", min(0.1, scenario.hours), float(MAX_HOURS), scenario.hours, 1.0, format="%g"
    )
    seed = right.number_input("Seed", value=0)
    embedder = None if options else EMBEDDERS[st.selectbox("How memories are matched", EMBEDDERS)]
    return options | {"hours": hours, "seed": seed, "embedder": embedder}


def launch(folder: Path, options: dict[str, Any], speed: float | None) -> None:
    try:
        with st.spinner("Starting the town…"), warnings.catch_warnings(record=True) as notices:
            warnings.simplefilter("always", UserWarning)
            with townsfolk.Run.create(folder, **options) as run:
                run.start(speed=speed)
    except townsfolk.TownsfolkError as error:
        st.error(literal(str(error)))
        return
    st.session_state[f"notices:{run.path.name}"] = [str(n.message) for n in notices if n.category is UserWarning]
    st.switch_page("views/town.py", query_params={"run": run.path.name})


form, picture = st.columns([2, 5], gap="large")
with form:
    st.header("Launch a town", anchor=False)
    folder = choose_scenario()
if folder is None:
    picture.info(literal(f"Scenarios that you keep in {home() / 'scenarios'} appear in the list."))
    st.stop()

files = [*folder.glob("*.yaml"), *folder.glob("personas/**/*")]
edits = tuple((str(file), file.stat().st_mtime_ns) for file in files)
checked, ground = preview(folder, edits)
with picture:
    for problem in checked.problems:
        (st.error if problem.level == "error" else st.warning)(literal(str(problem)))
    if checked.scenario is None:
        st.info("Mend these in the scenario's files, then reload this page.")
        st.stop()
    st.header(literal(checked.scenario.title), anchor=False)
    st.text(checked.scenario.description)
    town, people = st.columns([5, 3])
    town.html(f'<img src="{ground}" alt="A map of the town" style="width: 100%; border-radius: .6rem">')
    town.caption(f"{checked.personas} people, {checked.places} places and {checked.objects} objects.")
    people.container(height=560, border=False).html(text.cast(checked.scenario))
with form:
    options = choose_options(checked.scenario)
    speed = st.segmented_control("Speed", SPEEDS, default="Brisk", required=True, help=SPEED_HELP)
    is_ready = "mind" not in options or "profile" in options
    if st.button("Launch", type="primary", width="stretch", disabled=not is_ready):
        launch(folder, options, SPEEDS[speed])
    show_estimate(folder, options, edits)
