"""Commitments: after a talk or a piece of news, an agent says what it now means to go to, and what is off or moved."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from pydantic import BaseModel, ConfigDict

from townsfolk.cognition import wording
from townsfolk.cognition.conversing.state import ConversingState, EndedTalk
from townsfolk.cognition.feeling.scale import as_told
from townsfolk.cognition.feeling.state import feeling_of
from townsfolk.cognition.planning.diary import DiaryChanges, Entry, write_in_diary
from townsfolk.cognition.planning.state import COMMITMENT, LooseEnd, PlanningState
from townsfolk.cognition.question import (
    TEXT,
    YES_OR_NO,
    Question,
    Schema,
    Unfit,
    ask,
    basics,
    many,
    numbered,
    one_of,
    record,
    transcript,
)
from townsfolk.cognition.viewpoint import KnownPlace, find_place, known_places, sites
from townsfolk.engine import events
from townsfolk.engine.records import Commitment, Feeling, Line
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.language.periods import dated_query
from townsfolk.language.prose import day_meant, has_words, sentences, shorten, times_in
from townsfolk.language.punctuation import FULL_STOPS
from townsfolk.language.times import DAY, clock, parse_clock
from townsfolk.memory.records import Memory
from townsfolk.memory.sources import Told
from townsfolk.place_paths import name_of
from townsfolk.scenario.prompts import Blanks

STANDS, OFF, CHANGED = "stands", "off", "changed"
NOT_SAID, NOW = "not said", "now"
_USUAL_LENGTH, _LONGEST = 60, 12 * 60
_DAYS_SHOWN, _FURTHEST_DAY = 7, 330
_LONGEST_TRANSCRIPT, _MOST_ENTRIES = 40, 12


class Arrangement(BaseModel):
    """A meeting or an event, as a mind gives it. `status` is for one that was in the diary, `going` for a new one."""

    what: str = ""
    status: str = STANDS
    day: str = ""
    start: str = ""
    end: str = ""
    place: str = ""
    going: bool = True


class CommitmentAnswer(BaseModel):
    """A mind's answer. What was in the diary comes under keys of its own."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Arrangement | str]

    thought: str = ""
    new: list[Arrangement]
    urgent: bool = False


