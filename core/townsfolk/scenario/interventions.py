"""What a designer does to a town: scheduled in scenario.yaml, or live.

A kind of intervention is a subclass of `Details` with a field in `Intervention`, and an effect in
`cognition/intervening/effects.py`. Its checks, renames, feed line and form all follow from what is declared here.
"""

from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Literal, Self, get_args

from pydantic import Field, model_validator

from townsfolk.scenario.fields import Authored, Listed, Moment, Money, Name, Names, Prose, Text, alone
from townsfolk.scenario.people import EVERYONE

Whom = Annotated[Names, Field(min_length=1)]
"""People, tags, or "everyone"."""
Holds = Literal["words", "minutes", "people", "person", "place", "object", "lines", "yes or no", "choices", "money"]
MOST_LINES, MOST_CHOICES = 200, 50


@dataclass(frozen=True)
class Blank:
    """How a field is filled in. `holds` says what any name in it refers to, and `hint` is shown while it is empty."""

    holds: Holds
    label: str
    hint: str = ""


class Details(Authored):
    """What one kind of intervention says."""

    label: ClassVar[str]
    explanation: ClassVar[str]
    wording: ClassVar[str]
    """Its line in the feed, with blanks for the `target`, that target's short `name`, and the `text`."""

    @classmethod
    def blanks(cls) -> dict[str, Blank]:
        """By each field's name in Python."""
        fields = cls.model_fields.items()
        return {name: blank for name, field in fields for blank in field.metadata if isinstance(blank, Blank)}

    @classmethod
    def key_of(cls, name: str) -> str:
        """How that field is written in a file."""
        return cls.model_fields[name].alias or name

    @property
    def people_needed(self) -> tuple[str, ...]:
        """The people and tags who must be in the town for it to happen."""
        return ()

    def summary(self) -> tuple[str, str]:
        """Whom or what it is for, and its words."""
        given = [(blank.holds, value) for name, blank in self.blanks().items() if (value := getattr(self, name))]
        target = next((value for holds, value in given if holds not in ("words", "minutes")), "")
        words = "; ".join(value for holds, value in given if holds == "words")
        return target if isinstance(target, str) else ", ".join(target), words


class Whisper(Details):
    """Words from an inner voice."""

    label = "Whisper"
    explanation = "Their inner voice. It becomes a weighty memory, and they think their plans over."
    wording = "A whisper to {target}: {text}"

    to: Annotated[Whom, Blank("people", "To")]
    text: Annotated[Text, Blank("words", "Words", "The party is cancelled.")]

    @property
    def people_needed(self) -> tuple[str, ...]:
        return self.to


class Announce(Details):
    """With a `place` it is heard there and then. With none it reaches each wherever they are, a sleeper on waking."""

    label = "Announce"
    explanation = "In a place, it is heard by those awake there. Otherwise it reaches each person, a sleeper on waking."
    wording = "Announced to {target}: {text}"

    text: Annotated[Text, Blank("words", "Words")]
    to: Annotated[Whom, Blank("people", "To", "Everyone")] = (EVERYONE,)
    place: Annotated[Text | None, Blank("place", "In", "Anywhere")] = None
    sender: Annotated[Name | None, Blank("person", "From", "Nobody")] = Field(default=None, alias="from")

    @property
    def people_needed(self) -> tuple[str, ...]:
        return self.to

    def summary(self) -> tuple[str, str]:
        return self.place or ", ".join(self.to), self.text


class SetObject(Details):
    """A new state or detail for an object."""

    label = "Change an object"
    explanation = "A state is learned by seeing it, and a detail only by using or examining the object."
    wording = "The {name} is {text}"

    object: Annotated[Text, Blank("object", "Object")]
    state: Annotated[Text | None, Blank("words", "State", "on fire")] = None
    detail: Annotated[Text | None, Blank("words", "Detail", "Optional: what a notice or a letter says")] = None

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if self.state is None and self.detail is None:
            raise ValueError('Give the object a "state", a "detail" or both.')
        return self


