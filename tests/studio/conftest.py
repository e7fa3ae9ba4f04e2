"""A real browser, and a studio for it to visit."""

import os
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from functools import cache, partial

import pytest
from playwright.sync_api import expect, sync_playwright

import towns
import townsfolk
from browsing import NO_PIXELS, open_page, photograph
from townsfolk.storage.inbox import LET_GO

PATIENCE = 60_000
"""Milliseconds after which a wait fails the test. A test that passes never waits this long."""
expect.set_options(timeout=PATIENCE)
IS_PHOTOGRAPHED = bool(os.environ.get("TOWNSFOLK_SCREENSHOTS"))


@pytest.fixture(scope="session")
def browser():
    names = (os.environ.get("TOWNSFOLK_BROWSER", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        towns.unavailable("Install Chromium or Chrome, or name it in TOWNSFOLK_BROWSER.")
    with sync_playwright() as playwright:
        flags = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"]
        yield playwright.chromium.launch(executable_path=path, args=[*flags, "--disable-gpu-compositing"])


def _new_context(browser, locale):
    sharpness = 1 if IS_PHOTOGRAPHED else 0.5
    context = browser.new_context(viewport={"width": 1440, "height": 900}, device_scale_factor=sharpness, locale=locale)
    context.set_default_timeout(PATIENCE)
    return context


@pytest.fixture(scope="session")
def context(browser):
    """A browser profile for each locale. Tests share it, so that Streamlit's scripts are fetched only once."""
    return cache(partial(_new_context, browser))


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def serving(home, until, **variables):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "townsfolk", "studio", "--port", str(port), "--no-browser"]
    own = {name: value for name, value in os.environ.items() if not name.startswith("OPENAI_")}
    process = subprocess.Popen(command, cwd=home.parent, env=own | variables | {"TOWNSFOLK_HOME": str(home)})
    try:
        until(lambda: process.poll() is not None or _is_listening(port))
        assert process.poll() is None, "The studio did not start."
        yield f"http://127.0.0.1:{port}"
    finally:
        process.terminate()
        process.wait()


@pytest.fixture(scope="session")
def studio_home(tmp_path_factory):
    return tmp_path_factory.mktemp("studio") / "home"


@pytest.fixture(scope="session")
def studio(studio_home, until):
    with serving(studio_home, until) as address:
        yield address


@pytest.fixture
def guarded_studio(home, until):
    with serving(home, until, TOWNSFOLK_PASSWORD="open sesame") as address:
        yield address


@pytest.fixture
def studio_by_a_hub(home, until, hub, tmp_path):
    """Its Hugging Face is `hub`, which has no embedder."""
    variables = {"HF_ENDPOINT": hub.url, "HF_HUB_CACHE": str(tmp_path / "hub-cache"), "TOWNSFOLK_THREADS": "1"}
    with serving(home, until, **variables) as address:
        yield address


@pytest.fixture(autouse=True)
def home(studio_home, monkeypatch, until):
    """One studio serves every test, and its home is emptied after each."""
    monkeypatch.setenv("TOWNSFOLK_HOME", str(studio_home))
    yield studio_home
    for run in map(townsfolk.Run, townsfolk.list_runs()):
        run.pause()
        run.folder.journal.inbox.post(LET_GO)
        until(lambda run=run: not run.folder.is_locked())
    shutil.rmtree(studio_home, ignore_errors=True)


@pytest.fixture
def run(hamlet_run, home):
    return townsfolk.Run(shutil.copytree(hamlet_run.path, home / "runs/hamlet"))


@pytest.fixture
def visit(context, studio, request):
    """Opens tabs, and fails if any of them has an error or asks another server for anything.

    The map's layers are always built. Its pixels, which a click on it needs too, are filled in only with `pixels`.
    """
    pages, faults, own = [], [], ["data:", "blob:"]

    def open_tab(path="", server=studio, *, pixels=False, locale="en-GB"):
        own.append(server)
        page = open_page(context(locale))
        pages.append(page)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda said: said.type == "error" and "deck" in said.text and faults.append(said.text))
        page.on("request", lambda request: request.url.startswith(tuple(own)) or faults.append(request.url))
        if not (pixels or IS_PHOTOGRAPHED):
            page.add_init_script(NO_PIXELS)
        page.goto(server + path)
        return page

    yield open_tab
    for page in pages:
        if not page.is_closed():
            photograph(page, request.node.name)
            faults += page.get_by_test_id("stException").or_(page.get_by_text("BidiComponent Error")).all_inner_texts()
            page.close()
        page.context.clear_cookies()
    assert faults == []
