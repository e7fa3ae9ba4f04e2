"""The rehearsal's acts: it does as it is plainly asked, sees to its own errands, and turns out for an alarm."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from townsfolk.cognition.acts.options import Options
from townsfolk.cognition.acts.search import GIVE_UP, THEIR_HOME, Guess, SearchQuestion
from townsfolk.cognition.acts.voice import HONEST, Call, CallQuestion
from townsfolk.cognition.in_mind import Regard
from townsfolk.cognition.question import Question
from townsfolk.cognition.reacting.response import Response, ResponseQuestion
from townsfolk.engine.records import Act, ActKind
from townsfolk.language.cues import Cue
from townsfolk.language.prose import content_words, denies, mentions, places_in, times_in
from townsfolk.memory.sources import Announced, SawAct, Whispered
from townsfolk.minds.rehearsal.context import RuleContext
from townsfolk.place_paths import name_of

_MOST_PLACES_TRIED = 3


class Choice(NamedTuple):
    """An act, and the words with which it is chosen."""

    label: str
    act: Act
    amount: int = 0


def regard_for(question: Question[Any, Any], name: str) -> Regard:
    """As the question has it, or else neutral."""
    return next((one for one in question.in_mind.people if one.name == name), Regard(name, has_met=False))


def names(text: str, person: str) -> bool:
    """Whether the text has their whole name, or the first or last part of it."""
    return any(mentions(text, part) for part in (person, person.split()[0], person.split()[-1]))


def offered(options: Options, kind: ActKind, person: str | None = None) -> Iterator[Choice]:
    """Those of that kind, and about that person if one is given."""
    fitting = ((label, act) for label, act in options.acts.items() if act.kind == kind)
    return (Choice(label, act) for label, act in fitting if person in (None, act.person))


def on_hearing(question: Question[Any, Any], options: Options, speaker: str, text: str) -> Choice | None:
    """What the words call for. Nothing is done on the word of someone who is distrusted."""
    if regard_for(question, speaker).trust < 0 or denies(text):
        return None
    named = places_in(text, options.places)
    is_now = times_in(text)[0] is None
    found: list[Choice] = []
    if Cue.DANGER.is_in(text):
        found += (one for one in offered(options, "change") if mentions(text, name_of(one.act.place)) and not named)
    if is_now and (Cue.DANGER.is_in(text) or Cue.COME_NOW.is_in(text)):
        found += (one for one in offered(options, "go") if one.act.place in named[:1])
    if Cue.FOLLOWING.is_in(text):
        found += offered(options, "follow", speaker)
    if is_now and Cue.SEEKING.is_in(text):
        found += (one for one in offered(options, "seek") if names(text, one.act.person))
    if Cue.PUTTING_DOWN.is_in(text):
        found += _of_a_thing_in(text, offered(options, "put down"))
    found += (one for one in offered(options, "own") if mentions(text, one.act.thing))
    return next(iter(found), None) or _handing_over(options, speaker, text)


def errand_with(question: Question[Any, Any], options: Options, person: str) -> Choice | None:
    """A gift or a payment that a goal, an inner voice or another's announcement calls for. It pays once."""
    memories = [*(item.memory for item in question.memories), *question.in_mind.lately]
    orders = (memory.source for memory in memories if isinstance(memory.source, Whispered | Announced))
    whispers = (one.words for one in orders if isinstance(one, Whispered) or one.sender != question.me.name)
    acts = (memory.source for memory in memories if isinstance(memory.source, SawAct))
    has_paid = any((act.by, act.act, act.to) == (question.me.name, "pay", person) for act in acts)
    errands = (_handing_over(options, person, text) for text in (*question.me.goals, *whispers) if names(text, person))
    return next((one for one in errands if one and not (has_paid and one.act.kind == "pay")), None)


def _handing_over(options: Options, person: str, text: str) -> Choice | None:
    if Cue.GIVING.is_in(text) and (gift := next(_of_a_thing_in(text, offered(options, "give", person)), None)):
        return gift
    amount = re.search(r"(?<![\d:])[1-9]\d{0,8}(?![\d:])", text) if Cue.PAYING.is_in(text) else None
    return next((one._replace(amount=int(amount[0])) for one in offered(options, "pay", person) if amount), None)


def _of_a_thing_in(text: str, choices: Iterable[Choice]) -> Iterator[Choice]:
    return (one for one in choices if content_words(one.act.thing) & content_words(text))


@SearchQuestion.rehearsed_by
def search(question: SearchQuestion, context: RuleContext) -> Guess:
    """A place that was named with them, the latest first, then their home, and then anywhere."""
    memories = {*(item.memory for item in question.memories), *question.in_mind.lately, question.last_seen}
    latest = sorted(filter(None, memories), key=lambda memory: -memory.id)
    texts = [
        question.reason,
        *(one.text for one in latest if names(one.text, question.person) or one is question.last_seen),
    ]
    paths = [place.path for place in question.places]
    guesses: Sequence[str] = [path for text in texts for path in places_in(text, paths)]
    guesses = guesses or ([THEIR_HOME] if question.home else [])
    if not guesses and len(question.tried) < _MOST_PLACES_TRIED and paths:
        guesses = [context.pick([place.path for place in question.places if not place.lived_in] or paths)]
    return Guess(thought=context.say("It is worth a try."), place=guesses[0] if guesses else GIVE_UP)


@CallQuestion.rehearsed_by
def call(question: CallQuestion, context: RuleContext) -> Call:
    """It calls out what it thought."""
    return Call(words=question.thought or context.say("Listen, everyone!"), honesty=HONEST)


@ResponseQuestion.rehearsed_by
def response(question: ResponseQuestion, context: RuleContext) -> Response:
    """It puts an object right, and otherwise stands and looks."""
    say = context.say
    if not question.thing:
        return Response(activity=say("looking about"), emoji="👀", minutes=5)
    activity = say("making the {thing} safe", thing=name_of(question.thing))
    return Response(activity=activity, emoji="🧯", minutes=15, state=say("back in order"))
