"""How many calls go to a server at once, and how soon."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from townsfolk.errors import Paused


class Pace:
    """Threads share one. `limit` is halved when the server is overloaded, and creeps back as it answers.

    No other call begins while an urgent one waits or, with `urgent_goes_alone`, until it has ended. That is for a
    server whose calls slow one another down.
    """

    def __init__(self, most: int, urgent_goes_alone: bool = False) -> None:
        self.limit = float(most)
        self.in_flight = 0
        self.stopped: str | None = None
        """Why nothing more is sent."""
        self.heard_at = time.monotonic()
        """When a call last ended, or the first of those in flight began."""
        self._most = most
        self._going_alone = self._crowd = 0
        self._urgent_goes_alone = urgent_goes_alone
        self._urgent_waiting = self._urgent_in_flight = 0
        self._not_before = self._halved_at = 0.0
        self._changed = threading.Condition()

    @contextmanager
    def turn(self, alone: bool = False, urgent: bool = False) -> Iterator[None]:
        """Round a call. One that goes `alone` holds the others back. Raises Paused once it is stopped."""
        with self._changed:
            self._going_alone += alone
            self._urgent_waiting += urgent
            while not self.stopped and not self._has_room(alone, urgent):
                self._changed.wait(0.05)
            self._urgent_waiting -= urgent
            if self.stopped:
                raise Paused(self.stopped)
            if not self.in_flight:
                self.heard_at = time.monotonic()
            self.in_flight += 1
            self._urgent_in_flight += urgent
        try:
            yield
        finally:
            with self._changed:
                self.in_flight -= 1
                self._urgent_in_flight -= urgent
                self._going_alone -= alone
                self.heard_at = time.monotonic()
                self._changed.notify_all()

    def _has_room(self, alone: bool, urgent: bool) -> bool:
        if time.monotonic() < self._not_before:
            return False
        gives_way = self._urgent_waiting or (self._urgent_goes_alone and self._urgent_in_flight)
        if gives_way and not (urgent or alone):  # One that goes alone holds the urgent ones back too.
            return False
        return not self.in_flight if alone else not self._going_alone and self.in_flight < int(self.limit)

    def speed_up(self) -> None:
        """After a call that was answered."""
        with self._changed:
            self.limit = min(self._most, self.limit + 0.25 / self.limit)

    def halve(self, once_in: float) -> int:
        """After a call that was one too many. Those that fail within `once_in` seconds of it count as the same.

        Returns how many were in flight when the first of them failed.
        """
        with self._changed:
            if time.monotonic() - self._halved_at > once_in:
                self._crowd, self._halved_at = self.in_flight + 1, time.monotonic()
                self.limit = max(1.0, min(self.limit, self._crowd) / 2)
            return self._crowd

    def stay_below(self, calls: int) -> None:
        """So many never go at once again."""
        with self._changed:
            self._most = max(1, min(self._most, calls - 1))
            self.limit = min(self.limit, self._most)

    def hold(self, seconds: float) -> None:
        """No call begins for so long."""
        with self._changed:
            self._not_before = max(self._not_before, time.monotonic() + seconds)

    def sleep(self, seconds: float) -> None:
        """It wakes early if it is stopped."""
        with self._changed:
            self._changed.wait_for(lambda: self.stopped, seconds)

    def stop(self, reason: str) -> str:
        """Calls that are waiting give up. Returns the first reason that was given."""
        with self._changed:
            self.stopped = self.stopped or reason
            self._changed.notify_all()
            return self.stopped
