"""A moment as it is found, before the scenes that it belongs to are known."""

from dataclasses import dataclass

from townsfolk.engine.records import Line
from townsfolk.storytelling.parts import Deed, MomentKind

WEIGHTS: dict[MomentKind, float] = {
    "betrayal": 7,
    "lie": 6,
    "danger": 6,
    "broken promise": 5,
    "rumour comes home": 4,
    "change of heart": 4,
    "vote": 4,
    "gathering": 4,
    "shock": 2,
}


@dataclass(frozen=True, slots=True)
class Finding:
    """It comes to a head in one line, deed or outcome, and the `rest` lead up to it or follow from it.

    `rating` is how much it mattered to the one whom it touched, by their own word. `aggravation` counts the things
    that make it worse than others of its kind.
    """

    kind: MomentKind
    text: str
    people: tuple[str, ...]
    head: Line | Deed
    rest: tuple[Line | Deed, ...] = ()
    rating: int = 0
    aggravation: int = 0

    @property
    def minute(self) -> int:
        return self.head.time if isinstance(self.head, Line) else self.head.minute

    @property
    def score(self) -> float:
        """Higher is more dramatic."""
        return WEIGHTS[self.kind] + self.rating / 2 + self.aggravation
