"""Small SVG plots. A report has to stand alone, and Altair's would need a megabyte of script or a network."""

import math
import textwrap
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape

import numpy as np
from scipy import stats

from townsfolk.scenario.fields import tidy

COLOURS = ("#b4532a", "#3a6fc0", "#3f8f5b", "#7455b5", "#c99a12", "#46505e", "#c2569a", "#2e8f97")
_WIDTH, _HEIGHT, _LEFT, _RIGHT = 520, 220, 42, 14
_BARS_LEFT, _BARS_WIDTH = 150, 205


@dataclass(frozen=True, slots=True)
class Bar:
    """An estimate, with the `ends` of its interval if it has one, and the `figure` that is written beside it."""

    name: str
    centre: float
    ends: tuple[float, float] | None
    figure: str
    points: Sequence[float] = ()
    colour: int | None = None
    """Its place among the colours, if that is not its place in the plot."""


def interval(values: Sequence[float]) -> tuple[float, float, float]:
    """The mean, between the ends of its 95% interval by Student's t. One value gives no interval."""
    mean, count = float(np.mean(values)), len(values)
    reach = float(stats.t.ppf(0.975, count - 1) * np.std(values, ddof=1) / math.sqrt(count)) if count > 1 else 0
    return mean - reach, mean, mean + reach


