"""A scenario, as its files hold it."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)

from townsfolk.errors import suggest
from townsfolk.home import slug
from townsfolk.language.first_person import as_told_of
from townsfolk.language.prose import mentions, words
from townsfolk.language.times import MONTHS, WEEKDAYS, Calendar
from townsfolk.scenario.fields import (
    Authored,
    Language,
    Listed,
    Moment,
    Name,
    Names,
    Prose,
    Text,
    alone,
)
from townsfolk.scenario.interventions import ScheduledIntervention
from townsfolk.scenario.own_acts import MOST_ACTS, OwnAct
from townsfolk.scenario.people import EVERYONE, FeelingSpec, Persona, Secret
from townsfolk.scenario.settings import Settings
from townsfolk.scenario.text_file import is_inside
from townsfolk.scenario.world_spec import WorldSpec

FORMAT = 1
MAX_HOURS = 24 * 3650
MAX_PERSONAS = 10_000
MOST_LORE = 2000

_Value = TypeVar("_Value")


class Gathering(Authored):
    place: Text
    start: Moment
    end: Moment

    @model_validator(mode="after")
    def _ends_after_start(self) -> Self:
        if self.end <= self.start:
            raise ValueError("The gathering ends before it starts.")
        return self


class Topic(Authored):
    id: Text
    statement: Text
    keywords: Names = ()
    gathering: Gathering | None = None


class Lore(Authored):
    """Something that many people know from the start. Unlike the setting, it comes to mind only when called up."""

    text: Text
    known_to: Names = Field(default=(EVERYONE,), min_length=1)
    importance: int = Field(default=4, ge=1, le=10)


class CalendarSpec(Authored):
    """The story's own names for the days, from Monday, and the months."""

    days: Names = WEEKDAYS
    months: Names = MONTHS
    hide_year: bool = False

    @field_validator("days", "months", mode="before", json_schema_input_type=Names | dict[str, Name])
    @classmethod
    def _may_rename_a_few(cls, given: Any, info: ValidationInfo) -> Any:
        if not isinstance(given, dict):
            return given
        usual = WEEKDAYS if info.field_name == "days" else MONTHS
        renamed = {str(name).strip().title(): own for name, own in given.items()}
        if odd := [name for name in renamed if name not in usual]:
            raise ValueError(f'"{odd[0]}" is not one of the {info.field_name}. {suggest(odd[0], usual)}')
        return [renamed.get(name, name) for name in usual]

    @model_validator(mode="after")
    def _names_each_once(self) -> Self:
        if (len(self.days), len(self.months)) != (7, 12):
            raise ValueError('Name all 7 days from Monday and all 12 months, or some of them as "Monday: Moonday".')
        if len({name.casefold() for name in self.days + self.months}) < 19:
            raise ValueError("Two days or months have the same name. Give each its own.")
        return self


class Story(Authored):
    """What scenario.yaml holds."""

    format: int = FORMAT
    title: Name = "Untitled"
    description: Prose = ""
    author: Prose = ""
    licence: Prose = ""
    origin: Prose = ""
    language: Language = "en"
    setting: Prose = ""
    limits: Prose = ""
    currency: Annotated[Prose, Field(max_length=40)] = ""
    names: CalendarSpec = Field(default_factory=CalendarSpec, alias="calendar")
    start: Moment = datetime(2026, 1, 5, 6)
    hours: float = Field(default=24.0, gt=0, le=MAX_HOURS)
    lore: Annotated[tuple[Annotated[Lore, alone("text")], ...], Listed] = Field(default=(), max_length=MOST_LORE)
    topics: tuple[Topic, ...] = ()
    events: tuple[ScheduledIntervention, ...] = ()
    acts: Annotated[tuple[OwnAct, ...], Listed] = Field(default=(), max_length=MOST_ACTS)
    settings: Settings = Field(default_factory=lambda: Settings.model_validate({}))

    @field_validator("format")
    @classmethod
    def _is_readable(cls, version: Any) -> Any:
        if version > FORMAT:
            raise ValueError(f"This scenario is in format {version}, and this Townsfolk reads {FORMAT}. Upgrade it.")
        if version < 1:
            raise ValueError(f"There is no format {version}. Write {FORMAT}.")
        return version

    @classmethod
    def suggest_key(cls, wrong: str) -> str:
        return (
            "Each prompt is a file of its own, prompts/KIND.txt." if wrong == "prompts" else super().suggest_key(wrong)
        )

    @property
    def calendar(self) -> Calendar:
        """The calendar that begins on the story's first day."""
        return Calendar(self.start.date(), self.names.days, self.names.months, self.names.hide_year)

    @property
    def cues(self) -> dict[str, ScheduledIntervention]:
        """The events by id. One that was given none has its kind and its position."""
        return {event.id or f"{event.kind}-{number}": event for number, event in enumerate(self.events, 1)}


@dataclass(frozen=True, slots=True)
class KeptSecret:
    """A secret, with the topics by which it and its cover story are traced."""

    id: str
    owner: str
    secret: Secret
    truth: Topic
    cover: Topic | None


