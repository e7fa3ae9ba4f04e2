"""A lie told to someone who knew better."""

from collections.abc import Iterator

from townsfolk.engine.records import Line
from townsfolk.language.prose import mentions
from townsfolk.memory.records import Memory
from townsfolk.memory.sources import Derived, SawAct, line_of
from townsfolk.storytelling.deeds import deed_of_find
from townsfolk.storytelling.evidence import Evidence
from townsfolk.storytelling.moments.finding import Finding

_ENOUGH_WORDS = 2


def transparent_lies(evidence: Evidence) -> Iterator[Finding]:
    """Once for each liar, hearer and secret or, if it hid none, each thing that the hearer knew."""
    seen = set()
    for number, secret in sorted(evidence.lies.items()):
        line = evidence.lines[number]
        for name in line.hearers:
            knowledge = _of_a_secret(evidence, line, name, secret) if secret else _against(evidence, line, name)
            if knowledge is None or (line.speaker, knowledge.id) in seen:
                continue
            seen.add((line.speaker, knowledge.id))
            text = evidence.say(
                "{name} lied to {other}, who knew better: “{words}”", name=line.speaker, other=name, words=line.text
            )
            learned = evidence.lines.get(line_of(knowledge.source) or 0) or deed_of_find(evidence, knowledge)
            rating = max(evidence.rating(knowledge), evidence.rating_of_line(number, name))
            yield Finding("lie", text, (line.speaker, name), line, (learned,) if learned else (), rating)


def _of_a_secret(evidence: Evidence, lie: Line, name: str, secret: str) -> Memory | None:
    """How they had learned it. One who is in on it, and stands by while another is lied to, is not deceived."""
    memory = evidence.spreads[secret].learned.get(name)
    if memory is None or memory.time >= lie.time or line_of(memory.source) in evidence.lies:
        return None
    owner = evidence.scenario.secrets[secret].owner
    is_in_on_it = name == owner or memory.source.person == owner
    return None if is_in_on_it and (name == owner or lie.hearers[1:]) else memory


def _against(evidence: Evidence, lie: Line, name: str) -> Memory | None:
    """What they had seen the liar do, or had learned of them from elsewhere, on the very matter."""
    talk = evidence.history.talks[lie.conversation]
    asked = [line.text for line in talk if line.id < lie.id and line.speaker != lie.speaker][-1:]
    matter = evidence.telling_words(" ".join([lie.text, *asked]))
    for memory in reversed(evidence.life_of(name)):
        source = memory.source
        is_the_liars_word = source.how == "heard" and source.person == lie.speaker
        if memory.time >= talk[0].time or is_the_liars_word or isinstance(source, Derived):
            continue
        told = getattr(source, "words", memory.text)
        enough = 1 if isinstance(source, SawAct) and source.by == lie.speaker and source.act != "go" else _ENOUGH_WORDS
        if len(evidence.telling_words(told) & matter) >= enough and mentions(told, lie.speaker.split()[0]):
            return memory
    return None
