"""An experiment's folder: a run and an outcome for each variant and seed, and the tables that sum them up."""

import json
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from dataclasses import astuple, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd
from filelock import FileLock, Timeout

from townsfolk.analysis.history import History
from townsfolk.analysis.tables import frame_as_csv
from townsfolk.errors import InputError, TownsfolkError
from townsfolk.home import save, slug
from townsfolk.minds.model.budget import Amount
from townsfolk.runs.folder import RunFolder
from townsfolk.runs.meter import open_ledger, spent_by
from townsfolk.runs.shared_budget import PLAN, read_plan
from townsfolk.scenario.folder import write_files
from townsfolk.storage.database import FILE
from townsfolk.study.answers import Asked
from townsfolk.study.design import Design
from townsfolk.study.experiment import Experiment, Job
from townsfolk.study.findings import Findings
from townsfolk.study.methods import methods
from townsfolk.study.outcome import Outcome, measured, spending_columns
from townsfolk.study.provenance import Provenance, provenance_of
from townsfolk.study.records import RunRecord
from townsfolk.world.check import check

__all__ = ["LOCK", "METHODS", "PLAN", "REPORT", "Results"]

LOCK, REPORT = "lock", "report.html"
METHODS, _DESIGN = "methods.md", "design.json"
_WRITTEN = ("results.csv", "surveys.csv", REPORT, PLAN, LOCK)
_FINDINGS = ("people.csv", "beliefs.csv", "effects.csv", "group_effects.csv", METHODS)
"""These are written once the runs have stopped. Releases up to 0.3.0 wrote none of them, and kept no design."""
_BEGUN = {"status": "paused", "reason": "It has not finished. Start the experiment again."}
_NOT_SURVEYED = {"status": "paused", "reason": "Its surveys have yet to be asked. Start the experiment again."}
_FIRST = ["variant", "seed", "status", "digest"]


