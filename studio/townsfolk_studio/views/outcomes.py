"""How people voted, and who has what."""

import streamlit as st

from townsfolk.api.views.outcomes import Outcomes, outcomes
from townsfolk_studio.i18n.dates import short_time
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.widgets import tables
from townsfolk_studio.widgets.markup import literal
from townsfolk_studio.widgets.run_viewer import open_viewer, show_over_time

MOST_VOTES, MOST_TRANSFERS = 10, 100

view = open_viewer()
scenario = view.run.scenario


def show_votes(found: Outcomes) -> None:
    """The latest first, each with its count and ballots."""
    st.markdown("##### " + t("Votes"))
    for at, vote in enumerate(found.votes[::-1][:MOST_VOTES]):
        with st.expander(literal(f"{short_time(scenario.calendar, vote.minute)} · {vote.question}"), expanded=at == 0):
            st.html(tables.tally(vote))
            st.html(tables.ballots(vote))
    if not found.votes:
        st.caption(t("None has been held. Move on in time, or hold one from Direct."))


def show_things(found: Outcomes) -> None:
    """Who has what, over how it came to them."""
    st.markdown("##### " + t("Things and money"))
    if found.transfers or found.lying or any(one.things or one.money for one in found.holdings.values()):
        st.html(tables.holdings(scenario, found))
        st.html(tables.transfers(scenario, found.transfers[::-1][:MOST_TRANSFERS]))
    else:
        st.caption(t("Nobody has anything. Give them something in the editor, or from Direct."))


def show_outcomes(moment: float) -> None:
    """The votes, beside the things."""
    found = outcomes(view.run, int(moment))
    votes, things = st.columns(2, gap="large")
    with votes:
        show_votes(found)
    with things:
        show_things(found)


show_over_time(view, show_outcomes)
