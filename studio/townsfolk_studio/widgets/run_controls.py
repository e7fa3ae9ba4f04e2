"""The controls that start, pace and pause a run."""

import warnings
from contextlib import suppress
from pathlib import Path
from typing import Any

import streamlit as st

import townsfolk
from townsfolk.api.local_models import DEFAULT_MODEL, model_title
from townsfolk.api.profiles import (
    DEFAULT_EMBEDDER,
    NGRAM_EMBEDDER,
    NO_LIMIT,
    Options,
    download_megabytes,
    fetch_default_embedder,
    saved_profile,
)
from townsfolk.api.recording import is_recording, uses_recorded_server
from townsfolk.api.scenario_types import MAX_HOURS
from townsfolk.api.views.spending import server_notices
from townsfolk.api.views.standing import Standing, identity, run_clock, standing
from townsfolk_studio.i18n.labels import t, translatable
from townsfolk_studio.widgets.address import switch_page
from townsfolk_studio.widgets.errors import errors_shown, show_error
from townsfolk_studio.widgets.local_models import ROUTINE, choose_local_model, choose_rehearsed, once_downloaded
from townsfolk_studio.widgets.markup import literal, mind_label
from townsfolk_studio.widgets.scenario_preview import preview_of, scenario_titled
from townsfolk_studio.widgets.screen_words import in_screen_words
from townsfolk_studio.widgets.spending import show_meter

BRISK = translatable("Brisk")
SPEEDS: dict[str, float | None] = {
    translatable("Slow"): 1,
    BRISK: 5,
    translatable("Fast"): 20,
    translatable("Flat out"): None,
}
SPEED_HELP = translatable(
    "1, 5 or 20 game minutes a second, or as fast as the mind answers. Time when everyone sleeps is skipped."
)
PRESET_HELP = translatable(
    '"paper" takes no shortcut to save calls, and "thrifty" takes more. The others are the paper\'s ablations.'
)
MINDS = {
    "rehearsal": translatable("Rehearsal"),
    "local": translatable("Built-in model"),
    "model": translatable("Language model"),
}
BADGES: dict[str, Any] = {
    translatable("running"): "green",
    translatable("paused"): "orange",
    translatable("finished"): "gray",
}


def model_fields(given: Options | None = None, key: str = "model") -> dict[str, Any]:
    """Returns options for a run on the model mind. A run that has a model keeps it unless a profile is chosen."""
    names = townsfolk.list_profiles()
    own = None
    if given and given.mind == "model" and not uses_recorded_server(given):
        own = model_title(given.local) if given.local else given.model
    if not names and not own:
        choose_profile(key)
        return {"mind": "model"}
    at = None if own else 0
    if given and given.profile in names:
        at = names.index(given.profile)
    profile = st.selectbox(t("Model"), names, at, key=f"{key}:profile", placeholder=t("As before: {own}", own=own))
    is_as_before = given is not None and own is not None and profile in (None, given.profile)
    rehearse = choose_rehearsed(given.rehearse if given and is_as_before else rehearsed_by(profile), f"{key}:{profile}")
    left, right = st.columns(2)
    about = t("The run pauses before it spends more.")
    tokens = left.number_input(
        t("Token budget"),
        1,
        value=given.token_budget if given else None,
        step=100_000,
        placeholder=t("No limit"),
        help=about,
        key=f"{key}:tokens",
    )
    money = right.number_input(
        t("Budget in money"),
        0.0,
        value=given.budget if given else None,
        step=1.0,
        placeholder=t("No limit"),
        format="%g",
        help=about + " " + t("The profile must have prices."),
        key=f"{key}:money",
    )
    budgets = {"token_budget": tokens or NO_LIMIT, "budget": money or NO_LIMIT}
    return {"mind": "model", "profile": profile, "rehearse": rehearse, **budgets}


def rehearsed_by(profile: str | None) -> tuple[str, ...]:
    """The groups that a profile leaves to the rehearsal. A damaged one is reported when it is used."""
    with suppress(townsfolk.InputError):
        return saved_profile(profile).rehearse if profile else ()
    return ()


def local_fields(given: Options | None = None, key: str = "local") -> dict[str, Any]:
    """Returns options for a run on the built-in model. A new one has its routine rehearsed, as a laptop needs."""
    before = given.local_in_use if given else None
    model = choose_local_model(before, key)
    rehearse = choose_rehearsed(given.rehearse if given and before else (ROUTINE,), key)
    return {"mind": "model", "local": None if model == before else model, "rehearse": rehearse}


