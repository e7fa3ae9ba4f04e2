"""The built-in model as a chat server, whose process is started by the first call."""

import threading
from typing import Any
from weakref import WeakValueDictionary

from townsfolk.errors import InputError, Paused
from townsfolk.local_model.process import Child, SharedModel
from townsfolk.minds.model.completion import Completion, Usage
from townsfolk.minds.model.server import Call, ChatServer
from townsfolk.minds.urgency import present_urgency
from townsfolk.servers.failures import Cause, Failure


class LocalServer(ChatServer):
    """Its port and key are those of the process, and change with it. Neither is put in a message."""

    is_built_in = True

    def __init__(self, model: SharedModel, title: str, concurrency: int, timeout: float) -> None:
        super().__init__("http://127.0.0.1/v1", None, concurrency=concurrency, timeout=timeout)
        self._model, self._title = model, title
        self._child: Child | None = None
        self._starting, self._listing = threading.Lock(), threading.Lock()
        self._beginnings: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()

    @property
    def name(self) -> str:
        return f"built-in server of {self._title}"

    def complete(self, request: dict[str, Any], bill: list[Usage] | None = None) -> Completion:
        with self._after_others_that_begin_alike(request), self._model.in_use_by(self):
            with self._starting:
                self._connect_to_the_process()
            return super().complete(request, bill)

    def _after_others_that_begin_alike(self, request: dict[str, Any]) -> threading.Semaphore:
        """llama.cpp cannot lend what it has read to a second call while the first is going, and would read it again.

        An urgent call does read it again, which is quicker than waiting for a plan to be written.
        """
        if present_urgency():
            return threading.Semaphore()
        with self._listing:
            return self._beginnings.setdefault(request["messages"][0]["content"], threading.Semaphore())

    def models(self) -> list[str]:
        return [self._title]

    def close(self) -> None:
        """Ends the process, unless another client is using it at this moment."""
        super().close()
        self._model.release(self)

    def explain(self, failure: Failure, model: str) -> str:
        if failure.cause in (Cause.TIMED_OUT, Cause.UNREACHABLE):
            return f"The {self.name} did not answer in time. Close busy programs, or raise --timeout."
        return f"The {self.name} failed" + (f" with {failure.quoted}." if failure.status else ".")

    def _connect_to_the_process(self) -> None:
        if self._pace.stopped:
            raise Paused(self._pace.stopped)
        try:
            child = self._model.started()
        except (InputError, Paused) as error:
            raise Paused(self._pace.stop(str(error))) from None
        if child is not self._child:
            self._child = child
            self._connect(child.url, child.key)

    def _note_failure(self, failure: Failure, call: Call) -> None:
        """There is no use in waiting for a process that has died."""
        if self._child and failure.status is None and self._child.has_ended(wait=1):
            raise Paused(self._pace.stop(self._pace.stopped or self._child.unexpected_end())) from None
        super()._note_failure(failure, call)
