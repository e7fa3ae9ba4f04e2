"""Launching from the studio, in a real browser."""

import re
from datetime import datetime, timedelta
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

import towns
import townsfolk
from browsing import choose, click, clock, figures, photograph, type_in
from chat_server import refused


def as_shown(text):
    """Text that Markdown might act on has word joiners put in it."""
    return re.compile("\u2060?".join(map(re.escape, text)))


def test_the_home_page_opens_the_recording_just_before_news_is_told(visit):
    page = visit()
    expect(page.get_by_role("heading", level=3)).to_have_text(
        ["Watch a recorded town", "Run a town here", "Rehearse a town", "Make your own"]
    )
    with townsfolk.recording() as run:
        model, (topic, *_) = "SmolLM3-3B", run.report()["topics"].values()
        assert f"model:{model}" in run.minds
    expect(page.get_by_test_id("stMain")).to_contain_text(as_shown(model))
    photograph(page, "home")
    addresses = []
    page.on("framenavigated", lambda frame: addresses.append(urlsplit(frame.url)))
    click(page, "Watch Plum Supper")
    told = topic["told"][0]
    expect(page.locator(".st-key-chosen")).to_contain_text(told["from"])
    opened_at = next(parse_qs(address.query)["time"][0] for address in addresses if address.path == "/town")
    assert datetime.fromisoformat(told["time"]) - datetime.fromisoformat(opened_at) == timedelta(minutes=2)
    expect(page.locator(".st-key-side")).to_contain_text(as_shown(told["quote"]))
    photograph(page, "recording")


def test_a_town_of_25_is_launched_watched_paused_and_resumed(visit, until):
    page = visit("/launch")
    expect(page.get_by_role("heading", name="Gannet Quay")).to_be_visible()
    assert page.evaluate("getComputedStyle(document.querySelector('.stApp')).backgroundColor") == "rgb(251, 248, 241)"
    choose(page, "How memories are matched", "By spelling")
    click(page, "Launch")
    expect(page.get_by_text("rehearsal", exact=True)).to_be_visible()

    people = page.locator(".st-key-people")
    expect(people.locator(".entry")).to_have_count(25)
    first_map, first_places = figures(page), people.locator("small").all_inner_texts()
    (run := townsfolk.Run(townsfolk.list_runs()[0])).set_speed(20)
    until(lambda: f"{run.now:%H:%M}" >= "07:30")
    run.set_speed(5)
    expect(clock(page)).to_contain_text(re.compile(r"07:[3-5]|0[89]:|1\d:"))
    until(lambda: sum(at != first_map[name] for name, at in figures(page).items()) >= 3)
    until(lambda: sum(map(str.__ne__, first_places, people.locator("small").all_inner_texts())) >= 3)

    click(page, "Pause")
    expect(page.get_by_role("button", name="Resume")).to_be_visible()
    assert run.status == "paused"
    paused_at = f"{run.now:%H:%M}"
    expect(clock(page)).to_contain_text(paused_at)
    click(page, "Resume")
    expect(clock(page)).not_to_contain_text(paused_at)

    page.close()
    closed_at = run.now
    until(lambda: (run.now - closed_at).total_seconds() >= 5 * 60)
    page = visit("/runs")
    click(page, "Watch", "link")
    expect(page.get_by_role("button", name="Pause", exact=True)).to_be_visible()


def test_a_model_is_set_up_tested_forecast_metered_and_resumed_after_a_wrong_key(visit, server):
    page = visit("/launch?scenario=lantern-night")
    page.get_by_text("Language model").click()
    click(page, "Set up a model", "link")
    click(page, "Other", "radio")
    for label, words in (
        ("Name", "Mine"),
        ("Server address", server.url),
        ("Model", "fake"),
    ):
        type_in(page, label, words)
    page.get_by_label("Price of 1M tokens in", exact=True).fill("100")
    click(page, "Embeddings", "tab")
    choose(page, "How memories are matched", "By spelling")
    click(page, "Chat", "tab")
    page.get_by_role("textbox", name="Key", exact=True).fill("sk-private-key")
    page.keyboard.press("Tab")
    click(page, "Save")
    assert "with its key" in page.get_by_text("Saved, with").inner_text()
    expect(page.get_by_role("button", name="Test")).to_be_visible()
    assert not server.keys and "sk-private" not in page.content()
    click(page, "Test")
    expect(page.get_by_text("fake, small")).to_be_visible()
    expect(page.get_by_role("row", name="Speak fake ✓")).to_be_visible()
    photograph(page, "models")

    click(page, "Launch a town", "link")
    choose(page, "Scenario", "Lantern Night")
    page.get_by_text("Language model").click()
    click(page, "Forecast the cost on a model")
    expect(page.locator(".st-key-forecast")).to_contain_text(
        re.compile(r"About [\d,]+ calls .* costing \d.*as tested", re.S)
    )
    photograph(page, "launch")
    server.tamper = lambda request: refused(401, "No")
    click(page, "Launch")
    expect(page.get_by_text("wants a valid key")).to_contain_text("Mine")
    server.tamper = lambda request: None
    click(page, "Resume")
    expect(page.locator(".st-key-people .entry")).to_have_count(3)
    click(page, "Meter")
    expect(page.get_by_role("cell", name="Plan a day")).to_be_visible()
    assert server.keys == {"Bearer sk-private-key"}


def test_a_scenarios_words_and_problems_are_shown_as_text(visit, home):
    title = "**Bold** ![x](http://127.0.0.1:9/x.png) <i>:red[y]</i> www.example.com $a$"
    town = {"story": {"title": title}, "world": {"places": ["Hut"]}, "personas": [{"name": "<u>Al</u>", "home": "Hut"}]}
    towns.write(home / "scenarios/odd", town)
    towns.write(
        home / "scenarios/broken", town | {"story": {"title": "Broken"}, "personas": [{"name": "Al", "home": "Hat"}]}
    )
    page = visit("/town")
    click(page, "Launch a town", "link")
    choose(page, "Scenario", "Bold")
    heading = page.get_by_role("heading", name="Bold")
    assert heading.inner_text().replace("\u2060", "").strip() == title
    assert heading.locator("a, img, i, strong").count() == 0
    expect(page.locator(".entry b").first).to_have_text("<u>Al</u>")
    choose(page, "Scenario", "broken")
    expect(page.get_by_text('There is no place called "Hat"')).to_contain_text("personas/0.yaml")
