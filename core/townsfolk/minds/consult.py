"""Gets a usable outcome from a mind: read the reply, check it, ask once more with the reason, then fall back."""

import hashlib
import re
from dataclasses import dataclass
from typing import Any, Protocol

import json_repair
from pydantic import BaseModel, ValidationError

from townsfolk.cognition.question import Question, Unfit
from townsfolk.cognition.wording import mood_word
from townsfolk.engine.events import Felt
from townsfolk.engine.town import Town
from townsfolk.minds.mind import Mind, Reply

ATTEMPTS = 2


class Replies(Protocol):
    """Keeps each reply from the moment that it arrives, so that none is paid for twice."""

    def load_reply(self, key: str, mind: str, attempt: int) -> Reply | None: ...
    def save_reply(self, key: str, mind: str, attempt: int, reply: Reply) -> None: ...


@dataclass(frozen=True, slots=True)
class Verdict:
    """`fallback` says what was wrong with the last reply, if the neutral outcome was taken."""

    question: Question[Any, Any]
    outcome: Any
    fallback: str | None = None
    mood: str = ""

    def apply(self, town: Town) -> None:
        agent = town.state.agents[self.question.me.name]
        if self.mood and self.mood != agent.mood:
            town.emit(Felt(agent.name, self.mood))
        self.question.apply(town, agent, self.outcome)


def key_of(question: Question[Any, Any], seed: int) -> str:
    """From seed, agent, minute, kind and content. Never from the question's number, which a fork would shift."""
    parts = (seed, question.me.name, question.now, question.kind, question.preamble(), question.prompt())
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


def consult(mind: Mind, question: Question[Any, Any], key: str, replies: Replies | None = None) -> Verdict:
    objection = ""
    for attempt in range(ATTEMPTS):
        reply = replies.load_reply(key, mind.label, attempt) if replies else None
        if reply is None:
            reply = mind.answer(question, int(key[:7], 16) + attempt, objection)
            if replies:
                replies.save_reply(key, mind.label, attempt, reply)
        try:
            answer = read_reply(reply.text, question.answer_type)
            return Verdict(question, question.check(answer), mood=mood_word(getattr(answer, "mood", "")))
        except Unfit as unfit:
            objection = str(unfit)
    return Verdict(question, question.fallback(), objection)


def read_reply(text: str, answer_type: type[BaseModel]) -> BaseModel:
    """Finds the JSON in a reply, though it be fenced, wrapped in prose or thoughts, or cut off."""
    try:
        return answer_type.model_validate_json(text)
    except ValidationError:
        text = re.sub(r"<think>.*?(</think>|$)", "", text, flags=re.DOTALL)
    try:
        data: Any = json_repair.loads(text[text.index("{") :])
    except (ValueError, RecursionError) as error:
        raise Unfit("Answer with one JSON object.") from error
    data = _tidied(data[0] if isinstance(data, list) and data else data)
    for candidate in (data, _without_last_items(data)):
        try:
            return answer_type.model_validate(candidate)
        except ValidationError as error:
            where = ".".join(map(str, error.errors()[0]["loc"]))
    raise Unfit(f'"{where}" is missing or of the wrong type.' if where else "Answer with one JSON object.")


def _tidied(data: Any) -> Any:
    """Without nulls, which stand for "not given", and without half characters, which cannot be stored."""
    if isinstance(data, dict):
        return {key: _tidied(value) for key, value in data.items() if value is not None}
    if isinstance(data, list):
        return [_tidied(item) for item in data if item is not None]
    return data.encode("utf-16", "surrogatepass").decode("utf-16", "ignore") if isinstance(data, str) else data


def _without_last_items(data: Any) -> Any:
    """A reply that was cut off ends in half an item."""
    if not isinstance(data, dict):
        return data
    if sum(isinstance(value, dict) for value in data.values()) > 1:
        return dict(list(data.items())[:-1])
    return {key: value[:-1] if isinstance(value, list) else value for key, value in data.items()}
