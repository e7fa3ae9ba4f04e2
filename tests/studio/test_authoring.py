"""Making a town, in a real browser."""

import io
import re
import shutil

from PIL import Image
from playwright.sync_api import expect

import towns
import townsfolk
from browsing import choose, click, clock, photograph, say, settle, type_in
from townsfolk.authoring import user_scenarios
from townsfolk.authoring.editable_scenario import EditableScenario

NORA = "personas/nora-quill.yaml"


def drag(page, thing, across, down):
    """By so many tiles, from the middle of the thing."""
    settle(page)
    box, tile = thing.bounding_box(), page.locator(".board svg").evaluate("svg => svg.getScreenCTM().a")
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + across * tile, y + down * tile, steps=4)
    page.mouse.up()
    settle(page)


def test_a_town_of_three_is_built_from_blank_run_exported_and_opened_elsewhere(visit, home, tmp_path, until, onnx):
    def world():
        return townsfolk.check("reed-end").world_spec

    page = visit("/library")
    click(page, "New town")
    type_in(page, "Title", "Reed End")
    click(page, "Places", "tab")
    for kind, name in (("cafe", "Heron Cafe"), ("house", "Mill House"), ("park", "Green")):
        choose(page, "A new place", kind)
        type_in(page, "Its name", name)
        expect(page.get_by_role("treeitem", name=name)).to_be_visible()
    drag(page, page.locator("rect[data-path=Green]"), 1, 3)
    until(lambda: world().places[2].rect)
    width = world().places[2].rect[2]
    drag(page, page.locator("circle[data-corner='11']"), 2, 0)
    until(lambda: world().places[2].rect[2] == width + 2)
    type_in(page, "New object", "sundial")
    drag(page, page.locator("rect[data-path='Green/sundial']"), 0, 0)
    drag(page, page.locator("rect[data-path='Green/sundial']"), 0, 1)
    until(lambda: world().places[2].objects[-1].at)
    click(page, "Obstacle")
    drag(page, page.locator(".outline"), 0, 0)
    until(lambda: "#" in world().terrain)
    click(page, "Undo")
    assert "#" not in world().terrain
    picture, water = page.locator(".board image").last.get_attribute("href"), world().terrain.count("~")
    click(page, "Water")
    page.get_by_role("slider", name="Width of the brush").fill("3")
    drag(page, page.locator(".outline"), 0, 0)
    until(lambda: world().terrain.count("~") == water + 9)
    expect(page.locator(".board image").last).not_to_have_attribute("href", picture)
    click(page, "Undo")
    photograph(page, "places")

    click(page, "People", "tab")
    choose(page, "Their home", "Mill House")
    for name in ("Bo Lark", "Cy Lark", "Ann Reed"):
        type_in(page, "New person", name)
        expect(page.get_by_role("heading", name=name)).to_be_visible()
    page.get_by_role("textbox", name="Currently").fill("Ann is holding a quiz at Heron Cafe on 5 January at 18:00.")
    until(lambda: "quiz" in townsfolk.check("reed-end").scenario.by_name["Ann Reed"].currently)
    click(page, "Their day", "tab")
    click(page, "Add to the routine")
    choose(page, "Place", "Heron Cafe")
    expect(page.locator(".strip .duty")).to_have_text("working")
    photograph(page, "day")
    click(page, "Story", "tab")
    type_in(page, "Game hours", "2")
    expect(page.get_by_role("button", name="No problems")).to_be_visible()
    with page.expect_download() as download:
        click(page, "Export pack")
    download.value.save_as(pack := tmp_path / download.value.suggested_filename)
    click(page, "Rehearse")
    expect(page.locator(".st-key-people .entry")).to_have_count(3)
    (first := townsfolk.Run(townsfolk.list_runs()[0])).set_speed(None)
    expect(clock(page)).to_contain_text("08:00")
    until(lambda: not first.folder.is_locked())
    digest = first.digest
    page.close()

    shutil.rmtree(home)
    page = visit("/library")
    click(page, "Open a pack")
    page.locator("input[type=file]").set_input_files(pack)
    expect(page.get_by_role("heading", name="Reed End")).to_be_visible()
    assert townsfolk.run("reed-end").digest == digest


