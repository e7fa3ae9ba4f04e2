"""The rehearsal's steps: an everyday script for the hour's activity, played on the objects that are there."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import chain, cycle, islice
from pathlib import Path
from typing import Any

import yaml

from townsfolk.cognition.planning.spots import Spot
from townsfolk.cognition.planning.steps import StepAnswer, StepsAnswer, StepsQuestion
from townsfolk.cognition.planning.whereabouts import PlaceQuestion, Whereabouts
from townsfolk.cognition.viewpoint import Me
from townsfolk.language.cues import Cue, WordList
from townsfolk.language.prose import words
from townsfolk.language.registry import story_languages
from townsfolk.minds.rehearsal.context import RuleContext
from townsfolk.minds.rehearsal.planning.meals import meals_in
from townsfolk.place_paths import is_within, name_of

ScriptStep = tuple[str, str, str, str, str]
"""An activity, what an onlooker sees, an emoji, objects, and the object's state. `scripts.yaml` explains them."""

_GLANCE = (("!reading the {thing}", "reading", "📌", "notice board, noticeboard, bulletin board, poster", ""),)
_SEATS = "desk, table, seating, sofa, chair, bench, counter"


@dataclass(frozen=True)
class Script:
    """How an everyday activity goes. `away` is the script for when it is done away from home."""

    name: str = ""
    staff: bool = False
    mood: str = "content"
    first: tuple[ScriptStep, ...] = ()
    middle: tuple[ScriptStep, ...] = ()
    last: tuple[ScriptStep, ...] = ()
    away: Any = None


@cache
def scripts() -> list[Script]:
    """The scripts, in the order in which they are tried."""
    entries = yaml.safe_load(Path(__file__).with_name("scripts.yaml").read_text("utf-8"))
    return [Script(**entry) for entry in entries]


@cache
def _script_cues(language: str | None) -> list[tuple[re.Pattern[str], Script]]:
    cued = []
    for script in scripts()[:-1]:
        cues = [one.script_cues[script.name] for one in story_languages(language)]
        cued.append((re.compile("|".join(cues), re.I), script))
    return cued


def _script_for(task: str, language: str | None) -> Script:
    return next((script for cue, script in _script_cues(language) if cue.search(task)), scripts()[-1])


@cache
def object_words(objects: str, language: str | None) -> list[tuple[str, ...]]:
    """The words of each name that a script's objects may have in a story, in order of preference."""
    kinds = [kind.strip() for kind in objects.split(",") if kind]
    return [words(name) for kind in kinds for one in story_languages(language) for name in one.object_names(kind)]


@StepsQuestion.rehearsed_by
def steps(question: StepsQuestion, context: RuleContext) -> StepsAnswer:
    """The steps of each hour that is asked for. They may be used again, unless they are at an event."""
    attending = context.say("attending {what}", what="").strip()
    answer: dict[str, Any] = {"everyday": not any(one.hour.activity.startswith(attending) for one in question.each)}
    for one in question.each:
        for key, value in _one_hour(one, context).items():
            answer.setdefault(key, value)
    return StepsAnswer.model_validate(answer)


@PlaceQuestion.rehearsed_by
def place(question: PlaceQuestion, context: RuleContext) -> Whereabouts:
    """Toward the spot that its script gave the step."""
    step = question.unplaced[0].step
    toward = (
        name for name, spots in question.branches.items() for spot in spots if spot.path == (step.object or step.place)
    )
    return Whereabouts(where=next(toward, next(iter(question.branches))), thing_is=step.state)


