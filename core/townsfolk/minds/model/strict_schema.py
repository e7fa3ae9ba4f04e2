"""Fits a schema to what strict servers take. OpenAI refuses some characters in an enum, and limits the enums' size."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from townsfolk.cognition.question import Schema

MOST_CHOICES = 1000
"""In all of a schema's enums together."""
_LONG_ENUM, _MOST_LETTERS_IN_A_LONG_ENUM, _MOST_LETTERS = 250, 15_000, 100_000
_ESCAPED = re.compile(r'["\\\x00-\x1f]')
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')


@dataclass(frozen=True)
class StrictSchema:
    """`originals` has each choice or name that had to be spelt otherwise, under the spelling that is sent."""

    schema: Schema
    originals: dict[str, str]

    def restored(self, reply: str) -> str:
        """The reply, with the choices spelt as the question has them."""

        def restore(string: re.Match[str]) -> str:
            with suppress(ValueError, KeyError):
                return json.dumps(self.originals[json.loads(string[0])], ensure_ascii=False)
            return string[0]

        return _STRING.sub(restore, reply) if self.originals else reply


def strict_schema(schema: Schema, most_choices: int) -> StrictSchema:
    """The longest enums become free text until the rest fit. A question's check then finds the choice that is meant."""
    enums = Counter(tuple(part["enum"]) for part in _parts(schema) if "enum" in part)
    kept: set[tuple[object, ...]] = set()
    choices = letters = 0
    for enum in sorted(enums, key=len):
        length = sum(len(str(choice)) for choice in enum)
        choices, letters = choices + len(enum) * enums[enum], letters + length * enums[enum]
        is_too_long = len(enum) > _LONG_ENUM and length > _MOST_LETTERS_IN_A_LONG_ENUM
        if choices <= most_choices and letters <= _MOST_LETTERS and not is_too_long:
            kept.add(enum)
    spellings = _spellings(schema)

    def fitted(part: Schema) -> Schema:
        part = dict(part)
        if "enum" in part and tuple(part["enum"]) in kept:
            part["enum"] = [spellings.get(choice, choice) for choice in part["enum"]]
        else:
            part.pop("enum", None)
        if "properties" in part:
            part["properties"] = {spellings.get(name, name): fitted(one) for name, one in part["properties"].items()}
        if "required" in part:
            part["required"] = [spellings.get(name, name) for name in part["required"]]
        if "items" in part:
            part["items"] = fitted(part["items"])
        return part

    return StrictSchema(fitted(schema), {spelt: original for original, spelt in spellings.items()})


def count_choices(schema: Schema) -> int:
    """In all of its enums together."""
    return sum(len(part.get("enum", ())) for part in _parts(schema))


def _parts(schema: Schema) -> Iterator[Schema]:
    yield schema
    for part in schema.get("properties", {}).values():
        yield from _parts(part)
    if "items" in schema:
        yield from _parts(schema["items"])


def _spellings(schema: Schema) -> dict[str, str]:
    """A spelling for each choice or name that JSON would have to escape. No two come out alike."""
    named = (name for part in _parts(schema) for name in (*part.get("enum", ()), *part.get("properties", ())))
    names = dict.fromkeys(name for name in named if isinstance(name, str))
    spellings: dict[str, str] = {}
    for name in filter(_ESCAPED.search, names):
        spelt = _ESCAPED.sub(" ", name.replace('"', "'"))
        while spelt in names or spelt in spellings.values():
            spelt += "'"
        spellings[name] = spelt
    return spellings
