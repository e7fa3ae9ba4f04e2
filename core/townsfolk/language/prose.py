"""Reads words, sentences, times, days and places out of prose, in whichever languages it is written."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from functools import lru_cache
from itertools import groupby

from townsfolk.language.cues import Cue
from townsfolk.language.punctuation import WIDE_SENTENCE_ENDS
from townsfolk.language.registry import language_of, languages_in
from townsfolk.language.times import Calendar, parse_clock
from townsfolk.place_paths import is_within, name_of, parent_of

_WORD = re.compile(r"[\u3040-\u9fff]|[^\W_\u3040-\u9fff]+")
_PLAIN_TIME = re.compile(
    r"\b(\d{1,2}(?:[:.]\d{2})?\s*(?:[ap]\.?m)+\b|\d{1,2}:\d{2}\b|noon\b|midday\b|midnight\b)", re.IGNORECASE
)


def sentences(text: str) -> list[str]:
    """The text's sentences, each on one line."""
    return list(_sentences(text))


@lru_cache(maxsize=20_000)
def _sentences(text: str) -> tuple[str, ...]:
    return tuple(" ".join(part.split()) for part in Cue.SENTENCE_BREAK.regex.split(text) if part.strip())


def as_sentence(text: str) -> str:
    """With a capital, and with a full stop unless it has an ending."""
    text = text.strip()
    is_ended = text.rstrip("\"”'」』").endswith(tuple(f".!?…{WIDE_SENTENCE_ENDS}"))
    ending = "" if is_ended else language_of(text).full_stop
    return text[:1].upper() + text[1:] + ending


def shorten(text: str, limit: int) -> str:
    """On one line, and cut at the end of a sentence or word if it is too long."""
    text = " ".join(text.split())
    if "' " in text:  # Held to a schema, some models write "Ben' s".
        text = re.sub(r"(?<=\w') (?=(s|t|m|ve|re|ll|d)\b)", "", text)
    if len(text) <= limit:
        return text
    start = text[:limit]
    whole_sentences = re.match(rf".*(?:[.!?](?=\s|$)|[{WIDE_SENTENCE_ENDS}])", start)
    if whole_sentences and len(whole_sentences[0]) > limit / 2:
        return whole_sentences[0]
    if languages_in(start[-1:])[0].has_spaces:
        start = start.rsplit(" ", 1)[0]
    return start + "…"


def has_words(text: str) -> bool:
    """Whether there is more to it than punctuation, figures and emoji."""
    return sum(character.isalpha() for character in text) >= 2


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    """It is cached so that the texts in the cache of `words` share one copy of each word."""
    return word[:-1] if len(word) > 3 and word.endswith("s") else word


@lru_cache(maxsize=20_000)
def words(text: str) -> tuple[str, ...]:
    """The words in lower case, without plural endings. Each Chinese or Japanese character counts as a word."""
    return tuple(map(_stem, _WORD.findall(text.casefold())))


@lru_cache(maxsize=20_000)
def content_words(text: str) -> frozenset[str]:
    """The words that carry meaning: not "the" or "with"."""
    return languages_in(text)[0].content_words(text)


def search_terms(text: str) -> list[str]:
    """What the text is searched by: the stems or pieces of its content words, in order and with repeats."""
    return languages_in(text)[0].search_terms(text)


def names_in(text: str) -> list[str]:
    """The runs of words with capitals, but for a sentence's first word. A script without capitals has none."""
    found = []
    for sentence in sentences(text):
        parts = re.findall(r"[^\W\d_]+|[^\w\s]", sentence)
        first = next((at for at, part in enumerate(parts) if part.isalpha()), 0)
        runs = groupby(parts[first + 1 :], key=lambda part: len(part) > 2 and part.istitle())
        found += [" ".join(run) for is_a_name, run in runs if is_a_name]
    return found


def mentions(text: str, phrase: str) -> bool:
    """Whether the phrase's words come together in the text."""
    return bool(words(phrase)) and _spaced(phrase) in _spaced(text)


@lru_cache(maxsize=4096)
def _spaced(text: str) -> str:
    return f" {' '.join(words(text))} "


def denies(text: str) -> bool:
    """Whether it says that something is false or called off."""
    return Cue.DENIAL.is_in(text.replace("’", "'"))


def times_in(text: str) -> tuple[int | None, int | None]:
    """When the text says that something starts and ends, as times of day."""
    for language in languages_in(text):
        text = language.with_plain_times(text)
    start = end = None
    for match in _PLAIN_TIME.finditer(text):
        with suppress(ValueError):
            minute = parse_clock(match[1])
            if Cue.BEFORE_AN_END.is_in(text[: match.start()]):
                end = minute if end is None else end
            elif start is None:
                start = minute
    return start, end


def time_after(cue: str, text: str) -> int | None:
    """The time that goes with the pattern `cue`, as in "gets up around 6am". In some languages it comes first."""
    for language in languages_in(text):
        if (minute := language.time_beside(cue, text)) is not None:
            return minute
    return None


def waking_time(text: str) -> int | None:
    """The time at which the text says that someone gets up."""
    return time_after(Cue.WAKING.pattern, text)


def bedtime(text: str) -> int | None:
    """The time at which the text says that someone goes to bed."""
    return time_after(Cue.BEDTIME.pattern, text)


def day_meant(text: str, calendar: Calendar, said_at: int) -> date | None:
    """The day that the text names, in the story's own calendar."""
    return day_in(calendar.in_plain_names(text), calendar.day(said_at))


def day_in(text: str, today: date) -> date | None:
    """The day that the text names, for one who says it on `today`."""
    for language in languages_in(text):
        if day := language.day_in(text, today):
            return day
    return None


def places_in(text: str, paths: Iterable[str]) -> list[str]:
    """The places that the text names, in full or as "the cafe": the best match first."""
    paths = list(paths)
    names = {path: re.sub(r"(?i)^the ", "", name_of(path)) for path in paths}
    named = [path for path in paths if mentions(text, names[path])]

    def is_clear(path: str) -> bool:
        if not parent_of(path) or parent_of(path) in named:
            return True
        unique = sum(names[other].lower() == names[path].lower() for other in named) == 1
        return unique and (len(words(names[path])) > 1 or mentions(text, f"the {names[path]}"))

    found = [path for path in named if is_clear(path)]
    if not found:
        return _places_named_for_short(text, paths)
    innermost = [path for path in found if not any(other != path and is_within(other, path) for other in found)]

    def letters_matched(path: str) -> int:
        return sum(len(names[other]) for other in found if is_within(path, other))

    return sorted(innermost, key=letters_matched, reverse=True)


def _places_named_for_short(text: str, paths: list[str]) -> list[str]:
    """None of them, if "the cafe" could be either of two."""
    outermost = [path for path in paths if not parent_of(path) and words(path)]
    short_names = {path: languages_in(path[-1])[0].short_place_name(path) for path in outermost}
    named = [path for path in outermost if mentions(text, short_names[path])]
    is_clear = len({short_names[path] for path in named}) == len(named)
    return named if is_clear else []


def occasion(text: str) -> str | None:
    """The event that the text names: "Ann is throwing a big garden party" gives "the big garden party"."""
    for language in languages_in(text):
        if named := language.occasion(text):
            return named
    return None
