"""Reflection. When enough of importance has been lived, an agent asks itself questions about its latest memories,
retrieves on them, and draws insights that cite their evidence. Insights are memories, so later ones can cite them.
"""

from dataclasses import dataclass

from pydantic import BaseModel

from townsfolk.cognition import wording
from townsfolk.cognition.faculty import Faculty
from townsfolk.cognition.question import (
    TEXT,
    WHOLE,
    Question,
    Schema,
    Unfit,
    ask,
    basics,
    many,
    numbered,
    record,
)
from townsfolk.cognition.reflecting.review import review
from townsfolk.cognition.reflecting.state import ReflectingState, ReflectionBegan, last_reflected
from townsfolk.cognition.remembering.importance import without_small_talk
from townsfolk.engine import events
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.language.prose import as_sentence, has_words, shorten
from townsfolk.memory.records import Memory, Recalled
from townsfolk.memory.sources import TalkSummary, Thought
from townsfolk.memory.stream import Stream
from townsfolk.scenario.prompts import Blanks

Insights = tuple[tuple[str, tuple[int, ...]], ...]
_NOTABLE = 5


class FocusAnswer(BaseModel):
    """A mind's answer to the first half of a reflection."""

    questions: list[str]


class Insight(BaseModel):
    """`evidence` holds the memories' numbers in the prompt."""

    insight: str
    evidence: list[int] = []


class Conclusions(BaseModel):
    """A mind's answer to the second half."""

    insights: list[Insight]


@dataclass(frozen=True, kw_only=True)
class FocusQuestion(Question[FocusAnswer, tuple[str, ...]]):
    """The first half of a reflection: which questions do the latest memories raise?"""

    kind = "focus"
    answer_type = FocusAnswer
    is_simple = True

    wanted: int

    def blanks(self) -> Blanks:
        shown = (item.memory for item in self.memories if item.text not in self.me.summary)
        return {"latest": tuple(dict.fromkeys(map(self._gist, shown))), "wanted": self.wanted}

    def _gist(self, memory: Memory) -> str:
        """Enough to see what it is about. What the questions then retrieve is read in full."""
        return shorten(
            self.memory_wording.whole(memory).removeprefix(f"{self.me.name} is "), self.me.memory_length // 2
        )

    def schema(self) -> Schema:
        return record(questions=many(TEXT))

    def check(self, answer: FocusAnswer) -> tuple[str, ...]:
        questions = dict.fromkeys(shorten(question, 200) for question in answer.questions if has_words(question))
        if not questions:
            raise Unfit(f"Give {self.wanted} questions.")
        return tuple(questions)[: self.wanted]

    def fallback(self) -> tuple[str, ...]:
        return ()

    def apply(self, town: Town, agent: Agent, outcome: tuple[str, ...]) -> None:
        if outcome:
            settings = town.settings
            memories = without_small_talk(town, agent, town.recall(agent, outcome, settings.retrieved))
            question = InsightQuestion(
                **basics(town, agent, InsightQuestion),
                memories=memories,
                about=outcome,
                wanted=settings.reflection_insights,
            )
            ask(town, question, settings.long_thought)

    @classmethod
    def ask_afresh(cls, town: Town, agent: Agent, asked: events.Asked) -> None:
        town.withdraw(asked)
        _ask_for_a_focus(town, agent)


@dataclass(frozen=True, kw_only=True)
class InsightQuestion(Question[Conclusions, Insights]):
    """The second half: what follows from the memories that were retrieved for those questions?"""

    kind = "insight"
    answer_type = Conclusions
    max_tokens = 600

    about: tuple[str, ...]
    wanted: int

    def blanks(self) -> Blanks:
        evidence = numbered(
            self.memory_wording.dated(item.memory, self.memory_wording.brief(item.memory)) for item in self.memories
        )
        return {"evidence": evidence, "questions": self.about, "wanted": self.wanted}

    def schema(self) -> Schema:
        return record(insights=many(record(insight=TEXT, evidence=many(WHOLE))))

    def check(self, answer: Conclusions) -> Insights:
        insights = {}
        for item in answer.insights:
            cited = sorted({self.memories[n - 1].memory.id for n in item.evidence if 1 <= n <= len(self.memories)})
            if cited and has_words(item.insight):
                insights[as_sentence(shorten(wording.plain(item.insight), 300))] = tuple(cited)
        if not insights:
            raise Unfit(f"Give at least one insight, with evidence numbered from 1 to {len(self.memories)}.")
        return tuple(insights.items())[: self.wanted]

    def fallback(self) -> Insights:
        return ()

    def apply(self, town: Town, agent: Agent, outcome: Insights) -> None:
        for text, evidence in outcome:
            # An insight matters as much as the weightiest of its evidence, and is at least notable.
            rating = max(_NOTABLE, *map(agent.stream.rating, evidence)) if town.settings.rate_in_passing else None
            town.remember(agent, "reflection", text, Thought(evidence), rating)
        review(town, agent, [text for text, _ in outcome])

    @classmethod
    def ask_afresh(cls, town: Town, agent: Agent, asked: events.Asked) -> None:
        """The round begins again, since what it was to be about was only in the question."""
        FocusQuestion.ask_afresh(town, agent, asked)


class Reflecting(Faculty):
    """Begins a round of reflection when the agent has been through enough since the last."""

    def think(self, town: Town, agent: Agent) -> None:
        settings = town.settings
        if not (settings.reflection and settings.memory and town.state.started and agent.awake):
            return
        has_cause = ReflectingState.of(agent).importance_since_reflection > settings.reflection_threshold
        if has_cause and town.now - last_reflected(agent) >= settings.reflection_gap:
            town.emit(ReflectionBegan(agent.name))
            _ask_for_a_focus(town, agent)


def _ask_for_a_focus(town: Town, agent: Agent) -> None:
    settings, stream = town.settings, agent.stream
    latest = _without_repeats(stream, stream.memories[-settings.reflection_window :], settings.everyday_importance)
    memories = tuple(Recalled(memory, stream.rating(memory.id) or settings.unrated_importance) for memory in latest)
    question = FocusQuestion(
        **basics(town, agent, FocusQuestion),
        memories=without_small_talk(town, agent, memories),
        wanted=settings.reflection_questions,
    )
    ask(town, question, settings.long_thought)


def _without_repeats(stream: Stream, memories: list[Memory], everyday: int) -> list[Memory]:
    """Of everyday memories, the last of each person, and of oneself at each hour, stands for the others.

    The recap of a talk stands for its lines.
    """
    if not everyday:
        return memories
    recapped = {heard for memory in memories if isinstance(memory.source, TalkSummary) for heard in memory.source.cited}
    kept: dict[object, Memory] = {}
    for memory in memories:
        if memory.id not in recapped:
            is_everyday = 0 < stream.rating(memory.id) <= everyday
            kept[(memory.source.subject or memory.time // 60) if is_everyday else memory] = memory
    return sorted(kept.values(), key=lambda memory: memory.id)
