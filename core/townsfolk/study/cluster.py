"""Hands an experiment's runs to Dask's workers, within one budget and one limit on connections."""

import logging
import os
import signal
import threading
import warnings
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from queue import SimpleQueue
from typing import Any
from uuid import uuid4

from townsfolk.errors import InputError
from townsfolk.minds.model.budget import UNLIMITED, Amount
from townsfolk.runs.folder import RunFolder
from townsfolk.runs.meter import spent_by
from townsfolk.runs.shared_budget import spent_in
from townsfolk.storage.paid_rows import add_paid_rows
from townsfolk.study import relay
from townsfolk.study.experiment import Experiment, Job
from townsfolk.study.outcome import Outcome
from townsfolk.study.results import Results

_WAIT_FOR_A_WORKER = 60
_MOST_LOSSES = 3
NO_PROFILER = {"distributed.worker.profile.enabled": False}
"""It calls sys._current_frames(), in which Python 3.11 can deadlock if garbage is collected just then."""


@contextmanager
def _client(scheduler: str | None, workers: int) -> Iterator[Any]:
    try:
        import dask
        import distributed
    except ImportError as error:
        raise InputError('Experiments run on Dask. Install it with: pip install "dask[distributed]"') from error
    if scheduler is None:
        local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}}
        quiet = {"threads_per_worker": 1, "memory_limit": 0, "silence_logs": logging.CRITICAL}
        with (
            dask.config.set(NO_PROFILER),
            distributed.LocalCluster(n_workers=workers, **local, **quiet) as cluster,
            cluster.get_client() as client,
        ):
            client.run(_ignore_ctrl_c)
            yield client
        return
    try:
        client = distributed.Client(scheduler, timeout=10)
    except (OSError, ValueError) as error:
        raise InputError(
            f"No Dask scheduler answers at {scheduler}. Check that it is running, and its address."
        ) from error
    with client:
        try:
            client.wait_for_workers(1, _WAIT_FOR_A_WORKER)
        except TimeoutError as error:
            raise InputError(
                f"The scheduler at {scheduler} has no workers. Start some with: dask worker {scheduler}"
            ) from error
        yield client


