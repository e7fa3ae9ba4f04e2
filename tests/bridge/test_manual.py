"""The walk-through of docs/bridge.md, as it is written but for its port."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from itertools import takewhile

import pytest

import games
import towns
import townsfolk

MANUAL = (towns.ROOT / "docs/bridge.md").read_text("utf-8")


def blocks(language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", MANUAL)


@pytest.mark.skipif(sys.platform == "win32", reason="The walk-through is written for a POSIX shell.")
def test_the_walk_through_goes_from_nothing_to_gossip(command, tmp_path, monkeypatch):
    if not (shutil.which("curl") and shutil.which("bash")):
        towns.unavailable("The walk-through needs curl and bash.")
    setting_up, calls, following, *_ = blocks("sh")
    export, making, serving = map(shlex.split, setting_up.splitlines())
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(*export[1].split("="))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    assert command(*making[1:]).returncode == 0

    piped = {"stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([sys.executable, "-m", *serving, "--port", "0"], **piped) as bridge:
        try:
            url = bridge.stdout.readline().split()[-1]
            script = f"{calls}echo called\n{following}".replace("http://127.0.0.1:8600", url)
            shell = subprocess.Popen(["bash", "-c", script], **piped)
            answers = "".join(takewhile(lambda line: line != "called\n", shell.stdout))
            history = games.Game(url, os.environ["TOWNSFOLK_TOKEN"]).history()
            lines = [shell.stdout.readline() for event in history if event["type"] == "said"]
        finally:
            bridge.terminate()
        shell.communicate()
    assert '"error"' not in answers and '"speaker":"Nora Quill"' in answers
    assert re.search('to Ben: "(.*?)"\n', MANUAL)[1] in "".join(lines)
    assert bridge.returncode == 0 and townsfolk.Run("millbrook").reason == "Paused on request."
    assert command("replay", "millbrook").returncode == 0


def test_the_python_example_runs_and_every_call_is_listed(capsys):
    exec(blocks("python")[0], made := {})
    assert capsys.readouterr().out.startswith("http://127.0.0.1:")
    for path in made["bridge"]._server.config.app.openapi()["paths"]:
        assert f"{path.removeprefix('/v1').replace('{name}', 'NAME')}`" in MANUAL
