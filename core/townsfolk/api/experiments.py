"""Experiments that are kept in the user's home, and run in a process of their own."""

import tempfile
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from pydantic import BaseModel, ValidationError

from townsfolk.authoring.patching import parsed, patched
from townsfolk.authoring.population import Population
from townsfolk.errors import InputError
from townsfolk.home import home, is_held, save, slug
from townsfolk.importers.sheets import WORKBOOKS
from townsfolk.local_model.download import require_model
from townsfolk.minds.model.budget import Amount
from townsfolk.runs.options import validated
from townsfolk.runs.shared_budget import spent_in
from townsfolk.runs.worker import LOG, detach_command
from townsfolk.scenario.document import first_fault
from townsfolk.scenario.folder import as_yaml
from townsfolk.scenario.long_form import as_text
from townsfolk.scenario.models import Scenario
from townsfolk.scenario.text_file import read_text
from townsfolk.study import sharing
from townsfolk.study.experiment import read_experiment
from townsfolk.study.experiment_plots import effect_plots, effect_rows, experiment_plots
from townsfolk.study.results import LOCK, PLAN, Results
from townsfolk.study.towns import Towns
from townsfolk.study.treatments import recipients_key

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


@dataclass(frozen=True, slots=True)
class Table:
    """A table of respondents that has been uploaded, with the name of the file that it came from."""

    uploaded_as: str
    content: bytes

    @property
    def name(self) -> str:
        """The name that it is kept under, and that the experiment's file gives."""
        return "respondents.xlsx" if self.uploaded_as.lower().endswith(WORKBOOKS) else "respondents.csv"


@dataclass(frozen=True, slots=True)
class EffectsView:
    """The effects against the `control`, as a table for a reader and as plots, each a data URL."""

    control: str
    headings: list[str]
    rows: list[list[str]]
    plots: list[str]


class _Budgets(BaseModel):
    token_budget: int | None = None
    budget: float | None = None


def experiment_file(experiment: Mapping[str, Any]) -> str:
    """The YAML that `townsfolk experiment` takes."""
    return as_yaml(dict(experiment))


def takes_people(kind: str) -> bool:
    """Whether a treatment of that kind can go to only some of the town."""
    return recipients_key(kind, {}) is not None


def drawn_scenario(population: Mapping[str, Any], seed: int, table: Table | None = None) -> Scenario:
    """The town that a population, as an experiment's file would hold it, gives for that seed."""
    try:
        checked = Population.model_validate(as_text(dict(population)))
    except ValidationError as error:
        raise InputError(first_fault(error, Population)) from None
    with tempfile.TemporaryDirectory() as scratch:
        if table:
            save(Path(scratch, table.name), table.content)
        return Towns(Path(scratch), uploads_only=True).town(checked, seed).scenario


class StoredExperiment:
    """An experiment's folder, whether it is running, stopped or finished."""

    def __init__(self, folder: Path) -> None:
        self.name = folder.name
        self._folder = folder
        self._results = Results(folder)

    @classmethod
    def create(cls, title: str, text: str, table: Table | None = None) -> Self:
        """Checks the experiment's file, and only then saves it in a new folder. It does not start it.

        `table` is the table of respondents that the file names, which is kept beside it.
        """
        folder = home() / "experiments" / slug(title)
        if folder.exists():
            raise NameTaken("There is an experiment of that name. Choose another.")
        files = {_FILE: text.encode()} | ({table.name: table.content} if table else {})
        with tempfile.TemporaryDirectory() as scratch:
            for name, content in files.items():
                save(Path(scratch, name), content)
            _, jobs = read_experiment(Path(scratch, _FILE), Towns(Path(scratch), uploads_only=True))
        for model in {job.options.local_in_use for job in jobs}:
            if model:
                require_model(model)
        for name, content in files.items():
            save(folder / name, content)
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
        return list(map(sharing.picture, experiment_plots(self._results, self._results.findings(), translate)))

    def effects(self, translate: Callable[..., str] = str.format) -> EffectsView:
        """From the runs that have finished."""
        findings = self._results.findings()
        drawn = list(map(sharing.picture, effect_plots(findings, translate)))
        return EffectsView(findings.control, *effect_rows(findings, translate), drawn)

    def tables(self) -> dict[str, Callable[[], "pd.DataFrame"]]:
        """What gives each table that it has, by the name of its file."""
        found = self._results.findings()
        records = found.records
        tables = {
            "results.csv": (True, self.results),
            "people.csv": (any(record.people for record in records), found.people),
            "surveys.csv": (any(record.asked.answers for record in records), found.surveys),
            "beliefs.csv": (any(record.asked.beliefs for record in records), found.beliefs),
            "effects.csv": (len(found.variants) > 1, found.effects_table),
            "group_effects.csv": (len(found.variants) > 1 and found.has_groups, found.group_effects_table),
        }
        return {name: table for name, (has_it, table) in tables.items() if has_it}

    @property
    def has_methods(self) -> bool:
        """Whether `methods` has any to give."""
        return bool(self._results.plan.get("has_design"))

    def methods(self) -> str | None:
        """The text of methods.md. None if an earlier release was the last to start it."""
        return self._results.methods()

    def report(self) -> str:
        """A report on it, as one HTML page."""
        return sharing.experiment_report(self._results)


def list_experiments() -> list[StoredExperiment]:
    """The experiments in the user's home that have been started, by name."""
    return [StoredExperiment(plan.parent) for plan in sorted(home().glob(f"experiments/*/{PLAN}"))]
