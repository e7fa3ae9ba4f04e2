"""The writer of a run that is served. Whatever it waits for, it takes the game's requests meanwhile."""

import math
import time
from contextlib import ExitStack
from dataclasses import replace
from typing import Any
from uuid import uuid4

from townsfolk.cognition.conversing.recollection import expect_a_line
from townsfolk.cognition.conversing.speech import LineQuestion
from townsfolk.cognition.question import Question
from townsfolk.engine.events import Answered, Asked, InputTaken, Said
from townsfolk.engine.inputs import ClockChange, FromGame, Input, PlayerMove
from townsfolk.engine.town import Turn
from townsfolk.errors import InputError, Paused
from townsfolk.memory.vectors import Vectors
from townsfolk.minds.own import OwnMind
from townsfolk.minds.urgency import Urgency
from townsfolk.runs.folder import RunFolder
from townsfolk.runs.live_inputs import checked_intervention, references
from townsfolk.runs.open_questions import OpenQuestions
from townsfolk.runs.serving.drafts import ReplyDraft
from townsfolk.runs.serving.link import HELD, ClockState, GameLink, GameRequest, IdReused, Receipt, Standing
from townsfolk.runs.serving.moves import checked_move, must_wait
from townsfolk.runs.writer import COMMIT_EVERY, PauseRequested, Writer
from townsfolk.storage.inbox import SPEED, Request

_AHEAD = 120
"""Game minutes. A town that a game is using is never nearer than this to its end."""


