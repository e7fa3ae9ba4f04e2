"""One agent: its plans, talks, reflections and places, and why it did each thing."""

import streamlit as st

from townsfolk.api.times import clock
from townsfolk.api.views.life import AgentLife, Block, Decision, agent_life, explain
from townsfolk_studio.graphs.charts import plan_chart
from townsfolk_studio.i18n.dates import short_time
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.widgets import decisions, markup, tables
from townsfolk_studio.widgets.address import switch_page
from townsfolk_studio.widgets.markup import literal
from townsfolk_studio.widgets.plan_list import plan_list
from townsfolk_studio.widgets.run_viewer import choose_agent, open_viewer, show_over_time
from townsfolk_studio.widgets.steady_choice import steady_choice
from townsfolk_studio.widgets.tabs import show_linked_tabs

QUESTIONS = {
    "steps": t("The steps"),
    "hours": t("The hours"),
    "day": t("The day's plan"),
    "reaction": t("The choice"),
    "line": t("The line"),
    "call-out": t("The line"),
    "reaction-detail": t("The choice"),
    "search-place": t("The search"),
    "vote-ballot": t("The ballot"),
}
MOST_SHOWN = 30
MOST_DECISIONS = 300

view = open_viewer()
scenario = view.run.scenario
calendar = view.run.scenario.calendar


def describe_blocks(parts: tuple[Block, ...]) -> str:
    """Blocks of a day's plan, in one line."""
    return "; ".join(
        f"{clock(part.start)}–{clock(part.end)} {part.activity} ({part.person or part.place})" for part in parts
    )


def show_plan(life: AgentLife) -> None:
    """The day as a chart and as a list, with its replans and commitments."""
    if life.plan is None:
        st.caption(t("There is no plan yet."))
        return
    st.container(key="plan-chart").altair_chart(plan_chart(life.plan, life.minute), width="stretch")
    day, changes = st.columns([3, 2], gap="large")
    day.markdown("##### " + t("The day's plan"))
    day.html(plan_list(life.plan, life.minute))
    with changes:
        show_replans(life)
        show_commitments(life)


def show_replans(life: AgentLife) -> None:
    """Each change of plan, with its reason."""
    st.markdown("##### " + t("Replanned"))
    for replan in reversed(life.replans[-MOST_SHOWN:]):
        changes = [
            f"{word}: {describe_blocks(parts)}"
            for word, parts in ((t("Dropped"), replan.dropped), (t("Added"), replan.added))
            if parts
        ]
        st.markdown(f"**{literal(short_time(calendar, replan.minute))}** {literal(replan.reason)}")
        st.caption(literal("\n".join(changes) or t("Thought again, and changed nothing.")))
    if not life.replans:
        st.caption(t("Nothing has upset the plan so far."))


def show_commitments(life: AgentLife) -> None:
    """What the agent has agreed to, and what it has given up."""
    st.markdown("##### " + t("Commitments"))
    for agreed in reversed(life.commitments[-MOST_SHOWN:]):
        what = t("{what}, at {place}", what=agreed.what, place=agreed.place)
        if agreed.made_with:
            what = t("{engagement}, with {made_with}", engagement=what, made_with=agreed.made_with)
        st.markdown(f"**{literal(short_time(calendar, agreed.start))}** {literal(what)}")
    for loose_end in life.loose_ends[-MOST_SHOWN:]:
        st.markdown(literal(t("Must find out when and where: {what}", what=loose_end.what)))
    for agreed in reversed(life.withdrawn_commitments[-MOST_SHOWN:]):
        st.caption(literal(t("Given up: {what}, {time}", what=agreed.what, time=short_time(calendar, agreed.start))))
    if not (life.commitments or life.loose_ends or life.withdrawn_commitments):
        st.caption(t("None. They come from talks in which a time and a place are agreed."))


def choose_decision(life: AgentLife) -> Decision | None:
    """A choice of what the agent did. Until one is chosen, it is the latest, and moves on with time."""

    def choose(key: str | None) -> None:
        view.page_query.pop("why", None)
        if key:
            view.page_query["why"] = key

    every = decisions.by_key(life.decisions)
    if not every:
        return None
    chosen = view.page_query.get("why") if view.page_query.get("why") in every else None
    listed = dict(list(every.items())[-MOST_DECISIONS:])
    if chosen and chosen not in listed:
        listed = {chosen: every[chosen]} | listed
    labels = dict(reversed(decisions.labels(calendar, listed).items()))
    latest = next(reversed(every))
    placeholder = t("The latest: {what}", what=labels[latest])
    steady_choice(
        t("What they did"), labels, chosen, choose, key="why", placeholder=placeholder, nothing=t("Whatever is latest")
    )
    return every[chosen or latest]


