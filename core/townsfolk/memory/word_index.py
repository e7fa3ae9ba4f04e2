"""BM25 over one stream's distinct texts."""

import math
import zlib
from array import array
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from townsfolk.language.prose import search_terms

_SATURATION = 1.2
"""BM25's k1: how soon a term's repeats stop counting."""
_LENGTH_PENALTY = 0.25
"""BM25's b. It is low, because a long memory mostly says more, and not the same at more length."""
_SIEVE = 4096


@lru_cache(maxsize=20_000)
def term_counts(text: str) -> Mapping[int, int]:
    """How often each of the text's terms comes, in the order that they first do. A term is known by its checksum."""
    return Counter(zlib.crc32(term.encode()) for term in search_terms(text))


class WordIndex:
    """Flat arrays with an entry for each term of each text, which take a tenth of the room of a list for each term."""

    def __init__(self) -> None:
        self._terms, self._texts, self._counts = array("I"), array("I"), array("I")
        self._lengths = array("I")
        self._total_length = 0

    def add(self, text: str) -> None:
        """Texts are numbered in the order that they are added."""
        counts = term_counts(text)
        self._terms.extend(counts)
        self._counts.extend(counts.values())
        self._texts.extend([len(self._lengths)] * len(counts))
        self._lengths.append(sum(counts.values()))
        self._total_length += self._lengths[-1]

    def scores(self, weights: Mapping[int, float]) -> tuple[NDArray[np.float64], float]:
        """Each text's score for these terms, and that of a text that had them all. A term in one text scores 1."""
        count = len(self._lengths)
        if not weights or not self._terms:
            return np.zeros(count), 1.0
        wanted = np.array(sorted(weights), np.uint32)
        terms = np.frombuffer(self._terms, np.uint32)
        # The low bits of a checksum rule out nearly every other term in one pass.
        may_be_wanted = np.zeros(_SIEVE, bool)
        may_be_wanted[wanted & (_SIEVE - 1)] = True
        likely = may_be_wanted.take(terms & (_SIEVE - 1)).nonzero()[0]
        hits = likely[wanted.take(wanted.searchsorted(terms[likely]), mode="clip") == terms[likely]]
        which = np.searchsorted(wanted, terms[hits])
        having = np.bincount(which, minlength=len(wanted)).tolist()
        worth = [weights[term] * _rarity(many, count) for term, many in zip(wanted.tolist(), having, strict=True)]
        texts, repeats = np.frombuffer(self._texts, np.uint32)[hits], np.frombuffer(self._counts, np.uint32)[hits]
        lengths = np.frombuffer(self._lengths, np.uint32)[texts] * (count / self._total_length)
        damping = _SATURATION * (1 - _LENGTH_PENALTY + _LENGTH_PENALTY * lengths)
        parts = np.array(worth)[which] * repeats * (_SATURATION + 1) / (repeats + damping)
        # bincount adds in the order given, on every machine.
        return np.bincount(texts, parts, count).astype(np.float64), math.fsum(worth)

    def unusualness(self) -> NDArray[np.float64]:
        """From 0 to 1 for each text: the share of its terms that no other text has."""
        terms, texts = np.frombuffer(self._terms, np.uint32), np.frombuffer(self._texts, np.uint32)
        _, which, having = np.unique(terms, return_inverse=True, return_counts=True)
        count = len(self._lengths)
        alone = np.bincount(texts[having[which] == 1], minlength=count)
        return (alone / np.maximum(np.bincount(texts, minlength=count), 1)).astype(np.float64)


def _rarity(having: int, count: int) -> float:
    """Inverse document frequency, as a share of the highest. It is rounded, since logarithms differ in the last bit."""
    return round(math.log((count + 1) / (max(having, 1) + 0.5)) / math.log((count + 1) / 1.5), 6)
