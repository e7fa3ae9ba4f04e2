"""Notices a server that cuts a long prompt to its context and does not say so, as Ollama does."""

from typing import Any

from townsfolk.minds.model.completion import Completion
from townsfolk.minds.model.server import ChatServer
from townsfolk.minds.model.tokens import fewest_tokens, prompt_tokens

_SMALLEST_CONTEXT = 250
"""A server that reports a shorter prompt than this has not cut it to fit a context."""
_SMALLEST_OPTION = 1024


class ContextWatch:
    """Ollama is asked for its context once a model is loaded. Any other server is judged by the tokens that it read."""

    def __init__(self, server: ChatServer) -> None:
        self._server = server
        self._contexts: dict[str, int | None] = {}

    def warning(self, request: dict[str, Any], completion: Completion, answer: int, assumed: int | None) -> str | None:
        """`answer` is the tokens that the answer may take, and `assumed` the context that prompts are cut to."""
        model, read = request["model"], completion.usage.prompt
        if model not in self._contexts:
            may_be_ollama = "ollama" in completion.fingerprint or self._server.address.startswith("http://")
            self._contexts[model] = self._server.ollama_context(model) if may_be_ollama else None
        messages = [message["content"] for message in request["messages"]]
        sent, context = prompt_tokens(*messages), self._contexts[model]
        needed = assumed or sent + answer
        if context and needed > context:
            fault = f'has loaded "{model}" with a context of {context:,} tokens, where {needed:,} may be needed'
        elif not context and _SMALLEST_CONTEXT <= read < fewest_tokens(*messages):
            context, fault = read, f"read only {read:,} tokens of a prompt of about {sent:,}"
        else:
            return None
        return (
            f"The {self._server.name} {fault}, so it drops parts of prompts. Raise its context (for Ollama, with "
            f"OLLAMA_CONTEXT_LENGTH), or give --context {max(context, _SMALLEST_OPTION)} to have them cut with care."
        )
