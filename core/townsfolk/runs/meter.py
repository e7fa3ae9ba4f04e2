"""What a run has spent, and on what."""

from collections.abc import Iterable, Sequence
from typing import Any

from townsfolk.minds.model.budget import Amount
from townsfolk.runs.folder import RunFolder
from townsfolk.runs.options import Options
from townsfolk.storage.ledger import Charge

INTERVIEW = "interview"
UNJOURNALLED = "(just asked)"
NO_AGENT = "(no agent)"
_COUNTS = ("calls", "prompt_tokens", "completion_tokens", "cached_tokens")


def meter(run: RunFolder) -> list[Charge]:
    """Every call that has been made for the run. A rehearsal's answers, and a user's own mind's, are free calls."""
    free = [charge._replace(cost=0.0) for charge in _told_by_replies(run, by_a_model=False)]
    return charged(run) + free


def charged(run: RunFolder) -> list[Charge]:
    """The calls to a model. Those of a run that has no ledger yet are at the prices that it has stored."""
    if run.journal.ledger.exists:
        return run.journal.ledger.charges()
    options = run.options
    return [
        charge._replace(mind=options.mind_label, cost=cost_at(options, charge))
        for charge in _told_by_replies(run, by_a_model=True)
    ]


def spent_by(run: RunFolder) -> Amount:
    """What counts against its budget."""
    ledger = run.journal.ledger
    return ledger.total() if ledger.exists else sum((charge.amount for charge in charged(run)), Amount())


def open_ledger(run: RunFolder) -> None:
    """To be called before a run's prices change, or a call is entered."""
    if not run.journal.ledger.exists and not run.journal.database.is_read_only:
        run.journal.ledger.begin(charged(run))


def price_the_unpriced(run: RunFolder, options: Options) -> None:
    """Prices that are given late hold for what the same model, on the same server, has done at none."""
    if options.has_prices and options.base_url == run.options.base_url:
        unpriced = run.journal.ledger.unpriced(options.mind_label)
        run.journal.ledger.price({number: cost_at(options, charge) or 0 for number, charge in unpriced.items()})


def cost_at(options: Options, charge: Charge) -> float | None:
    """At their prices, if they have any."""
    if not options.has_prices:
        return None
    return options.price(charge.kind, charge.prompt_tokens, charge.completion_tokens, charge.cached_tokens)


def _told_by_replies(run: RunFolder, *, by_a_model: bool) -> list[Charge]:
    """From stored replies and interviews. A reply can arrive before its question is journalled."""
    journal = run.journal
    rows = journal.spending(by_a_model=by_a_model)
    whole = journal.replies.totals(journal.get("inherited_replies") or 0, by_a_model=by_a_model)
    rest = [whole[at] - sum(int(row[2 + at]) for row in rows) for at in range(3)]
    if rest[0] > 0:
        rows.append((UNJOURNALLED, UNJOURNALLED, rest[0], rest[1], rest[2]))
    charges = [Charge(True, "", *row) for row in rows]
    for record in journal.inbox.records(INTERVIEW):
        if by_a_model == (record.get("key", "").startswith("model:") or record["prompt_tokens"] > 0):
            counts = record["calls"], record["prompt_tokens"], record["completion_tokens"]
            charges.append(Charge(False, "", INTERVIEW, record["who"], *counts))
    return charges


def totals(charges: Iterable[Charge], by: str) -> dict[str, dict[str, Any]]:
    """By "kind" or by "agent", the dearest first."""
    found: dict[str, list[Charge]] = {}
    for charge in charges:
        found.setdefault(getattr(charge, by), []).append(charge)
    sums = {name: summed(group) for name, group in found.items()}
    return dict(
        sorted(
            sums.items(), key=lambda item: (-item[1]["prompt_tokens"] - item[1]["completion_tokens"], -item[1]["calls"])
        )
    )


def summed(charges: Sequence[Charge]) -> dict[str, Any]:
    """Their calls, tokens and cost together. The cost leaves out `unpriced_tokens`, and is None if that is all."""
    counts = {name: sum(getattr(charge, name) for charge in charges) for name in _COUNTS}
    unpriced = sum(int(charge.amount.tokens) for charge in charges if charge.cost is None)
    is_all_unpriced = unpriced and unpriced == counts["prompt_tokens"] + counts["completion_tokens"]
    cost = None if is_all_unpriced else round(float(sum(charge.amount.money for charge in charges)), 6)
    return counts | {"cost": cost, "unpriced_tokens": unpriced}


def in_all(run: RunFolder) -> dict[str, Any]:
    """As `summed(meter(run))` but for free interviews, and quick enough to ask every few seconds."""
    free = run.journal.replies.totals(run.journal.get("inherited_replies") or 0, by_a_model=False)
    return summed([*charged(run), Charge(True, "", "", "", *free)])


def story_cost(run: RunFolder) -> float | None:
    """None if its model has no prices."""
    charges, options = [charge for charge in charged(run) if charge.is_story], run.options
    if not charges and options.mind == "model" and not options.has_prices:
        return None
    cost: float | None = summed(charges)["cost"]
    return cost
