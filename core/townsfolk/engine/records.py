"""What events carry: plans, commitments, actions, lines, acts and feelings. All times are game minutes."""

from dataclasses import dataclass
from typing import Literal

from townsfolk.language.times import Span
from townsfolk.scenario.days import EVERY_DAY, Days
from townsfolk.scenario.tiles import Tile


@dataclass(frozen=True, slots=True)
class Shift:
    """Something done at the same time on each of its days."""

    time: Span
    activity: str
    place: str
    days: Days = EVERY_DAY


@dataclass(frozen=True, slots=True)
class Habits:
    """An agent's usual day."""

    awake: Span
    routine: tuple[Shift, ...]


@dataclass(frozen=True, slots=True)
class Block:
    """A broad stroke of the day. One leaves early for a `fixed` block, to be there when it starts.

    One that is about a `person` has no place: it is wherever they are found.
    """

    start: int
    end: int
    activity: str
    place: str
    fixed: bool = False
    person: str = ""


@dataclass(frozen=True, slots=True)
class Day:
    """From waking to bedtime, which may be after midnight."""

    wakes: int
    sleeps: int
    blocks: tuple[Block, ...]

    def block_at(self, minute: int) -> Block | None:
        return next((block for block in self.blocks if block.start <= minute < block.end), None)


@dataclass(frozen=True, slots=True)
class Hour:
    """About an hour of a block."""

    start: int
    end: int
    activity: str
    place: str

    @property
    def task(self) -> str:
        """The same for hours that the same steps would fill."""
        return f"{self.activity}\n{self.place}\n{self.end - self.start}"


@dataclass(frozen=True, slots=True)
class Step:
    """`seen` is the act as onlookers see it. `state` is the object's meanwhile or, if `lasting`, afterwards.

    A `staged` step is the designer's will, and no door stops it. An `everyday` one is not worth rating. An `errand`
    follows from an act, and leaves the agent free to talk.
    """

    start: int
    end: int
    activity: str
    seen: str
    emoji: str
    place: str
    object: str | None = None
    state: str = ""
    lasting: bool = False
    staged: bool = False
    everyday: bool = False
    errand: bool = False


@dataclass(frozen=True, slots=True)
class Commitment:
    """Somewhere that an agent has agreed to be."""

    what: str
    place: str
    start: int
    end: int
    made_with: str


@dataclass(frozen=True, slots=True)
class Action:
    """What an agent is doing until its next action. `path` is one tile unless it walks. `step` is what it is for."""

    kind: Literal["step", "walk", "talk", "sleep"]
    start: int
    activity: str
    seen: str
    emoji: str
    place: str
    path: tuple[Tile, ...]
    object: str | None = None
    step: Step | None = None

    def tile_at(self, minute: float, speed: int) -> Tile:
        """Where the agent is at that minute."""
        return self.path[max(0, min(len(self.path) - 1, int((minute - self.start) * speed)))]

    def arrival(self, speed: int) -> int:
        """The minute at which it reaches the end of its path."""
        return self.start + walking_time(self.path, speed)


@dataclass(frozen=True, slots=True)
class Line:
    """`listeners` is the one addressed, then the rest of the `company` that takes part, then those who overheard.

    `act` is a sentence for what the speaker did with it. `is_a_lie` is the speaker's own word, and None if no mind was
    asked. A line that is `called` out may have no company.
    """

    id: int
    conversation: int
    time: int
    speaker: str
    listeners: tuple[str, ...]
    place: str
    text: str
    company: int = 1
    act: str = ""
    is_a_lie: bool | None = None
    called: bool = False

    @property
    def hearers(self) -> tuple[str, ...]:
        """The listeners who take part in the talk."""
        return self.listeners[: self.company]


ActKind = Literal[
    "go", "seek", "follow", "avoid", "give", "pay", "pick up", "put down", "change", "call out", "stay silent", "own"
]


@dataclass(frozen=True, slots=True)
class Act:
    """What an agent does on purpose. `place` may be an object's path, and `thing` the name of a designer's own act."""

    kind: ActKind
    person: str = ""
    place: str = ""
    thing: str = ""
    money: int = 0


@dataclass(frozen=True, slots=True)
class Feeling:
    """How an agent feels about someone. `liking` and `trust` run from -2 to 2."""

    about: str
    liking: int = 0
    trust: int = 0
    impression: str = ""


def walking_time(path: tuple[Tile, ...], speed: int) -> int:
    """In whole minutes, at that many tiles a minute."""
    return -(-(len(path) - 1) // speed)
