"""The studio's router."""

import gc
from pathlib import Path

import streamlit as st

PAGES = (
    "Library",
    "Launch",
    "Town",
    "Agent",
    "Memory",
    "Relationships",
    "Spread",
    "Direct",
    "Runs",
    "Models",
)

# Reading a large scenario or run makes many small objects and no cycles: collecting less often halves the wait.
gc.set_threshold(100_000, 20, 20)
st.set_page_config(page_title="Townsfolk", page_icon="🏘️", layout="wide")
st.html(Path(__file__).with_name("web") / "studio.css")
# A folder called "pages" would be taken over by Streamlit's older navigation whenever a link opens a session.
pages = [st.Page(f"views/{name.lower()}.py", title=name) for name in PAGES]
home = st.Page("views/home.py", title="Townsfolk", default=True)
study = [st.Page(f"views/{name.lower()}.py", title=name) for name in ("Compare", "Evaluate", "Experiments")]
edit = st.Page("views/edit.py", title="Edit", visibility="hidden")
st.navigation({"": [home, *pages, edit], "Study": study}, position="top").run()
