"""What has come of people's acts and votes."""

from dataclasses import dataclass

from townsfolk.analysis.history import History
from townsfolk.analysis.holdings import Transfer, holdings, transfers
from townsfolk.analysis.votes import VoteResult, votes
from townsfolk.api.runs import Run
from townsfolk.engine.state import Holding

__all__ = ["Holding", "Outcomes", "Transfer", "VoteResult", "outcomes"]


@dataclass(frozen=True, slots=True)
class Outcomes:
    """`holdings` are by name, and `lying` by the path of a place or object."""

    votes: tuple[VoteResult, ...]
    holdings: dict[str, Holding]
    lying: dict[str, tuple[str, ...]]
    transfers: tuple[Transfer, ...]


def outcomes(run: Run, minute: int | None = None) -> Outcomes:
    """As they stand once that minute was lived, or now."""
    history = History(run.folder, minute)
    return Outcomes(tuple(votes(history)), *holdings(history), tuple(transfers(history)))
