"""The rehearsal's answers to the user, in an interview or in a conversation."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from townsfolk.cognition.conversing.secrecy import Guarded
from townsfolk.cognition.interviewing.interview import InterviewQuestion, Response
from townsfolk.cognition.question import Question
from townsfolk.language.cues import Cue, WordList
from townsfolk.language.first_person import as_their_own
from townsfolk.language.prose import content_words
from townsfolk.language.punctuation import has_question_mark
from townsfolk.memory.records import Recalled
from townsfolk.memory.sources import is_confided
from townsfolk.memory.vectors import Vectors
from townsfolk.minds.rehearsal.context import RuleContext
from townsfolk.minds.rehearsal.discretion import as_admitted, harmless

_ASKING = content_words(" ".join(WordList.ASKING.words))
IGNORANT = "I do not know anything about that."
_RELATED = 0.45
"""The cosine from which a memory bears on a question with which it shares no word."""


def sought(asked: str) -> frozenset[str]:
    """What a question is about, without the words that only ask."""
    return content_words(Cue.ASKING_PHRASE.regex.sub(" ", asked)) - _ASKING


def bearing_out(asked: str, memories: Sequence[Recalled]) -> list[Recalled]:
    """Those that have most of the question's words."""
    wanted = sought(asked)
    enough = min(len(wanted), max(2, 2 * len(wanted) // 3))
    return [item for item in memories if len(wanted & content_words(item.text)) >= enough]


@InterviewQuestion.rehearsed_by
def interview(question: InterviewQuestion, context: RuleContext) -> Response:
    """Answers from memory. To a question of yes or no, it is "yes" if one memory has most of the words."""
    is_a_follow_up = question.earlier and not sought(question.asked)
    asked = f"{question.earlier[-1][0]} {question.asked}" if is_a_follow_up else question.asked
    question = replace(question, memories=harmless(question.memories, question.secrets))
    doing = as_admitted(question.doing, question.secrets, context.say)
    answer = answer_to(question, asked, doing, question.secrets, context)
    if [choice.lower() for choice in question.choices] == ["yes", "no"]:
        yes, no = question.choices
        if bearing_out(asked, question.memories):
            return Response(answer=answer, choice=yes)
        return Response(answer=context.say(IGNORANT), choice=no)
    return Response(answer=answer, choice=context.pick(question.choices) if question.choices else "")


def answer_to(
    question: Question[Any, Any], text: str, doing: str, secrets: Sequence[Guarded], context: RuleContext
) -> str:
    """To the user's words: the cover story if they touch a secret, or else the memories that share most with them."""
    me = question.me
    asked = sought(text) - content_words(me.name)
    say = context.say
    if Cue.ASKS_WHO_YOU_ARE.is_in(text):
        return say.joined(say("I am {name}.", name=me.name), as_their_own(me.summary, me.name) if me.summary else "")
    if Cue.ASKS_WHAT_YOU_ARE_DOING.is_in(text):
        return say("I am {doing}.", doing=doing)
    for secret in secrets:
        if len(asked & content_words(f"{secret.text} {secret.cover}")) >= max(1, min(2, len(asked))):
            return as_their_own(secret.cover, me.name) if secret.cover else say(IGNORANT)
    best = _most_relevant(question.memories, text, asked, context.vectors)
    if not best:
        return say(IGNORANT if has_question_mark(text) or isinstance(question, InterviewQuestion) else "I see.")
    return say.joined(
        say("This is what I remember."), *(question.memory_wording.dated(item.memory) for item in best[:2])
    )


def _most_relevant(memories: Sequence[Recalled], text: str, asked: frozenset[str], vectors: Vectors) -> list[Recalled]:
    """By the words that they share with the question, and then by meaning. Confidences are left out."""
    rows = vectors.rows([text, *(item.text for item in memories)])
    cosines = vectors.cosines(rows[:1], rows[1:])[0].tolist()
    scored = []
    for item, cosine in zip(memories, cosines, strict=True):
        shared = len(asked & content_words(item.text))
        if not is_confided(item.memory.source) and (shared or cosine > _RELATED):
            scored.append(((shared, cosine), item))
    scored.sort(key=lambda pair: pair[0], reverse=True)
    return [item for _, item in scored]
