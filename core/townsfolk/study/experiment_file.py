"""An experiment, as its file holds it."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidationError, field_validator, model_validator

from townsfolk.authoring.population import Population
from townsfolk.errors import InputError, suggest
from townsfolk.home import slug, user_path
from townsfolk.local_model import names
from townsfolk.scenario.directory import folded
from townsfolk.scenario.document import first_fault
from townsfolk.scenario.fields import Authored, Listed, Name, Names, Text
from townsfolk.scenario.models import MAX_HOURS, Topic
from townsfolk.study.surveys import BeliefSurvey, Survey
from townsfolk.study.treatments import Treatment

MOST_RUNS = 10_000
MOST_DRAWN = 100_000
"""People in all the runs of an experiment's populations. Every town is drawn and checked before any is run."""
_ONE_SOURCE = 'Give a "scenario" or a "population", and not both.'

Treatments = Annotated[tuple[Treatment, ...], Listed]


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
    """`add` holds interventions as scenario.yaml would, and `drop` the ids of the scenario's own.

    Its `scenario` takes the place of the experiment's, and the keys of its `population` those of the experiment's.
    """

    scenario: Text | None = None
    population: dict[str, Any] | None = None
    treat: Treatments = ()
    settings: dict[str, Any] = Field(default_factory=dict)
    personas: dict[Name, dict[str, Any]] = Field(default_factory=dict)
    add: Annotated[tuple[dict[str, Any], ...], Listed] = ()
    drop: Names = ()

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if self.scenario and self.population is not None:
            raise ValueError(_ONE_SOURCE)
        return self


class Experiment(MindOptions):
    """`topics` and `treat` are for every variant. `concurrency` and the budgets are for all its runs together."""

    scenario: Text | None = None
    population: Population | None = None
    hours: float | None = Field(default=None, gt=0, le=MAX_HOURS)
    seeds: Annotated[tuple[int, ...], Listed] = Field(default=(0,), min_length=1)
    variants: dict[Name, Variant] = Field(default_factory=lambda: {"full": Variant()}, min_length=1)
    control: Name | None = None
    topics: Annotated[tuple[Topic, ...], Listed] = ()
    treat: Treatments = ()
    surveys: Annotated[tuple[Survey, ...], Listed] = ()
    belief: BeliefSurvey | None = None
    concurrency: int = Field(default=8, ge=1, le=1024)
    token_budget: int | None = Field(default=None, ge=1)
    budget: float | None = Field(default=None, gt=0)

    @field_validator("belief", mode="before")
    @classmethod
    def _may_be_true_or_false(cls, given: Any) -> Any:
        words: dict[str, Any] = {"true": {}, "yes": {}, "false": None, "no": None}
        return words.get(str(given).lower(), given) if isinstance(given, str | bool) else given

    @model_validator(mode="after")
    def _names_each_run_once(self) -> Self:
        if len(set(self.seeds)) < len(self.seeds) or len(set(map(slug, self.variants))) < len(self.variants):
            raise ValueError("A seed or a variant is given twice. Keep one.")
        if len(self.seeds) * len(self.variants) > MOST_RUNS:
            raise ValueError(f"An experiment has at most {MOST_RUNS:,} runs.")
        return self

    @model_validator(mode="after")
    def _has_a_town_and_a_control(self) -> Self:
        if self.scenario and self.population:
            raise ValueError(_ONE_SOURCE)
        has_its_own = all(one.scenario or one.population is not None for one in self.variants.values())
        if not (self.scenario or self.population or has_its_own):
            raise ValueError('"scenario" is missing. Add it, or a "population" to draw.')
        if self.control and folded(self.control) not in map(folded, self.variants):
            raise ValueError(f'The control, "{self.control}", is no variant. {suggest(self.control, self.variants)}')
        return self

    @property
    def control_name(self) -> str:
        """The variant that the others are compared with: the one that is named, or else the first."""
        return next(name for name in self.variants if folded(name) == folded(self.control or name))

    def source_of(self, variant: Variant) -> str | Population:
        """The name or path of the variant's scenario, or else its population."""
        if variant.population is None:
            source = variant.scenario or self.scenario or self.population
            assert source
            return source
        shared = self.population.model_dump(exclude_unset=True) if self.population else {}
        try:
            return Population.model_validate(shared | variant.population)
        except ValidationError as error:
            raise InputError(first_fault(error, Population)) from None
