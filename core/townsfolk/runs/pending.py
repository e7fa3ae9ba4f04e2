"""Takes up the questions that were waiting for answers when a run stopped, perhaps under other rules."""

from dataclasses import dataclass
from typing import Any

from pydantic_core import from_json

from townsfolk.cognition.faculties import question_type
from townsfolk.cognition.question import Question
from townsfolk.engine.clock import Clock
from townsfolk.engine.events import Asked
from townsfolk.engine.town import Turn
from townsfolk.minds.consult import key_of
from townsfolk.storage.journal import Journal, StoredQuestion
from townsfolk.storage.rows import codec


@dataclass(frozen=True)
class TakenUp:
    """`standing` are asked as they were, each under its old key. `turn` withdraws the others, and asks afresh."""

    standing: list[tuple[Asked, Question[Any, Any], str]]
    turn: Turn


def as_stored(asked: Asked, question: Question[Any, Any], seed: int) -> StoredQuestion:
    """A question that has just been asked, with its key and its words."""
    words = question.preamble(), question.prompt()
    fields = codec(type(question)).dump_json(question)
    return StoredQuestion(asked.number, asked.kind, key_of(question, seed, words), "\n\n".join(words), fields)


def take_up_pending(journal: Journal, clock: Clock) -> TakenUp:
    """A question stands only if today's rules would put it in the very same words, so a stored reply still fits."""
    standing, outdated = [], []
    for asked in clock.pending():
        stored = journal.question(asked.number)
        if question := _if_unchanged(stored):
            standing.append((asked, question, stored.key))
        else:
            outdated.append(asked)
    return TakenUp(standing, clock.ask_afresh(outdated))


def _if_unchanged(stored: StoredQuestion) -> Question[Any, Any] | None:
    reader = codec(question_type(stored.kind))
    try:
        question: Question[Any, Any] = reader.validate_json(stored.fields)
        words = f"{question.preamble()}\n\n{question.prompt()}"
    except (ValueError, LookupError):
        return None
    is_whole = _holds_all(from_json(stored.fields), reader.dump_python(question, mode="json"))
    return question if is_whole and words == stored.prompt else None


def _holds_all(stored: Any, read: Any) -> bool:
    """Whether nothing was lost in the reading, as a field is that has since been renamed."""
    if isinstance(stored, dict) and isinstance(read, dict):
        return all(name in read and _holds_all(value, read[name]) for name, value in stored.items())
    if isinstance(stored, list) and isinstance(read, list):
        if len(stored) == len(read) and all(map(_holds_all, stored, read)):
            return True
        return sorted(map(repr, stored)) == sorted(map(repr, read))  # A set comes back in any order.
    return bool(stored == read)
