"""One agent's memory stream. Nothing is ever dropped from it."""

from array import array
from collections.abc import Iterable

from townsfolk.memory.records import Memory


class Stream:
    """`importance` and `accessed` run parallel to `memories`. An importance of 0 means not yet rated."""

    def __init__(self) -> None:
        self.memories: list[Memory] = []
        self.importance = array("b")
        self.accessed = array("q")
        self.ratings: dict[str, int] = {}
        self.unrated: dict[str, list[int]] = {}
        self._positions: dict[int, int] = {}

    def add(self, memory: Memory, importance: int | None) -> int:
        """Returns its importance: the one given, else what the same text was rated before, else 0."""
        rating = importance or self.ratings.get(memory.text, 0)
        position = self._positions[memory.id] = len(self.memories)
        self.memories.append(memory)
        self.importance.append(rating)
        self.accessed.append(memory.time)
        if not rating:
            self.unrated.setdefault(memory.text, []).append(position)
        return rating

    def rate(self, memory_id: int, rating: int) -> list[Memory]:
        """Rates the memory and every other with the same text. Returns them."""
        text = self.get(memory_id).text
        self.ratings[text] = rating
        positions = self.unrated.pop(text, [])
        for position in positions:
            self.importance[position] = rating
        return [self.memories[position] for position in positions]

    def touch(self, ids: Iterable[int], minute: int) -> None:
        for memory_id in ids:
            self.accessed[self._positions[memory_id]] = minute

    def get(self, memory_id: int) -> Memory:
        return self.memories[self._positions[memory_id]]

    def rating(self, memory_id: int) -> int:
        return self.importance[self._positions[memory_id]]
