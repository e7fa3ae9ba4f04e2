"""Choosing a scenario, and a preview of it: its map, its people and its problems."""

from dataclasses import dataclass
from pathlib import Path

import streamlit as st

import townsfolk
from townsfolk.api import library
from townsfolk.api.editing.files import Files
from townsfolk.api.scenario_types import Checked
from townsfolk_studio.i18n.labels import language, t
from townsfolk_studio.map.ground import Scenery
from townsfolk_studio.server.assets import store_image
from townsfolk_studio.widgets import markup
from townsfolk_studio.widgets.markup import literal

_PIXELS = 1000


@dataclass(frozen=True)
class Preview:
    """A checked scenario, with the address of its map's picture if it has no errors."""

    checked: Checked
    map_url: str | None


def default_scenario() -> str:
    """The name of the bundled town in the reader's language."""
    return "osmanthus-ferry" if language() == "zh" else "gannet-quay"


def choose_scenario(*others: str) -> str:
    """A list of titles, which returns a name. It begins at the one in the address, or else at the one last edited."""
    titles = {entry.name: entry.label for entry in library.entries()}
    last_edited = st.session_state.get("editor:url", {}).get("scenario")
    wanted = st.query_params.get("scenario"), last_edited, default_scenario()
    first = next(list(titles).index(name) for name in wanted if name in titles)
    return st.selectbox(t("Scenario"), [*titles, *others], first, lambda name: titles.get(name, name))


def scenario_titled(title: str) -> str | None:
    """The name of the library's scenario with this title, the user's own before a bundled one.

    A run keeps a copy of its scenario and not its address, so the title is all there is to go by.
    """
    matching = [entry for entry in library.entries() if entry.title == title]
    return min(matching, key=lambda entry: entry.is_bundled).name if matching else None


def preview_of(folder: Path) -> Preview:
    """A saved scenario's preview. It is made again only when the files change."""
    with st.spinner(t("Laying out the town…")):
        return _cached_preview(folder, library.revision(folder))


def preview_unsaved(files: Files, assets: dict[str, bytes] | None = None) -> Preview:
    """The preview of a scenario that the user has yet to keep."""
    with library.temporary_copy(files, assets) as folder:
        return _make_preview(folder)


def show_preview(preview: Preview, height: int = 560) -> None:
    """The problems, and then the map beside the people."""
    checked = preview.checked
    for problem in checked.problems[:20]:
        show = st.error if problem.level == "error" else st.warning
        show(literal(str(problem)))
    if checked.scenario is None:
        return
    st.header(literal(checked.scenario.title), anchor=False)
    st.text(checked.scenario.description)
    town, cast = st.columns([5, 3])
    about = t("A map of the town")
    town.html(f'<img class="ground" src="{preview.map_url}" alt="{about}" style="max-height: {height}px">')
    town.caption(
        t(
            "{personas} people, {places} places and {objects} objects.",
            personas=checked.personas,
            places=checked.places,
            objects=checked.objects,
        )
    )
    cast.container(height=height, border=False).html(markup.cast(checked.scenario))


@st.cache_resource(max_entries=40, show_spinner=False)
def _cached_preview(folder: Path, revision: object) -> Preview:
    return _make_preview(folder)


def _make_preview(folder: Path) -> Preview:
    checked = townsfolk.check(folder)
    if checked.world is None:
        return Preview(checked, None)
    return Preview(checked, store_image(Scenery(checked.world).draw(_PIXELS, checked.scenario)))
