"""What the rehearsal counts as news, and the words in which it is told and recognised."""

import re
from dataclasses import dataclass
from typing import Any

from townsfolk.cognition.question import Question
from townsfolk.memory.records import Memory, quoted
from townsfolk.memory.topics import denies
from townsfolk.minds.rehearsal.wits import names_danger
from townsfolk.scenario.first_person import as_their_own, in_first_person
from townsfolk.scenario.prose import as_sentence, content_words, day_in
from townsfolk.scenario.times import Calendar
from townsfolk.scenario.tree import name_of

_OWN = "Let me tell you something."
ANNOUNCER = "the announcement"
_RELAYED = re.compile(r"I hear that (.+?) has been saying, “(.+)”$")
_PRIVATE = re.compile(
    r"\b(secret\w*|crush|in love|nobody knows|no one knows|(not|never) (told|tell)|cute|dating)\b", re.I
)
_DENYING = content_words("cancelled canceled called off true untrue false lie rumour longer happening")
_RELATIVE_DAY = re.compile(r"\b(the day after tomorrow|tomorrow|today|tonight)\b", re.I)


@dataclass(frozen=True, slots=True)
class News:
    """In the words of the one who first told it."""

    teller: str
    words: str

    @property
    def is_a_resolve(self) -> bool:
        """Something that one means to do is told only to whom it names."""
        return self.words.startswith(("I should", "I must", "I ought"))

    def denies(self, other: "News") -> bool:
        """Whether this says that the other is false, or off."""
        mine, theirs = content_words(self.words) - _DENYING, content_words(other.words)
        shared = len(mine & theirs)
        enough = shared >= 3 or (shared > 0 and 2 * shared >= min(len(mine), len(theirs)))
        return enough and denies(self.words) and not denies(other.words)

    def told_by(self, speaker: str) -> str:
        return (
            f"{_OWN} {self.words}"
            if speaker == self.teller
            else f"I hear that {self.teller} has been saying, “{self.words}”"
        )


def news_in_line(speaker: str, text: str) -> News | None:
    if match := _RELAYED.search(text):
        return News(match[1], match[2])
    return News(speaker, text.partition(_OWN)[2].strip()) if _OWN in text else None


def news_in(memory: Memory, question: Question[Any, Any]) -> News | None:
    """One's own doings, what one was told as news, a whisper, an announcement, a find, or an alarming sight."""
    source, name = memory.source, question.me.name
    if source.how == "heard":
        return news_in_line(source.subject, quoted(memory))
    if source.how == "announced":
        return News(source.subject or ANNOUNCER, _with_date(source.detail[:300], memory.time, question.calendar))
    if source.how == "examined":
        words = f"I have looked at the {name_of(source.subject)}. {as_sentence(source.detail)}"
        return News(name, _with_date(words[:400], memory.time, question.calendar))
    if source.how == "whispered":
        words = in_first_person(quoted(memory))
    elif source.how == "authored" and source.detail in ("currently", "memories"):
        words = as_their_own(memory.text, name)
    elif source.how == "seen" and "/" in source.subject and names_danger(source.detail):
        words = memory.text.replace(" is ", " was ", 1)
    else:
        return None
    return None if _PRIVATE.search(words) else News(name, _with_date(words[:300], memory.time, question.calendar))


def _with_date(text: str, said_at: int, calendar: Calendar) -> str:
    """So that it is still true when it is passed on tomorrow."""

    def dated(match: re.Match[str]) -> str:
        day = day_in(match[0], calendar.day(said_at))
        return f"on {calendar.date_name(day)}" if day else match[0]

    return as_sentence(_RELATIVE_DAY.sub(dated, text))
