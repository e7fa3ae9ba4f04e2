"""Each text's vector, computed once and kept.

Unit vectors are rounded to multiples of 1/2048. They then fit half precision, and every partial sum of a dot product
fits single precision exactly, so no order of summation, and no maths library, can change what is retrieved.
"""

import threading
from collections.abc import Mapping, Sequence
from typing import Protocol, cast

import numpy as np
from numpy.typing import NDArray

from townsfolk.memory.embedders import Embedder, Matrix, OnnxEmbedder

_GRAIN = 2048
_AT_ONCE = 4096


class VectorCache(Protocol):
    """Where vectors outlast the process."""

    def load_vectors(self, texts: Sequence[str]) -> dict[str, bytes]: ...
    def save_vectors(self, vectors: Mapping[str, bytes]) -> None: ...


class Vectors:
    """A matrix with a row for each text that has been embedded. It holds whole numbers of 1/2048, in two bytes each."""

    def __init__(self, embedder: Embedder, cache: VectorCache | None = None) -> None:
        self._embedder = embedder
        self._cache = cache
        self.model: str | None = getattr(embedder, "name", None)
        self._row_of: dict[str, int] = {}
        self._matrix: NDArray[np.int16] = np.empty((0, 0), np.int16)
        self._resizing = threading.Lock()

    def expect(self, text: str) -> None:
        """Lets an embedder that can work ahead begin on it."""
        is_early = isinstance(self._embedder, OnnxEmbedder) and text not in self._row_of
        if is_early and not (self._cache and self._cache.load_vectors([text])):
            cast(OnnxEmbedder, self._embedder).expect(text)

    def rows(self, texts: Sequence[str]) -> NDArray[np.intp]:
        """Each text's row, embedding those that are new."""
        if missing := [text for text in dict.fromkeys(texts) if text not in self._row_of]:
            stored = self._cache.load_vectors(missing) if self._cache else {}
            if new := [text for text in missing if text not in stored]:
                vectors = self._embedder.embed(new)
                unit = vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)
                rounded = (np.rint(unit * _GRAIN) / _GRAIN).astype("<f2")
                fresh = {text: vector.tobytes() for text, vector in zip(new, rounded, strict=True)}
                if self._cache:
                    self._cache.save_vectors(fresh)
                stored |= fresh
            self.preload({text: stored[text] for text in missing})
        return np.array([self._row_of[text] for text in texts], np.intp)

    def preload(self, vectors: Mapping[str, bytes]) -> None:
        """Takes vectors that were computed before, in half precision."""
        texts = [text for text in vectors if text not in self._row_of]
        for begin in range(0, len(texts), _AT_ONCE):
            batch, first = texts[begin : begin + _AT_ONCE], len(self._row_of)
            halves = np.frombuffer(b"".join(vectors[text] for text in batch), "<f2").reshape(len(batch), -1)
            needed = first + len(batch)
            if needed > len(self._matrix):
                # In place, where the system can, so that a large matrix is not held twice. No view of it is kept.
                with self._resizing:
                    self._matrix.resize((needed + needed // 8, halves.shape[1]), refcheck=False)
            self._matrix[first:needed] = halves.astype(np.float32) * _GRAIN
            self._row_of.update(zip(batch, range(first, needed), strict=True))

    def of(self, texts: Sequence[str]) -> Matrix:
        """The vectors of these texts."""
        return self.at(self.rows(texts))

    def at(self, rows: NDArray[np.intp]) -> Matrix:
        """The vectors in these rows."""
        with self._resizing:
            vectors = self._matrix.take(rows, axis=0).astype(np.float32)
        vectors *= 1 / _GRAIN
        return vectors

    def cosines(self, queries: NDArray[np.intp], rows: NDArray[np.intp]) -> NDArray[np.float64]:
        """A row for each query, a column for each of `rows`."""
        return (self.at(queries) @ self.at(rows).T).astype(np.float64)

    def nearest(self, text: str, choices: Sequence[str]) -> tuple[int, float]:
        """The position of the choice nearest in meaning, and its cosine."""
        rows = self.rows([text, *choices])
        cosines = self.cosines(rows[:1], rows[1:])[0]
        return int(cosines.argmax()), float(cosines.max())
