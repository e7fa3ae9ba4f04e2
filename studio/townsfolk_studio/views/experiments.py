"""Build an experiment, start it in a process of its own, and read its results."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from townsfolk.api.downloads import frame_as_csv
from townsfolk.api.experiments import ExperimentRun, NameTaken, StoredExperiment, list_experiments
from townsfolk.api.views.spending import money
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.widgets import tables
from townsfolk_studio.widgets.changes import rerun_on_change
from townsfolk_studio.widgets.errors import errors_shown
from townsfolk_studio.widgets.experiment_form import build_experiment
from townsfolk_studio.widgets.markup import literal
from townsfolk_studio.widgets.screen_words import in_screen_words
from townsfolk_studio.widgets.spending import budget_fields
from townsfolk_studio.widgets.steady_choice import steady_choice
from townsfolk_studio.widgets.tabs import show_tabs

NEW = "/"
"""In the list it stands for a new experiment. No folder can have it as its name."""
MOST_LISTED = 200


def start(experiment: StoredExperiment) -> None:
    """Starts the experiment, and opens it."""
    with st.spinner(t("Starting…")):
        experiment.start()
    st.query_params["experiment"] = experiment.name
    st.rerun()


def show_new() -> None:
    """The form of a new experiment."""
    if (draft := build_experiment()) is None:
        return
    with st.container(horizontal=True, vertical_alignment="bottom"):
        title = st.text_input(t("Name of the experiment"), f"{draft.name} {len(experiments) + 1}", width=320)
        starts = st.button(t("Start {count} runs", count=draft.runs) if draft.runs else t("Start it"), type="primary")
    if starts:
        try:
            start(StoredExperiment.create(title, draft.text, draft.table))
        except NameTaken:
            st.error(t("There is an experiment of that name. Choose another."))


def show_results(experiment: StoredExperiment, is_running: bool) -> None:
    """Progress, plots and a link to each run. Once it starts or stops, the whole page is drawn again."""
    if experiment.is_running != is_running:
        st.rerun()
    runs = experiment.runs()
    finished = sum(run.status == "finished" for run in runs)
    with st.container(horizontal=True, vertical_alignment="center"):
        progress = t("{done} of {count} runs finished", done=finished, count=len(runs))
        if is_running:
            progress += t(", and it is running")
        st.progress(finished / len(runs), progress, width=360)
        is_stopped_early = finished < len(runs) and not is_running
        if is_stopped_early and experiment.can_start and st.button(t("Go on"), type="primary"):
            start(experiment)
    show_downloads(experiment)
    if is_stopped_early and experiment.can_start and not all(run.is_rehearsal for run in runs):
        show_budgets(experiment)
    if not is_running and any(run.status == "waiting" for run in runs):
        output = experiment.last_output()
        if output is not None:
            st.warning(literal(output or t("It was stopped.")))
    if finished:
        if any(run.is_rehearsal for run in runs):
            st.caption(t("A rehearsal only shows that the design works. It says nothing of people or models."))
        views = {t("Plots"): show_plots, t("Effects"): show_effects, t("Methods"): show_methods}
        show_tabs("experiment-tab", views, experiment)
    if is_running:
        minutes, seconds = divmod(round(experiment.seconds_since_start), 60)
        st.caption(
            t(
                "It began {minutes} min {seconds} s ago. Results appear as runs finish, and it goes on if you "
                "close this page.",
                minutes=minutes,
                seconds=seconds,
            )
        )
    if finished:
        st.caption(t("Open a run to watch it. Compare then sets it beside any other."))
    with st.container(key="rows"):
        for run in runs[:MOST_LISTED]:
            show_link(run, is_running)


def show_budgets(experiment: StoredExperiment) -> None:
    """What it has spent, and a form that changes its budgets."""
    spent = experiment.spent
    with st.form(f"budgets:{experiment.name}", width=520):
        st.caption(
            t("It has spent {tokens:,.0f} tokens, and {cost} in money.", tokens=spent.tokens, cost=money(spent.money))
        )
        budgets = budget_fields(experiment.name, *experiment.budgets, blank=t("No limit"))
        is_changed = st.form_submit_button(t("Go on with this budget"))
    if is_changed:
        with errors_shown():
            experiment.set_budgets(*budgets)
            start(experiment)


def as_csv(table: Callable[[], object]) -> bytes:
    """The file of the table that this gives."""
    return frame_as_csv(table())


def show_downloads(experiment: StoredExperiment) -> None:
    """Its tables, its methods and its report. Each is made when it is asked for."""
    with st.container(horizontal=True):
        for name, table in experiment.tables().items():
            st.download_button(name, partial(as_csv, table), name, "text/csv", on_click="ignore")
        if experiment.has_methods:
            st.download_button(
                "methods.md", lambda: experiment.methods() or "", "methods.md", "text/markdown", on_click="ignore"
            )
        st.download_button(t("Report"), experiment.report, f"{experiment.name}.html", "text/html", on_click="ignore")


def show_pictures(urls: list[str]) -> None:
    """Plots, side by side."""
    about = t("A plot")
    pictures = "".join(f'<img src="{url}" alt="{about}">' for url in urls)
    st.html(f'<div class="plots">{pictures}</div>')


def show_plots(experiment: StoredExperiment) -> None:
    """The plots of the runs that have finished."""
    st.caption(t("Means over seeds, with 95% intervals."))
    show_pictures(experiment.plots(t))


def show_effects(experiment: StoredExperiment) -> None:
    """Each variant's difference from the control, as plots and as a table."""
    effects = experiment.effects(t)
    if not effects.rows:
        st.info(t("An effect needs a control and another variant."))
        return
    method = t(
        "Each run is paired with the run of {control} that has its seed. The 95% intervals treat the run as the unit, "
        "and are not corrected for the number of measures.",
        control=effects.control,
    )
    st.caption(literal(method))
    show_pictures(effects.plots)
    st.html(tables.table(effects.headings, effects.rows))


