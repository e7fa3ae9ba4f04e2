"""The built-in model: whether it is on this computer, and fetching it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from townsfolk.figures import size_in_bytes
from townsfolk.local_model import names
from townsfolk.local_model.download import Download, Progress, needed_download, require_model
from townsfolk.minds.mixed import NO_GROUP, MindInUse
from townsfolk.runs.judge_options import judge_options
from townsfolk.runs.options import Options
from townsfolk.runs.plugins import OPTIONS
from townsfolk.runs.resolve_options import with_choices

__all__ = [
    "DEFAULT_MODEL",
    "DEFAULT_MODEL_BYTES",
    "NO_GROUP",
    "Download",
    "MindInUse",
    "download_model",
    "is_on_the_hub",
    "local_judge",
    "local_model_in",
    "model_title",
    "needed_download",
    "needs_download",
    "size_in_bytes",
]

DEFAULT_MODEL, DEFAULT_MODEL_BYTES = names.DEFAULT, names.DEFAULT_BYTES
model_title = names.title


def download_model(model: str | Path = DEFAULT_MODEL, *, progress: Progress | None = None) -> Path:
    """Fetches a local model, unless it is here already, and returns its file. Nothing else in Python fetches one.

    `progress` is called with the bytes that are here and the bytes in all. After a break it raises Paused, and the
    next call goes on from there.
    """
    name = str(local_model_in({"local": model}))
    if wanted := needed_download(name):
        wanted.fetch(progress)
    return require_model(name).path


def local_model_in(given: Mapping[str, Any], stored: Options | None = None) -> str | None:
    """The local model that these options would use, on top of a run's own. Whatever is no option is ignored."""
    chosen = {name: value for name, value in given.items() if name in Options.model_fields and name not in OPTIONS}
    if given.get("mind") in ("rehearsal", "model"):
        chosen["mind"] = given["mind"]
    return with_choices(stored or Options(hours=1), chosen).local_in_use


def local_judge(stored: Options, given: Mapping[str, Any]) -> str | None:
    """The local model, if any, that would judge a run's lines. Raises InputError if the options are wrong."""
    chosen = judge_options(stored, given, judge=True)
    return chosen.options.local if chosen else None


def is_on_the_hub(model: str) -> bool:
    """Whether the name is that of a model on Hugging Face, and not of a file on this computer."""
    return names.hub_file(model.strip()) is not None


def needs_download(model: str) -> bool:
    """Whether it is on the hub, and not yet here. It contacts nothing."""
    return names.file_of(model) is None
