"""The state of a run. Only the fold of its events changes it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Self, cast

from pydantic import JsonValue

from townsfolk.engine.events import Asked, TakenOver
from townsfolk.engine.records import Action, Line
from townsfolk.memory.stream import Stream
from townsfolk.scenario.tiles import Tile
from townsfolk.world.world import World

LONG_AGO = -(10**9)
PARTS: list[type["Part"]] = []


class Part:
    """What one faculty keeps about an agent. Subclass it as a dataclass whose fields all have defaults."""

    def __init_subclass__(cls) -> None:
        PARTS.append(cls)

    @classmethod
    def of(cls, agent: "Agent") -> Self:
        return cast(Self, agent.parts[cls])


@dataclass(eq=False)
class Agent:
    """What every faculty needs of a person in the town. The rest is in `parts`, and in `notes` for a user's own."""

    name: str
    action: Action
    places: set[str]
    """The paths of those that it knows."""
    acquaintances: set[str]
    entered_at: int
    next_look: int = LONG_AGO
    pending: dict[int, Asked] = field(default_factory=dict)
    last_answered: int = 0
    """The number of its question that was last answered."""
    plan_version: int = 0
    """It rises with each reason to replan, which makes the planning questions asked before it stale."""
    stream: Stream = field(default_factory=Stream)
    mood: str = ""
    mood_since: int = LONG_AGO
    conversation: int | None = None
    played: TakenOver | None = None
    lingers_until: int = LONG_AGO
    notes: dict[str, dict[str, JsonValue]] = field(default_factory=dict)
    disowned: set[int] = field(default_factory=set)
    """The ids of the seed memories that a fork has struck from its persona. They are kept, and never retrieved."""
    parts: dict[type[Part], Part] = field(default_factory=lambda: {part: part() for part in PARTS})

    @property
    def is_visitor(self) -> bool:
        """A visitor is played by the user, and has no persona, mind or memory."""
        return self.played is not None and self.played.visitor

    @property
    def is_player(self) -> bool:
        """A player is a visitor whom a game plays, and for whom the clock does not wait."""
        return self.played is not None and self.played.is_player

    @property
    def awake(self) -> bool:
        return self.action.kind != "sleep"

    def awaits(self, *kinds: str) -> bool:
        """Whether it has a question of one of these kinds open."""
        return any(asked.kind in kinds for asked in self.pending.values())


@dataclass(slots=True)
class Script:
    """The authored part of a talk. `lines` are the speakers and words still to come, of `length` in all."""

    lines: list[tuple[str, str]]
    length: int
    begins: int
    go_on: bool


@dataclass(slots=True)
class Conversation:
    """A talk that is going on."""

    id: int
    speakers: tuple[str, ...]
    place: str
    lines: list[Line] = field(default_factory=list)
    joined: list[str] = field(default_factory=list)
    """Everyone after the first two, though they may have left again."""
    floor: str | None = None
    """Someone whom the user plays, if it is their turn."""
    script: Script | None = None
    reasons: dict[str, str] = field(default_factory=dict)
    """Why each came over, if they chose to."""

    @property
    def has_lines_to_recite(self) -> bool:
        return self.script is not None and bool(self.script.lines)

    def heard_by(self, name: str) -> tuple[Line, ...]:
        """The lines that they spoke or heard."""
        return tuple(line for line in self.lines if line.speaker == name or name in line.listeners)


@dataclass(slots=True)
class ObjectState:
    """An object's lasting state. What a user does to it meanwhile is in that agent's action."""

    state: str
    changed_at: int = LONG_AGO
    by: str | None = None
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Holding:
    """What someone has."""

    things: tuple[str, ...] = ()
    money: int = 0


@dataclass(slots=True)
class Poll:
    """A vote. `ballots` holds each choice so far, by voter. It is empty for one who abstained."""

    question: str
    choices: tuple[str, ...]
    ballots: dict[str, str] = field(default_factory=dict)

    @property
    def tally(self) -> dict[str, int]:
        cast = Counter(self.ballots.values())
        return {choice: cast[choice] for choice in self.choices}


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
    """For a locked place, who has its keys. For one that is thrown open, None."""
    staged: set[str] = field(default_factory=set)
    """The ids of the scheduled interventions that have happened."""
    holdings: dict[str, Holding] = field(default_factory=dict)
    """By name. They outlast leaving the town."""
    lying: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The things that nobody holds, by the path of their place or object."""
    polls: dict[str, Poll] = field(default_factory=dict)
    players: tuple[str, ...] = ()
    """All who have entered as a game's players, though they may have left."""
    stirred: dict[int, tuple[Tile, ...]] = field(default_factory=dict)
    """Where something changed just before a minute began. Only the latest such minute is kept."""
    questions: int = 0
    memories: int = 0
    talks: int = 0
    lines: int = 0

    @property
    def everyone(self) -> dict[str, Agent]:
        """Those who are in the town, and those who have been."""
        return self.departed | self.agents

    def holding(self, name: str) -> Holding:
        return self.holdings.get(name) or Holding()

    @classmethod
    def blank(cls, world: World, first_minute: int) -> "State":
        """Before anyone has entered."""
        objects = {path: ObjectState(thing.state, detail=thing.detail) for path, thing in world.objects.items()}
        return cls(first_minute, objects)
