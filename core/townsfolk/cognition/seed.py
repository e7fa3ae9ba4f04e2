"""Turns a persona into an agent: what it knows and remembers at the start."""

from townsfolk.cognition.act import bed_of
from townsfolk.cognition.viewpoint import authored_routine
from townsfolk.engine import events
from townsfolk.engine.records import Action, Habits
from townsfolk.engine.town import Town
from townsfolk.memory.records import Source
from townsfolk.scenario.models import Persona
from townsfolk.scenario.prose import mentions, sentences
from townsfolk.scenario.times import Span
from townsfolk.scenario.tree import is_within, lineage


def enter(town: Town, persona: Persona) -> None:
    tile = persona.starts_at or town.paths.spot(persona.home, bed_of(town, persona.name), town.world.anchor, set())
    asleep = Action("sleep", town.now, "sleeping", "sleeping", "😴", persona.home, (tile,))
    others = tuple(name for name in persona.relationships if name != persona.name)
    town.emit(events.Entered(persona.name, _known_places(town, persona), others, asleep))
    agent = town.state.agents[persona.name]
    if persona.wakes is not None and persona.sleeps is not None and (persona.routine or not persona.background):
        town.emit(
            events.HabitsSet(persona.name, Habits(Span(persona.wakes, persona.sleeps), authored_routine(town, persona)))
        )

    for field, text in (("background", persona.background), ("currently", persona.currently)):
        for sentence in sentences(text):
            town.remember(agent, "seed", sentence, Source("authored", detail=field))
    for other, text in persona.relationships.items():
        for sentence in sentences(text):
            about = sentence if mentions(sentence, other) else f"About {other}: {sentence}"
            town.remember(agent, "seed", about, Source("authored", other, "relationships"))
    for text in persona.memories:
        town.remember(agent, "seed", text, Source("authored", detail="memories"))


def _known_places(town: Town, persona: Persona) -> tuple[str, ...]:
    """All that it may enter, unless the persona lists what it knows. It always knows its home and where it works."""
    world = town.world
    if persona.knows is None:
        return tuple(path for path in world.places if not world.refusal(path, persona.name))
    named = [*persona.knows, persona.home, *(duty.place for duty in persona.routine if duty.place)]
    return tuple(path for path in world.places if any(is_within(path, n) or path in lineage(n) for n in named))
