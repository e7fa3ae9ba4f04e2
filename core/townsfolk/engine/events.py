"""The events that every part of a run shares. Each faculty declares its own beside its state.

An event's `name` and its fields' names are a file format. Its class can be renamed freely.
"""

from dataclasses import dataclass
from typing import ClassVar

from pydantic import JsonValue

from townsfolk.engine.inputs import Input
from townsfolk.engine.records import Action, Line
from townsfolk.memory.records import Memory
from townsfolk.scenario.tiles import Tile

EVENT_TYPES: dict[str, type["Event"]] = {}


@dataclass(frozen=True)
class Event:
    """One change to a run. `name` is what it is stored under, and `story` whether it counts in the run's digest."""

    stored_name: ClassVar[str]
    is_story: ClassVar[bool]

    def __init_subclass__(cls, *, name: str, story: bool = False) -> None:
        if name in EVENT_TYPES:
            raise TypeError(f'Two kinds of event are stored as "{name}".')
        cls.stored_name, cls.is_story = name, story
        EVENT_TYPES[name] = cls


@dataclass(frozen=True)
class Entered(Event, name="entered"):
    """A persona becomes an agent."""

    agent: str
    places: tuple[str, ...]
    acquaintances: tuple[str, ...]
    action: Action


@dataclass(frozen=True)
class ClockStarted(Event, name="clock_started"):
    """The first summaries, plans and steps have been answered."""


@dataclass(frozen=True)
class Scheduled(Event, name="scheduled"):
    """When the agent is next looked at, unless something happens to it first."""

    agent: str
    minute: int


@dataclass(frozen=True)
class Asked(Event, name="asked"):
    """A question is put. One of planning has the plan's `version`. A reaction is to `subject`, and any `others`."""

    number: int
    agent: str
    kind: str
    due: int
    version: int | None = None
    subject: str = ""
    others: tuple[str, ...] = ()


@dataclass(frozen=True)
class Answered(Event, name="answered"):
    """A question is settled. `fallback` says what was wrong, if anything. A `stale` one was withdrawn."""

    number: int
    agent: str
    fallback: str | None = None
    stale: bool = False


@dataclass(frozen=True)
class Remembered(Event, name="remembered", story=True):
    """A new memory. With no `importance` it waits to be rated."""

    memory: Memory
    importance: int | None = None


@dataclass(frozen=True)
class Rated(Event, name="rated", story=True):
    """Memories get their importance. `ratings` are pairs of memory id and importance."""

    agent: str
    ratings: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Retrieved(Event, name="retrieved"):
    """These memories were retrieved for a question, which refreshes them."""

    agent: str
    memories: tuple[int, ...]


@dataclass(frozen=True)
class Felt(Event, name="felt"):
    """A mood, in a word. It lasts until the next, which is empty if it has faded."""

    agent: str
    mood: str


@dataclass(frozen=True)
class Acted(Event, name="acted", story=True):
    """The agent begins an action, which ends the one before."""

    agent: str
    action: Action


@dataclass(frozen=True)
class PlacesLearned(Event, name="places_learned"):
    """The agent has come upon these places, or heard of them."""

    agent: str
    places: tuple[str, ...]


@dataclass(frozen=True)
class ObjectChanged(Event, name="object_changed", story=True):
    """A lasting change, by an agent or, if `by` is None, by an intervention."""

    object: str
    state: str
    by: str | None = None


@dataclass(frozen=True)
class TalkBegan(Event, name="talk_began"):
    """The first of the `speakers` has chosen to talk. `reason` is what they thought as they did."""

    conversation: int
    speakers: tuple[str, ...]
    place: str
    reason: str = ""


@dataclass(frozen=True)
class Said(Event, name="said", story=True):
    """A line is spoken. Those who hear it remember it in events of their own."""

    line: Line


@dataclass(frozen=True)
class TalkEnded(Event, name="talk_ended"):
    """The last two part."""

    conversation: int
    speakers: tuple[str, ...]


