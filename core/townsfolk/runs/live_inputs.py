"""Gives a run an input. It is checked first, and kept in the inbox until a writer has journalled it."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import ValidationError

from townsfolk.engine.inputs import Input
from townsfolk.errors import InputError
from townsfolk.runs.folder import RunFolder
from townsfolk.scenario.directory import Directory, Refusing
from townsfolk.scenario.document import first_fault
from townsfolk.scenario.interventions import Announce, Arrive, Details, Intervention
from townsfolk.scenario.people import EVERYONE
from townsfolk.scenario.references import References
from townsfolk.storage.inbox import INPUT


def give(run: RunFolder, given: Input) -> int:
    """Returns the request's number in the inbox."""
    return run.journal.inbox.post(INPUT, given.stored())


def waiting_inputs(run: RunFolder) -> list[Input]:
    """Those that no writer has taken yet."""
    return [Input.model_validate_json(one.body) for one in run.journal.inbox.waiting() if one.kind == INPUT]


def references(run: RunFolder) -> References:
    """What resolves the names of the run's people, places and objects."""
    scenario = run.scenario
    return References(scenario.world, scenario.personas, scenario.calendar)


def present(run: RunFolder) -> list[str]:
    """The personas who are in the town now, or will be as soon as it wakes."""
    scenario, (last, now) = run.scenario, run.journal.head()
    if now == scenario.first_minute:
        return [persona.name for persona in scenario.personas if persona.name not in scenario.latecomers]
    gone = run.gone(last)
    return [event.agent for event in run.journal.latest_actions(list(scenario.ages), last) if event.agent not in gone]


def checked_intervention(run: RunFolder, written: Mapping[str, Any], players: Sequence[str] = ()) -> Intervention:
    """`written` is as an event in scenario.yaml, without its cue. These players may give and be given things too."""
    found = references(run)
    try:
        intervention = Intervention.model_validate(written)
        if intervention.give and players:
            names, tags = [*run.scenario.ages, *players], [tag for one in run.scenario.personas for tag in one.tags]
            found.persons = Directory("person", names, by_first_name=True)
            found.people = Directory("person or tag", [EVERYONE, *tags, *names], by_first_name=True)
        intervention = found.intervention(intervention, Refusing())
    except ValidationError as error:
        raise InputError(first_fault(error, Intervention)) from error
    _require_its_people(run, intervention.details, players)
    return intervention


def _require_its_people(run: RunFolder, details: Details, players: Sequence[str]) -> None:
    here, gone = set(present(run)), set(run.gone())
    for waiting in waiting_inputs(run):
        if waiting.intervention and waiting.intervention.arrive:
            here.update(run.scenario.people(waiting.intervention.arrive.who))
    is_for_whoever_is_there = isinstance(details, Announce) and details.place
    for name in details.who if isinstance(details, Arrive) else details.people_needed:
        if name in players:
            continue
        meant = set(run.scenario.people((name,)))
        if meant <= gone:
            raise InputError(f"{name} has left the town for good.")
        if isinstance(details, Arrive):
            if meant - gone <= here:
                raise InputError(f"{name} is in the town already.")
        elif not meant & here and not is_for_whoever_is_there:
            raise InputError(f"{name} has not arrived in the town yet.")
