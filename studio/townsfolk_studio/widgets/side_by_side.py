"""Changes to what a user wrote, each beside the text as it stands, to accept or decline."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from html import escape

import streamlit as st

from townsfolk.api.editing.files import FieldChange
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.widgets.markup import literal

_MOST_SHOWN = 100
_PIECE = re.compile(r"[A-Za-z0-9À-ɏ]+|.", re.DOTALL)


def show_changes(changes: Sequence[FieldChange], key: str) -> list[FieldChange]:
    """Returns those that the user has declined."""
    declined = []
    with st.container(height="content" if len(changes) < 4 else 380, border=False, key="side-by-side", gap="xsmall"):
        for change in changes[:_MOST_SHOWN]:
            label = f"**{literal(change.owner)}** {literal(change.field)}"
            if not st.checkbox(label, True, key=f"{key}:{change.file}:{change.keys}"):
                declined.append(change)
            st.html(side_by_side(*change.texts))
        rest = changes[_MOST_SHOWN:]
        if rest and not st.checkbox(t("and {count} more", count=len(rest)), True, key=f"{key}:rest"):
            declined += rest
    return declined


def side_by_side(before: str, after: str) -> str:
    """The two texts as HTML, with what goes struck out and what comes marked."""
    old, new = _PIECE.findall(before), _PIECE.findall(after)
    left = right = ""
    for kind, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        goes, comes = escape("".join(old[start:end])), escape("".join(new[new_start:new_end]))
        left += f"<del>{goes}</del>" if goes and kind != "equal" else goes
        right += f"<ins>{comes}</ins>" if comes and kind != "equal" else comes
    return f'<div class="side-by-side"><p>{left}</p><p>{right}</p></div>'
