"""Who knows whom, how much they have talked, and what each thinks of the other."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from townsfolk.analysis.history import History
from townsfolk.cognition.feeling.state import FeelingsChanged
from townsfolk.engine.records import Feeling, Line
from townsfolk.memory.sources import Impression
from townsfolk.scenario.models import Scenario

Views = dict[tuple[str, str], str]
Feelings = dict[tuple[str, str], Feeling]


@dataclass(frozen=True, slots=True)
class Tie:
    """`mutual` if each knows the other. `views` holds what each thinks of the other, by the thinker's name.

    So does `feelings`, for those who have any.
    """

    pair: tuple[str, str]
    mutual: bool
    talks: int
    lines: int
    views: dict[str, str]
    feelings: dict[str, Feeling] = field(default_factory=dict)

    @property
    def warmth(self) -> float:
        """From -2 to 2. Any dislike counts for the pair, and otherwise it is their mean liking."""
        likings = [feeling.liking for feeling in self.feelings.values()] or [0]
        return min(likings) if min(likings) < 0 else sum(likings) / len(likings)


def _pair(a: str, b: str) -> tuple[str, str]:
    return min(a, b), max(a, b)


def _authored(scenario: Scenario) -> Views:
    return {(p.name, other): text for p in scenario.personas for other, text in scenario.views(p).items()}


def _spoken(history: History) -> Iterator[tuple[Line, tuple[str, str]]]:
    """Each line, once for each pair between whom it passed."""
    return ((line, _pair(line.speaker, hearer)) for line in history.lines for hearer in line.hearers)


def ties(history: History) -> list[Tie]:
    """Every pair of whom one knows the other, as they stand by then."""
    authored = _authored(history.run.scenario)
    views = {(memory.agent, memory.source.person): memory.text for memory in history.memories_from(Impression)}
    feelings = {(event.agent, one.about): one for _, event in history.each(FeelingsChanged) for one in event.feelings}
    views |= {pair: one.impression for pair, one in feelings.items() if one.impression not in ("", authored.get(pair))}
    views |= {pair: f"{text} Lately: {views[pair]}" if pair in views else text for pair, text in authored.items()}
    return _ties(authored, views, list(_spoken(history)), feelings)


def authored_ties(scenario: Scenario) -> list[Tie]:
    """The same, before any run."""
    feelings = {
        (persona.name, other): Feeling(other, given.liking, given.trust)
        for persona in scenario.personas
        for other, given in scenario.feelings(persona).items()
    }
    return _ties(authored := _authored(scenario), authored, [], feelings)


def _ties(authored: Views, views: Views, spoken: list[tuple[Line, tuple[str, str]]], feelings: Feelings) -> list[Tie]:
    lines = Counter(pair for _, pair in spoken)
    talks = Counter(pair for _, pair in {(line.conversation, pair) for line, pair in spoken})
    return [
        Tie(
            (a, b),
            (a, b) in lines or ((a, b) in authored and (b, a) in authored),
            talks[a, b],
            lines[a, b],
            {one: views[one, other] for one, other in ((a, b), (b, a)) if (one, other) in views},
            {one: feelings[one, other] for one, other in ((a, b), (b, a)) if (one, other) in feelings},
        )
        for a, b in sorted({_pair(*pair) for pair in (*authored, *feelings)} | set(lines))
    ]


def density(history: History) -> list[tuple[int, float]]:
    """The share of pairs who know each other both ways: at the start, and at each minute when it rose."""
    scenario, authored = history.run.scenario, _authored(history.run.scenario)
    known = {_pair(a, b) for a, b in authored if (b, a) in authored}
    pairs = max(1, len(scenario.personas) * (len(scenario.personas) - 1) // 2)
    curve = [(scenario.first_minute, round(len(known) / pairs, 4))]
    for line, pair in _spoken(history):
        if pair not in known and all(name in scenario.ages for name in pair):
            known.add(pair)
            curve.append((line.time, round(len(known) / pairs, 4)))
    return curve
