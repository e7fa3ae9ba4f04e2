"""A rename that would change written text waits here until its author has seen each change."""

import streamlit as st

from townsfolk.api.editing.files import Files, changes_between, without_changes
from townsfolk_studio.editor.state import Editor, Review
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.widgets.side_by_side import show_changes


def show_review(editor: Editor) -> None:
    """The dialog, if a rename is waiting."""

    def cancel() -> None:
        editor.review = None

    if editor.review:
        st.dialog(t("The name is in written text too"), width="large", on_dismiss=cancel)(_show)(editor, editor.review)


def _show(editor: Editor, review: Review) -> None:
    st.caption(t("References follow the new name by themselves. Untick any text that should stay as it is."))
    declined = show_changes(review.changes, f"review:{id(review)}")

    def as_accepted(files: Files) -> Files:
        """The files may have changed meanwhile, and a change that has not been seen is not made."""
        worded = review.renaming(files, in_prose=True)
        changes = changes_between(review.renaming(files, in_prose=False), worded)
        return without_changes(worded, [one for one in changes if one in declined or one not in review.changes])

    with st.container(horizontal=True):
        is_accepted = st.button(t("Rename"), type="primary")
        keeps_text = st.button(t("Rename, and leave all the text"))
        is_cancelled = st.button(t("Cancel"), type="tertiary")
    if keeps_text:
        declined = list(review.changes)
    if (is_accepted or keeps_text) and editor.apply(as_accepted, review.typed):
        editor.part = review.part
    if is_accepted or keeps_text or is_cancelled:
        editor.review = None
        st.rerun()
