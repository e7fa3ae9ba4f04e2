"""The graphs of spread and relationships: what they hold, and how they behave in a real browser."""

import json
import math
from itertools import combinations

import pytest
from playwright.sync_api import expect

import towns
import townsfolk
from browsing import click, clock, settle
from townsfolk.api.views.relationships import Feeling, Tie
from townsfolk.api.views.spread import TopicTracer
from townsfolk_studio.graphs.circles import bonds_of, closest_circles, find_circles, place_circles
from townsfolk_studio.graphs.spread_tree import spread_trees, telling_words, walk


def test_spread_is_a_tree_from_each_source_and_a_denial_has_its_own(hamlet_run):
    fork = hamlet_run.fork("2031-09-05 07:00", hours=36)
    fork.whisper("Vic", "The harvest dance is cancelled.")
    spread = TopicTracer(towns.live(fork)).spread("dance")
    news, denial = spread_trees(spread)
    assert [(one.name, one.stance) for one in (news, denial)] == [("Una Birch", "asserts"), ("Vic Stone", "denies")]
    assert {branch.name for branch, _, _ in walk([news])} == set(spread.learned)
    assert denial.told and {branch.stance for branch, _, _ in walk([denial])} == {"denies"}
    branches = list(walk([news, denial]))
    assert len({branch.id for branch, _, _ in branches}) == len(branches)
    for branch, teller, _ in branches:
        assert [one.minute for one in branch.told] == sorted(one.minute for one in branch.told)
        assert teller is None or (teller.name == branch.telling.teller and teller.minute <= branch.minute)


@pytest.mark.parametrize(
    ("quote", "statement", "words"),
    [
        ("Hello, Vic. Come to my dance! Do.", "Una holds a dance.", "…Come to my dance! Do."),
        ("早上好。今晚桥头有灯会。", "桥头有灯会", "…今晚桥头有灯会。"),
        ("Yes. No.", "Una holds a dance.", "Yes. No."),
    ],
)
def test_an_arrows_words_begin_where_the_news_does(quote, statement, words):
    assert telling_words(quote, statement) == words


def talk(one, other, lines=9, liking=0):
    return Tie((one, other), True, 1, lines, {}, {one: Feeling(other, liking, 0)})


def test_circles_follow_company_and_not_quarrels():
    ties = [talk(*pair) for family in ("abc", "xyz") for pair in combinations(family, 2)]
    ties += [talk("c", "x", lines=1), talk("a", "q", lines=400, liking=-2), talk("a", "a visitor")]
    circles = find_circles(tuple("abcqxyz"), bonds_of(ties))
    assert [(sorted(one.members), one.is_of_loners) for one in circles] == [
        (list("abc"), False),
        (list("xyz"), False),
        (["q"], True),
    ]
    earlier = bonds_of([talk("a", "b"), talk("c", "x"), talk("x", "y")])
    assert closest_circles(circles, earlier) == {"a": 0, "b": 0, "c": 1, "x": 1, "y": 1}


@pytest.mark.parametrize("aspect", [0.7, 1.8])
def test_in_a_town_of_250_nobody_covers_anybody(aspect):
    families = [[f"{size}-{number}" for number in range(size)] for size in range(2, 23)]
    bonds = bonds_of(talk(*pair) for family in families for pair in combinations(family, 2))
    circles = find_circles(tuple(name for family in families for name in family), bonds)
    middles = place_circles(circles, bonds, aspect)
    seats = [(x + dx, y + dy) for one, (x, y) in zip(circles, middles, strict=True) for dx, dy in one.seats.values()]
    assert len(seats) == 252 and min(math.dist(*pair) for pair in combinations(seats, 2)) > 60
    width, height = (max(along) - min(along) for along in zip(*seats, strict=True))
    assert width / height == pytest.approx(aspect, rel=0.35)


def test_graphs_keep_their_zoom_fit_a_phone_and_keep_names_as_text(visit, home, tmp_path):
    town = towns.hamlet()
    trap = '</script><a href="x"><img src=x onerror="top.document.title=1"></a>'
    town["personas"][0]["relationships"]["Vic Stone"] = trap
    town["personas"][0]["memories"] = [f"An otter lives under the weir {trap}"]
    towns.live(townsfolk.Run.create(towns.write(tmp_path / "town", town), home / "runs/hamlet", embedder="ngram"))

    def graph(once="true"):
        """Its frame is replaced whenever it is drawn again."""
        held = "{nodes: nodes.get(), edges: edges.get(), zoom: network.getScale()}"
        inside = json.dumps(f"document.querySelector('#zoom') && {once} && {held}")
        return page.wait_for_function(f"document.querySelector('iframe')?.contentWindow.eval({inside})").json_value()

    def frame():
        return page.frames[-1]

    page = visit("/relationships?run=hamlet&time=2031-09-04T06:00&agent=Una+Birch")
    expect(page.locator(".st-key-views")).to_contain_text(trap)
    settle(page)
    early = graph()
    frame().locator("canvas").hover()
    page.mouse.wheel(0, -400)
    zoom = graph(f"network.getScale() > {early['zoom']} + 0.01")["zoom"]
    click(page, "Latest")
    expect(clock(page)).to_contain_text("6 September")
    late = graph(
        f"edges.get().reduce((sum, edge) => sum + edge.width, 0) > {sum(e['width'] for e in early['edges']) + 0.1}"
    )
    assert late["zoom"] == pytest.approx(zoom)
    assert [(n["x"], n["y"]) for n in early["nodes"]] == [(n["x"], n["y"]) for n in late["nodes"]]

    page = visit("/spread?run=hamlet&time=2031-09-04T12:00")
    settle(page)
    early = graph()
    frame().get_by_role("button", name="Zoom out").click()
    click(page, "Latest")
    expect(page.get_by_text("The gathering")).to_be_visible()
    expect(page.get_by_role("cell", name="I will be milking").first).to_be_visible()
    late = graph(f"edges.length > {len(early['edges'])}")
    assert late["zoom"] == pytest.approx(early["zoom"] / 1.4)
    assert any("Una Birch: " in edge.get("title", "") for edge in late["edges"])
    across = {node["label"]: node["x"] for node in late["nodes"]}
    assert across["Una Birch"] < across["Vic Stone"] < across["Wyn Frost"]
    written = frame().evaluate("""() => {
      const written = [], context = document.querySelector("canvas").getContext("2d");
      context.fillText = (text) => written.push(text);
      network.redraw();
      return written.join(" ").replace(/ +/g, " ");
    }""")
    assert "holding a harvest dance" in written and "Have not heard: 2" in written and "Wyn Frost" in written
    frame().evaluate("network.moveTo({scale: 0.2})")
    frame().locator("canvas").click()
    graph("network.getScale() > 0.8")

    page.set_viewport_size({"width": 390, "height": 800})
    graph("innerWidth < 390 && network.getScale() > 0.8 && nodes.get().every((n) => network.canvasToDOM(n).x < 330)")
    page.get_by_role("combobox", name="Topic").fill("under the weir")
    page.keyboard.press("Enter")
    expect(page.get_by_text("The gathering")).to_have_count(0)
    source = graph("nodes.get()[0].title.includes('onerror')")["nodes"][0]
    assert trap.replace("href", "h\u2060ref") in source["title"]
    frame().locator("canvas").click(position=frame().evaluate("network.canvasToDOM(nodes.get()[0])"))
    expect(frame().locator("#detail")).to_contain_text("<img src=x onerror")
    assert "innerHTML = nodeData" not in frame().content() and page.title() == "Townsfolk"
