"""The day in broad strokes: planned during sleep, and again from now when something unsettles it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import reduce

from pydantic import BaseModel

from townsfolk.cognition import wording
from townsfolk.cognition.in_mind import Regard
from townsfolk.cognition.planning.diary import DiaryChanges, write_in_diary
from townsfolk.cognition.planning.state import DayPlanned
from townsfolk.cognition.planning.timetable import (
    FOR_A_GOAL,
    FREE_TIME,
    MARGIN,
    STRETCH,
    joined,
    merged,
    outline,
    overlaid,
)
from townsfolk.cognition.question import (
    TEXT,
    YES_OR_NO,
    Question,
    Schema,
    Unfit,
    many,
    one_of,
    record,
)
from townsfolk.cognition.viewpoint import (
    KnownPlace,
    find_place,
    home_site,
    list_places,
    sites,
)
from townsfolk.engine.records import Block, Commitment, Day
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.language.prose import has_words
from townsfolk.language.times import clock, next_at, parse_clock
from townsfolk.memory.sources import Source, Thought
from townsfolk.place_paths import name_of, together
from townsfolk.scenario.prompts import Blanks

AT_HOME = "spending time at home"
_LONGEST_EVENING = 5 * 60
_SHORTEST_CHANGE = 15
"""Minutes. A dash that is given fewer would be over before the walk there was."""
SEARCH_REST = 30
"""Minutes between two searches for one person, or a replan could send the seeker straight back."""
_WHEREVER = "wherever"
_ANYWHERE = KnownPlace("", "")


class BlockAnswer(BaseModel):
    """One block, as a mind gives it. For a `punctual` one the agent leaves early, as it does for any appointment."""

    start: str
    end: str = ""
    activity: str
    place: str
    punctual: bool = False


@dataclass(frozen=True, slots=True)
class Reason:
    """Something that has happened since the day was planned. It has a `source` if it is one of the agent's memories."""

    text: str
    source: Source | None


class Plan(BaseModel):
    """A mind's answer. `going` says, of each commitment by its key, whether the agent keeps it."""

    thought: str = ""
    going: dict[str, bool] = {}
    plan: list[BlockAnswer]


@dataclass(frozen=True, slots=True)
class DayOutcome:
    """The blocks from `since` on, and the commitments that the agent has decided against."""

    blocks: tuple[Block, ...]
    given_up: tuple[Commitment, ...] = ()


