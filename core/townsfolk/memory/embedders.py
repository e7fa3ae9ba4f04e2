"""What turns a text into a vector: a sentence model in ONNX, an embeddings endpoint, or character n-grams."""

import os
import re
import zlib
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from typing import TYPE_CHECKING, Protocol

import numpy as np
from numpy.typing import NDArray

from townsfolk.errors import InputError
from townsfolk.home import user_path
from townsfolk.language.prose import content_words
from townsfolk.language.registry import languages_in

if TYPE_CHECKING:
    from townsfolk.memory.bert import Bert

DEFAULT = "Xenova/all-MiniLM-L6-v2"
MULTILINGUAL, MULTILINGUAL_MODEL = "multilingual", "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
NGRAM = "ngram"
BATCH = 64
"""The most texts that an embeddings server is sent at once."""
_AS_ONNX, _AS_SAFETENSORS = (
    ("onnx/model.onnx", "tokenizer.json"),
    ("model.safetensors", "tokenizer.json", "config.json"),
)

Matrix = NDArray[np.float32]


class Embedder(Protocol):
    """Turns texts into vectors, a row for each."""

    def embed(self, texts: Sequence[str]) -> Matrix: ...


class EmbedderUnavailable(InputError):
    """An embedding model that cannot be fetched or read."""

    def __init__(self, model: str, cause: str) -> None:
        super().__init__(
            f"The embedding model {model} could not be loaded: {cause}. To run with no download, choose the n-gram "
            f"embedder (--embedder {NGRAM}): it matches memories by their spelling, not their meaning."
        )


def default_for(is_english: bool) -> str:
    """The name of the embedder that suits a story's language."""
    return DEFAULT if is_english else MULTILINGUAL


def open_embedder(name: str, url: str | None = None, key: str | None = None) -> Embedder:
    """By its name, or as that model on the server at `url`."""
    if url:
        from townsfolk.memory.endpoint import EndpointEmbedder  # The openai package is slow to load.

        return EndpointEmbedder(url, name, key)
    if name == MULTILINGUAL:
        return MultilingualEmbedder(name)
    return NgramEmbedder() if name == NGRAM else OnnxEmbedder(name)


class NgramEmbedder:
    """Hashed words and runs of three or four letters, or of one or two Chinese characters. It needs no download."""

    WIDTH = 512

    def embed(self, texts: Sequence[str]) -> Matrix:
        vectors = np.zeros((len(texts), self.WIDTH), np.float32)
        for vector, text in zip(vectors, texts, strict=True):
            codes = np.concatenate([_gram_codes(word) for word in content_words(text) or {text}])
            vector[:] = np.bincount(codes % self.WIDTH, np.where(codes >> 31, 1, -1), self.WIDTH)
        return vectors


@lru_cache(maxsize=20_000)
def _gram_codes(word: str) -> NDArray[np.int64]:
    grams = languages_in(word)[0].ngrams(word)
    return np.array([zlib.crc32(gram.encode()) for gram in grams], np.int64)


class OnnxEmbedder:
    """A sentence model from Hugging Face or a folder, mean-pooled.

    On a CPU a batch is no quicker than its texts one by one. So each core takes a text, and the spare cores work ahead.
    """

    def __init__(self, model: str) -> None:
        import onnxruntime
        import tokenizers

        self.name = model
        weights, vocabulary, *config = model_files(model)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        try:
            self._bert = _bert(weights, *config) if config else None
            graph = self._bert.onnx() if self._bert else weights
            self._session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
            self._tokenizer = tokenizers.Tokenizer.from_file(vocabulary).compile()
        except Exception as error:  # Neither library has a base class for its errors.
            raise EmbedderUnavailable(model, f"its files are damaged ({str(error)[:200]})") from error
        self._inputs = {item.name for item in self._session.get_inputs()}
        self._spare = ThreadPoolExecutor(max(1, min(8, os.cpu_count() or 1) - 1))
        self._expected: dict[str, Future[Matrix]] = {}

    def expect(self, text: str) -> None:
        """Begins on a text that will be asked for."""
        if text not in self._expected:
            self._expected[text] = self._spare.submit(self._one, text)

    def embed(self, texts: Sequence[str]) -> Matrix:
        begun = {text: self._expected.pop(text, None) for text in dict.fromkeys(texts)}
        jobs = {text: job or self._spare.submit(self._one, text) for text, job in begun.items()}
        own = {text: self._one(text) for text, job in reversed(jobs.items()) if job.cancel()}
        while not all(job.done() for job in jobs.values()) and self._work_ahead():
            pass
        return np.array([own[text] if text in own else jobs[text].result() for text in texts], np.float32)

    def _work_ahead(self) -> bool:
        """Embeds the text that was last expected, unless another core has begun on it. It beats waiting for one."""
        try:
            text, job = self._expected.popitem()
        except KeyError:
            return False
        if is_free := job.cancel():
            job = Future()
            job.set_result(self._one(text))
        self._expected[text] = job
        return is_free

    def _one(self, text: str) -> Matrix:
        ids = np.array([self._tokenizer.encode(text, padding=None).ids[:256]], np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        given = self._bert.feed(ids[0]) if self._bert else {name: feed[name] for name in self._inputs}
        vector: Matrix = self._session.run(None, given)[0][0].mean(axis=0)
        return vector


def _bert(weights: str, config: str) -> "Bert":
    from townsfolk.memory.bert import Bert  # The onnx package is slow to load.

    return Bert(weights, config)


class MultilingualEmbedder(OnnxEmbedder):
    """A multilingual model and the n-grams, in equal parts. The model alone can hardly tell Chinese names apart."""

    def _one(self, text: str) -> Matrix:
        halves = super()._one(text), NgramEmbedder().embed([text])[0]
        return np.concatenate([half / max(np.linalg.norm(half), np.float32(1e-12)) for half in halves])


def is_a_hub_name(model: str) -> bool:
    """Or one of our own: anything that cannot be a folder on this computer."""
    return model in (NGRAM, MULTILINGUAL) or bool(re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", model))


def model_files(model: str) -> tuple[str, ...]:
    """A sentence model's weights, its tokenizer and, unless it is in ONNX, its settings. Fetched if need be."""
    model = MULTILINGUAL_MODEL if model == MULTILINGUAL else model
    folder = user_path(model)
    if folder.is_dir():
        for names in (_AS_ONNX, ("model.onnx", "tokenizer.json"), _AS_SAFETENSORS):
            if all((folder / name).is_file() for name in names):
                return tuple(str(folder / name) for name in names)
        raise EmbedderUnavailable(model, "the folder needs model.onnx and tokenizer.json")

    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    def fetch(name: str) -> str:
        cached = try_to_load_from_cache(model, name)
        return cached if isinstance(cached, str) else hf_hub_download(model, name)

    try:
        return tuple(map(fetch, _AS_SAFETENSORS if model == MULTILINGUAL_MODEL else _AS_ONNX))
    except Exception as error:  # The hub's client lets its HTTP library's errors through, beside its own.
        cause = "it is not cached here, and could not be fetched from huggingface.co. Check its name and the network"
        raise EmbedderUnavailable(model, cause) from error
