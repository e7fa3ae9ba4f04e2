"""Gives a rectangle to every place that has none: rooms along halls, and buildings in a village or on a grid.

A rectangle includes its walls, and neighbouring rooms share one.
"""

from bisect import bisect_left
from dataclasses import dataclass, field
from functools import lru_cache
from math import ceil, sqrt

from townsfolk.scenario.terrain import WATERSIDE, Ground, Landscape
from townsfolk.scenario.tiles import Rect, Tile
from townsfolk.scenario.world_spec import PlaceSpec, WorldSpec
from townsfolk.world.infill import fill_in
from townsfolk.world.village import Plot, plan_village
from townsfolk.world.world import bounding, grid_of

STREET = 3
VERGE = 2
SMALLEST = 3
_MOST_IN_A_VILLAGE = 400
_LARGEST_VILLAGE = 250_000
"""Tiles under its places. A larger town is laid out on a grid, which is quicker and takes less room."""

Size = tuple[int, int]


class LayoutError(Exception):
    """Places cannot be laid out as the author gave them. `faults` holds what is wrong with each place."""

    def __init__(self, faults: dict[str, str]) -> None:
        super().__init__(" ".join(faults.values()))
        self.faults = faults


@dataclass
class Layout:
    """Where each place and street lies.

    `drawn` places lie on the author's terrain, which has their walls already. One at fault may have no rectangle.
    """

    rects: dict[str, Rect] = field(default_factory=dict)
    drawn: set[str] = field(default_factory=set)
    streets: list[Rect] = field(default_factory=list)
    faults: dict[str, str] = field(default_factory=dict)
    village: tuple[str, ...] = ()
    """The terrain of what is laid out as a village."""
    village_corner: Tile = (0, 0)

    @property
    def village_rect(self) -> Rect:
        """Where that terrain lies."""
        return *self.village_corner, len(self.village[0]) if self.village else 0, len(self.village)


@lru_cache(maxsize=2)
def lay_out(world: WorldSpec) -> Layout:
    """Finds a rectangle for every place. The result is shared, so it is not to be changed."""
    layout = Layout()
    rows = world.terrain.split()
    for path, place, _ in world.walk():
        if place.area and not rows:
            layout.faults[path] = f'{path} has an "area", which needs a drawn "terrain". Give it a "rect" instead.'
        if rows and _is_drawn(place) and (rect := _given(place)):
            if not _holds((0, 0, len(rows[0]), len(rows)), rect):
                layout.faults[path] = f"{path} reaches past the terrain, which is {len(rows[0])} by {len(rows)}."
            layout.drawn.add(path)
    fixed = [(place, rect) for place in world.places if (rect := _given(place))]
    for place, rect in fixed:
        _fill(layout, place.name, place, rect, upright=True)
    _check_apart(layout, "", [place for place, _ in fixed])
    top = max([len(rows), *(y + height + 1 for _, (_, y, _, height) in fixed)])
    loose = [place for place in world.places if not _given(place)]
    if not loose:
        return layout
    sizes = [_size(place, upright=True) for place in loose]
    if _is_a_grid(world, loose, sizes):
        _line_streets(layout, "", _public_in_the_middle(loose), (0, top))
        return layout
    if set(world.terrain) & {Ground.WATER, Ground.WOODS}:
        rects = fill_in(grid_of(rows), [rect for _, rect in fixed], sizes)
    else:
        plots = tuple(_plot(place, size) for place, size in zip(loose, sizes, strict=True))
        village = plan_village(plots, _landscape(world), is_enclosed=not top)
        layout.village, layout.village_corner = village.terrain, (0, top)
        rects = [(x, y + top, width, height) for x, y, width, height in village.rects]
    for place, rect in zip(loose, rects, strict=True):
        _fill(layout, place.name, place, rect, upright=True)
    return layout


def _is_a_grid(world: WorldSpec, loose: list[PlaceSpec], sizes: list[Size]) -> bool:
    """A door or an object that has a position, in a building that has none, counts on the grid."""
    if len(loose) > _MOST_IN_A_VILLAGE or sum(width * height for width, height in sizes) > _LARGEST_VILLAGE:
        return True
    if world.layout:
        return world.layout == "grid"
    return not world.asks_for_scenery and any(map(_names_a_tile, loose))


def _names_a_tile(place: PlaceSpec) -> bool:
    return bool(place.door) or any(item.at for item in place.objects) or any(map(_names_a_tile, place.places))


def _landscape(world: WorldSpec) -> Landscape:
    if world.landscape:
        return world.landscape
    return "coast" if any(place.ground in WATERSIDE for place in world.places) else "farmland"


