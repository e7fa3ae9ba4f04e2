"""Adds what an import says of someone to what is written of them already. It takes nothing of that away."""

import re
from collections.abc import Callable, Hashable
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Any

from townsfolk.authoring.mentions import Names
from townsfolk.language.prose import as_sentence, sentences, words
from townsfolk.language.punctuation import COLONS
from townsfolk.language.times import Span
from townsfolk.scenario.directory import folded
from townsfolk.scenario.document import Document
from townsfolk.scenario.long_form import Data, text_at, texts_at
from townsfolk.scenario.people import Persona

_LABEL = re.compile(f"[^{COLONS}]{{1,40}}[{COLONS}]")


def merged(old: Data, new: Data, names: Names, *, replace: bool = False) -> Data:
    """Lists, relationships and the background are added to. A field that holds one value takes the new one.

    With `replace`, each field that is given takes the place of what is there.
    """
    found = dict(old)
    views = list(old["relationships"].values()) if isinstance(old.get("relationships"), dict) else []
    for field, value in new.items():
        if field == "memories":  # A card of an earlier release has the relationships among them.
            value = [memory for memory in value if text_at(memory, "text") not in views]
        if field == "name" or (value == [] and field != "knows"):
            continue
        if field not in old:
            found[field] = value
        elif _meaning(field, old[field], names) != _meaning(field, value, names):
            is_alike = type(old[field]) is type(value)
            found[field] = _joined(field, old[field], value, names) if is_alike and not replace else value
    return found


def _meaning(field: str, value: Any, names: Names) -> Any:
    """The same for "6am" and "06:00", and for a short name and a whole one."""
    persona = Document("", []).validate({"name": "-", "home": "-", field: value}, Persona)
    if persona is None:
        return value
    plain = persona.model_dump(mode="json", include={field})[field]
    if field == "home":
        return names.meant("place", plain) or plain
    if field == "routine":
        return [duty | {"place": names.meant("place", duty["place"] or "")} for duty in plain]
    if field in ("relationships", "feelings"):
        return {names.meant("person", other) or other: view for other, view in plain.items()}
    return plain


def _joined(field: str, old: Any, new: Any, names: Names) -> Any:
    match field:
        case "background":
            return _joined_prose(old, new)
        case "relationships" | "feelings":
            as_written = {names.meant("person", other) or folded(other): other for other in old}
            views = dict(old)
            for other, view in new.items():
                key = as_written.get(names.meant("person", other) or folded(other), other)
                is_prose = isinstance(views.get(key), str) and isinstance(view, str)
                views[key] = _joined_prose(views[key], view) if is_prose else view
            return views
        case "attributes":
            given = set(map(folded, new))
            return {name: value for name, value in old.items() if folded(name) not in given} | new
        case "memories" | "secrets":
            return _joined_lists(old, new, lambda item: words(text_at(item, "text")) or text_at(item, "text"))
        case "routine":
            return _joined_lists(old, new, _when)
        case "sleep":
            return _joined_lists(old, new, _days)
        case "knows":
            return _joined_lists(old, new, lambda place: names.meant("place", str(place)) or str(place))
        case "traits" | "tags" | "goals" | "has":
            return _joined_lists(old, new, lambda item: folded(str(item)).rstrip("."))
    return new


def _joined_lists(old: list[Any], new: list[Any], identity: Callable[[Any], Hashable]) -> list[Any]:
    """A record that is there already takes the new one's fields."""
    items, positions = list(old), {identity(item): index for index, item in enumerate(old)}
    for item in new:
        if (index := positions.get(identity(item))) is None:
            items.append(item)
        elif isinstance(item, dict) and isinstance(items[index], dict):
            items[index] = items[index] | {key: part for key, part in item.items() if key not in ("text", "time")}
    return items


def _days(record: Any) -> Hashable:
    return frozenset(map(folded, texts_at(record, "days")))


def _when(duty: Any) -> Hashable:
    with suppress(ValueError):
        return str(Span.parse(text_at(duty, "time"))), _days(duty)
    return text_at(duty, "time"), _days(duty)


def _joined_prose(old: str, new: str) -> str:
    """The new text if it is the old one edited. Otherwise the old one, with the sentences that it lacks."""
    had, given = sentences(old), sentences(new)
    known = set(map(words, had))
    if not (added := [sentence for sentence in given if words(sentence) not in known]):
        return old
    told = [sentence for sentence in had if not _LABEL.match(sentence)]
    kept = set(map(words, given))
    keeps_most = 2 * sum(words(sentence) in kept for sentence in told) > len(told)
    if keeps_most or SequenceMatcher(None, words(old), words(new)).ratio() > 0.8:
        return new
    for sentence in added:
        label = _LABEL.match(sentence)
        outdated = next((one for one in had if label and one.startswith(label[0]) and one in old), None)
        old = old.replace(outdated, sentence) if outdated else f"{as_sentence(old)} {sentence}"
    return old