def curves(title: str, groups: Mapping[str, Sequence[Sequence[float]]], hours: float, most: int) -> str:
    """A plot of how many of the times in each list have passed, as each group's mean and interval."""
    times, parts = np.linspace(0, hours, 121), []

    def point(hour: float, count: float) -> str:
        x, share = _LEFT + hour / hours * (_WIDTH - _LEFT - _RIGHT), min(most, max(0, count)) / most
        return f"{x:.1f},{_HEIGHT - share * (_HEIGHT - 34):.1f}"

    for count in sorted({0, most // 2, most}):
        y = float(point(0, count).split(",")[1])
        parts += [
            f'<path d="M{point(0, count)} L{point(hours, count)}" stroke="#ded4bf"/>',
            _text(_LEFT - 6, y + 4, str(count), "end"),
        ]
    parts += [
        _text(float(point(hour, 0).split(",")[0]), _HEIGHT + 16, f"{hour:.3g} h", "middle") for hour in times[:-1:30]
    ]
    legend = _HEIGHT + 38
    for number, (name, runs) in enumerate(groups.items()):
        colour = COLOURS[number % len(COLOURS)]
        bands = [interval([sum(t <= now for t in run) for run in runs]) for now in times]
        low, mean, high = ([point(now, band[at]) for now, band in zip(times, bands, strict=True)] for at in range(3))
        parts += [
            f'<polygon points="{" ".join(low + high[::-1])}" fill="{colour}" opacity=".14"/>',
            f'<polyline points="{" ".join(mean)}" fill="none" stroke="{colour}" stroke-width="2"/>',
        ]
        for line in _wrapped(f"— {name}", 70):
            parts.append(_text(_LEFT, legend, line, colour=colour))
            legend += 16
    return _svg(title, parts, legend - 8)


def dots(title: str, groups: Mapping[str, Sequence[float]], span: tuple[float, float] | None = None) -> str:
    """A plot of each run's value, with each group's mean and interval. The scale is `span`, or else takes them in."""
    rows = []
    for name, values in groups.items():
        low, mean, high = interval(values)
        has_an_interval = high - low > 1e-9
        figure = f"{short(mean)} ± {short(high - mean)}" if has_an_interval else short(mean)
        rows.append(Bar(name, mean, (low, high) if has_an_interval else None, figure, values))
    return bars(title, rows, span)


def bars(title: str, rows: Sequence[Bar], span: tuple[float, float] | None = None) -> str:
    """A plot of estimates on one scale, which has 0 on it unless a `span` is given. The line at 0 is darker."""
    reached = span or [0, *(value for row in rows for value in (row.centre, *(row.ends or ()), *row.points))]
    ticks = _ticks(min(reached), max(reached))

    def x(value: float) -> float:
        return _BARS_LEFT + min(1, max(0, (value - ticks[0]) / (ticks[-1] - ticks[0]))) * _BARS_WIDTH

    parts, top = [], 30.0
    for number, row in enumerate(rows):
        lines, colour = _wrapped(row.name, 21), COLOURS[(number if row.colour is None else row.colour) % len(COLOURS)]
        y = top + 6 + 7 * len(lines)
        parts += [_text(_BARS_LEFT - 12, top + 17 + 14 * at, line, "end") for at, line in enumerate(lines)]
        parts.append(_text(_BARS_LEFT + _BARS_WIDTH + 12, y + 4, row.figure))
        if row.ends:
            parts.append(
                f'<path d="M{x(row.ends[0]):.1f},{y} H{x(row.ends[1]):.1f}" stroke="{colour}" stroke-width="3"/>'
            )
        parts += [f'<circle cx="{x(value):.1f}" cy="{y}" r="6" fill="{colour}" opacity=".2"/>' for value in row.points]
        parts.append(f'<circle cx="{x(row.centre):.1f}" cy="{y}" r="4" fill="{colour}"/>')
        top += 12 + 14 * len(lines)
    grid = [f'<path d="M{x(tick):.1f},30 V{top}" stroke="{"#ded4bf" if tick else "#8a8272"}"/>' for tick in ticks]
    scale = [_text(x(tick), top + 15, _tick(tick), "middle") for tick in ticks]
    return _svg(title, [*grid, *scale, *parts], round(top + 22))


def ring(title: str, names: Sequence[str], links: Sequence[tuple[str, str, float]], *, arrows: bool = False) -> str:
    """A plot of people round a circle, with lines of these widths between them."""
    angles = {name: 2 * math.pi * (number / len(names) - 0.25) for number, name in enumerate(names)}

    def at(name: str, radius: float = 150) -> tuple[float, float]:
        return round(260 + radius * math.cos(angles[name]), 1), round(215 + radius * math.sin(angles[name]), 1)

    parts = [
        '<marker id="to" refX="11" refY="3" markerWidth="7" markerHeight="6" orient="auto">',
        '<path d="M0,0 L7,3 L0,6" fill="#3a6fc0"/></marker>',
    ]
    style = 'stroke="#3a6fc0" marker-end="url(#to)"' if arrows else 'stroke="#b4532a" opacity=".4"'
    for one, two, width in (link for link in links if link[0] in angles and link[1] in angles):
        parts.append(
            f'<path d="M{at(one)[0]},{at(one)[1]} L{at(two)[0]},{at(two)[1]}" stroke-width="{width:.1f}" {style}/>'
        )
    for name in names:
        (x, y), (a, b) = at(name), at(name, 163)
        parts += [f'<circle cx="{x}" cy="{y}" r="4" fill="#2e2a24"/>']
        if len(names) <= 60:
            side = "start" if a > 260 else "end"
            parts.append(_text(a, b + 4, name.split()[0], "middle" if abs(a - 260) < 25 else side))
    return _svg(title, parts, 400)


def short(value: float) -> str:
    """To three figures, or as a whole number."""
    return f"{value:,.0f}" if abs(value) >= 100 else f"{round(value, 9) + 0:.3g}"


def _ticks(low: float, high: float) -> list[float]:
    """Three to six round numbers, from `low` or below to `high` or above."""
    high = high if high - low > 1e-9 else low + 1
    power = 10.0 ** math.floor(math.log10((high - low) / 4))
    step = next(times * power for times in (1, 2, 2.5, 5, 10) if times * power >= (high - low) / 4 - 1e-12)
    first, last = math.floor(round(low / step, 6)), math.ceil(round(high / step, 6))
    return [round(step * count, 12) for count in range(first, last + 1)]


def _tick(value: float) -> str:
    """Short enough to stand beside the next."""
    for size, letter in ((1e6, "M"), (1e3, "k")):
        if abs(value) >= size:
            return f"{value / size:g}{letter}"
    return f"{value:g}"


def _wrapped(words: str, columns: int) -> list[str]:
    """In lines of so many columns. A character of Chinese takes two."""
    words = tidy(words)
    is_wide = any(unicodedata.east_asian_width(sign) in "WF" for sign in words)
    return textwrap.wrap(words, columns // 2 if is_wide else columns) or [""]


def _text(x: float, y: float, words: str, anchor: str = "start", colour: str = "#2e2a24") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" fill="{colour}">{escape(words)}</text>'


def _svg(title: str, parts: list[str], height: int) -> str:
    """The parts are drawn as if the title took one line, and are moved down if it takes more."""
    lines = _wrapped(title, 60)
    style = 'font-size="14" font-weight="600" fill="#2e2a24"'
    heading = "".join(f'<text y="{16 + 18 * at}" {style}>{escape(line)}</text>' for at, line in enumerate(lines))
    drop = 18 * (len(lines) - 1)
    frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height + drop}" font-family="sans-serif"'
    return f'<svg {frame} font-size="12">{heading}<g transform="translate(0 {drop})">{"".join(parts)}</g></svg>'
