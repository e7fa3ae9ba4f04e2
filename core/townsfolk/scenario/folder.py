"""Reads and writes a scenario's folder."""

import re
import shutil
import tempfile
from collections.abc import Container, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from townsfolk.errors import InputError
from townsfolk.home import replace, slug
from townsfolk.scenario.document import Document
from townsfolk.scenario.models import MAX_PERSONAS, Scenario, Story
from townsfolk.scenario.people import Persona
from townsfolk.scenario.plausibility import check_events, check_persona, check_things, check_waking
from townsfolk.scenario.problems import Problem
from townsfolk.scenario.prompt_files import FOLDER, prompt_paths, read_prompts
from townsfolk.scenario.references import References
from townsfolk.scenario.text_file import is_inside
from townsfolk.scenario.world_spec import WorldSpec


@dataclass(frozen=True)
class Reading:
    """All that could be read from a folder. `scenario` is None if it has errors."""

    scenario: Scenario | None
    world: WorldSpec | None
    problems: list[Problem]
    world_file: Document
    persona_files: dict[str, Document]


def read_folder(folder: Path) -> Reading:
    """Reads and checks a scenario's files, collecting every problem on the way."""
    problems: list[Problem] = []
    story_file, world_file = Document("scenario.yaml", problems), Document("world.yaml", problems)
    story, world = story_file.read(folder, Story), world_file.read(folder, WorldSpec)
    files = [Document(path.relative_to(folder).as_posix(), problems) for path in _persona_paths(folder, problems)]
    cast = [(persona, file) for file in files if (persona := file.read(folder, Persona))]

    first_file: dict[str, str] = {}
    for persona, file in cast:
        if (first := first_file.setdefault(persona.name.casefold(), file.file)) != file.file:
            file.report(("name",), f'{first} has a "{persona.name}" too. Rename one.')

    # By name, so that renaming a file does not change the run.
    cast.sort(key=lambda member: member[0].name)
    references = References(
        world,
        [persona for persona, _ in cast],
        story.calendar if story else None,
        whole_cast=len(cast) == len(files) > 0,
    )
    world = references.world(world, world_file) if world else None
    story = references.story(story, story_file) if story else None
    personas = [references.persona(persona, file) for persona, file in cast]
    if world and any(persona.starts_at for persona in personas):
        world = _with_tiles_unmoved(world)
    specs = {path: place for path, place, _ in world.walk()} if world else {}
    for persona, (_, file) in zip(personas, cast, strict=True):
        check_persona(persona, story, specs, file)
        _check_asset(persona.avatar, folder, file, "avatar")
    _check_asset(world.picture if world else None, folder, world_file, "picture")
    if story:
        check_events(story, personas, story_file)
    if story and world and len(personas) == len(files):
        check_things(story, personas, world, story_file)
        check_waking(story, personas, story_file)
    prompts = read_prompts(folder, problems)

    scenario = None
    if story and world and not any(problem.level == "error" for problem in problems):
        scenario = Scenario.model_construct(**dict(story), world=world, personas=tuple(personas), prompts=prompts)
        scenario = scenario.kept_in(folder)
    return Reading(scenario, world, problems, world_file, {persona.name: file for persona, file in cast})


def _with_tiles_unmoved(world: WorldSpec) -> WorldSpec:
    """A starting tile in a town that is laid out counts on the grid, unless the world asks for a village."""
    if world.layout or world.asks_for_scenery or world.terrain or all(place.rect for place in world.places):
        return world
    return world.model_copy(update={"layout": "grid"})


def _check_asset(name: str | None, folder: Path, file: Document, key: str) -> None:
    if name and not ((folder / name).is_file() and is_inside(folder / name, folder)):
        file.report((key,), f"{name} is not in the scenario's folder, so a drawing stands in for it.", "warning")


def own_files(folder: Path) -> list[str]:
    """A scenario's files, in order. Other things, such as a run, may well be kept in its folder."""
    found = [
        folder / "scenario.yaml",
        folder / "world.yaml",
        *folder.glob("personas/**/*"),
        *folder.glob("assets/**/*"),
        *(path for path in prompt_paths(folder) if path.suffix.lower() == ".txt"),
    ]
    kept = (file for file in found if file.is_file() and not file.name.startswith(".") and is_inside(file, folder))
    return sorted(file.relative_to(folder).as_posix() for file in kept)


