"""An experiment's file, and the runs that it stands for. All of them are checked before any begins."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from pathlib import Path

from townsfolk.authoring.population import Population
from townsfolk.errors import InputError
from townsfolk.home import slug
from townsfolk.local_model import names
from townsfolk.local_model.download import require_model
from townsfolk.runs.options import Options
from townsfolk.runs.resolve_options import suited_to_language, with_choices
from townsfolk.scenario.directory import Directory, Refusing
from townsfolk.scenario.document import Document
from townsfolk.scenario.fields import Keys
from townsfolk.scenario.long_form import Data
from townsfolk.scenario.models import Scenario, Topic
from townsfolk.scenario.problems import ScenarioError
from townsfolk.scenario.text_file import read_text
from townsfolk.study.experiment_file import MOST_DRAWN, Experiment, Variant
from townsfolk.study.surveys import Asking, BeliefSurvey, Survey
from townsfolk.study.towns import Town, Towns
from townsfolk.study.treatments import Treatment

__all__ = [
    "TREATMENT",
    "Experiment",
    "Job",
    "Participant",
    "believed_topics",
    "may_use_a_local_model",
    "read_experiment",
]

TREATMENT = "treatment"
"""The events of a variant's own treatments have the ids "treatment-1", "treatment-2" and so on."""
_COMMON_TREATMENT = "common-treatment"


@dataclass(frozen=True)
class Participant:
    """Someone in a run, as the design has them. They are `treated` if drawn for any of their variant's treatments."""

    name: str
    treated: bool = False
    treated_in_common: bool = False
    age: int | None = None
    tags: tuple[str, ...] = ()
    attributes: dict[str, str] = field(default_factory=dict)
    household: str | None = None
    workplace: str | None = None
    respondent: str | None = None


@dataclass(frozen=True)
class Job:
    """One run, with all that a worker needs for it."""

    variant: str
    files: dict[str, bytes]
    options: Options
    surveys: tuple[Survey, ...]
    belief: BeliefSurvey | None = None
    people: tuple[Participant, ...] = ()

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
        """A digest of its length and of what its people are asked."""
        asked = [survey.identity for survey in self.surveys]
        if self.belief:
            asked.append(self.belief.model_dump(exclude_defaults=True))
        return hashlib.sha256(repr((self.options.hours, asked)).encode()).hexdigest()


def believed_topics(belief: BeliefSurvey, scenario: Scenario) -> list[Topic]:
    """Those that are named, which may be secrets, or else the scenario's topics."""
    known = Directory("topic or secret", scenario.traced)
    topics = [scenario.traced[known.resolve(name, Refusing())] for name in belief.topics] or list(scenario.topics)
    if not topics:
        raise InputError('Belief is asked of topics, and there are none. List some under "topics".')
    return topics


def read_experiment(file: Path, towns: Towns | None = None) -> tuple[Experiment, list[Job]]:
    """An experiment's file, and a job for each variant and seed. Raises ScenarioError with every problem."""
    experiment, document = _loaded(file)
    jobs = _Planner(experiment, file, document, towns or Towns(file.parent)).jobs()
    if document.problems:
        raise ScenarioError(document.problems)
    return experiment, jobs


def may_use_a_local_model(file: Path) -> bool:
    """Whether it names one, or a profile. This draws no town, so it is quick."""
    experiment, _ = _loaded(file)
    return any(options.local or options.profile for options in (experiment, *experiment.variants.values()))


def _loaded(file: Path) -> tuple[Experiment, Document]:
    document = Document(file.name, [])
    data = document.load(read_text(file))
    if isinstance(data, dict) and isinstance(data.get("variants"), dict):
        # A variant with nothing after its colon is the scenario as it is.
        named = (keys[1] for keys in document.lines if len(keys) == 2 and keys[0] == "variants")
        written = {name.lower(): name for name in data["variants"]}
        data["variants"] = {written.get(str(n), n): data["variants"].get(written.get(str(n)), {}) for n in named}
    experiment = None if data is None else document.validate(data, Experiment)
    if experiment is None or document.problems:
        raise ScenarioError(document.problems)
    return experiment, document


