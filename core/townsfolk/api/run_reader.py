"""Reading a run, and questioning its agents. Nothing here changes its story."""

import sys
import warnings
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, get_args

from townsfolk.analysis.comparison import compare
from townsfolk.analysis.history import History
from townsfolk.analysis.report import report
from townsfolk.analysis.tables import WRITERS, attribute_columns, find_table
from townsfolk.engine.state import LONG_AGO, State
from townsfolk.errors import InputError, suggest
from townsfolk.home import home, text_written_whole, user_path
from townsfolk.language.times import parse_moment
from townsfolk.memory.records import MemoryKind
from townsfolk.memory.topics import typed_topic
from townsfolk.minds.mixed import MindInUse
from townsfolk.runs import memory_search, writer
from townsfolk.runs.folder import RunFolder, Status
from townsfolk.runs.interviews import Interview, Interviewer, Session
from townsfolk.runs.judge_options import judge_options
from townsfolk.runs.options import Options
from townsfolk.runs.plugins import split_plugins
from townsfolk.runs.replay import Replayed, replay
from townsfolk.runs.resolve_options import trust_servers_in
from townsfolk.scenario.directory import Directory, Refusing
from townsfolk.scenario.models import Scenario
from townsfolk.storage.database import FILE
from townsfolk.world.world import World

if TYPE_CHECKING:
    import pandas as pd

When = str | datetime | None


