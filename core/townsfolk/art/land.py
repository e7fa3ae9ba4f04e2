"""The land from above: grass, water, lanes, quays, fields, gardens and woods."""

from functools import partial

import numpy as np
from PIL import Image
from scipy import ndimage

from townsfolk.art.pen import Pen, chance, pick, shade
from townsfolk.scenario.terrain import Grid, Mask, is_any
from townsfolk.scenario.tiles import rects_of, tiles_of
from townsfolk.world.world import Ground

GRASS = "#9fc476"
FOREST = "#3f7047"
SEA = "#4f97b8"
COLOURS = {
    Ground.OPEN: GRASS,
    Ground.STREET: "#e2cfa3",
    Ground.PATH: "#d9c396",
    Ground.PAVING: "#cbc3b3",
    Ground.QUAY: "#bd9c72",
    Ground.SAND: "#eedfb0",
    Ground.GARDEN: "#8a6a4b",
    Ground.FIELD: "#dcbd62",
    Ground.WATER: SEA,
    Ground.WOODS: FOREST,
    Ground.WALL: "#6b5444",
}
_LEAVES = ("#4f8a4c", "#5c9650", "#468047", "#6aa257", "#54904f", "#7fa650")
_FLOWERS = ("#fbf6e2", "#f0b7b8", "#f4d76a", "#c3b1e6")
_CROPS = (("#dcbd62", "#c4a24a"), ("#b9c463", "#93a84b"), ("#e3cc7e", "#c9ae5c"))
_DETAILED = 6
"""Pixels to a tile below which pebbles, flowers and the like are left out."""


