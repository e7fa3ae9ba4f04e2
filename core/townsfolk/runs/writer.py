"""The one writer of a run: it turns the clock until the end, a pause or a fault."""

import math
import shutil
import sqlite3
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import asdict
from typing import Any

from townsfolk.cognition.question import Question
from townsfolk.engine.events import Answered, Asked
from townsfolk.engine.inputs import Input
from townsfolk.engine.town import Entry, Turn
from townsfolk.errors import BudgetSpent, Paused, TownsfolkError
from townsfolk.memory.store import MemoryStore
from townsfolk.memory.vectors import Vectors
from townsfolk.minds.own import OwnMind
from townsfolk.minds.urgency import Urgency
from townsfolk.runs.folder import ON_REQUEST, Pause, RunFolder
from townsfolk.runs.forks import inherited_inputs
from townsfolk.runs.garbage import collecting_seldom
from townsfolk.runs.meter import open_ledger, price_the_unpriced
from townsfolk.runs.open_questions import OpenQuestions
from townsfolk.runs.options import Options
from townsfolk.runs.pending import as_stored, take_up_pending
from townsfolk.runs.stretches import continued
from townsfolk.runs.towns import open_clock, open_own_mind, open_town
from townsfolk.runs.vectors import embedder_of
from townsfolk.storage.inbox import INPUT, PAUSE, SEARCH, SPEED, Request
from townsfolk.storage.migrations import migrate
from townsfolk.storage.questions import StoredQuestion
from townsfolk.storage.snapshots import SnapshotKeeper

Progress = Callable[[int, int], object]
"""Called with the game minutes lived and the game minutes in all."""

_STORE_EVERY, _STORE_EVERY_PER_AGENT = 500, 2
"""Memories. Filling the store looks through every stream, so a large town does it less often."""
COMMIT_EVERY = 0.2
"""Seconds. A kill loses at most this much computing, and no reply."""
_SPARE = 32 * 2**20
"""Bytes of disk below which a run pauses, while it still can do so cleanly."""
PATIENCE = 30 * 60
"""Seconds for which a worker waits for the user's next move before it pauses."""


class PauseRequested(Paused):
    """A pause that the user asked for."""


def write(
    run: RunFolder,
    options: Options,
    speed: float | None = None,
    progress: Progress | None = None,
    *,
    patient: bool = False,
    minutes: int | None = None,
    journal_only: bool = False,
) -> None:
    """Returns when the run has finished or paused. `speed` is in game minutes a second; None is as fast as can be.

    It lives `minutes` at most. When the next move is the user's, a `patient` writer waits, and any other pauses.
    With `journal_only`, for a run that nobody can search meanwhile, the Chroma store is left for a later one to fill.
    """
    patience = PATIENCE if patient else 0
    write_by(
        lambda closing: Writer(run, closing, speed, progress, patience, journal_only).live(minutes), run, options, speed
    )


def write_by(live: Callable[[ExitStack], object], run: RunFolder, options: Options, speed: float | None) -> None:
    """Holds the run as live while `live` turns its clock, and records why that ended."""
    run.plugins.require()
    with run.writing(), collecting_seldom():
        try:
            _begin(run, options, speed)
            pause = None
            try:
                with ExitStack() as closing:
                    live(closing)
            except (Paused, KeyboardInterrupt, OSError, sqlite3.OperationalError) as error:
                pause = _pause_for(error)
            except Exception as error:
                pause = _pause_for(error)
                raise
            finally:
                run.mark_stopped(pause)
        except sqlite3.OperationalError as error:
            run.unsaved_pause = run.unsaved_pause or _pause_for(error)


def _begin(run: RunFolder, options: Options, speed: float | None) -> None:
    """Marks the run as live, in today's format and under today's rules."""
    journal = run.journal
    migrate(journal)
    open_ledger(run)
    price_the_unpriced(run, options)
    with journal.database.transaction():
        for request in journal.inbox.waiting():
            if request.kind not in (SEARCH, INPUT):
                journal.inbox.settle(request.number)  # It was meant for an earlier writer.
        journal.set(
            options=options.model_dump(),
            plugins=run.plugins.labels,
            running=True,
            reason=None,
            notices=None,
            speed=speed,
            waiting=None,
            starts=(journal.get("starts") or 0) + 1,
        )
        journal.set(stretches=[asdict(stretch) for stretch in continued(run.stretches, run.next_stretch())])


