"""A run's folder: a copy of its scenario, its journal, its memory store and its lock."""

import warnings
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any, Literal

from filelock import FileLock, Timeout
from pydantic import ValidationError

from townsfolk.engine import events
from townsfolk.engine.fold import apply
from townsfolk.engine.state import State
from townsfolk.errors import InputError
from townsfolk.home import is_held
from townsfolk.minds.mixed import REHEARSED, MindInUse
from townsfolk.runs.options import Options
from townsfolk.runs.plugins import Plugins
from townsfolk.runs.stretches import Stretch, lived, release, rules_named, rules_version, todays_rules_named
from townsfolk.scenario.folder import read_files
from townsfolk.scenario.models import Scenario
from townsfolk.scenario.settings import Settings, known_settings
from townsfolk.storage.inbox import LET_GO
from townsfolk.storage.journal import Journal
from townsfolk.storage.new_folder import new_journal
from townsfolk.storage.rows import codec
from townsfolk.storage.snapshots import state_at
from townsfolk.world.check import Checked
from townsfolk.world.world import Doors, World

_MOST_NOTICES = 20

Status = Literal["running", "paused", "finished"]
PauseCause = Literal["not started", "forked", "requested", "budget", "fault"]
"""A fault is anything else, such as a server, a full disk or a kill."""


@dataclass(frozen=True, slots=True)
class Pause:
    """Why a run is not going on. Code looks at `cause`, and `reason` is for people."""

    cause: PauseCause
    reason: str

    @property
    def as_stored(self) -> dict[str, str]:
        return {"pause_cause": self.cause, "reason": self.reason}


NOT_STARTED = Pause("not started", "It has not been started.")
FORKED = Pause("forked", "It has not been resumed since it was forked.")
ON_REQUEST = Pause("requested", "Paused on request.")
_KILLED = Pause("fault", "Its process stopped unexpectedly.")


@dataclass(frozen=True, slots=True)
class Parent:
    """What a fork was made from. `minute` is the first that is the fork's own."""

    path: str
    name: str
    minute: int


