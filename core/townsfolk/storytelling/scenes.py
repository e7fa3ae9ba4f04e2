"""Groups a run's lines, deeds and outcomes into scenes."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field

from townsfolk.engine import events
from townsfolk.engine.records import Line
from townsfolk.language.prose import mentions
from townsfolk.storytelling.evidence import Evidence
from townsfolk.storytelling.parts import Deed, Scene, SpokenLine

_A_LULL = 15
"""Minutes with nothing done in a place, after which the next thing there begins a new scene."""
_SINKS_IN = 20
"""Minutes after a scene in which what someone decides or feels is put down to it."""


@dataclass(eq=False)
class _Draft:
    start: int
    place: str | None
    why: str = ""
    end: int = 0
    people: dict[str, None] = field(default_factory=dict)
    witnesses: dict[str, None] = field(default_factory=dict)
    lines: list[Line] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)
    outcomes: list[Deed] = field(default_factory=list)

    def add(self, beat: Line | Deed) -> None:
        if isinstance(beat, Line):
            self.lines.append(beat)
            people, witnesses = (beat.speaker, *beat.hearers), beat.listeners
        else:
            self.deeds.append(beat)
            people, witnesses = beat.people, beat.witnesses
        self.end = max(self.end, _minute_of(beat))
        self.people |= dict.fromkeys(people)
        self.witnesses |= dict.fromkeys(witnesses)

    def has(self, name: str) -> bool:
        return name in self.people or name in self.witnesses


class _Timelines:
    """The scenes that each person was in or saw, in order."""

    def __init__(self, drafts: Iterable[_Draft]) -> None:
        self._drafts: dict[str, list[_Draft]] = {}
        for draft in sorted(drafts, key=lambda draft: draft.start):
            for name in draft.people | draft.witnesses:
                self._drafts.setdefault(name, []).append(draft)

    def lately(self, name: str, minute: int, within: int) -> list[_Draft]:
        """Those that had begun by that minute and had not been over for longer than that, the latest first."""
        own = self._drafts.get(name, [])
        begun = bisect_right(own, minute, key=lambda draft: draft.start)
        return [draft for draft in reversed(own[max(0, begun - _SINKS_IN) : begun]) if draft.end + within >= minute]


def scenes_of(evidence: Evidence, deeds: Iterable[Deed], outcomes: Iterable[Deed]) -> list[Scene]:
    """Every line, deed and outcome is in exactly one of them."""
    drafts = _talks(evidence)
    talks = _Timelines(drafts)
    calls = (line for line in evidence.history.lines if not line.company)
    latest: dict[str | None, _Draft] = {}
    beats: list[Line | Deed] = [*deeds, *calls]
    for beat in sorted(beats, key=_minute_of):
        minute, site = _minute_of(beat), evidence.site_of(beat.place)
        draft = _talk_with(beat, site, talks, evidence) or latest.get(site)
        if draft is None or draft.end + _A_LULL < minute:
            drafts.append(draft := _Draft(minute, beat.place))
            latest[site] = draft
        draft.add(beat)
    timelines = _Timelines(drafts)
    alone: dict[tuple[str, int], _Draft] = {}
    for outcome in outcomes:
        name, minute = outcome.people[0], outcome.minute
        lately = timelines.lately(name, minute, _SINKS_IN)
        draft = next((one for one in lately if all(map(one.has, outcome.people))), None) or alone.get((name, minute))
        if draft is None:
            draft = alone[name, minute] = _Draft(
                minute, evidence.place_of(name, minute), end=minute, people={name: None}
            )
        draft.outcomes.append(outcome)
    things = _named_things(evidence)
    in_order = sorted([*drafts, *alone.values()], key=lambda draft: draft.start)
    return [_finished(evidence, number, draft, things) for number, draft in enumerate(in_order, 1)]


def _minute_of(beat: Line | Deed) -> int:
    return beat.time if isinstance(beat, Line) else beat.minute


def _talks(evidence: Evidence) -> list[_Draft]:
    reasons = {began.conversation: began.reason for _, began in evidence.history.each(events.TalkBegan)}
    drafts: dict[int, _Draft] = {}
    for line in evidence.history.lines:
        if line.company:
            if line.conversation not in drafts:
                drafts[line.conversation] = _Draft(line.time, line.place, reasons.get(line.conversation, ""))
            drafts[line.conversation].add(line)
    return list(drafts.values())


def _talk_with(beat: Line | Deed, site: str | None, talks: _Timelines, evidence: Evidence) -> _Draft | None:
    """The talk in which the one who did it was taking part."""
    if isinstance(beat, Line) or not beat.people:
        return None
    going_on = talks.lately(beat.people[0], beat.minute, 1)
    return next((one for one in going_on if beat.people[0] in one.people and evidence.site_of(one.place) == site), None)


def _named_things(evidence: Evidence) -> list[str]:
    """All that anyone has had or could have picked up."""
    endowed = (thing for _, event in evidence.history.each(events.Endowed) for thing in event.things)
    moved = (event.thing for _, event in evidence.history.each(events.Transferred) if event.thing)
    return list(dict.fromkeys([*endowed, *moved]))


def _finished(evidence: Evidence, number: int, draft: _Draft, things: list[str]) -> Scene:
    topics = [topic for line in draft.lines for topic in evidence.topics_of_lines.get(line.id, ())]
    topics += [topic for deed in (*draft.deeds, *draft.outcomes) for topic in deed.topics]
    told = " ".join([*(f"{line.text} {line.act}" for line in draft.lines), *(deed.text for deed in draft.deeds)])
    words = evidence.telling_words(told)
    named = [thing for deed in draft.deeds for thing in deed.things]
    named += [
        thing for thing in things if mentions(told, thing) or frozenset() < evidence.telling_words(thing) <= words
    ]
    return Scene(
        number,
        draft.start,
        draft.end,
        draft.place,
        evidence.where(draft.place),
        not draft.place or evidence.world.places[draft.place].outdoors,
        tuple(draft.people),
        tuple(name for name in draft.witnesses if name not in draft.people),
        draft.why,
        tuple(_spoken(evidence, line) for line in draft.lines),
        tuple(draft.deeds),
        tuple(draft.outcomes),
        tuple(dict.fromkeys(topics)),
        tuple(dict.fromkeys(named)),
    )


def _spoken(evidence: Evidence, line: Line) -> SpokenLine:
    to = () if line.called else line.hearers
    is_a_lie, in_confidence = line.id in evidence.lies, evidence.is_confided(line)
    return SpokenLine(line.id, line.time, line.speaker, line.text, to, line.act, is_a_lie, in_confidence)
