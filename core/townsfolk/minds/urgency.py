"""Marks the calls for which a person is waiting: they go ahead of all others, and can be read as they are written.

The mark belongs to the thread that asks, so a budget, a ledger or a user's own mind need not pass it on.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Urgency:
    """`on_text` is given all that the model has written so far, and an empty text whenever it begins anew."""

    on_text: Callable[[str], object] | None = None


_PRESENT: ContextVar[Urgency | None] = ContextVar("urgency", default=None)


def present_urgency() -> Urgency | None:
    """That of the question which this thread is asking. None for background thinking."""
    return _PRESENT.get()


@contextmanager
def urgently(urgency: Urgency) -> Iterator[None]:
    """Round the asking of one question."""
    token = _PRESENT.set(urgency)
    try:
        yield
    finally:
        _PRESENT.reset(token)
