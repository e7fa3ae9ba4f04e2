"""The rehearsal's answers to a survey. It takes the last word that it remembers on a matter, whoever said it."""

from collections.abc import Sequence

from townsfolk.cognition.interviewing.interview import Response
from townsfolk.cognition.interviewing.survey import DONT_KNOW, FALSE, TRUE, SurveyQuestion
from townsfolk.language.cues import Cue
from townsfolk.memory.records import Memory, Recalled
from townsfolk.memory.topics import Matcher, Stance
from townsfolk.minds.rehearsal.context import RuleContext
from townsfolk.minds.rehearsal.discretion import harmless
from townsfolk.minds.rehearsal.interviewing import IGNORANT, bearing_out
from townsfolk.scenario.models import Topic

_BELIEF: dict[Stance | None, str] = {"asserts": TRUE, "denies": FALSE, "doubts": DONT_KNOW, None: DONT_KNOW}


@SurveyQuestion.rehearsed_by
def survey(question: SurveyQuestion, context: RuleContext) -> Response:
    """Belief, and a yes or a no, come from memory. Any other choice is made at random."""
    item, memories = question.item, harmless(question.memories, question.secrets)
    by_word = {choice.lower(): choice for choice in item.choices}
    if item.topic:
        memory, stance = _last_word(item.topic, memories, question.me.name)
        choice = _BELIEF[stance]
    elif by_word.keys() == {"yes", "no"}:
        memory, is_so = _yes_or_no(item.asked, memories, question.me.name)
        choice = by_word["yes" if is_so else "no"]
    else:
        return Response(answer=context.say("I see."), choice=context.pick(item.choices))
    if memory is None:
        return Response(answer=context.say(IGNORANT), choice=choice)
    said = context.say.joined(context.say("This is what I remember."), question.memory_wording.dated(memory))
    return Response(answer=said, choice=choice)


def _last_word(topic: Topic, memories: Sequence[Recalled], name: str) -> tuple[Memory | None, Stance | None]:
    """The latest memory that carries the topic, with its stance."""
    matcher = Matcher(topic, [name])
    for memory in sorted((item.memory for item in memories), key=lambda memory: -memory.id):
        if stance := matcher.stance_in(memory):
            return memory, stance
    return None, None


def _yes_or_no(asked: str, memories: Sequence[Recalled], name: str) -> tuple[Memory | None, bool]:
    """It is so if a memory has most of the words, and the last word on it is no denial."""
    if not (bearing := bearing_out(asked, memories)):
        return None, False
    memory, stance = _last_word(Topic(id="asked", statement=asked), bearing, name)
    asks_what_was_heard = Cue.ASKING_PHRASE.is_in(asked)
    return memory or bearing[0].memory, asks_what_was_heard or stance != "denies"
