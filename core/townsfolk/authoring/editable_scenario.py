"""A scenario that is being edited. Each change is saved at once, can be undone, and never overwrites another's."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from townsfolk.authoring.patching import parsed, patched
from townsfolk.authoring.user_scenarios import duplicate_scenario, is_bundled
from townsfolk.errors import InputError
from townsfolk.scenario.fields import Keys
from townsfolk.scenario.folder import own_files
from townsfolk.scenario.history import Cause, Contents, change_files, files_at, finish_pending_change
from townsfolk.scenario.library import find_scenario
from townsfolk.scenario.long_form import Files, as_text, at, put
from townsfolk.scenario.text_file import decode_text
from townsfolk.world.check import Checked, check

_MOST_UNDONE = 200


class ChangedElsewhere(InputError):
    """A file is no longer as it was read. It has been read again, and nothing has been written."""


class EditableScenario:
    """A scenario's folder, open for editing.

    `files` holds each YAML file in long form, and `unreadable` those that are not valid YAML.
    """

    def __init__(self, scenario: str | Path) -> None:
        self.folder = find_scenario(scenario)
        self.files: Files = {}
        self.unreadable: set[str] = set()
        self._bytes: dict[str, bytes] = {}
        self._stamps: dict[str, tuple[int, int]] = {}
        self._undone: list[Contents] = []
        self._done: list[Contents] = []
        self.refresh()

    @cached_property
    def checked(self) -> Checked:
        """The scenario's problems as it now stands."""
        return check(self.folder)

    @property
    def can_undo(self) -> bool:
        """Whether there is a change to undo."""
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        """Whether there is an undone change to make again."""
        return bool(self._undone)

    def refresh(self) -> list[str]:
        """Reads what has been changed elsewhere, and returns those files' names. That ends what can be undone."""
        finish_pending_change(self.folder)
        stamps = {name: stamp for name in own_files(self.folder) if (stamp := self._stamp(name))}
        suspects = sorted(name for name in {*stamps, *self._stamps} if stamps.get(name) != self._stamps.get(name))
        changed = {name: found for name in suspects if (found := self._on_disk(name)) != self._bytes.get(name)}
        self._stamps = stamps
        if changed:
            self._take(changed)
            self._done, self._undone = [], []
        return list(changed)

    def get(self, file: str, keys: Keys = ()) -> Any:
        """The value at these keys in a file, or None."""
        return at(self.files.get(file), keys)

    def set(self, file: str, keys: Keys, value: Any) -> None:
        """Saves a value at these keys in a file. None takes the value away."""
        self.save(self.files | {file: put(self.files.get(file), keys, None if value is None else as_text(value))})

    def save(self, files: Files, assets: Contents | None = None, cause: Cause = "edit") -> None:
        """Saves the files as one step. One that `files` lacks is deleted, and one that is as it was is not touched."""
        changes = dict(assets or {}) | dict.fromkeys(self.files.keys() - files.keys())
        for name, data in files.items():
            if data is not self.files.get(name) and data != self.files.get(name):
                if name in self.unreadable:
                    raise InputError(f"{name} cannot be read, so it is left alone. Mend it in an editor first.")
                text = decode_text(self._bytes.get(name, b""), name)
                written = patched(text.replace("\r\n", "\n"), data)
                changes[name] = (written.replace("\n", "\r\n") if "\r\n" in text else written).encode()
        self._take_a_step(changes, cause)

    def restore(self, number: int) -> None:
        """Makes the files as they were in that version. This is a change like any other, so it loses nothing."""
        self.refresh()
        self._take_a_step({**dict.fromkeys(self._bytes), **files_at(self.folder, number)}, "restore")

    def _take_a_step(self, changes: Contents, cause: Cause) -> None:
        if changes := {name: content for name, content in changes.items() if content != self._bytes.get(name)}:
            self._done = [*self._done[-_MOST_UNDONE:], self._write(changes, cause)]
            self._undone = []

    def undo(self) -> None:
        """Takes back the latest change."""
        if self._done:
            self._undone.append(self._write(self._done[-1]))
            self._done.pop()

    def redo(self) -> None:
        """Makes the latest undone change again."""
        if self._undone:
            self._done.append(self._write(self._undone[-1]))
            self._undone.pop()

    def _write(self, changes: Contents, cause: Cause = "edit") -> Contents:
        """All or none. Returns what was there before."""
        if is_bundled(self.folder):
            self.folder = duplicate_scenario(self.folder)
        before = {name: self._bytes.get(name) for name in changes}
        if stale := change_files(self.folder, self._bytes, changes, cause):
            self._stamps |= dict.fromkeys(stale, (0, 0))
            self.refresh()
            raise ChangedElsewhere(f"{', '.join(stale)} was changed in another tab or an editor.")
        self._take(changes)
        return before

    def _take(self, contents: Contents) -> None:
        self.files = dict(self.files)
        self.__dict__.pop("checked", None)
        for name, content in contents.items():
            self.unreadable.discard(name)
            if content is None:
                self._bytes.pop(name, None)
                self.files.pop(name, None)
                continue
            self._bytes[name] = content
            if name.lower().endswith((".yaml", ".yml")) and not name.startswith("assets/"):
                data = _data_in(content)
                self.files[name] = data or {}
                self.unreadable |= {name} if data is None else set()

    def _stamp(self, name: str) -> tuple[int, int] | None:
        with suppress(OSError):
            return (stat := (self.folder / name).stat()).st_mtime_ns, stat.st_size
        return None

    def _on_disk(self, name: str) -> bytes | None:
        with suppress(OSError):
            return (self.folder / name).read_bytes()
        return None


def _data_in(content: bytes) -> dict[str, Any] | None:
    with suppress(InputError):
        text = decode_text(content, "").replace("\r\n", "\n")
        return parsed(text) if text.strip() else {}
    return None
