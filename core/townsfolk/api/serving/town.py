"""A run that is served: it goes on in a thread of this process, and any thread may read it and ask things of it."""

import hashlib
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AbstractContextManager
from functools import cached_property
from typing import Any
from uuid import uuid4

from townsfolk.api.runs import Run, options_to_go_on
from townsfolk.api.serving import views
from townsfolk.api.serving.events import SHOWN, Journalled, shown
from townsfolk.api.serving.replies import AnswerFinder, Done, done
from townsfolk.engine.fold import apply
from townsfolk.engine.inputs import LONGEST_LINE, PATIENCE, ClockChange, PlayerMove
from townsfolk.errors import InputError
from townsfolk.runs.folder import RunFolder
from townsfolk.runs.serving.keeper import Keeper
from townsfolk.runs.serving.link import Draft, GameRequest, IdReused, NotNow, Receipt, Signal, Standing, Unknown, Wish
from townsfolk.runs.serving.moves import MOST_PLAYERS
from townsfolk.scenario.directory import Directory
from townsfolk.scenario.fields import Money, Name
from townsfolk.scenario.interventions import Intervention

__all__ = [
    "FASTEST",
    "LONGEST_LINE",
    "MOST_PLAYERS",
    "PATIENCE",
    "ClockChange",
    "Draft",
    "IdReused",
    "Intervention",
    "Money",
    "Name",
    "NotNow",
    "PlayerMove",
    "Receipt",
    "ServedTown",
    "Signal",
    "Standing",
    "Unknown",
    "Wish",
]

FASTEST = 1000
"""Game minutes a second."""


class ServedTown:
    """`changes` are options, as for `Run.resume`. Nothing is written until it is started."""

    def __init__(self, run: Run, speed: float, paused: bool, changes: dict[str, Any]) -> None:
        if not 0 < speed <= FASTEST:
            raise InputError(f"The speed must be more than 0 game minutes a second, and at most {FASTEST}.")
        if run.status == "running":
            raise InputError(f"{run.path} is running already, in another process. Pause that one first.")
        options = options_to_go_on(run, changes)
        # Each has a connection of its own, so that neither waits for the other, nor for the caller's.
        self._run, self._written = RunFolder(run.path), RunFolder(run.path)
        self._written.given_plugins = run.folder.given_plugins
        self._keeper = Keeper(self._written, options, speed, paused)
        self._link = self._keeper.link
        self._folding = threading.Lock()
        self._folded = self._link.standing.last
        self._state = self._run.fold(streams_of=())

    def start(self) -> None:
        """Returns once the town has its people."""
        self._keeper.start()

    def stop(self) -> None:
        """Pauses the run once the calls in flight are back. Requests that are waiting are refused."""
        self._keeper.close()

    def close(self) -> None:
        """After it has stopped."""
        self._run.journal.close()
        self._written.journal.close()

    @property
    def standing(self) -> Standing:
        """How far it has got."""
        return self._link.standing

    def listening(self, listener: Callable[[Signal], object]) -> AbstractContextManager[None]:
        """Has the listener told of each new standing and draft, in any thread. It must not wait."""
        return self._link.listening(listener)

    def ask(self, wish: Wish, request_id: str | None = None) -> Future[Receipt]:
        """It is done once for each id. The future fails with InputError if refused, or Paused if the run stops."""
        asked = f"{type(wish).__name__} {wish.model_dump_json(exclude_defaults=True)}"
        request = GameRequest(request_id or uuid4().hex, hashlib.sha256(asked.encode()).hexdigest()[:16], wish)
        self._link.post(request)
        return request.answer

    def done(self, receipt: Receipt) -> Done:
        """What a game is told of a request."""
        return done(receipt, self._run)

    def answer_to(self, receipt: Receipt) -> AnswerFinder:
        """For the receipt of a player's line."""
        return AnswerFinder(self._run, receipt)

    def events(self, after: int, until: int) -> list[Journalled]:
        """Those whose ids lie past `after` and up to `until`."""
        rows = self._run.journal.numbered(*SHOWN, after=after, until=until)
        return [event for number, entry in rows if (event := shown(number, entry, self._run.scenario))]

    @cached_property
    def map(self) -> views.Map:
        """All that never changes."""
        return views.map_of(self._run.scenario, self._run.world)

    def clock(self, standing: Standing | None = None) -> views.Clock:
        """As it is now, or as it was at that standing."""
        return views.clock_of(standing or self.standing, self._run.scenario)

    def snapshot(self) -> views.Snapshot:
        """All that changes, as it is now."""
        scenario, world, state = self._run.scenario, self._run.world, self._state
        with self._folding:
            standing = self.standing
            for entry in self._run.journal.entries_without_streams((), self._folded, standing.last):
                apply(entry.event, state, entry.minute)
            self._folded, state.now = standing.last, standing.now
            people = [views.person_of(agent, state, scenario, world) for agent in state.agents.values()]
            things = views.things_of(state, world)
        return views.Snapshot(
            last_event=standing.last,
            clock=self.clock(standing),
            agents=tuple(one for one in people if one.simulated),
            players=tuple(one for one in people if not one.simulated),
            things=things,
        )

    def agent(self, name: str) -> views.Person:
        """A first name will do."""
        return _named("agent in the town", name, self.snapshot().agents)

    def player(self, name: str) -> views.Person:
        """One who is in the town."""
        return _named("player in the town", name, self.snapshot().players)


def _named(kind: str, name: str, people: tuple[views.Person, ...]) -> views.Person:
    by_name = {one.name: one for one in people}
    directory = Directory(kind, by_name, by_first_name=True)
    found = directory.matches(name)
    if len(found) != 1:
        raise (InputError if found else Unknown)(directory.complaint(name).strip())
    return by_name[found[0]]
