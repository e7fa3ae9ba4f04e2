"""The one thing that a mind does."""

from dataclasses import dataclass
from typing import Any, Protocol

from townsfolk.cognition.faculties import question_type
from townsfolk.cognition.question import Question


@dataclass(frozen=True, slots=True)
class Reply:
    """What came back, before it is read or checked. `cached_tokens` are those of the prompt that the server had."""

    text: str
    prompt_tokens: int = 0
    completion_tokens: int = 0
    cached_tokens: int = 0


class Mind(Protocol):
    """Whatever answers an agent's questions."""

    @property
    def label(self) -> str:
        """Tells its stored replies from those of another mind."""

    def answer(self, question: Question[Any, Any], seed: int, objection: str = "") -> Reply:
        """`objection` says what was wrong with its last reply. Raises Paused if it cannot answer for now."""


class FirstMind(Protocol):
    """A mind that is asked before the run's own, and returns None to pass the question on."""

    @property
    def label(self) -> str: ...

    def answer(self, question: Question[Any, Any], seed: int, objection: str = "") -> Reply | None: ...


def is_simple(kind: str) -> bool:
    """Whether a cheaper model can take that kind of question."""
    return question_type(kind).is_simple


def full_prompt(question: Question[Any, Any], objection: str = "") -> str:
    """The prompt, with what was wrong with the last answer, if anything."""
    return with_objection(question.prompt(), objection)


def with_objection(message: str, objection: str) -> str:
    """The objection comes last, so that a server need not read the message again."""
    return f"{message}\n\nAn earlier answer could not be used. {objection}" if objection else message
