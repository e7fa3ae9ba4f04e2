"""A rumour that comes home: to the one who began it, or to the one whom it is about."""

from collections.abc import Iterator

from townsfolk.analysis.spread import Spread
from townsfolk.engine.records import Line
from townsfolk.language.prose import mentions, words
from townsfolk.memory.sources import line_of
from townsfolk.storytelling.evidence import Evidence
from townsfolk.storytelling.moments.finding import Finding


def homecomings(evidence: Evidence, retold: list[tuple[Line, ...]]) -> Iterator[Finding]:
    """It must have passed through someone else on the way. Each comes home once to each person."""
    for topic, spread in evidence.spreads.items():
        statement = evidence.scenario.traced[topic].statement
        about = {name for name in evidence.scenario.ages if _is_about(statement, name)}
        reached = set()
        for telling in spread.told:
            name = telling.listener
            if not telling.line or telling.line in evidence.lies or telling.stance == "denies" or name in reached:
                continue
            way = _way_of(evidence, spread, evidence.lines[telling.line])
            has_returned = len(way) > 2 and way[0].speaker == name
            is_news_of_themselves = name in about and telling.first and name not in spread.invented
            if has_returned or is_news_of_themselves:
                reached.add(name)
                is_sensitive = topic in evidence.scenario.secrets or is_news_of_themselves
                yield _homecoming(evidence, name, way, aggravation=2 * is_sensitive)
    yield from _untraced(evidence, retold)


def _is_about(statement: str, name: str) -> bool:
    """A first name counts only as the subject, since June may be a month."""
    return mentions(statement, name) or words(statement)[:1] == words(name.split()[0])


def _way_of(evidence: Evidence, spread: Spread, last: Line) -> list[Line]:
    """The lines by which the topic came to be told in this one, from the first."""
    way = [last]
    while (memory := spread.learned.get(way[0].speaker)) and (line := line_of(memory.source)) and line < way[0].id:
        way.insert(0, evidence.lines[line])
    return way


def _untraced(evidence: Evidence, retold: list[tuple[Line, ...]]) -> Iterator[Finding]:
    come_home = set()
    for way in map(list, retold):
        first, source, line = way[0], way[-2], way[-1]
        is_traced = line.id in evidence.topics_of_lines or first.id in evidence.topics_of_lines
        has_returned = first.speaker in line.listeners and source.speaker != first.speaker
        if has_returned and not is_traced and first.id not in come_home:
            come_home.add(first.id)
            yield _homecoming(evidence, first.speaker, way, aggravation=2 * evidence.is_confided(first))


def _homecoming(evidence: Evidence, name: str, way: list[Line], aggravation: int) -> Finding:
    say, last = evidence.say, way[-1]
    tellers = list(dict.fromkeys(line.speaker for line in way if line.speaker != name))
    blanks = {"name": name, "others": say.listed(tellers), "words": last.text}
    if way[0].speaker == name:
        text = say("What {name} had told came back, by way of {others}: “{words}”", **blanks)
    else:
        text = say("What was being said of {name} reached them, by way of {others}: “{words}”", **blanks)
    rating = evidence.rating_of_line(last.id, name)
    return Finding("rumour comes home", text, (name, *tellers), last, tuple(way[:-1]), rating, aggravation)
