"""A real browser, and a studio for it to visit."""

import os
import shutil
import socket
import subprocess
import sys
from contextlib import suppress

import pytest
from playwright.sync_api import expect, sync_playwright

import towns
import townsfolk
from townsfolk.runs.folder import LET_GO

expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def browser():
    names = (os.environ.get("TOWNSFOLK_BROWSER", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        towns.unavailable("Install Chromium or Chrome, or name it in TOWNSFOLK_BROWSER.")
    with sync_playwright() as playwright:
        flags = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"]
        yield playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture
def studio(free_port, tmp_path, until):
    def is_up():
        with suppress(OSError), socket.create_connection(("127.0.0.1", free_port)):
            return True

    command = [sys.executable, "-m", "townsfolk", "studio", "--port", str(free_port), "--no-browser"]
    process = subprocess.Popen(command, cwd=tmp_path)
    until(is_up)
    yield f"http://127.0.0.1:{free_port}"
    process.terminate()
    process.wait()
    for run in map(townsfolk.Run, townsfolk.list_runs()):
        run.pause()
        run.folder.journal.post(LET_GO)
        until(lambda run=run: not run.folder.is_locked())


@pytest.fixture
def visit(browser, studio):
    """Opens tabs, and fails if any of them has an error or asks another server for anything."""
    context = browser.new_context(viewport={"width": 1440, "height": 900})
    context.set_default_timeout(30_000)
    faults = []
    context.on("weberror", lambda error: faults.append(error.error))
    context.on(
        "console", lambda message: message.type == "error" and "deck" in message.text and faults.append(message.text)
    )
    context.on(
        "request", lambda request: request.url.startswith((studio, "data:", "blob:")) or faults.append(request.url)
    )

    def open_tab(path=""):
        page = context.new_page()
        page.goto(studio + path)
        return page

    yield open_tab
    faults += [text for page in context.pages for text in page.get_by_test_id("stException").all_inner_texts()]
    context.close()
    assert faults == []
