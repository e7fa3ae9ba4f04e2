"""A map's named shapes, as places that do not overlap and the objects in them."""

import re
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from townsfolk.importers.tiled.map_file import Entry, TiledMap, properties_of
from townsfolk.importers.tiled.shapes import Cover, cover_of
from townsfolk.importers.tiled.walls import BLOCKING
from townsfolk.importers.vocabulary import in_any_language
from townsfolk.scenario.tiles import rects_of, window

_THINGS = re.compile(in_any_language(lambda words: words.object_layer), re.I)
_OUTDOORS = re.compile(in_any_language(lambda words: words.outdoor_place), re.I)
_MARKER = re.compile(in_any_language(lambda words: words.marker), re.I)
_OF_A_MARKER = {"start", "exiturl", "exitsceneurl"}
"""WorkAdventure's properties."""
_GROUND_ROUND = 4


def drawn_places(tiled: TiledMap, blocked: NDArray[np.bool_], title: str, notes: list[str]) -> list[Entry]:
    """A shape that lies within another is a room of it. An object in no place gets the ground round it for one.

    A map with neither is one place, with this title.
    """
    site, things, markers = _Site(blocked), [], []
    shapes = [
        (cover_of(tiled, layer, shape), shape, layer)
        for layer in tiled.layers
        for shape in layer["objects"]
        if not BLOCKING.search(f"{layer['path']} {_class_of(shape)}")
    ]
    if unnamed := sum(not _name_of(shape) for _, shape, _ in shapes):
        notes.append(f"Left out {unnamed} of the map's shapes: they have no name.")
    for cover, shape, layer in sorted(shapes, key=lambda found: -found[0].size):
        name, kind, more = _name_of(shape), _class_of(shape), properties_of(shape)
        is_small = cover.size <= 2 or "gid" in shape
        if not name:
            continue
        if _is_a_marker(shape, is_small=is_small) or _MARKER.fullmatch(layer["name"]):
            markers.append(name)
        elif is_small or "object" in kind.lower() or _THINGS.search(f"{kind} {layer['name']}"):
            things.append((cover, {"name": name, "state": more.get("state", ""), "detail": more.get("detail", "")}))
        else:
            is_outdoors = more.get("outdoors", "").lower() == "true" or bool(
                _OUTDOORS.search(f"{name} {kind} {more.get('regiontype', '')}")
            )
            hours = {key: more[key] for key in ("open", "capacity") if more.get(key)}
            site.add_place(cover, {"name": name, "outdoors": is_outdoors} | hours, notes)
    for cover, thing in things if site.ground.any() else ():
        site.add_object(cover, thing, notes)
    if not site.places[1:] and site.ground.any():
        whole = Cover((0, 0, *tiled.size), np.ones(blocked.shape, np.bool_))
        site.add_place(whole, {"name": title, "outdoors": True}, notes)
        notes.append("The map names no places, so all of it is one. To have more, draw a named rectangle round each.")
    if markers:
        notes.append(f"Left out markers, which are for a game's code: {_some_of(dict.fromkeys(markers))}.")
    return list(site.places[0]["places"])


class _Site:
    """`places` begins with the town, and `_owner` has the index of each tile's innermost place."""

    def __init__(self, blocked: NDArray[np.bool_]) -> None:
        pieces, _ = ndimage.label(~blocked)
        self.ground = pieces == (np.bincount(pieces[pieces > 0]).argmax() if pieces.any() else -1)
        self.places: list[Entry] = [{"places": [], "objects": []}]
        self._owner = np.zeros(blocked.shape, np.int32)
        self._nearest = ndimage.distance_transform_edt(~self.ground, return_distances=False, return_indices=True)
        self._names: dict[tuple[int, str], int] = {}

    def add_place(self, cover: Cover, place: Entry, notes: list[str], holder: int | None = None) -> None:
        """It goes in the place that has most of its tiles, and gives up any that others have."""
        owners = self._owner[window(cover.rect)]
        holder = int(np.bincount(owners[cover.mask], minlength=1).argmax()) if holder is None else holder
        own = cover.mask & (owners == holder)
        if not (own & self.ground[window(cover.rect)]).any():
            notes.append(f'Left out "{place["name"]}": nobody can walk to it.')
            return
        if own.sum() < cover.size:
            notes.append(f'"{place["name"]}" overlaps another place, and has been cut back.')
        area = [(cover.rect[0] + x, cover.rect[1] + y, width, height) for x, y, width, height in rects_of(own)]
        owners[own] = len(self.places)
        self.places.append(place | {"name": self._unused(holder, place), "area": area, "places": [], "objects": []})
        self.places[holder]["places"].append(self.places[-1])

    def add_object(self, cover: Cover, thing: Entry, notes: list[str]) -> None:
        """On the nearest tile that can be walked to."""
        left, top, width, height = cover.rect
        y, x = self._nearest[:, top + (height - 1) // 2, left + (width - 1) // 2].tolist()
        if not self._owner[y, x]:
            left, top = max(0, x - _GROUND_ROUND), max(0, y - _GROUND_ROUND)
            rect = left, top, x + _GROUND_ROUND + 1 - left, y + _GROUND_ROUND + 1 - top
            free = self._owner[window(rect)] == 0
            cover = Cover((left, top, free.shape[1], free.shape[0]), free)
            self.add_place(cover, {"name": thing["name"], "outdoors": True}, notes, holder=0)
            notes.append(f'"{thing["name"]}" lies in no place, so the ground round it has become one.')
        holder = int(self._owner[y, x])
        self.places[holder]["objects"].append(thing | {"name": self._unused(holder, thing), "at": (x, y)})

    def _unused(self, holder: int, part: Entry) -> str:
        """Its name, with a number if the place holds one like it."""
        name = first = str(part["name"])
        while (holder, name.casefold()) in self._names:
            self._names[holder, first.casefold()] += 1
            name = f"{first} {self._names[holder, first.casefold()]}"
        self._names[holder, name.casefold()] = 1
        return name


def _name_of(shape: Entry) -> str:
    return " ".join(str(shape.get("name", "")).replace("/", "-").split())[:190]


def _class_of(shape: Entry) -> str:
    return " ".join(str(shape.get(key, "")) for key in ("type", "class"))


def _is_a_marker(shape: Entry, *, is_small: bool) -> bool:
    """A large shape may be an "Entrance hall", so its name must be nothing else."""
    name = re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", _name_of(shape))
    is_named_so = _MARKER.search(name) if is_small else _MARKER.fullmatch(name)
    is_a_way_out = any(
        value.lower() not in ("", "false") for key, value in properties_of(shape).items() if key in _OF_A_MARKER
    )
    return bool(is_named_so or is_a_way_out or shape.get("text") or _MARKER.search(_class_of(shape)))


def _some_of(names: Iterable[str]) -> str:
    listed = list(names)
    return ", ".join(listed[:12]) + (f" and {len(listed) - 12} more" if listed[12:] else "")
