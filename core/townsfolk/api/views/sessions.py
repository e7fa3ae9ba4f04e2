"""The user's own dealings with a run: interviews, and visits to its town."""

from dataclasses import dataclass, replace

from townsfolk.api.runs import Run
from townsfolk.api.views.memories import ScoredMemory, Scoring, scored_memories, scoring
from townsfolk.runs.interviews import Interview
from townsfolk.runs.interviews import Session as InterviewSession
from townsfolk.runs.live_inputs import references
from townsfolk.runs.silences import Silence
from townsfolk.runs.visits import Visit
from townsfolk.runs.waiting import WaitingInput
from townsfolk.scenario.directory import folded

__all__ = [
    "InterviewSession",
    "Namesakes",
    "Silence",
    "Visit",
    "WaitingInput",
    "interview_scoring",
    "memories_behind",
    "namesakes",
    "played_name",
]


@dataclass(frozen=True, slots=True)
class Namesakes:
    """The agents whom a name could mean. If it `is_taken` it is one's whole name, which no visitor can have."""

    agents: tuple[str, ...]
    is_taken: bool


def namesakes(run: Run, name: str) -> Namesakes:
    """Those who might be mistaken for a visitor of that name."""
    agents = tuple(references(run.folder).persons.matches(name))
    return Namesakes(agents, folded(name) in map(folded, agents))


def played_name(run: Run) -> str | None:
    """Whom the user is playing in the town now, if anyone."""
    return next(iter(run.folder.played()), None)


def interview_scoring(run: Run) -> Scoring:
    """An interview retrieves by today's rules, whatever moment it is held at."""
    return replace(scoring(run), own_retriever=run.folder.plugins.retriever is not None)


def memories_behind(interview: Interview) -> tuple[ScoredMemory, ...]:
    """What the agent retrieved to give this answer."""
    return scored_memories(interview.memories)
