"""A long block, broken into hours."""

from dataclasses import dataclass, replace
from itertools import pairwise

from pydantic import RootModel

from townsfolk.cognition import wording
from townsfolk.cognition.planning.context import company_and_mood, recall_for_task
from townsfolk.cognition.planning.rhythm import MEALS, meal_time
from townsfolk.cognition.planning.state import HoursPlanned, PlanningState, routine_of
from townsfolk.cognition.planning.timetable import STRETCH
from townsfolk.cognition.question import TEXT, Question, Schema, Unfit, basics, record
from townsfolk.engine.records import Day, Hour
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.language.prose import has_words
from townsfolk.language.times import DAY, clock
from townsfolk.place_paths import name_of
from townsfolk.scenario.prompts import Blanks


class HoursAnswer(RootModel[dict[str, str]]):
    """What is done in each hour, by the time at which it starts."""


@dataclass(frozen=True, kw_only=True)
class HoursQuestion(Question[HoursAnswer, tuple[Hour, ...]]):
    """`slots` carry their block's activity until they have their own. `settled` are the day's other hours so far."""

    kind = "hours"
    answer_type = HoursAnswer
    max_tokens = 700
    temperature_setting = "planning_temperature"
    is_simple = True

    day: Day
    slots: tuple[Hour, ...]
    settled: tuple[Hour, ...]

    def blanks(self) -> Blanks:
        first, last = self.slots[0], self.slots[-1]
        meals = {meal: meal_time(self.me, meal, self.day.wakes) for meal in MEALS}
        return {
            "activity": first.activity,
            "place": name_of(first.place),
            "start": clock(first.start),
            "end": clock(last.end),
            "hours": tuple(clock(slot.start) for slot in self.slots),
            "day": tuple(f"{clock(block.start)} {block.activity}" for block in self.day.blocks),
            "meals": tuple(f"{meal} at {clock(at)}" for meal, at in meals.items() if first.start <= at < last.end),
        }

    def schema(self) -> Schema:
        return record(**{clock(slot.start): TEXT for slot in self.slots})

    def check(self, answer: HoursAnswer) -> tuple[Hour, ...]:
        said = [wording.activity(answer.root.get(clock(slot.start), ""), self.me) for slot in self.slots]
        if not any(map(has_words, said)):
            raise Unfit("Give an activity for each time, with the time as its key.")
        return tuple(
            replace(slot, activity=activity) if has_words(activity) else slot
            for slot, activity in zip(self.slots, said, strict=True)
        )

    def fallback(self) -> tuple[Hour, ...]:
        return self.slots

    def apply(self, town: Town, agent: Agent, outcome: tuple[Hour, ...]) -> None:
        town.emit(HoursPlanned(agent.name, outcome))


def hours_question(town: Town, agent: Agent, day: Day, slots: tuple[Hour, ...]) -> HoursQuestion:
    """For these slots, which are of one block."""
    whole = replace(slots[0], end=slots[-1].end)
    return HoursQuestion(
        **basics(town, agent, HoursQuestion),
        memories=recall_for_task(town, agent, whole) if len(slots) > 1 else (),
        in_mind=company_and_mood(town, agent, whole),
        day=day,
        slots=slots,
        settled=tuple(PlanningState.of(agent).hours),
    )


def familiar_hours(town: Town, agent: Agent, slots: tuple[Hour, ...]) -> tuple[Hour, ...]:
    """Its hours for the same block on a recent day, moved to this one, if its mind called them all everyday ones.

    Not if a commitment is near the block on either day, since a meal may have to be eaten before it.
    """
    plans = PlanningState.of(agent)
    known = plans.routines.get(routine_of(slots[0].activity, slots), ())
    later = slots[0].start - known[0].start if known else 0
    if not 0 < later < town.settings.repeat_steps_for * DAY:
        return ()
    if _is_near_a_commitment(plans, slots) or _is_near_a_commitment(plans, known):
        return ()
    breakdowns = (plans.breakdowns.get(hour.task) for hour in known)
    if not all(one and all(step.everyday and not step.lasting for step in one.steps) for one in breakdowns):
        return ()
    return tuple(replace(hour, start=hour.start + later, end=hour.end + later) for hour in known)


def _is_near_a_commitment(plans: PlanningState, hours: tuple[Hour, ...]) -> bool:
    return any(one.start < hours[-1].end + STRETCH for one in plans.commitments_after(hours[0].start - STRETCH))


def hour_starts(start: int, end: int) -> list[tuple[int, int]]:
    """Cuts a long stretch on the hour, or the half hour if it begins on one, into pieces of half an hour or more."""
    if end - start < 90:
        return [(start, end)]
    first = start if start % 30 == 0 else start + -start % 60
    cuts = [minute for minute in range(first, end, 60) if start + 30 <= minute <= end - 30]
    return list(pairwise([start, *cuts, end]))
