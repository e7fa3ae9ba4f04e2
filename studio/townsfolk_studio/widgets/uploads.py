"""Files that are dropped on the studio: what was understood of them, and what was left out, before anything is kept."""

from collections.abc import Callable, Mapping, Sequence

import streamlit as st

import townsfolk
from townsfolk.api.editing import people
from townsfolk.api.editing.files import Files, records, text_at, texts_at
from townsfolk.api.library import PACK_SUFFIX
from townsfolk.api.uploads import LEFT_OUT, ROSTER_FIELDS, Imported, NameColumnNeeded, SimulationNeeded, read_uploads
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.widgets import tables
from townsfolk_studio.widgets.errors import show_error
from townsfolk_studio.widgets.markup import literal
from townsfolk_studio.widgets.screen_words import in_screen_words

_MOST_LISTED = 100
_CHOICES = ("base", "name-column", "headings", "encoding", "known-to", "replace")
_ENCODINGS = ("cp1252", "mac-roman", "gb18030", "big5", "shift-jis", "euc-kr", "cp1250", "cp1251")


def forget_uploads() -> None:
    """Empties the next place to drop files of the last one's, and of what was said of them."""
    st.session_state["uploads-opened"] = st.session_state.get("uploads-opened", 0) + 1
    for key in [key for key in map(str, st.session_state) if key in _CHOICES or key.startswith(("column:", "import:"))]:
        del st.session_state[key]


def show_upload(
    label: str,
    into: Files | None = None,
    *,
    groups: Sequence[str] = (),
    open_pack: Callable[[bytes, str], object] | None = None,
) -> Imported | None:
    """A place to drop files. Returns the scenario as it would be with them, once there is something to keep.

    Lore can be given to any of the `groups`, and a pack that comes alone goes to `open_pack`.
    """
    key = f"uploads:{st.session_state.get('uploads-opened', 0)}"
    uploads = st.file_uploader(label, accept_multiple_files=True, key=key)
    if not uploads:
        return None
    if open_pack and len(uploads) == 1 and uploads[0].name.lower().endswith(PACK_SUFFIX):
        open_pack(uploads[0].getvalue(), uploads[0].name)
        return None
    columns = _chosen_columns()
    base = st.session_state.get("base") or None
    imported = None
    fault = None
    bar = st.progress(0.0, t("Reading…"))
    try:
        imported = read_uploads(
            [(upload.name, upload.getvalue()) for upload in uploads],
            into,
            base=base,
            columns=columns,
            encoding=st.session_state.get("encoding"),
            known_to=st.session_state.get("known-to", ()),
            replace=st.session_state.get("replace", False),
            progress=lambda done, total: bar.progress(done / total, t("Reading…")),
        )
    except townsfolk.TownsfolkError as error:
        show_error(error)
        fault = error
    bar.empty()
    _show_choices(imported, groups)
    if st.session_state.get("name-column") or isinstance(fault, NameColumnNeeded):
        st.text_input(t("The heading of the names"), key="name-column")
    if base or isinstance(fault, SimulationNeeded):
        st.text_input(t("Which simulation"), key="base")
    # After a fault the columns stay on show, so that the choice that caused it can be changed.
    earlier = {heading: columns.get(heading) for heading in st.session_state.get("headings", ())}
    st.session_state["headings"] = imported.columns if imported else earlier
    _show_columns(st.session_state["headings"])
    if imported:
        _show_understood(imported)
    return imported


def _show_choices(imported: Imported | None, groups: Sequence[str]) -> None:
    """Each only where it could make a difference."""
    state = st.session_state
    with st.container(horizontal=True, vertical_alignment="bottom"):
        if imported is None or imported.guessed_an_encoding or state.get("encoding"):
            st.selectbox(t("Encoding"), _ENCODINGS, None, key="encoding", accept_new_options=True, width=200)
        if groups and (state.get("known-to") or (imported and imported.has_lore)):
            st.multiselect(t("Known to"), groups, key="known-to", placeholder=t("Everyone"), width=320)
        if state.get("replace") or (imported and imported.changes):
            st.checkbox(t("Replace what is there, and do not add to it"), key="replace")


def _chosen_columns() -> dict[str, str]:
    """The field that the user has said each heading of a roster stands for."""
    columns = {}
    for heading in st.session_state.get("headings", ()):
        if field := st.session_state.get(f"column:{heading}"):
            columns[heading] = field
    if typed := st.session_state.get("name-column"):
        columns[typed.strip()] = "name"
    return columns


def _show_columns(headings: Mapping[str, str | None]) -> None:
    if not headings:
        return
    with st.expander(t("Columns"), expanded=LEFT_OUT in headings.values()), st.container(horizontal=True):
        for heading, field in headings.items():
            st.selectbox(
                literal(heading),
                [*ROSTER_FIELDS, LEFT_OUT],
                None,
                _field_name,
                key=f"column:{heading}",
                placeholder=_field_name(field or LEFT_OUT),
                width=150,
            )


def _field_name(field: str) -> str:
    """Fields keep the names that they have in a persona's file."""
    return t("left out") if field == LEFT_OUT else field


def _show_understood(imported: Imported) -> None:
    rows = []
    for name in imported.people[:_MOST_LISTED]:
        persona = imported.files[people.file_of(imported.files, name) or ""]
        texts = (text_at(persona, key)[:160] or None for key in ("name", "age", "home", "background"))
        traits = ", ".join(texts_at(persona, "traits"))
        rows.append((*texts, traits or None, len(records(persona, "memories")) or None))
    is_short = len(rows) + len(imported.notes) < 8
    with st.container(height="content" if is_short else 320, border=False, key="understood"):
        if rows:
            st.html(tables.table((t("Name"), t("Age"), t("Home"), t("Background"), t("Traits"), t("Memories")), rows))
        if imported.notes:
            st.caption("\n".join(f"- {literal(in_screen_words(note))}" for note in imported.notes))
