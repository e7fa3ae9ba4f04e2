"""A pyvis network as a page that needs nothing from outside. web/graph_view.js arranges it and writes its text."""

import json
import re
import zlib
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal

from pyvis.network import Network

from townsfolk.api.scenario_types import Scenario
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.map.sprites import look_of, person_url

Point = tuple[float, float]

_WEB = Path(__file__).parents[1] / "web"
_SCRIPT = (_WEB / "graph_view.js").read_text("utf-8")
_STYLE = (_WEB / "graph_view.css").read_text("utf-8")
_OUTSIDE_LINKS = re.compile(r"<link[^>]*https://[^>]*>|<script[^>]*https://[^>]*>\s*</script>")
_OPTIONS = {
    "physics": {"enabled": False},
    "layout": {"improvedLayout": False},
    "nodes": {"font": {"size": 0}, "chosen": False},
    "edges": {"smooth": False, "chosen": False, "arrowStrikethrough": False},
    "interaction": {"tooltipDelay": 80, "dragNodes": False},
}


@dataclass(frozen=True, slots=True)
class Caption:
    """A heading over a few lines of text. `at` is its left edge, and its `anchor`.

    With no `width` it takes what the frame has left.
    """

    at: Point
    heading: str
    text: str = ""
    width: float | None = None
    anchor: Literal["bottom", "middle"] = "middle"
    colour: str = "#6b6457"
    most_lines: int = 3


@dataclass(frozen=True, slots=True)
class Disc:
    """The shaded ground of a group of people."""

    at: Point
    radius: float
    colour: str
    heading: str


@dataclass(frozen=True, slots=True)
class Arrangement:
    """Where everything is in a frame of one shape. Those in `named` have their names written beneath them."""

    positions: dict[str, Point] = field(default_factory=dict)
    named: list[str] = field(default_factory=list)
    captions: list[Caption] = field(default_factory=list)
    discs: list[Disc] = field(default_factory=list)


class NetworkPage:
    """Gathers nodes and edges, and gives them as HTML."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        # An undirected network would search all its edges for each that is added.
        self._network = Network(directed=True, bgcolor="#fbf8f1", cdn_resources="in_line")
        self._network.set_options(json.dumps(_OPTIONS))

    def add_person(self, node: str, name: str, ring: str, about: str = "", *, size: int, faded: bool = False) -> None:
        """Their picture in a ring of that colour. `about` is shown on pointing at them."""
        self._network.add_node(
            node,
            name,
            "circularImage",
            color={"border": ring, "background": "#fffdf7"},
            image=person_url(look_of(self._scenario, name)),
            size=size,
            borderWidth=size / 5,
            opacity=0.45 if faded else 1,
            title=_inert(f"{name}\n{about}".strip()),
        )

    def add_corner(self, node: str) -> None:
        """An unseen point at which a line turns."""
        self._network.add_node(node, node, "dot", color="rgba(0,0,0,0)", size=0.01, borderWidth=0)

    def add_line(self, start: str, end: str, about: str = "", *, is_arrow: bool = False, **style: Any) -> None:
        """`style` holds vis-network's options for an edge."""
        arrows = {"to": {"enabled": is_arrow, "scaleFactor": 0.55}}
        if about:
            style["title"] = _inert(about)
        self._network.add_edge(start, end, arrows=arrows, **style)

    def html(self, key: str, wide: Arrangement, narrow: Arrangement, *, narrow_below: int, least_zoom: float) -> str:
        """The page is made again whenever time moves, so its pan and zoom are kept in the browser under `key`.

        It opens on the whole graph or, if that would take less than `least_zoom`, on its top left corner.
        A tree that is far too large for that opens whole, with names and no words.
        """
        view = {
            "key": zlib.crc32(key.encode()),
            "wide": asdict(wide),
            "narrow": asdict(narrow),
            "narrowBelow": narrow_below,
            "leastZoom": least_zoom,
            "labels": {"closer": t("Zoom in"), "further": t("Zoom out"), "whole": t("Show it all")},
        }
        data = json.dumps(view).replace("<", "\\u003c")
        page = _OUTSIDE_LINKS.sub("", self._network.generate_html())
        before, _, after = page.replace("</head>", f"<style>{_STYLE}</style></head>", 1).rpartition("</body>")
        return f"{before}<script>{_SCRIPT}showGraph({data});</script></body>{after}"


def _inert(title: str) -> str:
    """If any title has "href" in it, pyvis shows them all as HTML."""
    return title.replace("href", "h\u2060ref")
