"""Who is where, so that nobody has to be compared with everyone. It is derived from the state, and never stored."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import count

from townsfolk.engine.records import Action
from townsfolk.engine.state import Agent
from townsfolk.place_paths import lineage
from townsfolk.scenario.tiles import Tile
from townsfolk.world.world import Thing, World

Patch = str | tuple[int, int]
"""A room, or a square of the outdoors as wide as the farthest that one sees or hears."""


class Crowd:
    """An index of the agents and objects by where they are."""

    def __init__(self, world: World, reach: int, agents: Iterable[Agent]) -> None:
        self._world, self._reach = world, max(1, reach)
        self._actions: dict[Agent, Action] = {}
        self._ranks: dict[Agent, int] = {}
        self._entries = count()
        self.walkers: set[Agent] = set()
        self._on_their_way: dict[Patch, set[Agent]] = defaultdict(set)
        """The walkers, under every patch that their walks cross."""
        self.still: dict[Patch, set[Agent]] = defaultdict(set)
        self.bound_for = Counter[Tile | str]()
        """How many stand on, or are walking to, each tile and each place."""
        self.things: dict[Patch, list[Thing]] = defaultdict(list)
        for thing in world.objects.values():
            for patch in set(map(self.patch, thing.tiles)):
                self.things[patch].append(thing)
        for agent in agents:
            self.note(agent)

    def note(self, agent: Agent, *, is_gone: bool = False) -> None:
        """To be told whenever an agent enters, acts or leaves."""
        if before := self._actions.pop(agent, None):
            self.bound_for.subtract(self._ends(before))
            for group in self._groups(before):
                group.discard(agent)
        if not is_gone:
            action = self._actions[agent] = agent.action
            self._ranks.setdefault(agent, next(self._entries))
            self.bound_for.update(self._ends(action))
            for group in self._groups(action):
                group.add(agent)

    def _groups(self, action: Action) -> list[set[Agent]]:
        if action.kind != "walk":
            return [self.still[self.patch(action.path[0])]]
        return [self.walkers, *(self._on_their_way[patch] for patch in set(map(self.patch, action.path)))]

    def _ends(self, action: Action) -> list[Tile | str]:
        return [action.path[-1], *lineage(self._world.place_at(action.path[-1]))]

    def others_bound_for(self, goal: Tile | str, agent: Agent) -> int:
        """How many besides this agent stand on, or are walking to, that tile or place."""
        own = agent.action.path[-1]
        return self.bound_for.get(goal, 0) - (
            goal == own if isinstance(goal, tuple) else goal in self._ends(agent.action)
        )

    def patch(self, tile: Tile) -> Patch:
        """The one that holds the tile."""
        return self._world.room_at(tile) or (tile[0] // self._reach, tile[1] // self._reach)

    def in_order(self, agents: Iterable[Agent]) -> list[Agent]:
        """As the state has them."""
        return sorted(agents, key=self._ranks.__getitem__)

    def near(self, tile: Tile) -> list[Agent]:
        """All who might be within reach of the tile."""
        patches, indexes = around([self.patch(tile)]), (self.still, self._on_their_way)
        return self.in_order({agent for index in indexes for patch in patches for agent in index.get(patch, ())})


def around(patches: Iterable[Patch]) -> set[Patch]:
    """With every patch that can be seen into from these."""
    found: set[Patch] = set()
    for patch in patches:
        if isinstance(patch, str):
            found.add(patch)
        else:
            found.update((patch[0] + dx, patch[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
    return found
