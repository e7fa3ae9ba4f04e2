"""A ceiling on tokens, kept by a wrapper round any mind."""

import threading
from typing import Any

from townsfolk.cognition.question import Question
from townsfolk.errors import Paused
from townsfolk.minds.mind import Mind, Reply, full_prompt


class Budgeted:
    """Sets aside each call's likely most before it is sent, so that calls in flight count too."""

    def __init__(self, mind: Mind, budget: int, spent: int) -> None:
        self._mind = mind
        self._budget = budget
        self._spent = spent
        self._reserved = 0
        self._changed = threading.Condition()

    @property
    def label(self) -> str:
        return self._mind.label

    def answer(self, question: Question[Any, Any], seed: int, objection: str = "") -> Reply:
        most = len((question.preamble() + full_prompt(question, objection)).encode()) // 2 + question.max_tokens
        with self._changed:
            self._changed.wait_for(lambda: not self._reserved or self._spent + self._reserved + most <= self._budget)
            if self._spent + most > self._budget:
                raise Paused(
                    f"The token budget of {self._budget:,} would be passed: {self._spent:,} are spent. "
                    "Resume with a larger budget."
                )
            self._reserved += most
        used = 0
        try:
            reply = self._mind.answer(question, seed, objection)
            used = reply.prompt_tokens + reply.completion_tokens or most
            return reply
        finally:
            with self._changed:
                self._reserved -= most
                self._spent += used
                self._changed.notify_all()
