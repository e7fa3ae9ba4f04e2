"""The one thing that a mind does."""

from dataclasses import dataclass
from typing import Any, Protocol

from townsfolk.cognition.question import Question

SIMPLE_KINDS = ("importance", "hours", "reaction", "focus")
"""The questions that a cheaper model can take."""


@dataclass(frozen=True, slots=True)
class Reply:
    """What came back, before it is read or checked."""

    text: str
    prompt_tokens: int = 0
    completion_tokens: int = 0


class Mind(Protocol):
    @property
    def label(self) -> str:
        """Tells its stored replies from those of another mind."""

    def answer(self, question: Question[Any, Any], seed: int, objection: str = "") -> Reply:
        """`objection` says what was wrong with its last reply. Raises Paused if it cannot answer for now."""


def full_prompt(question: Question[Any, Any], objection: str = "") -> str:
    return question.prompt() + (f"\n\nAn earlier answer could not be used. {objection}" if objection else "")
