"""Everything that can change in a run. The journal stores class and field names, so they are a file format."""

from dataclasses import dataclass
from typing import ClassVar

from townsfolk.engine.records import Action, Commitment, Day, Habits, Hour, Line, Step
from townsfolk.memory.records import Memory

EVENT_TYPES: dict[str, type["Event"]] = {}


@dataclass(frozen=True)
class Event:
    in_digest: ClassVar[bool] = False

    def __init_subclass__(cls, *, story: bool = False) -> None:
        cls.in_digest = story
        EVENT_TYPES[cls.__name__] = cls


@dataclass(frozen=True)
class Entered(Event):
    """A persona becomes an agent."""

    agent: str
    places: tuple[str, ...]
    acquaintances: tuple[str, ...]
    action: Action


@dataclass(frozen=True)
class ClockStarted(Event):
    """The first summaries, plans and steps have been answered."""


@dataclass(frozen=True)
class Scheduled(Event):
    """When the agent is next looked at, unless something happens to it first."""

    agent: str
    minute: int


@dataclass(frozen=True)
class Asked(Event):
    """`version` is the plan version, for a planning question. A reaction is to `subject`, and any `others`."""

    number: int
    agent: str
    kind: str
    due: int
    version: int | None = None
    subject: str = ""
    others: tuple[str, ...] = ()


@dataclass(frozen=True)
class Answered(Event):
    """`fallback` says what was wrong, if the neutral answer was taken. A `stale` answer was dropped."""

    number: int
    agent: str
    fallback: str | None = None
    stale: bool = False


@dataclass(frozen=True)
class Remembered(Event, story=True):
    memory: Memory
    importance: int | None = None


@dataclass(frozen=True)
class Rated(Event, story=True):
    """Pairs of memory id and importance."""

    agent: str
    ratings: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Retrieved(Event):
    agent: str
    memories: tuple[int, ...]


@dataclass(frozen=True)
class HabitsSet(Event, story=True):
    agent: str
    habits: Habits


@dataclass(frozen=True)
class Summarised(Event, story=True):
    agent: str
    summary: str


@dataclass(frozen=True)
class Felt(Event):
    """A mood, in a word. It is shown to the designer, and changes nothing."""

    agent: str
    mood: str


@dataclass(frozen=True)
class ReflectionBegan(Event):
    agent: str


@dataclass(frozen=True)
class DayPlanned(Event, story=True):
    """A new day or, with a `reason`, the same day replanned from `since` on."""

    agent: str
    day: Day
    since: int
    reason: str = ""


@dataclass(frozen=True)
class HoursPlanned(Event, story=True):
    agent: str
    hours: tuple[Hour, ...]


@dataclass(frozen=True)
class StepsPlanned(Event, story=True):
    """They are `repeated` if they are those of an earlier hour, and no mind was asked."""

    agent: str
    steps: tuple[Step, ...]
    repeated: bool = False


@dataclass(frozen=True)
class Unsettled(Event):
    """The agent has a reason to replan, which raises its plan version."""

    agent: str
    reason: str


@dataclass(frozen=True)
class Reacted(Event, story=True):
    """The agent drops what it is doing for this step."""

    agent: str
    step: Step


@dataclass(frozen=True)
class Committed(Event, story=True):
    agent: str
    commitment: Commitment


@dataclass(frozen=True)
class Acted(Event, story=True):
    agent: str
    action: Action


@dataclass(frozen=True)
class PlacesLearned(Event):
    agent: str
    places: tuple[str, ...]


@dataclass(frozen=True)
class ObjectChanged(Event, story=True):
    """A lasting change, by an agent or, if `by` is None, by an intervention."""

    object: str
    state: str
    by: str | None = None


@dataclass(frozen=True)
class TalkBegan(Event):
    conversation: int
    speakers: tuple[str, ...]
    place: str


@dataclass(frozen=True)
class Said(Event, story=True):
    line: Line


@dataclass(frozen=True)
class TalkEnded(Event):
    conversation: int
    speakers: tuple[str, ...]


@dataclass(frozen=True)
class Intervened(Event):
    """The record of an intervention. Its effects are the events that follow it."""

    kind: str
    target: str
    text: str
    id: str = ""
    """That of a scheduled one. A live one has none."""
    reached: tuple[str, ...] = ()


@dataclass(frozen=True)
class InputTaken(Event):
    """Something given to the run from outside, as JSON, so that a replay or a fork can be given it again."""

    body: str


@dataclass(frozen=True)
class Left(Event, story=True):
    agent: str


@dataclass(frozen=True)
class Locked(Event, story=True):
    place: str
    keys: tuple[str, ...] = ()


@dataclass(frozen=True)
class Opened(Event, story=True):
    """A locked place is as it was built again. Any other is thrown open, to everyone and at all hours."""

    place: str


@dataclass(frozen=True)
class FoundLocked(Event):
    agent: str
    place: str


@dataclass(frozen=True)
class DetailChanged(Event, story=True):
    object: str
    detail: str


@dataclass(frozen=True)
class Posted(Event):
    """An announcement that the agent gets as soon as it is awake."""

    agent: str
    text: str
    sender: str = ""


@dataclass(frozen=True)
class Joined(Event):
    conversation: int
    speaker: str


@dataclass(frozen=True)
class Parted(Event):
    """One leaves a talk that goes on without them."""

    conversation: int
    speaker: str


@dataclass(frozen=True)
class FloorGiven(Event):
    """It is the turn of someone whom the user plays."""

    conversation: int
    speaker: str


@dataclass(frozen=True)
class Withdrew(Event, story=True):
    agent: str
    commitment: Commitment


@dataclass(frozen=True)
class TakenOver(Event):
    """The user plays this agent from now on. A `visitor` is no persona, and has no mind or memory."""

    agent: str
    visitor: bool = False
    about: str = ""


@dataclass(frozen=True)
class Released(Event):
    agent: str


@dataclass(frozen=True)
class Lingered(Event):
    """The user lets time pass."""

    agent: str
    until: int


def agent_of(event: Event) -> str | None:
    """Whose own life the event belongs to. Talks, objects and interventions belong to nobody's."""
    return event.memory.agent if isinstance(event, Remembered) else getattr(event, "agent", None)
