"""What every view of a run shares: which run, moment, agent and topic, kept in the address, and their controls."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

import pandas as pd
import streamlit as st

import townsfolk
from townsfolk.api.times import clock, parse_moment
from townsfolk.api.views.scene import Feed, open_feed
from townsfolk.api.views.sessions import InterviewSession, Visit
from townsfolk.api.views.spending import spending
from townsfolk.api.views.spread import TopicTracer
from townsfolk.api.views.standing import RunClock, glance, identity, run_clock
from townsfolk.api.views.story import StoryReader
from townsfolk_studio.i18n.dates import day_name
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.widgets.address import query_before_reload, show_in_address, take_arrival
from townsfolk_studio.widgets.changes import rerun_if_other_than, rerun_on_change
from townsfolk_studio.widgets.errors import errors_shown, show_error
from townsfolk_studio.widgets.fork_form import show_fork
from townsfolk_studio.widgets.map_view import MapView
from townsfolk_studio.widgets.markup import literal
from townsfolk_studio.widgets.moments import moments_address
from townsfolk_studio.widgets.playhead import Playhead, marks
from townsfolk_studio.widgets.run_controls import show_run_controls
from townsfolk_studio.widgets.scrubber import scrubber
from townsfolk_studio.widgets.steady_choice import steady_choice

PLAY_SPEEDS = (0.5, 1, 2, 5, 15, 60)
_SHARED_KEYS = ("run", "time", "agent", "topic")
_VIEWERS = ("viewing", "beside")
_KEPT_FOR_A_RUN = ("overlay", "spot:path", "comparison", "pausing", "story:kept")
"""What pages keep in the session about the open run. Its path cannot tell it from a later run of the same name."""


class Poll(NamedTuple):
    """One question for everyone, and their answers."""

    question: str
    minute: int
    answers: pd.DataFrame


@dataclass
class RunViewer:
    """One browser tab's view of one run."""

    run: townsfolk.Run
    feed: Feed
    tracer: TopicTracer
    map: MapView
    playhead: Playhead = field(default_factory=Playhead)
    agent: str | None = None
    topic: str | None = None
    minute: int = 0
    page_query: dict[str, str] = field(default_factory=dict)
    """What the address holds for the open page alone."""
    interview: InterviewSession | None = None
    poll: Poll | None = None
    visit: Visit | None = None
    _marks: dict[str, list[float]] = field(default_factory=dict)
    _marks_basis: tuple[int, int] | None = None
    _identity: int | None = field(init=False)

    def __post_init__(self) -> None:
        self._identity = identity(self.run.path)

    @classmethod
    def of(cls, run: townsfolk.Run) -> "RunViewer":
        """A viewer at the run's latest moment, with nobody chosen."""
        return cls(run, open_feed(run), TopicTracer(run), MapView(run))

    @property
    def is_deleted(self) -> bool:
        """Whether the run is gone, even if another has taken its name."""
        return identity(self.run.path) != self._identity

    @property
    def is_moving(self) -> bool:
        """Whether the moment shown is advancing: by playback, or by keeping up with a live run."""
        if self.playhead.playing:
            return True
        if self.playhead.minute is not None:
            return False
        return self.run.status == "running" and not run_clock(self.run).waits_for_move

    @property
    def moment(self) -> datetime:
        """The minute shown, as a date and time."""
        return self.run.scenario.calendar.moment(self.minute)

    @cached_property
    def names(self) -> list[str]:
        """The personas' names."""
        return [persona.name for persona in self.run.scenario.personas]

    @cached_property
    def story(self) -> StoryReader:
        """It makes the story only when that is asked for."""
        return StoryReader(self.run)

    def moments(self, status: str) -> str:
        """The address from which the scrubber gets the run's moments of drama."""
        return moments_address(self.story, (self.run.path, self._identity), is_live=status == "running")

    def marks(self, last: int) -> dict[str, list[float]]:
        """The scrubber's marks, for a scrubber that ends at that minute."""
        basis = len(self.feed.happenings), last
        if basis != self._marks_basis:
            self._marks = marks(self.feed, self.run.scenario.first_minute, last)
            self._marks_basis = basis
        return self._marks

    def link(self, minute: int | None, agent: str | None) -> dict[str, str]:
        """The query that opens this run at that moment, on that agent, with the same topic."""
        time = None if minute is None else self.run.scenario.calendar.iso(minute)
        values = self.run.path.name, time, agent, self.topic
        return {key: value for key, value in zip(_SHARED_KEYS, values, strict=True) if value}

    def show_address(self) -> None:
        """Puts what is shown in the page's address."""
        minute = None if self.playhead.minute is None else int(self.playhead.minute)
        show_in_address(self.link(minute, self.agent) | self.page_query)


