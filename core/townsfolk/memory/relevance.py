"""How far each memory answers a query: by its words, its meaning, the talk round it, and the day that is asked about.

Every sum here is exact or is taken in a fixed order, so that all machines rank alike.
"""

import math
from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

from townsfolk.language.periods import DatedQuery
from townsfolk.language.times import DAY
from townsfolk.memory.index import StreamIndex
from townsfolk.memory.word_index import term_counts

Scores = NDArray[np.float64]

_RARE_WORD = 5.0
"""What a word that one memory alone has is worth, in standard deviations of the cosines."""
_DAY_NAME = 0.5
"""The weight of the words that name a past day. Most memories of a day do not name it."""
_NEIGHBOURS = {-2: 0.15, -1: 0.4, 1: 0.2, 2: 0.1}
"""The share that a turn takes from each turn near it. A reply seldom repeats the words of what it answers."""
_TALK = 0.4
"""The share that a turn takes from the best turn of its talk."""
_SPEAKER = 0.25
"""What a turn gains, as a share, if the query names its speaker."""
_IN_PERIOD, _SOON_AFTER = 0.8, 0.4
"""What a match gains, as a share, in the period asked about, and in the week after, when it may be told of."""
_PERIOD_ALONE = 0.35
"""What a memory has only for being of that period, beside a clear answer's 1."""
_NO_TOPIC = 0.05
"""The most clarity that there is in a query such as "What happened on Tuesday?", which names only a period."""
_UNUSUAL = 0.5
"""What one's own doing gains in such a query, as a share, if it is like no other. A day is told by what stood out."""
_TELLING_WORDS = 0.5
"""The least that a query's words must be worth for a memory that has them all to be a clear answer."""
_CHANCE = 1.25
"""How many times the highest z-score to be expected by chance makes a clear answer."""


def relevance(
    index: StreamIndex, query: DatedQuery, cosines: Scores, best_of: Callable[[Scores], int | None]
) -> Scores:
    """From 0 to 1 for each memory. The best has 1 only if it is a clear answer, or is of the days asked about.

    `cosines` are those of the distinct texts. `best_of` finds the best memory that the question may hold.
    """
    topic = dict.fromkeys(term_counts(query.rest), 1.0)
    by_words, all_words = index.words.scores(dict.fromkeys(term_counts(query.day_names), _DAY_NAME) | topic)
    text_of = np.array(index.text_of)
    own = np.maximum(_RARE_WORD * by_words + _z_scores(cosines), 0)[text_of]
    matches = _with_context(own, index, topic)
    best = best_of(matches)
    if best is None or not matches[best]:
        scores, clarity = np.zeros(len(own)), 0.0
    else:
        share_of_words = by_words.item(text_of[best]) / max(all_words, _TELLING_WORDS)
        clarity = _clarity(own.item(best), share_of_words, len(cosines))
        if query.spans and not topic:
            clarity = min(clarity, _NO_TOPIC)
        scores = np.minimum(matches / matches[best], 1) * clarity
    if not query.spans:
        return scores
    scores = _with_periods(scores, clarity, index, query.spans)
    if not topic:
        is_own = np.array(index.of_its_time) == 1
        scores = scores * (1 + _UNUSUAL * index.words.unusualness()[text_of] * is_own)
    best = best_of(scores)
    return scores if best is None else np.minimum(scores / max(1.0, scores.item(best)), 1)


def _with_periods(scores: Scores, clarity: float, index: StreamIndex, spans: Iterable[tuple[int, int]]) -> Scores:
    """The less clearly any memory answers the rest of the query, the more it counts to be of the days that it names."""
    times = np.array(index.times)
    within, soon_after = np.zeros(len(times), bool), np.zeros(len(times), bool)
    for start, end in spans:
        within |= (start <= times) & (times < end)
        soon_after |= (end <= times) & (times < end + 7 * DAY)
    gain = np.where(within, _IN_PERIOD, soon_after * _SOON_AFTER * clarity)
    for_its_time = within * np.array(index.of_its_time) * (1 - (1 - _PERIOD_ALONE) * clarity)
    raised: Scores = scores * (1 + gain) + for_its_time
    return raised


def _z_scores(cosines: Scores) -> Scores:
    """Standard deviations above the mean, which mean the same with any embedder. Whole numbers sum exactly."""
    whole = (cosines * 2**16).astype(np.int64)
    count, total = len(whole), int(whole.sum())
    spread = math.sqrt(count * int(whole @ whole) - total * total) / count
    return (whole - total / count) / spread if spread else np.zeros(count)


def _with_context(own: Scores, index: StreamIndex, topic: dict[int, float]) -> Scores:
    """A turn of a talk is helped by the turns round it, and by its speaker being named."""
    if not index.turns:
        return own
    turns, talks = np.array(index.turns), np.array(index.talks)
    alone = own[turns]
    helped = alone.copy()
    for step, share in _NEIGHBOURS.items():
        here, there = (slice(-step, None), slice(step)) if step < 0 else (slice(-step), slice(step, None))
        helped[here] += share * alone[there] * (talks[here] == talks[there])
    best_in_talk = np.zeros(talks[-1] + 1)
    np.maximum.at(best_in_talk, talks, alone)
    helped += _TALK * best_in_talk[talks]
    is_named = (np.array(index.speakers) == np.array(list(topic), np.int64)[:, None]).any(axis=0)
    matches = own * (1 + _TALK)
    matches[turns] = helped * (1 + _SPEAKER * is_named)
    return matches


def _clarity(best: float, share_of_words: float, count: int) -> float:
    """From 0 to 1: whether the best match has the query's words, or stands out more than one would by chance.

    If it does neither, the query is about nothing in particular, and what is recent and important should decide.
    """
    by_chance = _CHANCE * round(math.sqrt(2 * math.log(count + 1)), 6)
    clarity = min(1.0, max(best / by_chance, share_of_words))
    return clarity * clarity
