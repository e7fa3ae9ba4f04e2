"""The studio's router."""

import streamlit as st

st.set_page_config(page_title="Townsfolk", page_icon="🏘️", layout="wide")
st.html("<style>[data-testid=stMainBlockContainer] {padding: 4.2rem 2rem 1rem}</style>")
st.navigation(
    [
        st.Page("pages/launch.py", title="Launch", default=True),
        st.Page("pages/town.py", title="Town", url_path="town"),
        st.Page("pages/runs.py", title="Runs", url_path="runs"),
    ],
    position="top",
).run()
