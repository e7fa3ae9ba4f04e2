"""An experiment's file, and the runs that it stands for. All of them are checked before any begins."""

import hashlib
import tempfile
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from townsfolk.authoring.cast import file_of
from townsfolk.authoring.editable_scenario import EditableScenario
from townsfolk.errors import InputError, suggest
from townsfolk.home import slug, user_path
from townsfolk.local_model import names
from townsfolk.local_model.download import require_model
from townsfolk.runs.options import Options
from townsfolk.runs.resolve_options import suited_to_language, with_choices
from townsfolk.scenario.document import Document
from townsfolk.scenario.fields import Authored, Listed, Moment, Name, Names, Text
from townsfolk.scenario.folder import read_files, write_files
from townsfolk.scenario.library import find_scenario
from townsfolk.scenario.long_form import STORY, Files, as_text, long_form, records
from townsfolk.scenario.models import MAX_HOURS, Scenario
from townsfolk.scenario.problems import ScenarioError
from townsfolk.scenario.settings import with_preset
from townsfolk.scenario.text_file import read_text
from townsfolk.world.check import check

MOST_RUNS = 10_000


class MindOptions(Authored):
    """As the options of a run. A variant's win over the experiment's."""

    mind: Literal["rehearsal", "model"] | None = None
    profile: Name | None = None
    model: Name | None = None
    simple_model: Name | None = None
    base_url: Text | None = None
    local: Text | None = None
    rehearse: Names | None = None
    embedder: Text | None = None
    prompt_price: float | None = None
    completion_price: float | None = None
    cached_price: float | None = None
    reasoning_effort: Name | None = None

    @property
    def chosen(self) -> dict[str, Any]:
        """The options that are given."""
        return {name: value for name in MindOptions.model_fields if (value := getattr(self, name)) is not None}

    def chosen_beside(self, file: Path) -> dict[str, Any]:
        """With a local model's path taken from the file's folder. It can only be a .gguf file."""
        if self.local is None or names.hub_file(self.local):
            return self.chosen
        if not self.local.lower().endswith(".gguf") or self.local.startswith(("//", "\\\\")):
            raise InputError(f"local: {names.FORMS}")
        return self.chosen | {"local": file.parent / user_path(self.local)}


class Variant(MindOptions):
    """`add` holds interventions as scenario.yaml would, and `drop` the ids of the scenario's own."""

    settings: dict[str, Any] = Field(default_factory=dict)
    personas: dict[Name, dict[str, Any]] = Field(default_factory=dict)
    add: Annotated[tuple[dict[str, Any], ...], Listed] = ()
    drop: Names = ()


class Survey(Authored):
    id: Name | None = None
    question: Annotated[Text, Field(max_length=1500)]
    choices: Names = ()
    scale: tuple[int, int] | None = None
    at: Annotated[tuple[Moment, ...], Listed] = Field(min_length=1)

    @model_validator(mode="after")
    def _offers_a_few_answers(self) -> Self:
        if bool(self.choices) == bool(self.scale) or (self.scale and not 0 < self.scale[1] - self.scale[0] <= 100):
            raise ValueError('A survey needs either "choices" or a "scale", such as [1, 5].')
        return self

    @property
    def offered(self) -> tuple[str, ...]:
        """The answers to choose from."""
        return tuple(map(str, range(self.scale[0], self.scale[1] + 1))) if self.scale else self.choices


class Experiment(MindOptions):
    """`concurrency` and the budgets are for all its runs together."""

    scenario: Text
    hours: float | None = Field(default=None, gt=0, le=MAX_HOURS)
    seeds: Annotated[tuple[int, ...], Listed] = Field(default=(0,), min_length=1)
    variants: dict[Name, Variant] = Field(default_factory=lambda: {"full": Variant()}, min_length=1)
    surveys: Annotated[tuple[Survey, ...], Listed] = ()
    concurrency: int = Field(default=8, ge=1, le=1024)
    token_budget: int | None = Field(default=None, ge=1)
    budget: float | None = Field(default=None, gt=0)

    @model_validator(mode="after")
    def _names_each_run_once(self) -> Self:
        if len(set(self.seeds)) < len(self.seeds) or len(set(map(slug, self.variants))) < len(self.variants):
            raise ValueError("A seed or a variant is given twice. Keep one.")
        if len(self.seeds) * len(self.variants) > MOST_RUNS:
            raise ValueError(f"An experiment has at most {MOST_RUNS:,} runs.")
        return self


