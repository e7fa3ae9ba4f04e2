"""Keeps many calls in flight, the soonest due first."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import PriorityQueue

from townsfolk.minds.consult import Verdict

Job = Callable[[], Verdict]


class Dispatcher:
    """With no threads, a job runs when its result is wanted: that suits a mind that only computes.

    `on_done` is called, in any thread, whenever a job has ended.
    """

    def __init__(self, threads: int, on_done: Callable[[], object] = lambda: None) -> None:
        self._on_done = on_done
        self._jobs: dict[int, tuple[Job, Future[Verdict]]] = {}
        self._queue: PriorityQueue[tuple[int, int]] = PriorityQueue()
        self._failure: BaseException | None = None
        # Daemons, so that a server that hangs cannot keep the process alive.
        self._threads = [threading.Thread(target=self._serve, daemon=True) for _ in range(threads)]
        for thread in self._threads:
            thread.start()

    def submit(self, number: int, due: int, job: Job) -> None:
        self._jobs[number] = job, Future()
        if self._threads:
            self._queue.put((due, number))

    def __contains__(self, number: int) -> bool:
        return number in self._jobs

    def is_ready(self, number: int) -> bool:
        """Whether its result can be had without waiting for another thread."""
        return not self._threads or self._jobs[number][1].done()

    def result(self, number: int, timeout: float) -> Verdict:
        """Raises TimeoutError if it is not ready, and what the job raised if it failed."""
        job, future = self._jobs[number]
        return future.result(timeout) if self._threads else job()

    def forget(self, number: int) -> None:
        if entry := self._jobs.pop(number, None):
            entry[1].cancel()

    def close(self, while_waiting: Callable[[], None] | None) -> None:
        """Sends nothing more. Given something to do meanwhile, it waits for the replies that are already paid for."""
        for number in list(self._jobs):
            self.forget(number)
        for _ in self._threads:
            self._queue.put((-1, 0))
        for thread in self._threads:
            while while_waiting and thread.is_alive():
                while_waiting()
                thread.join(0.2)

    def _serve(self) -> None:
        while number := self._queue.get()[1]:
            entry = self._jobs.get(number)
            if entry and entry[1].set_running_or_notify_cancel():
                try:
                    # After one failure the rest would only fail slowly, or spend what is not there.
                    if self._failure:
                        raise self._failure
                    entry[1].set_result(entry[0]())
                except Exception as error:
                    self._failure = error
                    entry[1].set_exception(error)
                self._on_done()
