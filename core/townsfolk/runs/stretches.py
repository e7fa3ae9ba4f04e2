"""Which code, minds and settings made each part of a run."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.metadata import version
from typing import Any

from townsfolk.fingerprint import fingerprint

_RULES = (
    "cognition/**/*",
    "engine/*",
    "language/**/*",
    "memory/*",
    "minds/**/*",
    *(f"scenario/{name}.py" for name in ("days", "interventions", "models", "own_acts", "people", "rota", "settings")),
    "scenario/prompts.py",
    "scenario/template_sandbox.py",
    "scenario/world_spec.py",
    *(f"world/{name}.py" for name in ("graph", "paths", "sight", "world")),
    "place_paths.py",
)
"""The files that decide what happens in a story."""


@cache
def release() -> str:
    """The version of Townsfolk that is running."""
    return version("townsfolk")


def rules_version() -> str:
    """It is worked out from the code, so that nobody can change a word of a prompt and forget to say so."""
    return fingerprint(*_RULES)


@dataclass(frozen=True, slots=True)
class Stretch:
    """A part of a run that was lived in one way. It begins after event `after`, with the clock at `now`.

    `mind`, `own_mind`, `retriever` and `faculties` are labels. `settings` are as they were named then. `rehearse`
    are the groups of questions that the rehearsal answered in place of `mind`. `personas` are those that a fork has
    since changed, as they were then.
    """

    after: int
    now: int
    release: str
    rules: str
    mind: str
    seed: int
    settings: dict[str, Any]
    own_mind: str | None = None
    retriever: str | None = None
    faculties: tuple[str, ...] = ()
    rehearse: tuple[str, ...] = ()
    personas: dict[str, dict[str, Any]] = field(default_factory=dict)


def continued(stretches: Sequence[Stretch], new: Stretch) -> list[Stretch]:
    """With the new one at the end, unless it only carries on the last."""
    earlier = lived(stretches, new.after, new.now)
    if earlier and replace(earlier[-1], after=new.after, now=new.now) == new:
        return earlier
    return [*earlier, new]


def lived(stretches: Sequence[Stretch], last: int, now: int) -> list[Stretch]:
    """Without one that was begun, and stopped before anything had happened."""
    return [stretch for stretch in stretches if (stretch.after, stretch.now) != (last, now)]


def in_force(stretches: Sequence[Stretch], minute: int) -> Stretch | None:
    """The one in which that minute was lived."""
    return next((stretch for stretch in reversed(stretches) if stretch.now <= minute), None)


def rules_named(stretch: Stretch) -> str:
    """A stretch's rules, for a message."""
    return f"rules {stretch.rules} of Townsfolk {stretch.release}"


def todays_rules_named() -> str:
    """The running code's rules, for a message."""
    return f"rules {rules_version()} of Townsfolk {release()}"
