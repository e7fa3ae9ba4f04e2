"""The towns that the benchmarks run."""

import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import townsfolk
from townsfolk.scenario.fields import MAX_SIDE
from townsfolk.scenario.folder import write_folder
from townsfolk.scenario.models import Scenario
from townsfolk.scenario.tiles import tiles_of
from townsfolk.world.world import World

_MOST_FURNISHED = 100
"""More copies of Smallville would pass a file's limit of values, so their objects are left to be placed."""


def morning_town(source: str, out: Path, copies: int = 1) -> Path:
    """The scenario from 06:00, as that many copies side by side on one map, each with its own people."""
    scenario, world = townsfolk.check(source).require()
    story = scenario.model_dump(mode="json", exclude_defaults=True)
    story["start"] = f"{scenario.start:%Y-%m-%d} 06:00"
    if copies > 1:
        story = _tiled(story, world, copies)
    write_folder(Scenario.model_validate(story), out)
    return out


def _tiled(story: dict[str, Any], world: World, copies: int) -> dict[str, Any]:
    """Each copy's buildings have its number, and its people a surname of their own. A lane runs between drawn maps."""
    names = [persona["name"] for persona in story["personas"]]
    size, places, personas, rows = world.size, [], [], story["world"].get("terrain", "").split()
    columns = max(min(copies, 5), -(-copies // (MAX_SIDE // size[1])))
    for number in range(copies):
        dx, dy = number % columns * size[0], number // columns * size[1]
        suffix = "-" + chr(65 + number // 26) + chr(97 + number % 26)

        def moved(
            value: Any, key: str = "", number: int = number, by: tuple[int, int] = (dx, dy), end: str = suffix
        ) -> Any:
            if key == "objects" and copies > _MOST_FURNISHED:
                return [item["name"] for item in value]
            if isinstance(value, dict):
                return {moved(name): moved(part, name) for name, part in value.items()}
            if isinstance(value, list) and value and isinstance(value[0], int):
                return [value[0] + by[0], value[1] + by[1], *value[2:]]
            if isinstance(value, list):
                return [moved(part, key) for part in value]
            if key in ("home", "place", "knows"):
                building, slash, rest = value.partition("/")
                return f"{building} {number + 1}{slash}{rest}"
            for name in names if isinstance(value, str) and key != "name" else ():
                value = value.replace(name, name + end)
            return value

        own = [moved(place) | {"name": f"{place['name']} {number + 1}"} for place in story["world"]["places"]]
        known = {"knows": [place["name"] for place in own]}
        personas += [known | moved(persona) | {"name": persona["name"] + suffix} for persona in story["personas"]]
        places += own
    # The border of each drawn map is opened, and a road leads to it, so that the copies join.
    x, y = min(tile for tile in tiles_of(world.reachable) if not world.place_at(tile))
    rows = ["=" * x + row[x:] if at == y else row for at, row in enumerate(rows)]
    lanes = ["=" * len(row) if at in (0, len(rows) - 1) else f"={row[1:-1]}=" for at, row in enumerate(rows)]
    terrain = "\n".join(row * columns for row in lanes * -(-copies // columns))
    return {key: story[key] for key in ("title", "start")} | {
        "world": {"places": places, "terrain": terrain},
        "personas": personas,
    }


# The peaks of the engine's process and of Chroma's, which has ended by the time that this is called.
_DAY = """
import atexit, resource, sys
both = resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN
atexit.register(lambda: print(sum(resource.getrusage(who).ru_maxrss for who in both)))
import townsfolk
assert townsfolk.run(sys.argv[1], sys.argv[2], hours=24, embedder=(sys.argv + [None])[3]).status == "finished"
"""


def timed_run(town: Path, out: Path, *flags: str) -> tuple[float, float]:
    """A day in processes of its own: its seconds, start-up included, and their peak memory in MB."""
    began = time.perf_counter()
    peak = int(subprocess.check_output([sys.executable, "-c", _DAY, str(town), str(out), *flags]))
    return time.perf_counter() - began, peak / (2**20 if sys.platform == "darwin" else 2**10)
