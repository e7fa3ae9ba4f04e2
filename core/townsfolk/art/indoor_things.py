"""Drawings of furniture. Each fills the tiles that `furniture.KINDS` gives it."""

from townsfolk.art.pen import Pen, shade

WOOD = "#c08f5a"
DARK_WOOD = "#8a5d38"
_WHITE = "#fbfaf4"
_WATER = "#9fd0e2"
_STEEL = "#b7bfc4"
_IRON = "#55595f"
_CLOTH = "#b9604f"
_SPINES = ("#c2554a", "#5d8fb3", "#e0bd62", "#6a9c6b", "#9273ad", "#e9e1cf")


def bed(pen: Pen) -> None:
    pen.block(0.25, 0.05, 1.75, 1.95, DARK_WOOD)
    pen.box(0.33, 0.2, 1.67, 1.78, _WHITE, 0.08)
    pen.box(0.55, 0.26, 1.45, 0.66, "#e4e2da", 0.14)
    pen.box(0.29, 0.78, 1.71, 1.84, "#6f93c0", 0.07)
    pen.box(0.29, 0.78, 1.71, 1, "#a7c0de", 0.07)
    pen.box(0.29, 1.5, 1.71, 1.58, "#5a7ba8")


def sofa(pen: Pen, width: float = 2) -> None:
    pen.block(0.06, 0.08, width - 0.06, 0.94, shade(_CLOTH, 0.88))
    for seat in range(round(width)):
        across = (width - 0.5) / width
        pen.box(0.27 + seat * across, 0.36, 0.23 + (seat + 1) * across, 0.82, shade(_CLOTH, 1.16), 0.08)


def armchair(pen: Pen) -> None:
    sofa(pen, 1)


def _seat(pen: Pen, x: float, y: float) -> None:
    pen.block(x - 0.22, y - 0.2, x + 0.22, y + 0.24, DARK_WOOD, 0.08)
    pen.box(x - 0.15, y - 0.12, x + 0.15, y + 0.1, _CLOTH, 0.06)


def chair(pen: Pen) -> None:
    pen.block(0.24, 0.08, 0.76, 0.4, DARK_WOOD, 0.06)
    pen.block(0.22, 0.42, 0.78, 0.92, WOOD)


def bench(pen: Pen) -> None:
    pen.block(0.1, 0.1, 1.9, 0.36, DARK_WOOD, 0.05)
    pen.block(0.1, 0.44, 1.9, 0.9, WOOD, 0.1)
    pen.line([(0.12, 0.62), (1.88, 0.62)], DARK_WOOD, 0.03)


def _plate(pen: Pen, x: float, y: float) -> None:
    pen.disc(x, y, 0.14, _WHITE)
    pen.disc(x, y, 0.07, "#e6ddc8")


def table(pen: Pen, width: int = 2) -> None:
    places = [0.62 + at * (width - 1.24) / (width - 1) for at in range(width)]
    for x in places:
        _seat(pen, x, 0.3)
        _seat(pen, x, 1.7)
    pen.block(0.12, 0.45, width - 0.12, 1.55, WOOD)
    pen.box(0.12, 0.84, width - 0.12, 1.04, "#efe2c6")
    for x in places:
        _plate(pen, x, 0.66)
        _plate(pen, x, 1.22)


def long_table(pen: Pen) -> None:
    table(pen, 3)


def round_table(pen: Pen) -> None:
    for x, y in ((0.28, 1), (1.72, 1), (1, 0.28)):
        _seat(pen, x, y)
    pen.disc(1, 1.08, 0.63, shade(WOOD, 0.55))
    pen.disc(1, 0.98, 0.6, WOOD)
    pen.disc(1, 0.98, 0.44, "#f3e9d2")
    pen.disc(1, 0.98, 0.13, "#6a9c6b")
    pen.disc(1, 0.94, 0.08, "#e58f9c")


