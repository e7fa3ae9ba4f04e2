"""The Chroma store in a run's folder. Chroma is not safe across processes: open it only under the run's lock."""

import atexit
import os
import pickle
import re
import signal
import subprocess
import sys
from collections import deque
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from townsfolk.errors import Paused
from townsfolk.memory.embedders import Matrix
from townsfolk.memory.records import Memory
from townsfolk.memory.stream import Stream
from townsfolk.memory.vectors import Vectors

BATCH = 500
CHECKSUM_FILE = "checksum"
FORKS = sys.platform == "linux"
"""Whether the child forks for each store, and so can be kept for the next. Elsewhere forking is missing or unsafe."""
_MOST_WAITING = 32
_NEEDED_VARIABLES = re.compile(
    r"PATH|HOME|USERPROFILE|HOMEDRIVE|HOMEPATH|(LOCAL)?APPDATA|SYSTEMROOT|WINDIR|TE?MP|TMPDIR|LANG|LC_\w+"
    r"|PYTHON(HOME|USERBASE|NOUSERSITE|UTF8|DONTWRITEBYTECODE|PYCACHEPREFIX)|(DY)?LD_(LIBRARY_PATH|PRELOAD)"
)
"""The part of the environment that Python needs in order to start. Any other variable may hold a key."""


class StoreFailed(Paused):
    """Chroma could not do what was asked, or its process has died."""


class Record(NamedTuple):
    """A memory as Chroma is given it."""

    id: int
    text: str
    vector: Matrix
    metadata: dict[str, str | int]


class Contents(NamedTuple):
    """What a store holds: each memory's importance by its id, and each text's vector in half precision."""

    ratings: dict[int, int]
    vectors: dict[str, bytes]


class _ChromaProcess:
    """A child process that runs `chroma.py`.

    Chroma saves uninitialised memory in its index. So that no key and no other run's words can be in it, each store is
    opened by a new process or a new fork, which has a bare environment and starts away from the user's `.env` file,
    which Chroma would read.
    """

    def __init__(self) -> None:
        self._owner = os.getpid()
        environment = {name: value for name, value in os.environ.items() if _NEEDED_VARIABLES.fullmatch(name)}
        if import_path := os.environ.get("PYTHONPATH"):
            folders = (str(Path(folder).absolute()) for folder in import_path.split(os.pathsep))
            environment["PYTHONPATH"] = os.pathsep.join(folders)
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "townsfolk.memory.chroma"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=Path(__file__).parent,
            env=environment,
            start_new_session=FORKS,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )

    @property
    def is_usable(self) -> bool:
        return self._owner == os.getpid() and self._process.poll() is None

    def ask(self, method: str, arguments: dict[str, Any]) -> Any:
        assert self._process.stdin and self._process.stdout
        try:
            pickle.dump((method, arguments), self._process.stdin)
            self._process.stdin.flush()
            fault, answer = pickle.load(self._process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            fault = "its process has ended"
        if fault:
            raise StoreFailed(
                f"The store of memories failed (Chroma: {fault}). Nothing is lost. Check that memory and the disk have "
                "room, then resume: the store is refilled from the journal."
            )
        return answer

    def kill(self) -> None:
        if self.is_usable and FORKS:
            os.killpg(self._process.pid, signal.SIGKILL)
        elif self.is_usable:
            self._process.kill()

    def end(self) -> None:
        self.kill()
        if self._owner == os.getpid():
            with suppress(OSError):
                self._process.communicate()


_idle: list[_ChromaProcess] = []


def _take_process() -> _ChromaProcess:
    with suppress(IndexError):
        while not (process := _idle.pop()).is_usable:
            process.end()
        return process
    return _ChromaProcess()


@atexit.register
def _end_idle() -> None:
    while _idle:
        _idle.pop().end()


class MemoryStore:
    """Every memory with its vector and metadata. The journal is the record, and refills whatever is missing here."""

    def __init__(self, folder: Path, vectors: Vectors) -> None:
        self._vectors = vectors
        self._ratings: dict[int, int] = {}
        self._rated_up_to: dict[Stream, int] = {}
        self._process = _take_process()
        self._requests = ThreadPoolExecutor(1)
        has_any = (folder / CHECKSUM_FILE).is_file()
        self._writes = deque([self._ask("open", folder=folder.absolute())])
        try:
            if has_any:
                self._ratings, stored = self._writes.pop().result()
                vectors.preload(stored)
        except BaseException:
            self._process.end()
            raise

    def _ask(self, method: str, **arguments: Any) -> Future[Any]:
        return self._requests.submit(self._process.ask, method, arguments)

    @property
    def count(self) -> int:
        """How many memories the store holds."""
        return len(self._ratings)

    def catch_up(self, streams: Iterable[Stream], *, unrated_too: bool) -> None:
        """Writes what is new, or newly rated, beside the engine. With `unrated_too`, as importance 0, it waits."""
        due = []
        for stream in streams:
            for at in range(self._rated_up_to.get(stream, 0), len(stream.memories)):
                memory, rating = stream.memories[at], stream.importance[at]
                if self._ratings.get(memory.id) != rating and (rating or unrated_too):
                    due.append((memory, rating))
            self._rated_up_to[stream] = min((at[0] for at in stream.unrated.values()), default=len(stream.memories))
        due.sort(key=lambda pair: pair[0].id)
        for begin in range(0, len(due), BATCH):
            batch = due[begin : begin + BATCH]
            vectors = self._vectors.of([memory.text for memory, _ in batch])
            records = [
                Record(memory.id, memory.text, vector, _metadata(memory, rating))
                for (memory, rating), vector in zip(batch, vectors, strict=True)
            ]
            self._wait(leaving=_MOST_WAITING)
            self._writes.append(self._ask("upsert", records=records))
            self._ratings.update((memory.id, rating) for memory, rating in batch)
        if unrated_too:
            self._wait()

    def _wait(self, leaving: int = 0) -> None:
        """A write that has failed stays in the queue, so that the store gets no checksum."""
        while len(self._writes) > leaving:
            self._writes[0].result()
            self._writes.popleft()

    def search(
        self, text: str, agent: str | None, kinds: list[str], since: int, until: int, count: int
    ) -> list[dict[str, Any]]:
        """The memories nearest in meaning, each with its metadata and its cosine."""
        filters: list[dict[str, Any]] = [{"minute": {"$gte": since}}, {"minute": {"$lte": until}}]
        if agent is not None:
            filters.append({"agent": agent})
        if kinds:
            filters.append({"kind": {"$in": kinds}})
        found = self._ask("nearest", vector=self._vectors.of([text])[0], count=count, where={"$and": filters})
        return [{"id": key, "relevance": round(1 - apart / 2, 3), **more} for key, apart, more in found.result()]

    def close(self) -> None:
        """Waits for the writes, and ends the process that has it open. Only a complete store gets its checksum."""
        is_complete = not any(write.exception() for write in self._writes)
        failure = self._ask("close", is_complete=is_complete).exception()
        self._requests.shutdown()
        if FORKS and not failure and not _idle:
            _idle.append(self._process)
        else:
            self._process.end()


def _metadata(memory: Memory, rating: int) -> dict[str, str | int]:
    return {
        "agent": memory.agent,
        "minute": memory.time,
        "kind": memory.kind,
        "importance": rating,
        "source": memory.source.how,
        "subject": memory.source.subject,
    }
