"""The changes that a fork may make to a persona."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from townsfolk.errors import InputError
from townsfolk.scenario.directory import Refusing
from townsfolk.scenario.document import first_fault
from townsfolk.scenario.models import Scenario
from townsfolk.scenario.people import Persona
from townsfolk.scenario.plausibility import check_persona
from townsfolk.scenario.references import References

FIXED = ("name", "home", "tags", "starts_at", "knows", "avatar")
"""The map, its doors and the agent's past depend on these."""
_BY_PERSON = ("relationships", "feelings")


def changed_personas(scenario: Scenario, changes: Mapping[str, Mapping[str, Any]]) -> dict[str, Persona]:
    """Each key replaces the persona's own, but relationships and feelings change only for those who are named.

    Raises InputError.
    """
    if not isinstance(changes, Mapping) or not all(isinstance(keys, Mapping) for keys in changes.values()):
        raise InputError('Give "personas" as each name with its changes: {"Ben Ash": {"traits": ["bold"]}}.')
    references, changed = References(scenario.world, scenario.personas, scenario.calendar), dict(scenario.by_name)
    specs = {path: place for path, place, _ in scenario.world.walk()}
    for written, keys in changes.items():
        name = references.persons.resolve(str(written), Refusing())
        try:
            persona = references.persona(_with(changed[name], keys, references), Refusing())
            check_persona(persona, scenario, specs, Refusing())
        except ValidationError as error:
            raise InputError(f"{name}: {first_fault(error, Persona)}") from error
        if fixed := [key for key in FIXED if getattr(persona, key) != getattr(changed[name], key)]:
            raise InputError(f'A fork keeps each persona\'s "{fixed[0]}". Start a new run to change that of {name}.')
        changed[name] = persona
    return {name: persona for name, persona in changed.items() if persona != scenario.by_name[name]}


def _with(persona: Persona, changes: Mapping[str, Any], references: References) -> Persona:
    """None puts a key back to its default, and takes a relationship or a feeling away."""
    fields = persona.model_dump(mode="json")
    for written, value in changes.items():
        key = str(written).strip().lower()
        if key in _BY_PERSON and isinstance(value, Mapping):
            named = {references.people.resolve(str(name), Refusing()): view for name, view in value.items()}
            value = {name: view for name, view in (fields[key] | named).items() if view is not None}
        fields[key] = value
    return Persona.model_validate({key: value for key, value in fields.items() if value is not None})
