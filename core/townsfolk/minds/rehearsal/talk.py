"""The rehearsal's conversations: a greeting, news for news, an answer to any invitation, and goodbye."""

import re

from townsfolk.cognition.converse import LineQuestion, Speech
from townsfolk.cognition.recap import Agreement, Recap, RecapQuestion
from townsfolk.engine.records import Block, Line
from townsfolk.minds.rehearsal import reading
from townsfolk.minds.rehearsal.days import clashes
from townsfolk.minds.rehearsal.news import News, news_in, news_in_line
from townsfolk.minds.rehearsal.wits import Wits, names_danger
from townsfolk.scenario.prose import day_in, mentions, occasion
from townsfolk.scenario.times import DAY, Span, clock, next_at

_ACCEPTS = "I will be there."
_ASKS = ("How is your day going?", "What have you been up to?")
_FAREWELLS = ("I must get on. Goodbye for now.", "It was good to talk. Goodbye.", "I will let you go. Goodbye.")
_MOST_NEWS = 2


def line(question: LineQuestion, wits: Wits) -> Speech:
    name = question.me.name
    own = [line for line in question.lines if line.speaker == name]
    last = question.lines[-1] if question.lines else None
    if last and last.text.endswith(_FAREWELLS):
        return Speech(reply=f"Goodbye, {_called(question.partner)}.", conversation_over=True)
    said = [] if own else [_greeting(question)]
    if last:
        said.append(_response(question, last, wits))
    leaving = question.lines_left <= 2 or (question.appointment is not None and len(own) >= 2)
    told = sum(news_in_line(name, line.text) is not None for line in own)
    fresh = _best_news(question) if question.lines and not leaving and told < _MOST_NEWS else None
    if fresh:
        said.append(fresh.told_by(name))
    elif not leaving and not any(ask in line.text for line in own for ask in _ASKS):
        said.append(next(ask for ask in _ASKS if not any(ask in line.text for line in question.lines)))
    else:
        said.append(wits.pick(_FAREWELLS))
    return Speech(reply=" ".join(filter(None, said)))


def _called(name: str) -> str:
    return name if name.split()[0].endswith(".") else name.split()[0]


def _greeting(question: LineQuestion) -> str:
    if not question.acquainted:
        return f"Hello. I do not think we have met: I am {question.me.name}."
    hello = f"Hello, {_called(question.partner)}."
    if not question.earlier or any("last spoke" in line.text for line in question.lines):
        return hello
    before = question.earlier[-1]
    days = question.now // DAY - before.time // DAY
    when = ("earlier today", "yesterday")[days] if days < 2 else f"{days} days ago"
    about = re.search(r"They talked about (.+?)\.( |$)", before.text)
    return f"{hello} When we last spoke, {when}, we talked about {about[1] if about else 'this and that'}."


def _response(question: LineQuestion, last: Line, wits: Wits) -> str:
    news = news_in_line(last.speaker, last.text)
    if news is None:
        return f"I have been {_undisclosed(question.was_doing)}." if last.text.endswith(_ASKS) else ""
    event = reading.event_in(news.words, last.time, question.calendar, question.places)
    if event and event.end > question.now:
        return _reply_to_invitation(question, event, wits)
    if names_danger(news.words):
        return "How frightening."
    return wits.pick(("Is that so?", "Well, well.", "Thank you for telling me.", "That is interesting."))


def _undisclosed(doing: str) -> str:
    return "keeping busy" if occasion(doing) else re.sub(r"\b(his|her|their)\b", "my", doing)


def _reply_to_invitation(question: LineQuestion, event: Block, wits: Wits) -> str:
    me = question.me
    if any(c.start < event.end and event.start < c.end for c in question.commitments):
        going = any(
            c.start < event.end and event.start < c.end and c.place == event.place for c in question.commitments
        )
        return "Yes, I am going already." if going else "I cannot come: I have promised to be somewhere else."
    awake = me.awake or Span(0, 0)
    if not awake.covers(event.start):
        return "I cannot come: I will be in bed by then."
    wakes = next_at(awake.start, event.start - DAY + 1)
    duties = [Block(s := next_at(d.time.start, wakes - 60), s + d.time.length, d.activity, d.place) for d in me.routine]
    if duty := next((duty for duty in duties if clashes(event, duty)), None):
        return f"I cannot come: I will be {_undisclosed(duty.activity)} then."
    return f"Thank you. {_ACCEPTS}" if wits.chance(0.85) else "I am not sure that I can come."


def _best_news(question: LineQuestion) -> News | None:
    """The weightiest that was retrieved, is not over, and has not passed between these two."""
    shared = " ".join([*(line.text for line in question.lines), *(memory.text for memory in question.earlier)])
    found = [(item, news) for item in question.memories if (news := news_in(item.memory, question))]
    from_partner = {news.words for item, news in found if item.memory.source.subject == question.partner}
    today = question.calendar.day(question.now)
    for item, news in sorted(
        found, key=lambda pair: (-pair[0].rating, not mentions(pair[1].words, _called(question.partner)))
    ):
        day = day_in(news.words, question.calendar.day(item.memory.time))
        is_over = day is not None and day < today and occasion(news.words) is not None
        if news.is_a_resolve and (
            news.teller != question.me.name or not mentions(news.words, _called(question.partner))
        ):
            continue
        if (
            news.teller != question.partner
            and news.words not in shared
            and news.words not in from_partner
            and not is_over
        ):
            return news
    return None


def recap(question: RecapQuestion, wits: Wits) -> Recap:
    name, partner, lines = question.me.name, question.partner, question.lines
    items = [(at, news) for at, line in enumerate(lines) if (news := news_in_line(line.speaker, line.text))]
    gists = dict.fromkeys(occasion(news.words) or f"{_called(news.teller)}'s news" for _, news in items)
    summary = f"They talked about {' and '.join(list(gists)[:2]) or 'how the day was going'}."
    summary += "".join(f" {news.teller}: “{news.words}”" for _, news in items)
    agreed = None
    for at, news in items:
        event = reading.event_in(news.words, lines[at].time, question.calendar, question.places)
        if event and any(line.speaker == name and _ACCEPTS in line.text for line in lines[at + 1 : at + 2]):
            day = question.calendar.day(event.start).isoformat()
            agreed = Agreement(
                what=event.activity,
                place=event.place,
                date=day,
                start=clock(event.start),
                end=clock(event.end),
                going=True,
            )
    theirs = [news for at, news in items if lines[at].speaker == partner]
    if any(line.speaker == partner and _ACCEPTS in line.text for line in lines):
        impression = f"{partner} is glad to be asked to things."
    else:
        impression = (
            f"{partner} always has something to tell." if theirs else f"{partner} is pleasant to pass the time with."
        )
    return Recap(summary=summary, impression=impression, event=agreed, mood="pleased" if agreed else "sociable")
