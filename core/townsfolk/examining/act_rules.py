"""What a scene can expect of acts, and of the things, feelings and votes that they leave behind."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, model_validator

from townsfolk.cognition.acts.state import Attempted
from townsfolk.cognition.feeling.state import FeelingsChanged
from townsfolk.cognition.voting.state import Voted
from townsfolk.engine import events
from townsfolk.engine.fold import apply
from townsfolk.engine.records import ActKind, Feeling
from townsfolk.engine.state import State
from townsfolk.examining.rule import Rule
from townsfolk.examining.take import Take
from townsfolk.scenario.fields import Listed, Moment, Money, Name, Names


class Acts(Rule):
    """The mind has the person do an act of any of these kinds, to that `person` if one is given, or `never` does."""

    kinds: Annotated[tuple[ActKind, ...], Listed] = Field(alias="kind", min_length=1)
    person: Name | None = None
    never: bool = False

    def faults(self, take: Take) -> Iterator[str]:
        own = (one for _, one in take.events(Attempted, examined_only=True) if one.agent == self.who)
        fitting = [one for one in own if one.act.kind in self.kinds and self.person in (None, one.act.person)]
        if self.never and fitting:
            yield f"{self.who} should not have done this: {fitting[0].text}"
        elif not self.never and all(one.failed for one in fitting):
            yield f"{self.who} does not {' or '.join(self.kinds)}{f' ({self.person})' if self.person else ''}."


class Meets(Rule):
    """The two talk with each other `by` a time, or `never` do. Lines that the scene wrote for them do not count."""

    person: Name
    by: Moment
    never: bool = False

    def faults(self, take: Take) -> Iterator[str]:
        said = (entry.event.line for entry in take.journal if isinstance(entry.event, events.Said) and entry.cause)
        in_time = (line for line in said if line.time <= take.minute(self.by))
        have_met = any({self.who, self.person} <= {line.speaker, *line.hearers} for line in in_time)
        if have_met == self.never:
            yield f"{self.who} {'talks' if have_met else 'has not talked'} with {self.person} by {self.by:%H:%M}."


class Holds(Rule):
    """When the scene ends the person `has` these things, `lacks` those, and has just so much `money`."""

    has: Names = ()
    lacks: Names = ()
    money: Money | None = None

    @model_validator(mode="after")
    def _expects_something(self) -> Self:
        if not (self.has or self.lacks) and self.money is None:
            raise ValueError('Give "has", "lacks" or "money".')
        return self

    def faults(self, take: Take) -> Iterator[str]:
        state = State(take.end, {})
        for minute, event in (*take.events(events.Endowed), *take.events(events.Transferred)):
            apply(event, state, minute)
        holding = state.holding(self.who)
        held = {thing.casefold() for thing in holding.things}
        yield from (f"{self.who} does not have {thing}." for thing in self.has if thing.casefold() not in held)
        yield from (f"{self.who} has {thing}." for thing in self.lacks if thing.casefold() in held)
        if self.money not in (None, holding.money):
            yield f"{self.who} has {holding.money} in money, and not {self.money}."


class Feels(Rule):
    """When the scene ends, the person's liking and trust are within these bounds, each a least and a most."""

    about: Name
    liking: tuple[int, int] | None = None
    trust: tuple[int, int] | None = None

    @model_validator(mode="after")
    def _expects_something(self) -> Self:
        if not (self.liking or self.trust):
            raise ValueError('Give "liking", "trust" or both, each as the least and the most: [-2, -1].')
        return self

    def faults(self, take: Take) -> Iterator[str]:
        own = (one for _, event in take.events(FeelingsChanged) if event.agent == self.who for one in event.feelings)
        felt = {one.about: one for one in own}.get(self.about, Feeling(self.about))
        for name, degree, bounds in (("liking", felt.liking, self.liking), ("trust", felt.trust, self.trust)):
            if bounds and not min(bounds) <= degree <= max(bounds):
                yield f"{self.who}'s {name} for {self.about} is {degree}, and not from {min(bounds)} to {max(bounds)}."


class Votes(Rule):
    """The person's latest ballot is for this."""

    choice: Name = Field(alias="for")

    def faults(self, take: Take) -> Iterator[str]:
        ballots = [one for _, one in take.events(Voted) if one.agent == self.who]
        if not ballots:
            yield f"{self.who} does not vote."
        elif ballots[-1].choice.casefold() != self.choice.casefold():
            yield f'{self.who} votes for "{ballots[-1].choice}", and not "{self.choice}": {ballots[-1].reason}'
