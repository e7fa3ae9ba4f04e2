"""The spread of a topic as trees: each source, whom they told, and whom those told."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from townsfolk.api.views.memories import MemoryView
from townsfolk.api.views.spread import Telling, TopicSpread

_SENTENCE_STARTS = re.compile(r"^|(?<=[.!?…])\s+|(?<=[.!?…][\"”])\s+|(?<=[。！？])(?![”」])")


@dataclass(slots=True)
class Branch:
    """One person's hearing of the topic, and those to whom they passed it on, the earliest first.

    They had it by `telling`, or else by `memory`. With neither, they spoke of it before they had heard of it.
    """

    name: str
    minute: int
    stance: str
    telling: Telling | None = None
    memory: MemoryView | None = None
    told: list["Branch"] = field(default_factory=list)

    @property
    def id(self) -> str:
        """The same at whatever moment the tree is drawn."""
        return f"{self.name}|{self.stance}|{self.minute}|{self.telling.teller if self.telling else ''}"


def spread_trees(spread: TopicSpread) -> list[Branch]:
    """The sources, in order of time, but with those who have told nobody last.

    Someone is in the trees once for learning of it, and again for the first denial and the first doubt that they
    hear. So no arrow has to cross another.
    """
    sources: list[Branch] = []
    heard: dict[str, dict[str, Branch]] = {}

    def keep(branch: Branch, among: list[Branch]) -> Branch:
        heard.setdefault(branch.name, {}).setdefault(branch.stance, branch)
        among.append(branch)
        return branch

    def teller_of(told: Telling) -> Branch:
        """A denial goes on from where its teller heard it denied, if they did."""
        if own := heard.get(told.teller):
            return own.get(told.stance) or own.get("asserts") or next(iter(own.values()))
        return keep(Branch(told.teller, told.time, told.stance), sources)

    for branch in _hearings(spread):
        if branch.stance not in heard.get(branch.name, ()) or _is_how_they_learned(branch):
            keep(branch, teller_of(branch.telling).told if branch.telling else sources)
    return sorted(sources, key=lambda source: not source.told)


def _is_how_they_learned(branch: Branch) -> bool:
    return branch.telling is not None and branch.telling.first and branch.stance != "denies"


def _hearings(spread: TopicSpread) -> list[Branch]:
    """In order of time. Within a minute, what came from outside is before what was said."""
    told = [
        Branch(one.listener, one.time, one.stance, telling=one)
        for one in spread.told
        if one.first or one.stance != "asserts"
    ]
    notices = [Branch(memory.agent, memory.minute, stance, memory=memory) for memory, stance in spread.notices]
    were_told = {branch.name for branch in told if _is_how_they_learned(branch)}
    noticed = {memory.id for memory, _ in spread.notices}
    untold = [
        Branch(name, memory.minute, "asserts", memory=memory)
        for name, memory in spread.learned.items()
        if name not in were_told and memory.id not in noticed
    ]
    return sorted([*untold, *notices, *told], key=lambda branch: branch.minute)


def walk(sources: Sequence[Branch]) -> Iterator[tuple[Branch, Branch | None, int]]:
    """Each branch with its teller and its depth, and straight after it all that grows from it."""
    ahead: list[tuple[Branch, Branch | None, int]] = [(source, None, 0) for source in reversed(sources)]
    while ahead:
        branch, teller, depth = ahead.pop()
        yield branch, teller, depth
        ahead += [(listener, branch, depth + 1) for listener in reversed(branch.told)]


def telling_words(quote: str, statement: str) -> str:
    """The quote from the sentence that is most like the statement, since an arrow has no room for greetings."""
    starts = [found.end() for found in _SENTENCE_STARTS.finditer(quote)]
    wanted = _letter_runs(statement)
    sentences = zip(starts, [*starts[1:], len(quote)], strict=True)
    start, _ = max(sentences, key=lambda span: len(wanted & _letter_runs(quote[span[0] : span[1]])))
    return f"…{quote[start:]}" if start else quote


def _letter_runs(text: str) -> set[str]:
    """They match words in any language, with or without spaces."""
    plain = text.casefold()
    return {plain[at : at + 3] for at in range(len(plain) - 2)}
