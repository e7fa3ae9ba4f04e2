"""Liking and trust as sentences. Given numbers or single words, a small model picks the middle one."""

from dataclasses import replace

from pydantic import BaseModel

from townsfolk.engine.records import Feeling
from townsfolk.language.prose import mentions
from townsfolk.scenario.people import STRONGEST_FEELING

LIKING = ("I hate them", "I dislike them", "I feel nothing either way", "I like them", "I adore them")
TRUST = ("I distrust them utterly", "I am wary of them", "I cannot tell yet", "I trust them", "I trust them completely")
_LIKING_TOLD = ("You hate {}.", "You dislike {}.", "", "You like {}.", "You are very fond of {}.")
_TRUST_TOLD = ("You do not trust {} at all.", "You are wary of {}.", "", "You trust {}.", "You trust {} completely.")


class FeelingAnswer(BaseModel):
    """A feeling, as a mind gives it: in the scales' words, or as numbers. What is left out stays as it was."""

    impression: str = ""
    liking: str | float | None = None
    trust: str | float | None = None


def in_words(feeling: Feeling) -> tuple[str, str]:
    """Its liking and its trust."""
    return LIKING[feeling.liking + STRONGEST_FEELING], TRUST[feeling.trust + STRONGEST_FEELING]


def as_told(feeling: Feeling, name: str = "them") -> str:
    """As a prompt has it. Nothing is said of what is neutral."""
    told = _LIKING_TOLD[feeling.liking + STRONGEST_FEELING], _TRUST_TOLD[feeling.trust + STRONGEST_FEELING]
    return " ".join(part.format(name) for part in told if part)


def revised(before: Feeling, answer: FeelingAnswer) -> Feeling:
    """With the liking and trust of the answer."""
    liking, trust = _degree(answer.liking, LIKING, before.liking), _degree(answer.trust, TRUST, before.trust)
    return replace(before, liking=liking, trust=trust)


def _degree(given: str | float | None, scale: tuple[str, ...], before: int) -> int:
    """A part of a sentence will do, such as "dislike". Of two that have it, the milder is meant."""
    if isinstance(given, str):
        fitting = [at - STRONGEST_FEELING for at, sentence in enumerate(scale) if mentions(sentence, given)]
        return min(fitting, key=abs) if 0 < len(fitting) <= 2 else before
    if isinstance(given, int | float):
        return round(max(-STRONGEST_FEELING, min(STRONGEST_FEELING, given)))
    return before
