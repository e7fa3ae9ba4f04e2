"""The kinds of pydeck layer that the map is made of, and how their rows reach the browser."""

import json
from typing import Any

import pydeck as pdk
from pydeck.bindings.json_tools import default_serialize
from pydeck.types import String

from townsfolk_studio.map import sprites
from townsfolk_studio.server import assets

CROWD = 100
"""Rows past which a layer's are sent by address, and people past which a town is drawn smaller."""

Row = dict[str, Any]


class Deck(pdk.Deck):  # type: ignore[misc]
    """A pydeck map that is sent to the browser as compact JSON."""

    def to_json(self) -> str:
        """Without indentation, which would be most of each update."""
        return json.dumps(self, default=default_serialize, separators=(",", ":"))


def inert(text: str) -> str:
    """Keeps text from being run. deck.gl would run a string that starts with "@@" as an expression."""
    return f"\u200b{text}" if text.startswith("@@") else text


def icon(url: str, anchor_x: int = sprites.SIZE // 2, anchor_y: int = sprites.SIZE // 2) -> Row:
    """A picture of a sprite's size, as an icon layer takes it."""
    return {"url": url, "width": sprites.SIZE, "height": sprites.SIZE, "anchorX": anchor_x, "anchorY": anchor_y}


def corners(rect: tuple[float, float, float, float]) -> list[list[float]]:
    """A rectangle as a polygon."""
    left, top, right, bottom = (round(part, 2) for part in (*rect[:2], rect[0] + rect[2], rect[1] + rect[3]))
    return [[left, top], [right, top], [right, bottom], [left, bottom]]


def _sent(rows: list[Row]) -> list[Row] | str:
    """A crowd's go by address, since the page reads a deck with a parser that is slow."""
    if len(rows) <= CROWD:
        return rows
    return assets.store_briefly(json.dumps(rows, separators=(",", ":")).encode(), "json")


def ring_layer(rows: list[Row]) -> pdk.Layer:
    """The rings under people who are chosen, or who know a topic."""
    return pdk.Layer(
        "ScatterplotLayer",
        _sent(rows),
        id="rings",
        get_position="at",
        get_radius=0.9,
        radius_units=String("common"),
        radius_min_pixels=12,
        line_width_min_pixels=3,
        get_line_width=0,
        get_fill_color="colour",
        get_line_color="rim",
        stroked=True,
    )


def icon_layer(name: str, rows: list[Row], **more: Any) -> pdk.Layer:
    """Pictures, each of its row's `size` in tiles unless `more` says otherwise."""
    options = {"get_position": "at", "get_size": "size", "size_units": String("common")} | more
    return pdk.Layer("IconLayer", _sent(rows), id=name, **options)


def polygon_layer(name: str, rows: list[Row] | str, colour: list[int], **more: Any) -> pdk.Layer:
    """Shapes of one colour. `rows` may be the address of stored ones."""
    data = rows if isinstance(rows, str) else _sent(rows)
    return pdk.Layer("SolidPolygonLayer", data, id=name, get_polygon="corners", get_fill_color=colour, **more)
