"""What a run has spent, and what one would."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import streamlit as st

import townsfolk
from townsfolk.api import library
from townsfolk.api.profiles import NO_LIMIT, saved_profile
from townsfolk.api.views.spending import Forecast, Spending, breakdown, duration, forecast, money, spending
from townsfolk_studio.i18n.labels import t, translatable
from townsfolk_studio.widgets import tables
from townsfolk_studio.widgets.errors import errors_shown

_MOST_ROWS = 50
_QUESTIONS = {
    "summary": translatable("Sum up a character"),
    "day": translatable("Plan a day"),
    "rhythm": translatable("Choose waking hours"),
    "hours": translatable("Break a day into hours"),
    "steps": translatable("Break hours into steps"),
    "place": translatable("Choose where a step is done"),
    "importance": translatable("Rate memories"),
    "reaction": translatable("React"),
    "reaction-context": translatable("Sum up memories for a reaction"),
    "line-context": translatable("Sum up memories for a line"),
    "line": translatable("Speak"),
    "recap": translatable("Remember a talk"),
    "commitment": translatable("Think a promise over"),
    "focus": translatable("Choose what to reflect on"),
    "insight": translatable("Reflect"),
    "first-feelings": translatable("Form first feelings"),
    "call-out": translatable("Call out to those near"),
    "vote-ballot": translatable("Cast a vote"),
    "search-place": translatable("Choose where to look for someone"),
    "reaction-detail": translatable("Choose how to react"),
    "goal-review": translatable("Review goals"),
    "interview": translatable("Answer an interviewer"),
    "aside": translatable("Judge, rank or narrate"),
}


def question_name(kind: str) -> str:
    """What a kind of question is called on the page."""
    return t(_QUESTIONS.get(kind, kind))


def spending_summary(run: townsfolk.Run) -> str:
    """The run's calls, tokens and cost, in one line."""
    spent = spending(run)
    priced = t("no price given") if spent.cost is None else t("cost {cost}", cost=money(spent.cost))
    if not spent.cost and run.options.local_in_use:
        priced = t("on this computer")
    elif spent.cost is not None and spent.unpriced_tokens:
        priced += t(", and {tokens:,} of them at no stated price", tokens=spent.unpriced_tokens)
    return t("{calls:,} calls, {tokens:,} tokens, {priced}", calls=spent.calls, tokens=spent.tokens, priced=priced)


def _spending_table(heading: str, groups: Mapping[str, Spending], label: Callable[[str], str] = str) -> str:
    rows = []
    for name, spent in list(groups.items())[:_MOST_ROWS]:
        counts = (f"{count:,}" for count in (spent.calls, spent.prompt_tokens, spent.completion_tokens))
        rows.append((label(name), *counts, None if spent.cost is None else money(spent.cost)))
    return tables.table((heading, t("Calls"), t("Tokens in"), t("Tokens out"), t("Cost")), rows)


def budget_fields(
    key: str, tokens: int | None, cost: float | None, *, blank: str, has_prices: bool = True
) -> tuple[int | None, float | None]:
    """A budget in tokens beside one in money. `blank` says what an empty one means."""
    left, right = st.columns(2)
    key = f"{key}:{tokens}:{cost}"
    return (
        left.number_input(t("Token budget"), 1, value=tokens, step=100_000, placeholder=blank, key=f"{key}:tokens"),
        right.number_input(
            t("Budget in money"),
            0.0,
            value=cost,
            step=1.0,
            placeholder=blank,
            format="%g",
            help=t("The profile must have prices."),
            disabled=not has_prices,
            key=f"{key}:money",
        )
        or None,
    )


