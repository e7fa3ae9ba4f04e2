"""A memory, and where it came from."""

from dataclasses import dataclass
from typing import Literal

MemoryKind = Literal["seed", "observation", "conversation", "plan", "reflection"]


@dataclass(frozen=True, slots=True)
class Source:
    """What `subject` and `detail` hold depends on `how`.

    authored: `detail` is the persona's field, and `subject` the other person of a relationship.
        It is `dated` if the author said when it happened.
    seen: `subject` is the person or object, and `detail` what was seen of it. Both are empty for one's own steps.
    heard: `subject` is the speaker of `line`, and `detail` "overheard" or "confided" if it was.
    examined: `subject` is the object, and `detail` its detail.
    announced: `subject` is the sender, if there is one, and `detail` the words.
    interviewed: `detail` is the interviewer's role.
    derived: `evidence` lists the memories. `subject` is the partner of a talk, and `detail` "talk" or "impression".
        `others` took part too.
    """

    how: Literal["authored", "seen", "heard", "whispered", "derived", "examined", "announced", "interviewed"]
    subject: str = ""
    detail: str = ""
    line: int | None = None
    evidence: tuple[int, ...] = ()
    others: tuple[str, ...] = ()
    dated: bool = False

    @property
    def is_news_from_outside(self) -> bool:
        """Whether it is a way for news to enter the town during a run."""
        if self.how == "seen":
            return "/" in self.subject
        return self.how in ("whispered", "examined", "announced", "interviewed")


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


def quoted(memory: Memory) -> str:
    """The words themselves, in the memory of a line, a whisper, an announcement or a clue."""
    text = memory.text
    if text.endswith("”") and "：“" in text:
        return text.partition("：“")[2][:-1]
    return text.partition(': "')[2].removesuffix('"')
