"""What a model would write in order to give the rehearsal's answer, for counting tokens with no model."""

import json
from typing import Any

from townsfolk.cognition.question import Schema


def as_a_model_would_write(reply: str, schema: Schema, *, indented: bool = False) -> str:
    """A rehearsal's reply leaves out what it need not say, and adds what is not asked. A model follows the schema."""
    answer = _fitted(json.loads(reply), schema)
    return json.dumps(answer, ensure_ascii=False, separators=(",", ":"), indent=2 if indented else None)


def _fitted(value: Any, schema: Schema) -> Any:
    if schema["type"] == "object":
        given = value or {}
        return {key: _fitted(given.get(key), part) for key, part in schema["properties"].items()}
    if schema["type"] == "array":
        return [_fitted(item, schema["items"]) for item in value or ()]
    if (choices := schema.get("enum")) and value not in choices:
        is_a_grade = isinstance(value, int | float)
        return choices[int(value) - 1] if is_a_grade else str(value or choices[0]).rpartition("/")[2]
    if schema["type"] == "string":
        return str(value or "")
    return bool(value) if schema["type"] == "boolean" else int(value or 0)
