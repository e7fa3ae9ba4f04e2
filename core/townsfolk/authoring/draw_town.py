"""Draws a town for a population and a seed, with no model. Its public places are the same for every seed."""

from collections.abc import Sequence
from dataclasses import dataclass

from townsfolk.authoring.dice import Dice
from townsfolk.authoring.draw_network import draw_groups, draw_ties, even_sizes, household_sizes
from townsfolk.authoring.draw_people import DrawnPerson, draw_people
from townsfolk.authoring.generate_town import working_day
from townsfolk.authoring.population import Population
from townsfolk.authoring.templates import Template, bundled_template
from townsfolk.authoring.user_scenarios import blank_scenario
from townsfolk.errors import InputError, suggest
from townsfolk.importers.respondents import Respondents
from townsfolk.scenario.directory import folded
from townsfolk.scenario.folder import persona_file
from townsfolk.scenario.long_form import STORY, WORLD, Data, Files, as_text

TEAM = 8
"""So many of a workplace know each other from the start."""
_WORKPLACES = ("cafe", "shop", "workshop", "office", "school", "clinic", "library")
_MEETING_PLACES = ("pub", "park")
_PEOPLE_TO_A_MEETING_PLACE = 8
_EVENING = "19:00-20:30"
_SMALL_TOWN = 25
"""In a larger one people start by knowing only a few places, since a planner's prompt lists them all."""


@dataclass(frozen=True, slots=True)
class Origin:
    """Where a drawn person lives and works, and the respondent that they stand for, if any."""

    household: str
    workplace: str
    respondent: str | None


@dataclass(frozen=True, slots=True)
class DrawnTown:
    """A scenario's files, and each person's origin by name."""

    files: Files
    origins: dict[str, Origin]


def draw_town(population: Population, respondents: Respondents | None, seed: int) -> DrawnTown:
    """The same population and seed give the same town."""
    people, cluster = draw_people(population, respondents, seed), population.cluster
    kinds, size = _kinds(people, population, respondents), population.size
    at_home, at_work, in_ties = (Dice(f"{seed} {part}") for part in ("households", "workplaces", "ties"))
    sizes = household_sizes(population.households, size, at_home)
    households = draw_groups(kinds, sizes, cluster.strength("households"), at_home)
    staffs = draw_groups(kinds, even_sizes(population.workplace_count, size), cluster.strength("workplaces"), at_work)
    ties = draw_ties(kinds, households, population.ties, cluster.strength("ties"), cluster.friends_of_friends, in_ties)

    cast = [_persona(person) for person in people]
    homes = [_house(number, [cast[one] for one in group]) for number, group in enumerate(households, 1)]
    workplaces = _places(_WORKPLACES, len(staffs))
    for workplace, staff in zip(workplaces, staffs, strict=True):
        _employ(workplace, [cast[one] for one in staff])
    meeting_places = _places(_MEETING_PLACES, -(-size // _PEOPLE_TO_A_MEETING_PLACE))
    _befriend(cast, ties, [one.place["name"] for one in meeting_places])

    files = blank_scenario("A drawn town")
    files[STORY] |= {"start": f"{population.start:%Y-%m-%d %H:%M}"}
    files[STORY] |= {"setting": population.setting} if population.setting else {}
    files[WORLD] = {"places": [*(one.place for one in (*workplaces, *meeting_places)), *homes]}
    origins = {}
    for person, persona in zip(people, cast, strict=True):
        if size > _SMALL_TOWN:
            persona["knows"] = [one.place["name"] for one in workplaces[:2]]
        files[persona_file(person.name, files)] = as_text({key: value for key, value in persona.items() if value != {}})
        origins[person.name] = Origin(persona["home"].split("/")[0], persona["routine"][0]["place"], person.respondent)
    return DrawnTown(files, origins)


def _kinds(people: Sequence[DrawnPerson], population: Population, respondents: Respondents | None) -> list[object]:
    """Each one's value of the attribute by which they cluster."""
    if (by := population.cluster.by) is None:
        return [None] * len(people)
    names = {folded(name): name for name in (*population.attributes, *(respondents.columns if respondents else ()))}
    if folded(by) not in names:
        raise InputError(f'There is no attribute called "{by}" to cluster by. {suggest(by, names.values())}')
    is_age = folded(by) == "age"
    return [one.age // 10 if is_age and one.age else one.attributes.get(names[folded(by)]) for one in people]


def _persona(person: DrawnPerson) -> Data:
    return {
        "name": person.name,
        "age": person.age,
        "traits": person.traits,
        "attributes": person.attributes,
        "background": f"{person.name.split()[0]} is fond of {person.interest}.",
        "currently": person.currently,
        "relationships": {},
    }


def _places(kinds: Sequence[str], count: int) -> list[Template]:
    """One of each kind in turn. The second cafe is "Cafe 2"."""
    places = []
    for at in range(count):
        lap, kind = at // len(kinds), bundled_template(kinds[at % len(kinds)])
        name = f"{kind.place['name']} {lap + 1}" if lap else kind.place["name"]
        places.append(Template(kind.place | {"name": name}, kind.jobs))
    return places


def _house(number: int, household: Sequence[Data]) -> Data:
    """Their home, into which they are moved."""
    name, only = f"House {number}", [persona["name"] for persona in household]
    if len(household) == 1:
        household[0]["home"] = name
        return bundled_template("flat").place | {"name": name, "only": only}
    rooms = [room for room in bundled_template("house").place["places"] if "bedroom" not in room["name"].lower()]
    for room, persona in enumerate(household, 1):
        rooms.append({"name": f"Bedroom {room}", "objects": ["bed", "wardrobe"]})
        persona["home"] = f"{name}/Bedroom {room}"
    _acquaint(household, "{other} and I share a house.")
    return {"name": name, "only": only, "places": rooms}


def _employ(workplace: Template, staff: Sequence[Data]) -> None:
    for rank, persona in enumerate(staff):
        job = workplace.jobs[min(rank, len(workplace.jobs) - 1)]
        work = f"{persona['name'].split()[0]} spends the working day {job} at the {workplace.place['name']}."
        persona |= working_day(workplace.place, job) | {"background": f"{work} {persona['background']}"}
    for first in range(0, len(staff), TEAM):
        _acquaint(staff[first : first + TEAM], "{other} and I work together.")


def _befriend(cast: Sequence[Data], ties: Sequence[Sequence[int]], meeting_places: Sequence[str]) -> None:
    """Each who has friends spends the evening where most of them do, if there is room, so that ties carry talk."""
    company: dict[str, set[int]] = {place: set() for place in meeting_places}
    for one, friends in enumerate(ties):
        for friend in (friend for friend in friends if friend > one):
            _acquaint([cast[one], cast[friend]], "{other} is a friend.")
        if friends:
            with_room = (place for place in company if len(company[place]) < _PEOPLE_TO_A_MEETING_PLACE)
            place = max(with_room, key=lambda place: (len(company[place].intersection(friends)), -len(company[place])))
            company[place].add(one)
            cast[one]["routine"].append({"time": _EVENING, "activity": "meeting friends", "place": place})


def _acquaint(group: Sequence[Data], view: str) -> None:
    for persona in group:
        views = persona["relationships"]
        for other in (other["name"] for other in group if other is not persona):
            views[other] = f"{views.get(other, '')} {view.format(other=other)}".strip()