def show_methods(experiment: StoredExperiment) -> None:
    """The text of methods.md."""
    if (text := experiment.methods()) is None:
        st.info(t("An earlier release made this. Run its file again to get its methods. No run is made twice."))
    else:
        st.code(text, None, wrap_lines=True)


def show_stored(experiment: StoredExperiment) -> None:
    """Its results, which are drawn again every few seconds while it runs."""
    rerun_on_change(lambda: experiment.is_running)
    is_running = experiment.is_running
    st.fragment(show_results, run_every=3 if is_running else None)(experiment, is_running)


def show_choice() -> None:
    """The list of experiments. The choice is kept in the page's address, so that a link or a reload finds it."""

    def choose(name: str | None) -> None:
        st.query_params.from_dict({"experiment": name} if name in experiments else {})

    options = {NEW: t("A new experiment")} | {name: name for name in experiments}
    with st.container(width=320):
        steady_choice(t("Experiment"), options, chosen.name if chosen else NEW, choose, key="experiment")


def show_link(run: ExperimentRun, is_running: bool) -> None:
    """A run's status, as a link to its town."""
    status = t("under way or queued") if is_running and run.status == "waiting" else t(run.status)
    label = t("{variant}, seed {seed}: {status}", variant=run.variant, seed=run.seed, status=status)
    if run.is_mixed:
        label += t(" (mixed: partly rehearsed)")
    if run.reason is not None:
        label += f". {in_screen_words(run.reason)}"
    st.page_link("views/town.py", label=literal(label), query_params={"run": run.folder_name}, disabled=not run.exists)


experiments = {experiment.name: experiment for experiment in list_experiments()}
chosen = experiments.get(st.query_params.get("experiment", ""))
with st.container(horizontal=True, vertical_alignment="center"):
    st.header(t("Experiments"), anchor=False, width="content")
    show_choice()
with errors_shown():
    if chosen is None:
        show_new()
    else:
        show_stored(chosen)
