"""The example game, played in a browser against a real bridge."""

import os
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

import games
import towns
import townsfolk
from node_packages import installed

NAME = "Robin <img src=x>"
NEWS = "The miller has buried a silver crown under the weir."


class Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def site():
    installed("phaser")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=towns.ROOT)) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_player_walks_about_talks_to_someone_and_hears_it_repeated(context, site, until, monkeypatch):
    monkeypatch.setattr("townsfolk.memory.store.MemoryStore.catch_up", lambda *_, **__: None)
    run = townsfolk.run("lantern-night", hours=3, embedder="ngram")
    with (
        townsfolk.serve(run, port=0, token=games.TOKEN, origins=site, paused=True) as bridge,
        context("en-GB").new_page() as page,
    ):
        game, faults = games.Game(bridge.url), []
        page.on("pageerror", lambda error: faults.append(error))
        page.on(
            "request", lambda sent: sent.url.startswith((site, bridge.url, "data:", "blob:")) or faults.append(sent.url)
        )
        page.goto(f"{site}/examples/phaser/")
        page.get_by_label("Bridge").fill(bridge.url)
        page.get_by_label("Your name").fill(NAME)
        page.get_by_label("Token").fill("wrong")
        page.get_by_role("button", name="Enter the town").click()
        expect(page.get_by_role("alert")).to_contain_text("the token that the bridge was started with")
        page.get_by_label("Token").fill(games.TOKEN)
        page.get_by_role("button", name="Enter the town").click()
        expect(page.get_by_text("simulated characters")).to_be_visible()
        expect(page.get_by_label("Who is where")).to_contain_text("Nora Quill")

        page.wait_for_function("scene.figures.get('Nora Quill').body.x > 0")
        if not (folder := os.environ.get("TOWNSFOLK_SCREENSHOTS")):
            page.evaluate("scene.game.loop.sleep()")  # With no graphics card, drawing would be most of the test's time.
        started_at = game.get("/players")[0]["tile"]
        page.get_by_label("Say").fill(NEWS)
        page.keyboard.press("Enter")
        heard = page.get_by_role("log")
        expect(heard).to_contain_text("Nora Quill: Hello. I do not think we have met")

        def has_ben_been_told():
            lines = [event for event in game.history() if event["type"] == "said" and "Ben Ash" in event["to"]]
            return any(NEWS in line["text"] for line in lines) and not game.get("/agents/Ben")["talking_with"]

        while not has_ben_been_told():
            assert game.get("/clock")["time"] < "2026-03-06T12:00"
            with page.expect_response("**/advance"):
                page.get_by_role("button", name="Wait 15 minutes").click()
        walk_to(page, game, "Ben", until)
        page.get_by_label("Say").fill("Ben, what have you heard about the miller?")
        page.keyboard.press("Enter")
        expect(heard.get_by_role("listitem").last).to_contain_text("Ben Ash: ")
        expect(heard.get_by_role("listitem").last).to_contain_text("silver crown")
        assert game.get("/players")[0]["tile"] != started_at
        if folder:
            page.screenshot(path=f"{folder}/phaser.png")
        expect(heard).to_contain_text(f"{NAME}: {NEWS}")
        assert not page.locator("aside img").count() and faults == []


def walk_to(page, game, name, until):
    """By the arrow keys, as far as two tiles from them."""
    way = way_to(game, tuple(game.get(f"/agents/{name}")["tile"]))[:-2]
    for key, _ in way:
        page.keyboard.press(key)
    until(lambda: not way or tuple(game.get("/players")[0]["tile"]) == way[-1][1])


def way_to(game, goal):
    """Each arrow key that takes the player there, with the tile that it leads to."""
    walkable, start = game.get("/map")["walkable"], tuple(game.get("/players")[0]["tile"])
    steps = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
    keys, edge = {start: []}, [start]
    for x, y in edge:
        if (x, y) == goal:
            return keys[goal]
        for key, (dx, dy) in steps.items():
            tile = x + dx, y + dy
            if tile not in keys and 0 <= tile[1] < len(walkable) and walkable[tile[1]][tile[0] : tile[0] + 1] == "1":
                keys[tile] = [*keys[x, y], (key, tile)]
                edge.append(tile)
    raise AssertionError("There is no way there.")
