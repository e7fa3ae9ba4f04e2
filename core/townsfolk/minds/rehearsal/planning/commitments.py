"""The rehearsal's diary: it notes an invitation that it accepted, and stays away from what is called off."""

from townsfolk.cognition.planning.commitments import CHANGED, OFF, Arrangement, CommitmentAnswer, CommitmentQuestion
from townsfolk.engine.records import Block
from townsfolk.language.cues import Cue
from townsfolk.language.phrasebook import Phrasebook
from townsfolk.language.prose import content_words, denies
from townsfolk.language.times import clock
from townsfolk.memory.sources import Heard, Told
from townsfolk.minds.rehearsal.context import RuleContext
from townsfolk.minds.rehearsal.conversing.speech import ACCEPTS, ACCEPTS_AND_GOES
from townsfolk.minds.rehearsal.events import event_in
from townsfolk.minds.rehearsal.news import calls_off, news_in_line


@CommitmentQuestion.rehearsed_by
def commitment(question: CommitmentQuestion, context: RuleContext) -> CommitmentAnswer:
    """Hearsay is mostly believed, unless its teller is distrusted. Anything else is believed wholly."""
    told = [memory.source for memory in question.news if isinstance(memory.source, Told)]
    heard = [(line.speaker, line.text) for line in question.lines]
    heard += [(one.speaker, one.words) for one in told if isinstance(one, Heard)]
    hearsay = [words for speaker, words in heard if speaker not in [one.about for one in question.distrusted]]
    certain = [one.words for one in told if not isinstance(one, Heard)]
    off = {
        key: Arrangement(status=OFF)
        for key, entry in question.entries.items()
        if any(calls_off(words, entry.what) for words in certain)
        or (any(calls_off(words, entry.what) for words in hearsay) and context.chance(0.85))
    }
    moves = [
        (words, event_in(words, question.said_at, question.calendar, question.places))
        for words in certain + hearsay
        if Cue.MOVED.is_in(words)
    ]
    moved = {
        key: _arrangement(question, event).model_copy(update={"status": CHANGED})
        for key, entry in question.entries.items()
        for words, event in moves
        if event and content_words(words) & content_words(entry.what)
    }
    thought = context.say("Then there is no point in going.") if off.keys() - moved.keys() else ""
    return CommitmentAnswer.model_validate({"thought": thought, "new": _accepted(question, context.say), **off | moved})


def _arrangement(question: CommitmentQuestion, event: Block) -> Arrangement:
    day, start, end = question.calendar.day(event.start).isoformat(), clock(event.start), clock(event.end)
    return Arrangement(what=event.activity, place=event.place, day=day, start=start, end=end)


def _accepted(question: CommitmentQuestion, say: Phrasebook) -> list[Arrangement]:
    """The last invitation that one accepted and nobody denied, read back from the phrases that `speech.py` says."""
    name, lines = question.me.name, question.lines
    told = {at: news for at, line in enumerate(lines) if (news := news_in_line(line.speaker, line.text, say))}
    for at, news in reversed(told.items()):
        if lines[at].speaker == name or denies(news.words) or any(other.denies(news) for other in told.values()):
            continue
        event = event_in(news.words, lines[at].time, question.calendar, question.places)
        answer = next((line.text for line in lines[at + 1 :] if line.speaker == name), "")
        if event and (say(ACCEPTS) in answer or answer == say(ACCEPTS_AND_GOES)):
            return [_arrangement(question, event)]
    return []
