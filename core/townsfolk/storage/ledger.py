"""The ledger: every call to a model that was made for a run, with what it cost at the time."""

import threading
from collections.abc import Iterable
from typing import NamedTuple

from townsfolk.minds.model.budget import Amount
from townsfolk.storage.database import LEDGER_TABLE, Database

_SUMS = "sum(calls), sum(prompt_tokens), sum(completion_tokens), sum(cached_tokens), sum(cost)"


class Charge(NamedTuple):
    """One call, or several that are alike. `cost` is None if no price was stated."""

    is_story: bool
    mind: str
    kind: str
    agent: str
    calls: int
    prompt_tokens: int
    completion_tokens: int
    cached_tokens: int = 0
    cost: float | None = None

    @property
    def amount(self) -> Amount:
        """What it takes from a budget."""
        return Amount(self.prompt_tokens + self.completion_tokens, self.cost or 0)


class Ledger:
    """Any process may enter a charge. It is the same in every format, but an older run may have none yet."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._summing = threading.Lock()
        self._summed_until, self._sum = 0, Amount()

    @property
    def exists(self) -> bool:
        return bool(self._database.value("SELECT count(*) FROM sqlite_master WHERE name = 'ledger'"))

    def begin(self, earlier: Iterable[Charge]) -> None:
        """Gives a run that lacks a ledger one, which opens with what it had spent."""
        with self._database.transaction() as db:
            if not self.exists:
                db.execute(LEDGER_TABLE)
                self.enter(earlier)

    def enter(self, charges: Iterable[Charge]) -> None:
        self._database.write(f"INSERT INTO ledger VALUES ({', '.join('?' * len(Charge._fields))})", charges)

    def charges(self) -> list[Charge]:
        """Those that are alike, summed."""
        alike = "is_story, mind, kind, agent"
        return [
            Charge(*row)
            for row in self._database.rows(f"SELECT {alike}, {_SUMS} FROM ledger GROUP BY {alike}, cost IS NULL")
        ]

    def unpriced(self, mind: str) -> dict[int, Charge]:
        """That mind's charges that have no cost, by their numbers."""
        rows = self._database.rows("SELECT rowid, * FROM ledger WHERE cost IS NULL AND mind = ?", mind)
        return {number: Charge(*rest) for number, *rest in rows}

    def price(self, costs: dict[int, float]) -> None:
        """Gives charges their costs, by their numbers."""
        with self._summing:
            self._database.write("UPDATE ledger SET cost = ? WHERE rowid = ?", [row[::-1] for row in costs.items()])
            self._summed_until, self._sum = 0, Amount()

    def total(self) -> Amount:
        """It reads only what has been entered since it was last asked."""
        sql = "SELECT max(rowid), total(prompt_tokens + completion_tokens), total(cost) FROM ledger WHERE rowid > ?"
        with self._summing:
            last, *more = self._database.rows(sql, self._summed_until)[0]
            self._summed_until, self._sum = last or self._summed_until, self._sum + Amount(*more)
            return self._sum
