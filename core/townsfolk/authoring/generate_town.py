"""Fills a town of any size from the templates, with no model. The same size and seed give the same town."""

from functools import cache
from itertools import cycle, islice
from pathlib import Path

import yaml

from townsfolk.authoring.dice import Dice
from townsfolk.authoring.templates import Template, template, template_files
from townsfolk.authoring.user_scenarios import blank_scenario
from townsfolk.errors import InputError
from townsfolk.language.times import Span, clock
from townsfolk.scenario.folder import persona_file
from townsfolk.scenario.long_form import STORY, WORLD, Data, Files, as_text, text_at

MOST = 2000
_FIRST = ("cafe", "park", "shop", "pub", "library", "workshop", "office", "school", "clinic", "hall")
_NEIGHBOURHOOD = 25


@cache
def _stock() -> dict[str, list[str]]:
    stock: dict[str, list[str]] = yaml.safe_load(Path(__file__).with_name("townspeople.yaml").read_text("utf-8"))
    return stock


class StockDice(Dice):
    """Draws names and words from townspeople.yaml."""

    def __init__(self, seed: int | str) -> None:
        super().__init__(seed)
        self._taken = set[str]()

    def word(self, kind: str) -> str:
        """One from that list."""
        return self.pick(_stock()[kind])

    def words(self, kind: str) -> list[str]:
        """That whole list, in a random order."""
        return self.shuffled(_stock()[kind])

    def name(self, kind: str, rest: str) -> str:
        """One that has not been given yet."""
        for tries in range(10_000):
            name = f"{self.word(kind)} {rest}"
            if tries >= 30:
                name += f" {tries // 30 + 1}"
            if name not in self._taken:
                break
        self._taken.add(name)
        return name


def working_day(workplace: Data, activity: str) -> Data:
    """The sleeping hours and the routine of someone who works there."""
    hours = Span.parse(text_at(workplace, "open", 0, "time") or "08:00-16:00")
    start = hours.start if hours.length <= 9 * 60 else max(hours.start, min(9 * 60, hours.start + 60))
    shift = Span(start, (start + min(hours.length, 9 * 60)) % 1440)
    wakes = min(start - 90, 9 * 60) if start < 14 * 60 else start - 5 * 60
    duty = {"time": str(shift), "activity": activity, "place": workplace["name"]}
    return {"wakes": clock(wakes), "sleeps": clock(wakes + 16 * 60), "routine": [duty]}


def generate(people: int, seed: int = 0, title: str | None = None) -> Files:
    """The files of a new town of this many people.

    It is made of neighbourhoods with their own places of work, and people start by knowing only theirs.
    """
    if not 1 <= people <= MOST:
        raise InputError(f"A generated town has from 1 to {MOST:,} people.")
    dice, kinds = StockDice(seed), {name: template(name) for name in dict.fromkeys([*_FIRST, *template_files()])}
    files = blank_scenario(title or f"{dice.word('streets')} Town")
    places, cast = [], []
    for first in range(0, people, _NEIGHBOURHOOD):
        own_places, own_cast = _neighbourhood(min(_NEIGHBOURHOOD, people - first), kinds, dice)
        for persona in own_cast if people > _NEIGHBOURHOOD else ():
            persona["knows"] = [place["name"] for place in own_places if "only" not in place]
        places += own_places
        cast += own_cast
    host, venue = cast[0], places[0]["name"]
    news = f"{host['name']} is holding a birthday party at {venue} on 6 January from 18:00 to 20:00"
    host["currently"] = f"{news} and is inviting everyone."
    gathering = {"place": venue, "start": "2026-01-06 18:00", "end": "2026-01-06 20:00"}
    topic = {"id": "birthday-party", "statement": f"{news}.", "keywords": ["birthday party"], "gathering": gathering}
    files[STORY] |= {
        "hours": "40",
        "description": f"A generated town of {people}, with a party to come.",
        "topics": [topic],
    }
    files[WORLD] = {"places": places}
    for persona in cast:
        files[persona_file(persona["name"], files)] = as_text(persona)
    return files


def _neighbourhood(people: int, kinds: dict[str, Template], dice: StockDice) -> tuple[list[Data], list[Data]]:
    public = [kind for kind in kinds.values() if kind.jobs][: max(2, 2 * people // 5)]
    places = [kind.place | {"name": dice.name("streets", kind.place["name"])} for kind in public]
    jobs = [
        (rank, place, job) for place, kind in zip(places, public, strict=True) for rank, job in enumerate(kind.jobs)
    ]
    posts, cast = list(islice(cycle(sorted(jobs, key=lambda job: job[0])), people)), list[Data]()
    while len(cast) < people:
        family, size = dice.word("family"), min(dice.pick((1, 1, 2)), people - len(cast))
        names = [dice.name("given", family) for _ in range(size)]
        home = kinds["house" if size > 1 else "flat"].place
        places.append(home | {"name": f"{names[0]}'s {home['name'].lower()}", "only": names})
        for name, room in zip(names, ("/Bedroom", "/Back bedroom"), strict=False):
            _, workplace, job = posts[len(cast)]
            views = {other: f"{other} is family, and we share a house." for other in names if other != name}
            persona = _persona(name, workplace, job, dice) | {"relationships": views}
            has_own_room = size > 1 and "places" in home
            cast.append(persona | {"home": places[-1]["name"] + (room if has_own_room else "")})
    for persona, other in ((persona, dice.pick(cast)) for persona in cast):
        for one, two in ((persona, other), (other, persona)) if other is not persona else ():
            one["relationships"].setdefault(two["name"], dice.word("views").format(other=two["name"]))
    return places, cast


def _persona(name: str, workplace: Data, job: str, dice: StockDice) -> Data:
    first, interest = name.split()[0], dice.word("interests")
    return {
        "name": name,
        "age": dice.pick(range(20, 68)),
        "traits": list(dict.fromkeys(dice.word("traits") for _ in range(3))),
        "background": f"{first} spends the working day {job} at {workplace['name']}. {first} is fond of {interest}.",
        "currently": dice.word("currently").format(name=first, interest=interest),
    } | working_day(workplace, job)
