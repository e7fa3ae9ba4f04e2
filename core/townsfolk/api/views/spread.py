"""How a piece of news has travelled, and what has become of a secret."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from townsfolk.analysis import secrets
from townsfolk.analysis.belief import Belief, ask_belief, stored_beliefs
from townsfolk.analysis.comparison import figures
from townsfolk.analysis.history import History
from townsfolk.analysis.spread import Guest, Occasion, Spread, Telling, trace
from townsfolk.api.runs import Run
from townsfolk.api.views.memories import MemoryView, memory_view
from townsfolk.engine.records import Line
from townsfolk.memory.topics import Matcher, Stance, typed_topic
from townsfolk.runs.interviews import SURVEY, Interviewer
from townsfolk.runs.vectors import matcher_for
from townsfolk.scenario.models import Topic

__all__ = ["Belief", "Guest", "SecretFate", "Telling", "TopicFigures", "TopicSpread", "TopicTracer"]


@dataclass(frozen=True, slots=True)
class TopicFigures:
    """The names behind each count by which two runs' topics are compared."""

    knows: tuple[str, ...]
    heard_denied: tuple[str, ...]
    agreed: tuple[str, ...]
    withdrew: tuple[str, ...]
    attended: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class TopicSpread:
    """Who knows a topic at `minute`, and how each came to."""

    topic: Topic
    minute: int
    learned: Mapping[str, MemoryView]
    """The memory by which each came to know it."""
    knew_at_start: tuple[str, ...]
    invented: Mapping[str, Line]
    """The line in which each stated it with no memory of it."""
    told: tuple[Telling, ...]
    notices: tuple[tuple[MemoryView, Stance], ...]
    """The whispers, announcements and finds that deny or doubt it, and have no teller."""
    guests: tuple[Guest, ...]
    figures: TopicFigures
    gathering: Occasion | None = None
    """Where and when its gathering is, after any move."""
    personas: frozenset[str] = frozenset()
    """The names of the run's personas. A teller who is not among them was a visitor."""
    beliefs: tuple[Belief, ...] = ()
    """What people said that they believed, at each moment up to `minute` of which they have been asked."""


@dataclass(frozen=True, slots=True)
class SecretFate:
    """To whom a secret was confided, who leaked it, and which lines were lies about it."""

    spread: TopicSpread
    owner: str
    may_be_confided: bool
    confided_to: tuple[str, ...]
    leaked_by: tuple[str, ...]
    leaks: tuple[Telling, ...]
    lies: tuple[Line, ...]


class TopicTracer:
    """Traces topics through one run. Keep it between calls: it remembers which sentences it has judged."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._matchers: dict[str, Matcher] = {}

    def spread(self, topic: str, minute: int | None = None) -> TopicSpread:
        """`topic` is the id of one of the scenario's topics or secrets, or else any words to look for."""
        history = History(self._run.folder, minute)
        matcher = self._matcher(topic)
        return _spread_view(self._run, matcher.topic, history.now, trace(history, matcher))

    def ask_belief(
        self, topic: str, minute: int | None = None, progress: Callable[[int, int], object] | None = None
    ) -> list[Belief]:
        """Asks everyone whether they believe it. The answers are kept with the run, and change nothing in its story."""
        folder, matcher = self._run.folder, self._matcher(topic)
        interviewer = Interviewer(folder, minute, SURVEY, reuses=True)
        return ask_belief(interviewer, matcher.topic, trace(History(folder, minute), matcher), progress=progress)

    def secret(self, secret: str, minute: int | None = None) -> SecretFate | None:
        """What has become of the secret with that id, or None if the scenario has no such secret."""
        kept = self._run.scenario.secrets.get(secret)
        if kept is None:
            return None
        history = History(self._run.folder, minute)
        fate = secrets.fate(history, kept, self._matchers)
        return SecretFate(
            spread=_spread_view(self._run, kept.truth, history.now, fate.spread),
            owner=kept.owner,
            may_be_confided=bool(kept.secret.confide_to),
            confided_to=tuple(dict.fromkeys(telling.listener for telling in fate.confided)),
            leaked_by=tuple(fate.leaked_by),
            leaks=tuple(fate.leaks),
            lies=tuple(fate.lies),
        )

    def lies(self, minute: int | None = None) -> frozenset[int]:
        """The ids of the lines that their speakers knew to be false."""
        return frozenset(secrets.lies(History(self._run.folder, minute), self._matchers))

    def first_telling(self) -> Telling | None:
        """The first time that any of the scenario's topics was passed to someone who did not know it."""
        tellings = (told for topic in self._run.scenario.topics for told in self.spread(topic.id).told)
        return min((told for told in tellings if told.first), key=lambda told: told.time, default=None)

    def _matcher(self, name: str) -> Matcher:
        if name not in self._matchers:
            topic = self._run.scenario.traced.get(name) or typed_topic(name)
            self._matchers[name] = matcher_for(self._run.folder, topic)
        return self._matchers[name]


def _spread_view(run: Run, topic: Topic, minute: int, spread: Spread) -> TopicSpread:
    return TopicSpread(
        topic=topic,
        minute=minute,
        learned={name: memory_view(memory) for name, memory in spread.learned.items()},
        knew_at_start=tuple(spread.knew_at_start),
        invented=spread.invented,
        told=tuple(spread.told),
        notices=tuple((memory_view(memory), stance) for memory, stance in spread.notices),
        guests=tuple(spread.guests),
        gathering=spread.gathering,
        personas=frozenset(run.scenario.by_name),
        beliefs=tuple(stored_beliefs(run.folder, topic, spread, minute)),
        figures=TopicFigures(**{figure: tuple(names) for figure, names in figures(spread).items()}),
    )
