"""The state of a run. Only `fold.apply` changes it."""

from dataclasses import dataclass, field

from townsfolk.engine.events import Asked, Posted, TakenOver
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


@dataclass(frozen=True, slots=True)
class Breakdown:
    """The steps that an hour was given, in answer to that `question`."""

    steps: tuple[Step, ...]
    question: int


@dataclass(eq=False)
class Agent:
    name: str
    action: Action
    places: set[str]
    acquaintances: set[str]
    next_look: int = LONG_AGO
    pending: dict[int, Asked] = field(default_factory=dict)
    answered: int = 0
    """The number of its question that was last answered."""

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
    breakdowns: dict[tuple[str, str, int], Breakdown] = field(default_factory=dict)
    """The latest for each `Hour.task`."""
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
    examined: dict[str, str] = field(default_factory=dict)
    found_locked: dict[str, int] = field(default_factory=dict)
    mail: list[Posted] = field(default_factory=list)
    withdrawn: list[Commitment] = field(default_factory=list)

    played: TakenOver | None = None
    lingers_until: int = LONG_AGO

    @property
    def is_visitor(self) -> bool:
        return self.played is not None and self.played.visitor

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
    joined: list[str] = field(default_factory=list)
    """Everyone after the first two, though they may have left again."""
    floor: str | None = None

    def heard_by(self, name: str) -> tuple[Line, ...]:
        return tuple(line for line in self.lines if line.speaker == name or name in line.listeners)


@dataclass(slots=True)
class ObjectState:
    """Its lasting state. What a user does to it meanwhile is in that agent's action."""

    state: str
    changed_at: int = LONG_AGO
    by: str | None = None
    detail: str = ""


@dataclass
class State:
    """`now` is the first minute not yet lived. The counters hold the last number given out."""

    now: int
    objects: dict[str, ObjectState]
    started: bool = False
    agents: dict[str, Agent] = field(default_factory=dict)
    conversations: dict[int, Conversation] = field(default_factory=dict)
    pending: dict[int, Asked] = field(default_factory=dict)
    departed: dict[str, Agent] = field(default_factory=dict)
    doors: dict[str, tuple[str, ...] | None] = field(default_factory=dict)
    staged: set[str] = field(default_factory=set)
    """The ids of the scheduled interventions that have happened."""
    questions: int = 0
    memories: int = 0
    talks: int = 0
    lines: int = 0

    @property
    def everyone(self) -> dict[str, Agent]:
        """Those who are in the town, and those who have been."""
        return self.departed | self.agents

    @classmethod
    def blank(cls, world: World, first_minute: int) -> "State":
        return cls(
            first_minute, {path: ObjectState(thing.state, detail=thing.detail) for path, thing in world.objects.items()}
        )