class Results:
    """Reads and writes an experiment's folder."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def require_room_for(self, jobs: list[Job]) -> None:
        """Refuses a folder that holds something else, or runs that were made another way."""
        if not self._holds_an_experiment():
            if self.path.is_file() or any(self.path.glob("[!.]*/")):
                raise InputError(f"{self.path} holds something other than an experiment. Choose another folder.")
            self._require_none_of((*_WRITTEN, *_FINDINGS, _DESIGN), "Choose another folder.")
        elif not self.plan.get("has_design"):
            self._require_none_of((*_FINDINGS, _DESIGN), "Move or rename that file.")
        for job in jobs:
            if (kept := self._saved_outcome(job.name)) and kept["fingerprint"] != job.fingerprint and self.has_run(job):
                raise InputError(
                    f'"{job.variant}" has changed since its runs in {self.path} were made. '
                    "Rename it, or choose another folder."
                )

    def _require_none_of(self, names: tuple[str, ...], cure: str) -> None:
        if taken := [name for name in names if (file := self.path / name).is_file() and file.stat().st_size]:
            raise InputError(f"{self.path} has a {taken[0]} of its own, which would be overwritten. {cure}")

    def _holds_an_experiment(self) -> bool:
        """Its plan may be damaged, which is said so. But a plan.json can be anybody's."""
        if not (self.path / PLAN).is_file():
            return False
        plan: object = self.plan
        return isinstance(plan, dict) and {"title", "hours", "runs"} <= plan.keys()

    def begin(self, experiment: Experiment, jobs: list[Job], design: Design) -> None:
        """Writes the design, and the plan that lists the runs. What a deleted run had spent still counts."""
        deleted = Amount(*self.plan.get("spent_by_deleted_runs", ())) if (self.path / PLAN).is_file() else Amount()
        gone = [file for file in self.path.glob("outcomes/*.json") if not (self.folder_of(file.stem) / FILE).is_file()]
        deleted = sum((Amount(**json.loads(file.read_bytes())["spent"]) for file in gone), deleted)
        plan = {"format": 1, "title": self.path.name, "prefix": self._prefix, "hours": jobs[0].options.hours}
        plan |= {"token_budget": experiment.token_budget, "budget": experiment.budget}
        plan |= {
            "spent_by_deleted_runs": astuple(deleted),
            "has_surveys": bool(experiment.surveys or experiment.belief),
        }
        runs = [
            {"name": job.name, "variant": job.variant, "seed": job.options.seed, "extent": job.extent} for job in jobs
        ]
        self._write(PLAN, json.dumps(plan | {"has_design": True, "runs": runs}))
        self._write(_DESIGN, design.model_dump_json())
        for name in _FINDINGS:
            (self.path / name).unlink(missing_ok=True)
        for file in gone:
            file.unlink()

    def set_budget(self, token_budget: int | None, budget: float | None) -> None:
        """For its runs, if they are resumed one by one."""
        self._write(PLAN, json.dumps(self.plan | {"token_budget": token_budget, "budget": budget}))

    @property
    def plan(self) -> dict[str, Any]:
        """The experiment's title, hours, budgets and runs."""
        return read_plan(self.path)

    @cached_property
    def _prefix(self) -> str:
        """It is the folder's first name, so that its runs are found after it has been moved."""
        plan = self.plan if (self.path / PLAN).is_file() else {"title": self.path.name}
        return str(plan.get("prefix") or slug(plan["title"]))

    def folder_of(self, name: str) -> Path:
        """The folder of the run of this name."""
        return self.path / "runs" / f"{slug(self._prefix)}-{name}"

    def has_run(self, job: Job) -> bool:
        """Whether the job has a journal, finished or not."""
        return (self.folder_of(job.name) / FILE).is_file()

    def is_done(self, job: Job) -> bool:
        """Whether the job has finished, with the length and surveys that it now has."""
        kept = self._saved_outcome(job.name)
        if not kept or not self.has_run(job):
            return False
        return bool(kept["row"]["status"] == "finished" and kept["extent"] == job.extent)

    @contextmanager
    def holding(self, job: Job) -> Iterator[RunFolder | None]:
        """The job's run, locked while a worker has it. A model's is made now, to take its replies as they come."""
        folder = self.folder_of(job.name)
        if not self.has_run(job) and job.options.mind != "model":
            yield None
            return
        if not self.has_run(job):
            with tempfile.TemporaryDirectory() as scratch:
                write_files(job.files, Path(scratch))
                self._save(
                    job.name, {"fingerprint": job.fingerprint, "extent": job.extent}, Outcome(dict(_BEGUN)), None
                )
                RunFolder.create(folder, check(scratch), job.options).journal.close()
        with closing((run := RunFolder(folder)).journal), run.writing():
            open_ledger(run)
            yield run

    def save_outcome(self, job: Job, outcome: Outcome, run: RunFolder | None) -> None:
        """Saves a job's journal and outcome, and brings the tables up to date. `run` is as `holding` gave it."""
        folder = self.folder_of(job.name)
        if outcome.journal and run:
            run.journal.database.become(outcome.journal)
        elif outcome.journal:
            if not (folder / "scenario").exists():
                write_files(job.files, folder / "scenario")
            save(folder / FILE, outcome.journal)
        with closing(saved.journal) if (saved := self._opened(job.name)) else nullcontext():
            self._save(job.name, {"fingerprint": job.fingerprint, "extent": job.extent}, outcome, saved)
        self.write_tables()

    def catch_up(self) -> None:
        """Takes in what has become of its unfinished runs since it last ran, unless it is running or read-only."""
        with suppress(Timeout, OSError), FileLock(self.path / LOCK, timeout=0):
            has_surveys = self.plan.get("has_surveys", True)
            if changed := [run for run, kept in self.outcomes() if self._catch_up_with(run["name"], kept, has_surveys)]:
                self.write_tables()
            if changed or not (self.path / METHODS).is_file():
                self.write_findings()

    def _catch_up_with(self, name: str, kept: dict[str, Any], has_surveys: bool) -> bool:
        if kept["row"]["status"] in ("finished", "waiting") or (run := self._opened(name)) is None:
            return False
        with closing(run.journal), suppress(TownsfolkError):
            if run.status()[0] == "running" or kept.get("seen") == _seen(run):
                return False
            outcome = measured(run) if run.journal.head()[0] else Outcome(dict(_BEGUN))
            if outcome.row["status"] == "finished" and has_surveys:
                outcome.row |= _NOT_SURVEYED
            self._save(name, kept, outcome, run)
            return True
        return False

    def _opened(self, name: str) -> RunFolder | None:
        with suppress(InputError):
            return RunFolder(self.folder_of(name))
        return None

    def _save(self, name: str, of_the_job: dict[str, Any], outcome: Outcome, run: RunFolder | None) -> None:
        spent = spent_by(run) if run else Amount()
        kept = of_the_job | {"spent": {"tokens": spent.tokens, "money": spent.money}, "seen": run and _seen(run)}
        kept |= {"row": outcome.row | (spending_columns(run) if run else {})}
        kept |= {"learned": outcome.learned, "knows": outcome.knows, "reached": outcome.reached}
        kept |= {"provenance": outcome.provenance and outcome.provenance.model_dump()} | outcome.asked.model_dump()
        self._write(f"outcomes/{name}.json", json.dumps(kept))

    def write_tables(self) -> None:
        """Writes results.csv and surveys.csv."""
        self._write("results.csv", frame_as_csv(self.table()))
        if self.plan.get("has_surveys", True) and not (surveys := self.surveys()).empty:
            self._write("surveys.csv", frame_as_csv(surveys))

    def write_findings(self) -> None:
        """Writes the people, their beliefs, the effects and the methods, if the folder has its design."""
        if (text := self.methods()) is None:
            return
        found = self.findings()
        self._write("people.csv", frame_as_csv(found.people()))
        self._write("effects.csv", frame_as_csv(found.effects_table()))
        for name, table in (("beliefs.csv", found.beliefs()), ("group_effects.csv", found.group_effects_table())):
            if not table.empty:
                self._write(name, frame_as_csv(table))
        self._write(METHODS, text)

    @property
    def design(self) -> Design | None:
        """None if an earlier release was the last to start it."""
        with suppress(OSError, ValueError):
            return Design.model_validate_json((self.path / _DESIGN).read_bytes())
        return None

    def findings(self) -> Findings:
        """As its runs now stand. With no design, the first variant is the control."""
        design = self.design
        records = [self._record(run, kept, design) for run, kept in self.outcomes()]
        return Findings(records, design.control if design else records[0].variant)

    def methods(self) -> str | None:
        """The text of methods.md, if the folder has its design."""
        if (design := self.design) is None:
            return None
        records = [self._with_provenance(run["name"], self._record(run, kept, design)) for run, kept in self.outcomes()]
        return methods(self.plan["title"], design, records)

    def _record(self, run: dict[str, Any], kept: dict[str, Any], design: Design | None) -> RunRecord:
        is_up_to_date = "extent" not in run or kept.get("extent") == run["extent"]
        return RunRecord(
            variant=run["variant"],
            seed=run["seed"],
            counts=kept["row"]["status"] == "finished" and is_up_to_date,
            row=kept["row"],
            people=design.people.get(run["name"], ()) if design else (),
            asked=Asked.model_validate(kept),
            knows=kept.get("knows"),
            reached=kept.get("reached"),
            provenance=Provenance.model_validate(kept["provenance"]) if kept.get("provenance") else None,
        )

    def _with_provenance(self, name: str, record: RunRecord) -> RunRecord:
        """An earlier release kept none with the outcome, so it is read from the run."""
        if record.counts and record.provenance is None and (run := self._opened(name)):
            with closing(run.journal), suppress(TownsfolkError):
                return replace(record, provenance=provenance_of(History(run)))
        return record

    def outcomes(self) -> list[tuple[dict[str, Any], dict[str, Any]]]:
        """Each run's variant and seed, with its outcome. One that has none yet is waiting."""
        waiting = {"row": {"status": "waiting"}, "learned": {}, "answers": []}
        runs = self.plan["runs"]
        order = list(dict.fromkeys(run["variant"] for run in runs))
        return [
            (run, self._saved_outcome(run["name"]) or waiting)
            for run in sorted(runs, key=lambda run: order.index(run["variant"]))
        ]

    def table(self) -> pd.DataFrame:
        """A row for each run."""
        rows = [
            dict.fromkeys([*_FIRST, "reason"])
            | {"variant": run["variant"], "seed": run["seed"]}
            | kept["row"]
            | {"run": self.folder_of(run["name"]).relative_to(self.path).as_posix()}
            for run, kept in self.outcomes()
        ]
        return pd.DataFrame(rows)

    def surveys(self) -> pd.DataFrame:
        """A row for each run, survey, time and agent."""
        return self.findings().surveys()

    def _saved_outcome(self, name: str) -> dict[str, Any] | None:
        file = self.path / f"outcomes/{name}.json"
        return json.loads(file.read_bytes()) if file.is_file() else None

    def _write(self, name: str, text: str) -> None:
        save(self.path / name, text.encode())


def _seen(run: RunFolder) -> list[float]:
    """It changes when the run goes on, or spends."""
    return [*run.journal.head(), spent_by(run).tokens]
