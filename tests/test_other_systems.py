"""What Windows and macOS do differently, acted out wherever the tests run."""

import io
import zipfile
from pathlib import Path

import pytest

import townsfolk
from townsfolk.home import slug, write_atomically
from townsfolk.scenario.archive import unzipped


def refusing(monkeypatch, method, times):
    """As Windows does while another program has the file open."""
    real, refusals = getattr(Path, method), [PermissionError(13, "It is in use")] * times

    def stand_in(path, *arguments, **options):
        if refusals and path.name != "lock":
            raise refusals.pop()
        return real(path, *arguments, **options)

    monkeypatch.setattr(Path, method, stand_in)


def test_saving_waits_for_a_reader_to_let_go(tmp_path, monkeypatch):
    refusing(monkeypatch, "replace", 2)
    write_atomically(tmp_path / "file", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


def test_a_run_that_is_open_elsewhere_is_left_whole(hamlet, monkeypatch):
    run = townsfolk.Run.create(hamlet, embedder="ngram")
    refusing(monkeypatch, "unlink", 1)
    with pytest.raises(townsfolk.InputError, match="in use"):
        run.delete()
    assert run.status == "paused" and townsfolk.check(run.path / "scenario").ok


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
def test_a_zip_has_the_same_paths_whoever_made_it(encoding):
    path = "人物\\王小明.json".encode(encoding)
    with zipfile.ZipFile(made := io.BytesIO(), "w") as archive:
        archive.writestr("x" * len(path), "{}")
    assert unzipped(made.getvalue().replace(b"x" * len(path), path), "a.zip") == {"人物/王小明.json": b"{}"}


def test_any_name_makes_a_file_name_that_every_system_takes():
    names = ["AC/DC", "O’Neil", "Zoe\u0308", "Con", 'What? "Me": <no>|*', "..."]
    assert list(map(slug, names)) == ["ac-dc", "oneil", "zoë", "con-", "what-me-no", "unnamed"]
