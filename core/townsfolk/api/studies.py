"""Evaluating a run, experimenting over many, and reporting on either."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from filelock import FileLock, Timeout

from townsfolk.analysis.belief import ask_belief
from townsfolk.analysis.history import History
from townsfolk.analysis.spread import trace
from townsfolk.analysis.tables import attribute_columns
from townsfolk.api.run_reader import When
from townsfolk.api.runs import Run
from townsfolk.errors import InputError
from townsfolk.examining.marks import score
from townsfolk.examining.record import ExamRecord
from townsfolk.home import save, user_path
from townsfolk.local_model.download import require_model
from townsfolk.memory.topics import typed_topic
from townsfolk.runs.accounts import allowance_of, beside_the_story
from townsfolk.runs.interviews import SURVEY, Interviewer
from townsfolk.runs.open_minds import open_model, require_local_model
from townsfolk.runs.resolve_options import trust_servers_in, with_choices
from townsfolk.runs.stretches import rules_version
from townsfolk.runs.vectors import matcher_for
from townsfolk.study import believability, sharing
from townsfolk.study.answers import UNUSABLE
from townsfolk.study.cluster import run_jobs
from townsfolk.study.design import design_of
from townsfolk.study.evaluation import FULL, Evaluation, Scope
from townsfolk.study.examples import example_files, find_experiment
from townsfolk.study.experiment import Job, may_use_a_local_model, read_experiment
from townsfolk.study.results import LOCK, PLAN, REPORT, Results
from townsfolk.study.towns import Towns

if TYPE_CHECKING:
    import pandas as pd

Progress = Callable[[int, int], object]
_BELIEF_COLUMNS = ("topic", "time", "agent", "knows", "heard_denied", "belief", "answer", "mind", "tags")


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
    """Makes whichever of its runs `out` lacks. Returns a row for each run, as results.csv has them.

    `file` is an experiment's file, or the name of a bundled study.
    """
    path, results = find_experiment(file), Results(user_path(out).resolve())
    if workers is not None and workers < 1:
        raise InputError("An experiment needs at least one worker.")
    towns = Towns(path.parent)
    planned, jobs = read_experiment(path, towns)
    design = design_of(planned, jobs, path, towns).model_copy(update={"exams": _exam_scores(jobs)})
    results.require_room_for(jobs)
    for model in _local_models(jobs, results) if scheduler is None else ():
        require_model(model)
    try:
        with FileLock(results.path / LOCK, timeout=1):
            results.begin(planned, jobs, design)
            results.write_tables()
            run_jobs(planned, jobs, results, scheduler, workers, progress)
            results.write_findings()
    except Timeout as error:
        raise InputError(f"An experiment is running in {results.path} already.") from error
    finally:
        if (results.path / PLAN).is_file():
            results.catch_up()
    share(results.path, results.path / REPORT)
    return results.table()


def _exam_scores(jobs: list[Job]) -> dict[str, str]:
    """A sentence for each model that has sat any of the exam on this computer."""
    scores = {}
    for mind, options in {str(job.options.mind_in_use): job.options for job in jobs}.items():
        if options.mind == "model" and (marks := ExamRecord(options).marks()):
            scores[mind] = f"it passed {score(marks).passed} of the {len(marks)} scenes that it has sat."
            if outdated := sum(mark.rules != rules_version() for mark in marks):
                scores[mind] += f" {outdated} of them were marked under other rules than {rules_version()}."
    return scores


def studies() -> dict[str, str]:
    """The text of each bundled study's file, by name."""
    return {name: file.read_text("utf-8") for name, file in example_files().items()}


def beliefs(
    run: Run | str | Path,
    topics: str | Sequence[str] = (),
    at: When = None,
    *,
    temperature: float | None = None,
    progress: Progress | None = None,
) -> "pd.DataFrame":
    """Asks everyone whether they believe each topic, now or at a past moment. It leaves the story unchanged.

    A topic is an id or any statement. There is a row for each agent, with what it had heard and what it believes.
    """
    import pandas as pd

    opened = _opened(run)
    scenario, folder = opened.scenario, opened.folder
    named = [topics] if isinstance(topics, str) else topics
    if not (chosen := [scenario.traced.get(name) or typed_topic(name) for name in named] or list(scenario.topics)):
        raise InputError("This scenario lists no topics. Give a statement to ask about.")
    if temperature is not None and not 0 <= temperature <= 2:
        raise InputError("A temperature runs from 0 to 2.")
    interviewer = Interviewer(folder, opened._minute(at), SURVEY, reuses=True)
    attributes = attribute_columns(scenario.attribute_names, _BELIEF_COLUMNS)
    rows = []
    for topic in chosen:
        spread = trace(History(folder), matcher_for(folder, topic))
        for one in ask_belief(interviewer, topic, spread, temperature, progress):
            persona = scenario.by_name[one.agent]
            row = asdict(one) | {"topic": topic.id, "time": scenario.calendar.iso(one.minute)}
            row |= {"belief": one.belief or UNUSABLE, "tags": list(persona.tags)}
            rows.append(row | {attributes[name]: value for name, value in persona.attributes.items()})
    return pd.DataFrame(rows, columns=[*_BELIEF_COLUMNS, *attributes.values()])


def local_models_for(file: str | Path, out: str | Path) -> list[str]:
    """The local models of those of an experiment's runs that `out` lacks."""
    if not may_use_a_local_model(path := find_experiment(file)):
        return []
    _, jobs = read_experiment(path)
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
