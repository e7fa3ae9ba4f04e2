"""What Townsfolk needs of a language."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from types import MappingProxyType
from typing import TYPE_CHECKING, Literal, Protocol

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from townsfolk.language.cues import Cue, WordList
    from townsfolk.language.denials import DenialReader
    from townsfolk.language.importing import ImportVocabulary
    from townsfolk.language.periods import Period
    from townsfolk.language.phrasebook import Phrasebook
    from townsfolk.language.times import Calendar

Stance = Literal["asserts", "denies", "doubts"]


class Embeddings(Protocol):
    """Texts as rows of vectors, which `memory.vectors.Vectors` provides."""

    def rows(self, texts: Sequence[str]) -> NDArray[np.intp]: ...
    def cosines(self, queries: NDArray[np.intp], rows: NDArray[np.intp]) -> NDArray[np.float64]: ...


class Claim(ABC):
    """A topic's statement, taken apart so that texts can be compared with it."""

    denials: DenialReader
    """Reads whether a text says that it is false, or off."""

    @abstractmethod
    def stance(self, text: str, speaker: str, loosely: bool) -> Stance | None:
        """None if the text does not carry the claim. `speaker` is who "I" is. Only `loosely` are paraphrases found."""

    @property
    def marks(self) -> tuple[str, ...]:
        """Pieces of ASCII, one of which is in any text that carries the claim word for word. "" is in them all."""
        return ("",)

    def texts_to_embed(self, texts: Iterable[str]) -> list[str]:
        """What judging these texts would embed, if that is worth doing in one batch."""
        return []


class Language(ABC):
    """One language's phrases, word lists and grammar. A method that is not abstract suits most languages as it is."""

    name: str
    """In English, as prompts and messages give it."""
    code: str
    other_names: tuple[str, ...]
    """What a designer may write for the code, in lower case."""
    names_for_others: Mapping[str, str] = MappingProxyType({})
    """The code of each other language, by its name in this one."""
    cues: Mapping[Cue, str]
    word_lists: Mapping[WordList, tuple[str, ...]]
    import_vocabulary: ImportVocabulary
    drawn_objects: Mapping[str, str] = MappingProxyType({})
    """By the key of each of the map's drawings, a pattern of its names. The English ones are beside the drawings."""

    full_stop = "."
    has_spaces = True
    """Whether there are spaces between words."""
    half_of_day_follows_hour = True
    """As "pm" does, so that in "2-4pm" it speaks for both hours."""
    longest_mood = 30
    """In characters."""
    longest_stock_reply = 20
    """The characters up to which a line may be repeated without being an echo."""
    words_shared_by_same_news = 3
    """The content words in common from which two pieces of news are about the same thing."""

    # Recognising the language

    @abstractmethod
    def has_tag(self, tag: str) -> bool:
        """Whether a scenario's `language` names it."""

    @abstractmethod
    def appears_in(self, text: str) -> bool:
        """Whether any of the text is in its script."""

    @abstractmethod
    def is_most_of(self, text: str) -> bool:
        """Whether the text is written in it, but for a name or two."""

    # Words

    @property
    @abstractmethod
    def phrasebook(self) -> Phrasebook:
        """The sentences that Townsfolk writes into a story."""

    @abstractmethod
    def content_words(self, text: str) -> frozenset[str]:
        """The words that carry meaning, including those of any other language in the text."""

    def search_terms(self, text: str) -> list[str]:
        """What retrieval matches the text by, in order and with repeats. A word's forms should give the same term."""
        return sorted(self.content_words(text))

    def ngrams(self, word: str) -> tuple[str, ...]:
        """A content word and its pieces, for the n-gram embedder."""
        marked = f"<{word}>"
        return word, *(marked[at : at + size] for size in (3, 4) for at in range(len(marked) - size + 1))

    @abstractmethod
    def short_place_name(self, name: str) -> str:
        """What people call a place for short: "the cafe" for Corner Cafe."""

    @abstractmethod
    def occasion(self, text: str) -> str | None:
        """The party, meeting or the like that the text names."""

    @abstractmethod
    def claim(
        self, statement: str, keywords: Sequence[str], people: Iterable[str], vectors: Embeddings | None
    ) -> Claim:
        """A topic's statement, ready to be looked for. With no vectors, no paraphrase is found."""

    @abstractmethod
    def denials_of(self, what: str) -> DenialReader:
        """A reader of whether a text calls off the occasion that these few words describe."""

    # Times and days

    @abstractmethod
    def with_plain_times(self, text: str) -> str:
        """The prose with its times in figures, and "to" before one that is an end: "19:00 to 21:30"."""

    @abstractmethod
    def time_beside(self, cue: str, text: str) -> int | None:
        """The time of day that the prose gives for what the pattern `cue` finds."""

    @abstractmethod
    def day_in(self, text: str, today: date) -> date | None:
        """The day that the prose names, for one who says it on `today`."""

    @abstractmethod
    def with_dates(self, text: str, today: date, calendar: Calendar) -> str:
        """The prose with a date in place of each word such as "tomorrow"."""

    @abstractmethod
    def weekday(self, word: str) -> int | None:
        """The day of the week that a word names, counted from Monday as 0."""

    def past_periods(self, sentence: str, now: datetime) -> list[Period]:
        """The stretches of the past that the sentence names, for one who is asked it `now`."""
        return []

    def clock_in_figures(self, field: str) -> str:
        """A field that holds a time of day, in a form that `times.parse_clock` reads."""
        return field

    def date_in_figures(self, field: str) -> str:
        """A field that begins with a date, with that in a form that `times.parse_moment` reads."""
        return field

    # Who is speaking

    @abstractmethod
    def in_first_person(self, text: str) -> str:
        """What is said to someone ("You are late") as they would say it."""

    @abstractmethod
    def as_their_own(self, text: str, name: str) -> str:
        """What is told of someone ("Ann is late") as they would say it."""

    @abstractmethod
    def as_told_of(self, text: str, name: str) -> str:
        """What someone says ("I am late") as it would be told of them."""

    @abstractmethod
    def memory_as_you(self, text: str, name: str) -> str:
        """A memory in the phrasebook's words, with "you" in place of its owner's name."""

    @abstractmethod
    def retold_line(self, speaker: str, words: str, *, to_you: bool, in_confidence: bool) -> str:
        """A line that was heard, without the names of those to whom it was said."""

    # Acts and states

    @abstractmethod
    def without_subject(self, text: str, name: str) -> str:
        """A mind's words for what someone does, without their name or a pronoun at the start."""

    @abstractmethod
    def as_activity(self, text: str, *, inflect: bool) -> str:
        """Those words as a short phrase that can follow "Ben is". Only with `inflect` may its verbs change form."""

    def emoji_names(self, text: str) -> list[str]:
        """Names of emoji that might picture the text, the best first."""
        return []

    # For the rehearsal mind

    @property
    @abstractmethod
    def script_cues(self) -> Mapping[str, str]:
        """By the name of each of the rehearsal's scripts, the pattern of the activities that it plays."""

    @abstractmethod
    def object_names(self, kind: str) -> Sequence[str]:
        """How the name of an object may end, if it is of a kind that a script asks for."""

    @abstractmethod
    def project_in(self, sentence: str) -> str | None:
        """The work that the sentence says someone is in the middle of."""

    @abstractmethod
    def as_past_sight(self, text: str) -> str:
        """The memory of an object's state, as one would tell of it later."""
