"""A scenario at a glance: its map, its people and its problems."""

import tempfile
from pathlib import Path

import streamlit as st

import townsfolk
from townsfolk.authoring import shelf
from townsfolk.authoring.long_form import Files
from townsfolk.scenario.folder import own_files
from townsfolk.world.check import Checked
from townsfolk_studio import text
from townsfolk_studio.art.gallery import hang
from townsfolk_studio.art.ground import draw_ground
from townsfolk_studio.language import t
from townsfolk_studio.text import literal

Glance = tuple[Checked, str | None]
"""With the address of its map's picture, if it has no errors."""


def edition(folder: Path) -> tuple[tuple[str, int], ...]:
    return tuple((name, (folder / name).stat().st_mtime_ns) for name in own_files(folder))


def glance(folder: Path) -> Glance:
    with st.spinner(t("Laying out the town…")):
        return _kept_glance(folder, edition(folder))


@st.cache_resource(max_entries=40, show_spinner=False)
def _kept_glance(folder: Path, edition: object) -> Glance:
    return _glance(folder)


def _glance(folder: Path) -> Glance:
    checked = townsfolk.check(folder)
    return checked, hang(draw_ground(*checked.require())) if checked.ok else None


def glance_before_keeping(files: Files, assets: dict[str, bytes] | None = None) -> Glance:
    with tempfile.TemporaryDirectory() as scratch:
        return _glance(shelf.keep(files, Path(scratch), assets))


def show_glance(seen: Glance, height: int = 560) -> None:
    checked, ground = seen
    for problem in checked.problems[:20]:
        (st.error if problem.level == "error" else st.warning)(literal(str(problem)))
    if checked.scenario:
        st.header(literal(checked.scenario.title), anchor=False)
        st.text(checked.scenario.description)
        (town, people), about = st.columns([5, 3]), t("A map of the town")
        town.html(f'<img class="ground" src="{ground}" alt="{about}" style="max-height: {height}px">')
        town.caption(
            t(
                "{personas} people, {places} places and {objects} objects.",
                personas=checked.personas,
                places=checked.places,
                objects=checked.objects,
            )
        )
        people.container(height=height, border=False).html(text.cast(checked.scenario))
