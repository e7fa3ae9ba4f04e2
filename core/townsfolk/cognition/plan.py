"""Planning, just in time: summary, then day, then hours, then steps. An agent has one such question open at a time."""

from collections.abc import Iterator, Sequence
from typing import Any

from townsfolk.cognition.plan_day import day_question
from townsfolk.cognition.plan_hours import HoursQuestion, hour_starts
from townsfolk.cognition.plan_steps import steps_question
from townsfolk.cognition.question import Question, ask, basics
from townsfolk.cognition.rhythm import rhythm_question
from townsfolk.cognition.summarise import summary_question
from townsfolk.engine.records import Block, Hour, Step
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town

# Steps are wanted this long before they start, so that an agent can leave early for them.
_LEAD = 30


def planning_time(town: Town, agent: Agent) -> int | None:
    """When the next planning question is to be asked, or None while one is open."""
    if any(asked.version == agent.version for asked in agent.pending.values()):
        return None
    if agent.day is None:
        return town.now
    # The next day waits until the evening's last talks and thoughts have settled.
    tomorrow = agent.day.sleeps + 2 * town.settings.long_thought
    if town.now >= agent.day.sleeps:
        return tomorrow
    if agent.unsettled_by or any(_open_slots(town, agent)):
        return town.now
    return next((start - town.settings.plan_ahead for _, start, _ in _open_stretches(town, agent)), tomorrow)


def plan(town: Town, agent: Agent) -> None:
    minute = planning_time(town, agent)
    if minute is not None and minute <= town.now:
        question, needed_at = _next_question(town, agent)
        takes = max(town.settings.quick_thought, min(town.settings.long_thought, needed_at - _LEAD - town.now))
        ask(town, question, takes, planning=True)


def _next_question(town: Town, agent: Agent) -> tuple[Question[Any, Any], int]:
    """The question, and the minute by which its answer is needed."""
    day = agent.day
    if agent.rhythm is None:
        return rhythm_question(town, agent), town.now
    if day is None or town.now >= day.sleeps:
        morning = town.now + (agent.rhythm[0] - town.now) % (24 * 60) - town.settings.plan_ahead
        if agent.summarised_at < (day.sleeps if day else town.now):
            return summary_question(town, agent), morning
        return day_question(town, agent), morning
    if agent.unsettled_by:
        return day_question(town, agent), town.now
    if slots := tuple(_open_slots(town, agent)):
        question = HoursQuestion(**basics(town, agent), day=day, slots=slots, settled=tuple(agent.hours))
        return question, slots[0].start - town.settings.plan_ahead
    hour, start, end = next(_open_stretches(town, agent))
    return steps_question(town, agent, hour, start, end), start


def _open_slots(town: Town, agent: Agent) -> Iterator[Hour]:
    """The hours of the day that are yet to be planned."""
    for block in agent.day.blocks if agent.day else ():
        for start, end in _gaps(town, block, agent.hours):
            for first, last in hour_starts(start, end):
                yield Hour(first, last, block.activity, block.place)


def _open_stretches(town: Town, agent: Agent) -> Iterator[tuple[Hour, int, int]]:
    """The parts of hours that have no steps yet."""
    for hour in agent.hours:
        for start, end in _gaps(town, hour, agent.steps):
            yield hour, start, end


def _gaps(town: Town, whole: Block | Hour, parts: Sequence[Hour | Step]) -> Iterator[tuple[int, int]]:
    """What is left of `whole`, not yet past, that `parts` do not cover and that could hold a step."""
    reached = max(whole.start, town.now)
    if reached >= whole.end:
        return
    for part in parts:
        if part.end > reached and part.start < whole.end:
            if part.start - reached >= town.settings.shortest_step:
                yield reached, part.start
            reached = part.end
    if whole.end - reached >= town.settings.shortest_step:
        yield reached, whole.end
