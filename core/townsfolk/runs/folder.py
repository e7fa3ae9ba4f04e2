"""A run's folder: a copy of its scenario, its journal, its memory store and its lock."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Literal

from filelock import FileLock, Timeout

from townsfolk.engine.fold import apply
from townsfolk.engine.state import State
from townsfolk.errors import InputError
from townsfolk.runs.journal import Journal, codec
from townsfolk.runs.options import Options
from townsfolk.scenario.folder import require_unused
from townsfolk.scenario.models import Scenario
from townsfolk.world.check import Checked
from townsfolk.world.world import World

SEARCH, LET_GO = "search", "let go"
"""Requests to whoever holds the lock."""

Status = Literal["running", "paused", "finished"]


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.journal = Journal(path)

    @classmethod
    def create(cls, path: Path, checked: Checked, options: Options) -> "RunFolder":
        scenario, world = checked.require()
        require_unused(path)
        try:
            (path / "scenario").mkdir(parents=True)
            _copy_scenario(checked.folder, path / "scenario")
        except OSError as error:
            raise InputError(f"Cannot write the run to {path}: {error.strerror}.") from error
        journal = Journal(path, create=True)
        # The run reads its scenario from here, with every default written out, so later defaults cannot change it.
        journal.set(
            scenario=scenario.model_dump(mode="json"),
            world=codec(World).dump_python(world, mode="json"),
            options=options.model_dump(),
            now=scenario.first_minute,
            reason="It has not been started.",
        )
        journal.close()
        return cls(path)

    @cached_property
    def scenario(self) -> Scenario:
        return Scenario.model_validate(self.journal.get("scenario"))

    @cached_property
    def world(self) -> World:
        world: World = codec(World).validate_python(self.journal.get("world"))
        return world

    @property
    def name(self) -> str:
        return str(self.journal.get("name") or self.path.name)

    @property
    def options(self) -> Options:
        return Options.model_validate(self.journal.get("options"))

    @property
    def minds(self) -> list[str]:
        """Every mind that has answered or will: "rehearsal", or "model:" and the model's name."""
        options = self.options
        chosen = f"model:{options.model}" if options.mind == "model" else "rehearsal"
        return list(dict.fromkeys([*self.journal.minds(), chosen]))

    @property
    def now(self) -> int:
        return self.journal.head()[1]

    @property
    def end(self) -> int:
        return self.scenario.first_minute + max(1, round(self.options.hours * 60))

    def status(self) -> tuple[Status, str | None]:
        """With the reason for a pause. A writer that died has left the lock free, so its run shows as paused."""
        if self.journal.get("running") and self.is_locked():
            return "running", None
        if self.now >= self.end:
            return "finished", None
        return "paused", "Its process stopped unexpectedly." if self.journal.get("running") else self.journal.get(
            "reason"
        )

    def is_locked(self) -> bool:
        try:
            with FileLock(self.path / "lock", timeout=0.06):
                return False
        except Timeout:
            return True

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Holds the lock. A process that is only serving searches gives it up when asked."""
        lock = FileLock(self.path / "lock")
        if self.status()[0] != "running":
            if self.is_locked():
                self.journal.post(LET_GO)
            with suppress(Timeout):
                lock.acquire(timeout=30)
        if not lock.is_locked:
            raise InputError(f"{self.path} is running already, in another process. Pause that one first.")
        try:
            yield
        finally:
            lock.release()

    def fold(self, at: int | None = None) -> State:
        """The state once minute `at` has been lived, or as the journal stands."""
        last, now = self.journal.head(at)
        state = State.blank(self.world, now)
        for entry in self.journal.entries(until=last):
            apply(entry.event, state, entry.minute)
        return state


def _copy_scenario(source: Path, target: Path) -> None:
    """Only the scenario's own files: a run may well be kept inside its scenario's folder."""
    files = [
        source / "scenario.yaml",
        source / "world.yaml",
        *source.glob("personas/**/*"),
        *source.glob("assets/**/*"),
    ]
    for file in filter(Path.is_file, files):
        copy = target / file.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
