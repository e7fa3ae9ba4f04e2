"""Retrieval: recency, importance and relevance, each min-max scaled, and summed over the whole stream."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from townsfolk.memory.records import Memory, Recalled
from townsfolk.memory.stream import Stream
from townsfolk.memory.vectors import Vectors
from townsfolk.scenario.settings import Settings

Skip = Callable[[Memory], bool]


class Retriever:
    def __init__(self, vectors: Vectors, settings: Settings) -> None:
        self._vectors = vectors
        self._settings = settings
        self._rows: dict[Stream, NDArray[np.intp]] = {}

    def retrieve(
        self, stream: Stream, queries: Sequence[str], now: int, each: int | None = None, skip: Skip | None = None
    ) -> list[Recalled]:
        """The best memories for each query, with no text twice. It does not touch their last access."""
        if not stream.memories:
            return []
        settings = self._settings
        ratings = np.array(stream.importance, np.float64)
        ratings[ratings == 0] = settings.unrated_importance
        importance = _scaled(ratings)
        recency = _scaled(settings.recency_decay ** ((now - np.array(stream.accessed)) / 60))
        prior = settings.recency_weight * recency + settings.importance_weight * importance
        found: dict[str, Recalled] = {}
        for cosines in self._cosines(stream, queries):
            relevance = _scaled(cosines)
            wanted = len(found) + (each or settings.retrieved)
            # Reversed, so that of equal scores the later memory comes first.
            for at in np.argsort(prior + settings.relevance_weight * relevance, kind="stable")[::-1]:
                memory = stream.memories[at]
                if memory.text not in found and not (skip and skip(memory)):
                    scores = (round(part.item(at), 3) for part in (recency, importance, relevance))
                    found[memory.text] = Recalled(memory, int(ratings[at]), *scores)
                    if len(found) == wanted:
                        break
        return list(found.values())

    def _cosines(self, stream: Stream, queries: Sequence[str]) -> NDArray[np.float64]:
        known = self._rows.get(stream, np.empty(0, np.intp))
        rows = self._vectors.rows([*queries, *(memory.text for memory in stream.memories[len(known) :])])
        self._rows[stream] = np.concatenate([known, rows[len(queries) :]])
        return self._vectors.cosines(rows[: len(queries)], self._rows[stream])


def _scaled(values: NDArray[np.float64]) -> NDArray[np.float64]:
    spread = float(np.ptp(values))
    return (values - float(values.min())) / spread if spread else np.full(len(values), 0.5)
