"""Generative agents: `townsfolk.run("lantern-night").report()`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from townsfolk.errors import InputError, Paused, ReplayDiffers, TownsfolkError

if TYPE_CHECKING:
    from townsfolk.api import Run, estimate, import_scenario, list_runs, run, try_model
    from townsfolk.runs.profiles import delete_profile, list_profiles, save_profile
    from townsfolk.scenario.library import list_scenarios
    from townsfolk.world.check import check

__all__ = [
    "InputError",
    "Paused",
    "ReplayDiffers",
    "Run",
    "TownsfolkError",
    "check",
    "delete_profile",
    "estimate",
    "import_scenario",
    "list_profiles",
    "list_runs",
    "list_scenarios",
    "run",
    "save_profile",
    "try_model",
]

_HOMES = {"check": "townsfolk.world.check", "list_scenarios": "townsfolk.scenario.library"}
_HOMES |= dict.fromkeys(("delete_profile", "list_profiles", "save_profile"), "townsfolk.runs.profiles")


def __getattr__(name: str) -> Any:
    """Loads the engine only when it is wanted, so that the command's help is quick."""
    if name not in __all__:
        raise AttributeError(f"module 'townsfolk' has no attribute {name!r}")
    return getattr(import_module(_HOMES.get(name, "townsfolk.api")), name)
