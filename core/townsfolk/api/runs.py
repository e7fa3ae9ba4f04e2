"""Making, directing and reading runs."""

import shutil
import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, get_args

from townsfolk.analysis.comparison import compare
from townsfolk.analysis.history import History
from townsfolk.analysis.report import report
from townsfolk.analysis.tables import WRITERS, find_table
from townsfolk.engine.inputs import Input
from townsfolk.engine.state import LONG_AGO, State
from townsfolk.errors import InputError, suggest
from townsfolk.home import home, slug
from townsfolk.memory import embedders
from townsfolk.memory.records import MemoryKind
from townsfolk.memory.topics import typed_topic
from townsfolk.runs import searching, worker, writer
from townsfolk.runs.asking import Interview, Interviewer, Session
from townsfolk.runs.choosing import suited_to_language, trust_servers_in, with_choices
from townsfolk.runs.directing import checked_order, give
from townsfolk.runs.folder import RunFolder, Status
from townsfolk.runs.forking import fork
from townsfolk.runs.journal import FILE
from townsfolk.runs.options import Options
from townsfolk.runs.replaying import replay
from townsfolk.runs.visiting import Visit
from townsfolk.scenario.directory import Directory, Refusing
from townsfolk.scenario.folder import require_unused
from townsfolk.scenario.models import Scenario
from townsfolk.scenario.people import EVERYONE
from townsfolk.scenario.times import parse_moment
from townsfolk.world.check import check
from townsfolk.world.world import World

if TYPE_CHECKING:
    import pandas as pd

When = str | datetime | None
_FIXED_FOR_A_FORK = ("embedder", "embedder_url")
_FIXED_FOR_A_RUN = ("seed", *_FIXED_FOR_A_FORK)