def show_run_controls(run: townsfolk.Run) -> str:
    """The run's title, name, mind and status, and what can be done to it. Returns the status."""
    stands = standing(run)
    status = stands.status
    waits_for_move = run_clock(run).waits_for_move
    with st.container(horizontal=True, vertical_alignment="center", key="header"):
        st.subheader(literal(run.scenario.title), anchor=False, width="content")
        st.container(key="run-name", width="content").text(run.name)
        st.badge(literal(mind_label(run.minds_in_use)), color="violet")
        st.badge(t("waiting for your move") if waits_for_move else t(status), color=BADGES[status])
        if stands.parent_name:
            st.badge(literal(t("a fork of {parent}", parent=stands.parent_name)), color="blue")
        if source := scenario_titled(run.scenario.title):
            st.page_link("views/edit.py", label=t("Edit the scenario"), query_params={"scenario": source})
        st.space("stretch")
        show_meter(run, is_running=status == "running")
        if status == "running":
            with st.container(horizontal=True, width="content", gap="xsmall"):
                _show_pace_and_pause(run)
        else:
            st.session_state.pop("pausing", None)
            show_resume(run, status)
    if status != "running" and not is_recording(run):
        _show_terms_of_going_on(stands)
    if status != "running" and stands.waiting_interventions:
        st.info(
            t("Waiting for the run to go on: {count} interventions.", count=stands.waiting_interventions)
            if stands.waiting_interventions > 1
            else t("Waiting for the run to go on: 1 intervention.")
        )
    if stands.reason and not (stands.is_pause_expected or waits_for_move or needs_a_mind(run)):
        st.warning(literal(in_screen_words(stands.reason)))
    for notice in [*st.session_state.get(_notices_key(run), []), *server_notices(run)]:
        st.warning(literal(in_screen_words(notice)))
    return status


def _notices_key(run: townsfolk.Run) -> str:
    return f"notices:{run.path.name}:{identity(run.path)}"


def _show_terms_of_going_on(stands: Standing) -> None:
    if stands.own_parts:
        st.caption(
            literal(
                t(
                    "This run uses parts of your own: {labels}. The studio loads no code, so go on with it by command "
                    "or from Python.",
                    labels=", ".join(stands.own_parts),
                )
            )
        )
    elif stands.earlier_release:
        st.caption(
            literal(
                t(
                    "This run was lived under earlier rules, of Townsfolk {release}. If it goes on, it does so under "
                    "today's, and its past stays as it is.",
                    release=stands.earlier_release,
                )
            )
        )


def _show_pace_and_pause(run: townsfolk.Run) -> None:
    key = f"pace:{run.path.name}"
    pausing = st.session_state.get("pausing") == run.path
    st.segmented_control(
        t("Pace"),
        SPEEDS,
        format_func=t,
        default=next((name for name, speed in SPEEDS.items() if speed == run.speed), None),
        key=key,
        label_visibility="collapsed",
        on_change=lambda: run.set_speed(SPEEDS.get(st.session_state[key], run.speed)),
    )
    if st.button(t("Pausing…") if pausing else t("Pause"), disabled=pausing, width=96):
        run.pause()
        st.session_state["pausing"] = run.path
        st.rerun()


def show_resume(run: townsfolk.Run, status: str) -> None:
    """The button that resumes a run or gives it another day, with its model's options."""
    if standing(run).own_parts:
        return
    label = t("Run another day") if status == "finished" else t("Resume")
    if needs_a_mind(run):
        _offer_minds(run, status, label)
        return
    changes: dict[str, Any] = {}
    if run.options.mind == "model":
        with st.popover(t("Model")), st.container(width=380):
            changes = model_fields(run.options, f"resume:{run.path.name}")
            st.page_link("views/models.py", label=t("Change or test a model"))
    if st.button(label, type="primary" if status == "paused" else "secondary"):
        with errors_shown():
            with st.spinner(t("Resuming…")):
                run.start(speed=run.speed, **changes, **_more_hours(run, status))
            st.rerun()


def _more_hours(run: townsfolk.Run, status: str) -> dict[str, Any]:
    return {"hours": min(MAX_HOURS, run.options.hours + 24)} if status == "finished" else {}


