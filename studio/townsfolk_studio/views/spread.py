"""How a piece of news travelled, and who came."""

import streamlit as st

from townsfolk.analysis.history import History
from townsfolk.analysis.spread import trace
from townsfolk_studio import tables
from townsfolk_studio.charts import spread_chart
from townsfolk_studio.graphs import HEIGHT, INVENTED, SOURCE_COLOURS, spread_graph
from townsfolk_studio.text import literal, when
from townsfolk_studio.viewing import choose_topic, open_view, show_over_time

RINGS = {"knew at the start": "authored", "was told": "heard", "saw it": "seen", "had a whisper": "whispered"}
LEGEND = " &nbsp; ".join(
    f'<span style="color: {colour}">◉</span> {words}'
    for words, colour in [*((words, SOURCE_COLOURS[how]) for words, how in RINGS.items()), ("invented it", INVENTED)]
)

view = open_view()
scenario = view.run.scenario


def show_spread(moment: float) -> None:
    graph, side = st.columns([8, 3], gap="medium")
    with side:
        name = choose_topic(view, "Topic", required=True)
    if name is None:
        graph.info("This scenario lists no topics. Type one on the right, such as a sentence that someone knows.")
        return
    matcher = view.matcher(name)
    history = History(view.run.folder, int(moment))
    spread = trace(history, matcher)
    with side:
        st.text(matcher.topic.statement)
        st.markdown(
            f"**{len(spread.learned)} of {len(view.names)}** know, from {len(spread.knew_at_start)} at the start."
        )
        curves = spread_chart(spread, scenario.first_minute, history.now, view.run.folder.end, len(view.names))
        st.altair_chart(curves, width="stretch")
        if spread.invented:
            st.warning(literal(f"Stated with no memory of it by {', '.join(spread.invented)}."))
    if not (spread.learned or spread.told):
        graph.info("Nobody knows of this yet. Move on in time, or try other words.")
        return
    graph.iframe(spread_graph(scenario, spread), height=HEIGHT)
    graph.html(f"<small>{LEGEND}. Arrows are blue for a first telling, red for a denial and amber for a doubt.</small>")
    if gathering := matcher.topic.gathering:
        begins = scenario.calendar.minute(gathering.start)
        st.markdown(f"##### The gathering: {literal(gathering.place)}, {when(scenario.calendar, begins)}")
        st.html(tables.guests(spread, begun=history.now >= begins))
    st.markdown("##### Who told whom")
    st.html(tables.tellings(scenario.calendar, spread, repeats=st.toggle("Also those who knew already")))


show_over_time(view, show_spread)
