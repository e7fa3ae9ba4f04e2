"""Where a user's scenarios and runs live."""

import os
import re
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    chosen = os.environ.get("TOWNSFOLK_HOME")
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("townsfolk", appauthor=False)


def slug(name: str) -> str:
    """A file name that every file system takes."""
    plain = re.sub(r"[\W_]+", "-", name.lower().replace("'", "")).strip("-")[:60] or "unnamed"
    return f"{plain}-" if re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", plain) else plain
