"""Checks a player's move against the town as it stands, and spells its names in full."""

from townsfolk.cognition.acts.things import as_held
from townsfolk.cognition.intervening.player import obstacle, replies_owed, why_no_answer
from townsfolk.cognition.intervening.visitor import in_sight
from townsfolk.engine.inputs import PlayerMove
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.errors import InputError
from townsfolk.place_paths import parent_of
from townsfolk.runs.serving.link import NotNow, Unknown
from townsfolk.scenario.directory import Directory, folded
from townsfolk.scenario.references import References

MOST_PLAYERS = 64


def checked_move(town: Town, names: References, move: PlayerMove) -> PlayerMove:
    """Raises InputError, or one of its kinds, if the move cannot be made. The `place` of a walk may be any goal."""
    if move.tile:
        _require_floor(town, *move.tile)
    if move.kind == "enter":
        place = _one_of(names.places, move.place) if move.place else None
        changes: dict[str, object] = {"who": _name_to_enter_by(town, names, move.who), "place": place}
    else:
        player = town.state.agents[_one_of(Directory("player in the town", _players(town)), move.who)]
        changes = {"who": player.name}
        if move.kind == "move" and move.place:
            changes["place"], changes["object"] = _goal(town, names, player, move.place)
        if move.kind in ("say", "give"):
            changes["to"] = _one_of(_people(town), move.to) if move.to else _listener(town, player)
            changes["things"] = tuple(as_held(town, player.name, thing) or thing for thing in move.things)
        if move.kind == "say" and _is_being_answered(town, player.name):
            raise NotNow(f"{player.name} is still being answered. Wait for the reply.")
    checked = move.model_copy(update=changes)
    if fault := obstacle(town, checked):
        raise NotNow(fault)
    return checked


def must_wait(town: Town, move: PlayerMove) -> bool:
    """Whether it is a line for someone who is answering another player. Each player gets an answer of their own."""
    if move.kind != "say":
        return False
    talk = town.state.agents[move.to or ""].conversation
    return any(town.state.agents[asked.agent].conversation == talk for asked in replies_owed(town))


def _is_being_answered(town: Town, name: str) -> bool:
    state = town.state
    talks = (state.conversations[state.agents[asked.agent].conversation or 0] for asked in replies_owed(town))
    return any(talk.lines[-1].speaker == name and name in talk.speakers for talk in talks)


def _players(town: Town) -> list[str]:
    return [name for name in town.state.players if name in town.state.agents and town.state.agents[name].is_player]


def _people(town: Town) -> Directory:
    return Directory("person", dict.fromkeys([*town.personas, *town.state.everyone]), by_first_name=True)


def _one_of(directory: Directory, written: str) -> str:
    found = directory.matches(written)
    if len(found) != 1:
        raise (InputError if found else Unknown)(directory.complaint(written).strip())
    return found[0]


def _require_floor(town: Town, x: int, y: int) -> None:
    width, height = town.world.size
    if not (0 <= x < width and 0 <= y < height):
        raise InputError(f"The tile [{x}, {y}] is off the map, which is {width} wide and {height} high.")
    if not town.world.reachable[y, x]:
        raise InputError(f"Nobody can stand on the tile [{x}, {y}]. The map's `walkable` has those where one can.")


def _name_to_enter_by(town: Town, names: References, name: str) -> str:
    """One who comes back is spelt as before, so that they are remembered."""
    if "/" in name:
        raise InputError('A player\'s name cannot have a "/" in it.')
    if any(folded(taken) == folded(name) for taken in names.people.matches(name)):
        raise NotNow(f'"{name}" stands for a person or a group of this town. Choose another name.')
    if len(_players(town)) >= MOST_PLAYERS:
        raise NotNow(f"The town has {MOST_PLAYERS} players, which is the most that it takes.")
    return next((known for known in town.state.everyone if folded(known) == folded(name)), name)


def _goal(town: Town, names: References, player: Agent, written: str) -> tuple[str | None, str | None]:
    """The place and the object, for a place, an object or a person."""
    places, things = names.places.matches(written), names.objects.matches(written)
    things = [path for path in things if parent_of(path) == town.place_of(player)] or things
    people = [name for name in _people(town).matches(written) if name in town.state.agents]
    if len(places) == 1:
        return places[0], None
    if len(things) == 1 and not places:
        return parent_of(things[0]), things[0]
    if len(people) == 1 and not places + things:
        action = town.state.agents[people[0]].action
        step = action.step if action.kind == "walk" or not action.place else None
        return (step.place or None, step.object) if step else (action.place or None, action.object)
    if found := places + things + people:
        raise InputError(f'"{written}" could be {" or ".join(found[:4])}. Write the whole name or path.')
    anything = Directory("place, object or person", [*town.world.places, *town.world.objects, *town.state.agents])
    raise Unknown(anything.complaint(written))


def _listener(town: Town, player: Agent) -> str:
    """The agent who last spoke in the player's talk, or else the nearest who would answer."""
    talk = town.state.conversations.get(player.conversation or 0)
    spoke = [line.speaker for line in reversed(talk.lines)] if talk else []
    company = [town.state.agents[name] for name in (*spoke, *talk.speakers) if name in talk.speakers] if talk else []
    for agent in (*company, *in_sight(town, player)):
        if agent.awake and not why_no_answer(town, agent):
            return agent.name
    raise NotNow("Nobody in sight is awake and free to listen. Move nearer to someone first.")
