"""A fork: a new run that shares another's past, and holds its replies so as not to pay for them again."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from townsfolk.engine.events import InputTaken
from townsfolk.engine.inputs import Input
from townsfolk.errors import InputError
from townsfolk.runs.folder import FORKED, Parent, RunFolder
from townsfolk.runs.options import Options
from townsfolk.runs.persona_changes import changed_personas
from townsfolk.runs.plugins import Plugins
from townsfolk.runs.waiting import WaitingInput, all_waiting
from townsfolk.scenario.folder import read_files
from townsfolk.scenario.people import Persona
from townsfolk.scenario.settings import Settings
from townsfolk.storage.inbox import INPUT
from townsfolk.storage.new_folder import new_journal


@dataclass(frozen=True)
class ForkChoices:
    """`settings` and `personas` change its parent's. With `keeps_inputs` it gets the parent's later inputs again."""

    options: Options
    plugins: Plugins
    settings: Mapping[str, Any]
    keeps_inputs: bool
    personas: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)


def fork(parent: RunFolder, minute: int, path: Path, choices: ForkChoices) -> None:
    """`minute` is the first that the fork lives itself. The parent is only read."""
    scenario = parent.journal.get("scenario")
    scenario["settings"] |= _changed(parent.scenario.settings, choices.settings).model_dump(mode="json")
    changed = changed_personas(parent.scenario, choices.personas)
    before = {one["name"]: one for one in scenario["personas"] if one["name"] in changed}
    scenario["personas"] = [
        changed[one["name"]].model_dump(mode="json") if one["name"] in changed else one for one in scenario["personas"]
    ]
    last_shared = _last_shared(parent, minute)
    stretches = (one for one in parent.stretches if one.now < minute or one.after < last_shared)
    past = [replace(one, personas=before | one.personas) for one in stretches]
    as_they_were = map(Persona.model_validate, past[-1].personas.values() if past else ())
    as_they_are = parent.scenario.by_name | changed
    revisions = [(minute, Input(revised=one).stored()) for one in as_they_were if one != as_they_are[one.name]]
    later = _later_inputs(parent, last_shared) if choices.keeps_inputs else []
    # What waits for the parent's present waits in the same way for a fork that is made there.
    posted = [one for one in later if one.request is not None and one.minute == minute]
    with new_journal(path, read_files(parent.path / "scenario")) as journal:
        journal.inherit(parent.journal, last_shared)
        journal.set(
            scenario=scenario,
            world=parent.journal.get("world"),
            options=choices.options.model_dump(),
            plugins=choices.plugins.labels,
            parent=asdict(Parent(str(parent.path), parent.name, minute)),
            inherited_inputs=revisions + [(one.minute, one.given.stored()) for one in later if one not in posted],
            stretches=[asdict(stretch) for stretch in past],
            now=minute,
            **FORKED.as_stored,
        )
        for one in posted:
            journal.inbox.post(INPUT, one.given.stored())


def _last_shared(parent: RunFolder, minute: int) -> int:
    """The number of an event. A fork at the parent's present also shares what a game has done since the last minute."""
    (last, now), lived = parent.journal.head(), parent.journal.head(minute - 1)[0]
    has_interludes = minute == now and any(parent.journal.events(InputTaken, last, lived))
    return last if has_interludes else lived


def _later_inputs(parent: RunFolder, after: int) -> list[WaitingInput]:
    """What it took after that event, and what it has yet to take.

    Changes of persona are left out: a fork has its parent's latest personas from its own first minute.
    """
    while True:
        head, waiting = parent.journal.head(), all_waiting(parent)
        if parent.journal.head() == head:  # Otherwise a live parent has moved on, and may have taken one of them.
            break
    taken = [WaitingInput(minute, event.given) for minute, event in parent.journal.events(InputTaken, head[0], after)]
    return [one for one in taken + waiting if not one.given.revised]


def inherited_inputs(run: RunFolder) -> dict[int, list[Input]]:
    """What the parent was given at each minute that the fork has yet to live."""
    found: dict[int, list[Input]] = defaultdict(list)
    for one in all_waiting(run):
        if one.request is None:
            found[one.minute].append(one.given)
    return found


def _changed(settings: Settings, changes: Mapping[str, Any]) -> Settings:
    changed = settings.changed(changes)
    if changed.walking_speed != settings.walking_speed:
        raise InputError("A fork keeps its walking_speed: the walks of its past are timed by it.")
    return changed
