"""Planning, just in time: summary, then day, then hours, then steps. An agent has one such question open at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from townsfolk.cognition.faculty import Faculty
from townsfolk.cognition.planning.context import recall_for_task
from townsfolk.cognition.planning.day import DayQuestion
from townsfolk.cognition.planning.day_inputs import day_question, usual_day
from townsfolk.cognition.planning.hours import HoursQuestion, familiar_hours, hour_starts, hours_question
from townsfolk.cognition.planning.rhythm import rhythm_question
from townsfolk.cognition.planning.state import Breakdown, HoursPlanned, PlanningState, StepsPlanned
from townsfolk.cognition.planning.steps import Gap, StepsQuestion, familiar_steps, steps_question
from townsfolk.cognition.question import Question, ask
from townsfolk.cognition.reflecting.state import ReflectingState
from townsfolk.cognition.reflecting.summary import summary_question
from townsfolk.cognition.remembering.importance import ImportanceQuestion
from townsfolk.engine.records import Block, Day, Hour, Step
from townsfolk.engine.state import LONG_AGO, Agent
from townsfolk.engine.town import Town

# Steps are wanted this long before they start, so that an agent can leave early for them.
_LEAD = 30


class Planning(Faculty):
    """Asks for each level of the plan shortly before it is needed."""

    def think(self, town: Town, agent: Agent) -> None:
        if not town.state.started and agent.awaits(ImportanceQuestion.kind):
            return  # The first summary is retrieved from the seeds, so it waits for their ratings.
        settings = town.settings
        while (minute := self.next_look(town, agent)) is not None and minute <= town.now:
            question, needed_at = _next_question(town, agent)
            if not _settle_without_a_mind(town, agent, question):
                takes = max(settings.quick_thought, min(settings.long_thought, needed_at - _LEAD - town.now))
                if isinstance(question, StepsQuestion):
                    question = replace(question, memories=recall_for_task(town, agent, question.hour))
                ask(town, question, takes, planning=True)

    def next_look(self, town: Town, agent: Agent) -> int | None:
        if agent.played or any(asked.version == agent.plan_version for asked in agent.pending.values()):
            return None
        settings, plans = town.settings, PlanningState.of(agent)
        if plans.day is None or (plans.replan_reasons and town.now < plans.day.sleeps):
            return town.now
        # The next day waits until the evening's last talks and thoughts have settled.
        times = [plans.day.sleeps + 2 * settings.long_thought]
        if slots := _next_slots(town, plans):
            times.append(slots[0].start - settings.plan_ahead - _LEAD)
        if gap := next(_hours_without_steps(town, plans), None):
            times.append(gap.start - settings.plan_ahead)
        return min(times)


def _settle_without_a_mind(town: Town, agent: Agent, question: Question[Any, Any]) -> bool:
    """Returns whether the answer was known, and has been applied."""
    if isinstance(question, HoursQuestion) and len(question.slots) == 1:
        town.emit(HoursPlanned(agent.name, question.slots))  # An hour or so needs no breaking down.
        return True
    if isinstance(question, HoursQuestion) and (hours := familiar_hours(town, agent, question.slots)):
        town.emit(HoursPlanned(agent.name, hours, repeated=True))
        return True
    if isinstance(question, DayQuestion) and not town.settings.planning:
        question.apply(town, agent, question.fallback())
        return True
    if isinstance(question, StepsQuestion):
        known = _familiar(town, agent, Gap(question.hour, question.start, question.end))
        if known:
            town.cause = known.question
            town.emit(StepsPlanned(agent.name, known.steps, repeated=True))
            town.cause = None
            return True
    return False


def _next_question(town: Town, agent: Agent) -> tuple[Question[Any, Any], int]:
    """The question, and the minute by which its answer is needed."""
    plans, ahead = PlanningState.of(agent), town.settings.plan_ahead
    day = plans.day
    if plans.habits is None:
        return rhythm_question(town, agent), town.now
    if day is None or town.now >= day.sleeps:
        morning = usual_day(town, agent)[0] - ahead
        summarised_at = ReflectingState.of(agent).summarised_at
        needs_a_summary = summarised_at < day.sleeps if day else summarised_at == LONG_AGO
        return summary_question(town, agent) if needs_a_summary else day_question(town, agent), morning
    if plans.replan_reasons:
        return day_question(town, agent), town.now
    slots, gap = _next_slots(town, plans), next(_hours_without_steps(town, plans), None)
    if gap and gap.start - ahead <= town.now:
        comes_after_those_hours = slots and slots[0].start < gap.start
        if not comes_after_those_hours:
            return steps_question(town, agent, _gaps_at_once(town, agent, day)), gap.start
    return hours_question(town, agent, day, slots), slots[0].start - ahead + _LEAD


def _next_slots(town: Town, plans: PlanningState) -> tuple[Hour, ...]:
    """The hours of the first block that has yet to be broken down. One that is about a person needs none."""
    for block in plans.day.blocks if plans.day else ():
        for start, end in () if block.person else _uncovered(town, block, plans.hours):
            return tuple(Hour(*slot, block.activity, block.place) for slot in hour_starts(start, end))
    return ()


def _hours_without_steps(town: Town, plans: PlanningState) -> Iterator[Gap]:
    return (Gap(hour, start, end) for hour in plans.hours for start, end in _uncovered(town, hour, plans.steps))


def _gaps_at_once(town: Town, agent: Agent, day: Day) -> list[Gap]:
    """The next gap, and the next unfamiliar ones of its block. Small models mix several blocks up."""
    first, *rest = _hours_without_steps(town, PlanningState.of(agent))
    block, found = day.block_at(first.start), [first]
    for gap in rest:
        minutes = sum(one.end - one.start for one in found) + (gap.end - gap.start) // 2
        if minutes > town.settings.plan_at_once or day.block_at(gap.start) != block:
            break
        recurs = town.settings.repeat_steps_for and any(gap.hour.task == one.hour.task for one in found)
        if not recurs and not _familiar(town, agent, gap):
            found.append(gap)
    return found


def _familiar(town: Town, agent: Agent, gap: Gap) -> Breakdown | None:
    is_the_whole_hour = (gap.start, gap.end) == (gap.hour.start, gap.hour.end)
    return familiar_steps(town, agent, gap.hour) if is_the_whole_hour else None


def _uncovered(town: Town, whole: Block | Hour, parts: Sequence[Hour | Step]) -> Iterator[tuple[int, int]]:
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
