"""Experiments that are kept in the user's home, and run in a process of their own."""

import tempfile
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from pydantic import BaseModel

from townsfolk.authoring.patching import parsed, patched
from townsfolk.errors import InputError
from townsfolk.home import home, is_held, save, slug
from townsfolk.local_model.download import require_model
from townsfolk.minds.model.budget import Amount
from townsfolk.runs.options import validated
from townsfolk.runs.shared_budget import spent_in
from townsfolk.runs.worker import LOG, detach_command
from townsfolk.scenario.folder import as_yaml
from townsfolk.scenario.text_file import read_text
from townsfolk.study import sharing
from townsfolk.study.experiment import read_experiment
from townsfolk.study.results import LOCK, PLAN, Results

if TYPE_CHECKING:
    import pandas as pd

_FILE = "experiment.yaml"
_LOG_TAIL = 600


class NameTaken(InputError):
    """The user has an experiment of that name already."""


@dataclass(frozen=True, slots=True)
class ExperimentRun:
    """One of an experiment's runs. `folder_name` is the name that `list_runs` has it under, once it `exists`."""

    variant: str
    seed: int
    status: str
    reason: str | None
    is_rehearsal: bool
    folder_name: str
    exists: bool
    is_mixed: bool = False


class _Budgets(BaseModel):
    token_budget: int | None = None
    budget: float | None = None


def experiment_file(experiment: Mapping[str, Any]) -> str:
    """The YAML that `townsfolk experiment` takes."""
    return as_yaml(dict(experiment))


class StoredExperiment:
    """An experiment's folder, whether it is running, stopped or finished."""

    def __init__(self, folder: Path) -> None:
        self.name = folder.name
        self._folder = folder
        self._results = Results(folder)

    @classmethod
    def create(cls, title: str, text: str) -> Self:
        """Checks the experiment's file, and only then saves it in a new folder. It does not start it."""
        folder = home() / "experiments" / slug(title)
        if folder.exists():
            raise NameTaken("There is an experiment of that name. Choose another.")
        with tempfile.TemporaryDirectory() as scratch:
            save(Path(scratch, _FILE), text.encode())
            _, jobs = read_experiment(Path(scratch, _FILE))
        for model in {job.options.local_in_use for job in jobs}:
            if model:
                require_model(model)
        save(folder / _FILE, text.encode())
        return cls(folder)

    @property
    def is_running(self) -> bool:
        """Whether a process is making its runs."""
        return is_held(self._folder / LOCK)

    @property
    def can_start(self) -> bool:
        """Whether its folder has its file. One that was made by the command need not."""
        return (self._folder / _FILE).is_file()

    @property
    def seconds_since_start(self) -> float:
        """Wall time since it was last started."""
        return time.time() - (self._folder / PLAN).stat().st_mtime

    def start(self) -> None:
        """Makes the runs that are missing, in a process that outlives this one. Returns once that has begun."""
        log = self._folder / LOG
        log.unlink(missing_ok=True)
        command = ["townsfolk", "experiment", str(self._folder / _FILE), "--out", str(self._folder)]
        process = detach_command(command, log)
        while process.poll() is None and not ((self._folder / PLAN).is_file() and self.is_running):
            time.sleep(0.2)

    @property
    def spent(self) -> Amount:
        """By all its runs."""
        return spent_in(self._folder)

    @property
    def budgets(self) -> tuple[int | None, float | None]:
        """In tokens and in money, for all its runs together."""
        written = parsed(read_text(self._folder / _FILE)) if self.can_start else None
        given = validated(_Budgets, written or self._results.plan)
        return given.token_budget, given.budget

    def set_budgets(self, token_budget: int | None, budget: float | None) -> None:
        """Changes its file, once the result has been checked. None lifts one."""
        text = read_text(self._folder / _FILE)
        new = {"token_budget": token_budget, "budget": budget}
        kept = {name: value for name, value in (parsed(text) or {}).items() if name not in new}
        text = patched(text, kept | {name: str(value) for name, value in new.items() if value})
        save(draft := self._folder / f".{_FILE}", text.encode())
        try:
            read_experiment(draft)
        finally:
            draft.unlink()
        save(self._folder / _FILE, text.encode())
        self._results.set_budget(token_budget, budget)

    def last_output(self) -> str | None:
        """The end of what its process printed, or None if `start` has never been called."""
        log = self._folder / LOG
        return log.read_text("utf-8", "replace")[-_LOG_TAIL:] if log.is_file() else None

    def runs(self) -> list[ExperimentRun]:
        """Every run that is planned, whether it has been made or not."""
        return [
            ExperimentRun(
                variant=row["variant"],
                seed=row["seed"],
                status=row["status"],
                reason=row["reason"] if isinstance(row.get("reason"), str) else None,
                is_rehearsal=row.get("mind") == "rehearsal",
                folder_name=Path(row["run"]).name,
                exists=(self._folder / row["run"]).is_dir(),
                is_mixed=isinstance(row.get("rehearsed"), str),
            )
            for row in self.results().to_dict("records")
        ]

    def results(self) -> "pd.DataFrame":
        """A row for each run, as results.csv has them."""
        self._results.catch_up()
        return self._results.table()

    def surveys(self) -> "pd.DataFrame":
        """A row for each answer to a survey, as surveys.csv has them."""
        return self._results.surveys()

    def plots(self, translate: Callable[..., str] = str.format) -> list[str]:
        """Its plots, each as a data URL. `translate` fills in their English labels."""
        return [sharing.picture(svg) for svg in sharing.experiment_plots(self._results, translate)]

    def report(self) -> str:
        """A report on it, as one HTML page."""
        return sharing.experiment_report(self._results)


def list_experiments() -> list[StoredExperiment]:
    """The experiments in the user's home that have been started, by name."""
    return [StoredExperiment(plan.parent) for plan in sorted(home().glob(f"experiments/*/{PLAN}"))]
