"""A run's story, for a client that shows it while the run goes on."""

import threading
import time

from townsfolk.analysis.history import History
from townsfolk.api.runs import Run
from townsfolk.memory.topics import Matcher
from townsfolk.storytelling.building import story_of
from townsfolk.storytelling.formats import captions
from townsfolk.storytelling.narration import Narrator
from townsfolk.storytelling.parts import Chapter, Moment, Paragraph, Scene, SpokenLine, Story

__all__ = ["Chapter", "Moment", "Narrator", "Paragraph", "Scene", "SpokenLine", "Story", "StoryReader", "captions"]

_LEAST_REST, _REST_FOR_EACH_SECOND = 5, 20
"""Seconds. A live run's story is made no more often than this, so that making it takes little from the run."""


class StoryReader:
    """Keeps a run's whole story, and makes it again when the run has gone on. Any thread may use it."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._matchers: dict[str, Matcher] = {}
        self._making = threading.Lock()
        self._made: tuple[tuple[int, int], Story] | None = None
        self._rest_ends = 0.0
        self._edition = 0, 0

    def edition(self, *, is_live: bool) -> tuple[int, int]:
        """Changes when the story is worth asking for again. It does not wait for the story."""
        is_resting = self._making.locked() or time.monotonic() < self._rest_ends
        if not (is_live and is_resting):
            self._edition = self._run.folder.journal.head()
            self._rest_ends = max(self._rest_ends, time.monotonic() + _LEAST_REST)
        return self._edition

    def story(self) -> Story:
        """As the run now stands."""
        with self._making:
            history, began = History(self._run.folder), time.monotonic()
            if self._made is None or self._made[0] != (history.last, history.now):
                self._made = (history.last, history.now), story_of(history, self._matchers)
                self._rest_ends = time.monotonic() + _REST_FOR_EACH_SECOND * (time.monotonic() - began)
            return self._made[1]
