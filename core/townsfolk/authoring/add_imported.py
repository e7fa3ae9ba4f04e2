"""Adds imported people and lore to a scenario: builds homes, and ties the names that they use to what is there."""

from collections.abc import Iterable, Sequence
from itertools import chain, count

from townsfolk.authoring import cast
from townsfolk.authoring.geometry import with_a_way_out
from townsfolk.authoring.mentions import Names, with_mentions_updated
from townsfolk.authoring.merge_personas import merged
from townsfolk.errors import InputError, suggest
from townsfolk.importers.odd_values import without_empty_fields
from townsfolk.scenario.directory import folded
from townsfolk.scenario.folder import persona_file
from townsfolk.scenario.long_form import STORY, WORLD, Data, Files, at, personas, put, records, text_at, texts_at
from townsfolk.scenario.models import MAX_PERSONAS, MOST_LORE
from townsfolk.scenario.people import EVERYONE

_MOST_LISTED = 20


def add_imported_people(files: Files, found: Sequence[Data], notes: list[str], *, replace: bool = False) -> Files:
    """The files with these personas added, and homes built for them. Each step is taken once for them all.

    Someone who is there already is added to. Names that mean nothing here become words, or are noted.
    """
    names = Names(files)
    file_of = {folded(text_at(data, "name")): file for file, data in personas(files).items()}
    people: dict[str, Data] = {}
    for persona in found:
        key = folded(persona["name"])
        people[key] = merged(people[key], persona, names) if key in people else persona
    if EVERYONE in people:
        raise InputError(f'"{EVERYONE}" stands for all the people. Choose another name.')
    if len(file_of.keys() | people.keys()) > MAX_PERSONAS:
        raise InputError(f"That would be more than the {MAX_PERSONAS:,} people that a scenario can have.")
    _refuse(
        f"{persona['name']}: {doubt}"
        for persona in people.values()
        for place in _places_of(persona)
        if (doubt := names.doubt("place", place))
    )
    entered = _with_homes(files, people, set(file_of), names, notes)
    for key, persona in people.items():
        if key not in file_of:
            file_of[key] = persona_file(persona["name"], entered)
            entered[file_of[key]] = {"name": persona["name"]}
    entered = dict(with_mentions_updated(files, entered))

    everyone = {folded(text_at(data, "name")) for data in personas(entered).values()} | {EVERYONE}
    people = {key: _without_names_for_tags(persona, everyone, notes) for key, persona in people.items()}
    names = Names(entered | {file_of[key]: _with_tags(entered[file_of[key]], one) for key, one in people.items()})
    _refuse(
        f"{persona['name']}: {doubt}"
        for persona in people.values()
        for other in persona.get("relationships", ())
        if (doubt := names.doubt("person", other))
    )
    for key, persona in people.items():
        persona = _without_unknown_names(persona, names, notes)
        entered[file_of[key]] = merged(entered[file_of[key]], persona, names, replace=replace)
    arrived = [entered[file_of[key]] for key in people]
    return cast.with_access_for(entered, ((persona, place) for persona in arrived for place in _places_of(persona)))


def add_imported_lore(files: Files, lore: Sequence[Data], known_to: Sequence[str], notes: list[str]) -> Files:
    """The files with this lore, each text once. It is known to those named or, with none, as its entries say."""
    names = Names(files)
    if odd := [name for name in known_to if not _is_someone(name, names)]:
        hint = names.doubt("person", odd[0]) or suggest(odd[0], [*names.tags, *names.people])
        raise InputError(f'There is no one person or tag called "{odd[0]}". {hint}')
    kept = list(at(files.get(STORY), ("lore",)) or ())
    had, texts = len(kept), {text_at(entry, "text") for entry in kept}
    for entry in lore:
        knowers = list(known_to) or [name for name in entry.get("known_to", ()) if _is_someone(name, names)]
        if "known_to" in entry and not knowers:
            notes.append(f'Left out lore for {", ".join(entry["known_to"])}, who are not here: "{entry["text"][:60]}"')
        elif entry["text"] not in texts:
            texts.add(entry["text"])
            kept.append({"text": entry["text"]} | ({"known_to": knowers} if knowers else {}))
    if len(kept) > MOST_LORE:
        raise InputError(f"That would be more than the {MOST_LORE:,} pieces of lore that a scenario can have.")
    notes.append(f"Pieces of lore added: {len(kept) - had}.")
    return files | {STORY: put(files.get(STORY), ("lore",), kept or None)}