class Run:
    """A run's folder, whether it is live, paused or finished."""

    def __init__(self, path: str | Path) -> None:
        folder = Path(path).expanduser()
        if not folder.exists() and (home() / "runs" / folder / FILE).is_file():
            folder = home() / "runs" / folder
        self.path = folder.resolve()
        self.folder = RunFolder(self.path)

    @classmethod
    def create(cls, scenario: str | Path, out: str | Path | None = None, **options: Any) -> Self:
        """Makes a run that has not started. `options` are the fields of `Options`."""
        checked = check(scenario)
        authored, _ = checked.require()
        chosen = suited_to_language(
            with_choices(Options(hours=authored.hours), options), authored, options.get("embedder")
        )
        folder = Path(out).expanduser() if out else _unused_folder(authored.title)
        require_unused(folder)
        if chosen.embedder != embedders.NGRAM and not chosen.embedder_url:
            embedders.model_files(chosen.embedder)
        trust_servers_in(options)
        RunFolder.create(folder, checked, chosen).journal.close()
        return cls(folder)

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def scenario(self) -> Scenario:
        return self.folder.scenario

    @property
    def world(self) -> World:
        return self.folder.world

    @property
    def options(self) -> Options:
        return self.folder.options

    @property
    def status(self) -> Status:
        return self.folder.status()[0]

    @property
    def reason(self) -> str | None:
        """Why it is paused."""
        return self.folder.status()[1]

    @property
    def minds(self) -> list[str]:
        """Every mind that has answered or will: "rehearsal", or "model:" and the model's name."""
        return self.folder.minds

    @property
    def speed(self) -> float | None:
        """In game minutes a second, as last set. None is as fast as can be."""
        speed: float | None = self.folder.journal.get("speed")
        return speed

    @property
    def now(self) -> datetime:
        return self.scenario.calendar.moment(self.folder.now)

    @property
    def digest(self) -> str:
        return self.folder.journal.digest()

    def resume(self, *, progress: writer.Progress | None = None, **changes: Any) -> Self:
        """Goes on in this process, until the run finishes or pauses: see `status` and `reason` afterwards."""
        writer.write(self.folder, self._changed(changes), progress=progress)
        return self

    def start(self, *, speed: float | None = None, **changes: Any) -> Self:
        """Goes on in a process of its own, which outlives this one. `speed` is in game minutes a second."""
        worker.spawn(self.folder, self._changed(changes), _checked_speed(speed))
        return self

    def pause(self) -> None:
        """Asks a live run to pause. It does so once the calls in flight are back."""
        self.folder.journal.post("pause")

    def set_speed(self, speed: float | None) -> None:
        self.folder.journal.post("speed", _checked_speed(speed))

    def state(self, at: str | datetime | None = None) -> State:
        return self.folder.fold(self._minute(at))

    def report(self, topics: str | Iterable[str] = ()) -> dict[str, Any]:
        """`topics` are traced besides the scenario's, each under its own text."""
        return report(self.folder, [topics] if isinstance(topics, str) else topics)

    def table(self, name: str) -> "pd.DataFrame":
        import pandas as pd

        table = find_table(name)
        return pd.DataFrame(table.rows(History(self.folder)), columns=list(table.columns))

    def export(self, table: str, out: str | Path | None = None, format: str = "csv") -> None:
        """To a file, or to standard output."""
        found = find_table(table)
        if format not in WRITERS:
            raise InputError(f'There is no format called "{format}". {suggest(format, WRITERS)}')
        if out is None:
            return WRITERS[format](found, History(self.folder), sys.stdout)
        try:
            with Path(out).open("w", encoding="utf-8", newline="") as file:
                WRITERS[format](found, History(self.folder), file)
        except OSError as error:
            raise InputError(f"Cannot write {out}: {error.strerror}.") from error

    def ask(self, name: str, question: str, at: When = None, *, role: str | None = None) -> Interview:
        """Interviews an agent, now or at a past moment. It leaves the story unchanged."""
        return self.interview(name, at, role=role).ask(question)

    def interview(self, name: str, at: When = None, *, role: str | None = None) -> Session:
        """An interview of several turns, as `role`, such as "a reporter"."""
        name = self._agent(name)
        return Session(Interviewer(self.folder, self._minute(at), role), name)

    def ask_everyone(
        self, question: str, at: When = None, *, role: str | None = None, progress: writer.Progress | None = None
    ) -> "pd.DataFrame":
        """A row for each agent in the town: `agent`, `answer`, `memories`, `fault` and `tags`."""
        import pandas as pd

        answers = Interviewer(self.folder, self._minute(at), role).ask_everyone(question, progress)
        rows = [
            (a.name, a.answer, [m.text for m in a.memories], a.fault, list(self.scenario.tags[a.name])) for a in answers
        ]
        return pd.DataFrame(rows, columns=["agent", "answer", "memories", "fault", "tags"])

    def intervene(self, order: Mapping[str, Any] | None = None, /, **written: Any) -> None:
        """Does anything that scenario.yaml can schedule, in its words: now if the run is live, else when it resumes."""
        give(self.folder, Input(order=checked_order(self.folder, {**(order or {}), **written})))

    def whisper(self, to: str | Sequence[str], text: str) -> None:
        self.intervene(whisper={"to": _as_list(to), "text": text})

    def set(self, object: str, state: str) -> None:
        self.intervene(set={"object": object, "state": state})

    def announce(self, text: str, to: str | Sequence[str] = EVERYONE, *, sender: str | None = None) -> None:
        """`to` is a place, or people and tags."""
        self.intervene(announce={"text": text, "to": _as_list(to), "from": sender})

    def visit(self, name: str, *, about: str = "", place: str | None = None, detached: bool = False) -> Visit:
        """Enters the town as a new character, such as `about="a reporter"`, or takes over the agent of that name."""
        return Visit.enter(self.folder, name, about, place, detached=detached)

    def fork(
        self,
        at: When = None,
        out: str | Path | None = None,
        *,
        settings: Mapping[str, Any] | None = None,
        keep_interventions: bool = True,
        **changes: Any,
    ) -> "Run":
        """A paused copy that has yet to live the minute `at`. It is given this run's later live interventions again,
        unless `keep_interventions` is false. `changes` are options, the seed among them.
        """
        minute = self.folder.now if at is None else self._minute(at)
        assert minute is not None
        options = self._changed(changes, _FIXED_FOR_A_FORK, minute)
        folder = Path(out).expanduser() if out else _unused_folder(f"{self.path.name} fork")
        fork(self.folder, minute, folder, options, settings or {}, keep_inputs=keep_interventions)
        return Run(folder)

    def replay(self, *, progress: writer.Progress | None = None) -> str:
        """Executes the run again with no server, and returns the digest. Raises ReplayDiffers if anything differs."""
        return replay(self.folder, progress)

    def compare(self, other: "Run | str | Path", topics: str | Iterable[str] = ()) -> dict[str, Any]:
        typed = map(typed_topic, [topics] if isinstance(topics, str) else topics)
        folder = (other if isinstance(other, Run) else Run(other)).folder
        return compare(self.folder, folder, [*self.scenario.topics, *typed])

    def search(
        self,
        text: str,
        *,
        agent: str | None = None,
        kinds: Iterable[str] = (),
        since: str | datetime | None = None,
        until: str | datetime | None = None,
        count: int = 20,
    ) -> list[searching.Found]:
        """The memories nearest in meaning, everyone's or one agent's, from the run's Chroma store."""
        kinds, known = [kinds] if isinstance(kinds, str) else list(kinds), get_args(MemoryKind)
        if odd := [kind for kind in kinds if kind not in known]:
            raise InputError(f'There is no kind of memory called "{odd[0]}". {suggest(odd[0], known)}')
        if not text.strip() or not 1 <= count <= 1000:
            raise InputError("A search needs some words, and a count from 1 to 1,000.")
        times = {"since": LONG_AGO if since is None else self._minute(since), "until": self._minute(until or self.now)}
        return searching.search(
            self.folder, text=text, agent=agent and self._agent(agent), kinds=kinds, count=count, **times
        )

    def rename(self, name: str) -> None:
        """Changes what the run is called. Its folder, and so any link to it, stays as it is."""
        if not name.strip():
            raise InputError("The name is empty.")
        self.folder.journal.set(name=" ".join(name.split())[:200])

    def delete(self) -> None:
        """Removes the run's own files, and its folder unless something else is kept there. A live run is refused."""
        with self.folder.writing():
            self.close()
            for part in ("memory", "scenario"):
                shutil.rmtree(self.path / part, ignore_errors=True)
            for file in [*self.path.glob(f"{FILE}*"), self.path / worker.LOG]:
                file.unlink(missing_ok=True)
        with suppress(OSError):
            (self.path / "lock").unlink(missing_ok=True)
            self.path.rmdir()

    def close(self) -> None:
        self.folder.journal.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"Run({str(self.path)!r})"

    def _agent(self, name: str) -> str:
        return Directory("agent", self.scenario.ages, by_first_name=True).resolve(name, Refusing())

    def _minute(self, at: str | datetime | None) -> int | None:
        if at is None:
            return None
        try:
            moment = parse_moment(at) if isinstance(at, str) else at
        except ValueError as error:
            raise InputError(str(error)) from error
        if not self.scenario.start <= moment <= self.now:
            span = f"{self.scenario.start:%Y-%m-%d %H:%M} to {self.now:%Y-%m-%d %H:%M}"
            raise InputError(f"{moment:%Y-%m-%d %H:%M} is outside this run, which goes from {span}.")
        return self.scenario.calendar.minute(moment)

    def _changed(
        self, changes: dict[str, Any], fixed: Sequence[str] = _FIXED_FOR_A_RUN, minute: int | None = None
    ) -> Options:
        before = self.options
        options = with_choices(before, changes, kept=fixed)
        for name in fixed:
            if getattr(options, name) != getattr(before, name):
                raise InputError(f"A run keeps its {name.replace('_', ' ')}. Start a new run to use another.")
        lived = ((self.folder.now if minute is None else minute) - self.scenario.first_minute) / 60
        if options.hours < lived - 1 / 60:
            raise InputError(f"This run has lived {lived:g} hours already. Hours count from the scenario's start.")
        trust_servers_in(changes)
        return options


def run(
    scenario: str | Path, out: str | Path | None = None, *, progress: writer.Progress | None = None, **options: Any
) -> Run:
    """Runs a scenario, given as a folder or by name, in this process until it finishes or pauses."""
    return Run.create(scenario, out, **options).resume(progress=progress)


def list_runs() -> list[Path]:
    """The folders of the runs in the user's home, their experiments' among them, the latest first."""
    copies = [*home().glob("runs/*/scenario"), *home().glob("experiments/*/runs/*/scenario")]
    return [
        copy.parent for copy in sorted(copies, key=lambda path: -path.stat().st_mtime) if (copy.parent / FILE).is_file()
    ]


def _as_list(names: str | Sequence[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def _checked_speed(speed: float | None) -> float | None:
    if speed is not None and not speed > 0:
        raise InputError("The speed must be more than 0 game minutes a second.")
    return speed


def _unused_folder(title: str) -> Path:
    folders = (home() / "runs" / f"{slug(title)}-{number}" for number in count(1))
    return next(folder for folder in folders if not folder.exists())
