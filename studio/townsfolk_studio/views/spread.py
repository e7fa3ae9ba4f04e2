"""How a piece of news travelled, and who came."""

import streamlit as st

from townsfolk.api.views.spread import SecretFate
from townsfolk.api.views.standing import run_clock
from townsfolk_studio.graphs.charts import spread_chart
from townsfolk_studio.graphs.networks import graph_height, spread_graph
from townsfolk_studio.graphs.spread_network import INVENTED, SOURCE_COLOURS, SOURCE_WORDS
from townsfolk_studio.i18n.dates import short_time
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.widgets import tables
from townsfolk_studio.widgets.belief import show_belief
from townsfolk_studio.widgets.markup import literal
from townsfolk_studio.widgets.run_viewer import choose_topic, open_viewer, show_over_time

RINGS = {t(SOURCE_WORDS[how]): SOURCE_COLOURS[how] for how in ("authored", "heard", "seen", "announced", "whispered")}
LEGEND = " &nbsp; ".join(
    f'<span style="color: {colour}">◉</span>&nbsp;{words}'
    for words, colour in (RINGS | {t("invented it"): INVENTED}).items()
)

view = open_viewer()
scenario = view.run.scenario


def show_fate(secret: SecretFate) -> None:
    """To whom a secret was confided and who leaked it, or else how to bring that about."""
    confidants = ", ".join(secret.confided_to)
    st.markdown(
        literal(
            t("{owner}'s secret. ", owner=secret.owner)
            + (t("Confided to {confidants}.", confidants=confidants) if confidants else t("Not confided."))
        )
    )
    if secret.leaked_by:
        st.error(literal(t("Leaked by {names}.", names=", ".join(secret.leaked_by))))
    elif len(secret.spread.learned) > 1:
        st.caption(t("Nobody has leaked it so far. A confidant who is talkative or a gossip is likelier to."))
    elif secret.may_be_confided:
        st.caption(
            t(
                "It is confided only out of others' hearing. To bring that about, edit the scenario: give the "
                "two a relationship, and a place that they share."
            )
        )
    else:
        st.caption(t("It may be confided to nobody, so nobody can leak it. Edit the scenario to name a confidant."))


def show_spread(moment: float) -> None:
    """The tree of the chosen topic, over its curves, guests and tellings."""
    choice, summary = st.columns([3, 8], gap="medium", vertical_alignment="center")
    with choice:
        name = choose_topic(view, t("Topic"), required=True)
    if name is None:
        st.info(t("This scenario lists no topics. Type one above, such as a sentence that someone knows."))
        return
    secret = view.tracer.secret(name, int(moment))
    spread = secret.spread if secret else view.tracer.spread(name, int(moment))
    leaks = secret.leaks if secret else ()
    counted = t(
        "**{count} of {all}** know, from {first} at the start.",
        count=len(spread.learned),
        all=len(view.names),
        first=len(spread.knew_at_start),
    )
    summary.markdown(f"{literal(spread.topic.statement)} {counted}")
    with st.container():
        if secret:
            show_fate(secret)
        if spread.invented:
            st.warning(literal(t("Stated with no memory of it by {names}.", names=", ".join(spread.invented))))
    if not (spread.learned or spread.told or spread.notices):
        st.info(t("Nobody knows of this yet. Move on in time, or try other words."))
        return
    st.iframe(spread_graph(scenario, spread, leaks, str(view.run.path)), height=graph_height(len(view.names)))
    arrows = t("Arrows are blue for a first telling, red for a denial and amber for a doubt.")
    if secret:
        arrows += t(" A leak is purple.")
    reading = t("Those whom someone told later are lower down. Drag to see more, and press a person for all the words.")
    st.html(f"<small>{LEGEND}<br>{arrows} {reading}</small>")
    curves = spread_chart(spread, scenario.first_minute, run_clock(view.run).end, len(view.names))
    st.altair_chart(curves, width="stretch")
    show_belief(view, name, spread)
    if gathering := spread.gathering:
        begins = gathering.start
        st.markdown(
            "##### "
            + literal(
                t("The gathering: {place}, {time}", place=gathering.place, time=short_time(scenario.calendar, begins))
            )
        )
        if gathering.moved:
            st.caption(t("It has been moved. This is where and when most of those who agreed now mean to be."))
        st.html(tables.guests(spread, begun=spread.minute >= begins))
    st.markdown("##### " + t("Who told whom"))
    st.html(
        tables.tellings(scenario.calendar, spread, repeats=st.toggle(t("Also those who knew already")), leaks=leaks)
    )
    if secret and secret.lies:
        st.markdown("##### " + t("Lines that their speakers knew to be false"))
        st.html(tables.lies(scenario.calendar, secret.lies))


show_over_time(view, show_spread)