def needs_a_mind(run: townsfolk.Run) -> bool:
    """Whether it is the recording, or a fork that still has the recording's mind, which is not there to be asked."""
    return is_recording(run) or uses_recorded_server(run.options)


def say_if_mind_is_missing(run: townsfolk.Run) -> bool:
    """Whether a question to this run would go to the recording's server. If so, it tells the user what to do."""
    is_missing = uses_recorded_server(run.options)
    if is_missing:
        st.info(t("The model that made the recording does not come with it. Fork it with another mind first."))
    return is_missing


def _offer_minds(run: townsfolk.Run, status: str, label: str) -> None:
    """A button that opens a choice of mind to go on with. The recording itself goes on in a copy."""
    popover = st.popover(label, key=f"minds:{run.path.name}", on_change="rerun")
    if not popover.open:
        return
    with popover, st.container(width=380):
        st.caption(t("The model that made the recording does not come with it. Choose a mind to go on with."))
        if is_recording(run):
            _show_terms_of_going_on(standing(run))
        mind = st.radio(t("Mind"), list(MINDS), format_func=lambda mind: t(MINDS[mind]), key="going-on:mind")
        changes: dict[str, Any] = {"mind": mind}
        if mind == "local":
            changes = local_fields(key="going-on")
        elif mind == "model":
            changes = model_fields(key="going-on")
        is_ready = mind != "model" or "profile" in changes
        action = t("Go on in a copy") if is_recording(run) else t("Go on")
        if st.button(action, type="primary", disabled=not is_ready):
            once_downloaded(changes, lambda: _go_on_with(run, changes | _more_hours(run, status)))


def _go_on_with(run: townsfolk.Run, changes: dict[str, Any]) -> None:
    with st.spinner(t("Resuming…")):
        if is_recording(run):
            with run.fork(**changes) as going:
                going.start(speed=SPEEDS[BRISK])
        else:
            going = run.start(speed=run.speed, **changes)
    st.session_state.pop(f"minds:{run.path.name}", None)
    switch_page("views/town.py", query_params={"run": going.path.name})


def launch(folder: Path, options: dict[str, Any], speed: float | None) -> None:
    """Starts a run, and opens it. If its model has to be downloaded, it asks first."""
    once_downloaded(options, lambda: _start(folder, options, speed))


def _start(folder: Path, options: dict[str, Any], speed: float | None) -> None:
    try:
        with st.spinner(t("Starting the town…")), warnings.catch_warnings(record=True) as notices:
            warnings.simplefilter("always", UserWarning)
            with townsfolk.Run.create(folder, **options) as run:
                run.start(speed=speed)
    except townsfolk.TownsfolkError as error:
        show_error(error)
        return
    st.session_state[_notices_key(run)] = [str(n.message) for n in notices if n.category is UserWarning]
    switch_page("views/town.py", query_params={"run": run.path.name})


def rehearse(folder: Path) -> None:
    """Launches the scenario on the rehearsal mind, with no questions."""
    _start_with_any_embedder(folder, {})


def run_on_this_computer(folder: Path) -> None:
    """Launches the scenario on the default model, with its routine rehearsed. It asks only before a download."""
    options = {"local": DEFAULT_MODEL, "rehearse": ROUTINE}
    once_downloaded(options, lambda: _start_with_any_embedder(folder, options))


def _start_with_any_embedder(folder: Path, options: dict[str, Any]) -> None:
    """It uses n-grams if the usual embedder cannot be fetched, or would be the far larger one for other languages."""
    scenario = preview_of(folder).checked.scenario
    embedder = NGRAM_EMBEDDER
    if scenario and scenario.is_english:
        size = download_megabytes(is_english=True)
        with st.spinner(t("Fetching the model that matches memories: {size} MB, once…", size=size)):
            if fetch_default_embedder():
                embedder = DEFAULT_EMBEDDER
    _start(folder, options | {"embedder": embedder}, SPEEDS[BRISK])


def choose_profile(key: str) -> str | None:
    """A choice of saved profile, or a link to make one if there is none."""
    if names := townsfolk.list_profiles():
        return st.selectbox(t("Model"), names, key=key)
    st.info(t("No model has been set up yet."))
    st.page_link("views/models.py", label=t("Set up a model"))
    return None