def open_viewer() -> RunViewer:
    """This tab's viewer.

    Stops the page, saying what to do, if there is no run to show. A link wins over what the tab was showing.
    """
    for key in _deleted_viewers():
        del st.session_state[key]
    folders = {folder.name: folder for folder in townsfolk.list_runs()}
    view: RunViewer | None = st.session_state.get("viewing")
    query = st.query_params.to_dict()
    if not query and view is None and (before := query_before_reload()).get("run") in folders:
        query = {key: before[key] for key in _SHARED_KEYS if key in before}
    default_name = view.run.path.name if view else next(iter(folders), None)
    name = query.get("run") or default_name
    if name not in folders:
        rerun_on_change(lambda: [folder for folder in townsfolk.list_runs() if name in (None, folder.name)])
        st.info(
            t("No town has been launched yet.")
            if name is None
            else literal(t('There is no run called "{name}".', name=name))
        )
        st.page_link("views/launch.py", label=t("Launch a town"))
        st.stop()
    has_arrived = take_arrival()
    if view is None or view.run.path != folders[name].resolve():
        try:
            run = townsfolk.Run(folders[name])
        except townsfolk.TownsfolkError as error:
            show_error(error)
            st.stop()
        view = st.session_state["viewing"] = RunViewer.of(run)
        for key in _KEPT_FOR_A_RUN:
            st.session_state.pop(key, None)
        has_arrived = True
    if has_arrived:
        view.page_query = {key: value for key, value in query.items() if key not in _SHARED_KEYS}
        if query:
            _follow_link(view, query)
    if st.session_state.pop("autoplay", False) and view.playhead.minute is not None:
        view.playhead.play(view.playhead.minute)
        view.playhead.speed = PLAY_SPEEDS[0]
        st.session_state["lists"] = t("Talk")
    return view


def show_header(view: RunViewer) -> str:
    """Shows the run's header, keeps the page up to date with the run, and returns its status."""

    def look() -> object:
        return glance(view.run.path), _deleted_viewers()

    seen = look()
    status = show_run_controls(view.run)
    # The timer starts after the header, whose buttons can work for seconds and then switch pages.
    rerun_if_other_than(seen, look)
    return status


def _deleted_viewers() -> list[str]:
    """The session's keys of the viewers whose runs are gone."""
    return [key for key in _VIEWERS if key in st.session_state and st.session_state[key].is_deleted]


def _follow_link(view: RunViewer, query: dict[str, str]) -> None:
    view.playhead.seek(None)
    view.agent = query.get("agent") if query.get("agent") in view.names else None
    view.topic = query.get("topic", "").strip() or None
    if "agent" in query and view.agent is None:
        st.warning(literal(t('There is nobody called "{agent}" in this run.', agent=query["agent"])))
    if "time" in query:
        try:
            view.playhead.seek(view.run.scenario.calendar.minute(parse_moment(query["time"])))
        except ValueError as error:
            st.warning(literal(str(error)))