def _show_budgets(run: townsfolk.Run, *, is_running: bool) -> None:
    options = run.options
    st.caption(t("Interviews, evaluations and judges count against the budget too."))
    with st.form(f"budgets:{run.path.name}", border=False):
        tokens, cost = budget_fields(
            run.path.name, options.token_budget, options.budget, blank=t("No limit"), has_prices=options.has_prices
        )
        if st.form_submit_button(
            t("Pause the run to change it") if is_running else t("Set the budget"), disabled=is_running
        ):
            with errors_shown():
                run.set_budget(token_budget=tokens or NO_LIMIT, budget=cost or NO_LIMIT)
                st.rerun()


def show_meter(run: townsfolk.Run, *, is_running: bool) -> None:
    """What the run has spent, which opens to show on what. Only a model spends anything."""

    def frame() -> None:
        with st.container(horizontal=True, vertical_alignment="center", width="content", key="meter"):
            st.caption(spending_summary(run), width="content")
            popover = st.popover(t("Meter"), key="meter-open", on_change="rerun")
        if popover.open:
            spent = breakdown(run)
            nothing = t("Nothing has been spent.")
            with popover, st.container(width=520):
                kinds, agents, budgets = st.tabs([t("By kind of question"), t("By agent"), t("Budget")])
                kinds.html(_spending_table(t("Question"), spent.by_kind, question_name) if spent.by_kind else nothing)
                agents.html(_spending_table(t("Agent"), spent.by_agent) if spent.by_agent else nothing)
                if cached := sum(group.cached_tokens for group in spent.by_kind.values()):
                    kinds.caption(t("The server had {tokens:,} of the tokens in cached.", tokens=cached))
                with budgets:
                    _show_budgets(run, is_running=is_running)

    if run.minds != ["rehearsal"]:
        with st.container(width="content"):
            st.fragment(frame, run_every=3 if is_running else None)()


def _duration(seconds: float) -> str:
    amount, unit = duration(seconds).split()
    return f"{amount} {t(unit)}"


def show_estimate(scenario: Path, options: dict[str, Any]) -> None:
    """A button that forecasts the cost. The forecast stays on show until the scenario, options or profile change."""
    given = {name: options.get(name) for name in ("profile", "local", "rehearse", "hours", "seed")}
    profile = None
    with suppress(townsfolk.InputError):
        profile = saved_profile(given["profile"]) if given["profile"] else None
    tested, pace = st.session_state.get(f"seconds-a-call:{given['profile']}", (None, None))
    pace = pace if profile and tested == profile.reach else None
    basis = scenario, library.revision(scenario), given, profile, pace
    if st.button(
        t("Forecast the cost on a model"), width="stretch", help=t("From a rehearsal. No server is contacted.")
    ):
        bar = st.progress(0.0, t("Rehearsing…"))
        with errors_shown():
            found = forecast(
                scenario,
                seconds_a_call=pace,
                progress=lambda done, of: bar.progress(done / of, t("Rehearsing…")),
                **given,
            )
            st.session_state["forecast"] = basis, found
        bar.empty()
    made_from, latest = st.session_state.get("forecast", (None, None))
    if made_from == basis:
        with st.container(border=True, key="forecast"):
            _show_forecast(latest, is_pace_tested=bool(pace))


def _show_forecast(found: Forecast, *, is_pace_tested: bool) -> None:
    total = found.total
    cost = "" if total.cost is None else t(", costing **{cost}**", cost=money(total.cost))
    st.markdown(
        t(
            "About **{calls:,}** calls and **{tokens:,}** tokens{cost}.",
            calls=total.calls,
            tokens=total.tokens,
            cost=cost,
        )
    )
    st.caption(
        t(
            "About {duration}, at {seconds:.2g} s a call ({basis}) and {calls} calls at once.",
            duration=_duration(found.seconds),
            seconds=found.seconds_a_call,
            basis=t("as tested") if is_pace_tested else t("a guess: test the model"),
            calls=found.concurrency,
        )
    )
    by_kind = _spending_table(t("Question"), found.by_kind, question_name)
    st.popover(t("By kind of question"), type="tertiary").html(by_kind)
