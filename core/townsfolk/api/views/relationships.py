"""Who knows whom, and what each thinks of the other."""

from dataclasses import dataclass

from townsfolk.analysis.history import History
from townsfolk.analysis.relationships import Tie, authored_ties, density, ties
from townsfolk.api.runs import Run
from townsfolk.engine.records import Feeling

__all__ = ["Feeling", "Relationships", "Tie", "authored_ties", "relationships"]


@dataclass(frozen=True, slots=True)
class Relationships:
    """The town's social network at `minute`."""

    minute: int
    ties: tuple[Tie, ...]
    density_curve: tuple[tuple[int, float], ...]
    """The share of pairs who know each other: at the first minute, and at each minute when it rose."""

    @property
    def density(self) -> float:
        """The share of pairs who know each other at `minute`."""
        return self.density_curve[-1][1]

    @property
    def density_at_start(self) -> float:
        """The share of pairs who were written as knowing each other."""
        return self.density_curve[0][1]


def relationships(run: Run, minute: int | None = None) -> Relationships:
    """The authored relationships, with those that conversations have added by that minute."""
    history = History(run.folder, minute)
    return Relationships(history.now, tuple(ties(history)), tuple(density(history)))
