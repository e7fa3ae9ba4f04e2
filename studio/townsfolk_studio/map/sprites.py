"""The addresses of people's pictures, and of emoji in colour."""

import json
import math
from collections.abc import Sequence
from functools import cache
from html import escape

from PIL import Image

from townsfolk.api.art import SIZE, STANDING, STRIDING, Look, draw_person, look_of
from townsfolk_studio.server import assets

__all__ = ["SIZE", "Look", "emoji_url", "look_of", "person_atlas", "person_url", "poses_for"]

_MOST_CELLS = 4096
"""A graphics card's texture is at least 4,096 pixels each way."""
_MOST_STRIDING = 100


def poses_for(people: int) -> tuple[str, ...]:
    """The poses that a town of that size is drawn in. A large one has fewer, to keep its picture small."""
    if people <= _MOST_STRIDING:
        return STANDING + STRIDING
    return STANDING if people * len(STANDING) <= _MOST_CELLS else STANDING[:1]


def person_atlas(looks: Sequence[Look]) -> tuple[str, str]:
    """The addresses of one picture of everyone, and of where each pose is in it, under keys such as "3:east-1"."""
    cells = [(number, look, pose) for number, look in enumerate(looks) for pose in poses_for(len(looks))]
    columns = math.ceil(math.sqrt(len(cells)))
    sheet = Image.new("RGBA", (columns * SIZE, columns * SIZE))
    mapping = {}
    for cell, (number, look, pose) in enumerate(cells):
        x, y = cell % columns * SIZE, cell // columns * SIZE
        sheet.paste(draw_person(look, pose), (x, y))
        mapping[f"{number}:{pose}"] = {"x": x, "y": y, "width": SIZE, "height": SIZE, "anchorY": SIZE - 4}
    return assets.store_image(sheet), assets.store(json.dumps(mapping).encode(), "json")


@cache
def person_url(look: Look) -> str:
    """The address of a person's picture."""
    return assets.store_image(draw_person(look))


@cache
def emoji_url(emoji: str) -> str:
    """The address of a picture of the emoji.

    A text layer would draw it in one colour. In an SVG it comes from the browser's own font.
    """
    svg = (
        f"<svg xmlns='http://www.w3.org/2000/svg' width='{SIZE}' height='{SIZE}'>"
        "<circle cx='32' cy='32' r='30' fill='white' stroke='gray' stroke-width='2'/>"
        f"<text x='32' y='45' font-size='36' text-anchor='middle'>{escape(emoji)}</text></svg>"
    )
    return assets.store(svg.encode(), "svg")
