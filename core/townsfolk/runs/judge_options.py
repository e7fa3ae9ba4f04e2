"""Chooses the model that judges a run's lines or narrates it, from the run's own options and those that are given."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from townsfolk.errors import InputError, suggest
from townsfolk.minds.model.budget import Amount
from townsfolk.runs.accounts import allowance_of
from townsfolk.runs.options import Options
from townsfolk.runs.resolve_options import with_choices

_NAMING_A_MODEL = ("profile", "model", "local")
_OF_ONE_MODEL = ("context", "reasoning_effort", "prompt_price", "completion_price", "cached_price")
_ALLOWED = (*_NAMING_A_MODEL, *_OF_ONE_MODEL, "base_url", "concurrency", "timeout", "token_budget", "budget")


class Task(NamedTuple):
    """What the model is for, in the words of a refusal."""

    result: str
    does: str
    flag: str
    to_do: str


JUDGING = Task("A report", "judges", "--judge", "judge its lines")
NARRATING = Task("A story", "narrates", "--narrate", "narrate it")


@dataclass(frozen=True)
class Judge:
    """With no `allowance` of its own, it keeps to the run's budget."""

    options: Options
    allowance: Amount | None


def judge_options(stored: Options, given: Mapping[str, Any], *, judge: bool, task: Task = JUDGING) -> Judge | None:
    """None if no judge is asked for. By default it is the run's main model."""
    if unknown := [name for name in given if name not in _ALLOWED]:
        raise InputError(f'{task.result} has no option called "{unknown[0]}". {suggest(unknown[0], _ALLOWED)}')
    given = {name: value for name, value in given.items() if value is not None}
    if not judge:
        if given:
            raise InputError(
                f"--{next(iter(given)).replace('_', '-')} is for a model that {task.does}. Add {task.flag}."
            )
        return None
    if stored.mind != "model" and not given.keys() & _NAMING_A_MODEL:
        raise InputError(f"This run has no model to {task.to_do}. Give --model and --base-url, --local or --profile.")
    cleared = ["token_budget", "budget"]
    if any(given[name] != getattr(stored, name) for name in ("model", "base_url") if name in given):
        cleared += _OF_ONE_MODEL
    chosen = with_choices(stored.model_copy(update=dict.fromkeys(cleared)), given | {"mind": "model"})
    allowance = allowance_of(given.get("token_budget"), given.get("budget"))
    return Judge(chosen.model_copy(update={"simple_model": None}), allowance)
