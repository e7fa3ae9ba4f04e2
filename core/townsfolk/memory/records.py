"""A memory, and where it came from."""

from dataclasses import dataclass
from typing import Literal

MemoryKind = Literal["seed", "observation", "conversation", "plan", "reflection"]


@dataclass(frozen=True, slots=True)
class Source:
    """What `subject` and `detail` hold depends on `how`.

    authored: `detail` is the persona's field, and `subject` the other person of a relationship.
    seen: `subject` is the person or object, and `detail` what was seen of it. Both are empty for one's own steps.
    heard: `subject` is the speaker of `line`, and `detail` is "overheard" for one who was not addressed.
    derived: `evidence` lists the memories. `subject` is the partner of a talk, and `detail` "talk" or "impression".
    """

    how: Literal["authored", "seen", "heard", "whispered", "derived"]
    subject: str = ""
    detail: str = ""
    line: int | None = None
    evidence: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Memory:
    """Importance and last access change, so the stream keeps them."""

    id: int
    agent: str
    time: int
    kind: MemoryKind
    text: str
    source: Source


@dataclass(frozen=True, slots=True)
class Recalled:
    """A memory as a question holds it, with the three scaled scores that retrieved it, if it was retrieved."""

    memory: Memory
    rating: int
    recency: float | None = None
    importance: float | None = None
    relevance: float | None = None

    @property
    def text(self) -> str:
        return self.memory.text
