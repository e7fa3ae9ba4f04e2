"""An hour, broken into steps of a few minutes, each at a room and an object that the agent knows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from math import ceil
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from townsfolk.cognition import wording
from townsfolk.cognition.planning.context import company_and_mood
from townsfolk.cognition.planning.spots import Spot, spots_at
from townsfolk.cognition.planning.state import Breakdown, PlanningState, StepsPlanned
from townsfolk.cognition.planning.step_emoji import emoji_for
from townsfolk.cognition.planning.whereabouts import Unplaced, place_steps
from townsfolk.cognition.question import (
    TEXT,
    WHOLE,
    YES_OR_NO,
    Question,
    Schema,
    Unfit,
    basics,
    many,
    one_of,
    record,
)
from townsfolk.engine.records import Hour, Step
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.language.prose import has_words
from townsfolk.language.times import DAY, clock
from townsfolk.place_paths import name_of
from townsfolk.scenario.prompts import Blanks

NO_STEP = "none"


@dataclass(frozen=True, slots=True)
class Stretch:
    """The part of an hour that needs steps: all of it, unless a replan cut into it."""

    hour: Hour
    start: int
    end: int
    spots: tuple[Spot, ...]


class Gap(NamedTuple):
    """The minutes of an hour that have no steps yet."""

    hour: Hour
    start: int
    end: int


class StepAnswer(BaseModel):
    """One step, as a mind gives it."""

    activity: str
    minutes: float = 10
    where: str = ""
    seen: str = ""
    emoji: str = ""
    thing_is: str = ""
    lasts: bool = Field(default=False, exclude=True)


class Change(BaseModel):
    """What the step of that key does to its thing for good."""

    step: str
    thing_is: str


class StepsAnswer(BaseModel):
    """The steps come in order, under keys of their own, after the task that they are of."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, StepAnswer | str]

    lasting: str = NO_STEP
    changes: list[Change] = []
    everyday: bool = False

    def steps(self) -> dict[str, StepAnswer]:
        """By their keys, each with any change that it makes."""
        found = {}
        for key, part in self.__pydantic_extra__.items():
            if isinstance(part, StepAnswer):
                found[key] = part.model_copy(update={"lasts": key == self.lasting})
        for change in self.changes:
            if change.step in found:
                lasting = {"thing_is": change.thing_is, "lasts": True}
                found[change.step] = found[change.step].model_copy(update=lasting)
        return found


