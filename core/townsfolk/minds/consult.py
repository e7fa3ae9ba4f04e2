"""Gets a usable outcome from a mind: read the reply, check it, ask once more with the reason, then fall back."""

import hashlib
from dataclasses import dataclass, field
from typing import Any, Protocol

from townsfolk.cognition.question import Question, Unfit
from townsfolk.cognition.wording import mood_word
from townsfolk.engine.events import Felt
from townsfolk.engine.town import Town
from townsfolk.minds.mind import FirstMind, Mind, Reply
from townsfolk.minds.model.replies import read_reply

ATTEMPTS = 2
_DICE = 7
"""The hexadecimal digits of a key that are a seed."""


class Replies(Protocol):
    """Keeps each reply from the moment that it arrives, so that none is paid for twice."""

    def load_reply(self, key: str, mind: str, attempt: int) -> Reply | None: ...
    def save_reply(self, key: str, mind: str, attempt: int, reply: Reply) -> None: ...


@dataclass
class ReplyBuffer:
    """Stands in for a store of replies, for one question that is no part of a run."""

    replies: list[Reply] = field(default_factory=list)

    def load_reply(self, key: str, mind: str, attempt: int) -> Reply | None:
        return None

    def save_reply(self, key: str, mind: str, attempt: int, reply: Reply) -> None:
        self.replies.append(reply)


@dataclass(frozen=True, slots=True)
class Verdict:
    """`fallback` says what was wrong with the last reply, if the neutral outcome was taken."""

    question: Question[Any, Any]
    outcome: Any
    fallback: str | None = None
    mood: str = ""

    def apply(self, town: Town) -> None:
        agent = town.state.agents[self.question.me.name]
        if self.mood:
            town.emit(Felt(agent.name, self.mood))
        self.question.apply(town, agent, self.outcome)


def key_of(question: Question[Any, Any], seed: int, words: tuple[str, str] | None = None) -> str:
    """From seed, agent, minute, kind and content. Never from the question's number, which a fork would shift.

    It begins with the seed for the mind's dice. In a story that leaves out the content, so that rewording a prompt, or
    a fork's small change to it, does not roll them anew.
    """
    words = words or (question.preamble(), question.prompt())
    occasion = (seed, question.me.name, question.now, question.kind)
    whole = _hash((*occasion, question.temperature, *words))
    dice = _hash(occasion) if question.is_put_by_the_clock else whole
    return dice[:_DICE] + whole[_DICE:32]


def _hash(parts: tuple[object, ...]) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def consult(
    mind: Mind, question: Question[Any, Any], key: str, replies: Replies | None = None, first: FirstMind | None = None
) -> Verdict:
    """A reply that is stored is used again. `first` is asked before `mind`, and may pass."""
    replies = replies or ReplyBuffer()
    objection, sound_part = "", None
    for attempt in range(ATTEMPTS):
        reply = first and _reply_of(first, question, key, attempt, objection, replies)
        reply = reply or _reply_of(mind, question, key, attempt, objection, replies)
        assert reply
        try:
            answer = read_reply(reply.text, question.answer_type)
            return Verdict(question, question.check(answer), mood=mood_word(getattr(answer, "mood", "")))
        except Unfit as unfit:
            objection, sound_part = str(unfit), unfit.sound_part or sound_part
    return Verdict(question, sound_part or question.fallback(), objection)


def _reply_of(
    mind: FirstMind, question: Question[Any, Any], key: str, attempt: int, objection: str, replies: Replies
) -> Reply | None:
    if stored := replies.load_reply(key, mind.label, attempt):
        return stored
    seed = int(key[:_DICE], 16) + attempt
    if reply := mind.answer(question, seed, objection):
        replies.save_reply(key, mind.label, attempt, reply)
    return reply