@dataclass(frozen=True)
class Job:
    """One run, with all that a worker needs for it."""

    variant: str
    files: dict[str, bytes]
    options: Options
    surveys: tuple[Survey, ...]

    @property
    def name(self) -> str:
        """The name of its run and of its outcome's file."""
        return f"{slug(self.variant)}-seed-{self.options.seed}"

    @property
    def fingerprint(self) -> str:
        """A digest of what decides its story. Its length and its surveys can change."""
        options = self.options
        return hashlib.sha256(
            repr((sorted(self.files.items()), str(options.mind_in_use), options.embedder)).encode()
        ).hexdigest()

    @property
    def extent(self) -> str:
        """A digest of its length and its surveys."""
        return hashlib.sha256(repr((self.options.hours, [s.model_dump() for s in self.surveys])).encode()).hexdigest()


def read_experiment(file: Path) -> tuple[Experiment, list[Job]]:
    """An experiment's file, and a job for each variant and seed. Raises ScenarioError with every problem."""
    document = Document(file.name, [])
    data = document.load(read_text(file))
    if isinstance(data, dict) and isinstance(data.get("variants"), dict):
        # A variant with nothing after its colon is the scenario as it is.
        named = (keys[1] for keys in document.lines if len(keys) == 2 and keys[0] == "variants")
        written = {name.lower(): name for name in data["variants"]}
        data["variants"] = {written.get(str(n), n): data["variants"].get(written.get(str(n)), {}) for n in named}
    experiment = None if data is None else document.validate(data, Experiment)
    jobs = _jobs(experiment, file, document) if experiment and not document.problems else []
    if experiment is None or document.problems:
        raise ScenarioError(document.problems)
    return experiment, jobs


def _jobs(experiment: Experiment, file: Path, document: Document) -> list[Job]:
    beside = file.parent / user_path(experiment.scenario)
    try:
        checked = check(find_scenario(beside if beside.exists() else experiment.scenario.removeprefix("./")))
        scenario, _ = checked.require()
    except InputError as error:
        document.report(("scenario",), str(error))
        return []
    hours, jobs = experiment.hours or scenario.hours, []
    for number, survey in enumerate(experiment.surveys):
        if not all(timedelta(0) <= at - scenario.start <= timedelta(hours=hours) for at in survey.at):
            document.report(
                ("surveys", number, "at"), f"The runs last {hours:g} hours from {scenario.start:%Y-%m-%d %H:%M}."
            )
    for name, variant in experiment.variants.items():
        try:
            files = _files_of(variant, checked.folder, scenario)
            options = with_choices(Options(hours=hours), experiment.chosen_beside(file))
            options = with_choices(options, variant.chosen_beside(file))
            if options.local_in_use and not names.hub_file(options.local_in_use):
                require_model(options.local_in_use)
            options = suited_to_language(options, scenario, variant.embedder or experiment.embedder)
            if experiment.budget and options.mind == "model" and not (options.has_prices or options.local):
                raise InputError("A budget in money needs prompt_price and completion_price.")
            jobs += [Job(name, files, options.changed(seed=seed), experiment.surveys) for seed in experiment.seeds]
        except InputError as error:
            document.report(("variants", name), f"{name}: {error}")
    return sorted(jobs, key=lambda job: experiment.seeds.index(job.options.seed))


def _files_of(variant: Variant, source: Path, scenario: Scenario) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as scratch:
        write_files(read_files(source), Path(scratch))
        draft = EditableScenario(scratch)
        draft.save(_varied(draft.files, variant, scenario))
        draft.checked.require()
        return read_files(draft.folder)


def _varied(files: Files, variant: Variant, scenario: Scenario) -> Files:
    story, cues = dict(files[STORY]), list(scenario.cues)
    if odd := [name for name in variant.drop if name not in cues]:
        raise InputError(f'The scenario has no event called "{odd[0]}". {suggest(odd[0], cues)}')
    if variant.add or variant.drop:
        kept = [
            {"id": cues[index]} | event for index, event in records(story, "events") if cues[index] not in variant.drop
        ]
        added = enumerate(long_form(list(variant.add), "events"), 1)
        story["events"] = kept + [{"id": f"added-{number}"} | event for number, event in added]
    if variant.settings:
        scenario.settings.changed(variant.settings)
        story["settings"] = story.get("settings", {}) | as_text(with_preset(variant.settings))
    for name, changes in variant.personas.items():
        if (file := file_of(files, name)) is None:
            raise InputError(f'There is no persona called "{name}". {suggest(name, scenario.ages)}')
        files = files | {file: files[file] | long_form(changes)}
    return files | {STORY: story}
