"""Acting: walk to where the present step is, and do it. Travel and talk shorten steps, and never delay the day."""

from functools import partial
from itertools import takewhile
from typing import Literal

from townsfolk.cognition.acting.state import ActingState, FoundLocked, reaction_at
from townsfolk.cognition.faculty import Faculty
from townsfolk.cognition.planning.state import PlanningState, ReplanRequested, day_of
from townsfolk.cognition.remembering.importance import everyday_importance
from townsfolk.cognition.viewpoint import BELIEVED_LOCKED, at_place, phrases
from townsfolk.engine import events
from townsfolk.engine.records import Action, Block, Step, walking_time
from townsfolk.engine.state import LONG_AGO, Agent
from townsfolk.engine.town import Town
from townsfolk.language.cues import WordList
from townsfolk.language.prose import as_sentence, words
from townsfolk.memory.sources import Examined, OwnDoing
from townsfolk.place_paths import is_within, lineage, name_of, parent_of
from townsfolk.scenario.tiles import Tile
from townsfolk.world.sight import comes_upon, places_near

_PATIENCE = 15
"""Minutes that one waits for a place to open, rather than think again."""


class Acting(Faculty):
    """Does what the plan or a reaction has for this minute. One who is talking does nothing else."""

    def act(self, town: Town, agent: Agent) -> None:
        if agent.conversation is not None:
            return
        action, step = agent.action, _wanted_step(town, agent)
        is_on_its_way = action.kind == "walk" and town.now < action.arrival(town.settings.walking_speed)
        if is_on_its_way and (step is None or _is_same_step(step, action.step)):
            return
        step = step or _step_for_meanwhile(town, agent)
        if not _is_doing(action, step) or _is_locked_out_of(town, agent, step) or _has_closed(town, agent, step):
            _pursue(town, agent, step)

    def next_look(self, town: Town, agent: Agent) -> int | None:
        action, day = agent.action, day_of(agent)
        if action.kind == "walk":
            return action.arrival(town.settings.walking_speed)
        if agent.conversation is not None or agent.played:
            return None
        if day is None:
            return town.now + 1
        if action.kind == "sleep":
            return day.wakes if town.now < day.sleeps else None
        if action.step is None or action.activity != action.step.activity:
            return town.now + 1
        if action.step.staged:
            return action.step.end
        block = _next_fixed_block(town, agent)
        end = _end_or_closing_time(town, agent, action.step)
        return min(end, day.sleeps, _departure(town, agent, block) if block else day.sleeps)


def _is_doing(action: Action, step: Step) -> bool:
    """It is at the step itself, and not on the way to it or waiting for it."""
    return action.kind in ("step", "sleep") and _is_same_step(step, action.step) and action.activity == step.activity


def _is_locked_out_of(town: Town, agent: Agent, step: Step) -> bool:
    if step.staged or not town.state.doors:
        return False
    return town.refusal(step.place, agent, town.now) == "locked"


def _has_closed(town: Town, agent: Agent, step: Step, minute: int | None = None) -> bool:
    """Whether a reaction's place is closed by then. A plan's steps keep to opening hours by themselves."""
    is_a_reaction = not step.staged and _is_same_step(step, reaction_at(agent, town.now))
    return is_a_reaction and town.refusal(step.place, agent, town.now if minute is None else minute) == "closed"


def _end_or_closing_time(town: Town, agent: Agent, step: Step) -> int:
    minutes = range(town.now + 1, step.end) if reaction_at(agent, town.now) else ()
    return next((minute for minute in minutes if _has_closed(town, agent, step, minute)), step.end)


def begin(town: Town, agent: Agent, action: Action) -> None:
    """Ends the present action, leaving any lasting change behind, and starts another."""
    done = agent.action
    if done.kind == "step" and done.object and done.step and done.step.lasting:
        thing = town.state.objects[done.object]
        is_untouched = thing.changed_at <= done.start
        if is_untouched and thing.state != done.step.state and action.kind != "talk":
            town.emit(events.ObjectChanged(done.object, done.step.state, agent.name))
    elif done.kind == "walk":
        _learn_places(town, agent, done.path[: (town.now - done.start) * town.settings.walking_speed + 1])
    town.emit(events.Acted(agent.name, action))


def bed_of(town: Town, name: str) -> str | None:
    """Their own bed if one is named for them, else the first at home."""
    world, home = town.world, town.personas[name].home
    rooms = [room for room in world.within(home) if not world.refusal(room, name)]
    beds = [thing.path for room in rooms for thing in world.objects_in(room) if _is_a_bed(thing.name)]
    return next((bed for bed in beds if name.split()[0] in bed.removeprefix(home)), beds[0] if beds else None)


