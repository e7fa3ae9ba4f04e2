"""The rehearsal's lines: a greeting, news for news, an answer to any invitation, and goodbye."""

import re
from dataclasses import replace

from townsfolk.cognition.acts.voice import HONEST, LYING
from townsfolk.cognition.conversing.speech import LineQuestion
from townsfolk.cognition.conversing.utterance import Speech
from townsfolk.engine.records import Block, Line
from townsfolk.language.cues import Cue
from townsfolk.language.first_person import as_their_own
from townsfolk.language.phrasebook import Phrasebook
from townsfolk.language.prose import as_sentence, content_words, day_meant, denies, mentions, occasion, sentences
from townsfolk.language.punctuation import CLOSING_QUOTES, OPENING_QUOTES
from townsfolk.language.times import DAY, Span
from townsfolk.memory.sources import Whispered, is_authored, is_confided
from townsfolk.minds.rehearsal.acts import errand_with, offered, on_hearing, regard_for
from townsfolk.minds.rehearsal.context import RuleContext
from townsfolk.minds.rehearsal.discretion import as_admitted, gives_away, harmless
from townsfolk.minds.rehearsal.events import clashes, event_in, overlap
from townsfolk.minds.rehearsal.interviewing import answer_to
from townsfolk.minds.rehearsal.news import News, is_retold, news_in, news_in_line
from townsfolk.scenario.rota import duty_start, waking_day

ACCEPTS = "I will be there."
ACCEPTS_AND_GOES = "Me too. Goodbye."
_ASKS = ("How is your day going?", "What have you been up to?")
_FAREWELLS = ("I must get on. Goodbye for now.", "It was good to talk. Goodbye.", "I will let you go. Goodbye.")
_NOTHING_TO_ADD = (
    "I have nothing to add.",
    "Is that so?",
    "Well, well.",
    "That is all that I can tell you.",
    "I would rather talk about something else.",
    "You will have to ask someone else.",
)
_LAST_TIME = "When we last spoke, {when}, we talked about {what}."
SUMMARY = "They talked about {what}."
_MOST_NEWS = 2
_CATCHPHRASE = re.compile(f"[{OPENING_QUOTES}]([^“{CLOSING_QUOTES}]{{2,40}})[{CLOSING_QUOTES}]")


@LineQuestion.rehearsed_by
def line(question: LineQuestion, context: RuleContext) -> Speech:
    """An act goes before talk. A cover story, and the denial of a secret, are owned to be lies."""
    if with_an_act := _with_an_act(question, context):
        return with_an_act
    speech, say = _talk(question, context), context.say
    covers = (as_their_own(secret.cover, question.me.name) for secret in question.secrets if secret.cover)
    is_a_lie = say("That is a lie.") in speech.reply or any(cover in speech.reply for cover in covers)
    return speech.model_copy(update={"honesty": LYING if is_a_lie else HONEST})


def _with_an_act(question: LineQuestion, context: RuleContext) -> Speech | None:
    say, options, partner = context.say, question.options, question.partner
    last = question.lines[-1] if question.lines and question.lines[-1].speaker == partner else None
    is_asked = last and not is_retold(partner, last.text, say)
    choice = on_hearing(question, options, partner, last.text) if last and is_asked else None
    has_acted = any(line.act and line.speaker == question.me.name for line in question.lines)
    if choice := choice or (None if has_acted else errand_with(question, options, partner)):
        reply = say("Here you are." if choice.act.kind in ("give", "pay") else "I will see to it now.")
        is_stale = question.is_an_echo(reply) or question.worn_out(reply)
        return Speech(reply="" if is_stale else reply, act=choice.label, amount=choice.amount, honesty=HONEST)
    liking = regard_for(question, partner).liking
    cold = offered(options, "avoid", partner) if liking <= -2 else offered(options, "stay silent")
    if last and liking < 0 and (snub := next(cold, None)) and context.chance(0.7 if liking <= -2 else 0.15):
        return Speech(reply="", act=snub.label)
    return None


