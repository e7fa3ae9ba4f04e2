"""Finds scenarios: bundled with Townsfolk, in the user's home, or anywhere by path."""

import atexit
import shutil
import tempfile
import zipfile
from pathlib import Path

from townsfolk.errors import InputError, suggest
from townsfolk.home import home, user_path
from townsfolk.scenario.archive import MAX_PACKED
from townsfolk.scenario.folder import write_files
from townsfolk.scenario.history import finish_pending_change
from townsfolk.scenario.pack import SUFFIX, unpacked
from townsfolk.scenario.text_file import read_bytes

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the scenarios inside the package; a clone has them at its top level.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parents[1] / "scenarios"


def list_scenarios() -> dict[str, Path]:
    """Each scenario's folder by name. The user's own hides a bundled one of the same name."""
    roots = (BUNDLED, home() / "scenarios")
    return {file.parent.name: file.parent for root in roots for file in sorted(root.glob("*/scenario.yaml"))}


def find_scenario(name: str | Path) -> Path:
    """The folder of a scenario that is given by name, as a folder or as a pack. No change is half made in it."""
    finish_pending_change(folder := _folder_of(name))
    return folder


def _folder_of(name: str | Path) -> Path:
    path, known = user_path(name), list_scenarios()
    if path.name == "scenario.yaml" and path.is_file():
        return path.parent
    if str(name) in known and not (path / "scenario.yaml").is_file():
        return known[str(name)]
    if path.is_dir():
        return path
    if path.is_file() and (path.suffix.lower() in (SUFFIX, ".zip") or zipfile.is_zipfile(path)):
        return _unpack_for_now(path)
    if path.exists():
        raise InputError(f"{name} is no pack. A scenario is a pack, or a folder with scenario.yaml and world.yaml.")
    raise InputError(f'There is no folder, pack or bundled scenario called "{name}". {suggest(path.name, known)}')


def _unpack_for_now(pack: Path) -> Path:
    """Into a folder that lasts as long as this process."""
    _, files = unpacked(read_bytes(pack, MAX_PACKED), pack.name)
    folder = Path(tempfile.mkdtemp(prefix="townsfolk-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    write_files(files, folder)
    return folder
