"""What came of things for each person: what they learned, agreed to, came to feel and set out to do."""

from collections.abc import Iterator
from typing import NamedTuple

from townsfolk.analysis.votes import votes
from townsfolk.cognition.feeling.state import FeelingsChanged
from townsfolk.cognition.planning.state import Committed, LooseEndNoted, Withdrew
from townsfolk.cognition.reflecting.state import GoalChanged
from townsfolk.engine.records import Feeling
from townsfolk.language.prose import as_sentence
from townsfolk.language.times import clock
from townsfolk.memory.sources import Heard
from townsfolk.place_paths import name_of
from townsfolk.storytelling.evidence import Evidence
from townsfolk.storytelling.parts import Deed


class FeelingChange(NamedTuple):
    """How an agent felt about someone, before and after."""

    minute: int
    agent: str
    before: Feeling
    after: Feeling


def outcomes_in(evidence: Evidence) -> list[Deed]:
    """In order of time. The first of each one's `people` is whose it is, and any second whom it is about."""
    history, say = evidence.history, evidence.say
    found = list(_news(evidence))
    found += [
        agreement(evidence, minute, event) for minute, event in history.each(Committed) if event.commitment.made_with
    ]
    found += [withdrawal(evidence, *pair) for pair in history.each(Withdrew)]
    for minute, noted in history.each(LooseEndNoted):
        if other := noted.loose_end.made_with:
            text = say(
                "{name} meant to go, but did not know when or where: {what}.",
                name=noted.agent,
                what=noted.loose_end.what,
            )
            found.append(Deed(minute, text, (noted.agent, other)))
    found += [changed_feeling(evidence, change) for change in feeling_changes(evidence)]
    found += [changed_goal(evidence, *pair) for pair in history.each(GoalChanged)]
    for vote in votes(history):
        for ballot in (ballot for ballot in vote.ballots if ballot.choice):
            text = say("{name} voted: {choice}.", name=ballot.agent, choice=ballot.choice)
            found.append(Deed(vote.minute, say.joined(text, ballot.reason), (ballot.agent,)))
    return sorted(found, key=lambda outcome: outcome.minute)


def _news(evidence: Evidence) -> Iterator[Deed]:
    for topic, spread in evidence.spreads.items():
        statement = as_sentence(evidence.scenario.traced[topic].statement)
        for name, memory in spread.learned.items():
            if isinstance(memory.source, Heard) and memory.source.line not in evidence.lies:
                text = evidence.say("{name} heard it for the first time: {news}", name=name, news=statement)
                yield Deed(memory.time, text, (name, memory.source.speaker), topics=(topic,))


def agreement(evidence: Evidence, minute: int, event: Committed) -> Deed:
    """A commitment, as it was made."""
    say, agreed = evidence.say, event.commitment
    text = say(
        "{name} agreed to be at {place} on {day} at {time}: {what}.",
        name=event.agent,
        place=name_of(agreed.place),
        day=say.day_name(evidence.scenario.calendar, agreed.start),
        time=clock(agreed.start),
        what=agreed.what,
    )
    return Deed(minute, text, (event.agent, agreed.made_with))


def withdrawal(evidence: Evidence, minute: int, event: Withdrew) -> Deed:
    """A commitment, as it was given up."""
    text = evidence.say("{name} no longer meant to go: {what}.", name=event.agent, what=event.commitment.what)
    return Deed(minute, text, (event.agent,))


def feeling_changes(evidence: Evidence) -> Iterator[FeelingChange]:
    """Each rise or fall of liking or trust. A first feeling for someone not yet met in the run is the author's."""
    first_met: dict[tuple[str, str], int] = {}
    for line in evidence.history.lines:
        for name in line.listeners:
            first_met.setdefault((name, line.speaker), line.time)
            first_met.setdefault((line.speaker, name), line.time)
    held: dict[tuple[str, str], Feeling] = {}
    for minute, event in evidence.history.each(FeelingsChanged):
        for after in event.feelings:
            pair = event.agent, after.about
            is_as_written = pair not in held and first_met.get(pair, minute) >= minute
            before, held[pair] = held.get(pair) or Feeling(after.about), after
            if not is_as_written and (before.liking, before.trust) != (after.liking, after.trust):
                yield FeelingChange(minute, event.agent, before, after)


def changed_feeling(evidence: Evidence, change: FeelingChange) -> Deed:
    """Which way the liking and the trust went."""
    say, before, after = evidence.say, change.before, change.after
    blanks = {"name": change.agent, "other": after.about}
    told = []
    if after.liking != before.liking:
        more = after.liking > before.liking
        told.append(say("{name} liked {other} more." if more else "{name} liked {other} less.", **blanks))
    if after.trust != before.trust:
        more = after.trust > before.trust
        told.append(say("{name} trusted {other} more." if more else "{name} trusted {other} less.", **blanks))
    return Deed(change.minute, say.joined(*told), (change.agent, after.about))


def changed_goal(evidence: Evidence, minute: int, event: GoalChanged) -> Deed:
    """With the agent's own reason."""
    return Deed(minute, evidence.say.joined(event.told(evidence.say), event.reason), (event.agent,))
