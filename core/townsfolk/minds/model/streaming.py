"""Reads a chat completion as it is written, and puts it together as if it had come whole."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import openai

from townsfolk.minds.model.completion import first_choice
from townsfolk.servers.failures import Cause, Failure

_TEXTS = ("content", "reasoning_content", "reasoning")


def streamed(client: openai.OpenAI, request: dict[str, Any], on_text: Callable[[str], object]) -> Any:
    """The body of the response. A server that takes no notice of the wish to stream is read as any other."""
    create = client.chat.completions.with_streaming_response.create
    with create(**request, stream=True, stream_options={"include_usage": True}) as response:
        if "event-stream" not in response.headers.get("content-type", ""):
            return json.loads(b"".join(_received(response.iter_bytes())))
        return _joined(_chunks(_received(response.iter_bytes())), on_text)


def _received(pieces: Iterator[bytes]) -> Iterator[bytes]:
    """Once a response has begun, the client lets its transport's own errors through, and they differ by version."""
    try:
        yield from pieces
    except Exception as error:
        raise Failure(Cause.TIMED_OUT if "Timeout" in type(error).__name__ else Cause.UNREACHABLE) from None


def _chunks(pieces: Iterable[bytes]) -> Iterator[Any]:
    rest = b""
    for piece in pieces:
        *lines, rest = (rest + piece).split(b"\n")
        for line in lines:
            field, _, data = line.partition(b":")
            if field == b"data" and data.strip() not in (b"", b"[DONE]"):
                yield json.loads(data)


def _joined(chunks: Iterable[Any], on_text: Callable[[str], object]) -> dict[str, Any]:
    """With the latest of all that is not text, such as the usage, the ending or an error."""
    body: dict[str, Any] = {}
    choice: dict[str, Any] = {}
    message = dict.fromkeys(_TEXTS, "")
    for chunk in chunks:
        latest = first_choice(chunk) or {}
        body |= _given(chunk)
        choice |= _given(latest)
        delta = {name: text for name, text in _given(latest.get("delta")).items() if isinstance(text, str)}
        message = {name: text + delta.get(name, "") for name, text in message.items()}
        if "content" in delta:
            on_text(message["content"])
    return body | {"choices": [choice | {"message": message}] if choice else []}


def _given(part: Any) -> dict[str, Any]:
    return {name: value for name, value in part.items() if value} if isinstance(part, dict) else {}
