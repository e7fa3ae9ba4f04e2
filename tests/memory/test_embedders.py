import pytest

import towns
import townsfolk
from townsfolk.memory.embedders import OnnxEmbedder
from townsfolk.memory.vectors import Vectors


def test_the_default_embedder_matches_by_meaning_in_any_batch(onnx):
    embedder = OnnxEmbedder(onnx)
    choices = ["The tax return is due.", "She is throwing a celebration.", "He fixed the bicycle. " * 80]
    assert Vectors(embedder).nearest("a party", choices)[0] == 1
    assert (embedder.embed(choices)[0] == embedder.embed(choices[:1])[0]).all()


def test_with_no_network_and_no_cache_the_ngram_embedder_is_offered(command, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "empty"))
    failed = command("run", "lantern-night", "--out", tmp_path / "run", apart=True)
    assert failed.returncode == 2
    assert "not cached" in failed.stderr and "--embedder ngram" in failed.stderr
    assert (
        command("run", "lantern-night", "--out", tmp_path / "run", "--hours", 1, "--embedder", "ngram").returncode == 0
    )


def test_an_endpoint_embeds_each_text_once_and_never_gets_the_chat_key(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "chat-key")
    townsfolk.run("lantern-night", hours=2, embedder="tiny", embedder_url=server.url).resume(hours=4)
    texts = [text for request in server.requests for text in request["input"]]
    assert len(texts) == len(set(texts)) > 20
    assert server.keys == {"Bearer none"}


def test_an_english_embedder_is_never_used_silently_on_another_language(tmp_path):
    town = towns.hamlet()
    town["story"]["language"] = "zh"
    with pytest.warns(UserWarning) as notices:
        run = townsfolk.Run.create(towns.write(tmp_path / "town", town))
    assert any("knows only English" in str(notice.message) for notice in notices)
    assert run.options.embedder == "ngram"
