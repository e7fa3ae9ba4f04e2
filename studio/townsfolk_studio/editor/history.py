"""A scenario's earlier versions, any of which can be restored."""

import streamlit as st

import townsfolk
from townsfolk.api.editing.files import Cause
from townsfolk.api.revising import Version
from townsfolk_studio.editor.state import Editor
from townsfolk_studio.i18n.labels import t, translatable
from townsfolk_studio.widgets.errors import errors_shown

_CAUSES: dict[Cause, str] = {
    "first": translatable("Before the first change"),
    "edit": translatable("Edited"),
    "import": translatable("Imported"),
    "restore": translatable("Restored"),
    "elsewhere": translatable("Changed elsewhere"),
}


def show_history(editor: Editor) -> None:
    """A button that opens the list of versions."""
    popover = st.popover(t("History"), key="versions", on_change="rerun")
    if not popover.open:
        return

    def restore(number: int) -> None:
        editor.attempt(editor.draft.restore, number)
        st.session_state["versions"] = False

    with popover, st.container(width=420), errors_shown():
        labels = {version.number: _label(editor, version) for version in townsfolk.versions(editor.draft.folder)}
        if not labels:
            st.caption(t("A version is kept with each change. There has been none yet."))
            return
        number = st.selectbox(t("Version"), list(labels), min(1, len(labels) - 1), labels.__getitem__)
        st.caption(t("The town as it is now stays in the history."))
        st.button(t("Restore this version"), type="primary", on_click=restore, args=(number,))


def _label(editor: Editor, version: Version) -> str:
    label = f"{version.number}. {version.time:%Y-%m-%d %H:%M} · {t(_CAUSES[version.cause])}"
    if version.cause == "first":
        return label
    if len(version.files) > 2:
        return f"{label} · {t('{count} files', count=len(version.files))}"
    owners = (editor.describe(file, ()) if file in editor.files else file for file in version.files)
    return f"{label} · {', '.join(owners)}"
