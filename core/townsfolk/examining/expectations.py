"""What a scene expects. Each kind says, from the journal alone, how a take falls short of it."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, model_validator

from townsfolk.cognition.acting.state import Reacted
from townsfolk.cognition.planning.state import Committed, DayPlanned, StepsPlanned, Withdrew
from townsfolk.engine import events
from townsfolk.engine.records import Block, Commitment
from townsfolk.examining.act_rules import Acts, Feels, Holds, Meets, Votes
from townsfolk.examining.rule import Rule
from townsfolk.examining.take import Take
from townsfolk.examining.wording import Wording, has_phrase
from townsfolk.language.times import clock
from townsfolk.place_paths import is_within, name_of, together
from townsfolk.scenario.fields import Authored, Hours, Listed, Moment, Name, Names, Text, Texts

_LEEWAY = 10
"""Minutes by which an engagement may be out, since "in two hours" counts from whenever it is said."""


class Engagement(Authored):
    """Somewhere to be. `what` and `end` matter only in a script."""

    start: Moment
    place: Text
    what: Text = "a meeting"
    end: Moment | None = None


class Engagements(Rule):
    """All that the person has agreed to, and not called off, when the scene ends."""

    are: Annotated[tuple[Engagement, ...], Listed]

    def faults(self, take: Take) -> Iterator[str]:
        held: list[Commitment] = []
        for entry in take.journal:
            if isinstance(entry.event, Committed) and entry.event.agent == self.who:
                held.append(entry.event.commitment)
            elif isinstance(entry.event, Withdrew) and entry.event.agent == self.who:
                held.remove(entry.event.commitment)
        for wanted in self.are:
            start = take.minute(wanted.start)
            kept = (one for one in held if abs(one.start - start) <= _LEEWAY and together(one.place, wanted.place))
            if found := next(kept, None):
                held.remove(found)
            else:
                yield f"{self.who} does not mean to be at {wanted.place} at {take.named(start)}."
        for extra in held:
            yield f"{self.who} wrongly means to be at {extra.place} at {take.named(extra.start)}."


class Whereabouts(Rule):
    """Where the person is `at` a time, at some time from then and `by` another, or all the time `until` another."""

    place: Text | None = Field(default=None, alias="in")
    out_of: Text | None = None
    at: Moment
    by: Moment | None = None
    until: Moment | None = None

    @model_validator(mode="after")
    def _is_clear(self) -> Self:
        if (self.place is None) == (self.out_of is None):
            raise ValueError('Give exactly one of "in" and "out_of".')
        if (self.by and self.until) or (self.by or self.until or self.at) < self.at:
            raise ValueError('Give at most one of "by" and "until", and not before "at".')
        return self

    def faults(self, take: Take) -> Iterator[str]:
        first, last = take.minute(self.at), take.minute(self.by or self.until or self.at)
        place, places = self.place or self.out_of or "", take.places(self.who, first, last)
        wrong = [minute for minute, here in places.items() if is_within(here, place) != bool(self.place)]
        wanted = f"{'in' if self.place else 'out of'} {place}"
        if not places:
            yield f"{self.who} is not in the town at {take.named(first)}."
        elif self.by and len(wrong) == len(places):
            yield f"{self.who} is not {wanted} at any time from {take.named(first)} to {clock(last)}."
        elif wrong and not self.by:
            found_in = places[wrong[0]] or "the street"
            yield f"{self.who} should be {wanted} at {take.named(wrong[0])}, and is in {found_in}."


class Says(Rule, Wording):
    """The lines that the mind wrote for the person, taken together."""

    def faults(self, take: Take) -> Iterator[str]:
        lines = [said.line for _, said in take.events(events.Said, examined_only=True) if said.line.speaker == self.who]
        if not lines:
            yield f"{self.who} says nothing."
            return
        texts = [line.text for line in lines]
        for fault in self.shortcomings(texts, take.scenario.calendar, lines[0].time):
            yield f'{self.who} {fault}: "{" / ".join(texts)}"'


class Answers(Rule, Wording):
    """What the person tells the user, who asks when the scene is over."""

    asked: Text = Field(max_length=2000)
    role: Name = Field(default="a visitor", alias="as")
    choices: Names = ()
    chooses: Name | None = None

    @model_validator(mode="after")
    def _chooses_a_choice(self) -> Self:
        if self.chooses and self.chooses not in self.choices:
            raise ValueError('"chooses" must be one of the "choices".')
        return self

    @property
    def interview(self) -> tuple[str, ...]:
        """The same for expectations of the very same question, which is then put only once."""
        return self.who, self.asked, self.role, *self.choices

    def faults(self, take: Take) -> Iterator[str]:
        answer = take.answers.get(self.interview)
        if answer is None or not answer.words:
            yield f"{self.who} gives no answer."
            return
        if self.chooses and answer.choice != self.chooses:
            yield f'{self.who} chooses "{answer.choice}", and not "{self.chooses}".'
        for fault in self.shortcomings([answer.words], take.scenario.calendar, take.end):
            yield f'{self.who} {fault}: "{answer.words}"'


class EndsTalk(Rule):
    """The person ends a talk, with one of their first `within` lines."""

    within: int = Field(default=1, ge=1)

    def faults(self, take: Take) -> Iterator[str]:
        spoken = [
            entry
            for entry in take.journal
            if isinstance(entry.event, events.Said) and entry.event.line.speaker == self.who
            if entry.cause in take.examined
        ]
        partings = {entry.cause for entry in take.journal if isinstance(entry.event, events.TalkEnded | events.Parted)}
        if not any(entry.cause in partings for entry in spoken[: self.within]):
            yield f"{self.who} does not end the talk within {self.within} of their lines."


class Reacts(Rule, Wording):
    """The person drops what they are doing, for something in these words."""

    def faults(self, take: Take) -> Iterator[str]:
        done = [one.step.activity for _, one in take.events(Reacted, examined_only=True) if one.agent == self.who]
        if not done:
            yield f"{self.who} carries on as before."
            return
        for fault in self.shortcomings(done, take.scenario.calendar, take.end):
            yield f'What {self.who} does {fault}: "{" / ".join(done)}"'


class Plans(Rule):
    """The person's latest plan has parts with any of these words, and each of those is within the bounds."""

    activity: Texts = Field(min_length=1)
    place: Text | None = None
    starts: Hours | None = None
    shortest: int = Field(default=0, ge=0)
    longest: int | None = Field(default=None, ge=1)

    def faults(self, take: Take) -> Iterator[str]:
        days = [planned.day for _, planned in take.events(DayPlanned) if planned.agent == self.who]
        blocks = [block for day in days[-1:] for block in day.blocks if self._is_meant(block)]
        if not blocks:
            yield f'{self.who} has nothing like "{self.activity[0]}" in the plan.'
        for block in blocks:
            planned = f'{self.who} plans "{block.activity}" from {clock(block.start)} to {clock(block.end)}'
            length = block.end - block.start
            if not self.shortest <= length <= (self.longest or length):
                yield f"{planned}, which is too {'short' if length < self.shortest else 'long'}."
            if self.starts and not self.starts.covers(block.start):
                yield f"{planned}, and it should start within {self.starts}."
            if self.place and not together(block.place, self.place):
                yield f"{planned} at {block.place}, and not at {self.place}."

    def _is_meant(self, block: Block) -> bool:
        return any(has_phrase(block.activity, phrase) for phrase in self.activity)


