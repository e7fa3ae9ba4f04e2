"""Reads one row of a roster: what people type in a cell for each part of a persona."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from townsfolk.importers.vocabulary import in_any_language
from townsfolk.language.first_person import in_first_person
from townsfolk.language.punctuation import (
    AT_SIGNS,
    CLOSING_BRACKETS,
    COLONS,
    COMMAS,
    LIST_COMMAS,
    OPENING_BRACKETS,
    SEMICOLONS,
)
from townsfolk.language.registry import languages_in
from townsfolk.language.times import Span
from townsfolk.scenario.document import Document
from townsfolk.scenario.fields import tidy
from townsfolk.scenario.long_form import Data, long_form
from townsfolk.scenario.people import LONGEST_ATTRIBUTE, Persona

SINGLE = {"name", "first name", "last name", "age", "home", "wakes", "sleeps", "look", "avatar", "starts_at", "money"}
"""The fields that only one column can fill."""
LONGEST_TRAIT = 40
_PROSE = ("background", "currently", "voice")
_AS_TYPED = (*_PROSE, "name", "first name", "last name", "home")
_NOTHING = re.compile(in_any_language(lambda words: words.empty_cell), re.IGNORECASE)
_AGE_UNIT = re.compile(f" *{in_any_language(lambda words: words.age_unit)}$", re.IGNORECASE)
_NAME_AND_VIEW = re.compile(f"(?s)(.+?) *(?:[{COLONS}] *(.+)|[{OPENING_BRACKETS}](.+)[{CLOSING_BRACKETS}])")


def persona_of(cells: Iterable[tuple[str, Any]]) -> Data:
    """A persona's data, from each field with its cell. The name is empty if there is none."""
    persona: Data = {}
    for field, cell in cells:
        if isinstance(cell, str):
            _take_typed(persona, field, as_typed(cell))
        elif cell:
            _take_structured(persona, field, cell)
    whole = _full_name(persona.get("first name", ""), persona.get("last name", ""))
    name = tidy(re.sub(r"^\*\*(.+)\*\*$|</?[biu]>|&nbsp;", r"\1", persona.get("name") or whole))
    if job := persona.get("job"):
        language = languages_in(job)[0]
        work = language.import_vocabulary.job_sentence.format(name=name, job=job.rstrip(language.full_stop))
        persona["background"] = f"{work} {persona.get('background', '')}".strip()
    found: Data = long_form({key: value for key, value in persona.items() if key in Persona.model_fields})
    return found | {"name": name}


def is_nothing(cell: str) -> bool:
    """Whether the cell is empty, or says "n/a" or the like."""
    return not cell or bool(_NOTHING.fullmatch(cell))


def attributes_in(heading: str, cell: Any) -> dict[str, str]:
    """A cell is one attribute, under its column's heading, unless it holds several as JSON."""
    if isinstance(cell, str):
        if is_nothing(cell := as_typed(cell)):
            return {}
        cell = (Document("", []).load(cell) if cell[0] + cell[-1] == "{}" else None) or cell
    given = cell if isinstance(cell, dict) else {heading: cell}
    texts = {name: ", ".join(_sentences(value))[:LONGEST_ATTRIBUTE] for name, value in given.items()}
    return {name: text for name, text in texts.items() if tidy(name) and tidy(text)}


