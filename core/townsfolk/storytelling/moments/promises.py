"""A promise broken: someone agreed to be somewhere, and was not."""

from collections.abc import Iterator
from dataclasses import replace

from townsfolk.cognition.planning.state import Committed, Withdrew
from townsfolk.engine.records import Action, Commitment
from townsfolk.language.times import clock
from townsfolk.place_paths import name_of
from townsfolk.storytelling.evidence import Evidence
from townsfolk.storytelling.moments.finding import Finding
from townsfolk.storytelling.outcomes import agreement, withdrawal
from townsfolk.storytelling.parts import Deed

_TAKEN_IN = 10
"""Minutes after a talk by which its people have changed their diaries."""


def broken_promises(evidence: Evidence) -> Iterator[Finding]:
    """One that was given up counts only if the other was not told, and came."""
    history = evidence.history
    made = {(event.agent, event.commitment): (minute, event) for minute, event in history.each(Committed)}
    given_up = {(event.agent, event.commitment): (minute, event) for minute, event in history.each(Withdrew)}
    given_up = {key: pair for key, pair in given_up.items() if key in made and pair[0] >= made[key][0]}
    standing: dict[str, list[Commitment]] = {}
    for name, promise in made.keys() - given_up.keys():
        standing.setdefault(name, []).append(promise)
    talks: dict[tuple[str, str], list[int]] = {}
    for line in history.lines:
        for hearer in line.hearers:
            talks.setdefault((line.speaker, hearer), []).append(line.time)
            talks.setdefault((hearer, line.speaker), []).append(line.time)
    cast = evidence.run.cast()
    doings: dict[tuple[int, int], list[tuple[str, Action, int]]] = {}
    for (name, promise), (minute, event) in made.items():
        other, span = promise.made_with, (promise.start, promise.end)
        if other not in cast or promise.end > history.now:
            continue
        if span not in doings:
            doings[span] = history.actions_between(*span)
        site = evidence.site_of(promise.place)
        there = {
            who for who, action, _ in doings[span] if action.kind != "walk" and evidence.site_of(action.place) == site
        }
        spoke_at = talks.get((name, other), [])
        if name in there or any(promise.start <= time < promise.end for time in spoke_at):
            continue
        is_expected = any(one.start < promise.end and promise.start < one.end for one in standing.get(other, ()))
        rest = [agreement(evidence, minute, event)]
        if backed_out := given_up.get((name, promise)):
            was_told = any(max(minute, backed_out[0] - _TAKEN_IN) < time <= promise.start for time in spoke_at)
            if was_told or not (is_expected and other in there):
                continue
            rest.append(withdrawal(evidence, *backed_out))
        has_waited = other in there
        absence = _absence(evidence, name, promise, doings[span], has_waited=has_waited)
        aggravation = 1 + is_expected if has_waited else -2
        yield Finding("broken promise", absence.text, (name, other), absence, tuple(rest), aggravation=aggravation)


def _absence(
    evidence: Evidence, name: str, promise: Commitment, doings: list[tuple[str, Action, int]], *, has_waited: bool
) -> Deed:
    say, other = evidence.say, promise.made_with
    told = [
        say(
            "{name} had promised {other} to be at {place} at {time}, and did not come: {what}.",
            name=name,
            other=other,
            place=name_of(promise.place),
            time=clock(promise.start),
            what=promise.what,
        ),
        say("{name} was there." if has_waited else "Nor did {name}.", name=other),
    ]
    own = [(end - max(action.start, promise.start), action) for who, action, end in doings if who == name]
    if own:
        instead = max(own, key=lambda pair: (pair[1].kind != "walk", pair[0]))[1]
        where = evidence.where(instead.place)
        told.append(say("{name} was {doing} ({place}).", name=name, doing=instead.activity, place=where))
    deed = Deed(promise.start, say.joined(*told), (), promise.place, (name,))
    return replace(deed, people=(other,)) if has_waited else deed
