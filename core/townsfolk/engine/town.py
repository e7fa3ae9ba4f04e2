"""A run in progress: its fixed surroundings, its state, and the one way to change that state."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from townsfolk.engine import events
from townsfolk.engine.crowd import Crowd
from townsfolk.engine.fold import apply
from townsfolk.engine.state import Agent, State
from townsfolk.memory.records import Memory, MemoryKind, Recalled
from townsfolk.memory.retrieval import Retriever, Skip
from townsfolk.memory.sources import Source
from townsfolk.memory.vectors import Vectors
from townsfolk.scenario.models import Scenario
from townsfolk.scenario.tiles import Tile
from townsfolk.world.paths import Paths
from townsfolk.world.sight import in_view
from townsfolk.world.world import Refusal, World


@dataclass(frozen=True, slots=True)
class Entry:
    """A row of the journal. `cause` is the number of the question whose answer led to it."""

    minute: int
    event: events.Event
    cause: int | None = None


@dataclass
class Turn:
    """What one turn of the clock produced. It is journalled whole or not at all."""

    entries: list[Entry] = field(default_factory=list)
    questions: list[tuple[events.Asked, Any]] = field(default_factory=list)


class Town:
    """What cognition works on. All change goes through `emit`."""

    def __init__(
        self, scenario: Scenario, world: World, state: State, vectors: Vectors, retriever: Retriever | None = None
    ) -> None:
        self.scenario = scenario
        self.settings = scenario.settings
        self.calendar = scenario.calendar
        self.personas = {persona.name: persona for persona in scenario.personas}
        self.world = world
        self.vectors = vectors
        self._paths: tuple[frozenset[str], Paths] | None = None
        self._views: dict[str, dict[str, str]] = {}
        self.state = state
        self.retriever = retriever or Retriever(vectors, scenario.settings, scenario.calendar)
        self.crowd = Crowd(world, max(self.settings.sight_radius, self.settings.earshot), state.agents.values())
        self.known_places: dict[Agent, tuple[object, Any]] = {}
        """What each agent's places were last worked out from, and what they came to."""
        self.own_faculties: dict[str, Any] = {}
        """A user's own, by label, for their answers to find them."""
        self.turn = Turn()
        self.cause: int | None = None

    @property
    def now(self) -> int:
        return self.state.now

    @property
    def paths(self) -> Paths:
        """The ways about the town, with the doors as they now are."""
        locked = frozenset(place for place, keys in self.state.doors.items() if keys is not None)
        if self._paths is None or self._paths[0] != locked:
            self._paths = locked, Paths(self.world, locked)
        return self._paths[1]

    def views(self, name: str) -> dict[str, str]:
        """What the author wrote that this person thinks of each other one. A visitor has no views."""
        if name not in self._views:
            self._views[name] = self.scenario.views(self.personas[name]) if name in self.personas else {}
        return self._views[name]

    def refusal(self, place: str, agent: Agent, minute: int | None = None) -> Refusal | None:
        """Why the agent may not be in the place at that minute, or ever, with the doors as they now are."""
        return self.world.refusal(place, agent.name, minute, self.state.doors)

    def emit(self, event: events.Event) -> None:
        """Applies the event, and adds it to this turn for the journal."""
        apply(event, self.state, self.now)
        self.turn.entries.append(Entry(self.now, event, self.cause))
        if isinstance(event, events.Acted | events.Entered):
            self.crowd.note(self.state.agents[event.agent])
        elif isinstance(event, events.Left):
            self.crowd.note(self.state.departed[event.agent], is_gone=True)

    def tiles_changed(self) -> tuple[Tile, ...]:
        """Where, in this turn, someone has begun an action or an object has changed."""
        tiles: list[Tile] = []
        for entry in self.turn.entries:
            if isinstance(entry.event, events.Acted) and entry.event.agent in self.state.agents:
                tiles.append(self.tile_of(self.state.agents[entry.event.agent]))
            elif isinstance(entry.event, events.ObjectChanged):
                tiles += self.world.objects[entry.event.object].tiles
        return tuple(dict.fromkeys(tiles))

    def remember(
        self,
        agent: Agent,
        kind: MemoryKind,
        text: str,
        source: Source,
        importance: int | None = None,
        time: int | None = None,
    ) -> None:
        """Gives the agent a memory, unless it is a visitor. With no importance, the memory waits to be rated."""
        if not agent.is_visitor:
            memory = Memory(self.state.memories + 1, agent.name, self.now if time is None else time, kind, text, source)
            self.emit(events.Remembered(memory, importance))
            self.vectors.expect(text)

    def drop_questions(self, agent: Agent, *kinds: str) -> None:
        """Those of these kinds, or all."""
        for asked in list(agent.pending.values()):
            if not kinds or asked.kind in kinds:
                self.withdraw(asked)

    def withdraw(self, asked: events.Asked) -> None:
        """Its answer is no longer wanted."""
        self.emit(events.Answered(asked.number, asked.agent, stale=True))

    def recall(
        self, agent: Agent, queries: Sequence[str], each: int | None = None, skip: Skip | None = None
    ) -> tuple[Recalled, ...]:
        """Retrieves, and so refreshes, memories."""
        found = self.retrieve(agent, queries, each, skip)
        if found:
            self.emit(events.Retrieved(agent.name, tuple(item.memory.id for item in found)))
        return found

    def retrieve(
        self, agent: Agent, queries: Sequence[str], each: int | None = None, skip: Skip | None = None
    ) -> tuple[Recalled, ...]:
        """As `recall`, but it changes nothing."""

        def is_left_out(memory: Memory) -> bool:
            return memory.id in agent.disowned or bool(skip and skip(memory))

        left_out = is_left_out if agent.disowned else skip
        return tuple(self.retriever.retrieve(agent.stream, queries, self.now, each, left_out))

    def tile_of(self, agent: Agent) -> Tile:
        return agent.action.tile_at(self.now, self.settings.walking_speed)

    def place_of(self, agent: Agent) -> str:
        """The path of the place that the agent is in, which is empty in the street."""
        return self.world.place_at(self.tile_of(agent))

    def sees(self, agent: Agent, other: Agent) -> bool:
        """Whether the other is in the agent's view."""
        return in_view(self.world, self.tile_of(agent), self.tile_of(other), self.settings.sight_radius)

    def in_sight_of(self, agent: Agent) -> list[Agent]:
        """The others who are awake and in its view."""
        near = self.crowd.near(self.tile_of(agent))
        return [other for other in near if other is not agent and other.awake and self.sees(agent, other)]
