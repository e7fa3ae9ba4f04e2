"""The studio's router."""

import gc
from pathlib import Path

import streamlit as st

from townsfolk_studio.i18n.labels import COOKIE, LANGUAGES, language, t
from townsfolk_studio.widgets.address import keep_history, note_page
from townsfolk_studio.widgets.components import component
from townsfolk_studio.widgets.navigation import current_page, show_run_views
from townsfolk_studio.widgets.single_press import ignore_double_clicks


def show_language_switch() -> None:
    """A button that offers the other language. It also translates the labels of Streamlit's file uploader."""
    other = next(code for code in LANGUAGES if code != language())
    data = {"language": language(), "other": other, "name": LANGUAGES[other], "cookie": COOKIE}
    drop = t("or drop files here, of up to {size} MB each", size=st.get_option("server.maxUploadSize"))
    labels = {"upload": t("Choose files"), "drop": drop}
    component("switch", "<button></button>")(key="switch", data=data | {"labels": labels}, width="content")


# Reading a large scenario or run makes many small objects and no cycles: collecting less often halves the wait.
gc.set_threshold(100_000, 20, 20)
st.set_page_config(page_title="Townsfolk", page_icon="🏘️", layout="wide")
st.html(Path(__file__).with_name("web") / "studio.css")
page = current_page()
note_page(page.url_path)
keep_history()
show_language_switch()
ignore_double_clicks()
show_run_views(page.url_path)
page.run()