def _ignore_ctrl_c() -> None:
    """A terminal sends it to the workers too, which would lose their calls in flight."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def _first_interrupt_calls(stop: Callable[[], object]) -> Iterator[None]:
    """A second one is raised as usual."""
    kinds = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()

    def on_interrupt(*_: object) -> None:
        for kind in kinds:
            signal.signal(kind, signal.default_int_handler)
        stop()

    before = {kind: signal.signal(kind, on_interrupt) for kind in kinds}
    try:
        yield
    finally:
        for kind, handler in before.items():
            signal.signal(kind, handler)


@dataclass(frozen=True)
class _Sent:
    """A job that is with a worker. `run` is its copy in the folder, if any, locked until `holding` closes."""

    job: Job
    future: Any
    share: Amount
    run: RunFolder | None
    spent_before: Amount
    holding: ExitStack


class _Conductor:
    """Each run that is sent gets an equal share of the connections, and of the budget that no other holds."""

    def __init__(self, experiment: Experiment, todo: list[Job], results: Results, client: Any) -> None:
        self._experiment, self._results, self._client = experiment, results, client
        self._todo = deque(todo)
        self._sent: dict[str, _Sent] = {}
        self._losses = Counter[str]()
        self._whole = Amount.at_most(experiment.token_budget, experiment.budget)
        self._spent = Amount() if self._whole == UNLIMITED else spent_in(results.path)
        self._is_stopping = False
        self._topic = f"townsfolk-{uuid4().hex}"
        self._news: SimpleQueue[Callable[[], object]] = SimpleQueue()
        """What Dask's threads, and an interrupt, leave for this thread to do."""

    def conduct(self, most: int, progress: Callable[[int], object]) -> None:
        """`most` runs at once. `progress` is told how many are left."""
        self._client.subscribe_topic(self._topic, lambda event: self._news.put(lambda: self._keep(event[1])))
        try:
            with _first_interrupt_calls(lambda: self._news.put(self._stop)):
                while self._sent or (self._todo and not self._is_stopping):
                    self._send_more(most)
                    if self._sent:
                        self._news.get()()
                    progress(len(self._todo) + len(self._sent))
        finally:
            for sent in self._sent.values():
                sent.holding.close()

    def _stop(self) -> None:
        self._is_stopping = True
        relay.ask_to_stop(self._client, self._topic)

    def _send_more(self, most: int) -> None:
        if self._is_stopping or not self._todo or len(self._sent) >= most:
            return
        slots = max(1, min(most, len(self._client.nthreads())))
        while self._todo and len(self._sent) < slots:
            free, out = min(slots - len(self._sent), len(self._todo)), self._sent.values()
            share = self._whole.less(sum((sent.share for sent in out), self._spent), free)
            lines = max(1, (self._experiment.concurrency - sum(sent.job.options.concurrency for sent in out)) // free)
            job = self._todo.popleft()
            if job.options.local_in_use:
                lines = min(lines, job.options.concurrency)
            self._send(replace(job, options=job.options.changed(concurrency=lines)), share)

    def _send(self, job: Job, share: Amount) -> None:
        ticket, holding = f"townsfolk-{uuid4().hex}", ExitStack()
        try:
            run = holding.enter_context(self._results.holding(job))
        except InputError as error:
            warnings.warn(f"{job.name} is left as it is. {error}", stacklevel=1)
            return
        journal = run.journal.database.as_bytes() if run else None
        future = self._client.submit(relay.on_a_worker, self._topic, ticket, job, journal, share, key=ticket)
        self._sent[ticket] = _Sent(job, future, share, run, spent_by(run) if run else Amount(), holding)
        future.add_done_callback(lambda _: self._news.put(lambda: self._take_back(ticket)))

    def _keep(self, message: dict[str, Any]) -> None:
        if (sent := self._sent.get(message["ticket"])) and sent.run:
            add_paid_rows(sent.run.journal.database, message["rows"])
        relay.acknowledge(self._client, message)

    def _take_back(self, ticket: str) -> None:
        sent = self._sent.pop(ticket)
        with sent.holding:
            spent = spent_by(sent.run).less(sent.spent_before) if sent.run else Amount()
            self._spent += spent
            if outcome := self._outcome_of(sent):
                self._results.save_outcome(sent.job, outcome, sent.run)
        # If it has used up its share, others may yet leave some of theirs.
        if outcome is None or (outcome.has_spent_its_share and spent.tokens):
            self._todo.appendleft(sent.job)

    def _outcome_of(self, sent: _Sent) -> Outcome | None:
        """None if its worker was lost, and it is to be sent again."""
        try:
            outcome: Outcome | None = sent.future.result()
        except Exception as error:  # Whatever went wrong on a worker, its run is a row that says so.
            return Outcome({"status": "failed", "reason": f"{type(error).__name__}: {error}"[:500]})
        self._losses[sent.job.name] += outcome is None
        if self._losses[sent.job.name] > _MOST_LOSSES:
            return Outcome({"status": "failed", "reason": "Its worker was lost each time. It may be short of memory."})
        return outcome


def run_jobs(
    experiment: Experiment,
    jobs: list[Job],
    results: Results,
    scheduler: str | None = None,
    workers: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> None:
    """Runs the jobs that are not done, on Dask's workers. At an interrupt those that are under way pause."""
    todo = [job for job in jobs if not results.is_done(job)]
    if not todo:
        return
    is_paid = any(job.options.mind == "model" for job in todo)
    most = min(len(todo), experiment.concurrency if is_paid else len(todo))
    if scheduler is None and workers is None and any(job.options.local_in_use for job in todo):
        workers = 1  # A local model takes every core.
    with _client(scheduler, min(most, workers or os.cpu_count() or 1)) as client:
        conductor = _Conductor(experiment, todo, results, client)
        conductor.conduct(most, lambda left: progress and progress(len(jobs) - left, len(jobs)))
