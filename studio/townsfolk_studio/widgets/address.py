"""The page's address, and the browser's history, which has one entry for each page that the user has opened."""

from collections.abc import Mapping
from typing import NoReturn
from urllib.parse import parse_qsl, unquote, urlencode

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from townsfolk_studio.widgets.components import component

_COOKIE = "townsfolk-viewing"


def keep_history() -> None:
    """Makes Back leave a page in one press, and opens the links in a page's HTML without a reload."""
    component("history")(key="history", data={"cookie": _COOKIE})


def note_page(page: str) -> None:
    """Notes the page that is about to run, and whether the user has just come to it: by a link, Back or Forward."""
    context = get_script_run_ctx()
    if page != st.session_state.get("page") or (context and context.is_history_navigation):
        st.session_state["has-arrived"] = True
    st.session_state["page"] = page


def switch_page(page: str, query_params: Mapping[str, str] | None = None) -> NoReturn:
    """As `st.switch_page`, with this page's fragments forgotten first.

    A timer's request that is on its way would otherwise be run after the new page, in the old one's name.
    """
    if context := get_script_run_ctx():
        context.fragment_storage.clear()
    st.switch_page(page, query_params=dict(query_params or {}))


def take_arrival() -> bool:
    """True once each time that the user comes to a page. Only then is its address a link to follow."""
    return bool(st.session_state.pop("has-arrived", False))


def show_in_address(query: Mapping[str, str]) -> None:
    """Replaces the address's query. Unlike `st.query_params`, this adds nothing to the history, so time may play."""
    component("address")(key="address", data={"page": st.session_state["page"], "query": urlencode(query)})


def query_before_reload() -> dict[str, str]:
    """The query of the last view of a run in this tab, if the tab has just been reloaded on any page."""
    return dict(parse_qsl(unquote(st.context.cookies.get(_COOKIE, ""))))
