"""What the rehearsal keeps of a conversation: its news, and an impression."""

from townsfolk.cognition.conversing.recap import AGREED, NO_PLANS, Recap, RecapQuestion
from townsfolk.cognition.conversing.utterance import SILENCE
from townsfolk.cognition.remembering.importance import SCALE
from townsfolk.language.phrasebook import Phrasebook
from townsfolk.language.prose import occasion
from townsfolk.minds.rehearsal.context import RuleContext
from townsfolk.minds.rehearsal.conversing.speech import (
    ACCEPTS,
    ACCEPTS_AND_GOES,
    SUMMARY,
    is_in_its_words,
    short_name,
)
from townsfolk.minds.rehearsal.news import News, news_in_line
from townsfolk.minds.rehearsal.remembering import rating


@RecapQuestion.rehearsed_by
def recap(question: RecapQuestion, context: RuleContext) -> Recap:
    """Reads the talk back from the stock phrases that `speech.py` says."""
    say = context.say
    told = {at: news for at, line in enumerate(question.lines) if (news := news_in_line(line.speaker, line.text, say))}
    agreed = any(line.speaker == question.me.name and say(ACCEPTS) in line.text for line in question.lines)
    grades: dict[str, float | str] = {
        label: SCALE[rating(memory, question, context) - 1] for label, memory in question.labels.items()
    }
    warming = _warming(question, say)
    return Recap(
        summary=_summary(list(told.values()), say),
        plans=_plans(question, say),
        impression=_impression(question, told, say),
        liking=question.feelings[0].liking + warming if question.feelings else None,
        mood=say("annoyed" if warming < 0 else "pleased" if agreed else "sociable"),
        grades=grades,
    )


def _plans(question: RecapQuestion, say: Phrasebook) -> str | None:
    """It says nothing of a talk in other words than its own, which leaves that to whichever mind keeps the diary."""
    if not all(is_in_its_words(line.text, say) for line in question.lines):
        return None
    own = (line.text for line in question.lines if line.speaker == question.me.name)
    return AGREED if any(say(ACCEPTS) in text or text == say(ACCEPTS_AND_GOES) for text in own) else NO_PLANS


def _warming(question: RecapQuestion, say: Phrasebook) -> int:
    """A snub cools it by a degree. A gift, or an invitation that is accepted, warms it as far as liking."""
    theirs = [line for line in question.lines if line.speaker == question.partner]
    liking = question.feelings[0].liking if question.feelings else 0
    if any(line.text == SILENCE or say("That is a lie.") in line.text for line in theirs):
        return -1 if liking > -1 else 0
    is_kind = any(say("Here you are.") in line.text for line in theirs) or any(
        say(ACCEPTS) in line.text for line in question.lines
    )
    return int(is_kind and liking < 1)


def _summary(told: list[News], say: Phrasebook) -> str:
    gists = dict.fromkeys(occasion(news.words) or say("{name}'s news", name=short_name(news.teller)) for news in told)
    return say.joined(
        say(SUMMARY, what=say.listed(list(gists)[:2]) or say("how the day was going")),
        *(say("{teller}: “{words}”", teller=news.teller, words=news.words) for news in told),
    )


def _impression(question: RecapQuestion, told: dict[int, News], say: Phrasebook) -> str:
    partner = question.partner
    if any(line.speaker == partner and say(ACCEPTS) in line.text for line in question.lines):
        return say("{name} is glad to be asked to things.", name=partner)
    if any(question.lines[at].speaker == partner for at in told):
        return say("{name} always has something to tell.", name=partner)
    return say("{name} is pleasant to pass the time with.", name=partner)
