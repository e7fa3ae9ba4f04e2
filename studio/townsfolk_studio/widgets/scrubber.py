"""The time slider. Streamlit's own would jump under the user's hand while a run plays, and has no marks."""

from collections.abc import Callable

import streamlit as st

from townsfolk_studio.i18n.labels import t
from townsfolk_studio.widgets.components import component

_HTML = """<div class="scrubber"><output></output><div class="marks"></div><div class="moments"></div>
<input type="range"></div>"""


def scrubber(
    first: int, last: int, minute: int, marks: dict[str, list[float]], moments: str, seek: Callable[[int], None]
) -> None:
    """A slider from the `first` minute to the `last`, which calls `seek` when the user moves it.

    `moments` is the address of a list of minutes, each with what happened in it.
    """

    def moved() -> None:
        if (wanted := st.session_state["scrubber"].get("seek")) is not None:
            seek(int(wanted))

    def resized() -> None:
        if size := st.session_state["scrubber"].get("window"):
            st.session_state["window"] = int(size[0]), int(size[1])

    data: dict[str, object] = {"window": window_size(), "first": first, "last": last, "minute": minute, "marks": marks}
    data["moments"] = moments
    data["labels"] = {"slider": t("Time"), "day": t("Day {day}")} | {kind: t(kind) for kind in marks}
    component("scrubber", _HTML)(key="scrubber", data=data, on_seek_change=moved, on_window_change=resized)


def window_size() -> tuple[int, int]:
    """The browser window's size in pixels. The scrubber reports it, since Streamlit does not."""
    size: tuple[int, int] = st.session_state.get("window", (1440, 900))
    return size
