"""The spread of a topic, drawn as trees with the words on each arrow."""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from townsfolk.api.scenario_types import Scenario
from townsfolk.api.times import Calendar
from townsfolk.api.views.spread import Telling, TopicSpread
from townsfolk_studio.graphs.network_page import Arrangement, Caption, NetworkPage
from townsfolk_studio.graphs.spread_tree import Branch, spread_trees, telling_words, walk
from townsfolk_studio.i18n.dates import short_time
from townsfolk_studio.i18n.labels import t, translatable
from townsfolk_studio.widgets.tables import place_of

STANCE_COLOURS = {"asserts": "#3a6fc0", "denies": "#d8402f", "doubts": "#e09a1e"}
SOURCE_COLOURS = {
    "authored": "#e5b824",
    "whispered": "#9b7fd0",
    "seen": "#3f8f5b",
    "heard": "#3a6fc0",
    "derived": "#8a8378",
    "examined": "#3f8f5b",
    "announced": "#2e8f97",
    "interviewed": "#9b7fd0",
}
SOURCE_WORDS = {
    "authored": translatable("knew at the start"),
    "whispered": translatable("had it from you"),
    "seen": translatable("saw or found it"),
    "heard": translatable("was told"),
    "derived": translatable("thought of it"),
    "examined": translatable("saw or found it"),
    "announced": translatable("had an announcement"),
    "interviewed": translatable("had it from you"),
}
INVENTED = "#ff2fb3"
LEAK = "#7a1fa2"
UNAWARE = "#e4dccb"

_SIZE = 15
_COLUMN, _ROW = 366, 50
"""In a wide frame: the length of an arrow, and the distance between two."""
_INDENT, _OUTLINE_ROW = 30, 62
_SEAT = 92
"""The width that a person takes, with their name beneath them."""
_MOST_UNAWARE = 48
"""If more have not heard, they are only counted."""


class _Hearing(NamedTuple):
    """How a branch is shown: the colours of its ring and its arrow, and what is written on that."""

    ring: str
    arrow: str
    when: str
    how: str
    words: str
    about: str

    @property
    def heading(self) -> str:
        return " · ".join(filter(None, (self.when, self.how)))


def spread_graph(scenario: Scenario, spread: TopicSpread, leaks: Container[Telling] = (), key: str = "") -> str:
    """An HTML page with an arrow for each first telling, and for the first denial and doubt that each hears."""
    sources = spread_trees(spread)
    hearings = {branch.id: _hearing(scenario, spread, branch, leaks) for branch, _, _ in walk(sources)}
    page = NetworkPage(scenario)
    for branch, teller, _ in walk(sources):
        hearing = hearings[branch.id]
        page.add_person(branch.id, branch.name, hearing.ring, hearing.about, size=_SIZE)
        if teller:
            width = 3 if hearing.arrow == LEAK else 1.5
            page.add_corner(_corner(branch))
            page.add_line(_corner(branch), branch.id, hearing.about, is_arrow=True, color=hearing.arrow, width=width)
    for teller, _, _ in walk(sources):
        # The latest first, so that each stretch of the shared stem has the colour of the next arrow to leave it.
        for branch in reversed(teller.told):
            page.add_line(teller.id, _corner(branch), color=hearings[branch.id].arrow, width=1.5)
    have_heard = {branch.name for branch, _, _ in walk(sources)}
    unaware = [name for name in scenario.ages if name not in have_heard]
    seated = unaware if len(unaware) <= _MOST_UNAWARE else []
    for name in seated:
        page.add_person(name, name, UNAWARE, t("Does not know"), size=_SIZE, faded=True)

    wide, narrow = _as_tree(sources, hearings), _as_outline(sources, hearings)
    if unaware:
        _seat_unaware(wide, len(unaware), seated, in_a_row=12)
        _seat_unaware(narrow, len(unaware), seated, in_a_row=3)
    return page.html(f"spread:{key}:{spread.topic.id}", wide, narrow, narrow_below=900, least_zoom=0.72)


def _corner(branch: Branch) -> str:
    return f"corner|{branch.id}"


