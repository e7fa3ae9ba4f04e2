"""The controls that start, pace and pause a run."""

from typing import Any

import streamlit as st

import townsfolk
from townsfolk.runs.options import Options
from townsfolk.runs.writer import ON_REQUEST
from townsfolk.scenario.models import MAX_HOURS
from townsfolk_studio.text import literal, mind_label

SPEEDS: dict[str, float | None] = {"Slow": 1, "Brisk": 5, "Fast": 20, "Flat out": None}
SPEED_HELP = "1, 5 or 20 game minutes a second, or as fast as the mind answers. Time when everyone sleeps is skipped."
BADGES: dict[str, Any] = {"running": "green", "paused": "orange", "finished": "gray"}


def model_fields(given: Options | None = None) -> dict[str, Any]:
    """Returns options for a run on the model mind."""
    base_url = st.text_input(
        "Server address",
        given.base_url or "" if given else "",
        placeholder="http://localhost:11434/v1",
        help="Any OpenAI-compatible server. Left empty, it is OpenAI's. The key comes from OPENAI_API_KEY.",
    )
    model = st.text_input(
        "Model", given.model or "" if given else "", placeholder="The name that the server knows it by"
    )
    left, right = st.columns(2)
    concurrency = left.number_input("Calls at once", 1, 1024, given.concurrency if given else 8)
    budget = right.number_input(
        "Token budget", 1, value=given.token_budget if given else None, step=100_000, placeholder="No limit",
        help="The run pauses before it spends more.",
    )  # fmt: skip
    prices = {
        name: column.number_input(
            f"Price of 1M tokens {way}", 0.0, value=getattr(given, name, None), placeholder="Optional"
        )
        for column, name, way in ((left, "prompt_price", "in"), (right, "completion_price", "out"))
    }
    return prices | {
        "mind": "model",
        "base_url": base_url.strip() or None,
        "model": model.strip() or None,
        "concurrency": concurrency,
        "token_budget": budget,
    }


def show_run_controls(run: townsfolk.Run) -> str:
    """The run's title, mind and status, and what can be done to it. Returns the status."""
    status, reason = run.folder.status()
    with st.container(horizontal=True, vertical_alignment="center", key="header"):
        st.subheader(literal(run.scenario.title), anchor=False, width="content")
        st.badge(literal(mind_label(run.minds)), color="violet")
        st.badge(status, color=BADGES[status])
        st.space("stretch")
        if status == "running":
            _show_pace_and_pause(run)
        else:
            st.session_state.pop("pausing", None)
            show_resume(run, status)
    for notice in st.session_state.get(f"notices:{run.path.name}", []) + (
        [reason] if reason and reason != ON_REQUEST else []
    ):
        st.warning(literal(notice))
    return status


def _show_pace_and_pause(run: townsfolk.Run) -> None:
    key, pausing = f"pace:{run.path.name}", st.session_state.get("pausing") == run.path
    st.segmented_control(
        "Pace",
        SPEEDS,
        default=next((name for name, speed in SPEEDS.items() if speed == run.speed), None),
        key=key,
        label_visibility="collapsed",
        on_change=lambda: run.set_speed(SPEEDS.get(st.session_state[key], run.speed)),
    )
    if st.button("Pausing…" if pausing else "Pause", disabled=pausing, width=110):
        run.pause()
        st.session_state["pausing"] = run.path
        st.rerun()


def show_resume(run: townsfolk.Run, status: str) -> None:
    changes: dict[str, Any] = {}
    if run.options.mind == "model":
        with st.popover("Model"):
            changes = model_fields(run.options)
    if status == "finished":
        changes["hours"] = min(MAX_HOURS, run.options.hours + 24)
    if st.button(
        "Run another day" if status == "finished" else "Resume", type="primary" if status == "paused" else "secondary"
    ):
        try:
            with st.spinner("Resuming…"):
                run.start(speed=run.speed, **changes)
        except townsfolk.TownsfolkError as error:
            st.error(literal(str(error)))
        else:
            st.rerun()
