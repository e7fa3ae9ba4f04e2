"""Each view of a run, in a real browser."""

import json
import math
import re
from io import BytesIO
from itertools import combinations

from PIL import Image, ImageStat
from playwright.sync_api import expect

import townsfolk
from browsing import choose, click, clock, figures, press, settle, type_in
from townsfolk.api.views.scene import scene_at
from townsfolk.runs.live_inputs import waiting_inputs

# At each frame, until the view has moved three tiles and Vic has been sent to three places: where the map was told that
# he is, where and how it draws him, and where it looks.
FRAMES_OF_A_WALK = """() => {
  const vic = (rows) => rows.find((row) => row.name === "Vic Stone");
  const [sent, { at, sprite }] = [vic(findDeck().stage.data.people).at, vic(findLayer("people").props.data)];
  const view = findDeck().getViewports()[0].target.slice(0, 2);
  const seen = (window.framesOfAWalk ??= []);
  seen.push({ sent, at, sprite, view });
  const moved = Math.hypot(view[0] - seen[0].view[0], view[1] - seen[0].view[1]);
  const hasCaughtUp = Math.hypot(view[0] - sent[0], view[1] - sent[1]) < 8; // It lags just after an update.
  return moved > 3 && hasCaughtUp && new Set(seen.map((frame) => String(frame.sent))).size >= 3 && seen;
}"""
# The boxes of the words on the map and of its people, once it is that narrow and shows that line.
WORDS_ON_THE_MAP = """([widest, text]) => {
  const words = findDeck()?.stage?.words;
  const isShown = words?.frame?.width <= widest && words.placed.some((box) => box.text === text);
  return isShown && { frame: words.frame, placed: words.placed, figures: words.figures };
}"""
# The pixel of a tile's middle, once the map finds something of that name there.
PIXEL_OF = """([tile, name]) => {
  const deck = findDeck();
  if (!deck?.isInitialized) return false;
  const [x, y] = deck.getViewports()[0].project([tile[0] + 0.5, tile[1] + 0.5]);
  return deck.pickObject({ x, y })?.object?.name === name && { x, y };
}"""

BOX_ON_THE_PAGE = """([x, y, width, height]) => {
  const map = findDeck().getCanvas().getBoundingClientRect();
  const [from, to] = [[x, y], [x + width, y + height]].map((corner) => findDeck().getViewports()[0].project(corner));
  return { x: map.x + from[0], y: map.y + from[1], width: to[0] - from[0], height: to[1] - from[1] };
}"""


def click_tile(page, tile, card, name, words=""):
    """Points at what is on that tile of the map, and clicks it."""
    settle(page)
    pixel = page.wait_for_function(PIXEL_OF, arg=[list(tile), name]).json_value()
    box = page.locator(".st-key-map canvas").first.bounding_box()
    at = box["x"] + pixel["x"], box["y"] + pixel["y"]
    page.mouse.move(*at)
    expect(page.locator(".deck-tooltip:visible")).to_contain_text(name)
    page.mouse.click(*at)
    expect(page.locator(card)).to_contain_text(words or name)
    settle(page)


def test_time_is_stepped_skipped_scrubbed_played_and_linked_to(visit, run):
    page = visit("/town?run=hamlet&time=2031-09-05T09:28&agent=Una+Birch")
    expect(clock(page)).to_have_text("Friday 5 September, 09:28")
    expect(page.locator(".st-key-chosen")).to_contain_text("Una Birch")
    press(page, "chevron_right")
    expect(page).to_have_url(re.compile(r"run=hamlet&time=2031-09-05T09%3A29&agent=Una"))
    press(page, "skip_next")
    expect(clock(page)).to_contain_text("09:30")
    expect(page.locator(".marks .intervention")).to_have_count(1)
    assert page.locator(".marks .conversation").count() > 1

    click(page, "Events", "tab")
    expect(page.locator(".st-key-feed")).to_contain_text("The bellows is on fire")

    settle(page)
    link = page.locator(".st-key-feed button", has_text="talk at").last
    moment = re.search(r"\d\d:\d\d", link.inner_text().replace("\u2060", ""))[0]
    link.click()
    expect(clock(page)).to_contain_text(moment)

    page.get_by_role("slider", name="Time").fill("600")
    expect(clock(page)).to_have_text("Thursday 4 September, 10:00")
    press(page, "play_arrow")
    expect(clock(page)).to_contain_text(re.compile(r"10:(0[3-9]|[1-5])"))
    press(page, "pause")
    expect(page).to_have_url(re.compile(r"time=2031-09-04T10%3A(?!00)"))
    held = clock(page).inner_text()
    click(page, "Spread", "link")
    expect(page).to_have_url(re.compile(r"/spread\?run=hamlet&time="))
    expect(clock(page)).to_have_text(held)


