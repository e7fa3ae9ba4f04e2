"""Carries a run's questions to its mind, and the verdicts back."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from townsfolk.cognition.question import QUESTION_TYPES, Question
from townsfolk.engine.events import Asked
from townsfolk.errors import Paused
from townsfolk.memory.vectors import Vectors
from townsfolk.minds.budget import Budgeted
from townsfolk.minds.consult import Verdict, consult, key_of
from townsfolk.minds.dispatch import Dispatcher
from townsfolk.minds.mind import Mind
from townsfolk.minds.rehearsal import RehearsalMind
from townsfolk.runs.journal import Journal, StoredQuestion, codec
from townsfolk.runs.options import Options

# The run pauses when most of its latest answers, this many at least and at most, had to fall back.
_FEWEST_JUDGED, _MOST_JUDGED = 12, 30


def open_mind(options: Options, vectors: Vectors) -> Mind:
    if options.mind == "rehearsal":
        return RehearsalMind(vectors)
    from townsfolk.minds.model import ModelMind  # The openai package is slow to load.

    assert options.model
    return ModelMind(options.model, options.base_url)


class Thinking:
    """Questions that fall due at or after `end` are not sent: a run that goes no further never needs them."""

    def __init__(self, journal: Journal, options: Options, mind: Mind, end: int) -> None:
        is_model = options.mind == "model"
        if is_model and options.token_budget:
            usage = journal.usage()
            mind = Budgeted(mind, options.token_budget, usage.prompt_tokens + usage.completion_tokens)
        self._journal, self._mind, self._seed, self._end = journal, mind, options.seed, end
        self._dispatcher = Dispatcher(options.concurrency if is_model else 0)
        self._keys: dict[int, str] = {}
        self._latest: deque[str | None] = deque(maxlen=_MOST_JUDGED)

    def send(self, asked: Asked, question: Question[Any, Any]) -> StoredQuestion:
        key = key_of(question, self._seed)
        self._submit(asked, question, key)
        fields = codec(type(question)).dump_json(question, exclude_defaults=True)
        return StoredQuestion(asked.number, asked.kind, key, f"{question.preamble()}\n\n{question.prompt()}", fields)

    def send_again(self, asked: Asked) -> None:
        """For a question that was pending when the run stopped. A reply that had arrived is reused."""
        stored = self._journal.question(asked.number)
        self._submit(asked, codec(QUESTION_TYPES[asked.kind]).validate_json(stored.fields), stored.key)

    def _submit(self, asked: Asked, question: Question[Any, Any], key: str) -> None:
        if asked.due < self._end:
            self._keys[asked.number] = key
            self._dispatcher.submit(asked.number, asked.due, partial(consult, self._mind, question, key, self._journal))

    def collect(self, due: list[Asked], while_waiting: Callable[[], None]) -> dict[int, Verdict]:
        verdicts: dict[int, Verdict] = {}
        for asked in due:
            while asked.number not in verdicts:
                try:
                    verdicts[asked.number] = self._dispatcher.result(asked.number, timeout=0.2)
                except TimeoutError:
                    while_waiting()
        self._latest.extend(verdict.fallback for verdict in verdicts.values())
        failed = [reason for reason in self._latest if reason]
        if len(self._latest) >= _FEWEST_JUDGED and 2 * len(failed) > len(self._latest):
            self._journal.discard_replies(self._keys[number] for number, v in verdicts.items() if v.fallback)
            raise Paused(
                f"{len(failed)} of the last {len(self._latest)} answers could not be used, even when asked for twice. "
                f"The latest fault: {failed[-1]} Resume with a more capable model."
            )
        return verdicts

    def forget(self, number: int) -> None:
        self._keys.pop(number, None)
        self._dispatcher.forget(number)

    def close(self, wait: bool) -> None:
        self._dispatcher.close(wait)
