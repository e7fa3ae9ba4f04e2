"""The events of a vote."""

from dataclasses import dataclass

from townsfolk.engine.events import Event
from townsfolk.engine.fold import folds
from townsfolk.engine.state import Poll, State


@dataclass(frozen=True)
class VoteCalled(Event, name="vote_called", story=True):
    """`vote` is its id."""

    vote: str
    question: str
    choices: tuple[str, ...]
    voters: tuple[str, ...]


@dataclass(frozen=True)
class Voted(Event, name="voted", story=True):
    """The `choice` is empty if the agent gave none that could be used."""

    agent: str
    vote: str
    choice: str
    reason: str


@folds
def _vote_called(event: VoteCalled, state: State, minute: int) -> None:
    state.polls[event.vote] = Poll(event.question, event.choices)


@folds
def _voted(event: Voted, state: State, minute: int) -> None:
    if poll := state.polls.get(event.vote):  # An agent's own events are also folded by themselves.
        poll.ballots[event.agent] = event.choice
