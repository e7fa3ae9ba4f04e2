"""What a run has spent on its mind, and what a scenario would."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from townsfolk.api.models import estimate
from townsfolk.api.runs import Run
from townsfolk.figures import duration, money
from townsfolk.runs.meter import in_all, meter, totals

__all__ = [
    "Breakdown",
    "Forecast",
    "Spending",
    "breakdown",
    "duration",
    "forecast",
    "money",
    "server_notices",
    "spending",
]


@dataclass(frozen=True, slots=True)
class Spending:
    """Calls, tokens and money. `cost` leaves out the tokens that had no price, and is None if none had."""

    calls: int
    prompt_tokens: int
    completion_tokens: int
    cost: float | None
    cached_tokens: int = 0
    unpriced_tokens: int = 0

    @property
    def tokens(self) -> int:
        """In and out together."""
        return self.prompt_tokens + self.completion_tokens


@dataclass(frozen=True, slots=True)
class Breakdown:
    """A run's spending, interviews included, by kind of question and by agent. The dearest comes first."""

    by_kind: Mapping[str, Spending]
    by_agent: Mapping[str, Spending]


@dataclass(frozen=True, slots=True)
class Forecast:
    """What a run would take on a model. `seconds` is wall time, at `seconds_a_call` and `concurrency`."""

    total: Spending
    by_kind: Mapping[str, Spending]
    seconds: float
    seconds_a_call: float
    concurrency: int


def spending(run: Run) -> Spending:
    """All that the run has cost so far, interviews and judges too. A fork has not paid for what it inherited."""
    return _spending(in_all(run.folder))


def server_notices(run: Run) -> list[str]:
    """What there is to say of its model's server."""
    return run.folder.notices


def breakdown(run: Run) -> Breakdown:
    """What the run has spent on what."""
    rows = meter(run.folder)
    return Breakdown(_by_name(totals(rows, "kind")), _by_name(totals(rows, "agent")))


def forecast(
    scenario: str | Path,
    *,
    seconds_a_call: float | None = None,
    progress: Callable[[int, int], object] | None = None,
    **options: Any,
) -> Forecast:
    """`townsfolk.estimate`, as a typed value."""
    found = estimate(scenario, seconds_a_call=seconds_a_call, progress=progress, **options)
    return Forecast(
        _spending(found), _by_name(found["by_kind"]), found["seconds"], found["seconds_a_call"], found["concurrency"]
    )


def _spending(row: Mapping[str, Any]) -> Spending:
    return Spending(**{field.name: row[field.name] for field in fields(Spending)})


def _by_name(rows: Mapping[str, Mapping[str, Any]]) -> dict[str, Spending]:
    return {name: _spending(row) for name, row in rows.items()}