def is_own_file(name: str) -> bool:
    """Whether a scenario's file could have this path in its folder."""
    top, *rest = name.split("/")
    is_in_a_part = top.lower() in ("personas", "assets", FOLDER) and bool(rest) and ".." not in rest
    return is_in_a_part or name in ("scenario.yaml", "world.yaml")


def read_files(folder: Path) -> dict[str, bytes]:
    """The contents of a scenario's files, by their paths in its folder."""
    try:
        return {name: (folder / name).read_bytes() for name in own_files(folder)}
    except OSError as error:
        raise InputError(f"Cannot read {error.filename}: {error.strerror}.") from error


def _persona_paths(folder: Path, problems: list[Problem]) -> list[Path]:
    paths = []
    for path in sorted((folder / "personas").rglob("*")):
        if path.is_file() and not path.name.startswith("."):
            if path.suffix.lower() in (".yaml", ".yml"):
                paths.append(path)
            else:
                file = path.relative_to(folder).as_posix()
                problems.append(Problem("warning", file, 1, "This file is left out: a persona's file ends in .yaml."))
    if len(paths) > MAX_PERSONAS:
        problems.append(Problem("error", "personas", 1, f"There are more than {MAX_PERSONAS:,} personas."))
        return []
    if not paths:
        problems.append(
            Problem("error", "personas", 1, 'There is no persona. Add a .yaml file with "name" and "home".')
        )
    return paths


def write_folder(scenario: Scenario, folder: Path) -> None:
    """Writes a new folder, whole or not at all."""
    write_files(files_of(scenario), folder)


def files_of(scenario: Scenario) -> dict[str, bytes]:
    """A scenario written out as files, by their paths."""
    data = scenario.model_dump(mode="json", exclude_defaults=True)
    prompts = {f"{FOLDER}/{kind}.txt": f"{text}\n".encode() for kind, text in data.pop("prompts", {}).items()}
    files = {"world.yaml": data.pop("world")}
    for persona in data.pop("personas"):
        files[persona_file(persona["name"], files)] = persona
    always = scenario.model_dump(mode="json", include={"format", "title", "language", "start", "hours"})
    files["scenario.yaml"] = always | data
    return {name: as_yaml(content).encode() for name, content in files.items()} | prompts


def persona_file(name: str, taken: Container[str]) -> str:
    """A path for a persona's file that is not among those taken."""
    stem = f"personas/{slug(name)}"
    while f"{stem}.yaml" in taken:
        stem += "_"
    return f"{stem}.yaml"


def as_yaml(content: Any) -> str:
    """The content as YAML, laid out as a person would write it."""
    return yaml.dump(content, Dumper=Dumper, sort_keys=False, allow_unicode=True, width=110)


def write_files(files: Mapping[str, bytes], folder: Path) -> None:
    """Writes the files into a new folder, all or none."""
    require_unused(folder)
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".") as scratch:
            draft = Path(scratch, "scenario")
            (draft / "personas").mkdir(parents=True)
            for name, content in files.items():
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                (draft / name).write_bytes(content)
            if not folder.exists():
                replace(draft, folder)
            for part in list(draft.iterdir()) if draft.exists() else ():
                shutil.move(part, folder)
    except OSError as error:
        raise InputError(f"Cannot write {folder}: {error.strerror}.") from error


def require_unused(folder: Path) -> None:
    """Raises InputError unless the folder is missing or empty."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} already exists and is not an empty folder. Choose another.")


class Dumper(yaml.SafeDumper):
    """Writes drawings as blocks, and coordinates and short lists on one line."""

    def represent_str(self, data: str) -> yaml.ScalarNode:
        style = '"' if re.search("[\x85\xa0\u2028\u2029]", data) else "|" if "\n" in data else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style=style)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_list(self, data: Any) -> yaml.SequenceNode:
        short = all(isinstance(item, int | list) or (isinstance(item, str) and len(item) < 25) for item in data)
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=short)


Dumper.add_representer(str, Dumper.represent_str)
Dumper.add_representer(list, Dumper.represent_list)
