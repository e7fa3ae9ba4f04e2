"""The day's long blocks, broken into hours."""

from dataclasses import dataclass, replace
from itertools import pairwise

from pydantic import RootModel

from townsfolk.cognition import wording
from townsfolk.cognition.question import TEXT, Question, Schema, Unfit, paragraphs, record, section
from townsfolk.engine import events
from townsfolk.engine.records import Day, Hour
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.scenario.times import clock
from townsfolk.scenario.tree import name_of


class Focuses(RootModel[dict[str, str]]):
    """What is done in each hour, by the time at which it starts."""


@dataclass(frozen=True, kw_only=True)
class HoursQuestion(Question[Focuses, tuple[Hour, ...]]):
    """`slots` each carry their block's activity until they have their own. `settled` hours are not asked for again."""

    kind = "hours"
    answer_type = Focuses
    max_tokens = 700

    day: Day
    slots: tuple[Hour, ...]
    settled: tuple[Hour, ...]

    def prompt(self) -> str:
        name = self.me.name
        return paragraphs(
            section("Already planned", (f"{clock(hour.start)} {hour.activity}" for hour in self.settled)),
            section(
                f"{name}'s plan for {self.calendar.day_name(self.day.wakes)}",
                (f"{clock(slot.start)} at {name_of(slot.place)}: {slot.activity}" for slot in self.slots),
            ),
            f"For each of these times, say more exactly what {name} does in that hour, at that place, in a few words "
            "that begin with a verb in -ing. Make each hour of a long stretch different. Each meal comes once in the day.\n"
            f'Answer as {{"{clock(self.slots[0].start)}": "...", ...}}.',
        )

    def schema(self) -> Schema:
        return record(**{clock(slot.start): TEXT for slot in self.slots})

    def check(self, answer: Focuses) -> tuple[Hour, ...]:
        said = [wording.activity(answer.root.get(clock(slot.start), ""), self.me.name) for slot in self.slots]
        if not any(map(wording.has_words, said)):
            raise Unfit("Give an activity for each time, with the time as its key.")
        return tuple(
            replace(slot, activity=activity) if wording.has_words(activity) else slot
            for slot, activity in zip(self.slots, said, strict=True)
        )

    def fallback(self) -> tuple[Hour, ...]:
        return self.slots

    def apply(self, town: Town, agent: Agent, outcome: tuple[Hour, ...]) -> None:
        town.emit(events.HoursPlanned(agent.name, outcome))


def hour_starts(start: int, end: int) -> list[tuple[int, int]]:
    """Cuts a long stretch on the hour, leaving no piece shorter than half an hour."""
    if end - start < 90:
        return [(start, end)]
    cuts = [minute for minute in range(start + -start % 60, end, 60) if start + 30 <= minute <= end - 30]
    return list(pairwise([start, *cuts, end]))
