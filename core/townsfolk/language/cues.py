"""Named patterns and word lists, each gathered from every language.

They hold whatever the scenario's language, since a town in one language may be described partly in another.
Each language's own are in its `vocabulary.py`, which leaves out those that it has no use for.
"""

import re
from enum import Enum, auto
from functools import cached_property

from townsfolk.language.registry import languages


class Cue(Enum):
    """Something to look for in a text, as in `Cue.DANGER.is_in(line)`. Case is ignored, but within `(?-i:...)`."""

    # Sentences
    SENTENCE_BREAK = auto()
    """Between two sentences."""
    NEGATION = auto()
    """A word such as "not" or "never"."""
    DENIAL = auto()
    """Words that say that something is false or called off."""
    ASKS_IF_REAL = auto()
    """The plain ways of asking someone whether they are a real person."""

    # Times and days
    HALF_OF_THE_DAY = auto()
    """What puts an hour before or after noon."""
    HOUR_ON_A_DIAL = auto()
    """An hour that could be before noon or after."""
    BEFORE_A_SPAN = auto()
    """What may open a span of time, such as "from"."""
    WITHIN_A_SPAN = auto()
    """What stands between the ends of a span of time."""
    BEFORE_AN_END = auto()
    """The end of the prose before a time at which something stops."""
    NEXT_DAY = auto()
    """What says that a span ends on the day after it starts."""
    YEAR = auto()
    """What marks a year that may not be in figures."""
    WEEKDAY = auto()
    """A day of the week beside a date. The pattern's one group is a word for `Language.weekday`."""
    WITHIN_A_RANGE_OF_DAYS = auto()
    """What stands between the days of "Mon-Fri"."""
    WAKING = auto()
    """Getting up."""
    BEDTIME = auto()
    """Going to bed."""
    BREAKFAST = auto()
    LUNCH = auto()
    DINNER = auto()

    # Acts, states and moods in a mind's answer
    LEAD_IN = auto()
    """What an assistant puts before the thing that it was asked to write."""
    PURPOSE_AFTER_AN_ACT = auto()
    """ "For the party", in "buying candles for the party"."""
    PURPOSE_BEFORE_AN_ACT = auto()
    """The same, where it comes first."""
    BEFORE_A_STATE = auto()
    """ "The stove is", in "The stove is hot"."""
    FEELING = auto()
    """A mood within a sentence. The pattern's one group is the mood."""
    BEFORE_A_MOOD = auto()
    """Words that only lead up to a mood."""

    # The rehearsal: places
    EATERY = auto()
    """A place to eat or drink."""
    SHOP = auto()
    LIBRARY = auto()
    WASHROOM = auto()
    BEFORE_A_SIGHTS_PLACE = auto()
    """What leads up to the place in the memory of a sight."""
    AFTER_A_SIGHTS_PLACE = auto()
    """What follows that place."""

    # The rehearsal: a persona's background
    TEACHER = auto()
    STUDENT = auto()
    WRITER = auto()
    SHOPKEEPER = auto()
    WORKER = auto()
    """Any other job."""
    NIGHT_WORK = auto()
    NOT_THEIR_JOB = auto()
    """What shows a job to be someone else's, or over."""
    SLEEPING_HOURS = auto()
    """The part of a sentence that tells when someone gets up or goes to bed."""
    BEFORE_A_GOAL = auto()
    """ "Ann wants to", in "Ann wants to learn the flute"."""
    DISLIKE = auto()
    HATRED = auto()
    FONDNESS = auto()
    DISTRUST = auto()
    SOCIABLE = auto()
    INDISCREET = auto()
    DISCREET = auto()

    # The rehearsal: activities
    EATING = auto()
    """What shows that an activity which names a meal is the eating of it."""
    STUDYING = auto()
    CHORE = auto()
    """An act too everyday to be worth noticing."""
    STAGE_OF_A_TASK = auto()
    """What the phrasebook adds to a task for its first or last hour."""

    # The rehearsal: news and questions
    DANGER = auto()
    NOTABLE = auto()
    """What makes news worth passing on."""
    PRIVATE = auto()
    """What one would keep to oneself."""
    CALLED_OFF = auto()
    """What may tell someone not to go: a cancellation, or a warning."""
    KEEP_AWAY = auto()
    """A warning not to go."""
    SUMMONS = auto()
    """What tells someone to go."""
    DENYING_PHRASE = auto()
    """What `WordList.DENYING` is, for a language with no spaces."""
    ASKING_PHRASE = auto()
    """What `WordList.ASKING` is, for a language with no spaces."""
    ASKS_WHO_YOU_ARE = auto()
    ASKS_WHAT_YOU_ARE_DOING = auto()

    # The rehearsal: what a goal or a request is for
    SEEKING = auto()
    FOLLOWING = auto()
    GIVING = auto()
    PAYING = auto()
    PUTTING_DOWN = auto()
    COME_NOW = auto()
    """What calls someone to a place this minute."""
    MOVED = auto()
    """What says that an occasion has a new time or place."""

    @cached_property
    def pattern(self) -> str:
        """Every language's pattern, as alternatives."""
        return "|".join(language.cues[self] for language in languages() if self in language.cues)

    @cached_property
    def regex(self) -> re.Pattern[str]:
        """The pattern, compiled."""
        return re.compile(self.pattern, re.IGNORECASE)

    def is_in(self, text: str) -> bool:
        """Whether it is found anywhere in the text."""
        return self.regex.search(text) is not None

    def removed_from(self, text: str) -> str:
        """The text without it."""
        return self.regex.sub("", text)


class WordList(Enum):
    """Words that mean the same to Townsfolk, as in `name in WordList.BED.words`."""

    # Times and days
    NOON = auto()
    MIDNIGHT = auto()
    WORKING_DAYS = auto()
    """Monday to Friday, in the singular."""
    WEEKEND = auto()
    EVERY_DAY = auto()

    # Places and objects
    HOME = auto()
    """What a mind may write for its own home."""
    BED = auto()
    SLEPT_IN = auto()
    """A word in the name of anything to sleep in."""
    GOT_ONTO = auto()
    """The last word in the name of furniture that one uses by getting on or into it."""
    UNREMARKABLE_STATE = auto()
    UNCHANGED_STATE = auto()

    # Activities
    ASLEEP = auto()
    """A sleeper's activity, as the phrasebook has it."""

    # The rehearsal
    ATTENDING = auto()
    """How an activity begins that is spent at an event."""
    AT_BEFORE_A_VERB = auto()
    """What opens an activity that names its place first."""
    RESOLVE = auto()
    """How a sentence begins that says what one means to do."""
    DENYING = auto()
    """Words that deny news, and say nothing of what it is about."""
    ASKING = auto()
    """Words that ask, and say nothing of what about."""

    @cached_property
    def words(self) -> tuple[str, ...]:
        """Every language's words."""
        return tuple(word for language in languages() for word in language.word_lists.get(self, ()))
