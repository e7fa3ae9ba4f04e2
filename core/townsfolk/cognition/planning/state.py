"""What an agent has planned and promised, and the events that change it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from townsfolk.engine import events
from townsfolk.engine.events import Event
from townsfolk.engine.fold import folds
from townsfolk.engine.records import Commitment, Day, Habits, Hour, Step
from townsfolk.engine.state import Agent, Part, State
from townsfolk.language.times import DAY
from townsfolk.memory.sources import Announced, Heard, Told, Whispered

_Detail = TypeVar("_Detail", Hour, Step)
COMMITMENT = "commitment"
"""The kind of question by which commitments are made, moved and given up."""
_LOOSE_FOR = 7 * DAY
"""How long a loose end with no day is kept in mind."""
_UNWEIGHED_FOR = 60


@dataclass(frozen=True, slots=True)
class LooseEnd:
    """What an agent means to go to, without knowing its `day` (a midnight), its `time` of day or its place."""

    what: str
    place: str
    day: int | None
    time: int | None
    made_with: str
    noted: int

    @property
    def end(self) -> int:
        """The minute from which it is too late."""
        return self.noted + _LOOSE_FOR if self.day is None else self.day + DAY


@dataclass(frozen=True, slots=True)
class Breakdown:
    """The steps that an hour was given, in answer to that `question`."""

    steps: tuple[Step, ...]
    question: int


@dataclass
class PlanningState(Part):
    """The day at its three levels, and what the agent has agreed to."""

    habits: Habits | None = None
    day: Day | None = None
    hours: list[Hour] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    breakdowns: dict[str, Breakdown] = field(default_factory=dict)
    """The latest for each `Hour.task`."""
    routines: dict[str, tuple[Hour, ...]] = field(default_factory=dict)
    """The hours into which a mind last broke each long block, by its `routine_of`."""
    commitments: list[Commitment] = field(default_factory=list)
    withdrawn: list[Commitment] = field(default_factory=list)
    loose_ends: list[LooseEnd] = field(default_factory=list)
    unbooked: list[Commitment] = field(default_factory=list)
    """The commitments that were made or withdrawn since the day was last planned."""
    unweighed: dict[int, int] = field(default_factory=dict)
    """The minute of each memory, by its id, of words that were not part of a talk and may bear on a commitment."""
    replan_reasons: list[str] = field(default_factory=list)
    """What has happened since the day was last planned."""

    def commitments_after(self, minute: int) -> tuple[Commitment, ...]:
        """Those that are not over by then, in order."""
        return tuple(sorted((one for one in self.commitments if one.end > minute), key=lambda one: one.start))

    def loose_ends_after(self, minute: int) -> tuple[LooseEnd, ...]:
        return tuple(one for one in self.loose_ends if one.end > minute)


def routine_of(activity: str, hours: Sequence[Hour]) -> str:
    """The same for blocks of the same work, in the same place, at the same times of day."""
    return f"{activity}\n{hours[0].place}\n{hours[0].start % DAY}\n{hours[-1].end % DAY}"


def day_of(agent: Agent) -> Day | None:
    """None until its first day is planned."""
    return PlanningState.of(agent).day


@dataclass(frozen=True)
class HabitsSet(Event, name="habits_set", story=True):
    """The agent's usual day is known, from its persona or from its mind."""

    agent: str
    habits: Habits


@dataclass(frozen=True)
class DayPlanned(Event, name="day_planned", story=True):
    """A new day or, with a `reason`, the same day replanned from `since` on."""

    agent: str
    day: Day
    since: int
    reason: str = ""


@dataclass(frozen=True)
class HoursPlanned(Event, name="hours_planned", story=True):
    """A block is broken into hours. They are `repeated` if they are those of an earlier day, and no mind was asked."""

    agent: str
    hours: tuple[Hour, ...]
    repeated: bool = False


@dataclass(frozen=True)
class StepsPlanned(Event, name="steps_planned", story=True):
    """They are `repeated` if they are those of an earlier hour, and no mind was asked."""

    agent: str
    steps: tuple[Step, ...]
    repeated: bool = False


@dataclass(frozen=True)
class ReplanRequested(Event, name="replan_requested"):
    """The agent has a reason to replan, which raises its plan version."""

    agent: str
    reason: str


@dataclass(frozen=True)
class Committed(Event, name="committed", story=True):
    """The agent has agreed to be somewhere."""

    agent: str
    commitment: Commitment


@dataclass(frozen=True)
class Withdrew(Event, name="withdrew", story=True):
    """The agent no longer means to keep a commitment."""

    agent: str
    commitment: Commitment


@dataclass(frozen=True)
class LooseEndNoted(Event, name="loose_end_noted", story=True):
    """The agent means to go to something, and has yet to find out when or where it is."""

    agent: str
    loose_end: LooseEnd


