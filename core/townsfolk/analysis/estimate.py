"""Forecasts what a scenario would take on a model, from the questions that a rehearsal of it asks."""

import heapq
from collections.abc import Callable
from typing import Any

from townsfolk.minds.model.tokens import count_tokens, prompt_tokens
from townsfolk.minds.model.written import as_a_model_would_write
from townsfolk.runs.dry_run import DryRun
from townsfolk.runs.meter import cost_at, summed, totals
from townsfolk.runs.options import Options
from townsfolk.scenario.models import Scenario
from townsfolk.storage.ledger import Charge
from townsfolk.world.world import World

LONGEST_REHEARSAL = 48
"""Hours. A longer run is forecast from its second day."""
SECONDS_A_CALL, SECONDS_A_LOCAL_CALL = 2.0, 15.0
"""Guesses, for a server and for the built-in model on a computer with no GPU."""


def estimate(
    scenario: Scenario,
    world: World,
    options: Options,
    seconds_a_call: float | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> dict[str, Any]:
    """As `estimate --json` prints it."""
    first, whole = scenario.first_minute, max(1, round(options.hours * 60))
    rehearsed = min(whole, LONGEST_REHEARSAL * 60)
    repeats = (whole - rehearsed) / (24 * 60)
    seconds_a_call = seconds_a_call or (SECONDS_A_LOCAL_CALL if options.local else SECONDS_A_CALL)
    concurrency = 1 if options.local else options.concurrency  # A local model's calls share the same cores.
    run, line = DryRun(scenario, world, options.seed), _Connections(concurrency, seconds_a_call)
    counts: dict[str, list[float]] = {}
    seconds, spared = 0.0, options.rehearsed_kinds
    for awaited, exchanges in run.turns(first + rehearsed):
        weight = 1 + repeats * (run.town.now > first + rehearsed - 24 * 60)
        seconds += weight * line.wait_for([asked.number for asked in awaited if asked.kind not in spared])
        for exchange in (one for one in exchanges if one.asked.due < first + whole and one.asked.kind not in spared):
            question = exchange.question
            line.send(exchange.asked.number, exchange.asked.due)
            # The built-in model indents, whatever it is told.
            written = as_a_model_would_write(exchange.reply, question.schema(), indented=bool(options.local))
            used = 1, prompt_tokens(question.preamble(), question.prompt()), count_tokens(written)
            so_far = counts.get(question.kind, [0, 0, 0])
            counts[question.kind] = [before + weight * more for before, more in zip(so_far, used, strict=True)]
        if progress and run.town.now % 20 == 0:
            progress(run.town.now - first, rehearsed)
    rows = []
    for kind, amounts in counts.items():
        calls, sent, received = map(round, amounts)
        charge = Charge(True, options.mind_label, kind, "", calls, sent, received)
        rows.append(charge._replace(cost=cost_at(options, charge)))
    return summed(rows) | {
        "seconds": round(seconds),
        "hours": options.hours,
        "agents": len(scenario.personas),
        "rehearsed_hours": rehearsed / 60,
        "concurrency": concurrency,
        "seconds_a_call": seconds_a_call,
        "rehearsed": list(options.rehearse),
        "by_kind": totals(rows, "kind"),
    }


class _Connections:
    """Plays out the waiting: calls go out as connections fall free, the soonest due first."""

    def __init__(self, count: int, seconds_a_call: float) -> None:
        self._free_at, self._takes = [0.0] * count, seconds_a_call
        self._queue: list[tuple[int, int, float]] = []
        self._back_at: dict[int, float] = {}
        self._now = 0.0

    def send(self, number: int, due: int) -> None:
        heapq.heappush(self._queue, (due, number, self._now))

    def wait_for(self, numbers: list[int]) -> float:
        """Returns the seconds that it took."""
        before = self._now
        for number in numbers:
            while number not in self._back_at:
                self._start_one()
            self._now = max(self._now, self._back_at.pop(number))
        while self._queue and self._free_at[0] < self._now:
            self._start_one()
        return self._now - before

    def _start_one(self) -> None:
        _, number, asked_at = heapq.heappop(self._queue)
        self._back_at[number] = max(self._free_at[0], asked_at) + self._takes
        heapq.heapreplace(self._free_at, self._back_at[number])
