"""Acts, things, feelings, goals and votes, in a real browser."""

import json

from playwright.sync_api import expect

import towns
import townsfolk
from browsing import choose, click, photograph, type_in
from green import ANN, BEN, CAL, DEE, Mind, asks, at, green, play
from townsfolk_studio.graphs.networks import WARMTH_COLOURS

TRAP = '<img src=x onerror="top.document.title=1"> watch'


def test_a_quarrel_a_gift_and_a_vote_show_on_their_pages_and_a_fork_rewrites_a_persona(visit, home, tmp_path):
    mind = Mind(
        ("line", ANN, "", {"reply": "Take it, and go.", "act": "give watch to Ben", "honesty": "lying"}),
        ("recap", ANN, "", {"summary": "He threatened me.", "impression": "Ben Ash is a bully.", "liking": "hate"}),
        ("vote-ballot", None, "", {"choice": CAL, "reason": f"For the {TRAP}"}, True),
    )
    vote = at("10:30", vote={"question": "Who shall be warden?", "choices": [CAL, DEE]})
    ann = {
        "has": [TRAP],
        "money": 40,
        "goals": "Keep the cafe open.",
        "feelings": {BEN: {"liking": 2}, CAL: {"liking": 1}},
    }
    town = green(asks("10:05", BEN, "Pay up.", ANN), vote, ann=ann, story={"currency": "crowns"})
    play(tmp_path, town, mind, out=home / "runs/green")

    def has_a_line_of(warmth):
        inside = json.dumps(f"window.network && edges.get().some((edge) => edge.color === '{WARMTH_COLOURS[warmth]}')")
        page.wait_for_function(f"document.querySelector('iframe')?.contentWindow.eval({inside})")

    page = visit("/relationships?run=green&time=2026-03-06T10:01&agent=Ann+Lee")
    has_a_line_of(2)
    click(page, "Latest")
    has_a_line_of(-2)
    expect(page.locator(".st-key-views")).to_contain_text("hates")
    photograph(page, "warmth")

    click(page, "Agent", "link")
    click(page, "Feelings", "tab")
    expect(page.get_by_role("row", name="Ben Ash hates is unsure Ben Ash is a bully.")).to_be_visible()
    click(page, "Conversations", "tab")
    expect(page.locator(".bubble.false")).to_contain_text(f"Ann Lee gave {TRAP} to Ben Ash.")
    click(page, "Goals and things", "tab")
    expect(page.get_by_role("row", name="Keep the cafe open. still to do")).to_be_visible()
    expect(page.get_by_text("40 crowns")).to_be_visible()
    photograph(page, "goals-and-things")

    click(page, "Outcomes", "link")
    expect(page.get_by_role("row", name="Cal Fox 4")).to_be_visible()
    expect(page.get_by_role("cell", name=f"For the {TRAP}")).to_have_count(4)
    expect(page.get_by_role("row", name=f"Ben Ash {TRAP}", exact=True)).to_be_visible()
    photograph(page, "outcomes")
    assert page.title() == "Townsfolk"

    click(page, "Fork")
    choose(page, "Change a persona", BEN)
    page.get_by_role("textbox", name="Traits").fill("gentle, shy")
    page.get_by_role("textbox", name="Voice").click()
    photograph(page, "fork-persona")
    click(page, "Make the fork")
    expect(page.get_by_text("a fork of green")).to_be_visible()
    assert townsfolk.Run(home / "runs/green-fork-1").scenario.by_name[BEN].traits == ("gentle", "shy")


def test_money_a_feeling_and_an_own_act_are_written_in_the_editor(visit, home, until):
    folder = towns.write(home / "scenarios/green", green(ann={"relationships": {BEN: "Ben is rude."}}))
    page = visit("/edit?scenario=green&person=personas/0.yaml")
    type_in(page, "Money", "40")
    click(page, "What they know", "tab")
    choose(page, "Liking", "dislikes")
    photograph(page, "editor-feelings")
    click(page, "Story", "tab")
    click(page, "Acts", "tab")
    click(page, "Add an act")
    choose(page, "In", "Store")
    type_in(page, "Costs", "2")
    choose(page, "And then", "Announce")
    type_in(page, "Words", "The bell is ringing.")
    photograph(page, "editor-acts")
    until(lambda: townsfolk.check(folder).ok)
    scenario = townsfolk.check(folder).scenario
    [act], ann = scenario.acts, scenario.by_name[ANN]
    assert (ann.money, ann.feelings[BEN].liking) == (40, -1)
    assert (act.when.place, act.costs, act.then[0].announce.text) == ("Store", 2, "The bell is ringing.")
