"""Making runs, and directing them."""

import filecmp
import shutil
import warnings
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, Self

from townsfolk.api.run_reader import RunReader, When
from townsfolk.engine.inputs import Input
from townsfolk.errors import InputError
from townsfolk.home import home, slug, user_path
from townsfolk.local_model import names
from townsfolk.local_model.download import require_model
from townsfolk.memory import embedders
from townsfolk.runs import worker, writer
from townsfolk.runs.folder import RunFolder
from townsfolk.runs.forks import ForkChoices, fork
from townsfolk.runs.live_inputs import checked_intervention, give
from townsfolk.runs.open_minds import release_local_model, require_local_model
from townsfolk.runs.options import Options
from townsfolk.runs.plugins import Plugins, split_plugins
from townsfolk.runs.resolve_options import suited_to_language, trust_servers_in, with_choices
from townsfolk.runs.shared_budget import experiment_of
from townsfolk.runs.trash import put_in_trash
from townsfolk.runs.visits import Visit
from townsfolk.runs.waiting import WaitingInput, waiting_interventions, withdraw
from townsfolk.scenario.people import EVERYONE
from townsfolk.storage.database import FILE
from townsfolk.storage.inbox import PAUSE, SPEED
from townsfolk.storage.new_folder import require_room_for_a_run
from townsfolk.world.check import check

_FIXED_FOR_A_FORK = ("embedder", "embedder_url")
_FIXED_FOR_A_RUN = ("seed", *_FIXED_FOR_A_FORK)


class Run(RunReader):
    """A run's folder, whether it is live, paused or finished."""

    @classmethod
    def create(cls, scenario: str | Path, out: str | Path | None = None, **options: Any) -> Self:
        """Makes a run that has not started. `options` are the fields of `Options`, and any plug-ins."""
        checked = check(scenario)
        authored, _ = checked.require()
        plugins, options = split_plugins(options)
        chosen = with_choices(Options(hours=authored.hours), options)
        chosen = suited_to_language(chosen, authored, options.get("embedder"))
        folder = user_path(out) if out else _unused_folder(authored.title)
        require_room_for_a_run(folder)
        require_local_model(chosen)
        if chosen.rehearse and chosen.mind == "rehearsal":
            warnings.warn("No model is named, so the rehearsal answers more than --rehearse says.", stacklevel=3)
        if chosen.embedder != embedders.NGRAM and not chosen.embedder_url:
            embedders.model_files(chosen.embedder)
        trust_servers_in(options)
        RunFolder.create(folder, checked, chosen, Plugins(**plugins)).journal.close()
        made = cls(folder)
        made.folder.given_plugins = plugins
        return made

    def resume(self, *, progress: writer.Progress | None = None, **changes: Any) -> Self:
        """Goes on in this process, until the run finishes or pauses: see `status` and `reason` afterwards."""
        writer.write(self.folder, self._prepare_to_go_on(changes), progress=progress)
        if experiment := experiment_of(self.path):
            from townsfolk.study.results import Results  # pandas is slow to load.

            Results(experiment).catch_up()
        return self

    def start(self, *, speed: float | None = None, **changes: Any) -> Self:
        """Goes on in a process of its own, which outlives this one. `speed` is in game minutes a second."""
        release_local_model(self.options)  # One that an interview left loaded would take the new process's memory.
        worker.spawn(self.folder, self._prepare_to_go_on(changes), _checked_speed(speed))
        return self

    def _prepare_to_go_on(self, changes: dict[str, Any]) -> Options:
        """Takes any plug-ins among the changes, and says so if the run is about to be lived under new rules."""
        plugins, changes = split_plugins(changes)
        options = self._changed(changes)
        self.folder.journal.database.require_writable()
        self.folder.plugins_with(plugins).require()
        self.folder.given_plugins |= plugins
        self.folder.given_options = {}
        if self.folder.now < self.folder.end_of(options):
            if self.status != "running":
                require_local_model(options)
            self._warn_of_new_rules()
        return options

    def _warn_of_new_rules(self) -> None:
        if notice := self.folder.new_rules_notice():
            warnings.warn(notice, stacklevel=4)

    def pause(self) -> None:
        """Asks a live run to pause. It does so once the calls in flight are back."""
        self.folder.journal.inbox.post(PAUSE)

    def set_speed(self, speed: float | None) -> None:
        """Paces a live run, in game minutes a second. None is as fast as can be."""
        self.folder.journal.inbox.post(SPEED, _checked_speed(speed))

    def set_budget(self, *, token_budget: int | None = None, budget: float | None = None) -> None:
        """Changes the budgets of a run that is not going on, without resuming it. 0 lifts one."""
        with self.folder.writing():
            changed = self.options.changed(token_budget=token_budget, budget=budget)
            self.folder.journal.set(options=changed.model_dump())

    def intervene(self, order: Mapping[str, Any] | None = None, /, **written: Any) -> None:
        """Does anything that scenario.yaml can schedule, in its words: now if the run is live, else when it resumes."""
        give(self.folder, Input(intervention=checked_intervention(self.folder, {**(order or {}), **written})))

    def whisper(self, to: str | Sequence[str], text: str) -> None:
        """Is the inner voice of these people, or of those with these tags."""
        self.intervene(whisper={"to": _as_list(to), "text": text})

    def set(self, object: str, state: str) -> None:
        """Changes an object's state. Only those who see it learn of it."""
        self.intervene(set={"object": object, "state": state})

    def announce(self, text: str, to: str | Sequence[str] = EVERYONE, *, sender: str | None = None) -> None:
        """`to` is a place, or people and tags."""
        self.intervene(announce={"text": text, "to": _as_list(to), "from": sender})

    def waiting(self) -> list[WaitingInput]:
        """The interventions that have yet to take effect, those that a fork has from its parent among them."""
        return waiting_interventions(self.folder)

    def withdraw(self, waiting: WaitingInput) -> None:
        """Takes back one of those that `waiting` gives. A live run is refused, since it may be carrying that out."""
        withdraw(self.folder, waiting)

    def visit(
        self, name: str, *, about: str = "", place: str | None = None, detached: bool = False, new: bool = False
    ) -> Visit:
        """Enters the town as a new character, such as `about="a reporter"`, or takes over the agent of that name.

        A first name is enough to take someone over. With `new` it is a new character's all the same.
        """
        if self.status != "running":
            require_local_model(self.options)
        self._warn_of_new_rules()
        return Visit.enter(self.folder, name, about, place, detached=detached, new=new)

    def fork(
        self,
        at: When = None,
        out: str | Path | None = None,
        *,
        settings: Mapping[str, Any] | None = None,
        personas: Mapping[str, Mapping[str, Any]] | None = None,
        keep_interventions: bool = True,
        **changes: Any,
    ) -> "Run":
        """A paused copy that has yet to live the minute `at`. It is given this run's later live interventions, and
        those that are waiting, unless `keep_interventions` is false. `personas` holds, by name, keys that replace a
        persona's own from then on. `changes` are options, the seed among them.
        """
        minute = self.folder.now if at is None else self._minute(at)
        assert minute is not None
        plugins, changes = split_plugins(changes)
        choices = ForkChoices(
            self._changed(changes, _FIXED_FOR_A_FORK, minute),
            self.folder.plugins_with(plugins),
            settings or {},
            keep_interventions,
            personas or {},
        )
        folder = user_path(out) if out else _unused_folder(f"{self.path.name} fork")
        fork(self.folder, minute, folder, choices)
        made = Run(folder)
        made.folder.given_plugins = self.folder.given_plugins | plugins
        return made

    def rename(self, name: str) -> None:
        """Changes what the run is called. Its folder, and so any link to it, stays as it is."""
        if not name.strip():
            raise InputError("The name is empty.")
        self.folder.journal.set(name=" ".join(name.split())[:200])

    def delete(self, *, to_trash: bool = False) -> None:
        """Removes the run's own files, and its folder unless something else is kept there. A live run is refused."""
        with self.folder.writing():
            name = self.name if to_trash else ""
            self.close()
            # Windows moves and deletes no file that is open, so the journal goes first or nothing goes.
            files = [*sorted(self.path.glob(f"{FILE}*")), self.path / worker.LOG]
            folders = [self.path / "memory", self.path / "scenario"]
            try:
                if to_trash:
                    put_in_trash(self.path, "run", name, [part for part in (*files, *folders) if part.exists()])
                else:
                    (self.path / FILE).unlink()
            except OSError as error:
                self.folder = RunFolder(self.path)
                raise InputError(
                    f"Cannot delete {self.path}: {error.strerror}. Close it wherever it is open."
                ) from error
            for folder in folders:
                shutil.rmtree(folder, ignore_errors=True)
            for file in files:
                with suppress(OSError):
                    file.unlink()
        with suppress(OSError):
            (self.path / "lock").unlink(missing_ok=True)
            self.path.rmdir()

    def _changed(
        self, changes: dict[str, Any], fixed: Sequence[str] = _FIXED_FOR_A_RUN, minute: int | None = None
    ) -> Options:
        before = self.options
        options = with_choices(before, self.folder.given_options | changes, kept=fixed)
        for name in fixed:
            if getattr(options, name) != getattr(before, name):
                raise InputError(f"A run keeps its {name.replace('_', ' ')}. Start a new run to use another.")
        lived = ((self.folder.now if minute is None else minute) - self.scenario.first_minute) / 60
        if options.hours < lived - 1 / 60:
            raise InputError(f"This run has lived {lived:g} hours already. Hours count from the scenario's start.")
        if options.local_in_use and options.local != before.local:
            _check_new_local_model(options.local_in_use, before.local)
        trust_servers_in(changes)
        return options


