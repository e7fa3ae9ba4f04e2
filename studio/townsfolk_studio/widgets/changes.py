"""Keeps a page up to date with what other tabs and processes do."""

from collections.abc import Callable

import streamlit as st

_SECONDS_BETWEEN_LOOKS = 3


def rerun_on_change(look: Callable[[], object]) -> None:
    """Draws the whole page again once `look` returns something new. Call it before reading what it looks at."""
    rerun_if_other_than(look(), look)


def rerun_if_other_than(seen: object, look: Callable[[], object]) -> None:
    """As `rerun_on_change`, for a page that has looked already. The timer starts here."""

    def look_again() -> None:
        if look() != seen:
            st.rerun()

    with st.container(key="changes"):
        st.fragment(look_again, run_every=_SECONDS_BETWEEN_LOOKS)()
