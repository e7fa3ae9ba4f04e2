"""The rehearsal's ratings of how much a memory matters."""

from typing import Any

from townsfolk.cognition.conversing.speech import LineContextQuestion
from townsfolk.cognition.question import Question
from townsfolk.cognition.reacting.reaction import ReactionContextQuestion
from townsfolk.cognition.remembering.context import Context, ContextQuestion
from townsfolk.cognition.remembering.importance import ImportanceQuestion, Ratings
from townsfolk.language.cues import Cue
from townsfolk.language.prose import denies, occasion, times_in
from townsfolk.memory.records import Memory
from townsfolk.memory.sources import Agreed, Authored, Heard, SawObject, Seen, TalkSummary, is_confided
from townsfolk.minds.rehearsal.context import RuleContext
from townsfolk.minds.rehearsal.danger import is_alarming
from townsfolk.minds.rehearsal.news import FOUND, News, news_in


@ImportanceQuestion.rehearsed_by
def importance(question: ImportanceQuestion, context: RuleContext) -> Ratings:
    """Rates each memory on its own."""
    ratings = (rating(item.memory, question, context) for item in question.memories)
    return Ratings(dict(zip(question.labels, ratings, strict=True)))


@LineContextQuestion.rehearsed_by
@ReactionContextQuestion.rehearsed_by
def summarised(question: ContextQuestion, context: RuleContext) -> Context:
    """The three weightiest memories, as they are."""
    weightiest = sorted(question.memories, key=lambda item: -item.rating)[:3]
    return Context(summary=context.say.joined(*(item.text for item in weightiest)))


def rating(memory: Memory, question: Question[Any, Any], context: RuleContext) -> int:
    """From 1 for a chore to 9 for an alarming sight, with news in between."""
    source = memory.source
    if isinstance(source, SawObject):
        return 9 if is_alarming(source.state, context) else 3
    if news := news_in(memory, question):
        return 8 if is_confided(source) or news.teller in question.players else _rating_of_news(news, context)
    if isinstance(source, Seen):
        return 1 if Cue.CHORE.is_in(memory.text) else 2
    if memory.kind == "reflection":
        return 6
    if isinstance(source, Authored):
        return {"relationships": 4, "currently": 5, "goals": 7}.get(source.field, 3)
    return {Heard: 2, TalkSummary: 4, Agreed: 7}.get(type(source), 3)


def _rating_of_news(news: News, context: RuleContext) -> int:
    is_an_invitation = occasion(news.words) and times_in(news.words)[0] is not None
    if denies(news.words) or Cue.DANGER.is_in(news.words) or is_an_invitation:
        return 8
    return 7 if Cue.NOTABLE.is_in(news.words) or context.say.read(FOUND, news.words) else 5
