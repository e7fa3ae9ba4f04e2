"""The experiments that come with Townsfolk, as worked examples."""

from pathlib import Path

from townsfolk.errors import InputError, suggest
from townsfolk.home import user_path


def example_files() -> dict[str, Path]:
    """Each one's file by name."""
    return {file.stem: file for file in sorted(Path(__file__).with_name("bundled").glob("*.yaml"))}


def example_file(name: str) -> Path:
    """Raises InputError, with the nearest names, if there is none."""
    if name not in (files := example_files()):
        raise InputError(f'There is no bundled study called "{name}". {suggest(name, files)}')
    return files[name]


def find_experiment(file: str | Path) -> Path:
    """A file of the user's or, if there is none of that name, a bundled one."""
    path = user_path(file)
    return path if path.is_file() else example_files().get(str(file), path)
