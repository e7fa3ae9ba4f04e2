"""Has every button of the studio act once when it is double-clicked."""

import streamlit as st

from townsfolk_studio.widgets.components import component

REPEATABLE = ("chevron_left", "chevron_right", "skip_next", "undo", "redo")
"""The keys of the buttons that are meant to be pressed several times in quick succession."""


def ignore_double_clicks() -> None:
    """Call it once on every page. It shows nothing."""
    st.html("<style>.st-key-single-press { display: none; }</style>")
    component("single_press")(key="single-press", data={"repeatable": REPEATABLE})
