"""A real browser, and a studio for it to visit."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import pytest
from playwright.sync_api import expect, sync_playwright

import towns
import townsfolk
from browsing import photograph
from townsfolk.runs.folder import LET_GO

PATIENCE = 30_000 if os.environ.get("CI") else 15_000
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def browser():
    names = (os.environ.get("TOWNSFOLK_BROWSER", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        towns.unavailable("Install Chromium or Chrome, or name it in TOWNSFOLK_BROWSER.")
    with sync_playwright() as playwright:
        flags = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"]
        yield playwright.chromium.launch(executable_path=path, args=flags)


@contextmanager
def serving(home, **variables):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "townsfolk", "studio", "--port", str(port), "--no-browser"]
    own = {name: value for name, value in os.environ.items() if not name.startswith("OPENAI_")}
    process = subprocess.Popen(command, cwd=home.parent, env=own | variables | {"TOWNSFOLK_HOME": str(home)})
    try:
        while process.poll() is None:
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                break
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}"
    finally:
        process.terminate()
        process.wait()


@pytest.fixture(scope="session")
def studio_home(tmp_path_factory):
    return tmp_path_factory.mktemp("studio") / "home"


@pytest.fixture(scope="session")
def studio(studio_home):
    with serving(studio_home) as address:
        yield address


@pytest.fixture
def guarded_studio(home):
    with serving(home, TOWNSFOLK_PASSWORD="open sesame") as address:
        yield address


@pytest.fixture(autouse=True)
def home(studio_home, monkeypatch, until):
    """One studio serves every test, and its home is emptied after each."""
    monkeypatch.setenv("TOWNSFOLK_HOME", str(studio_home))
    yield studio_home
    for run in map(townsfolk.Run, townsfolk.list_runs()):
        run.pause()
        run.folder.journal.post(LET_GO)
        until(lambda run=run: not run.folder.is_locked())
    shutil.rmtree(studio_home, ignore_errors=True)


@pytest.fixture
def run(hamlet_run, home):
    return townsfolk.Run(shutil.copytree(hamlet_run.path, home / "runs/hamlet"))


@pytest.fixture
def visit(browser, studio, request):
    """Opens tabs, and fails if any of them has an error or asks another server for anything."""
    sharpness = 1 if os.environ.get("TOWNSFOLK_SCREENSHOTS") else 0.5  # The map is drawn in software.
    context = browser.new_context(viewport={"width": 1440, "height": 900}, device_scale_factor=sharpness)
    context.set_default_timeout(PATIENCE)
    faults, own = [], ["data:", "blob:"]
    context.on("weberror", lambda error: faults.append(error.error))
    context.on(
        "console", lambda message: message.type == "error" and "deck" in message.text and faults.append(message.text)
    )
    context.on("request", lambda request: request.url.startswith(tuple(own)) or faults.append(request.url))

    def open_tab(path="", server=studio):
        own.append(server)
        page = context.new_page()
        page.goto(server + path)
        return page

    yield open_tab
    for page in context.pages:
        photograph(page, request.node.name)
        faults += page.get_by_test_id("stException").or_(page.get_by_text("BidiComponent Error")).all_inner_texts()
    context.close()
    assert faults == []
