"""The JSON Schema of an authored file, for editors."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

from townsfolk.scenario.fields import SCALAR, Authored, Schema
from townsfolk.scenario.models import Story
from townsfolk.scenario.people import Persona
from townsfolk.scenario.settings import PRESETS, Settings
from townsfolk.scenario.world_spec import WorldSpec

FILES: dict[str, type[Authored]] = {"scenario": Story, "world": WorldSpec, "persona": Persona}


class _AsWritten(GenerateJsonSchema):
    """Every scalar is read as text first, so a text may look like a number, and a number may be in quotes."""

    def str_schema(self, schema: core_schema.StringSchema) -> Schema:
        return super().str_schema(schema) | SCALAR

    def int_schema(self, schema: core_schema.IntSchema) -> Schema:
        return super().int_schema(schema) | {"type": ["integer", "string"], "pattern": r"^-?\d+$"}

    def float_schema(self, schema: core_schema.FloatSchema) -> Schema:
        return super().float_schema(schema) | {"type": ["number", "string"], "pattern": r"^[-+.\de]+$"}

    def model_schema(self, schema: core_schema.ModelSchema) -> Schema:
        found = super().model_schema(schema)
        if schema["cls"] is Settings:
            found["properties"]["preset"] = {"enum": list(PRESETS), "description": "Several settings at once."}
        return found

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def schema_of(file: str) -> str:
    """The JSON Schema of one of a scenario's files, for editors."""
    found = {"$schema": _AsWritten.schema_dialect} | FILES[file].model_json_schema(schema_generator=_AsWritten)
    return json.dumps(found, indent=1, ensure_ascii=False) + "\n"
