"""Traces a topic through a run: who knows it, who told whom, and who came."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from townsfolk.analysis.history import History
from townsfolk.analysis.topics import Stance, stance_on
from townsfolk.scenario.models import Topic
from townsfolk.scenario.tree import is_within

_A_VISIT = 10
"""Minutes at a gathering that count as having come."""


@dataclass(frozen=True, slots=True)
class Telling:
    """`first` if the listener did not know before."""

    time: int
    teller: str
    listener: str
    place: str
    stance: Stance
    quote: str
    first: bool


@dataclass(frozen=True, slots=True)
class Spread:
    """`learned` gives the minute at which each came to know. Of those `present` at the gathering, the ones who
    `attended` had come to know of it during the run: that leaves out its hosts, and those who were there by chance.
    """

    knew_at_start: list[str]
    learned: dict[str, int]
    invented: list[str]
    told: list[Telling]
    present: list[str]
    attended: list[str]


def trace(history: History, topic: Topic) -> Spread:
    stance = cache(lambda text, speaker="": stance_on(topic, text, speaker))
    lines = {line.id: line for line in history.lines}
    knew_at_start: dict[str, None] = {}
    learned: dict[str, int] = {}
    has_heard: set[str] = set()
    invented, told = [], []
    for memory in history.memories:
        line = lines.get(memory.source.line or 0)
        found = stance(line.text, line.speaker) if line else stance(memory.text, memory.agent * (memory.kind == "seed"))
        if found is None:
            continue
        if line:
            if line.speaker not in has_heard and found == "asserts" and line.speaker not in invented:
                invented.append(line.speaker)
            told.append(
                Telling(
                    line.time, line.speaker, memory.agent, line.place, found, line.text, memory.agent not in learned
                )
            )
        has_heard.add(memory.agent)
        if found != "denies":
            learned.setdefault(memory.agent, memory.time)
            if memory.kind == "seed":
                knew_at_start[memory.agent] = None
    left_at = _present(history, topic)
    attended = [name for name, left in left_at.items() if learned.get(name, left) < left and name not in knew_at_start]
    return Spread(list(knew_at_start), learned, invented, told, list(left_at), attended)


def _present(history: History, topic: Topic) -> dict[str, int]:
    """Those who spent a while at the gathering, and when each left."""
    if topic.gathering is None:
        return {}
    start, end = (history.calendar.minute(moment) for moment in (topic.gathering.start, topic.gathering.end))
    stays: dict[str, list[tuple[int, int]]] = {}
    for name, action, until in history.actions:
        there = action.kind in ("step", "talk") and is_within(action.place, topic.gathering.place)
        if there and action.start < end and until > start:
            stays.setdefault(name, []).append((max(start, action.start), min(end, until)))
    return {name: spans[-1][1] for name, spans in stays.items() if _total(spans) >= min(_A_VISIT, end - start)}


def _total(spans: Sequence[tuple[int, int]]) -> int:
    return sum(end - start for start, end in spans)
