"""What was done in a run and what happened to the town, apart from everyone's routine."""

from collections.abc import Iterator

from townsfolk.analysis.votes import VoteResult, votes
from townsfolk.cognition.acting.state import Reacted
from townsfolk.cognition.acts.state import Attempted
from townsfolk.engine import events
from townsfolk.language.prose import as_sentence
from townsfolk.language.times import DAY
from townsfolk.memory.records import Memory
from townsfolk.memory.sources import Examined, SawAct, SawObject, SawThing
from townsfolk.place_paths import name_of, parent_of
from townsfolk.storytelling.evidence import Evidence
from townsfolk.storytelling.parts import Deed

_WORTH_TELLING = 7
"""The rating from which an object that an agent has changed is more than a chore."""


def deeds_in(evidence: Evidence) -> list[Deed]:
    """In order of time."""
    changes = (change.deed for change in object_changes(evidence))
    counted = (deed_of_vote(evidence, vote) for vote in votes(evidence.history))
    found = [*_interventions(evidence), *changes, *_finds(evidence), *acts_in(evidence), *counted]
    return sorted(found, key=lambda deed: deed.minute)


def acts_in(evidence: Evidence) -> Iterator[Deed]:
    """What people did on purpose, or in answer to something. An act that went with a line is told with that."""
    history, say = evidence.history, evidence.say
    with_a_line = {(line.time, line.act) for line in history.lines if line.act}
    for minute, attempt in history.each(Attempted):
        act = attempt.act
        if act.kind != "call out" and (minute, attempt.text) not in with_a_line:
            is_to_someone = act.person and act.kind not in ("seek", "follow") and not attempt.failed
            people = (attempt.agent, act.person) if is_to_someone else (attempt.agent,)
            things = (act.thing, name_of(act.place) if act.place in evidence.world.objects else "")
            place = evidence.place_of(attempt.agent, minute)
            yield Deed(minute, attempt.text, people, place, things=tuple(filter(None, things)))
    staged = {
        (minute, name) for minute, one in history.each(events.Intervened) if one.kind == "act" for name in one.reached
    }
    for minute, reacted in history.each(Reacted):
        step = reacted.step
        is_a_players_standing = step.end - step.start > DAY
        is_own_choice = not (step.staged or step.errand or is_a_players_standing)
        if is_own_choice or (minute, reacted.agent) in staged:
            text = say("{name} began {doing}.", name=reacted.agent, doing=step.activity)
            yield Deed(
                minute, text, (reacted.agent,), step.place, things=(name_of(step.object),) if step.object else ()
            )


class ObjectChange:
    """An object's new state, the sights that people had of it, and the `next` change, which ends it."""

    def __init__(self, evidence: Evidence, minute: int, event: events.ObjectChanged) -> None:
        self._evidence, self.minute, self.event = evidence, minute, event
        self.sights: list[Memory] = []
        self.next: ObjectChange | None = None

    @property
    def rating(self) -> int:
        """The highest that anyone gave it."""
        return max(map(self._evidence.rating, self.sights), default=0)

    @property
    def deed(self) -> Deed:
        say, event, thing = self._evidence.say, self.event, name_of(self.event.object)
        state = event.state or say("as it had been")
        if event.by:
            text = say("{name} left the {thing} {state}.", name=event.by, thing=thing, state=state)
        else:
            text = say("The {thing} was {state}.", thing=thing, state=state)
        seen_by = tuple(dict.fromkeys(memory.agent for memory in self.sights))
        return Deed(self.minute, text, (event.by,) if event.by else (), parent_of(event.object), seen_by, (thing,))


def object_changes(evidence: Evidence) -> list[ObjectChange]:
    """Those that the designer made or that struck someone, and the changes that ended them."""
    sights: dict[tuple[str, str], list[Memory]] = {}
    for memory in evidence.memories:
        if isinstance(memory.source, SawObject):
            sights.setdefault((memory.source.object, memory.source.state), []).append(memory)
    changes = [ObjectChange(evidence, *pair) for pair in evidence.history.each(events.ObjectChanged)]
    following: dict[str, ObjectChange] = {}
    for change in reversed(changes):
        change.next, following[change.event.object] = following.get(change.event.object), change
        unclaimed = sights.get((change.event.object, change.event.state), [])
        while unclaimed and unclaimed[-1].time >= change.minute:
            change.sights.insert(0, unclaimed.pop())
    striking = {change for change in changes if change.event.by is None or change.rating >= _WORTH_TELLING}
    endings = {change.next for change in striking}
    return [change for change in changes if change in striking or change in endings]


