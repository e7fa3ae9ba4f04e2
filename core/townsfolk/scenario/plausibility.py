"""Checks, once its names are resolved, that a scenario asks for nothing that cannot happen."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from enum import Enum

from townsfolk.errors import suggest
from townsfolk.language.times import DAY, Span, clock
from townsfolk.place_paths import is_within, lineage, name_of
from townsfolk.scenario.days import Days
from townsfolk.scenario.directory import Reporter
from townsfolk.scenario.fields import Keys
from townsfolk.scenario.interventions import Give, ScheduledIntervention
from townsfolk.scenario.models import Story
from townsfolk.scenario.people import Duty, Persona
from townsfolk.scenario.rota import waking_day, wakings
from townsfolk.scenario.world_spec import PlaceSpec, WorldSpec

_LONGEST_DAY = Span(5 * 60, 60)


class _Absence(Enum):
    """Why a persona is not in the town. Its value is how a message says so."""

    NOT_ARRIVED = "has not arrived"
    LEFT = "has left for good"


def check_persona(persona: Persona, story: Story | None, specs: dict[str, PlaceSpec], reporter: Reporter) -> None:
    """Reports a home or duty that the persona may not enter, clashing hours, and memories of the future."""
    if barred := _barring(persona.home, persona, specs):
        reporter.report(
            ("home",), f'{persona.name} lives in {persona.home}, but is not in the "only" list of {barred}.'
        )
    for index, duty in enumerate(persona.routine):
        if barred := _barring(duty.place or "", persona, specs):
            reporter.report(("routine", index), f'{persona.name} may not enter {barred}. Add them to its "only" list.')
        for clash in _clashes(persona, index, story or Story(), specs):
            reporter.report(("routine", index), clash, "warning")
    for index, memory in enumerate(persona.memories):
        if story and memory.date and memory.date > story.start:
            message = f"This memory is dated after the start, {story.start:%Y-%m-%d %H:%M}. Move it earlier."
            reporter.report(("memories", index, "date"), message)


def _barring(path: str, persona: Persona, specs: dict[str, PlaceSpec]) -> str | None:
    lists = ((holder, specs[holder].only) for holder in lineage(path) if holder in specs)
    return next((holder for holder, only in lists if only is not None and not persona.answers_to(only)), None)


def _starts(duty: Duty, story: Story, dates_of: Sequence[Days]) -> list[int]:
    """Each time that it begins in the first week, and on any date that is singled out."""
    calendar, days = story.calendar, Days.parse(duty.days)
    numbers = {*range(7), *(calendar.midnight(day) // DAY for given in (days, *dates_of) for day in given.dates)}
    return [number * DAY + duty.time.start for number in sorted(numbers) if calendar.day(number * DAY) in days]


def _clashes(persona: Persona, index: int, story: Story, specs: dict[str, PlaceSpec]) -> Iterator[str]:
    duty, calendar, others = persona.routine[index], story.calendar, wakings(persona)
    time, starts = duty.time, _starts(duty, story, [line.days for line in others])

    def on(failing: list[int]) -> str:
        names = dict.fromkeys(calendar.days[calendar.day(minute).weekday()] for minute in failing)
        return f" on {', '.join(names)}" if len(names) < 7 else ""

    for holder in lineage(duty.place or ""):
        hours = specs[holder].hours(calendar.first_day) if holder in specs else None
        if hours is None or is_within(persona.home, holder):
            continue
        shut = [start for start in starts if not hours.covers(start, time.length)]
        missed = [start for start in shut if not hours.within(start, start + time.length)]
        if shut:
            fate = f"missed{on(missed)}" if missed else f"cut short{on(shut)}"
            yield f"{name_of(holder)} is open {hours}, so {time} will be {fate}."
    usual = None if persona.wakes is None or persona.sleeps is None else Span(persona.wakes, persona.sleeps)
    if usual is not None and (others or not usual.covers(time.start, time.length)):
        days = {start: waking_day(usual, others, calendar, start) for start in starts}
        if abed := [start for start, (wakes, sleeps) in days.items() if start < wakes or start + time.length > sleeps]:
            awake = "-".join(map(clock, days[abed[0]]))
            yield f"{persona.name} is awake {awake}, which does not cover {time}{on(abed)}."
    for other in persona.routine[:index]:
        theirs = _starts(other, story, [Days.parse(duty.days)])
        mine = _starts(duty, story, [Days.parse(other.days)])
        if both := [a for a in mine if any(a < b + other.time.length and b < a + time.length for b in theirs)]:
            yield f'{time} overlaps "{other.activity}" at {other.time}{on(both)}.'


def check_events(story: Story, personas: Sequence[Persona], reporter: Reporter) -> None:
    """Reports events that fall outside the run, or that need someone who is away."""
    timed = sorted(((event.at, index) for index, event in enumerate(story.events) if event.at), key=lambda cue: cue)
    away = {
        p.name: _Absence.NOT_ARRIVED
        for p in personas
        if any(e.arrive and p.answers_to(e.arrive.who) for e in story.events)
    }
    for event in story.events:
        if event.arrive and event.when:  # There is no telling when that will be.
            away = {name: why for name, why in away.items() if name not in _meant(event.arrive.who, personas)}
    for at, index in timed:
        event, keys = story.events[index], ("events", index)
        if at < story.start:
            reporter.report(keys, f"This event is before the start, {story.start:%Y-%m-%d %H:%M}. Move it later.")
        elif at - story.start >= timedelta(hours=story.hours):
            reporter.report(keys, "This event is after the end. Only a longer run meets it.", "warning")
        if fault := _absence(event, personas, away):
            reporter.report((*keys, event.kind), f"{fault} by {at:%Y-%m-%d %H:%M}. Move one of the two events.")
        if event.leave and not event.when:
            away |= dict.fromkeys(_meant(event.leave.who, personas), _Absence.LEFT)
        if event.arrive:
            come = _meant(event.arrive.who, personas)
            away = {name: why for name, why in away.items() if name not in come or why is _Absence.LEFT}


def check_waking(story: Story, personas: Sequence[Persona], reporter: Reporter) -> None:
    """Warns if everyone sleeps from the start to the end. Hours that are left to a mind are taken at their longest."""
    start = story.calendar.minute(story.start)

    def gets_up(persona: Persona) -> int:
        wakes = _LONGEST_DAY.start if persona.wakes is None else persona.wakes
        sleeps = _LONGEST_DAY.end if persona.sleeps is None else persona.sleeps
        return waking_day(Span(wakes, sleeps), wakings(persona), story.calendar, start)[0] if wakes != sleeps else start

    if personas and (first := min(map(gets_up, personas))) >= start + story.hours * 60:
        message = f"Everyone sleeps through the whole run: nobody is up before {clock(first)}."
        reporter.report(("hours",), f"{message} Start it later, or make it longer.", "warning")


def check_things(story: Story, personas: Sequence[Persona], world: WorldSpec, reporter: Reporter) -> None:
    """Warns of a thing that an event or an act needs, and that is nowhere in the story. It is most likely misspelt."""
    gifts: list[tuple[Keys, Give | None]] = [
        (("events", index), event.give) for index, event in enumerate(story.events)
    ]
    needed: list[tuple[Keys, str]] = []
    for index, act in enumerate(story.acts):
        gifts += [(("acts", index, "then", number), one.give) for number, one in enumerate(act.then)]
        needed += [(("acts", index, "when", "has"), thing) for thing in act.when.has]
        needed += [(("acts", index, "uses_up"), thing) for thing in act.uses_up]
    needed += [((*keys, "give", "thing"), gift.thing) for keys, gift in gifts if gift and gift.giver and gift.thing]
    held = [*(persona.has for persona in personas), *world.things.values(), *(act.gives for act in story.acts)]
    made = (gift.thing for _, gift in gifts if gift and gift.thing and not gift.giver)
    known = {thing.casefold(): thing for things in (*held, made) for thing in things}
    for keys, thing in needed:
        if thing.casefold() not in known:
            message = f'Nobody has "{thing}", and nothing gives it. {suggest(thing, known.values())}'
            reporter.report(keys, message.strip(), "warning")


def _meant(names: tuple[str, ...], personas: Sequence[Persona]) -> list[str]:
    return [persona.name for persona in personas if persona.answers_to(names)]


def _absence(event: ScheduledIntervention, personas: Sequence[Persona], away: dict[str, _Absence]) -> str | None:
    """Whom the event needs, and cannot have: a person by name, or all of a group."""
    if event.arrive:
        gone = [name for name in event.arrive.who if away.get(name) is _Absence.LEFT]
        return f"{gone[0]} has left for good" if gone else None
    for name in event.details.people_needed:
        meant = _meant((name,), personas)
        if not meant or any(one not in away for one in meant):
            continue
        may_yet_arrive = event.when and away[meant[0]] is _Absence.NOT_ARRIVED
        if not may_yet_arrive:
            who = name if meant == [name] else f"Everyone in {name}"
            return f"{who} {away[meant[0]].value}"
    return None
