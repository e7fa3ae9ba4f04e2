"""The People tab: a gallery beside one persona's form, a table of all, and their relationships."""

from functools import partial
from typing import Any

import pandas as pd
import streamlit as st

from townsfolk.api.editing import people
from townsfolk.api.editing.files import Files, personas, text_at, texts_at, with_value
from townsfolk.api.views.relationships import authored_ties
from townsfolk_studio.editor.importing import show_import_button
from townsfolk_studio.editor.model_drafts import show_drafting
from townsfolk_studio.editor.persona import look_in, show_persona
from townsfolk_studio.editor.state import Editor
from townsfolk_studio.graphs import networks
from townsfolk_studio.i18n.labels import t, translatable
from townsfolk_studio.map.sprites import person_url
from townsfolk_studio.widgets.components import component

_COLUMNS = {
    "name": translatable("Name"),
    "age": translatable("Age"),
    "traits": translatable("Traits"),
    "tags": translatable("Tags"),
    "home": translatable("Home"),
    "wakes": translatable("Wakes"),
    "sleeps": translatable("Goes to bed"),
    "background": translatable("Background"),
    "currently": translatable("Currently"),
    "voice": translatable("Voice"),
}
_LISTS = ("traits", "tags")


def show_people(editor: Editor) -> None:
    """The controls that add people, over the chosen view of them."""
    with st.container(horizontal=True, vertical_alignment="center"):
        _show_adding(editor)
        st.space("stretch")
        ways = {t("One by one"): _show_gallery, t("As a table"): _show_table, t("As a graph"): _show_graph}
        way = st.segmented_control(
            t("View"), ways, default=t("One by one"), required=True, key="people-way", label_visibility="collapsed"
        )
    hint = st.container()
    if personas(editor.files):
        ways[way](editor)
        if _are_strangers(editor.files):
            hint.caption(
                t(
                    "So far they are strangers, and may never meet. Give them relationships, and routines in a "
                    "place that they share."
                )
            )
    else:
        st.info(t("Nobody lives here yet. Type a name above: they get a flat, unless you choose a home."))


def _are_strangers(files: Files) -> bool:
    everyone = personas(files).values()
    have_own_homes = len({text_at(data, "home") for data in everyone}) == len(everyone) > 1
    return have_own_homes and not any(data.get("routine") or data.get("relationships") for data in everyone)


def _show_adding(editor: Editor) -> None:
    def add() -> None:
        name = st.session_state["new-person"]
        home = st.session_state["new-home"]
        persona = {"name": name, "home": home} if home else {"name": name}
        persona |= {"wakes": "07:00", "sleeps": "23:00"}
        if editor.apply(lambda files: people.add_persona(files, persona), name):
            editor.person = people.file_of(editor.files, name) or ""
            st.session_state["new-person"] = ""

    with st.form("add-person", border=False, width="content"), st.container(horizontal=True):
        st.text_input(
            t("New person"),
            key="new-person",
            placeholder=t("A new person's name"),
            label_visibility="collapsed",
            width=220,
        )
        homes = editor.names.places
        st.selectbox(
            t("Their home"),
            homes,
            None,
            key="new-home",
            placeholder=t("In a new flat"),
            label_visibility="collapsed",
            width=200,
        )
        st.form_submit_button(t("Add person"), on_click=add)
    show_drafting(editor, "person")
    show_import_button(editor, t("Import"))


def _show_gallery(editor: Editor) -> None:
    def picked() -> None:
        editor.person = st.session_state["gallery"].get("pick") or editor.person

    everyone = dict(sorted(personas(editor.files).items(), key=lambda member: text_at(member[1], "name")))
    if editor.person not in everyone:
        editor.person = next(iter(everyone))
    faulty = {problem.file for problem in editor.draft.checked.problems if problem.level == "error"}
    cards = [
        (file, text_at(data, "name") or file, person_url(look_in(editor, data)), file in faulty)
        for file, data in everyone.items()
    ]
    gallery, form = st.columns([1, 3], gap="medium")
    with gallery:
        component("gallery")(
            key="gallery", data={"cards": cards, "chosen": editor.person, "find": t("Find")}, on_pick_change=picked
        )
    with form:
        show_persona(editor, editor.person)


def _with_cell(files: Files, file: str, column: str, typed: str, *, in_prose: bool) -> Files:
    """The files after one cell of the table has been typed in."""
    if column == "name":
        return people.rename_persona(files, file, typed, in_prose=in_prose)
    if column == "home":
        return people.set_place(files, file, ("home",), typed or None)
    if column in _LISTS:
        items = [item.strip() for item in typed.split(",") if item.strip()]
        return with_value(files, file, (column,), items or None)
    return with_value(files, file, (column,), typed or None)


def _show_table(editor: Editor) -> None:
    everyone = personas(editor.files)
    key = f"cast-table:{st.session_state.get('cast-edits', 0)}"

    def edited(files: Files, *, rows: dict[Any, dict[str, Any]], in_prose: bool) -> Files:
        for row, cells in rows.items():
            for column, typed in cells.items():
                files = _with_cell(files, list(everyone)[int(row)], column, typed or "", in_prose=in_prose)
        return files

    def save() -> None:
        rows = dict(st.session_state[key]["edited_rows"])
        editor.rename(partial(edited, rows=rows))
        st.session_state["cast-edits"] = st.session_state.get("cast-edits", 0) + 1

    cells = [
        [", ".join(texts_at(data, c)) if c in _LISTS else text_at(data, c) for c in _COLUMNS]
        for data in everyone.values()
    ]
    homes = list(dict.fromkeys([*editor.names.places, *(text_at(data, "home") for data in everyone.values())]))
    columns: dict[str, Any] = {column: t(label) for column, label in _COLUMNS.items()}
    columns["home"] = st.column_config.SelectboxColumn(t("Home"), options=homes)
    st.caption(t("Double-click a cell to change it. Drag its corner to fill others, or paste from a spreadsheet."))
    if scenario := editor.draft.checked.scenario:
        sheet = partial(people.cast_workbook, scenario)
        st.download_button(
            t("Download as a spreadsheet"),
            sheet,
            f"{editor.draft.folder.name}.xlsx",
            type="tertiary",
            on_click="ignore",
        )
    st.space("xsmall")
    st.data_editor(
        pd.DataFrame(cells, columns=list(_COLUMNS)),
        key=key,
        on_change=save,
        hide_index=True,
        column_config=columns,
        height=min(560, 40 + 35 * len(cells)),
    )


def _show_graph(editor: Editor) -> None:
    if (scenario := editor.draft.checked.scenario) is None:
        st.info(t("The graph is drawn once the scenario has no errors."))
        return
    st.iframe(
        networks.relationship_graph(scenario, authored_ties(scenario), None, "editor"), height=networks.HEIGHT + 10
    )
    st.caption(t("Point at a line to read what each thinks of the other. A dashed one is one-sided."))
