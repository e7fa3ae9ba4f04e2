"""Walking into the town. The run's own process makes the moves, and its clock waits in between."""

from collections.abc import Callable

import streamlit as st

from townsfolk.api.views.scene import scene_at
from townsfolk.api.views.sessions import Visit, namesakes, played_name
from townsfolk.api.views.standing import run_clock
from townsfolk_studio.i18n.dates import short_time
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.map.town_map import Focus
from townsfolk_studio.widgets import markup
from townsfolk_studio.widgets.interviews import show_simulation_notice
from townsfolk_studio.widgets.markup import literal
from townsfolk_studio.widgets.run_controls import say_if_mind_is_missing
from townsfolk_studio.widgets.run_viewer import RunViewer
from townsfolk_studio.widgets.scrubber import window_size


def show_visit(view: RunViewer) -> None:
    """The way into the town or, once the user is in it, their surroundings and moves."""
    played = played_name(view.run)
    if played is None:
        return _show_entrance(view)
    if view.visit is None or view.visit.name != played:
        view.visit = view.run.visit(played, detached=True)
    visit = view.visit
    run = view.run
    _, height = window_size()
    scene = scene_at(run)
    around = visit.look()
    town, side = st.columns([6, 5], gap="medium")
    with town:
        focus = Focus(visit.name, follows=True)
        view.map.show(scene, scene.minute, focus, key="small-map", alt=t("The town around you"))
    with side:
        name = literal(visit.name)
        place = literal(around.place or "")
        st.markdown(
            t("You are **{name}**, in {place}.", name=name, place=place)
            if place
            else t("You are **{name}**, in the street.", name=name)
        )
        seen = "; ".join(f"{name}, {doing}" for name, doing in around.people.items())
        found = t(" You find: {found}", found=around.found) if around.found else ""
        st.caption(literal((t("In sight: {seen}.", seen=seen) if seen else t("In sight: nobody.")) + found))
        with st.container(height=max(150, height - 560), key="heard", autoscroll=True):
            st.html(
                markup.chat(run.scenario, visit.heard()[-50:], visit.name)
                or markup.small(t("Nothing has been said yet."))
            )
        with st.container(key="silence"):
            if run_clock(run).waits_for_move and (silence := visit.silence()):
                st.info(literal(t(silence.template, name=silence.name)))
        show_simulation_notice(view, t("You are speaking with simulated characters"))
        _show_moves(view, visit, [name for name in around.people if name in view.names], list(scene.actions))


def _show_moves(view: RunViewer, visit: Visit, in_sight: list[str], in_town: list[str]) -> None:
    world = view.run.world
    said = st.chat_input(t("Say something"), max_chars=2000)
    with st.container(horizontal=True, vertical_alignment="center"):
        to = st.selectbox(t("To"), in_sight, None, placeholder=t("To the nearest"), label_visibility="collapsed")
        goals = [*(name for name in in_town if name != visit.name), *world.places, *world.objects]
        goal = st.selectbox(t("Where to"), goals, None, placeholder=t("Where to?"), label_visibility="collapsed")
        walks = st.button(t("Walk"), disabled=goal is None)
    with st.container(horizontal=True):
        waits = st.button(t("Wait 10 minutes"))
        leaves = st.button(t("Leave the town"))
    if said:
        _move(view, t("Waiting for an answer…"), lambda: visit.say(said, to))
    elif walks and goal:
        _move(view, t("Walking…"), lambda: visit.walk(goal))
    elif waits:
        _move(view, t("Waiting…"), visit.wait)
    elif leaves:
        _move(view, t("Leaving…"), visit.leave)


def _move(view: RunViewer, meanwhile: str, move: Callable[[], object]) -> None:
    with st.spinner(meanwhile):
        move()
    view.playhead.seek(None)
    st.rerun()


def _show_entrance(view: RunViewer) -> None:
    run = view.run
    if say_if_mind_is_missing(run):
        return
    form, _ = st.columns([2, 3])
    with form:
        now = short_time(run.scenario.calendar, run_clock(run).now)
        st.caption(
            literal(
                t(
                    "You come in at the run's present, {now}, and the town remembers you. To visit its past, fork it.",
                    now=now,
                )
            )
        )
        new = t("A new character")
        who = st.selectbox(t("Enter as"), [new, *view.names])
        name = who
        about = ""
        if who == new:
            name = st.text_input(t("Your name"), "Sam Reed")
            about = st.text_input(t("What you are"), placeholder=t("a reporter"))
        place = st.selectbox(
            t("Begin at"),
            list(run.world.places),
            None,
            placeholder=t("The edge of the map") if who == new else t("Where they are"),
        )

        def offer(label: str, name: str, *, is_new: bool, is_only_way: bool = False) -> None:
            def enter() -> None:
                view.visit = run.visit(name, about=about if is_new else "", place=place, detached=True, new=is_new)

            if st.button(literal(label), type="primary" if is_only_way else "secondary", disabled=not name.strip()):
                _move(view, t("Walking in…"), enter)

        alike = namesakes(run, name)
        if who != new or not alike.agents:
            offer(t("Enter the town"), name, is_new=who == new, is_only_way=True)
            return
        if alike.is_taken:
            st.info(literal(t("{name} lives here. Take them over, or choose another name.", name=alike.agents[0])))
        else:
            st.info(literal(t("Someone here is called {name} already. Which do you mean?", name=name.strip())))
            offer(t("Enter as a new character called {name}", name=name.strip()), name, is_new=True)
        for agent in alike.agents:
            offer(t("Take over {name}", name=agent), agent, is_new=False)
