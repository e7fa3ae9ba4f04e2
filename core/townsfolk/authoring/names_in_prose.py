"""Carries a new name through a scenario's written text. Only a reader can be sure of that, so it is shown to one."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from townsfolk.authoring.mentions import Names
from townsfolk.importers.vocabulary import VOCABULARIES, in_any_language
from townsfolk.language.times import MONTHS, WEEKDAYS
from townsfolk.place_paths import name_of
from townsfolk.scenario.long_form import STORY, Files, at

_PROSE = ("background", "currently", "goals", "voice", "text", "cover", "activity", "seen", "detail", "statement",
          "description", "setting", "relationships", "question", "choices", "keywords", "cover_keywords")  # fmt: skip
_HONORIFICS = {word for words in VOCABULARIES for word in words.honorifics}
_ARTICLES = {word for words in VOCABULARIES for word in words.articles}
_BEFORE_A_DATE = re.compile(
    rf"(?i)(?:(?<![:.\d])\d\d?(?:st|nd|rd|th)?(?: of)?|\b{in_any_language(lambda words: words.before_a_date)})[ -]$"
)
_AFTER_A_DATE = re.compile(r" (?:the )?\d")
_AFTER_A_VERB = re.compile(rf" {in_any_language(lambda words: words.after_a_verb)}\b")
_HEAD_OF_A_SENTENCE = re.compile(r"(?:^|[.!?] +|[\"“\n])$")
_A_SURNAME = re.compile(r" [A-Z][a-z]")
_NEAR = 20


def with_person_renamed(files: Files, others: Names, old: str, new: str) -> Files:
    """The whole name changes, and so does a given name or a surname that none of the `others` has."""
    was, now = without_honorifics(old), without_honorifics(new)
    if not was:
        return files
    shared = {word for name in others.people if name not in (old, new) for word in name.split()}
    parts = {
        word: instead
        for word, instead in ((was[-1], now[-1]), (was[0], now[0]))
        if word not in shared and word not in new.split()
    }
    whole = {" ".join(was): " ".join(now), old: new} if was[1:] else {old: new}
    if len(was) == 1:
        parts |= whole
    return _replaced(files, others, parts | whole, new, set(parts))


def with_place_renamed(files: Files, names: Names, old: str, new: str) -> Files:
    """Only a proper name that no other place has. An article before it is left as each sentence has it."""
    if not old[:1].isupper() and old.isascii():
        return files
    if sum(name_of(path) == old for path in (*names.places, *names.objects)) > 1:
        return files
    bare, instead = _without_article(old), _without_article(new)
    changes = {bare: instead} | ({bare.lower(): instead} if " " in bare else {})
    return _replaced(files, names, changes | ({old: new} if old != bare else {}), new, set())


def without_honorifics(name: str) -> list[str]:
    """The words of a name, from the given name on."""
    words = name.split()
    while len(words) > 1 and words[0].lower().rstrip(".") in _HONORIFICS:
        del words[0]
    return words


def _without_article(name: str) -> str:
    first, _, rest = name.partition(" ")
    return rest if rest and first.lower() in _ARTICLES else name


def _replaced(files: Files, names: Names, changes: Mapping[str, str], new: str, lone_words: set[str]) -> Files:
    """A longer name that holds one of them is left as it is, and so is a lone word where it is no name."""
    known = {new, *names.people, *map(name_of, names.places)}
    longer = [name for name in known if name not in changes and any(old in name for old in changes)]
    alternatives = "|".join(map(re.escape, sorted([*changes, *longer], key=len, reverse=True)))
    pattern = re.compile(rf"(?<![A-Za-zÀ-ɏ])(?:{alternatives})(?![a-zß-ɏ])")
    own_calendar = re.findall(r"\w+", str(at(files.get(STORY), ("calendar",)) or ""))
    dates = {*MONTHS, *WEEKDAYS, *own_calendar}

    def instead(found: re.Match[str]) -> str:
        word = found[0]
        before = found.string[max(0, found.start() - _NEAR) : found.start()]
        after = found.string[found.end() : found.end() + _NEAR]
        is_a_date = word in dates and (_BEFORE_A_DATE.search(before) or _AFTER_A_DATE.match(after))
        is_a_verb = _HEAD_OF_A_SENTENCE.search(before) and _AFTER_A_VERB.match(after)
        is_someone_else = _A_SURNAME.match(after)
        is_no_name = is_a_date or (word in lone_words and (is_a_verb or is_someone_else))
        return word if is_no_name else changes.get(word, word)

    return {file: _mapped(data, lambda text: pattern.sub(instead, text)) for file, data in files.items()}


def _mapped(value: Any, change: Callable[[str], str], is_prose: bool = False) -> Any:
    if isinstance(value, dict):
        wanted = (key for key, part in value.items() if is_prose or key in _PROSE or not isinstance(part, str))
        return value | {key: _mapped(value[key], change, is_prose or key in _PROSE) for key in wanted}
    if isinstance(value, list):
        return [_mapped(item, change, is_prose) for item in value]
    return change(value) if is_prose else value
