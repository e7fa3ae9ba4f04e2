"""Counts tokens without a tokenizer, and fits a prompt to a context."""

import re
from collections.abc import Sequence

_PIECE = re.compile(r"[A-Za-z]+|[^\x00-\x7f]|\d|[^\w\s]{1,2}|\n")
_MESSAGE_FRAME = 5
"""The tokens round each message, and before the reply."""
_MARGIN = 1.15
"""Tokenizers differ by about this much."""


def count_tokens(text: str) -> int:
    """An estimate of the text's tokens.

    A long word is two or more. Each digit is one, as is each character outside ASCII.
    """
    return sum(1 + len(piece) // 10 for piece in _PIECE.findall(text))


def prompt_tokens(*messages: str) -> int:
    """An estimate of a request's tokens, with the chat's own framing."""
    return sum(map(count_tokens, messages)) + _MESSAGE_FRAME * (len(messages) + 1)


def fewest_tokens(*messages: str) -> int:
    """Fewer than any tokenizer makes of them. The best take several characters outside ASCII for one token."""
    pieces = _PIECE.findall("".join(messages))
    return int(sum(0.7 if piece.isascii() else 0.2 for piece in pieces))


def fits(messages: Sequence[str], room: int) -> bool:
    """Whether they take no more than `room` tokens, with any tokenizer."""
    return prompt_tokens(*messages) * _MARGIN <= room


def fitted(preamble: str, prompt: str, room: int) -> tuple[str, str]:
    """The preamble and prompt, cut to `room` tokens.

    The longest paragraph gives way first: a list loses its first items, and prose its middle. The last paragraph, which
    is the task, is the last to be touched.
    """
    parts = [preamble, *prompt.split("\n\n")]

    def spare_length(at: int) -> float:
        if len(parts[at]) <= 40:
            return 0
        return len(parts[at]) / 3 if at == len(parts) - 1 else len(parts[at])

    while not fits([parts[0], "\n\n".join(parts[1:])], room) and any(len(part) > 40 for part in parts):
        at = max(range(len(parts)), key=spare_length)
        parts[at] = _shorter(parts[at], is_task=at == len(parts) - 1)
    return parts[0], "\n\n".join(parts[1:])


def _shorter(paragraph: str, *, is_task: bool) -> str:
    lines = paragraph.split("\n")
    if len(lines) > 3 and not is_task and re.match(r"- |\d+\. |[^:]{1,60}: ", lines[1]):
        return "\n".join([lines[0], *lines[1 + max(1, len(lines) // 10) :]])
    at = max(range(len(lines)), key=lambda at: len(lines[at]))
    if len(lines[at]) < 20:
        return "\n".join(lines[:-1])
    kept = len(lines[at]) * 2 // 5
    lines[at] = f"{lines[at][:kept]}…{lines[at][-kept:]}"
    return "\n".join(lines)
