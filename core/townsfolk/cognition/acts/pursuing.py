"""Pursuing: going from place to place until someone is found and spoken to, or keeping at their heels."""

from dataclasses import replace

from townsfolk.cognition.acting.actions import obstacle
from townsfolk.cognition.acting.state import reaction_at
from townsfolk.cognition.acts.moving import drop_pursuit, send_on_errand
from townsfolk.cognition.acts.search import ask_where, end_pursuit, give_up
from townsfolk.cognition.acts.state import KNOCK, SEARCH, ActsState, Attempted, Pursuit, PursuitChanged, is_avoiding
from townsfolk.cognition.conversing import speech
from townsfolk.cognition.faculty import Faculty
from townsfolk.cognition.perceiving.percept import Percept
from townsfolk.cognition.planning.state import day_of
from townsfolk.cognition.viewpoint import at_place, phrases
from townsfolk.engine.records import Act, Block
from townsfolk.engine.state import LONG_AGO, Agent
from townsfolk.engine.town import Town
from townsfolk.memory.sources import OwnDoing, SawAct
from townsfolk.place_paths import is_within, name_of


class Pursuing(Faculty):
    """Looks round every minute while it is after someone."""

    def act(self, town: Town, agent: Agent) -> None:
        if agent.played:
            return
        if (block := _block_to_begin(town, agent)) and block.start <= town.now and _is_at_liberty(town, agent):
            text = phrases(town)("{name} went to look for {other}.", name=agent.name, other=block.person)
            town.emit(Attempted(agent.name, Act("seek", block.person), text))
            town.emit(PursuitChanged(agent.name, Pursuit(block.person, block.activity, block.end, is_planned=True)))
        if pursuit := ActsState.of(agent).pursuit:
            (_follow if pursuit.follows else _seek)(town, agent, pursuit)

    def notice(self, town: Town, agent: Agent, percepts: list[Percept]) -> None:
        """A glimpse in passing will do."""
        pursuit = ActsState.of(agent).pursuit
        is_glimpsed = pursuit and any(percept.subject == pursuit.person for percept in percepts)
        if pursuit and is_glimpsed and not pursuit.follows and agent.conversation is None:
            _accost(town, agent, pursuit, town.state.agents[pursuit.person])

    def next_look(self, town: Town, agent: Agent) -> int | None:
        if ActsState.of(agent).pursuit:
            return town.now + 1
        block = None if agent.played else _block_to_begin(town, agent)
        return block.start if block else None


def _block_to_begin(town: Town, agent: Agent) -> Block | None:
    """The first block about a person that is not over, and that it has not set out on."""
    day, sought = day_of(agent), ActsState.of(agent).sought
    ahead = (block for block in day.blocks if block.person and block.end > town.now) if day else ()
    return next((block for block in ahead if sought.get(block.person, LONG_AGO) < block.start), None)


def _is_at_liberty(town: Town, agent: Agent) -> bool:
    return agent.conversation is None and not reaction_at(agent, town.now) and not ActsState.of(agent).pursuit


def _is_out_of_time(town: Town, agent: Agent, pursuit: Pursuit) -> bool:
    day = day_of(agent)
    return town.now >= min(pursuit.until, day.sleeps if day else pursuit.until)


def _seek(town: Town, agent: Agent, pursuit: Pursuit) -> None:
    other = town.state.agents.get(pursuit.person)
    if agent.conversation is not None:
        if other and other.conversation == agent.conversation:
            _found(town, agent, pursuit)
    elif _is_out_of_time(town, agent, pursuit):
        give_up(town, agent, pursuit)
    elif other and town.sees(agent, other):
        _accost(town, agent, pursuit, other)
    elif not pursuit.place:
        _think_where(town, agent, pursuit)
    elif _head_for(town, agent, pursuit, _room_to_try(town, agent, pursuit.place, other)):
        _look_about(town, agent, pursuit, other)


def _think_where(town: Town, agent: Agent, pursuit: Pursuit) -> None:
    if not agent.awaits(SEARCH):
        ask_where(town, agent, pursuit)
    if not reaction_at(agent, town.now):
        _head_for(town, agent, pursuit, town.place_of(agent))


