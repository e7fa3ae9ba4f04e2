"""The Chroma store in a run's folder. Chroma is not safe across processes: open it only under the run's lock."""

import os
import shutil
import struct
import zlib
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import chromadb
import numpy as np
from chromadb.api.shared_system_client import SharedSystemClient
from chromadb.config import Settings
from chromadb.errors import ChromaError

from townsfolk.memory.records import Memory
from townsfolk.memory.stream import Stream
from townsfolk.memory.vectors import Vectors

BATCH = 1000
_MOST_WAITING = 4
_SEAL = "checksum"


class MemoryStore:
    """Every memory with its vector and metadata. The journal is the record, and refills whatever is missing here."""

    def __init__(self, folder: Path, vectors: Vectors) -> None:
        self._folder = folder
        self._vectors = vectors
        self._ratings: dict[int, int] = {}
        self._settled: dict[Stream, int] = {}
        self._writer, self._writes = ThreadPoolExecutor(1), deque[Future[None]]()
        self._client: Any = None
        # Chroma can crash on a damaged index, or misread one, so only a store that is as it was left is opened.
        seal = folder / _SEAL
        if not (seal.is_file() and seal.read_bytes() == _fingerprint(folder)):
            self._clear()
        seal.unlink(missing_ok=True)
        try:
            self._load()
        except Exception:  # A damaged store fails in many ways, and all have one cure.
            self._clear()
            with _writing():
                self._load()

    def _clear(self) -> None:
        SharedSystemClient.clear_system_cache()
        if self._folder.is_file():
            self._folder.unlink()
        shutil.rmtree(self._folder, ignore_errors=True)
        self._ratings.clear()

    def _load(self) -> None:
        """Hands the stored vectors to retrieval."""
        self._client = chromadb.PersistentClient(self._folder, Settings(anonymized_telemetry=False))
        # Unit vectors in the default L2 space rank as cosines do, and come back bit for bit.
        self._collection: Any = self._client.get_or_create_collection("memories", embedding_function=None)
        for offset in range(0, self._collection.count(), 5 * BATCH):
            page: Any = self._collection.get(
                include=["documents", "embeddings", "metadatas"], limit=5 * BATCH, offset=offset
            )
            self._vectors.preload(page["documents"], np.asarray(page["embeddings"], np.float32))
            for key, metadata in zip(page["ids"], page["metadatas"], strict=True):
                self._ratings[int(key)] = metadata["importance"]

    @property
    def count(self) -> int:
        return len(self._ratings)

    def catch_up(self, streams: Iterable[Stream], *, unrated_too: bool) -> None:
        """Writes what is new, or newly rated, beside the engine. With `unrated_too`, as importance 0, it waits."""
        due = []
        for stream in streams:
            for at in range(self._settled.get(stream, 0), len(stream.memories)):
                memory, rating = stream.memories[at], stream.importance[at]
                if self._ratings.get(memory.id) != rating and (rating or unrated_too):
                    due.append((memory, rating))
            self._settled[stream] = min((at[0] for at in stream.unrated.values()), default=len(stream.memories))
        for begin in range(0, len(due), BATCH):
            batch = due[begin : begin + BATCH]
            texts = [memory.text for memory, _ in batch]
            vectors = self._vectors.of(texts)
            self._wait(leaving=_MOST_WAITING)
            self._writes.append(self._writer.submit(self._write, batch, vectors))
            self._ratings.update((memory.id, rating) for memory, rating in batch)
        if unrated_too:
            self._wait()

    def _write(self, batch: list[tuple[Memory, int]], vectors: Any) -> None:
        with _writing():
            self._collection.upsert(
                ids=[str(memory.id) for memory, _ in batch],
                documents=[memory.text for memory, _ in batch],
                embeddings=vectors,
                metadatas=[_metadata(memory, rating) for memory, rating in batch],
            )

    def _wait(self, leaving: int = 0) -> None:
        """A write that has failed stays in the queue, so that the store is not sealed."""
        while len(self._writes) > leaving:
            self._writes[0].result()
            self._writes.popleft()

    def search(
        self, text: str, agent: str | None, kinds: list[str], since: int, until: int, count: int
    ) -> list[dict[str, Any]]:
        """The memories nearest in meaning, each with its metadata and its cosine."""
        filters: list[dict[str, Any]] = [{"minute": {"$gte": since}}, {"minute": {"$lte": until}}]
        filters += [{"agent": agent}] * (agent is not None) + [{"kind": {"$in": kinds}}] * bool(kinds)
        found = self._collection.query(self._vectors.of([text]), n_results=count, where={"$and": filters})
        rows = zip(*(found[part][0] for part in ("ids", "documents", "metadatas", "distances")), strict=True)
        return [
            {"id": int(key), "text": words, "relevance": round(1 - apart / 2, 3), **more}
            for key, words, more, apart in rows
        ]

    def close(self) -> None:
        self._writer.shutdown()
        self._client.close()
        with suppress(OSError, struct.error):
            _scrub(self._folder)
        if not any(write.exception() for write in self._writes):
            with suppress(OSError):
                (self._folder / _SEAL).write_bytes(_fingerprint(self._folder))


@contextmanager
def _writing() -> Iterator[None]:
    try:
        yield
    except ChromaError as error:
        raise OSError(f"Chroma: {error}") from error


def _scrub(folder: Path) -> None:
    """Chroma saves the unused parts of its index as it found them in this process's memory, where a key may have been.

    Those are the rows past the last vector, and the vectors' lengths, which the L2 space never sets or reads.
    """
    for header in folder.glob("*/header.bin"):
        version, _, _, rows, row_size = struct.unpack_from("<iQQQQ", header.read_bytes())
        for name, used in (("data_level0.bin", rows * row_size), ("length.bin", 0)) if version == 1 else ():
            with header.with_name(name).open("r+b") as file:
                size = file.seek(0, os.SEEK_END)
                file.truncate(min(used, size))
                file.truncate(size)


def _fingerprint(folder: Path) -> bytes:
    total = 0
    for path in sorted(path for path in folder.rglob("*") if path.is_file() and path.name != _SEAL):
        total = zlib.crc32(path.relative_to(folder).as_posix().encode(), total)
        with path.open("rb") as file:
            while chunk := file.read(2**20):
                total = zlib.crc32(chunk, total)
    return f"{total:08x}".encode()


def _metadata(memory: Memory, rating: int) -> dict[str, str | int]:
    return {
        "agent": memory.agent,
        "minute": memory.time,
        "kind": memory.kind,
        "importance": rating,
        "source": memory.source.how,
        "subject": memory.source.subject,
    }
