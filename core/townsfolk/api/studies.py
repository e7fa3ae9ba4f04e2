"""Evaluating a run, experimenting over many, and reporting on either."""

from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

from filelock import FileLock, Timeout

from townsfolk.api.runs import Run
from townsfolk.errors import InputError
from townsfolk.home import save, user_path
from townsfolk.local_model.download import require_model
from townsfolk.runs.accounts import allowance_of, beside_the_story
from townsfolk.runs.open_minds import open_model, require_local_model
from townsfolk.runs.resolve_options import trust_servers_in, with_choices
from townsfolk.study import believability, sharing
from townsfolk.study.cluster import run_jobs
from townsfolk.study.evaluation import FULL, Evaluation, Scope
from townsfolk.study.experiment import Job, read_experiment
from townsfolk.study.results import LOCK, PLAN, REPORT, Results

if TYPE_CHECKING:
    import pandas as pd

Progress = Callable[[int, int], object]


def evaluate(
    run: Run | str | Path,
    *,
    conditions: Sequence[str] = (FULL,),
    agents: Sequence[str] = (),
    social: bool = True,
    token_budget: int | None = None,
    budget: float | None = None,
    progress: Progress | None = None,
) -> dict[str, Any]:
    """The paper's interviews and social measures. `progress` is first called with the number of calls to come."""
    evaluation = Evaluation(_opened(run).folder, Scope(conditions, agents, social))
    if progress:
        progress(0, evaluation.calls)
    return evaluation.evaluate(progress, token_budget, budget)


def rank(run: Run | str | Path, *, progress: Progress | None = None, **options: Any) -> dict[str, Any]:
    """The believability ratings so far. Given a `profile`, `model` or `local`, that first ranks them too."""
    opened = _opened(run)
    if options:
        chosen = with_choices(opened.options, options | {"mind": "model"})
        trust_servers_in(options)
        require_local_model(chosen)
        allowance = allowance_of(options.get("token_budget"), options.get("budget"))
        with closing(open_model(chosen)) as model:
            judge = beside_the_story(model, chosen, opened.folder, allowance)
            believability.rank_by_model(opened.folder, judge, progress)
    return believability.ratings(opened.folder)


def experiment(
    file: str | Path,
    out: str | Path,
    *,
    scheduler: str | None = None,
    workers: int | None = None,
    progress: Progress | None = None,
) -> "pd.DataFrame":
    """Makes whichever of its runs `out` lacks. Returns a row for each run, as results.csv has them."""
    path, results = user_path(file), Results(user_path(out).resolve())
    if workers is not None and workers < 1:
        raise InputError("An experiment needs at least one worker.")
    planned, jobs = read_experiment(path)
    results.require_room_for(jobs)
    for model in _local_models(jobs, results) if scheduler is None else ():
        require_model(model)
    try:
        with FileLock(results.path / LOCK, timeout=1):
            results.begin(planned, jobs)
            results.write_tables()
            run_jobs(planned, jobs, results, scheduler, workers, progress)
    except Timeout as error:
        raise InputError(f"An experiment is running in {results.path} already.") from error
    finally:
        if (results.path / PLAN).is_file():
            results.catch_up()
    share(results.path, results.path / REPORT)
    return results.table()


def local_models_for(file: str | Path, out: str | Path) -> list[str]:
    """The local models of those of an experiment's runs that `out` lacks."""
    _, jobs = read_experiment(user_path(file))
    return _local_models(jobs, Results(user_path(out).resolve()))


def _local_models(jobs: list[Job], results: Results) -> list[str]:
    return sorted({model for job in jobs if (model := job.options.local_in_use) and not results.is_done(job)})


def share(source: Run | str | Path, out: str | Path) -> None:
    """Writes a report on a run or an experiment's folder, as one HTML file."""
    is_an_experiment = not isinstance(source, Run) and (Path(source) / PLAN).is_file()
    if is_an_experiment:
        Results(Path(str(source))).catch_up()
    page = (
        sharing.experiment_report(Results(Path(str(source))))
        if is_an_experiment
        else sharing.run_report(_opened(source).folder)
    )
    save(user_path(out), page.encode())


def _opened(run: Run | str | Path) -> Run:
    return run if isinstance(run, Run) else Run(run)
