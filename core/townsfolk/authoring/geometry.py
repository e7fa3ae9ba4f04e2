"""Changes made on the map. Before one, whatever could be shifted by it is fixed where it lies."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

import numpy as np
from scipy import ndimage

from townsfolk.authoring.places import find, joined, move_part, parts_of, unplaced
from townsfolk.errors import InputError
from townsfolk.place_paths import name_of, parent_of
from townsfolk.scenario.fields import MAX_SIDE
from townsfolk.scenario.long_form import WORLD, Data, Files, as_text, put, records, text_at
from townsfolk.scenario.terrain import PAINTABLE, Grid
from townsfolk.scenario.tiles import Rect, Tile, window
from townsfolk.scenario.world_spec import WorldSpec
from townsfolk.world.build import bare_world
from townsfolk.world.layout import LayoutError, lay_out
from townsfolk.world.world import Ground, World, grid_of, rows_of


class MapPlan:
    """Where everything lies. `world` is None while the geometry has faults, and the rectangles are all there is."""

    def __init__(self, spec: WorldSpec) -> None:
        self.spec, self.layout = spec, lay_out(spec)
        self.specs = {path: place for path, place, _ in spec.walk()}
        self.world: World | None = None
        self.faults: dict[str, str] = {}
        try:
            self.world = bare_world(spec)
        except LayoutError as error:
            self.faults = error.faults

    @cached_property
    def tiles(self) -> dict[str, tuple[Tile, ...]]:
        """The tiles of each object that has any."""
        if self.world:
            return {path: thing.tiles for path, thing in self.world.objects.items()}
        return {f"{path}/{item.name}": item.at for path, spec in self.specs.items() for item in spec.objects if item.at}

    def terrain(self, reaching: Iterable[Rect] = ()) -> Grid:
        """The terrain with the streets and the country that were laid out, grown to hold these rectangles."""
        rows = self.spec.terrain.split()
        rects = [(0, 0, len(rows[0]) if rows else 1, len(rows) or 1), *self.layout.streets, *reaching]
        rects.append(self.layout.village_rect)
        width, height = (max(rect[axis] + rect[axis + 2] for rect in rects) for axis in (0, 1))
        if max(width, height) > MAX_SIDE or min(min(rect[:2]) for rect in rects) < 0:
            raise InputError(f"That is off the map, which reaches from 0 to {MAX_SIDE} each way.")
        grid = np.full((height, width), Ground.OPEN.value)
        if rows:
            grid[: len(rows), : len(rows[0])] = grid_of(rows)
        if self.layout.village:
            grid[window(self.layout.village_rect)] = grid_of(self.layout.village)
        for street in self.layout.streets:
            grid[window(street)] = Ground.STREET
        return grid

    def place_at(self, tile: Tile) -> str:
        """The innermost place whose floor that is."""
        if self.world and tile[0] < self.world.size[0] and tile[1] < self.world.size[1]:
            return self.world.place_at(tile)
        inside = (
            p for p, (x, y, w, h) in self.layout.rects.items() if x < tile[0] < x + w - 1 and y < tile[1] < y + h - 1
        )
        return max(inside, key=len, default="")


def with_positions_fixed(files: Files, plan: MapPlan, around: str = "", grid: Grid | None = None) -> Files:
    """Writes down the rectangle of each building, and of each room beside or above `around`.

    The streets and the country become terrain.
    """
    world = files[WORLD]
    for path, (keys, _) in parts_of(files).items():
        spec = plan.specs.get(path)
        is_near = not parent_of(path) or around.startswith(f"{parent_of(path)}/")
        was_laid_out = path in plan.layout.rects and path not in plan.layout.drawn
        is_loose = spec and not spec.rect
        if is_near and was_laid_out and is_loose:
            world = put(world, (*keys, "rect"), as_text(plan.layout.rects[path]))
    if grid is not None or plan.layout.streets or plan.layout.village:
        world = world | {"terrain": "\n".join(rows_of(plan.terrain() if grid is None else grid)) + "\n"}
    return files | {WORLD: world}


def reshape(files: Files, plan: MapPlan, path: str, rect: Rect) -> Files:
    """Moves or resizes a place. One that is moved takes along all that is in it and, on a drawn map, its walls."""
    if path not in plan.layout.rects:
        raise InputError(f"{path} is not on the map.")
    old, grid = plan.layout.rects[path], None
    step = (rect[0] - old[0], rect[1] - old[1]) if rect[2:] == old[2:] else None
    plan.terrain([rect])
    if path in plan.layout.drawn:
        grid = plan.terrain([(rect[0], rect[1], rect[2] + 1, rect[3] + 1), (old[0], old[1], old[2] + 1, old[3] + 1)])
        if step:
            _carry_walls(grid, plan.specs[path].area or (old,), step, with_outer=not parent_of(path))
    files = with_positions_fixed(files, plan, path, grid)
    keys, part = find(files, path)
    if step:
        part = _shifted(part, step)
    elif path in plan.layout.drawn:
        part = part | {"area": as_text([rect])}
    else:
        part = {key: value for key, value in part.items() if key != "door"} | {"rect": as_text(rect)}
    return files | {WORLD: put(files[WORLD], keys, part)}


def put_object(files: Files, plan: MapPlan, path: str, tile: Tile) -> tuple[Files, str]:
    """Moves an object to a tile, and leaves the room's others where they are.

    Also returns its path, which changes if the tile is in another room.
    """
    room = plan.place_at(tile)
    if not room or (plan.world and plan.world.ground[tile[1]][tile[0]] == Ground.DOOR):
        raise InputError("Put it on the floor of a room or a park.")
    tiles = plan.tiles.get(path) or (tile,)
    shape = [(tile[0] + x - tiles[0][0], tile[1] + y - tiles[0][1]) for x, y in tiles]
    files, path = move_part(with_positions_fixed(files, plan, room), path, room), joined(room, name_of(path))
    world = files[WORLD]
    for other, (keys, _) in parts_of(files).items():
        if parent_of(other) == room and (own := shape if other == path else plan.tiles.get(other)):
            world = put(world, (*keys, "at"), as_text(own[0] if len(own) == 1 else own))
    return files | {WORLD: world}, path


def put_door(files: Files, plan: MapPlan, tile: Tile, chosen: str = "") -> Files:
    """Puts a door in the chosen place's wall if the tile is in it, or else in the innermost's.

    On a drawn map it clears the tile.
    """
    laid_out = (path for path in plan.layout.rects if path not in plan.layout.drawn)
    walls = [path for path in laid_out if _is_in_a_side(tile, plan.layout.rects[path])]
    if not walls and plan.terrain([(*tile, 1, 1)])[tile[1], tile[0]] == Ground.WALL:
        return paint(files, plan, [tile], Ground.OPEN)
    if not walls:
        raise InputError("Put a door in a wall, and not at a corner.")
    outer = [path for path in walls if not parent_of(path)]
    path = chosen if chosen in walls else (outer or walls[::-1])[0]
    files = with_positions_fixed(files, plan, path)
    return files | {WORLD: put(files[WORLD], (*find(files, path)[0], "door"), as_text(tile))}


def paint(files: Files, plan: MapPlan, tiles: list[Tile], ground: str) -> Files:
    """Sets the ground of these tiles."""
    if ground not in PAINTABLE:
        raise InputError(f"The ground is one of {' '.join(PAINTABLE)}")
    grid = plan.terrain((x, y, 1, 1) for x, y in tiles)
    for x, y in tiles:
        grid[y, x] = ground
    return with_positions_fixed(files, plan, grid=grid)


def with_position_cleared(files: Files, plan: MapPlan, path: str) -> Files:
    """Takes away the position of a part and of all in it, so that it is laid out again. Nothing else moves."""
    files = with_positions_fixed(files, plan, path)
    keys, part = find(files, path)
    return files | {WORLD: put(files[WORLD], keys, unplaced(part))}


def with_a_way_out(files: Files) -> Files:
    """Cuts a lane through a drawn map that is walled in, since what is laid out goes south of it."""
    rows = text_at(files.get(WORLD), "terrain").split()
    if len(set(map(len, rows))) != 1:
        return files
    pieces, count = ndimage.label((grid := grid_of(rows).copy()) != Ground.WALL.value)
    ys, xs = (pieces == np.bincount(pieces[pieces > 0]).argmax()).nonzero() if count else ([len(rows)], [0])
    if ys[-1] >= len(rows) - 1:
        return files
    grid[ys[-1] :, xs[-1]] = Ground.STREET
    return files | {WORLD: files[WORLD] | {"terrain": "\n".join(rows_of(grid)) + "\n"}}


def _is_in_a_side(tile: Tile, rect: Rect) -> bool:
    """Whether the tile is on the rectangle's edge, and not at a corner."""
    x, y, width, height = rect
    is_within = x <= tile[0] < x + width and y <= tile[1] < y + height
    return is_within and (tile[0] in (x, x + width - 1)) != (tile[1] in (y, y + height - 1))


def _shifted(part: Data, step: Tile) -> Data:
    def moved(value: list[Any]) -> list[Any]:
        if value and isinstance(value[0], list):
            return [moved(item) for item in value]
        return [str(int(number) + by) for number, by in zip(value, step, strict=False)] + value[2:]

    inner = {
        kind: [_shifted(item, step) for _, item in records(part, kind)]
        for kind in ("places", "objects")
        if kind in part
    }
    return part | inner | {key: moved(part[key]) for key in ("rect", "area", "door", "at") if key in part}


def _carry_walls(grid: Grid, area: tuple[Rect, ...], step: Tile, *, with_outer: bool) -> None:
    """A room leaves behind the walls that it shares."""
    own = np.zeros(grid.shape, np.bool_)
    for x, y, width, height in area:
        own[max(0, y - with_outer) : y + height + with_outer, max(0, x - with_outer) : x + width + with_outer] = True
    ys, xs = own.nonzero()
    carried, grid[own] = grid[own], Ground.OPEN
    lands = (xs + step[0] >= 0) & (ys + step[1] >= 0)
    grid[ys[lands] + step[1], xs[lands] + step[0]] = carried[lands]
