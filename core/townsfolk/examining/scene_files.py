"""Finds scenes' files, checks them, and makes each into a scenario that can be played."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path
from typing import Any

from townsfolk.errors import InputError
from townsfolk.examining.act_rules import Meets
from townsfolk.examining.expectations import Answers, Whereabouts
from townsfolk.examining.rule import Rule
from townsfolk.examining.scene import SceneFile
from townsfolk.examining.trivia import trivia
from townsfolk.home import user_path
from townsfolk.place_paths import name_of
from townsfolk.scenario.directory import Directory
from townsfolk.scenario.document import Document
from townsfolk.scenario.fields import Authored, Keys
from townsfolk.scenario.folder import own_files
from townsfolk.scenario.models import Scenario, Story
from townsfolk.scenario.people import Persona
from townsfolk.scenario.plausibility import check_events
from townsfolk.scenario.problems import Problem, ScenarioError
from townsfolk.scenario.references import References
from townsfolk.scenario.text_file import read_text
from townsfolk.world.build import build_world
from townsfolk.world.check import check
from townsfolk.world.world import World

BUNDLED_SCENES = Path(__file__).parent / "millbrook" / "scenes"
MOST_SCENES, LONGEST_SCENE = 2000, timedelta(days=30)
_AFTER_THE_LAST_EVENT = timedelta(minutes=45)
"""Time enough for a talk to be held and taken in."""


@dataclass(frozen=True)
class Scene:
    """A scene that is ready to play. `file` has every name spelt out, and `end` is the first minute not lived."""

    name: str
    skill: str
    file: SceneFile
    scenario: Scenario
    world: World
    end: int

    @property
    def rules(self) -> list[Rule]:
        return _rules_of(self.file)


def read_scenes(source: Path) -> list[Scene]:
    """From one file, or from all those under a folder. Raises ScenarioError with every problem."""
    problems: list[Problem] = []
    scenario_at = cache(lambda name: check(name).require()[0])
    scenes = []
    for path in _scene_paths(source):
        name = path.relative_to(source).as_posix() if source.is_dir() else path.name
        scenes.append(_read_scene(path, Document(name, problems), scenario_at))
    if problems := [problem for problem in problems if problem.level == "error"]:
        raise ScenarioError(problems)
    return [scene for scene in scenes if scene]


def _scene_paths(source: Path) -> list[Path]:
    """A scenario's own files are no scenes, so scenes can be kept in its folder."""
    if source.is_file():
        return [source]
    if not source.is_dir():
        raise InputError(f"There is no file or folder called {source}.")
    towns = [file.parent for file in source.rglob("scenario.yaml")]
    no_scenes = {town / name for town in towns for name in own_files(town)}
    paths = [
        path
        for path in sorted(source.rglob("*"))
        if path.suffix.lower() in (".yaml", ".yml") and path.is_file() and path not in no_scenes
        if not any(part.startswith(".") for part in path.relative_to(source).parts)
    ]
    if not 0 < len(paths) <= MOST_SCENES:
        raise InputError(
            f"{source} has {len(paths):,} scenes. An exam has from 1 to {MOST_SCENES:,}, each a .yaml file."
        )
    return paths


def _read_scene(path: Path, document: Document, scenario_at: Callable[[str | Path], Scenario]) -> Scene | None:
    """None, once its errors are reported."""
    before = len(document.problems)
    try:
        data = document.load(read_text(path))
        if (file := None if data is None else document.validate(data, SceneFile)) is None:
            return None
        base = scenario_at(_scenario_named_in(file, path.resolve()))
    except InputError as error:
        document.report(("scenario",), str(error))
        return None

    personas = _changed_personas(base, file, document)
    given = {key: getattr(file, key) for key in file.model_fields_set & Story.model_fields.keys()}
    inherited = {key: getattr(base, key) for key in Story.model_fields if key != "events"}
    story = Story.model_construct(**inherited | given)
    whole_town = Scenario.model_construct(**dict(story), world=base.world, personas=personas)
    names = Directory("persona", whole_town.ages, by_first_name=True).resolve_all(file.cast, document, ("cast",))
    cast = [persona for persona in personas if persona.name in names or not names]
    references = References(base.world, cast, story.calendar)
    story = references.story(story, document)
    file = _with_names_resolved(file, references, document)
    end = _end_of(file, story, document)
    check_events(story.model_copy(update={"hours": (end - story.start) / timedelta(hours=1)}), cast, document)
    _check_that_it_examines(file, document)
    cast = _with_trivia(cast, whole_town, file, references, document)
    if any(problem.level == "error" for problem in document.problems[before:]):
        return None
    scenario = Scenario.model_construct(**dict(story), world=base.world, personas=tuple(cast), prompts=base.prompts)
    name, skill = document.file.rpartition(".")[0] or document.file, file.skill or path.resolve().parent.name
    return Scene(name, skill, file, scenario, build_world(whole_town), story.calendar.minute(end))


