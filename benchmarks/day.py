"""Times one game day on the rehearsal mind, against only embedding its memories and inserting them into Chroma.

python benchmarks/day.py [SCENARIO]
"""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import chromadb

import townsfolk
from townsfolk.memory import embedders


def storing_time(texts: list[str], folder: Path) -> float:
    began = time.perf_counter()
    vectors = embedders.open_embedder(embedders.DEFAULT).embed(texts)
    client = chromadb.PersistentClient(folder, chromadb.Settings(anonymized_telemetry=False))
    collection = client.create_collection("plain", embedding_function=None)
    for first in range(0, len(texts), 1000):
        batch = texts[first : first + 1000]
        collection.add([str(first + n) for n in range(len(batch))], vectors[first : first + 1000], documents=batch)
    return time.perf_counter() - began


def main(scenario: str = "gannet-quay") -> None:
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch, "run")
        began = time.perf_counter()
        command = [sys.executable, "-m", "townsfolk", "run", scenario, "--hours", "24", "--out", str(out)]
        subprocess.run(command, check=True, capture_output=True)
        seconds = time.perf_counter() - began
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        size = sum(file.stat().st_size for file in out.rglob("*")) / 2**20
        with townsfolk.Run(out) as run:
            report, texts = run.report(), list(run.table("memories").text)
        plain = storing_time(texts, Path(scratch, "plain"))
    print(f"{report['title']}, 24 hours: {seconds:.0f} s, {peak:.0f} MB peak, {size:.0f} MB on disk")
    print(f"Storing its memories alone: {plain:.0f} s. The day takes {seconds / plain:.2f} times as long.")
    life = report["life"] | {"conversations": 2 * report["life"]["conversations"]}
    print("For each agent:", ", ".join(f"{count / report['agents']:.1f} {name}" for name, count in life.items()))


if __name__ == "__main__":
    main(*sys.argv[1:])
