"""What to change in a request that a server has refused. Only what it objects to is given up."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any

from townsfolk.minds.model.dialect import FORMATS, LIMITS, Dialect
from townsfolk.minds.model.strict_schema import count_choices
from townsfolk.minds.model.tokens import prompt_tokens
from townsfolk.servers.failures import Cause, Failure

_PARTS = ("seed", "reasoning_effort", "temperature", "max_tokens", "max_completion_tokens", "response_format")
"""What a request can do without, the least missed first."""
_NAMES = {"response_format": r"response.?format|json_schema|json_object", "reasoning_effort": r"reasoning.effort"}
_HINTS = {
    "response_format": r"schema|grammar|\benum|structured.output|guided|\bjson\b(?! (payload|body))",
    "reasoning_effort": r"reasoning|think",
    "max_tokens": r"max_?(output|new)_?tokens|num_predict",
    "max_completion_tokens": r"max_?(output_?|new_?)?tokens",
}
_OF_THIS_SCHEMA = re.compile(r"invalid schema|\benums?\b|string literal|too (many|complex|large)")
_OUT_OF_RANGE = re.compile(r"too (large|high|big)|range|at most|less than|maximum|exceed|<=|between")
_STATED_CONTEXT = re.compile(r"(?:context (?:length|size|window)(?: is| of(?: only)?)?|n_ctx)\W{1,3}(\d{3,})")
_LOW_EFFORTS = ("none", "minimal", "low")
_SMALLEST_CONTEXT, _SMALLEST_LIMIT, _FEW_CHOICES = 512, 256, 100


@dataclass(frozen=True)
class Refusal:
    """A request of some kind of question, in some dialect, and what the server said to it.

    If the server has taken a schema before, then it is this one that it objects to, and not schemas as such.
    """

    dialect: Dialect
    kind: str
    request: dict[str, Any]
    failure: Failure
    has_taken_a_schema: bool

    @property
    def is_explained(self) -> bool:
        """Whether the server says what it objects to."""
        return self._is_too_long or self._wants_thinking_off or self.named_part is not None

    def remedy(self) -> Dialect | None:
        """The dialect without what the server objects to. None if it does not say, or nothing can be done."""
        if self._is_too_long:
            return self._with_less_context()
        if self._wants_thinking_off:
            return replace(self.dialect, needs_thinking_off=True)
        part = self.named_part
        if part is None:
            return None
        return self._with_less_of(part) or self._without(self.dialect, part)[0]

    def guesses(self) -> Iterator[Dialect]:
        """For a server that does not say: the dialect without each part, then without each two, then without all."""
        for count in (1, 2):
            for parts in combinations(self._sent_parts, count):
                yield from self._without_each(parts)
        if len(self._sent_parts) > 2:
            yield self._without_each(tuple(self._sent_parts))[-1]

    @property
    def _said(self) -> str:
        return self.failure.words.lower()

    @property
    def _sent_parts(self) -> list[str]:
        return [part for part in _PARTS if part in self.request]

    @property
    def _is_too_long(self) -> bool:
        return self.failure.cause in (Cause.TOO_LONG, Cause.CONTEXT_FULL)

    @property
    def _wants_thinking_off(self) -> bool:
        return "enable_thinking" in self._said and not self.dialect.needs_thinking_off

    @property
    def named_part(self) -> str | None:
        """The first that is named, since a message may go on to list what the server does take."""
        names = {part: rf"(?<![a-z])({_NAMES.get(part, part)})(?![a-z])" for part in self._sent_parts}
        hints = {part: _HINTS[part] for part in self._sent_parts if part in _HINTS}
        for patterns, text in ((names, self.failure.parameter), (names, self._said), (hints, self._said)):
            places = {part: found.start() for part, cue in patterns.items() if (found := re.search(cue, text))}
            if places:
                return min(places, key=lambda part: places[part])
        return None

    def _with_less_context(self) -> Dialect | None:
        """The context that the server names or, if that has not helped, three quarters of what was sent."""
        sent = prompt_tokens(*(message["content"] for message in self.request["messages"]))
        context = (sent + self.request.get(self.dialect.limit, 0)) * 3 // 4
        known = self.dialect.context
        if (stated := _STATED_CONTEXT.search(self._said)) and (not known or int(stated[1]) < known):
            context = int(stated[1])
        elif known:
            context = min(context, known * 9 // 10)
        return replace(self.dialect, context=context) if context >= _SMALLEST_CONTEXT else None

    def _with_less_of(self, part: str) -> Dialect | None:
        """If the server would take the part with another value."""
        dialect, sent = self.dialect, self.request[part]
        if part == dialect.limit and _OUT_OF_RANGE.search(self._said):
            lower = [int(number) for number in re.findall(r"\b\d{3,9}\b", self._said)]
            lower = [number for number in lower if _SMALLEST_LIMIT <= number < sent]
            return replace(dialect, longest_reply=max(lower)) if lower else None
        if part == "reasoning_effort" and sent in _LOW_EFFORTS:
            higher = _LOW_EFFORTS[_LOW_EFFORTS.index(sent) + 1 :]
            offered = [effort for effort in higher if re.search(rf"\b{effort}\b", self._said)]
            return replace(dialect, reasoning_effort=offered[0]) if offered else None
        if part == "response_format" and "json_schema" in sent and self._is_of_this_schema:
            choices = count_choices(sent["json_schema"]["schema"])
            if choices > _FEW_CHOICES:
                return replace(dialect, most_choices=choices // 2)
            if choices:
                return replace(dialect, most_choices=0)
        return None

    @property
    def _is_of_this_schema(self) -> bool:
        return self.has_taken_a_schema or bool(_OF_THIS_SCHEMA.search(self._said))

    def _without(self, dialect: Dialect, part: str) -> list[Dialect]:
        """Each way to do without the part, the best first."""
        if part == "response_format":
            if dialect.format == "json_schema" and self._is_of_this_schema:
                return [replace(dialect, kinds_without_schema=dialect.kinds_without_schema | {self.kind})]
            return [replace(dialect, format=plainer) for plainer in FORMATS[FORMATS.index(dialect.format) + 1 :]]
        if part == dialect.limit:
            return [replace(dialect, limit=other) for other in LIMITS[LIMITS.index(part) + 1 :]]
        return [replace(dialect, refused=dialect.refused | {part})]

    def _without_each(self, parts: tuple[str, ...]) -> list[Dialect]:
        dialects = [self.dialect]
        for part in parts:
            dialects = [plainer for dialect in dialects for plainer in self._without(dialect, part)]
        return dialects


def differences(before: Dialect, after: Dialect) -> Iterator[str]:
    """What has been given up, each as the end of a sentence that begins "So"."""
    for name in sorted(after.refused - before.refused):
        yield f"{name} is left out"
    if after.format != before.format:
        yield "JSON mode is left out" if after.format == "text" else "json_object is sent in place of json_schema"
    for kind in after.kinds_without_schema - before.kinds_without_schema:
        yield f'"{kind}" questions are sent without their schema'
    if after.most_choices != before.most_choices:
        yield "choices that it will not take are left out of the schema"
    if after.limit != before.limit:
        yield f"{after.limit} is sent in place of {before.limit}" if after.limit else "replies have no token limit"
    if after.longest_reply != before.longest_reply:
        yield f"replies are limited to {after.longest_reply:,} tokens"
    if after.reasoning_effort != before.reasoning_effort:
        yield f'reasoning_effort is "{after.reasoning_effort}"'
    if after.needs_thinking_off != before.needs_thinking_off:
        yield "thinking is turned off"
    if after.context != before.context:
        yield f"prompts are cut to fit a context of {after.context:,} tokens"
