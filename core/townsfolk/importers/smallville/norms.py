"""Smallville states no privacy, capacity or opening hours. These are inferred from its names and its people's days."""

import re
from itertools import zip_longest

from townsfolk.language.prose import places_in, sentences, times_in
from townsfolk.language.times import Span
from townsfolk.place_paths import is_within
from townsfolk.scenario.people import Persona
from townsfolk.scenario.world_spec import Opening, PlaceSpec, WorldSpec


def with_norms(world: WorldSpec, personas: list[Persona], notes: list[str]) -> WorldSpec:
    """The world with opening hours and private places, which the original leaves to the model."""
    hours = _opening_hours([place.name for place in world.places], personas)
    notes.append(
        "Homes are for those who live there, a room named for someone is theirs, and a home's bathroom holds one."
    )
    notes += [f"{name} is open {span}, as its keepers' days say." for name, span in hours.items()]
    return world.model_copy(update={"places": tuple(_building(place, personas, hours) for place in world.places)})


def _building(place: PlaceSpec, personas: list[Persona], hours: dict[str, Span]) -> PlaceSpec:
    residents = [persona for persona in personas if is_within(persona.home, place.name)]
    if not residents:
        return place.model_copy(update={"open": (Opening(time=hours[place.name]),) if place.name in hours else ()})
    rooms = []
    for room in place.places:
        owners = tuple(p.name for p in residents if re.search(rf"\b{re.escape(p.name.split()[0])}\b", room.name))
        shared = len(residents) > 3 and not owners
        capacity = 1 if "bathroom" in room.name.lower() and not shared else None
        rooms.append(room.model_copy(update={"only": owners or None, "capacity": capacity}))
    return place.model_copy(update={"only": tuple(persona.name for persona in residents), "places": tuple(rooms)})


def _opening_hours(places: list[str], personas: list[Persona]) -> dict[str, Span]:
    """From the first time that anyone opens a place to the last that anyone closes it."""
    opens: dict[str, list[int]] = {}
    closes: dict[str, list[int]] = {}
    for persona in personas:
        told = sentences(persona.background)
        for sentence, following in zip_longest(told, told[1:], fillvalue=""):
            start, end = times_in(sentence)
            if re.search(r"\bopens?\b", sentence) and start is not None and (named := places_in(sentence, places)):
                opens.setdefault(named[0], []).append(start)
                if (end := times_in(following)[1] if end is None else end) is not None:
                    closes.setdefault(named[0], []).append(end)
    return {name: Span(min(opens[name]), max(ends)) for name, ends in closes.items()}