@dataclass(frozen=True)
class LooseEndTied(Event, name="loose_end_tied", story=True):
    """The agent has found out more, or has given it up."""

    agent: str
    loose_end: LooseEnd


@folds
def _habits_set(event: HabitsSet, state: State, minute: int) -> None:
    PlanningState.of(state.agents[event.agent]).habits = event.habits


@folds
def _day_planned(event: DayPlanned, state: State, minute: int) -> None:
    plans = PlanningState.of(state.agents[event.agent])
    if plans.day and event.reason:
        plans.hours = _still_planned(plans.hours, plans.day, event)
        plans.steps = _still_planned(plans.steps, plans.day, event)
    else:
        plans.hours, plans.steps = [], []
    plans.day = event.day
    plans.replan_reasons, plans.unbooked = [], []


def _still_planned(details: list[_Detail], old: Day, event: DayPlanned) -> list[_Detail]:
    """Keeps what is past, and the detail of blocks that the replan left as they were."""
    kept = []
    for detail in details:
        before, after = old.block_at(detail.start), event.day.block_at(detail.start)
        if before and after and (before.activity, before.place) == (after.activity, after.place):
            kept.append(replace(detail, end=min(detail.end, after.end)))
        elif detail.start < event.since:
            kept.append(replace(detail, end=min(detail.end, event.since)))
    return kept


@folds
def _hours_planned(event: HoursPlanned, state: State, minute: int) -> None:
    plans = PlanningState.of(state.agents[event.agent])
    plans.hours = sorted([*plans.hours, *event.hours], key=lambda hour: hour.start)
    block = plans.day.block_at(event.hours[0].start) if plans.day and len(event.hours) > 1 else None
    if block and not event.repeated:
        plans.routines[routine_of(block.activity, event.hours)] = event.hours


@folds
def _steps_planned(event: StepsPlanned, state: State, minute: int) -> None:
    agent = state.agents[event.agent]
    plans = PlanningState.of(agent)
    plans.steps = sorted([*plans.steps, *event.steps], key=lambda step: step.start)
    if event.repeated:
        return
    for hour in plans.hours:
        own = tuple(step for step in event.steps if hour.start <= step.start < hour.end)
        if own and (own[0].start, own[-1].end) == (hour.start, hour.end):
            plans.breakdowns[hour.task] = Breakdown(own, agent.last_answered)


@folds
def _replan_requested(event: ReplanRequested, state: State, minute: int) -> None:
    agent = state.agents[event.agent]
    agent.plan_version += 1
    PlanningState.of(agent).replan_reasons.append(event.reason)


@folds
def _committed(event: Committed, state: State, minute: int) -> None:
    plans = PlanningState.of(state.agents[event.agent])
    plans.commitments.append(event.commitment)
    plans.unbooked.append(event.commitment)


@folds
def _withdrew(event: Withdrew, state: State, minute: int) -> None:
    plans = PlanningState.of(state.agents[event.agent])
    plans.commitments.remove(event.commitment)
    plans.withdrawn.append(event.commitment)
    plans.unbooked.append(event.commitment)


@folds
def _loose_end_noted(event: LooseEndNoted, state: State, minute: int) -> None:
    plans = PlanningState.of(state.agents[event.agent])
    plans.loose_ends = [*plans.loose_ends_after(minute), event.loose_end]


@folds
def _loose_end_tied(event: LooseEndTied, state: State, minute: int) -> None:
    PlanningState.of(state.agents[event.agent]).loose_ends.remove(event.loose_end)


@folds
def _remembered(event: events.Remembered, state: State, minute: int) -> None:
    source = event.memory.source
    if not isinstance(source, Told) or (isinstance(source, Heard) and not source.overheard):
        return
    plans = PlanningState.of(state.agents[event.memory.agent])
    is_addressed = isinstance(source, Whispered | Announced) or (isinstance(source, Heard) and source.called)
    if is_addressed or plans.commitments_after(minute) or plans.loose_ends_after(minute):
        recent = {memory: time for memory, time in plans.unweighed.items() if time > minute - _UNWEIGHED_FOR}
        plans.unweighed = recent | {event.memory.id: minute}


@dataclass(frozen=True)
class PassedOver(Event, name="passed_over"):
    """These memories, of words that the agent overheard, need no look at its diary."""

    agent: str
    memories: tuple[int, ...]


@folds
def _passed_over(event: PassedOver, state: State, minute: int) -> None:
    plans = PlanningState.of(state.agents[event.agent])
    plans.unweighed = {memory: time for memory, time in plans.unweighed.items() if memory not in event.memories}


@folds
def _asked(event: events.Asked, state: State, minute: int) -> None:
    if event.kind == COMMITMENT and not event.subject:
        PlanningState.of(state.agents[event.agent]).unweighed = {}