def show_why(life: AgentLife) -> None:
    """A choice of what the agent did, with the memories, prompt and reply behind it."""
    decision = choose_decision(life)
    if decision:
        when = short_time(calendar, decision.minute)
        st.container(key="decision").html(markup.entry(scenario, life.name, when, decisions.in_words(decision)))
    if decision is None or not decision.questions:
        st.caption(t("No question led to this. Choose another, or move on in time."))
        return
    for at, number in enumerate(decision.questions):
        why = explain(view.run, number)
        question = QUESTIONS.get(why.kind, why.kind)
        title = t(
            "{question}, asked of {agent} on {time}",
            question=question,
            agent=why.agent,
            time=short_time(calendar, why.minute),
        )
        with st.expander(literal(title), expanded=at == 0):
            if why.memories:
                st.container(key=f"recalled-{at}").html(tables.recalled(calendar, why.memories, why.scoring))
            else:
                st.caption(t("Nothing is retrieved for this. It breaks down the level below, which has the memories."))
            prompt, reply = st.columns([3, 2])
            prompt.caption(t("Prompt"))
            prompt.code(why.prompt, language=None, wrap_lines=True)
            for attempt, words in enumerate(why.replies):
                reply.caption(t("Second reply, the first being unusable") if attempt else t("Reply"))
                reply.code(words, language=None, wrap_lines=True)
            if why.mind and len(view.run.minds) > 1:
                reply.caption(literal(t("Answered by: {mind}", mind=markup.mind_name(why.mind))))


def show_conversations(life: AgentLife) -> None:
    """The latest conversations, with any lies marked."""
    name = life.name
    lies = view.tracer.lies(life.minute)
    for at, lines in enumerate(life.conversations[::-1][:MOST_SHOWN]):
        company = dict.fromkeys(one for line in lines for one in (line.speaker, *line.hearers) if one != name)
        place = lines[0].place or t("the roadside")
        title = t(
            "{time}, with {names}, at {place}",
            time=short_time(calendar, lines[0].time),
            names=", ".join(company) or t("everyone in earshot"),
            place=place,
        )
        st.expander(literal(title), expanded=at == 0).html(markup.chat(scenario, lines, name, lies))
    if not life.conversations:
        st.caption(t("They have not talked with anyone yet. Move on in time."))


def show_reflections(life: AgentLife) -> None:
    """The latest insights, or how far the agent is from having any."""
    if life.reflections:
        st.caption(t("Open an insight to see the memories that it rests on."))
        st.html(markup.reflection_trees(calendar, life.reflections[::-1][:MOST_SHOWN], life.evidence))
    else:
        st.caption(
            t(
                "None yet. They reflect once what they have lived sums to more than {needed}, and it is {lived}.",
                needed=scenario.settings.reflection_threshold,
                lived=life.importance_since_reflection,
            )
        )


def show_feelings(life: AgentLife) -> None:
    """How the agent feels about each acquaintance, the coldest first."""
    if life.feelings:
        st.html(tables.feelings(life.feelings))
    else:
        st.caption(t("They know nobody yet. Move on in time."))


def show_goals_and_things(life: AgentLife) -> None:
    """What the agent wants, and what it has."""
    goals, things = st.columns(2, gap="large")
    goals.markdown("##### " + t("Goals"))
    if life.goals:
        goals.html(tables.goals(calendar, life.goals))
    else:
        goals.caption(t("None. They may form one on reflection."))
    things.markdown("##### " + t("Things and money"))
    things.text(tables.holding(scenario, life.has, life.money) or t("Nothing"))
    if life.transfers:
        things.html(tables.transfers(scenario, life.transfers[::-1][:MOST_SHOWN]))


def show_places(life: AgentLife) -> None:
    """The agent's own tree of the town."""
    st.html(markup.place_tree(view.run.world, life.known_places, life.object_states))


TABS = {
    "plan": (t("Plan"), show_plan),
    "why": (t("Why?"), show_why),
    "conversations": (t("Conversations"), show_conversations),
    "reflections": (t("Reflections"), show_reflections),
    "feelings": (t("Feelings"), show_feelings),
    "goals": (t("Goals and things"), show_goals_and_things),
    "places": (t("Places"), show_places),
}


def show_agent(moment: float) -> None:
    """Who the agent is and what it is doing, over its tabs."""
    who, summary = st.columns([1, 2], gap="large")
    with who:
        life = agent_life(view.run, choose_agent(view) or "", int(moment))
    if life is None:
        summary.info(t("They have not arrived in the town yet. Move on in time."))
        return
    place = life.action.place or t("the roadside")
    doing = t("{emoji} {activity}, at {place}", emoji=life.action.emoji, activity=life.action.activity, place=place)
    if life.left_at is not None:
        doing = t("left for good on {time}", time=short_time(calendar, life.left_at))
    who.container(key="chosen").html(
        markup.entry(scenario, life.name, t("feels {mood}", mood=life.mood) if life.mood else "", doing)
    )
    if life.left_at is None and who.button(t("Interview them"), icon=":material/forum:"):
        st.session_state["direct-tab"] = t("Interview")
        switch_page("views/direct.py")
    summary.container(key="summary").text(life.summary)
    persona = scenario.by_name[life.name]
    hidden = [
        *(t("Goal: {goal}", goal=goal.text) for goal in life.goals if goal.status == "formed"),
        *(t("Secret: {text}", text=secret.text) for secret in persona.secrets),
    ]
    if hidden:
        summary.caption(literal("\n".join(hidden)))
    show_linked_tabs("agent-tab", TABS, view.page_query, life)


show_over_time(view, show_agent)
