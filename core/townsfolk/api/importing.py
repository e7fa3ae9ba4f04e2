"""Bringing in what was made elsewhere, and sending people out."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from townsfolk.api.revising import own_draft
from townsfolk.api.runs import Run
from townsfolk.authoring import user_scenarios
from townsfolk.authoring.cast_sheet import as_spreadsheet
from townsfolk.authoring.import_people import ImportResult, import_files, require_sound
from townsfolk.cognition.reflecting.state import ReflectingState
from townsfolk.errors import InputError, suggest
from townsfolk.home import home, save, user_path
from townsfolk.importers import cards
from townsfolk.importers.rosters import Progress
from townsfolk.memory.sources import Derived
from townsfolk.scenario.archive import MAX_PACKED
from townsfolk.scenario.directory import Directory, Refusing, folded
from townsfolk.scenario.folder import require_unused
from townsfolk.scenario.pack import is_a_pack
from townsfolk.scenario.text_file import read_bytes
from townsfolk.storage.database import FILE
from townsfolk.world.check import check

Paths = str | Path | Sequence[str | Path]
_MOST_LEARNED = 40


def import_scenario(
    path: Paths,
    out: str | Path,
    base: str | None = None,
    columns: Mapping[str, str] | None = None,
    *,
    encoding: str | None = None,
    known_to: str | Sequence[str] = (),
    progress: Progress | None = None,
) -> list[str]:
    """Makes a scenario from a pack, or from a Smallville checkout or a map, cards, rosters and lorebooks.

    Returns notes on what was inferred or left out. `columns` says which field a roster's heading stands for,
    `encoding` how a file that is not Unicode was saved, and `known_to` which people or tags know the lore.
    """
    paths, folder = _listed(path), user_path(out)
    require_unused(folder)
    if len(paths) == 1 and is_a_pack(paths[0]):
        user_scenarios.open_pack(read_bytes(paths[0], MAX_PACKED), paths[0].name, folder)
        return []
    result = import_files(
        paths, base=base, columns=columns, encoding=encoding, known_to=_names(known_to), progress=progress
    )
    _require_headings(result, columns)
    require_sound(result)
    user_scenarios.save_new_scenario(result.files, folder, result.assets)
    return result.notes


def import_personas(
    path: Paths,
    into: str | Path,
    columns: Mapping[str, str] | None = None,
    *,
    encoding: str | None = None,
    known_to: str | Sequence[str] = (),
    replace: bool = False,
    dry_run: bool = False,
    progress: Progress | None = None,
) -> list[str]:
    """Adds people and lore to a scenario, wholly or not at all. The notes list each change to someone who is there.

    With `replace`, a field that is given takes the place of theirs. With `dry_run`, nothing is saved.
    """
    draft = own_draft(into)
    options: dict[str, Any] = {"encoding": encoding, "known_to": _names(known_to), "progress": progress}
    result = import_files(_listed(path), draft.files, columns=columns, replace=replace, **options)
    _require_headings(result, columns)
    require_sound(result, draft.files)
    if not dry_run:
        draft.save(result.files, result.assets, "import")
    return [*result.notes, *map(str, result.changes)]


def export_cast(scenario: str | Path, out: str | Path) -> None:
    """As a spreadsheet that imports back unchanged: a workbook if `out` ends in .xlsx, or else CSV."""
    personas = check(scenario).require()[0].personas
    save(user_path(out), as_spreadsheet(personas, is_a_workbook=str(out).lower().endswith(".xlsx")))


def export_card(source: Run | str | Path, name: str, out: str | Path) -> None:
    """As a Character Card: JSON if `out` ends in .json, or else a PNG. From a run it has what they learned."""
    save(user_path(out), card_bytes(source, name, as_json=str(out).lower().endswith(".json")))


def card_bytes(source: Run | str | Path, name: str, *, as_json: bool = False) -> bytes:
    """What `export_card` would write."""
    is_a_run = isinstance(source, Run) or (Path(source) / FILE).is_file() or (home() / "runs" / source / FILE).is_file()
    run = source if isinstance(source, Run) else Run(source) if is_a_run else None
    scenario = run.scenario if run else check(str(source)).require()[0]
    persona = scenario.by_name[Directory("persona", scenario.ages, by_first_name=True).resolve(name, Refusing())]
    card = cards.card_of(persona, [])
    if run and (agent := run.state().everyone.get(persona.name)):
        lived = (m for m in agent.stream.memories if isinstance(m.source, Derived) or m.source.is_news_from_outside)
        weightiest = sorted((m for m in lived if m.kind != "plan"), key=lambda memory: -agent.stream.rating(memory.id))
        learned = list(dict.fromkeys(memory.text for memory in weightiest))[:_MOST_LEARNED]
        card = cards.card_of(persona, learned, ReflectingState.of(agent).summary)
    return (
        json.dumps(card, ensure_ascii=False, indent=2).encode()
        if as_json
        else cards.as_png(card, scenario.asset(persona.avatar))
    )


def _require_headings(result: ImportResult, columns: Mapping[str, str] | None) -> None:
    if odd := [heading for heading in columns or () if folded(heading) not in map(folded, result.columns)]:
        raise InputError(f'There is no column called "{odd[0]}". {suggest(odd[0], result.columns)}')


def _listed(path: Paths) -> list[Path]:
    return [user_path(one) for one in ([path] if isinstance(path, str | Path) else path)]


def _names(given: str | Sequence[str]) -> list[str]:
    return [given] if isinstance(given, str) else list(given)
