"""The day in broad strokes: planned during sleep, and again from now when something unsettles it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from pydantic import BaseModel

from townsfolk.cognition import wording
from townsfolk.cognition.question import (
    TEXT,
    Question,
    Schema,
    Unfit,
    basics,
    many,
    one_of,
    paragraphs,
    record,
    section,
)
from townsfolk.cognition.rhythm import meal_time
from townsfolk.cognition.viewpoint import KnownPlace, find_place, home_site, known_places, list_places, me_of, sites
from townsfolk.engine import events
from townsfolk.engine.records import Block, Commitment, Day
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.memory.records import Source
from townsfolk.scenario.prose import sentences, times_in
from townsfolk.scenario.times import DAY, clock, next_at, parse_clock
from townsfolk.scenario.tree import is_within, name_of, together

_FREE_TIME = "enjoying a pastime"
AT_HOME = "spending time at home"
# How far a day stretches past its usual ends for an appointment, and the time that it leaves round one.
STRETCH, MARGIN = 180, 30


class Stroke(BaseModel):
    start: str
    activity: str
    place: str


class Plan(BaseModel):
    plan: list[Stroke]


@dataclass(frozen=True, kw_only=True)
class DayQuestion(Question[Plan, tuple[Block, ...]]):
    """Asks for the blocks from `since` to `sleeps`. `current` is the plan so far, if this is a replan."""

    kind = "day"
    answer_type = Plan
    max_tokens = 700
    temperature = 0.5

    wakes: int
    sleeps: int
    since: int
    places: tuple[KnownPlace, ...]
    duties: tuple[Block, ...]
    commitments: tuple[Commitment, ...]
    yesterday: tuple[Block, ...]
    current: tuple[Block, ...]
    reasons: tuple[str, ...]
    wanted: tuple[int, int]
    shortest: int

    def prompt(self) -> str:
        first = clock(self.since)
        if self.current:
            task = f"Write your plan for the rest of the day, from {first}. Change only what has to change."
        else:
            task = (
                f"Plan your day in {self.wanted[0]} to {self.wanted[1]} parts, from {first} to bedtime at "
                f"{clock(self.sleeps)}. Follow this outline, moving, adding or dropping parts to suit you: "
                f"{self._outline()}."
            )
        agreed = (
            f"{clock(c.start)}-{clock(c.end)} {c.what}, at {c.place} (with {c.made_with})" for c in self.commitments
        )
        return paragraphs(
            self.remembered(),
            section("Yesterday", map(_described, self.yesterday)),
            f"Places:\n{list_places(self.me, self.places)}",
            f"The day to plan is {self.calendar.day_name(self.wakes)}. Leave out events that are on another day.",
            self.me.background,
            section("Your routine", map(_described, self.duties)),
            section("You have agreed to", agreed),
            section("Your plan so far", map(_described, self.current)),
            section("What has just happened", self.reasons),
            f'{task}\nAnswer with "plan", a list in order of time. Each part has "start" (HH:MM, 24-hour), '
            '"activity" (what exactly you do, in at most six words) and "place".',
        )

    def _outline(self) -> str:
        """Appointments and meals in order. Without it, small models lose count of the hours."""
        marks = {self.wakes + 60: _FREE_TIME if self.duties else "working", self.sleeps - 60: "getting ready for bed"}
        for meal in ("lunch", "dinner"):
            minute = meal_time(self.me, meal, self.wakes)
            marks |= {minute + 60: _FREE_TIME, minute: meal}
        appointments = [*self.duties, *(Block(c.start, c.end, c.what, c.place) for c in self.commitments)]
        for block in appointments:
            marks = {at: what for at, what in marks.items() if not block.start - MARGIN < at < block.end + MARGIN}
            marks |= {block.end: _FREE_TIME, block.start: f"{block.activity} at {block.place}"}
        marks = {self.wakes: "breakfast at home"} | marks
        under_way = max(at for at in marks if at <= self.since)
        return "; ".join(
            f"{clock(max(at, self.since))} {marks[at]}" for at in sorted(marks) if under_way <= at < self.sleeps
        )

    def schema(self) -> Schema:
        choices = [place.path for place in sites(self.places)] + [duty.place for duty in self.duties]
        return record(plan=many(record(start=TEXT, activity=TEXT, place=one_of(list(dict.fromkeys(choices))))))

    def check(self, answer: Plan) -> tuple[Block, ...]:
        by_start = {block.start: block for stroke in reversed(answer.plan) if (block := self._block(stroke))}
        needed = 1 if self.current else min(2, self.wanted[0], 1 + (self.sleeps - self.since) // 360)
        if len(by_start) < needed:
            raise Unfit(
                f"Give several parts that start at different times from {clock(self.since)} to {clock(self.sleeps)}, "
                "each at one of the places listed."
            )
        ordered = [by_start[start] for start in sorted(by_start)]
        blocks = [replace(block, end=after.start) for block, after in pairwise(ordered)] + ordered[-1:]
        # Only a reason, or an appointment, takes someone away from their routine.
        for duty in () if self.reasons else self.duties:
            site = next(place.site for place in self.places if place.path == duty.place)
            stay = [
                b for b in blocks if self._is_fixed(b.start, b.place, self.commitments) or b.place == site == duty.place
            ]
            blocks = overlaid(blocks, duty)
            for block in stay:
                blocks = overlaid(blocks, block)
        return self._fitted(blocks)

    def _block(self, stroke: Stroke) -> Block | None:
        activity = wording.activity(stroke.activity, self.me)
        place = find_place(stroke.place, self.me, self.places)
        try:
            start = next_at(parse_clock(stroke.start.split("-")[0]), self.wakes - 60)
        except ValueError:
            return None
        if place is None or start >= self.sleeps or not wording.has_words(activity) or _is_sleep(activity):
            return None
        return Block(start, self.sleeps, activity, place.path)

    def fallback(self) -> tuple[Block, ...]:
        """The plan as it stood, or else the routine as it was authored."""
        return self._fitted(sorted(self.current or self.duties, key=lambda block: block.start))

    def _fitted(self, blocks: list[Block]) -> tuple[Block, ...]:
        """Covers the time from `since` to `sleeps`, and sends the agent home while a place is closed."""
        by_path = {place.path: place for place in self.places}
        fitted: list[Block] = []
        reached = self.since
        for block in blocks:
            stretches = [(max(block.start, reached), min(block.end, self.sleeps))]
            for span in by_path[block.place].hours:
                stretches = [part for start, end in stretches for part in span.within(start, end)]
            for start, end in stretches:
                if end - start >= self.shortest:
                    fitted += self._filler(reached, start)
                    fixed = self._is_fixed(start, block.place, (*self.duties, *self.commitments))
                    fitted.append(replace(block, start=start, end=end, fixed=fixed))
                    reached = end
        return (*fitted, *self._filler(reached, self.sleeps))

    def _filler(self, start: int, end: int) -> list[Block]:
        """What was planned before for a stretch that the answer leaves open at its head, or else time at home."""
        if start >= end:
            return []
        if start == self.since and (
            kept := [block for block in self.current if block.start < end and block.end > start]
        ):
            return [replace(block, start=max(block.start, start), end=min(block.end, end)) for block in kept]
        return [Block(start, end, AT_HOME, home_site(self.me, self.places))]

    def _is_fixed(self, start: int, place: str, appointments: Sequence[Block | Commitment]) -> bool:
        """Whether it is one of these appointments, or an outing whose hour the persona's own words give."""
        if any(abs(other.start - start) <= MARGIN and together(other.place, place) for other in appointments):
            return True
        given = (times_in(sentence)[0] for sentence in sentences(f"{self.me.background} {self.me.currently}"))
        return not is_within(self.me.home, place) and start % DAY in given

    def apply(self, town: Town, agent: Agent, outcome: tuple[Block, ...]) -> None:
        blocks = [replace(block, end=min(block.end, self.since)) for block in self.current if block.start < self.since]
        for block in outcome:
            if blocks and (blocks[-1].activity, blocks[-1].place) == (block.activity, block.place):
                blocks[-1] = replace(blocks[-1], end=block.end)
            else:
                blocks.append(block)
        reason = " ".join(self.reasons) if self.current else ""
        town.emit(events.DayPlanned(agent.name, Day(self.wakes, self.sleeps, tuple(blocks)), self.since, reason))
        if tuple(blocks) != self.current:
            strokes = "; ".join(f"{clock(b.start)} {b.activity} ({name_of(b.place)})" for b in outcome)
            text = f"{agent.name}'s {'new ' * bool(reason)}plan for {self.calendar.day_name(self.wakes)}: {strokes}."
            town.remember(agent, "plan", text, Source("derived", evidence=tuple(m.memory.id for m in self.memories)))


