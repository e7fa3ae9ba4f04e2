"""Changes to a scenario's people. Each takes its files, and returns them changed."""

import hashlib
import io
from collections.abc import Iterable

from PIL import Image, ImageOps

from townsfolk.authoring.geometry import with_a_way_out
from townsfolk.authoring.mentions import (
    Mention,
    Names,
    mentions_of,
    with_mentions_updated,
    with_secrets_followed,
    without_mentions,
)
from townsfolk.authoring.names_in_prose import with_person_renamed, without_honorifics
from townsfolk.authoring.places import add_part, parts_of, unused_name
from townsfolk.authoring.templates import template
from townsfolk.errors import InputError
from townsfolk.language.registry import language_of
from townsfolk.place_paths import lineage
from townsfolk.scenario.directory import folded
from townsfolk.scenario.fields import tidy
from townsfolk.scenario.folder import persona_file
from townsfolk.scenario.long_form import WORLD, Data, Files, as_text, at, personas, text_at, texts_at
from townsfolk.scenario.people import EVERYONE

_AVATAR, _MOST_PIXELS = 256, 50_000_000


def file_of(files: Files, name: str) -> str | None:
    """The file of the persona with this name, if there is one."""
    return next((file for file, data in personas(files).items() if folded(text_at(data, "name")) == folded(name)), None)


def add_persona(files: Files, persona: Data) -> Files:
    """Adds a persona. One who has no home is given a flat."""
    name = _free(files, text_at(persona, "name"))
    persona = persona | {"name": name}
    if not persona.get("home"):
        persona["home"] = unused_name(files, "", flat_name(name))
        files = add_part(with_a_way_out(files), "", flat(persona["home"], name))
    added = with_mentions_updated(files, files | {persona_file(name, files): persona})
    return with_access(added, name, text_at(persona, "home"))


def flat_name(owner: str) -> str:
    """What a new flat is called, in the language of its owner's name."""
    pattern = language_of(owner).import_vocabulary.flat_name
    return pattern.format(name=owner, first=without_honorifics(owner)[0]).replace("/", "-")


def flat(name: str, owner: str) -> Data:
    """A furnished flat that only its owner may enter."""
    place = template("flat").place | {"name": name, "only": [owner]}
    if objects := language_of(owner).import_vocabulary.flat_objects:
        place["objects"] = [{"name": thing} for thing in objects]
    return place


def with_access(files: Files, name: str, place: str) -> Files:
    """Adds the person to each "only" list that would keep them out of the place."""
    return with_access_for(files, [(files.get(file_of(files, name) or "") or {"name": name}, place)])


def with_access_for(files: Files, wanted: Iterable[tuple[Data, str]]) -> Files:
    """As `with_access`, for each of these personas and places."""
    names, parts = Names(files), parts_of(files)
    lists: dict[str, list[str]] = {}
    admitted: dict[str, set[str]] = {}
    for persona, place in wanted:
        name = text_at(persona, "name")
        own = {name, EVERYONE, *(names.meant("person", tag) or tag for tag in texts_at(persona, "tags"))}
        for holder in lineage(names.meant("place", place) or ""):
            if "only" not in (part := parts[holder][1]):
                continue
            if holder not in admitted:
                admitted[holder] = {names.meant("person", other) or other for other in texts_at(part, "only")}
            if admitted[holder].isdisjoint(own):
                admitted[holder].add(name)
                lists.setdefault(holder, texts_at(part, "only")).append(name)
    world = as_text(files[WORLD]) if lists else {}  # A copy that shares nothing, even with itself.
    for holder, only in lists.items():
        at(world, parts[holder][0])["only"] = only
    return files | {WORLD: world} if lists else files


def rename_persona(files: Files, file: str, name: str, *, in_prose: bool = True) -> Files:
    """Renames a persona in every reference to them or their secrets and, unless told not to, in written text."""
    old = text_at(files[file], "name")
    name = _free({other: data for other, data in files.items() if other != file}, name)
    renamed = with_mentions_updated(files, files | {file: files[file] | {"name": name}}, ("person",), old, name)
    renamed = with_secrets_followed(files, renamed, file)
    return with_person_renamed(renamed, Names(files), old, name) if in_prose else renamed


def mentions_of_persona(files: Files, file: str) -> list[Mention]:
    """The mentions of the persona in other files."""
    return [found for found in mentions_of(files, ("person",), text_at(files[file], "name")) if found.file != file]


def delete_persona(files: Files, file: str) -> Files:
    """Deletes a persona, and strikes them from lists and relationships."""
    files = without_mentions(files, mentions_of_persona(files, file))
    return {other: data for other, data in files.items() if other != file}


def avatar(picture: bytes) -> tuple[str, bytes]:
    """A picture as a small square PNG: the file name that it is to have, and its bytes."""
    try:
        with Image.open(io.BytesIO(picture), formats=("PNG", "JPEG", "WEBP", "GIF")) as image:
            if image.width * image.height > _MOST_PIXELS:
                raise InputError(f"The picture has more than {_MOST_PIXELS // 10**6} million pixels.")
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise InputError("That is not a PNG, JPEG, WebP or GIF picture, or it is damaged.") from error
    square = ImageOps.fit(upright, (_AVATAR, _AVATAR), centering=(0.5, 0.2))
    square.info.clear()
    square.save(buffer := io.BytesIO(), "PNG")
    return f"assets/{hashlib.sha256(buffer.getvalue()).hexdigest()[:12]}.png", buffer.getvalue()


def _free(files: Files, name: str) -> str:
    if not tidy(name) or len(name) > 200:
        raise InputError("Give a name, of at most 200 characters.")
    if file_of(files, name) or folded(name) == EVERYONE:
        raise InputError(f'"{name.strip()}" is taken. Choose another name.')
    return tidy(name)
