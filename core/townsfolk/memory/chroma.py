"""The child process that has one run's Chroma store open, and does what `MemoryStore` asks.

Chroma holds Python's lock while it writes, for about a second a thousand memories, which would stop the engine and
every call in flight. It also saves uninitialised memory in its index, so no process that opens a store is given a
key, or ever opens another.

Chroma keeps a collection's whole index in memory, and rewrites a part of it at every save. So a large run's memories
are split by id among collections, and those that are full are let go of until a search needs them.
"""

import os
import pickle
import shutil
import signal
import sys
import zlib
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from itertools import groupby
from pathlib import Path
from typing import Any, BinaryIO, NoReturn

import chromadb
from chromadb.api.shared_system_client import SharedSystemClient
from chromadb.config import Settings
from filelock import FileLock

from townsfolk.memory.embedders import Matrix
from townsfolk.memory.store import CHECKSUM_FILE, FORKS, Contents, Record

_PAGE = 5000
_LOCK = "lock"
_STORED = ("documents", "embeddings", "metadatas")
_LAYOUT = 2
"""It is part of the checksum, so a store that was laid out in another way is refilled."""
_IN_A_COLLECTION = 25_000
_MOST_WRITTEN = 2
"""How many collections stay loaded for writing. A large town rates memories that lie many collections back."""
_SETTINGS = {"hnsw": {"sync_threshold": 100}}
"""Until the index is saved, Chroma keeps a second copy of each new memory, and it never gives that room back."""


class Chroma:
    """One open store. Its public methods are the requests that the process answers."""

    def __init__(self) -> None:
        self._closing = ExitStack()

    def open(self, folder: Path) -> Contents:
        """Opens the store, clearing it if it is damaged, and returns what it holds."""
        self._folder = folder
        if folder.is_file():
            folder.unlink()
        folder.mkdir(exist_ok=True)
        # The process of a writer that was killed may still be at its last batch.
        self._lock = FileLock(folder / _LOCK, timeout=60)
        self._lock.acquire()
        # Chroma can crash on a damaged index, or misread one, so only a store that is as it was left is opened.
        checksum_file = folder / CHECKSUM_FILE
        if not (checksum_file.is_file() and checksum_file.read_bytes() == _checksum(folder)):
            self._clear()
        checksum_file.unlink(missing_ok=True)
        try:
            return self._load()
        except Exception:  # A damaged store fails in many ways, and all have one cure.
            self._clear()
            return self._load()

    def _clear(self) -> None:
        self._disconnect()
        for path in self._folder.iterdir():
            if path.is_dir():
                shutil.rmtree(path)
            elif path.name != _LOCK:
                path.unlink()

    def _connect(self) -> None:
        client: Any = chromadb.PersistentClient(self._folder, Settings(anonymized_telemetry=False))
        self._closing.callback(client.close)
        self._client = client
        self._written: set[int] = set()

    def _disconnect(self) -> None:
        self._closing.close()
        SharedSystemClient.clear_system_cache()

    def _let_go_of_indexes(self) -> None:
        self._disconnect()
        self._connect()

    def _collection(self, number: int) -> Any:
        """Unit vectors in the default L2 space rank as cosines do, and come back bit for bit."""
        name = f"memories-{number + 1}" if number else "memories"
        return self._client.get_or_create_collection(name, configuration=_SETTINGS, embedding_function=None)

    def _load(self) -> Contents:
        self._connect()
        self._collections = max(1, self._client.count_collections())
        contents = Contents({}, {})
        for page in self._pages():
            for key, text, vector, metadata in zip(*(page[part] for part in ("ids", *_STORED)), strict=True):
                contents.ratings[int(key)] = metadata["importance"]
                if text not in contents.vectors:
                    contents.vectors[text] = vector.astype("<f2").tobytes()
        return contents

    def _pages(self) -> Iterator[Any]:
        for number in range(self._collections):
            if number:
                self._let_go_of_indexes()
            for offset in range(0, self._collection(number).count(), _PAGE):
                yield self._collection(number).get(include=list(_STORED), limit=_PAGE, offset=offset)

    def upsert(self, records: Sequence[Record]) -> None:
        """Adds memories, or replaces those of the same ids."""
        for number, group in groupby(records, lambda record: record.id // _IN_A_COLLECTION):
            while number >= self._collections:
                self._let_go_of_indexes()
                self._collection(self._collections)
                self._collections += 1
            if len(self._written | {number}) > _MOST_WRITTEN:
                self._let_go_of_indexes()
            self._written.add(number)
            ids, texts, vectors, metadatas = zip(*group, strict=True)
            self._collection(number).upsert(list(map(str, ids)), list(vectors), list(metadatas), list(texts))

    def nearest(self, vector: Matrix, count: int, where: dict[str, Any]) -> list[tuple[int, float, dict[str, Any]]]:
        """The id, squared distance and metadata, with its text, of each of the nearest memories, the nearest first."""
        rows: list[tuple[int, float, dict[str, Any]]] = []
        for collection in map(self._collection, range(self._collections)):
            found = collection.query([vector], n_results=count, where=where)
            columns = (found[part][0] for part in ("ids", "distances", "documents", "metadatas"))
            rows += ((int(key), apart, {"text": text, **more}) for key, apart, text, more in zip(*columns, strict=True))
        return sorted(rows, key=lambda row: row[1])[:count]

    def close(self, is_complete: bool) -> None:
        """Closes the store and, if every write succeeded, saves its checksum."""
        self._closing.close()
        if is_complete:
            with suppress(OSError):
                (self._folder / CHECKSUM_FILE).write_bytes(_checksum(self._folder))
        self._lock.release()


def _checksum(folder: Path) -> bytes:
    total = _LAYOUT
    for path in sorted(
        path for path in folder.rglob("*") if path.is_file() and path.name not in (CHECKSUM_FILE, _LOCK)
    ):
        total = zlib.crc32(path.relative_to(folder).as_posix().encode(), total)
        with path.open("rb") as file:
            while chunk := file.read(2**20):
                total = zlib.crc32(chunk, total)
    return f"{total:08x}".encode()


def _serve_one_store(answers: BinaryIO) -> NoReturn:
    """Answers requests until the store is closed, and exits: with 0, or with 1 if whoever was asking has gone."""
    chroma = Chroma()
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            method, arguments = pickle.load(sys.stdin.buffer)
            try:
                answer: tuple[str | None, Any] = None, getattr(chroma, method)(**arguments)
            except Exception as error:  # Chroma's own errors have no one base class, and cannot be sent.
                answer = str(error) or repr(error), None
            pickle.dump(answer, answers)
            answers.flush()
            if method == "close":
                os._exit(0)
    os._exit(1)


def _main() -> None:
    """Requests and answers pass through this process's own pipes. Whatever a library prints must stay out of them."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Ctrl-C the writer still has the store to close.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    # Importing Chroma takes seconds. This process does so once and reads no request, and a fork serves each store.
    while FORKS and (child := os.fork()):
        _, status = os.waitpid(child, 0)
        if status:
            os._exit(1)
    _serve_one_store(answers)


if __name__ == "__main__":
    _main()
