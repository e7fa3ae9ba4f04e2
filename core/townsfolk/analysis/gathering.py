"""A topic's gathering: where and when it came to be held, and who came for it."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from townsfolk.analysis.history import History
from townsfolk.cognition.planning.state import Committed, DayPlanned, Withdrew
from townsfolk.engine.records import Block, Commitment
from townsfolk.language.prose import content_words, mentions, occasion
from townsfolk.memory.records import Memory
from townsfolk.memory.topics import Stance
from townsfolk.place_paths import is_within, together
from townsfolk.scenario.models import Topic

_A_VISIT = 10
"""Minutes at a gathering that count as having come."""
_ON_TIME = 30


@dataclass(frozen=True, slots=True)
class Telling:
    """`first` if the listener did not know before. An announcement has no `line`, and no place."""

    time: int
    teller: str
    listener: str
    place: str
    stance: Stance
    quote: str
    first: bool
    line: int | None = None
    overheard: bool = False


@dataclass(frozen=True, slots=True)
class Guest:
    """Someone who knew of a gathering, or was at it. `said` is their answer on first being told.

    They `came` if they were in the place at the time, and `meant_to` if that was for it, by a promise or by their plan.
    """

    name: str
    heard: bool
    agreed: bool
    came: bool
    said: str
    instead: str
    withdrew: bool = False
    meant_to: bool = False


@dataclass(frozen=True, slots=True)
class Occasion:
    """A place and a time. It is `moved` if they are not those that the author wrote."""

    place: str
    start: int
    end: int
    moved: bool = False

    def overlaps(self, other: Commitment | Block) -> bool:
        return together(other.place, self.place) and other.start < self.end and self.start < other.end


class _Promises:
    """Everyone's commitments, as they bear on one gathering."""

    def __init__(self, history: History, topic: Topic, hosts: list[str], told: list[Telling]) -> None:
        self._topic, self._hosts = topic, hosts
        self._tellers = {(telling.listener, telling.teller) for telling in told}
        self.made = [(minute, event.agent, event.commitment) for minute, event in history.each(Committed)]
        self.withdrawn = [(minute, event.agent, event.commitment) for minute, event in history.each(Withdrew)]
        standing = Counter(row[1:] for row in self.made) - Counter(row[1:] for row in self.withdrawn)
        self.standing = list(standing)

    def names_it(self, text: str) -> bool:
        """By a keyword, or by a word for the kind of occasion that it is."""
        kind = content_words(occasion(self._topic.statement) or "")
        return any(mentions(text, keyword) for keyword in self._topic.keywords) or bool(kind & content_words(text))

    def is_for(self, held: Occasion, name: str, promise: Commitment) -> bool:
        """It is there and then, and either names it or was made for its hour with one who spoke of it."""
        is_by_invitation = promise.made_with in self._hosts or (name, promise.made_with) in self._tellers
        is_for_its_hour = abs(promise.start - held.start) <= _ON_TIME and (is_by_invitation or not promise.made_with)
        return held.overlaps(promise) and (self.names_it(promise.what) or is_for_its_hour)

    def as_held(self, written: Occasion) -> Occasion:
        """Of the places and times that anyone has moved it to, the one that most people hold to. Hosts break a tie."""
        occasions, dropped = [written], defaultdict(list)
        for minute, name, promise in self.withdrawn:
            dropped[minute, name].append(promise)
        for minute, name, promise in self.made:
            left = (old for old in dropped[minute, name] if old.what == promise.what or self._is_it(promise.what))
            is_a_move = any(self.is_for(one, name, old) for old in left for one in occasions)
            is_the_hosts_word = name in self._hosts and self._is_it(promise.what)
            is_new = not any(one.start == promise.start and together(one.place, promise.place) for one in occasions)
            if (is_a_move or is_the_hosts_word) and is_new and minute < max(one.end for one in occasions):
                occasions.append(
                    Occasion(promise.place, promise.start, promise.start + written.end - written.start, moved=True)
                )

        def holders(held: Occasion) -> set[str]:
            there = ((name, one) for name, one in self.standing if self.is_for(held, name, one))
            return {name for name, one in there if min(occasions, key=lambda other: _apart(other, one)) is held}

        following = {held: holders(held) for held in occasions}
        following[written] |= set(self._hosts).difference(*following.values())
        return max(occasions, key=lambda held: (len(following[held]), bool(following[held] & set(self._hosts))))

    def _is_it(self, what: str) -> bool:
        """It names the gathering and nothing else, as "buying candles for the party" does not."""
        own = content_words(" ".join([self._topic.statement, *self._topic.keywords]))
        return self.names_it(what) and content_words(what) <= own


