"""Carries a run's questions to its mind, and the verdicts back."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from townsfolk.cognition.question import Question
from townsfolk.engine.events import Asked
from townsfolk.errors import Paused
from townsfolk.memory.vectors import Vectors
from townsfolk.minds.consult import Verdict, consult
from townsfolk.minds.dispatch import Dispatcher, Job
from townsfolk.minds.mind import Mind
from townsfolk.minds.mixed import REHEARSED
from townsfolk.minds.own import OwnMind
from townsfolk.minds.rehearsal import RehearsalMind
from townsfolk.minds.urgency import Urgency, urgently
from townsfolk.runs.accounts import for_the_story
from townsfolk.runs.folder import RunFolder
from townsfolk.runs.open_minds import open_model

# The run pauses when most of its latest answers, this many at least and at most, had to fall back.
_FEWEST_JUDGED, _MOST_JUDGED = 12, 30


class OpenQuestions:
    """The questions that are with a mind. One that falls due at or after `end` is never needed, so it is not sent.

    A run that is served gives `on_answer`, which is called in any thread when one has come. One of its calls at a time
    is then kept free for urgent questions.
    """

    def __init__(
        self,
        run: RunFolder,
        vectors: Vectors,
        own_mind: OwnMind | None,
        end: float,
        on_answer: Callable[[], object] | None = None,
    ) -> None:
        journal, options = run.journal, run.options
        model = open_model(options) if options.mind == "model" else None
        self._mind: Mind = for_the_story(model, run) if model else RehearsalMind(vectors)
        if model:
            model.notify = run.notify
        self._server = model.server if model else None
        self._replies, self._own_mind, self._end = journal.replies, own_mind, end
        if model and on_answer:
            self._dispatcher = Dispatcher(max(1, options.concurrency - 1), on_answer)
            self._ahead = Dispatcher(options.concurrency, on_answer)
        else:
            self._dispatcher = self._ahead = Dispatcher(options.concurrency if model else 0)
        # A mixed run's rehearsal computes in the writer's thread, as any rehearsal does.
        self._rehearsed = options.rehearsed_kinds if model else frozenset()
        self._rehearsal, self._in_this_thread = RehearsalMind(vectors, REHEARSED), Dispatcher(0)
        self._keys: dict[int, str] = {}
        self._is_repeating = bool(model and journal.get("inherited_replies"))
        """Whether it is a fork for which every answer so far was one that it had inherited."""
        self._held_back: dict[int, Callable[[], None]] = {}
        self._latest: deque[str | None] = deque(maxlen=_MOST_JUDGED)

    def send(self, asked: Asked, question: Question[Any, Any], key: str, urgency: Urgency | None = None) -> None:
        """A reply that is stored under that key is used again. An urgent question is sent whenever it falls due.

        A fork that is repeating its parent holds any other question back: the parent may have withdrawn it unsent.
        """
        if asked.due < self._end or urgency:
            self._keys[asked.number] = key
            mind = self._rehearsal if asked.kind in self._rehearsed else self._mind
            job: Job = partial(consult, mind, question, key, self._replies, self._own_mind)
            dispatcher = self._dispatcher_for(asked)
            if urgency:
                job, dispatcher = urgently(urgency)(job), self._ahead
            submit = partial(dispatcher.submit, asked.number, asked.due, job)
            if self._is_repeating and not self._replies.to(key):
                self._held_back[asked.number] = submit
            else:
                submit()

    def _dispatcher_for(self, asked: Asked) -> Dispatcher:
        if asked.number in self._ahead:
            return self._ahead
        return self._in_this_thread if asked.kind in self._rehearsed else self._dispatcher

    def are_ready(self, wanted: list[Asked]) -> bool:
        """Whether `collect` would give these answers without waiting for a server."""
        if any(asked.number in self._held_back for asked in wanted):
            self._stop_repeating()
        return all(self._dispatcher_for(asked).is_ready(asked.number) for asked in wanted)

    def check_the_server(self) -> None:
        """For one who is waiting for an answer. Raises Paused if the server has gone."""
        if self._server:
            self._server.check()

    def collect(self, due: list[Asked], while_waiting: Callable[[], None]) -> dict[int, Verdict]:
        """Waits for these answers. Raises Paused if most of the latest that were not rehearsed could not be used."""
        if any(asked.number in self._held_back for asked in due):
            self._stop_repeating()
        verdicts: dict[int, Verdict] = {}
        for asked in due:
            while asked.number not in verdicts:
                try:
                    verdicts[asked.number] = self._dispatcher_for(asked).result(asked.number, timeout=0.2)
                except TimeoutError:
                    while_waiting()
                    self.check_the_server()
        self._latest.extend(verdicts[asked.number].fallback for asked in due if asked.kind not in self._rehearsed)
        failed = [reason for reason in self._latest if reason]
        if len(self._latest) >= _FEWEST_JUDGED and 2 * len(failed) > len(self._latest):
            self._replies.discard(self._keys[number] for number, v in verdicts.items() if v.fallback)
            raise Paused(
                f"{len(failed)} of the last {len(self._latest)} answers could not be used, even when asked for twice. "
                f"The latest fault: {failed[-1]} Resume with a more capable model."
            )
        return verdicts

    def _stop_repeating(self) -> None:
        self._is_repeating = False
        for submit in self._held_back.values():
            submit()
        self._held_back = {}

    def forget(self, number: int) -> None:
        """For a question that has been answered or withdrawn."""
        self._held_back.pop(number, None)
        self._keys.pop(number, None)
        self._dispatcher.forget(number)
        self._ahead.forget(number)
        self._in_this_thread.forget(number)

    def close(self, wait: bool, keep_model: bool = False) -> None:
        """Sends nothing more. With `wait`, replies that are already paid for are stored first.

        With `keep_model`, a local model stays loaded for a while, for a writer that is soon to follow.
        """
        if self._server:
            self._server.stop()
        try:
            for dispatcher in dict.fromkeys((self._dispatcher, self._ahead)):
                with suppress(Paused):  # What a dead server owes will never come.
                    dispatcher.close(self._server.check if self._server and wait else None)
        finally:
            if self._server and not keep_model:
                self._server.close()
