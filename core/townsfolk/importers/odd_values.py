"""Takes out of an imported persona the values that its fields cannot hold, so that one odd cell stops nothing."""

from typing import Any

from townsfolk.errors import InputError
from townsfolk.importers.roster_cells import labelled
from townsfolk.scenario.document import Document
from townsfolk.scenario.fields import Keys
from townsfolk.scenario.long_form import Data, at, put, text_at
from townsfolk.scenario.people import Persona

_NOT_OF_THE_PERSON = ("look", "avatar", "starts_at")


def without_empty_fields(persona: Data) -> Data:
    """The persona without its empty fields. An empty `knows` means something, and stays."""
    return {key: value for key, value in persona.items() if value or (key == "knows" and value == [])}


def without_odd_values(persona: Data, file: str, notes: list[str]) -> Data:
    """Each becomes a sentence of the background, and a note. A fault in the name or background is refused."""
    persona = without_empty_fields(persona)
    while not (document := Document(file, [])).validate({"home": "-"} | persona, Persona):
        problem = document.problems[0]
        keys = _odd_part(persona, problem.keys or ("sleeps",))
        if keys[0] in ("name", "background") or at(persona, keys) is None:
            raise InputError(f"{file}, {text_at(persona, 'name')[:60]}: {problem.message}")
        words, persona = _in_words(at(persona, keys)), put(persona, keys, None)
        fate = "is left out"
        if words and keys[0] not in (*_NOT_OF_THE_PERSON, "secrets"):
            persona["background"] = f"{text_at(persona, 'background')} {labelled(str(keys[0]), words)}".strip()
            fate = "has joined the background"
        notes.append(f'{persona["name"]}: the {keys[0]} "{words[:60]}" {fate}. {problem.message}')
    return without_empty_fields(persona)


def _odd_part(persona: Data, keys: Keys) -> Keys:
    """One item of a list, or else the whole field."""
    is_an_item = keys[0] != "starts_at" and isinstance(persona.get(str(keys[0])), list) and len(keys) > 1
    return keys[:2] if is_an_item and at(persona, keys[:2]) is not None else keys[:1]


def _in_words(value: Any) -> str:
    if isinstance(value, dict | list):
        parts = list(map(_in_words, value.values() if isinstance(value, dict) else value))
        return " ".join(part for part in parts if not any(part != other and part in other for other in parts))
    return str(value)
