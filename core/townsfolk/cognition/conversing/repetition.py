"""Whether a line only repeats what has been said, as small models are apt to."""

from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher

from townsfolk.language.prose import sentences, words
from townsfolk.language.registry import language_of


def is_an_echo(said: str, own: Sequence[str], others: Sequence[str]) -> bool:
    """It is one of the others' lines, word for word, or much the same as one of the speaker's own."""
    if len(said) <= language_of(said).longest_stock_reply:
        return False
    pairs = (SequenceMatcher(None, words(said), words(text)) for text in own)
    is_parroted = any(words(said) == words(text) for text in others)
    return is_parroted or any(pair.quick_ratio() > 0.85 and pair.ratio() > 0.85 for pair in pairs)


def is_within(sentence: str, said: str) -> bool:
    """Whether it is one of that line's sentences, word for word."""
    return any(words(sentence) == words(part) for part in sentences(said))


def worn_out(said: str, own: Sequence[str]) -> list[str]:
    """Those of its sentences that are in two of the speaker's own lines."""
    times = Counter(part for text in own for part in {tuple(words(part)) for part in sentences(text)})
    return [part for part in sentences(said) if times[tuple(words(part))] >= 2]
