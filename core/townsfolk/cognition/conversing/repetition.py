"""Whether a line only repeats what has been said, as small models are apt to."""

from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher

from townsfolk.language.prose import sentences, words
from townsfolk.language.registry import language_of


def is_an_echo(said: str, own: Sequence[str], others: Sequence[str]) -> bool:
    """All of its sentences have been said, word for word, or it is much the same as one of the speaker's own lines."""
    if len(said) <= language_of(said).longest_stock_reply:
        return False
    pairs = (SequenceMatcher(None, words(said), words(text)) for text in own)
    is_parroted = all(any(is_within(part, text) for text in (*own, *others)) for part in sentences(said))
    return is_parroted or any(pair.quick_ratio() > 0.85 and pair.ratio() > 0.85 for pair in pairs)


def said_before(said: str, own: Sequence[str]) -> list[str]:
    """Those of its sentences that are in one of the speaker's own lines, and too long to be a turn of phrase."""
    longest_phrase = 1.5 * language_of(said).longest_stock_reply
    long = (part for part in sentences(said) if len(part) > longest_phrase)
    return [part for part in long if any(is_within(part, text) for text in own)]


def is_within(sentence: str, said: str) -> bool:
    """Whether it is one of that line's sentences, word for word."""
    return any(words(sentence) == words(part) for part in sentences(said))


def worn_out(said: str, own: Sequence[str]) -> list[str]:
    """Those of its sentences that are in two of the speaker's own lines."""
    times = Counter(part for text in own for part in {tuple(words(part)) for part in sentences(text)})
    return [part for part in sentences(said) if times[tuple(words(part))] >= 2]
