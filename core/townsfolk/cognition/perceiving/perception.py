"""Perceiving: when something changes in a room, those awake in it look round and remember what is new."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import chain

from townsfolk.cognition.perceiving.percept import Percept
from townsfolk.cognition.perceiving.state import PerceivingState
from townsfolk.cognition.remembering.importance import everyday_importance
from townsfolk.cognition.viewpoint import at_place, phrases
from townsfolk.engine.crowd import Patch, around
from townsfolk.engine.records import Action
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.language.cues import WordList
from townsfolk.memory.sources import SawObject, SawPerson
from townsfolk.place_paths import name_of
from townsfolk.scenario.tiles import Tile
from townsfolk.world.paths import distance
from townsfolk.world.sight import in_view
from townsfolk.world.world import Thing

# A walker sees, and is seen, at these points of each minute.
_GLANCES = (0, 1 / 3, 2 / 3)


def perceive(town: Town) -> list[tuple[Agent, list[Percept]]]:
    """What each onlooker attends to this minute: changed objects first, then people, the nearest first."""
    crowd = town.crowd
    tracks = {agent: _track(town, agent) for agent in crowd.walkers}
    passing: dict[Patch, list[Agent]] = defaultdict(list)
    for agent, track in tracks.items():
        for patch in set(map(crowd.patch, track)):
            passing[patch].append(agent)
    changed = {*passing, *map(crowd.patch, (*town.tiles_changed(), *town.state.stirred.get(town.now, ())))}

    def within(patches: Iterable[Patch]) -> set[Agent]:
        return {agent for patch in patches for agent in chain(crowd.still.get(patch, ()), passing.get(patch, ()))}

    found = []
    for agent in crowd.in_order(within(around(changed))):
        if agent.awake and not agent.is_visitor:
            patches = around(map(crowd.patch, set(tracks.get(agent) or agent.action.path)))
            found.append((agent, _look_round(town, agent, patches, within(patches) - {agent}, tracks)))
    return found


def _track(town: Town, agent: Agent) -> list[Tile]:
    """Where the agent is at each of this minute's glances."""
    if agent.action.kind != "walk":
        return [agent.action.path[0]] * len(_GLANCES)
    return [agent.action.tile_at(town.now + part, town.settings.walking_speed) for part in _GLANCES]


def _look_round(
    town: Town, agent: Agent, patches: set[Patch], others: set[Agent], tracks: dict[Agent, list[Tile]]
) -> list[Percept]:
    """Remembers what is new, as far as its attention goes, and returns that with what is familiar."""
    world, radius, track = town.world, town.settings.sight_radius, tracks.get(agent) or _track(town, agent)
    believed = PerceivingState.of(agent)
    things = {
        thing.path: thing
        for patch in patches
        for thing in town.crowd.things.get(patch, ())
        if town.state.objects[thing.path].state != believed.state_of(thing.path)
        and any(in_view(world, tile, part, radius) for tile in set(track) for part in thing.tiles)
    }
    percepts = [_of_object(town, things[path]) for path in sorted(things)]
    people = []
    for other in others:
        pairs = set(zip(track, tracks.get(other) or _track(town, other), strict=True))
        if glimpses := [(distance(a, b), b) for a, b in pairs if in_view(world, a, b, radius)]:
            people.append((*min(glimpses), other.name))
    percepts += [_of_person(town, agent, town.state.agents[name], tile) for _, tile, name in sorted(people)]

    new = [percept for percept in percepts if percept.is_new][: town.settings.attention]
    for percept in new:
        if percept.is_person:
            rating = everyday_importance(town, town.state.agents[percept.subject].action)
            town.remember(agent, "observation", percept.text, SawPerson(percept.subject, percept.look), rating)
        else:
            town.remember(agent, "observation", percept.text, SawObject(percept.subject, percept.look))
    return [percept for percept in percepts if percept in new or not percept.is_new]


def _of_object(town: Town, thing: Thing) -> Percept:
    state = town.state.objects[thing.path].state
    where = at_place(town, thing.place)
    text = phrases(town)("The {thing} {where} is {state}.", thing=thing.name, where=where, state=state)
    return Percept(thing.path, state, text, is_person=False, is_new=True)


def _of_person(town: Town, agent: Agent, other: Agent, tile: Tile) -> Percept:
    action, say = other.action, phrases(town)
    last = PerceivingState.of(agent).seen.get(other.name)
    place = town.world.place_at(tile)
    doing = say("just arriving") if _is_arriving(town, action, place) else action.seen or say("moving about")
    where = at_place(town, place)
    if action.object and action.step and not action.step.lasting and _is_remarkable(action.step.state):
        text = say(
            "{name} is {doing} {where}, and the {thing} is {state}.",
            name=other.name,
            doing=doing,
            where=where,
            thing=name_of(action.object),
            state=action.step.state,
        )
    else:
        text = say("{name} is {doing} {where}.", name=other.name, doing=doing, where=where)
    familiar = last is not None and last.look == action.seen and town.now - last.time < town.settings.familiar_for
    together = agent.conversation is not None and agent.conversation == other.conversation
    is_new = bool(action.seen) and not familiar and not together
    return Percept(other.name, action.seen, text, is_person=True, is_new=is_new)


def _is_arriving(town: Town, action: Action, place: str) -> bool:
    """It has walked from elsewhere, and is seen in the building or grounds that it is bound for."""
    sites = town.world.sites
    return action.kind == "walk" and bool(action.seen) and place in sites and sites[place] == sites.get(action.place)


def _is_remarkable(state: str) -> bool:
    return bool(state) and state.lower() not in WordList.UNREMARKABLE_STATE.words