def overlaid(blocks: list[Block], block: Block) -> list[Block]:
    """With `block` in place of whatever was at its time."""
    before = [replace(other, end=min(other.end, block.start)) for other in blocks if other.start < block.start]
    after = [replace(other, start=max(other.start, block.end)) for other in blocks if other.end > block.end]
    return [*before, block, *after]


def _described(block: Block) -> str:
    return f"{clock(block.start)}-{clock(block.end)} {block.activity}, at {block.place}"


def _is_sleep(activity: str) -> bool:
    return activity.lower().startswith(("sleep", "going to bed", "going to sleep", "bedtime"))


def day_question(town: Town, agent: Agent) -> DayQuestion:
    """For the coming day or, while one is under way, for the rest of it."""
    settings, places = town.settings, known_places(town, agent)
    current = agent.day if agent.day and town.now < agent.day.sleeps else None
    wakes, sleeps = (current.wakes, current.sleeps) if current else _usual_day(town, agent)
    me = me_of(town, agent)
    duties = [
        Block(start, start + duty.time.length, wording.activity(duty.activity, me), duty.place, fixed=True)
        for duty in me.routine
        if (start := next_at(duty.time.start, wakes - STRETCH)) < sleeps
    ]
    commitments = [
        c for c in agent.commitments if c.end > max(town.now, wakes - STRETCH) and c.start < sleeps + STRETCH
    ]
    for commitment in commitments:
        sleeps = max(sleeps, min(commitment.end + MARGIN, wakes + DAY - 240))
        if town.now < wakes:
            wakes = max(town.now, min(wakes, commitment.start - MARGIN))

    thinking = settings.quick_thought if town.state.started else 0
    since = min(sleeps - 1, max(wakes, town.now + thinking, agent.reaction.end if agent.reaction else 0))
    queries = [
        f"What {agent.name} has planned or promised for {town.calendar.day_name(wakes)}",
        *agent.unsettled_by[-2:],
    ]
    return DayQuestion(
        **basics(town, agent),
        memories=town.recall(agent, queries, 2 * settings.retrieved // len(queries) or 1),
        wakes=wakes,
        sleeps=sleeps,
        since=since,
        places=places,
        duties=tuple(sorted(duties, key=lambda duty: duty.start)),
        commitments=tuple(commitments),
        yesterday=agent.day.blocks if agent.day and not current else (),
        current=current.blocks if current else (),
        reasons=tuple(agent.unsettled_by),
        wanted=(settings.fewest_blocks, settings.most_blocks),
        shortest=settings.shortest_step,
    )


def _usual_day(town: Town, agent: Agent) -> tuple[int, int]:
    """The first stretch of waking that is not over. A first day may have begun before the run did."""
    assert agent.habits
    awake = agent.habits.awake
    wakes = next_at(awake.start, town.now - awake.length + 1)
    return wakes, wakes + awake.length