@dataclass(frozen=True)
class Intervened(Event, name="intervened"):
    """The record of an intervention. Its effects are the events that follow it."""

    kind: str
    target: str
    text: str
    id: str = ""
    """That of a scheduled one. A live one has none."""
    reached: tuple[str, ...] = ()


@dataclass(frozen=True)
class InputTaken(Event, name="input_taken"):
    """Something given to the run from outside, kept so that a replay or a fork can be given it again."""

    given: Input


@dataclass(frozen=True)
class Left(Event, name="left", story=True):
    """The agent leaves the town for good."""

    agent: str


@dataclass(frozen=True)
class Locked(Event, name="locked", story=True):
    """A place is locked to all but those who live there or have `keys`."""

    place: str
    keys: tuple[str, ...] = ()


@dataclass(frozen=True)
class Opened(Event, name="opened", story=True):
    """A locked place is as it was built again. Any other is thrown open, to everyone and at all hours."""

    place: str


@dataclass(frozen=True)
class DetailChanged(Event, name="detail_changed", story=True):
    """An object has something new to be found in it."""

    object: str
    detail: str


@dataclass(frozen=True)
class Joined(Event, name="joined"):
    """One more takes part in a talk. `reason` is what they thought, if they chose to."""

    conversation: int
    speaker: str
    reason: str = ""


@dataclass(frozen=True)
class Parted(Event, name="parted"):
    """One leaves a talk that goes on without them."""

    conversation: int
    speaker: str


@dataclass(frozen=True)
class FloorGiven(Event, name="floor_given"):
    """It is the turn of someone whom the user plays."""

    conversation: int
    speaker: str


@dataclass(frozen=True)
class TakenOver(Event, name="taken_over"):
    """The user plays this agent from now on. A `visitor` is no persona, and has no mind or memory.

    A game's player is a visitor with a `patience`. The clock never waits for them, and an agent for so many minutes.
    """

    agent: str
    visitor: bool = False
    about: str = ""
    patience: int | None = None

    @property
    def is_player(self) -> bool:
        return self.patience is not None


@dataclass(frozen=True)
class Stirred(Event, name="stirred"):
    """Something changed on these tiles between two minutes, so those who are near look round in the next."""

    tiles: tuple[Tile, ...]


@dataclass(frozen=True)
class Released(Event, name="released"):
    """The user stops playing the agent."""

    agent: str


@dataclass(frozen=True)
class Lingered(Event, name="lingered"):
    """The user lets time pass, or a player's next line is waited for."""

    agent: str
    until: int


@dataclass(frozen=True)
class Noted(Event, name="noted"):
    """What a user's own faculty keeps about an agent. It is plain JSON, so the run opens without that faculty."""

    agent: str
    faculty: str
    notes: dict[str, JsonValue]


@dataclass(frozen=True)
class Disowned(Event, name="disowned"):
    """A fork has struck these seed memories from the agent's persona."""

    agent: str
    memories: tuple[int, ...]


@dataclass(frozen=True)
class Endowed(Event, name="endowed"):
    """What a `person` has at the start, or else what lies `at` a place or in an object."""

    things: tuple[str, ...]
    money: int = 0
    person: str = ""
    at: str = ""


@dataclass(frozen=True)
class Transferred(Event, name="transferred", story=True):
    """A thing or money goes from a `giver` or `out_of` a place or object, to a `receiver` or `into` one.

    If it comes from nowhere it is made, and if it goes nowhere it is lost. Nothing else changes what anyone has.
    """

    thing: str = ""
    money: int = 0
    giver: str = ""
    receiver: str = ""
    out_of: str = ""
    into: str = ""


def agent_of(event: Event) -> str | None:
    """Whose own life the event belongs to. Talks, objects and interventions belong to nobody's."""
    return event.memory.agent if isinstance(event, Remembered) else getattr(event, "agent", None)
