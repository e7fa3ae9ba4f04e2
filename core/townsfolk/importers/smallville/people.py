"""Smallville's people: a scratch file, a tree of known places, and a history of statements addressed to them."""

import re
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from townsfolk.errors import InputError
from townsfolk.importers.sheets import read_rows
from townsfolk.language.first_person import in_first_person
from townsfolk.language.prose import as_sentence, bedtime, sentences, waking_time
from townsfolk.scenario.directory import Directory
from townsfolk.scenario.people import Persona, Recollection
from townsfolk.scenario.world_spec import WorldSpec


def read_histories(assets: Path, names: list[str], notes: list[str]) -> dict[str, list[str]]:
    """Each persona's first memories, from the history file that is written for this cast."""
    files = []
    for path in sorted(assets.glob("agent_history*.csv")):
        rows = [row for row in read_rows(path) if len(row) > 1]
        header = next((row for row in rows if {"name", "whisper"} <= {cell.lower() for cell in row}), None)
        who, said = (
            ([cell.lower() for cell in header].index(name) for name in ("name", "whisper")) if header else (0, 1)
        )
        histories: dict[str, list[str]] = {}
        for row in rows:
            if row != header and len(row) > max(who, said):
                histories.setdefault(_respelt(row[who], names, notes), []).extend(
                    row[said].replace("’", "'").split(";")
                )
        files.append(histories)
    best = min(files, key=lambda histories: len(set(histories) ^ set(names)), default={})
    notes += [f'Left out the history of "{name}", who is not in this simulation.' for name in best if name not in names]
    if without := [name for name in names if name not in best]:
        notes.append(f"No agent_history file has a Name and Whisper row for {', '.join(without)}.")
    return best


def read_persona(
    name: str,
    scratch: dict[str, Any],
    spatial: dict[str, Any],
    tile: dict[str, Any] | None,
    history: list[str],
    names: list[str],
    world: WorldSpec,
    notes: list[str],
) -> Persona:
    """A persona, from the original's scratch and spatial memory."""
    places = Directory("place", (path for path, _, _ in world.walk()))
    home = places.matches("/".join(scratch["living_area"].split(":")[1:]))
    if not home:
        raise InputError(f'{name} lives in "{scratch["living_area"]}", which is not on the map.')
    knows = []
    for path in (
        f"{sector}/{room}" for sectors in spatial.values() for sector, rooms in sectors.items() for room in rooms
    ):
        knows += places.matches(path)[:1]
        if not places.matches(path):
            notes.append(f'{name} knows "{path}", which is not on the map: left out.')

    relationships: dict[str, list[str]] = {}
    memories = []
    for statement in filter(str.strip, history):
        text = in_first_person(_respelt(statement.replace("*", ""), names, notes))
        others = [other for other in names if other != name and other in text]
        for other in others:
            relationships.setdefault(other, []).append(text)
        if not others:
            memories.append(Recollection(text=text))

    def prose(*keys: str) -> str:
        parts = (part for key in keys for part in sentences((scratch.get(key) or "").replace("*", "")))
        return " ".join(in_first_person(part) if part.startswith("You ") else as_sentence(part) for part in parts)

    return Persona(
        name=name,
        age=scratch.get("age"),
        traits=scratch.get("innate") or (),
        background=prose("learned", "daily_plan_req", "lifestyle"),
        currently=prose("currently"),
        home=home[0],
        starts_at=(tile["x"], tile["y"]) if tile else None,
        wakes=waking_time(prose("lifestyle")),
        sleeps=bedtime(prose("lifestyle")),
        relationships={other: " ".join(texts) for other, texts in relationships.items()},
        memories=tuple(memories),
        knows=tuple(knows),
    )


def _respelt(text: str, names: list[str], notes: list[str]) -> str:
    """The histories misspell some names."""
    for written in re.findall(r"\b(?=([A-Z][a-z]+ [A-Z][a-z]+)\b)", text):
        if written not in names and (near := get_close_matches(written, names, 1, 0.85)):
            text = text.replace(written, near[0])
            if (note := f'Read "{written}" as {near[0]}.') not in notes:
                notes.append(note)
    return text
