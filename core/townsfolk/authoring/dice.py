"""Seeded draws that are the same on every machine."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from random import Random
from typing import TypeVar

Choice = TypeVar("Choice")


class Dice:
    """Only `random()` is used: Python promises that it alone repeats from version to version."""

    def __init__(self, seed: int | str) -> None:
        self._roll = Random(seed).random

    def chance(self, probability: float) -> bool:
        """True with this probability."""
        return self._roll() < probability

    def pick(self, choices: Sequence[Choice]) -> Choice:
        """One of the choices, each as likely as another."""
        return choices[int(self._roll() * len(choices))]

    def shuffled(self, items: Iterable[Choice]) -> list[Choice]:
        """The items in a random order."""
        return sorted(items, key=lambda _: self._roll())

    def in_proportion(self, weighted: Iterable[tuple[Choice, float]], count: int) -> list[Choice]:
        """So many, by systematic sampling: each comes up as often as its weight is due, rounded up or down."""
        mixed = self.shuffled(pair for pair in weighted if pair[1] > 0)
        ends, first = list(accumulate(weight for _, weight in mixed)), self._roll()
        points = ((first + step) * ends[-1] / count for step in range(count))
        return self.shuffled([mixed[min(bisect_right(ends, point), len(mixed) - 1)][0] for point in points])
