"""Importance: the mind rates memories from 1 to 10, in batches, and never the same text twice."""

from dataclasses import dataclass
from itertools import islice

from pydantic import RootModel

from townsfolk.cognition.question import Question, Schema, Unfit, ask, basics, numbered, one_of, record, shorten
from townsfolk.engine import events
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.memory.records import Recalled


class Ratings(RootModel[dict[str, float]]):
    """By the memory's number in the prompt."""


@dataclass(frozen=True, kw_only=True)
class ImportanceQuestion(Question[Ratings, tuple[int, ...]]):
    kind = "importance"
    answer_type = Ratings
    max_tokens = 900
    temperature = 0.2

    def prompt(self) -> str:
        return (
            f"How much does each memory matter to {self.me.name}? Rate each from 1 to 10.\n"
            "1: routine, such as washing, eating, tidying, walking or a greeting. Most memories are 1 or 2.\n"
            "4: something about a friend or one's work. 7: news, an invitation or a quarrel. "
            "10: danger, or a turning point in life.\n\n"
            f"{numbered(shorten(item.text, 240) for item in self.memories)}\n\n"
            'Answer with each memory\'s number and its rating, as {"1": rating, "2": rating, ...}.'
        )

    def schema(self) -> Schema:
        return record(**{str(number): one_of(range(1, 11)) for number in range(1, len(self.memories) + 1)})

    def check(self, answer: Ratings) -> tuple[int, ...]:
        given = [answer.root.get(str(number)) for number in range(1, len(self.memories) + 1)]
        if given.count(None) > len(given) / 4:
            raise Unfit(f"Rate all {len(given)} memories.")
        return tuple(
            item.rating if rating is None else round(min(10, max(1, rating)))
            for item, rating in zip(self.memories, given, strict=True)
        )

    def fallback(self) -> tuple[int, ...]:
        return tuple(item.rating for item in self.memories)

    def apply(self, town: Town, agent: Agent, outcome: tuple[int, ...]) -> None:
        ids = (item.memory.id for item in self.memories)
        town.emit(events.Rated(agent.name, tuple(zip(ids, outcome, strict=True))))


def rating_time(town: Town, agent: Agent) -> int | None:
    """When the next batch is to be sent: once it is full, or has waited long enough."""
    stream = agent.stream
    if not stream.unrated or agent.awaits(ImportanceQuestion.kind):
        return None
    oldest = stream.memories[next(iter(stream.unrated.values()))[0]]
    if oldest.kind == "seed" or len(stream.unrated) >= town.settings.rating_batch:
        return town.now
    return oldest.time + town.settings.rating_wait


def rate(town: Town, agent: Agent) -> None:
    minute = rating_time(town, agent)
    if minute is not None and minute <= town.now:
        waiting = islice(agent.stream.unrated.values(), town.settings.rating_batch)
        batch = tuple(Recalled(agent.stream.memories[at[0]], town.settings.unrated_importance) for at in waiting)
        ask(town, ImportanceQuestion(**basics(town, agent), memories=batch), town.settings.short_thought)
