"""A question that goes on from earlier ones. Its messages begin as theirs did, so a server reads only what is new."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class ChatTurn:
    """An earlier message, and the answer that was taken."""

    asked: str
    answered: str


def as_one_text(turns: Sequence[ChatTurn], last_message: str = "") -> str:
    """The whole chat, for whatever takes a single prompt."""
    return "".join(f"{turn.asked}\n\nYou answered: {turn.answered}\n\n" for turn in turns) + last_message
