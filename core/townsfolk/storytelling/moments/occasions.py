"""What the whole town did together, and what struck one person hard."""

from collections import Counter
from collections.abc import Iterable, Iterator

from townsfolk.analysis.votes import votes
from townsfolk.engine.records import Line
from townsfolk.language.prose import as_sentence
from townsfolk.memory.sources import line_of
from townsfolk.storytelling.deeds import deed_of_find, deed_of_vote
from townsfolk.storytelling.evidence import ALARMING, LIFE_CHANGING, Evidence
from townsfolk.storytelling.moments.finding import Finding
from townsfolk.storytelling.parts import Deed


def counted_votes(evidence: Evidence) -> Iterator[Finding]:
    """A close one counts for more."""
    for vote in votes(evidence.history):
        if vote.ballots:
            (_, most), (_, next_most) = Counter(vote.tally).most_common(2)
            deed = deed_of_vote(evidence, vote)
            yield Finding("vote", deed.text, vote.voters, deed, aggravation=3 if most - next_most <= 1 else 1)


def gatherings(evidence: Evidence) -> Iterator[Finding]:
    """Each topic's, once it is over or has gone on for an hour, with who came for it."""
    say = evidence.say
    for topic, spread in evidence.spreads.items():
        if (held := spread.gathering) and min(held.end, held.start + 60) <= evidence.history.now:
            came = spread.attended
            hosts = [guest.name for guest in spread.guests if guest.came and guest.name in spread.knew_at_start]
            invited = sum(guest.heard and guest.name not in spread.knew_at_start for guest in spread.guests)
            text = say.joined(
                say("The time came: {news}", news=as_sentence(evidence.scenario.traced[topic].statement)),
                say("{names} came.", names=say.listed(came)) if came else say("No guest came."),
                say("Those who had been told: {count}.", count=invited),
            )
            deed = Deed(held.start, text, (*hosts, *came), held.place, topics=(topic,))
            yield Finding("gathering", text, deed.people, deed, aggravation=2 if hosts and not came else 1)


def shocks(evidence: Evidence, others: Iterable[Finding]) -> Iterator[Finding]:
    """What someone rated as alarming or life-changing, unless one of the `others` tells of it. One for each talk."""
    beats = {beat for finding in others for beat in (finding.head, *finding.rest)}
    told: set[int | Deed] = {beat.conversation if isinstance(beat, Line) else beat for beat in beats}
    striking = [memory for memory in evidence.memories if evidence.rating(memory) >= ALARMING]
    for memory in sorted(striking, key=lambda memory: -evidence.rating(memory)):
        head = evidence.lines.get(line_of(memory.source) or 0) or deed_of_find(evidence, memory)
        if head is None or (key := head.conversation if isinstance(head, Line) else head) in told:
            continue
        told.add(key)
        rating, say = evidence.rating(memory), evidence.say
        is_utmost = rating == LIFE_CHANGING
        text = say(
            "{name} felt this to be life-changing: {what}" if is_utmost else "{name} was alarmed: {what}",
            name=memory.agent,
            what=memory.text,
        )
        people = tuple(filter(None, (memory.agent, memory.source.person)))
        yield Finding("shock", text, people, head, rating=rating, aggravation=2 * is_utmost)
