"""The round trips that a day waits for, one after another: the time that a fixed delay adds, over that delay.

A server on loopback gives the model mind the replies of a rehearsal, so it lives that same day.

python benchmarks/trips.py [SCENARIO] [DELAY]
"""

import json
import os
import sys
import tempfile
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import townsfolk
from towns import morning_town
from townsfolk.minds.consult import key_of
from townsfolk.runs.dry_run import DryRun

CONNECTIONS = 32


class Server(ThreadingHTTPServer):
    request_queue_size = 4 * CONNECTIONS
    replies: dict[tuple[int, str], str]
    """By seed and last message: an agent's questions of one kind in one minute share a seed."""
    delay = 0.0


class Handler(BaseHTTPRequestHandler):
    server: Server

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        time.sleep(self.server.delay)
        reply = self.server.replies[request["seed"], request["messages"][-1]["content"]]
        body = json.dumps({"choices": [{"message": {"content": reply}}]}).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        pass


def main(source: str = "gannet-quay", delay: str = "0.25") -> None:
    with tempfile.TemporaryDirectory() as scratch, Server(("127.0.0.1", 0), Handler) as server:
        os.environ["TOWNSFOLK_HOME"] = scratch
        scenario, world = townsfolk.check(town := morning_town(source, Path(scratch, "town"))).require()
        turns = DryRun(scenario, world).turns(scenario.first_minute + 24 * 60)
        server.replies = {
            (int(key_of(one.question, 0)[:7], 16), one.question.last_message()): one.reply
            for _, asked in turns
            for one in asked
        }
        threading.Thread(target=server.serve_forever, daemon=True).start()
        options = {"base_url": f"http://127.0.0.1:{server.server_port}/v1", "model": "rehearsed", "embedder": "ngram"}
        took = []
        for hours, server.delay in ((1, 0), (24, 0), (24, float(delay))):
            began = time.perf_counter()
            run = townsfolk.run(town, hours=hours, concurrency=CONNECTIONS, **options)
            took.append(time.perf_counter() - began)
            assert run.status == "finished", run.reason
        trips, calls = (took[2] - took[1]) / server.delay, run.folder.journal.usage().calls
        print(f"{calls} calls: {took[1]:.0f} s with no delay, {took[2]:.0f} s with {delay} s. {trips:.0f} round trips.")
        forecast = townsfolk.estimate(town, hours=24, concurrency=CONNECTIONS, seconds_a_call=1)["seconds"]
        print(f"With an engine that took no time, it would be {forecast}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
