"""The rehearsal's reactions: alarm at what is dangerous, and a word with those one knows."""

from townsfolk.cognition.reacting.reaction import CARRY_ON, REACT, Company, Decision, ReactionQuestion
from townsfolk.cognition.reacting.response import HERE, Response
from townsfolk.cognition.viewpoint import home_site
from townsfolk.language.cues import Cue
from townsfolk.language.phrasebook import Phrasebook
from townsfolk.language.prose import sentences
from townsfolk.minds.rehearsal.acts import Choice, errand_with, offered, on_hearing, regard_for
from townsfolk.minds.rehearsal.context import RuleContext
from townsfolk.minds.rehearsal.danger import is_alarming
from townsfolk.minds.rehearsal.events import event_in
from townsfolk.minds.rehearsal.news import is_retold, news_in, news_in_line
from townsfolk.place_paths import name_of, together

_PRIVATE_ACTS = ("washing", "getting dressed")


@ReactionQuestion.rehearsed_by
def reaction(question: ReactionQuestion, context: RuleContext) -> Decision:
    """Talks to a person by chance, and leaves an object alone unless it is alarming."""
    say = context.say
    if act := _act(question, context):
        return act
    if not question.is_about_an_object:
        wanted = (
            choice for choice, one in question.people.items() if context.chance(_wish_to_talk(question, one, say))
        )
        choice = next(wanted, CARRY_ON)
        return Decision(
            thought=say("I will leave them be." if choice == CARRY_ON else "I would like a word."), choice=choice
        )
    if not is_alarming(question.percept.look, context):
        return Decision(thought=say("That can wait."), choice=CARRY_ON)
    me = question.me
    thing = question.percept.subject
    home = home_site(me, question.places)
    # Those who live or keep a place see to it. Anyone else gets out.
    long_shifts = [shift for shift in me.routine if shift.time.length >= 5 * 60]
    theirs = [home, *(shift.place for shift in long_shifts if not Cue.STUDYING.is_in(shift.activity))]
    if any(together(thing, place) for place in theirs):
        response = Response(
            activity=say("making the {thing} safe", thing=name_of(thing)),
            emoji="🧯",
            minutes=15,
            place=HERE,
            state=say("back in order"),
        )
    else:
        response = Response(
            activity=say("getting away from the {thing}", thing=name_of(thing)), emoji="😱", minutes=15, place=home
        )
    return Decision(thought=say("That is dangerous."), choice=REACT, response=response, mood=say("alarmed"))


def _act(question: ReactionQuestion, context: RuleContext) -> Decision | None:
    """What is heard may call for one. Otherwise it walks out on an enemy, welcomes its guests, or takes a chance."""
    say, options = context.say, question.options
    heard = (one for one in question.words if one.speaker != question.me.name)
    fresh = (one for one in heard if not is_retold(one.speaker, one.text, say))
    asked = (on_hearing(question, options, one.speaker, one.text) for one in fresh)
    if choice := next(filter(None, asked), None):
        return _decision(choice, say("I will see to it now."))
    for name in () if question.words else options.present:
        if regard_for(question, name).liking <= -2 and not errand_with(question, options, name):
            return _decision(next(offered(options, "avoid", name)), say("I will not stay where {name} is.", name=name))
    if options.may_call_out and _has_guests_to_welcome(question):
        return _decision(next(offered(options, "call out")), say("Welcome, everyone, and thank you for coming!"))
    if question.is_a_chance:
        finds = [one for one in offered(options, "pick up") if one.act.thing == question.percept.look]
        for choice in finds or offered(options, "own"):
            if context.chance(0.8 if finds else 0.3):
                return _decision(choice, say("I may as well."))
    return None


def _decision(choice: Choice, thought: str) -> Decision:
    return Decision(thought=thought, choice=choice.label, amount=choice.amount)


def _has_guests_to_welcome(question: ReactionQuestion) -> bool:
    """It is at its own event, and two or more have just come into view."""
    is_hosting = question.say.read("taking part in {what}", question.block) is not None
    return is_hosting and bool(question.also) and not question.has_called_out


def _wish_to_talk(question: ReactionQuestion, one: Company, say: Phrasebook) -> float:
    """The chance of starting a conversation with them."""
    they_are_undressed = one.percept.look in say.each(_PRIVATE_ACTS)
    is_dressing = question.doing.startswith(say.each(("washing before bed", "getting dressed")))
    if they_are_undressed or is_dressing or question.doing == say("washing"):
        return 0
    other = one.percept.subject
    if question.caller or errand_with(question, question.options, other):
        return 1
    wish = 0.25 if one.acquainted else 0.06
    if question.overheard and any(news_in_line(words.speaker, words.text, say) for words in question.words):
        wish += 0.1
    if Cue.SOCIABLE.is_in(" ".join(question.me.traits)):
        wish += 0.1
    if any(item.rating >= 7 and news_in(item.memory, question) for item in question.memories):
        wish += 0.15
    if one.acquainted and one.last_talk is None and _has_an_event_coming(question):
        wish += 0.4
    if regard_for(question, other).liking < 0:
        wish /= 4
    return wish / 4 if question.appointment else wish


def _has_an_event_coming(question: ReactionQuestion) -> bool:
    """One of their own, of which they will want to tell those whom they know."""
    told = (event_in(part, 0, question.calendar, question.places) for part in sentences(question.me.currently))
    return any(event and event.start > question.now for event in told)
