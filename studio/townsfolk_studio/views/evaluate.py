"""The paper's evaluation of a run, and blind ranking of its answers."""

from collections.abc import Callable, Iterable
from functools import partial
from string import ascii_uppercase

import pandas as pd
import streamlit as st

import townsfolk
from townsfolk.api import evaluations
from townsfolk.api.downloads import frame_as_csv, run_report
from townsfolk.api.views.spending import money
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.widgets import markup, tables
from townsfolk_studio.widgets.errors import errors_shown, show_error
from townsfolk_studio.widgets.markup import literal
from townsfolk_studio.widgets.run_controls import choose_profile, say_if_mind_is_missing
from townsfolk_studio.widgets.run_viewer import open_viewer, show_header
from townsfolk_studio.widgets.spending import budget_fields
from townsfolk_studio.widgets.tabs import show_tabs

view = open_viewer()
run = view.run


def with_progress(doing: str, work: Callable[[Callable[[int, int], object]], object]) -> None:
    """Does the work under a progress bar, and then draws the page again, with what has been spent."""
    bar = st.progress(0.0, doing)

    def report(done: int, total: int) -> None:
        if done % (1 + total // 200) == 0:
            bar.progress(done / total, t("{doing} {done:,} of {all:,}", doing=doing, done=done, all=total))

    try:
        work(report)
    except townsfolk.Paused as error:
        st.session_state["evaluate:stopped"] = error
    st.rerun()


def show_tables(found: Iterable[evaluations.ResultTable]) -> None:
    """Each table under its title."""
    for table in found:
        st.markdown(f"##### {literal(table.title)}")
        st.html(tables.table(table.headings or [""] * len(table.rows[0]), table.rows))


def show_cost(evaluation: evaluations.Evaluation) -> tuple[int | None, float | None]:
    """What it would take on a model, over the fields of its own budgets."""
    if (forecast := evaluation.forecast()) is None:
        return None, None
    cost = "" if forecast.cost is None else t(", costing **{cost}**", cost=money(forecast.cost))
    st.markdown(t("About **{tokens:,.0f}** tokens{cost}.", tokens=forecast.amount.tokens, cost=cost))
    return budget_fields("evaluation", None, None, blank=t("The run's"), has_prices=run.options.has_prices)


def show_measures() -> None:
    """The form of an evaluation, beside the results of the last."""
    form, results = st.columns([2, 3], gap="large")
    with form:
        conditions = st.multiselect(
            t("Interview them with"),
            evaluations.CONDITIONS,
            [evaluations.FULL],
            help=t("Choose two or more to rank their answers."),
        )
        agents = st.multiselect(t("Whom"), view.names, placeholder=t("Everyone"))
        social = st.checkbox(t("Ask everyone about each topic and each other person"), True)
        evaluation = evaluations.plan_evaluation(run, conditions, agents, social=social)
        st.caption(t("This takes up to {calls:,} calls. It changes nothing in the story.", calls=evaluation.calls))
        has_no_mind = say_if_mind_is_missing(run)
        budgets = (None, None) if has_no_mind else show_cost(evaluation)
        if st.button(t("Evaluate"), type="primary", disabled=has_no_mind or not evaluation.calls):
            with_progress(t("Interviewing…"), lambda progress: evaluation.evaluate(progress, *budgets))
    with results:
        if found := evaluations.latest_evaluation(run, t):
            time = found.time.replace("T", " ")
            mind = markup.mind_label(found.minds)
            st.caption(literal(t("Evaluated at {time}, on the {mind} mind.", time=time, mind=mind)))
            show_tables(found.tables)
        else:
            st.info(t("This run has not been evaluated yet."))
        st.download_button(
            t("Download a report of this run"),
            partial(run_report, run),
            f"{run.path.name}.html",
            "text/html",
            on_click="ignore",
        )


def choose_questions() -> list[evaluations.AnsweredQuestion]:
    """A choice of agent, which returns the questions that it was asked."""
    questions = evaluations.answered_questions(run)
    if not questions:
        st.info(t("Evaluate the run first."))
        return []
    agent = st.selectbox(t("Agent"), list(dict.fromkeys(item.agent for item in questions)), width=300)
    return [item for item in questions if item.agent == agent]


def show_answers() -> None:
    """One agent's answers, with a column for each condition."""
    questions = choose_questions()
    if not questions:
        return
    conditions = [*evaluations.CONDITIONS, evaluations.WRITTEN]
    rows = [[item.question, *map(item.answers.get, conditions)] for item in questions]
    st.html(tables.table([t("Question"), *conditions], rows))
    everyones = [
        (item.agent, item.question, condition, answer)
        for item in evaluations.answered_questions(run)
        for condition, answer in item.answers.items()
    ]
    frame = pd.DataFrame(everyones, columns=["agent", "question", "condition", "answer"])
    st.download_button(t("Download everyone's"), frame_as_csv(frame), "interviews.csv", "text/csv", on_click="ignore")


def show_life(name: str) -> None:
    """Who the agent is, with a link to its page."""
    persona = run.scenario.by_name[name]
    st.html(markup.entry(run.scenario, name, ", ".join(persona.traits), f"{persona.background} {persona.currently}"))
    st.page_link("views/agent.py", label=t("Read their life first"), query_params=view.link(None, name))


def show_ranking() -> None:
    """The next question's answers, without their conditions, to be put in order."""
    by = st.text_input(
        t("Your name"),
        key="evaluate:ranker",
        placeholder=t("Your name, if several people rank"),
        label_visibility="collapsed",
        width=300,
        persist_state="session",
    )
    if not (todo := evaluations.unranked_questions(run, by.strip())):
        st.info(t("There is nothing left to rank. Evaluate the run under two or more conditions, or write answers."))
        return
    item = todo[0]
    answers = list(dict.fromkeys(item.answers.values()))
    labels = dict(zip(ascii_uppercase, answers, strict=False))
    show_life(item.agent)
    st.markdown(f"##### {literal(item.question)}")
    st.container(key="blind").html(tables.table(("", ""), list(labels.items())))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        order = st.multiselect(
            t("From the most believable to the least"),
            labels,
            key=f"order:{item.id}",
            select_all=False,
            placeholder=t("Choose the letters in order"),
            width=420,
        )
        saving = run, item, [labels[label] for label in order], by.strip()
        st.button(
            t("Save the order"),
            type="primary",
            disabled=len(order) < len(labels),
            on_click=evaluations.save_ranking,
            args=saving,
        )
        st.caption(t("{count:,} to go", count=len(todo)))


def show_writing() -> None:
    """A form for answering in an agent's place. The agent's own answers are not shown here."""
    if not (found := choose_questions()):
        return
    show_life(found[0].agent)
    if item := next((item for item in found if evaluations.WRITTEN not in item.answers), None):
        with st.form(f"write:{item.id}", border=False):
            answer = st.text_area(literal(item.question), placeholder=t("Answer as they would."), max_chars=2000)
            if st.form_submit_button(t("Save the answer"), type="primary"):
                evaluations.save_written_answer(run, item, answer)
                st.rerun()
    else:
        st.success(t("Every question has an answer of yours."))


def show_ratings() -> None:
    """The ratings so far, and a button that has a model rank too."""
    results, form = st.columns([3, 2], gap="large")
    with results:
        show_tables(evaluations.rating_tables(run, t))
        st.caption(
            t("Plackett-Luce ratings, with a standard deviation. Each begins at 25 ± 8.3, and moves with each ranking.")
        )
    with form:
        if (profile := choose_profile("judge")) and st.button(
            t("Have this model rank too"), help=t("A call for each question.")
        ):
            with_progress(t("Ranking…"), lambda progress: townsfolk.rank(run, profile=profile, progress=progress))


TABS = {
    t("Measures"): show_measures,
    t("Rank blind"): show_ranking,
    t("Write as them"): show_writing,
    t("Ratings"): show_ratings,
    t("Answers"): show_answers,
}
show_header(view)
view.show_address()
if stopped := st.session_state.pop("evaluate:stopped", None):
    show_error(stopped)
with errors_shown():
    show_tabs("evaluate-tab", TABS)
