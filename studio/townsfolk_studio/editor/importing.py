"""Importing people or lore into the scenario that is being edited."""

import streamlit as st

from townsfolk.api.editing.files import without_changes
from townsfolk_studio.editor.state import Editor
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.widgets.side_by_side import show_changes
from townsfolk_studio.widgets.uploads import forget_uploads, show_upload


def show_import_button(editor: Editor, label: str) -> None:
    """A button that opens the dialog, with no files in it."""
    if st.button(label):
        forget_uploads()
        st.dialog(t("Import people or lore"), width="large")(_show_import)(editor)


def _show_import(editor: Editor) -> None:
    kinds = t("Character Cards, lorebooks, spreadsheets, or agents as JSON")
    if not (imported := show_upload(kinds, editor.files, groups=[*editor.names.tags, *editor.names.people])):
        return
    declined = []
    if imported.changes:
        st.caption(t("These people are here already. Untick any change that you do not want."))
        declined = show_changes(imported.changes, "import")
    if st.button(t("Add them"), type="primary"):
        editor.apply(lambda _: without_changes(imported.files, declined), assets=imported.assets, cause="import")
        editor.refused = None
        st.rerun()
