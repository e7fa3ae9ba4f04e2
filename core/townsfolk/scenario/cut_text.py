"""Finds where YAML cuts a text that its author most likely meant whole: at a "#", or at a comma inside brackets."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import yaml

from townsfolk.scenario.fields import Keys

_LISTS_OF_SENTENCES = ("goals", "memories", "secrets", "lore")
_CURE = "Put the whole text in quotes."


def cut_texts(text: str, root: yaml.Node | None) -> Iterator[tuple[Keys, str]]:
    """Each such place in the text's tree of nodes, with a message."""
    return _within(root, (), re.split("\r\n|[\n\r\x85\u2028\u2029]", text))


def _within(node: Any, keys: Keys, lines: list[str]) -> Iterator[tuple[Keys, str]]:
    if _is_plain(node):
        if lost := _lost_to_a_comment(node, lines):
            yield keys, f'A "#" begins a comment, so "{lost[:40]}" is left out. {_CURE}'
    elif isinstance(node, yaml.SequenceNode):
        for index, (one, other) in enumerate(pairwise(node.value) if node.flow_style else ()):
            if _is_one_text(one, other, keys):
                yield (*keys, index), f'A comma parts "{one.value[-40:]}" from "{other.value[:40]}". {_CURE}'
        for index, item in enumerate(node.value):
            yield from _within(item, (*keys, index), lines)
    elif isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            has_no_value = _is_plain(key) and _is_plain(value) and not value.value
            if node.flow_style and has_no_value and not _after(key, lines).lstrip().startswith(":"):
                yield keys, f'A comma ends a text inside braces, so "{key.value[:40]}" is left out. {_CURE}'
            else:
                yield from _within(value, (*keys, str(key.value)), lines)


def _is_plain(node: Any) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style


def _after(node: Any, lines: list[str]) -> str:
    """The next few characters of its line."""
    line, column = node.end_mark.line, node.end_mark.column
    return lines[line][column : column + 60] if line < len(lines) else ""


def _lost_to_a_comment(node: Any, lines: list[str]) -> str:
    """A remark has a space after its "#", or is set off by more than one. "#1", and "#tag" in a sentence, are text."""
    pattern = r" (#\S.*)" if " " in node.value else r" (#\d.*)"
    found = re.match(pattern, _after(node, lines))
    return found[1] if found else ""


def _is_one_text(one: Any, other: Any, keys: Keys) -> bool:
    """A sum such as 1,000, or a sentence that goes on in lower case."""
    if not (_is_plain(one) and _is_plain(other)):
        return False
    is_close = (other.start_mark.line, other.start_mark.column) == (one.end_mark.line, one.end_mark.column + 1)
    has_words = any(sign.isalpha() for sign in one.value + other.value)
    if is_close and has_words and re.search(r"(?<![\d:-])\d{1,3}$", one.value) and re.match(r"\d{3}\b", other.value):
        return True
    is_of_sentences = bool(keys) and str(keys[-1]).strip().lower() in _LISTS_OF_SENTENCES
    return bool(is_of_sentences and one.value[:1].isupper() and other.value[:1].islower())