def default_secret_id(owner: str, number: int) -> str:
    """The id of someone's first, second or later secret, if it is given none."""
    return f"{slug(owner)}-secret" + (f"-{number}" if number > 1 else "")


def kept_secrets(persona: Persona) -> list[KeptSecret]:
    """A persona's secrets, each with an id and its topics."""
    found = []
    for number, secret in enumerate(persona.secrets, 1):
        key = secret.id or default_secret_id(persona.name, number)
        truth, cover = (
            Topic(id=name, statement=as_told_of(text, persona.name)[:20_000], keywords=keywords) if text else None
            for name, text, keywords in (
                (key, secret.text, secret.keywords),
                (f"{key}-cover", secret.cover, secret.cover_keywords),
            )
        )
        assert truth
        found.append(KeptSecret(key, persona.name, secret, truth, cover))
    return found


class Scenario(Story):
    world: WorldSpec
    personas: tuple[Persona, ...]
    prompts: dict[str, str] = Field(default_factory=dict)
    """Its own templates, by the kind of question."""

    def kept_in(self, folder: Path) -> Self:
        """Notes where its assets are, which is no part of what it says."""
        self.__dict__["folder"] = folder
        return self

    def asset(self, name: str | None) -> Path | None:
        """The path of one of its pictures, or None if that is not in its folder."""
        folder: Path | None = self.__dict__.get("folder")
        if not folder or not name:
            return None
        file = folder / name
        return file if file.is_file() and is_inside(file, folder) else None

    @cached_property
    def by_name(self) -> dict[str, Persona]:
        """The personas by name."""
        return {persona.name: persona for persona in self.personas}

    @cached_property
    def ages(self) -> dict[str, int | None]:
        """Each persona's age by name, in the personas' order."""
        return {persona.name: persona.age for persona in self.personas}

    @cached_property
    def secrets(self) -> dict[str, KeptSecret]:
        """Every persona's secrets, by id."""
        return {kept.id: kept for persona in self.personas for kept in kept_secrets(persona)}

    @cached_property
    def traced(self) -> dict[str, Topic]:
        """By id: the topics, then each secret and its cover story."""
        hidden = (topic for kept in self.secrets.values() for topic in (kept.truth, kept.cover) if topic)
        return {topic.id: topic for topic in (*self.topics, *hidden)}

    @cached_property
    def tags(self) -> dict[str, tuple[str, ...]]:
        """Each persona's tags, by name."""
        return {persona.name: persona.tags for persona in self.personas}

    @cached_property
    def attribute_names(self) -> tuple[str, ...]:
        """Those that any persona has, in the order in which they first come."""
        return tuple(dict.fromkeys(name for persona in self.personas for name in persona.attributes))

    @cached_property
    def latecomers(self) -> tuple[str, ...]:
        """Those who are not in the town until an event has them arrive."""
        return self.people(tuple(name for event in self.events if event.arrive for name in event.arrive.who))

    def people(self, names: tuple[str, ...]) -> tuple[str, ...]:
        """Who is meant by a list of people, tags or "everyone"."""
        if all(name in self.ages for name in names):
            return tuple(sorted(set(names)))
        return tuple(persona.name for persona in self.personas if persona.answers_to(names))

    def views(self, persona: Persona) -> dict[str, str]:
        """What they think of each other person at the start. A view of one person wins over one of a group."""
        return self._for_each_person(persona, persona.relationships)

    def feelings(self, persona: Persona) -> dict[str, FeelingSpec]:
        """The same, for the feelings that their author gave them."""
        return self._for_each_person(persona, persona.feelings)

    def _for_each_person(self, persona: Persona, written: dict[str, _Value]) -> dict[str, _Value]:
        ordered = sorted(written.items(), key=lambda view: view[0] in self.ages)
        found = {
            other: value for name, value in ordered for other in ([name] if name in self.ages else self.people((name,)))
        }
        return {other: value for other, value in found.items() if other != persona.name}

    def people_named_in(self, text: str) -> list[str]:
        """Those whom the text may mean, by any part of a name. "Lee" may mean Ben Lee, but "Ann Lee" does not."""
        holders = {
            form: names
            for word in dict.fromkeys(words(text))
            for form, names in self._name_forms.get(word, {}).items()
            if form in text and mentions(text, form)
        }
        times = Counter(name for names in holders.values() for name in names)
        most = {form: max(times[name] for name in names) for form, names in holders.items()}
        meant = (name for form, names in holders.items() for name in names if times[name] == most[form])
        return list(dict.fromkeys(meant))

    @cached_property
    def _name_forms(self) -> dict[str, dict[str, list[str]]]:
        """Who has each form of a name, by the form's first word. A name with no spaces may lose its first sign."""
        found: dict[str, dict[str, list[str]]] = {}
        for name in self.ages:
            for form in (*name.split(), *([name[1:]] if len(words(name)) > 2 and " " not in name else [])):
                found.setdefault("".join(words(form)[:1]), {}).setdefault(form, []).append(name)
        return found

    @property
    def first_minute(self) -> int:
        """The game minute at which a run starts."""
        return self.calendar.minute(self.start)

    @property
    def is_english(self) -> bool:
        return self.language.lower().replace("_", "-").split("-")[0] in ("en", "english")
