"""Interviews: with one agent over several turns, or one question for everyone."""

import streamlit as st

from townsfolk.api.downloads import frame_as_csv
from townsfolk.api.views.sessions import interview_scoring, memories_behind
from townsfolk.api.views.standing import run_clock
from townsfolk_studio.i18n.dates import short_time
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.widgets import markup, tables
from townsfolk_studio.widgets.markup import literal, mind_label
from townsfolk_studio.widgets.run_controls import say_if_mind_is_missing
from townsfolk_studio.widgets.run_viewer import Poll, RunViewer, choose_agent


def show_simulation_notice(view: RunViewer, who: str) -> None:
    """Says that the one who answers is a program, and which."""
    mind = mind_label(view.run.minds_in_use[-1:])
    st.caption(literal(t("🤖 {who}, played by a computer program ({mind}). Nobody here is real.", who=who, mind=mind)))


def _choose_role(key: str, *, disabled: bool = False) -> str:
    hint = t("Ask as: a visitor, a reporter, their doctor…")
    return st.text_input(
        t("Your role"), key=key, placeholder=hint, label_visibility="collapsed", disabled=disabled, max_chars=200
    )


def show_interview(view: RunViewer) -> None:
    """A chat with one agent, with the memories behind each answer."""
    if say_if_mind_is_missing(view.run):
        return
    run = view.run
    scenario = view.run.scenario
    side, talk = st.columns([3, 8], gap="large")
    with side:
        name = choose_agent(view) or ""
        session = view.interview if view.interview and view.interview.name == name else None
        role = _choose_role("role", disabled=session is not None)
    with talk:
        show_simulation_notice(view, t("{name} is a simulated character", name=name))
        transcript = st.container(key="interview")
        if asked := st.chat_input(t("Ask {name} something", name=name.split()[0]), max_chars=2000):
            with st.spinner(t("Thinking…")):
                session = session or run.interview(name, view.moment, role=role)
                session.ask(asked)
            view.interview = session
    if session is None:
        side.caption(t("You meet them at the moment shown. It leaves no trace in the story, unless you choose so."))
        return
    for exchange in session.exchanges:
        transcript.html(
            markup.bubble(scenario, t("You"), t("as {role}", role=session.role), exchange.question, own=True)
            + markup.bubble(scenario, name, t("simulated"), exchange.answer)
        )
        transcript.expander(t("The memories behind this answer")).html(
            tables.recalled(scenario.calendar, memories_behind(exchange), interview_scoring(run))
        )
    side.caption(literal(t("This interview is on {time}.", time=short_time(scenario.calendar, session.minute))))
    about = literal(
        t(
            "It becomes a memory as of the run's present, {time}.",
            time=short_time(scenario.calendar, run_clock(run).now),
        )
    )
    if side.button(t("Have them remember it"), disabled=not session.unremembered, help=about):
        session.remember()
        st.rerun()
    if side.button(t("Start again")):
        view.interview = None
        st.rerun()


def show_poll(view: RunViewer) -> None:
    """One question for everyone, and a table of their answers."""
    if say_if_mind_is_missing(view.run):
        return
    show_simulation_notice(view, t("These are simulated characters"))
    with st.form("poll", border=False), st.container(horizontal=True):
        asked = st.text_input(t("Question"), placeholder=t("One question for everyone"), label_visibility="collapsed")
        role = _choose_role("poll-role")
        submitted = st.form_submit_button(t("Ask everyone"), type="primary")
    if submitted:
        bar = st.progress(0.0)
        answers = view.run.ask_everyone(
            asked, view.moment, role=role, progress=lambda done, of: bar.progress(done / of)
        )
        view.poll = Poll(asked, view.minute, answers)
        bar.empty()
    if view.poll is None:
        st.caption(t("Each answers alone, at the moment shown, and remembers nothing of it. It takes a call for each."))
        return
    asked, minute, answers = view.poll
    st.markdown(f"**{literal(asked)}** :gray[{literal(short_time(view.run.scenario.calendar, minute))}]")
    rows = [
        (agent, ", ".join(tags) or None, answer or t("(no usable answer)"))
        for agent, tags, answer in zip(answers.agent, answers.tags, answers.answer, strict=True)
    ]
    st.html(tables.table((t("Who"), t("Tags"), t("Answer")), rows))
    st.download_button(
        t("Download, with the memories"), frame_as_csv(answers), "answers.csv", "text/csv", on_click="ignore"
    )