def _talk(question: LineQuestion, context: RuleContext) -> Speech:
    """Responds to what has been said since one's last line, and then tells news, asks, or takes leave."""
    name, say, secrets = question.me.name, context.say, question.secrets
    was_doing = as_admitted(question.was_doing, secrets, say)
    question = replace(question, memories=harmless(question.memories, secrets), was_doing=was_doing)
    asks = say.each(_ASKS)
    farewells = say.each(_FAREWELLS)
    own = [line for line in question.lines if line.speaker == name]
    fresh = [line for line in question.lines if not own or line.id > own[-1].id]
    greeting = "" if own else _greeting(question, say)
    if fresh and fresh[-1].speaker in dict(question.played):
        answer = answer_to(question, fresh[-1].text, question.was_doing, question.secrets, context)
        return Speech(reply=_not_worn_out(question, say.joined(greeting, answer)))
    partner_is_leaving = fresh and fresh[-1].speaker == question.partner and fresh[-1].text.endswith(farewells)
    if partner_is_leaving and not question.others:
        answer = _reply_to_any_invitation(question, fresh, context)
        goodbye = say("Goodbye, {name}.", name=short_name(question.partner))
        return Speech(reply=say.joined(answer, goodbye), conversation_over=True)
    said = [greeting]
    if fresh:
        said.append(_reply_to_any_invitation(question, fresh, context) or _response(question, fresh[-1], context))
    leaving = question.lines_left <= 2 or (question.appointment is not None and len(own) >= 2)
    told = sum(news_in_line(name, line.text, say) is not None for line in own)
    news = _best_news(question, context) if question.lines and not leaving and told < _MOST_NEWS else None
    unasked = [ask for ask in asks if not any(ask in line.text for line in question.lines)]
    if news:
        said.append(news.told_by(name, say))
    elif unasked and not leaving and not any(ask in line.text for line in own for ask in asks):
        said.append(unasked[0])
    else:
        said.append(context.pick(farewells))
    reply = say.joined(*said)
    if question.is_an_echo(reply):
        return Speech(reply=say(ACCEPTS_AND_GOES if say(ACCEPTS) in reply else "Goodbye."), conversation_over=True)
    return Speech(
        reply=reply,
        in_confidence=any(secret.may_confide and secret.is_told_in(reply) for secret in secrets),
        conversation_over=bool(question.others) and reply.endswith(farewells),
    )


def _not_worn_out(question: LineQuestion, reply: str) -> str:
    """Without what the user has heard twice. If that is all of it, the first stock reply that they have not."""
    worn = question.worn_out(reply)
    rest = question.say.joined(*(part for part in sentences(reply) if part not in worn)) if worn else reply
    return rest or next((one for one in question.say.each(_NOTHING_TO_ADD) if not question.worn_out(one)), reply)


def is_in_its_words(text: str, say: Phrasebook) -> bool:
    """Whether a line ends as the rehearsal's own do. It can tell what those settle, and not what another's does."""
    is_a_farewell = text in say.each(("Goodbye.", ACCEPTS_AND_GOES)) or say.read("Goodbye, {name}.", text)
    return bool(is_a_farewell or news_in_line("", text, say)) or text.endswith(say.each((*_ASKS, *_FAREWELLS)))


def short_name(name: str) -> str:
    """A first name, or the whole of one such as "Dr. Ito"."""
    return name if name.split()[0].endswith(".") else name.split()[0]


def _greeting(question: LineQuestion, say: Phrasebook) -> str:
    if not question.acquainted:
        return say("Hello. I do not think we have met: I am {name}.", name=question.me.name)
    catchphrase = _CATCHPHRASE.search(question.me.voice)
    hello = say.joined(
        say("Hello, {name}.", name=short_name(question.partner)), as_sentence(catchphrase[1]) if catchphrase else ""
    )
    if not question.earlier or any(say.read(_LAST_TIME, line.text) for line in question.lines):
        return hello
    before = question.earlier[-1]
    days = question.now // DAY - before.time // DAY
    when = say.each(("earlier today", "yesterday"))[days] if days < 2 else say("{days} days ago", days=days)
    about = say.read_sentence(SUMMARY, before.text)
    return say.joined(hello, say(_LAST_TIME, when=when, what=about["what"] if about else say("this and that")))


def _response(question: LineQuestion, last: Line, context: RuleContext) -> str:
    say = context.say
    news = news_in_line(last.speaker, last.text, say)
    if news is None:
        is_asked = last.text.endswith(say.each(_ASKS))
        return say("I have been {doing}.", doing=_undisclosed(question, question.was_doing, say)) if is_asked else ""
    if gives_away(question.secrets, news.words):
        return say("That is a lie.")
    if Cue.DANGER.is_in(news.words):
        return say("How frightening.")
    return context.pick(say.each(("Is that so?", "Well, well.", "Thank you for telling me.", "That is interesting.")))


def _reply_to_any_invitation(question: LineQuestion, fresh: list[Line], context: RuleContext) -> str:
    """To the latest since the speaker's own last line."""
    for line in reversed(fresh):
        news = news_in_line(line.speaker, line.text, context.say)
        if news is None or denies(news.words) or news.teller == question.me.name:
            continue
        event = event_in(news.words, line.time, question.calendar, question.places)
        if event and event.end > question.now:
            if any(known.denies(news) for known in _known(question)):
                return context.say("But I heard that it is off.")
            return _reply_to_invitation(question, event, context)
    return ""


