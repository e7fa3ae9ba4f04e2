"""Widgets that are bound to a draft: each shows what its file holds, saves what is typed, and shows its problems."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import streamlit as st

from townsfolk.api.editing.files import Data, Keys, records, text_at, texts_at, with_value
from townsfolk.api.scenario_types import EVERYONE
from townsfolk.api.times import WEEKDAYS
from townsfolk_studio.editor.state import Editor
from townsfolk_studio.i18n.labels import t, translatable
from townsfolk_studio.widgets.markup import literal
from townsfolk_studio.widgets.screen_words import problem_in_screen_words

_DAYS = (translatable("weekdays"), translatable("weekends"), *WEEKDAYS)


def widget_key(file: str, keys: Keys) -> str:
    """The key of the widget for a field. typing.js finds the field by it."""
    return "field-" + hashlib.sha256(repr((file, keys)).encode()).hexdigest()[:12]


class Form:
    """The record at `keys` in a file. Its widgets go wherever Streamlit's would, or in the container `into`."""

    def __init__(self, editor: Editor, file: str, keys: Keys = (), into: Any = st, *, labelled: bool = True) -> None:
        self.editor = editor
        self.file = file
        self.keys = keys
        self.container = into
        self._labelled = labelled

    @property
    def data(self) -> Data:
        """The record as its file has it now, or an empty one."""
        found = self.editor.draft.get(self.file, self.keys)
        return found if isinstance(found, dict) else {}

    def inside(self, *keys: str | int, labelled: bool = True) -> "Form":
        """The form of a record within this one."""
        return Form(self.editor, self.file, (*self.keys, *keys), labelled=labelled)

    def columns(self, *widths: float) -> list["Form"]:
        """This form once for each of a row of columns."""
        columns = st.columns(widths, gap="small")
        return [Form(self.editor, self.file, self.keys, column, labelled=self._labelled) for column in columns]

    def key(self, *keys: str | int) -> str:
        """The widget key of one of this record's fields."""
        return widget_key(self.file, (*self.keys, *keys))

    def set(self, keys: Keys, value: Any, typed: str = "") -> None:
        """Saves one field. None takes it away. `typed` is shown again if the change is refused."""
        self.editor.apply(lambda files: with_value(files, self.file, (*self.keys, *keys), value), typed)

    def bound(self, field: str, shown: Any, save: Callable[[Any], object] | None = None) -> dict[str, Any]:
        """A widget's arguments. Unless `save` says otherwise, what is empty is left out of the file."""
        key = self.key(field)
        if key not in st.session_state or st.session_state[key] != shown:
            st.session_state[key] = shown

        def changed() -> None:
            value = st.session_state[key]
            if save:
                save(value)
            else:
                self.set((field,), value or None, typed=value if isinstance(value, str) else "")

        return {"key": key, "on_change": changed, "label_visibility": "visible" if self._labelled else "collapsed"}

    def show_problems(self, *keys: str | int, only_its_own: bool = False, label: str = "") -> None:
        """The problems of a field with that `label`, or of the record, and of all within it unless `only_its_own`."""
        labels = {str(keys[-1]): label} if label else {}
        here = (*self.keys, *keys)
        for problem in self.editor.problems(self.file, here):
            if not only_its_own or problem.keys == here:
                colour = "red" if problem.level == "error" else "orange"
                self.container.caption(f":{colour}[{literal(problem_in_screen_words(problem, labels))}]")

    def line(self, field: str, label: str, example: str = "", **more: Any) -> None:
        """One line of text, saved as it is typed."""
        self.container.text_input(
            label, placeholder=example, live="700ms", **self.bound(field, text_at(self.data, field)), **more
        )
        self.show_problems(field, label=label)

    def name(self, rename: Callable[[str], object]) -> None:
        """The record's name. It is saved, through `rename`, only once it is whole."""
        self.container.text_input(t("Name"), **self.bound("name", text_at(self.data, "name"), rename))
        self.show_problems("name")

    def prose(self, field: str, label: str, example: str = "", **more: Any) -> None:
        """Several lines of text."""
        shown = text_at(self.data, field)
        self.container.text_area(label, placeholder=example, height="content", **self.bound(field, shown), **more)
        self.show_problems(field, label=label)

    def flag(self, field: str, label: str, default: bool = False, **more: Any) -> None:
        """A checkbox. The field is left out of the file while it has its default."""
        shown = default
        if field in self.data:
            shown = text_at(self.data, field).lower() in ("true", "yes", "on", "1")
        self.container.checkbox(
            label, **self.bound(field, shown, lambda on: self.set((field,), None if on == default else on)), **more
        )

    def one(self, field: str, label: str, options: Sequence[str], blank: str = "", **more: Any) -> None:
        """A choice of one. A value that is not among the options is still shown."""
        given = text_at(self.data, field)
        choices = list(options)
        if given and given not in options:
            choices.append(given)
        self.container.selectbox(
            label,
            choices,
            None,
            placeholder=blank or t("Choose one"),
            **self.bound(field, given or None, more.pop("save", None)),
            **more,
        )
        self.show_problems(field, label=label)

    def some(self, field: str, label: str, options: Sequence[str] = (), blank: str = "", **more: Any) -> None:
        """A choice of several."""
        given = list(dict.fromkeys(texts_at(self.data, field)))
        arguments = self.bound(field, given, more.pop("save", None)) | more
        self.container.multiselect(
            label, list(dict.fromkeys([*options, *given])), placeholder=blank or None, select_all=False, **arguments
        )
        self.show_problems(field, label=label)

    def words(self, field: str, label: str, options: Sequence[str] = (), blank: str = "", **more: Any) -> None:
        """A list of words, chosen or typed."""
        self.some(field, label, options, blank or t("Type, then press Enter"), accept_new_options=True, **more)

    def people(self, field: str, label: str, blank: str = "", **more: Any) -> None:
        """A choice of people and tags."""
        self.some(
            field,
            label,
            [*self.editor.names.people, *self.editor.names.tags, EVERYONE],
            blank or t("People or tags"),
            **more,
        )

    def days(self) -> None:
        """The days of the week on which the record applies."""
        self.words(
            "days", t("On which days"), _DAYS, t("Every day"), format_func=lambda day: t(day) if day in _DAYS else day
        )

    def rows(self, field: str, adding: str, new: Data, *, boxed: bool = False) -> Iterator["Form"]:
        """A form for each record of a list, with a button to remove it, and then any to add another."""
        found = records(self.data, field)
        for index, _ in found:
            row = self.inside(field, index, labelled=boxed or index == 0)
            with st.container(
                border=boxed, horizontal=True, vertical_alignment="top" if boxed else "bottom", wrap=False
            ):
                with st.container():
                    yield row
                    row.show_problems(only_its_own=True)
                removal = ((field, index) if len(found) > 1 else (field,), None)
                st.button(
                    "", row.key("remove"), t("Remove"), self.set, removal, icon=":material/close:", type="tertiary"
                )
        self.show_problems(field, only_its_own=True)
        if adding:
            addition = ((field, len(found)), new)
            st.button(adding, self.key(field, "add"), on_click=self.set, args=addition, icon=":material/add:")