class _Planner:
    """Makes an experiment's jobs, and reports to its document what stands in their way."""

    def __init__(self, experiment: Experiment, file: Path, document: Document, towns: Towns) -> None:
        self._experiment, self._file, self._document, self._towns = experiment, file, document, towns

    def jobs(self) -> list[Job]:
        experiment, jobs = self._experiment, []
        if not (sources := self._sources()):
            return []
        scenarios = [self._towns.town(source, experiment.seeds[0]).scenario for source in sources.values()]
        if not experiment.hours and len({scenario.hours for scenario in scenarios}) > 1:
            self._document.report((), 'The variants\' scenarios differ in length. Give "hours" for them all.')
        hours = experiment.hours or scenarios[0].hours
        for scenario in {scenario.start: scenario for scenario in scenarios}.values():
            for number, survey in enumerate(experiment.surveys):
                self._check_times(survey, ("surveys", number), scenario, hours)
            if experiment.belief:
                self._check_times(experiment.belief, ("belief",), scenario, hours)
        for name, source in sources.items():
            try:
                jobs += self._jobs_of(name, source, hours)
            except InputError as error:
                self._document.report(("variants", name), f"{name}: {error}")
        order = {seed: at for at, seed in enumerate(experiment.seeds)}
        return sorted(jobs, key=lambda job: order[job.options.seed])

    def _sources(self) -> dict[str, str | Population]:
        """Each variant's. Empty if any cannot be used, or if they are too many people to draw."""
        experiment, sources, drawn = self._experiment, {}, 0
        for name, variant in experiment.variants.items():
            is_its_own = variant.scenario or variant.population is not None
            keys: Keys = ("variants", name) if is_its_own else ("scenario" if experiment.scenario else "population",)
            try:
                sources[name] = source = experiment.source_of(variant)
                drawn += 0 if isinstance(source, str) else source.size * len(experiment.seeds)
                if drawn > MOST_DRAWN:
                    raise InputError(f"An experiment draws at most {MOST_DRAWN:,} people for all its runs together.")
                self._towns.town(source, experiment.seeds[0])
            except InputError as error:
                self._document.report(keys, str(error))
                return {}
        return sources

    def _check_times(self, asking: Asking, keys: Keys, scenario: Scenario, hours: float) -> None:
        end = scenario.start + timedelta(minutes=max(1, round(hours * 60)))
        is_too_late = any(later > hours for later in asking.after_hours)
        if is_too_late or not all(scenario.start <= at <= end for at in asking.at):
            self._document.report((*keys, "after_hours" if is_too_late else "at"), _lasting(scenario, hours))

    def _jobs_of(self, name: str, source: str | Population, hours: float) -> list[Job]:
        experiment, variant = self._experiment, self._experiment.variants[name]
        town = self._towns.town(source, experiment.seeds[0]).varied(variant, experiment.topics)
        options = self._options(variant, town.scenario, hours)
        if experiment.belief:
            believed_topics(experiment.belief, town.scenario)
        for treatment in (*experiment.treat, *variant.treat):
            start = town.scenario.start
            later = (treatment.at - start) / timedelta(hours=1) if treatment.at else treatment.after_hours or 0
            if not 0 <= later < hours:
                raise InputError(f"A treatment would come outside the run. {_lasting(town.scenario, hours)}")
        jobs: list[Job] = []
        for seed in experiment.seeds:
            if jobs and isinstance(source, Population):
                town = self._towns.town(source, seed).varied(variant, experiment.topics)
            common, common_events = _treated(experiment.treat, _COMMON_TREATMENT, town.scenario, seed)
            treated, events = _treated(variant.treat, TREATMENT, town.scenario, seed)
            files, people = town.with_events(common_events + events).files, _participants(town, treated, common)
            jobs.append(Job(name, files, options.changed(seed=seed), experiment.surveys, experiment.belief, people))
        return jobs

    def _options(self, variant: Variant, scenario: Scenario, hours: float) -> Options:
        experiment = self._experiment
        options = with_choices(Options(hours=hours), experiment.chosen_beside(self._file))
        options = with_choices(options, variant.chosen_beside(self._file))
        if options.local_in_use and not names.hub_file(options.local_in_use):
            require_model(options.local_in_use)
        options = suited_to_language(options, scenario, variant.embedder or experiment.embedder)
        if experiment.budget and options.mind == "model" and not (options.has_prices or options.local):
            raise InputError("A budget in money needs prompt_price and completion_price.")
        return options


def _lasting(scenario: Scenario, hours: float) -> str:
    return f"The runs last {hours:g} hours from {scenario.start:%Y-%m-%d %H:%M}."


def _treated(treatments: Sequence[Treatment], stem: str, scenario: Scenario, seed: int) -> tuple[set[str], list[Data]]:
    """Who gets any of the treatments, and their events. An event's id is also the name of its lottery."""
    treated, events = set[str](), []
    for number, treatment in enumerate(treatments, 1):
        if drawn := treatment.drawn(scenario, seed, name := f"{stem}-{number}"):
            treated.update(drawn)
            events.append(treatment.event(name, drawn, scenario))
    return treated, events


def _participants(town: Town, treated: set[str], common: set[str]) -> tuple[Participant, ...]:
    people = []
    for persona in town.scenario.personas:
        name, origin = persona.name, town.origins.get(persona.name)
        drawn = (origin.household, origin.workplace, origin.respondent) if origin else ()
        people.append(
            Participant(name, name in treated, name in common, persona.age, persona.tags, persona.attributes, *drawn)
        )
    return tuple(people)
