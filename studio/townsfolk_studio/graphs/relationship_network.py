"""Relationships as a network, in which each circle of company has its own ground."""

import math
from collections.abc import Sequence

from townsfolk.api.scenario_types import Scenario
from townsfolk.api.views.relationships import Tie, authored_ties
from townsfolk_studio.graphs.circles import Bonds, Circle, bonds_of, closest_circles, find_circles, place_circles
from townsfolk_studio.graphs.network_page import Arrangement, Disc, NetworkPage
from townsfolk_studio.i18n.feelings import feeling_in_words
from townsfolk_studio.i18n.labels import t

_PLAIN = "#b9ad94"
WARMTH_COLOURS = {-2: "#b3171f", -1: "#ea8a7c", 0: _PLAIN, 1: "#7dbfa5", 2: "#14785c"}
_CIRCLE_COLOURS = (
    *("#3a6fc0", "#d9822b", "#8a5cc2", "#2e8f97", "#c2569a", "#8f8a1e"),
    *("#8c5a3c", "#46505e", "#4c9a3a", "#c0453a", "#3fa3d9", "#5b2a6e"),
)
_WIDE, _NARROW = 1.8, 0.7
"""The shapes of frame that are drawn for, as width over height."""
_MOST_CLEAR_LINES = 60
"""With more lines between circles than this, each is fainter, so that together they hide nothing."""


def relationship_graph(
    scenario: Scenario, ties: Sequence[Tie], chosen: str | None, key: str = "", seated_by: Sequence[Tie] | None = None
) -> str:
    """An HTML page with a line for each pair who know each other, in the colour of its warmth.

    People sit in the circles that `seated_by` make, or else the authored ties, so nobody moves as `ties` change.
    A person's ring has the colour of the circle that they are closest to by `ties`. All lines but the `chosen`
    person's are faded.
    """
    seated_by = authored_ties(scenario) if seated_by is None else seated_by
    bonds = bonds_of(seated_by)
    circles = find_circles(tuple(scenario.ages), bonds)
    visitors = list(dict.fromkeys(name for tie in ties for name in tie.pair if name not in scenario.ages))
    closest = closest_circles(circles, bonds_of(ties))
    known_to_chosen = {name for tie in ties if chosen in tie.pair for name in tie.pair}

    page = NetworkPage(scenario)
    for name in [*scenario.ages, *visitors]:
        ring, about = _PLAIN, ""
        if name in closest:
            ring = _colour_of(closest[name])
            about = t("Closest to {circle}", circle=_heading(circles[closest[name]]))
        is_faded = chosen is not None and name != chosen and name not in known_to_chosen
        page.add_person(name, name, ring, about, size=28 if name == chosen else 21, faded=is_faded)
    _add_ties(page, ties, circles, chosen)
    wide, narrow = (_arranged(circles, bonds, visitors, aspect) for aspect in (_WIDE, _NARROW))
    return page.html(f"relationships:{key}", wide, narrow, narrow_below=620, least_zoom=0)


def tie_colour(tie: Tie) -> str:
    """Red if either dislikes the other, and green if there is liking. The stronger, the deeper."""
    return WARMTH_COLOURS[math.floor(tie.warmth) if tie.warmth < 0 else math.ceil(tie.warmth)]


def _add_ties(page: NetworkPage, ties: Sequence[Tie], circles: Sequence[Circle], chosen: str | None) -> None:
    """Lines between circles are faint, unless they are of dislike."""
    circle_of = {name: number for number, circle in enumerate(circles) for name in circle.members}
    between = {tie.pair for tie in ties if circle_of.get(tie.pair[0]) != circle_of.get(tie.pair[1])}
    faint = max(0.06, 0.35 * math.sqrt(_MOST_CLEAR_LINES / max(_MOST_CLEAR_LINES, len(between))))
    for tie in ties:
        about = [
            " · ".join(tie.pair),
            t("{talks} talks, {lines} lines", talks=tie.talks, lines=tie.lines),
            *(_view_of(tie, name) for name in tie.pair if name in tie.views or name in tie.feelings),
        ]
        colour = tie_colour(tie)
        if chosen and chosen not in tie.pair:
            colour = _with_opacity(_PLAIN, faint / 2)
        elif not chosen and tie.pair in between and tie.warmth >= 0:
            colour = _with_opacity(colour, faint)
        width = 1 + abs(tie.warmth) / 2 + math.log1p(tie.lines) * 0.6
        page.add_line(*tie.pair, "\n".join(about), width=width, color=colour, dashes=not tie.mutual)


def _arranged(circles: tuple[Circle, ...], bonds: Bonds, visitors: Sequence[str], aspect: float) -> Arrangement:
    """Visitors stand in a row beneath the rest."""
    arrangement = Arrangement()
    for number, (circle, (x, y)) in enumerate(zip(circles, place_circles(circles, bonds, aspect), strict=True)):
        colour = _PLAIN if circle.is_of_loners else _colour_of(number)
        arrangement.discs.append(Disc((x, y), circle.radius, colour, _heading(circle)))
        arrangement.positions.update({name: (x + across, y + down) for name, (across, down) in circle.seats.items()})
    below = max((disc.at[1] + disc.radius for disc in arrangement.discs), default=0) + 40
    arrangement.positions.update({name: (100 * number, below) for number, name in enumerate(visitors)})
    arrangement.named.extend(arrangement.positions)
    return arrangement


def _heading(circle: Circle) -> str:
    return t("In no circle") if circle.is_of_loners else t("{name}'s circle", name=circle.members[0])


def _colour_of(number: int) -> str:
    return _CIRCLE_COLOURS[number % len(_CIRCLE_COLOURS)]


def _with_opacity(colour: str, opacity: float) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return f"rgba({red},{green},{blue},{opacity:.2f})"


def _view_of(tie: Tie, name: str) -> str:
    felt = feeling_in_words(tie.feelings.get(name))
    return f"{name}{f' ({felt})' if felt else ''}: {tie.views.get(name, '')}".rstrip(": ")
