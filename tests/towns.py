"""Scenarios and questions for tests."""

import copy
import os
import sqlite3
import zipfile
from contextlib import closing
from datetime import date
from pathlib import Path
from unittest.mock import patch

import pytest
import yaml

import townsfolk
from townsfolk.cognition.viewpoint import Me
from townsfolk.home import home
from townsfolk.language.times import Calendar, Span
from townsfolk.runs import writer

ROOT = Path(__file__).parents[1]
SMALLVILLE = Path(os.environ.get("TOWNSFOLK_SMALLVILLE") or ROOT.parent / "shared/data/smallville")
PAPER_KINDS = {"place", "line-context", "reaction-context"}
"""The kinds of question that only the `paper` preset asks."""


def unavailable(reason):
    """Skips on a user's machine, and fails in CI, where everything is installed."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def _home(name, *people):
    return {"name": name, "only": list(people), "objects": ["bed", "stove", "table"]}


def _persona(name, home, *routine, **more):
    duties = [dict(zip(("time", "activity", "place"), duty, strict=True)) for duty in routine]
    return {"name": name, "home": home, "wakes": "06:30", "sleeps": "22:30", "routine": duties, **more}


# Una meets only Vic, Vic meets Wyn, and Xan works through the dance. Yara works nights. Zed is walled up with his work.
HAMLET = {
    "story": {
        "title": "Hamlet",
        "start": "2031-09-04 06:00",
        "hours": 42,
        "topics": [
            {
                "id": "dance",
                "statement": "Una is holding a harvest dance at the Barn on 5 September at 19:00.",
                "keywords": ["harvest dance"],
                "gathering": {"place": "Barn", "start": "2031-09-05 19:00", "end": "2031-09-05 21:00"},
            },
            {"id": "otter", "statement": "An otter lives under the weir.", "keywords": ["otter"]},
        ],
        "events": [{"at": "2031-09-05 09:30", "set": {"object": "Forge/bellows", "state": "on fire"}}],
    },
    "world": {
        "places": [
            {"name": "Forge", "only": ["Una Birch", "Vic Stone"], "objects": ["anvil", "bellows", "table"]},
            {"name": "Dairy", "only": ["Vic Stone", "Wyn Frost", "Xan Reed"], "objects": ["churn", "table"]},
            {"name": "Barn", "open": "18:00-23:00", "objects": ["long table", "bench"]},
            {"name": "Lock house", "only": ["Yara Moss"], "objects": ["desk", "lever"]},
            _home("Birch cottage", "Una Birch"),
            _home("Stone cottage", "Vic Stone"),
            _home("Frost cottage", "Wyn Frost"),
            _home("Reed cottage", "Xan Reed"),
            _home("Moss cottage", "Yara Moss"),
            _home("Tower", "Zed Holt"),
        ]
    },
    "personas": [
        _persona(
            "Una Birch",
            "Birch cottage",
            ("07:30-17:00", "shoeing horses", "Forge"),
            currently="Una is holding a harvest dance at the Barn on 5 September from 19:00 to 21:00.",
            memories=["An otter lives under the weir."],
            relationships={"Vic Stone": "Vic helps me in the mornings."},
        ),
        _persona(
            "Vic Stone",
            "Stone cottage",
            ("08:00-12:00", "working the bellows", "Forge"),
            ("12:30-18:00", "churning butter", "Dairy"),
            traits=["talkative"],
            relationships={"Una Birch": "Una is a friend.", "Wyn Frost": "Wyn is a friend.", "Xan Reed": "Xan is too."},
        ),
        _persona(
            "Wyn Frost",
            "Frost cottage",
            ("09:00-18:00", "making cheese", "Dairy"),
            relationships={"Vic Stone": "Vic is a friend.", "Xan Reed": "Xan is a friend."},
        ),
        _persona(
            "Xan Reed",
            "Reed cottage",
            ("13:00-21:30", "milking", "Dairy"),
            relationships={"Vic Stone": "Vic is a friend.", "Wyn Frost": "Wyn is a friend."},
        ),
        _persona(
            "Yara Moss",
            "Moss cottage",
            ("22:00-05:00", "watching the lock", "Lock house"),
            wakes="14:00",
            sleeps="07:00",
        ),
        _persona("Zed Holt", "Tower", ("06:30-22:30", "writing a dictionary", "Tower")),
    ],
}


def hamlet():
    return copy.deepcopy(HAMLET)


def two_in_talk():
    """Una and Vic at the forge for twenty minutes. Una greets him, and they go on in their own words."""
    town = hamlet()
    talk = {"lines": [{"who": "Una Birch", "text": "Good morning, Vic."}], "with": "Vic Stone", "go_on": True}
    town["story"] |= {"start": "2031-09-04 09:00", "hours": 1 / 3, "events": [{"at": "2031-09-04 09:02", "talk": talk}]}
    town["story"]["settings"] = {"plan_at_once": 60, "plan_ahead": 10, "line_limit": 4}
    town["personas"] = town["personas"][:2]
    town["personas"][1]["relationships"] = {"Una Birch": "Una is a friend."}
    town["world"]["places"] = [
        place | {"only": None}
        for place in town["world"]["places"]
        if place["name"][:5] in ("Forge", "Dairy", "Barn", "Birch", "Stone")
    ]
    return town


def earlier_recording():
    """The first release's recording, among the user's runs as that release left it."""
    with zipfile.ZipFile(ROOT / "tests/formats/1/recording.zip") as archive:
        archive.extractall(folder := home() / "runs/recording")
    return townsfolk.Run(folder)


def write(folder, town):
    (folder / "personas").mkdir(parents=True)
    files = {"scenario.yaml": town.get("story", {}), "world.yaml": town["world"]}
    files |= {f"personas/{number}.yaml": persona for number, persona in enumerate(town["personas"])}
    for name, content in files.items():
        (folder / name).write_text(yaml.safe_dump(content, sort_keys=False, allow_unicode=True), encoding="utf-8")
    return folder


def basics(now=9 * 60):
    """The fields that every question has."""
    me = Me("Ann Lee", 30, (), "", "", "", "Home", (), Span(420, 1380), None)
    return {"me": me, "now": now, "calendar": Calendar(date(2026, 3, 6))}


def rehearse(folder, town, **options):
    return townsfolk.run(write(folder / "town", town), embedder="ngram", **options)


def doing(run, name, time):
    return run.state(time).agents[name].action


def rehearse_at_length(scenario, out, embedder="ngram", **options):
    """Without filling Chroma, which is a third of a long run's time and is tested on short ones."""
    with patch("townsfolk.memory.store.MemoryStore.catch_up"):
        return townsfolk.run(scenario, out, embedder=embedder, **options)


def live(run, minutes=None):
    """Goes on without Chroma, for a test that is not about it."""
    writer.write(run.folder, run.options, minutes=minutes, journal_only=True)
    return run


def plain(state):
    """A state that can be compared with another."""
    agents = {name: vars(agent) | {"stream": vars(agent.stream)} for name, agent in state.everyone.items()}
    return vars(state) | {"now": None, "agents": agents, "departed": list(state.departed)}


def in_sqlite(run_folder, sql, *values):
    with closing(sqlite3.connect(Path(run_folder) / "journal.sqlite")) as db, db:
        return db.execute(sql, values).fetchall()