def _pause_for(error: BaseException) -> Pause:
    match error:
        case PauseRequested():
            return ON_REQUEST
        case BudgetSpent():
            return Pause("budget", str(error))
        case TownsfolkError():
            return Pause("fault", str(error))
        case KeyboardInterrupt():
            return Pause("fault", "Interrupted from the keyboard.")
        case OSError() | sqlite3.OperationalError():
            return Pause("fault", f"The run could not be written ({error}). Check the disk's free space, then resume.")
    return Pause("fault", f"Townsfolk failed: {error!r}")


class Writer:
    """Lives the run's minutes, and journals them."""

    def __init__(
        self,
        run: RunFolder,
        closing: ExitStack,
        speed: float | None,
        progress: Progress | None,
        patience: float,
        journal_only: bool,
    ) -> None:
        options, plugins = run.options, run.plugins
        self._run, self._journal = run, run.journal
        self._end, self._seed = run.end, options.seed
        self._speed, self._progress, self._patience = speed, progress, patience

        vectors = Vectors(embedder_of(options), run.journal.vectors)
        self._store = None if journal_only else MemoryStore(run.path / "memory", vectors)
        if self._store:
            closing.callback(self._store.close)
        self._memories_stored = self._store.count if self._store else 0
        self._town = open_town(run, run.fold(), vectors, run.scenario, plugins)
        self._clock = open_clock(self._town, plugins)
        self._snapshots = SnapshotKeeper(run.journal, run.scenario.first_minute)
        self._open_questions = self._open_the_mind(vectors, open_own_mind(plugins))
        self._is_one_move = False
        closing.push(lambda kind, *_: self._open_questions.close(kind is not KeyboardInterrupt, self._is_one_move))

        self._inherited_inputs = inherited_inputs(run)
        self._waiting_inputs: dict[int, Input] = {}
        # What has yet to be committed.
        self._entries: list[Entry] = []
        self._questions: list[StoredQuestion] = []
        self._inputs_taken: list[int] = []
        self._committed_until = self._town.now
        self._committed_at = -math.inf
        self._turned_at = time.monotonic()

    def _open_the_mind(self, vectors: Vectors, own_mind: OwnMind | None) -> OpenQuestions:
        return OpenQuestions(self._run, vectors, own_mind, self._end)

    def live(self, minutes: int | None) -> None:
        self._is_one_move = minutes is not None
        state = self._town.state
        stop = self._end if minutes is None else state.now + minutes
        if state.now < self._end or self._inherited_interludes():
            self._take_up_pending()
        while True:
            try:
                self._take_inherited_interludes()
                if state.now >= self._end:
                    break
                if state.now >= stop:
                    raise PauseRequested
                self._keep_pace()
                self._await_the_user()
                verdicts = self._open_questions.collect(self._clock.awaited(), self._attend)
            except Paused:
                # Between turns the state is whole, so the store and the snapshot can be brought up to date.
                self._finish()
                raise
            self._keep(self._clock.turn(verdicts, self._take_inputs()))
        self._finish()

    def _take_up_pending(self) -> None:
        taken_up = take_up_pending(self._journal, self._clock)
        for asked, question, key in taken_up.standing:
            self._send(asked, question, key)
        self._keep(taken_up.turn)

    def _send(self, asked: Asked, question: Question[Any, Any], key: str) -> None:
        is_owed = bool(self._town.state.players) and asked in self._clock.replies_owed()
        self._open_questions.send(asked, question, key, self._urgency_of(asked, question) if is_owed else None)

    def _urgency_of(self, asked: Asked, question: Question[Any, Any]) -> Urgency:
        """For a reply that is owed to a player."""
        return Urgency()

    def _inherited_interludes(self) -> list[Input]:
        inherited = self._inherited_inputs.get(self._town.now, ()) if self._town.state.started else ()
        return [given for given in inherited if given.game]

    def _take_inherited_interludes(self) -> None:
        """What a game did in a fork's parent, just before this minute."""
        for given in self._inherited_interludes():
            self._take_between_minutes(given)
            self._inherited_inputs[self._town.now].remove(given)

    def _take_between_minutes(self, given: Input) -> None:
        verdicts = self._open_questions.collect(self._clock.awaited_by(given), self._attend)
        self._keep(self._clock.interlude(given, verdicts))

    def _keep(self, turn: Turn) -> None:
        """Sends its questions off, and holds it for the next commit."""
        for asked, question in turn.questions:
            stored = as_stored(asked, question, self._seed)
            if asked.number in self._town.state.pending:  # It may have been withdrawn in the same minute.
                self._send(asked, question, stored.key)
            self._questions.append(stored)
        for entry in turn.entries:
            if isinstance(entry.event, Answered):
                self._open_questions.forget(entry.event.number)
        self._entries += turn.entries

    def _take_inputs(self) -> list[Input]:
        if not self._town.state.started:
            return []
        inputs = [*self._inherited_inputs.pop(self._town.now, ()), *self._waiting_inputs.values()]
        self._inputs_taken += self._waiting_inputs
        self._waiting_inputs = {}
        return inputs

    def _await_the_user(self) -> None:
        """The clock stands still while it is their move."""
        if (name := self._whose_move()) is None:
            return
        self._attend()
        give_up_at = time.monotonic() + self._patience
        if not self._waiting_inputs:
            self._journal.set(waiting=name)
        while not self._waiting_inputs:
            if time.monotonic() >= give_up_at:
                raise Paused(f"It is waiting for the next move of {name}, whom you play.")
            time.sleep(0.03)
            self._attend()
        self._journal.set(waiting=None)

    def _whose_move(self) -> str | None:
        """The one whom the user plays, if it is theirs. A fork that is repeating its parent's visit has it already."""
        name = self._clock.waits_for()
        if name is None or any(given.move for inputs in self._inherited_inputs.values() for given in inputs):
            return None
        return name

    def _keep_pace(self) -> None:
        if time.monotonic() - self._committed_at > COMMIT_EVERY:
            self._attend()
        if self._speed and self._is_worth_watching():
            while self._speed and (wait := self._turned_at + 1 / self._speed - time.monotonic()) > 0:
                self._attend()
                time.sleep(min(wait, 0.1))
        self._turned_at = time.monotonic()

    def _is_worth_watching(self) -> bool:
        """Nobody wants to watch a sleeping town, so nights pass at once. So does a move of the user's."""
        state = self._town.state
        if not state.started or any(agent.played and not agent.is_player for agent in state.agents.values()):
            return False
        return any(agent.awake and not agent.is_player for agent in state.agents.values())

    def _attend(self) -> None:
        """Between turns: commits, fills the store, and reads the inbox."""
        self._commit()
        if shutil.disk_usage(self._run.path).free < _SPARE:
            raise Paused(f"The disk has less than {_SPARE // 2**20} MB free. Make some room, then resume.")
        state = self._town.state
        self._snapshots.take_if_due(state)
        if state.memories - self._memories_stored >= max(_STORE_EVERY, _STORE_EVERY_PER_AGENT * len(state.agents)):
            self._fill_store(unrated_too=False)
        for request in self._journal.inbox.waiting():
            self._serve(request)

    def _serve(self, request: Request) -> None:
        inbox = self._journal.inbox
        if request.kind == INPUT:
            self._waiting_inputs.setdefault(request.number, Input.model_validate_json(request.body))
        elif request.kind == SEARCH and self._store:
            self._fill_store(unrated_too=True)
            inbox.settle(request.number, self._store.search(**request.body))
        else:
            inbox.settle(request.number)
        if request.kind == PAUSE:
            raise PauseRequested
        if request.kind == SPEED:
            self._speed = request.body
            self._journal.set(speed=request.body)

    def _commit(self) -> None:
        now, first = self._town.now, self._run.scenario.first_minute
        if self._entries or now != self._committed_until:
            self._journal.commit(self._entries, self._questions, now, self._inputs_taken)
            self._entries, self._questions, self._inputs_taken = [], [], []
            self._committed_until = now
        self._committed_at = time.monotonic()
        if self._progress:
            self._progress(now - first, self._end - first)

    def _fill_store(self, *, unrated_too: bool) -> None:
        state = self._town.state
        if self._store:
            self._store.catch_up((agent.stream for agent in state.everyone.values()), unrated_too=unrated_too)
        self._memories_stored = state.memories

    def _finish(self) -> None:
        self._commit()
        self._snapshots.take(self._town.state)
        self._fill_store(unrated_too=True)
        if self._store:
            self._journal.set(stored=self._journal.head()[0])
