"""How a rehearsal grows with the town and with time, on the n-gram embedder, which hides none of the engine's work.

python benchmarks/scale.py SCENARIO copies 1 10 40   a day of so many copies of the town, side by side
python benchmarks/scale.py SCENARIO days 30          each day's time
"""

import sys
import tempfile
import time
from pathlib import Path

from cost import print_life

import townsfolk
from towns import morning_town, timed_run


def copies(scenario: str, scratch: Path, *counts: int) -> None:
    first = None
    for count in counts:
        town = morning_town(scenario, scratch / f"town-{count}", count)
        seconds, peak = timed_run(town, scratch / f"run-{count}", "ngram")
        run, first = townsfolk.Run(scratch / f"run-{count}"), first or seconds
        print(f"{len(run.scenario.ages)} agents: {seconds:.0f} s, {seconds / first:.1f} times as long, {peak:.0f} MB")
        print_life(run)


def days(scenario: str, scratch: Path, count: int) -> None:
    begins: dict[int, float] = {}

    def note(lived: int, _: int) -> None:
        begins.setdefault(lived // 1440, time.perf_counter())

    town = morning_town(scenario, scratch / "town")
    run = townsfolk.run(town, scratch / "run", hours=24 * count, embedder="ngram", progress=note)
    took = [begins[day + 1] - begins[day] for day in range(count)]
    print("Seconds for each day:", " ".join(f"{seconds:.1f}" for seconds in took))
    print(f"Day {count} takes {took[-1] / took[1]:.2f} times as long as day 2.")
    print(f"The last five days take {sum(took[-5:]) / sum(took[1:6]):.2f} times as long as days 2 to 6.")
    print_life(run)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        {"copies": copies, "days": days}[sys.argv[2]](sys.argv[1], Path(folder), *map(int, sys.argv[3:]))
