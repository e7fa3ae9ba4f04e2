"""Moving between pages, and what holds meanwhile, in a real browser."""

import re
import shutil
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

import towns
import townsfolk
from browsing import choose, click, clock, photograph, press, type_in

RUNS_OFF_THE_SCREEN = """(selector) => [...document.querySelectorAll(selector)]
  .filter((element) => element.getBoundingClientRect().right > innerWidth).map((element) => element.innerText)"""


def address(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def box(page, label):
    return page.get_by_role("combobox", name=label)


def note_overwritten_boxes(page):
    """A list that gains each select box whose value the studio writes, which would race with the user's choice."""
    labels = []

    def received(frame):
        select = ForwardMsg.FromString(frame).delta.new_element.selectbox
        if select.set_value:
            labels.append(select.label)

    page.on("websocket", lambda socket: socket.on("framereceived", received))
    return labels


def test_choices_hold_through_play_other_views_back_and_a_reload(visit, run, home):
    shutil.copytree(run.path, home / "runs/later", copy_function=shutil.copy)
    (home / "runs/later/scenario").touch()
    page = visit("/town?run=hamlet&time=2031-09-04T10:00")
    overwritten = note_overwritten_boxes(page)
    expect(page.get_by_test_id("stTopNavSection")).to_have_text(
        [re.compile(f"^{x}") for x in ("Make", "Watch", "Study")]
    )
    expect(page.locator(".st-key-run-name")).to_have_text("hamlet")
    entries = page.evaluate("history.length")
    press(page, "play_arrow")
    choose(page, "Agent", "Vic Stone")
    choose(page, "Who knows a topic", "dance")
    expect(page).to_have_url(re.compile(r"time=2031-09-04T1.%3A(?!00)..&agent=Vic\+Stone&topic=dance"))
    expect(box(page, "Agent")).to_have_value("Vic Stone")
    assert overwritten == []

    click(page, "Memory", "link")
    expect(page).to_have_url(re.compile(r"/memory\?run=hamlet&time=.*&agent=Vic\+Stone&topic=dance"))
    expect(page.locator(".st-key-pause")).to_be_visible()
    assert page.evaluate("history.length") == entries + 1
    page.go_back()
    expect(box(page, "Who knows a topic")).to_have_value("dance")
    expect(page.locator(".st-key-play_arrow")).to_be_visible()
    held, moment = address(page), clock(page).inner_text()

    click(page, "Runs", "link")
    page.get_by_role("button", name="中文").click()
    expect(page.get_by_role("heading", name="运行记录")).to_be_visible()
    click(page, "小镇", "link")
    expect(clock(page)).to_contain_text(moment[-5:])
    assert address(page) == held
    expect(box(page, "智能体")).to_have_value("Vic Stone")


def test_on_a_phone_a_line_leads_to_its_why_which_stays_as_time_plays(visit):
    towns.earlier_recording().close()
    page = visit("/town?run=recording&time=2026-03-06T09:37", locale="zh-CN")
    page.set_viewport_size({"width": 390, "height": 844})
    click(page, "交谈", "tab")
    assert page.get_by_role("slider").bounding_box()["width"] > 300
    page.locator(".entry", has_text="interesting changes").get_by_role("link").click()
    decision = page.locator(".st-key-decision")
    expect(decision).to_contain_text(re.compile("Nora Quill.*09:36.*interesting changes"))
    expect(page.get_by_test_id("stCode").last).to_contain_text("interesting changes")
    assert page.evaluate(RUNS_OFF_THE_SCREEN, "td, [data-testid=stCode], .st-key-transport button") == []
    photograph(page, "why-on-a-phone")

    choose(page, "做过的事", re.compile("09:32.*看见Ben Ash，两人聊了起来"))
    page.get_by_role("slider").fill("600")
    press(page, "play_arrow")
    expect(clock(page)).to_contain_text("10:0")
    expect(decision).to_contain_text("两人聊了起来")
    press(page, "pause")

    click(page, "计划", "tab")
    expect(page.locator(".plan p[aria-current]")).to_contain_text("serving the pancakes with syrup and butter")
    page.get_by_role("tab").nth(2).click()
    page.locator(".bubble", has_text="already have an engagement").get_by_role("link").click()
    expect(decision).to_contain_text(re.compile("Ben Ash.*09:42"))
    page.go_back()
    expect(page.locator(".bubble.own:visible").first).to_contain_text("Nora Quill")


def test_the_recording_goes_on_in_a_copy_with_a_chosen_mind(visit, server, home, until):
    townsfolk.save_profile("Mine", model="fake", base_url=server.url, embedder="ngram")
    with townsfolk.recording() as recorded:
        before = recorded.digest, recorded.options
    page = visit("/memory?run=recording")
    click(page, "Run another day")
    page.get_by_text("Language model").click()
    click(page, "Go on in a copy")
    expect(page.get_by_text("a fork of recording")).to_be_visible()
    until(lambda: server.keys)
    copy = townsfolk.Run(home / "runs/recording-fork-1")
    assert (copy.options.base_url, copy.options.hours) == (server.url, before[1].hours + 24)
    with townsfolk.recording() as recorded:
        assert (recorded.digest, recorded.options, recorded.status) == (*before, "finished")
    page.go_back()
    expect(page).to_have_url(re.compile(r"/memory\?run=recording$"))


def test_open_pages_follow_a_run_that_is_replaced_started_and_paused_elsewhere(visit, run, hamlet):
    evaluate, runs = visit("/evaluate?run=hamlet"), visit("/runs")
    header = evaluate.locator(".st-key-header")
    expect(header).to_contain_text("finished")
    expect(runs.get_by_text("finished")).to_be_visible()
    run.delete()
    new = townsfolk.Run.create(hamlet, run.path, embedder="ngram")
    expect(header).to_contain_text("paused")
    expect(runs.get_by_text("paused", exact=True)).to_be_visible()

    click(runs, "Rename")
    new.start(speed=1)
    expect(header).to_contain_text("running")
    expect(runs.get_by_text("running", exact=True)).to_be_visible()
    progress = runs.get_by_text(re.compile(r"\d+ calls"))
    expect(progress).to_have_count(1)
    expect(progress).not_to_have_text(progress.inner_text())
    type_in(runs, "Name", "Second try")
    expect(header).to_contain_text("Second try")
