"""Meeting: who is free to talk, and how two people come to stand together."""

from collections.abc import Sequence

from townsfolk.cognition.acting.actions import begin, is_taken, obstacle
from townsfolk.cognition.acting.state import reaction_at
from townsfolk.cognition.planning.state import PlanningState, day_of
from townsfolk.cognition.viewpoint import phrases
from townsfolk.engine.records import Action, Block, Commitment
from townsfolk.engine.state import Agent, Conversation
from townsfolk.engine.town import Town
from townsfolk.place_paths import is_within, lineage, together
from townsfolk.scenario.tiles import Tile
from townsfolk.world.paths import distance
from townsfolk.world.sight import in_view

_ARMS_LENGTH = 2
_EARLY = 5


def is_free(town: Town, agent: Agent) -> bool:
    """Awake, not on the way to bed, and neither talking, dealing with something nor hurrying somewhere."""
    if agent.conversation is not None:
        return False
    if agent.played:
        return True
    if (day := day_of(agent)) is None:
        return False
    if reaction := reaction_at(agent, town.now):
        has_got_there = agent.action.step == reaction and agent.action.kind != "walk"
        return has_got_there if reaction.errand else _is_on_stage(town, agent)
    return agent.awake and town.now < day.sleeps


def _is_on_stage(town: Town, agent: Agent) -> bool:
    """It has begun a staged act, in the course of which it may talk."""
    step = agent.action.step
    return step is not None and step.staged and town.now < step.end and agent.action.kind != "walk"


def next_appointment(town: Town, agent: Agent) -> Block | None:
    """A fixed block elsewhere that starts soon, or that has only just started without them."""
    site, day = town.world.sites.get(town.place_of(agent)), day_of(agent)
    soon = (block for block in day.blocks if abs(block.start - town.now) <= 15) if day else ()
    return next((block for block in soon if block.fixed and town.world.sites[block.place] != site), None)


def meetings_here(town: Town, agent: Agent) -> list[Commitment]:
    """Those of its commitments that are for this place and this time."""
    now = (one for one in PlanningState.of(agent).commitments if one.start - _EARLY <= town.now < one.end)
    return [one for one in now if together(one.place, town.place_of(agent))]


def arrive(town: Town, agent: Agent) -> None:
    """One who was catching up with a partner has reached them."""
    if agent.conversation is not None and town.now >= agent.action.arrival(town.settings.walking_speed):
        face(town, agent, town.state.conversations[agent.conversation])


def way_to(town: Town, agent: Agent, goal: Tile) -> tuple[Tile, ...]:
    """A path to a free tile beside the goal, or no walk at all if the agent is near enough."""
    here, world = town.tile_of(agent), town.world
    place = world.place_at(goal)
    if here != goal and world.place_at(here) == place and in_view(world, here, goal, _ARMS_LENGTH):
        return (here,)
    around = [(goal[0] + dx, goal[1] + dy) for dx in (-1, 1, 0) for dy in (0, 1, -1)]
    width, height = world.size
    beside = [
        (x, y)
        for x, y in around
        if 0 <= x < width and 0 <= y < height and town.paths.reachable[y, x] and world.place_at((x, y)) == place
    ]
    spot = min(
        beside,
        key=lambda tile: (tile == goal or is_taken(town, agent, tile), distance(tile, goal), distance(tile, here)),
        default=goal,
    )
    return town.paths.route(here, spot)


def go_over(town: Town, agent: Agent, partner: Agent, talk: Conversation, path: tuple[Tile, ...]) -> None:
    """Sets off along the path to the partner, or turns to them if it is no walk at all."""
    if len(path) > 1:
        going = phrases(town)("going over to {name}", name=partner.name)
        begin(town, agent, Action("walk", town.now, going, "", "👋", talk.place, path, step=agent.action.step))
    else:
        face(town, agent, talk)


def may_stay(town: Town, agent: Agent, place: str) -> bool:
    """Whether there is time for one more line before bed, or before the place closes."""
    if agent.played or _is_on_stage(town, agent):
        return True
    then = town.now + town.settings.quick_thought
    if (day := day_of(agent)) is None or then > day.sleeps:
        return False
    return not any(obstacle(town, agent, place, minute) for minute in (town.now, then))


def has_room_for(town: Town, agents: Sequence[Agent], place: str) -> bool:
    """One who is on their way out has given up their room in the place, and needs it again to stop and talk."""
    if any(one.played or _is_on_stage(town, one) for one in agents):
        return True
    for path in lineage(place):
        if capacity := town.world.places[path].capacity:
            coming = sum(not is_within(town.world.place_at(one.action.path[-1]), path) for one in agents)
            if coming and town.crowd.bound_for[path] + coming > capacity:
                return False
    return True


def face(town: Town, agent: Agent, talk: Conversation) -> None:
    """Has the agent stand and talk with the others, if it is not doing just that already."""
    say = phrases(town)
    activity = say("talking with {others}", others=say.listed([name for name in talk.speakers if name != agent.name]))
    if (agent.action.kind, agent.action.activity) != ("talk", activity):
        tile, step = town.tile_of(agent), agent.action.step
        begin(town, agent, Action("talk", town.now, activity, activity, "💬", talk.place, (tile,), step=step))
