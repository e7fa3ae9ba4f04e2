"""The town from above, without its people, as one picture."""

from contextlib import suppress
from functools import cache, cached_property

import numpy as np
from PIL import Image, ImageOps
from scipy import ndimage

from townsfolk.art.buildings import Buildings
from townsfolk.art.furnishing import Furnishing
from townsfolk.art.land import GRASS, SEA, Land
from townsfolk.art.pen import Pen
from townsfolk.scenario.models import Scenario
from townsfolk.scenario.terrain import WAYS, Grid, Mask, is_any
from townsfolk.scenario.tiles import Rect, window
from townsfolk.world.paths import Paths
from townsfolk.world.world import Ground, World, bounding

MARGIN = 6
"""Tiles of country that a picture adds on each side of the map."""
_SURROUND_PIXELS = 1600
_WOODS_SIDE = 36
_FINEST = 40


class Scenery:
    """What is drawn of a world, and where."""

    def __init__(self, world: World) -> None:
        self.world = world

    @cached_property
    def buildings(self) -> Buildings:
        """Its walls and windows."""
        return Buildings(self.world)

    @cached_property
    def furnishing(self) -> Furnishing:
        """Its furniture and lamps."""
        return Furnishing(self.world, self.buildings.covered)

    @cached_property
    def extent(self) -> Rect:
        """The part that there is most reason to look at: the places, and the edge of any water near them."""
        x, y, width, height = bounding([place.bounds for place in self.world.places.values()])
        below = self.world.grid[window((x, y + height, width, 8))] == Ground.WATER.value
        to_water = int(below.any(axis=1).argmax()) + 4 if below.any() else 0
        return x - 2, y - 4, width + 4, height + 4 + max(3, to_water)

    def draw(self, most_pixels: int, scenario: Scenario | None = None) -> Image.Image:
        """The map and MARGIN tiles on every side. A scenario's own picture lies over its terrain."""
        world = self.world
        grid = _with_margin(self._terrain())
        pen = _blank(grid, most_pixels)
        land = Land(pen, grid)
        land.draw_ground(np.pad((world.owner > 0) & ~self.buildings.indoors, MARGIN))
        self.buildings.draw_floors(pen)
        self.furnishing.draw_rugs(pen)
        self.buildings.draw_walls(pen)
        land.draw_woods()
        self.furnishing.draw(pen)
        if scenario:
            _draw_own_picture(pen, scenario, world)
        return pen.image

    @property
    def surround(self) -> int:
        """Tiles of forest and sea on each side of the map, for a view that is not of its shape."""
        return MARGIN + max(self.world.size)

    def draw_surround(self) -> Image.Image:
        """Coarsely, since it lies beyond the margin. Water that reaches the edge runs on."""
        is_water = np.pad(self.world.grid == Ground.WATER.value, self.surround, "edge")
        height, width = is_water.shape
        scale = _SURROUND_PIXELS / max(width, height)
        size = max(1, round(width * scale)), max(1, round(height * scale))
        woods = np.asarray(_some_woods().resize((max(1, round(_WOODS_SIDE * scale)),) * 2))
        forest = Image.fromarray(np.pad(woods, ((0, size[1]), (0, size[0]), (0, 0)), "wrap")[: size[1], : size[0]])
        forest.paste(SEA, mask=Image.fromarray(is_water).resize(size))
        return forest

    def _terrain(self) -> Grid:
        """The ground under the furniture, with woods where nobody can walk, and tracks if there are no streets."""
        world = self.world
        grid = world.grid.copy()
        is_furniture = grid == Ground.FURNITURE.value
        if is_furniture.any():
            nearest = ndimage.distance_transform_cdt(
                is_furniture, "taxicab", return_distances=False, return_indices=True
            )
            grid = grid[tuple(nearest)]
        is_used = ndimage.binary_dilation(world.reachable | self.buildings.covered, iterations=2)
        grid[~is_used & (grid == Ground.OPEN.value)] = Ground.WOODS
        if not is_any(grid, WAYS).any():
            grid[self._tracks()] = Ground.STREET
        return grid

    def _tracks(self) -> Mask:
        """Where people will walk."""
        world = self.world
        paths = Paths(world)
        worn = np.zeros(world.grid.shape, np.bool_)
        sites = [path for path, site in world.sites.items() if path == site]
        hub = next((path for path in sites if world.places[path].open), sites[0])
        for site in sites:
            for x, y in paths.route(paths.floor(site)[0], paths.floor(hub)[0]):
                worn[y, x] = True
        return np.asarray(ndimage.binary_dilation(worn, np.ones((2, 2))) & world.reachable & (world.owner == 0))


def draw_terrain(terrain: Grid, most_pixels: int) -> Image.Image:
    """The land alone, for a town whose places cannot be built as they stand."""
    grid = _with_margin(terrain)
    pen = _blank(grid, most_pixels)
    land = Land(pen, grid)
    land.draw_ground(np.zeros(grid.shape, np.bool_))
    land.draw_woods()
    for y, x in np.argwhere(terrain == Ground.WALL.value).tolist():
        pen.box(x, y, x + 1, y + 1, "#6b5444")
    return pen.image


@cache
def _some_woods() -> Image.Image:
    """A square that is cut from the middle of a forest, to be laid side by side."""
    pixels = 12
    whole = draw_terrain(np.full((_WOODS_SIDE,) * 2, Ground.WOODS.value), pixels * (_WOODS_SIDE + 2 * MARGIN))
    return ImageOps.crop(whole, pixels * MARGIN)


def _with_margin(terrain: Grid) -> Grid:
    """Water runs on through the margin, and so do a shore and a road until the woods close over them."""
    grid = np.pad(terrain, MARGIN, "edge")
    beyond = ndimage.distance_transform_cdt(np.pad(np.zeros(terrain.shape), MARGIN, constant_values=1), "chessboard")
    runs_on = is_any(grid, (Ground.STREET, Ground.SAND)) & (beyond < MARGIN - 2)
    grid[(beyond > 0) & ~runs_on & (grid != Ground.WATER.value)] = Ground.WOODS
    return grid


def _blank(grid: Grid, most_pixels: int) -> Pen:
    height, width = grid.shape
    scale = max(1, min(_FINEST, most_pixels // max(width, height)))
    return Pen.on(Image.new("RGB", (width * scale, height * scale), GRASS), scale, MARGIN)


def _draw_own_picture(pen: Pen, scenario: Scenario, world: World) -> None:
    with suppress(OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        if picture := scenario.asset(scenario.world.picture):
            rows = scenario.world.terrain.split() or world.ground
            with Image.open(picture, formats=("PNG", "JPEG", "WEBP", "GIF")) as own:
                art = own.convert("RGBA").resize((len(rows[0]) * pen.scale, len(rows) * pen.scale))
            pen.image.paste(art, pen.pixel(0, 0), art)
