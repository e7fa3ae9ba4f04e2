"""After a talk, each speaker keeps what was said, what they make of the other, and anything that they agreed to."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from pydantic import BaseModel

from townsfolk.cognition import wording
from townsfolk.cognition.plan_day import STRETCH
from townsfolk.cognition.question import TEXT, Question, Schema, Unfit, ask, basics, one_of, paragraphs, record, shorten
from townsfolk.cognition.viewpoint import KnownPlace, at_place, find_place, known_places, sites
from townsfolk.engine import events
from townsfolk.engine.records import Commitment, Line
from townsfolk.engine.state import Agent, Conversation
from townsfolk.engine.town import Town
from townsfolk.memory.records import Source
from townsfolk.scenario.prose import as_sentence, day_in, mentions, sentences, times_in
from townsfolk.scenario.times import DAY, clock, parse_clock
from townsfolk.scenario.tree import name_of

_USUAL_LENGTH, _LONGEST = 60, 12 * 60


class Agreement(BaseModel):
    what: str
    place: str
    date: str
    start: str
    end: str = ""


class Recap(BaseModel):
    summary: str
    impression: str = ""
    agreed: Agreement | None = None


@dataclass(frozen=True, slots=True)
class Kept:
    summary: str
    impression: str = ""
    commitment: Commitment | None = None


@dataclass(frozen=True, kw_only=True)
class RecapQuestion(Question[Recap, Kept]):
    """`heard` holds the ids of the speaker's memories of these lines."""

    kind = "recap"
    answer_type = Recap
    max_tokens = 400
    temperature = 0.3

    partner: str
    where: str
    lines: tuple[Line, ...]
    heard: tuple[int, ...]
    places: tuple[KnownPlace, ...]

    def prompt(self) -> str:
        name, calendar = self.me.name, self.calendar
        return paragraphs(
            f"Today is {calendar.day_name(self.now)} ({calendar.day(self.now)}), and it is {clock(self.now)}. "
            f"{name} has just talked with {self.partner}.",
            transcript(self.lines),
            'Answer with:\n"summary": what was said, in one or two sentences, keeping any news, date and place\n'
            f'"impression": what {name} now thinks of {self.partner}, in one sentence\n'
            f'"agreed": null, unless {name} agreed in this talk to be somewhere at a set time. Then it has "what" '
            f'(a few words), "place" (one of: {", ".join(place.path for place in sites(self.places))}), '
            '"date" (YYYY-MM-DD), "start" and "end" (HH:MM, 24-hour).',
        )

    def schema(self) -> Schema:
        place = one_of([place.path for place in sites(self.places)])
        agreement = record(what=TEXT, place=place, date=TEXT, start=TEXT, end=TEXT)
        return record(summary=TEXT, impression=TEXT, agreed={"anyOf": [{"type": "null"}, agreement]})

    def check(self, answer: Recap) -> Kept:
        if not wording.has_words(answer.summary):
            raise Unfit('"summary" must say what was said.')
        impression = as_sentence(shorten(answer.impression, 240)) if wording.has_words(answer.impression) else ""
        return Kept(
            as_sentence(shorten(answer.summary, 1200)), impression, answer.agreed and self._pinned(answer.agreed)
        )

    def _pinned(self, agreed: Agreement) -> Commitment | None:
        """Pins an agreement to a date. Models muddle days, so where the talk named just one, that is the day."""
        today = self.calendar.day(self.lines[0].time)
        said = [sentence for line in self.lines for sentence in sentences(line.text)]
        timed = [sentence for sentence in said if times_in(sentence) != (None, None)]
        days = _days_in(timed, today) or _days_in(said, today)
        if not (days or timed or self.me.language):
            return None  # Nobody named a day or an hour.
        day = days.pop() if len(days) == 1 else day_in(agreed.date, today)
        place = find_place(agreed.place, self.me, self.places)
        try:
            start = self.calendar.midnight(day or today) + parse_clock(agreed.start)
        except ValueError:
            return None
        length = _USUAL_LENGTH
        with suppress(ValueError):
            length = (parse_clock(agreed.end) - start) % DAY
        end = start + (length if 0 < length <= _LONGEST else _USUAL_LENGTH)
        if place is None or end <= self.now or not wording.has_words(agreed.what):
            return None
        return Commitment(shorten(agreed.what, 120).rstrip("."), place.path, start, end, self.partner)

    def fallback(self) -> Kept:
        return Kept("")

    def apply(self, town: Town, agent: Agent, outcome: Kept) -> None:
        name, partner = agent.name, self.partner

        def keep(text: str, detail: str) -> None:
            town.remember(agent, "conversation", text.strip(), Source("derived", partner, detail, evidence=self.heard))

        keep(f"{name} talked with {partner} {self.where}. {outcome.summary}", "talk")
        if outcome.impression:
            text = (
                outcome.impression
                if mentions(outcome.impression, partner)
                else f"About {partner}: {outcome.impression}"
            )
            if text != agent.impressions.get(partner):
                keep(text, "impression")
        new = outcome.commitment
        if new and not any(c.place == new.place and c.start < new.end and new.start < c.end for c in agent.commitments):
            town.emit(events.Committed(name, new))
            when = f"{self.calendar.day_name(new.start)} from {clock(new.start)} to {clock(new.end)}"
            text = f"{name} has agreed with {partner} to be at {name_of(new.place)} on {when}: {new.what}."
            town.remember(agent, "plan", text, Source("derived", partner, "commitment", evidence=self.heard))
            if agent.day and new.start < agent.day.sleeps + STRETCH:
                town.emit(events.Unsettled(name, text))


def _days_in(said: list[str], today: date) -> set[date]:
    return {day for sentence in said if (day := day_in(sentence, today))}


def transcript(lines: Sequence[Line]) -> str:
    return "\n".join(f"{line.speaker}: {line.text}" for line in lines)


def recap(town: Town, agent: Agent, talk: Conversation) -> None:
    ids, heard = {line.id for line in talk.lines}, []
    for memory in reversed(agent.stream.memories):
        if memory.time < talk.lines[0].time:
            break
        if memory.source.line in ids:
            heard.append(memory.id)
    question = RecapQuestion(
        **basics(town, agent),
        partner=next(name for name in talk.speakers if name != agent.name),
        where=at_place(town, talk.place),
        lines=tuple(talk.lines),
        heard=tuple(sorted(heard)),
        places=known_places(town, agent),
    )
    ask(town, question, town.settings.short_thought)
