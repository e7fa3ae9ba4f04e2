"""Traces a topic through a run: who knows it and how, who told whom, and who came."""

from collections import Counter
from dataclasses import dataclass

from townsfolk.analysis.history import History
from townsfolk.analysis.topics import Matcher, Stance
from townsfolk.engine import events
from townsfolk.engine.records import Line
from townsfolk.memory.records import Memory
from townsfolk.scenario.models import Gathering
from townsfolk.scenario.tree import is_within, together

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
class Guest:
    """Someone who knew of a gathering, or was at it. `said` is their answer on first being told."""

    name: str
    heard: bool
    agreed: bool
    came: bool
    said: str
    instead: str


@dataclass(frozen=True, slots=True)
class Spread:
    """`learned` holds the memory by which each came to know, and `invented` the line in which each made it up."""

    learned: dict[str, Memory]
    invented: dict[str, Line]
    told: list[Telling]
    guests: list[Guest]

    @property
    def knew_at_start(self) -> list[str]:
        return [name for name, memory in self.learned.items() if memory.kind == "seed"]

    @property
    def attended(self) -> list[str]:
        """Those who came having heard of it in the run. That leaves out its hosts, and those there by chance."""
        return [
            guest.name for guest in self.guests if guest.came and guest.heard and guest.name not in self.knew_at_start
        ]


def trace(history: History, matcher: Matcher) -> Spread:
    lines = {line.id: line for line in history.lines}
    matcher.prepare([*(line.text for line in lines.values()), *(m.text for m in history.memories if _is_a_source(m))])
    learned: dict[str, Memory] = {}
    invented: dict[str, Line] = {}
    has_heard: set[str] = set()
    told = []
    for memory in history.memories:
        if line := lines.get(memory.source.line or 0):
            stance = matcher.stance(line.text, line.speaker)
        else:
            stance = matcher.stance(memory.text, memory.agent * (memory.kind == "seed"), loosely=_is_a_source(memory))
        if stance is None:
            continue
        if line:
            if line.speaker not in has_heard and stance == "asserts":
                invented.setdefault(line.speaker, line)
            told.append(
                Telling(
                    line.time, line.speaker, memory.agent, line.place, stance, line.text, memory.agent not in learned
                )
            )
        has_heard.add(memory.agent)
        if stance != "denies":
            learned.setdefault(memory.agent, memory)
    gathering = matcher.topic.gathering
    return Spread(learned, invented, told, _guests(history, gathering, learned, told) if gathering else [])


def _is_a_source(memory: Memory) -> bool:
    """A way for news to enter the town: authored, whispered, or seen of an object."""
    source = memory.source
    return source.how in ("authored", "whispered") or (source.how == "seen" and "/" in source.subject)


def _guests(history: History, gathering: Gathering, learned: dict[str, Memory], told: list[Telling]) -> list[Guest]:
    start, end = history.calendar.minute(gathering.start), history.calendar.minute(gathering.end)
    there, elsewhere, left = Counter[str](), Counter[tuple[str, str]](), {}
    for name, action, until in history.actions:
        if (minutes := min(end, until) - max(start, action.start)) > 0 and action.kind != "walk":
            if is_within(action.place, gathering.place) and action.kind != "sleep":
                there[name] += minutes
                left[name] = min(end, until)
            else:
                elsewhere[name, f"{action.activity} ({action.place or 'the street'})"] += minutes
    agreed = {
        event.agent
        for _, event in history.each(events.Committed)
        if together(event.commitment.place, gathering.place)
        and event.commitment.start < end
        and start < event.commitment.end
    }
    instead = {name: what for (name, what), _ in reversed(elsewhere.most_common())}
    invitations = {(telling.time, telling.teller, telling.listener) for telling in told if telling.time < end}
    said = {name: "" for name, memory in learned.items() if memory.kind == "seed"}
    previous: dict[int, tuple[int, str, str]] = {}
    for line in history.lines:
        if previous.get(line.conversation) in invitations:
            said.setdefault(line.speaker, line.text)
        previous[line.conversation] = line.time, line.speaker, line.listeners[0]
    came = {name for name, minutes in there.items() if minutes >= min(_A_VISIT, end - start)}
    heard = [name for name, memory in learned.items() if memory.time < (left[name] if name in came else end)]
    return [
        Guest(
            name,
            name in heard,
            name in agreed,
            name in came,
            said.get(name, ""),
            "" if name in came else instead.get(name, ""),
        )
        for name in dict.fromkeys([*heard, *sorted(came)])
    ]
