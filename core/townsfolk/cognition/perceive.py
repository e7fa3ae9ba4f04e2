"""Perceiving: when something changes in a room, those awake in it look round and remember what is new."""

from collections import defaultdict
from dataclasses import dataclass

from townsfolk.cognition.viewpoint import at_place
from townsfolk.engine import events
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.memory.records import Source
from townsfolk.scenario.tiles import Tile
from townsfolk.scenario.tree import name_of
from townsfolk.world.paths import distance
from townsfolk.world.sight import in_view
from townsfolk.world.world import Thing

# A walker sees, and is seen, at these points of each minute.
_GLANCES = (0, 1 / 3, 2 / 3)
_UNREMARKABLE = ("", "in use", "idle", "occupied")


@dataclass(frozen=True, slots=True)
class Percept:
    """A person or object in view. `look` is what there is to see of it."""

    subject: str
    look: str
    text: str
    is_person: bool
    is_new: bool


def perceive(town: Town) -> list[tuple[Agent, list[Percept]]]:
    """What each onlooker attends to this minute: changed objects first, then people, the nearest first."""
    world = town.world
    stirred = {e.event.agent for e in town.turn.entries if isinstance(e.event, events.Acted)}
    stirred |= {agent.name for agent in town.state.agents.values() if agent.action.kind == "walk"}
    rooms = {
        world.room_of(world.objects[entry.event.object].place)
        for entry in town.turn.entries
        if isinstance(entry.event, events.ObjectChanged)
    }
    if not stirred and not rooms:
        return []
    tracks = {name: _track(town, agent) for name, agent in town.state.agents.items()}
    passes = {name: {world.room_of(world.place_at(tile)) for tile in track} for name, track in tracks.items()}
    present: dict[str, list[Agent]] = defaultdict(list)
    for name, agent in town.state.agents.items():
        for room in passes[name]:
            present[room].append(agent)
        if name in stirred:
            rooms |= passes[name]
    return [
        (agent, _look_round(town, agent, sorted(passes[name]), present, tracks))
        for name, agent in town.state.agents.items()
        if agent.awake and not agent.is_visitor and not rooms.isdisjoint(passes[name])
    ]


def _track(town: Town, agent: Agent) -> list[Tile]:
    if agent.action.kind != "walk":
        return [agent.action.path[0]] * len(_GLANCES)
    return [agent.action.tile_at(town.now + part, town.settings.walking_speed) for part in _GLANCES]


def _look_round(
    town: Town, agent: Agent, rooms: list[str], present: dict[str, list[Agent]], tracks: dict[str, list[Tile]]
) -> list[Percept]:
    world, radius, track = town.world, town.settings.sight_radius, tracks[agent.name]
    percepts = [
        _of_object(town, thing)
        for room in rooms
        for thing in world.objects_by_room.get(room, ())
        if town.state.objects[thing.path].state != (agent.seen[thing.path].look if thing.path in agent.seen else "")
        and any(in_view(world, tile, part, radius) for tile in set(track) for part in thing.tiles)
    ]
    people = []
    for other in {other.name: other for room in rooms for other in present[room] if other is not agent}.values():
        pairs = set(zip(track, tracks[other.name], strict=True))
        if glimpses := [(distance(a, b), b) for a, b in pairs if in_view(world, a, b, radius)]:
            people.append((*min(glimpses), other.name))
    percepts += [_of_person(town, agent, town.state.agents[name], tile) for _, tile, name in sorted(people)]

    new = [percept for percept in percepts if percept.is_new][: town.settings.attention]
    for percept in new:
        town.remember(agent, "observation", percept.text, Source("seen", percept.subject, percept.look))
    return [percept for percept in percepts if percept in new or not percept.is_new]


def _of_object(town: Town, thing: Thing) -> Percept:
    state = town.state.objects[thing.path].state
    return Percept(thing.path, state, f"The {thing.name} {at_place(town, thing.place)} is {state}.", False, True)


def _of_person(town: Town, agent: Agent, other: Agent, tile: Tile) -> Percept:
    action, last = other.action, agent.seen.get(other.name)
    text = f"{other.name} is {action.seen or 'moving about'} {at_place(town, town.world.place_at(tile))}"
    if action.object and action.step and not action.step.lasting and action.step.state.lower() not in _UNREMARKABLE:
        text += f", and the {name_of(action.object)} is {action.step.state}"
    familiar = last is not None and last.look == action.seen and town.now - last.time < town.settings.familiar_for
    together = agent.conversation is not None and agent.conversation == other.conversation
    return Percept(other.name, action.seen, f"{text}.", True, bool(action.seen) and not familiar and not together)
