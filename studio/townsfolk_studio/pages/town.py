"""Watch a run on its map, and pause or resume it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import streamlit as st

import townsfolk
from townsfolk.runs.follow import Follower
from townsfolk.runs.writer import ON_REQUEST
from townsfolk.scenario.models import MAX_HOURS
from townsfolk.scenario.times import clock
from townsfolk_studio import text
from townsfolk_studio.controls import SPEED_HELP, SPEEDS, model_fields
from townsfolk_studio.text import literal
from townsfolk_studio.town_map import GLIDE_MS, Backdrop, backdrop, town_map

MAP_PIXELS = 980, 690
BADGES: dict[str, Any] = {"running": "green", "paused": "orange", "finished": "gray"}


@dataclass
class Watched:
    run: townsfolk.Run
    follower: Follower
    backdrop: Backdrop
    pausing: bool = False


def watch(folder: Path) -> Watched:
    """Each browser tab follows one run at a time."""
    watched: Watched | None = st.session_state.get("watched")
    if watched is None or watched.run.path != folder.resolve():
        with st.spinner("Opening the run…"):
            run = townsfolk.Run(folder)
            watched = st.session_state["watched"] = Watched(run, Follower(run.folder), backdrop(run.world))
    return watched


def resume(watched: Watched, **changes: Any) -> None:
    try:
        with st.spinner("Resuming…"):
            watched.run.start(speed=SPEEDS[st.session_state["speed"]], **changes)
    except townsfolk.TownsfolkError as error:
        st.error(literal(str(error)))
    else:
        watched.pausing = False
        st.rerun()


def show_controls(watched: Watched, status: str) -> None:
    run = watched.run
    speed = run.speed
    st.session_state.setdefault("speed", next((name for name, value in SPEEDS.items() if value == speed), "Brisk"))
    st.segmented_control(
        "Speed", SPEEDS, key="speed", required=True, label_visibility="collapsed", help=SPEED_HELP,
        on_change=lambda: run.set_speed(SPEEDS[st.session_state["speed"]]),
    )  # fmt: skip
    if status == "running":
        if st.button("Pausing…" if watched.pausing else "Pause", disabled=watched.pausing, width=110):
            run.pause()
            watched.pausing = True
            st.rerun()
    elif status == "finished":
        if st.button("Run another day", disabled=run.options.hours + 24 > MAX_HOURS):
            resume(watched, hours=run.options.hours + 24)
    else:
        changes = {}
        if run.options.mind == "model":
            with st.popover("Model"):
                changes = model_fields(run.options)
        if st.button("Resume", type="primary", width=110):
            resume(watched, **changes)


def show_town(watched: Watched, status: str) -> None:
    run, state = watched.run, watched.follower.catch_up()
    if run.status != status:
        st.rerun()
    scenario = run.scenario
    town, side = st.columns([8, 3])
    with town.container(key="map"):
        deck = town_map(watched.backdrop, scenario, run.world, state, MAP_PIXELS)
        st.pydeck_chart(deck, height=MAP_PIXELS[1], key=f"map:{run.path.name}", alt="A map of the town and its people")
    with side:
        st.container(key="clock").subheader(
            f"{scenario.calendar.day_name(state.now)}, {clock(state.now)}", anchor=False
        )
        st.progress(min(1.0, (state.now - scenario.first_minute) / (run.folder.end - scenario.first_minute)))
        if not state.started:
            waking = f"Everyone is making their first plans: {run.folder.journal.usage().calls} answers so far."
            st.info(waking if status == "running" else "The town has not woken yet. Resume it to begin.")
            return
        people, talk = st.tabs(["People", "Talk"])
        people.container(height=540, border=False, key="people").html(text.roster(scenario, run.world, state))
        if watched.follower.latest_lines:
            talk.container(height=540, border=False).html(text.talk(scenario, watched.follower.latest_lines))
        else:
            talk.caption("Nobody has spoken yet.")


folders = {folder.name: folder for folder in townsfolk.list_runs()}
name = st.query_params.get("run") or next(iter(folders), None)
if name not in folders:
    st.info("No town has been launched yet." if name is None else literal(f'There is no run called "{name}".'))
    st.page_link("pages/launch.py", label="Launch a town")
    st.stop()
st.query_params["run"] = name
try:
    watched = watch(folders[name])
except townsfolk.TownsfolkError as error:
    st.error(literal(str(error)))
    st.stop()

status, reason = watched.run.folder.status()
watched.pausing &= status == "running"
with st.container(horizontal=True, vertical_alignment="center"):
    st.subheader(literal(watched.run.scenario.title), anchor=False, width="content")
    st.badge(literal(text.mind_label(watched.run.minds)), color="violet")
    st.badge(status, color=BADGES[status])
    st.space("stretch")
    show_controls(watched, status)
for notice in st.session_state.get(f"notices:{name}", []) + [reason] * (reason not in (None, ON_REQUEST)):
    st.warning(literal(notice))
st.html("<style>.st-key-map [data-testid=stDeckGlJsonChart] {background: #a9c887; border-radius: .6rem}</style>")
st.fragment(show_town, run_every=GLIDE_MS / 1000 if status == "running" else 2)(watched, status)
