"""A danger, and who answered it."""

from collections.abc import Iterator
from dataclasses import dataclass

from townsfolk.engine import events
from townsfolk.engine.records import Line
from townsfolk.language.cues import Cue
from townsfolk.memory.records import Memory
from townsfolk.memory.sources import Announced
from townsfolk.storytelling.deeds import ObjectChange, acts_in, deed_of_announcement, object_changes
from townsfolk.storytelling.evidence import ALARMING, Evidence
from townsfolk.storytelling.moments.finding import Finding
from townsfolk.storytelling.parts import Deed

_TO_ANSWER = 10
"""Minutes after learning of a danger in which what someone does is taken for their answer to it."""
_SERIOUS = 7


@dataclass
class _Danger:
    """`warnings` are the memories by which people learned of it."""

    text: str
    head: Line | Deed
    warnings: list[Memory]
    ended_by: ObjectChange | None = None


def dangers(evidence: Evidence) -> Iterator[Finding]:
    """An object's state, an announcement or a cry. It is a danger if someone rated it so, or if its words say so."""
    acts: dict[str, list[Deed]] = {}
    for deed in sorted(acts_in(evidence), key=lambda deed: deed.minute):
        acts.setdefault(deed.people[0], []).append(deed)
    lines: dict[str, list[Line]] = {}
    for line in evidence.history.lines:
        if line.called or line.act:
            lines.setdefault(line.speaker, []).append(line)
    explained: set[Line | Deed] = set()
    for danger in _possible_dangers(evidence):
        rating = max(map(evidence.rating, danger.warnings), default=0)
        # The words count for nothing against the judgement of those who were there.
        is_danger = rating >= ALARMING or (Cue.DANGER.is_in(danger.text) and not 0 < rating < _SERIOUS)
        if is_danger and danger.head not in explained:
            finding = _answered(evidence, danger, rating, acts, lines)
            explained.update(finding.rest)
            yield finding


def _possible_dangers(evidence: Evidence) -> Iterator[_Danger]:
    for change in object_changes(evidence):
        yield _Danger(change.deed.text, change.deed, change.sights, change.next)
    announced = [(memory, memory.source) for memory in evidence.memories if isinstance(memory.source, Announced)]
    for minute, event in evidence.history.each(events.Intervened):
        if event.kind == "announce":
            deed = deed_of_announcement(evidence, minute, event)
            heard = [one for one, source in announced if one.time >= minute and source.words[:-1] in event.text]
            yield _Danger(deed.text, deed, heard)
    for line in evidence.history.lines:
        if line.called:
            text = evidence.say("{name} called out: “{words}”", name=line.speaker, words=line.text)
            yield _Danger(text, line, evidence.hearings.get(line.id, []))


def _answered(
    evidence: Evidence, danger: _Danger, rating: int, acts: dict[str, list[Deed]], lines: dict[str, list[Line]]
) -> Finding:
    """Whoever hears a witness raise the alarm has learned of it too."""
    say, warnings = evidence.say, list(danger.warnings)
    answers: dict[str, list[Line | Deed]] = {}
    for warning in warnings:
        name, minutes = warning.agent, range(warning.time, warning.time + _TO_ANSWER + 1)
        if name not in answers:
            spoken = [line for line in lines.get(name, ()) if line.time in minutes]
            answers[name] = [*spoken, *(deed for deed in acts.get(name, ()) if deed.minute in minutes)]
            warnings += [memory for line in spoken for memory in evidence.hearings.get(line.id, ())]
    rest = [beat for own in answers.values() for beat in own]
    ender = danger.ended_by and danger.ended_by.event.by
    answered = list(dict.fromkeys([*(name for name, own in answers.items() if own), *([ender] if ender else [])]))
    idle = [name for name in answers if name not in answered]
    told = [danger.text, say("{names} answered it.", names=say.listed(answered)) if answered else ""]
    if idle:
        told.append(say("{names} knew, and did nothing.", names=_some(evidence, idle)))
    if not answers and not answered:
        told.append(say("Nobody noticed."))
    if danger.ended_by and ender:
        told.append(danger.ended_by.deed.text)
        rest.append(danger.ended_by.deed)
    aggravation = min(2, len(answered)) if answered else -2
    return Finding("danger", say.joined(*told), (*answered, *idle), danger.head, tuple(rest), rating, aggravation)


def _some(evidence: Evidence, names: list[str]) -> str:
    more = [evidence.say("{count} more", count=len(names) - 4)] if len(names) > 5 else names[4:]
    return evidence.say.listed([*names[:4], *more])
