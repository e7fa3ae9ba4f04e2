"""A scenario's files as plain data, and the draft that saves changes to them.

The data is untyped on purpose: a value that is wrong has to be kept, and shown, until its author mends it.
"""

from townsfolk.authoring.changes import FieldChange, changes_between, without_changes
from townsfolk.authoring.editable_scenario import ChangedElsewhere, EditableScenario
from townsfolk.authoring.mentions import Mention, Names, with_mentions_updated, with_secrets_followed
from townsfolk.scenario.fields import Keys
from townsfolk.scenario.folder import as_yaml
from townsfolk.scenario.history import Cause, Contents
from townsfolk.scenario.long_form import (
    STORY,
    WORLD,
    Data,
    Files,
    as_text,
    at,
    personas,
    put,
    records,
    short_form,
    text_at,
    texts_at,
)

__all__ = [
    "STORY",
    "WORLD",
    "Cause",
    "ChangedElsewhere",
    "Contents",
    "Data",
    "EditableScenario",
    "FieldChange",
    "Files",
    "Keys",
    "Mention",
    "Names",
    "at",
    "changes_between",
    "personas",
    "record_as_yaml",
    "records",
    "rename_topic",
    "text_at",
    "texts_at",
    "with_value",
    "without_changes",
]


def with_value(files: Files, file: str, keys: Keys, value: object) -> Files:
    """Sets one field. None takes it away. An event that waits for a secret follows it to its new id."""
    written = None if value is None else as_text(value)
    changed = files | {file: put(files.get(file), keys, written)}
    return with_secrets_followed(files, changed, file) if keys[:1] == ("secrets",) else changed


def rename_topic(files: Files, topic: Keys, name: str) -> Files:
    """Changes the id of the topic at those keys of scenario.yaml, and wherever an event waits for it."""
    old_name = text_at(files[STORY], *topic, "id")
    renamed = with_value(files, STORY, (*topic, "id"), name)
    return with_mentions_updated(files, renamed, ("topic",), old_name, name)


def record_as_yaml(record: Data) -> str:
    """A persona or a place, as its file would have it."""
    return as_yaml(short_form(record))
