"""What a run has spent, and what one would."""

from pathlib import Path
from typing import Any

import streamlit as st

import townsfolk
from townsfolk.figures import duration, money
from townsfolk.runs.meter import cost_of, meter, totals
from townsfolk_studio import tables
from townsfolk_studio.text import literal

_MOST_ROWS = 50


def spent(run: townsfolk.Run) -> str:
    usage, cost = run.folder.journal.usage(), cost_of(run.folder.journal, run.options)
    priced = "no price given" if cost is None else f"cost {money(cost)}"
    return f"{usage.calls:,} calls, {usage.prompt_tokens + usage.completion_tokens:,} tokens, {priced}"


def spending_table(heading: str, groups: dict[str, dict[str, Any]]) -> str:
    rows = [
        (
            name,
            *(f"{row[part]:,}" for part in ("calls", "prompt_tokens", "completion_tokens")),
            None if row["cost"] is None else money(row["cost"]),
        )
        for name, row in list(groups.items())[:_MOST_ROWS]
    ]
    return tables.table((heading, "Calls", "Tokens in", "Tokens out", "Cost"), rows)


def show_meter(run: townsfolk.Run) -> None:
    """Only a model spends anything."""

    def frame() -> None:
        with st.container(horizontal=True, vertical_alignment="center", width="content", key="meter"):
            st.caption(spent(run), width="content")
            popover = st.popover("Meter", key="meter-open", on_change="rerun")
        if popover.open:
            rows = meter(run.folder.journal, run.options, interviews=True)
            with popover, st.container(width=520):
                for tab, by in zip(st.tabs(["By kind of question", "By agent"]), ("kind", "agent"), strict=True):
                    tab.html(spending_table(by.title(), totals(rows, by)) if rows else "Nothing has been spent.")

    if run.minds != ["rehearsal"]:
        with st.container(width="content"):
            st.fragment(frame, run_every=3 if run.status == "running" else None)()


def show_estimate(scenario: Path, options: dict[str, Any], edition: object) -> None:
    """A forecast stays on show for as long as what it was made from, the scenario's `edition` among it."""
    given = {name: options.get(name) for name in ("profile", "hours", "seed")}
    pace = st.session_state.get(f"seconds-a-call:{given['profile']}")
    basis = scenario, edition, given, pace
    if st.button("Forecast the cost on a model", width="stretch", help="From a rehearsal. No server is contacted."):
        bar = st.progress(0.0, "Rehearsing…")
        try:
            found = townsfolk.estimate(
                scenario, seconds_a_call=pace, progress=lambda done, of: bar.progress(done / of, "Rehearsing…"), **given
            )
            st.session_state["forecast"] = basis, found
        except townsfolk.TownsfolkError as error:
            st.error(literal(str(error)))
        bar.empty()
    made_from, found = st.session_state.get("forecast", (None, {}))
    if made_from != basis:
        return
    with st.container(border=True, key="forecast"):
        cost = "" if found["cost"] is None else f", costing **{money(found['cost'])}**"
        tokens = found["prompt_tokens"] + found["completion_tokens"]
        st.markdown(f"About **{found['calls']:,}** calls and **{tokens:,}** tokens{cost}.")
        speed = f"{found['seconds_a_call']:.2g} s a call ({'as tested' if pace else 'a guess: test the model'})"
        st.caption(f"About {duration(found['seconds'])}, at {speed} and {found['concurrency']} calls at once.")
        st.popover("By kind of question", type="tertiary").html(spending_table("Kind", found["by_kind"]))
