import os

import pytest
from huggingface_hub import hf_hub_download, try_to_load_from_cache

import townsfolk
from townsfolk.memory.embedders import (
    DEFAULT,
    MULTILINGUAL,
    MULTILINGUAL_MODEL,
    NgramEmbedder,
    OnnxEmbedder,
    open_embedder,
)
from townsfolk.memory.topics import Matcher
from townsfolk.memory.vectors import Vectors
from townsfolk.runs.options import Options
from townsfolk.runs.resolve_options import suited_to_language
from townsfolk.scenario.models import Topic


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


def test_an_english_embedder_is_never_used_silently_on_another_language():
    scenario = townsfolk.check("osmanthus-ferry").scenario
    assert suited_to_language(Options(hours=1), scenario, None).embedder == MULTILINGUAL
    with pytest.warns(UserWarning, match="knows only English"):
        assert suited_to_language(Options(hours=1), scenario, DEFAULT).embedder == DEFAULT
    with pytest.warns(UserWarning, match='English and Chinese, not "fr"'):
        suited_to_language(Options(hours=1), scenario.model_copy(update={"language": "fr"}), None)


def test_ngrams_need_no_spaces():
    assert (
        Vectors(NgramEmbedder()).nearest(
            "渡船什么时候停航", ["我在家里洗碗。", "渡船月底就要停航了。", "船票涨价了。"]
        )[0]
        == 1
    )


def test_a_graph_made_from_safetensors_agrees_with_the_published_one(onnx, tmp_path):
    for name in ("model.safetensors", "tokenizer.json", "config.json"):
        (tmp_path / name).symlink_to(hf_hub_download("sentence-transformers/all-MiniLM-L6-v2", name))
    texts = ["She is throwing a party at the cafe on Friday.", "tax"]
    ours, theirs = (Vectors(OnnxEmbedder(model)).of(texts) for model in (str(tmp_path), onnx))
    assert (ours * theirs).sum(axis=1).min() > 0.98


@pytest.mark.skipif(
    not os.environ.get("CI") and not try_to_load_from_cache(MULTILINGUAL_MODEL, "model.safetensors"),
    reason="The multilingual model is 480 MB: benchmarks/chinese.py fetches it.",
)
def test_the_multilingual_embedder_knows_meanings_and_names():
    vectors = Vectors(open_embedder(MULTILINGUAL))
    memories = ["周晓棠在讲课。", "表妹明年春天要出嫁了。", "周德海撞上了石阶。", "猪肉又涨价了。"]
    assert [vectors.nearest(query, memories)[0] for query in ("有谁快结婚了？", "周德海")] == [1, 2]
    matcher = Matcher(Topic(id="ferry", statement="渡船月底就要停航了。"), [], vectors)
    assert [matcher.stance(line) for line in ("渡船要停了，以后都走新桥。", "我早上坐渡船过的河。")] == [
        "asserts",
        None,
    ]


def test_texts_that_were_expected_get_the_same_vectors_in_whatever_order_they_are_wanted(onnx):
    texts, embedder = [f"Ann has {'very ' * number}many hens." for number in range(30)], OnnxEmbedder(onnx)
    plain = embedder.embed(texts)
    for text in texts:
        embedder.expect(text)
    for text, vector in zip(texts, plain, strict=True):
        assert (embedder.embed([text])[0] == vector).all()