def show_over_time(
    view: RunViewer,
    body: Callable[[float], None],
    every: float = 4,
    other_status: Callable[[], str | None] = lambda: None,
) -> None:
    """Shows the run's header and the time controls, then `body` at the playhead: every so often, while that moves.

    `other_status` gives the status of a second run that `body` shows, which is followed too while it runs.
    """
    status = show_header(view)
    beside = other_status()
    moving = view.is_moving

    def frame() -> None:
        run = view.run
        playhead = view.playhead
        if _deleted_viewers():
            st.rerun()
        span = run_clock(run)
        moment = playhead.advance(time.monotonic(), span.first, span.now)
        if run.status != status or moving != view.is_moving:
            st.rerun()
        view.minute = int(moment)
        view.show_address()
        view.feed.catch_up()
        _show_transport(view, span, status)
        if not span.has_begun:
            waking = t("Everyone is making their first plans: {calls} answers so far.", calls=spending(run).calls)
            st.info(waking if status == "running" else t("The town has not woken yet. Resume it to begin."))
            return
        with errors_shown():
            body(moment)
        if other_status() != beside:
            st.rerun()

    # A run that is held still is looked at now and then, to see whether it has stopped.
    idle_every = 5 if "running" in (status, beside) else None
    st.fragment(frame, run_every=every if moving else idle_every)()


def _show_transport(view: RunViewer, span: RunClock, status: str) -> None:
    """The clock, and the controls that move the moment shown."""
    playhead = view.playhead
    minute = view.minute
    scenario = view.run.scenario
    latest = span.now
    following = view.feed.after(minute)

    def button(name: str, icon: str, action: Callable[[], Any], disabled: bool = False) -> None:
        st.button("", key=icon, icon=f":material/{icon}:", help=name, on_click=action, disabled=disabled)

    with st.container(horizontal=True, vertical_alignment="center", wrap=False, key="transport"):
        st.container(key="clock", width=245).markdown(
            f"#### {literal(day_name(scenario.calendar, minute))}, {clock(minute)}"
        )
        button(t("Step back"), "chevron_left", lambda: playhead.seek(minute - 1), minute <= scenario.first_minute)
        is_live = playhead.minute is None and status == "running"
        if playhead.playing or is_live:
            button(t("Hold"), "pause", lambda: playhead.seek(view.minute))
        else:
            button(t("Play"), "play_arrow", lambda: playhead.play(minute if minute < latest else scenario.first_minute))
        button(t("Step forward"), "chevron_right", lambda: playhead.seek(minute + 1), minute >= latest)
        button(
            t("Skip to the next thing that happens"),
            "skip_next",
            lambda: playhead.seek(following.minute if following else None),
            not following,
        )
        with st.container(width="stretch", key="timeline"):
            last = max(latest, span.end)
            scrubber(
                scenario.first_minute,
                last,
                minute,
                view.marks(last),
                view.moments(status),
                lambda at: playhead.seek(at if at < latest else None),
            )
        playhead.speed = st.selectbox(
            t("Playback speed"),
            PLAY_SPEEDS,
            PLAY_SPEEDS.index(playhead.speed),
            lambda speed: t("{speed:g} min/s", speed=speed),
            key="playback",
            label_visibility="collapsed",
            width=118,
        )
        st.button(
            t("Live") if status == "running" else t("Latest"),
            on_click=lambda: playhead.seek(None),
            disabled=playhead.minute is None,
        )
        show_fork(view.run, minute)


def choose_agent(view: RunViewer, nobody: str | None = None) -> str | None:
    """`nobody` names the choice of no one in particular, where a page allows it."""

    def choose(name: str | None) -> None:
        view.agent = name
        view.page_query.pop("why", None)

    view.agent = view.agent or (None if nobody else view.names[0])
    names = {name: name for name in view.names}
    nothing = t("Nobody in particular") if nobody else None
    steady_choice(t("Agent"), names, view.agent, choose, key="agent", placeholder=nobody, nothing=nothing)
    return view.agent


def choose_topic(view: RunViewer, label: str, required: bool) -> str | None:
    """A choice of the scenario's topics and secrets, in which any other words can be typed. Every view shares it."""

    def choose(words: str | None) -> None:
        view.topic = (words or "").strip() or None

    topics = {name: name for name in view.run.scenario.traced}
    topic = view.topic or (next(iter(topics), None) if required else None)
    steady_choice(
        label,
        topics,
        topic,
        choose,
        key="topic",
        placeholder=t("{label}: choose or type one", label=label),
        nothing=None if required else t("No topic"),
        accept_new_options=True,
    )
    return topic
