"""Ceilings on tokens and money, kept by a wrapper round the model mind."""

import math
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from townsfolk.cognition.question import Question
from townsfolk.errors import BudgetSpent
from townsfolk.minds.mind import Mind, Reply


@dataclass(frozen=True, slots=True)
class Amount:
    """Tokens and money. Either may be infinite."""

    tokens: float = 0
    money: float = 0

    @classmethod
    def at_most(cls, tokens: float | None, money: float | None) -> "Amount":
        """None and 0 are no limit."""
        return cls(tokens or math.inf, money or math.inf)

    def __add__(self, other: "Amount") -> "Amount":
        return Amount(self.tokens + other.tokens, self.money + other.money)

    def less(self, other: "Amount", shared_by: int = 1) -> "Amount":
        """One share of what is left once `other` is spent."""
        pairs = ((self.tokens, other.tokens), (self.money, other.money))
        return Amount(*(have if have == math.inf else max(0, have - gone) / shared_by for have, gone in pairs))

    def is_within(self, most: "Amount") -> bool:
        return self.tokens <= most.tokens and self.money <= most.money


UNLIMITED = Amount(math.inf, math.inf)


@dataclass(frozen=True)
class Budget:
    """`spent` is asked before each call, since other processes may spend too. The texts are for the message."""

    most: Amount
    spent: Callable[[], Amount]
    whose: str = "The"
    cure: str = "Resume with a larger one."

    def refusal(self, spent: Amount, claim: Amount) -> BudgetSpent:
        """Names whichever of its two limits the claim would pass."""
        if spent.tokens + claim.tokens > self.most.tokens:
            passed = f"token budget of {self.most.tokens:,.0f} would be passed: {spent.tokens:,.0f}"
        else:
            passed = f"budget of {self.most.money:,.4g} would be passed: {spent.money:,.4g}"
        return BudgetSpent(f"{self.whose} {passed} spent so far. {self.cure}")


class Metered(Mind, Protocol):
    """A mind that can say the most that a call is likely to take."""

    def most(self, question: Question[Any, Any], objection: str = "") -> Amount: ...


class Budgeted:
    """Sets aside each call's likely most before it is sent, so that calls in flight count too."""

    def __init__(self, mind: Metered, budget: Budget) -> None:
        self._mind, self._budget = mind, budget
        self._claims: list[Amount] = []
        self._changed = threading.Condition()

    @property
    def label(self) -> str:
        return self._mind.label

    def answer(self, question: Question[Any, Any], seed: int, objection: str = "") -> Reply:
        claim, budget = self._mind.most(question, objection), self._budget
        with self._changed:
            while not sum(self._claims, (spent := budget.spent()) + claim).is_within(budget.most):
                if not self._claims:
                    raise budget.refusal(spent, claim)
                self._changed.wait()
            self._claims.append(claim)
        try:
            return self._mind.answer(question, seed, objection)
        finally:
            with self._changed:
                self._claims.remove(claim)
                self._changed.notify_all()