def _apart(held: Occasion, promise: Commitment) -> tuple[bool, int]:
    return not together(held.place, promise.place), abs(held.start - promise.start)


def trace_gathering(
    history: History, topic: Topic, learned: dict[str, Memory], told: list[Telling]
) -> tuple[Occasion, list[Guest]]:
    """Where and when it is, and everyone who knew of it or was there."""
    assert topic.gathering
    hosts, minute = [name for name, memory in learned.items() if memory.kind == "seed"], history.calendar.minute
    promises = _Promises(history, topic, hosts, told)
    written = Occasion(topic.gathering.place, minute(topic.gathering.start), minute(topic.gathering.end))
    held = promises.as_held(written)

    def whose(rows: list[tuple[int, str, Commitment]]) -> set[str]:
        return {
            name for _, name, one in rows if promises.is_for(held, name, one) or promises.is_for(written, name, one)
        }

    agreed, keeping = (
        whose(promises.made),
        {name for name, one in promises.standing if promises.is_for(held, name, one)},
    )
    withdrew = whose(promises.withdrawn) - keeping
    meant_to = keeping | _planned_for_it(history, held, promises)
    came, left, instead, took_part = _whereabouts(history, held, promises)
    said = _first_answers(history, held, hosts, told)
    heard = [name for name, memory in learned.items() if memory.time < (left[name] if name in came else held.end)]
    guests = [
        Guest(
            name,
            heard=name in heard,
            agreed=name in agreed,
            came=name in came,
            said=said.get(name, ""),
            instead="" if name in came else instead.get(name, ""),
            withdrew=name in withdrew,
            meant_to=name in meant_to or name in took_part,
        )
        for name in dict.fromkeys([*heard, *sorted(came)])
    ]
    return held, guests


def _planned_for_it(history: History, held: Occasion, promises: _Promises) -> set[str]:
    days = {
        event.agent: event.day
        for _, event in history.each(DayPlanned)
        if event.day.wakes <= held.start < event.day.sleeps
    }
    return {
        name
        for name, day in days.items()
        if any(held.overlaps(b) and promises.names_it(b.activity) for b in day.blocks)
    }


def _whereabouts(
    history: History, held: Occasion, promises: _Promises
) -> tuple[set[str], dict[str, int], dict[str, str], set[str]]:
    """Who was there, when each left, what the others mostly did, and whose doings there name it."""
    there, elsewhere, left, took_part = Counter[str](), Counter[tuple[str, str]](), {}, set()
    for name, action, until in history.actions_between(held.start, held.end):
        if (minutes := min(held.end, until) - max(held.start, action.start)) > 0 and action.kind != "walk":
            if is_within(action.place, held.place) and action.kind != "sleep":
                there[name] += minutes
                left[name] = min(held.end, until)
                if promises.names_it(action.activity):
                    took_part.add(name)
            else:
                elsewhere[name, f"{action.activity} ({action.place or 'the street'})"] += minutes
    came = {name for name, minutes in there.items() if minutes >= min(_A_VISIT, held.end - held.start)}
    return came, left, {name: what for (name, what), _ in reversed(elsewhere.most_common())}, took_part


def _first_answers(history: History, held: Occasion, hosts: list[str], told: list[Telling]) -> dict[str, str]:
    invitations = {(t.line, t.listener) for t in told if t.time < held.end and t.stance != "denies"}
    said = dict.fromkeys(hosts, "")
    invited: set[tuple[int, str]] = set()
    for line in history.lines:
        if (line.conversation, line.speaker) in invited:
            said.setdefault(line.speaker, line.text)
        invited.update((line.conversation, name) for name in line.hearers if (line.id, name) in invitations)
    return said