def _known(question: LineQuestion) -> list[News]:
    """All the news that the speaker has in mind."""
    recalled = (news_in(item.memory, question) for item in question.memories)
    heard = (news_in_line(line.speaker, line.text, question.say) for line in question.lines)
    return [news for news in (*recalled, *heard) if news]


def _undisclosed(question: LineQuestion, doing: str, say: Phrasebook) -> str:
    """An activity as one would tell of it, without giving away an event or a goal."""
    is_for_a_goal = any(len(content_words(doing) & content_words(goal)) > 1 for goal in question.me.goals)
    return say("keeping busy") if occasion(doing) or is_for_a_goal else re.sub(r"\b(his|her|their)\b", "my", doing)


def _reply_to_invitation(question: LineQuestion, event: Block, context: RuleContext) -> str:
    me = question.me
    say = context.say
    if promised := [commitment for commitment in question.commitments if overlap(commitment, event)]:
        going = any(commitment.place == event.place for commitment in promised)
        return say("Yes, I am going already." if going else "I cannot come: I have promised to be somewhere else.")
    wakes, _ = waking_day(me.awake or Span(0, 0), me.wakings, question.calendar, event.start)
    if event.start < wakes:
        return say("I cannot come: I will be in bed by then.")
    starts = ((duty, duty_start(duty.time, duty.days, question.calendar, wakes - 60)) for duty in me.routine)
    duties = [Block(start, start + d.time.length, d.activity, d.place) for d, start in starts if start is not None]
    if duty := next((duty for duty in duties if clashes(event, duty)), None):
        return say("I cannot come: I will be {doing} then.", doing=_undisclosed(question, duty.activity, say))
    return (
        say.joined(say("Thank you."), say(ACCEPTS)) if context.chance(0.85) else say("I am not sure that I can come.")
    )


def _best_news(question: LineQuestion, context: RuleContext) -> News | None:
    """The weightiest, and then the latest, that was retrieved, is not over or denied, and is new to the partner."""
    me = question.me
    partner = question.partner
    known = _known(question)
    shared = " ".join([*(line.text for line in question.lines), *(memory.text for memory in question.earlier)])
    if secret := _secret_or_cover(question, shared, context):
        return secret
    found = [(item, news) for item in question.memories if (news := news_in(item.memory, question))]
    from_partner = {news.words for item, news in found if item.memory.source.person == partner}
    inner = [news for item, news in found if isinstance(item.memory.source, Whispered)]
    own = [news for item, news in found if is_authored(item.memory.source, "currently")]
    own = [news for news in own if not any(voice.denies(news) for voice in inner)]
    confided = {news.words for item, news in found if is_confided(item.memory.source)}
    today = question.calendar.day(question.now)
    found.sort(
        key=lambda pair: (-pair[0].rating, not mentions(pair[1].words, short_name(partner)), -pair[0].memory.time)
    )
    for item, news in found:
        day = day_meant(news.words, question.calendar, item.memory.time)
        is_over = day is not None and day < today and occasion(news.words) is not None
        # A denial is believed, unless it is of one's own doings and comes from someone else.
        is_denied = news not in own and any(other.denies(news) for other in known)
        is_false = any(news.denies(mine) for mine in own)
        if news.is_a_resolve and (news.teller != me.name or not mentions(news.words, short_name(partner))):
            continue
        if news.words in confided and (news.teller in question.others or not context.chance(_indiscretion(me.traits))):
            continue
        is_stale = news.teller == partner or news.words in shared or news.words in from_partner
        if not (is_stale or is_over or is_denied or is_false):
            return news
    return None


def _secret_or_cover(question: LineQuestion, shared: str, context: RuleContext) -> News | None:
    """A secret for one who may hear it, or else its cover story for one who asks. `shared` has been said already."""
    name = question.me.name
    is_asked = any(line.text.endswith(context.say.each(_ASKS)) for line in question.lines[-1:])
    for secret in question.secrets:
        if secret.may_confide:
            words, urge = as_their_own(secret.text, name), 0.8
        else:
            words = as_their_own(secret.cover, name)
            urge = 0.5 if is_asked and secret.cover else 0
        if words not in shared and context.chance(urge):
            return News(name, words)
    return None


def _indiscretion(traits: tuple[str, ...]) -> float:
    """The chance of passing on a confidence, each time that there is an opening."""
    told = " ".join(traits)
    if Cue.INDISCREET.is_in(told):
        return 0.5
    return 0 if Cue.DISCREET.is_in(told) else 0.03
