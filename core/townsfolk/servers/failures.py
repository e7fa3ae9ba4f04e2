"""Reads why a call failed. Servers put an error in many shapes, and under statuses that mean different things."""

import json
import re
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from enum import Enum, auto
from typing import Any

import openai

from townsfolk.servers.client import without_key


class Cause(Enum):
    """Why a call failed, as far as that decides what to do next."""

    UNREACHABLE = auto()
    TIMED_OUT = auto()
    NOT_A_REPLY = auto()
    SERVER_FAULT = auto()
    THROTTLED = auto()
    QUOTA = auto()
    """Words that some servers use for a throttle, and others for an empty account."""
    DAILY_LIMIT = auto()
    NO_CREDIT = auto()
    BAD_KEY = auto()
    FORBIDDEN = auto()
    NO_MODEL = auto()
    FILTERED = auto()
    GARBLED = auto()
    """The server could not read what its model wrote. With the same seed, it would write the same again."""
    CONTEXT_FULL = auto()
    """Either the prompt is too long, or the calls in flight are so together."""
    TOO_LONG = auto()
    BAD_REQUEST = auto()


@dataclass(eq=False)
class Failure(Exception):
    """A call that failed. `words` are the server's own, without the key, and `wait` is the seconds that it asks for."""

    cause: Cause
    status: int | None = None
    words: str = ""
    parameter: str = ""
    """The part of the request that the server names, if it has a field for that."""
    wait: float = 0.0

    @property
    def quoted(self) -> str:
        """The status and the words, as a message shows them."""
        words = self.words if len(self.words) <= _MOST_SHOWN else f"{self.words[:_MOST_SHOWN]}…"
        return f'HTTP {self.status}: "{words}"' if words else f"HTTP {self.status}"


_MOST_SHOWN, _MOST_READ = 400, 20_000
_WORDS = ("error", "errors", "message", "detail", "loc", "msg", "metadata", "raw")
_ECHOES = ("flagged_input", "input", "failed_generation")
"""Fields that repeat the prompt or the reply, whose words say nothing of the cause."""

_FILTERED = re.compile(
    r"content[ _]?(filter|policy|management|exists risk)|invalid_prompt|flagged|moderation|data_?inspection"
    r"|(inappropriate|prohibited|sensitive)[ _](content|words)|safety (system|filter)"
)
_GARBLED = re.compile(r"output that does not match the expected|failed to parse input at pos|json_validate_failed")
_NO_CREDIT = re.compile(
    r"insufficient[ _](account )?(balance|credit|funds)|credit balance|credits (are )?(depleted|exhausted)|arrearage"
    r"|billing_(hard_limit|not_active)|key limit exceeded|freetieronly|free allocated quota"
)
_QUOTA = re.compile(r"insufficient_quota|exceeded your current quota")
_BY_THE_DAY = re.compile(r"per[ _-]?day|daily|limit: 0\b")
_BY_THE_MINUTE = re.compile(r"per[ _-]?min|\b[rt]pm\b|throttling|token-limit|rate-limit|resource_exhausted")
_BAD_KEY = re.compile(r"api[ _]key[ _](not valid|invalid|expired)|(invalid|incorrect|pass a valid)[ _]api[ _]key")
_NO_MODEL = re.compile(r"model_not_found|model not exist|(invalid|unknown|not a valid) model")
_CONTEXT_FULL = re.compile(r"context (size|length|window) (has been|was|is) exceeded|kv[ _]cache")
_TOO_LONG = re.compile(
    r"context[ _](length|window|size)|too many tokens|(range of input|maximum model) length|input token count"
    r"|\b(prompt|input|request|messages?|payload|entity)\b[^.]{0,30}too[ _](long|large)"
)
_INVALID = re.compile(r"response_format|input should be|validation error")
"""llama-cpp-python answers an invalid request with HTTP 500."""


def failure_of(error: openai.OpenAIError, key: str | None) -> Failure:
    """From what the client raised. The response is read, since the error's own text leaves most of it out."""
    if isinstance(error, openai.APIStatusError):
        body = error.body
        with suppress(ValueError, RuntimeError):  # It is not JSON, or did not all arrive.
            body = error.response.json()
        return _failure(error.status_code, body, error.response.headers, key)
    if isinstance(error, openai.APITimeoutError) and "Connect" not in type(error.__cause__).__name__:
        return Failure(Cause.TIMED_OUT)
    return Failure(Cause.UNREACHABLE if isinstance(error, openai.APIConnectionError) else Cause.NOT_A_REPLY)


def failure_within(body: Any, key: str | None) -> Failure | None:
    """The error in a body that came with HTTP 200, if it has one. Its code stands for the status."""
    error = _error_in(body)
    if not error:
        return None
    code = str(error.get("code")) if isinstance(error, dict) else ""
    return _failure(int(code) if re.fullmatch(r"[45]\d\d", code) else 200, {"error": error}, {}, key)


