"""Each export is read back by another's parser, and must give the words as they were spoken."""

import html
import json
import re
import subprocess
from unicodedata import normalize

import pytest
from markdown_it import MarkdownIt

import node_packages
import townsfolk
from green import ANN, BEN, green, play, talk

ODD = [
    "-> END {x} [a|b] # tag <> ~ = + \\ done",
    "// not a comment /* nor this */ http://example.org",
    "* a choice? **bold** _under_ `code` ~~gone~~ $x$ &amp;",
    "(not a parenthetical)",
    "[[a note]] ![picture](http://example.org/a.png)",
    "<script>alert(1)</script> </div> <!-- gone",
    "INT. HOUSE - DAY",
    "~a lyric, > centred < ^",
    "1. VAR x = 1",
    "TODO: 今晚有灯会 🎉",
    "===",
]
ODD_NAME = "VAR *Cal* (Jr) {1} ^"
PLAY_INK = """
const { Compiler } = require(process.argv[1] + "/dist/ink-full.js");
const source = require("fs").readFileSync(0, "utf8");
const endings = [];
for (let choice = 0, choices = 1; choice < choices; choice++) {
  const faults = [], rows = [];
  const story = new Compiler(source, { errorHandler: (fault) => faults.push(fault) }).Compile();
  story.ContinueMaximally();
  choices = story.currentChoices.length;
  const label = story.currentChoices[choice].text;
  story.ChooseChoiceIndex(choice);
  while (story.canContinue) rows.push([story.Continue().trim(), story.currentTags]);
  endings.push({ label, rows, faults });
}
console.log(JSON.stringify(endings));
"""
READ_FOUNTAIN = """
const { Fountain } = require(process.argv[1]);
console.log(JSON.stringify(new Fountain().parse(require("fs").readFileSync(0, "utf8"), true)));
"""


def in_node(script, package, text):
    line = ["node", "-e", script, str(node_packages.installed(package))]
    result = subprocess.run(line, input=text, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


@pytest.fixture(scope="module")
def odd(tmp_path_factory):
    lines = [(BEN if at % 2 else ODD_NAME, text) for at, text in enumerate(ODD)]
    told = {"title": "INCLUDE <b>#1</b>\nlife", "events": [talk("10:05", *lines)]}
    told["events"].append({"at": "2026-03-06 10:40", "announce": {"text": "# Fire -> /* all */ out!\n\nTitle: x"}})
    town = green(story=told)
    town["personas"][2]["name"] = ODD_NAME
    for place in town["world"]["places"]:
        place.pop("only", None)
    return play(tmp_path_factory.mktemp("odd"), town)


def spoken(run):
    return [(row.speaker, row.text) for row in run.table("utterances").itertuples()]


def test_the_odd_words_are_spoken(odd):
    assert [text for _, text in spoken(odd) if text in ODD] == ODD


@pytest.mark.parametrize("name", ["odd", "planted"])
def test_the_ink_compiles_and_plays_every_line(name, request):
    run = request.getfixturevalue(name)
    whole, *people = in_node(PLAY_INK, "inkjs", townsfolk.story(run, format="ink"))
    assert whole["faults"] == []
    said = [(text, tags[0]) for text, tags in whole["rows"] if tags and tags[0].startswith("speaker")]
    assert sorted(said) == sorted((f"{who}: {text}", f"speaker: {who}") for who, text in spoken(run))
    assert {who for who, _ in spoken(run)} <= {one["label"] for one in people}
    for person in people:
        own = {f"{who}: {text}" for who, text in spoken(run) if who == person["label"]}
        assert own <= {text for text, _ in person["rows"]} and len(person["rows"]) < len(whole["rows"])


def as_read(markup):
    assert set(re.findall(r"</?(\w+)", markup)) <= {"p", "strong"}
    return html.unescape(re.sub(r"</?(p|strong)>", "", markup)).replace("\u2060", "").strip()


@pytest.mark.parametrize("name", ["odd", "planted"])
def test_the_fountain_parses_to_its_scenes_and_lines(name, request):
    run = request.getfixturevalue(name)
    script, story = (townsfolk.story(run, format=form) for form in ("fountain", "json"))
    parsed = in_node(READ_FOUNTAIN, "fountain-js", script)
    tokens, page = parsed["tokens"], parsed["html"]["script"]
    assert [one["scene_number"] for one in tokens if one["type"] == "scene_heading"] == [
        str(scene["id"]) for scene in story["scenes"]
    ]
    lines = [line for scene in story["scenes"] for line in scene["lines"]]
    speeches = re.findall(r'<div class="dialogue"><h4>(.*?)</h4>(?:<p class="parenthetical">.*?</p>)?(.*?)</div>', page)
    assert [as_read(words) for _, words in speeches] == [line["text"] for line in lines]
    assert {normalize("NFKC", as_read(who)) for who, _ in speeches} == {line["speaker"].upper() for line in lines}
    assert not {one["type"] for one in tokens} & {"note", "lyrics", "centered", "transition", "page_break"}


def test_the_markdown_shows_every_line_as_text(odd):
    page = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(townsfolk.story(odd))
    shown = [as_read(paragraph) for paragraph in re.findall(r"<p><strong>.*?</p>", page)]
    assert [text for who, text in spoken(odd) if f"{who}: {text}" not in shown] == []
    assert "<h1>INCLUDE &lt;b&gt;#1&lt;/b&gt; life</h1>" in page and "<img" not in page and "<script" not in page


def test_the_markdowns_links_lead_to_its_scenes(planted):
    text = townsfolk.story(planted)
    assert set() < set(re.findall(r"\(#scene-(\d+)\)", text)) <= set(re.findall(r"(?m)^### Scene (\d+)$", text))


def test_the_command_prints_or_writes_the_format_that_a_file_is_named_for(planted, command, tmp_path):
    printed = json.loads(command("story", planted.path, "--format", "json", "--agent", "Ann").stdout)
    assert printed == townsfolk.story(planted, format="json", agent=ANN) and printed["following"] == ANN
    assert command("story", planted.path, "--out", tmp_path / "a.ink").returncode == 0
    assert (tmp_path / "a.ink").read_text("utf-8") == townsfolk.story(planted, format="ink")


def test_a_chinese_town_is_told_in_chinese(tmp_path):
    town = green(talk("10:05", (BEN, "早上好。"), (ANN, "你好。")), story={"language": "zh"}, hours=0.3)
    text = townsfolk.story(play(tmp_path, town))
    assert "## 3月6日星期五，上午" in text and "第1场" in text and "Present" not in text
