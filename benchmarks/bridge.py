"""Times what the bridge adds to the first word of a reply, with 25 agents living and 20 clients listening.

python benchmarks/bridge.py [LINES] [EMBEDDER]

The model is the tests' stand-in. It takes up to 0.4 s over each background call, so some are always in flight. What is
timed is from sending a player's line to reading its first word, less the stand-in's own time over that call.
"""

import json
import os
import random
import selectors
import socket
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from statistics import median, quantiles
from typing import Any
from urllib.parse import urlsplit

import townsfolk
from towns import morning_town

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from chat_server import ChatServer, said
from games import TOKEN, Game, read_events

LISTENERS, SPEED, THOUGHT, WORD = 20, 1, 0.4, 0.01


class StandIn(ChatServer):
    """`own_time` is how long it took to come to the first word of its latest reply to a player."""

    def __init__(self) -> None:
        super().__init__()
        self.own_time = self._asked_at = 0.0
        self.tamper, self.before_a_piece = self._answer, self._write

    def _answer(self, request: dict[str, Any]) -> Any:
        if not request.get("stream"):
            return time.sleep(random.random() * THOUGHT)
        self._asked_at = time.perf_counter()
        reply = f"Well {' '.join(f'word{random.getrandbits(20)}' for _ in range(12))}."
        return said(json.dumps({"they_are": "staying", "reply": reply, "honesty": "honest", "talk": "goes on"}))

    def _write(self, sent: str) -> None:
        time.sleep(WORD)
        if sent.endswith('"reply":'):
            self.own_time = time.perf_counter() - self._asked_at


def listen(url: str, received: list[int]) -> None:
    """Reads every listener's stream until the bridge ends them, and counts the bytes of each."""
    address, streams = urlsplit(url), selectors.DefaultSelector()
    for number in range(len(received)):
        stream = socket.create_connection((address.hostname, address.port))
        stream.sendall(f"GET /v1/events HTTP/1.1\r\nHost: bridge\r\nAuthorization: Bearer {TOKEN}\r\n\r\n".encode())
        streams.register(stream, selectors.EVENT_READ, number)
    while streams.get_map():
        for key, _ in streams.select():
            if data := key.fileobj.recv(1 << 16):
                received[key.data] += len(data)
            else:
                streams.unregister(key.fileobj)


def time_lines(game: Game, model: StandIn, lines: int) -> list[float]:
    """In milliseconds. The player goes to another agent for every other line."""
    added: list[float] = []
    game.enter(tile=game.get("/agents")[0]["tile"])
    while len(added) < lines:
        agent = random.choice([one for one in game.get("/agents") if one["activity"]["kind"] in ("step", "talk")])
        game.post("/players/Robin/move", tile=agent["tile"])
        for text in ("Good morning. What is the news on the quay?", f"I have seen {len(added)} gannets on the cliff."):
            time.sleep(random.random() * 0.2)
            began = time.perf_counter()
            body = {"text": text, "to": agent["name"], "stream": True}
            with game.http.stream("POST", "/players/Robin/say", json=body) as response:
                if response.status_code == 409:  # They have walked off.
                    break
                reply = read_events(response.raise_for_status())
                first, waited = next(reply), time.perf_counter() - began
                list(reply)
            if first["type"] == "draft":  # One who has a sealed secret is not streamed.
                added.append(1000 * (waited - model.own_time))
    return added


def main(folder: Path, lines: int, embedder: str | None) -> None:
    run = townsfolk.run(morning_town("gannet-quay", folder / "town"), folder / "run", hours=3, embedder=embedder)
    model, received = StandIn(), [0] * LISTENERS
    flags = ["--port", "0", "--speed", str(SPEED), "--hours", "12", "--lines", "1000", "--model", "stand-in"]
    command = [sys.executable, "-m", "townsfolk", "serve", str(run.path), *flags, "--base-url", model.url]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=os.environ | {"TOWNSFOLK_TOKEN": TOKEN}
    ) as bridge:
        try:
            game = Game(bridge.stdout.readline().split()[-1])
            threading.Thread(target=listen, args=(game.url, received), daemon=True).start()
            first_minute = game.get("/clock")["minute"]
            first, *added = time_lines(game, model, lines + 1)
            lived, agents = game.get("/clock")["minute"] - first_minute, len(game.get("/agents"))
        finally:
            bridge.terminate()
    thoughts = sum(not request.get("stream") for request in model.requests)
    print(f"{agents} agents lived {lived} minutes, with {thoughts} background calls.")
    print(f"Each of {LISTENERS} listeners read at least {min(received) // 1000} kB.")
    print(
        f"Added to the first word of {len(added)} replies: median {median(added):.0f} ms, 95th percentile "
        f"{quantiles(added, n=20)[-1]:.0f} ms, most {max(added):.0f} ms. The very first took {first:.0f} ms."
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TOWNSFOLK_HOME"] = scratch
        main(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 60, sys.argv[2] if sys.argv[2:] else None)