def _room_to_try(town: Town, agent: Agent, site: str, other: Agent | None) -> str:
    """Once it is inside, it looks into every room that it may, and so comes to theirs."""
    theirs = town.place_of(other) if other else ""
    is_inside = is_within(town.place_of(agent), site)
    return theirs if is_inside and is_within(theirs, site) and not obstacle(town, agent, theirs, town.now) else site


def _head_for(town: Town, agent: Agent, pursuit: Pursuit, place: str) -> bool:
    """Returns whether it has got there, or as far as its door."""
    step, say = reaction_at(agent, town.now), phrases(town)
    doing = say("following {name}" if pursuit.follows else "looking for {name}", name=pursuit.person)
    if step is None or (step.place, step.activity) != (place, doing):
        send_on_errand(town, agent, doing, say("looking about"), "🔎", place, max(1, pursuit.until - town.now))
        return False
    return agent.action.step == step and agent.action.kind == "step"


def _look_about(town: Town, agent: Agent, pursuit: Pursuit, other: Agent | None) -> None:
    """It has come to the place, and they are not in sight. Behind a door that it may not pass, they hear a knock."""
    say, settings = phrases(town), town.settings
    if other and other.awake and is_within(town.place_of(other), pursuit.place):
        if not obstacle(town, agent, town.place_of(other), town.now):
            return _accost(town, agent, pursuit, other)  # The place is wider than it can see at a glance.
        if pursuit.knocked_at is None:
            town.emit(PursuitChanged(agent.name, replace(pursuit, knocked_at=town.now)))
            text = say("{name} is at the door, and asks for {other}.", name=agent.name, other=other.name)
            return town.remember(other, "observation", text, SawAct(agent.name, KNOCK, other.name))
        if town.now <= pursuit.knocked_at + 2 * settings.quick_thought:
            return
    text = say(
        "{name} did not find {other} at {place}.", name=agent.name, other=pursuit.person, place=name_of(pursuit.place)
    )
    town.remember(agent, "observation", text, OwnDoing(), settings.everyday_importance or None)
    pursuit = replace(pursuit, place="", tried=(*pursuit.tried, pursuit.place))
    if len(pursuit.tried) >= settings.places_searched:
        return give_up(town, agent, pursuit)
    town.emit(PursuitChanged(agent.name, pursuit))
    ask_where(town, agent, pursuit)


def _accost(town: Town, agent: Agent, pursuit: Pursuit, other: Agent) -> None:
    """It talks to them, or joins their talk, or waits until it can."""
    say, names = phrases(town), {"name": agent.name, "other": other.name}
    if not other.awake:
        return end_pursuit(town, agent, pursuit, say("{name} found {other} asleep.", **names), failed=True)
    if is_avoiding(other, agent.name, town.now):
        return end_pursuit(town, agent, pursuit, say("{other} would not talk with {name}.", **names), failed=True)
    speech.approach(town, agent, other, pursuit.reason, on_purpose=True)
    if agent.conversation is not None:
        _found(town, agent, pursuit)
    elif not obstacle(town, agent, town.place_of(other), town.now):
        _head_for(town, agent, pursuit, town.place_of(other))


def _found(town: Town, agent: Agent, pursuit: Pursuit) -> None:
    where = at_place(town, town.place_of(agent))
    text = phrases(town)("{name} found {other} {where}.", name=agent.name, other=pursuit.person, where=where)
    end_pursuit(town, agent, pursuit, text, failed=False)


def _follow(town: Town, agent: Agent, pursuit: Pursuit) -> None:
    """It keeps them in sight, and so makes for wherever they do, until a door turns it away."""
    other = town.state.agents.get(pursuit.person)
    if other is None or not other.awake or _is_out_of_time(town, agent, pursuit):
        return drop_pursuit(town, agent)
    if agent.conversation is not None:
        return
    their_step = reaction_at(other, town.now) or other.action.step
    theirs = their_step.place if their_step and other.conversation is None else other.action.place
    if _head_for(town, agent, pursuit, theirs) and obstacle(town, agent, theirs, town.now):
        blanks = {"name": agent.name, "other": other.name, "place": name_of(theirs)}
        text = phrases(town)("{name} could not follow {other} into {place}.", **blanks)
        end_pursuit(town, agent, pursuit, text, failed=True)
