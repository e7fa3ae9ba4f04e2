"""What an edit would change in the fields that an author has written, so that each change can be seen and declined."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from townsfolk.scenario.fields import Keys
from townsfolk.scenario.long_form import Files, put, text_at


@dataclass(frozen=True, slots=True)
class FieldChange:
    """A value in a file, before and after. None is no value. `owner` is the persona, or else the file."""

    file: str
    keys: Keys
    owner: str
    before: Any
    after: Any

    @property
    def field(self) -> str:
        """Such as "routine, 2, activity"."""
        return ", ".join(str(key + 1 if isinstance(key, int) else key) for key in self.keys)

    @property
    def texts(self) -> tuple[str, str]:
        """The two values, for a reader."""
        return _readable(self.before), _readable(self.after)

    def __str__(self) -> str:
        before, after = self.texts
        if not before:
            change = f'set to "{after}"'
        elif after.startswith(before):
            change = f'added "{after.removeprefix(before).lstrip("; ")}"'
        else:
            change = f'"{before}" is now "{after}"' if after else f'"{before}" is taken out'
        return f"{self.owner}, {self.field}: {change}"


def changes_between(before: Files, after: Files) -> list[FieldChange]:
    """In the files that both have."""
    return [
        FieldChange(file, keys, text_at(data, "name") if file.startswith("personas/") else file, old, new)
        for file, data in after.items()
        if file in before
        for keys, old, new in _differences(before[file], data, ())
    ]


def without_changes(files: Files, declined: Iterable[FieldChange]) -> Files:
    """The files that came after, with these fields as they were before."""
    files = dict(files)
    for change in declined:
        files[change.file] = put(files[change.file], change.keys, change.before)
    return files


def _differences(old: Any, new: Any, keys: Keys) -> Iterator[tuple[Keys, Any, Any]]:
    if old is new or old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _differences(old.get(key), new.get(key), (*keys, key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from _differences(*pair, (*keys, index))
    else:
        yield keys, old, new


def _readable(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(map(_readable, value))
    if isinstance(value, dict):
        return ", ".join(("" if key == "text" else f"{key}: ") + _readable(part) for key, part in value.items())
    return " ".join(str(value or "").split())