def obstacle(town: Town, agent: Agent, place: str, minute: int) -> str | None:
    """Why the agent cannot be in the place at that minute: it is private, locked, closed or full."""
    if refusal := town.refusal(place, agent, minute):
        return refusal
    for path in lineage(place):
        capacity = town.world.places[path].capacity
        is_full = capacity and town.crowd.others_bound_for(path, agent) >= capacity
        if is_full and not is_within(town.place_of(agent), path):
            return "full"
    return None


def is_taken(town: Town, agent: Agent, tile: Tile) -> bool:
    """Whether someone else stands on the tile, or is walking to it."""
    return town.crowd.others_bound_for(tile, agent) > 0


def _is_same_step(a: Step, b: Step | None) -> bool:
    """A replan may trim a step, which leaves it the same step."""
    return b is not None and (a.start, a.activity, a.place) == (b.start, b.activity, b.place)


def _wanted_step(town: Town, agent: Agent) -> Step | None:
    now, plans = town.now, PlanningState.of(agent)
    if reaction := reaction_at(agent, now):
        return reaction
    if plans.day is None:
        return None  # A newcomer, who has yet to make a plan.
    if not plans.day.wakes <= now < plans.day.sleeps:
        return _sleep(town, agent)
    block = _next_fixed_block(town, agent)
    minute = block.start if block and _departure(town, agent, block) <= now else _minute_reached(town, agent)
    step = next((step for step in reversed(plans.steps) if step.start <= minute < step.end), None)
    if step is None and minute > now and (block := plans.day.block_at(minute)):
        return Step(minute, minute + 1, block.activity, phrases(town)("arriving"), "🙂", block.place, everyday=True)
    return step


def _minute_reached(town: Town, agent: Agent) -> int:
    """How far it is into its plan. One who has left early for a step does not turn back to the one before it."""
    return max(town.now, agent.action.step.start) if agent.action.step else town.now


def _sleep(town: Town, agent: Agent) -> Step:
    bed = bed_of(town, agent.name)
    place = town.world.objects[bed].place if bed else town.personas[agent.name].home
    sleeping = phrases(town)("sleeping")
    return Step(LONG_AGO, -LONG_AGO, sleeping, sleeping, "😴", place, bed, everyday=True)


def _step_for_meanwhile(town: Town, agent: Agent) -> Step:
    """With no step, an agent carries on or pauses where it is, or goes home if it may not stay."""
    action, here, say = agent.action, town.place_of(agent), phrases(town)
    if town.refusal(here, agent, town.now):
        here = town.personas[agent.name].home
    elif _may_go_on(action.step) and action.step and not obstacle(town, agent, action.step.place, town.now):
        return action.step
    return Step(town.now, town.now + 1, say("pausing to think"), say("standing still"), "🤔", here, everyday=True)


def _may_go_on(step: Step | None) -> bool:
    return step is not None and step.activity not in WordList.ASLEEP.words and not step.staged


def _next_fixed_block(town: Town, agent: Agent) -> Block | None:
    """The next block, if it is near, has a fixed time, and is not already being made for."""
    day, reached = day_of(agent), _minute_reached(town, agent)
    block = next((block for block in day.blocks if block.start > reached), None) if day else None
    return block if block and block.fixed and block.start - town.now <= 2 * town.settings.plan_ahead else None


def _departure(town: Town, agent: Agent, block: Block) -> int:
    if is_within(town.place_of(agent), block.place):
        return block.start
    route = town.paths.route(town.tile_of(agent), town.paths.floor(block.place)[0])
    return block.start - walking_time(route, town.settings.walking_speed)


def _pursue(town: Town, agent: Agent, step: Step) -> None:
    """Walks on toward the step, as far as the door of a place that may turn the agent away."""
    world, here = town.world, town.tile_of(agent)
    spot = town.paths.spot(step.place, step.object, here, partial(is_taken, town, agent))
    if agent.is_player and step.staged:
        spot = here  # Their game has put them there.
    is_first = _is_yet_to_be_placed(town, agent)
    if is_first and not obstacle(town, agent, step.place, town.now):
        here = spot  # The run finds everyone where their day has brought them.
    path = town.paths.route(here, spot)
    arrival = town.now + walking_time(path, town.settings.walking_speed)
    is_placed = is_first and len(path) == 1
    for gate in () if step.staged or is_placed else lineage(step.place):
        if world.places[gate].capacity or town.refusal(gate, agent, arrival):
            inside = next(at for at, tile in enumerate(path) if is_within(world.place_at(tile), gate))
            while inside > 1 and town.refusal(world.place_at(path[inside - 1]), agent, arrival):
                inside -= 1  # Its door is in another place that is barred, as a flat's may be in a closed shop.
            if inside > 1:
                path = path[:inside]
                break
            if cause := obstacle(town, agent, gate, town.now):
                if barred := [one for one in lineage(world.place_at(here)) if town.refusal(one, agent, town.now)]:
                    return _walk_out(town, agent, step, barred[0])
                return _wait(town, agent, step, gate, cause)
    if len(path) > 1:
        return _walk(town, agent, step, path)
    return _do(town, agent, step, path)