class Act(Details):
    """`seen` is what onlookers make of it, and `minutes` count from getting there."""

    label = "Stage an act"
    explanation = "They go there and do it, through any door, and then get back to their day."
    wording = "Staged for {target}: {text}"

    who: Annotated[Whom, Blank("people", "Who")]
    activity: Annotated[Text, Blank("words", "Does what", "reading the will aloud")]
    place: Annotated[Text | None, Blank("place", "Place")] = None
    object: Annotated[Text | None, Blank("object", "Object", "None")] = None
    seen: Annotated[Prose, Blank("words", "What onlookers see", "Optional")] = ""
    minutes: Annotated[int, Blank("minutes", "Minutes")] = Field(default=15, ge=1, le=24 * 60)

    @model_validator(mode="after")
    def _is_somewhere(self) -> Self:
        if self.place is None and self.object is None:
            raise ValueError('An act needs a "place" or an "object".')
        return self

    @property
    def people_needed(self) -> tuple[str, ...]:
        return self.who

    def summary(self) -> tuple[str, str]:
        return ", ".join(self.who), self.activity


class AuthoredLine(Authored):
    """One line of a talk."""

    who: Name
    text: Text


class Talk(Details):
    """Lines to be spoken. `listeners` take part, and have no line."""

    label = "Stage a talk"
    explanation = "They gather where the first speaker is, say these lines, and take them in as after any talk."
    wording = "A talk is staged for {target}"

    lines: Annotated[tuple[AuthoredLine, ...], Listed, Blank("lines", "Lines")] = Field(
        min_length=1, max_length=MOST_LINES
    )
    listeners: Annotated[Names, Blank("people", "Also there, with no line", "Nobody")] = Field(default=(), alias="with")
    go_on: Annotated[bool, Blank("yes or no", "They then carry on in their own words")] = False

    @property
    def people_needed(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*(line.who for line in self.lines), *self.listeners]))

    def summary(self) -> tuple[str, str]:
        return ", ".join(self.people_needed), " ".join(f"{line.who}: {line.text}" for line in self.lines)


class Lock(Details):
    """Locks a place, except for those who live there or are named."""

    label = "Lock"
    explanation = "Those who live there keep their keys. The others find out at the door."
    wording = "{name} is locked {text}"

    place: Annotated[Text, Blank("place", "Place")]
    keys: Annotated[Names, Blank("people", "Except for", "Nobody")] = Field(default=(), alias="except")


class Open(Details):
    """Unlocks a place, or throws it open."""

    label = "Open"
    explanation = "A locked place gets its usual rules back. Any other is opened to everyone, at all hours."
    wording = "{name} is opened"

    place: Annotated[Text, Blank("place", "Place")]


class Arrive(Details):
    """Brings in people who were not in the town."""

    label = "Arrive"
    explanation = "Someone who is not in the town until they arrive."
    wording = "{target} arrives"

    who: Annotated[Whom, Blank("people", "Who")]
    place: Annotated[Text | None, Blank("place", "Arrives at", "The edge of the map")] = None


class Leave(Details):
    """Takes people out of the town for good."""

    label = "Leave"
    explanation = "They are gone at once, and for good."
    wording = "{target} leaves for good"

    who: Annotated[Whom, Blank("people", "Who")]

    @property
    def people_needed(self) -> tuple[str, ...]:
        return self.who


