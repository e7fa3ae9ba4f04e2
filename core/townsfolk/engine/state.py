"""The state of a run. Only `fold.apply` changes it."""

from dataclasses import dataclass, field

from townsfolk.engine.events import Asked
from townsfolk.engine.records import Action, Commitment, Day, Habits, Hour, Line, Step
from townsfolk.memory.records import Memory
from townsfolk.memory.stream import Stream
from townsfolk.world.world import World

LONG_AGO = -(10**9)


@dataclass(frozen=True, slots=True)
class Sighting:
    """How a person or object looked when last noted."""

    look: str
    time: int


@dataclass(eq=False)
class Agent:
    name: str
    action: Action
    places: set[str]
    acquaintances: set[str]
    next_look: int = LONG_AGO
    pending: dict[int, Asked] = field(default_factory=dict)

    stream: Stream = field(default_factory=Stream)
    summary: str = ""
    mood: str = ""
    summarised_at: int = LONG_AGO
    lived: int = 0
    """The rated importance of what it has lived since it last reflected."""
    reflected_at: int = LONG_AGO

    habits: Habits | None = None
    day: Day | None = None
    hours: list[Hour] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    reaction: Step | None = None
    commitments: list[Commitment] = field(default_factory=list)
    version: int = 0
    unsettled_by: list[str] = field(default_factory=list)

    seen: dict[str, Sighting] = field(default_factory=dict)
    considered: dict[str, int] = field(default_factory=dict)
    conversation: int | None = None
    talked_at: dict[str, int] = field(default_factory=dict)
    recaps: dict[str, list[Memory]] = field(default_factory=dict)
    impressions: dict[str, str] = field(default_factory=dict)

    @property
    def awake(self) -> bool:
        return self.action.kind != "sleep"

    def awaits(self, *kinds: str) -> bool:
        return any(asked.kind in kinds for asked in self.pending.values())


@dataclass(slots=True)
class Conversation:
    id: int
    speakers: tuple[str, ...]
    place: str
    lines: list[Line] = field(default_factory=list)


@dataclass(slots=True)
class ObjectState:
    """Its lasting state. What a user does to it meanwhile is in that agent's action."""

    state: str
    changed_at: int = LONG_AGO
    by: str | None = None


@dataclass
class State:
    """`now` is the first minute not yet lived. The counters hold the last number given out."""

    now: int
    objects: dict[str, ObjectState]
    started: bool = False
    agents: dict[str, Agent] = field(default_factory=dict)
    conversations: dict[int, Conversation] = field(default_factory=dict)
    pending: dict[int, Asked] = field(default_factory=dict)
    questions: int = 0
    memories: int = 0
    talks: int = 0
    lines: int = 0

    @classmethod
    def blank(cls, world: World, first_minute: int) -> "State":
        return cls(first_minute, {path: ObjectState(thing.state) for path, thing in world.objects.items()})
