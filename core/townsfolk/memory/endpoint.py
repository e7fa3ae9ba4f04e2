"""The embedder that is a server's `/v1/embeddings`."""

import json
from collections.abc import Sequence
from typing import Any

import numpy as np
import openai
import tenacity

from townsfolk.errors import Paused
from townsfolk.memory.embedders import BATCH, Matrix
from townsfolk.servers.client import address_of, open_client, proxy_advice
from townsfolk.servers.failures import Cause, Failure, failure_of, failure_within

FIRST_WAIT = 0.5
THROTTLE_PATIENCE = 90.0
"""Seconds for which a throttle is waited out."""
_TIMEOUT, _MOST_TRIES, _LONGEST_WAIT = 18, 3, 8.0
_FAULTS = (Cause.UNREACHABLE, Cause.TIMED_OUT, Cause.SERVER_FAULT)
_MAY_BE_THE_BATCH = (Cause.BAD_REQUEST, Cause.TOO_LONG, Cause.CONTEXT_FULL, Cause.SERVER_FAULT, Cause.NOT_A_REPLY)


class EndpointEmbedder:
    """It has its own key, so that the chat server's never goes to it. A batch that is refused is halved."""

    def __init__(self, url: str, model: str, key: str | None = None) -> None:
        if key and not (key.isascii() and key.isprintable()):
            raise Paused("The embeddings server's key has characters that no key has. Check it.")
        self._client = open_client(url, key, _TIMEOUT)
        self._model, self._key = model, key
        self._batch = BATCH

    def embed(self, texts: Sequence[str]) -> Matrix:
        """A smaller batch is kept to only once it has been answered."""
        vectors: list[Matrix] = []
        size = self._batch
        while batch := list(texts[len(vectors) : len(vectors) + size]):
            try:
                vectors.extend(self._patiently(batch))
                self._batch = size
            except Failure as failure:
                if failure.cause not in _MAY_BE_THE_BATCH or len(batch) == 1:
                    raise Paused(self._explain(failure)) from None
                size = len(batch) // 2
        return np.array(vectors, np.float32)

    def _patiently(self, batch: list[str]) -> Matrix:
        backoff = tenacity.wait_exponential(multiplier=FIRST_WAIT, max=_LONGEST_WAIT)
        retrying = tenacity.Retrying(
            retry=_may_pass,
            wait=lambda attempt: max(backoff(attempt), getattr(_error_of(attempt), "wait", 0.0)),
        )
        return retrying(self._send, batch)

    def _send(self, batch: list[str]) -> Matrix:
        create = self._client.embeddings.with_raw_response.create
        try:
            body = json.loads(create(model=self._model, input=batch, encoding_format="float").content)
            if failure := failure_within(body, self._key):
                raise failure
            return _vectors_in(body, len(batch))
        except openai.OpenAIError as error:
            raise failure_of(error, self._key) from None
        except (AttributeError, LookupError, TypeError, ValueError):
            raise Failure(Cause.NOT_A_REPLY) from None

    def _explain(self, failure: Failure) -> str:
        server = f"The embeddings server at {address_of(self._client)}"
        said = f" It answered with {failure.quoted}." if failure.status else proxy_advice(self._client)
        if failure.cause in (Cause.THROTTLED, Cause.QUOTA, Cause.DAILY_LIMIT, Cause.NO_CREDIT):
            return f"{server} is refusing more calls. Check your quota and credit, then resume.{said}"
        return (
            f'{server} gave no vectors. Check that it is running, that it has the model "{self._model}", '
            f"and its key: the profile's, or TOWNSFOLK_EMBEDDING_KEY.{said}"
        )


def _vectors_in(body: Any, count: int) -> Matrix:
    """In the order of the texts. Gemini leaves out an index of 0, and some servers give none."""
    items = sorted(body["data"], key=lambda item: item.get("index") or 0)
    vectors = np.array([item["embedding"] for item in items], np.float32)
    if vectors.ndim != 2 or len(vectors) != count or not vectors.size or not np.isfinite(vectors).all():
        raise ValueError("There is not one vector for each text.")
    return vectors


def _error_of(attempt: tenacity.RetryCallState) -> BaseException | None:
    return attempt.outcome.exception() if attempt.outcome else None


def _may_pass(attempt: tenacity.RetryCallState) -> bool:
    failure = _error_of(attempt)
    if not isinstance(failure, Failure) or attempt.idle_for + failure.wait > THROTTLE_PATIENCE:
        return False
    is_a_throttle = failure.cause in (Cause.THROTTLED, Cause.QUOTA)
    return is_a_throttle or (failure.cause in _FAULTS and attempt.attempt_number < _MOST_TRIES)
