"""A run's map on a page."""

from collections.abc import Callable

import streamlit as st

import townsfolk
from townsfolk.api.views.scene import Scene, cast_names
from townsfolk_studio.map.backdrop import Backdrop, backdrop
from townsfolk_studio.map.camera import most_interesting
from townsfolk_studio.map.motion import FigurePlacer
from townsfolk_studio.map.town_map import Focus, people_rows, stage_data, town_map
from townsfolk_studio.widgets.components import component

_SCRIPTS = ("stage_walkers", "stage_words", "stage_camera")


class MapView:
    """One tab's map of one run. It remembers where it last drew each person, and whom it followed."""

    def __init__(self, run: townsfolk.Run) -> None:
        self._run = run
        self._placer = FigurePlacer(run.world, run.scenario.settings.walking_speed)
        self._backdrop: Backdrop | None = None
        self._followed: str | None = None

    def show(
        self,
        scene: Scene,
        moment: float,
        focus: Focus,
        *,
        key: str,
        alt: str,
        on_click: Callable[[str, str], None] | None = None,
    ) -> None:
        """Shows the map in a container with that key. `on_click` is given the kind and name of what was clicked."""
        run = self._run
        if self._backdrop is None or not scene.actions.keys() <= self._backdrop.numbers.keys():
            self._backdrop = backdrop(run.scenario, run.world, cast_names(run))
        back = self._backdrop
        figures = self._placer.place(scene, moment)
        people = people_rows(back, scene, figures, focus)
        self._followed = (focus.agent or most_interesting(run.world, scene, self._followed)) if focus.follows else None
        # Streamlit's own selection would darken what is clicked, and fade all else.
        st.container(key=key).pydeck_chart(town_map(back, scene, figures, people, focus), alt=alt)

        def clicked() -> None:
            if on_click and (click := st.session_state[f"stage:{key}"].get("click")):
                on_click(str(click["kind"]), str(click["name"]).removeprefix("\u200b"))

        data = stage_data(back, scene, people, focus, self._followed) | {"key": key, "moment": moment}
        component("stage", scripts=_SCRIPTS)(key=f"stage:{key}", data=data, on_click_change=clicked)
