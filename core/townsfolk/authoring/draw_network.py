"""Draws who lives, works and is friends with whom. People are numbers here, and `kinds` says which are alike."""

from collections.abc import Mapping, Sequence
from itertools import cycle

from townsfolk.authoring.dice import Dice

Kinds = Sequence[object]


def household_sizes(shares: Mapping[int, float], people: int, dice: Dice) -> list[int]:
    """Sizes that hold just so many people. The last household takes whoever is left."""
    sizes = []
    for size in dice.in_proportion(shares.items(), people):
        if people > 0:
            sizes.append(min(size, people))
            people -= size
    return sizes


def even_sizes(groups: int, people: int) -> list[int]:
    """Sizes that differ by one at most."""
    return [len(range(first, people, groups)) for first in range(groups)]


def draw_groups(kinds: Kinds, sizes: Sequence[int], likeness: float, dice: Dice) -> list[list[int]]:
    """With the chance `likeness` a member is drawn from those like the group's first, if any are left."""
    left, groups = dice.shuffled(range(len(kinds))), []
    for size in sizes:
        group = [left.pop()]
        while len(group) < size:
            alike = [one for one in left if kinds[one] == kinds[group[0]]] if dice.chance(likeness) else []
            group.append(dice.pick(alike or left))
            left.remove(group[-1])
        groups.append(group)
    return groups


def draw_ties(
    kinds: Kinds, households: Sequence[Sequence[int]], each: float, likeness: float, closure: float, dice: Dice
) -> list[list[int]]:
    """Everyone's friends outside their household: `each` on average, or as many as there can be.

    With the chance `closure` a friend is drawn from friends' friends, and with `likeness` from those who are alike.
    """
    everyone = range(len(kinds))
    friends: list[list[int]] = [[] for _ in everyone]
    known = {one: set(household) for household in households for one in household}
    possible = sum(len(kinds) - len(known[one]) for one in everyone) // 2
    to_make, turns = min(round(each * len(kinds) / 2), possible), cycle(dice.shuffled(everyone))
    while to_make:
        one = next(turns)
        if not (choices := [other for other in everyone if other not in known[one]]):
            continue
        if dice.chance(likeness):
            choices = [other for other in choices if kinds[other] == kinds[one]] or choices
        if dice.chance(closure):
            near = {other for friend in friends[one] for other in friends[friend]}
            choices = [other for other in choices if other in near] or choices
        other = dice.pick(choices)
        for this, that in ((one, other), (other, one)):
            friends[this].append(that)
            known[this].add(that)
        to_make -= 1
    return friends