@dataclass(frozen=True, kw_only=True)
class DayQuestion(Question[Plan, DayOutcome]):
    """Asks for the blocks from `since` to `sleeps` or, if there is a `current` plan, for changes to it.

    `unbooked` are the commitments that were made since that plan, and `withdrawn` those that were given up.
    """

    kind = "day"
    answer_type = Plan
    max_tokens = 1000
    temperature_setting = "planning_temperature"

    wakes: int
    sleeps: int
    since: int
    places: tuple[KnownPlace, ...]
    duties: tuple[Block, ...]
    commitments: tuple[Commitment, ...]
    yesterday: tuple[Block, ...]
    current: tuple[Block, ...]
    reasons: tuple[Reason, ...]
    wanted: tuple[int, int]
    shortest: int
    unbooked: tuple[Commitment, ...] = ()
    withdrawn: tuple[Commitment, ...] = ()
    offers_an_outline: bool = True
    asks_for_changes_only: bool = True
    things: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Some of the objects in each building."""
    people: tuple[str, ...] = ()
    """Those whom a block can be about."""
    just_sought: tuple[str, ...] = ()
    """Those of them whom it has been looking for. A new search for one of them waits a while."""
    named: tuple[str, ...] = ()
    """Those of them whom its goals, or what has just happened, name."""
    felt_about: tuple[Regard, ...] = ()

    @property
    def is_an_amendment(self) -> bool:
        """Whether the answer holds only what changes."""
        return bool(self.current) and self.asks_for_changes_only

    @property
    def outline(self) -> list[Block]:
        """A plain day of meals, routine and commitments, for the mind to start from."""
        home = home_site(self.me, self.places)
        plain = outline(self.me, home, self.wakes, self.sleeps, [*self.duties, *map(self._attending, self.commitments)])
        return [replace(block, start=max(block.start, self.since)) for block in plain if block.end > self.since]

    @property
    def so_far(self) -> list[Block]:
        """The current plan, with what the agent has since agreed to, and without what it has given up."""
        kept = [block for block in self.current if not self._is_given_up(block)]
        freed = [part for block in self.current if block not in kept for part in self._in_place_of(block)]
        return reduce(overlaid, [*freed, *map(self._attending, self.unbooked)], kept)

    def _in_place_of(self, block: Block) -> list[Block]:
        """Any duty that it had pushed aside, and time at home."""
        duties = (replace(one, start=max(one.start, block.start), end=min(one.end, block.end)) for one in self.duties)
        return [*self._filler(block.start, block.end), *(duty for duty in duties if duty.start < duty.end)]

    @property
    def to_confirm(self) -> dict[str, Commitment]:
        """A new day's commitments, by their keys in the answer."""
        return {f"{clock(one.start)} {one.what}": one for one in self.commitments if not self.current}

    def _attending(self, one: Commitment) -> Block:
        return Block(one.start, one.end, wording.attending(one.what, self.me), one.place, fixed=True)

    def blanks(self) -> Blanks:
        return {
            "day": self.calendar.day_name(self.wakes),
            "first": clock(self.since),
            "bedtime": clock(self.sleeps),
            "fewest": self.wanted[0],
            "most": self.wanted[1],
            "places": list_places(self.me, self.places, self.wakes, self.things),
            "yesterday": tuple(block.activity for block in self.yesterday),
            "routine": tuple(map(_described, self.duties)),
            "agreed": tuple(map(self.engagement, self.commitments)),
            "outline": tuple(map(self._outlined, self.outline)) if self.offers_an_outline and not self.current else (),
            "so_far": tuple(_described(block) for block in self.so_far if self.current and block.end > self.since),
            "reasons": tuple(reason.text for reason in self.reasons),
            "changes_only": self.is_an_amendment,
            "feelings": tuple(one.described for one in self.felt_about),
            "may_seek": bool(self.people),
            "named": self.named,
        }

    def _outlined(self, block: Block) -> str:
        """Free time is a blank with no place, or a small model copies its words and spends all of it at home."""
        time = f"{clock(block.start)}-{clock(block.end)}"
        if block.activity == self.say(FREE_TIME):
            return f"{time} {self.say('(a pastime of your choice)')}, at home or at a place that is open"
        if block.activity == self.say(FOR_A_GOAL):
            where = ", or ".join(["at home or at a place that is open", *map(wherever, self.named)])
            return f"{time} {self.say('(a step toward your goal)')}, {where}"
        return _described(block)

    def schema(self) -> Schema:
        choices = [place.path for place in sites(self.places)] + [duty.place for duty in self.duties]
        choices += map(wherever, self.people)
        plan = many(record(start=TEXT, end=TEXT, activity=TEXT, place=one_of(list(dict.fromkeys(choices)))))
        if self.current:
            return record(thought=TEXT, plan=plan)
        going = {"going": record(**dict.fromkeys(self.to_confirm, YES_OR_NO))} if self.to_confirm else {}
        return record(**going, plan=plan)

    def check(self, answer: Plan) -> DayOutcome:
        given = self._blocks(answer.plan)
        fewest = min(2, self.wanted[0], len(self.outline), 1 + (self.sleeps - self.since) // 360)
        if len(given) < (bool(answer.plan) if self.current else fewest):
            raise Unfit(
                f"Give parts that start at different times from {clock(self.since)} to {clock(self.sleeps)}, "
                "each at one of the places listed."
            )
        if self.current:
            return DayOutcome(self._fitted(reduce(overlaid, given, self.so_far)))
        kept = [one for key, one in self.to_confirm.items() if answer.going.get(key) is True]
        unplanned = [one for one in kept if not any(_is_for(block, [one]) for block in given)]
        blocks = reduce(overlaid, [*given, *map(self._attending, unplanned)], self._unless_said_otherwise(given))
        given_up = tuple(one for key, one in self.to_confirm.items() if answer.going.get(key) is False)
        return DayOutcome(self._fitted(blocks), given_up)

    def _unless_said_otherwise(self, given: list[Block]) -> list[Block]:
        """What fills the time of which a plan says nothing: the routine, and the outline if the plan stops short."""
        last = max((block.end for block in given), default=self.since)
        stops_short = self.sleeps - last > _LONGEST_EVENING
        rest = [block for block in self.outline if stops_short and block.start >= last and not block.fixed]
        return reduce(overlaid, self.duties, rest)

    def _blocks(self, answers: Sequence[BlockAnswer]) -> list[Block]:
        """In order. One with no end runs until the next, and so does one that ends just before it."""
        blocks = joined([block for answer in answers if (block := self._block(answer))], self.sleeps)
        ends = {block.start: block.end for answer in reversed(answers) if (block := self._block(answer))}
        timed = []
        for block in blocks:
            end = ends[block.start]
            if end == block.start:
                end = min(block.end, block.start + 60) if self.is_an_amendment else block.end
            elif not self.is_an_amendment and 0 < block.end - end <= MARGIN:
                end = block.end
            if self.is_an_amendment and end > self.now:
                end = max(end, max(block.start, self.since) + _SHORTEST_CHANGE)
            timed.append(replace(block, end=end))
        return timed

    def _block(self, answer: BlockAnswer) -> Block | None:
        """It ends as it starts if the answer gives no end that could be right."""
        activity = wording.activity(answer.activity, self.me)
        person = self._person_in(answer.place)
        place = None if answer.place.lower().startswith(_WHEREVER) else find_place(answer.place, self.me, self.places)
        try:
            start = end = next_at(parse_clock(answer.start.split("-")[0]), self.wakes - 60)
        except ValueError:
            return None
        if not (place or person) or start >= self.sleeps or not has_words(activity):
            return None
        with suppress(ValueError):
            end = next_at(parse_clock(answer.end), start)
        end = end if end <= self.sleeps + STRETCH else start
        if place is None:
            soonest = self.now + SEARCH_REST if person in self.just_sought else start
            return (
                Block(max(start, soonest), end, activity, "", person=person)
                if soonest <= start or soonest < end
                else None
            )
        return Block(start, end, activity, place.path, answer.punctual)

    def _person_in(self, written: str) -> str:
        """Whom "wherever Ben Ash is", or "wherever Ben is", means."""
        forms = {wherever(form).lower(): name for name in reversed(self.people) for form in (name.split()[0], name)}
        return forms.get(written.strip().lower(), "")

    def fallback(self) -> DayOutcome:
        """The plan as it stood, or else the outline."""
        return DayOutcome(self._fitted(self.so_far if self.current else self.outline))

    def _fitted(self, blocks: list[Block]) -> tuple[Block, ...]:
        """Covers the time from `since` to `sleeps`, and sends the agent home while a place is closed."""
        by_path = {place.path: place for place in self.places}
        fitted: list[Block] = []
        reached = self.since
        for block in blocks:
            place = _ANYWHERE if block.person else by_path.get(block.place)
            for start, end in place.open_times(max(block.start, reached), min(block.end, self.sleeps)) if place else ():
                if end - start >= self.shortest or reached == start < end:
                    fitted += self._filler(reached, start)
                    part = replace(block, start=start, end=end)
                    is_as_given = block.fixed and start == block.start
                    fitted.append(replace(part, fixed=is_as_given or _is_for(part, (*self.duties, *self.commitments))))
                    reached = end
        return (*fitted, *self._filler(reached, self.sleeps))

    def _is_given_up(self, block: Block) -> bool:
        """Whether the block was only for a commitment that has been withdrawn, or for a search that has been made."""
        if block.person:
            return block.start <= self.now and block.person in self.just_sought
        at_work = any(d.start <= block.start < d.end and d.place == block.place for d in self.duties)
        standing = [one for one in self.commitments if one not in self.unbooked]
        return _is_for(block, self.withdrawn) and not (at_work or _is_for(block, (*self.duties, *standing)))

    def _filler(self, start: int, end: int) -> list[Block]:
        return [Block(start, end, self.say(AT_HOME), home_site(self.me, self.places))] if start < end else []

    def apply(self, town: Town, agent: Agent, outcome: DayOutcome) -> None:
        evidence = tuple(item.memory.id for item in self.memories)
        write_in_diary(town, agent, DiaryChanges(dropped=outcome.given_up), evidence)
        blocks = [replace(block, end=min(block.end, self.since)) for block in self.current if block.start < self.since]
        day = Day(self.wakes, self.sleeps, merged([*blocks, *outcome.blocks]))
        reason = " ".join(reason.text for reason in self.reasons) if self.current else ""
        town.emit(DayPlanned(agent.name, day, self.since, reason))
        if day.blocks != self.current and town.settings.planning:
            say = self.say
            strokes = say("; ").join(
                say(
                    "{time} {doing} ({place})",
                    time=clock(b.start),
                    doing=b.activity,
                    place=b.person or name_of(b.place),
                )
                for b in outcome.blocks
            )
            frame = "{name}'s new plan for {day}: {plan}." if reason else "{name}'s plan for {day}: {plan}."
            text = say(frame, name=agent.name, day=say.day_name(self.calendar, self.wakes), plan=strokes)
            town.remember(agent, "plan", text, Thought(evidence))


def _is_for(block: Block, appointments: Sequence[Block | Commitment]) -> bool:
    """Whether it begins with one of them, in the same place."""
    return any(abs(one.start - block.start) <= MARGIN and together(one.place, block.place) for one in appointments)


def _described(block: Block) -> str:
    where = wherever(block.person) if block.person else f"at {block.place}"
    return f"{clock(block.start)}-{clock(block.end)} {block.activity}, {where}"


def wherever(name: str) -> str:
    """What an answer gives as the place of a block that is about that person."""
    return f"{_WHEREVER} {name} is"