class RunFolder:
    """What a stored run says of itself, and its lock."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.journal = Journal(path)
        self.unsaved_pause: Pause | None = None
        """Kept for this process to tell, when not even that could be written."""
        self.given_plugins: dict[str, Any] = {}
        """The fields of `Plugins` that this process has been given."""
        self.given_options: dict[str, Any] = {}
        """The built-in mind that this process has been told to use, if any."""
        self.before_a_call: Callable[[], object] = lambda: None
        """Is called before each call to a model, and may raise Paused."""

    @classmethod
    def create(cls, path: Path, checked: Checked, options: Options, plugins: Plugins | None = None) -> "RunFolder":
        scenario, world = checked.require()
        with new_journal(path, read_files(checked.folder)) as journal:
            # The run reads its scenario from here, with every default written out, so later defaults cannot change it.
            journal.set(
                scenario=scenario.model_dump(mode="json", exclude=None if scenario.prompts else {"prompts"}),
                world=codec(World).dump_python(world, mode="json"),
                options=options.model_dump(),
                plugins=(plugins or Plugins()).labels,
                now=scenario.first_minute,
                **NOT_STARTED.as_stored,
            )
        return cls(path)

    @cached_property
    def scenario(self) -> Scenario:
        stored = self.journal.get("scenario") or {}
        stored["settings"] = known_settings(stored.get("settings", {}))
        scenario: Scenario = self._read("scenario", Scenario, stored)
        return scenario.kept_in(self.path / "scenario")

    @cached_property
    def world(self) -> World:
        world: World = self._read("map", World, self.journal.get("world"))
        return world

    @property
    def options(self) -> Options:
        stored = self.journal.get("options") or {}
        known = {name: value for name, value in stored.items() if name in Options.model_fields}
        options: Options = self._read("options", Options, known)
        return options

    def settings_of(self, stretch: Stretch) -> Settings:
        settings: Settings = self._read("settings", Settings, known_settings(stretch.settings))
        return settings

    def scenario_of(self, stretch: Stretch) -> Scenario:
        """With the settings and personas that the stretch was lived with."""
        scenario = self.scenario
        if stretch.personas:
            stored = scenario.model_dump(mode="json")
            stored["personas"] = [stretch.personas.get(one["name"], one) for one in stored["personas"]]
            scenario = self._read("scenario", Scenario, stored)
        return scenario.model_copy(update={"settings": self.settings_of(stretch)})

    def _read(self, what: str, kind: Any, stored: Any) -> Any:
        try:
            return codec(kind).validate_python(stored)
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"]))
            raise InputError(
                f"The {what} stored in {self.path} cannot be read ({where}: {first['msg']}). The run is damaged, or "
                "a later Townsfolk made it."
            ) from None

    @property
    def name(self) -> str:
        return str(self.journal.get("name") or self.path.name)

    @property
    def plugins(self) -> Plugins:
        return self.plugins_with({})

    def plugins_with(self, changes: Mapping[str, Any]) -> Plugins:
        """Those that the run last had, but for what this process has been given."""
        return replace(Plugins.from_labels(**self.journal.get("plugins") or {}), **{**self.given_plugins, **changes})

    @property
    def minds(self) -> list[str]:
        """Every mind that has answered or will: "rehearsal", "model:" and its name, or the label of a user's own."""
        labels = [["rehearsal", mind.label] if mind.rehearse else [mind.label] for mind in self.minds_in_use]
        return list(dict.fromkeys(chain.from_iterable(labels)))

    @property
    def minds_in_use(self) -> list[MindInUse]:
        """As `minds`, but in a mixed run the rehearsal is part of the model's entry."""
        own = self.plugins.mind
        present = MindInUse(own.label) if own else self.options.mind_in_use
        named = []
        for stretch in self._stored_stretches:
            named += [MindInUse(stretch.own_mind)] if stretch.own_mind else []
            named.append(MindInUse(stretch.mind, stretch.rehearse))
        has_replies = self.journal.replies.has_any_from

        def has_answered(mind: MindInUse) -> bool:
            return has_replies(mind.label) or (bool(mind.rehearse) and has_replies(REHEARSED))

        return [mind for mind in dict.fromkeys([*named, present]) if mind == present or has_answered(mind)]

    @property
    def interview_mind(self) -> str:
        """The label of the mind that is asked an interview's questions first."""
        own = self.plugins.mind
        return own.label if own else self.options.changed(**self.given_options).mind_label

    @property
    def _stored_stretches(self) -> list[Stretch]:
        stretches: list[Stretch] = self._read("history", list[Stretch], self.journal.get("stretches") or [])
        return stretches

    @property
    def stretches(self) -> list[Stretch]:
        """How each part of the run was lived, in order."""
        return lived(self._stored_stretches, *self.journal.head())

    def next_stretch(self) -> Stretch:
        """How it would be lived from now on."""
        options, labels = self.options, self.plugins.labels
        return Stretch(
            *self.journal.head(),
            release=release(),
            rules=rules_version(),
            mind=options.mind_label,
            seed=options.seed,
            settings=self.scenario.settings.model_dump(mode="json"),
            own_mind=labels["mind"],
            retriever=labels["retriever"],
            faculties=tuple(labels["faculties"]),
            rehearse=options.mind_in_use.rehearse,
        )

    def outdated_stretch(self) -> Stretch | None:
        """Its last stretch, if that had other rules than today's."""
        stretches = self.stretches
        return stretches[-1] if stretches and stretches[-1].rules != rules_version() else None

    def new_rules_notice(self) -> str | None:
        """What to tell a user before the run goes on, if it would do so under other rules than it last had."""
        if (outdated := self.outdated_stretch()) is None:
            return None
        notice = (
            f"This run was lived under {rules_named(outdated)}, and goes on under new ones: "
            f"{todays_rules_named()}. Its past stays as it is. What happens next may differ from what the old rules "
            "would have given, and questions whose words have changed are asked afresh."
        )
        stored = self.journal.get("scenario").get("settings", {})
        if lost := [name for name in stored if not known_settings({name: None})]:
            notice += f" The new rules do not have these settings: {', '.join(lost)}."
        return notice

    @property
    def parent(self) -> Parent | None:
        stored = self.journal.get("parent")
        return Parent(**stored) if stored else None

    def cast(self) -> dict[str, int | None]:
        """The age of each persona, and then of each visitor there has been, by name."""
        visitors = (event.agent for _, event in self.journal.events(events.TakenOver) if event.visitor)
        return self.scenario.ages | dict.fromkeys(visitors)

    def played(self, until: int | None = None) -> dict[str, events.TakenOver]:
        """Whom the user plays, as of that event. A game's players are not among them."""
        return {name: event for name, event in self._taken_over(until).items() if not event.is_player}

    def players(self) -> list[str]:
        """A game's players who are in the town."""
        return [name for name, event in self._taken_over(None).items() if event.is_player]

    def _taken_over(self, until: int | None) -> dict[str, events.TakenOver]:
        found = {}
        for entry in self.journal.entries(events.TakenOver, events.Released, events.Left, until=until):
            if isinstance(entry.event, events.TakenOver):
                found[entry.event.agent] = entry.event
            else:
                found.pop(events.agent_of(entry.event) or "", None)
        return found

    def doors(self, until: int | None = None) -> Doors:
        """The places that are locked or thrown open, as of that event."""
        state = State(0, {})
        for entry in self.journal.entries(events.Locked, events.Opened, until=until):
            apply(entry.event, state, entry.minute)
        return state.doors

    def gone(self, until: int | None = None) -> dict[str, int]:
        """The minute at which each who has left did so, as of that event. Only a visitor comes back."""
        back = self._taken_over(until)
        return {e.agent: minute for minute, e in self.journal.events(events.Left, until) if e.agent not in back}

    @property
    def now(self) -> int:
        return self.journal.head()[1]

    @property
    def end(self) -> int:
        """The minute at which it is to stop."""
        return self.end_of(self.options)

    def end_of(self, options: Options) -> int:
        return self.scenario.first_minute + max(1, round(options.hours * 60))

    def status(self) -> tuple[Status, Pause | None]:
        """A writer that died has left the lock free, so its run shows as paused. So does one that failed at its end."""
        was_running = self.journal.get("running")
        if was_running and self.is_locked():
            return "running", None
        has_failed = self.journal.get("reason") and self.journal.get("pause_cause") == "fault"
        if self.now >= self.end and not has_failed:
            return "finished", None
        if self.unsaved_pause or was_running:
            return "paused", self.unsaved_pause or _KILLED
        reason = self.journal.get("reason")
        return "paused", Pause(self.journal.get("pause_cause"), reason) if reason else None

    @property
    def reason(self) -> str | None:
        """Why it is paused, in words."""
        pause = self.status()[1]
        return pause.reason if pause else None

    @property
    def notices(self) -> list[str]:
        """What there was to say of its model's server, since the run last went on."""
        return list(self.journal.get("notices") or ())

    def notify(self, notice: str) -> None:
        """Keeps one more of those, and warns with it."""
        with self.journal.database.transaction():
            self.journal.set(notices=[*self.notices, notice][:_MOST_NOTICES])
        warnings.warn(notice, stacklevel=1)

    def mark_stopped(self, pause: Pause | None) -> None:
        self.unsaved_pause = pause
        self.journal.set(running=False, **pause.as_stored if pause else {"reason": None})
        self.unsaved_pause = None

    @property
    def waits_for(self) -> str | None:
        """The one whom the user plays, if the clock stands still for their move."""
        name: str | None = self.journal.get("waiting")
        return name

    def is_locked(self) -> bool:
        """Nothing can be told of a lock that this user may not take."""
        return not self.journal.database.is_read_only and is_held(self.path / "lock")

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Holds the lock. A process that is only serving searches gives it up when asked."""
        self.journal.database.require_writable()
        lock = FileLock(self.path / "lock")
        if self.status()[0] != "running":
            if self.is_locked():
                self.journal.inbox.post(LET_GO)
            with suppress(Timeout):
                lock.acquire(timeout=30)
        if not lock.is_locked:
            raise InputError(f"{self.path} is running already, in another process. Pause that one first.")
        try:
            yield
        finally:
            lock.release()

    def fold(self, at: int | None = None, streams_of: Collection[str] | None = None) -> State:
        """The state once minute `at` has been lived, or as the journal stands: see `state_at`."""
        return state_at(self.journal, self.world, *self.journal.head(at), streams_of)
