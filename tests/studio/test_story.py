"""The Story page, the moments on the scrubber, and the page that is shared."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

import drama
import townsfolk
from browsing import choose, click, clock, photograph, settle
from chat_server import said
from green import ANN, BEN, green, place_of, play, talk


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    return drama.live(tmp_path_factory.mktemp("drama"))


def test_a_story_is_read_followed_narrated_and_seen_on_the_map(visit, planted, home, server):
    shutil.copytree(planted.path, home / "runs/green")
    townsfolk.save_profile("Mine", **server.options)
    server.tamper = lambda request: said(json.dumps({"paragraph": "It was 1 < 2 & dark.", "line": "1"}))
    page = visit("/story?run=green")
    story = page.locator(".story")
    expect(story).to_contain_text("I stole the chapel money, Ben.")
    page.get_by_role("button", name="A confidence betrayed").click()
    expect(story.locator("article").first).to_contain_text("Ann Lee found out.")
    photograph(page, "story")
    choose(page, "Follow a secret", "theft")
    click(page, "Read on")
    expect(story).to_contain_text("Did you take the chapel money?")
    expect(story).not_to_contain_text("badger")
    click(page, "Narrate")
    expect(page.get_by_text(re.compile(r"About [\d,]+ tokens"))).to_be_visible()
    assert server.requests == []
    click(page, "Narrate it")
    expect(story.locator(".narration").first).to_contain_text("It was 1 < 2 & dark. Cal Fox: “Did you take")
    page.keyboard.press("Escape")
    click(page, "Download")
    with page.expect_download() as download:
        click(page, "Fountain")
    assert download.value.path().read_text("utf-8") == townsfolk.story(
        home / "runs/green", format="fountain", topic="theft"
    )
    page.keyboard.press("Escape")
    story.get_by_role("link", name="On the map").first.click()
    expect(clock(page)).to_contain_text("Saturday 7 March, 14:0")
    settle(page)
    page.locator(".moments").get_by_role("button", name="A danger: The stove was on fire").click()
    expect(clock(page)).to_contain_text("Sunday 8 March, 14:00")


@pytest.fixture
def open_shared(browser, tmp_path):
    """With no network, and failing on any error or request."""
    context, faults = browser.new_context(viewport={"width": 1440, "height": 900}, offline=True), []
    context.set_default_timeout(60_000)

    def open_page(run):
        townsfolk.share(run, file := tmp_path / "shared.html")
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: faults.append(dialog.message) or dialog.dismiss())
        page.on("request", lambda asked: asked.url.startswith(("data:", file.as_uri())) or faults.append(asked.url))
        page.goto(file.as_uri())
        page.wait_for_function("document.querySelector('canvas').shown")
        return page

    yield open_page
    context.close()
    assert faults == []


def shown(page):
    return page.evaluate("document.querySelector('canvas').shown")


def test_a_shared_page_plays_the_run_back_beside_its_story(open_shared, planted):
    page = open_shared(planted)
    page.get_by_role("link", name="A confidence betrayed").click()
    expect(page.locator("#clock")).to_contain_text("Saturday 7 March, 10:0")
    assert shown(page)["said"] == ["Is there any news?"]
    expect(page.locator("article[aria-current]")).to_contain_text("Ann stole the chapel money.")
    for minute in (10 * 60 + 2, 11 * 60 + 2, 17 * 60 + 2):
        page.get_by_role("slider").fill(str(minute))
        state, speed = planted.state(f"2026-03-06 {minute // 60}:02"), planted.scenario.settings.walking_speed
        tiles = [agent.action.tile_at(minute, speed) for agent in state.agents.values()]
        assert [(int(one["x"]), int(one["y"])) for one in shown(page)["figures"]] == tiles
    assert place_of(planted, "Dee Roe", "11:02") != place_of(planted, "Dee Roe", "10:02")
    page.get_by_role("button", name="Play").click()
    expect(page.locator("#clock")).not_to_contain_text("17:02")
    page.get_by_role("button", name="Pause").click()
    page.get_by_label("Follow").select_option(label=ANN)
    expect(page.locator("article:visible", has_text="tame badger")).to_have_count(0)
    expect(page.locator("article:visible", has_text="Supper here")).to_have_count(1)


def test_a_shared_pages_words_stay_text(open_shared, tmp_path):
    words = "</script><img src=x onerror=alert(1)> <!-- ' \" &amp;"
    town = green(talk("10:05", (ANN, words), (BEN, "What?")), story={"title": words}, hours=0.3)
    town["personas"][2]["name"] = town["world"]["places"][5]["only"][0] = "Cal O'<b>Fox\""
    page = open_shared(play(tmp_path, town))
    page.locator("article h3 a").first.click()
    assert shown(page)["said"] == [words] and page.title() == words
    expect(page.locator("article").first).to_contain_text(words)
