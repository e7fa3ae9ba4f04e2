"""From a world and its state to a pydeck map, in tile coordinates. It asks for nothing beyond the studio's server."""

import json
import math
import textwrap
from collections import Counter
from dataclasses import dataclass
from typing import Any

import pydeck as pdk
from pydeck.types import String
from scipy.spatial import KDTree

from townsfolk.engine.state import State
from townsfolk.scenario.models import Scenario
from townsfolk.scenario.tiles import Rect, Tile
from townsfolk.scenario.times import DAY
from townsfolk.scenario.tree import name_of
from townsfolk.world.world import World
from townsfolk_studio.art import gallery, sprites
from townsfolk_studio.art.ground import MARGIN, draw_ground, extent

GLIDE_MS = 500
_INK, _PAPER = [46, 42, 36], [255, 252, 244]
_MOST_BUBBLES = 3
# A name's size is in tiles, so that those in a crowd are small until one zooms in.
_NAME_TAGS = {
    "get_size": "size",
    "size_units": String("common"),
    "size_max_pixels": 11,
    "get_alignment_baseline": String("top"),
    "get_color": _PAPER,
    "get_background_color": [*_INK, 190],
    "background_padding": [2, 0],
}

Row = dict[str, Any]


@dataclass(frozen=True)
class Backdrop:
    """What never changes in a run."""

    picture: str
    size: tuple[int, int]
    extent: Rect
    labels: list[Row]


class _Deck(pdk.Deck):  # type: ignore[misc]
    def to_json(self) -> str:
        """Without indentation, which would be most of each update."""
        return json.dumps(json.loads(super().to_json()), separators=(",", ":"))


def backdrop(world: World) -> Backdrop:
    labels = []
    for path, site in world.sites.items():
        if path == site:
            x, y, width, height = world.places[path].bounds
            text = textwrap.fill(name_of(path), max(14, round(width * 1.6)), break_long_words=False)
            labels.append({"at": [x + width / 2, y + height + 1.3], "text": _inert(text)})
    return Backdrop(gallery.hang(draw_ground(world)), world.size, extent(world), labels)


def town_map(back: Backdrop, scenario: Scenario, world: World, state: State, pixels: tuple[int, int]) -> pdk.Deck:
    """`pixels` is the room that the map is expected to have, to which its first view is fitted."""
    (width, height), (x, y, across, down) = back.size, back.extent
    bounds = [-MARGIN, height + MARGIN, width + MARGIN, -MARGIN]
    people = _people(scenario, state)
    glide = {"transitions": {"getPosition": GLIDE_MS}}
    layers = [
        pdk.Layer(
            "BitmapLayer", id="ground", image=String(back.picture), bounds=bounds, tint_color=daylight(state.now)
        ),
        _text("places", back.labels, 10, get_alignment_baseline=String("top"), get_background_color=[*_PAPER, 170]),
        _icons("changes", _changes(world, state), "emoji", 1.3, 16),
        _icons("people", people, "sprite", 1.8, 24, **glide),
        _text("names", people, 10, **_NAME_TAGS, **glide),
        _icons("emoji", people, "emoji", 1.2, 20, **glide),
        _text("speech", _speech(state, people), 12, get_pixel_offset=[0, -42], get_alignment_baseline=String("bottom")),
    ]
    zoom = math.log2(min(pixels[0] / (across + 4), pixels[1] / (down + 7)))
    view = pdk.ViewState(target=[x + across / 2, y + down / 2 - 1, 0], zoom=zoom, min_zoom=zoom - 1, max_zoom=6.5)
    return _Deck(
        layers,
        views=[pdk.View("OrthographicView", controller=True)],
        initial_view_state=view,
        map_provider=None,
        map_style=None,
        tooltip={"text": "{about}"},
    )


def daylight(minute: int) -> list[int]:
    """The tint of the ground: white by day, blue at night."""
    hour = minute % DAY / 60
    day = max(0.0, min(1.0, (hour - 4.5) / 2, (22 - hour) / 3))
    return [round(night + (255 - night) * day) for night in (120, 130, 185)]


