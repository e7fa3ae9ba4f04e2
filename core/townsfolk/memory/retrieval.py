"""Retrieval: a weighted sum of recency, importance and relevance, over the whole stream.

Recency and importance are the paper's, min-max scaled. So is relevance with `paper_retrieval`: a cosine. Otherwise it
is that of `relevance.py`, and counts for more.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from townsfolk.language.periods import DatedQuery, dated_query
from townsfolk.language.times import Calendar
from townsfolk.memory.index import StreamIndex
from townsfolk.memory.records import Memory, Recalled
from townsfolk.memory.relevance import Scores, relevance
from townsfolk.memory.stream import Stream
from townsfolk.memory.vectors import Vectors
from townsfolk.scenario.settings import Settings

Skip = Callable[[Memory], bool]
_FEW = 200
_ANSWER = 4
"""What a clear answer scores, where the most recent memory scores 1 and the most important 1."""


@dataclass(frozen=True, slots=True)
class Weights:
    """What each of a memory's three scores is multiplied by, before they are summed."""

    recency: float
    importance: float
    relevance: float


def weights_of(settings: Settings) -> Weights:
    """The settings' own, with relevance counting for more unless the formula is the paper's."""
    scale = 1 if settings.paper_retrieval else _ANSWER
    return Weights(settings.recency_weight, settings.importance_weight, scale * settings.relevance_weight)


@dataclass(frozen=True)
class Ranking:
    """One query over one stream. The arrays run parallel to its memories, and `scores` are the built-in ones.

    `cosines` gives those of the whole query, which is embedded only then if it names a day.
    """

    stream: Stream
    query: str
    now: int
    count: int
    allows: Callable[[Memory], bool]
    ratings: NDArray[np.float64]
    cosines: Callable[[], NDArray[np.float64]]
    scores: NDArray[np.float64]


class Retriever:
    """Finds the memories that a question is to hold. With no calendar, the days that a query names are only words."""

    def __init__(self, vectors: Vectors, settings: Settings, calendar: Calendar | None = None) -> None:
        self._vectors, self._settings, self._calendar = vectors, settings, calendar
        self._indexes: dict[Stream, StreamIndex] = defaultdict(lambda: StreamIndex(vectors))
        is_on = {"reflection": settings.reflection, "plan": settings.planning}
        self._withheld_kinds = [kind for kind in is_on if not is_on[kind]]

    def bears_on_its_query(self, recalled: Recalled) -> bool:
        """Whether it was found for more than being recent or important."""
        return recalled.relevance is None or recalled.relevance >= self._settings.least_relevance

    def retrieve(
        self, stream: Stream, queries: Sequence[str], now: int, each: int | None = None, skip: Skip | None = None
    ) -> list[Recalled]:
        """The best memories for each query, with none twice. It does not touch their last access."""
        settings, memories = self._settings, stream.memories
        if not memories or not settings.memory:
            return []
        index, new = self._indexes[stream], memories[len(self._indexes[stream].text_of) :]
        readings = [self._read(query, now) for query in queries]
        meanings = [dated.rest or query for query, dated in zip(queries, readings, strict=True)]
        rows = self._vectors.rows([*meanings, *(memory.text for memory in new)])
        index.extend(new, rows[len(queries) :].tolist())
        ratings = np.array(stream.importance, np.float64)
        ratings[ratings == 0] = settings.unrated_importance
        importance = _scaled(ratings)
        recency = _scaled(settings.recency_decay ** ((now - np.array(stream.accessed)) / 60))
        weights = weights_of(settings)
        prior = weights.recency * recency + weights.importance * importance
        count, text_of = each or settings.retrieved, np.array(index.text_of)
        found: dict[str | int, Recalled] = {}
        may_hold: dict[int, bool] = {}

        def is_fit(memory: Memory) -> bool:
            if memory.id not in may_hold:
                may_hold[memory.id] = memory.kind not in self._withheld_kinds and not (skip and skip(memory))
            return may_hold[memory.id]

        def key_of(memory: Memory) -> str | int:
            return memory.text if settings.retrieve_text_once else memory.id

        def allows(memory: Memory) -> bool:
            return key_of(memory) not in found and is_fit(memory)

        def best_of(scores: Scores) -> int | None:
            return next((at for at in _best_first(scores) if is_fit(memories[at])), None)

        def cosines_with(query: str) -> Scores:
            return index.cosines(self._vectors.rows([query]))[0].take(text_of)

        for query, dated, cosines in zip(queries, readings, index.cosines(rows[: len(queries)]), strict=True):
            if settings.paper_retrieval:
                relevant = _scaled(cosines[text_of])
            else:
                relevant = relevance(index, dated, cosines, best_of)
            scores = prior + weights.relevance * relevant
            ranking = Ranking(stream, query, now, count, allows, ratings, partial(cosines_with, query), scores)
            ranked = self.best_first(ranking)
            for at in islice((at for at in ranked if allows(memories[at])), count):
                parts = (round(part.item(at), 3) for part in (recency, importance, relevant))
                found[key_of(memories[at])] = Recalled(memories[at], int(ratings[at]), *parts)
        return list(found.values())

    def best_first(self, ranking: Ranking) -> Iterable[int]:
        """Positions in the stream. Those that the ranking does not allow are passed over afterwards."""
        return _best_first(ranking.scores)

    def _read(self, query: str, now: int) -> DatedQuery:
        """The query taken apart. The paper's formula takes it whole."""
        if self._calendar and not self._settings.paper_retrieval:
            return dated_query(query, self._calendar, now)
        return DatedQuery((), "", query)


def _best_first(scores: NDArray[np.float64]) -> Iterator[int]:
    """Of equal scores, the later memory first. The rest are sorted only if the best few do not suffice."""
    bar = np.partition(scores, -_FEW)[-_FEW] if len(scores) > _FEW else -np.inf
    for part in (scores >= bar, scores < bar):
        positions = np.flatnonzero(part)
        yield from positions[np.argsort(scores[positions], kind="stable")[::-1]].tolist()


def _scaled(values: NDArray[np.float64]) -> NDArray[np.float64]:
    spread = float(np.ptp(values))
    return (values - float(values.min())) / spread if spread else np.full(len(values), 0.5)
