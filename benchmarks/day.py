"""A rehearsed day from 06:00: its time against only embedding and storing its memories, and what it would cost.

python benchmarks/day.py [SCENARIO]
"""

import os
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import chromadb
from cost import print_cost

import townsfolk
from towns import morning_town, timed_run
from townsfolk.memory import embedders


def storing_time(texts: list[str], folder: Path, *, once: bool) -> float:
    """Each memory's text is embedded, on every core, and inserted in batches. With `once`, a repeated text is not."""
    began, embedder = time.perf_counter(), embedders.open_embedder(embedders.DEFAULT)
    client = chromadb.PersistentClient(folder, chromadb.Settings(anonymized_telemetry=False))
    collection = client.create_collection("plain", embedding_function=None)
    wanted = list(dict.fromkeys(texts)) if once else texts
    with ThreadPoolExecutor(os.cpu_count()) as cores:
        vectors = dict(zip(wanted, cores.map(lambda text: embedder.embed([text])[0], wanted), strict=True))
    for first in range(0, len(texts), 1000):
        batch = texts[first : first + 1000]
        collection.add([str(first + n) for n in range(len(batch))], [vectors[text] for text in batch], documents=batch)
    return time.perf_counter() - began


def main(scenario: str = "gannet-quay") -> None:
    with tempfile.TemporaryDirectory() as scratch:
        seconds, peak = timed_run(morning_town(scenario, Path(scratch, "town")), out := Path(scratch, "run"))
        size = sum(file.stat().st_size for file in out.rglob("*")) / 1e6
        with townsfolk.Run(out) as run:
            print(f"{run.scenario.title}, 24 hours: {seconds:.0f} s, {peak:.0f} MB peak, {size:.0f} MB on disk")
            for name, once in (("each text once", True), ("every memory", False)):
                plain = storing_time(list(run.table("memories").text), Path(scratch, name), once=once)
                print(f"Storing alone, embedding {name}: {plain:.0f} s. The day takes {seconds / plain:.2f} of that.")
            print_cost(run)


if __name__ == "__main__":
    main(*sys.argv[1:])
