"""Relationships and the spread of news, as pyvis pages that need nothing from outside."""

from townsfolk_studio.graphs.relationship_network import WARMTH_COLOURS, relationship_graph
from townsfolk_studio.graphs.spread_network import STANCE_COLOURS, spread_graph

__all__ = ["HEIGHT", "STANCE_COLOURS", "WARMTH_COLOURS", "graph_height", "relationship_graph", "spread_graph"]

HEIGHT = 520
"""Of a graph that shares its page. A graph fills whatever frame it is given."""


def graph_height(people: int) -> int:
    """Of a graph that is its page's subject."""
    return 340 if people <= 4 else 640
