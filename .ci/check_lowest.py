"""Run from the clone, by the Python of an environment that has the lowest versions that pyproject.toml allows.

Every module must load, and a town must run on a stand-in server, be written up, and answer a game.
"""

import importlib
import json
import os
import pkgutil
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from typer.testing import CliRunner

import townsfolk
from chat_server import ChatServer, refused
from townsfolk.bridge.server import Bridge
from townsfolk.cli.arguments import app
from townsfolk.memory.embedders import DEFAULT, open_embedder


def call(bridge: Bridge, path: str, body: object = None) -> str:
    headers = {"Authorization": f"Bearer {bridge.token}", "Content-Type": "application/json"}
    request = Request(bridge.url + path, json.dumps(body).encode() if body else None, headers)
    with build_opener(ProxyHandler({})).open(request, timeout=180) as response:
        return response.read().decode()


def check(scratch: Path) -> None:
    for module in pkgutil.walk_packages(townsfolk.__path__, "townsfolk."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
    assert open_embedder(DEFAULT).embed(["A lantern."]).shape == (1, 384)

    server = ChatServer()
    server.tamper = lambda request: refused(400, "Unknown name: seed") if "seed" in request else None
    run = townsfolk.run("lantern-night", hours=2, **server.options | {"embedder": "e", "embedder_url": server.url})
    assert (run.status, run.reason) == ("finished", None), run.reason
    assert (run.path / "memory/checksum").is_file(), "The Chroma store was not closed."
    townsfolk.share(run, scratch / "report.html")

    with townsfolk.serve(run, port=0, paused=True) as bridge:
        call(bridge, "/v1/players", {"name": "Robin", "tile": json.loads(call(bridge, "/v1/agents"))[0]["tile"]})
        assert "event: answer" in call(bridge, "/v1/players/Robin/say", {"text": "Good morning.", "stream": True})
        assert "/v1/events" in call(bridge, "/openapi.json") and "swagger" in call(bridge, "/docs")
    assert any(request.get("stream") for request in server.requests)

    shown = CliRunner().invoke(app, ["run", "--help"])
    assert shown.exit_code == 0, shown.exception


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TOWNSFOLK_HOME"] = scratch
        check(Path(scratch))
    print("The lowest versions that are allowed run a town.")
