"""Who knows whom, how much they have talked, and what each thinks of the other."""

from collections import Counter
from dataclasses import dataclass

from townsfolk.analysis.history import History


@dataclass(frozen=True, slots=True)
class Tie:
    """`mutual` if each knows the other. `views` holds what each thinks of the other, by the thinker's name."""

    pair: tuple[str, str]
    mutual: bool
    talks: int
    lines: int
    views: dict[str, str]


def _pair(a: str, b: str) -> tuple[str, str]:
    return min(a, b), max(a, b)


def _authored(history: History) -> dict[tuple[str, str], str]:
    personas = history.run.scenario.personas
    return {(p.name, other): text for p in personas for other, text in p.relationships.items() if other != p.name}


def ties(history: History) -> list[Tie]:
    authored = _authored(history)
    later = (
        memory for memory in history.memories if memory.source.detail == "impression" and memory.source.how == "derived"
    )
    views = {(memory.agent, memory.source.subject): memory.text for memory in later}
    views |= {pair: f"{text} Lately: {views[pair]}" if pair in views else text for pair, text in authored.items()}
    lines = Counter(_pair(line.speaker, line.listeners[0]) for line in history.lines)
    talks = Counter({line.conversation: _pair(line.speaker, line.listeners[0]) for line in history.lines}.values())
    return [
        Tie(
            (a, b),
            (a, b) in lines or ((a, b) in authored and (b, a) in authored),
            talks[a, b],
            lines[a, b],
            {one: views[one, other] for one, other in ((a, b), (b, a)) if (one, other) in views},
        )
        for a, b in sorted({_pair(*pair) for pair in authored} | set(lines))
    ]


def density(history: History) -> list[tuple[int, float]]:
    """The share of pairs who know each other both ways: at the start, and at each minute when it rose."""
    scenario, authored = history.run.scenario, _authored(history)
    known = {_pair(a, b) for a, b in authored if (b, a) in authored}
    pairs = max(1, len(scenario.personas) * (len(scenario.personas) - 1) // 2)
    curve = [(scenario.first_minute, round(len(known) / pairs, 4))]
    for line in history.lines:
        if (pair := _pair(line.speaker, line.listeners[0])) not in known:
            known.add(pair)
            curve.append((line.time, round(len(known) / pairs, 4)))
    return curve