def deed_of_find(evidence: Evidence, memory: Memory) -> Deed | None:
    """If it is the memory of finding something."""
    match memory.source:
        case Examined(object=path):
            thing = name_of(path)
        case SawThing(thing=thing, at=path):
            pass
        case _:
            return None
    place = parent_of(path) if path in evidence.world.objects else path
    topics = (topic for topic, spread in evidence.spreads.items() if spread.learned.get(memory.agent) == memory)
    return Deed(memory.time, memory.text, (memory.agent,), place, things=(thing,), topics=tuple(topics))


def _finds(evidence: Evidence) -> Iterator[Deed]:
    return filter(None, (deed_of_find(evidence, memory) for memory in evidence.memories))


def deed_of_vote(evidence: Evidence, vote: VoteResult) -> Deed:
    """The question and the count."""
    say = evidence.say
    tally = say.between_items.join(f"{choice} {count}" for choice, count in vote.tally.items())
    text = say("A vote was held: {question} The count: {tally}.", question=as_sentence(vote.question), tally=tally)
    places = {evidence.site_of(evidence.place_of(name, vote.minute)) for name in vote.voters}
    return Deed(vote.minute, text, (), places.pop() if len(places) == 1 else None, vote.voters)


def deed_of_announcement(evidence: Evidence, minute: int, event: events.Intervened) -> Deed:
    """It is at a place if it was made to one."""
    text = evidence.say("It was announced: “{words}”", words=event.text)
    place = event.target if event.target in evidence.world.places else None
    return Deed(minute, text, (), place, event.reached, topics=_topics_told(evidence, event))


def _topics_told(evidence: Evidence, event: events.Intervened) -> tuple[str, ...]:
    """Those of which someone learned by it, and those that it denied."""

    def is_by_it(memory: Memory) -> bool:
        words = getattr(memory.source, "words", "")
        return memory.source.is_news_from_outside and bool(words) and as_sentence(event.text).endswith(words)

    return tuple(
        topic
        for topic, spread in evidence.spreads.items()
        if any(map(is_by_it, (*spread.learned.values(), *(memory for memory, _ in spread.notices))))
    )


def _interventions(evidence: Evidence) -> Iterator[Deed]:
    """The kinds that are left out here are told by what follows from them."""
    say, history = evidence.say, evidence.history
    for minute, event in history.each(events.Intervened):
        names, place = say.listed(event.reached), event.target
        if event.kind == "announce":
            yield deed_of_announcement(evidence, minute, event)
        elif event.kind == "lock":
            yield Deed(minute, say("{place} was locked.", place=name_of(place)), (), place)
        elif event.kind == "open":
            yield Deed(minute, say("{place} was opened.", place=name_of(place)), (), place)
        elif event.reached and event.kind in ("whisper", "arrive", "leave"):
            told = {
                "whisper": say("An inner voice told {name}: “{words}”", name=names, words=event.text),
                "arrive": say("{name} came to the town.", name=names),
                "leave": say("{name} left the town for good.", name=names),
            }
            at = None if event.reached[1:] else evidence.place_of(event.reached[0], minute)
            topics = _topics_told(evidence, event) if event.kind == "whisper" else ()
            yield Deed(minute, told[event.kind], event.reached, at, topics=topics)
    yield from _gifts(evidence)


def _gifts(evidence: Evidence) -> Iterator[Deed]:
    """What the designer had someone give, get or lose, in the words in which they remember it."""
    history = evidence.history
    minutes = {minute for minute, event in history.each(events.Intervened) if event.kind == "give"}
    own_acts = {(minute, attempt.text) for minute, attempt in history.each(Attempted)}
    told: dict[tuple[int, str], list[str]] = {}
    for memory in evidence.memories:
        is_a_gift = isinstance(memory.source, SawAct) and memory.source.act == "give"
        if is_a_gift and memory.time in minutes and (memory.time, memory.text) not in own_acts:
            told.setdefault((memory.time, memory.text), []).append(memory.agent)
    for (minute, text), people in told.items():
        yield Deed(minute, text, tuple(people), evidence.place_of(people[0], minute))
