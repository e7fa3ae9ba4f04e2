"""Lorebooks: SillyTavern's world info, a Character Card's own book, and the `lorebook_v3` file."""

from typing import Any

from townsfolk.importers.card_text import CardText, without_decorators
from townsfolk.scenario.long_form import Data

_NOBODY_IN_PARTICULAR = "a local"


def is_a_lorebook(found: Any) -> bool:
    """Whether a JSON value looks like a lorebook that stands alone."""
    book = _book_in(found)
    has_entries = any(entry.keys() & {"content", "key", "keys"} for entry in entries_of(book))
    return has_entries or (book is not found and "entries" in book)


def entries_of(book: Any) -> list[dict[str, Any]]:
    """They are listed, or kept by number."""
    entries = book.get("entries") if isinstance(book, dict) else None
    listed = entries.values() if isinstance(entries, dict) else entries if isinstance(entries, list) else ()
    return [entry for entry in listed if isinstance(entry, dict)]


def text_of(entry: dict[str, Any], reader: CardText) -> str:
    """What an entry tells, or nothing if it is turned off. Of a dialogue, that is the character's answers."""
    written = entry.get("content") if isinstance(entry.get("content"), str) else ""
    content = without_decorators(str(written))
    if entry.get("enabled") is False or entry.get("disable") is True or (written and not content):
        reader.left_out["its disabled lorebook entries"] = None
        return ""
    passage = reader.passage(content)
    return " ".join(filter(None, [passage.prose, ", ".join(passage.traits), *passage.said]))


def lore_from(found: Any, file: str, notes: list[str]) -> list[Data]:
    """A scenario's lore, from each entry. One that is for some characters or tags alone is known to those."""
    reader, lore = CardText(_NOBODY_IN_PARTICULAR), []
    for entry in entries_of(_book_in(found)):
        only = entry.get("characterFilter")
        lists = [only.get("names"), only.get("tags")] if isinstance(only, dict) and not only.get("isExclude") else []
        known_to = [str(name) for names in lists if isinstance(names, list) for name in names]
        if isinstance(only, dict) and only.get("isExclude") and (only.get("names") or only.get("tags")):
            reader.left_out["whom some entries are kept from"] = None
        if text := text_of(entry, reader):
            lore.append({"text": text, "known_to": known_to} if known_to else {"text": text})
    if not lore:
        notes.append(f"{file} is a lorebook, but none of its entries has any content to take.")
    if reader.left_out:
        notes.append(f"{file}: left out {', '.join(reader.left_out)}.")
    return lore


def _book_in(found: Any) -> Any:
    is_wrapped = isinstance(found, dict) and "lorebook" in str(found.get("spec"))
    return found["data"] if is_wrapped and isinstance(found.get("data"), dict) else found
