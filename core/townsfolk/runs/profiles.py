"""Saved ways to reach a model, each in a file that only its owner can read."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit

from pydantic import Field, model_validator

from townsfolk.errors import InputError, suggest
from townsfolk.home import home, slug, write_atomically
from townsfolk.local_model import names, process
from townsfolk.local_model.download import require_model
from townsfolk.runs.options import Connection, Groups, reset_by_a_switch, validated


class Profile(Connection):
    """A connection with a name, and its keys. Its runs leave the groups in `rehearse` to the rehearsal."""

    name: str = Field(min_length=1, max_length=60)
    rehearse: Groups = ()
    key: str | None = Field(default=None, repr=False)
    embedding_key: str | None = Field(default=None, repr=False)

    @model_validator(mode="after")
    def _names_a_model(self) -> Self:
        if not (self.local or (self.model and self.base_url)):
            missing = "base-url" if self.model else "model"
            raise ValueError(f"{missing}: A profile needs a model and its server's address, or a local model.")
        return self

    @property
    def connection(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in Connection.model_fields}


@dataclass(frozen=True)
class Preset:
    """Values to start a profile from."""

    about: str
    values: dict[str, Any]


PRESETS = {
    "Built-in": Preset(
        "Townsfolk runs it on this computer, with no key or server. The default needs about 4 GB of memory.",
        {"local": names.DEFAULT, "concurrency": process.CONCURRENCY, "timeout": process.TIMEOUT},
    ),
    "OpenAI": Preset(
        "A town asks many small questions, so this is the least costly of the current models. Check the prices.",
        {"base_url": "https://api.openai.com/v1", "model": "gpt-6-luna", "reasoning_effort": "none", "concurrency": 16}
        | {"prompt_price": 0.1, "completion_price": 0.5},
    ),
    "Ollama": Preset(
        "Free, on your own computer. Fetch the model first: ollama pull qwen3.5:9b. It needs about 8 GB of memory.",
        {"base_url": "http://localhost:11434/v1", "model": "qwen3.5:9b", "reasoning_effort": "none", "concurrency": 2}
        | {"context": 4096, "prompt_price": 0.0, "completion_price": 0.0},
    ),
    "DeepSeek": Preset(
        "Its fast model, which is strong in Chinese too. Fill in the prices from its site to see costs.",
        {
            "base_url": "https://api.deepseek.com",
            "model": "deepseek-flash",
            "reasoning_effort": "none",
            "concurrency": 16,
        },
    ),
    "Gemini": Preset(
        "Google's least costly model. A free key allows too few calls a day. Fill in the prices to see costs.",
        {
            "base_url": "https://generativelanguage.googleapis.com/v1beta/openai",
            "model": "gemini-flash-lite-latest",
            "reasoning_effort": "minimal",
        },
    ),
    "OpenRouter": Preset(
        "One key for many makers' models. Choose one with structured outputs, and fill in its prices to see costs.",
        {
            "base_url": "https://openrouter.ai/api/v1",
            "model": "openai/gpt-6-luna",
            "reasoning_effort": "none",
            "concurrency": 16,
        },
    ),
    "Anthropic": Preset(
        "Claude's least costly model, through Anthropic's layer for OpenAI's API. Fill in the prices to see costs.",
        {"base_url": "https://api.anthropic.com/v1", "model": "claude-haiku-5-5"},
    ),
    "DashScope": Preset(
        "Alibaba's Qwen models. For a key from outside mainland China, change the host to dashscope-intl.aliyuncs.com.",
        {"base_url": "https://dashscope.aliyuncs.com/compatible-mode/v1", "model": "qwen-flash"},
    ),
    "LM Studio": Preset(
        "Free, on your own computer. Start its server, and load the model with a context of at least 8,192 tokens.",
        {"base_url": "http://localhost:1234/v1", "model": "qwen/qwen3.5-9b", "reasoning_effort": "none"}
        | {"concurrency": 2, "prompt_price": 0.0, "completion_price": 0.0},
    ),
    "vLLM": Preset(
        "Free, on your own GPU, and quick with many calls at once. Start it first: vllm serve Qwen/Qwen3.5-9B.",
        {"base_url": "http://localhost:8000/v1", "model": "Qwen/Qwen3.5-9B", "reasoning_effort": "none"}
        | {"concurrency": 32, "prompt_price": 0.0, "completion_price": 0.0},
    ),
    "Other": Preset("Any server that speaks OpenAI's chat API. Most addresses end in /v1.", {}),
}


def origin(url: str) -> str:
    """What makes two addresses the same server."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.hostname}:{parts.port or (443 if parts.scheme == 'https' else 80)}"


def _plain(preset: str) -> str:
    """A preset's name, however it is typed: "LM Studio" is also "lmstudio"."""
    return slug(preset).replace("-", "")


def _file(name: str) -> Path:
    return home() / "profiles" / f"{slug(name)}.json"


def list_profiles() -> list[str]:
    """Their names. One whose file is damaged is listed by the file's."""
    names = []
    for file in sorted((home() / "profiles").glob("*.json")):
        try:
            names.append(load_profile(file.stem).name)
        except InputError:
            names.append(file.stem)
    return names


def load_profile(name: str) -> Profile:
    """Raises InputError if there is none, or it is damaged."""
    if not _file(name).is_file():
        known = [file.stem for file in (home() / "profiles").glob("*.json")]
        raise InputError(f'There is no profile called "{name}". {suggest(name, known) or "Save one first."}')
    try:
        return validated(Profile, json.loads(_file(name).read_bytes()))
    except (OSError, ValueError, InputError) as error:
        cause = f": {error}" if isinstance(error, InputError) else ""
        raise InputError(f'The profile "{name}" cannot be read{cause}. Save it again, or delete it.') from None


def save_profile(name: str, preset: str | None = None, **values: Any) -> Profile:
    """Changes what is given. A saved key is kept only for as long as its server is: an empty one removes it."""
    found = {_plain(title): known for title, known in PRESETS.items()}
    if preset and _plain(preset) not in found:
        raise InputError(f'There is no preset called "{preset}". {suggest(preset, PRESETS)}')
    try:
        before: dict[str, Any] = dict(load_profile(name))
    except InputError:
        before = {}
    given = (found[_plain(preset)].values if preset else {}) | values
    merged = before | reset_by_a_switch(before, given) | given | {"name": " ".join(name.split())}
    profile = validated(Profile, merged)
    if profile.local and given.get("local") and not names.hub_file(profile.local):
        require_model(profile.local)
    if profile.local and (values.get("key") or "").strip():
        raise InputError("A local model needs no key.")
    keys = {}
    for field, address in (("key", "base_url"), ("embedding_key", "embedder_url")):
        old, new = before.get(address), getattr(profile, address)
        is_kept = field in values or (old and new and origin(old) == origin(new))
        keys[field] = (merged.get(field) or "").strip() or None if is_kept else None
    profile = profile.model_copy(update=keys)
    try:
        write_atomically(_file(name), profile.model_dump_json(indent=2, exclude_defaults=True).encode(), private=True)
    except OSError as error:
        raise InputError(f"Cannot save the profile: {error.strerror}.") from None
    return profile


def delete_profile(name: str) -> None:
    """With its keys."""
    if not _file(name).is_file():
        load_profile(name)
    _file(name).unlink()