def _plot(place: PlaceSpec, size: Size) -> Plot:
    is_building = not place.outdoors
    if place.ground in WATERSIDE:
        return Plot(*size, "waterside", is_building)
    if place.ground == "paving" and place.outdoors and not place.places and place.only is None:
        return Plot(*size, "square", is_building)
    return Plot(*size, "public" if place.only is None else "home", is_building)


def _is_drawn(place: PlaceSpec) -> bool:
    return bool(place.area) or (not place.rect and any(map(_is_drawn, place.places)))


def _given(place: PlaceSpec) -> Rect | None:
    """The author's rectangle, or one round the rooms that have theirs."""
    if place.area or place.rect:
        return bounding(place.area) if place.area else place.rect
    parts = [rect for part in place.places if (rect := _given(part))]
    if not parts:
        return None
    x, y, width, height = bounding(parts)
    loose = [_size(part, upright=False) for part in place.places if not _given(part)]
    return x, y, width + sum(size[0] for size in loose), max([height, *(size[1] for size in loose)])


def _public_in_the_middle(places: list[PlaceSpec]) -> list[PlaceSpec]:
    private = [place for place in places if place.only is not None]
    half = len(private) // 2
    return private[:half] + [place for place in places if place.only is None] + private[half:]


def _size(place: PlaceSpec, upright: bool) -> Size:
    """`upright` says whether its hall runs north to south."""
    if not place.places:
        # Furniture stands on every other tile. Rooms that anyone may enter get space for a crowd.
        slots = len(place.objects) + (
            12 if place.outdoors else 2 if place.only or place.capacity else 4 + len(place.objects)
        )
        columns = ceil(sqrt(slots * 1.2))
        return 2 * columns + 1 + (4 if place.outdoors else 0), 2 * max(2, ceil(slots / columns)) + 2
    if _is_district(place):
        x, y, width, height = bounding([rect for rects in _blocks(list(place.places)) for rect in rects])
        return x + width, y + height
    if len(place.places) == 1 and not place.objects:
        return _size(place.places[0], upright)
    sides = _sides(place, upright)
    across = sum(_depth(side) - 1 for side in sides if side) + _hall(place) + 2
    along = max(len(place.objects) + 4, *(sum(size[1] - 1 for _, size in side) + 1 for side in sides))
    return (across, along) if upright else (along, across)


def _is_district(place: PlaceSpec) -> bool:
    return place.outdoors and bool(place.places)


def _hall(place: PlaceSpec) -> int:
    return 5 if place.objects else 2


def _depth(side: list[tuple[PlaceSpec, Size]]) -> int:
    return max((size[0] for _, size in side), default=1)


def _sides(place: PlaceSpec, upright: bool) -> list[list[tuple[PlaceSpec, Size]]]:
    """The rooms on each side of the hall, with their sizes as (away from the hall, along it)."""
    sides: list[list[tuple[PlaceSpec, Size]]] = [[], []]
    for part in place.places:
        width, height = _size(part, not upright)
        shorter = min(sides, key=lambda side: sum(size[1] for _, size in side))
        shorter.append((part, (width, height) if upright else (height, width)))
    return sides


def _fill(layout: Layout, path: str, place: PlaceSpec, rect: Rect, upright: bool) -> None:
    """Records the place's rectangle, and arranges its rooms in it."""
    if not place.outdoors and path not in layout.drawn and min(rect[2:]) < SMALLEST:
        layout.faults[path] = f"{path} has no floor: a room is at least {SMALLEST} by {SMALLEST}, walls included."
    layout.rects[path] = rect
    if not place.places:
        return
    if any(map(_given, place.places)):
        _fit_among(layout, path, place, rect)
    elif _is_district(place):
        _line_streets(layout, f"{path}/", list(place.places), rect[:2])
    elif len(place.places) == 1 and not place.objects:
        _fill(layout, f"{path}/{place.places[0].name}", place.places[0], rect, upright)
    else:
        _line_hall(layout, path, place, rect, upright)
    for part in place.places:
        if not _holds(rect, layout.rects.get(f"{path}/{part.name}", rect)):
            message = f"{part.name} does not lie within {path}, at {list(rect)}. Positions count from the map's corner."
            layout.faults[f"{path}/{part.name}"] = message
    _check_apart(layout, f"{path}/", list(place.places))


