"""Every run in the user's home: open, resume, rename, delete, or download its tables."""

from contextlib import suppress
from functools import partial
from pathlib import Path

import streamlit as st

import townsfolk
from townsfolk.api.downloads import TABLE_NAMES, run_report, table_as_csv
from townsfolk.api.views.standing import glance, run_clock, standing
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.widgets.address import take_arrival
from townsfolk_studio.widgets.changes import rerun_on_change
from townsfolk_studio.widgets.errors import show_error
from townsfolk_studio.widgets.markup import literal, mind_label
from townsfolk_studio.widgets.run_controls import BADGES, needs_a_mind
from townsfolk_studio.widgets.screen_words import in_screen_words
from townsfolk_studio.widgets.spending import spending_summary
from townsfolk_studio.widgets.trash import show_trash


def table_file(folder: Path, table: str) -> bytes:
    """A table as CSV. It opens the run again, since a download comes after the page has closed it."""
    with townsfolk.Run(folder) as run:
        return table_as_csv(run, table)


def report_file(folder: Path) -> str:
    """The run's report, as one HTML page."""
    with townsfolk.Run(folder) as run:
        return run_report(run)


def forget_dialog() -> None:
    """The open dialog is remembered, so that it outlasts a redrawing of the list."""
    st.session_state.pop("runs-dialog", None)


@st.dialog(t("Rename this run"), on_dismiss=forget_dialog)
def rename(folder: Path, name: str) -> None:
    """Asks for the run's new name."""
    with st.form("rename", border=False):
        typed = st.text_input(t("Name"), name)
        if st.form_submit_button(t("Save"), type="primary") and typed.strip():
            with townsfolk.Run(folder) as run:
                run.rename(typed)
            forget_dialog()
            st.rerun()


@st.dialog(t("Delete this run?"), on_dismiss=forget_dialog)
def delete(folder: Path, name: str) -> None:
    """Deletes a run once the user has confirmed it."""
    st.text(t("{name} will go to the trash, with its memories and replies. Its scenario is not touched.", name=name))
    if st.button(t("Move to the trash"), type="primary"):
        for key in ("viewing", "beside"):
            if viewer := st.session_state.pop(key, None):
                viewer.run.close()
        try:
            townsfolk.Run(folder).delete(to_trash=True)
        except (townsfolk.TownsfolkError, OSError) as error:
            show_error(error)
        else:
            forget_dialog()
            st.rerun()


def show_progress(run: townsfolk.Run) -> None:
    """How far the run has got, and what it has spent."""
    st.progress(run_clock(run).share_lived)
    st.caption(f"{run.now:%Y-%m-%d %H:%M} · {spending_summary(run)}")


@st.fragment(run_every=3)
def follow_progress(folder: Path) -> None:
    """The progress of a live run. If the run has gone, the list is about to be drawn again."""
    with suppress(townsfolk.InputError), townsfolk.Run(folder) as run:
        show_progress(run)


def show_run(run: townsfolk.Run) -> None:
    """One run's row: its status, its progress, and what can be done with it."""
    stands = standing(run)
    status = stands.status
    key = run.path.name
    about, progress, actions = st.columns([4, 4, 5], vertical_alignment="center", gap="medium")
    about.markdown(f"**{literal(run.name)}** :{BADGES[status]}-badge[{t(status)}]")
    about.caption(literal(f"{run.scenario.title}, {mind_label(run.minds_in_use)}"))
    with progress:
        if status == "running":
            follow_progress(run.path)
        else:
            show_progress(run)
    with actions.container(horizontal=True, horizontal_alignment="right", vertical_alignment="center"):
        st.page_link("views/town.py", label=t("Watch"), query_params={"run": key})
        if status == "paused" and not needs_a_mind(run) and st.button(t("Resume"), key=f"resume:{key}"):
            run.start(speed=run.speed)
            st.rerun()
        with st.popover(t("Tables"), key=f"tables:{key}"):
            for table in TABLE_NAMES:
                file = partial(table_file, run.path, table)
                st.download_button(
                    f"{table}.csv",
                    file,
                    f"{key}-{table}.csv",
                    "text/csv",
                    key=f"{table}:{key}",
                    type="tertiary",
                    on_click="ignore",
                )
            st.download_button(
                t("A report to share"),
                partial(report_file, run.path),
                f"{key}.html",
                key=f"report:{key}",
                type="tertiary",
                on_click="ignore",
            )
        if st.button(t("Rename"), key=f"rename:{key}"):
            st.session_state["runs-dialog"] = "rename", run.path, run.name
        if st.button(t("Delete"), key=f"delete:{key}", disabled=status == "running"):
            st.session_state["runs-dialog"] = "delete", run.path, run.name
    if stands.reason:
        st.caption(literal(in_screen_words(stands.reason)))


if take_arrival():
    forget_dialog()
rerun_on_change(lambda: [glance(folder) for folder in townsfolk.list_runs()])
st.header(t("Runs"), anchor=False)
folders = townsfolk.list_runs()
if not folders:
    st.info(t("No town has been launched yet."))
    st.page_link("views/launch.py", label=t("Launch a town"))
for folder in folders:
    with st.container(border=True):
        try:
            with townsfolk.Run(folder) as opened:
                show_run(opened)
        except townsfolk.TownsfolkError as error:
            st.error(literal(f"{folder.name}: {error}"))
show_trash("run")
if "runs-dialog" in st.session_state:
    dialog, folder, name = st.session_state["runs-dialog"]
    if folder.exists():
        {"rename": rename, "delete": delete}[dialog](folder, name)
    else:
        forget_dialog()
