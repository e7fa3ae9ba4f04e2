"""How an agent came by a memory: a type for each way of learning, with the words and the people as fields.

Each is stored with its memory, so `type` and the fields' names are a file format.
"""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from pydantic import Field

PersonaField = Literal["setting", "lore", "background", "currently", "goals", "relationships", "memories", "secrets"]


@dataclass(frozen=True, slots=True)
class _Source:
    how: ClassVar[str]
    """The word for it in tables and reports."""
    is_news_from_outside: ClassVar[bool] = False
    """Whether it is a way for news to enter the town during a run."""

    @property
    def person(self) -> str:
        """Whom it is about or came from, if anyone."""
        return ""

    @property
    def subject(self) -> str:
        """That person, or the object that it is about."""
        return self.person

    @property
    def cited(self) -> tuple[int, ...]:
        """The ids of the memories that it was drawn from."""
        return ()


@dataclass(frozen=True, slots=True)
class Authored(_Source):
    """Written by the designer. `about` is the other person of a relationship. It is `dated` if they said when."""

    how = "authored"

    field: PersonaField
    about: str = ""
    dated: bool = False
    type: Literal["authored"] = "authored"

    @property
    def person(self) -> str:
        return self.about


@dataclass(frozen=True, slots=True)
class OwnDoing(_Source):
    """What the agent did, or found that it could not do."""

    how = "seen"

    type: Literal["own_doing"] = "own_doing"


@dataclass(frozen=True, slots=True)
class SawPerson(_Source):
    """`look` is what they seemed to be doing."""

    how = "seen"

    name: str
    look: str
    type: Literal["saw_person"] = "saw_person"

    @property
    def person(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class SawObject(_Source):
    """An object, by its path, seen in a state other than the one that the agent last knew."""

    how = "seen"
    is_news_from_outside = True

    object: str
    state: str
    type: Literal["saw_object"] = "saw_object"

    @property
    def subject(self) -> str:
        return self.object


@dataclass(frozen=True, slots=True)
class SawAct(_Source):
    """An act of some kind, by the agent itself or in its view. `to` is the other person in it."""

    how = "seen"

    by: str
    act: str
    to: str = ""
    failed: bool = False
    type: Literal["saw_act"] = "saw_act"

    @property
    def person(self) -> str:
        return self.by


@dataclass(frozen=True, slots=True)
class SawThing(_Source):
    """A thing that nobody holds. `at` is the path of its place, or of the object in which it was found."""

    how = "seen"
    is_news_from_outside = True

    thing: str
    at: str
    type: Literal["saw_thing"] = "saw_thing"

    @property
    def subject(self) -> str:
        return self.at


@dataclass(frozen=True, slots=True)
class Examined(_Source):
    """The detail of an object, found by using it."""

    how = "examined"
    is_news_from_outside = True

    object: str
    words: str
    type: Literal["examined"] = "examined"

    @property
    def subject(self) -> str:
        return self.object


@dataclass(frozen=True, slots=True)
class Heard(_Source):
    """A line of a conversation. `to` are those who took part, so the agent `overheard` it if it is not among them."""

    how = "heard"

    speaker: str
    words: str
    line: int
    to: tuple[str, ...]
    overheard: bool = False
    in_confidence: bool = False
    called: bool = False
    """Whether it was called out to all who could hear."""
    type: Literal["heard"] = "heard"

    @property
    def person(self) -> str:
        return self.speaker

    @property
    def is_confided(self) -> bool:
        """Whether the agent was trusted with it."""
        return self.in_confidence and not self.overheard


@dataclass(frozen=True, slots=True)
class Whispered(_Source):
    """The designer, as the agent's inner voice."""

    how = "whispered"
    is_news_from_outside = True

    words: str
    type: Literal["whispered"] = "whispered"


@dataclass(frozen=True, slots=True)
class Announced(_Source):
    """An announcement, which may have no sender."""

    how = "announced"
    is_news_from_outside = True

    sender: str
    words: str
    type: Literal["announced"] = "announced"

    @property
    def person(self) -> str:
        return self.sender


@dataclass(frozen=True, slots=True)
class Interviewed(_Source):
    """A turn of an interview that the agent was told to remember. `role` is the interviewer's."""

    how = "interviewed"
    is_news_from_outside = True

    role: str
    type: Literal["interviewed"] = "interviewed"


@dataclass(frozen=True, slots=True)
class Derived(_Source):
    """What the agent made of other memories."""

    how = "derived"

    evidence: tuple[int, ...]

    @property
    def cited(self) -> tuple[int, ...]:
        return self.evidence


@dataclass(frozen=True, slots=True)
class Thought(Derived):
    """An insight, a day's plan, a change of goal, or a vote."""

    type: Literal["thought"] = "thought"


@dataclass(frozen=True, slots=True)
class Withdrawal(Derived):
    """The decision not to keep a commitment."""

    type: Literal["withdrawal"] = "withdrawal"


@dataclass(frozen=True, slots=True)
class _FromTalk(Derived):
    partner: str

    @property
    def person(self) -> str:
        return self.partner


@dataclass(frozen=True, slots=True)
class TalkSummary(_FromTalk):
    """What a conversation was about. `partner` said most, and `others` took part too."""

    others: tuple[str, ...] = ()
    type: Literal["talk_summary"] = "talk_summary"


@dataclass(frozen=True, slots=True)
class Impression(_FromTalk):
    """What the agent thought of its partner after a conversation."""

    type: Literal["impression"] = "impression"


@dataclass(frozen=True, slots=True)
class Agreed(_FromTalk):
    """A commitment that was made in a conversation."""

    type: Literal["agreed"] = "agreed"


Seen = OwnDoing | SawPerson | SawObject | SawAct | SawThing
Told = Heard | Whispered | Announced | Examined
"""The sources that come with `words`."""
Source = Annotated[
    Authored | Seen | Told | Interviewed | Thought | Withdrawal | TalkSummary | Impression | Agreed,
    Field(discriminator="type"),
]


def is_authored(source: Source, *fields: PersonaField) -> bool:
    """Whether the designer wrote it, in one of these fields of the persona."""
    return isinstance(source, Authored) and source.field in fields


def is_confided(source: Source) -> bool:
    """Whether it is a line that the agent was told in confidence."""
    return isinstance(source, Heard) and source.is_confided


def line_of(source: Source) -> int | None:
    """The id of the line that was heard, if one was."""
    return source.line if isinstance(source, Heard) else None
