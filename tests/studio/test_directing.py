"""Stepping into a town, in a real browser."""

import codecs
import shutil

from playwright.sync_api import expect

import townsfolk
from browsing import choose, click, photograph, say, settle, type_in
from towns import ROOT, live


def test_a_whisper_in_a_fork_spreads_and_changes_who_comes(visit, run, hamlet_run, home):
    page = visit("/town?run=hamlet&time=2031-09-05T07:00")
    click(page, "Fork")
    click(page, "Make the fork")
    expect(page.get_by_text("a fork of hamlet")).to_be_visible()
    choose(page, "To", "Vic Stone")
    page.keyboard.press("Escape")
    type_in(page, "Words", "The harvest dance is cancelled.")
    expect(page.get_by_text("Waiting for the run to go on")).to_be_visible()
    photograph(page, "direct")
    click(page, "Resume")
    expect(page.get_by_text("finished", exact=True)).to_be_visible()

    page.get_by_text("Study").first.click()
    page.get_by_text("Compare", exact=True).last.click()
    expect(page.locator("[class*=st-key-half-map] canvas").first).to_be_visible()
    expect(page.get_by_text("They part on Fri")).to_be_visible()
    photograph(page, "compare")
    fork = townsfolk.Run(home / "runs/hamlet-fork-1")
    before, after = (each.report()["topics"]["dance"] for each in (run, fork))
    assert {told["from"] for told in after["told"] if told["stance"] == "denies"} >= {"Vic Stone"}
    assert set(after["attended"]) < set(before["attended"]) and run.digest == hamlet_run.digest
    click(page, "Spread and attendance", "tab")
    expect(page.get_by_role("row", name="Heard it denied")).to_be_visible()


def test_a_whisper_is_checked_sent_once_carried_into_a_fork_and_withdrawn(visit, run, home):
    page = visit("/direct?run=hamlet")
    click(page, "Whisper")
    expect(page.get_by_text("Fill in “To”.")).to_be_visible()
    choose(page, "To", "Vic Stone")
    page.keyboard.press("Escape")
    page.get_by_role("textbox", name="Words").fill("Go home.")
    page.get_by_role("button", name="Whisper").dblclick(delay=40)
    settle(page)
    expect(page.get_by_role("textbox", name="Words")).to_be_empty()
    assert [one.text for one in run.waiting()] == ["Go home."]
    photograph(page, "waiting")

    click(page, "Fork")
    expect(page.get_by_text("Interventions that are waiting come too")).to_be_visible()
    page.get_by_role("button", name="Make the fork").dblclick(delay=40)
    expect(page.get_by_text("a fork of hamlet")).to_be_visible()
    expect(page.get_by_text("Go home.")).to_be_visible()
    click(page, "Withdraw")
    expect(page.get_by_text("Go home.")).to_have_count(0)
    assert [len(townsfolk.Run(path).waiting()) for path in sorted((home / "runs").iterdir())] == [1, 0]


def test_interviews_leave_only_a_line_in_the_audit(visit, run, hamlet_run):
    page = visit("/direct?run=hamlet&time=2031-09-04T15:00&agent=Wyn+Frost")
    click(page, "Interview", "tab")
    type_in(page, "Your role", "a reporter")
    for asked, answer in (("Is there a dance?", "harvest dance"), ("Are you a real person?", "not a real person")):
        say(page, asked)
        expect(page.locator(".st-key-interview .bubble").last).to_contain_text(answer)
    expect(page.get_by_text("Wyn Frost is a simulated character")).to_be_visible()
    photograph(page, "interview")
    click(page, "Ask everyone", "tab")
    type_in(page, "Question", "Is there a dance?")
    expect(page.get_by_role("row", name="Zed Holt")).to_contain_text("do not know")
    type_in(page, "Question", "有舞会吗")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download, with the memories").click()
    assert download.value.path().read_bytes().startswith(codecs.BOM_UTF8)
    click(page, "Audit", "tab")
    expect(page.get_by_role("cell", name="on fire")).to_be_visible()
    expect(page.get_by_role("cell", name="Is there a dance?")).to_have_count(0)
    page.get_by_text("Interviews", exact=True).click()
    expect(page.get_by_role("cell", name="Is there a dance?")).to_have_count(7)
    photograph(page, "audit")
    type_in(page, "Find a name or words", "wyn frost")
    expect(page.get_by_role("cell", name="Zed Holt", exact=True)).to_have_count(0)
    expect(page.get_by_role("cell", name="Are you a real person?")).to_be_visible()
    assert run.digest == hamlet_run.digest


