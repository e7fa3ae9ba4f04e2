"""A half-finished run on a model, as release 0.1.0 stored it. A line is being waited for, as are two interventions."""

import hashlib
import json
import shutil
import sqlite3
from pathlib import Path

import pytest

import townsfolk
from towns import ROOT, in_sqlite, live, plain
from townsfolk.api.views.memories import Scoring, scoring_at
from townsfolk.memory.retrieval import Weights
from townsfolk.memory.sources import Heard, Whispered
from townsfolk.runs.stretches import release, rules_version
from townsfolk.storage import format_1, migrations
from townsfolk.storage.database import FORMAT
from townsfolk.storage.rows import Row

KEPT = ROOT / "tests/formats/1"
EXPECTED = json.loads((KEPT / "model-run.json").read_text("utf-8"))
pytestmark = pytest.mark.filterwarnings("ignore:This run was lived under", "ignore:The record of")


@pytest.fixture
def old(tmp_path):
    shutil.unpack_archive(KEPT / "model-run.zip", tmp_path / "old")
    with townsfolk.Run(tmp_path / "old") as run:
        yield run


def format_of(run):
    return in_sqlite(run.path, "PRAGMA user_version")[0][0]


def assert_is_as_it_was_stored(run):
    assert (run.digest, run.report()["usage"]) == (EXPECTED["digest"], EXPECTED["usage"])
    for name, table in EXPECTED["tables"].items():
        rows = run.table(name)[table["columns"]].to_json(orient="values")
        assert hashlib.sha256(rows.encode()).hexdigest()[:16] == table["hash"], name


def test_it_shows_the_same_tables_and_digest_and_reading_changes_no_byte(old, tmp_path):
    before = (old.path / "journal.sqlite").read_bytes()
    assert_is_as_it_was_stored(old)
    old.replay()
    old.compare(old.fork("2026-03-06 09:00"))
    townsfolk.share(old, tmp_path / "report.html")
    old.close()
    assert (old.path / "journal.sqlite").read_bytes() == before


def test_it_is_the_same_once_migrated_even_to_a_reader_that_had_it_open(old):
    state = plain(old.state())
    with townsfolk.Run(old.path) as other, other.folder.writing():
        migrations.migrate(other.folder.journal)
    assert format_of(old) == FORMAT
    assert_is_as_it_was_stored(old)
    assert plain(old.state()) == state
    assert "against its digest" in old.replay().checked


def test_its_past_is_explained_by_the_formula_that_it_was_lived_under(old, server):
    paused_at = old.folder.now
    old.resume(base_url=server.url)
    assert scoring_at(old, paused_at - 1) == Scoring(Weights(1, 1, 1), is_the_papers=True)
    assert scoring_at(old, paused_at + 1) == Scoring(Weights(1, 1, 4), is_the_papers=False)


def test_a_migration_that_fails_leaves_format_1_whole(old, monkeypatch):
    def fail(*_):
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(format_1, "upgraded_question", fail)
        assert "disk is full" in old.resume().reason
    assert format_of(old) == 1
    assert_is_as_it_was_stored(townsfolk.Run(old.path))


def test_it_goes_on_under_new_rules_and_says_so_and_its_interventions_land(old, server):
    said = list(old.table("utterances").text)
    with pytest.warns(UserWarning, match="rules 1 of Townsfolk 0.1.0, and goes on under new ones"):
        assert old.resume(base_url=server.url).status == "finished"
    assert format_of(old) == FORMAT and old.minds == ["model:fake"]
    assert list(old.table("utterances").text)[: len(said)] == said
    landed = old.table("interventions").query("time == @EXPECTED['now']")
    assert list(landed.kind) == ["whisper", "act"]
    assert "tuning the piano" in set(old.table("actions").activity)
    assert [(one["from"], one["release"], one["rules"]) for one in old.report()["versions"]] == [
        ("2026-03-06T06:00", "0.1.0", "1"),
        (EXPECTED["now"], release(), rules_version()),
    ]
    # The act broke off the talk that was going on, and the server's random plans may bring nobody together again.
    before = len(old.table("utterances"))
    old.intervene(talk={"lines": [{"who": "Nora Quill", "text": "Hello."}], "with": "Ben Ash", "go_on": True})
    assert old.resume(base_url=server.url, hours=13).status == "finished"
    assert any(text.startswith("doing thing") for text in old.table("utterances").text[before:])
    assert old.replay() == old.digest


