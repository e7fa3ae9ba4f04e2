"""The form of request that one model on one server accepts. `refusals.py` learns it."""

import json
from dataclasses import dataclass, replace
from itertools import chain, cycle
from typing import Any

from townsfolk.cognition.question import Question
from townsfolk.minds.mind import full_prompt, with_objection
from townsfolk.minds.model.strict_schema import MOST_CHOICES, StrictSchema, strict_schema
from townsfolk.minds.model.tokens import fits, fitted

FORMATS = ("json_schema", "json_object", "text")
LIMITS = ("max_tokens", "max_completion_tokens", "")
OPTIONAL = ("temperature", "seed", "reasoning_effort")
_ROOM_TO_FINISH, _ROOM_TO_THINK, _MOST_THOUGHT = 2000, 4000, 16_000


@dataclass(frozen=True)
class Dialect:
    """The form of request that a model accepts. `allowance` is what a reasoning model may spend before it answers."""

    model: str
    context: int | None = None
    reasoning_effort: str | None = None
    format: str = FORMATS[0]
    limit: str = LIMITS[0]
    refused: frozenset[str] = frozenset()
    allowance: int = 0
    longest_reply: int | None = None
    """The highest token limit that the server takes."""
    most_choices: int | None = MOST_CHOICES
    """In a schema's enums. With None, a schema is sent as it is."""
    kinds_without_schema: frozenset[str] = frozenset()
    ignores_schema: bool = False
    needs_thinking_off: bool = False
    """Whether to send DashScope's `enable_thinking: false`."""

    def format_for(self, kind: str) -> str:
        """Which of `FORMATS` that kind of question is sent with."""
        return "text" if kind in self.kinds_without_schema else self.format

    def reply_tokens(self, question: Question[Any, Any]) -> int:
        """The most tokens that the reply may take."""
        most = question.reply_tokens + self.allowance
        most = min(most, self.longest_reply or most)
        return min(most, self.context * 3 // 5) if self.context else most

    def schema(self, question: Question[Any, Any]) -> StrictSchema:
        """The question's schema, as the server takes it."""
        if self.most_choices is None:
            return StrictSchema(question.schema(), {})
        return strict_schema(question.schema(), self.most_choices)

    def messages(self, question: Question[Any, Any], objection: str) -> tuple[str, ...]:
        """The system message, and then the user's and the model's by turns. What does not fit is cut, as one prompt."""
        preamble, form = question.preamble(), ""
        if self.format_for(question.kind) != "json_schema" or self.ignores_schema:
            shape = json.dumps(_shape(question.schema()), ensure_ascii=False)
            form = f"\nAnswer with one JSON object, of this shape: {shape}"
        earlier = (message for turn in question.earlier_turns for message in (turn.asked, turn.answered))
        messages = (preamble, *earlier, with_objection(question.last_message(), objection) + form)
        if not self.context or fits(messages, room := self.context - self.reply_tokens(question)):
            return messages
        return fitted(preamble, full_prompt(question, objection) + form, room)

    def request(self, question: Question[Any, Any], seed: int, objection: str) -> dict[str, Any]:
        """The arguments of a chat completion for the question."""
        texts = zip(chain(["system"], cycle(["user", "assistant"])), self.messages(question, objection), strict=False)
        request: dict[str, Any] = {
            "model": self.model,
            "messages": [{"role": role, "content": text} for role, text in texts],
        }
        optional = zip(OPTIONAL, (question.temperature, seed, self.reasoning_effort), strict=True)
        request |= {name: value for name, value in optional if name not in self.refused and value is not None}
        if self.limit:
            request[self.limit] = self.reply_tokens(question)
        if self.needs_thinking_off:
            request["extra_body"] = {"enable_thinking": False}
        if self.format_for(question.kind) == "json_schema":
            schema = {"name": question.kind, "strict": True, "schema": self.schema(question).schema}
            request["response_format"] = {"type": "json_schema", "json_schema": schema}
        elif self.format_for(question.kind) == "json_object":
            request["response_format"] = {"type": "json_object"}
        return request

    def with_room_to_think(self, too_little: int) -> "Dialect":
        """The dialect with more tokens allowed for reasoning than an allowance that was `too_little`."""
        wanted = _ROOM_TO_THINK if too_little < _ROOM_TO_THINK else _MOST_THOUGHT
        return replace(self, allowance=max(self.allowance, wanted))

    def with_room_to_finish(self) -> "Dialect":
        """The dialect for a model that writes at length. In a limited context, it would cost the prompt its room."""
        return self if self.context else replace(self, allowance=max(self.allowance, _ROOM_TO_FINISH))


def _shape(schema: dict[str, Any]) -> Any:
    """An example of the schema, for a server that does not enforce one. The prompt lists any long set of choices."""
    if "enum" in schema:
        return " | ".join(map(str, schema["enum"])) if len(schema["enum"]) <= 3 else "<one of those given>"
    if schema["type"] == "object":
        return {name: _shape(part) for name, part in schema["properties"].items()}
    return [_shape(schema["items"])] if schema["type"] == "array" else f"<{schema['type']}>"