class ServedWriter(Writer):
    """A request is answered only once it has been committed, so nothing that a game was told of can be lost."""

    def __init__(self, run: RunFolder, closing: ExitStack, link: GameLink) -> None:
        self._link = link
        super().__init__(run, closing, link.speed, None, 0, journal_only=False)
        closing.callback(self._close_drafts)
        self._names = references(run)
        self._drafts: dict[int, ReplyDraft] = {}
        self._receipts: dict[str, Receipt] = {}
        self._last_clock_change = ""
        for number, entry in self._journal.numbered(InputTaken):
            assert isinstance(entry.event, InputTaken)
            self._note(entry.event.given, number, entry.minute)
        self._attended_at = -math.inf
        self._visitor_to_move: str | None = None

    def _open_the_mind(self, vectors: Vectors, own_mind: OwnMind | None) -> OpenQuestions:
        return OpenQuestions(self._run, vectors, own_mind, math.inf, self._link.wake.set)

    def serve(self) -> None:
        """Returns at the run's end. Raises Paused if it is stopped before."""
        self._take_up_pending()
        self._commit()
        while True:
            try:
                if not self._await_the_next_minute():
                    break
                verdicts = self._open_questions.collect(self._clock.awaited(), self._attend)
            except Paused:
                self._finish()
                raise
            self._turned_at = time.monotonic()
            self._keep(self._clock.turn(verdicts, self._take_inputs()))
        self._finish()

    # The clock.

    @property
    def _is_awake(self) -> bool:
        """The first minute puts everyone in their place, so nothing of the game's is taken before it."""
        return self._town.now > self._run.scenario.first_minute

    def _await_the_next_minute(self) -> bool:
        """Until it is time for it, and its answers have come. False if the run is at its end, and nothing is owed."""
        link = self._link
        while True:
            link.wake.clear()
            if link.is_closing:
                raise PauseRequested
            self._take_inherited_interludes()
            while self._is_awake and (self._take_a_reply() or self._take_a_request()):
                pass
            if time.monotonic() - self._attended_at > COMMIT_EVERY:
                self._attend()
                self._open_questions.check_the_server()
                self._attended_at = time.monotonic()
            if self._town.now >= self._end and not self._clock.replies_owed():
                return False
            wait = self._seconds_to_wait()
            if wait <= 0 and self._open_questions.are_ready(self._clock.awaited()):
                return True
            self._commit()
            link.wake.wait(wait if 0 < wait < COMMIT_EVERY else COMMIT_EVERY)

    def _seconds_to_wait(self) -> float:
        link, now = self._link, self._town.now
        visitor = None if self._waiting_inputs else self._whose_move()
        if visitor != self._visitor_to_move:
            self._commit()
            self._journal.set(waiting=visitor)
            self._visitor_to_move = visitor
        if not self._is_awake:
            return 0
        if visitor or now >= self._end:
            return math.inf
        if link.until is not None:
            return 0 if now < link.until else math.inf
        return self._turned_at + 1 / link.speed - time.monotonic() if link.speed else 0

    def _clock_state(self) -> ClockState:
        now, until = self._town.now, self._link.until
        if now >= self._end:
            return "finished"
        if not self._is_awake:
            return "waking"
        if until is None:
            return "running"
        return "advancing" if now < until else "paused"

    def _change_the_clock(self, change: ClockChange) -> None:
        link = self._link
        link.until = HELD if change.kind == "pause" else change.until
        if change.kind == "pace":
            link.speed = change.speed
            self._journal.set(speed=change.speed)

    def _put_off_the_end(self, end: int) -> None:
        if end > self._end:
            hours = (end - self._run.scenario.first_minute) / 60
            self._journal.set(options=self._run.options.changed(hours=hours).model_dump())
            self._end = end

    def _serve(self, request: Request) -> None:
        super()._serve(request)
        if request.kind == SPEED:
            self._link.speed = request.body

    def _commit(self) -> None:
        with self._link.in_order:
            super()._commit()
            name = self._visitor_to_move
            reason = name and f"The clock waits for the next move of {name}, who is played outside the game."
            self._link.publish(
                Standing(*self._journal.head(), self._end, self._clock_state(), self._link.speed, reason)
            )

    # Requests.

    def _take_a_request(self) -> bool:
        """The oldest that need not wait. Returns whether there was one."""
        for request in self._link.waiting():
            try:
                receipt = self._repeat(request) or self._take(request)
            except _Refusal as refusal:
                self._link.settle(request, refusal.error)
                return True
            if receipt:
                self._link.settle(request, receipt)
                return True
        return False

    def _repeat(self, request: GameRequest) -> Receipt | None:
        """An advance that a restart cut short is finished, unless the clock has been changed since."""
        earlier = self._receipts.get(request.id)
        if earlier is None:
            return None
        if earlier.fingerprint != request.fingerprint:
            raise _Refusal(IdReused(f'The id "{request.id}" was that of another request. Give each its own.'))
        if isinstance(earlier.wish, ClockChange) and earlier.id == self._last_clock_change:
            self._change_the_clock(earlier.wish)
            self._commit()
        return replace(earlier, is_repeated=True)

    def _take(self, request: GameRequest) -> Receipt | None:
        """None if it must wait."""
        try:
            given = self._as_input(request)
            assert given.game
            if given.game.player and must_wait(self._town, given.game.player):
                return None
            self._put_off_the_end(self._end_needed_by(given.game))
        except InputError as error:
            raise _Refusal(error) from None
        if given.game.clock:
            self._change_the_clock(given.game.clock)
        self._take_between_minutes(given)
        if given.game.player and (player := self._town.state.agents.get(given.game.player.who)):
            for agent in self._town.in_sight_of(player):  # So that a first reply need not wait for this.
                expect_a_line(self._town, agent, player.name)
        return self._receipts[request.id]

    def _as_input(self, request: GameRequest) -> Input:
        wish, mark = request.wish, FromGame(id=request.id, fingerprint=request.fingerprint)
        if isinstance(wish, PlayerMove):
            return Input(game=mark.model_copy(update={"player": checked_move(self._town, self._names, wish)}))
        if isinstance(wish, ClockChange):
            start = max(self._town.now, self._link.until or HELD)
            change = wish.model_copy(update={"until": start + wish.minutes if wish.kind == "advance" else None})
            return Input(game=mark.model_copy(update={"clock": change}))
        self._commit()  # The check reads the journal.
        players = [agent.name for agent in self._town.state.agents.values() if agent.is_player]
        written = wish.model_dump(mode="json", exclude_defaults=True)
        return Input(game=mark, intervention=checked_intervention(self._run, written, players))

    def _end_needed_by(self, game: FromGame) -> int:
        is_ending_something = (game.clock and game.clock.kind == "pause") or (
            game.player and game.player.kind == "leave"
        )
        if is_ending_something:
            return self._end
        return game.clock.until if game.clock and game.clock.until is not None else self._town.now + _AHEAD

    def _take_between_minutes(self, given: Input) -> None:
        verdicts = self._open_questions.collect(self._clock.awaited_by(given), self._attend)
        number = self._journal.head()[0] + len(self._entries) + 1
        turn = self._clock.interlude(given, verdicts)
        with self._link.in_order:  # No word of a reply is published before the line that it answers.
            self._keep(turn)
            self._commit()
        self._note(given, number, self._town.now)

    def _note(self, given: Input, number: int, minute: int) -> None:
        if (game := given.game) and (wish := game.player or game.clock or given.intervention):
            self._receipts[game.id] = Receipt(game.id, game.fingerprint, number, minute, wish)
            if game.clock:
                self._last_clock_change = game.id

    # Replies.

    def _take_a_reply(self) -> bool:
        """One that has come, without waiting for the minute when it falls due. Returns whether there was one."""
        for asked in self._clock.replies_owed():
            if self._open_questions.are_ready([asked]):
                self._take_between_minutes(Input(game=FromGame(id=uuid4().hex, reply_of=asked.agent)))
                return True
        return False

    def _urgency_of(self, asked: Asked, question: Question[Any, Any]) -> Urgency:
        if not (isinstance(question, LineQuestion) and question.may_be_drafted):
            return Urgency()
        draft = self._drafts[asked.number] = ReplyDraft(self._link, question)
        return Urgency(draft.write)

    def _keep(self, turn: Turn) -> None:
        if self._drafts:
            said = {entry.cause: entry.event.line.text for entry in turn.entries if isinstance(entry.event, Said)}
            for number in (entry.event.number for entry in turn.entries if isinstance(entry.event, Answered)):
                if draft := self._drafts.pop(number, None):
                    draft.close(said.get(number, ""))
        super()._keep(turn)

    def _close_drafts(self) -> None:
        for draft in self._drafts.values():
            draft.close("")


class _Refusal(Exception):
    """Tells a request's own fault from an InputError of the run's, such as a broken template, which stops the run."""

    def __init__(self, error: InputError) -> None:
        super().__init__(error)
        self.error = error
