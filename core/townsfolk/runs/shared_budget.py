"""The budget that an experiment's runs share. It holds however one of them is made to go on."""

import json
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from townsfolk.errors import InputError
from townsfolk.minds.model.budget import UNLIMITED, Amount
from townsfolk.runs.folder import RunFolder
from townsfolk.runs.meter import spent_by

PLAN = "plan.json"


def experiment_of(run: Path) -> Path | None:
    """The folder of the experiment that holds the run."""
    folder = run.parent.parent
    return folder if run.parent.name == "runs" and (folder / PLAN).is_file() else None


def read_plan(experiment: Path) -> dict[str, Any]:
    """An experiment's title, hours, budgets and runs."""
    try:
        plan: dict[str, Any] = json.loads((experiment / PLAN).read_bytes())
    except FileNotFoundError:
        raise InputError(f"{experiment} is not an experiment's folder: it has no {PLAN}.") from None
    except (OSError, ValueError):
        raise InputError(f"{experiment / PLAN} cannot be read. Restore it from a backup.") from None
    return plan


def budget_in(plan: dict[str, Any]) -> Amount:
    """For all its runs together."""
    return Amount.at_most(plan.get("token_budget"), plan.get("budget"))


def spent_in(experiment: Path, but_for: Path | None = None) -> Amount:
    """By the runs in its folder, and by those that have been deleted from it."""
    deleted = Amount(*read_plan(experiment).get("spent_by_deleted_runs", ()))
    return sum(_spent_by_each(path for path in experiment.glob("runs/[!.]*") if path != but_for), deleted)


def shared_budget(run: RunFolder) -> tuple[Amount, Amount] | None:
    """The budget of the run's experiment and what its other runs have spent, if it has an experiment with one."""
    experiment = experiment_of(run.path)
    if experiment is None or (most := budget_in(read_plan(experiment))) == UNLIMITED:
        return None
    return most, spent_in(experiment, but_for=run.path)


def _spent_by_each(folders: Iterable[Path]) -> Iterable[Amount]:
    for folder in folders:
        with suppress(InputError), closing((run := RunFolder(folder)).journal):
            yield spent_by(run)
