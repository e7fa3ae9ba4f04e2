"""What has been deleted, with a way to put it back."""

import streamlit as st

from townsfolk.api import trash
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.widgets.errors import errors_shown


def show_trash(kind: str) -> None:
    """The scenarios or the runs that are in the trash, if any are."""
    if not (entries := [entry for entry in trash.trash() if entry.kind == kind]):
        return
    with st.expander(t("Trash")), errors_shown():
        st.caption(t("What you delete is kept here for {days} days.", days=trash.DAYS_KEPT))
        for entry in entries:
            with st.container(horizontal=True, vertical_alignment="center"):
                st.text(f"{entry.title} ({entry.name}) · {entry.time.astimezone():%Y-%m-%d %H:%M}")
                if st.button(t("Put back"), key=f"undelete:{entry.name}"):
                    trash.undelete(entry.name)
                    st.rerun()
        if st.button(t("Delete these for good"), type="tertiary"):
            trash.empty_trash(kind)
            st.rerun()
