"""The model mind: any server that speaks OpenAI's chat API."""

import json
import threading
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from typing import Any

from townsfolk.cognition.question import Question
from townsfolk.errors import Paused
from townsfolk.minds.mind import Reply, is_simple
from townsfolk.minds.model.completion import Completion, Usage
from townsfolk.minds.model.dialect import Dialect
from townsfolk.minds.model.negotiation import Negotiation
from townsfolk.minds.model.server import ChatServer
from townsfolk.minds.model.short_context import ContextWatch


class ModelMind:
    """`simple` is a cheaper model, for the simple questions."""

    def __init__(self, server: ChatServer, main: Dialect, simple: Dialect | None = None) -> None:
        self.server = server
        self.label = f"model:{main.model}" + (f"+{simple.model}" if simple else "")
        self.notify: Callable[[str], object] = lambda notice: None
        """Is told, once each, what the user should know of how the server is being asked."""
        self.on_unanswered: Callable[[Question[Any, Any], Reply], object] = lambda question, billed: None
        """Is told what a question was billed for, if it ends in a pause and so has no reply to carry that."""
        server.notify = self._notify_once
        self._dialects = {
            dialect.model: replace(dialect, most_choices=None) if server.is_built_in else dialect
            for dialect in (simple, main)
            if dialect
        }
        self._main, self._simple = main.model, (simple or main).model
        self._known: set[str] = set()
        self._context_watch = None if server.is_built_in else ContextWatch(server)
        self._asked_not_to_think: set[str] = set()
        """The models that have yet to answer since they were asked not to."""
        self._told: set[str] = set()
        self._first_call = {model: threading.Lock() for model in self._dialects}
        self._learning = threading.RLock()

    def close(self) -> None:
        """Ends the built-in model's process. It can be asked nothing afterwards."""
        self.server.close()

    def dialect_for(self, kind: str) -> Dialect:
        return self._dialects[self._simple if is_simple(kind) else self._main]

    def most_tokens(self, question: Question[Any, Any], objection: str = "") -> tuple[int, int]:
        """More than the prompt and the reply are likely to take, with any tokenizer."""
        dialect = self.dialect_for(question.kind)
        sent = "".join(dialect.messages(question, objection)) + json.dumps(question.schema())
        return len(sent.encode()) // 2, dialect.reply_tokens(question)

    def answer(self, question: Question[Any, Any], seed: int, objection: str = "") -> Reply:
        """A model's first call goes alone, so that what the server refuses is learned once."""
        model = self.dialect_for(question.kind).model
        with nullcontext() if model in self._known else self._first_call[model]:
            if model not in self._known:
                return self._call(question, seed, objection)
        return self._call(question, seed, objection)

    def _call(self, question: Question[Any, Any], seed: int, objection: str) -> Reply:
        """What it takes to be accepted is kept only once it has been."""
        before = self.dialect_for(question.kind)
        negotiation = Negotiation(self.server, before, is_known=before.model in self._known)
        try:
            completion = negotiation.complete(question, seed, objection)
        except Paused:
            if sum(negotiation.bill, Usage()) != Usage():
                self.on_unanswered(question, _reply("", negotiation.bill))
            raise
        if completion is None:
            return _reply("", negotiation.bill)
        sent, watch = negotiation.dialect, self._context_watch
        if watch and (warning := watch.warning(negotiation.request, completion, question.reply_tokens, sent.context)):
            self._notify_once(f"{sent.model}: context", warning)
        with self._learning:
            # If another call has learned something meanwhile, what this one has is learned again at the next refusal.
            latest = self._dialects[sent.model]
            learned = negotiation.lasting_dialect if latest == before else latest
            learned = self._dialects[sent.model] = self._after_reply(learned, sent, question, completion)
            self._known.add(sent.model)
        has_more_room_now = learned.reply_tokens(question) > sent.reply_tokens(question)
        is_worth_asking_again = completion.is_cut_off and completion.has_thought and has_more_room_now and not objection
        if completion.is_filtered or is_worth_asking_again:
            return _reply("", negotiation.bill)
        return _reply(self.server.without_key(sent.schema(question).restored(completion.text)), negotiation.bill)

    def _after_reply(
        self, dialect: Dialect, sent: Dialect, question: Question[Any, Any], completion: Completion
    ) -> Dialect:
        """The dialect, mended for a reply that was cut off or took no notice of its schema."""
        if completion.is_cut_off and completion.has_thought:
            return self._after_thinking_too_long(dialect, sent)
        if completion.is_cut_off:
            return dialect.with_room_to_finish()
        if sent.model in self._asked_not_to_think and sent.reasoning_effort:
            self._asked_not_to_think.remove(sent.model)
            if dialect.context and not completion.has_thought:
                dialect = replace(dialect, allowance=0)  # The prompt has better use for the room.
        if not self.server.is_built_in and _has_ignored_the_schema(sent, question, completion):
            shown = "so each prompt now shows the answer's shape"
            self._notify_once(f"{sent.model}: shape", f'"{sent.model}" was not held to the schema, {shown}.')
            return replace(dialect, ignores_schema=True)
        return dialect

    def _after_thinking_too_long(self, dialect: Dialect, sent: Dialect) -> Dialect:
        """It is given room even if it is asked not to think, since not every server heeds that."""
        roomier = dialect.with_room_to_think(too_little=sent.allowance)
        notice = f'"{sent.model}" used up a reply\'s tokens on thinking, so it is given more.'
        if not (dialect.reasoning_effort or "reasoning_effort" in dialect.refused or self.server.is_built_in):
            roomier = replace(roomier, reasoning_effort="none")
            self._asked_not_to_think.add(sent.model)
            notice += " It is also asked not to think: give --reasoning-effort to choose otherwise."
        self._notify_once(f"{sent.model}: thinking", notice)
        return roomier

    def _notify_once(self, subject: str, notice: str) -> None:
        with self._learning:
            if subject not in self._told:
                self._told.add(subject)
                self.notify(notice)


def _has_ignored_the_schema(sent: Dialect, question: Question[Any, Any], completion: Completion) -> bool:
    """Whether the reply has none of the fields that a schema asked for."""
    if sent.format_for(question.kind) != "json_schema" or completion.is_filtered or not completion.text.strip():
        return False
    names = sent.schema(question).schema.get("properties", {})
    spellings = (json.dumps(name, ensure_ascii=escaped) for name in names for escaped in (True, False))
    return not any(spelt in completion.text for spelt in spellings)


def _reply(text: str, bill: list[Usage]) -> Reply:
    billed = sum(bill, Usage())
    return Reply(text, billed.prompt, billed.completion, billed.cached)
