"""Times the import of rosters that double in size, with the check of the town that each makes.

python benchmarks/importing.py [ROWS ...]
"""

import sys
import tempfile
import time
from pathlib import Path

import townsfolk
from townsfolk.authoring.import_people import import_files


def roster(rows: int) -> str:
    """Each has a flat of their own, and a view of the one before."""
    people = (f"Ann{n} Lee,{20 + n % 60},She keeps bees.,Ann{(n - 1) % rows}: A friend." for n in range(rows))
    return "\n".join(["Name,Age,Background,Relationships", *people])


def main(sizes: list[int]) -> None:
    print("rows  reading  whole import  ms a row")
    for number, rows in enumerate([2, *sizes]):  # The first loads the modules.
        with tempfile.TemporaryDirectory() as scratch:
            (file := Path(scratch, "cast.csv")).write_text(roster(rows), encoding="utf-8")
            began = time.process_time()
            import_files([file])
            read = time.process_time()
            townsfolk.import_scenario(file, Path(scratch, "town"))
            whole = time.process_time() - read
        if number:
            print(f"{rows:>4}  {read - began:7.2f}  {whole:12.2f}  {1000 * whole / rows:8.1f}", flush=True)


if __name__ == "__main__":
    main([int(rows) for rows in sys.argv[1:]] or [100, 200, 400, 800, 1600])
