"""Questions are compressed in series, and each must still come back whole."""

import shutil
import sqlite3
import zlib
from random import Random

import pytest

import townsfolk
from towns import ROOT, in_sqlite, live
from townsfolk.storage import migrations
from townsfolk.storage.database import FORMAT, DamagedRun
from townsfolk.storage.journal import Journal
from townsfolk.storage.questions import StoredQuestion

pytestmark = pytest.mark.filterwarnings("ignore:This run was lived under")
OPENING = Random(0).randbytes(2000).hex()


def question(number):
    return StoredQuestion(number, "line", f"key {number}", f"{OPENING} 第{number}句", f'["{OPENING}"]'.encode())


def all_questions(run):
    count = in_sqlite(run.path, "SELECT count(*) FROM questions")[0][0]
    return [run.folder.journal.question(number) for number in range(1, count + 1)]


@pytest.fixture
def journal(tmp_path):
    journal = Journal(tmp_path, create=True)
    journal.commit([], map(question, range(1, 11)), 0)
    return journal


@pytest.fixture
def format_2(tmp_path):
    shutil.unpack_archive(ROOT / "tests/formats/2/run.zip", tmp_path / "old")
    with townsfolk.Run(tmp_path / "old") as run:
        yield run


def test_questions_are_read_in_any_order_whoever_wrote_them_and_while_more_are_added(journal, tmp_path):
    reader = Journal(tmp_path)
    for number in range(11, 600):
        journal = Journal(tmp_path) if number == 400 else journal
        journal.commit([], [question(number)], 0)
        assert reader.question(number) == question(number)
    for number in Random(0).sample(range(1, 600), 50):
        assert reader.question(number) == question(number)


def test_what_questions_share_is_stored_once_though_each_is_committed_alone(journal, tmp_path):
    for number in range(11, 101):
        journal.commit([], [question(number)], 0)
    assert in_sqlite(tmp_path, "SELECT sum(length(prompt) + length(fields)) FROM questions")[0][0] < 3 * len(OPENING)


def test_a_commit_that_failed_can_be_made_again(journal):
    with pytest.raises(sqlite3.OperationalError), journal.database.transaction():
        journal.commit([], [question(11), question(12)], 0)
        raise sqlite3.OperationalError("database or disk is full")
    journal.commit([], [question(11), question(12), question(13)], 0)
    assert [journal.question(number) for number in range(1, 14)] == list(map(question, range(1, 14)))


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM questions WHERE number = 5",
        "UPDATE questions SET prompt = substr(prompt, 1, 9) WHERE number = 5",
        "UPDATE questions SET fields = 'rubbish' WHERE number = 5",
        "UPDATE questions SET checksum = 0 WHERE number = 6",
        "UPDATE questions SET series = 9 WHERE number = 6",
    ],
)
def test_a_damaged_series_is_named_as_such_and_is_whole_up_to_the_damage(journal, tmp_path, damage):
    in_sqlite(tmp_path, damage)
    with pytest.raises(DamagedRun, match="question 6 cannot be read"):
        journal.question(6)
    assert journal.question(4) == question(4)


def test_a_fork_made_in_the_middle_of_a_series_keeps_its_questions(hamlet_run):
    fork = live(hamlet_run.fork("2031-09-04 09:00"), minutes=120)
    own = all_questions(fork)
    assert own and own == all_questions(hamlet_run)[: len(own)]


def test_a_run_of_format_2_keeps_its_questions_when_it_is_forked_and_when_it_goes_on(format_2):
    stored = in_sqlite(format_2.path, "SELECT prompt FROM questions ORDER BY number")
    before = all_questions(format_2)
    assert [one.prompt for one in before] == [zlib.decompress(prompt).decode() for (prompt,) in stored]
    assert all_questions(format_2.fork()) == before
    assert in_sqlite(format_2.path, "PRAGMA user_version") == [(2,)]
    with townsfolk.Run(format_2.path) as other:
        live(other)
    after = all_questions(format_2)
    assert len(after) > len(before) and after[: len(before)] == before
    assert in_sqlite(format_2.path, "PRAGMA user_version") == [(FORMAT,)]
    assert all_questions(format_2.fork()) == after


def test_a_migration_that_fails_leaves_format_2_whole(format_2, monkeypatch):
    before = all_questions(format_2)
    with monkeypatch.context() as patch, pytest.raises(DamagedRun):
        patch.setattr(migrations, "SERIES_COLUMNS", ("series INTEGER", "series INTEGER"))
        migrations.migrate(format_2.folder.journal)
    assert in_sqlite(format_2.path, "PRAGMA user_version") == [(2,)] and all_questions(format_2) == before
    assert live(format_2).status == "finished"
