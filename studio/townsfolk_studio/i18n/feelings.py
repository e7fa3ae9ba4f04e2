"""Liking, trust and money, in the reader's words."""

from townsfolk.api.scenario_types import STRONGEST_FEELING, Scenario
from townsfolk.api.views.relationships import Feeling
from townsfolk_studio.i18n.labels import t, translatable

_LIKING = (
    translatable("hates"),
    translatable("dislikes"),
    translatable("is indifferent"),
    translatable("likes"),
    translatable("is very fond"),
)
_TRUST = (
    translatable("does not trust at all"),
    translatable("is wary"),
    translatable("is unsure"),
    translatable("trusts"),
    translatable("trusts completely"),
)
DEGREES = range(-STRONGEST_FEELING, STRONGEST_FEELING + 1)


def liking_in_words(degree: int) -> str:
    """From -2 to 2."""
    return t(_LIKING[degree + STRONGEST_FEELING])


def trust_in_words(degree: int) -> str:
    """From -2 to 2."""
    return t(_TRUST[degree + STRONGEST_FEELING])


def feeling_in_words(feeling: Feeling | None) -> str:
    """Without what is neutral, so it may be empty."""
    if feeling is None:
        return ""
    said = ((feeling.liking, liking_in_words), (feeling.trust, trust_in_words))
    return t(", ").join(in_words(degree) for degree, in_words in said if degree)


def sum_of_money(scenario: Scenario, amount: int) -> str:
    """In the story's currency, if it names one."""
    return f"{amount:,} {scenario.currency}".strip()
