"""What a worker does with one of an experiment's runs. It shares no files with whoever sent it."""

import math
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from townsfolk.errors import BudgetSpent, Paused, TownsfolkError
from townsfolk.minds.model.budget import Amount
from townsfolk.runs.folder import RunFolder
from townsfolk.runs.meter import spent_by
from townsfolk.runs.open_minds import release_local_model
from townsfolk.runs.writer import write
from townsfolk.scenario.folder import write_files
from townsfolk.storage.database import FILE
from townsfolk.storage.paid_rows import NewPaidRows, PaidRows
from townsfolk.study.answers import ask_people
from townsfolk.study.experiment import Job
from townsfolk.study.outcome import Outcome, measured, spending_columns
from townsfolk.world.check import check

Send = Callable[[PaidRows], bool]
"""Returns once the rows are in the experiment's folder, with whether the run is to go on."""

STOPPED = "The experiment was stopped. Start it again, and it goes on from here."
_SHARE_SPENT = "The experiment's budget would be passed. Raise it, and start the experiment again."
_QUIET = 1.0
"""Seconds after which a run that has had nothing to send asks whether it is still wanted."""


class _Sender:
    """Sends what a run has paid for before it pays for more, so a kill loses only the calls in flight."""

    def __init__(self, run: RunFolder, send: Send) -> None:
        self._new, self._send = NewPaidRows(run.journal.database), send
        self._sending = threading.Lock()
        self._sent_at, self._is_wanted = time.monotonic(), True

    def __call__(self, *_: int) -> None:
        """Raises Paused if the run is no longer wanted."""
        with self._sending:
            if (rows := self._new.take()) or time.monotonic() > self._sent_at + _QUIET:
                self._is_wanted &= self._send(rows)
                self._sent_at = time.monotonic()
        if not self._is_wanted:
            raise Paused(STOPPED)


def run_job(job: Job, journal: bytes | None, allowance: Amount, send: Send) -> Outcome:
    """Runs a job, going on from `journal` if given."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        path = Path(scratch, "run")
        write_files(job.files, source := path / "scenario" if journal else Path(scratch, "scenario"))
        if journal:
            (path / FILE).write_bytes(journal)
        run = RunFolder(path) if journal else RunFolder.create(path, check(source), job.options)
        run.before_a_call = sender = _Sender(run, send)
        try:
            outcome = _run_and_measure(run, job, spent_by(run) + allowance, sender)
        except Exception as error:
            outcome = Outcome(
                {"status": "failed", "reason": str(error) if isinstance(error, TownsfolkError) else repr(error)}
            )
        with suppress(Paused):
            sender()
        release_local_model(job.options)
        outcome.row |= spending_columns(run)
        run.journal.close()
        outcome.journal = (path / FILE).read_bytes()
        return outcome


def _run_and_measure(run: RunFolder, job: Job, most: Amount, progress: Callable[..., None]) -> Outcome:
    limits = {"token_budget": max(1, int(most.tokens)) if most.tokens < math.inf else None}
    budget = max(1e-9, most.money) if most.money < math.inf and job.options.has_prices else None
    try:
        write(run, job.options.model_copy(update=limits | {"budget": budget}), progress=progress, journal_only=True)
    finally:
        run.journal.set(options=job.options.model_dump())
    pause = run.status()[1]
    if has_spent_its_share := pause is not None and pause.cause == "budget":
        run.journal.set(reason=_SHARE_SPENT)
    outcome = measured(run)
    outcome.has_spent_its_share = has_spent_its_share
    try:
        if outcome.row["status"] == "finished":
            outcome.asked = ask_people(run, job, most.less(spent_by(run)), progress)
    except Paused as error:
        outcome.has_spent_its_share = isinstance(error, BudgetSpent)
        outcome.row |= {"status": "paused", "reason": _SHARE_SPENT if outcome.has_spent_its_share else str(error)}
    return outcome