def find_in_place(town: Town, agent: Agent) -> None:
    """In a run's first minute, puts the agent where its day has brought it, ahead of its turn to act."""
    if _is_yet_to_be_placed(town, agent):
        Acting().act(town, agent)


def _is_yet_to_be_placed(town: Town, agent: Agent) -> bool:
    """It has never acted, and nothing says where it is to start."""
    if agent.next_look != LONG_AGO or ActingState.of(agent).reaction:
        return False
    return town.personas[agent.name].starts_at is None


def _do(town: Town, agent: Agent, step: Step, path: tuple[Tile, ...]) -> None:
    kind: Literal["sleep", "step"] = "sleep" if step.start == LONG_AGO else "step"
    repeats = agent.action.activity == step.activity
    begin(
        town, agent, Action(kind, town.now, step.activity, step.seen, step.emoji, step.place, path, step.object, step)
    )
    if not repeats:
        text = phrases(town)(
            "{name} is {doing} {where}.", name=agent.name, doing=step.activity, where=at_place(town, step.place)
        )
        town.remember(agent, "observation", text, OwnDoing(), everyday_importance(town, agent.action))
    if step.object:
        examine(town, agent, step.object)


def examine(town: Town, agent: Agent, path: str) -> None:
    """Whoever uses an object learns its detail, once."""
    detail, thing = town.state.objects[path].detail, town.world.objects[path]
    if detail and ActingState.of(agent).examined.get(path) != detail:
        text = phrases(town)(
            '{name} examined the {thing} ({place}) and found: "{words}"',
            name=agent.name,
            thing=thing.name,
            place=name_of(thing.place),
            words=as_sentence(detail),
        )
        town.remember(agent, "observation", text, Examined(path, detail))


def _walk_out(town: Town, agent: Agent, step: Step, gate: str) -> None:
    """Out of a place that has closed, or been locked, round the agent."""
    path = town.paths.route(town.tile_of(agent), town.world.anchor)
    inside = sum(1 for _ in takewhile(lambda tile: is_within(town.world.place_at(tile), gate), path))
    activity = phrases(town)("leaving {place}", place=name_of(gate))
    leaving = Action("walk", town.now, activity, "", "🚶", parent_of(gate), path[: inside + 1], step=step)
    if len(leaving.path) > 1:
        begin(town, agent, leaving)


def _walk(town: Town, agent: Agent, step: Step, path: tuple[Tile, ...]) -> None:
    sites, say = town.world.sites, phrases(town)
    indoors = sites.get(town.place_of(agent)) == sites.get(step.place)
    goal = name_of((step.object or step.place) if indoors else sites.get(step.place, "")) or say("the street")
    frame = "walking to the {place}" if goal[0].islower() else "walking to {place}"
    activity = say(frame, place=goal).replace("the the ", "the ")
    seen = "" if indoors else say("walking by")
    begin(town, agent, Action("walk", town.now, activity, seen, "🚶", town.world.place_at(path[-1]), path, step=step))


def _wait(town: Town, agent: Agent, step: Step, gate: str, cause: str) -> None:
    """Outside a place that turns the agent away. Unless it will open soon, that is a reason to replan."""
    say = phrases(town)
    activity = say("waiting outside {place}", place=name_of(gate))
    if agent.action.activity == activity:
        return
    here = town.place_of(agent)
    waiting = Action("step", town.now, activity, say("waiting"), "⏳", here, (town.tile_of(agent),), step=step)
    begin(town, agent, waiting)
    if cause == "private" and step.errand:
        return  # It has come to call, and never meant to go in.
    if cause == "full" or town.refusal(gate, agent, town.now + _PATIENCE):
        finding = say("{name} found {place} {barred}.", name=agent.name, place=name_of(gate), barred=say(cause))
        if cause == "locked":
            if town.now < ActingState.of(agent).found_locked.get(gate, LONG_AGO) + BELIEVED_LOCKED:
                return
            town.emit(FoundLocked(agent.name, gate))
        town.remember(agent, "observation", finding, OwnDoing())
        if cause != "full" or town.world.sites[gate] == gate:
            town.emit(ReplanRequested(agent.name, finding))


def _learn_places(town: Town, agent: Agent, walked: tuple[Tile, ...]) -> None:
    world = town.world
    near = places_near(world, walked, town.settings.sight_radius)
    unknown = (path for path in near if path not in agent.places and not town.refusal(path, agent))
    found = [path for path in unknown if comes_upon(world, walked, path, town.settings.sight_radius)]
    if learned := dict.fromkeys(holder for path in found for holder in lineage(path) if holder not in agent.places):
        town.emit(events.PlacesLearned(agent.name, tuple(learned)))


def _is_a_bed(name: str) -> bool:
    return any(word in WordList.SLEPT_IN.words for word in words(name))
