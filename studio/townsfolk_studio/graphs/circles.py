"""Who clusters with whom: a town's circles of company, and where each is drawn."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

import networkx as nx

from townsfolk.api.views.relationships import Tie

Point = tuple[float, float]
Bonds = tuple[tuple[str, str, float], ...]

_SPACING = 84
"""Between the middles of two neighbours."""
_MARGIN, _GAP = 44, 26
_MOST_IN_A_RING = 8
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


@dataclass(frozen=True, slots=True)
class Circle:
    """People who are closer to each other than to the rest, the best connected first.

    Those who are close to nobody share one that `is_of_loners`.
    """

    members: tuple[str, ...]
    is_of_loners: bool = False

    @property
    def seats(self) -> dict[str, Point]:
        """From its middle: a few sit in a ring, and more in a spiral."""
        count = len(self.members)
        if count > _MOST_IN_A_RING:
            polar = [(0.6 * _SPACING * math.sqrt(at + 0.5), at * _GOLDEN_ANGLE) for at in range(count)]
        else:
            reach = _SPACING / 2 / math.sin(math.pi / count) if count > 1 else 0
            polar = [(reach, math.pi + math.tau * at / count) for at in range(count)]
        return {
            name: (reach * math.cos(angle), reach * math.sin(angle))
            for name, (reach, angle) in zip(self.members, polar, strict=True)
        }

    @property
    def radius(self) -> float:
        """Of the ground that it takes."""
        return max(math.hypot(*seat) for seat in self.seats.values()) + _MARGIN


def bonds_of(ties: Iterable[Tie]) -> Bonds:
    """How close each pair is, by acquaintance, talk and liking. Those who dislike each other have no bond."""
    return tuple(
        (*tie.pair, (1 if tie.mutual else 0.5) + math.sqrt(tie.lines) + 2 * tie.warmth)
        for tie in ties
        if tie.warmth >= 0
    )


@lru_cache(maxsize=8)
def find_circles(names: tuple[str, ...], bonds: Bonds) -> tuple[Circle, ...]:
    """By the Louvain method, the largest first. Bonds with anyone who is not named are left out."""
    number_of = {name: number for number, name in enumerate(names)}
    # By number, since the order of a set of names differs from one process to the next.
    graph: Any = nx.empty_graph(len(names))
    graph.add_weighted_edges_from(
        (number_of[one], number_of[other], weight) for one, other, weight in bonds if {one, other} <= number_of.keys()
    )
    circles, loners = [], []
    for found in sorted(nx.community.louvain_communities(graph, seed=1), key=lambda found: (-len(found), min(found))):
        strength = graph.subgraph(found).degree(weight="weight")
        members = [names[number] for _, number in sorted((-strength[number], number) for number in found)]
        if len(members) > 1:
            circles.append(Circle(tuple(members)))
        else:
            loners += members
    if loners:
        circles.append(Circle(tuple(loners), is_of_loners=True))
    return tuple(circles)


def closest_circles(circles: Sequence[Circle], bonds: Bonds) -> dict[str, int]:
    """For each who has a bond with anyone in a circle, the number of the circle that they are closest to.

    As in finding circles, that is where their bonds most exceed what chance would give, so size is no advantage.
    """
    circle_of = _circle_numbers([circle for circle in circles if not circle.is_of_loners])
    pulls: dict[str, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    totals: dict[int, float] = defaultdict(float)
    for one, other, weight in bonds:
        for name, friend in ((one, other), (other, one)):
            if friend in circle_of:
                pulls[name][circle_of[friend]] += weight
                totals[circle_of[friend]] += weight
    whole = sum(totals.values())

    def excess(name: str, number: int) -> float:
        own = sum(pulls[name].values())
        of_the_others = totals[number] - own if circle_of.get(name) == number else totals[number]
        return pulls[name][number] - own * of_the_others / whole

    return {name: max(pull, key=partial(excess, name)) for name, pull in pulls.items()}


@lru_cache(maxsize=16)
def place_circles(circles: tuple[Circle, ...], bonds: Bonds, aspect: float) -> tuple[Point, ...]:
    """Their middles, in a frame that is `aspect` times as wide as it is high.

    Each in turn touches one that is placed already: where the whole stays smallest, and near those it has bonds with.
    """
    circle_of = _circle_numbers(circles)
    pulls: dict[frozenset[int | None], float] = defaultdict(float)
    for one, other, weight in bonds:
        pulls[frozenset((circle_of.get(one), circle_of.get(other)))] += weight
    placed: list[tuple[Point, float]] = []
    for number, circle in enumerate(circles):
        weights = [0.01 + pulls[frozenset((number, earlier))] for earlier in range(number)]
        placed.append((_best_spot(circle.radius, placed, weights, aspect), circle.radius))
    return tuple(middle for middle, _ in placed)


def _best_spot(radius: float, placed: Sequence[tuple[Point, float]], weights: Sequence[float], aspect: float) -> Point:
    if not placed:
        return 0, 0
    left, top = (min(middle[axis] - reach for middle, reach in placed) for axis in (0, 1))
    right, bottom = (max(middle[axis] + reach for middle, reach in placed) for axis in (0, 1))

    def cost(spot: Point) -> float:
        width = max(right, spot[0] + radius) - min(left, spot[0] - radius)
        height = max(bottom, spot[1] + radius) - min(top, spot[1] - radius)
        apart = sum(weight * math.dist(spot, middle) for weight, (middle, _) in zip(weights, placed, strict=True))
        return max(width / aspect, height) * math.sqrt(aspect) + 0.25 * apart / sum(weights)

    spots = (
        (x + (reach + radius + _GAP) * math.cos(angle), y + (reach + radius + _GAP) * math.sin(angle))
        for (x, y), reach in placed
        for angle in (math.tau * step / 24 for step in range(24))
    )
    return next(
        spot
        for spot in sorted(spots, key=cost)
        if all(math.dist(spot, middle) > reach + radius + _GAP - 1 for middle, reach in placed)
    )


def _circle_numbers(circles: Sequence[Circle]) -> dict[str, int]:
    return {name: number for number, circle in enumerate(circles) for name in circle.members}