def desk(pen: Pen) -> None:
    _seat(pen, 1, 1.3)
    pen.block(0.1, 0.12, 1.9, 1.1, shade(WOOD, 0.92), 0.2)
    pen.box(0.65, 0.34, 1.35, 0.8, _WHITE, 0.02)
    pen.line([(1, 0.34), (1, 0.8)], _STEEL, 0.03)
    pen.box(1.48, 0.24, 1.78, 0.62, _SPINES[0])
    pen.disc(0.36, 0.4, 0.15, "#4f8a6a")


def counter(pen: Pen) -> None:
    pen.block(0.05, 0.08, 2.95, 0.95, WOOD, 0.36)
    for x in (0.75, 1.5, 2.25):
        pen.line([(x, 0.62), (x, 0.93)], shade(WOOD, 0.6), 0.03)
    pen.block(2.25, 0.08, 2.7, 0.46, _STEEL, 0.1)
    _plate(pen, 0.5, 0.33)
    pen.disc(1.2, 0.33, 0.09, "#6a9c6b")


def workbench(pen: Pen) -> None:
    pen.block(0.06, 0.1, 1.94, 0.94, "#d2ac78", 0.2)
    pen.line([(0.35, 0.6), (0.8, 0.3)], DARK_WOOD, 0.07)
    pen.line([(0.7, 0.2), (0.9, 0.42)], _IRON, 0.12)
    pen.box(1.15, 0.28, 1.75, 0.56, "#ecd9b0", 0.05)


def _shelves(pen: Pen) -> list[tuple[float, float, str]]:
    pen.block(0.06, 0.05, 1.94, 0.95, DARK_WOOD, 0.06)
    for top in (0.13, 0.53):
        pen.box(0.14, top, 1.86, top + 0.33, shade(DARK_WOOD, 0.55))
    return [
        (0.18 + at * 0.21, top, _SPINES[(at * 5 + row * 2) % 6])
        for row, top in enumerate((0.13, 0.53))
        for at in range(8)
    ]


def bookshelf(pen: Pen) -> None:
    for number, (x, y, colour) in enumerate(_shelves(pen)):
        pen.box(x, y + 0.03 + number % 3 * 0.03, x + 0.17, y + 0.33, colour)


def shelf(pen: Pen) -> None:
    for number, (x, y, _) in enumerate(_shelves(pen)[::2]):
        pen.box(x, y + 0.08, x + 0.33, y + 0.33, ("#e0b36a", "#e9e1cf", "#c9795a")[number % 3], 0.1)


def cupboard(pen: Pen) -> None:
    pen.block(0.2, 0.05, 1.8, 0.95, shade(WOOD, 0.95), 0.62)
    pen.line([(1, 0.36), (1, 0.93)], shade(WOOD, 0.5), 0.04)
    for x in (0.88, 1.12):
        pen.disc(x, 0.64, 0.045, "#f0d78a")


def stove(pen: Pen) -> None:
    pen.block(0.06, 0.06, 0.94, 0.95, "#7a7f86", 0.28)
    for x, y, colour in ((0.3, 0.24, "#2f3236"), (0.7, 0.24, "#e8864e"), (0.3, 0.5, "#2f3236"), (0.7, 0.5, "#2f3236")):
        pen.disc(x, y, 0.12, colour)
    pen.box(0.22, 0.74, 0.78, 0.88, "#2f3236", 0.03)


def oven(pen: Pen) -> None:
    pen.block(0.12, 0.05, 1.88, 0.95, "#c47b5c", 0.62)
    pen.box(0.55, 0.42, 1.45, 0.94, "#35261f", 0.22)
    pen.shape([(0.7, 0.92), (0.85, 0.6), (1, 0.75), (1.14, 0.55), (1.3, 0.92)], "#f4a13c")


def _on_a_stand(pen: Pen) -> None:
    pen.block(0.08, 0.22, 0.92, 0.95, WOOD, 0.2)


