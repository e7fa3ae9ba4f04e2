"""Tabs of which only the open one is worked out."""

from collections.abc import Callable, Mapping

import streamlit as st


def show_tabs(key: str, shows: Mapping[str, Callable[..., object]], *arguments: object) -> None:
    """Shows tabs, and fills the open one.

    `shows` has each tab's label, and what is called with the arguments to fill it.
    """
    for tab, show in zip(st.tabs(list(shows), key=key, on_change="rerun"), shows.values(), strict=True):
        if tab.open:
            with tab:
                show(*arguments)


def show_linked_tabs(
    key: str, tabs: Mapping[str, tuple[str, Callable[..., object]]], query: dict[str, str], *arguments: object
) -> None:
    """As `show_tabs`, but the open one is the `tab` of the address's `query`, which a click on another changes.

    `tabs` has the label and the filling of each, by its name in the address.
    """
    names = {label: name for name, (label, _) in tabs.items()}
    wanted = query["tab"] if query.get("tab") in tabs else next(iter(tabs))
    # A link that names another tab gets a new widget, for the reason that `steady_choice` gives.
    held, first, generation = st.session_state.get(f"{key}:held", (wanted, wanted, 0))
    if held != wanted or f"{key}:{generation}" not in st.session_state:
        first, generation = wanted, generation + 1
    st.session_state[f"{key}:held"] = wanted, first, generation
    widget = f"{key}:{generation}"

    def changed() -> None:
        query["tab"] = names[st.session_state[widget]]
        st.session_state[f"{key}:held"] = query["tab"], first, generation

    shown = st.tabs(list(names), default=tabs[first][0], key=widget, on_change=changed)
    for tab, (_, show) in zip(shown, tabs.values(), strict=True):
        if tab.open:
            with tab:
                show(*arguments)