def _scenario_named_in(file: SceneFile, path: Path) -> str | Path:
    if file.scenario:
        beside = path.parent / user_path(file.scenario)
        return beside.resolve() if beside.exists() else file.scenario
    if town := next((folder for folder in path.parents if (folder / "scenario.yaml").is_file()), None):
        return town
    raise InputError('"scenario" is missing. Name one, or keep the scene inside a scenario\'s folder.')


@dataclass(frozen=True)
class _Under:
    """Reports a problem of a part of the file."""

    document: Document
    keys: Keys

    def report(self, keys: Keys, message: str, level: Any = "error") -> None:
        self.document.report((*self.keys, *keys), message, level)


def _changed_personas(base: Scenario, file: SceneFile, document: Document) -> tuple[Persona, ...]:
    """A key that the scene gives replaces the persona's own. Someone with a new name and a home is a new persona."""
    known, personas, changed = Directory("persona", base.ages, by_first_name=True), dict(base.by_name), {}
    for written, changes in file.personas.items():
        changes = {key.strip().lower(): value for key, value in changes.items()}
        is_new = "home" in changes and not known.matches(written)
        name = written if is_new else known.resolve(written, document, ("personas", written))
        if is_new or name in personas:
            part = Document(document.file, [])
            own = {} if is_new else personas[name].model_dump(mode="json", exclude_defaults=True)
            if persona := part.validate(own | changes | {"name": name}, Persona):
                personas[name], changed[name] = persona, _Under(document, ("personas", written))
            for problem in part.problems:
                document.report(("personas", written, *problem.keys), problem.message)
    references = References(base.world, list(personas.values()), base.calendar)
    personas |= {name: references.persona(personas[name], reporter) for name, reporter in changed.items()}
    return tuple(personas[name] for name in sorted(personas))


def _with_trivia(
    cast: list[Persona], town: Scenario, file: SceneFile, references: References, document: Document
) -> list[Persona]:
    counts = {references.persons.resolve(name, document, ("trivia", name)): n for name, n in file.trivia.items()}
    places = [name_of(place.name) for place in town.world.places if place.only is None] or ["home"]

    def buried(persona: Persona) -> Persona:
        others = [name for name in town.ages if name != persona.name]
        more = trivia(persona.name, counts[persona.name], others, places, town.start)
        return persona.model_copy(update={"memories": (*persona.memories, *more)})

    return [buried(persona) if persona.name in counts else persona for persona in cast]


def _with_names_resolved(file: SceneFile, references: References, document: Document) -> SceneFile:
    directories = {
        **dict.fromkeys(("who", "greets", "person", "about"), references.persons),
        **dict.fromkeys(("place", "out_of", "looks_in"), references.places),
        **dict.fromkeys(("object", "objects", "never"), references.objects),
    }

    def resolved(value: Any, field: str, keys: Keys) -> Any:
        if isinstance(value, tuple):
            return tuple(resolved(item, field, (*keys, index)) for index, item in enumerate(value))
        if isinstance(value, dict):
            return {references.persons.resolve(name, document, (*keys, name)): felt for name, felt in value.items()}
        if isinstance(value, Authored):
            fields = type(value).model_fields
            parts = {name: resolved(part, name, (*keys, fields[name].alias or name)) for name, part in value}
            return value.model_copy(update=parts)
        is_a_name = isinstance(value, str) and field in directories
        return directories[field].resolve(value, document, keys) if is_a_name else value

    sections = ("examined", "script", "expect")
    return file.model_copy(update={key: resolved(getattr(file, key), key, (key,)) for key in sections})


def _end_of(file: SceneFile, story: Story, document: Document) -> datetime:
    """Unless `hours` says otherwise, it goes on until the last event has been taken in, and all has been looked at."""
    looked_at = list(_times_looked_at(file))
    if any(time < story.start for time in looked_at):
        document.report(("expect",), f"This looks at a time before the start, {story.start:%Y-%m-%d %H:%M}.")
    ends = [time + timedelta(minutes=1) for time in (story.start, *looked_at)]
    if "hours" in file.model_fields_set:
        ends.append(story.start + timedelta(hours=file.hours))
    else:
        ends += [(event.at or story.start) + _AFTER_THE_LAST_EVENT for event in story.events]
    if max(ends) - story.start > LONGEST_SCENE:
        message = f"A scene lasts at most {LONGEST_SCENE.days} days. This one starts at {story.start:%Y-%m-%d %H:%M}."
        document.report(("start",), message)
    return max(ends)


def _times_looked_at(file: SceneFile) -> Iterator[datetime]:
    for rule in _rules_of(file):
        if isinstance(rule, Whereabouts):
            yield from (rule.at, rule.by or rule.until or rule.at)
        elif isinstance(rule, Meets):
            yield rule.by


def _check_that_it_examines(file: SceneFile, document: Document) -> None:
    if not file.examined and not all(isinstance(rule, Answers) for rule in _rules_of(file)):
        message = '"examined" is missing. Say whose questions the mind is to answer: {who: Ben Ash, in: speaking}.'
        document.report((), message)


def _rules_of(file: SceneFile) -> list[Rule]:
    return [rule for expectation in file.expect for rule in expectation.rules]
