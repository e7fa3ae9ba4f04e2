"""The paper's evaluation of a run, and the blind ranking of its answers, one step at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from townsfolk.api.runs import Run
from townsfolk.minds.mixed import MindInUse
from townsfolk.study import believability, evaluation, sharing
from townsfolk.study.believability import WRITTEN
from townsfolk.study.believability import Item as AnsweredQuestion
from townsfolk.study.evaluation import CONDITIONS, FULL, Evaluation

__all__ = [
    "CONDITIONS",
    "FULL",
    "WRITTEN",
    "AnsweredQuestion",
    "Evaluation",
    "EvaluationResult",
    "ResultTable",
    "answered_questions",
    "latest_evaluation",
    "plan_evaluation",
    "rating_tables",
    "save_ranking",
    "save_written_answer",
    "unranked_questions",
]

Translate = Callable[..., str]
"""Fills in an English label, as `str.format` does, in the reader's language."""


@dataclass(frozen=True, slots=True)
class ResultTable:
    """A titled table of results. It may have no headings."""

    title: str
    headings: tuple[str, ...]
    rows: tuple[tuple[str | int | float | None, ...], ...]


@dataclass(frozen=True, slots=True)
class EvaluationResult:
    """What an evaluation found. `time` is the run's when it was made, in ISO form."""

    time: str
    minds: tuple[MindInUse, ...]
    tables: tuple[ResultTable, ...]


def plan_evaluation(run: Run, conditions: Sequence[str], agents: Sequence[str], *, social: bool) -> Evaluation:
    """An evaluation that has asked nothing yet: read its `calls`, and then `evaluate`."""
    return Evaluation(run.folder, evaluation.Scope(conditions, agents, social))


def latest_evaluation(run: Run, translate: Translate = str.format) -> EvaluationResult | None:
    """The latest figures of the run's evaluations, with the time and minds of the one that found them."""
    found = evaluation.latest(run.folder)
    if not found:
        return None
    tables = _frozen(sharing.evaluation_tables(found, translate))
    stored = found.get("minds_in_use") or [(label, ()) for label in found["minds"]]
    return EvaluationResult(found["time"], tuple(MindInUse(label, tuple(groups)) for label, groups in stored), tables)


def answered_questions(run: Run) -> list[AnsweredQuestion]:
    """Each interview question of the latest evaluation, with its answer under each condition."""
    return believability.items(run.folder)


def unranked_questions(run: Run, ranker: str = "") -> list[AnsweredQuestion]:
    """The questions whose answers the person of this name has yet to rank."""
    return believability.unranked(run.folder, by=ranker)


def save_ranking(run: Run, question: AnsweredQuestion, best_first: Sequence[str], ranker: str = "") -> None:
    """Records a person's order of the answers, from the most believable to the least."""
    believability.rank(run.folder, question, best_first, believability.PERSON, ranker)


def save_written_answer(run: Run, question: AnsweredQuestion, answer: str) -> None:
    """Records an answer that a person wrote in the agent's place, to be ranked with the agent's own."""
    believability.write_answer(run.folder, question.agent, question.question, answer)


def rating_tables(run: Run, translate: Translate = str.format) -> tuple[ResultTable, ...]:
    """Each condition's rating from the rankings so far, in a table for each judge."""
    return _frozen(sharing.rating_tables(believability.ratings(run.folder), translate))


def _frozen(tables: list[sharing.Table]) -> tuple[ResultTable, ...]:
    return tuple(ResultTable(title, tuple(headings), tuple(map(tuple, rows))) for title, headings, rows in tables)
