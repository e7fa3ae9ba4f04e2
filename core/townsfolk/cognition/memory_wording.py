"""How a prompt puts an agent's memories."""

from dataclasses import dataclass

from townsfolk.cognition.viewpoint import Me
from townsfolk.language.first_person import as_their_own
from townsfolk.language.phrasebook import phrasebook
from townsfolk.language.prose import day_meant, shorten, times_in
from townsfolk.language.registry import story_language, story_languages
from townsfolk.language.times import DAY, Calendar, clock
from townsfolk.memory.records import Memory
from townsfolk.memory.sources import Authored, Heard, Seen, is_authored

NEAR_DAYS = {0: "today", 1: "tomorrow"}
"""By how many days ahead they are. Small models cannot tell from a date how far off it is."""
LONGER_IF_AUTHORED = 3
"""How many times `memory_length` a prompt shows of what was authored, found or planned."""
_USUAL_LENGTH = 120


@dataclass(frozen=True, slots=True)
class MemoryWording:
    """For this agent, at this minute. With `tells_times`, a memory's date has its time of day."""

    me: Me
    calendar: Calendar
    now: int
    tells_times: bool = False

    def dated(self, memory: Memory, text: str | None = None) -> str:
        """Its text, or this one, after when it happened. What has always been so has no date."""
        text = memory.text if text is None else text
        if memory.kind == "seed" and not was_given_a_date(memory):
            return text
        days, say = self.now // DAY - memory.time // DAY, phrasebook(self.me.language)
        if days > 700:
            return say("({count} years ago) {memory}", count=round(days / 365), memory=text)
        if days > 60:
            return say("({count} months ago) {memory}", count=round(days / 30.4), memory=text)
        when = say.each(("today", "yesterday"))[days] if days < 2 else say.day_name(self.calendar, memory.time)
        is_a_date_alone = was_given_a_date(memory) and memory.time % DAY == 0
        if self.tells_times and not is_a_date_alone:
            when += f" {clock(memory.time)}"
        return say("({when}) {memory}", when=when, memory=text)

    def brief(self, memory: Memory, *, as_you: bool = False) -> str:
        """As `whole`, cut to length. Talk and sights are cut sooner than what was authored, found or planned."""
        is_everyday = memory.kind == "conversation" or isinstance(memory.source, Seen)
        length = self.me.memory_length * (1 if is_everyday else LONGER_IF_AUTHORED)
        text = shorten(self.whole(memory, as_you=as_you), length)
        return self._with_dates(memory, text)

    def whole(self, memory: Memory, *, as_you: bool = False) -> str:
        """`as_you` puts a pronoun for the agent's name, lest a model take the memory for someone else's."""
        if isinstance(memory.source, Heard):
            return self._line(memory.source, memory.text, as_you=as_you)
        text = memory.text
        if as_you and is_authored(memory.source, "currently"):
            return as_their_own(text, self.me.name)
        if as_you and (memory.kind != "seed" or was_given_a_date(memory)):
            for language in story_languages(self.me.language):
                text = language.memory_as_you(text, self.me.name)
        return text

    def _with_dates(self, memory: Memory, text: str) -> str:
        """An earlier day's "tomorrow" becomes its date, and an event is said to be near, going on or over."""
        is_of_an_earlier_day = memory.time // DAY < self.now // DAY
        if memory.kind == "plan" or not (is_of_an_earlier_day or is_authored(memory.source, "currently")):
            return text
        start, end = times_in(text)
        day = day_meant(text, self.calendar, memory.time) if start is not None else None
        for language in story_languages(self.me.language) if is_of_an_earlier_day else ():
            text = language.with_dates(text, self.calendar.day(memory.time), self.calendar)
        near = NEAR_DAYS.get((day - self.calendar.day(self.now)).days) if day else None
        if near == NEAR_DAYS[0] and start is not None and self.now % DAY >= start:
            length = (end - start) % DAY if end is not None else _USUAL_LENGTH
            near = "going on now" if self.now % DAY < start + length else "over"
        return f"{text} (That is {near}.)" if near else text

    def _line(self, heard: Heard, whole: str, *, as_you: bool) -> str:
        """To whom a line was said is seldom worth its tokens, unless it was said in confidence."""
        to_you = as_you and heard.to == (self.me.name,)
        if heard.is_confided and not to_you:
            return whole
        language = story_language(self.me.language)
        return language.retold_line(heard.speaker, heard.words, to_you=to_you, in_confidence=heard.in_confidence)


def was_given_a_date(memory: Memory) -> bool:
    """Whether its author said when it happened."""
    return isinstance(memory.source, Authored) and memory.source.dated
