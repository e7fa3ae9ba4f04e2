"""What came of a player's line. It is read from the journal, so a request that is sent again gets the same answer."""

from typing import Literal

from pydantic import Field

from townsfolk.api.serving.events import Act, Said, shown
from townsfolk.api.serving.views import Time, View
from townsfolk.cognition.acts.state import Attempted
from townsfolk.cognition.conversing.utterance import SILENCE
from townsfolk.cognition.remembering.context import FOR_A_LINE
from townsfolk.engine import events
from townsfolk.engine.inputs import PlayerMove
from townsfolk.runs.folder import RunFolder
from townsfolk.runs.serving.link import Receipt
from townsfolk.runs.silences import Cause, Silence

_KINDS = (events.InputTaken, events.Asked, events.Answered, events.Said, Attempted)
_PAGE = 500


class Done(View):
    """A request that is in the journal. What followed from it has ids above `event`."""

    id: str = Field(description="The request's `Idempotency-Key`, or one that was made for it.")
    event: int
    time: Time
    repeated: bool = Field(description="Whether it had been done already, and so was not done again.")


class Answer(Done):
    """The agent's line, which replaces any draft, and what they did as they said it."""

    type: Literal["answer"] = "answer"
    reply: Said | None
    acts: tuple[Act, ...]
    silence: str | None = Field(description="Why nothing was said, if nothing was.")


def done(receipt: Receipt, run: RunFolder) -> Done:
    """What a game is told of any request."""
    time = run.scenario.calendar.iso(receipt.minute)
    return Done(id=receipt.id, event=receipt.event, time=time, repeated=receipt.is_repeated)


class AnswerFinder:
    """Follows the question that a player's line led to, and any that leads on from it, until it is settled."""

    def __init__(self, run: RunFolder, receipt: Receipt) -> None:
        assert isinstance(receipt.wish, PlayerMove) and receipt.wish.to
        self.player, self.agent = receipt.wish.who, receipt.wish.to
        self._run, self._receipt, self._read = run, receipt, receipt.event
        self._has_spoken = False
        self._question: int | None = None
        self._settled: events.Answered | None = None
        self._followed: list[Said | Act] = []
        self._is_over = False

    def answer(self, last: int) -> Answer | None:
        """None if it had not come by that event."""
        while self._read < last and not self._is_over:
            self._read_up_to(min(last, self._read + _PAGE))
        if self._read <= self._receipt.event or (self._question and not self._settled):
            return None
        reply = next((one for one in self._followed if isinstance(one, Said)), None)
        acts = tuple(one for one in self._followed if isinstance(one, Act))
        cause = self._cause_of_silence(reply, acts)
        silence = cause and str(Silence(self.agent, cause))
        return Answer(**vars(done(self._receipt, self._run)), reply=reply, acts=acts, silence=silence)

    def _read_up_to(self, last: int) -> None:
        for number, entry in self._run.journal.numbered(*_KINDS, after=self._read, until=last):
            event = entry.event
            has_moved_on = isinstance(event, events.InputTaken) or entry.minute > self._receipt.minute
            if (self._settled and entry.cause != self._question) or (has_moved_on and not self._question):
                self._is_over = True
                break
            if isinstance(event, events.Said) and not self._has_spoken:
                self._has_spoken = True
            elif isinstance(event, events.Asked) and self._has_spoken and self._asks_for_the_reply(event):
                self._question, self._settled = event.number, None
            elif isinstance(event, events.Answered) and event.number == self._question:
                self._settled = event
            elif self._settled and isinstance(told := shown(number, entry, self._run.scenario), Said | Act):
                self._followed.append(told)
        self._read = last

    def _asks_for_the_reply(self, asked: events.Asked) -> bool:
        return asked.agent == self.agent and asked.kind in FOR_A_LINE and not self._followed

    def _cause_of_silence(self, reply: Said | None, acts: tuple[Act, ...]) -> Cause | None:
        if reply:
            is_wordless = reply.text == SILENCE and all(act.kind == "stay silent" for act in acts)
            return "chose silence" if is_wordless else None
        return "no usable answer" if self._settled and self._settled.fallback else "called away"