@dataclass(frozen=True, kw_only=True)
class StepsQuestion(Question[StepsAnswer, tuple[Step, ...]]):
    """Asks for the steps of `hour` from `start` to `end`, and for those of any `later` hours."""

    kind = "steps"
    answer_type = StepsAnswer
    temperature_setting = "planning_temperature"

    hour: Hour
    start: int
    end: int
    spots: tuple[Spot, ...]
    before: tuple[str, ...]
    shortest: int
    longest: int
    later: tuple[Stretch, ...] = ()
    first_key: int = 1
    asks_where: bool = True
    """If not, each step's place is a question of its own."""
    may_be_brief: bool = False

    @property
    def is_brief(self) -> bool:
        """Whether only each activity and its spot are asked for. A mind may still give more, and that stands."""
        return self.may_be_brief and self.asks_where and self.uses_blank("brief")

    @property
    def reply_tokens(self) -> int:
        return (400 if self.is_brief else 800) * (1 + len(self.later))

    @property
    def each(self) -> list["StepsQuestion"]:
        """As a question for each hour."""
        found = [replace(self, later=())]
        for part in self.later:
            key = found[-1].first_key + len(found[-1].keys)
            found.append(
                replace(found[0], hour=part.hour, start=part.start, end=part.end, spots=part.spots, first_key=key)
            )
        return found

    @property
    def fewest(self) -> int:
        """The fewest steps that can fill the time."""
        return ceil((self.end - self.start) / self.longest)

    @property
    def keys(self) -> list[str]:
        """One for each step. Asked for a list, small models give one step and stop."""
        count = max(self.fewest, round((self.end - self.start) / (0.8 * self.longest)))
        return [f"step{number}" for number in range(self.first_key, self.first_key + count)]

    def blanks(self) -> Blanks:
        spots = dict.fromkeys(spot for one in self.each for spot in one.spots)
        return {
            "place": name_of(self.hour.place),
            "things": tuple(f"{spot.choice}, which is {spot.state}" if spot.state else spot.choice for spot in spots),
            "finished": self.before[-1] if self.before and self.start > self.hour.start else "",
            "tasks": tuple(
                f'"task{number}" is "{one.hour.activity}", from {clock(one.start)} to {clock(one.end)}. '
                f"Its steps are {' to '.join(dict.fromkeys((one.keys[0], one.keys[-1])))}."
                for number, one in enumerate(self.each, 1)
            ),
            "shortest": self.shortest,
            "longest": self.longest,
            "asks_where": self.asks_where,
            "brief": self.is_brief,
        }

    def schema(self) -> Schema:
        """Made to repeat each task just before its steps, a small model keeps to it."""
        fields: Schema = {}
        for number, one in enumerate(self.each, 1):
            fields |= {f"task{number}": one_of([one.hour.activity])} | dict.fromkeys(one.keys, one._step_schema)
        keys = [key for one in self.each for key in one.keys]
        if not self.is_brief:
            return record(**fields, lasting=one_of([NO_STEP, *keys]), everyday=YES_OR_NO)
        change = record(step=one_of(keys), thing_is=TEXT)
        return record(**fields, changes=many(change), everyday=YES_OR_NO)

    @property
    def _step_schema(self) -> Schema:
        if not self.asks_where:
            return record(activity=TEXT, minutes=WHOLE, seen=TEXT, emoji=TEXT)
        where = one_of([spot.choice for spot in self.spots])
        if self.is_brief:
            return record(activity=TEXT, where=where)
        return record(activity=TEXT, minutes=WHOLE, where=where, seen=TEXT, emoji=TEXT, thing_is=TEXT)

    def check(self, answer: StepsAnswer) -> tuple[Step, ...]:
        """A step under a key that was not asked for goes with the one before it. An hour with none is left whole."""
        each = self.each
        owners, at = {key: at for at, one in enumerate(each) for key in one.keys}, 0
        parts: list[list[StepAnswer]] = [[] for _ in each]
        for key, part in answer.steps().items():
            at = owners.get(key, at)
            if has_words(wording.activity(part.activity, self.me)):
                parts[at].append(part)
        if not parts[0]:
            raise Unfit(f"Give a step with an activity under each of the keys {', '.join(owners)}.")
        steps = (step for one, own in zip(each, parts, strict=True) for step in one._timed(own or [one._plain]))
        return tuple(replace(step, everyday=answer.everyday) for step in steps)

    def fallback(self) -> tuple[Step, ...]:
        """Each hour's own activity, throughout."""
        return tuple(step for one in self.each for step in one._timed([one._plain]))

    @property
    def _plain(self) -> StepAnswer:
        return StepAnswer(activity=self.hour.activity, seen=self.say("keeping busy"))

    def _timed(self, parts: list[StepAnswer]) -> tuple[Step, ...]:
        """Fills the time exactly: drops the steps that do not fit, repeats the longest if there are too few."""
        total = self.end - self.start
        parts = parts[: max(1, total // self.shortest)]
        copies = [1] * len(parts)
        while sum(copies) < self.fewest:
            copies[max(range(len(parts)), key=lambda at: parts[at].minutes / copies[at])] += 1
        parts = [part for part, count in zip(parts, copies, strict=True) for _ in range(count)]
        lengths = [round(min(self.longest, max(self.shortest, part.minutes))) for part in parts]
        while excess := sum(lengths) - total:
            at = lengths.index(max(lengths) if excess > 0 else min(lengths))
            lengths[at] -= 1 if excess > 0 else -1
        steps: list[Step] = []
        for part, length in zip(parts, lengths, strict=True):
            steps.append(self._step(part, steps[-1].end if steps else self.start, length))
        return tuple(steps)

    def _step(self, part: StepAnswer, start: int, length: int) -> Step:
        activity = wording.activity(part.activity, self.me)
        seen = wording.activity(part.seen, self.me)
        seen = seen if has_words(seen) else wording.outward(activity)
        spot = self._spot(part.where)
        state = wording.state(part.thing_is) if spot.object else ""
        lasting = part.lasts and (bool(state) or not self.asks_where)
        is_left_to_embeddings = self.is_brief and not part.emoji
        emoji = "" if is_left_to_embeddings else wording.emoji_for(part.emoji, f"{activity} {name_of(spot.label)}")
        return Step(start, start + length, activity, seen, emoji, spot.place, spot.object, state, lasting)

    def _spot(self, written: str) -> Spot:
        """The spot that the answer most plausibly means."""
        by_label = {name_of(spot.label).lower(): spot for spot in reversed(self.spots)}
        by_label |= {name.lower(): spot for spot in self.spots for name in (spot.label, spot.choice)}
        if chosen := by_label.get(written.lower()):
            return chosen
        near = get_close_matches(written.lower(), by_label, 1, 0.7)
        return by_label[near[0]] if near else Spot("", self.spots[0].place, None)

    def apply(self, town: Town, agent: Agent, outcome: tuple[Step, ...]) -> None:
        if self.asks_where:
            steps = (replace(step, emoji=step.emoji or emoji_for(town.vectors, step.activity)) for step in outcome)
            town.emit(StepsPlanned(agent.name, tuple(steps)))
            return
        unplaced = (
            Unplaced(step, one.hour.place, one.spots)
            for step in outcome
            for one in self.each
            if one.start <= step.start < one.end
        )
        place_steps(town, agent, tuple(unplaced))


def steps_question(town: Town, agent: Agent, gaps: Sequence[Gap]) -> StepsQuestion:
    """For these gaps, which are of one block."""
    first, *later = (
        Stretch(hour, start, end, spots_at(town, agent, hour.place, start, end)) for hour, start, end in gaps
    )
    earlier = [step.activity for step in PlanningState.of(agent).steps if step.end <= first.start]
    return StepsQuestion(
        **basics(town, agent, StepsQuestion),
        in_mind=company_and_mood(town, agent, first.hour),
        hour=first.hour,
        start=first.start,
        end=first.end,
        spots=first.spots,
        before=tuple(dict.fromkeys(earlier[-3:])),
        shortest=town.settings.shortest_step,
        longest=town.settings.longest_step,
        later=tuple(later),
        asks_where=town.settings.place_with_step,
        # What one with a secret does may not be what it is seen to do.
        may_be_brief=town.settings.brief_steps and not town.personas[agent.name].secrets,
    )


def familiar_steps(town: Town, agent: Agent, hour: Hour) -> Breakdown | None:
    """The agent's own steps for the same task, moved to this hour, if they were everyday ones and nothing is amiss."""
    known = PlanningState.of(agent).breakdowns.get(hour.task)
    if known is None or (later := hour.start - known.steps[0].start) >= town.settings.repeat_steps_for * DAY:
        return None
    spots = spots_at(town, agent, hour.place, hour.start, hour.end)
    usable = {(spot.place, spot.object) for spot in spots if not spot.state} | {(spot.place, None) for spot in spots}
    if not town.settings.repeat_steps_for or not all(
        step.everyday and not step.lasting and (step.place, step.object) in usable for step in known.steps
    ):
        return None
    return replace(known, steps=tuple(replace(s, start=s.start + later, end=s.end + later) for s in known.steps))