class Give(Details):
    """With nobody that it comes from, it is made. With nowhere to go, it is lost."""

    label = "Give or take"
    explanation = "A thing or money changes hands. From nobody it is made, and to nobody it is lost."
    wording = "A hand-over ({target}): {text}"

    thing: Annotated[Name | None, Blank("words", "Thing", "a silver watch")] = None
    money: Annotated[Money, Blank("money", "Money")] = 0
    giver: Annotated[Name | None, Blank("person", "From", "Nobody")] = Field(default=None, alias="from")
    to: Annotated[Names, Blank("people", "To", "Nobody")] = ()
    place: Annotated[Text | None, Blank("place", "Or left lying in", "None")] = None
    object: Annotated[Text | None, Blank("object", "Or hidden in", "None")] = None

    @model_validator(mode="after")
    def _is_clear(self) -> Self:
        ends = [end for end in (self.to, self.place, self.object) if end]
        if not (self.thing or self.money):
            raise ValueError('Say what is given: a "thing", "money" or both.')
        if len(ends) > 1 or not (ends or self.giver):
            raise ValueError('Give one of "to", "place" and "object", or only "from" if it is lost.')
        if self.money and (self.place or self.object):
            raise ValueError('Money goes "to" a person. To leave some lying, make it a thing, such as "a full purse".')
        return self

    @property
    def people_needed(self) -> tuple[str, ...]:
        return self.to

    def summary(self) -> tuple[str, str]:
        ends = self.giver, ", ".join(self.to) or self.place or self.object
        what = [str(part) for part in (self.thing, self.money) if part]
        return " → ".join(end or "∅" for end in ends), ", ".join(what)


class Vote(Details):
    """With a `place`, those who are awake there vote. With none, each does wherever they are."""

    label = "Hold a vote"
    explanation = "Each voter gives a choice and a reason, and is then told the result."
    wording = "A vote of {target}: {text}"

    question: Annotated[Text, Blank("words", "Question", "Who shall be warden?")] = Field(max_length=2000)
    choices: Annotated[Names, Blank("choices", "Choices", "With commas between them")] = Field(max_length=MOST_CHOICES)
    place: Annotated[Text | None, Blank("place", "Among those in", "Anywhere")] = None
    who: Annotated[Whom, Blank("people", "Who may vote", "Everyone")] = (EVERYONE,)

    @model_validator(mode="after")
    def _has_a_choice(self) -> Self:
        if len({choice.casefold() for choice in self.choices}) < max(2, len(self.choices)):
            raise ValueError('A vote needs two or more "choices", each different from the others.')
        return self

    def summary(self) -> tuple[str, str]:
        return self.place or ", ".join(self.who), self.question


class Intervention(Authored):
    """One thing to be done. Exactly one of its fields is given."""

    whisper: Whisper | None = None
    announce: Annotated[Announce, alone("text")] | None = None
    set: SetObject | None = None
    act: Act | None = None
    lock: Annotated[Lock, alone("place")] | None = None
    open: Annotated[Open, alone("place")] | None = None
    arrive: Annotated[Arrive, alone("who")] | None = None
    leave: Annotated[Leave, alone("who")] | None = None
    talk: Talk | None = None
    give: Give | None = None
    vote: Vote | None = None

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(getattr(self, kind) is not None for kind in KINDS) != 1:
            raise ValueError(f"An event needs exactly one of these: {', '.join(KINDS)}.")
        return self

    @property
    def kind(self) -> str:
        return next(kind for kind in KINDS if getattr(self, kind) is not None)

    @property
    def details(self) -> Details:
        details: Details = getattr(self, self.kind)
        return details


def _details_type(annotation: Any) -> type[Details]:
    while not isinstance(annotation, type):
        annotation = get_args(annotation)[0]
    return annotation


KINDS = {kind: _details_type(field.annotation) for kind, field in Intervention.model_fields.items()}
"""By the key under which each is written."""


class Condition(Authored):
    """What an intervention waits for. With no `who` it is anyone: for a topic, anyone who did not know it at first."""

    knows: Text | None = None
    enters: Text | None = None
    who: Names = ()

    @model_validator(mode="after")
    def _waits_for_one_thing(self) -> Self:
        if (self.knows is None) == (self.enters is None):
            raise ValueError('A condition needs exactly one of "knows" and "enters".')
        return self


class ScheduledIntervention(Intervention):
    """An intervention with its cue. Given both, it waits for the time and then for the condition."""

    id: Name | None = None
    at: Moment | None = None
    when: Condition | None = None

    @model_validator(mode="after")
    def _has_a_cue(self) -> Self:
        if self.at is None and self.when is None:
            raise ValueError('An event needs a time, "at", or a condition, "when".')
        return self
