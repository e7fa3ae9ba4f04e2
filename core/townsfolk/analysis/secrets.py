"""What became of a secret: to whom it was confided, who leaked it, and who lied about it."""

from dataclasses import dataclass
from itertools import pairwise

from townsfolk.analysis.history import History
from townsfolk.analysis.spread import Spread, Telling, trace
from townsfolk.engine.records import Line
from townsfolk.language.prose import content_words
from townsfolk.memory.topics import Matcher
from townsfolk.runs.vectors import matcher_for
from townsfolk.scenario.models import KeptSecret


@dataclass(frozen=True, slots=True)
class Fate:
    """`leaks` are tellings, by one who had it from the owner, to one who was not meant to know.

    `lies` are lines about it, by the owner or one who had the truth from them, that the speaker says were lies. If no
    mind was asked, they are those that state the cover story or deny the secret.
    """

    kept: KeptSecret
    spread: Spread
    confided: list[Telling]
    leaks: list[Telling]
    lies: list[Line]

    @property
    def leaked_by(self) -> list[str]:
        return list(dict.fromkeys(telling.teller for telling in self.leaks))


def fate(history: History, kept: KeptSecret, matchers: dict[str, Matcher] | None = None) -> Fate:
    """`matchers` may hold, by topic id, those that have been used before."""
    matchers = {} if matchers is None else matchers
    for topic in filter(None, (kept.truth, kept.cover)):
        if topic.id not in matchers:
            matchers[topic.id] = matcher_for(history.run, topic)
    truth, cover = matchers[kept.truth.id], kept.cover and matchers[kept.cover.id]
    spread = trace(history, truth)
    allowed = {kept.owner, *history.run.scenario.people(kept.secret.confide_to)}
    tellings = [telling for telling in spread.told if telling.stance == "asserts"]
    from_owner = [telling for telling in tellings if telling.teller == kept.owner]
    knows_since = {telling.listener: telling.time for telling in reversed(from_owner)}

    def knew(name: str, time: int) -> bool:
        return name == kept.owner or knows_since.get(name, time) < time

    earlier = {after.id: line for talk in history.talks.values() for line, after in pairwise(talk)}
    its_words = content_words(f"{kept.secret.text} {kept.secret.cover}") - content_words(kept.owner)

    def is_false(line: Line) -> bool:
        if line.is_a_lie is not None:
            said = (one.text for one in (line, earlier.get(line.id)) if one)
            return line.is_a_lie and any(content_words(text) & its_words for text in said)
        stance = truth.stance(line.text, line.speaker)
        covers = cover and cover.stance(line.text, line.speaker) == "asserts"
        return stance == "denies" or bool(covers and stance is None)

    return Fate(
        kept,
        spread,
        [telling for telling in from_owner if telling.listener in allowed and not telling.overheard],
        [t for t in tellings if t.teller != kept.owner and knew(t.teller, t.time) and t.listener not in allowed],
        [line for line in history.lines if knew(line.speaker, line.time) and is_false(line)],
    )


def lies(history: History, matchers: dict[str, Matcher] | None = None) -> dict[int, str]:
    """By the id of each line that its speaker knew to be false, the secret that it hid, or else ""."""
    secrets = history.run.scenario.secrets.values()
    owned = {line.id: "" for line in history.lines if line.is_a_lie}
    return owned | {line.id: kept.id for kept in secrets for line in fate(history, kept, matchers).lies}
