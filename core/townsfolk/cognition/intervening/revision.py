"""A fork has changed a persona. The agent keeps its past, and is from now on as the new persona says."""

from collections import Counter

from townsfolk.cognition.feeling.first_feelings import weigh_again
from townsfolk.cognition.planning.state import HabitsSet, PlanningState, ReplanRequested, day_of
from townsfolk.cognition.reflecting.state import Summarised
from townsfolk.cognition.remembering import seeds
from townsfolk.cognition.viewpoint import authored_routine, phrases
from townsfolk.engine import events
from townsfolk.engine.records import Habits
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.language.prose import shorten
from townsfolk.language.times import Span
from townsfolk.scenario.people import Persona

_OF_THE_DAY = ("routine", "wakes", "sleeps")
_OF_THE_SUMMARY = ("age", "traits", "background", "currently", "goals", "relationships", "memories")


def revise(town: Town, before: Persona) -> None:
    """`before` is the persona as it was. The town's own is the new one."""
    after, agent = town.personas[before.name], town.state.agents.get(before.name)
    changed = [key for key, value in after if value != getattr(before, key)]
    town.emit(events.Intervened("revise", after.name, ", ".join(changed), reached=(after.name,) if agent else ()))
    _change_holdings(town, before, after)
    if agent is None:
        return
    seeds.replant(town, agent, after)
    if town.settings.feelings:
        names = dict.fromkeys([*after.relationships, *after.feelings])
        weigh_again(town, agent, [name for name in names if _view(before, name) != _view(after, name)])
    if any(key in changed for key in _OF_THE_SUMMARY):
        # Its own would go on saying who it was. It writes a new one that night.
        town.emit(Summarised(agent.name, shorten(phrases(town).joined(after.background, after.currently), 800)))
    if day_of(agent):
        town.emit(ReplanRequested(agent.name, phrases(town)("{name} is thinking the day over.", name=agent.name)))
    if any(key in changed for key in _OF_THE_DAY):
        _change_habits(town, agent, after, changed)


def _view(persona: Persona, name: str) -> object:
    return persona.relationships.get(name), persona.feelings.get(name)


def _change_holdings(town: Town, before: Persona, after: Persona) -> None:
    """By as much as the persona's have changed, and so far as it still has them."""
    name, holding = after.name, town.state.holding(after.name)
    for thing in (Counter(after.has) - Counter(before.has)).elements():
        town.emit(events.Transferred(thing, receiver=name))
    for thing in ((Counter(before.has) - Counter(after.has)) & Counter(holding.things)).elements():
        town.emit(events.Transferred(thing, giver=name))
    if after.money > before.money:
        town.emit(events.Transferred(money=after.money - before.money, receiver=name))
    elif lost := min(before.money - after.money, holding.money):
        town.emit(events.Transferred(money=lost, giver=name))


def _change_habits(town: Town, agent: Agent, persona: Persona, changed: list[str]) -> None:
    """What the persona leaves unsaid stays as it was."""
    if old := PlanningState.of(agent).habits:
        wakes = old.awake.start if persona.wakes is None else persona.wakes
        sleeps = old.awake.end if persona.sleeps is None else persona.sleeps
        routine = authored_routine(town, persona) if "routine" in changed else old.routine
        town.emit(HabitsSet(agent.name, Habits(Span(wakes, sleeps), routine)))
