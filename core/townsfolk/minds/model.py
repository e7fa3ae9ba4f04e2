"""The model mind: any server that speaks OpenAI's chat API."""

import json
import os
import threading
from typing import Any
from urllib.parse import urlsplit

import openai

from townsfolk.cognition.question import Question
from townsfolk.errors import Paused
from townsfolk.minds.mind import Reply, full_prompt

TIMEOUT = 600
"""Seconds. A local server queues calls, and may be slow."""
RETRIES = 3
# A reasoning model spends part of its allowance before it answers.
_REASONING_ALLOWANCE = 4000


class ModelMind:
    def __init__(self, model: str, base_url: str | None = None) -> None:
        self._model = model
        self._has_key = bool(os.environ.get("OPENAI_API_KEY"))
        self._client = openai.OpenAI(
            base_url=base_url,
            api_key=os.environ.get("OPENAI_API_KEY") or "none",
            timeout=openai.Timeout(TIMEOUT, connect=10),
            max_retries=RETRIES,
        )
        url = urlsplit(str(self._client.base_url))
        self._address = f"{url.scheme}://{url.netloc.rpartition('@')[2]}{url.path.rstrip('/')}"
        self._refused: frozenset[str] = frozenset()
        self._lock = threading.Lock()

    @property
    def label(self) -> str:
        return f"model:{self._model}"

    def answer(self, question: Question[Any, Any], seed: int, objection: str = "") -> Reply:
        while True:
            request = self._request(question, seed, objection)
            try:
                return self._reply(self._client.chat.completions.create(**request))
            except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
                if not self._learn(request, str(error)):
                    raise Paused(self._explain(error)) from error
            except (openai.OpenAIError, json.JSONDecodeError) as error:
                raise Paused(self._explain(error)) from error

    def _request(self, question: Question[Any, Any], seed: int, objection: str) -> dict[str, Any]:
        refused = self._refused
        request: dict[str, Any] = {
            "model": self._model,
            "messages": [
                {"role": "system", "content": question.preamble()},
                {"role": "user", "content": full_prompt(question, objection)},
            ],
        }
        optional = {"temperature": question.temperature, "seed": seed, "max_tokens": question.max_tokens}
        request |= {name: value for name, value in optional.items() if name not in refused}
        if "max_tokens" in refused:
            request["max_completion_tokens"] = question.max_tokens + _REASONING_ALLOWANCE
        if "json_schema" not in refused:
            schema = {"name": question.kind, "strict": True, "schema": question.schema()}
            request["response_format"] = {"type": "json_schema", "json_schema": schema}
        elif "json_object" not in refused:
            request["response_format"] = {"type": "json_object"}
        return request

    def _learn(self, request: dict[str, Any], complaint: str) -> bool:
        """Notes which optional part of the request the server objects to, and does without it from now on."""
        complaint = complaint.lower()
        culprits = [name for name in ("max_tokens", "temperature", "seed") if name in request and name in complaint]
        if "response_format" in request and any(word in complaint for word in ("response_format", "json", "schema")):
            culprits.append(request["response_format"]["type"])
        with self._lock:
            self._refused |= set(culprits[:1])
        return bool(culprits)

    def _reply(self, completion: Any) -> Reply:
        if not getattr(completion, "choices", None):
            raise Paused(f"The server at {self._address} sent no chat reply. Check the address: most end in /v1.")
        message, usage = completion.choices[0].message, completion.usage
        text = str(getattr(message, "content", None) or "").encode(errors="ignore").decode()
        return Reply(text, getattr(usage, "prompt_tokens", 0) or 0, getattr(usage, "completion_tokens", 0) or 0)

    def _explain(self, error: Exception) -> str:
        server = f"model server at {self._address}"
        match error:
            case openai.APIConnectionError():
                fault = "did not answer in time" if isinstance(error, openai.APITimeoutError) else "cannot be reached"
                return f"The {server} {fault}. Check that it is running, and that the address and port are right."
            case openai.AuthenticationError() | openai.PermissionDeniedError():
                cure = "Check OPENAI_API_KEY." if self._has_key else "Set OPENAI_API_KEY."
                return f"The {server} wants a valid key. {cure}"
            case openai.NotFoundError():
                return f'The {server} has no model "{self._model}". Check the name, and that /v1 ends the address.'
            case openai.RateLimitError():
                return f"The {server} is refusing more calls. Check your quota, or lower the concurrency."
            case openai.APIStatusError():
                said = str(error.message).replace(os.environ.get("OPENAI_API_KEY") or "\0", "…")[:300]
                return f"The {server} answered with HTTP {error.status_code}: {said}. Check the server's log."
        return f"The {server} sent something that is not a chat reply. Check the address: most end in /v1."