def _error_in(body: Any) -> Any:
    first = body[0] if isinstance(body, list) and body else body
    if not isinstance(first, dict):
        return None
    return first if first.get("object") == "error" else first.get("error")


def _failure(status: int, body: Any, headers: Mapping[str, str], key: str | None) -> Failure:
    words = " ".join(" ".join(dict.fromkeys(_words_in(body))).split())
    everything = " ".join(_texts_in(body))[:_MOST_READ].lower()
    wait = _wait_in_headers(headers) or _wait_in_words(everything)
    error = _error_in(body) or body
    parameter = error.get("param") if isinstance(error, dict) else None
    cause = _cause(status, everything, wait, "retry-after" in headers)
    shown = without_key(words, key)[:_MOST_READ].encode(errors="ignore").decode()
    return Failure(cause, status, shown, str(parameter or ""), wait)


def _words_in(body: Any) -> Iterator[str]:
    """What is meant for people. A gateway may hold its provider's error as JSON in a string."""
    if isinstance(body, list):
        for item in body:
            yield from _words_in(item)
    elif isinstance(body, dict):
        found = [words for name in _WORDS for words in _words_in(body.get(name))]
        yield from found or _words_in(body.get("code"))
    elif isinstance(body, str):
        inner = None
        with suppress(ValueError, RecursionError):
            inner = json.loads(body) if body.lstrip().startswith(("{", "[")) else None
        yield from _words_in(inner) if inner else [re.sub(r"<[^<>]*>", " ", body) if "</" in body else body]


def _texts_in(body: Any) -> Iterator[str]:
    """Every text in it, codes and details too."""
    if isinstance(body, list):
        for item in body:
            yield from _texts_in(item)
    elif isinstance(body, dict):
        for name, value in body.items():
            if name == "retryDelay":
                yield f"retry in {value}"
            elif name not in _ECHOES:
                yield from _texts_in(value)
    elif isinstance(body, str):
        yield body


def _cause(status: int, said: str, wait: float, has_retry_after: bool) -> Cause:
    if status == 401:
        return Cause.BAD_KEY
    if status == 402 or _NO_CREDIT.search(said):
        return Cause.NO_CREDIT
    if status == 429:
        return _cause_of_a_limit(said, wait, has_retry_after)
    if status == 451 or (status != 404 and status <= 500 and _FILTERED.search(said)):
        return Cause.FILTERED
    if _GARBLED.search(said):
        return Cause.GARBLED
    if _CONTEXT_FULL.search(said):
        return Cause.CONTEXT_FULL
    if status == 413 or (status <= 500 and _TOO_LONG.search(said)):
        return Cause.TOO_LONG
    if status in (400, 403) and _QUOTA.search(said):
        return Cause.NO_CREDIT
    if status in (400, 403) and _BAD_KEY.search(said):
        return Cause.BAD_KEY
    if status == 403:
        return Cause.FORBIDDEN
    if status == 404 or (status in (400, 422) and _NO_MODEL.search(said)):
        return Cause.NO_MODEL
    if status in (400, 422, 501) or (status == 500 and _INVALID.search(said)):
        return Cause.BAD_REQUEST
    return Cause.SERVER_FAULT if status in (200, 408, 409, 425, 498) or status >= 500 else Cause.NOT_A_REPLY


def _cause_of_a_limit(said: str, wait: float, has_retry_after: bool) -> Cause:
    """Gemini names a wait of seconds even when the limit is the day's, so only a header's wait outweighs that."""
    if "request too large" in said:
        return Cause.TOO_LONG
    if _BY_THE_DAY.search(said) and not has_retry_after:
        return Cause.DAILY_LIMIT
    if wait or _BY_THE_MINUTE.search(said) or not _QUOTA.search(said):
        return Cause.THROTTLED
    return Cause.NO_CREDIT if "openai.com" in said else Cause.QUOTA


def _wait_in_headers(headers: Any) -> float:
    with suppress(TypeError, ValueError):
        return max(0.0, float(headers.get("retry-after-ms")) / 1000)
    with suppress(TypeError, ValueError):
        return max(0.0, float(headers.get("retry-after")))
    with suppress(TypeError, ValueError):
        return max(0.0, parsedate_to_datetime(headers.get("retry-after")).timestamp() - time.time())
    return 0.0


def _wait_in_words(said: str) -> float:
    found = re.search(r"(?:retry|try again) (?:in|after) (?:(\d+)m(?=\d))?(\d+(?:\.\d+)?) ?(ms|s)", said)
    if not found:
        return 0.0
    minutes, amount, unit = found.groups()
    return 60 * int(minutes or 0) + float(amount) / (1000 if unit == "ms" else 1)
