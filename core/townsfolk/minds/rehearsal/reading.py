"""What the rehearsal makes of a persona's prose: its job, its project, its meals and its dated events."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import zip_longest

from townsfolk.cognition.rhythm import MEALS
from townsfolk.cognition.viewpoint import KnownPlace, Me, sites
from townsfolk.engine.records import Block
from townsfolk.scenario.prose import day_in, places_in, sentences, times_in
from townsfolk.scenario.times import DAY, Calendar, next_at
from townsfolk.scenario.tree import is_within, name_of

_OCCASION = re.compile(
    r"(?:\b(?:an?|the|my|his|her|their|our) ((?:[\w'’-]+ ){0,3}?))?"
    r"\b(party|wedding|funeral|festival|concert|meeting|debate|dance|feast|fair|picnic|exhibition|election|recital|supper"
    r"|auction|quiz|launch|ceremony|service|match|race|reading|show|vigil|rally|screening|tasting|celebration|dinner)\b",
    re.I,
)
# The first that fits says what someone does at their place of work, and for how many hours.
_JOBS = (
    (r"\b(teach\w*|professor|lectur\w+)\b", "teaching", 5),
    (r"\b(student|pupil|classes|stud(y|ies|ying))\b", "studying", 5),
    (r"\bspends \w+ days? (\w+ing)\b", "working", 7),
    (r"\b(opens?|owns|owner|runs|manag\w+|counter|bartender|\w*keep(er|ing)|serves)\b", "minding", 9),
    (
        r"\b(works?|working|shifts?|employed|job|on duty|guards?|patrols?)\b|\bis (an?|the) [\w ]+ (at|in|of)\b",
        "working",
        8,
    ),
)
_DOING = re.compile(
    r"\bis (?:also )?(\w+ing(?: on| for)?\b.*?)(?= (?:about|and|that|to|in|at|on|for|inspired|while)\b|[,.;]|$)"
)
_NIGHT = re.compile(r"\b(nights|night[- ](shift|nurse|porter|watch\w*|guard|work\w*)|overnight|all night)\b", re.I)


@dataclass(frozen=True, slots=True)
class Job:
    activity: str
    place: str | None
    start: int | None
    end: int | None
    hours: int


def job(me: Me, paths: Sequence[str]) -> Job | None:
    """From the sentence about work that says most: one with a time, else one with a place."""
    told = sentences(me.background) + sentences(me.currently)
    found = []
    for sentence, following in zip_longest(told, told[1:], fillvalue=""):
        kind = next((kind for kind in _JOBS if re.search(kind[0], sentence, re.I)), None)
        if (
            kind is None
            or _is_dated(sentence)
            or re.search(r"\b(husband|wife|son|daughter|friend)\b.*\bwho\b", sentence)
        ):
            continue
        start, end = times_in(re.split(r"\b(?:gets up|wakes|goes to bed|sleeps)\b", sentence)[0])
        if start is not None and end is None and not places_in(following, paths):
            end = times_in(following)[1]
        if start is None and _NIGHT.search(sentence):
            start, end = 22 * 60, 6 * 60
        place = next(iter(places_in(sentence, paths)), None)
        if place or start is not None:
            site = (place or "").split("/")[0]
            activity = f"minding {site}" if place and kind[1] == "minding" else kind[1].replace("minding", "working")
            found.append(Job(activity, place, start, end, kind[2]))
    best = max(
        found,
        key=lambda job: (job.start is not None, job.place is not None, (job.place or "").count("/")),
        default=None,
    )
    if best and best.place is None:
        place = next((other.place for other in found if other.place), None)
        return Job(best.activity, place, best.start, best.end, best.hours)
    return best


def work_block(me: Me, places: Sequence[KnownPlace], wakes: int, sleeps: int) -> Block | None:
    """The day's work, for a persona with no routine."""
    found = job(me, [place.path for place in places])
    if found is None or found.place is None:
        return None
    hours = next(place.hours for place in places if place.path == found.place)
    if found.start is not None:
        start = next_at(found.start, wakes - 60)
    else:
        start = next_at(hours[0].start, wakes - 120) if hours else wakes + 120
    end = start + found.hours * 60 if found.end is None else next_at(found.end, start + 1)
    start, end = max(start, wakes + 30), min(end, sleeps - 30)
    return Block(start, end, found.activity, found.place, fixed=True) if end - start >= 30 else None


def project(me: Me) -> str | None:
    """What they are working on: "Ann is writing a novel about crows" gives "writing a novel"."""
    for sentence in sentences(me.currently):
        for match in _DOING.finditer(sentence):
            phrase = match[1]
            idle = re.match(
                r"(liv|plann|hold|hav|host|tell|invit|ask|hop|look|wonder|stand|runn|go|try|think|worry)ing", phrase
            )
            if not idle and not _is_dated(sentence) and " " in phrase:
                return phrase
    return None


def meals_in(text: str) -> list[str]:
    return [meal for meal, cue in MEALS.items() if re.search(rf"\b({cue})\b", text, re.I)]


def occasion(text: str) -> str | None:
    """ "Ann is throwing a big garden party" gives "the big garden party"."""
    match = _OCCASION.search(text)
    return f"the {match[1] or ''}{match[2]}" if match else None


def event_in(text: str, said_at: int, calendar: Calendar, places: Sequence[KnownPlace]) -> Block | None:
    """An event with a day, a time and a known place."""
    day, (start, end) = day_in(text, calendar.day(said_at)), times_in(text)
    named = places_in(text, [place.path for place in places])
    if day is None or start is None or not named:
        return None
    first = calendar.midnight(day) + start
    what = occasion(text) or f"the gathering at {name_of(named[0])}"
    return Block(
        first, first + ((end - start) % DAY if end is not None and end != start else 120), what, named[0], fixed=True
    )


def public_sites(me: Me, places: Sequence[KnownPlace]) -> list[KnownPlace]:
    """Those that are nobody's home."""
    return [
        place for place in sites(places) if (place.hours or not place.lived_in) and not is_within(me.home, place.path)
    ]


def _is_dated(sentence: str) -> bool:
    return (
        day_in(sentence, date(2000, 1, 1)) is not None
        and times_in(sentence)[0] is not None
        and occasion(sentence) is not None
    )
