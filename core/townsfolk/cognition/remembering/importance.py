"""Importance: the mind rates memories from 1 to 10, in batches, and never the same text twice."""

from dataclasses import dataclass
from itertools import islice
from string import ascii_lowercase

from pydantic import RootModel

from townsfolk.cognition.conversing.state import RECAP
from townsfolk.cognition.faculty import Faculty
from townsfolk.cognition.question import (
    WHOLE,
    Question,
    Schema,
    Unfit,
    ask,
    basics,
    one_of,
    record,
)
from townsfolk.engine import events
from townsfolk.engine.records import Action
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.language.prose import shorten
from townsfolk.memory.records import Memory, Recalled
from townsfolk.memory.sources import Heard
from townsfolk.scenario.prompts import Blanks

# Words for 1 to 10. Asked for the numbers, small models rank the memories instead, and give toast a 9.
SCALE = (
    "routine",
    "ordinary",
    "minor",
    "interesting",
    "notable",
    "significant",
    "important",
    "major",
    "alarming",
    "life-changing",
)
_SMALL_TALK = 3


class Ratings(RootModel[dict[str, float | str]]):
    """By the memory's label in the prompt."""


@dataclass(frozen=True, kw_only=True)
class ImportanceQuestion(Question[Ratings, tuple[int, ...]]):
    """How much does each of these memories matter?"""

    kind = "importance"
    answer_type = Ratings
    max_tokens = 900
    is_simple = True
    temperature_setting = "judgement_temperature"

    in_words: bool = True

    @property
    def labels(self) -> list[str]:
        return letters(len(self.memories))

    def blanks(self) -> Blanks:
        texts = (shorten(self.memory_wording.whole(item.memory), 240) for item in self.memories)
        lettered = "\n".join(f"{label}) {text}" for label, text in zip(self.labels, texts, strict=True))
        return {"lettered": lettered, "scale": SCALE if self.in_words else ()}

    def schema(self) -> Schema:
        return record(**dict.fromkeys(self.labels, one_of(SCALE) if self.in_words else WHOLE))

    def check(self, answer: Ratings) -> tuple[int, ...]:
        given = [grade_of(answer.root.get(label)) for label in self.labels]
        if given.count(None) > len(given) / 4:
            raise Unfit(f"Rate all {len(given)} memories, each by its letter.")
        return tuple(rating or item.rating for item, rating in zip(self.memories, given, strict=True))

    def fallback(self) -> tuple[int, ...]:
        return tuple(item.rating for item in self.memories)

    def apply(self, town: Town, agent: Agent, outcome: tuple[int, ...]) -> None:
        ids = (item.memory.id for item in self.memories)
        town.emit(events.Rated(agent.name, tuple(zip(ids, outcome, strict=True))))


def letters(count: int) -> list[str]:
    """Small models answer numbered items with a rising run of numbers."""
    return [ascii_lowercase[at % 26] * (at // 26 + 1) for at in range(count)]


def grade_of(grade: float | str | None) -> int | None:
    """From 1 to 10, for a word of the scale or a number. None if it is neither."""
    if not isinstance(grade, str):
        return None if grade is None else round(min(10, max(1, grade)))
    word = grade.strip().lower()
    if word in SCALE:
        return SCALE.index(word) + 1
    return grade_of(int(word)) if word.isdecimal() and len(word) < 3 else None


def everyday_importance(town: Town, action: Action) -> int | None:
    """That of doing or seeing this, if it is not worth a question."""
    is_everyday = action.kind != "step" or (action.step is not None and action.step.everyday)
    return (town.settings.everyday_importance or None) if is_everyday else None


def is_small_talk(agent: Agent, memory: Memory) -> bool:
    """Whether it is a line that the agent heard, and rated as hardly mattering."""
    return isinstance(memory.source, Heard) and 0 < agent.stream.rating(memory.id) <= _SMALL_TALK


def without_small_talk(town: Town, agent: Agent, recalled: tuple[Recalled, ...]) -> tuple[Recalled, ...]:
    """A greeting or a goodbye is found by its speaker's name, and gives a plan or a thought nothing."""
    if not town.settings.lean_recall:
        return recalled
    return tuple(item for item in recalled if not is_small_talk(agent, item.memory)) or recalled[:1]


class Rating(Faculty):
    """A batch goes once it is full, holds something new to the town, or has waited long enough."""

    def think(self, town: Town, agent: Agent) -> None:
        minute = self.next_look(town, agent)
        if minute is not None and minute <= town.now:
            batch = tuple(Recalled(memory, town.settings.unrated_importance) for memory in _next_batch(town, agent))
            question = ImportanceQuestion(
                **basics(town, agent, ImportanceQuestion), memories=batch, in_words=town.settings.rate_in_words
            )
            ask(town, question, town.settings.short_thought)

    def next_look(self, town: Town, agent: Agent) -> int | None:
        if agent.played or not agent.stream.unrated or agent.awaits(ImportanceQuestion.kind):
            return None
        if town.settings.rate_in_passing and (agent.conversation is not None or agent.awaits(RECAP)):
            return None  # The recap will rate the lines.
        batch = _next_batch(town, agent)
        is_urgent = any(memory.kind == "seed" or memory.source.is_news_from_outside for memory in batch)
        if is_urgent or len(batch) == town.settings.rating_batch:
            return town.now
        return batch[0].time + town.settings.rating_wait


def _next_batch(town: Town, agent: Agent) -> list[Memory]:
    """The oldest memories that are not yet rated, with no text twice."""
    waiting = islice(agent.stream.unrated.values(), town.settings.rating_batch)
    return [agent.stream.memories[positions[0]] for positions in waiting]