def test_a_visitor_walks_in_speaks_and_is_remembered(visit, hamlet, home):
    run = townsfolk.run(hamlet, home / "runs/live", hours=3, embedder="ngram")
    run.intervene(open="Tower")
    run.resume(hours=3.1)
    page = visit("/direct?run=live")
    click(page, "Visit", "tab")
    choose(page, "Begin at", "Tower")
    type_in(page, "Your name", "Vic")
    expect(page.get_by_role("button", name="Take over Vic Stone")).to_be_visible()
    photograph(page, "namesake")
    click(page, "Enter as a new character called Vic")
    expect(page.get_by_text("You are Vic, in")).to_be_visible()
    expect(page.get_by_text("In sight")).to_contain_text("Zed Holt")
    expect(page.get_by_text("waiting for your move")).to_be_visible()
    waiting = run.now
    # The run's own process answers a search, so it has gone round its loop since.
    assert run.search("dictionary")
    assert (run.status, run.now) == ("running", waiting)
    say(page, "What are you doing?")
    expect(page.locator(".st-key-heard .bubble").last).to_contain_text("Zed Holt")
    photograph(page, "visit")
    click(page, "Leave the town")
    expect(page.get_by_role("button", name="Enter the town")).to_be_visible()
    assert run.table("memories").query("agent == 'Zed Holt'").text.str.contains("Vic said").any()


def test_an_older_run_says_so_and_a_comparison_with_it_offers_a_control(visit, home, until):
    shutil.unpack_archive(ROOT / "tests/formats/1/run.zip", home / "runs/older")
    with townsfolk.Run(home / "runs/older") as older:
        changed = older.fork("2026-03-06 09:00", home / "runs/changed")
    changed.whisper("Ida Marsh", "Go to Riverside Park.")
    live(changed)
    page = visit("/town?run=older")
    expect(page.get_by_text("lived under earlier rules, of Townsfolk 0.1.0")).to_be_visible()
    photograph(page, "older-run")
    page = visit("/compare?run=changed")
    expect(page.get_by_text("these runs were lived under different rules")).to_contain_text("Fri 6, 09")
    photograph(page, "different-rules")
    click(page, "Run a control fork")
    expect(page.get_by_role("combobox", name="Beside")).to_have_value("older, control")
    expect(page.get_by_text("lived under different rules")).to_have_count(0)
    control = townsfolk.Run(home / "runs/older-fork-1")
    until(lambda: control.status == "finished")
    assert control.compare(changed)["warnings"] == []
    expect(page.get_by_text("They part on Fri")).to_be_visible()


def test_a_run_with_a_mind_of_ones_own_is_shown_and_not_resumed_without_it(visit, hamlet, home):
    mind = type("Mine", (), {"label": "*mine*", "answer": lambda self, question: None})
    live(townsfolk.Run.create(hamlet, home / "runs/own", hours=1, embedder="ngram", mind=mind))
    page = visit("/town?run=own")
    expect(page.get_by_text("your own mind")).to_contain_text("*mine*")
    expect(page.get_by_text("This run uses parts of your own")).to_contain_text("*mine*")
    expect(page.get_by_role("button", name="Run another day")).to_have_count(0)


def test_a_talk_is_typed_as_a_script_and_spoken_when_the_run_goes_on(visit, run):
    page = visit("/direct?run=hamlet")
    page.get_by_text("Stage a talk").first.click()
    page.get_by_role("textbox", name="Lines").fill("Una: Meet me at 17:00.\n\nVic Stone：Gladly.")
    click(page, "Stage a talk")
    expect(page.get_by_text("Waiting for the run to go on")).to_be_visible()
    photograph(page, "direct-talk")
    said = run.resume(hours=43).table("utterances").tail(2)
    assert list(said.speaker + ": " + said.text) == ["Una Birch: Meet me at 17:00.", "Vic Stone: Gladly."]
