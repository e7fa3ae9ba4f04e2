"""What one agent knows of itself and of the town. Questions are built from this and from its memories alone."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from townsfolk.cognition.acting.state import ActingState
from townsfolk.cognition.planning.state import PlanningState
from townsfolk.cognition.reflecting.state import ReflectingState, goals_of
from townsfolk.engine.records import Shift
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.language.cues import WordList
from townsfolk.language.phrasebook import Phrasebook, phrasebook
from townsfolk.language.prose import places_in
from townsfolk.language.times import DAY, Span, clock
from townsfolk.place_paths import is_within, name_of
from townsfolk.scenario.days import Closure, Days, OpeningHours
from townsfolk.scenario.people import Persona
from townsfolk.scenario.rota import Waking, wakings

_THINGS_SHOWN = 8
BELIEVED_LOCKED = 6 * 60
"""Minutes for which one who has found a place locked does not try it again."""


@dataclass(frozen=True, slots=True)
class Me:
    """An agent as it knows itself. It heads every prompt."""

    name: str
    age: int | None
    traits: tuple[str, ...]
    summary: str
    background: str
    currently: str
    home: str
    routine: tuple[Shift, ...]
    awake: Span | None
    language: str | None
    """None for English."""
    setting: str = ""
    limits: str = ""
    voice: str = ""
    goals: tuple[str, ...] = ()
    wakings: tuple[Waking, ...] = ()
    memory_length: int = 500
    attributes: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True, slots=True)
class KnownPlace:
    """A place that the agent knows and may enter. `site` is the building or open ground that it is part of."""

    path: str
    site: str
    hours: tuple[OpeningHours, ...] = ()
    outdoors: bool = False
    lived_in: bool = False

    def is_open(self, start: int, end: int) -> bool:
        """For the whole of that time."""
        return all(span.covers(start, end - start) for span in self.hours)

    def open_times(self, start: int, end: int) -> list[tuple[int, int]]:
        """The parts of that time for which it is open."""
        times = [(start, end)]
        for hours in self.hours:
            times = [part for first, last in times for part in hours.within(first, last)]
        return times


def phrases(town: Town) -> Phrasebook:
    """The phrasebook of the town's language."""
    return phrasebook(town.scenario.language)


def me_of(town: Town, agent: Agent) -> Me:
    """What the agent knows of itself now."""
    persona, habits = town.personas[agent.name], PlanningState.of(agent).habits
    return Me(
        name=agent.name,
        age=persona.age,
        traits=persona.traits,
        summary=ReflectingState.of(agent).summary,
        background=persona.background,
        currently=persona.currently,
        home=persona.home,
        routine=habits.routine if habits else authored_routine(town, persona),
        awake=habits.awake if habits else None,
        language=None if town.scenario.is_english else town.scenario.language,
        setting=town.scenario.setting,
        limits=town.scenario.limits,
        voice=persona.voice,
        goals=goals_of(agent, persona),
        wakings=wakings(persona),
        memory_length=town.settings.memory_length,
        attributes=tuple(persona.attributes.items()),
    )


def authored_routine(town: Town, persona: Persona) -> tuple[Shift, ...]:
    """The persona's routine. A duty with no place is done at home."""
    return tuple(
        Shift(duty.time, duty.activity, duty.place or town.world.sites[persona.home], Days.parse(duty.days))
        for duty in persona.routine
    )


def known_places(town: Town, agent: Agent) -> tuple[KnownPlace, ...]:
    """Those that it knows and may enter. Nobody knows that a place is locked before they have tried its door."""
    found_locked = ActingState.of(agent).found_locked
    locked = [(gate, minute) for gate, minute in found_locked.items() if town.now < minute + BELIEVED_LOCKED]
    basis = len(agent.places), locked, dict(town.state.doors)
    if agent not in town.known_places or town.known_places[agent][0] != basis:
        paths = sorted(agent.places, key=town.world.numbers.__getitem__)
        allowed = [path for path in paths if not town.refusal(path, agent)]
        town.known_places[agent] = basis, tuple(_known_place(town, agent, path, locked) for path in allowed)
    places: tuple[KnownPlace, ...] = town.known_places[agent][1]
    return places


def _known_place(town: Town, agent: Agent, path: str, locked: list[tuple[str, int]]) -> KnownPlace:
    world, place = town.world, town.world.places[path]
    closures = [Closure(minute, minute + BELIEVED_LOCKED) for gate, minute in locked if is_within(path, gate)]
    hours = (*world.hours_for(path, agent.name, town.state.doors), *closures)
    return KnownPlace(path, world.sites[path], hours, place.outdoors, lived_in=bool(place.residents))


def sites(places: Iterable[KnownPlace]) -> list[KnownPlace]:
    """The buildings and open grounds, without their rooms."""
    return [place for place in places if place.path == place.site]


def home_site(me: Me, places: Sequence[KnownPlace]) -> str:
    """The building that the agent lives in."""
    return next(place.site for place in places if place.path == me.home)


def find_place(written: str, me: Me, places: Sequence[KnownPlace]) -> KnownPlace | None:
    """The known place that an answer most plausibly means."""
    by_name = {place.path.lower(): place for place in places}
    written = written.strip().lower()
    if written in WordList.HOME.words and written not in by_name:
        written = home_site(me, places).lower()
    if written in by_name:
        return by_name[written]
    named = places_in(written, [place.path for place in places]) or get_close_matches(written, by_name, 1, 0.8)
    return by_name[named[0].lower()] if named else None


def list_places(
    me: Me, places: Sequence[KnownPlace], minute: int, things: Mapping[str, Sequence[str]] | None = None
) -> str:
    """With their opening hours on the day of that minute, and any `things` that are given for them."""
    midnight = minute - minute % DAY

    def note(place: KnownPlace) -> str:
        if is_within(me.home, place.path):
            return " (home)"
        if all(isinstance(hours, Span) for hours in place.hours):
            return "".join(f" (open {span})" for span in place.hours)
        times = ", ".join(f"{clock(start)}-{clock(end)}" for start, end in place.open_times(midnight, midnight + DAY))
        return f" (open {times})" if times else " (closed all day)"

    def contents(place: KnownPlace) -> str:
        return f": {', '.join(things[place.path])}" if things and things.get(place.path) else ""

    return "\n".join(f"- {place.path}{note(place)}{contents(place)}" for place in sites(places))


def things_known(town: Town, places: Sequence[KnownPlace]) -> dict[str, tuple[str, ...]]:
    """For each building, a few of its objects, which tell what can be done there. The town's rarest come first."""
    found: dict[str, list[str]] = defaultdict(list)
    for place in places:
        found[place.site] += [name_of(thing.path) for thing in town.world.objects_in(place.path)]
    times = Counter(name for names in found.values() for name in names)
    return {
        site: tuple(sorted(dict.fromkeys(names), key=times.__getitem__)[:_THINGS_SHOWN])
        for site, names in found.items()
    }


def sum_of_money(town: Town, amount: int) -> str:
    """In the story's currency."""
    say, currency = phrases(town), town.scenario.currency
    return (
        say("{amount} {currency}", amount=amount, currency=currency)
        if currency
        else say("{amount} in cash", amount=amount)
    )


def at_place(town: Town, path: str) -> str:
    """Where something happened, as a memory puts it."""
    say = phrases(town)
    return say("at {place}", place=name_of(town.world.sites[path])) if path else say("in the street")