class Uses(Rule):
    """Of the minutes whose steps the mind planned, at least this `share` are at these objects, and none at those."""

    objects: Texts = Field(min_length=1)
    share: float = Field(default=0.5, gt=0, le=1)
    never: Texts = ()

    def faults(self, take: Take) -> Iterator[str]:
        planned = (one for _, one in take.events(StepsPlanned, examined_only=True) if one.agent == self.who)
        steps = [step for one in planned for step in one.steps]
        right = sum(step.end - step.start for step in steps if step.object in self.objects)
        if not steps or right < self.share * sum(step.end - step.start for step in steps):
            shown = "; ".join(f"{step.activity} ({name_of(step.object or step.place)})" for step in steps)
            yield f"{self.who} spends too little time at the {' or '.join(map(name_of, self.objects))}: {shown}"
        for step in steps:
            if step.object in self.never:
                yield f"{self.who} is {step.activity} at {step.object}."


class Expectation(Authored):
    """Exactly one of its fields is given."""

    engagements: Engagements | None = None
    whereabouts: Whereabouts | None = None
    says: Says | None = None
    answers: Answers | None = None
    ends_talk: EndsTalk | None = None
    reacts: Reacts | None = None
    plans: Plans | None = None
    uses: Uses | None = None
    acts: Acts | None = None
    meets: Meets | None = None
    holds: Holds | None = None
    feels: Feels | None = None
    votes: Votes | None = None
    any_of: tuple["Expectation", ...] = ()

    @model_validator(mode="after")
    def _expects_one_thing(self) -> Self:
        if sum(bool(value) for _, value in self) != 1:
            raise ValueError(f"An expectation needs exactly one of these: {', '.join(type(self).model_fields)}.")
        return self

    @property
    def rules(self) -> list[Rule]:
        """Its own, or those of its alternatives."""
        own = [value for _, value in self if isinstance(value, Rule)]
        return own + [rule for alternative in self.any_of for rule in alternative.rules]

    def faults(self, take: Take) -> list[str]:
        if not self.any_of:
            return list(self.rules[0].faults(take))
        each = [alternative.faults(take) for alternative in self.any_of]
        return [fault for faults in each for fault in faults] if all(each) else []
