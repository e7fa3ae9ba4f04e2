"""Puts one question to a server, in plainer and plainer forms until one is accepted."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from townsfolk.cognition.question import Question
from townsfolk.errors import Paused
from townsfolk.minds.model.completion import Completion, Usage
from townsfolk.minds.model.dialect import Dialect
from townsfolk.minds.model.refusals import Refusal, differences
from townsfolk.minds.model.server import ChatServer, Refused
from townsfolk.servers.failures import Cause, Failure

_HARMLESS = [
    {"role": "system", "content": "This is a test of the connection."},
    {"role": "user", "content": "Answer with one short JSON object."},
]


class Negotiation:
    """Afterwards, `dialect` is the form that was accepted, and `bill` has what every try was billed for.

    `is_known` says that the server has accepted the first form before.
    """

    def __init__(self, server: ChatServer, dialect: Dialect, is_known: bool) -> None:
        self.dialect = dialect
        self.bill: list[Usage] = []
        self.request: dict[str, Any] = {}
        self._server, self._is_known = server, is_known
        self._guesses: Iterator[Dialect] | None = None
        self._before_guesses: dict[str, Any] = {}
        self._first_form = dialect
        self._steps: list[tuple[Dialect, Failure]] = []
        """Each form that was refused for a reason that still stands."""

    def complete(self, question: Question[Any, Any], seed: int, objection: str) -> Completion | None:
        """None if the server will not answer this prompt. Raises Paused if it would answer none."""
        while True:
            self.request = self.dialect.request(question, seed, objection)
            try:
                completion = self._server.complete(self.request, self.bill)
            except Refused as refused:
                has_taken_a_schema = self._is_known and self._first_form.format == "json_schema"
                refusal = Refusal(self.dialect, question.kind, self.request, refused.failure, has_taken_a_schema)
                if not self._find_another_form(refusal):
                    return None
            else:
                self._tell_what_was_given_up()
                return completion

    @property
    def lasting_dialect(self) -> Dialect:
        """What later questions start from. A schema that was taken only with no choices is no rule for the others."""
        if self.dialect.most_choices == 0:
            return replace(self.dialect, most_choices=self._first_form.most_choices)
        return self.dialect

    def _find_another_form(self, refusal: Refusal) -> bool:
        """False if it is the prompt that the server objects to."""
        failure = refusal.failure
        if failure.cause is Cause.GARBLED:
            return False
        if failure.cause is Cause.FILTERED:
            self._tell_of_a_refused_prompt(failure)
            return False
        if failure.cause is not Cause.FORBIDDEN and refusal.is_explained and not self._is_of_the_guess(refusal):
            plainer, self._guesses = refusal.remedy(), None
            self._steps.append((self.dialect, failure))
        else:
            if self._guesses is None:
                if self._takes_another_prompt():
                    self._tell_of_a_refused_prompt(failure)
                    return False
                self._before_guesses = self.request
                self._guesses = iter(()) if failure.cause is Cause.FORBIDDEN else refusal.guesses()
                self._steps.append((self.dialect, failure))
            plainer = next(self._guesses, None)
        if plainer is None:
            raise Paused(self._server.explain(self._steps[-1][1], self.dialect.model)) from None
        self.dialect = plainer
        return True

    def _is_of_the_guess(self, refusal: Refusal) -> bool:
        """Whether the server objects to what a guess has put into the request."""
        part = refusal.named_part
        return bool(self._guesses and part and self._before_guesses.get(part) != self.request[part])

    def _takes_another_prompt(self) -> bool:
        """Tells a filter that does not say what it is from a fault of the form, the account or the server."""
        try:
            self._server.complete(self.request | {"messages": _HARMLESS}, self.bill)
        except Refused:
            return False
        return True

    def _tell_of_a_refused_prompt(self, failure: Failure) -> None:
        refused = f"The {self._server.name} refused a prompt or its reply, with {failure.quoted}."
        self._server.notify("filter", f"{refused} That counts as one unusable answer, and the run goes on.")

    def _tell_what_was_given_up(self) -> None:
        forms = [*(form for form, _ in self._steps), self.dialect]
        for (before, failure), after in zip(self._steps, forms[1:], strict=True):
            for change in differences(before, after):
                refused = f'The {self._server.name} refused a request to "{after.model}", with {failure.quoted}.'
                self._server.notify(f"{after.model}: {change}", f"{refused} So {change}.")
