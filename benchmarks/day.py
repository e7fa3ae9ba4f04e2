"""A rehearsed day from 06:00: its time against only embedding and storing its memories, and what it would cost.

python benchmarks/day.py [SCENARIO]
"""

import sys
import tempfile
import time
from pathlib import Path

import chromadb
from cost import print_cost

import townsfolk
from towns import morning_town, timed_run
from townsfolk.memory import embedders


def storing_time(texts: list[str], folder: Path) -> float:
    """As a plain script would: each memory's text is embedded, on every core, and inserted in batches."""
    began, embedder = time.perf_counter(), embedders.open_embedder(embedders.DEFAULT)
    client = chromadb.PersistentClient(folder, chromadb.Settings(anonymized_telemetry=False))
    collection = client.create_collection("plain", embedding_function=None)
    for first in range(0, len(texts), 1000):
        batch = texts[first : first + 1000]
        collection.add([str(first + n) for n in range(len(batch))], embedder.embed(batch), documents=batch)
    return time.perf_counter() - began


def main(scenario: str = "gannet-quay") -> None:
    with tempfile.TemporaryDirectory() as scratch:
        seconds, peak = timed_run(morning_town(scenario, Path(scratch, "town")), out := Path(scratch, "run"))
        size = sum(file.stat().st_size for file in out.rglob("*")) / 1e6
        with townsfolk.Run(out) as run:
            plain = storing_time(list(run.table("memories").text), Path(scratch, "plain"))
            print(f"{run.scenario.title}, 24 hours: {seconds:.0f} s, {peak:.0f} MB peak, {size:.0f} MB on disk")
            print(f"Storing its memories alone: {plain:.0f} s. The day takes {seconds / plain:.2f} times as long.")
            print_cost(run)


if __name__ == "__main__":
    main(*sys.argv[1:])