def run(
    scenario: str | Path, out: str | Path | None = None, *, progress: writer.Progress | None = None, **options: Any
) -> Run:
    """Runs a scenario, given as a folder or by name, in this process until it finishes or pauses."""
    return Run.create(scenario, out, **options).resume(progress=progress)


def options_to_go_on(run: Run, changes: dict[str, Any]) -> Options:
    """For whatever else turns the run's clock. It checks and warns as `Run.resume` does."""
    return run._prepare_to_go_on(changes)


def list_runs() -> list[Path]:
    """The folders of the runs in the user's home, their experiments' among them, the latest first."""
    scenarios = [*home().glob("runs/*/scenario"), *home().glob("experiments/*/runs/*/scenario")]
    scenarios.sort(key=lambda path: -path.stat().st_mtime)
    return [path.parent for path in scenarios if (path.parent / FILE).is_file()]


def _check_new_local_model(model: str, before: str | None) -> None:
    """Replies are stored under a file's name, so another file of that name would be given the first one's."""
    new = require_model(model).path
    old = names.file_of(before) if before and names.title(before) == names.title(model) else None
    if old and old.is_file() and not filecmp.cmp(old, new):
        raise InputError(f"This run has used another model called {names.title(model)}. Rename the new one's file.")


def _as_list(names: str | Sequence[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def _checked_speed(speed: float | None) -> float | None:
    if speed is not None and not speed > 0:
        raise InputError("The speed must be more than 0 game minutes a second.")
    return speed


def _unused_folder(title: str) -> Path:
    folders = (home() / "runs" / f"{slug(title)}-{number}" for number in count(1))
    return next(folder for folder in folders if not folder.exists())
