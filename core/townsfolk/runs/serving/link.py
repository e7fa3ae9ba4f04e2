"""What passes between a game's threads and the writer of the run that is served to it."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal

from townsfolk.engine.inputs import ClockChange, PlayerMove
from townsfolk.engine.state import LONG_AGO
from townsfolk.errors import InputError, Paused
from townsfolk.scenario.interventions import Intervention

MOST_WAITING = 256
HELD = LONG_AGO
"""The `until` of a clock that is paused."""

ClockState = Literal["waking", "running", "advancing", "paused", "finished", "elsewhere"]
Wish = PlayerMove | ClockChange | Intervention


class Unknown(InputError):
    """A request names someone or something that the town does not have."""


class NotNow(InputError):
    """A request is well formed, and cannot be met as things stand."""


class IdReused(InputError):
    """A request has the id of an earlier one that asked for something else."""


@dataclass(frozen=True, slots=True)
class Receipt:
    """A request that is in the journal. `event` is the number of its first event, and `wish` has its names in full."""

    id: str
    fingerprint: str
    event: int
    minute: int
    wish: Wish
    is_repeated: bool = False


@dataclass(frozen=True, eq=False)
class GameRequest:
    """Its `answer` comes once it is in the journal, or has been refused."""

    id: str
    fingerprint: str
    wish: Wish
    answer: Future[Receipt] = field(default_factory=Future)


@dataclass(frozen=True, slots=True)
class Standing:
    """How far the journal has got, and how the clock is going. `last` is the number of the latest event."""

    last: int
    now: int
    end: int
    state: ClockState
    speed: float | None
    reason: str | None = None
    is_attended: bool = True
    """Whether the run's writer is here, to take the answers that are owed."""


@dataclass(frozen=True, slots=True)
class Draft:
    """A reply so far, of which `added` is new. With no `text`, the words that were shown are taken back."""

    conversation: int
    speaker: str
    to: str
    text: str
    added: str


Signal = Standing | Draft


class GameLink:
    """It outlasts each writer. The clock runs at `speed` unless it has a minute to stop at, `until`."""

    def __init__(self, standing: Standing, until: int | None) -> None:
        self.standing = standing
        self.speed, self.until = standing.speed, until
        self.is_closing = False
        self.wake = threading.Event()
        """Is set whenever the writer may have something to do."""
        self.in_order = threading.RLock()
        """Is held by whoever publishes, so that every listener gets the same signals in the same order."""
        self._requests: list[GameRequest] = []
        self._queueing = threading.Lock()
        self._listeners: list[Callable[[Signal], object]] = []

    def post(self, request: GameRequest) -> None:
        """Once it is posted it cannot be called off, so a client that hangs up may send it again to learn the end."""
        with self._queueing:
            if self.is_closing:
                raise Paused("The bridge is closing.")
            if len(self._requests) >= MOST_WAITING:
                raise Paused(f"{MOST_WAITING} requests are waiting for the town already. Try again shortly.")
            request.answer.set_running_or_notify_cancel()
            self._requests.append(request)
        self.wake.set()

    def waiting(self) -> list[GameRequest]:
        """The oldest first."""
        with self._queueing:
            return list(self._requests)

    def settle(self, request: GameRequest, answer: Receipt | Exception) -> None:
        """Gives the request its answer."""
        with self._queueing:
            self._requests.remove(request)
        if isinstance(answer, Exception):
            request.answer.set_exception(answer)
        else:
            request.answer.set_result(answer)

    def close(self) -> None:
        """No more requests are taken, and the writer pauses."""
        with self._queueing:
            self.is_closing = True
        self.wake.set()

    def publish(self, signal: Signal) -> None:
        """Tells every listener, unless it is a standing that has not changed."""
        with self.in_order:
            if signal == self.standing:
                return
            if isinstance(signal, Standing):
                self.standing = signal
            for listener in self._listeners:
                listener(signal)

    @contextmanager
    def listening(self, listener: Callable[[Signal], object]) -> Iterator[None]:
        """The listener is called in any thread, and must not wait."""
        self._listeners = [*self._listeners, listener]
        try:
            yield
        finally:
            self._listeners = [other for other in self._listeners if other is not listener]
