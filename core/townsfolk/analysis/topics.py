"""Judges by the words alone whether a text carries a topic, and with what stance."""

import re
from typing import Literal

from townsfolk.scenario.models import Topic
from townsfolk.scenario.prose import content_words, mentions, sentences

Stance = Literal["asserts", "denies", "doubts"]

_ENOUGH = 0.6
_DENIAL = re.compile(
    r"\b(cancel\w*|called off|(is|was|'s) off\b|not true|untrue|a lie|false|there (is|will be|was) no\b|no longer"
    r"|(not|n't) (be )?(happening|going ahead|taking place|holding|running|standing))",
    re.I,
)
_DOUBT = re.compile(
    r"\b(doubt\w*|(not|n't) believe|hard to believe|(not sure|wonder) (if|whether)|sceptical|skeptical)\b", re.I
)


def stance_on(topic: Topic, text: str, speaker: str = "") -> Stance | None:
    """None if the text does not carry the topic: by a keyword, or by most of its statement's words.

    `speaker` stands in for "I".
    """
    parts = sentences(text)
    carrying = [part for part in parts if _carries(topic, part, speaker)]
    if not carrying and not (len(parts) > 1 and any(mentions(text, keyword) for keyword in topic.keywords)):
        return None
    said = " ".join(carrying) or text
    if _DENIAL.search(said) and not _DENIAL.search(topic.statement):
        return "denies"
    return "doubts" if _DOUBT.search(said) else "asserts"


def _carries(topic: Topic, sentence: str, speaker: str) -> bool:
    if any(mentions(sentence, keyword) for keyword in topic.keywords):
        return True
    claim = content_words(topic.statement)
    found = content_words(sentence)
    if speaker and re.search(r"\b(I|[Mm]y)\b", sentence):
        found |= content_words(speaker)
    # Names, dates and hours turn up in much else, so most of the plain words must be there too.
    plain = content_words(" ".join(word for word in topic.statement.split() if word.islower() and word.isalpha()))
    needed = len(claim) if len(claim) <= 3 else _ENOUGH * len(claim)
    return bool(claim) and len(claim & found) >= needed and 2 * len(plain & found) > len(plain) - (not plain)
