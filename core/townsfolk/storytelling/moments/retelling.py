"""Which line passes on which, for what the author made no topic of. It goes by the words that they share."""

from collections import Counter
from dataclasses import dataclass

from townsfolk.engine.records import Line
from townsfolk.language.prose import mentions, sentences
from townsfolk.storytelling.evidence import Evidence

_NOTABLE = 5
"""The rating from which a line is news to the one who heard it. Small talk is alike without being passed on."""
_ENOUGH_WORDS = 3
_COMMON_SHARE, _LEAST_COMMON = 0.08, 10
"""A word is common if it is in this share of the different sentences that were spoken, and in this many."""


@dataclass(frozen=True, slots=True, eq=False)
class _Sentence:
    """`way` holds the lines by which it has come, the last of which is its own."""

    words: frozenset[str]
    way: tuple[Line, ...]
    is_confided: bool


class _News:
    """The sentences that one person has heard and found notable, by each of their words."""

    def __init__(self) -> None:
        self._known: set[frozenset[str]] = set()
        self._by_word: dict[str, list[_Sentence]] = {}

    def add(self, sentence: _Sentence) -> None:
        if sentence.words not in self._known:
            self._known.add(sentence.words)
            for word in sentence.words:
                self._by_word.setdefault(word, []).append(sentence)

    def source_of(self, line: Line, words: frozenset[str]) -> _Sentence | None:
        """The earliest that a sentence of this line, with these words, retells."""
        shared = Counter(sentence for word in words for sentence in self._by_word.get(word, ()))
        fitting = (heard for heard, count in shared.items() if _is_retold(heard, count, line))
        return min(fitting, key=lambda heard: (heard.way[-1].id, sorted(heard.words)), default=None)


def _is_retold(heard: _Sentence, shared: int, line: Line) -> bool:
    """A confidence of very few words has to be repeated whole, with the name of the one who gave it."""
    source = heard.way[-1]
    if source.conversation == line.conversation:
        return False
    if len(heard.words) < _ENOUGH_WORDS:
        return heard.is_confided and shared == len(heard.words) and mentions(line.text, source.speaker.split()[0])
    return shared >= max(_ENOUGH_WORDS, len(heard.words) / 2)


def _sentences_of_lines(evidence: Evidence) -> dict[int, list[frozenset[str]]]:
    """By id, the words of each sentence, less those that the town uses for everything, such as "hear"."""
    parts = {line.id: [*map(evidence.telling_words, sentences(line.text))] for line in evidence.history.lines}
    distinct = {words for own in parts.values() for words in own}
    uses = Counter(word for words in distinct for word in words)
    common = {word for word, count in uses.items() if count >= max(_LEAST_COMMON, _COMMON_SHARE * len(distinct))}
    return {number: [words - common for words in own] for number, own in parts.items()}


def retellings(evidence: Evidence) -> list[tuple[Line, ...]]:
    """For each time that something was passed on, the lines by which it came, from the first to that one."""
    lines, hearings = evidence.history.lines, evidence.hearings
    parts = _sentences_of_lines(evidence)
    weights = {line.id: max(map(evidence.rating, hearings.get(line.id, ())), default=0) for line in lines}
    # A greeting is no news, though it was once said in the same breath as some.
    small_talk = {words for line in lines if 0 < weights[line.id] < _NOTABLE for words in parts[line.id]}
    small_talk -= {parts[line.id][0] for line in lines if weights[line.id] >= _NOTABLE and len(parts[line.id]) == 1}
    news: dict[str, _News] = {}
    ways: dict[tuple[Line, ...], None] = {}
    for line in lines:
        is_confided = evidence.is_confided(line)
        struck = [one.agent for one in hearings.get(line.id, ()) if is_confided or evidence.rating(one) >= _NOTABLE]
        for words in parts[line.id]:
            source = news.setdefault(line.speaker, _News()).source_of(line, words)
            way = (*source.way, line) if source else (line,)
            if source:
                ways[way] = None
            for name in struck if is_confided or words not in small_talk else ():
                news.setdefault(name, _News()).add(_Sentence(words, way, is_confided))
    return list(ways)