def test_it_is_interviewed_without_being_migrated(old, server):
    in_sqlite(old.path, "UPDATE meta SET value = json_set(value, '$.base_url', ?) WHERE name = 'options'", server.url)
    answer = old.ask("Ben Ash", "What do you make of Nora?", at="2026-03-06 08:00")
    assert "Nora is worth knowing" in " ".join(memory.text for memory in answer.memories)
    assert answer.answer and format_of(old) == 1


def test_a_fork_of_it_shares_its_past_and_is_offered_a_control(old, server):
    fork = live(old.fork("2026-03-06 07:00", base_url=server.url, hours=3))
    assert (format_of(fork), format_of(old)) == (FORMAT, 1)
    assert list(fork.table("interventions").kind) == ["announce", "whisper"]
    with pytest.warns(UserWarning, match="control fork"):
        found = old.compare(fork)
    assert [(one["run"], one["at"]) for one in found["control_forks"]] == [(str(old.path), "2026-03-06T07:00")]
    assert (found["first_difference"] or {"time": "later"})["time"] >= "2026-03-06T07:00"
    assert fork.replay() == fork.digest


def test_a_lost_event_is_noticed_though_there_is_no_digest(old):
    in_sqlite(old.path, "DELETE FROM events WHERE seq = (SELECT min(seq) FROM events WHERE type = 'Scheduled')")
    with pytest.raises(townsfolk.ReplayDiffers, match="lacks 1 of its events"):
        old.replay()


def test_its_memories_get_their_words_and_people_as_fields(old):
    state = old.state()
    lines = {row.line: row for row in old.table("utterances").itertuples()}
    sources = [memory.source for agent in state.agents.values() for memory in agent.stream.memories]
    heard = [source for source in sources if isinstance(source, Heard)]
    assert heard and all((s.words, list(s.to)) == (lines[s.line].text, lines[s.line].company) for s in heard)
    assert Whispered("Nora is worth knowing.") in sources


@pytest.mark.parametrize(
    ("text", "detail", "words", "to", "in_confidence"),
    [
        ('Al said to Bo, Cy and Di: "He said: "no"."', "", 'He said: "no".', ["Bo", "Cy", "Di"], False),
        ('Al said to Cy in confidence: "Hush."', "overheard", "Hush.", ["Cy"], True),
        ("Al私下对Bo、小王和阿明说：“他说：“不”。”", "confided", "他说：“不”。", ["Bo", "小王", "阿明"], True),
    ],
)
def test_a_line_is_taken_out_of_its_sentence_and_keeps_its_digest(text, detail, words, to, in_confidence):
    source = {"how": "heard", "subject": "Al"} | ({"detail": detail} if detail else {}) | {"line": 3}
    memory = {"id": 1, "agent": "Bo", "time": 9, "kind": "conversation", "text": text, "source": source}
    row = Row(9, "Remembered", "Bo", None, json.dumps({"memory": memory}, ensure_ascii=False, separators=(",", ":")))
    upgraded = format_1.upgraded_row(row)
    found = json.loads(upgraded.body)["memory"]["source"]
    assert (found["words"], found["to"], found["in_confidence"]) == (words, to, in_confidence)
    assert format_1.digest_form(upgraded) == format_1.stored_form(row)


def test_the_description_of_format_1_is_never_changed():
    text = Path(format_1.__file__).with_suffix(".yaml").read_text("utf-8")
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "84f560af869f1906"
