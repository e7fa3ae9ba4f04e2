"""Who knows whom, and what each thinks of the other."""

import streamlit as st

from townsfolk.api.views.relationships import Tie, relationships
from townsfolk.api.views.standing import run_clock
from townsfolk_studio.graphs.charts import density_chart
from townsfolk_studio.graphs.networks import WARMTH_COLOURS, graph_height, relationship_graph
from townsfolk_studio.i18n.feelings import feeling_in_words
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.widgets import markup
from townsfolk_studio.widgets.run_viewer import choose_agent, open_viewer, show_over_time

WARMTH = {-2: t("hatred"), -1: t("dislike"), 0: t("neither"), 1: t("liking"), 2: t("fondness")}
LEGEND = " &nbsp; ".join(
    f'<b style="color: {WARMTH_COLOURS[degree]}">━</b>&nbsp;{words}' for degree, words in WARMTH.items()
)
RESEAT_EVERY = 6 * 60
"""Game minutes. In a run that is going on, people change circles no more often than this."""

view = open_viewer()
scenario = view.run.scenario


def describe(tie: Tie, name: str) -> str:
    """HTML: what one of the pair thinks and feels of the other."""
    aside = t("of {other}, after {talks} talks", other=next(one for one in tie.pair if one != name), talks=tie.talks)
    felt = feeling_in_words(tie.feelings.get(name))
    return markup.entry(scenario, name, f"{aside} · {felt}" if felt else aside, tie.views.get(name, ""))


def latest_ties() -> tuple[Tie, ...]:
    """Those by which people are seated. They are the same whatever moment is shown, so nobody moves with it."""
    span = run_clock(view.run)
    minute = span.now
    if view.run.status == "running":
        minute -= (span.now - span.first) % RESEAT_EVERY
    kept = st.session_state.get("latest-ties")
    if kept is None or kept[:2] != (view.run, minute):
        kept = st.session_state["latest-ties"] = view.run, minute, relationships(view.run, minute).ties
    ties: tuple[Tie, ...] = kept[2]
    return ties


def show_relationships(moment: float) -> None:
    """The graph, beside its density and the chosen agent's views."""
    network = relationships(view.run, int(moment))
    graph, side = st.columns([8, 3], gap="medium")
    with side:
        st.markdown(
            t(
                "**{share:.0%}** of pairs know each other, from {first:.0%} at the start.",
                share=network.density,
                first=network.density_at_start,
            )
        )
        st.altair_chart(density_chart(network, run_clock(view.run).end), width="stretch")
        agent = choose_agent(view, t("Whose relationships?"))
        entries = [
            describe(tie, name)
            for tie in sorted(network.ties, key=lambda tie: -tie.lines)
            for name in tie.pair
            if agent in tie.pair and (name in tie.views or name in tie.feelings)
        ]
        if entries:
            st.container(height=300, border=False, key="views").html("".join(entries))
        else:
            st.caption(
                t("They know nobody yet. Move on in time.") if agent else t("Choose someone to read what each thinks.")
            )
    page = relationship_graph(scenario, network.ties, agent, str(view.run.path), seated_by=latest_ties())
    graph.iframe(page, height=graph_height(len(view.names)))
    graph.html(f"<small>{LEGEND}</small>")
    graph.caption(
        t(
            "A circle holds those who have kept most company over the run. A person's ring has the colour of the "
            "circle that they are closest to at this moment. A line is thicker the more two have said, and dashed if "
            "only one knows the other. Point at it to read more."
        )
    )


show_over_time(view, show_relationships)
