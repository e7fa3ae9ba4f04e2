"""A confidence betrayed: someone who was trusted with a thing told it to someone who was not."""

from collections.abc import Iterator

from townsfolk.engine.records import Line
from townsfolk.storytelling.evidence import Evidence
from townsfolk.storytelling.moments.finding import Finding


def betrayals(evidence: Evidence, retold: list[tuple[Line, ...]]) -> Iterator[Finding]:
    """Of the author's secrets, and of anything else that was said in confidence. Telling it again makes it worse."""
    for fate in evidence.fates:
        owner = fate.kept.owner
        numbers = dict.fromkeys(one.line for one in fate.spread.told if one.line and one.line not in evidence.lies)
        told = [evidence.lines[number] for number in numbers]
        for teller in fate.leaked_by:
            leaked = {one.line for one in fate.leaks if one.teller == teller}
            leaks = [line for line in told if line.id in leaked]
            confided = next((line for line in told if line.speaker == owner and teller in line.hearers), None)
            if leaks and confided:
                earlier = (line for line in told if line.id < leaks[0].id and line.speaker == owner)
                trusted = {name for line in earlier for name in line.listeners}
                # To hear of it from one whom they told is no discovery, unless that one is telling others.
                later = (line for line in told if line.id >= leaks[0].id and owner in line.listeners)
                came_back = [line for line in later if line.speaker not in trusted or line in leaks]
                yield _betrayal(evidence, confided, leaks, came_back)
    yield from _unwritten(evidence, retold)


def _unwritten(evidence: Evidence, retold: list[tuple[Line, ...]]) -> Iterator[Finding]:
    secrets = evidence.scenario.secrets
    leaks: dict[tuple[Line, str], list[Line]] = {}
    passed_on: dict[int, list[Line]] = {}
    for *_, source, line in retold:
        passed_on.setdefault(source.id, []).append(line)
        is_the_authors = any(topic in secrets for topic in evidence.topics_of_lines.get(source.id, ()))
        was_trusted = evidence.is_confided(source) and line.speaker in source.hearers
        if was_trusted and not is_the_authors and set(line.hearers) - {source.speaker, *source.listeners}:
            leaks.setdefault((source, line.speaker), []).append(line)
    for (confided, _), own in leaks.items():
        further = [*own, *(line for leak in own for line in passed_on.get(leak.id, ()))]
        yield _betrayal(evidence, confided, own, [line for line in further if confided.speaker in line.listeners])


def _betrayal(evidence: Evidence, confided: Line, leaks: list[Line], came_back: list[Line]) -> Finding:
    """`came_back` are the lines by which the one who confided learned that it was out."""
    say, owner, first = evidence.say, confided.speaker, leaks[0]
    outsiders = [name for name in first.hearers or first.listeners if name != owner] or first.listeners
    text = say(
        "{name} told {others} what {owner} had confided: “{words}”",
        name=first.speaker,
        others=say.listed(outsiders),
        owner=owner,
        words=first.text,
    )
    rating = evidence.rating_of_line(confided.id, first.speaker)
    rest = [confided, *leaks[1:]]
    if came_back:
        hardest = max(came_back, key=lambda line: evidence.rating_of_line(line.id, owner))
        text = say.joined(text, say("{name} found out.", name=owner))
        rating = max(rating, evidence.rating_of_line(hardest.id, owner))
        rest += [came_back[0], hardest]
    aggravation = bool(leaks[1:]) + 2 * bool(came_back)
    return Finding("betrayal", text, (first.speaker, owner, *outsiders), first, tuple(rest), rating, aggravation)
