"""The first page: four ways in."""

import streamlit as st

import townsfolk
from townsfolk.api import library
from townsfolk.api.views.spread import TopicTracer
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.widgets.address import switch_page
from townsfolk_studio.widgets.errors import errors_shown
from townsfolk_studio.widgets.local_models import about_the_default
from townsfolk_studio.widgets.markup import literal, mind_label
from townsfolk_studio.widgets.run_controls import rehearse, run_on_this_computer
from townsfolk_studio.widgets.scenario_preview import default_scenario, preview_of

LEAD_IN = 2
"""Game minutes between where the recording opens and the first telling."""


def show_card(scenario: library.LibraryEntry, title: str, about: str) -> None:
    """One of the ways in, under a picture of its scenario's map."""
    st.html(f'<img class="ground card" src="{preview_of(scenario.folder).map_url}" alt="">')
    st.subheader(title, anchor=False)
    st.markdown(about)
    st.space("stretch")


def opening_link(run: townsfolk.Run) -> dict[str, str]:
    """The query that opens a run just before any of its news is first passed on, on whoever does so."""
    link = {"run": run.path.name}
    if first := TopicTracer(run).first_telling():
        link |= {"time": run.scenario.calendar.iso(first.time - LEAD_IN), "agent": first.teller}
    return link


def show_recording(run: townsfolk.Run) -> None:
    """The card that opens the bundled recording."""
    about = t("A baker has one day to fill her yard. It is a small model's work, slips and all, and needs no key.")
    show_card(library.bundled("plum-supper"), t("Watch a recorded town"), about)
    st.badge(literal(mind_label(run.minds_in_use)), color="violet")
    if st.button(t("Watch {title}", title=literal(run.scenario.title)), type="primary"):
        with st.spinner(t("Finding where the news is first told…")):
            link = opening_link(run)
        st.session_state["autoplay"] = True
        switch_page("views/town.py", query_params=link)


st.title("Townsfolk", anchor=False)
st.markdown(t("Write a town's people, and watch them remember, reflect, plan and talk."))
first, second, third, fourth = (column.container(border=True, height="stretch") for column in st.columns(4))
with first, errors_shown(), townsfolk.recording() as recorded:
    show_recording(recorded)
with second:
    town = library.bundled("lantern-night")
    about = t("A language model on this computer talks and thinks for three people, and rules do their chores.")
    show_card(town, t("Run a town here"), about)
    st.caption(t("No key. It uses {model}", model=about_the_default()))
    if st.button(t("Run on this computer")):
        run_on_this_computer(town.folder)
with third:
    town = library.bundled(default_scenario())
    about = t(
        "See {count} people live their day, at once and with no key. Rules stand in for a model.",
        count=preview_of(town.folder).checked.personas,
    )
    show_card(town, t("Rehearse a town"), about)
    if st.button(t("Rehearse {title}", title=literal(town.title))):
        rehearse(town.folder)
with fourth:
    about = t("Start from nothing, from one sentence, or from cards and maps that you have.")
    show_card(library.bundled("flooded-inn"), t("Make your own"), about)
    if st.button(t("Open the library")):
        switch_page("views/library.py")
with st.container(horizontal=True, vertical_alignment="center"):
    st.caption(
        t("For a larger model, any server that speaks OpenAI's API will do, on your computer or elsewhere."),
        width="content",
    )
    if townsfolk.list_profiles():
        st.page_link("views/launch.py", label=t("Launch a town"))
    else:
        st.page_link("views/models.py", label=t("Set up a model"))
