"""Who knows whom, and what each thinks of the other."""

import streamlit as st

from townsfolk.analysis.history import History
from townsfolk.analysis.relationships import density, ties
from townsfolk_studio import text
from townsfolk_studio.charts import density_chart
from townsfolk_studio.graphs import HEIGHT, relationship_graph
from townsfolk_studio.viewing import choose_agent, open_view, show_over_time

view = open_view()
scenario = view.run.scenario


def show_relationships(moment: float) -> None:
    history = History(view.run.folder, int(moment))
    known, curve = ties(history), density(history)
    graph, side = st.columns([8, 3], gap="medium")
    with side:
        st.markdown(f"**{curve[-1][1]:.0%}** of pairs know each other, from {curve[0][1]:.0%} at the start.")
        st.altair_chart(density_chart(curve, history.now, view.run.folder.end), width="stretch")
        agent = choose_agent(view, "Whose relationships?")
        entries = [
            text.entry(scenario, name, f"of {next(n for n in tie.pair if n != name)}, after {tie.talks} talks", thought)
            for tie in sorted(known, key=lambda tie: -tie.lines)
            for name, thought in tie.views.items()
            if agent in tie.pair
        ]
        if entries:
            st.container(height=300, border=False, key="views").html("".join(entries))
        else:
            st.caption(
                "They know nobody yet. Move on in time." if agent else "Choose someone to read what each thinks."
            )
    graph.iframe(relationship_graph(scenario, known, agent, f"ties:{view.run.path}"), height=HEIGHT)
    graph.caption(
        "A line is thicker the more two have said, and dashed if only one knows the other. Point at it to read more. "
        "Double-click to see it whole again."
    )


show_over_time(view, show_relationships)
