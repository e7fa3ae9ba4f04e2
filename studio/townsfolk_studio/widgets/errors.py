"""What the engine refuses, shown on the page."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import streamlit as st

from townsfolk import TownsfolkError
from townsfolk_studio.widgets.markup import literal
from townsfolk_studio.widgets.screen_words import in_screen_words


def show_error(error: TownsfolkError | OSError, labels: Mapping[str, str] | None = None) -> None:
    """In the words of the screen. `labels` are those of the form at fault, by the keys that the engine knows."""
    st.error(literal(in_screen_words(str(error), labels)))


@contextmanager
def errors_shown() -> Iterator[None]:
    """Shows an error that the block raises on purpose. The rest of the block is skipped, and the page goes on."""
    try:
        yield
    except TownsfolkError as error:
        show_error(error)
