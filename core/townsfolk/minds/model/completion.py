"""Reads a chat completion: its text, how it ended, and what it is billed for."""

import re
from dataclasses import dataclass
from typing import Any

from townsfolk.minds.model.tokens import count_tokens, prompt_tokens

_FILTERED = ("content_filter", "sensitive", "safety", "prohibited_content", "refusal")
_BROKEN = ("error", "network_error", "insufficient_system_resource")
_THOUGHTS = re.compile(r"(?is)<(think|thinking|thought|reasoning)>.*?(</\1>|$)")


@dataclass(frozen=True, slots=True)
class Usage:
    """Tokens that a server bills. `completion` includes thinking, and `cached` is a part of `prompt`."""

    prompt: int = 0
    completion: int = 0
    cached: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(self.prompt + other.prompt, self.completion + other.completion, self.cached + other.cached)


@dataclass(frozen=True, slots=True)
class Completion:
    """What a server answered. `usage` is estimated where it reported none."""

    text: str
    ending: str
    usage: Usage
    has_thought: bool
    """Whether tokens went on something other than the answer, in view or not."""
    fingerprint: str

    @property
    def is_cut_off(self) -> bool:
        return self.ending in ("length", "max_tokens")

    @property
    def is_filtered(self) -> bool:
        return self.ending.startswith(_FILTERED)

    @property
    def is_broken(self) -> bool:
        """Whether the server failed while the model was writing."""
        return self.ending in _BROKEN


def first_choice(body: Any) -> dict[str, Any] | None:
    """None if the body is no chat completion."""
    choices = _at(body, "choices")
    return choices[0] if isinstance(choices, list) and choices and isinstance(choices[0], dict) else None


def read_completion(body: Any, request: dict[str, Any]) -> Completion:
    """The body's first choice, as the answer to that request."""
    choice = first_choice(body)
    content = _at(choice, "message", "content") or ""
    if isinstance(content, list):
        content = "".join(str(_at(part, "text") or "") for part in content)
    text = str(content).encode(errors="ignore").decode()
    thoughts = str(_at(choice, "message", "reasoning_content") or _at(choice, "message", "reasoning") or "")
    sent = prompt_tokens(*(message["content"] for message in request["messages"]))
    usage = usage_of(body, estimate=Usage(sent, count_tokens(text) + count_tokens(thoughts)))
    ending = str(_at(choice, "finish_reason") or "").lower()

    answer = _THOUGHTS.sub("", text)
    written = usage_of(body).completion
    if not written and ending == "length":
        written = request.get("max_tokens") or request.get("max_completion_tokens") or 0
    # Our count leaves out spaces, of which a model can write a great many.
    is_more_than_shown = written > 2 * (count_tokens(answer) + answer.count(" ") + answer.count("\t"))
    reports_thinking = bool(thoughts or _count(body, "usage", "completion_tokens_details", "reasoning_tokens"))
    is_more_than_reported = written > _count(body, "usage", "completion_tokens") > 0
    has_thought = reports_thinking or is_more_than_reported or is_more_than_shown or "{" not in answer or answer != text
    return Completion(text, ending, usage, has_thought, str(_at(body, "system_fingerprint") or ""))


def usage_of(body: Any, estimate: Usage | None = None) -> Usage:
    """What the body reports. A total above the prompt and the completion is thinking that is billed and not shown."""
    usage, estimate = _at(body, "usage"), estimate or Usage()
    prompt = _count(usage, "prompt_tokens") or _count(usage, "input_tokens")
    completion = _count(usage, "completion_tokens") or _count(usage, "output_tokens")
    total = _count(usage, "total_tokens")
    if not prompt:
        prompt = total - completion if 0 < completion < total else min(estimate.prompt, total or estimate.prompt)
    cached = max(
        _count(usage, "prompt_tokens_details", "cached_tokens"),
        _count(usage, "input_tokens_details", "cached_tokens"),
        _count(usage, "prompt_cache_hit_tokens"),
        _count(usage, "cached_tokens"),
        _count(usage, "cache_read_input_tokens"),
    )
    return Usage(prompt, max(completion, total - prompt) or estimate.completion, min(cached, prompt))


def _at(data: Any, *names: str) -> Any:
    for name in names:
        data = data.get(name) if isinstance(data, dict) else None
    return data


def _count(data: Any, *names: str) -> int:
    """0 unless it is a number that could be one of tokens."""
    given = _at(data, *names)
    return int(given) if type(given) in (int, float) and 0 < given < 10**9 else 0
