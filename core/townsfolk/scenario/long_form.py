"""A scenario's files as plain data, with every shorthand written out so that an editor meets one shape.

Scalars are text, whatever they stand for, so a value that is wrong can be kept until it is mended.
"""

import re
from collections import deque
from collections.abc import Iterator
from typing import Any

from townsfolk.language.punctuation import LIST_COMMAS
from townsfolk.scenario.fields import Keys, tidy

STORY, WORLD = "scenario.yaml", "world.yaml"
Data = dict[str, Any]
Files = dict[str, Data]

_NAMES = ("traits", "tags", "only", "days", "confide_to", "keywords", "cover_keywords", "to", "who", "except", "with",
          "has", "uses_up", "gives", "choices", "known_to")  # fmt: skip
_LISTS = ("goals", "sleep", "routine", "topics", "events", "lines", "acts", "then")
_OF_INTERVENTIONS = ("events", "then")
# A list whose items may be just this one of their keys.
_RECORDS = {"places": "name", "objects": "name", "secrets": "text", "memories": "text", "lore": "text", "open": "time"}
_INTERVENTIONS = {"announce": "text", "arrive": "who", "leave": "who", "lock": "place", "open": "place"}


def long_form(value: Any, key: str = "", parent: str = "") -> Any:
    """The value with every shorthand written out. It stands under `key`, which stands under `parent`."""
    if isinstance(value, str) and parent in _OF_INTERVENTIONS and key in _INTERVENTIONS:
        value = {_INTERVENTIONS[key]: value}
    elif isinstance(value, str) and key in _NAMES and parent != "lines":
        value = [part.strip() for part in re.split(f"[{LIST_COMMAS}]", value) if part.strip()]
    elif not isinstance(value, list) and _holds_a_list(key, parent):
        value = [value]
    if isinstance(value, list):
        items = ({_RECORDS[key]: item} if isinstance(item, str) and key in _RECORDS else item for item in value)
        return [_record(item, key) if isinstance(item, dict) else long_form(item) for item in items]
    if isinstance(value, dict) and key == "feelings":
        return {name: _record(part, "") if isinstance(part, dict) else part for name, part in value.items()}
    if isinstance(value, dict):
        return dict(value) if key in ("relationships", "calendar", "attributes") else _record(value, key)
    return value


def _holds_a_list(key: str, parent: str) -> bool:
    if parent in _OF_INTERVENTIONS:
        return False
    return key in (*_LISTS, *_RECORDS) or (key, parent) == ("knows", "")


def _record(value: Data, key: str) -> Data:
    return {(name := written.strip().lower()): long_form(part, name, key) for written, part in value.items()}


def short_form(value: Any, key: str = "") -> Any:
    """The value as a person would write it: the reverse of `long_form`."""
    if isinstance(value, list):
        lone = [_RECORDS.get(key)]
        items = [item[lone[0]] if isinstance(item, dict) and list(item) == lone else short_form(item) for item in value]
        return items[0] if key == "open" and len(items) == 1 and isinstance(items[0], str) else items
    if isinstance(value, dict):
        return {name: short_form(part, name) for name, part in value.items()}
    if value in ("true", "false"):
        return value == "true"
    if re.fullmatch(r"[0-9]+\.[0-9]+", value) and value == repr(float(value)):
        return float(value)
    is_a_short_number = re.fullmatch("0|-?[1-9][0-9]{0,8}", value)
    return int(value) if is_a_short_number else value


def as_text(value: Any) -> Any:
    """The value with its numbers and booleans as strings, and without what is None."""
    if isinstance(value, dict):
        return {str(key): as_text(part) for key, part in value.items() if part is not None}
    if isinstance(value, list | tuple):
        return [as_text(item) for item in value if item is not None]
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:.12g}" if isinstance(value, float) else str(value)


def at(data: Any, keys: Keys) -> Any:
    """The value that the keys lead to, or None if there is nothing there."""
    for key in keys:
        if isinstance(data, dict):
            data = data.get(key)
        else:
            data = data[key] if isinstance(data, list) and isinstance(key, int) and key < len(data) else None
    return data


def put(data: Any, keys: Keys, value: Any) -> Any:
    """A copy with the value there, which shares all that is unchanged. None takes it away."""
    if not keys:
        return value
    key, rest = keys[0], keys[1:]
    inner = put(at(data, (key,)), rest, value)
    if isinstance(key, int):
        items = data if isinstance(data, list) else []
        replacement = [] if inner is None else [inner]
        return [*items[:key], *replacement, *items[key + 1 :]]
    merged = (data if isinstance(data, dict) else {}) | {key: inner}
    return {name: part for name, part in merged.items() if part is not None}


def records(data: Any, key: str) -> list[tuple[int, Data]]:
    """The mappings in the list under `key`, each with its index."""
    items = at(data, (key,))
    return [
        (index, item) for index, item in enumerate(items if isinstance(items, list) else ()) if isinstance(item, dict)
    ]


def text_at(data: Any, *keys: str | int) -> str:
    """The string that the keys lead to, or "" if there is none."""
    return value if isinstance(value := at(data, keys), str) else ""


def texts_at(data: Any, *keys: str | int) -> list[str]:
    """The strings in the list that the keys lead to."""
    return [item for item in value if isinstance(item, str)] if isinstance(value := at(data, keys), list) else []


def personas(files: Files) -> dict[str, Data]:
    """Each persona's data, by file."""
    return {file: data for file, data in files.items() if file.startswith("personas/")}


Part = tuple[str, Keys, Data]
_walked: deque[tuple[Any, list[Part]]] = deque(maxlen=4)


def tree(world: Any) -> list[Part]:
    """Every place and object, each after what holds it, with its path and position. An edit asks for it many times."""
    if (found := next((parts for known, parts in list(_walked) if known is world), None)) is None:
        _walked.append((world, found := list(_below(world, "", ()))))
    return found


def _below(holder: Any, path: str, keys: Keys) -> Iterator[Part]:
    for kind in ("objects", "places"):
        for index, part in records(holder, kind):
            own, here = path + tidy(text_at(part, "name")), (*keys, kind, index)
            yield own, here, part
            if kind == "places":
                yield from _below(part, f"{own}/", here)
