"""The map, with who is doing what, what is being said, and what has happened."""

from collections.abc import Callable, Set

import streamlit as st

from townsfolk.api.places import is_within
from townsfolk.api.views.scene import Scene, scene_at
from townsfolk.api.views.standing import run_clock
from townsfolk_studio.i18n.dates import short_time
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.map.town_map import Focus
from townsfolk_studio.widgets import markup
from townsfolk_studio.widgets.intervention_forms import Fields, Written, show_intervention_form
from townsfolk_studio.widgets.markup import literal
from townsfolk_studio.widgets.run_viewer import choose_agent, choose_topic, open_viewer, show_over_time

ICONS = {"conversation": "💬", "reflection": "💭", "intervention": "⚡", "reaction": "❗", "commitment": "📅"}
MOST_LISTED = 100
MOST_LISTED_MOVING = 30
RETRACE_AFTER = 20
"""Game minutes by which the overlay may trail a run that is going on."""

view = open_viewer()
run = view.run
scenario = view.run.scenario
world = view.run.world


def knowing(topic: str | None, minute: int, moving: bool) -> Set[str]:
    """Who knows the topic at that minute. It is traced to the run's end once, and not for each frame."""
    if topic is None:
        return frozenset()
    traced, spread = st.session_state.get("overlay", (None, None))
    may_trail = RETRACE_AFTER if moving else 0
    if traced != (run.path, topic) or minute > spread.minute + may_trail:
        spread = view.tracer.spread(topic)
        st.session_state["overlay"] = (run.path, topic), spread
    return {name for name, memory in spread.learned.items() if memory.minute <= minute}


def on_map_click(kind: str, name: str) -> None:
    """Chooses the person, place or object that was clicked."""
    if kind == "agent" and name in view.names:
        view.agent = name
    st.session_state["spot:path"] = name if kind in ("place", "object") else None


def go_to(minute: int, agent: str | None) -> None:
    """Shows the moment of an event in the feed, and whoever it is about."""
    view.playhead.seek(minute)
    view.agent = agent or view.agent


def offer_intervention(label: str, kind: str, fields: Callable[[Fields], Written]) -> None:
    """A button that opens a short form for one kind of intervention."""
    popover = st.popover(label, key=f"offer:{kind}", on_change="rerun", type="tertiary")
    if popover.open:
        with popover:
            if view.playhead.minute is not None:
                now = short_time(scenario.calendar, run_clock(run).now)
                st.caption(
                    literal(t("This happens at the run's present, {now}. To change the past, fork it.", now=now))
                )
            show_intervention_form(run, kind, f"offered:{kind}", fields)


def describe_object(path: str, scene: Scene) -> tuple[list[str], list[str]]:
    """The object's state, and who is using it."""
    users = [name for name, action in scene.actions.items() if action.object == path]
    steps = [scene.actions[name].step for name in users]
    states_in_use = [step.state for step in steps if step and not step.lasting]
    states = [scene.changed.get(path), world.objects[path].state, *states_in_use]
    usual = t("in use") if users else t("idle")
    return [next(filter(None, states), usual)], users


def describe_place(path: str, scene: Scene) -> tuple[list[str], list[str]]:
    """The place's rules and objects, and who is in it."""
    place = world.places[path]
    speed = scenario.settings.walking_speed
    present = [
        name
        for name, action in scene.actions.items()
        if is_within(world.place_at(action.tile_at(scene.minute, speed)), path)
    ]
    facts = []
    if place.open:
        facts.append(t("open {hours}", hours=place.open))
    if place.capacity:
        facts.append(t("holds {capacity}", capacity=place.capacity))
    if path in scene.doors:
        facts.append(t("open to all") if scene.doors[path] is None else t("locked"))
    if place.only:
        facts.append(t("only for {names}", names=", ".join(place.only)))
    if things := world.objects_in(path):
        facts.append(", ".join(thing.name for thing in things))
    return facts, present


def show_spot(path: str, scene: Scene) -> None:
    """The card of the place or object that was clicked on the map."""
    thing = world.objects.get(path)
    facts, names = describe_object(path, scene) if thing else describe_place(path, scene)
    with st.container(border=True, key="spot"):
        st.markdown(f"**{literal(path)}**  \n{literal(' · '.join(facts))}")
        st.html("".join(markup.roster(scenario, world, scene, names[:8])) or markup.small(t("Nobody is here.")))
        if thing:
            label = t("The {name} is", name=literal(thing.name))
            offer_intervention(
                t("Change it"), "set", lambda f: {"object": path} | f.words("state", label, t("on fire"))
            )
        else:
            offer_intervention(
                t("Announce here"), "announce", lambda f: {"place": path} | f.words("text", t("Those here are told"))
            )


def show_lists(scene: Scene) -> None:
    """The tabs beside the map: people, talk and events."""
    people, talk, feed = st.tabs([t("People"), t("Talk"), t("Events")], key="lists", on_change="rerun")
    if people.open:
        names = list(scene.actions)[: MOST_LISTED_MOVING if view.is_moving else MOST_LISTED]
        people.container(key="people").html("".join(markup.roster(scenario, world, scene, names)))
    elif talk.open and scene.lines:
        talk.html("".join(markup.talk(scenario, scene.lines[-MOST_LISTED:])))
    elif talk.open:
        talk.caption(t("Nobody has spoken lately. Skip to the next thing that happens."))
    else:
        happenings = view.feed.until(scene.minute, 20)
        with feed.container(key="feed"):
            for number, event in enumerate(happenings):
                time = literal(short_time(scenario.calendar, event.minute))
                label = f"{ICONS[event.kind]} :gray[{time}] {literal(event.text)}"
                # Counted from the oldest, so that a button keeps its key as newer events arrive.
                rank_in_minute = sum(other.minute == event.minute for other in happenings[number:])
                key = f"event:{event.minute}:{rank_in_minute}"
                st.button(label, key, type="tertiary", on_click=go_to, args=(event.minute, event.agent))
            if not happenings:
                st.caption(t("Nothing notable has happened yet. Skip to the next thing that happens."))


def show_town(moment: float) -> None:
    """The map, beside what is chosen on it and the lists."""
    scene = scene_at(run, int(moment))
    moving = view.is_moving
    town, side = st.columns([8, 3])
    with side.container(key="side"):
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            agent = choose_agent(view, t("Click or choose someone"))
            follows = st.toggle(
                t("Follow"), help=t("Keeps to the chosen person or, with nobody chosen, to the most interesting thing.")
            )
        topic = choose_topic(view, t("Who knows a topic"), required=False)
        glowing = knowing(topic, scene.minute, moving)
        if topic:
            st.caption(t("{count} of {all} know, and glow on the map.", count=len(glowing), all=len(scene.actions)))
        if agent in scene.actions:
            with st.container(border=True, key="chosen"):
                st.html(markup.roster(scenario, world, scene, [agent])[0])
                with st.container(horizontal=True, vertical_alignment="center"):
                    st.page_link("views/agent.py", label=t("Plans, thoughts, and why"))
                    offer_intervention(
                        t("Whisper"), "whisper", lambda f: {"to": [agent]} | f.words("text", t("An inner voice says"))
                    )
        if (spot := st.session_state.get("spot:path")) in world.places or spot in world.objects:
            show_spot(spot, scene)
        show_lists(scene)
    with town:
        focus = Focus(agent, follows, glowing, spot)
        alt = t("A map of the town and its people")
        view.map.show(scene, moment, focus, key="map", alt=alt, on_click=on_map_click)


show_over_time(view, show_town, every=0.5)
