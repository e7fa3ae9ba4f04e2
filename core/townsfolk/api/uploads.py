"""Reading files that a user has sent, to see what they would add to a scenario before anything is saved."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from townsfolk.authoring.import_people import ImportResult as Imported
from townsfolk.authoring.import_people import import_files, require_sound
from townsfolk.home import save
from townsfolk.importers.rosters import FIELDS as ROSTER_FIELDS
from townsfolk.importers.rosters import LEFT_OUT, NameColumnNeeded
from townsfolk.importers.smallville.checkout import SimulationNeeded
from townsfolk.scenario.long_form import Files

__all__ = ["LEFT_OUT", "ROSTER_FIELDS", "Imported", "NameColumnNeeded", "SimulationNeeded", "read_uploads"]


def read_uploads(
    uploads: Sequence[tuple[str, bytes]],
    into: Files | None = None,
    **options: Any,
) -> Imported:
    """The scenario as it would be with these files, each given by its name and content. No other file is opened.

    The options are those of `import_files`.
    """
    with tempfile.TemporaryDirectory() as scratch:
        paths = []
        for name, content in uploads:
            plain_name = Path(name.replace("\\", "/")).name.lstrip(".") or "file"
            paths.append(Path(scratch, plain_name))
            save(paths[-1], content)
        result = import_files(paths, into, within=Path(scratch), **options)
    require_sound(result, into)
    return result