class Land:
    """Draws a `grid` of ground that covers the pen's whole picture, its margin included."""

    def __init__(self, pen: Pen, grid: Grid) -> None:
        self._pen = Pen.on(pen.image, pen.scale)
        self._grid = grid
        self._is_detailed = pen.scale >= _DETAILED

    def draw_ground(self, lawns: Mask) -> None:
        """All that is flat. `lawns` are the outdoor places, which are mown."""
        mottle = ndimage.gaussian_filter(np.random.default_rng(0).random(self._grid.shape), 2.5)
        self._fill(mottle > 0.512, "#97be70", (0.5, 0.8))
        self._fill(lawns & self._is(Ground.OPEN), "#b0d183", (0.45, 0.5))
        self._fill(self._is(Ground.WOODS), "#6f9f5c", (0.2, 0.7), (0.62, 0.7, FOREST))
        self._fill(self._is(Ground.SAND), COLOURS[Ground.SAND], (0.3, 0.6))
        self._tufts()
        self._water()
        for ground in (Ground.PATH, Ground.STREET):
            # A lane runs on under what it leads to.
            lane = self._is(ground)
            lane |= ndimage.binary_dilation(lane) & self._is(Ground.STREET, Ground.DOOR, Ground.PAVING, Ground.QUAY)
            self._fill(lane, shade(COLOURS[ground], 0.87), (0.3, 0.45), (0.4, 0.45, COLOURS[ground]))
        self._pebbles()
        self._paving()
        self._planks()
        self._fields()
        self._gardens()

    def draw_woods(self) -> None:
        """From north to south, so that each tree stands before those behind it."""
        woods = self._is(Ground.WOODS)
        is_alone = woods & (ndimage.convolve(woods.astype(int), np.ones((3, 3), int)) < 4)
        for x, y in tiles_of(woods):
            number = chance(x, y)
            if is_alone[y, x] or ((x + y) % 2 == 0 and number % 4):
                tree = pick(_TREES, number // 4)
                zoom = 0.6 + number // 64 % 4 * 0.1
                self._pen.stamp(tree, (3, 4), x + 0.3 + number % 5 / 10 - 1.5 * zoom, y + 0.9 - 3.6 * zoom, zoom)

    def _is(self, *grounds: Ground) -> Mask:
        return is_any(self._grid, grounds)

    def _fill(self, mask: Mask, colour: str, edge: tuple[float, float], *inner: tuple[float, float, str]) -> None:
        """Fills the mask with its corners rounded off, and then any `inner` bands.

        An edge is how far in it lies, where 0.5 is the mask's own, and over how many tiles its corners are rounded.
        """
        if not mask.any():
            return
        ys, xs = mask.nonzero()
        left, top = max(0, int(xs.min()) - 3), max(0, int(ys.min()) - 3)
        part = mask[top : ys.max() + 4, left : xs.max() + 4]
        scale = self._pen.scale
        doubled = part.repeat(2, axis=0).repeat(2, axis=1).astype(np.float32)
        for level, rounding, paint in ((*edge, colour), *inner):
            soft = Image.fromarray((255 * ndimage.gaussian_filter(doubled, 2 * rounding)).astype(np.uint8))
            sharpness = scale * rounding * 1.6
            ramp = [round(255 * min(1, max(0, 0.5 + (value / 255 - level) * sharpness))) for value in range(256)]
            cover = soft.resize((part.shape[1] * scale, part.shape[0] * scale), Image.Resampling.BILINEAR).point(ramp)
            self._pen.image.paste(paint, (left * scale, top * scale), cover)

    def _scattered(self, mask: Mask, one_in: int) -> list[tuple[float, float, int]]:
        """A point in about one of so many of the mask's tiles, each with a number of its own."""
        if not self._is_detailed:
            return []
        numbers = ((x, y, chance(x, y, one_in)) for x, y in tiles_of(mask))
        return [
            (x + n // 7 % 6 / 10 + 0.2, y + n // 61 % 6 / 10 + 0.2, n // one_in)
            for x, y, n in numbers
            if n % one_in == 0
        ]

    def _tufts(self) -> None:
        for x, y, number in self._scattered(self._is(Ground.OPEN), 5):
            if number % 5:
                self._pen.line(
                    [(x - 0.14, y - 0.16), (x - 0.04, y), (x, y - 0.2), (x + 0.06, y), (x + 0.16, y - 0.14)], "#83ad5f"
                )
            else:
                for dx, dy in ((0, 0), (0.28, -0.14), (0.2, 0.2)):
                    self._pen.disc(x + dx, y + dy, 0.07, pick(_FLOWERS, number // 5))

    def _water(self) -> None:
        water = self._is(Ground.WATER)
        # It runs on under a quay or a bridge.
        under = water | (ndimage.binary_dilation(water, iterations=2) & self._is(Ground.QUAY))
        bands = (0.42, 0.6, "#d9f0ee"), (0.55, 0.6, "#83c3d2"), (0.8, 1.1, "#66adc6"), (0.93, 1.5, SEA)
        self._fill(under, "#cdbf94", (0.28, 0.6), *bands)
        for x, y, _ in self._scattered(ndimage.binary_erosion(water, border_value=1), 13):
            self._pen.line(
                [(x - 0.45, y), (x - 0.2, y - 0.1), (x, y), (x + 0.22, y - 0.1), (x + 0.45, y)], "#b9e0e8", 0.06
            )

    def _pebbles(self) -> None:
        for x, y, number in self._scattered(
            ndimage.binary_erosion(self._is(Ground.STREET, Ground.PATH), np.ones((2, 2))), 3
        ):
            self._pen.oval(x - 0.1, y - 0.06, x + 0.1, y + 0.06, pick(("#cdb787", "#efe2bf", "#c2ad83"), number))

    def _paving(self) -> None:
        paving = self._is(Ground.PAVING)
        pools, count = ndimage.label(ndimage.binary_fill_holes(paving) & self._is(Ground.WATER))
        paving |= pools > 0
        self._fill(paving, "#a39a89", (0.36, 0.3))
        for x, y in tiles_of(paving):
            for row in (0, 1):
                colour = shade(COLOURS[Ground.PAVING], 0.95 + chance(x, y, row) % 5 * 0.025)
                joint = 0.5 if row else 0
                self._pen.box(x, y + row / 2 + 0.03, x + 1, y + row / 2 + 0.48, colour)
                self._pen.box(x + joint, y + row / 2, x + joint + 0.05, y + row / 2 + 0.5, "#a39a89")
        for rows, columns in ndimage.find_objects(pools, count):
            left, top, right, bottom = columns.start, rows.start, columns.stop, rows.stop
            if (right - left, bottom - top) == (2, 2):
                self._pen.stamp(draw_fountain, (3, 3), left - 0.5, top - 0.5)
            else:
                self._fill(pools > 0, "#8d8577", (0.3, 0.3), (0.55, 0.3, "#83c3d2"))

    def _planks(self) -> None:
        """Quays, and bridges: a lane with water on both sides."""
        water = self._is(Ground.WATER)
        spans = ndimage.binary_closing(water, np.ones((1, 5))) | ndimage.binary_closing(water, np.ones((5, 1)))
        decked = self._is(Ground.QUAY) | (spans & self._is(Ground.STREET, Ground.PATH))
        pen, colour = self._pen, COLOURS[Ground.QUAY]
        for x, y, width, height in rects_of(decked):
            pen.box(x - 0.08, y - 0.08, x + width + 0.08, y + height + 0.08, shade(colour, 0.62))
        for x, y in tiles_of(decked):
            for row in (0, 1):
                board = (x + 2 * row + y) // 4
                pen.box(
                    x, y + row / 2, x + 1, y + row / 2 + 0.45, shade(colour, 0.93 + chance(board, y, row) % 5 * 0.03)
                )
        for x, y in tiles_of(decked[:-1] & water[1:] & ~decked[1:]):
            pen.box(x - 0.08, y + 1, x + 1.08, y + 1.35, shade(colour, 0.55))
            pen.box(x, y + 1.35, x + 1, y + 1.7, "#1e4a6640")
            if x % 3 == 0:
                pen.block(x + 0.32, y + 0.6, x + 0.68, y + 1.6, "#8a6a48", 0.75)

    def _fields(self) -> None:
        fields, _ = ndimage.label(self._is(Ground.FIELD))
        self._fill(fields > 0, "#7d9c55", (0.2, 0.4))
        for x, y, width, height in rects_of(fields > 0):
            crop, furrow = pick(_CROPS, int(fields[y, x]) - 1)
            self._pen.box(x, y, x + width, y + height, crop)
            for row in range(2 * y, 2 * (y + height)):
                self._pen.box(x, row / 2 + 0.3, x + width, row / 2 + 0.42, furrow)
        for across, down, _ in self._scattered(fields > 0, 1):
            self._pen.line([(across, down), (across + 0.05, down - 0.28)], "#f3e3a6")

    def _gardens(self) -> None:
        gardens, _ = ndimage.label(self._is(Ground.GARDEN))
        self._fill(gardens > 0, "#d9cba6", (0.38, 0.25), (0.6, 0.25, COLOURS[Ground.GARDEN]))
        if self._is_detailed:
            for x, y in tiles_of(gardens > 0):
                self._pen.stamp(pick(_BEDS, chance(int(gardens[y, x]), y)), (1, 1), x, y)


def draw_fountain(pen: Pen) -> None:
    """Three tiles each way."""
    pen.oval(0.2, 0.45, 2.8, 2.85, "#857d70")
    pen.oval(0.2, 0.3, 2.8, 2.62, "#ddd6c8")
    pen.oval(0.45, 0.55, 2.55, 2.38, "#6db6cf")
    pen.oval(0.95, 1.05, 2.05, 1.95, "#a9dbe6")
    pen.box(1.36, 0.9, 1.64, 1.6, "#b9b1a2", 0.1)
    pen.oval(1.08, 0.65, 1.92, 1.15, "#ddd6c8")
    pen.oval(1.25, 0.4, 1.75, 0.98, "#e9f8fa")


def draw_tree(pen: Pen, leaves: str = _LEAVES[1], *, fruit: str | None = None) -> None:
    """Three tiles wide and four high."""
    pen.oval(0.55, 3.2, 2.75, 3.95, "#1d3a2440")
    pen.box(1.3, 2.4, 1.7, 3.65, "#6e4e34", 0.12)
    clumps = (
        (0.85, 2.15, 0.72),
        (2.15, 2.15, 0.72),
        (1.5, 2.3, 0.75),
        (1.05, 1.4, 0.72),
        (1.95, 1.4, 0.72),
        (1.5, 1, 0.7),
    )
    for grown, lifted, colour in ((0.06, 0, shade(leaves, 0.62)), (0, 0, shade(leaves, 0.82)), (-0.14, 0.14, leaves)):
        for x, y, radius in clumps:
            pen.disc(x - lifted / 2, y - lifted, radius + grown, colour)
    for x, y, radius in ((1.25, 0.85, 0.3), (0.85, 1.35, 0.22), (1.8, 1.25, 0.17)):
        pen.disc(x, y, radius, shade(leaves, 1.17))
    if fruit:
        for x, y in ((0.8, 2), (1.5, 1.6), (2.15, 1.9), (1.3, 2.4), (1.9, 0.95), (2, 2.45)):
            pen.disc(x, y, 0.11, fruit)


def _draw_fir(pen: Pen, needles: str) -> None:
    pen.oval(0.7, 3.25, 2.6, 3.9, "#1d3a2440")
    pen.box(1.35, 2.9, 1.65, 3.65, "#5e4330", 0.1)
    for top, bottom, half in ((1.5, 3.2, 1.2), (0.8, 2.35, 0.95), (0.05, 1.5, 0.7)):
        pen.shape([(1.5, top), (1.5 + half, bottom), (1.5, bottom + 0.15), (1.5 - half, bottom)], shade(needles, 0.78))
        pen.shape([(1.5, top), (1.6, bottom), (1.56 - half, bottom - 0.08)], needles)


def _draw_plants(pen: Pen, leaves: str, heart: str) -> None:
    pen.box(0, 0.72, 1, 0.8, "#735539")
    for x in (0.27, 0.73):
        pen.disc(x, 0.5, 0.21, leaves)
        pen.disc(x, 0.44, 0.11, heart)


_TREES = (
    *(partial(draw_tree, leaves=leaves) for leaves in _LEAVES),
    *(partial(_draw_fir, needles=needles) for needles in ("#3f7d55", "#4a8a5c")),
)
_BEDS = tuple(
    partial(_draw_plants, leaves=leaves, heart=heart)
    for leaves, heart in (
        ("#6fae5a", "#b4dc8c"),
        ("#57944e", "#e0604a"),
        ("#5c9a52", "#f4d76a"),
        ("#5c9a52", "#eeb0c6"),
    )
)
