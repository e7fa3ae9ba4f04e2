"""Character Cards, versions 1 to 3: as JSON, in a PNG, or in a CHARX file."""

import base64
import io
import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from PIL import Image, PngImagePlugin

from townsfolk.errors import InputError
from townsfolk.importers.card_text import LONGEST, CardText, spoken
from townsfolk.importers.lorebooks import entries_of, text_of
from townsfolk.language.prose import shorten
from townsfolk.language.punctuation import COLONS, LIST_COMMAS
from townsfolk.language.registry import language_of
from townsfolk.scenario.archive import MAX_PACKED, unzipped
from townsfolk.scenario.fields import tidy
from townsfolk.scenario.long_form import Data
from townsfolk.scenario.people import Persona
from townsfolk.scenario.text_file import decode_text, json_in, read_bytes

_FOR_A_CHAT = (
    "system_prompt",
    "post_history_instructions",
    "creator_notes",
    "alternate_greetings",
    "group_only_greetings",
)
_OURS = "townsfolk"
_IN_OUR_EXTENSION = (
    "age", "look", "voice", "goals", "secrets", "wakes", "sleeps", "sleep", "routine", "feelings", "has", "money",
    "attributes",
)  # fmt: skip
_NO_PICTURE = (241, 234, 219)
"""The colour of the square that holds the card of someone who has no picture."""


class NoCard(InputError):
    """A picture holds no card that can be read."""


def is_a_card(found: Any) -> bool:
    """Whether a JSON value looks like a Character Card."""
    return isinstance(found, dict) and (
        "chara_card" in str(found.get("spec"))
        or bool(found.keys() & {"first_mes", "mes_example", "char_name"})
        or "{{char}}" in str(found.get("description")).lower()
    )


def card_in(path: Path) -> tuple[Any, bytes | None]:
    """The card in a PNG or CHARX file, and its picture."""
    data = read_bytes(path, MAX_PACKED)
    if path.suffix.lower() == ".charx":
        files = unzipped(data, path.name)
        if "card.json" not in files:
            raise InputError(f"{path.name} has no card.json.")
        card = json_in(decode_text(files["card.json"], path.name), path.name)
        assets = _part(_part(card, "data", dict), "assets", list)
        icons = (str(asset.get("uri")).partition("://")[2] for asset in assets if _part(asset, "type", str) == "icon")
        return card, next((files[name] for name in icons if name in files), None)
    try:
        with Image.open(io.BytesIO(data), formats=("PNG",)) as image:
            chunks, is_blank = dict(image.info), False
            with suppress(OSError):  # The card may well come before the damage.
                chunks |= getattr(image, "text", {})
                is_blank = image.convert("RGB").getcolors(1) == [(image.width * image.height, _NO_PICTURE)]
        chunks = {str(key).lower(): value for key, value in chunks.items()}
        text = base64.b64decode(chunks.get("ccv3") or chunks["chara"]).decode()
    except (OSError, ValueError, KeyError, SyntaxError, Image.DecompressionBombError) as error:
        raise NoCard(
            f"{path.name} is a picture with no card in it, or is damaged. Many sites strip cards out."
        ) from error
    return json_in(text, path.name), None if is_blank else data


def persona_from(card: Any, file: str, notes: list[str]) -> Data:
    """A card as a persona's data. What is cut or left out is added to `notes`."""
    data = _part(card, "data", dict) or card
    if not (name := tidy(_part(data, "name", str) or _part(data, "char_name", str))):
        raise InputError(f"The card in {file} has no name.")
    nickname = tidy(_part(data, "nickname", str)) or name
    reader = CardText(nickname, name)

    def field(*keys: str) -> str:
        return next((text for key in keys if (text := _part(data, key, str))), "")

    description, personality = (
        reader.passage(field("description", "char_persona")),
        reader.passage(field("personality")),
    )
    scenario = reader.passage(field("scenario", "world_scenario"))
    traits = [part.strip(" .") for part in re.split(f"[;\n{LIST_COMMAS}]", personality.prose) if part.strip(" .")]
    background = [description.prose]
    if any(len(trait) > 30 for trait in traits):  # It is prose, and no list of traits.
        background, traits = [*background, personality.prose], []
    if nickname != name:
        background.append(language_of(name).import_vocabulary.nickname_sentence.format(name=name, nickname=nickname))
    said = [*reader.passage(field("mes_example", "example_dialogue"), is_dialogue=True).said, *description.said]
    said = said or [spoken(reader.resolved(field("first_mes", "char_greeting")))]
    persona = {
        "name": name,
        "traits": list(dict.fromkeys([*traits, *personality.traits, *description.traits])),
        "tags": [tag for tag in _part(data, "tags", list) if isinstance(tag, str) and tag.strip()],
        "voice": f'Like this: "{shorten(" ".join(said), 300)}"' if said[0] else "",
        "background": " ".join(filter(None, background))[:LONGEST],
        "currently": scenario.prose,
        **_from_its_book(_part(data, "character_book", dict), reader),
    }
    left_out = [*(key for key in _FOR_A_CHAT if data.get(key)), *reader.left_out]
    if description.said:
        left_out.append("the dialogue in its description, but for a sample of the voice")
    if left_out:
        notes.append(f"{name}: left out {', '.join(left_out)}.")
    own = _part(_part(data, "extensions", dict), _OURS, dict)
    return persona | {key: own[key] for key in _IN_OUR_EXTENSION if key in own}


