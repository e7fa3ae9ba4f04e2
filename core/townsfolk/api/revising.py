"""Renaming things in a scenario, and going back to its earlier versions."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from townsfolk.api.editing.files import rename_topic, with_value
from townsfolk.authoring import cast, places, user_scenarios
from townsfolk.authoring.changes import changes_between
from townsfolk.authoring.editable_scenario import EditableScenario
from townsfolk.authoring.mentions import Names
from townsfolk.errors import InputError, suggest
from townsfolk.scenario import history
from townsfolk.scenario.history import Version
from townsfolk.scenario.library import find_scenario
from townsfolk.scenario.long_form import STORY, Files, personas, records, text_at
from townsfolk.scenario.models import default_secret_id

__all__ = ["Version", "own_draft", "rename", "restore_version", "versions"]


def own_draft(scenario: str | Path) -> EditableScenario:
    """The scenario, to be changed where it is. A bundled one or a pack is refused."""
    draft = EditableScenario(scenario)
    if user_scenarios.is_bundled(draft.folder) or (Path(scenario).is_file() and Path(scenario).name != STORY):
        raise InputError(f"{scenario} cannot be changed. Give the folder of a scenario of your own.")
    return draft


def rename(scenario: str | Path, old: str, new: str, *, keep_text: bool = False, dry_run: bool = False) -> list[str]:
    """Renames a person, place, object, topic or secret. Returns each change to written text, as a line.

    References always follow. With `keep_text` written text does not, and with `dry_run` nothing is saved.
    """
    draft = own_draft(scenario)
    renaming = _renaming(draft.files, old, new)
    bare, worded = renaming(in_prose=False), renaming(in_prose=not keep_text)
    if not dry_run:
        draft.save(worded)
    return [str(change) for change in changes_between(bare, worded)]


def versions(scenario: str | Path) -> list[Version]:
    """A scenario's versions, the latest first. Each has its `number`, `time`, `cause` and the `files` that changed."""
    return history.versions(find_scenario(scenario))


def restore_version(scenario: str | Path, number: int) -> None:
    """Makes a scenario as it was in that version. How it stands now is kept as a version too."""
    own_draft(scenario).restore(number)


def _renaming(files: Files, old: str, new: str) -> Callable[..., Files]:
    names = Names(files)
    kinds = ("person", "place", "object", "topic")
    meant = {kind: found for kind in kinds if (found := names.meant(kind, old)) and found not in names.tags}
    exact = {kind: found for kind, found in meant.items() if found == old}
    if len(meant := exact or meant) > 1:
        raise InputError(f'"{old}" could be {" or ".join(f"the {kind} {name}" for kind, name in meant.items())}.')
    if not meant:
        doubt = next(filter(None, (names.doubt(kind, old) for kind in kinds)), None)
        known = [*names.people, *names.places, *names.topics]
        raise InputError(doubt or f'Nobody and nothing is called "{old}". {suggest(old, known)}')
    [(kind, name)] = meant.items()
    if kind == "person":
        return partial(cast.rename_persona, files, cast.file_of(files, name) or "", new)
    if kind != "topic":
        return partial(places.rename_part, files, name, new)
    if not new.strip() or names.meant("topic", new) not in (None, name):
        raise InputError(f'"{new}" is empty or taken. Choose another name.')
    return lambda in_prose: _with_topic_renamed(files, name, new.strip())


def _with_topic_renamed(files: Files, old: str, new: str) -> Files:
    for index, topic in records(files.get(STORY), "topics"):
        if text_at(topic, "id") == old:
            return rename_topic(files, ("topics", index), new)
    for file, persona in personas(files).items():
        for index, secret in records(persona, "secrets"):
            if (text_at(secret, "id") or default_secret_id(text_at(persona, "name"), index + 1)) == old:
                return with_value(files, file, ("secrets", index, "id"), new)
    raise InputError(f"{old} is a cover story, which is named after its secret. Rename that.")