class RunReader:
    """Read-only access to a run: reports, tables, interviews and searches."""

    def __init__(self, path: str | Path, *, mind: Any = None, retriever: Any = None, faculty: Any = None) -> None:
        """A run never loads code by itself, so one that had a user's own plug-ins is given them again here."""
        folder = user_path(path)
        if not folder.exists() and (home() / "runs" / folder / FILE).is_file():
            folder = home() / "runs" / folder
        self.path = folder.resolve()
        self.folder = RunFolder(self.path)
        given = {"mind": mind, "retriever": retriever, "faculty": faculty}
        self.folder.given_plugins, self.folder.given_options = split_plugins(given)

    @property
    def name(self) -> str:
        """What it was renamed to, or else its folder's name."""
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
        """Whether it is "running", "paused" or "finished"."""
        return self.folder.status()[0]

    @property
    def reason(self) -> str | None:
        """Why it is paused."""
        return self.folder.reason

    @property
    def minds(self) -> list[str]:
        """Every mind that has answered or will: "rehearsal", "model:" and its name, or the label of a user's own."""
        return self.folder.minds

    @property
    def minds_in_use(self) -> list[MindInUse]:
        """Each with its `label`, and the groups of questions, if any, that it leaves to the rehearsal: `rehearse`."""
        return self.folder.minds_in_use

    @property
    def interview_mind(self) -> str:
        """The one of `minds` that an interview goes to."""
        return self.folder.interview_mind

    @property
    def speed(self) -> float | None:
        """In game minutes a second, as last set. None is as fast as can be."""
        speed: float | None = self.folder.journal.get("speed")
        return speed

    @property
    def now(self) -> datetime:
        """The first game minute that it has yet to live."""
        return self.scenario.calendar.moment(self.folder.now)

    @property
    def digest(self) -> str:
        """A hash of its story. Two runs with the same digest had the same things happen."""
        return self.folder.journal.digest()

    def state(self, at: When = None) -> State:
        return self.folder.fold(self._minute(at))

    def report(
        self,
        topics: str | Iterable[str] = (),
        *,
        judge: bool = False,
        progress: writer.Progress | None = None,
        **options: Any,
    ) -> dict[str, Any]:
        """`topics` are traced besides the scenario's, each under its own text.

        With `judge`, a model judges the stance of each traced line: the run's own, or the one that `options` name.
        """
        chosen = judge_options(self.options, options, judge=judge)
        trust_servers_in(options)
        return report(self.folder, [topics] if isinstance(topics, str) else topics, chosen, progress)

    def table(self, name: str) -> "pd.DataFrame":
        """One of the tables that `export` writes."""
        return find_table(name).frame(History(self.folder))

    def export(self, table: str, out: str | Path | None = None, format: str = "csv") -> None:
        """To a file, or to standard output."""
        found = find_table(table)
        if format not in WRITERS:
            raise InputError(f'There is no format called "{format}". {suggest(format, WRITERS)}')
        if out is None:
            return WRITERS[format](found, History(self.folder), sys.stdout)
        try:
            with text_written_whole(user_path(out)) as file:
                WRITERS[format](found, History(self.folder), file)
        except OSError as error:
            raise InputError(f"Cannot write {out}: {error.strerror}.") from error

    def ask(self, name: str, question: str, at: When = None, *, role: str | None = None) -> Interview:
        """Interviews an agent, now or at a past moment. It leaves the story unchanged."""
        return self.interview(name, at, role=role).ask(question)

    def interview(self, name: str, at: When = None, *, role: str | None = None) -> Session:
        """An interview of several turns, as `role`, such as "a reporter"."""
        name = self._agent(name)
        return Session(Interviewer(self.folder, self._minute(at), role, only=[name]), name)

    def ask_everyone(
        self, question: str, at: When = None, *, role: str | None = None, progress: writer.Progress | None = None
    ) -> "pd.DataFrame":
        """A row for each agent in the town: `agent`, `answer`, `memories`, `fault`, `tags` and any attributes."""
        import pandas as pd

        answers = Interviewer(self.folder, self._minute(at), role).ask_everyone(question, progress)
        rows = [
            (a.name, a.answer, [m.text for m in a.memories], a.fault, list(self.scenario.tags[a.name])) for a in answers
        ]
        frame = pd.DataFrame(rows, columns=["agent", "answer", "memories", "fault", "tags"])
        for name, column in attribute_columns(self.scenario.attribute_names, list(frame.columns)).items():
            frame[column] = [self.scenario.by_name[one.name].attributes.get(name) for one in answers]
        return frame

    def replay(self, *, progress: writer.Progress | None = None) -> Replayed:
        """Executes the run again with no server, and returns the digest. Raises ReplayDiffers if anything differs.

        What older rules made may only be checked against its digest. It then warns, and the result's `checked` says so.
        """
        replayed = replay(self.folder, progress)
        if not replayed.executed:
            warnings.warn(replayed.checked, stacklevel=2)
        return replayed

    def compare(self, other: "RunReader | str | Path", topics: str | Iterable[str] = ()) -> dict[str, Any]:
        """Where two runs part, whose days differ, and how their topics fared. It warns if their rules differ."""
        typed = map(typed_topic, [topics] if isinstance(topics, str) else topics)
        folder = (other if isinstance(other, RunReader) else RunReader(other)).folder
        found = compare(self.folder, folder, [*self.scenario.topics, *typed])
        for warning in found["warnings"]:
            warnings.warn(warning, stacklevel=2)
        return found

    def search(
        self,
        text: str,
        *,
        agent: str | None = None,
        kinds: Iterable[str] = (),
        since: When = None,
        until: When = None,
        count: int = 20,
    ) -> list[memory_search.Found]:
        """The memories nearest in meaning, everyone's or one agent's, from the run's Chroma store."""
        kinds, known = [kinds] if isinstance(kinds, str) else list(kinds), get_args(MemoryKind)
        if odd := [kind for kind in kinds if kind not in known]:
            raise InputError(f'There is no kind of memory called "{odd[0]}". {suggest(odd[0], known)}')
        if not text.strip() or not 1 <= count <= 1000:
            raise InputError("A search needs some words, and a count from 1 to 1,000.")
        times = {"since": LONG_AGO if since is None else self._minute(since), "until": self._minute(until or self.now)}
        return memory_search.search(
            self.folder, text=text, agent=agent and self._agent(agent), kinds=kinds, count=count, **times
        )

    def close(self) -> None:
        """Lets go of its files. A live run goes on."""
        self.folder.journal.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self.path)!r})"

    def _agent(self, name: str) -> str:
        return Directory("agent", self.scenario.ages, by_first_name=True).resolve(name, Refusing())

    def _minute(self, at: When) -> int | None:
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
