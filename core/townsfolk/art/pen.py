"""A pen that draws in tiles, not pixels."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TypeVar

from PIL import Image, ImageColor, ImageDraw

Point = tuple[float, float]
Drawing = Callable[["Pen"], None]
_Option = TypeVar("_Option")
_FINE = 96
"""Pixels to a tile at which a stamp is drawn, before it is shrunk to smooth its edges."""


@dataclass(frozen=True, slots=True)
class Pen:
    """Draws shapes on a picture. `scale` is pixels to a tile. The picture begins `margin` tiles before the origin."""

    image: Image.Image
    draw: ImageDraw.ImageDraw
    scale: int
    margin: int = 0

    @classmethod
    def on(cls, image: Image.Image, scale: int, margin: int = 0) -> "Pen":
        """A pen for that picture. On one with no transparency, a colour's own is blended."""
        return cls(image, ImageDraw.Draw(image, "RGBA"), scale, margin)

    def box(self, left: float, top: float, right: float, bottom: float, colour: str, radius: float = 0) -> None:
        """Fills a rectangle, with corners of that radius."""
        x0, y0 = self.pixel(left, top)
        x1, y1 = self.pixel(right, bottom)
        corners = x0, y0, max(x0, x1 - 1), max(y0, y1 - 1)
        if radius:
            self.draw.rounded_rectangle(corners, round(radius * self.scale), colour)
        else:
            self.draw.rectangle(corners, colour)

    def block(self, left: float, top: float, right: float, bottom: float, colour: str, side: float = 0.14) -> None:
        """A solid thing from above, with an outline and its south `side` in shade."""
        self.box(left - 0.035, top - 0.035, right + 0.035, bottom + 0.035, shade(colour, 0.5), 0.09)
        self.box(left, top, right, bottom, shade(colour, 0.76), 0.06)
        self.box(left, top, right, bottom - side, colour, 0.06)

    def oval(self, left: float, top: float, right: float, bottom: float, colour: str) -> None:
        """Fills an ellipse."""
        self.draw.ellipse((self.pixel(left, top), self.pixel(right, bottom)), colour)

    def disc(self, x: float, y: float, radius: float, colour: str) -> None:
        """Fills a circle."""
        self.oval(x - radius, y - radius, x + radius, y + radius, colour)

    def shape(self, points: Sequence[Point], colour: str) -> None:
        """Fills a polygon."""
        self.draw.polygon([self.pixel(*point) for point in points], colour)

    def line(self, points: Sequence[Point], colour: str, width: float = 0.05) -> None:
        """Joins the points."""
        self.draw.line([self.pixel(*point) for point in points], colour, max(1, round(width * self.scale)))

    def stamp(self, drawing: Drawing, size: tuple[int, int], x: float, y: float, zoom: float = 1) -> None:
        """Puts down a drawing of that many tiles, with its corner at the point. It is drawn only once for each zoom."""
        picture = _shrunk(drawing, size, max(1, round(self.scale * zoom)))
        self.image.paste(picture, self.pixel(x, y), picture)

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        """Where a point is in the picture."""
        return round((x + self.margin) * self.scale), round((y + self.margin) * self.scale)


@cache
def picture_of(drawing: Drawing, size: tuple[int, int]) -> Image.Image:
    """The drawing alone, large."""
    image = Image.new("RGBA", (size[0] * _FINE, size[1] * _FINE))
    drawing(Pen.on(image, _FINE))
    return image


@lru_cache(maxsize=1000)
def _shrunk(drawing: Drawing, size: tuple[int, int], scale: int) -> Image.Image:
    return picture_of(drawing, size).resize((size[0] * scale, size[1] * scale), Image.Resampling.LANCZOS)


@cache
def shade(colour: str, factor: float) -> str:
    """The colour made darker, or lighter if the factor is over 1."""
    return "#" + "".join(f"{min(255, round(part * factor)):02x}" for part in ImageColor.getrgb(colour)[:3])


def chance(x: int, y: int, salt: int = 0) -> int:
    """A number that looks random, and is always the same for a tile."""
    return zlib.crc32(b"%d,%d,%d" % (x * 7919, y * 104_729, salt)) >> 4


def pick(options: Sequence[_Option], number: int) -> _Option:
    """One of the options, by such a number."""
    return options[number % len(options)]
