"""Draws a population's people. Who they are does not depend on how their town is then arranged."""

from dataclasses import dataclass

from townsfolk.authoring.dice import Dice
from townsfolk.authoring.generate_town import StockDice
from townsfolk.authoring.population import Population
from townsfolk.errors import InputError
from townsfolk.importers.respondents import Respondents
from townsfolk.scenario.directory import folded

_AGES = range(20, 68)


@dataclass(frozen=True, slots=True)
class DrawnPerson:
    """`respondent` is the id of the row that they were drawn from, if any."""

    name: str
    age: int | None
    traits: tuple[str, ...]
    interest: str
    currently: str
    attributes: dict[str, str]
    respondent: str | None


def draw_people(population: Population, respondents: Respondents | None, seed: int) -> list[DrawnPerson]:
    """Each attribute has dice of its own, so adding one leaves the others, and the people, as they were."""
    size, in_table = population.size, respondents.columns if respondents else ()
    if twice := [name for name in population.attributes if folded(name) in map(folded, in_table)]:
        raise InputError(f'"{twice[0]}" is both a column of the respondents and one of the attributes. Keep one.')
    stated = {
        name: Dice(f"{seed} attribute {name}").in_proportion(shares.items(), size)
        for name, shares in population.attributes.items()
    }
    weighted = ((row, row.weight) for row in respondents.rows) if respondents else ()
    rows = Dice(f"{seed} respondents").in_proportion(weighted, size) if respondents else []
    age_name = next((name for name in (*in_table, *stated) if folded(name) == "age"), None)
    dice, people = StockDice(f"{seed} people"), []
    for at, name in enumerate(_names(size, dice)):
        attributes = (rows[at].attributes if rows else {}) | {name: values[at] for name, values in stated.items()}
        interest = dice.word("interests")
        age: int | None = dice.pick(_AGES)
        if age_name:
            # One such as "18-29" stays an attribute, and no drawn age contradicts it.
            years = attributes.get(age_name, "")
            age = int(years) if years.isdecimal() and len(years) <= 3 else None
            attributes = {key: value for key, value in attributes.items() if key != age_name or age is None}
        traits = tuple(dict.fromkeys(dice.word("traits") for _ in range(3)))
        currently = dice.word("currently").format(name=name.split()[0], interest=interest)
        people.append(DrawnPerson(name, age, traits, interest, currently, attributes, rows[at].id if rows else None))
    return people


def _names(count: int, dice: StockDice) -> list[str]:
    """No two are the same, and no first name comes again until each has been used."""
    given, family = dice.words("given"), dice.words("family")
    turns = (divmod(at, len(given)) for at in range(count))
    return [f"{given[at]} {family[(at + lap) % len(family)]}" for lap, at in turns]
