"""An experiment of 2 variants and 4 seeds on one worker, and on two. Starting the workers is counted.

python benchmarks/workers.py
"""

import tempfile
import time
from pathlib import Path

import townsfolk

EXPERIMENT = """
scenario: gannet-quay
hours: 14
embedder: ngram
seeds: [1, 2, 3, 4]
variants: {full: {}, no-reflection: {settings: {reflection: false}}}
"""

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        (file := Path(scratch, "experiment.yaml")).write_text(EXPERIMENT)
        experiment, took = townsfolk.experiment, {}
        for workers in (1, 2):
            began = time.perf_counter()
            assert set(experiment(file, Path(scratch, str(workers)), workers=workers).status) == {"finished"}
            took[workers] = time.perf_counter() - began
    print(f"One worker: {took[1]:.0f} s. Two: {took[2]:.0f} s, or {took[2] / took[1]:.2f} of that.")
