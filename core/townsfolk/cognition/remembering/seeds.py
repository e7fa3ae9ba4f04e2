"""Turns a persona into an agent: what it knows and remembers at the start."""

from collections.abc import Iterator
from typing import NamedTuple

from townsfolk.cognition.acting.actions import bed_of
from townsfolk.cognition.memory_wording import LONGER_IF_AUTHORED
from townsfolk.cognition.planning.state import HabitsSet
from townsfolk.cognition.viewpoint import authored_routine, phrases
from townsfolk.engine import events
from townsfolk.engine.records import Action, Habits
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.language.prose import as_sentence, mentions, sentences
from townsfolk.language.times import Span
from townsfolk.memory.sources import Authored
from townsfolk.place_paths import lineage
from townsfolk.scenario.people import Persona
from townsfolk.scenario.tiles import Tile

_COMMON_KNOWLEDGE = 3
"""The importance of the setting, which heads every prompt anyway."""


class _Seed(NamedTuple):
    text: str
    source: Authored
    importance: int | None = None
    time: int | None = None


def enter(town: Town, persona: Persona, tile: Tile | None = None) -> Agent:
    """Asleep at home, or on that tile, until it first acts."""
    tile = tile or persona.starts_at or town.paths.spot(persona.home, bed_of(town, persona.name), town.world.anchor)
    sleeping = phrases(town)("sleeping")
    asleep = Action("sleep", town.now, sleeping, sleeping, "😴", persona.home, (tile,))
    acquaintances = tuple(dict.fromkeys([*town.scenario.views(persona), *town.scenario.feelings(persona)]))
    town.emit(events.Entered(persona.name, _known_places(town, persona), acquaintances, asleep))
    agent = town.state.agents[persona.name]
    if habits := authored_habits(town, persona):
        town.emit(HabitsSet(persona.name, habits))
    for seed in _seeds(town, persona):
        town.remember(agent, "seed", *seed)
    return agent


def authored_habits(town: Town, persona: Persona) -> Habits | None:
    """None if the persona leaves something of its usual day for its mind to say."""
    if persona.wakes is not None and persona.sleeps is not None and (persona.routine or not persona.background):
        return Habits(Span(persona.wakes, persona.sleeps), authored_routine(town, persona))
    return None


def replant(town: Town, agent: Agent, persona: Persona) -> None:
    """After a change of persona: it gains the seeds that are new, and never again retrieves those that are gone."""
    seeds = list(_seeds(town, persona))
    wanted = {seed.text for seed in seeds}
    held = [memory for memory in agent.stream.memories if memory.kind == "seed" and memory.id not in agent.disowned]
    if gone := tuple(memory.id for memory in held if memory.text not in wanted):
        town.emit(events.Disowned(agent.name, gone))
    texts = {memory.text for memory in held}
    for seed in seeds:
        if seed.text not in texts:
            town.remember(agent, "seed", *seed)


def _seeds(town: Town, persona: Persona) -> Iterator[_Seed]:
    say = phrases(town)
    for sentence in sentences(town.scenario.setting):
        yield _Seed(sentence, Authored("setting"), _COMMON_KNOWLEDGE)
    for lore in town.scenario.lore:
        for passage in _passages(lore.text, town.settings.memory_length) if persona.answers_to(lore.known_to) else ():
            yield _Seed(passage, Authored("lore"), lore.importance)
    for sentence in sentences(persona.background):
        yield _Seed(sentence, Authored("background"))
    for sentence in sentences(persona.currently):
        yield _Seed(sentence, Authored("currently"))
    for goal in persona.goals:
        yield _Seed(say("{name}'s goal: {goal}", name=persona.name, goal=as_sentence(goal)), Authored("goals"))
    for other, text in persona.relationships.items():
        for sentence in sentences(text):
            about = sentence if mentions(sentence, other) else say("About {name}: {view}", name=other, view=sentence)
            yield _Seed(about, Authored("relationships", other if other in town.personas else ""))
    for memory in persona.memories:
        time = town.calendar.minute(memory.date) if memory.date else None
        yield _Seed(memory.text, Authored("memories", dated=memory.date is not None), memory.importance, time)
    for secret in persona.secrets:
        yield _Seed(as_sentence(secret.text), Authored("secrets"), town.settings.secret_importance)


def _passages(text: str, memory_length: int) -> list[str]:
    """Whole sentences, as many together as a prompt will show uncut."""
    found: list[str] = []
    for sentence in sentences(text):
        if found and len(found[-1]) + len(sentence) < LONGER_IF_AUTHORED * memory_length:
            found[-1] += f" {sentence}"
        else:
            found.append(sentence)
    return found


def _known_places(town: Town, persona: Persona) -> tuple[str, ...]:
    """All that it may enter, unless the persona lists what it knows. It always knows its home and where it works."""
    world = town.world
    if persona.knows is None:
        return tuple(path for path in world.places if not world.refusal(path, persona.name))
    named = [*persona.knows, persona.home, *(duty.place for duty in persona.routine if duty.place)]
    known = {path for name in named for path in (*lineage(name), *world.within(name))}
    return tuple(sorted(known, key=world.numbers.__getitem__))
