"""Where a run stands: its clock, whether it is going, and what it waits for."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from townsfolk.api.runs import Run
from townsfolk.errors import InputError
from townsfolk.runs.folder import RunFolder, Status
from townsfolk.runs.live_inputs import waiting_inputs
from townsfolk.storage.database import FILE


@dataclass(frozen=True, slots=True)
class RunClock:
    """A run's span, in game minutes. `now` is the first minute that it has not lived."""

    first: int
    now: int
    end: int
    waits_for_move: bool
    """Whether the clock stands still until the user, who plays someone, makes a move."""

    @property
    def has_begun(self) -> bool:
        """Whether any minute has been lived."""
        return self.now > self.first

    @property
    def share_lived(self) -> float:
        """From 0 to 1."""
        return min(1.0, (self.now - self.first) / (self.end - self.first))


@dataclass(frozen=True, slots=True)
class Standing:
    """Whether a run is going and, if it is paused, why."""

    status: Status
    reason: str | None
    is_pause_expected: bool
    """Whether the user brought the pause about, by asking for it or by forking, so that it needs no warning."""
    waiting_interventions: int
    parent_name: str | None
    """The name of the run that it was forked from."""
    earlier_release: str | None
    """The release that it was last lived under, if it would go on under other rules than it had then."""
    own_parts: tuple[str, ...]
    """The labels of its user's own mind, retriever and faculties, which it cannot go on without being given."""


@dataclass(frozen=True, slots=True)
class Glance:
    """Enough of a run to tell that it has been started, stopped, renamed or replaced since the last glance."""

    identity: int | None
    name: str
    stopped_at: int | None
    """The minute at which it stands, or None while it runs."""


def identity(folder: Path) -> int | None:
    """Tells a run that is open from another that has since been made in its folder. None if there is no run there."""
    try:
        return (folder / FILE).stat().st_ino
    except OSError:
        return None


def glance(folder: Path) -> Glance | None:
    """None if the run cannot be read. It does not read the scenario, so it is cheap enough to poll for every run."""
    try:
        run = RunFolder(folder)
        with closing(run.journal):
            is_running = run.journal.get("running") and run.is_locked()
            return Glance(identity(folder), run.name, None if is_running else run.now)
    except InputError:
        return None


def run_clock(run: Run) -> RunClock:
    """The run's clock. It is cheap enough to read for every frame."""
    folder = run.folder
    return RunClock(run.scenario.first_minute, folder.now, folder.end, bool(folder.waits_for))


def standing(run: Run) -> Standing:
    """The run's status. For a live run this tries its lock, which takes some hundredths of a second."""
    status, pause = run.folder.status()
    parent, outdated = run.folder.parent, run.folder.outdated_stretch()
    return Standing(
        status=status,
        reason=pause.reason if pause else None,
        is_pause_expected=pause is not None and pause.cause in ("requested", "forked"),
        waiting_interventions=len(waiting_inputs(run.folder)),
        parent_name=parent.name if parent else None,
        earlier_release=outdated.release if outdated else None,
        own_parts=tuple(plugin.label for plugin in run.folder.plugins.each),
    )
