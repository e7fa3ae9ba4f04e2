"""Keeps Python's garbage collector from reading a town's memories over and over."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_NEW_OBJECTS = 50_000
"""How many are made between two collections. Nearly all that a run keeps, it keeps to its end."""


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """The setting is the whole process's, so it is put back, and is left alone if it is already higher or is off."""
    before = gc.get_threshold()
    if not 0 < before[0] < _NEW_OBJECTS:
        yield
        return
    gc.set_threshold(_NEW_OBJECTS, *before[1:])
    try:
        yield
    finally:
        gc.set_threshold(*before)
