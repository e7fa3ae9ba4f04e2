"""Every scenario, bundled or the user's own, and the ways to get a new one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import streamlit as st

from townsfolk.api import library
from townsfolk.api.scenarios import drafter
from townsfolk_studio.i18n.labels import language, t
from townsfolk_studio.widgets.address import switch_page
from townsfolk_studio.widgets.errors import errors_shown
from townsfolk_studio.widgets.markup import literal
from townsfolk_studio.widgets.run_controls import choose_profile
from townsfolk_studio.widgets.scenario_preview import preview_of, preview_unsaved, show_preview
from townsfolk_studio.widgets.trash import show_trash
from townsfolk_studio.widgets.uploads import forget_uploads, show_upload

ACROSS = 4


def edit(make: Callable[[], Path]) -> None:
    """Makes a scenario, and opens it in the editor."""
    with errors_shown():
        folder = make()
        st.session_state.pop("proposed", None)
        switch_page("views/edit.py", query_params={"scenario": folder.name})


@st.dialog(t("A new town"))
def new_blank() -> None:
    """Asks for the title of an empty town."""
    with st.form("blank", border=False):
        title = st.text_input(t("Title"), max_chars=200)
        if st.form_submit_button(t("Create"), type="primary"):
            edit(lambda: library.save_new(library.blank_files(title, language())))


@st.dialog(t("Generate a town"), width="large")
def generate() -> None:
    """Previews a town from the templates, and offers to keep it."""
    with st.container(horizontal=True, vertical_alignment="bottom"):
        people = st.number_input(t("People"), 1, library.MOST_GENERATED, 12)
        seed = st.number_input(t("Seed"), value=0)
        keeps = st.button(t("Keep it"), type="primary")
    with errors_shown(), st.spinner(t("Building…")):
        files = library.generated_files(people, seed)
        if keeps:
            edit(lambda: library.save_new(files))
        else:
            show_preview(preview_unsaved(files), 360)


@st.dialog(t("Draft a town with a model"), width="large")
def draft() -> None:
    """Has a model draft a town, previews it, and offers to keep it."""
    profile = choose_profile("draft:profile")
    example = t("A fishing village of twelve, and the harbour master has a secret.")
    wish = st.text_input(t("In one sentence"), placeholder=example, live=True)
    buttons = st.container(horizontal=True)
    if buttons.button(t("Draft"), disabled=not profile):
        st.session_state["drafts"] = st.session_state.get("drafts", 0) + 1
        bar = st.progress(0.0, t("Outlining the town…"))
        with errors_shown():
            writer = drafter(wish, profile=profile, seed=st.session_state["drafts"])
            files = writer.town(
                lambda done, of: bar.progress(
                    done / of, t("Writing person {number} of {all}…", number=done + 1, all=of)
                )
            )
            st.session_state["proposed"] = files, writer.notes, preview_unsaved(files)
        bar.empty()
    if "proposed" in st.session_state:
        files, notes, preview = st.session_state["proposed"]
        if buttons.button(t("Keep it"), type="primary"):
            edit(lambda: library.save_new(files))
        for note in notes:
            st.warning(literal(note))
        show_preview(preview, 340)


@st.dialog(t("Open a pack"))
def open_pack() -> None:
    """Adds a pack to the library."""
    if pack := st.file_uploader(t("A pack that someone has exported"), [library.PACK_SUFFIX, ".zip"]):
        edit(lambda: library.open_pack(pack.getvalue(), pack.name))


@st.dialog(t("Import"), width="large")
def import_files() -> None:
    """Previews a scenario made from uploaded files, and offers to keep it."""
    if imported := show_upload(
        t("A Tiled or LDtk map with its pictures, or a Smallville checkout as a zip; cards; rosters; lorebooks"),
        open_pack=lambda content, name: edit(lambda: library.open_pack(content, name)),
    ):
        if st.button(t("Keep it"), type="primary"):
            edit(lambda: library.save_new(imported.files, assets=imported.assets))
        show_preview(preview_unsaved(imported.files, imported.assets), 260)


@st.dialog(t("Give it a title"))
def retitle(folder: Path, title: str, action: Callable[[Path, str], Path]) -> None:
    """Asks for a title, and then renames or duplicates the scenario with `action`."""
    with st.form("title", border=False):
        typed = st.text_input(t("Title"), title, max_chars=200)
        if st.form_submit_button(t("Save"), type="primary"):
            attempt(lambda: action(folder, typed))


@st.dialog(t("Delete this scenario?"))
def delete(folder: Path, title: str) -> None:
    """Deletes a scenario once the user has confirmed it."""
    st.text(t("{title} will go to the trash. Its runs keep their own copies.", title=title))
    st.caption(changed_at(folder))
    if st.button(t("Move to the trash"), type="primary"):
        attempt(lambda: library.delete_scenario(folder))


def changed_at(folder: Path) -> str:
    """When the scenario was last changed, which tells one copy from another."""
    return t("Last changed {time}", time=f"{library.last_changed(folder):%Y-%m-%d %H:%M}")


def attempt(action: Callable[[], object]) -> None:
    """Closes the dialog if the action succeeds, and says why if not."""
    with errors_shown():
        action()
        st.rerun()


def show_card(entry: library.LibraryEntry) -> None:
    """One scenario: its map, its title, and what can be done with it."""
    name = entry.name
    folder = entry.folder
    title = entry.title
    preview = preview_of(folder)
    checked = preview.checked
    ground = preview.map_url
    st.html(f'<img class="ground card" src="{ground}" alt="">' if ground else '<div class="ground card"></div>')
    heading = f"**{literal(title if entry.is_bundled else entry.label)}**"
    if entry.is_bundled:
        heading += f" :gray-badge[{t('bundled')}]"
    if not checked.ok:
        heading += f" :red-badge[{t('unfinished')}]"
    st.markdown(heading)
    description = checked.scenario.description if checked.scenario else ""
    st.caption(literal(t("{count} people. {about}", count=checked.personas, about=description)))
    if not entry.is_bundled:
        st.caption(changed_at(folder))
    st.space("stretch")
    with st.container(horizontal=True, vertical_alignment="center"):
        st.page_link("views/edit.py", label=t("Edit"), query_params={"scenario": name})
        st.page_link("views/launch.py", label=t("Launch"), query_params={"scenario": name}, disabled=not checked.ok)
        with st.popover(t("More"), type="tertiary", key=f"more:{name}"):
            if st.button(t("Duplicate"), f"duplicate:{name}", type="tertiary"):
                retitle(folder, t("{title}, again", title=title), library.duplicate_scenario)
            st.download_button(
                t("Export pack"),
                partial(library.pack_bytes, folder),
                name + library.PACK_SUFFIX,
                key=f"pack:{name}",
                type="tertiary",
                disabled=not checked.ok,
                on_click="ignore",
            )
            if not entry.is_bundled:
                if st.button(t("Rename"), f"rename:{name}", type="tertiary"):
                    retitle(folder, title, library.rename_scenario)
                if st.button(t("Delete"), f"delete:{name}", type="tertiary"):
                    delete(folder, entry.label)


with st.container(horizontal=True, vertical_alignment="center"):
    st.header(t("Library"), anchor=False, width="content")
    st.space("stretch")
    ways = {
        t("New town"): new_blank,
        t("Generate"): generate,
        t("Draft with a model"): draft,
        t("Import"): import_files,
        t("Open a pack"): open_pack,
    }
    for label, dialog in ways.items():
        if st.button(label, type="primary" if dialog is new_blank else "secondary"):
            forget_uploads()
            dialog()
entries = sorted(library.entries(), key=lambda entry: entry.is_bundled)
for first in range(0, len(entries), ACROSS):
    for column, entry in zip(st.columns(ACROSS), entries[first : first + ACROSS], strict=False):
        with column.container(border=True, height="stretch", key=f"card-{entry.name}"):
            show_card(entry)
show_trash("scenario")
