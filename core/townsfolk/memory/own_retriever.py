"""A user's own retriever, which ranks an agent's memories in place of the built-in scoring."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from typing import Any

from townsfolk.errors import pausing_on_failure
from townsfolk.language.times import Calendar
from townsfolk.memory.records import Recalled
from townsfolk.memory.retrieval import Ranking, Retriever
from townsfolk.memory.vectors import Vectors
from townsfolk.scenario.settings import Settings


@dataclass(frozen=True, slots=True)
class Candidate:
    """A memory that could be retrieved. Its fields are public.

    `importance` is from 1 to 10, and `relevance` is the cosine between its text and the query.
    """

    id: int
    text: str
    kind: str
    source: str
    time: datetime
    last_recalled: datetime
    importance: int
    relevance: float


@dataclass(frozen=True)
class Search:
    """What a user's own retriever is given. Its fields are public. `memories` are in the order that they were made."""

    agent: str
    time: datetime
    query: str
    count: int
    memories: Sequence[Candidate]


class OwnRetriever(Retriever):
    """It is offered only what the question may hold, so a secret or an ablation is kept whatever it does."""

    def __init__(self, retriever: Any, vectors: Vectors, settings: Settings, calendar: Calendar) -> None:
        super().__init__(vectors, settings, calendar)
        self._retriever, self._moment = retriever, calendar.moment

    def bears_on_its_query(self, recalled: Recalled) -> bool:
        """That is for the user's retriever to say, and it has."""
        return True

    def best_first(self, ranking: Ranking) -> Iterable[int]:
        stream, moment, cosines = ranking.stream, self._moment, ranking.cosines()
        positions = {memory.id: at for at, memory in enumerate(stream.memories) if ranking.allows(memory)}
        candidates = [
            Candidate(
                id=(memory := stream.memories[at]).id,
                text=memory.text,
                kind=memory.kind,
                source=memory.source.how,
                time=moment(memory.time),
                last_recalled=moment(stream.accessed[at]),
                importance=int(ranking.ratings[at]),
                relevance=float(cosines[at]),
            )
            for at in positions.values()
        ]
        search = Search(stream.memories[0].agent, moment(ranking.now), ranking.query, ranking.count, candidates)
        with pausing_on_failure("retriever", self._retriever.label):
            chosen = self._retriever.retrieve(search)
            if chosen is None:
                return super().best_first(ranking)
            chosen = list(islice(chosen, len(candidates)))
            if not all(isinstance(one, Candidate) and one.id in positions for one in chosen):
                raise TypeError("retrieve() must return some of search.memories, the best first, or None")
        return [positions[one.id] for one in chosen]
