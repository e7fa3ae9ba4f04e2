"""Two runs on one clock: their maps, where they part, whose days changed, and how their topics fared."""

from collections.abc import Sequence
from pathlib import Path

import streamlit as st

import townsfolk
from townsfolk.api.views.comparison import Comparison, Kinship, comparable_runs
from townsfolk.api.views.relationships import relationships
from townsfolk.api.views.scene import scene_at
from townsfolk.api.views.spread import TopicFigures
from townsfolk.api.views.standing import run_clock
from townsfolk_studio.graphs.charts import density_curve, paired_chart, spread_curves
from townsfolk_studio.graphs.networks import HEIGHT, relationship_graph, spread_graph
from townsfolk_studio.i18n.dates import short_time
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.map.town_map import Focus
from townsfolk_studio.widgets import tables
from townsfolk_studio.widgets.address import switch_page
from townsfolk_studio.widgets.errors import errors_shown
from townsfolk_studio.widgets.markup import literal, mind_label
from townsfolk_studio.widgets.run_viewer import RunViewer, choose_topic, open_viewer, show_over_time
from townsfolk_studio.widgets.tabs import show_tabs

KINSHIPS = {Kinship.PARENT: t(" (its parent)"), Kinship.FORK: t(" (a fork)"), Kinship.UNRELATED: ""}
MOST_NAMED = 8

view = open_viewer()
scenario = view.run.scenario
calendar = view.run.scenario.calendar


def open_other(path: Path) -> RunViewer:
    """The viewer of the run on the right. It is kept until another is chosen."""
    other: RunViewer | None = st.session_state.get("beside")
    if other is None or other.run.path != path:
        other = st.session_state["beside"] = RunViewer.of(townsfolk.Run(path))
    return other


def other_status() -> str | None:
    """The status of the run on the right, once one is open."""
    other: RunViewer | None = st.session_state.get("beside")
    return other.run.status if other and other.run.path in others else None


def comparison_with(other: RunViewer) -> Comparison:
    """It is kept from one frame to the next, since finding where two runs part reads both."""
    comparison: Comparison | None = st.session_state.get("comparison")
    if comparison is None or comparison.runs != (view.run, other.run):
        comparison = st.session_state["comparison"] = Comparison(view.run, other.run)
    return comparison


def show_maps(pair: tuple[RunViewer, RunViewer], moment: float, topic: str | None) -> None:
    """Both towns, side by side. Those who know the topic glow."""
    for at, (column, side) in enumerate(zip(st.columns(2), pair, strict=True)):
        run = side.run
        scene = scene_at(run, int(moment))
        knowing = side.tracer.spread(topic, scene.minute).learned.keys() if topic else frozenset()
        about = mind_label(run.minds_in_use)
        if scene.minute < int(moment):
            about += t(", which has got only to {time}", time=short_time(calendar, scene.minute))
        column.markdown(f"**{literal(run.name)}** :gray[{literal(about)}]")
        focus = Focus(view.agent, knowing=knowing)
        alt = t("The map of run {number}", number=at + 1)
        with column:
            shown = min(moment, scene.minute + 1)
            side.map.show(scene, shown, focus, key=f"half-map-{at}", alt=alt)


def show_days(pair: tuple[RunViewer, RunViewer], moment: float, topic: str | None) -> None:
    """The first event that differs, and whose day it has changed."""
    comparison = comparison_with(pair[1])
    first = comparison.first_difference()
    if first is None:
        return
    names = pair[0].run.name, pair[1].run.name
    rows = [
        (name, " → ".join([*interventions, event]))
        for name, interventions, event in zip(names, first.interventions, first.events, strict=True)
    ]
    st.html(tables.table((t("Run"), t("The first event that differs")), rows))
    if changed := comparison.changed_days(int(moment)):
        st.markdown("##### " + t("Whose day changed: {count} of {all}", count=len(changed), all=len(view.names)))
        st.html(tables.changes(calendar, changed, names))
    else:
        st.caption(t("Nobody has done anything differently by this moment. Move on in time."))


def show_spread(pair: tuple[RunViewer, RunViewer], moment: float, topic: str | None) -> None:
    """The topic's figures, curves and graph in each run."""
    if topic is None:
        st.info(t("Choose or type a topic, above."))
        return
    spreads = [side.tracer.spread(topic, int(moment)) for side in pair]
    names = run_labels(pair)
    span = run_clock(view.run)
    numbers, chart = st.columns(2, gap="large")
    numbers.container(key="figures").html(figures_table(names, spreads[0].figures, spreads[1].figures))
    curves = {name: spread_curves(spread, span.first) for name, spread in zip(names, spreads, strict=True)}
    chart.altair_chart(paired_chart(curves, span.first, span.end, len(view.names)), width="stretch")
    for column, side, spread in zip(st.columns(2), pair, spreads, strict=True):
        column.markdown(f"**{literal(side.run.name)}**")
        column.iframe(spread_graph(side.run.scenario, spread, key=f"half:{side.run.path}"), height=HEIGHT)