@dataclass(frozen=True, kw_only=True)
class CommitmentQuestion(Question[CommitmentAnswer, DiaryChanges]):
    """It is about the `lines` of a talk with `partner`, or else about `news`. `heard` are the ids of those memories."""

    kind = COMMITMENT
    answer_type = CommitmentAnswer
    temperature_setting = "judgement_temperature"

    diary: tuple[Entry, ...]
    places: tuple[KnownPlace, ...]
    partner: str = ""
    where: str = ""
    lines: tuple[Line, ...] = ()
    news: tuple[Memory, ...] = ()
    heard: tuple[int, ...] = ()
    distrusted: tuple[Feeling, ...] = ()
    has_agreed: bool = False
    """Whether the agent has said, in its recap, that a meeting was agreed. A small model may else leave it out."""

    @property
    def reply_tokens(self) -> int:
        return 450 + 80 * len(self.diary)

    @property
    def entries(self) -> dict[str, Entry]:
        """By their keys in the answer."""
        return {f"entry{number}": entry for number, entry in enumerate(self.diary, 1)}

    @property
    def said_at(self) -> int:
        """The minute from which "in an hour" and "tomorrow" count."""
        return self.lines[0].time if self.lines else min((memory.time for memory in self.news), default=self.now)

    def blanks(self) -> Blanks:
        today, tomorrow, *later = (self.calendar.day_name(self.said_at + ahead * DAY) for ahead in range(_DAYS_SHOWN))
        is_about_them = any(memory.kind == "seed" for memory in self.news)
        return {
            "began": clock(self.said_at),
            "today": today,
            "tomorrow": tomorrow,
            "later_days": tuple(later),
            "places": tuple(place.path for place in sites(self.places)),
            "where": self.where,
            "distrusted": tuple(as_told(one, one.about) for one in self.distrusted),
            "own_events": () if is_about_them else tuple(filter(has_an_hour, sentences(self.me.currently))),
            "diary": numbered(map(self.engagement, self.diary)),
            "transcript": transcript(self.lines, self.me.name),
            "news": tuple(self.memory_wording.whole(memory, as_you=True) for memory in self.news),
            "is_own_news": is_about_them,
            "has_agreed": self.has_agreed and not self.diary,
            **dict(zip(("monday", "tuesday", "wednesday", "thursday"), self.calendar.days, strict=False)),
            "june": self.calendar.months[5],
        }

    def schema(self) -> Schema:
        place = one_of([*(place.path for place in sites(self.places)), NOT_SAID])
        status = one_of([STANDS, OFF, CHANGED])
        old = {
            key: record(what=one_of([entry.what]), status=status, day=TEXT, start=TEXT, place=place)
            for key, entry in self.entries.items()
        }
        new = record(what=TEXT, day=TEXT, start=TEXT, end=TEXT, place=place, going=YES_OR_NO)
        return record(thought=TEXT, **old, new=many(new), urgent=YES_OR_NO)

    def check(self, answer: CommitmentAnswer) -> DiaryChanges:
        dropped: list[Entry] = []
        added: list[Entry] = []
        declined = [entry for one in answer.new if not one.going and (entry := self._entry(one))]
        for key, old in self.entries.items():
            written = answer.__pydantic_extra__.get(key, STANDS)
            given = Arrangement(status=written) if isinstance(written, str) else written
            now_is = self._revised(old, given)
            is_changed_to_not_going = now_is == old and given.status.strip().lower() == CHANGED
            if is_changed_to_not_going and any(_says_no_more(one, old) for one in declined):
                now_is = None
            if now_is != old:
                dropped.append(old)
                added += filter(None, [now_is])
        for given in answer.new:
            new = self._entry(given) if given.going and has_words(given.what) else None
            kept = [entry for entry in (*self.diary, *added) if entry not in dropped]
            if new and not any(_says_no_more(new, entry) for entry in kept):
                outdated = [old for old in kept if _says_no_more(old, new) or _is_elsewhere(old, new)]
                dropped += [old for old in outdated if old in self.diary]
                added = [*(entry for entry in added if entry not in outdated), new]
        thought = shorten(wording.plain(answer.thought), 300)
        return DiaryChanges(tuple(dropped), tuple(added), (thought or self._last_words) if answer.urgent else "")

    @property
    def _last_words(self) -> str:
        return self.news[-1].text if self.news else self.lines[-1].text

    def _revised(self, old: Entry, given: Arrangement) -> Entry | None:
        """None if it is off. Otherwise it is at the day, hour and place given. What is left out stays as it was."""
        status = given.status.strip().lower()
        if status not in (STANDS, OFF, CHANGED):
            raise Unfit(f'"status" must be one of: {STANDS}, {OFF}, {CHANGED}.')
        return None if status == OFF else self._entry(given, old)

    def _entry(self, given: Arrangement, old: Entry | None = None) -> Entry | None:
        """A commitment if its day, hour and place are known, or else a loose end. None if it is over."""
        what = shorten(wording.plain(given.what), 120).rstrip(FULL_STOPS)
        known = _as_loose_end(old) if old else LooseEnd(what, "", None, None, self.partner, self.now)
        day, time = self._midnight(given.day), _time_of_day(given.start)
        if given.start.strip().lower() == NOW:
            day, time = self.now - self.now % DAY, self.now % DAY
        place = None if given.place in ("", NOT_SAID) else find_place(given.place, self.me, self.places)
        entry = replace(
            known,
            place=place.path if place and place.path != self._site_of(known.place) else known.place,
            day=known.day if day is None else day,
            time=known.time if time is None else time,
        )
        if entry.day is None or entry.time is None or not entry.place:
            return entry if entry.end > self.now else None
        start, ends = entry.day + entry.time, _time_of_day(given.end)
        length = 0 if ends is None else (ends - start) % DAY
        if not 0 < length <= _LONGEST:
            length = old.end - old.start if isinstance(old, Commitment) else _USUAL_LENGTH
        commitment = Commitment(entry.what, entry.place, start, start + length, entry.made_with)
        return commitment if commitment.end > self.now else None

    def _site_of(self, path: str) -> str:
        return next((place.site for place in self.places if place.path == path), path)

    def _midnight(self, written: str) -> int | None:
        """A date with no year that has just gone by is in the past, and not nearly a year off."""
        day = day_meant(written, self.calendar, self.said_at)
        if day is None:
            gone_by = dated_query(written, self.calendar, self.said_at).spans
            return next((start - start % DAY for start, _ in gone_by), None)
        midnight = self.calendar.midnight(day)
        return midnight - 365 * DAY if midnight > self.now + _FURTHEST_DAY * DAY else midnight

    def fallback(self) -> DiaryChanges:
        return DiaryChanges()

    def apply(self, town: Town, agent: Agent, outcome: DiaryChanges) -> None:
        write_in_diary(town, agent, outcome, self.heard)

    @classmethod
    def ask_afresh(cls, town: Town, agent: Agent, asked: events.Asked) -> None:
        talk = ConversingState.of(agent).awaiting_recap.get(asked.number)
        town.withdraw(asked)
        lately = agent.stream.since(asked.due - town.settings.quick_thought - town.settings.short_thought)
        if talk:
            weigh_talk(town, agent, talk)
        elif news := [memory for memory in lately if isinstance(memory.source, Told)]:
            weigh_news(town, agent, news[::-1])


