"""A treatment: an intervention for a random share of the town, for a group, or for everyone."""

import hashlib
import math
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any, Self

from pydantic import Field, model_validator

from townsfolk.authoring.population import Share
from townsfolk.errors import InputError, suggest
from townsfolk.scenario.directory import Refusing, folded
from townsfolk.scenario.fields import Authored, Moment, Name, Names
from townsfolk.scenario.interventions import KINDS
from townsfolk.scenario.long_form import Data, as_text, long_form, texts_at
from townsfolk.scenario.models import Scenario
from townsfolk.scenario.people import EVERYONE, Persona
from townsfolk.scenario.references import References
from townsfolk.study.surveys import HoursIn

_OWN_KEYS = ("share", "tag", "where", "lottery", "after_hours", "at", "when")


def recipients_key(kind: str, details: Data) -> str | None:
    """The key that says whom an intervention is for. None if it is done to a place or an object."""
    is_left_somewhere = kind == "give" and ("place" in details or "object" in details)
    if kind == "lock" or is_left_somewhere:
        return None
    fields = KINDS[kind].blanks().items()
    return next((KINDS[kind].key_of(name) for name, blank in fields if blank.holds == "people"), None)


class Treatment(Authored):
    """A `share` of those who have the `tag` and the attributes in `where` get the intervention.

    Treatments with the same `lottery` draw people in the same order. In a file, `kind` and `details` are one key.
    """

    share: Share = 1
    tag: Names = ()
    where: dict[Name, Names] = Field(default_factory=dict)
    lottery: Name | None = None
    after_hours: HoursIn | None = None
    at: Moment | None = None
    when: Data | None = None
    kind: str
    details: Data

    @model_validator(mode="before")
    @classmethod
    def _has_one_intervention(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        given = {str(key).strip().lower(): value for key, value in given.items()}
        if odd := [key for key in given if key not in (*_OWN_KEYS, *KINDS)]:
            raise ValueError(f'"{odd[0]}" is not a key of a treatment. {suggest(odd[0], [*_OWN_KEYS, *KINDS])}')
        if len(kinds := [kind for kind in KINDS if kind in given]) != 1:
            raise ValueError(f"A treatment needs exactly one of these: {', '.join(KINDS)}.")
        kind, details = kinds[0], as_text(given.pop(kinds[0]))
        if kind == "whisper" and isinstance(details, str):
            details = {"text": details}
        elif kind in ("leave", "arrive") and details == "true":
            details = {}
        if not isinstance(details := long_form(details, kind, "events"), dict):
            raise ValueError(f'"{kind}" must be a set of "key: value" lines, as in a scenario\'s events.')
        return given | {"kind": kind, "details": details}

    @model_validator(mode="after")
    def _is_clear(self) -> Self:
        if self.at and self.after_hours is not None:
            raise ValueError('Give a treatment "at" or "after_hours", and not both.')
        if recipients_key(self.kind, self.details) is None and (self.share < 1 or self.tag or self.where):
            raise ValueError(
                f'This "{self.kind}" is done to a place or an object, so it treats the whole town. '
                'Leave out "share", "tag" and "where".'
            )
        return self

    def time(self, start: datetime) -> datetime:
        """When it is given, or from when it waits for its condition."""
        return self.at or start + timedelta(minutes=round((self.after_hours or 0) * 60))

    @property
    def named(self) -> list[str]:
        """The people and tags that the intervention itself names. The share is drawn from those."""
        return texts_at(self.details, recipients_key(self.kind, self.details) or "")

    def drawn(self, scenario: Scenario, seed: int, lottery: str) -> list[str]:
        """Who is treated. A person's ticket depends on the seed, the lottery and their name, and not on the variant."""

        def ticket(name: str) -> bytes:
            return hashlib.sha256(f"{seed}\n{self.lottery or lottery}\n{name}".encode()).digest()

        eligible = self._eligible(scenario)
        count = math.floor(round(self.share * len(eligible), 9) + 0.5)
        if self.share and not count:
            raise InputError(
                f"With seed {seed}, a share of {self.share:g} of the {len(eligible)} who could be treated is nobody."
            )
        return sorted(sorted(eligible, key=ticket)[:count])

    def _eligible(self, scenario: Scenario) -> list[str]:
        people = References(scenario.world, scenario.personas, scenario.calendar).people
        personas: Sequence[Persona] = scenario.personas
        for group in filter(None, (self.tag, self.named)):
            if scenario.attribute_names and (odd := [name for name in group if not people.matches(name)]):
                raise InputError(f'{people.complaint(odd[0])} To choose by an attribute, use "where".')
            names = tuple(people.resolve(name, Refusing()) for name in group)
            personas = [persona for persona in personas if persona.answers_to(names)]
        attributes = {folded(name): name for name in scenario.attribute_names}
        for written, values in self.where.items():
            if (name := attributes.get(folded(written))) is None:
                raise InputError(f'There is no attribute called "{written}". {suggest(written, attributes.values())}')
            had = {folded(value): value for one in scenario.personas if (value := one.attributes.get(name))}
            if had.keys().isdisjoint(wanted := set(map(folded, values))):
                missing = " or ".join(values)
                raise InputError(f'Nobody\'s "{name}" is "{missing}". {suggest(missing, had.values())}')
            personas = [persona for persona in personas if folded(persona.attributes.get(name, "")) in wanted]
        return [persona.name for persona in personas]

    def event(self, name: str, treated: Sequence[str], scenario: Scenario) -> Data:
        """As scenario.yaml would hold it."""
        details = dict(self.details)
        if key := recipients_key(self.kind, details):
            details[key] = [EVERYONE] if len(treated) == len(scenario.personas) else list(treated)
        cue = {"id": name, "at": self.time(scenario.start).isoformat(" ", "minutes")}
        return cue | ({"when": long_form(self.when, "when")} if self.when else {}) | {self.kind: details}
