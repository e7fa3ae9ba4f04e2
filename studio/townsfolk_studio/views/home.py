"""The first page: three ways in."""

import streamlit as st

from townsfolk.scenario.library import BUNDLED
from townsfolk_studio.controls import rehearse

st.title("Townsfolk", anchor=False)
st.markdown("Write a town's people, and watch them remember, reflect, plan and talk.")
watch, try_out, make = st.columns(3, border=True, gap="medium")
with try_out:
    st.subheader("Rehearse a town", anchor=False)
    if st.button("Rehearse Gannet Quay", type="primary"):
        rehearse(BUNDLED / "gannet-quay")
with make:
    st.subheader("Make your own", anchor=False)
    st.page_link("views/library.py", label="Open the library")
