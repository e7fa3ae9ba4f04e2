"""Each vote of a run, with its ballots."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from townsfolk.analysis.history import History
from townsfolk.cognition.voting.state import VoteCalled, Voted


@dataclass(frozen=True, slots=True)
class VoteResult:
    """While it is being counted there are fewer `ballots` than `voters`. An abstention has an empty choice."""

    id: str
    minute: int
    question: str
    choices: tuple[str, ...]
    voters: tuple[str, ...]
    ballots: tuple[Voted, ...]

    @property
    def tally(self) -> dict[str, int]:
        """With every choice, though nobody chose it."""
        cast = Counter(ballot.choice for ballot in self.ballots)
        return {choice: cast[choice] for choice in self.choices}

    @property
    def winner(self) -> str | None:
        """None for a tie."""
        (first, most), (_, next_most) = Counter(self.tally).most_common(2)
        return first if most > next_most else None


def votes(history: History) -> list[VoteResult]:
    """In the order in which they were held."""
    ballots = defaultdict(list)
    for _, ballot in history.each(Voted):
        ballots[ballot.vote].append(ballot)
    return [
        VoteResult(held.vote, minute, held.question, held.choices, held.voters, tuple(ballots[held.vote]))
        for minute, held in history.each(VoteCalled)
    ]
