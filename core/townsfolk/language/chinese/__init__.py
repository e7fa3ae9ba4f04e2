"""Chinese, in simplified characters. Times and days are read in traditional ones too."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from functools import cache, cached_property
from pathlib import Path
from types import MappingProxyType

import yaml

from townsfolk.language.chinese import dates, occasions, periods, pronouns, vocabulary
from townsfolk.language.chinese.characters import HAN, has_han, is_chinese, pairs, pairs_and_characters
from townsfolk.language.chinese.claims import ChineseClaim
from townsfolk.language.chinese.denials import occasion_described
from townsfolk.language.chinese.furniture import DRAWN_OBJECTS
from townsfolk.language.chinese.importing import IMPORT_VOCABULARY
from townsfolk.language.chinese.phrasebook import ChinesePhrasebook
from townsfolk.language.denials import DenialReader
from townsfolk.language.interface import Claim, Embeddings, Language
from townsfolk.language.periods import Period
from townsfolk.language.phrasebook import Phrasebook
from townsfolk.language.prose import content_words, search_terms, shorten
from townsfolk.language.times import Calendar

_WORDY = 23
"""The characters from which an activity is cut to its first clause."""
_DOING = re.compile(
    "(?:正在|正忙着|最近在|一直在)(?!邀请|打算|考虑|犹豫|担心|竞选|等|想)([^，。；！？]{2,20})(?![^，。；！？])"
)


class Chinese(Language):
    """Reads and writes Chinese."""

    name = "Chinese"
    code = "zh"
    other_names = ("chinese", "中文", "简体中文", "汉语")
    names_for_others = MappingProxyType({"英文": "en", "英语": "en"})
    cues = vocabulary.CUES
    word_lists = vocabulary.WORD_LISTS
    import_vocabulary = IMPORT_VOCABULARY
    drawn_objects = DRAWN_OBJECTS

    full_stop = "。"
    has_spaces = False
    half_of_day_follows_hour = False
    longest_mood = 8
    longest_stock_reply = 10
    words_shared_by_same_news = 6  # One place's name may be three pairs of characters.

    def has_tag(self, tag: str) -> bool:
        return bool(re.match(r"(?i)(zh|cmn)\b|zh_|.*(chinese|mandarin|中文|汉语|漢語|普通话)", tag))

    def appears_in(self, text: str) -> bool:
        return has_han(text)

    def is_most_of(self, text: str) -> bool:
        return is_chinese(text)

    @cached_property
    def phrasebook(self) -> Phrasebook:
        return ChinesePhrasebook(_translations("phrases.yaml"))

    def content_words(self, text: str) -> frozenset[str]:
        return pairs(text) | content_words(re.sub(f"[{HAN}]", " ", text))

    def search_terms(self, text: str) -> list[str]:
        terms = []
        for part in re.split(f"([{HAN}]+)", text):
            terms += pairs_and_characters(part) if has_han(part) else search_terms(part)
        return terms

    def ngrams(self, word: str) -> tuple[str, ...]:
        return word, *word

    def short_place_name(self, name: str) -> str:
        return name[-2:]

    def occasion(self, text: str) -> str | None:
        parts = occasions.occasion(text)
        return "".join(parts) if parts else None

    def claim(
        self, statement: str, keywords: Sequence[str], people: Iterable[str], vectors: Embeddings | None
    ) -> Claim:
        return ChineseClaim(statement, keywords, people, vectors)

    def denials_of(self, what: str) -> DenialReader:
        return occasion_described(what)

    def time_beside(self, cue: str, text: str) -> int | None:
        return dates.time_beside(cue, text)

    def with_dates(self, text: str, today: date, calendar: Calendar) -> str:
        return dates.with_dates(text, today, calendar)

    def clock_in_figures(self, field: str) -> str:
        return dates.clock_in_figures(field)

    def date_in_figures(self, field: str) -> str:
        return dates.date_in_figures(field)

    def with_plain_times(self, text: str) -> str:
        return dates.with_plain_times(text)

    def day_in(self, text: str, today: date) -> date | None:
        return dates.day_in(text, today)

    def past_periods(self, sentence: str, now: datetime) -> list[Period]:
        return periods.past_periods(sentence, now)

    def weekday(self, word: str) -> int | None:
        return dates.weekday(word)

    def in_first_person(self, text: str) -> str:
        return pronouns.in_first_person(text)

    def as_their_own(self, text: str, name: str) -> str:
        return pronouns.as_their_own(text, name)

    def as_told_of(self, text: str, name: str) -> str:
        return pronouns.as_told_of(text, name)

    def memory_as_you(self, text: str, name: str) -> str:
        return pronouns.memory_as_you(text, name)

    def retold_line(self, speaker: str, words: str, *, to_you: bool, in_confidence: bool) -> str:
        if not in_confidence:
            return f"{speaker}说：“{words}”"
        return f"{speaker}私下对你说：“{words}”" if to_you else f"{speaker}私下说：“{words}”"

    def without_subject(self, text: str, name: str) -> str:
        return re.sub(rf"^(?:{re.escape(name)}|[我他她](?![们的]))?(?:正在|正(?=[忙给和]))?", "", text)

    def as_activity(self, text: str, *, inflect: bool) -> str:
        if len(text) > _WORDY:
            text = re.split("(?<=.{6})(?:[，；。]|然后)", text)[0]
        return shorten(text, 60).strip(" .,-<>。，、！")

    @property
    def script_cues(self) -> Mapping[str, str]:
        return vocabulary.SCRIPT_CUES

    def object_names(self, kind: str) -> Sequence[str]:
        return _translations("objects.yaml")[kind].split()

    def project_in(self, sentence: str) -> str | None:
        match = _DOING.search(sentence)
        return match[1] if match else None

    def as_past_sight(self, text: str) -> str:
        return self.phrasebook("I saw this: {sight}", sight=text)


@cache
def _translations(file: str) -> dict[str, str]:
    translations: dict[str, str] = yaml.safe_load(Path(__file__).with_name(file).read_text("utf-8"))
    return translations


LANGUAGE = Chinese()
