"""From a scene to a pydeck map, in tile coordinates. It asks for nothing beyond the studio's server.

The deck shows one moment. `web/stage.js` walks its people on from the last, moves the camera, and writes the words.
"""

import math
from collections import Counter
from collections.abc import Set
from dataclasses import dataclass

import pydeck as pdk
from pydeck.types import String

from townsfolk.api.art import MARGIN
from townsfolk.api.places import Rect, Tile
from townsfolk.api.views.scene import Scene
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.map import sprites
from townsfolk_studio.map.backdrop import Backdrop, rects_of_spot
from townsfolk_studio.map.layers import CROWD, Deck, Row, corners, icon, icon_layer, inert, polygon_layer, ring_layer
from townsfolk_studio.map.light import daylight, light_layers
from townsfolk_studio.map.marks import marks
from townsfolk_studio.map.motion import Figure

_GOLD = [255, 200, 40]
_RUST = [200, 70, 30]
_MOST_BUBBLES = 6
_USUAL_PIXELS = 1000, 700
_QUICK_TEXTURE = {"minFilter": "linear", "mipmapFilter": "nearest"}
"""Blending two sizes of the ground would be most of the work of each frame, where there is no graphics card."""


@dataclass(frozen=True)
class Focus:
    """Whom the map rings, who glows for knowing a topic, and which place or object is marked.

    A map that `follows` keeps to the agent or, with none, to whatever is most interesting.
    """

    agent: str | None = None
    follows: bool = False
    knowing: Set[str] = frozenset()
    spot: str | None = None


def people_rows(back: Backdrop, scene: Scene, figures: dict[str, Figure], focus: Focus) -> list[Row]:
    """A row for each person, for the layers of figures, emoji and rings alike."""
    first_names = Counter(name.split()[0] for name in figures)
    poses = sprites.poses_for(len(back.numbers))
    is_doing = t("{name} is {doing}")
    rows = []
    for name, figure in figures.items():
        action = scene.actions[name]
        rows.append(
            {
                "name": inert(name),
                "label": inert(name.split()[0] if first_names[name.split()[0]] == 1 else name),
                "about": inert(is_doing.format(name=name, doing=action.activity)),
                "at": _pillow(back, figure, action.object) or _feet(figure.tile),
                "way": [_feet(tile) for tile in figure.way],
                "sprite": f"{back.numbers[name]}:{figure.facing if figure.facing in poses else poses[0]}",
                "emoji": icon(sprites.emoji_url(action.emoji), anchor_x=-26, anchor_y=150),
                "colour": [*_GOLD, 210 if name in focus.knowing else 0],
                "rim": [*_RUST, 255 if name == focus.agent else 0],
            }
        )
    return rows


def town_map(back: Backdrop, scene: Scene, figures: dict[str, Figure], people: list[Row], focus: Focus) -> pdk.Deck:
    """The map of one scene."""
    scenery = back.scenery
    tint = daylight(scene.minute)
    least = _least_pixels(back)
    marked = [{"corners": corners(rect)} for rect in rects_of_spot(scenery, focus.spot or "")]
    pointing = {"pickable": True, "auto_highlight": True, "highlight_color": [*_GOLD, 70]}
    layers = [
        _picture_layer("surround", scenery.surround_address(), scenery.world.size, scenery.surround, tint),
        _picture_layer("ground", back.picture, scenery.world.size, MARGIN, tint),
        *light_layers(scenery, scene, figures),
        polygon_layer("hotspots", back.hotspots, [0, 0, 0, 0], **pointing),
        pdk.Layer(
            "PolygonLayer",
            marked,
            id="marked",
            get_polygon="corners",
            get_fill_color=[*_GOLD, 50],
            get_line_color=_RUST,
            get_line_width=3,
            line_width_units=String("pixels"),
        ),
        icon_layer("changes", marks(scenery.world, scene), get_icon="icon", size_min_pixels=20, pickable=True),
        ring_layer(_only(people, "at", "colour", "rim") if focus.agent or focus.knowing else []),
        # Emoji go under the people, so that nothing covers a person.
        icon_layer(
            "emoji",
            _only(people, "at", "name", "about", "emoji"),
            get_icon="emoji",
            get_size=0.9,
            size_min_pixels=least / 2,
            pickable=True,
        ),
        icon_layer(
            "people",
            _only(people, "at", "name", "about", "sprite"),
            get_icon="sprite",
            get_size=1.9,
            size_min_pixels=least,
            icon_atlas=String(back.atlas[0]),
            icon_mapping=String(back.atlas[1]),
            pickable=True,
        ),
    ]
    return Deck(
        layers,
        views=[pdk.View("OrthographicView", controller=True)],
        initial_view_state=_first_view(scenery.extent),
        map_provider=None,
        map_style=None,
        tooltip={"text": "{about}"},
    )


def stage_data(back: Backdrop, scene: Scene, people: list[Row], focus: Focus, followed: str | None) -> Row:
    """What `web/stage.js` is told of the scene. The chosen agent's talk is given room first."""
    lines = sorted(scene.speaking(), key=lambda line: focus.agent not in (line.speaker, *line.hearers))
    return {
        "extent": back.scenery.extent,
        "signs": back.signs,
        "poses": sprites.poses_for(len(back.numbers)),
        "people": people,
        "speech": [{"name": inert(line.speaker), "text": line.text} for line in lines[:_MOST_BUBBLES]],
        "chosen": focus.agent and inert(focus.agent),
        "followed": followed and inert(followed),
    }


def _least_pixels(back: Backdrop) -> int:
    """The height under which a figure is never drawn."""
    return 26 if len(back.numbers) <= CROWD else 13


def _only(rows: list[Row], *keys: str) -> list[Row]:
    return [{key: row[key] for key in keys} for row in rows]


def _picture_layer(name: str, address: str, size: tuple[int, int], margin: int, tint: list[int]) -> pdk.Layer:
    bounds = [-margin, size[1] + margin, size[0] + margin, -margin]
    return pdk.Layer(
        "BitmapLayer", id=name, image=String(address), bounds=bounds, texture_parameters=_QUICK_TEXTURE, tint_color=tint
    )


def _first_view(extent: Rect) -> pdk.ViewState:
    x, y, across, down = extent
    zoom = math.log2(min(_USUAL_PIXELS[0] / across, _USUAL_PIXELS[1] / down))
    return pdk.ViewState(target=[x + across / 2, y + down / 2, 0], zoom=zoom)


def _feet(tile: Tile) -> list[float]:
    return [tile[0] + 0.5, tile[1] + 0.8]


def _pillow(back: Backdrop, figure: Figure, thing: str | None) -> list[float] | None:
    """Where the feet of a figure would be, whose head lies on the pillow of the bed that it is on."""
    piece = back.scenery.furnishing.pieces.get(thing or "")
    if figure.facing != "asleep" or piece is None or figure.tile not in back.scenery.world.objects[thing or ""].tiles:
        return None
    x, y, width, height = piece.rect
    return [x + width / 2, y + height / 2 + 0.75]
