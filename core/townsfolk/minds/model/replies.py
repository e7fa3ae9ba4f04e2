"""Finds the answer in a reply, though it be fenced, wrapped in prose or thoughts, or cut off."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

import json_repair
from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from townsfolk.cognition.question import Unfit

_LONGEST, _MOST_OBJECTS = 60_000, 20
_THOUGHTS = re.compile(r"(?is)<(think|thinking|reasoning)>.*?(</\1>|$)")
_NOT_OF_THE_STORY = re.compile(
    r'(?i): "(?:as an ai language model\b|error code: \d|traceback \(most recent'
    r"|(?:error: )?(?:rate limit (?:exceeded|reached)|internal server error|service unavailable)\b)"
)
"""How a field begins that holds a server's own words. A character may well speak of such things."""


def read_reply(text: str, answer_type: type[BaseModel]) -> BaseModel:
    """The first object in the reply that is a valid answer. Raises Unfit, with the reason, if there is none."""
    text = _THOUGHTS.sub("", text).rpartition("</think>")[2][:_LONGEST]
    first_fault = None
    for data in _candidates(text):
        if _NOT_OF_THE_STORY.search(json.dumps(data, ensure_ascii=False)):
            raise Unfit("Stay in the story, and answer as the character.")
        try:
            return answer_type.model_validate(data)
        except ValidationError as error:
            where = ".".join(map(str, error.errors()[0]["loc"]))
            if where and first_fault is None:
                first_fault = f'"{where[:60]}" is missing or of the wrong type.'
    raise Unfit(first_fault or "Answer with one JSON object.")


def text_so_far(text: str, field: str) -> str:
    """What an answer that is still being written has in one of its fields of text."""
    text = _THOUGHTS.sub("", text).rpartition("</think>")[2][:_LONGEST]
    with suppress(ValueError):
        data = from_json(text[text.index("{") :].encode(errors="ignore"), allow_partial="trailing-strings")
        if isinstance(value := data.get(field), str):
            return value
    return ""


def _candidates(text: str) -> Iterator[Any]:
    """Each whole object in the text, and then what can be repaired of one that is not."""
    at = text.find("{")
    for _ in range(_MOST_OBJECTS):
        if at < 0:
            return
        end = _end_of_object(text, at)
        with suppress(ValueError, RecursionError, AssertionError, IndexError):
            data = _parsed(text[at:end])
            if end is None:
                # It was cut off, in the middle of its last value unless that is plainly whole.
                if text.count('"') % 2 == 0 and text.rstrip().endswith(('"', "}", "]", ",", "true", "false")):
                    yield data
                yield from islice(_without_last(data), 4)
            elif data:
                yield data
        at = -1 if end is None else text.find("{", end)


def _end_of_object(text: str, start: int) -> int | None:
    depth = 0
    for token in re.finditer(r'"(?:[^"\\]|\\.)*"|[{}]', text[start:]):
        depth += {"{": 1, "}": -1}.get(token[0], 0)
        if depth == 0:
            return start + token.end()
    # A stray quotation mark puts the count out, in an object that does end.
    return len(text) if text.rstrip("` \n").endswith("}") and text.count("{") == text.count("}") else None


def _parsed(text: str) -> Any:
    try:
        data = json.loads(text, parse_constant=lambda _: None)
    except ValueError:
        data = json_repair.loads(text)
    return _tidied(data[0] if isinstance(data, list) and data else data)


def _tidied(data: Any) -> Any:
    """Without nulls, which stand for "not given", and without numbers and half characters that cannot be stored."""
    if isinstance(data, dict):
        return {_tidied(key): _tidied(value) for key, value in data.items() if value is not None}
    if isinstance(data, list):
        return [_tidied(item) for item in data if item is not None]
    if isinstance(data, int | float) and not abs(data) < 1e9:
        return 0
    return data.encode("utf-16", "surrogatepass").decode("utf-16", "ignore") if isinstance(data, str) else data


def _without_last(data: Any) -> Iterator[Any]:
    """Without its last and innermost value, then without what holds that, and so on outward."""
    if isinstance(data, dict) and data:
        *rest, (key, last) = data.items()
        yield from (dict(rest) | {key: shorter} for shorter in _without_last(last))
        yield dict(rest)
    elif isinstance(data, list) and data:
        yield from ([*data[:-1], shorter] for shorter in _without_last(data[-1]))
        yield data[:-1]
