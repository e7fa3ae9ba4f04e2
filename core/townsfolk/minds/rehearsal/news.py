"""What the rehearsal counts as news, and the words in which it is told and recognised."""

from dataclasses import dataclass
from typing import Any

from townsfolk.cognition.question import Question
from townsfolk.language.cues import Cue, WordList
from townsfolk.language.denials import Finding
from townsfolk.language.first_person import as_their_own, in_first_person
from townsfolk.language.phrasebook import ENGLISH, Phrasebook
from townsfolk.language.prose import as_sentence, content_words, denies, sentences
from townsfolk.language.punctuation import has_question_mark
from townsfolk.language.registry import language_of, story_language, story_languages
from townsfolk.memory.records import Memory
from townsfolk.memory.sources import Announced, Examined, Heard, SawObject, Whispered, is_authored
from townsfolk.place_paths import name_of

_OWN = "Let me tell you something."
_ANNOUNCER = "the announcement"
FOUND = "I have looked at the {thing}."
_RELAYED = "I hear that {teller} has been saying, “{words}”"
_FEWEST_WORDS_OF_NEWS = 3
_DENYING = content_words(" ".join(WordList.DENYING.words))


@dataclass(frozen=True, slots=True)
class News:
    """A piece of news, in the words of the one who first told it."""

    teller: str
    words: str

    @property
    def is_a_resolve(self) -> bool:
        """Something that one means to do is told only to whom it names."""
        return self.words.startswith(WordList.RESOLVE.words)

    def denies(self, other: "News") -> bool:
        """Whether this says that the other is false, or off."""
        if not denies(self.words) or denies(other.words):
            return False
        reader = language_of(other.words).claim(other.words, (), (), None).denials
        if reader.finding(self.words.replace("’", "'")) is not Finding.OFF:
            return False
        if reader.is_of_an_occasion:
            return True
        mine = content_words(Cue.DENYING_PHRASE.regex.sub(" ", self.words)) - _DENYING
        theirs = content_words(other.words)
        shared = len(mine & theirs)
        plenty = language_of(self.words).words_shared_by_same_news
        return shared >= plenty or (shared > 0 and 2 * shared >= min(len(mine), len(theirs)))

    def told_by(self, speaker: str, say: Phrasebook = ENGLISH) -> str:
        """As the speaker tells it, in words that `news_in_line` reads back."""
        if speaker == self.teller:
            return say.joined(say(_OWN), self.words)
        return say(_RELAYED, teller=self.teller, words=self.words)


def calls_off(text: str, what: str) -> bool:
    """Whether the text says that an occasion is off. `what` is a few words for it, perhaps followed by its place."""
    reader = language_of(text).denials_of(what.replace("’", "'"))
    return reader.finding(text.replace("’", "'")) is Finding.OFF


def news_in_line(speaker: str, text: str, say: Phrasebook = ENGLISH) -> News | None:
    """The news that a line of the rehearsal's tells, whether the speaker's own or passed on."""
    if match := say.read(_RELAYED, text):
        return News(match["teller"], match["words"])
    _, opening, words = text.partition(say(_OWN))
    return News(speaker, words.strip()) if opening else None


def is_retold(speaker: str, text: str, say: Phrasebook) -> bool:
    """Whether it is the rehearsal's telling of news or of its doings, which asks nothing of the hearer."""
    tellings = ("I have been {doing}.", "When we last spoke, {when}, we talked about {what}.")
    return bool(news_in_line(speaker, text, say)) or any(say.read(frame, text) for frame in tellings)


def news_in(memory: Memory, question: Question[Any, Any]) -> News | None:
    """One's own doings, what one was told as news, a whisper, an announcement, a find, or an alarming sight."""
    source = memory.source
    name = question.me.name
    say = question.say
    if isinstance(source, Heard) and source.speaker in question.players:
        told = _stated(source.words)
        return News(source.speaker, _with_dates(told[:300], memory.time, question)) if told else None
    if isinstance(source, Heard):
        # A confidence that the author wrote lacks the rehearsal's own words for news.
        confidence = News(source.speaker, source.words) if source.is_confided else None
        return news_in_line(source.speaker, source.words, say) or confidence
    if isinstance(source, Announced):
        return News(source.sender or say(_ANNOUNCER), _with_dates(source.words[:300], memory.time, question))
    if isinstance(source, Examined):
        words = say.joined(say(FOUND, thing=name_of(source.object)), as_sentence(source.words))
        return News(name, _with_dates(words[:400], memory.time, question))
    if isinstance(source, Whispered):
        words = in_first_person(source.words)
    elif is_authored(source, "currently", "memories"):
        words = as_their_own(memory.text, name)
    elif isinstance(source, SawObject) and Cue.DANGER.is_in(source.state):
        words = story_language(question.me.language).as_past_sight(memory.text)
    else:
        return None
    return None if Cue.PRIVATE.is_in(words) else News(name, _with_dates(words[:300], memory.time, question))


def _stated(text: str) -> str:
    """A player's words without their questions, and without greetings and the like, which say too little."""
    statements = (part for part in sentences(text) if not has_question_mark(part))
    return " ".join(part for part in statements if len(content_words(part)) >= _FEWEST_WORDS_OF_NEWS)


def _with_dates(text: str, said_at: int, question: Question[Any, Any]) -> str:
    """So that it is still true when it is passed on tomorrow."""
    calendar = question.calendar
    for language in story_languages(question.me.language):
        text = language.with_dates(text, calendar.day(said_at), calendar)
    return as_sentence(text)