def test_the_map_is_clicked_followed_and_overlaid(visit, run, until):
    page = visit("/town?run=hamlet&time=2031-09-04T11:00", pixels=True)
    expect(page.locator(".st-key-people .entry")).to_have_count(6)
    expect(page.locator(".st-key-map canvas").first).to_be_visible()
    click_tile(page, run.world.objects["Barn/bench"].tiles[0], ".st-key-spot", "Barn/bench")
    click(page, "Change it")
    type_in(page, "The bench is", "broken")
    expect(page.get_by_text("Waiting for the run to go on")).to_be_visible()
    page.keyboard.press("Escape")
    assert waiting_inputs(run.folder)[0].intervention.set.state == "broken"
    x, y, width, height = run.world.places["Barn"].bounds
    click_tile(page, (x + width // 2, y + height - 1), ".st-key-spot", "Barn", "open 18")
    outline = json.dumps([[x, y], [x + width, y], [x + width, y + height], [x, y + height]], separators=(",", ":"))
    page.wait_for_function(f"JSON.stringify(findLayer('marked').props.data[0]?.corners) === '{outline}'")
    room = Image.open(BytesIO(page.screenshot(clip=page.evaluate(BOX_ON_THE_PAGE, [x, y, width, height]))))
    assert ImageStat.Stat(room.convert("L")).mean[0] > 128
    click_tile(page, run.state("2031-09-04 11:00").agents["Yara Moss"].action.path[0], ".st-key-chosen", "Yara Moss")

    canvas = page.locator(".st-key-map canvas").first
    for change in (lambda: choose(page, "Who knows a topic", "dance"), page.get_by_text("Follow").click):
        settle(page)
        before = canvas.screenshot()
        change()
        settle(page)
        until(lambda before=before: canvas.screenshot() != before)
    expect(page.get_by_text("2 of 6 know")).to_be_visible()


def test_the_labels_follow_the_browser_until_the_switch_is_used(visit, run):
    page = visit("/town?run=hamlet&time=2031-09-05T09:28&agent=Una+Birch", locale="zh-CN")
    expect(clock(page)).to_have_text("9月5日 星期五, 09:28")
    expect(page.get_by_role("slider", name="时间")).to_be_visible()
    click(page, "智能体", "link")
    expect(page.get_by_text("计划调整")).to_be_visible()
    expect(page.locator(".st-key-chosen")).to_contain_text("Una Birch 心情：")
    expect(page).to_have_url(re.compile(r"/agent\?run=hamlet&time="))
    page.get_by_role("button", name="English").click()
    expect(clock(page)).to_have_text("Friday 5 September, 09:28")
    click(page, "Runs", "link")
    expect(page.get_by_role("heading", name="Runs")).to_be_visible()
    page.reload()
    expect(page.get_by_role("heading", name="Runs")).to_be_visible()
    page.get_by_role("button", name="中文").click()
    expect(page.get_by_role("heading", name="运行记录")).to_be_visible()


def test_an_agent_explains_itself(visit, run):
    page = visit("/agent?run=hamlet&time=2031-09-05T09:40&agent=Una+Birch")
    expect(page.locator(".st-key-chosen")).to_contain_text("making the bellows safe")
    expect(page.locator(".st-key-chosen")).to_contain_text("feels ")
    expect(page.get_by_text("clearing up the damage (Forge)")).to_be_visible()
    expect(page.get_by_test_id("stVegaLiteChart")).to_be_visible()
    click(page, "Why?", "tab")
    expect(page.get_by_text("You notice: - The bellows at Forge is on fire.")).to_be_visible()
    expect(page.get_by_text("That is dangerous.")).to_be_visible()
    expect(page.get_by_role("columnheader", name="Relevance")).to_be_visible()
    expect(page.get_by_text("1 × recency + 1 × importance + 4 × relevance").first).to_be_visible()
    click(page, "Conversations", "tab")
    expect(page.locator(".bubble.own").first).to_contain_text("Una Birch")
    click(page, "Reflections", "tab")
    page.locator(".tree summary", has_text="reflection").first.click()
    expect(page.locator(".tree details[open] p").first).to_be_visible()
    click(page, "Places", "tab")
    page.locator(".tree summary", has_text="Forge").last.click()
    expect(page.get_by_text("bellows (on fire)")).to_be_visible()


def test_memories_are_searched_and_weighed_without_touching_the_run(visit, run, hamlet_run):
    page = visit("/memory?run=hamlet")
    type_in(page, "Search", "otter under the weir")
    expect(page.get_by_role("cell", name="An otter lives under the weir.", exact=True)).to_be_visible()
    choose(page, "Agent", "Zed Holt")
    expect(page.get_by_role("cell", name="Zed Holt", exact=True).first).to_be_visible()
    expect(page.get_by_role("cell", name="otter")).to_have_count(0)
    click(page, "As they would recall it", "tab")
    expect(page.get_by_role("columnheader", name="Recency")).to_be_visible()
    assert run.digest == hamlet_run.digest


def test_a_run_is_renamed_downloaded_and_deleted_after_confirming(visit, run, until):
    page = visit("/runs")
    expect(page.get_by_text(f"{run.report()['usage']['calls']:,} calls, 0 tokens, cost 0.00")).to_be_visible()
    click(page, "Rename")
    type_in(page, "Name", "First *try*")
    expect(page.locator("strong", has_text="First *try*")).to_be_visible()
    click(page, "Tables")
    with page.expect_download() as download:
        page.get_by_role("button", name="utterances.csv").click()
    assert download.value.path().read_text("utf-8").startswith("\ufeffconversation,time,speaker")
    page.keyboard.press("Escape")
    click(page, "Delete")
    assert run.path.exists()
    click(page, "Move to the trash")
    expect(page.get_by_text("No town has been launched yet.")).to_be_visible()
    assert not run.path.exists() and [entry.origin for entry in townsfolk.trash()] == [run.path]


def test_every_view_works_on_a_live_run(visit, hamlet, home, until):
    run = townsfolk.run(hamlet, home / "runs/live", hours=7, embedder="ngram").start(hours=42, speed=1)
    page = visit("/memory?run=live&agent=Vic+Stone")
    type_in(page, "Search", "harvest dance")
    expect(page.get_by_role("cell", name="harvest dance").first).to_be_visible()
    for name, sign in (
        ("Agent", "Commitments"),
        ("Relationships", "of pairs know each other"),
        ("Spread", "Who told whom"),
    ):
        click(page, name, "link")
        expect(page.get_by_text(sign)).to_be_visible()
        expect(clock(page)).not_to_have_text(clock(page).inner_text())
    assert run.status == "running"


def test_a_walker_glides_and_is_followed(visit, run):
    walk = run.table("actions").query("agent == 'Vic Stone' and kind == 'walk' and place == 'Dairy'").iloc[0]
    page = visit(f"/town?run=hamlet&time={walk.start}&agent=Vic+Stone")
    page.get_by_text("Follow").click()
    choose(page, "Playback speed", "0.5 min/s")
    assert "Vic Stone" in figures(page)
    press(page, "play_arrow")
    seen = page.wait_for_function(FRAMES_OF_A_WALK).json_value()
    targets, drawn, views = ({tuple(frame[part]) for frame in seen} for part in ("sent", "at", "view"))
    assert len(targets) >= 3 and views - targets and drawn - targets
    assert all(run.world.ground[int(y - 0.3)][int(x)] != "#" for x, y in drawn)
    assert {frame["sprite"].split(":")[1].split("-")[0] for frame in seen} & {"east", "west"}
    assert max(math.dist(seen[0]["view"], frame["view"]) for frame in seen) > 3


def test_words_on_the_map_cover_neither_the_speaker_nor_each_other(visit, run):
    def overlap(a, b):
        return all(
            a[at] < b[at] + b[size] and b[at] < a[at] + a[size] for at, size in (("x", "width"), ("y", "height"))
        )

    scenes = (scene_at(run, minute) for minute in range(7 * 60, 20 * 60))
    busiest = max(scenes, key=lambda scene: sum(len(line.hearers) for line in scene.speaking()))
    line = busiest.speaking()[0]
    page = visit(f"/town?run=hamlet&time={run.scenario.calendar.moment(busiest.minute):%Y-%m-%dT%H:%M}")
    for width in (1440, 390):
        page.set_viewport_size({"width": width, "height": 800})
        shown = page.wait_for_function(WORDS_ON_THE_MAP, arg=[width, line.text]).json_value()
        [speaker] = [box for box in shown["figures"] if box["name"] == line.speaker]
        assert speaker["label"] in [box["text"] for box in shown["placed"]]
        assert not any(overlap(a, b) for a, b in combinations([speaker, *shown["placed"]], 2))
        assert all(0 <= box["x"] <= shown["frame"]["width"] - box["width"] for box in shown["placed"])
