"""Furnished places to start from. Each is a YAML file, and the user's own go in their home's templates folder."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from townsfolk.authoring.patching import parsed
from townsfolk.errors import InputError, suggest
from townsfolk.home import home
from townsfolk.scenario.document import Document
from townsfolk.scenario.long_form import Data, texts_at
from townsfolk.scenario.text_file import read_text
from townsfolk.scenario.world_spec import PlaceSpec

_BUNDLED = Path(__file__).with_name("templates")


@dataclass(frozen=True)
class Template:
    """A place as world.yaml would hold it, and the `jobs` that people do there."""

    place: Data
    jobs: list[str]


def template_files() -> dict[str, Path]:
    """Each template's file by name. The user's own hides a bundled one."""
    folders = (_BUNDLED, home() / "templates")
    return {file.stem: file for folder in folders for file in sorted(folder.glob("*.yaml"))}


def template(name: str) -> Template:
    """Reads and checks a template."""
    if name not in (files := template_files()):
        raise InputError(f'There is no template called "{name}". {suggest(name, files)}')
    return _read(files[name])


@cache
def bundled_template(name: str) -> Template:
    """Townsfolk's own, whatever the user has, for a town that must be the same on every computer."""
    return _read(_BUNDLED / f"{name}.yaml")


def _read(file: Path) -> Template:
    document, text = Document(file.name, []), read_text(file)
    document.load(text)
    data = parsed(text) or {}
    place = {key: value for key, value in data.items() if key != "jobs"}
    if document.problems or not document.validate(place, PlaceSpec):
        raise InputError(f"The template cannot be used. {document.problems[0]}")
    return Template(place, texts_at(data, "jobs"))
