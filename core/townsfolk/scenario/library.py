"""Finds scenarios: bundled with Townsfolk, in the user's home, or anywhere by path."""

from pathlib import Path

from townsfolk.errors import InputError, suggest
from townsfolk.home import home

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the scenarios inside the package; a clone has them at its top level.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parents[1] / "scenarios"


def list_scenarios() -> dict[str, Path]:
    """Each scenario's folder by name. The user's own hides a bundled one of the same name."""
    shelves = (BUNDLED, home() / "scenarios")
    return {file.parent.name: file.parent for shelf in shelves for file in sorted(shelf.glob("*/scenario.yaml"))}


def find_scenario(name: str | Path) -> Path:
    path, known = Path(name).expanduser(), list_scenarios()
    if path.name == "scenario.yaml" and path.is_file():
        return path.parent
    if str(name) in known and not (path / "scenario.yaml").is_file():
        return known[str(name)]
    if path.is_dir():
        return path
    if path.exists():
        raise InputError(f"{name} is a file. A scenario is a folder with scenario.yaml, world.yaml and personas/.")
    raise InputError(f'There is no folder or bundled scenario called "{name}". {suggest(path.name, known)}')
