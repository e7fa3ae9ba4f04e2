"""Starts and stops the bridge."""

import asyncio
import atexit
import socket
import threading
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

import uvicorn
from fastapi import FastAPI

from townsfolk.api.runs import Run
from townsfolk.api.serving.town import ServedTown
from townsfolk.bridge.access import address_of, checked_origins, chosen_token, listen
from townsfolk.bridge.app import make_app
from townsfolk.bridge.gate import LINES_A_MINUTE, RATE
from townsfolk.bridge.streams import Streams
from townsfolk.errors import InputError

PORT = 8600
_GRACE = 2
"""Seconds for which a client that has stopped reading can hold up the closing."""


class Bridge:
    """A run that is being served at `url`, to whoever has the `token`. It is a context manager."""

    def __init__(self, town: ServedTown, streams: Streams, app: FastAPI, listening: socket.socket, token: str) -> None:
        self.url, self.token = address_of(listening), token
        self._town, self._streams, self._listening = town, streams, listening
        config = uvicorn.Config(
            app, log_config=None, access_log=False, lifespan="off", ws="none", timeout_graceful_shutdown=_GRACE
        )
        self._server = _Server(config, streams)
        self._has_ended = threading.Event()  # A thread whose `join` Ctrl-C has interrupted seems to have ended.
        threading.Thread(target=self._run, name="townsfolk-bridge", daemon=True).start()
        atexit.register(self.close)

    def _run(self) -> None:
        try:
            asyncio.run(self._serve())
        finally:
            self._has_ended.set()

    async def _serve(self) -> None:
        with self._streams.following_the_town():
            await self._server.serve([self._listening])

    def wait(self) -> None:
        """Returns once the bridge has been closed. Ctrl-C interrupts it."""
        while not self._has_ended.wait(0.5):  # On Windows, nothing interrupts a wait that has no limit.
            pass

    def close(self) -> None:
        """Pauses the run once the calls in flight are back, and stops serving it. Its players stay in the town."""
        atexit.unregister(self.close)
        self._town.stop()
        self._server.should_exit = True
        self._has_ended.wait()
        self._listening.close()
        self._town.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class _Server(uvicorn.Server):
    """It ends the streams as it shuts down, since it would wait for them."""

    def __init__(self, config: uvicorn.Config, streams: Streams) -> None:
        super().__init__(config)
        self._streams = streams

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._streams.end()
        await super().shutdown(sockets)


def serve(
    run: Run | str | Path,
    *,
    host: str = "127.0.0.1",
    port: int = PORT,
    token: str | None = None,
    origins: str | Sequence[str] = (),
    speed: float = 1,
    paused: bool = False,
    rate: int = RATE,
    lines: int = LINES_A_MINUTE,
    **changes: Any,
) -> Bridge:
    """Serves a run to games over HTTP, in threads of this process, until the bridge that it returns is closed.

    `speed` is in game minutes a second, `rate` in requests a second, and `lines` in players' lines a minute. `origins`
    are the web pages that may call it. `changes` are options and plug-ins, as for `Run.resume`.
    """
    if rate < 1 or lines < 1:
        raise InputError("The rate, and the lines a minute, must be at least 1.")
    token, allowed = chosen_token(token, host), checked_origins(origins)
    with ExitStack() as undoing, ExitStack() as opened:
        town = ServedTown(run if isinstance(run, Run) else opened.enter_context(Run(run)), speed, paused, changes)
        undoing.callback(town.close)
        listening = undoing.enter_context(listen(host, port))
        streams = Streams(town)
        app = make_app(town, streams, token, allowed, rate, lines)
        undoing.callback(town.stop)
        town.start()
        bridge = Bridge(town, streams, app, listening, token)
        undoing.pop_all()
    return bridge