def _hearing(scenario: Scenario, spread: TopicSpread, branch: Branch, leaks: Container[Telling]) -> _Hearing:
    when = short_time(scenario.calendar, branch.minute)
    colour = STANCE_COLOURS[branch.stance]
    if told := branch.telling:
        return _told(scenario.calendar, told, spread.topic.statement, is_leak=told in leaks)
    if memory := branch.memory:
        how = t(SOURCE_WORDS[memory.source])
        ring = SOURCE_COLOURS[memory.source] if branch.stance == "asserts" else colour
        words = telling_words(memory.text, spread.topic.statement)
        return _Hearing(ring, colour, "" if memory.source == "authored" else when, how, words, f"{when}: {memory.text}")
    if branch.name not in scenario.ages:
        return _Hearing(SOURCE_COLOURS["whispered"], colour, when, t("A visitor"), "", t("A visitor"))
    if branch.stance == "asserts" and (line := spread.invented.get(branch.name)):
        about = t("Invented it, {time}: {text}", time=when, text=line.text)
        return _Hearing(INVENTED, colour, when, t("invented it"), "", about)
    return _Hearing(SOURCE_COLOURS["derived"], colour, when, "", "", when)


def _told(calendar: Calendar, told: Telling, statement: str, *, is_leak: bool) -> _Hearing:
    when, colour = short_time(calendar, told.time), STANCE_COLOURS[told.stance]
    how = "" if told.stance == "asserts" else t(told.stance)
    if is_leak:
        when += t(" (LEAK)")
    elif told.overheard:
        when += t(" (overheard)")
    about = f"{when}, {place_of(told)}\n{told.teller}: {told.quote}"
    return _Hearing(colour, LEAK if is_leak else colour, when, how, telling_words(told.quote, statement), about)


def _as_tree(sources: Sequence[Branch], hearings: Mapping[str, _Hearing]) -> Arrangement:
    """From left to right. The first whom someone told is level with them, and the later ones are lower."""
    tree, y = Arrangement(), 0.0
    for branch, teller, depth in walk(sources):
        hearing, x = hearings[branch.id], depth * _COLUMN
        if teller is None:
            y += 1.8 * _ROW
            at = -_SEAT / 2, y - _SIZE - 4
            tree.captions.append(Caption(at, hearing.when, hearing.how, _SEAT, "bottom", most_lines=2))
        else:
            y += 0 if branch is teller.told[0] else _ROW
            # An edge needs some length, so the corner of a level arrow is just inside its teller's ring.
            tree.positions[_corner(branch)] = x - _COLUMN + (_SIZE if branch is teller.told[0] else 0), y
            at, width = (x - _COLUMN + _SEAT / 2 + 14, y - 2), _COLUMN - _SEAT - 28
            tree.captions.append(Caption(at, hearing.heading, hearing.words, width, "bottom", hearing.arrow, 2))
        tree.positions[branch.id] = x, y
        tree.named.append(branch.id)
    return tree


def _as_outline(sources: Sequence[Branch], hearings: Mapping[str, _Hearing]) -> Arrangement:
    """For a narrow frame: a row for each, set in from their teller's, with the words at the arrow's head."""
    outline = Arrangement()
    for row, (branch, teller, depth) in enumerate(walk(sources)):
        hearing, x, y = hearings[branch.id], depth * _INDENT, row * _OUTLINE_ROW
        outline.positions[branch.id] = x, y
        if teller:
            outline.positions[_corner(branch)] = x - _INDENT, y
        heading = f"{branch.name} · {hearing.heading}"
        outline.captions.append(Caption((x + _SIZE + 8, y), heading, hearing.words, colour=hearing.arrow))
    return outline


def _seat_unaware(arrangement: Arrangement, count: int, names: Sequence[str], in_a_row: int) -> None:
    top = max((y for _, y in arrangement.positions.values()), default=0) + _ROW
    arrangement.captions.append(Caption((-_SIZE, top), t("Have not heard: {count}", count=count), width=_COLUMN))
    for number, name in enumerate(names):
        row, column = divmod(number, in_a_row)
        arrangement.positions[name] = 24 + column * _SEAT, top + 34 + row * 58
    arrangement.named.extend(names)
