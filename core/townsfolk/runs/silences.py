"""Why something that the user said in a town got no answer. It is read from the journal, and changes nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile
from typing import Literal

from townsfolk.cognition.conversing.state import TalkScripted
from townsfolk.cognition.conversing.utterance import SILENCE
from townsfolk.cognition.planning.state import DayPlanned
from townsfolk.cognition.remembering.context import FOR_A_LINE
from townsfolk.engine import events
from townsfolk.engine.records import Line
from townsfolk.storage.journal import Journal

Cause = Literal[
    "nobody near", "arriving", "out of reach", "staged talk", "chose silence", "no usable answer", "called away"
]
EXPLANATIONS: dict[Cause, str] = {
    "nobody near": "Nobody heard you: they had gone out of sight, or to sleep.",
    "arriving": "{name} has only just arrived, and is not ready to talk. Wait a little.",
    "out of reach": "{name} did not hear you: they had gone out of sight, or to sleep.",
    "staged talk": "{name} was busy with a staged talk, and kept to its lines.",
    "chose silence": "{name} heard you, and chose to say nothing.",
    "no usable answer": "{name} heard you, but their mind gave no usable answer. Try other words.",
    "called away": "{name} had to break off before answering.",
}


@dataclass(frozen=True, slots=True)
class Silence:
    """Who did not answer, and why. `name` is empty if the words reached nobody, and were for nobody in particular."""

    name: str
    cause: Cause

    @property
    def template(self) -> str:
        """The explanation with `{name}` in it, for a client to translate."""
        return EXPLANATIONS[self.cause]

    def __str__(self) -> str:
        return self.template.format(name=self.name)


def last_silence(journal: Journal, speaker: str, in_sight: Sequence[str]) -> Silence | None:
    """None unless the last move of the `speaker`, whom the user plays, was to say something that went unanswered."""
    moves = [
        (minute, event)
        for minute, event in journal.events(events.Intervened)
        if event.target == speaker and event.kind.startswith("visit: ")
    ]
    if not moves or moves[-1][1].kind != "visit: say":
        return None
    minute, move = moves[-1]
    before = journal.head(minute - 1)[0]
    said = (event.line for _, event in journal.events(events.Said, after=before))
    lines = list(dropwhile(lambda line: line.speaker != speaker, said))
    if not lines:
        return _unheard(journal, move.reached, in_sight, before)
    own, *later = lines
    name = own.hearers[0]
    if _interrupts_a_script(journal, own):
        return Silence(name, "staged talk")
    may_answer = move.reached or own.hearers
    answers = [line for line in later if line.conversation == own.conversation and line.speaker in may_answer]
    if any(line.text != SILENCE or line.act for line in answers):
        return None
    if answers:
        return Silence(answers[0].speaker, "chose silence")
    asked = {event.number for _, event in journal.events(events.Asked, after=before) if event.kind in FOR_A_LINE}
    for _, answer in journal.events(events.Answered, after=before):
        if answer.number in asked and answer.agent in may_answer and answer.fallback:
            return Silence(answer.agent, "no usable answer")
    return Silence(name, "called away")


def _unheard(journal: Journal, named: Sequence[str], in_sight: Sequence[str], before: int) -> Silence:
    """A newcomer talks to nobody until their first day is planned."""
    for name in named or in_sight:
        if next(journal.life_of(name, DayPlanned, until=before), None) is None:
            return Silence(name, "arriving")
    return Silence(named[0], "out of reach") if named else Silence("", "nobody near")


def _interrupts_a_script(journal: Journal, own: Line) -> bool:
    for minute, script in journal.events(TalkScripted):
        if script.conversation == own.conversation:
            lines = (event.line for _, event in journal.events(events.Said, after=journal.head(minute - 1)[0]))
            earlier = [line for line in lines if line.conversation == own.conversation and line.id < own.id]
            return sum((line.speaker, line.text) in script.lines for line in earlier) < len(script.lines)
    return False