def _line_hall(layout: Layout, path: str, place: PlaceSpec, rect: Rect, upright: bool) -> None:
    """Stretches or squeezes the rooms to fill both sides of a hall."""
    x, y, across, along = rect if upright else (rect[1], rect[0], rect[3], rect[2])
    sides = _sides(place, upright)
    wanted = [_depth(side) - 1 for side in sides]
    spare = across - 2 - min(_hall(place), max(1, across - 8))
    first = spare * wanted[0] // sum(wanted)
    for side, left, depth in (
        (sides[0], x, first + 1),
        (sides[1], x + across - (spare - first) - 1, spare - first + 1),
    ):
        total, done = sum(size[1] - 1 for _, size in side), 0
        for part, size in side:
            start, end = ((along - 1) * reach // total for reach in (done, done + size[1] - 1))
            done += size[1] - 1
            if min(depth, end - start + 1) < SMALLEST:
                width, height = _size(place, upright)
                layout.faults[path] = f'{path} is too small for its rooms. Make its "rect" about {width} by {height}.'
                return
            room = (left, y + start, depth, end - start + 1)
            turned = room if upright else (room[1], room[0], room[3], room[2])
            _fill(layout, f"{path}/{part.name}", part, turned, not upright)


def _fit_among(layout: Layout, path: str, place: PlaceSpec, rect: Rect) -> None:
    """Leaves the rooms that have a position where they are, and finds the others a gap."""
    taken = [given for part in place.places if (given := _given(part))]
    for part in place.places:
        room = _given(part) or _gap(rect, _size(part, upright=False), taken)
        if room is None:
            layout.faults[f"{path}/{part.name}"] = f"{path} has no space left for {part.name}. Make it larger."
            continue
        taken.append(room)
        _fill(layout, f"{path}/{part.name}", part, room, upright=False)


def _gap(rect: Rect, size: Size, taken: list[Rect]) -> Rect | None:
    x, y, width, height = rect
    for shrink in range(max(size) - SMALLEST + 1):
        w, h = (max(SMALLEST, side - shrink) for side in size)
        for top in range(y, y + height - h + 1):
            for left in range(x, x + width - w + 1):
                if not any(_overlap((left, top, w, h), other) for other in taken):
                    return left, top, w, h
    return None


def _blocks(places: list[PlaceSpec]) -> tuple[list[Rect], list[Rect]]:
    """Rows of buildings, each row facing a street, with lanes between: the buildings, then the streets."""
    sizes = [_size(place, upright=True) for place in places]
    target = sqrt(1.7 * sum((w + 2 * VERGE) * (h + STREET + VERGE + 1) for w, h in sizes))
    rows: list[list[Size]] = [[]]
    for size in sizes:
        if rows[-1] and sum(w + 2 * VERGE for w, _ in rows[-1]) + size[0] / 2 > target:
            rows.append([])
        rows[-1].append(size)
    inner = max(sum(w + 2 * VERGE for w, _ in row) for row in rows)
    buildings: list[Rect] = []
    streets: list[Rect] = []
    y = VERGE
    for number, row in enumerate(rows):
        tallest, slack = max(h for _, h in row), inner - sum(w + 2 * VERGE for w, _ in row)
        x = 2 * VERGE + STREET + slack // (2 * len(row))
        for index, (w, h) in enumerate(row):
            buildings.append((x, y + tallest - h, w, h))
            gap = 2 * VERGE + slack // len(row)
            if number and index % 2 and index < len(row) - 1:
                streets.append((x + w + gap // 2 - 1, y - VERGE, 2, tallest + VERGE + 1))
            x += w + gap
        streets.append((VERGE, y + tallest + 1, inner + 2 * STREET, STREET))
        y += tallest + 1 + STREET + VERGE
    first = next(street[1] for street in streets if street[3] == STREET)
    streets += [(x, first, STREET, y - VERGE - first) for x in (VERGE, VERGE + STREET + inner)]
    return buildings, streets


def _line_streets(layout: Layout, prefix: str, places: list[PlaceSpec], corner: tuple[int, int]) -> None:
    if not places:
        return
    buildings, streets = ([(x + corner[0], y + corner[1], w, h) for x, y, w, h in rects] for rects in _blocks(places))
    layout.streets += streets
    for place, rect in zip(places, buildings, strict=True):
        _fill(layout, prefix + place.name, place, rect, upright=True)


def _holds(outer: Rect, inner: Rect) -> bool:
    return bounding([outer, inner]) == outer


def _overlap(a: Rect, b: Rect) -> bool:
    """Whether they share more than a wall."""
    return all(min(a[i] + a[i + 2], b[i] + b[i + 2]) - max(a[i], b[i]) > 1 for i in (0, 1))


def _check_apart(layout: Layout, prefix: str, places: list[PlaceSpec]) -> None:
    paths = [prefix + place.name for place in places if place.rect and not place.area]
    paths.sort(key=lambda path: layout.rects[path][0])
    for index, other in enumerate(paths):
        right = layout.rects[other][0] + layout.rects[other][2]
        for path in paths[index + 1 : bisect_left(paths, right, key=lambda path: layout.rects[path][0])]:
            if _overlap(layout.rects[path], layout.rects[other]):
                layout.faults[path] = f"{path} overlaps {other}. Move one: they may share a wall, and no more."
