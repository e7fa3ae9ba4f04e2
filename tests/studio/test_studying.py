"""Evaluating and experimenting, in a real browser."""

import re

from playwright.sync_api import expect

from browsing import choose, click, photograph, settle, type_in

WHOLE_FORM = {"width": 1440, "height": 2000}
"""A list that is opened just as the page scrolls to it closes again, so the form must need no scrolling."""


def test_a_run_is_evaluated_and_its_answers_are_ranked_blind(visit, run):
    page = visit("/evaluate?run=hamlet")
    choose(page, "Interview them with", "no-memory")
    page.keyboard.press("Escape")
    expect(page.get_by_text("This takes up to 348 calls")).to_be_visible()
    click(page, "Evaluate")
    expect(page.get_by_role("row", name="Know dance")).to_contain_text("1, then 4 of 6")
    photograph(page, "evaluate")
    click(page, "Write as them", "tab")
    page.get_by_placeholder("Answer as they would.").fill("I am the smith.")
    click(page, "Save the answer")
    click(page, "Rank blind", "tab")
    type_in(page, "Your name", "First ranker")
    expect(page.locator(".st-key-blind")).not_to_contain_text("no-memory")
    for letter in "BAC"[: page.locator(".st-key-blind tr").count() - 1]:
        choose(page, "From the most believable", letter)
    page.keyboard.press("Escape")
    photograph(page, "ranking")
    click(page, "Save the order")
    click(page, "Ratings", "tab")
    expect(page.get_by_role("row", name="no-memory")).to_contain_text("±")
    click(page, "Answers", "tab")
    expect(page.get_by_role("cell", name="I am the smith.")).to_be_visible()
    click(page, "Rank blind", "tab")
    expect(page.get_by_role("textbox", name="Your name")).to_have_value("First ranker")


def test_belief_is_asked_on_the_spread_page_and_shown_beside_who_has_heard(visit, run):
    page = visit("/spread?run=hamlet")
    click(page, "Ask everyone whether they believe it")
    counts = page.get_by_role("table").filter(has_text="Disbelieves it")
    expect(counts.get_by_role("cell")).to_have_text([re.compile("."), "6", "4", "0", "4", "0", "2"])
    page.get_by_text("What each said").click()
    page.get_by_role("row", name="Zed Holt").filter(has_text="Does not know").scroll_into_view_if_needed()
    photograph(page, "belief")


def test_a_variant_follows_the_control_but_for_what_is_changed_in_it(visit):
    def choose_preset(number, preset):
        settle(page)
        page.get_by_role("combobox", name=re.compile("Settings$")).nth(number).click()
        page.get_by_role("option", name=preset, exact=True).click()
        settle(page)

    page = visit("/experiments?scenario=lantern-night")
    page.set_viewport_size(WHOLE_FORM)
    page.get_by_text("Its file, which").click()
    file = page.get_by_test_id("stCode")
    expect(file).to_contain_text("control: {} variant 2: {}")
    choose_preset(0, "thrifty")
    expect(file).to_contain_text("thrifty 2: settings: preset: thrifty")
    choose_preset(1, "no-memory")
    choose_preset(0, "paper")
    type_in(page, "Variants", "3", "spinbutton")
    expect(file).to_contain_text("no-memory: settings: preset: no-memory paper 3: settings: preset: paper")
    photograph(page, "experiment-variants")
    click(page, "From a file", "radio")
    expect(page.get_by_role("textbox", name="The experiment's file")).to_have_value(re.compile("half-corrected"))


def test_an_experiment_is_built_run_plotted_and_a_row_opens_its_run(visit):
    page = visit("/experiments")
    page.set_viewport_size(WHOLE_FORM)
    click(page, "On a drawn population", "radio")
    type_in(page, "People", "4", "spinbutton")
    table = {"name": "panel.csv", "mimeType": "text/csv", "buffer": b"side,weight\nred,1\nblue,1\n"}
    page.locator("input[type=file]").set_input_files(table)
    expect(page.get_by_role("textbox", name="Column of weights")).to_be_visible()
    choose(page, "People cluster by", "side")
    page.get_by_text("Match memories by spelling").click()
    type_in(page, "Seeds", "2", "spinbutton")
    type_in(page, "Game hours", "3", "spinbutton")
    page.get_by_role("combobox", name="Treatment").last.click()
    page.get_by_role("option", name="Whisper").click()
    type_in(page, "Words", "The well is poisoned.")
    type_in(page, "Per cent treated", "50", "spinbutton")
    photograph(page, "experiment-form")
    page.get_by_text("Topics, belief and surveys").click()
    type_in(page, "A topic to trace", "The well is poisoned.")
    page.get_by_text("Ask everyone whether they believe each topic").click()
    type_in(page, "Question for everyone", "How worried are you about the water that comes from the town's one well?")
    type_in(page, "Name of the experiment", "Trial")
    photograph(page, "experiment-surveys")
    click(page, "Start 4 runs")
    expect(page.get_by_text("4 of 4 runs finished", exact=True)).to_be_visible(timeout=120_000)
    expect(page.get_by_role("link", name="finished")).to_have_count(4)
    expect(page.get_by_alt_text("A plot").nth(3)).to_be_visible()
    photograph(page, "experiment")
    click(page, "Effects", "tab")
    expect(page.get_by_role("row", name="Share who believe the-well")).to_contain_text("treated")
    photograph(page, "experiment-effects")
    click(page, "Methods", "tab")
    expect(page.get_by_test_id("stCode")).to_contain_text("a random 50% of the whole town")
    with page.expect_download() as download:
        click(page, "people.csv")
    assert download.value.path().read_text("utf-8").startswith("variant,seed,agent,treated")

    choose(page, "Experiment", "A new experiment")
    expect(page).to_have_url(re.compile(r"/experiments\??$"))
    choose(page, "Experiment", "trial")
    expect(page).to_have_url(re.compile("experiment=trial"))
    page.get_by_role("link", name="treated, seed 2").click()
    expect(page.locator(".st-key-people .entry")).to_have_count(4)
