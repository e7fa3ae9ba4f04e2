"""Bringing in what was made elsewhere."""

from pathlib import Path

from townsfolk.authoring import shelf
from townsfolk.scenario.archive import MAX_PACKED
from townsfolk.scenario.folder import require_unused, write_folder
from townsfolk.scenario.importers.smallville import read_smallville
from townsfolk.scenario.text_file import read_bytes


def import_scenario(path: str | Path, out: str | Path, base: str | None = None) -> list[str]:
    """Makes a scenario from a pack or a Smallville checkout. Returns notes on what was inferred or left out."""
    require_unused(Path(out))
    if Path(path).is_file():
        shelf.open_pack(read_bytes(Path(path), MAX_PACKED), Path(path).name, Path(out))
        return []
    imported = read_smallville(Path(path), base)
    write_folder(imported.scenario, Path(out))
    return imported.notes
