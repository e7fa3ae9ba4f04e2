"""Follows a served town on the event loop, and writes what happens as server-sent events."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from functools import lru_cache

from fastapi.responses import StreamingResponse
from fastapi.sse import format_sse_event

from townsfolk.api.serving.events import Drafted, Journalled, Tick, Withdrawn, shown_draft
from townsfolk.api.serving.replies import Answer
from townsfolk.api.serving.town import Draft, Receipt, ServedTown, Signal, Standing
from townsfolk.errors import Paused

MOST_LISTENERS = 100
_BACKLOG = 10_000
"""Signals that may wait for one listener. One that is further behind is cut off, and can resume."""
_PAGE = 1000
"""Rows of the journal that are read at a time, between which the loop does other work."""
_KEEP_ALIVE = 15
_CLOSING = "The bridge is closing."

Signals = asyncio.Queue[Signal | None]
"""None ends them."""


class EventStream(StreamingResponse):
    """Events that are written already. FastAPI's own class would write each again for every listener."""

    media_type = "text/event-stream"

    def __init__(self, content: AsyncIterator[bytes], status_code: int = 200) -> None:
        super().__init__(content, status_code, {"Cache-Control": "no-cache", "X-Accel-Buffering": "no"})


def as_event(record: Journalled | Drafted | Withdrawn | Tick | Answer, event_id: int | None = None) -> bytes:
    """Named by its `type`."""
    return format_sse_event(
        data_str=record.model_dump_json(), event=record.type, id=None if event_id is None else str(event_id)
    )


class Streams:
    """Hands the town's signals to each request that follows them. An event is read and written once for them all."""

    def __init__(self, town: ServedTown) -> None:
        self._town = town
        self._followers: set[Signals] = set()
        self._is_ended = False
        self.listeners = 0
        """How many follow the events."""
        self._page = lru_cache(maxsize=32)(self._read_page)
        self._tick = lru_cache(maxsize=4)(self._write_tick)
        self._draft = lru_cache(maxsize=32)(lambda draft: as_event(shown_draft(draft)))

    @contextmanager
    def following_the_town(self) -> Iterator[None]:
        """For as long as the loop runs."""
        loop = asyncio.get_running_loop()
        with self._town.listening(lambda signal: loop.call_soon_threadsafe(self._hand_out, signal)):
            yield

    def end(self) -> None:
        """Ends every stream, once it has sent what it has."""
        self._is_ended = True
        for signals in self._followers:
            signals.put_nowait(None)

    def _hand_out(self, signal: Signal) -> None:
        for signals in list(self._followers):
            if signals.qsize() < _BACKLOG:
                signals.put_nowait(signal)
            else:
                signals.put_nowait(None)
                self._followers.discard(signals)

    @contextmanager
    def signals(self) -> Iterator[Signals]:
        """Those from now on."""
        signals = Signals()
        self._followers.add(signals)
        if self._is_ended:
            signals.put_nowait(None)
        try:
            yield signals
        finally:
            self._followers.discard(signals)

    async def events(self, after: int | None) -> AsyncIterator[bytes]:
        """The journal's events after that one, or from now on, and with them the drafts and the clock.

        One that begins from now has its id on the first `clock`, so that it too can resume with no gap.
        """
        self.listeners += 1
        try:
            with self.signals() as signals:
                standing = self._town.standing
                sent, told = standing.last if after is None else after, b""
                if after is None:
                    told = self._tick(standing)
                    yield as_event(self._tick_of(standing), sent)
                async for signal in _each(standing, signals):
                    if signal is None:
                        yield format_sse_event(comment="waiting")
                    elif isinstance(signal, Draft):
                        yield self._draft(signal)
                    elif signal.last >= sent and signal.now >= standing.now:  # An older one may have been on its way.
                        async for page in self._pages(sent, signal.last):
                            yield page
                        sent = signal.last
                        if (clock := self._tick(signal)) != told:
                            yield (told := clock)
        finally:
            self.listeners -= 1

    async def _pages(self, after: int, until: int) -> AsyncIterator[bytes]:
        for first in range(after, until, _PAGE):
            if first > after:
                await asyncio.sleep(0)
            if page := self._page(first, min(first + _PAGE, until)):
                yield page

    def _read_page(self, after: int, until: int) -> bytes:
        return b"".join(as_event(event, event.id) for event in self._town.events(after, until))

    def _tick_of(self, standing: Standing) -> Tick:
        return Tick(**vars(self._town.clock(standing)))

    def _write_tick(self, standing: Standing) -> bytes:
        return as_event(self._tick_of(standing))

    async def reply(self, signals: Signals, receipt: Receipt) -> AsyncIterator[Drafted | Withdrawn | Answer]:
        """The drafts of the reply to a player's line, and then the answer. Raises Paused if the run stops first.

        `signals` must have been followed since before the line was sent.
        """
        finder, reached = self._town.answer_to(receipt), 0
        if receipt.is_repeated:
            while not signals.empty() and signals.get_nowait():
                pass
            signals.put_nowait(None if self._is_ended else self._town.standing)
        while signal := await signals.get():
            if isinstance(signal, Draft):
                if reached > receipt.event and (signal.speaker, signal.to) == (finder.agent, finder.player):
                    yield shown_draft(signal)
                continue
            reached = max(reached, signal.last)
            if answer := finder.answer(reached):
                yield answer
                return
            if not signal.is_attended and signal.last > receipt.event:
                raise Paused(
                    f"{signal.reason or ''} The line is kept: send it again with its id for the reply.".strip()
                )
        raise Paused(_CLOSING)

    async def advanced(self, until: int) -> None:
        """Returns when the clock has got there, or has been told otherwise. Raises Paused if the run stops first."""
        with self.signals() as signals:
            while (standing := self._town.standing).now < until:
                if not standing.is_attended:
                    raise Paused(standing.reason or _CLOSING)
                if standing.state != "advancing":
                    return
                if await signals.get() is None:
                    raise Paused(_CLOSING)


async def _each(first: Signal, signals: Signals) -> AsyncIterator[Signal | None]:
    """Until they end. It gives None after a long quiet, which a proxy would take for a dead connection."""
    yield first
    while True:
        try:
            async with asyncio.timeout(_KEEP_ALIVE):
                signal = await signals.get()
        except TimeoutError:
            yield None
            continue
        if signal is None:
            return
        yield signal