def test_edits_are_safe(visit, until):
    folder = user_scenarios.duplicate_scenario("lantern-night")
    page = visit(f"/edit?scenario={folder.name}&person={NORA}")
    written = EditableScenario(folder).files[NORA]
    type_in(page, "Name", "<b>Nell</b> Quill")
    expect(page.locator(".side-by-side", has_text="<b>Nell</b> owns")).to_contain_text("Nora owns")
    page.get_by_role("dialog").get_by_text("Quill currently").click()
    photograph(page, "review")
    assert EditableScenario(folder).files[NORA] == written
    click(page, "Rename")
    expect(page.get_by_role("heading", name="<b>Nell</b> Quill")).to_be_visible()
    renamed = EditableScenario(folder).files[NORA]
    assert renamed["currently"] == written["currently"] and renamed["background"].startswith("<b>Nell</b> owns")
    click(page, "Look")
    Image.new("RGB", (50, 50), "red").save(photo := io.BytesIO(), "PNG")
    page.locator("input[type=file]").set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": photo.getvalue()}
    )
    until(lambda: EditableScenario(folder).get(NORA, ("avatar",)))
    photograph(page, "people")
    page.keyboard.press("Escape")
    page.get_by_role("textbox", name="Voice").fill("Never lost.")
    page.reload()
    expect(page.get_by_role("textbox", name="Voice")).to_have_value("Never lost.")
    until(lambda: EditableScenario(folder).get(NORA, ("voice",)) == "Never lost.")

    EditableScenario(folder).set(NORA, ("routine", 0, "time"), "all day")
    expect(page.get_by_text("was changed in another tab or an editor")).to_be_visible()
    click(page, "Story", "tab")
    click(page, "Events", "tab")
    expect(page.locator(".strip .event")).to_have_count(2)
    photograph(page, "events")
    click(page, "1 problem")
    page.get_by_role("button", name="is not a span of time").click()
    expect(page.get_by_role("textbox", name="Time", exact=True)).to_be_focused()
    type_in(page, "Time", "08:00-19:00")
    expect(page.get_by_role("button", name="No problems")).to_be_visible()
    for tab, sign in (
        ("What they know", "What they think of Ben Ash"),
        ("Secrets", "Add a secret"),
        ("Talk to them", "simulated"),
    ):
        click(page, tab, "tab")
        expect(page.get_by_text(sign)).to_be_visible()
    say(page, "Is there a party?")
    expect(page.locator(".st-key-audition")).to_contain_text("lantern party")
    click(page, "Delete")
    expect(page.locator(".st-key-deleting")).to_contain_text("Nora's flat")
    click(page, "Delete it")
    assert not (folder / NORA).exists()
    click(page, "As a table", "radio")
    page.get_by_test_id("stDataFrame").dblclick(position={"x": 25, "y": 52})
    page.locator("#portal textarea, #portal input").fill("Bo Ash")
    page.keyboard.press("Enter")
    click(page, "Rename, and leave all the text")
    until(lambda: EditableScenario(folder).get("scenario.yaml", ("events", 1, "whisper", "to")) == ["Bo Ash"])
    click(page, "As a graph", "radio")
    expect(page.frame_locator("iframe").locator("canvas")).to_be_visible()
    click(page, "History")
    choose(page, "Version", re.compile("Before the first change"))
    photograph(page, "history")
    click(page, "Restore this version")
    until(lambda: EditableScenario(folder).files.get(NORA) == written)


def test_the_library_drafts_generates_renames_and_deletes(visit, server):
    townsfolk.save_profile("Mine", **server.options)
    page = visit("/library")
    click(page, "Draft with a model")
    type_in(page, "In one sentence", "a village")
    click(page, "Draft")
    expect(page.get_by_role("dialog").get_by_alt_text("A map of the town")).to_be_visible()
    assert all(map(user_scenarios.is_bundled, townsfolk.list_scenarios().values()))
    page.keyboard.press("Escape")
    click(page, "Generate")
    click(page, "Keep it")
    click(page, "Draft a person")
    type_in(page, "In one sentence", "a spy")
    click(page, "Draft")
    click(page, "Keep it")
    expect(page.locator(".cards button")).to_have_count(13)
    click(page, "Import")
    roster = {"name": "cast.csv", "mimeType": "text/csv", "buffer": "姓名;Shoes\n王小明;42".encode("gbk")}
    page.locator("input[type=file]").set_input_files(roster)
    expect(page.locator(".st-key-understood")).to_contain_text("left out Shoes")
    choose(page, "Shoes", "age")
    expect(page.get_by_role("row", name="王小明 42")).to_be_visible()
    photograph(page, "import")
    click(page, "Add them")
    expect(page.locator(".cards button")).to_have_count(14)
    click(page, "Story", "tab")
    for tab, sign in (("Topics", "It is a gathering"), ("Cognition", "Whether agents reflect")):
        click(page, tab, "tab")
        expect(page.get_by_text(sign)).to_be_visible()
        photograph(page, tab)

    click(page, "Library", "link")
    page.get_by_role("button", name="More").first.click()
    click(page, "Rename")
    type_in(page, "Title", "Mine")
    page.locator(".st-key-card-mine").get_by_role("button", name="More").click()
    photograph(page, "library")
    click(page, "Delete")
    click(page, "Move to the trash")
    assert "mine" not in townsfolk.list_scenarios()
    page.get_by_text("Trash", exact=True).click()
    click(page, "Put back")
    expect(page.locator(".st-key-card-mine")).to_be_visible()


