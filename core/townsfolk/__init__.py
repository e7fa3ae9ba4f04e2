"""Generative agents: `townsfolk.run("lantern-night").report()`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from townsfolk.errors import InputError, Paused, ReplayDiffers, TownsfolkError

if TYPE_CHECKING:
    from townsfolk.api.default_prompts import prompts
    from townsfolk.api.exams import exam
    from townsfolk.api.importing import export_card, export_cast, import_personas, import_scenario
    from townsfolk.api.local_models import download_model
    from townsfolk.api.models import estimate, try_model
    from townsfolk.api.recording import recording
    from townsfolk.api.revising import rename, restore_version, versions
    from townsfolk.api.runs import Run, list_runs, run
    from townsfolk.api.scenarios import audition, draft, generate, pack
    from townsfolk.api.stories import story
    from townsfolk.api.studies import beliefs, evaluate, experiment, rank, share, studies
    from townsfolk.api.trash import delete_scenario, empty_trash, trash, undelete
    from townsfolk.bridge.server import serve
    from townsfolk.runs.profiles import delete_profile, list_profiles, save_profile
    from townsfolk.scenario.library import list_scenarios
    from townsfolk.world.check import check

__all__ = [
    "InputError",
    "Paused",
    "ReplayDiffers",
    "Run",
    "TownsfolkError",
    "audition",
    "beliefs",
    "check",
    "delete_profile",
    "delete_scenario",
    "download_model",
    "draft",
    "empty_trash",
    "estimate",
    "evaluate",
    "exam",
    "experiment",
    "export_card",
    "export_cast",
    "generate",
    "import_personas",
    "import_scenario",
    "list_profiles",
    "list_runs",
    "list_scenarios",
    "pack",
    "prompts",
    "rank",
    "recording",
    "rename",
    "restore_version",
    "run",
    "save_profile",
    "serve",
    "share",
    "story",
    "studies",
    "trash",
    "try_model",
    "undelete",
    "versions",
]  # fmt: skip

_HOMES = {
    "api.default_prompts": ("prompts",),
    "api.exams": ("exam",),
    "api.importing": ("export_card", "export_cast", "import_personas", "import_scenario"),
    "api.local_models": ("download_model",),
    "api.models": ("estimate", "try_model"),
    "api.recording": ("recording",),
    "api.revising": ("rename", "restore_version", "versions"),
    "api.runs": ("Run", "list_runs", "run"),
    "api.scenarios": ("audition", "draft", "generate", "pack"),
    "api.stories": ("story",),
    "api.studies": ("beliefs", "evaluate", "experiment", "rank", "share", "studies"),
    "api.trash": ("delete_scenario", "empty_trash", "trash", "undelete"),
    "bridge.server": ("serve",),
    "runs.profiles": ("delete_profile", "list_profiles", "save_profile"),
    "scenario.library": ("list_scenarios",),
    "world.check": ("check",),
}


def __getattr__(name: str) -> Any:
    """Loads the engine only when it is wanted, so that the command's help is quick."""
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"townsfolk.{module}"), name)
    raise AttributeError(f"module 'townsfolk' has no attribute {name!r}")
