"""One YAML file, read so that every value remembers its line.

Scalars stay text until a model's field reads them: YAML's own guesses turn 17:00 into 1020 and No into false.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal, TypeVar, cast, get_args

import yaml
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from townsfolk.errors import InputError
from townsfolk.language.punctuation import WIDE_COLON
from townsfolk.scenario.cut_text import cut_texts
from townsfolk.scenario.fields import Authored, Keys
from townsfolk.scenario.problems import Problem
from townsfolk.scenario.text_file import MAX_BYTES, is_inside, read_text

MAX_VALUES = 500_000
MAX_DEPTH = 60
_Loader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

Model = TypeVar("Model", bound=Authored)

_EXPECTED = {
    "string_type": "text. If it has a colon followed by a space, put it in quotes",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "float_parsing": "a number",
    "float_type": "a number",
    "bool_parsing": "true or false",
    "tuple_type": "a list, like [one, two]",
    "dict_type": 'a set of "name: text" lines',
    "model_type": 'a set of "key: value" lines',
}
_WIDE_COLON_CURE = f'Write ": " after a key, not the wide colon "{WIDE_COLON}".'
_CURES = {
    r"\s*```": "Delete the lines of backticks.",
    r" *[\t\u3000]": "Indent with plain spaces, not with tabs or wide spaces.",
    f"[^:]*{WIDE_COLON}": _WIDE_COLON_CURE,
    r"": "Indent with spaces, close brackets, and quote text that has a colon.",
}
"""By how the line at fault looks."""


@dataclass
class Document:
    """One YAML file and the line of each of its values. `problems` is shared by all the documents of a scenario."""

    file: str
    problems: list[Problem]
    lines: dict[Keys, int] = field(default_factory=dict)

    def report(self, keys: Keys, message: str, level: Literal["error", "warning"] = "error") -> None:
        """Adds a problem, on the line of the value at `keys` or else of what holds it."""
        keys = found = tuple(_folded(key) for key in keys)
        while found and found not in self.lines:
            found = found[:-1]
        self.problems.append(Problem(level, self.file, self.lines.get(found, 1), message.strip(), keys))

    def read(self, folder: Path, model: type[Model]) -> Model | None:
        """The file as `model`, or None once its errors are reported."""
        try:
            if not (folder / self.file).is_file():
                raise InputError(f"{self.file} is missing. A scenario has scenario.yaml, world.yaml and personas/.")
            if not is_inside(folder / self.file, folder):
                raise InputError(f"{self.file} is a link to outside the scenario's folder. Copy the file in instead.")
            found, parsed = _parsed(self.file, read_text(folder / self.file), model)
        except InputError as error:
            self.report((), str(error))
            return None
        self.lines = parsed.lines
        self.problems += parsed.problems
        return cast(Model | None, found)

    def load(self, text: str) -> Any:
        """The text as lists, dicts and strings, or None once its errors are reported."""
        try:
            if (root := compose_yaml(text.replace(":\u00a0", ": "))) is None:
                raise InputError(f"{self.file} is empty.")
            return self._plain(root, ())
        except InputError as error:
            self.report((), str(error))
        except RecursionError:
            self.report((), f"The file nests more than {MAX_DEPTH} levels deep.")
        except yaml.YAMLError as error:
            self._report_syntax(error, text)
        return None

    def validate(self, data: Any, model: type[Model]) -> Model | None:
        """The data as `model`, or None once its errors are reported."""
        try:
            return model.model_validate(data)
        except ValidationError as error:
            for details in _first_causes(error.errors()):
                self.report(details["loc"], _explain(details, model))
        return None

    def _report_syntax(self, error: yaml.YAMLError, text: str) -> None:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or getattr(error, "reason", "it cannot be read")
        begun = getattr(error, "context_mark", None)
        since = f" (in what begins on line {begun.line + 1})" if begun and mark and begun.line != mark.line else ""
        lines = [line for at in (mark, begun) if at for line in text.split("\n")[at.line : at.line + 1]]
        cure = next(cure for sign, cure in _CURES.items() if any(re.match(sign, line) for line in [*lines, ""]))
        message = f"This is not valid YAML: {cause}{since}. {cure}"
        self.problems.append(Problem("error", self.file, mark.line + 1 if mark else 1, message))

    def _plain(self, node: yaml.Node, keys: Keys) -> Any:
        if len(self.lines) > MAX_VALUES or len(keys) > MAX_DEPTH:  # An alias can hold itself.
            raise InputError(f"The file nests more than {MAX_DEPTH} levels deep.")
        self.lines.setdefault(keys, node.start_mark.line + 1)
        if isinstance(node, yaml.SequenceNode):
            items = [item for item in node.value if not _is_blank(item)]
            return [self._plain(item, (*keys, index)) for index, item in enumerate(items)]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, keys)
        return node.value

    def _mapping(self, node: yaml.MappingNode, keys: Keys) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key, value in node.value:
            if key.tag.endswith(":merge"):
                for part in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                    shared = self._plain(part, (*keys, "<<", len(self.lines)))
                    merged = (shared if isinstance(shared, dict) else {"<<": shared}) | merged
                continue
            name, line = str(key.value), key.start_mark.line + 1
            here = (*keys, _folded(name))
            if here in self.lines:
                message = f'"{name}" is given twice, here and on line {self.lines[here]}. Keep one.'
                self.problems.append(Problem("error", self.file, line, message))
                continue
            self.lines[here] = line
            if not _is_blank(value):
                own[name] = self._plain(value, here)
        return merged | own


@lru_cache(maxsize=1024)
def _parsed(file: str, text: str, model: type[Authored]) -> tuple[Authored | None, Document]:
    """While a scenario is edited it is checked again and again, and most of its files are as they were."""
    document = Document(file, [])
    data = document.load(text)
    if data is not None:
        for keys, message in cut_texts(text, compose_yaml(text.replace(":\u00a0", ": "))):
            document.report(keys, message, "warning")
    return None if data is None else document.validate(data, model), document


@lru_cache(maxsize=16)
def compose_yaml(text: str) -> yaml.Node | None:
    """The text's tree of YAML nodes.

    Its size, with every alias written out, is counted first: a few lines of YAML can stand for billions.
    """
    open_parts: list[tuple[str | None, int, int]] = []
    sizes: dict[str, tuple[int, int]] = {}
    values = characters = 0
    the_file = "The file"
    for event in yaml.parse(text, Loader=_Loader):
        if isinstance(event, yaml.AliasEvent):
            the_file, more = "With its aliases written out, the file", sizes.get(event.anchor or "", (1, 0))
            values, characters = values + more[0], characters + more[1]
        elif isinstance(event, yaml.ScalarEvent):
            values, characters = values + 1, characters + len(event.value)
            sizes[event.anchor or ""] = 1, len(event.value)
        elif isinstance(event, yaml.CollectionStartEvent):
            open_parts.append((event.anchor, values, characters))
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, *before = open_parts.pop()
            sizes[anchor or ""] = values - before[0], characters - before[1]
        if len(open_parts) > MAX_DEPTH:
            raise InputError(f"The file nests more than {MAX_DEPTH} levels deep.")
        if values > MAX_VALUES or characters > MAX_BYTES:
            raise InputError(f"{the_file} holds over {MAX_VALUES:,} values or 20 MB.")
    root: yaml.Node | None = yaml.compose(text, Loader=_Loader)
    return root


def first_fault(error: ValidationError, model: type[Authored]) -> str:
    """The first validation error in plain words, for input that has no file."""
    return _explain(next(_first_causes(error.errors())), model).strip()


def _is_blank(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and node.tag.endswith(":null") and node.value in ("", "~", "null")


def _folded(key: str | int) -> str | int:
    return key.strip().lower() if isinstance(key, str) else key


def _first_causes(errors: list[ErrorDetails]) -> Iterator[ErrorDetails]:
    """Leaves out "too short" for a list that is only short because its items failed."""
    for details in errors:
        at = details["loc"]
        if details["type"] != "too_short" or not any(e is not details and e["loc"][: len(at)] == at for e in errors):
            yield details


def _explain(details: ErrorDetails, model: type[Authored]) -> str:
    named = [key for key in details["loc"] if isinstance(key, str)]
    subject = f'"{named[-1]}"' if named else "The file"
    match details["type"]:
        case "extra_forbidden":
            return f"{subject} is not a key that can stand here. {_model_at(model, named[:-1]).suggest_key(named[-1])}"
        case "missing" if isinstance(details["loc"][-1], int):
            return f"{subject} has too few numbers. A rect is [x, y, width, height] and a tile is [x, y]."
        case "missing":
            return f"{subject} is missing. Add it."
        case "value_error":
            return str(details["ctx"]["error"])
        case kind if kind in _EXPECTED:
            given = f', not "{details["input"][:40]}"' if isinstance(details["input"], str) else ""
            message = f"{subject} must be {_EXPECTED[kind]}{given}."
            if kind in ("dict_type", "model_type") and WIDE_COLON in given:
                message += f" {_WIDE_COLON_CURE}"
            return message
    return f"{subject}: {details['msg'].replace('Tuple', 'The list').replace(' after validation', '')}."


def _model_at(model: type[Authored], names: list[str]) -> type[Authored]:
    for name in names:
        fields = {field.alias or key: field for key, field in model.model_fields.items()}
        if name in fields:  # Or else it is a key of the user's own, such as a variant's name.
            model = next(_models_in(fields[name].annotation), model)
    return model


def _models_in(annotation: Any) -> Iterator[type[Authored]]:
    if isinstance(annotation, type) and issubclass(annotation, Authored):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