def test_an_import_is_reviewed_and_its_dialog_forgets_its_files(visit, until, tmp_path):
    def drop(name):
        page.locator("input[type=file]").set_input_files(towns.ROOT / "tests/cases/people" / name)

    def scenario():
        return townsfolk.check(folder).require()[0]

    townsfolk.pack("lantern-night", tmp_path / "night.townsfolk")
    page = visit("/library")
    click(page, "Import")
    drop(tmp_path / "night.townsfolk")
    expect(page.get_by_role("heading", name="Lantern Night")).to_be_visible()
    [folder] = (one for one in townsfolk.list_scenarios().values() if not user_scenarios.is_bundled(one))
    before = scenario().by_name
    click(page, "Import")
    drop("encodings/mac-roman.csv")
    choose(page, "Encoding", "mac-roman")
    expect(page.get_by_role("cell", name="José Muñoz")).to_be_visible()
    page.get_by_role("dialog").get_by_role("button", name="Close").click()
    click(page, "Import")
    drop("more-about-them.csv")
    expect(page.locator(".side-by-side ins")).to_have_text([" I owe her money.", " Gender: female."])
    expect(page.get_by_role("dialog")).not_to_contain_text("mac-roman")
    page.get_by_role("dialog").get_by_text("Nora Quill background").click()
    photograph(page, "import-changes")
    click(page, "Add them")
    until(lambda: "I owe her money." in scenario().by_name["Ben Ash"].relationships["Nora Quill"])
    assert scenario().by_name["Nora Quill"] == before["Nora Quill"]

    click(page, "Story", "tab")
    click(page, "Lore", "tab")
    click(page, "Import a lorebook")
    drop("lorebook.json")
    click(page, "Add them")
    expect(page.get_by_role("textbox", name="What they know")).to_have_value("The marsh floods in spring.")
    choose(page, "Known to", "Ben Ash")
    until(lambda: scenario().lore[0].known_to == ("Ben Ash",))
    page.keyboard.press("Escape")
    photograph(page, "lore")

    click(page, "Places", "tab")
    page.get_by_role("button", name="+", exact=True).click()
    page.get_by_role("treeitem", name="Nora's flat").click()
    expect(page.locator(".board svg")).to_have_attribute("data-detail", re.compile("rooms|objects"))
    drag(page, page.locator('rect[data-path="Nora\'s flat/sofa"]').first, 0, 1)
    photograph(page, "flat-dragged")
    until(lambda: any(place.rect for place in townsfolk.check(folder).world_spec.places), 20)
    assert not any(item.at for _, place, _ in townsfolk.check(folder).world_spec.walk() for item in place.objects)


def test_a_talk_is_written_line_by_line_and_then_spoken(visit, until):
    page = visit("/edit?scenario=lantern-night")
    click(page, "Story", "tab")
    click(page, "Events", "tab")
    choose(page, "Add an event", "Stage a talk")
    for words in ("Tea, <b>Ida</b>?", "Please."):
        click(page, "Add a line")
        type_in(page, "Words", words)
    page.get_by_text("They then carry on in their own words").click()
    photograph(page, "editor-talk")
    [own] = (folder for folder in townsfolk.list_scenarios().values() if not user_scenarios.is_bundled(folder))
    until(lambda: townsfolk.check(own).require()[0].events[-1].talk.go_on)
    said = townsfolk.run(own, hours=0.25, embedder="ngram").table("utterances")
    assert list(said.speaker[:3]) == ["Ben Ash", "Ida Marsh", "Ben Ash"] and said.text[0] == "Tea, <b>Ida</b>?"


def test_a_double_click_removes_one_event_and_mistakes_are_told_in_the_words_of_the_screen(visit, home):
    town = towns.hamlet()
    town["story"]["events"] = [
        {"at": "2031-09-04 09:00", "announce": "Rain is coming."},
        {"at": "2031-09-04 10:00", "whisper": {"text": "Go home."}},
        {"at": "2031-09-04 11:00", "open": "Barn"},
    ]
    folder = towns.write(home / "scenarios/hamlet", town)
    page = visit("/edit?scenario=hamlet&tab=Story")
    click(page, "Events", "tab")
    box = page.get_by_role("button", name="Remove this event").bounding_box()
    page.mouse.move(box["x"] + 20, box["y"] + 10)
    # The second click comes once the studio has answered the first, as it does on a quick computer.
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        settle(page)
    assert len(EditableScenario(folder).files["scenario.yaml"]["events"]) == 2
    expect(page.get_by_text("Fill in “To”.")).to_be_visible()