def _one_hour(question: StepsQuestion, context: RuleContext) -> dict[str, Any]:
    hour = question.hour
    say = context.say
    task = Cue.STAGE_OF_A_TASK.removed_from(hour.activity)
    script = _script_for(task, question.me.language)
    if script.away and not is_within(question.me.home, hour.place):
        script = Script(**script.away)
    meal = say(next(iter(meals_in(task)), "a meal"))

    def parts(script_steps: tuple[ScriptStep, ...]) -> list[StepAnswer]:
        played = []
        for activity, seen, emoji, objects, state in script_steps:
            if objects == "*":
                spot = _any(question, context)
            elif objects == "?":
                spot = _nearest(question, task, context)
            else:
                spot = _named(question, objects, script.staff)
            if spot or not activity.startswith("!"):
                where = spot or _named(question, _SEATS, script.staff) or _usable(question, script.staff)[0]
                text = say(activity.lstrip("!"), task=task, meal=meal, thing=name_of(where.label))
                minutes = context.pick((question.longest * 2 // 3, question.longest))
                played.append(
                    StepAnswer(
                        activity=text,
                        minutes=minutes,
                        where=where.label,
                        seen=say(seen),
                        emoji=emoji,
                        thing_is=say(state) if spot else "",
                    )
                )
        return played

    # What a replan left of an hour does not begin all over again.
    first = parts(script.first) if question.start - hour.start < question.longest else []
    middle = parts(script.middle)
    last = parts(script.last)
    count = len(question.keys)
    if middle[0].activity.startswith(say("eating {meal}", meal="")) and len(first) > 1:
        first = first[: max(0, count - 2)]  # So that leaving early, or a talk, does not take the whole meal.
    turn = hour.start // 60 % len(middle)
    rounds = list(islice(cycle(middle), turn, turn + max(1, count - len(first) - len(last))))
    if len(rounds) > 2 and (glance := parts(_GLANCE)) and context.chance(0.2):
        rounds[-1] = glance[0]
    keys = chain(question.keys, (f"{question.keys[-1]}{letter}" for letter in "bcdefgh"))
    mood = question.in_mind.mood
    is_from_a_chore = not mood or any(say(one.mood) in mood for one in scripts())
    return dict(zip(keys, first + rounds + last, strict=False), mood=say(script.mood) if is_from_a_chore else "")


def _usable(question: StepsQuestion, staff: bool) -> list[Spot]:
    """Their own room's things first, washrooms last, and nothing that they know to be dangerous."""
    spots = [spot for spot in question.spots if not Cue.DANGER.is_in(spot.state)]
    if not staff:
        spots = [spot for spot in spots if "behind" not in words(spot.label)]
    ordered = sorted(
        spots, key=lambda spot: (Cue.WASHROOM.is_in(spot.label), not is_within(spot.place, question.me.home))
    )
    return ordered or list(question.spots)


def _named(question: StepsQuestion, objects: str, staff: bool) -> Spot | None:
    """A usable object of the first of these kinds that is there."""
    usable = _usable(question, staff)
    for name in object_words(objects, question.me.language):
        if found := [spot for spot in usable if spot.object and _is_called(spot.object, name)]:
            return _their_usual(found, question.me)
    return None


def _is_called(path: str, name: tuple[str, ...]) -> bool:
    """The object's own name ends in the last word. The others may be in its room's name."""
    return words(name_of(path))[-1:] == name[-1:] and set(name) <= set(words(path))


def _their_usual(spots: list[Spot], me: Me) -> Spot:
    """Of two counters, the one that their own story names. Regulars keep to their own table."""
    background = words(me.background)
    counts = [sum(map(background.count, set(words(name_of(spot.object or ""))))) for spot in spots]
    most_named = [spot for spot, count in zip(spots, counts, strict=True) if count == max(counts)]
    if is_within(most_named[0].place, me.home):
        return most_named[0]
    return most_named[sum(map(ord, me.name)) % len(most_named)]


def _any(question: StepsQuestion, context: RuleContext) -> Spot | None:
    things = [spot for spot in question.spots if spot.object]
    return context.pick(things) if things else None


def _nearest(question: StepsQuestion, task: str, context: RuleContext) -> Spot | None:
    """The object that is nearest in meaning to the task. Away from home, any will do if none is near."""
    things = [spot for spot in _usable(question, staff=True) if spot.object and not _is_private(spot)]
    if not things:
        return None
    at, cosine = context.vectors.nearest(task, [name_of(spot.label) for spot in things])
    if cosine > 0.3:
        return things[at]
    return None if is_within(question.me.home, question.hour.place) else context.pick(things)


def _is_private(spot: Spot) -> bool:
    is_a_bed = any(word in WordList.BED.words for word in words(spot.label)[-1:])
    return is_a_bed or Cue.WASHROOM.is_in(spot.label)
