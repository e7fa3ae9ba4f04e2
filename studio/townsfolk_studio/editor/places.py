"""The Places tab: the tree and the map, beside the form of what is chosen on them."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from townsfolk.api.editing import places
from townsfolk.api.editing.files import WORLD, Files
from townsfolk.api.editing.layout import layout_of
from townsfolk.api.places import is_within, name_of, parent_of
from townsfolk_studio.editor.board import apply_gesture, board_data
from townsfolk_studio.editor.deletion import show_delete_button
from townsfolk_studio.editor.form import Form
from townsfolk_studio.editor.model_drafts import show_drafting
from townsfolk_studio.editor.state import Editor
from townsfolk_studio.i18n.labels import t, translatable
from townsfolk_studio.widgets.components import component

_BARE = translatable("empty room")
_LANDSCAPES = {
    "farmland": translatable("Farmland"),
    "woods": translatable("Woods"),
    "coast": translatable("A coast"),
    "river": translatable("A river"),
}
_GROUNDS = {
    "paving": translatable("Paving"),
    "quay": translatable("Quay"),
    "sand": translatable("Sand"),
    "bank": translatable("Grass by the water"),
    "garden": translatable("Garden"),
    "field": translatable("Field"),
    "woods": translatable("Woods"),
}


def show_places(editor: Editor) -> None:
    """The board, beside the form of the chosen place or object."""

    def on_gesture() -> None:
        gesture = st.session_state["board"].get("gesture")
        if not gesture:
            return
        if gesture["tool"] == "choose":
            editor.part = gesture["path"]
            editor.complaint = ""
        else:
            _apply_and_choose(editor, lambda files: apply_gesture(files, layout_of(editor.draft.checked), gesture))

    parts = places.parts_of(editor.files)
    if editor.part not in parts:
        editor.part = ""
    errors = [problem for problem in editor.problems(WORLD)[:30] if problem.level == "error"]
    faulty = {places.part_at(editor.files, problem.keys) for problem in errors}
    drawing, side = st.columns([11, 4], gap="small")
    with drawing:
        data = board_data(editor.files, layout_of(editor.draft.checked), faulty)
        data |= {"chosen": editor.part, "town": editor.draft.folder.name}
        component("board")(key="board", data=data, on_gesture_change=on_gesture)
    with side, st.container(key="side"):
        keys = parts[editor.part][0]
        form = Form(editor, WORLD, keys)
        is_an_object = keys[-2:-1] == ("objects",)
        if editor.part:
            _show_part(form, editor.part, is_an_object=is_an_object)
        else:
            form.line("name", t("The town's name"), t("Town"))
            if not form.data.get("terrain"):
                _choose(form, "landscape", t("Landscape"), _LANDSCAPES, t("To suit its places"))
            st.caption(t("Click a building, and again for its rooms. Drag to move, and drag a corner to resize."))
        if not is_an_object:
            _show_adding(editor, editor.part)


def _choose(form: Form, field: str, label: str, labels: dict[str, str], blank: str) -> None:
    form.one(field, label, list(labels), blank, format_func=lambda value: t(labels.get(value) or value))


def _apply_and_choose(editor: Editor, change: Callable[[Files], tuple[Files, str]], typed: str = "") -> bool:
    """Makes a change that says what is to be chosen afterwards."""
    chosen = [editor.part]

    def made(files: Files) -> Files:
        files, chosen[0] = change(files)
        return files

    if is_saved := editor.apply(made, typed):
        editor.part = chosen[0]
    return is_saved


def _show_adding(editor: Editor, holder: str) -> None:
    def with_place(files: Files, kind: str, typed: str) -> tuple[Files, str]:
        place = {"name": t("Room")} if kind == _BARE else places.template_place(kind)
        name = " ".join(typed.split()) or places.unused_name(files, holder, place["name"])
        if layout := layout_of(editor.draft.checked):
            files = layout.ready_to_add(files, holder)
        return places.add_part(files, holder, place | {"name": name}), holder

    def add_place() -> None:
        kind = st.session_state[f"new-kind:{bool(holder)}"]
        typed = st.session_state["new-place"]
        if _apply_and_choose(editor, lambda files: with_place(files, kind, typed), typed):
            st.session_state["new-place"] = ""

    def add_object() -> None:
        typed = st.session_state["new-object"]
        if editor.apply(lambda files: places.add_part(files, holder, {"name": typed}, "objects"), typed):
            st.session_state["new-object"] = ""

    if holder:
        with st.form("add-object", border=False), st.container(horizontal=True, wrap=False):
            st.text_input(
                t("New object"), key="new-object", placeholder=t("A new object"), label_visibility="collapsed"
            )
            st.form_submit_button(t("Add object"), on_click=add_object)
    with st.form("add-place"):
        kinds = [_BARE, *places.template_names()]
        label = t("A new room in it") if holder else t("A new place")
        st.selectbox(label, kinds, 0 if holder else kinds.index("house"), t, key=f"new-kind:{bool(holder)}")
        with st.container(horizontal=True, wrap=False):
            st.text_input(t("Its name"), key="new-place", placeholder=t("Its name"), label_visibility="collapsed")
            st.form_submit_button(t("Add place"), on_click=add_place)
    if not holder:
        show_drafting(editor, "building")


def _show_part(form: Form, path: str, *, is_an_object: bool) -> None:
    editor = form.editor
    holder = parent_of(path)

    def rename(typed: str) -> None:
        new = places.joined(holder, " ".join(typed.split()))
        editor.rename(partial(places.rename_part, path=path, name=typed), typed, new)

    def move(into: str | None) -> None:
        _apply_and_choose(
            editor, lambda files: (places.move_part(files, path, into or ""), places.joined(into or "", name_of(path)))
        )

    name, inside = form.columns(1, 1)
    name.name(rename)
    holders = [place for place in editor.names.places if not is_within(place, path)]
    inside.container.selectbox(
        t("Inside"), holders, None, placeholder=t("The town"), **form.bound("inside", holder or None, move)
    )
    form.show_problems(only_its_own=True)
    for key in places.GEOMETRY:
        form.show_problems(key)
    if is_an_object:
        form.line("state", t("State at the start"), t("nearly empty"))
        form.prose("detail", t("Detail"), t("What is learned only by using or examining it."))
        form.words("has", t("Things hidden in it"))
    else:
        _show_rules(form)
        if not holder or form.data.get("outdoors"):
            _choose(form, "ground", t("Ground"), _GROUNDS, t("Grass"))
        form.words("has", t("Things lying here"))
    with st.container(horizontal=True):
        st.button(
            t("Duplicate"),
            on_click=editor.attempt,
            args=(_apply_and_choose, editor, lambda files: places.duplicate_part(files, path)),
        )
        layout = layout_of(editor.draft.checked)
        if layout and places.is_placed_by_hand(form.data):
            about = t("Finds it a place and a size again, and moves nothing else.")
            st.button(
                t("Lay out"),
                help=about,
                on_click=editor.attempt,
                args=(
                    editor.apply,
                    lambda files: layout.lay_out_again(files, path),
                ),
            )
        show_delete_button(
            editor,
            path,
            lambda: places.mentions_of_part(editor.files, path),
            lambda files: places.delete_part(files, path),
        )


def _show_rules(form: Form) -> None:
    left, right = form.columns(1, 1)
    left.flag("outdoors", t("Outdoors"))
    left.container.checkbox(
        t("Private"), **form.bound("private", "only" in form.data, lambda on: form.set(("only",), [] if on else None))
    )
    right.line("capacity", t("Holds at most"), t("Any number"))
    if "only" in form.data:
        form.people("only", t("Only for"), t("Nobody"), save=lambda names: form.set(("only",), names))
    for hours in form.rows("open", t("Add opening hours"), {"time": "09:00-17:00"}):
        time, days = hours.columns(1, 1)
        time.line("time", t("Open"), "09:00-17:00")
        days.days()
