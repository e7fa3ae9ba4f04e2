"""Every run in the user's home."""

import streamlit as st

import townsfolk
from townsfolk_studio.text import literal, mind_label

WIDTHS = [3, 3, 2, 2, 1]

st.header("Runs", anchor=False)
folders = townsfolk.list_runs()
if not folders:
    st.info("No town has been launched yet.")
    st.page_link("pages/launch.py", label="Launch a town")
for folder in folders:
    name, mind, status, time, link = st.container(border=True).columns(WIDTHS, vertical_alignment="center")
    name.text(folder.name)
    try:
        with townsfolk.Run(folder) as run:
            mind.text(mind_label(run.minds))
            status.text(run.status)
            time.text(f"{run.now:%Y-%m-%d %H:%M}")
            link.page_link("pages/town.py", label="Watch", query_params={"run": folder.name})
    except townsfolk.TownsfolkError as error:
        mind.error(literal(str(error)))
