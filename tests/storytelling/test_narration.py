import json
import re
import shutil

import pytest

import townsfolk
from chat_server import said


@pytest.fixture
def run(planted, tmp_path):
    return townsfolk.Run(shutil.copytree(planted.path, tmp_path / "run"))


def narrating(server, write):
    server.tamper = lambda request: said(json.dumps(write(request["messages"][-1]["content"])))
    return {"narrate": True, "model": "fake", "base_url": server.url}


def paragraphs(story):
    return [paragraph for chapter in story["chapters"] for paragraph in chapter["narration"]]


def test_each_paragraph_cites_the_scenes_that_it_was_given_and_is_paid_for_once(run, server, tmp_path):
    options = narrating(server, lambda notes: {"paragraph": notes.splitlines()[0], "line": "1"})
    digest, story = run.digest, townsfolk.story(run, format="json", **options)
    scenes, calls = {one["id"]: one for one in story["scenes"]}, len(server.requests)
    assert len(paragraphs(story)) == calls > 5
    for paragraph in paragraphs(story):
        scene = scenes[paragraph["scenes"][0]]
        assert paragraph["text"] == f"{scene['where']}, {scene['start'][11:]}."
        assert paragraph["quotation"] == next(iter(scene["lines"]), None)
    assert set(story["moments"][0]["scenes"]) in [set(paragraph["scenes"]) for paragraph in paragraphs(story)]
    assert townsfolk.story(run, format="json", **options) == townsfolk.story(run, format="json") == story
    assert (len(server.requests), run.digest, run.report()["usage"]["calls"] >= calls) == (calls, digest, True)
    townsfolk.share(run, tmp_path / "page.html")
    for text in (townsfolk.story(run), townsfolk.story(run, format="ink"), (tmp_path / "page.html").read_text("utf-8")):
        assert "Narrated by fake" in text and "Ann Lee: “I stole the chapel money, Ben.”" in text


@pytest.mark.parametrize(
    ("text", "is_kept"),
    [
        ('Ben said, "I shall tell nobody."', True),
        ("Ann's secret was Ben's now, and the neighbours' was not.", True),
        ('Ben said, "I will take it to my grave."', False),
        ("Ben said, “I shall tell no”.", False),
        ("Ben swore, 'not a word to anyone', and left.", False),
        ("本说：「我不说。」", False),
    ],
)
def test_a_paragraph_that_misquotes_is_left_out(run, server, recwarn, text, is_kept):
    options = narrating(
        server, lambda notes: {"paragraph": text if "tell nobody" in notes else "On it went.", "line": "9"}
    )
    told = paragraphs(townsfolk.story(run, format="json", topic="theft", **options))
    assert any(one["scenes"] == [1] for one in told) == is_kept
    assert any("left out" in str(warning.message) for warning in recwarn) != is_kept


def test_the_cost_is_forecast_first_and_a_budget_stops_it(run, server, command):
    flags = "story", run.path, "--model", "fake", "--base-url", server.url, "--prompt-price", 1, "--completion-price", 2
    forecast = command(*flags, "--dry-run")
    calls = int(re.search(r"takes (\d+) calls .* tokens, costing 0\.0", forecast.stderr)[1])
    stopped = command(*flags, "--narrate", "--token-budget", 50)
    assert (forecast.stdout, stopped.returncode, server.requests) == ("", 3, [])
    assert "Narrated by fake" in command(*flags, "--narrate").stdout and len(server.requests) == calls
    assert "takes 0 calls" in command(*flags, "--dry-run").stderr