def _from_its_book(book: Any, reader: CardText) -> Data:
    """Its memories and, if `card_of` wrote it, its relationships. Those are taken as another tool has left them."""
    memories, relationships = [], {}
    for entry in entries_of(book):
        own = _part(_part(entry, "extensions", dict), _OURS, dict)
        if text := text_of(entry, reader):
            text = _part(entry, "content", str).removeprefix(_part(own, "label", str)) if own else text
            if other := _part(own, "about", str):
                relationships[other] = text
            else:
                memories.append({"text": text} | {key: own[key] for key in ("date", "importance") if key in own})
    return {"memories": memories, "relationships": relationships}


def card_of(persona: Persona, learned: list[str], summary: str = "") -> dict[str, Any]:
    """A persona as a card of version 2, which every reader takes. What they `learned` in a run joins the lorebook."""
    words, name = language_of(persona.name).import_vocabulary, persona.name
    remembers = words.memory_label.format(name=name)
    memories = {memory.text: memory.model_dump(mode="json") for memory in persona.memories}
    entries = [
        _entry(remembers, text, [], own if isinstance(own, dict) else {})
        for text, own in (memories | {text: memories.get(text) for text in learned}).items()
    ]
    entries += [
        _entry(words.view_label.format(name=name, other=other), view, [other, other.split()[0]], {"about": other})
        for other, view in persona.relationships.items()
    ]
    own = persona.model_dump(mode="json", exclude_defaults=True, include=set(_IN_OUR_EXTENSION))
    blank = (
        "first_mes",
        "mes_example",
        "creator_notes",
        "system_prompt",
        "post_history_instructions",
        "creator",
        "character_version",
    )
    data = dict.fromkeys(blank, "") | {
        "name": name,
        "description": persona.background,
        "personality": ", ".join(persona.traits),
        "scenario": summary or persona.currently,
        "alternate_greetings": [],
        "tags": list(persona.tags),
        "character_book": {
            "entries": [entry | {"insertion_order": number} for number, entry in enumerate(entries)],
            "extensions": {},
        },
        "extensions": {_OURS: own},
    }
    return {"spec": "chara_card_v2", "spec_version": "2.0", "data": data}


def _entry(label: str, text: str, keys: list[str], own: dict[str, Any]) -> dict[str, Any]:
    """Its label tells other tools whose it is, and whom it is about."""
    kept = {key: value for key, value in own.items() if key != "text" and value is not None} | {"label": label}
    return {
        "keys": list(dict.fromkeys(keys)),
        "comment": label.rstrip(f" {COLONS}"),
        "content": label + text,
        "extensions": {_OURS: kept},
        "enabled": True,
        "constant": True,
    }


def as_png(card: dict[str, Any], picture: Path | None) -> bytes:
    """The card inside a PNG of the picture, or of a plain square."""
    chunks, buffer = PngImagePlugin.PngInfo(), io.BytesIO()
    chunks.add_text("chara", base64.b64encode(json.dumps(card).encode()).decode())
    try:
        with Image.open(picture) if picture else Image.new("RGB", (256, 256), _NO_PICTURE) as image:
            image.convert("RGBA").save(buffer, "PNG", pnginfo=chunks)
    except OSError as error:
        raise InputError(f"The avatar cannot be read: {error}.") from error
    return buffer.getvalue()


def _part(holder: Any, key: str, kind: type) -> Any:
    """Empty if it is missing, or of another type."""
    return holder[key] if isinstance(holder, dict) and isinstance(holder.get(key), kind) else kind()
