"""The studio in a real browser."""

import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import suppress

import pytest
from playwright.sync_api import expect, sync_playwright

import towns
import townsfolk

expect.set_options(timeout=90_000)


@pytest.fixture(scope="module")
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
        until(lambda run=run: run.status != "running")


@pytest.fixture
def visit(browser, studio):
    """Opens tabs, and fails if any of them has an error or asks another server for anything."""
    context = browser.new_context(viewport={"width": 1440, "height": 900})
    context.set_default_timeout(90_000)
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
    context.close()
    assert faults == []


def choose(page, label, option):
    expect(page.locator(".stApp")).to_have_attribute("data-test-script-state", "notRunning")
    page.get_by_role("combobox", name=label).click()
    page.get_by_role("option", name=option).click()


def type_in(page, label, words):
    page.get_by_role("textbox", name=label, exact=True).fill(words)
    page.keyboard.press("Enter")


def clock(page):
    return page.locator(".st-key-clock")


def test_a_town_of_25_is_launched_watched_paused_and_resumed(visit, until):
    page = visit()
    expect(page.get_by_role("heading", name="Gannet Quay")).to_be_visible()
    assert page.evaluate("getComputedStyle(document.querySelector('.stApp')).backgroundColor") == "rgb(251, 248, 241)"
    choose(page, "How memories are matched", "By spelling")
    page.get_by_role("button", name="Launch").click()
    expect(page.get_by_text("rehearsal", exact=True)).to_be_visible()

    # From 06:30 the light does not change, so a map that differs has people who have moved.
    expect(clock(page)).to_contain_text(re.compile(r"06:[3-5]|0[7-9]:"))
    canvas, people = page.locator(".st-key-map canvas").first, page.locator(".st-key-people")
    expect(people.locator(".entry")).to_have_count(25)
    first_map, first_places = canvas.screenshot(), people.locator("small").all_inner_texts()
    expect(clock(page)).to_contain_text(re.compile(r"09:|1\d:"))
    assert canvas.screenshot() != first_map
    assert sum(a != b for a, b in zip(first_places, people.locator("small").all_inner_texts(), strict=True)) >= 5

    page.get_by_role("button", name="Pause").click()
    expect(page.get_by_role("button", name="Resume")).to_be_visible()
    run = townsfolk.Run(townsfolk.list_runs()[0])
    assert run.status == "paused"
    paused_at = f"{run.now:%H:%M}"
    expect(clock(page)).to_contain_text(paused_at)
    page.get_by_role("button", name="Resume").click()
    expect(clock(page)).not_to_contain_text(paused_at)

    page.close()
    closed_at = run.now
    until(lambda: (run.now - closed_at).total_seconds() >= 15 * 60)
    page = visit("/runs")
    page.get_by_role("link", name="Watch").click()
    expect(page.get_by_role("button", name="Pause")).to_be_visible()


def test_a_dead_server_is_named_and_can_be_changed(visit, server):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        dead = f"http://127.0.0.1:{unheard.getsockname()[1]}/v1"
        page = visit()
        choose(page, "Scenario", "lantern-night")
        expect(page.get_by_role("heading", name="Lantern Night")).to_be_visible()
        page.get_by_text("Language model").click()
        expect(page.get_by_role("textbox", name="Server address")).to_be_visible()
        choose(page, "How memories are matched", "By spelling")
        page.get_by_role("button", name="Launch").click()
        expect(page.get_by_role("alert")).to_contain_text("needs a model's name")
        type_in(page, "Server address", dead)
        type_in(page, "Model", "fake")
        page.get_by_role("button", name="Launch").click()
        expect(page.get_by_text("cannot be reached")).to_contain_text(dead.rpartition(":")[2])
    page.get_by_role("button", name="Model").click()
    type_in(page, "Server address", server.url)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Resume").click()
    expect(page.locator(".st-key-people .entry")).to_have_count(3)


def test_a_scenarios_words_and_problems_are_shown_as_text(visit, home):
    title = "**Bold** ![x](http://127.0.0.1:9/x.png) <i>:red[y]</i> www.example.com $a$"
    town = {"story": {"title": title}, "world": {"places": ["Hut"]}, "personas": [{"name": "<u>Al</u>", "home": "Hut"}]}
    towns.write(home / "scenarios/odd", town)
    towns.write(home / "scenarios/broken", town | {"personas": [{"name": "Al", "home": "Hat"}]})
    page = visit("/town")
    page.get_by_role("link", name="Launch a town").click()
    choose(page, "Scenario", "odd")
    heading = page.get_by_role("heading", name="Bold")
    assert heading.inner_text().replace("\u2060", "").strip() == title
    assert heading.locator("a, img, i, strong").count() == 0
    expect(page.locator(".entry b")).to_have_text("<u>Al</u>")
    choose(page, "Scenario", "broken")
    expect(page.get_by_text('There is no place called "Hat"')).to_contain_text("personas/0.yaml")
