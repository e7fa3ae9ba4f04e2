"""Run from the clone, by the Python of an environment that has the lowest versions that pyproject.toml allows.

Every module must load, and a town must run on a stand-in server and be written up.
"""

import importlib
import os
import pkgutil
import tempfile
from pathlib import Path

from typer.testing import CliRunner

import townsfolk
from chat_server import ChatServer, refused
from townsfolk.cli.arguments import app
from townsfolk.memory.embedders import DEFAULT, open_embedder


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

    shown = CliRunner().invoke(app, ["run", "--help"])
    assert shown.exit_code == 0, shown.exception


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["TOWNSFOLK_HOME"] = scratch
        check(Path(scratch))
    print("The lowest versions that are allowed run a town.")
