"""The first page: three ways in."""

import streamlit as st

import townsfolk
from townsfolk.scenario.library import BUNDLED
from townsfolk_studio.controls import rehearse
from townsfolk_studio.language import t
from townsfolk_studio.showing import glance


def show_way(scenario: str, title: str, about: str) -> None:
    st.html(f'<img class="ground card" src="{glance(BUNDLED / scenario)[1]}" alt="">')
    st.subheader(title, anchor=False)
    st.markdown(about)
    st.space("stretch")


st.title("Townsfolk", anchor=False)
st.markdown(t("Write a town's people, and watch them remember, reflect, plan and talk."))
first, second, third = (column.container(border=True, height="stretch") for column in st.columns(3, gap="medium"))
with first:
    show_way(
        "gannet-quay",
        t("Rehearse a town"),
        t("See 25 people live their day, at once and with no key. Rules stand in for a model."),
    )
    if st.button(t("Rehearse Gannet Quay"), type="primary"):
        rehearse(BUNDLED / "gannet-quay")
with second:
    show_way(
        "flooded-inn",
        t("Give them minds"),
        t("Any server that speaks OpenAI's API will do, on your computer or elsewhere."),
    )
    page, label = ("launch", t("Launch a town")) if townsfolk.list_profiles() else ("models", t("Set up a model"))
    if st.button(label):
        st.switch_page(f"views/{page}.py")
with third:
    show_way(
        "lantern-night",
        t("Make your own"),
        t("Start from nothing, from one sentence, or from cards and maps that you have."),
    )
    if st.button(t("Open the library")):
        st.switch_page("views/library.py")
