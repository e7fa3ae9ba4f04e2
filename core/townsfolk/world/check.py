"""Checks a scenario from its files to its map."""

from dataclasses import dataclass
from pathlib import Path

from townsfolk.scenario.folder import read_folder
from townsfolk.scenario.library import find_scenario
from townsfolk.scenario.models import Scenario
from townsfolk.scenario.problems import Problem, ScenarioError
from townsfolk.scenario.world_spec import WorldSpec
from townsfolk.world.build import bare_world, build_world
from townsfolk.world.layout import LayoutError
from townsfolk.world.world import World


@dataclass(frozen=True)
class Checked:
    """What a scenario holds, and what is wrong with it. `scenario` and `world` are None if it has errors."""

    folder: Path
    personas: int
    places: int
    objects: int
    problems: list[Problem]
    scenario: Scenario | None
    world: World | None
    world_spec: WorldSpec | None = None
    """world.yaml, if that could be read."""

    @property
    def ok(self) -> bool:
        """Whether the scenario has no errors."""
        return self.world is not None

    def require(self) -> tuple[Scenario, World]:
        """The scenario and its world. Raises ScenarioError if it has errors."""
        if self.scenario is None or self.world is None:
            raise ScenarioError([problem for problem in self.problems if problem.level == "error"])
        return self.scenario, self.world


def check(scenario: str | Path) -> Checked:
    """Lists every problem of a scenario, given as a folder or by name."""
    folder = find_scenario(scenario)
    reading = read_folder(folder)
    tree = list(reading.world.walk()) if reading.world else []
    world = None
    if reading.world:
        try:
            bare_world(reading.world)
            world = build_world(reading.scenario) if reading.scenario else None
        except LayoutError as error:
            for path, _, keys in (place for place in tree if place[0] in error.faults):
                reading.world_file.report(keys, error.faults[path])
    if reading.scenario and world:
        reachable, (width, height) = world.reachable, world.size
        for persona in reading.scenario.personas:
            x, y = persona.starts_at or world.anchor
            if x >= width or y >= height or not reachable[y, x]:
                message = f"Nobody can stand at {[x, y]}. Choose an open tile, or leave it out to start at home."
                reading.persona_files[persona.name].report(("starts_at",), message)
    ok = not any(problem.level == "error" for problem in reading.problems)
    return Checked(
        folder,
        len(reading.persona_files),
        len(tree),
        sum(len(place.objects) for _, place, _ in tree),
        sorted(reading.problems, key=lambda problem: (problem.file, problem.line)),
        reading.scenario if ok else None,
        world if ok else None,
        reading.world,
    )