def as_typed(cell: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from taking it for a formula."""
    return re.sub(r"^'(?=[=+\-@])", "", cell.strip())


def _full_name(first: str, last: str) -> str:
    """In the order of the language that both parts are in."""
    language = next(language for language in languages_in(first) if language in languages_in(last))
    return language.import_vocabulary.full_name.format(first=first, last=last)


def _take_typed(persona: Data, field: str, cell: str) -> None:
    if not cell or (field not in _AS_TYPED[:-1] and is_nothing(cell)):
        return
    is_json = cell[0] + cell[-1] in ("[]", "{}") and field not in _AS_TYPED
    if is_json and (written := Document("", []).load(cell)) is not None:
        trial = {"name": "-", "home": "-", field: written}
        if field in Persona.model_fields and Document("", []).validate(trial, Persona):
            persona[field] = written if field not in persona else _joined(persona[field], written)
        else:
            _take_structured(persona, field, written)
        return
    parts = [part.strip() for part in re.split(f"[{SEMICOLONS}\n]", cell) if part.strip()]
    words = [word.strip() for part in parts for word in re.split(f"[{LIST_COMMAS}]", part) if word.strip()]
    match field:
        case "traits" | "tags" | "knows" | "sleep" | "starts_at" | "has":
            _take_structured(persona, field, words)
        case "memories" | "whisper" | "goals" | "secrets" | "relationships":
            _take_structured(persona, field, parts)
        case "routine":
            # A routine that is told in words is left for the mind to read.
            duties = [_duty(part) for part in parts]
            persona[field] = _joined(persona.get(field, []), [duty for duty in duties if duty])
            _take_typed(persona, "background", "; ".join(p for p, duty in zip(parts, duties, strict=True) if not duty))
        case "feelings":
            _take_as_prose(persona, field, cell)
        case "money":
            _take_money(persona, cell)
        case "age":
            persona.setdefault(field, _age(cell))
        case _ if field in SINGLE:
            persona.setdefault(field, cell)
        case _:
            persona[field] = f"{persona.get(field, '')} {cell}".strip()


def _take_structured(persona: Data, field: str, value: Any) -> None:
    if field == "traits":
        words = _sentences(value)
        persona.setdefault(field, []).extend(word for word in words if 0 < len(word) <= LONGEST_TRAIT)
        field, value = "memories", [word for word in words if len(word) > LONGEST_TRAIT]
    if field in ("memories", "whisper", "goals", "secrets"):
        is_as_written = isinstance(value, list) and all(isinstance(item, str) or "text" in item for item in value)
        own = [
            in_first_person(x) if isinstance(x, str) and (field == "whisper" or x.startswith(("You ", "Your "))) else x
            for x in (value if is_as_written else _sentences(value))
        ]
        field = field.replace("whisper", "memories")
        persona[field] = _joined(persona.get(field, []), own)
    elif field == "relationships":
        lines = () if isinstance(value, dict) else (": ".join(_sentences(one, labelled=False)) for one in value)
        pairs = value.items() if isinstance(value, dict) else map(_view, lines)
        for name, view in pairs:
            views = persona.setdefault(field, {})
            views[name] = " ".join([*_sentences(views.get(name, [])), *_sentences(view)])
    elif field in ("tags", "attributes", "knows", "sleep", "routine", "starts_at", "has") or (
        field == "feelings" and _are_feelings(value)
    ):
        persona[field] = _joined(persona[field], value) if field in persona else value
    elif text := " ".join(_sentences(value, labelled=False)).strip():
        _take_typed(persona, field, text.strip("[]{}"))


def _take_money(persona: Data, cell: str) -> None:
    """A cell such as "comfortable" says something of them, and is no sum."""
    if Document("", []).validate({"name": "-", "home": "-", "money": cell}, Persona):
        persona.setdefault("money", cell)
    else:
        _take_as_prose(persona, "money", cell)


def _take_as_prose(persona: Data, field: str, cell: str) -> None:
    _take_typed(persona, "background", labelled(field, cell))


def labelled(label: str, cell: str) -> str:
    """As a sentence, such as "Age: 30s."."""
    language = languages_in(cell)[0]
    blanks = {"heading": label, "capitalised": label.capitalize(), "cell": cell.rstrip(language.full_stop)}
    return language.import_vocabulary.labelled_sentence.format(**blanks)


def _are_feelings(value: Any) -> bool:
    return Document("", []).validate({"name": "-", "home": "-", "feelings": value}, Persona) is not None


def _joined(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return old | new
    return [item for part in (old, new) for item in (part if isinstance(part, list) else [part])]


def _view(line: str) -> tuple[str, str]:
    """From `Bo: an old friend` or `Bo (an old friend)`. A name alone stands for itself."""
    found = _NAME_AND_VIEW.fullmatch(line)
    return (found[1], found[2] or found[3]) if found else (line, line)


def _duty(line: str) -> Data | None:
    """From `09:00-17:00 baking @ Bakery`. One whose hours cannot be read is kept, so that it is reported."""
    what, place = (*re.split(f" *[{AT_SIGNS}] *", line, maxsplit=1), "")[:2]
    cuts = (
        at
        for at in range(min(len(what) - 1, 50), 2, -1)
        if not re.fullmatch(r"[A-Za-z]{2}|\d[\d:.]|[:.]\d", what[at - 1 : at + 1])
    )
    for at in cuts:
        with suppress(ValueError):
            Span.parse(what[:at])
            duty = {"time": what[:at].strip(), "activity": what[at:].strip(f" {COLONS}{COMMAS}")}
            return duty | {"place": place} if place else duty
    return {"time": line.split()[0], "activity": line} if line[0].isdigit() else None


def _age(cell: str) -> str:
    number = _AGE_UNIT.sub("", unicodedata.normalize("NFKC", cell))
    with suppress(ValueError):
        if float(number).is_integer():
            return f"{float(number):.0f}"
    return cell


def _sentences(value: Any, *, labelled: bool = True) -> list[str]:
    if isinstance(value, dict):
        sentences = []
        for key, part in value.items():
            label = f"{key}: " if labelled else ""
            sentences += [label + text for text in _sentences(part, labelled=labelled)]
        return sentences
    if isinstance(value, list):
        return [text for item in value for text in _sentences(item, labelled=labelled)]
    return [value]
