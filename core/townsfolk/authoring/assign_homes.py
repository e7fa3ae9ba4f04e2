"""Adds imported people to a scenario: gives them homes, and ties the names that they use to what is there."""

from typing import Any

from townsfolk.authoring import cast
from townsfolk.authoring.mentions import Names
from townsfolk.errors import InputError
from townsfolk.scenario.directory import folded
from townsfolk.scenario.long_form import Data, Files, put, records, text_at


def without_empty_fields(persona: Data) -> Data:
    """The persona without its empty fields. An empty `knows` means something, and stays."""
    return {key: value for key, value in persona.items() if value or (key == "knows" and value == [])}


def add_imported_people(files: Files, found: list[Data], notes: list[str]) -> Files:
    """The files with these personas added, and homes built for them.

    Someone who is there already is brought up to date. Names that mean nothing here become words, or are noted.
    """
    for persona in found:
        names, file = Names(files), cast.file_of(files, persona["name"])
        for place in (text_at(persona, "home"), *(text_at(duty, "place") for _, duty in records(persona, "routine"))):
            if doubt := names.doubt("place", place):
                raise InputError(f"{persona['name']}: {doubt}")
        if "home" in persona and not names.meant("place", persona["home"]):
            files = cast.with_a_flat(files, persona["home"], persona["name"])
            persona["home"] = persona["home"].replace("/", "-")
            notes.append(f'There was no place called "{persona["home"]}", so it has been built.')
        if file is None:
            files = cast.add_persona(files, persona)
        else:
            old = files[file]
            files = files | {file: _updated(old, persona)}
            files = cast.with_access(files, old["name"], text_at(files[file], "home"))
            notes.append(f"{old['name']} was there already, and has been brought up to date.")
    names = Names(files)
    for name in dict.fromkeys(persona["name"] for persona in found):
        file = cast.file_of(files, name) or ""
        files = files | {file: _without_unknown_names(files[file], names, notes)}
    return files


def _updated(old: Data, new: Data) -> Data:
    """Memories are added to, each text once. Any other field that is given is replaced."""
    memories: dict[str, Data] = {}
    for _, memory in [*records(old, "memories"), *records(new, "memories")]:
        memories.setdefault(text_at(memory, "text").strip(), {}).update(memory)
    return without_empty_fields(old | new | {"name": old["name"], "memories": list(memories.values())})


def _without_unknown_names(persona: Data, names: Names, notes: list[str]) -> Data:
    views: dict[str, Any] = persona.get("relationships", {})
    for other in (other for other in views if not names.meant("person", other) and folded(other) != "everyone"):
        if doubt := names.doubt("person", other):
            raise InputError(f"{persona['name']}: {doubt}")
        memory = {"text": other if views[other] == other else f"{other}: {views[other]}"}
        memories = persona.get("memories", [])
        persona = put(persona, ("relationships", other), None)
        if memory not in memories:
            persona = persona | {"memories": [*memories, memory]}
        notes.append(f"{persona['name']}: there is no {other} here, so that relationship has become a memory.")
    for other in list(persona.get("feelings", {})):
        if not names.meant("person", other) and folded(other) != "everyone":
            persona = put(persona, ("feelings", other), None)
            notes.append(f"{persona['name']}: there is no {other} here, so the feelings about them are left out.")
    for index, duty in records(persona, "routine"):
        if "place" in duty and not names.meant("place", duty["place"]):
            persona = put(persona, ("routine", index, "place"), None)
            notes.append(
                f'{persona["name"]}: there is no place called "{duty["place"]}", so {duty["activity"]} is at home.'
            )
    return without_empty_fields(persona)
