"""One agent: its plans, talks, reflections and places, and why it did each thing."""

import streamlit as st

from townsfolk.analysis.biography import Biography, biography
from townsfolk.analysis.history import History
from townsfolk.analysis.secrets import lies
from townsfolk.analysis.why import explain
from townsfolk.engine.records import Block
from townsfolk.scenario.times import clock
from townsfolk_studio import tables, text
from townsfolk_studio.charts import plan_chart
from townsfolk_studio.text import literal, when
from townsfolk_studio.viewing import choose_agent, open_view, show_over_time

QUESTIONS = {
    "steps": "The steps",
    "hours": "The hours",
    "day": "The day's plan",
    "reaction": "The choice",
    "line": "The line",
}
MOST_SHOWN = 30

view = open_view()
scenario, calendar = view.run.scenario, view.run.scenario.calendar


def blocks(parts: tuple[Block, ...]) -> str:
    return "; ".join(f"{clock(part.start)}–{clock(part.end)} {part.activity} ({part.place})" for part in parts)


def show_plan(life: Biography) -> None:
    agent = life.agent
    if agent.day is None:
        st.caption("There is no plan yet.")
        return
    st.altair_chart(plan_chart(agent, life.now), width="stretch")
    replans, commitments = st.columns([3, 2], gap="large")
    replans.markdown("##### Replanned")
    for replan in reversed(life.replans[-MOST_SHOWN:]):
        changes = [
            f"{word}: {blocks(parts)}" for word, parts in (("Out", replan.dropped), ("In", replan.added)) if parts
        ]
        replans.markdown(f"**{literal(when(calendar, replan.minute))}** {literal(replan.reason)}")
        replans.caption(literal("\n".join(changes) or "Thought again, and changed nothing."))
    if not life.replans:
        replans.caption("Nothing has upset the plan so far.")
    commitments.markdown("##### Commitments")
    for agreed in reversed(agent.commitments[-MOST_SHOWN:]):
        what = literal(f"{agreed.what}, at {agreed.place}, with {agreed.made_with}")
        commitments.markdown(f"**{literal(when(calendar, agreed.start))}** {what}")
    for agreed in reversed(agent.withdrawn[-MOST_SHOWN:]):
        commitments.caption(literal(f"Given up: {agreed.what}, {when(calendar, agreed.start)}"))
    if not agent.commitments + agent.withdrawn:
        commitments.caption("None. They come from talks in which a time and a place are agreed.")


def show_why(life: Biography) -> None:
    deeds = life.deeds[::-1][:300]
    deed = st.selectbox(
        "What they did", deeds, format_func=lambda deed: f"{when(calendar, deed.minute)}  {deed.text}"[:160]
    )
    if deed is None or not deed.questions:
        st.caption("No question led to this. Choose another, or move on in time.")
        return
    for at, number in enumerate(deed.questions):
        why = explain(view.run.folder, number)
        title = f"{QUESTIONS.get(why.kind, why.kind)}, asked of {why.agent} on {when(calendar, why.minute)}"
        with st.expander(literal(title), expanded=at == 0):
            if why.memories:
                st.html(tables.recalled(calendar, why.memories))
            else:
                st.caption("Nothing is retrieved for this. It breaks down the level below, which has the memories.")
            prompt, reply = st.columns([3, 2])
            prompt.caption("Prompt")
            prompt.code(why.prompt, language=None, wrap_lines=True)
            for attempt, words in enumerate(why.replies):
                reply.caption("Second reply, the first being unusable" if attempt else "Reply")
                reply.code(words, language=None, wrap_lines=True)


def show_talks(life: Biography) -> None:
    name = life.agent.name
    false = lies(History(view.run.folder, life.now), view.matchers)
    for at, lines in enumerate(life.talks[::-1][:MOST_SHOWN]):
        company = dict.fromkeys(one for line in lines for one in (line.speaker, *line.hearers) if one != name)
        title = f"{when(calendar, lines[0].time)}, with {', '.join(company)}, at {lines[0].place or 'the roadside'}"
        st.expander(literal(title), expanded=at == 0).html(text.chat(scenario, lines, name, false))
    if not life.talks:
        st.caption("They have not talked with anyone yet. Move on in time.")


def show_reflections(life: Biography) -> None:
    stream = life.agent.stream
    reflections = [memory for memory in reversed(stream.memories) if memory.kind == "reflection"]
    if reflections:
        st.caption("Open an insight to see the memories that it rests on.")
        st.html(text.reflection_trees(calendar, stream, reflections[:MOST_SHOWN]))
    else:
        lived, needed = life.agent.lived, scenario.settings.reflection_threshold
        st.caption(f"None yet. They reflect once what they have lived sums to more than {needed}, and it is {lived}.")


def show_places(life: Biography) -> None:
    believed = {path: seen.look for path, seen in life.agent.seen.items() if path in view.run.world.objects}
    st.html(text.place_tree(view.run.world, life.agent.places, believed))


TABS = {
    "Plan": show_plan,
    "Why?": show_why,
    "Conversations": show_talks,
    "Reflections": show_reflections,
    "Places": show_places,
}


def show_agent(moment: float) -> None:
    who, summary = st.columns([1, 2], gap="large")
    with who:
        life = biography(view.run.folder, choose_agent(view) or "", int(moment))
    if life is None:
        summary.info("They have not arrived in the town yet. Move on in time.")
        return
    agent = life.agent
    doing = f"{agent.action.emoji} {agent.action.activity}, at {agent.action.place or 'the roadside'}"
    doing = doing if life.left is None else f"left for good on {when(calendar, life.left)}"
    who.container(key="chosen").html(
        text.entry(scenario, agent.name, f"feels {agent.mood}" if agent.mood else "", doing)
    )
    summary.text(agent.summary)
    persona = next(persona for persona in scenario.personas if persona.name == agent.name)
    hidden = [*(f"Goal: {goal}" for goal in persona.goals), *(f"Secret: {secret.text}" for secret in persona.secrets)]
    if hidden:
        summary.caption(literal("\n".join(hidden)))
    for tab, show in zip(st.tabs(list(TABS), key="agent-tab", on_change="rerun"), TABS.values(), strict=True):
        if tab.open:
            with tab:
                show(life)


show_over_time(view, show_agent)
