"""The failures that a user can act on. Each message names its cause."""

from collections.abc import Iterable
from difflib import get_close_matches


class TownsfolkError(Exception):
    """The base of every error that Townsfolk raises on purpose."""


class InputError(TownsfolkError):
    """A file, name or option is wrong. Nothing was changed."""


class Paused(TownsfolkError):
    """The run cannot go on for now, and can be resumed once the cause is mended."""


class ReplayDiffers(TownsfolkError):
    """Executing a run again did not give what its journal holds. The message names the first difference."""


def suggest(wrong: str, choices: Iterable[str]) -> str:
    """A sentence that offers the nearest choices, or a few of them when none is near."""
    by_lower = {choice.lower(): choice for choice in choices}
    wrong = wrong.lower()
    near = get_close_matches(wrong, by_lower, n=2, cutoff=0.7) or [name for name in by_lower if wrong in name][:2]
    if near:
        return "Did you mean " + " or ".join(f'"{by_lower[name]}"' for name in near) + "?"
    shown = list(by_lower.values())
    return f"Choose from: {', '.join(shown[:12])}{', …' if len(shown) > 12 else '.'}" if shown else ""
