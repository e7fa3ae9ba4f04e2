"""The routes by which a game moves its players, turns the clock and reports what has happened in its world."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends, Header
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import Response
from fastapi.sse import format_sse_event

from townsfolk.api.serving.replies import Answer, Done
from townsfolk.api.serving.town import ClockChange, Intervention, Name, PlayerMove, Receipt, ServedTown, Wish
from townsfolk.bridge.bodies import Advance, ClockChanged, Enter, Give, Move, Pace, Say, Welcome
from townsfolk.bridge.refusals import CODES, Refusal
from townsfolk.bridge.streams import EventStream, Signals, Streams, as_event
from townsfolk.errors import Paused

RequestId = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        pattern=r"^[!-~]{1,200}$",
        description="Any text that no other request of this run has. A request that is repeated with it happens once.",
    ),
]


async def _ask(town: ServedTown, wish: Wish, request_id: str | None) -> Receipt:
    return await asyncio.wrap_future(town.ask(wish, request_id))


def player_routes(town: ServedTown, streams: Streams) -> APIRouter:
    """Each takes effect at once, whether or not the clock is running."""
    routes = APIRouter(prefix="/players", tags=["Players"])

    async def following() -> AsyncIterator[Signals]:
        with streams.signals() as signals:
            yield signals

    @routes.post("")
    async def enter(body: Enter, request_id: RequestId = None) -> Welcome:
        """Brings a player into the town. One who has been before is remembered, and has what they left with."""
        move = PlayerMove(
            kind="enter",
            who=body.name,
            text=" ".join(body.about.split()),
            tile=body.tile,
            place=body.place,
            things=body.has,
            money=body.money,
            patience=body.patience,
        )
        receipt = await _ask(town, move, request_id)
        assert isinstance(receipt.wish, PlayerMove)
        players = {one.name: one for one in (await run_in_threadpool(town.snapshot)).players}
        return Welcome(**vars(town.done(receipt)), player=players.get(receipt.wish.who))

    @routes.post("/{name}/move")
    async def move(name: Name, body: Move, request_id: RequestId = None) -> Done:
        """Puts a player on a tile, or has them walk somewhere."""
        return town.done(await _ask(town, PlayerMove(kind="move", who=name, tile=body.tile, place=body.to), request_id))

    @routes.post("/{name}/say", response_model=Answer, responses={200: {"content": {"text/event-stream": {}}}})
    async def say(
        name: Name, body: Say, signals: Annotated[Signals, Depends(following)], request_id: RequestId = None
    ) -> Answer | Response:
        """Speaks to an agent, and waits for the answer.

        With `stream`, the events are any number of `draft` and `withdrawn`, and then one `answer` or `refusal`.
        """
        line = PlayerMove(kind="say", who=name, text=" ".join(body.text.split()), to=body.to)
        reply = streams.reply(signals, await _ask(town, line, request_id))
        if not body.stream:
            return [part async for part in reply if isinstance(part, Answer)][0]  # noqa: RUF015

        async def as_events() -> AsyncIterator[bytes]:
            try:
                async for part in reply:
                    yield as_event(part)
            except Paused as error:
                refusal = Refusal(error=CODES[503], message=str(error))
                yield format_sse_event(data_str=refusal.model_dump_json(), event="refusal")

        return EventStream(as_events())

    @routes.post("/{name}/give")
    async def give(name: Name, body: Give, request_id: RequestId = None) -> Done:
        """Hands over a thing, money or both. Those who see it remember it."""
        things = (body.thing,) if body.thing else ()
        gift = PlayerMove(kind="give", who=name, to=body.to, things=things, money=body.money)
        return town.done(await _ask(town, gift, request_id))

    @routes.delete("/{name}")
    async def leave(name: Name, request_id: RequestId = None) -> Done:
        """Takes a player out of the town. They can enter again."""
        return town.done(await _ask(town, PlayerMove(kind="leave", who=name), request_id))

    return routes


def clock_routes(town: ServedTown, streams: Streams) -> APIRouter:
    """Until one of them is called, the clock goes as the bridge was started."""
    routes = APIRouter(prefix="/clock", tags=["The clock"])

    async def change(wish: ClockChange, request_id: str | None) -> ClockChanged:
        receipt = await _ask(town, wish, request_id)
        if isinstance(receipt.wish, ClockChange) and receipt.wish.until is not None:
            await streams.advanced(receipt.wish.until)
        return ClockChanged(**vars(town.done(receipt)), clock=town.clock())

    @routes.post("/pause")
    async def pause(request_id: RequestId = None) -> ClockChanged:
        """Stops the clock. Players can still move, speak and be answered."""
        return await change(ClockChange(kind="pause"), request_id)

    @routes.post("/pace")
    async def pace(body: Pace, request_id: RequestId = None) -> ClockChanged:
        """Runs the clock at this speed, or as near to it as the model allows."""
        return await change(ClockChange(kind="pace", speed=body.speed), request_id)

    @routes.post("/advance")
    async def advance(body: Advance, request_id: RequestId = None) -> ClockChanged:
        """Lives so many minutes as fast as can be, pauses, and then answers."""
        return await change(ClockChange(kind="advance", minutes=body.minutes), request_id)

    return routes


def report_routes(town: ServedTown) -> APIRouter:
    """For what the game's own rules have done."""
    routes = APIRouter(tags=["The game's world"])

    @routes.post("/reports")
    async def report(body: Intervention, request_id: RequestId = None) -> Done:
        """Tells the town of something, in the words of an event in scenario.yaml, without its time.

        For example `{"announce": {"text": "A dragon has landed.", "place": "Library"}}`.
        """
        return town.done(await _ask(town, body, request_id))

    return routes
