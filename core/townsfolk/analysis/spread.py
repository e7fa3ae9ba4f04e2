"""Traces a topic through a run: who knows it and how, who told whom, and who came."""

from dataclasses import dataclass

from townsfolk.analysis.gathering import Guest, Occasion, Telling, trace_gathering
from townsfolk.analysis.history import History
from townsfolk.engine import events
from townsfolk.engine.records import Line
from townsfolk.memory.records import Memory
from townsfolk.memory.sources import (
    Announced,
    Authored,
    Examined,
    Heard,
    Interviewed,
    SawObject,
    SawThing,
    Whispered,
    line_of,
)
from townsfolk.memory.topics import Matcher, Stance

__all__ = ["Guest", "Occasion", "Spread", "Telling", "trace", "traced_memories"]

_NOT_EVERYDAY = (Heard, Authored, Whispered, Announced, Interviewed, Examined, SawObject, SawThing)
"""The sources in which a paraphrase counts. Any other carries a topic only word for word."""


@dataclass(frozen=True, slots=True)
class Spread:
    """`learned` holds the memory by which each came to know, and `invented` the line in which each made it up.

    `notices` are the whispers, announcements and finds that deny or doubt it, and have no teller.
    """

    learned: dict[str, Memory]
    invented: dict[str, Line]
    told: list[Telling]
    guests: list[Guest]
    notices: list[tuple[Memory, Stance]]
    gathering: Occasion | None = None
    """Where and when its gathering is, after any move."""

    @property
    def knew_at_start(self) -> list[str]:
        return [name for name, memory in self.learned.items() if memory.kind == "seed"]

    @property
    def attended(self) -> list[str]:
        """Those who came for it, having heard of it in the run. That leaves out its hosts, and mere customers."""
        came_for_it = (guest.name for guest in self.guests if guest.came and guest.heard and guest.meant_to)
        return [name for name in came_for_it if name not in self.knew_at_start]


def trace(history: History, matcher: Matcher) -> Spread:
    """Follows the matcher's topic through everyone's memories."""
    lines, personas = {line.id: line for line in history.lines}, history.run.scenario.ages
    learned: dict[str, Memory] = {}
    invented: dict[str, Line] = {}
    has_heard: set[str] = set()
    told = []
    notices: list[tuple[Memory, Stance]] = []
    played = _played_lines(history)
    for memory in traced_memories(history, matcher):
        if (stance := matcher.stance_in(memory)) is None:
            continue
        name, source, is_first = memory.agent, memory.source, memory.agent not in learned
        if line := lines.get(line_of(source) or 0):
            is_an_agents_own = line.speaker in personas and line.id not in played
            if is_an_agents_own and stance == "asserts" and line.speaker not in has_heard:
                invented.setdefault(line.speaker, line)
            overheard = name not in line.hearers
            told.append(
                Telling(line.time, line.speaker, name, line.place, stance, line.text, is_first, line.id, overheard)
            )
        elif isinstance(source, Announced) and source.sender not in ("", name):
            told.append(Telling(memory.time, source.sender, name, "", stance, source.words, is_first))
        elif source.is_news_from_outside and stance != "asserts":
            notices.append((memory, stance))
        has_heard.add(name)
        if stance != "denies":
            learned.setdefault(name, memory)
    held, guests = trace_gathering(history, matcher.topic, learned, told) if matcher.topic.gathering else (None, [])
    return Spread(learned, invented, told, guests, notices, held)


def traced_memories(history: History, matcher: Matcher) -> list[Memory]:
    """Those that could carry the topic. The matcher is made ready for them, and for every line."""
    memories = history.memories_from(*_NOT_EVERYDAY, containing=matcher.marks)
    sources = (m for m in memories if isinstance(m.source, Authored) or m.source.is_news_from_outside)
    matcher.prepare([*(line.text for line in history.lines), *(memory.text for memory in sources)])
    return memories


def _played_lines(history: History) -> set[int]:
    """What the user said. No question led to these, and an agent did not invent them."""
    said = {(minute, e.target, e.text) for minute, e in history.each(events.Intervened) if e.kind == "visit: say"}
    return {line.id for line in history.lines if (line.time, line.speaker, line.text) in said} if said else set()
