"""A select box whose choice holds on a page that keeps redrawing itself."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import streamlit as st

_NOTHING = ""


@dataclass
class _Box:
    """What the browser's box holds. Its `generation` is part of the widget's key."""

    value: str | None
    generation: int = 0


def steady_choice(
    label: str,
    options: Mapping[str, str],
    chosen: str | None,
    on_choose: Callable[[str | None], None],
    *,
    key: str,
    placeholder: str | None = None,
    nothing: str | None = None,
    accept_new_options: bool = False,
) -> None:
    """Shows `chosen` among the `options`, which map values to labels. `nothing` labels an option that clears it.

    A value that is written to a widget races with the one that the browser is sending, and either may win. So none is
    ever written: when the choice has been changed by other means, a new widget takes the old one's place.
    """
    box: _Box = st.session_state.setdefault(f"{key}:box", _Box(chosen))
    if box.value != chosen:
        box.value = chosen
        box.generation += 1
    generation = box.generation
    widget = f"{key}:{generation}"

    def changed() -> None:
        if generation == box.generation:
            box.value = st.session_state[widget]
            on_choose(box.value or None)

    labels = dict(options)
    if chosen is not None:
        labels.setdefault(chosen, chosen)
        if nothing:
            labels = {_NOTHING: nothing} | labels
    st.selectbox(
        label,
        labels,
        None if chosen is None else list(labels).index(chosen),
        lambda value: labels.get(value, value),
        key=widget,
        on_change=changed,
        placeholder=placeholder,
        accept_new_options=accept_new_options,
        label_visibility="collapsed",
    )
