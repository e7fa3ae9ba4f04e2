"""A small person for each name, from each side and in mid-stride."""

import hashlib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageOps

from townsfolk.art.pen import Pen, pick, shade
from townsfolk.scenario.models import Scenario

SIZE = 64
FACINGS = ("south", "north", "east", "west")
STANDING = (*FACINGS, "asleep")
STRIDING = tuple(f"{facing}-{stride}" for facing in FACINGS for stride in (1, 2))
_SKIN = ("#f6d7bd", "#ebbd97", "#d29b6e", "#a9714b", "#7d5035")
_HAIR = ("#2f2622", "#5b3a24", "#93582b", "#d6ab55", "#a8432b", "#3c3f52")
_SHIRT = ("#c8483c", "#e08a2e", "#d9b62f", "#3f8f5b", "#2e8f97", "#3a6fc0", "#7455b5", "#c2569a", "#46505e", "#f2efe6")
_TROUSERS = ("#38425a", "#55432f", "#2f3033", "#6a6f78")
_OUTLINE = "#2e2a24"

_Part = tuple[float, float, float, float, str, float]


class Look(NamedTuple):
    """What decides how a person is drawn.

    `number` picks among the drawings for a name, and 0 is its own. An `avatar` takes the drawing's place.
    """

    name: str
    age: int | None = None
    number: int = 0
    avatar: Path | None = None


class _Body(NamedTuple):
    skin: str
    hair: str
    shirt: str
    trousers: str
    hair_ends: float
    has_a_parting: bool
    has_a_stripe: bool


def look_of(scenario: Scenario, name: str) -> Look:
    """How a persona, or a visitor of that name, is drawn."""
    persona = scenario.by_name.get(name)
    return Look(name, persona.age, persona.look, scenario.asset(persona.avatar)) if persona else Look(name)


def draw_person(look: Look, pose: str = "south") -> Image.Image:
    """Their own picture in a circle or, if they have none that can be read, a drawing in one of the poses."""
    with suppress(OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        if look.avatar:
            return _medallion(look.avatar, look.avatar.stat().st_mtime_ns)
    return _drawing(_body(f"look {look.number}" if look.number else look.name, look.age), pose)


@lru_cache(maxsize=64)
def _medallion(picture: Path, _changed_at: int) -> Image.Image:
    with Image.open(picture, formats=("PNG", "JPEG", "WEBP", "GIF")) as opened:
        face = ImageOps.fit(opened.convert("RGBA"), (4 * SIZE, 4 * SIZE), centering=(0.5, 0.2))
    image = Image.new("RGBA", face.size, "white")
    disc = Image.new("L", face.size)
    circle = (4, 4, 4 * SIZE - 4, 4 * SIZE - 4)
    image.alpha_composite(face)
    ImageDraw.Draw(image).ellipse(circle, outline=_OUTLINE, width=10)
    ImageDraw.Draw(disc).ellipse(circle, fill=255)
    image.putalpha(disc)
    return image.resize((SIZE, SIZE), Image.Resampling.LANCZOS)


def _body(name: str, age: int | None) -> _Body:
    genes = hashlib.sha256(name.encode()).digest()
    hair = "#d8d6d0" if age and age >= 62 else pick(_HAIR, genes[1])
    clothes = pick(_SHIRT, genes[2]), pick(_TROUSERS, genes[3])
    hair_ends = pick((0.34, 0.34, 0.5, 0.64), genes[4])
    return _Body(pick(_SKIN, genes[0]), hair, *clothes, hair_ends, genes[5] % 2 == 1, genes[6] % 3 == 0)


@lru_cache(maxsize=3000)
def _drawing(body: _Body, pose: str) -> Image.Image:
    if pose.startswith("west"):
        return ImageOps.mirror(_drawing(body, pose.replace("west", "east")))
    facing, _, stride = pose.partition("-")
    swing = {"": 0, "1": 1, "2": -1}[stride]
    image = Image.new("RGBA", (4 * SIZE, 4 * SIZE))
    pen = Pen.on(image, 4 * SIZE)
    parts = [(0.24, 0.04, 0.76, body.hair_ends, body.hair, 0.16), (0.29, 0.13, 0.71, 0.52, body.skin, 0.17)]
    if facing != "asleep":
        pen.box(0.24, 0.88, 0.76, 1, "#00000038", 0.06)
        parts[1:1] = _from_the_side(body, swing) if facing == "east" else _from_the_front(body, swing)
    for left, top, right, bottom, _, radius in parts:
        pen.box(left - 0.03, top - 0.03, right + 0.03, bottom + 0.03, _OUTLINE, radius + 0.03)
    for part in parts:
        pen.box(*part)
    if body.has_a_stripe and facing in ("south", "north"):
        pen.box(0.3, 0.62, 0.7, 0.68, shade(body.shirt, 0.7))
    _draw_head(pen, body, facing)
    return image.reduce(4)


def _from_the_front(body: _Body, swing: int) -> list[_Part]:
    step = 0.06 * swing
    return [
        (0.35, 0.74, 0.48, 0.95 - max(0, step) * 1.5, body.trousers, 0.03),
        (0.52, 0.74, 0.65, 0.95 - max(0, -step) * 1.5, body.trousers, 0.03),
        (0.22, 0.6 + step, 0.32, 0.76 + step, body.skin, 0.05),
        (0.68, 0.6 - step, 0.78, 0.76 - step, body.skin, 0.05),
        (0.28, 0.5, 0.72, 0.8, body.shirt, 0.1),
    ]


def _from_the_side(body: _Body, swing: int) -> list[_Part]:
    step = 0.1 * swing
    return [
        (0.42 - step, 0.74, 0.56 - step, 0.94, shade(body.trousers, 0.75), 0.03),
        (0.44 + step, 0.74, 0.58 + step, 0.95, body.trousers, 0.03),
        (0.34, 0.5, 0.66, 0.8, body.shirt, 0.1),
        (0.45 - step, 0.66, 0.55 - step, 0.77, body.skin, 0.05),
    ]


def _draw_head(pen: Pen, body: _Body, facing: str) -> None:
    if facing == "north":
        pen.box(0.24, 0.04, 0.76, max(0.46, body.hair_ends), body.hair, 0.16)
        return
    pen.box(0.41 if body.has_a_parting else 0.27, 0.07, 0.73, 0.24, body.hair, 0.08)
    if facing == "east":
        pen.box(0.24, 0.06, 0.5, max(0.42, body.hair_ends), body.hair, 0.12)
        pen.disc(0.63, 0.35, 0.028, _OUTLINE)
        return
    for x in (0.41, 0.59):
        if facing == "asleep":
            pen.box(x - 0.045, 0.35, x + 0.045, 0.372, _OUTLINE)
        else:
            pen.disc(x, 0.35, 0.028, _OUTLINE)