def _time_of_day(written: str) -> int | None:
    with suppress(ValueError):
        return parse_clock(written)
    return times_in(written)[0]


def has_an_hour(text: str) -> bool:
    """Whether the text names a time of day."""
    return times_in(text)[0] is not None


def _as_loose_end(entry: Entry) -> LooseEnd:
    if isinstance(entry, LooseEnd):
        return entry
    time = entry.start % DAY
    return LooseEnd(entry.what, entry.place, entry.start - time, time, entry.made_with, entry.start)


def _says_no_more(one: Entry, other: Entry) -> bool:
    """Whether they are the same occasion, and all that is known of the one is known of the other."""
    if isinstance(one, Commitment):
        return isinstance(other, Commitment) and one.place == other.place and other.start <= one.start < other.end
    whole = _as_loose_end(other)
    pairs = zip((one.day, one.time, one.place or None), (whole.day, whole.time, whole.place), strict=True)
    agreeing = [mine == theirs for mine, theirs in pairs if mine is not None]
    return all(agreeing) and (len(agreeing) > 1 or one.what.casefold() == other.what.casefold())


def _is_elsewhere(one: Entry, other: Entry) -> bool:
    """Whether they are the same thing at the same time, so that only the place can have changed."""
    if isinstance(one, Commitment) and isinstance(other, Commitment):
        return (one.what.casefold(), one.start) == (other.what.casefold(), other.start)
    return False


def weigh_talk(town: Town, agent: Agent, talk: EndedTalk, *, has_agreed: bool = False) -> None:
    """Asks what a talk has changed, of one who has just left it."""
    company = talk.company(agent.name)
    if company and not agent.is_visitor and keeps_a_diary(town):
        question = replace(
            _question(town, agent, talk.memories(agent)),
            partner=company[0],
            where=name_of(town.world.sites[talk.place]) if talk.place else "",
            lines=talk.lines[-_LONGEST_TRANSCRIPT:],
            has_agreed=has_agreed,
        )
        ask(town, question, town.settings.quick_thought, subjects=company[:1])


def weigh_news(town: Town, agent: Agent, news: Sequence[Memory]) -> None:
    """Asks what these words, which were no part of a talk of the agent's, have changed."""
    news = news[-_LONGEST_TRANSCRIPT:]
    ask(town, replace(_question(town, agent, news), news=tuple(news)), town.settings.quick_thought)


def _question(town: Town, agent: Agent, heard: Sequence[Memory]) -> CommitmentQuestion:
    feelings = (feeling_of(agent, name) for name in dict.fromkeys(memory.source.person for memory in heard))
    return CommitmentQuestion(
        **basics(town, agent, CommitmentQuestion),
        diary=diary_of(town, agent)[:_MOST_ENTRIES],
        places=known_places(town, agent),
        heard=tuple(memory.id for memory in heard),
        distrusted=tuple(feeling for feeling in feelings if feeling.trust < 0),
    )


def diary_of(town: Town, agent: Agent) -> tuple[Entry, ...]:
    """The commitments and loose ends that are not over."""
    plans = PlanningState.of(agent)
    return (*plans.commitments_after(town.now), *plans.loose_ends_after(town.now))


def keeps_a_diary(town: Town) -> bool:
    """Whether agents note what they agree to."""
    return town.settings.planning and town.settings.commitments