def figures_table(names: tuple[str, str], one: TopicFigures, other: TopicFigures) -> str:
    """A row for each count that is not zero in both runs."""
    figures = {
        t("Know"): (one.knows, other.knows),
        t("Heard it denied"): (one.heard_denied, other.heard_denied),
        t("Agreed"): (one.agreed, other.agreed),
        t("Withdrew"): (one.withdrew, other.withdrew),
        t("Came"): (one.attended, other.attended),
    }
    rows = [
        (label, counted(here, there), counted(there, here)) for label, (here, there) in figures.items() if here or there
    ]
    return tables.table(("", *names), rows)


def counted(people: Sequence[str], others: Sequence[str]) -> str:
    """How many, and who of them is not among the others."""
    only_here = [name for name in people if name not in others]
    if not only_here:
        return str(len(people))
    names = ", ".join(only_here[:MOST_NAMED])
    if len(only_here) > MOST_NAMED:
        names += "…"
    return t("{count} (only here: {names})", count=len(people), names=names)


def run_labels(pair: tuple[RunViewer, RunViewer]) -> tuple[str, str]:
    """The two runs' names, or their folders' if those are the same."""
    one, two = (side.run for side in pair)
    return (one.name, two.name) if one.name != two.name else (one.path.name, two.path.name)


def show_relationships(pair: tuple[RunViewer, RunViewer], moment: float, topic: str | None) -> None:
    """Who knows whom in each run, over both curves of density."""
    networks = [relationships(side.run, int(moment)) for side in pair]
    for column, side, network in zip(st.columns(2), pair, networks, strict=True):
        run = side.run
        column.markdown(
            t("**{name}**: {share:.0%} of pairs know each other", name=literal(run.name), share=network.density)
        )
        column.iframe(relationship_graph(run.scenario, network.ties, view.agent, f"half:{run.path}"), height=HEIGHT)
    curves = {name: density_curve(network) for name, network in zip(run_labels(pair), networks, strict=True)}
    span = run_clock(view.run)
    st.altair_chart(paired_chart(curves, span.first, span.end, 1), width="stretch")


TABS = {
    t("Maps"): show_maps,
    t("Days"): show_days,
    t("Spread and attendance"): show_spread,
    t("Relationships"): show_relationships,
}
others = {other.path: other.name + KINSHIPS[other.kinship] for other in comparable_runs(view.run)}


def show_rules_warning(comparison: Comparison) -> None:
    """If the two were lived under different rules, says so and offers a control fork."""
    if (minute := comparison.rules_differ_from()) is None:
        return
    words, offer = st.columns([4, 1], vertical_alignment="center")
    warning = t(
        "From {time} these runs were lived under different rules, so they may differ for that reason alone. "
        "A control is a fork of the older run with no change, lived under today's rules.",
        time=short_time(calendar, minute),
    )
    words.warning(literal(warning))
    if offer.button(t("Run a control fork"), help=t("On a model, it pays for every question whose words are new.")):
        with errors_shown():
            with st.spinner(t("Forking…")):
                control, other = comparison.start_control()
            st.session_state["compare-with"] = control
            switch_page("views/compare.py", query_params={"run": other.name})


def show_comparison(moment: float) -> None:
    """The choice of another run and a topic, and where the two part, over the tabs."""
    if not others:
        st.info(t("There is no other run that starts at the same time. Fork this one, or launch its scenario again."))
        return
    which, about, verdict = st.columns([3, 3, 5], vertical_alignment="center")
    wanted = st.session_state.get("compare-with")
    at = list(others).index(wanted) if wanted in others else 0
    other = open_other(which.selectbox(t("Beside"), list(others), at, others.__getitem__, label_visibility="collapsed"))
    with about:
        topic = choose_topic(view, t("Topic"), required=True)
    if first := comparison_with(other).first_difference():
        label = literal(t("They part on {time}", time=short_time(calendar, first.minute)))
        verdict.button(
            label, type="tertiary", icon=":material/call_split:", on_click=view.playhead.seek, args=(first.minute,)
        )
    else:
        verdict.caption(t("They are the same, for as long as both have lived."))
    show_rules_warning(comparison_with(other))
    show_tabs("compare-tab", TABS, (view, other), moment, topic)


open_tab = TABS.get(st.session_state.get("compare-tab", ""), show_maps)
show_over_time(view, show_comparison, every=1 if open_tab is show_maps else 4, other_status=other_status)
