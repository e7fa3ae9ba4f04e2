"""Drawings of what stands out of doors. Each fills the tiles that `furniture.KINDS` gives it."""

from townsfolk.art.indoor_things import DARK_WOOD, WOOD
from townsfolk.art.pen import Pen, shade

_BLOOMS = ("#e8738a", "#f4d76a", "#fbf6e2", "#b79be0", "#f09a56")
_CANVAS = "#f7f0df"
_RED = "#c9564a"
_IRON = "#3f4348"


def flower_bed(pen: Pen) -> None:
    pen.box(0.1, 0.2, 2.9, 1.85, "#cfc5b0", 0.5)
    pen.box(0.22, 0.3, 2.78, 1.7, "#7c5d41", 0.42)
    for number in range(15):
        x, y = 0.55 + number % 5 * 0.48, 0.6 + number // 5 * 0.4
        pen.disc(x, y + 0.04, 0.21, "#5c9650")
        pen.disc(x, y - 0.03, 0.12, _BLOOMS[number * 3 % 4 + number % 2])


def pond(pen: Pen) -> None:
    for inset, colour in ((0, "#c3b88e"), (0.14, "#83c3d2"), (0.45, "#66adc6")):
        pen.oval(0.1 + inset, 0.3 + inset, 3.2 - inset, 2.5 - inset, colour)
        pen.oval(1.3 + inset, 0.8 + inset, 3.9 - inset, 2.9 - inset, colour)
    for x, y in ((1, 1.2), (2.8, 2), (2.4, 1.7)):
        pen.oval(x - 0.22, y - 0.14, x + 0.22, y + 0.14, "#6aa257")
    pen.disc(1, 1.15, 0.08, _BLOOMS[0])
    for x in (0.3, 0.45, 0.6):
        pen.line([(x, 2.1), (x - 0.06, 1.5)], "#4f8a4c", 0.06)


def boat(pen: Pen) -> None:
    for inset, drop, colour in ((0, 0.16, "#2c4f68"), (0, 0, "#f3eee0"), (0.12, 0, _RED), (0.26, 0, "#d9bd8e")):
        top, bottom = 0.3 + inset + drop, 1.6 - inset + drop
        bow = [(2.5, top), (3.3 - inset, top + 0.22), (3.95 - 2 * inset, 0.95 + drop), (3.3 - inset, bottom - 0.22)]
        pen.shape(
            [(0.15 + inset, top + 0.12), (0.8, top), *bow, (2.5, bottom), (0.8, bottom), (0.15 + inset, bottom - 0.12)],
            colour,
        )
    for x in (1.1, 2.2):
        pen.box(x, 0.5, x + 0.28, 1.4, DARK_WOOD)


def stall(pen: Pen) -> None:
    pen.block(0.25, 0.9, 2.75, 1.9, WOOD, 0.3)
    for number in range(6):
        pen.disc(0.55 + number * 0.38, 1.36, 0.15, ("#f09a56", "#8fc068", "#b7c7d0")[number // 2])
    for stripe in range(7):
        pen.box(0.1 + stripe * 0.4, 0.08, 0.5 + stripe * 0.4, 1.08, _CANVAS if stripe % 2 else _RED, 0.14)


def bandstand(pen: Pen) -> None:
    pen.oval(0.2, 1.5, 2.8, 2.95, "#9b9384")
    pen.oval(0.2, 1.4, 2.8, 2.75, "#ddd6c8")
    for x in (0.45, 1.1, 1.9, 2.55):
        pen.line([(x, 1.2), (x, 2.4 if 1 < x < 2 else 2.1)], _CANVAS, 0.11)
    rim = ((0.1, 1.2), (0.9, 1.6), (2.1, 1.6), (2.9, 1.2))
    for number in range(3):
        pen.shape([(1.5, 0.1), rim[number], rim[number + 1]], shade("#5f8f84", 1.12 - 0.14 * number))


def cart(pen: Pen) -> None:
    pen.line([(1.4, 1), (1.98, 1.2)], DARK_WOOD, 0.09)
    pen.block(0.1, 0.4, 1.6, 1.35, WOOD, 0.4)
    pen.box(0.22, 0.48, 1.48, 0.88, "#e3cc7e", 0.1)
    for x in (0.45, 1.25):
        pen.disc(x, 1.42, 0.3, _IRON)
        pen.disc(x, 1.42, 0.17, WOOD)


def haystack(pen: Pen) -> None:
    pen.oval(0.12, 0.7, 1.88, 1.92, "#a8863c")
    pen.oval(0.18, 0.2, 1.82, 1.78, "#e6c866")
    for x in (0.6, 1, 1.4):
        pen.line([(1, 0.35), (x, 0.9), (2 * x - 1, 1.3)], "#c4a24a", 0.04)


def logs(pen: Pen) -> None:
    for x, y in ((0.4, 0.72), (0.8, 0.72), (1.2, 0.72), (1.6, 0.72), (0.6, 0.36), (1, 0.36), (1.4, 0.36)):
        pen.disc(x, y, 0.22, shade(DARK_WOOD, 0.8))
        pen.disc(x, y, 0.15, "#e2c08c")


def nets(pen: Pen) -> None:
    for left in (0.12, 1.04):
        pen.box(left, 0.2, left + 0.84, 0.9, "#4d6f6a", 0.24)
        for at in (0.21, 0.42, 0.63):
            pen.line([(left + at, 0.22), (left + at, 0.88)], "#d9cba6", 0.04)
        pen.line([(left, 0.55), (left + 0.84, 0.55)], "#d9cba6", 0.04)
    pen.disc(1, 0.8, 0.14, "#f08c3c")


def steps(pen: Pen) -> None:
    for step in range(4):
        pen.block(0.3, 0.15 + step * 0.42, 1.7, 0.55 + step * 0.42, shade(WOOD, 1.1 - step * 0.07), 0.1)
    for x in (0.24, 1.76):
        pen.line([(x, 0.1), (x, 1.9)], DARK_WOOD, 0.12)


def post(pen: Pen) -> None:
    pen.block(0.4, 0.6, 0.6, 1.9, DARK_WOOD, 0.05)
    pen.block(0.16, 0.3, 0.84, 1, _CANVAS, 0.06)
    for y in (0.48, 0.7):
        pen.line([(0.3, y), (0.7, y)], _RED, 0.07)


def street_lamp(pen: Pen) -> None:
    """One tile wide and two high."""
    pen.oval(0.3, 1.8, 0.8, 1.98, "#23371f50")
    pen.line([(0.5, 0.5), (0.5, 1.88)], _IRON, 0.1)
    pen.box(0.3, 0.16, 0.7, 0.62, _IRON, 0.08)
    pen.box(0.37, 0.26, 0.63, 0.55, "#fbeab0")