def _refuse(faults: Iterable[str]) -> None:
    """With all of them at once."""
    if found := list(dict.fromkeys(faults)):
        more = [f"And {len(found) - _MOST_LISTED} more."] if found[_MOST_LISTED:] else []
        raise InputError("\n".join([*found[:_MOST_LISTED], *more]))


def _places_of(persona: Data) -> list[str]:
    return [text_at(persona, "home"), *(text_at(duty, "place") for _, duty in records(persona, "routine"))]


def _is_someone(name: str, names: Names) -> bool:
    return folded(name) == EVERYONE or names.meant("person", name) is not None


def _with_homes(files: Files, people: dict[str, Data], there: set[str], names: Names, notes: list[str]) -> Files:
    """A copy with a flat for each home that is not there, and for each newcomer who has none. It sets their homes."""
    flats: dict[str, Data] = {}
    taken = {folded(place) for place in (*names.places, *map(_as_one_name, people.values()))}
    for key, persona in people.items():
        if "home" not in persona and key not in there:
            usual = cast.flat_name(persona["name"])
            tried = chain([usual], (f"{usual} {number}" for number in count(2)))
            home = next(name for name in tried if folded(name) not in taken)
            flats[folded(home)] = cast.flat(home, persona["name"])
            taken.add(folded(home))
        elif "home" in persona and not names.meant("place", persona["home"]):
            home = _as_one_name(persona)
            if not names.meant("place", home) and folded(home) not in flats:
                flats[folded(home)] = cast.flat(home, persona["name"])
                notes.append(f'There was no place called "{home}", so it has been built.')
        else:
            continue
        people[key] = persona | {"home": home}
    if not flats:
        return dict(files)
    files = with_a_way_out(files)
    places = [*(at(files.get(WORLD), ("places",)) or ()), *flats.values()]
    return files | {WORLD: put(files.get(WORLD), ("places",), places)}


def _as_one_name(persona: Data) -> str:
    return " ".join(text_at(persona, "home").replace("/", "-").split())[:200]


def _with_tags(persona: Data, new: Data) -> Data:
    return persona | {"tags": [*texts_at(persona, "tags"), *texts_at(new, "tags")]}


def _without_names_for_tags(persona: Data, everyone: set[str], notes: list[str]) -> Data:
    if not (odd := [tag for tag in texts_at(persona, "tags") if folded(tag) in everyone]):
        return persona
    notes.append(f"{persona['name']}: left out the tags that are someone's name: {', '.join(odd)}.")
    return persona | {"tags": [tag for tag in texts_at(persona, "tags") if tag not in odd]}


def _without_unknown_names(persona: Data, names: Names, notes: list[str]) -> Data:
    name = persona["name"]
    for other, view in list(persona.get("relationships", {}).items()):
        if not _is_someone(other, names):
            memory = {"text": other if view == other else f"{other}: {view}"}
            persona = put(persona, ("relationships", other), None)
            persona["memories"] = [*persona.get("memories", ()), memory]
            notes.append(f"{name}: there is no {other} here, so that relationship has become a memory.")
    for other in list(persona.get("feelings", {})):
        if not _is_someone(other, names):
            persona = put(persona, ("feelings", other), None)
            notes.append(f"{name}: there is no {other} here, so the feelings about them are left out.")
    for index, secret in records(persona, "secrets"):
        if absent := [other for other in texts_at(secret, "confide_to") if not _is_someone(other, names)]:
            present = [other for other in secret["confide_to"] if other not in absent]
            persona = put(persona, ("secrets", index, "confide_to"), present or None)
            notes.append(f"{name}: there is no {' or '.join(absent)} here to confide a secret to.")
    if absent := [place for place in texts_at(persona, "knows") if not names.meant("place", place)]:
        persona = put(persona, ("knows",), [place for place in persona["knows"] if place not in absent] or None)
        notes.append(f"{name}: left out the places that they know and that are not here: {', '.join(absent)}.")
    for index, duty in records(persona, "routine"):
        if "place" in duty and not names.meant("place", duty["place"]):
            persona = put(persona, ("routine", index, "place"), None)
            notes.append(f'{name}: there is no place called "{duty["place"]}", so {duty["activity"]} is at home.')
    return without_empty_fields(persona)
