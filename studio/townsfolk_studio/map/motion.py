"""Where each figure stands, which way it faces, and the way that it has come since the map's last update."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product

from townsfolk.api.places import Paths, Tile, World
from townsfolk.api.views.scene import Action, Scene

LONGEST_STRIDE = 4
"""Game minutes between two updates past which nobody could follow a walk, and figures are just placed."""
_NEAR = sorted(product(range(-5, 6), repeat=2), key=lambda step: (step[0] ** 2 + 1.6 * step[1] ** 2, step))
_A_WIDE_TOWN = 90
"""Tiles across, past which a figure is over two tiles wide with the whole town in view."""


@dataclass(frozen=True, slots=True)
class Figure:
    """`way` holds the corners of its walk from where it was last drawn, and is empty if it just appears."""

    tile: Tile
    facing: str
    way: tuple[Tile, ...] = ()


class FigurePlacer:
    """Places the figures of one map, and remembers where it last drew each. `speed` is in tiles a minute."""

    def __init__(self, world: World, speed: int) -> None:
        self._world = world
        self._speed = speed
        self._moment: float | None = None
        self._drawn: dict[str, tuple[Tile, Action]] = {}
        self._beside = lru_cache(maxsize=5000)(self._tiles_beside)

    def place(self, scene: Scene, moment: float) -> dict[str, Figure]:
        """Each person's figure at that moment, which may lie between two minutes."""
        actions = scene.actions
        tiles = self._spread({name: action.tile_at(moment, self._speed) for name, action in actions.items()}, actions)
        before = self._drawn if self._moment is not None and 0 <= moment - self._moment <= LONGEST_STRIDE else {}
        looks_at = _whom_each_faces(scene)
        figures = {}
        for name, action in actions.items():
            way = self._way(*before[name], tiles[name], action) if name in before else ()
            facing = self._facing(tiles[name], action, tiles.get(looks_at.get(name, "")))
            figures[name] = Figure(tiles[name], facing, _corners(way))
        self._moment = moment
        self._drawn = {name: (tiles[name], action) for name, action in actions.items()}
        return figures

    @cached_property
    def _paths(self) -> Paths:
        return Paths(self._world)

    def _way(self, start: Tile, earlier: Action, end: Tile, action: Action) -> tuple[Tile, ...]:
        """Every tile between, by the paths of its actions as far as they tell, and by the shortest way otherwise."""
        if start == end:
            return ()
        walks = [earlier.path] if earlier.path == action.path else [earlier.path, action.path]
        if len(walks) == 2 and action.path[0] in earlier.path:
            walks = [earlier.path[: earlier.path.index(action.path[0])] + action.path]
        walk = walks[-1]
        first = walk.index(start) if start in walk else 0
        last = walk.index(end) if end in walk else len(walk) - 1
        if first >= last:
            way = self._paths.route(start, end)
        else:
            joining, leaving = self._paths.route(start, walk[first]), self._paths.route(walk[last], end)
            way = joining + walk[first + 1 : last] + leaving if joining and leaving else ()
        return way if len(way) <= (LONGEST_STRIDE + 1) * self._speed else ()

    def _facing(self, tile: Tile, action: Action, partner: Tile | None) -> str:
        """The way that it walks, or toward whom it talks to, or toward what it uses."""
        if action.kind == "sleep":
            return "asleep"
        thing = self._world.objects.get(action.object or "")
        if action.kind == "walk" and tile in action.path[:-1]:
            toward = action.path[action.path.index(tile) + 1]
        else:
            toward = partner or (thing.tiles[0] if thing else tile)
        across, down = toward[0] - tile[0], toward[1] - tile[1]
        if abs(across) > abs(down):
            return "east" if across > 0 else "west"
        return "north" if down < 0 else "south"

    def _is_clear(self, a: Tile, b: Tile) -> bool:
        """Whether the straight line between two tiles crosses only walkable ones."""
        samples = 3 * max(abs(b[0] - a[0]), abs(b[1] - a[1]))
        points = ((a[0] + (b[0] - a[0]) * at / samples, a[1] + (b[1] - a[1]) * at / samples) for at in range(samples))
        return all(self._world.walkable.item(int(y + 0.5), int(x + 0.5)) for x, y in points)

    def _tiles_beside(self, tile: Tile) -> list[Tile]:
        """Those of the same place that are a straight step away, the nearest first."""
        world = self._world
        x, y = tile
        width, height = self._world.size
        near = ((x + dx, y + dy) for dx, dy in _NEAR if 0 <= x + dx < width and 0 <= y + dy < height)
        floor = (t for t in near if world.walkable.item(t[1], t[0]) and world.place_at(t) == world.place_at(tile))
        return [t for t in floor if self._is_clear(tile, t)]

    def _spread(self, tiles: dict[str, Tile], actions: dict[str, Action]) -> dict[str, Tile]:
        """With the whole town in view a figure is wider than a tile, so those who stand close are drawn apart.

        Whoever was there first stays put. In a room too full for that, each at least has a tile of its own.
        """
        widest = 3 if max(self._world.size) > _A_WIDE_TOWN else 2
        to_nearest: dict[Tile, int] = {}
        for name in sorted(tiles, key=lambda name: (actions[name].kind != "sleep", actions[name].start)):
            tile = tiles[name]
            if actions[name].kind == "walk":
                continue
            gap = 1 if actions[name].kind == "sleep" else widest
            if to_nearest.get(tile, gap) < gap:
                tile = tiles[name] = max(
                    self._beside(tile), key=lambda t: min(gap, to_nearest.get(t, gap)), default=tile
                )
            for dx, dy in product(range(1 - widest, widest), repeat=2):
                near = tile[0] + dx, tile[1] + dy
                to_nearest[near] = min(max(abs(dx), abs(dy)), to_nearest.get(near, widest))
        return tiles


def _whom_each_faces(scene: Scene) -> dict[str, str]:
    """A speaker faces whom it addresses, and its company face it."""
    faces: dict[str, str] = {}
    for line in scene.speaking():
        company = line.listeners[: line.company]
        faces |= dict.fromkeys(company, line.speaker)
        if company:
            faces[line.speaker] = company[0]
    return faces


def _corners(way: tuple[Tile, ...]) -> tuple[Tile, ...]:
    """Its ends, and the tiles at which it turns."""
    if len(way) < 3:
        return way
    triples = zip(way, way[1:], way[2:], strict=False)
    turns = (b for a, b, c in triples if (b[0] - a[0], b[1] - a[1]) != (c[0] - b[0], c[1] - b[1]))
    return way[0], *turns, way[-1]