def machine(pen: Pen) -> None:
    _on_a_stand(pen)
    pen.block(0.24, 0.06, 0.76, 0.62, _STEEL, 0.26)
    pen.box(0.42, 0.42, 0.58, 0.6, _WHITE, 0.03)
    pen.disc(0.36, 0.2, 0.05, _SPINES[0])


def computer(pen: Pen) -> None:
    _on_a_stand(pen)
    pen.block(0.2, 0.06, 0.8, 0.52, _IRON, 0.04)
    pen.box(0.27, 0.12, 0.73, 0.42, _WATER)
    pen.box(0.26, 0.6, 0.74, 0.7, _WHITE)


def chessboard(pen: Pen) -> None:
    pen.block(0.1, 0.08, 0.9, 0.95, WOOD, 0.12)
    for square in range(16):
        x, y = 0.18 + square % 4 * 0.16, 0.14 + square // 4 * 0.16
        pen.box(x, y, x + 0.16, y + 0.16, _IRON if (square + square // 4) % 2 else _WHITE)


def sink(pen: Pen) -> None:
    pen.block(0.08, 0.1, 0.92, 0.92, _WHITE, 0.18)
    pen.box(0.22, 0.3, 0.78, 0.66, _WATER, 0.14)
    pen.line([(0.5, 0.14), (0.5, 0.4)], _IRON, 0.07)


def shower(pen: Pen) -> None:
    pen.block(0.05, 0.05, 0.95, 0.95, _WHITE, 0.05)
    pen.box(0.15, 0.15, 0.85, 0.82, "#c6e4ee", 0.06)
    pen.disc(0.5, 0.24, 0.13, _STEEL)
    for x in (0.36, 0.5, 0.64):
        pen.line([(x, 0.42), (x, 0.68)], "#6fb3d0", 0.04)


def bath(pen: Pen) -> None:
    pen.block(0.08, 0.08, 1.92, 0.94, _WHITE)
    pen.box(0.24, 0.2, 1.76, 0.7, _WATER, 0.24)
    pen.line([(0.14, 0.45), (0.4, 0.45)], _IRON, 0.07)


def toilet(pen: Pen) -> None:
    pen.oval(0.24, 0.3, 0.76, 0.95, _STEEL)
    pen.oval(0.27, 0.3, 0.73, 0.88, _WHITE)
    pen.oval(0.37, 0.44, 0.63, 0.76, _WATER)
    pen.block(0.22, 0.08, 0.78, 0.36, _WHITE, 0.06)


def fridge(pen: Pen) -> None:
    pen.block(0.12, 0.05, 0.88, 0.95, "#eef2f2", 0.64)
    pen.line([(0.12, 0.55), (0.88, 0.55)], _IRON, 0.03)
    pen.line([(0.26, 0.62), (0.26, 0.8)], _IRON)


def fish_tank(pen: Pen) -> None:
    pen.block(0.25, 0.1, 1.75, 0.92, _IRON, 0.1)
    pen.box(0.32, 0.17, 1.68, 0.76, "#7cc2dc")
    for x, y in ((0.6, 0.36), (1.15, 0.54)):
        pen.oval(x, y - 0.08, x + 0.3, y + 0.08, "#f08c3c")


def piano(pen: Pen) -> None:
    pen.block(0.1, 0.06, 1.9, 0.92, "#403a38", 0.1)
    pen.box(0.2, 0.52, 1.8, 0.8, _WHITE)
    for key in (0, 1, 3, 4, 5, 7, 8):
        pen.box(0.3 + key * 0.165, 0.52, 0.39 + key * 0.165, 0.68, "#2b2726")
    pen.box(0.8, 0.16, 1.2, 0.42, "#efe8d6")


def guitar(pen: Pen) -> None:
    pen.disc(0.42, 0.72, 0.24, "#c9803e")
    pen.disc(0.52, 0.5, 0.18, "#c9803e")
    pen.line([(0.44, 0.68), (0.76, 0.06)], "#4b352a", 0.08)
    pen.disc(0.47, 0.62, 0.07, "#35261f")


def dartboard(pen: Pen) -> None:
    for radius, colour in ((0.42, "#35302c"), (0.32, "#efe2c6"), (0.22, "#4f8a6a"), (0.09, _SPINES[0])):
        pen.disc(0.5, 0.5, radius, colour)


def blackboard(pen: Pen) -> None:
    pen.block(0.06, 0.06, 1.94, 0.9, WOOD, 0.05)
    pen.box(0.15, 0.14, 1.85, 0.76, "#3f5f52")
    for y, end in ((0.3, 1.3), (0.46, 1.6), (0.62, 0.9)):
        pen.line([(0.3, y), (end, y)], "#dfe8df", 0.04)


def notice_board(pen: Pen) -> None:
    pen.block(0.2, 0.06, 1.8, 0.9, DARK_WOOD, 0.05)
    pen.box(0.28, 0.14, 1.72, 0.76, "#d8b47c")
    for x, y, colour in ((0.38, 0.22, _WHITE), (0.85, 0.3, "#f6e39a"), (1.3, 0.2, _WHITE)):
        pen.box(x, y, x + 0.32, y + 0.4, colour)


def easel(pen: Pen) -> None:
    pen.line([(0.22, 0.97), (0.5, 0.03), (0.78, 0.97)], DARK_WOOD, 0.07)
    pen.block(0.16, 0.14, 0.84, 0.7, _WHITE, 0.03)
    pen.box(0.22, 0.2, 0.78, 0.46, _WATER)
    pen.box(0.22, 0.46, 0.78, 0.62, "#7fb069")


def stage(pen: Pen) -> None:
    pen.block(0.05, 0.1, 2.95, 1.92, "#b07f4f", 0.3)
    for at in range(10):
        pen.box(
            0.05 + at * 0.29,
            0.05,
            0.34 + at * 0.29,
            1.1 if at in (0, 9) else 0.55,
            shade("#b23f3f", 1 - at % 2 * 0.16),
            0.08,
        )


def barrel(pen: Pen) -> None:
    pen.box(0.16, 0.14, 0.84, 0.95, DARK_WOOD, 0.24)
    for y in (0.5, 0.74):
        pen.box(0.16, y, 0.84, y + 0.06, _IRON)
    pen.oval(0.2, 0.08, 0.8, 0.42, WOOD)


def chest(pen: Pen) -> None:
    pen.block(0.1, 0.22, 0.9, 0.88, "#a9713f", 0.3)
    for x in (0.24, 0.68):
        pen.box(x, 0.22, x + 0.08, 0.88, _IRON)
    pen.disc(0.5, 0.6, 0.06, "#f0d78a")


def crate(pen: Pen) -> None:
    pen.block(0.12, 0.12, 0.88, 0.92, "#d2ac78", 0.2)
    pen.line([(0.16, 0.16), (0.84, 0.68)], DARK_WOOD)
    pen.line([(0.84, 0.16), (0.16, 0.68)], DARK_WOOD)


def plant(pen: Pen) -> None:
    pen.box(0.32, 0.56, 0.68, 0.94, "#b8683f", 0.08)
    for x, y, colour in ((0.3, 0.42, "#4f8a4c"), (0.7, 0.42, "#4f8a4c"), (0.5, 0.5, "#5c9650"), (0.5, 0.26, "#74ab60")):
        pen.disc(x, y, 0.2, colour)


def lamp(pen: Pen) -> None:
    pen.oval(0.32, 0.8, 0.68, 0.95, DARK_WOOD)
    pen.line([(0.5, 0.4), (0.5, 0.86)], DARK_WOOD, 0.07)
    pen.shape([(0.36, 0.08), (0.64, 0.08), (0.76, 0.46), (0.24, 0.46)], "#f6dc8e")