def _people(scenario: Scenario, state: State) -> list[Row]:
    first_names = Counter(persona.name.split()[0] for persona in scenario.personas)
    standing: Counter[Tile] = Counter()
    rows = []
    for persona in scenario.personas if state.agents else ():
        action, first = state.agents[persona.name].action, persona.name.split()[0]
        tile = action.tile_at(state.now, scenario.settings.walking_speed)
        # Those who share a tile stand side by side.
        beside, standing[tile] = standing[tile], standing[tile] + 1
        rows.append(
            {
                "name": _inert(persona.name),
                "at": [round(tile[0] + 0.5 + 0.8 * (beside % 3), 2), round(tile[1] + 0.8 + 0.6 * (beside // 3), 2)],
                "text": _inert(first if first_names[first] == 1 else persona.name),
                "about": _inert(f"{persona.name} is {action.activity}\n{action.place or 'In the street'}"),
                "sprite": _icon(sprites.person_url(persona.name, persona.age), anchor_y=60),
                "emoji": _icon(sprites.emoji_url(action.emoji), anchor_x=-4, anchor_y=112),
            }
        )
    crowd = (
        KDTree([row["at"] for row in rows]).query_ball_point([row["at"] for row in rows], 4, return_length=True)
        if rows
        else []
    )
    return [row | {"size": 0.45 if near > 1 else 2} for row, near in zip(rows, crowd, strict=True)]


def _changes(world: World, state: State) -> list[Row]:
    changed = (thing for thing in world.objects.values() if state.objects[thing.path].state != thing.state)
    return [
        {
            "at": [thing.tiles[0][0] + 0.5, thing.tiles[0][1] + 0.5],
            "about": _inert(f"The {thing.name} is {state.objects[thing.path].state}"),
            "emoji": _icon(sprites.emoji_url("❗")),
        }
        for thing in changed
    ]


def _speech(state: State, people: list[Row]) -> list[Row]:
    where = {person["name"]: person["at"] for person in people}
    rows: list[Row] = []
    for talk in state.conversations.values():
        if talk.lines:
            line = talk.lines[-1]
            at = where[_inert(line.speaker)]
            if len(rows) < _MOST_BUBBLES and all(math.dist(at, row["at"]) > 24 for row in rows):
                rows.append({"at": at, "text": _inert(textwrap.fill(line.text, 34, max_lines=3, placeholder="…"))})
    return rows


def _inert(text: str) -> str:
    """deck.gl would run a string that starts with "@@" as an expression."""
    return f"\u200b{text}" if text.startswith("@@") else text


def _icon(url: str, anchor_x: int = sprites.SIZE // 2, anchor_y: int = sprites.SIZE // 2) -> Row:
    return {"url": url, "width": sprites.SIZE, "height": sprites.SIZE, "anchorX": anchor_x, "anchorY": anchor_y}


def _icons(name: str, rows: list[Row], field: str, tiles: float, least_pixels: int, **more: Any) -> pdk.Layer:
    data = [{key: row[key] for key in ("at", "about", field)} for row in rows]
    sizes = {"get_size": tiles, "size_units": String("common"), "size_min_pixels": least_pixels}
    return pdk.Layer("IconLayer", data, id=name, get_position="at", get_icon=field, pickable=True, **sizes, **more)


def _text(name: str, rows: list[Row], size: int, **more: Any) -> pdk.Layer:
    style = {
        "get_size": size + 1,
        "get_color": _INK,
        "background": True,
        "get_background_color": [*_PAPER, 240],
        "background_padding": [4, 2],
        "background_border_radius": 4,
        "character_set": String("auto"),
        "font_family": String("system-ui, sans-serif"),
        "font_weight": 600,
        "font_settings": {"fontSize": 2 * size + 2},
    }
    data = [{key: row[key] for key in ("at", "text", "size") if key in row} for row in rows]
    return pdk.Layer("TextLayer", data, id=name, get_position="at", get_text="text", **style | more)
