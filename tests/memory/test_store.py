import shutil
import sys
from pathlib import Path

import chromadb
import pytest

import townsfolk
from townsfolk.errors import Paused
from townsfolk.memory import chroma
from townsfolk.memory.embedders import NgramEmbedder
from townsfolk.memory.store import MemoryStore, Record, _end_idle
from townsfolk.memory.vectors import Vectors
from townsfolk.storage.vectors import StoredVectors


def stored(run):
    client = chromadb.PersistentClient(run.path / "memory", chromadb.Settings(anonymized_telemetry=False))
    rows = client.get_collection("memories").get()
    client.close()
    return {
        int(key): (metadata["agent"], text, metadata["importance"])
        for key, text, metadata in zip(rows["ids"], rows["documents"], rows["metadatas"], strict=True)
    }


def journalled(run):
    return {row.id: (row.agent, row.text, row.importance) for row in run.table("memories").fillna(0).itertuples()}


@pytest.mark.parametrize("mishap", ["none", "lost", "damaged"])
def test_chroma_holds_every_memory_whatever_happened_to_it(hamlet, mishap):
    run = townsfolk.run(hamlet, hours=3, embedder="ngram")
    assert stored(run) == journalled(run)
    if mishap == "lost":
        shutil.rmtree(run.path / "memory")
    elif mishap == "damaged":
        (run.path / "memory/chroma.sqlite3").write_bytes(b"rubbish" * 999)
    assert stored(run.resume(hours=6)) == journalled(run)


def test_a_resumed_run_takes_its_memories_vectors_from_chroma(hamlet, monkeypatch):
    run = townsfolk.run(hamlet, hours=3, embedder="ngram")
    old, wanted, load = set(run.table("memories").text), set(), StoredVectors.load_vectors
    monkeypatch.setattr(StoredVectors, "load_vectors", lambda self, texts: wanted.update(texts) or load(self, texts))
    run.resume(hours=8)
    assert wanted and not wanted & old
    assert len(run.folder.journal.vectors.load_vectors([min(old)])[min(old)]) == NgramEmbedder.WIDTH * 2


@pytest.mark.skipif(sys.platform != "linux", reason="It looks at processes through /proc.")
def test_no_key_and_no_other_runs_words_reach_a_store(hamlet, tmp_path, monkeypatch):
    secret = "zq" * 40
    monkeypatch.setenv("OPENAI_API_KEY", secret)
    monkeypatch.setenv("my_gateway", secret)
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text(f"OPENAI_API_KEY={secret}\n")
    _end_idle()
    servers, close = [], MemoryStore.close

    def watched(store):
        child = store._process._process.pid
        (server,) = Path(f"/proc/{child}/task/{child}/children").read_text().split()
        servers.append(server)
        assert secret.encode() not in Path(f"/proc/{server}/environ").read_bytes()
        assert not Path(f"/proc/{server}/cwd/.env").exists()
        close(store)

    monkeypatch.setattr(MemoryStore, "close", watched)
    townsfolk.run("lantern-night", hours=1, embedder="ngram")
    run = townsfolk.run(hamlet, hours=1, embedder="ngram")
    assert len(set(servers)) == 2
    written = b"".join(file.read_bytes() for file in run.path.glob("memory/**/*") if file.is_file())
    assert b"Wyn" in written and b"zqzq" not in written and b"Nora Quill" not in written


def test_nothing_is_lost_if_chromas_process_dies(hamlet, monkeypatch):
    run, catch_up = townsfolk.run(hamlet, hours=3, embedder="ngram"), MemoryStore.catch_up

    def after_a_crash(store, *streams, **more):
        store._process.kill()
        catch_up(store, *streams, **more)

    with monkeypatch.context() as patch:
        patch.setattr(MemoryStore, "catch_up", after_a_crash)
        run.resume(hours=4)
    assert not (run.path / "memory/checksum").exists()
    assert stored(run.resume(hours=6)) == journalled(run)


def test_a_large_store_is_split_among_collections_and_is_searched_and_reopened_as_one(tmp_path, monkeypatch):
    monkeypatch.setattr(chroma, "_IN_A_COLLECTION", 4)
    texts = {
        key: f"The {thing} is lost." for key, thing in zip((1, 2, 5, 13), ("hen", "key", "hens", "boat"), strict=True)
    }
    vectors = Vectors(NgramEmbedder())

    def record(key, importance):
        return Record(key, texts[key], vectors.of([texts[key]])[0], {"importance": importance})

    store = chroma.Chroma()
    store.open(tmp_path)
    store.upsert([record(key, 0) for key in texts])
    store.upsert([record(1, 7)])
    store.close(is_complete=True)

    store = chroma.Chroma()
    contents = store.open(tmp_path)
    assert contents.ratings == {1: 7, 2: 0, 5: 0, 13: 0} and set(contents.vectors) == set(texts.values())
    for query, least, expected in (("hen", 0, {1, 5}), ("boat", 0, {13}), ("boat", 7, {1})):
        found = store.nearest(vectors.of([query])[0], len(expected), {"importance": {"$gte": least}})
        assert {key for key, *_ in found} == expected
    store.close(is_complete=True)


def test_late_ratings_across_many_collections_keep_few_of_them_loaded(tmp_path, monkeypatch):
    monkeypatch.setattr(chroma, "_IN_A_COLLECTION", 1)
    vector, store = Vectors(NgramEmbedder()).of(["hen"])[0], chroma.Chroma()
    store.open(tmp_path)
    store.upsert([Record(key, "hen", vector, {"importance": 0}) for key in range(6)])
    clients, collection = [], store._collection
    monkeypatch.setattr(store, "_collection", lambda number: clients.append(store._client) or collection(number))
    store.upsert([Record(key, "hen", vector, {"importance": 3}) for key in range(6)])
    store.close(is_complete=True)
    assert len(clients) == 6 and max(map(clients.count, clients)) == 2

    store = chroma.Chroma()
    assert store.open(tmp_path).ratings == dict.fromkeys(range(6), 3)
    store.close(is_complete=True)


def test_a_store_of_an_earlier_layout_is_refilled(hamlet, monkeypatch):
    run = townsfolk.run(hamlet, hours=1, embedder="ngram")
    shutil.rmtree(folder := run.path / "memory")
    client = chromadb.PersistentClient(folder, chromadb.Settings(anonymized_telemetry=False))
    client.create_collection("memories").add(["1"], [[1.0] * NgramEmbedder.WIDTH], [{"importance": 1}], ["Old."])
    client.close()
    monkeypatch.setattr(chroma, "_LAYOUT", 0)
    (folder / "checksum").write_bytes(chroma._checksum(folder))
    assert stored(run.resume(hours=2)) == journalled(run)


def test_the_users_env_file_is_not_read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text("NAME=value\n", encoding="utf-16")
    _end_idle()
    MemoryStore(tmp_path / "memory", Vectors(NgramEmbedder())).close()
    assert (tmp_path / "memory/checksum").is_file()


def test_a_store_whose_process_died_says_so(tmp_path):
    store = MemoryStore(tmp_path / "memory", Vectors(NgramEmbedder()))
    store.catch_up([], unrated_too=True)
    store._process.kill()
    with pytest.raises(Paused, match="its process has ended"):
        store.search("hens", None, [], 0, 1, 1)
    store.close()
