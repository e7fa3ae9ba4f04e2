"""The town of one of an experiment's runs: its scenario or its drawn population, varied and then treated."""

import hashlib
import tempfile
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from townsfolk.authoring.cast import file_of
from townsfolk.authoring.draw_town import Origin, draw_town
from townsfolk.authoring.editable_scenario import EditableScenario
from townsfolk.authoring.patching import parsed, patched
from townsfolk.authoring.population import Population
from townsfolk.errors import InputError, suggest
from townsfolk.home import user_path
from townsfolk.importers.respondents import Respondents, read_respondents
from townsfolk.scenario.folder import as_yaml, read_files, read_folder, write_files
from townsfolk.scenario.library import find_scenario
from townsfolk.scenario.long_form import STORY, Data, Files, as_text, long_form, records, short_form
from townsfolk.scenario.models import Scenario, Topic
from townsfolk.scenario.settings import with_preset
from townsfolk.scenario.text_file import decode_text, is_inside, read_bytes
from townsfolk.study.experiment_file import Variant
from townsfolk.world.check import check


@dataclass(frozen=True)
class Town:
    """A scenario's files, which have passed their checks, and what they say. Only a drawn one has `origins`."""

    files: dict[str, bytes]
    scenario: Scenario
    origins: dict[str, Origin] = field(default_factory=dict)

    def varied(self, variant: Variant, topics: Sequence[Topic]) -> "Town":
        """With the variant's changes, and these topics besides its own."""
        if not (variant.add or variant.drop or variant.settings or variant.personas or topics):
            return self
        with tempfile.TemporaryDirectory() as scratch:
            write_files(self.files, Path(scratch))
            draft = EditableScenario(scratch)
            draft.save(_varied(draft.files, variant, self.scenario, topics))
            return replace(self, scenario=draft.checked.require()[0], files=read_files(draft.folder))

    def with_events(self, events: Sequence[Data]) -> "Town":
        """With these after its own."""
        if not events:
            return self
        text = decode_text(self.files[STORY], STORY).replace("\r\n", "\n")
        story = parsed(text) or {}
        files = self.files | {STORY: patched(text, story | {"events": [*story.get("events", ()), *events]}).encode()}
        return replace(self, files=files, scenario=_read(files))


class Towns:
    """Reads or draws each of an experiment's towns once. Paths are taken from the `folder` of its file.

    With `uploads_only`, a table must be in that folder: a studio's visitor may not read the computer's other files.
    """

    def __init__(self, folder: Path, *, uploads_only: bool = False) -> None:
        self._folder, self._uploads_only = folder, uploads_only
        self._towns: dict[tuple[str, int | None], Town] = {}
        self._tables: dict[object, Respondents] = {}

    def town(self, source: str | Population, seed: int) -> Town:
        """A scenario is the same for every seed, and a population is drawn anew."""
        key = (source, None) if isinstance(source, str) else (source.model_dump_json(exclude_unset=True), seed)
        if key not in self._towns:
            self._towns[key] = self._authored(source) if isinstance(source, str) else self._drawn(source, seed)
        return self._towns[key]

    def respondents(self, population: Population) -> Respondents | None:
        """The population's table, if it has one."""
        if population.respondents is None:
            return None
        if (key := (population.respondents, population.weight, population.columns)) not in self._tables:
            file = self._folder / user_path(population.respondents)
            if self._uploads_only and not (is_inside(file, self._folder) and file.is_file()):
                raise InputError(f'No table called "{population.respondents}" has been uploaded. Upload it first.')
            self._tables[key] = read_respondents(file, population.weight, population.columns)
            for note in self._tables[key].notes:
                warnings.warn(note, stacklevel=1)
        return self._tables[key]

    def digest_of(self, file: str) -> str:
        """The SHA-256 of a file that the experiment names."""
        return hashlib.sha256(read_bytes(self._folder / user_path(file))).hexdigest()

    def _authored(self, name: str) -> Town:
        beside = self._folder / user_path(name)
        checked = check(find_scenario(beside if beside.exists() else name.removeprefix("./")))
        scenario, _ = checked.require()
        return Town(read_files(checked.folder), scenario)

    def _drawn(self, population: Population, seed: int) -> Town:
        drawn = draw_town(population, self.respondents(population), seed)
        files = {name: as_yaml(short_form(data)).encode() for name, data in drawn.files.items()}
        return Town(files, _read(files), drawn.origins)


def _read(files: dict[str, bytes]) -> Scenario:
    """It is not laid out, which takes most of a check's time: neither an event nor a drawn town has any geometry."""
    with tempfile.TemporaryDirectory() as scratch:
        write_files(files, Path(scratch))
        reading = read_folder(Path(scratch))
    if reading.scenario is None:
        raise InputError(next(problem.message for problem in reading.problems if problem.level == "error"))
    return reading.scenario


def _varied(files: Files, variant: Variant, scenario: Scenario, topics: Sequence[Topic]) -> Files:
    story, cues = dict(files[STORY]), list(scenario.cues)
    if odd := [name for name in variant.drop if name not in cues]:
        raise InputError(f'The scenario has no event called "{odd[0]}". {suggest(odd[0], cues)}')
    if variant.add or variant.drop:
        kept = [
            {"id": cues[index]} | event for index, event in records(story, "events") if cues[index] not in variant.drop
        ]
        added = enumerate(long_form(list(variant.add), "events"), 1)
        story["events"] = kept + [{"id": f"added-{number}"} | event for number, event in added]
    if topics:
        written = [topic.model_dump(mode="json", exclude_defaults=True) for topic in topics]
        story["topics"] = [*story.get("topics", ()), *as_text(written)]
    if variant.settings:
        scenario.settings.changed(variant.settings)
        story["settings"] = story.get("settings", {}) | as_text(with_preset(variant.settings))
    for name, changes in variant.personas.items():
        if (file := file_of(files, name)) is None:
            raise InputError(f'There is no persona called "{name}". {suggest(name, scenario.ages)}')
        files = files | {file: files[file] | long_form(changes)}
    return files | {STORY: story}
