"""What a story is made of. All times are game minutes, and all sentences are in the scenario's language."""

from dataclasses import dataclass, field
from typing import Literal

from townsfolk.language.phrasebook import Phrasebook
from townsfolk.language.times import Calendar

MomentKind = Literal[
    "broken promise",
    "betrayal",
    "lie",
    "change of heart",
    "rumour comes home",
    "danger",
    "vote",
    "gathering",
    "shock",
]


@dataclass(frozen=True, slots=True)
class SpokenLine:
    """A line, word for word. `act` is what was done with it. `to` is empty if it was called out."""

    id: int
    minute: int
    speaker: str
    text: str
    to: tuple[str, ...]
    act: str = ""
    is_a_lie: bool = False
    in_confidence: bool = False


@dataclass(frozen=True, slots=True)
class Deed:
    """Something that was done or that happened, or else what came of a scene for the first of its `people`.

    `place` is a path, which is empty for the street, and None for what happened all over the town.
    """

    minute: int
    text: str
    people: tuple[str, ...] = ()
    place: str | None = None
    witnesses: tuple[str, ...] = ()
    things: tuple[str, ...] = ()
    """The names of the things and objects that it is about."""
    topics: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Scene:
    """A conversation, or what happened in one place within a short while. Its `id` counts from 1, in order of time.

    `why` is what the first speaker thought on choosing to talk. `witnesses` heard or saw it, and took no part.
    """

    id: int
    start: int
    end: int
    place: str | None
    where: str
    is_outdoors: bool
    people: tuple[str, ...]
    witnesses: tuple[str, ...]
    why: str
    lines: tuple[SpokenLine, ...]
    deeds: tuple[Deed, ...]
    outcomes: tuple[Deed, ...]
    topics: tuple[str, ...]
    things: tuple[str, ...]

    @property
    def beats(self) -> list[SpokenLine | Deed]:
        """The lines and the deeds, in order. Within a minute, what happened comes before what was said of it."""
        beats: list[SpokenLine | Deed] = [*self.deeds, *self.lines]
        return sorted(beats, key=lambda beat: beat.minute)


@dataclass(frozen=True, slots=True)
class Moment:
    """A piece of drama, which comes to a head in the `scene` with that id. `scenes` are all that belong to it."""

    kind: MomentKind
    minute: int
    text: str
    people: tuple[str, ...]
    score: float
    scene: int
    scenes: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Paragraph:
    """A model's telling of these scenes. `quotation` is one of their lines, which the model chose and did not write."""

    text: str
    scenes: tuple[int, ...]
    quotation: SpokenLine | None
    model: str


@dataclass(frozen=True, slots=True)
class Chapter:
    """One part of one day."""

    title: str
    scenes: tuple[Scene, ...]
    narration: tuple[Paragraph, ...] = ()


@dataclass(frozen=True)
class Story:
    """`moments` has the most dramatic first. `following` names whom or what it keeps to, if anything."""

    title: str
    description: str
    minds: str
    language: str | None
    chapters: tuple[Chapter, ...]
    moments: tuple[Moment, ...]
    calendar: Calendar = field(repr=False)
    say: Phrasebook = field(repr=False)
    following: str = ""

    @property
    def scenes(self) -> list[Scene]:
        """Those of every chapter, in order."""
        return [scene for chapter in self.chapters for scene in chapter.scenes]

    @property
    def moments_by_scene(self) -> dict[int, list[Moment]]:
        """By the id of the scene in which each comes to a head."""
        found: dict[int, list[Moment]] = {}
        for moment in self.moments:
            found.setdefault(moment.scene, []).append(moment)
        return found
