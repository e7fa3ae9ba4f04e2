"""A chat server, as something that fails: it is waited for, tried again and spared, and at last the run is paused."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import openai
import tenacity

from townsfolk.errors import Paused
from townsfolk.minds.model.completion import Completion, Usage, first_choice, read_completion, usage_of
from townsfolk.minds.model.pace import Pace
from townsfolk.minds.model.streaming import streamed
from townsfolk.minds.urgency import present_urgency
from townsfolk.servers.client import address_of, open_client, proxy_advice, without_key
from townsfolk.servers.failures import Cause, Failure, failure_of, failure_within

PATIENCE = 40.0
"""Seconds of nothing but failures after which the run pauses. A server that has never answered gets a fifth of it."""
THROTTLE_PATIENCE = 180.0
"""The same for a throttle, which outlasts any limit by the minute."""
FIRST_WAIT = 0.5
QUIET = 20.0
"""Seconds without any reply after which the server is asked whether it is there."""
_MOST_TRIES, _LONGEST_WAIT, _LONGEST_ASKED_WAIT = 12, 8.0, 120.0
_OF_THE_REQUEST = (Cause.BAD_REQUEST, Cause.TOO_LONG, Cause.FILTERED, Cause.GARBLED)
_THROTTLES = (Cause.THROTTLED, Cause.QUOTA)
_FAULTS = (Cause.UNREACHABLE, Cause.TIMED_OUT, Cause.NOT_A_REPLY, Cause.SERVER_FAULT)


class Refused(Exception):
    """The server will not answer the request as it is."""

    def __init__(self, failure: Failure) -> None:
        super().__init__(failure.quoted)
        self.failure = failure


@dataclass
class Call:
    """One request, through all its tries."""

    request: dict[str, Any]
    bill: list[Usage]
    faults: int = 0
    sent_at: float = 0.0
    crowd: int = 0
    """How many calls were in flight when it found the context full. It is then tried alone."""


class ChatServer:
    """A client of one chat server, which threads share. `key_source` names where its key comes from, for messages."""

    is_built_in = False
    """The built-in server takes any schema, and answers while its model writes."""

    def __init__(
        self,
        base_url: str | None,
        key: str | None,
        key_source: str = "OPENAI_API_KEY",
        concurrency: int = 1024,
        timeout: float = 600,
    ) -> None:
        if key and not (key.isascii() and key.isprintable()):
            raise Paused(f"The key has characters that no key has. Check {key_source}.")
        self.notify: Callable[[str, str], object] = lambda subject, notice: None
        """Is given what the user should know, under a subject that is the same whenever the cause is."""
        self._key_source, self._timeout = key_source, timeout
        self._connect(base_url, key)
        self._pace = Pace(concurrency, urgent_goes_alone=self.is_built_in)
        self._answered_at = 0.0
        self._failing_since: float | None = None
        self._throttled_since: float | None = None
        self._is_dead = self._is_deaf_while_writing = False
        self._can_stream = True

    def _connect(self, base_url: str | None, key: str | None) -> None:
        self._key, self._client = key, open_client(base_url, key, self._timeout)

    @property
    def address(self) -> str:
        """Without any password that it holds."""
        return address_of(self._client)

    @property
    def name(self) -> str:
        """What messages call it, after "the"."""
        return f"model server at {self.address}"

    @property
    def limit(self) -> float:
        """How many calls may be in flight at present."""
        return self._pace.limit

    def complete(self, request: dict[str, Any], bill: list[Usage] | None = None) -> Completion:
        """Sends a request until it is answered. What each try is billed for is added to `bill`, even if it fails.

        Raises Refused if the request itself is at fault, and Paused if there is no use in trying again.
        """
        call = Call(request, [] if bill is None else bill)
        backoff = tenacity.wait_exponential(multiplier=FIRST_WAIT / 2, max=_LONGEST_WAIT)
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(Failure),
            wait=backoff + tenacity.wait_random(0, FIRST_WAIT),
            after=lambda attempt: self._note_failure(_failure_of(attempt), call),
            sleep=self._pace.sleep,
        )
        return retrying(self._send, call)

    def models(self) -> list[str]:
        """The names of the server's models, or none if it does not list them."""
        try:
            return sorted(str(model.id) for model in self._client.models.list().data)
        except openai.APIConnectionError as error:
            raise Paused(self.explain(failure_of(error, self._key), "")) from None
        except (openai.OpenAIError, AttributeError, TypeError, ValueError):
            return []  # Not every server lists them, or does so for every key.

    def ollama_context(self, model: str) -> int | None:
        """The context with which Ollama has loaded the model. None if the server is another, or does not say."""
        with suppress(openai.OpenAIError, LookupError, TypeError, ValueError, AttributeError):
            address = f"{self.address.removesuffix('/v1')}/api/ps"
            loaded: Any = self._client.get(address, cast_to=object, options={"timeout": QUIET / 10})
            contexts = {entry["name"].removesuffix(":latest").lower(): entry for entry in loaded["models"]}
            return int(contexts[model.removesuffix(":latest").lower()]["context_length"])
        return None

    def check(self) -> None:
        """Tells a slow server from one that has gone. It is called now and then by whoever is waiting for a reply.

        Some servers answer nothing else while they write, so silence ends a call only at its timeout. A run that is
        pausing anyway does not wait for that.
        """
        pace = self._pace
        is_worth_asking = not self._is_dead and (pace.stopped or not self._is_deaf_while_writing)
        if is_worth_asking and pace.in_flight and time.monotonic() - pace.heard_at > QUIET:
            silence = self._silence()
            if silence is Cause.TIMED_OUT and not (self.is_built_in or pace.stopped):
                self._is_deaf_while_writing = True
            elif silence and self._silence():
                self._is_dead = time.monotonic() - pace.heard_at > QUIET
            pace.heard_at = time.monotonic()
        if self._is_dead:
            raise Paused(f"The {self.name} has stopped answering. Check it, or start it again.")

    def stop(self) -> None:
        """Calls that are waiting for their turn, or to be tried again, give up."""
        self._pace.stop("The run is pausing.")

    def close(self) -> None:
        """Nothing more is sent. Another's server is left running."""
        self.stop()

    def without_key(self, text: str) -> str:
        """The text with the key blanked out."""
        return without_key(text, self._key)

    def explain(self, failure: Failure, model: str) -> str:
        """The cause and the cure, for a run that pauses."""
        server = f"The {self.name}"
        said = f" It answered with {failure.quoted}." if failure.words else ""
        match failure.cause:
            case Cause.NO_CREDIT | Cause.QUOTA:
                return f"{server} says that the account's quota or credit is used up. Add some, then resume.{said}"
            case Cause.DAILY_LIMIT:
                return f"{server} allows no more calls today. Resume tomorrow, or raise the account's limit.{said}"
            case Cause.THROTTLED:
                wait = f", and asks for a wait of {failure.wait:.0f} seconds" if failure.wait else ""
                return f"{server} is refusing more calls{wait}. Check your quota and rate limit, then resume.{said}"
            case Cause.UNREACHABLE:
                cure = "Check that it is running, and that the address and port are right."
                return f"{server} cannot be reached. {cure}{proxy_advice(self._client)}"
            case Cause.TIMED_OUT:
                waited = f"no reply came in {self._timeout:g} seconds"
                return f"{server} has stopped answering: {waited}. Check it, or raise --timeout if it is only slow."
            case Cause.BAD_KEY | Cause.FORBIDDEN:
                return (
                    f"{server} wants a valid key. {'Check' if self._key else 'Give one in'} {self._key_source}.{said}"
                )
            case Cause.NO_MODEL:
                return f'{server} has no model "{model}". Check the name, and that /v1 ends the address.{said}'
            case Cause.NOT_A_REPLY:
                return f"{server} sent something that is not a chat reply. Check the address: most end in /v1.{said}"
        return f"{server} answered with {failure.quoted}. Check the model and the server's log."

    def _send(self, call: Call) -> Completion:
        urgency = present_urgency()
        with self._pace.turn(alone=bool(call.crowd), urgent=urgency is not None):
            call.sent_at = time.monotonic()
            on_text = urgency.on_text if urgency and self._can_stream else None
            body = self._stream(call.request, on_text) if on_text else self._post(call.request)
        choice = first_choice(body)
        completion = read_completion(body, call.request)
        failure = failure_within(body, self._key) or failure_within(choice, self._key)
        if not failure and completion.is_broken:
            failure = Failure(Cause.SERVER_FAULT, 200, f"finish_reason: {completion.ending}")
        call.bill.append(usage_of(body) if failure or not choice else completion.usage)
        if failure and "unexpected endpoint" in failure.words.lower():  # LM Studio, at an address without /v1.
            failure.cause = Cause.NOT_A_REPLY
        if failure or not choice:
            raise failure or Failure(Cause.NOT_A_REPLY)
        self._note_answer(call)
        return completion

    def _stream(self, request: dict[str, Any], on_text: Callable[[str], object]) -> Any:
        """As `_post`. A server that refuses the request only when it is to be streamed is not asked for that again."""
        on_text("")
        try:
            return self._post(request, lambda text: on_text(self.without_key(text)))
        except Failure as failure:
            if failure.cause is not Cause.BAD_REQUEST:
                raise
        body = self._post(request)
        self._can_stream = False
        self.notify("stream", f"The {self.name} does not stream its replies, so players get each one whole.")
        return body

    def _post(self, request: dict[str, Any], on_text: Callable[[str], object] | None = None) -> Any:
        """The body of the response, or None if that is not JSON."""
        try:
            if on_text:
                return streamed(self._client, request, on_text)
            return json.loads(self._client.chat.completions.with_raw_response.create(**request).content)
        except openai.OpenAIError as error:
            raise failure_of(error, self._key) from None
        except (json.JSONDecodeError, UnicodeDecodeError):
            return None

    def _silence(self) -> Cause | None:
        """Why the server gave no answer at all, if it gave none. Asked for its models, it might wait for the model."""
        try:
            self._client.get("/", cast_to=object, options={"timeout": QUIET / 2})
        except openai.APIConnectionError as error:
            return Cause.TIMED_OUT if isinstance(error, openai.APITimeoutError) else Cause.UNREACHABLE
        except (openai.OpenAIError, ValueError):
            return None
        return None

    def _note_answer(self, call: Call) -> None:
        self._answered_at = time.monotonic()
        self._failing_since = self._throttled_since = None
        self._pace.speed_up()
        if call.crowd > 1:
            self._pace.stay_below(call.crowd)
            self.notify("crowd", f"The {self.name} ran out of context for calls in parallel, so fewer now go at once.")

    def _note_failure(self, failure: Failure, call: Call) -> None:
        """Slows every thread down as the server asks, or raises if it is no use to try again."""
        cause = failure.cause
        if cause is Cause.CONTEXT_FULL and not call.crowd:
            call.crowd = self._pace.halve(once_in=2 * FIRST_WAIT)
            return
        # A key that has been taken is seldom the reason for a 403.
        if cause in (*_OF_THE_REQUEST, Cause.CONTEXT_FULL) or (cause is Cause.FORBIDDEN and self._answered_at):
            raise Refused(failure) from None
        may_pass = self._throttle_may_pass(failure) if cause in _THROTTLES else self._fault_may_pass(failure, call)
        if not may_pass or failure.wait > _LONGEST_ASKED_WAIT:
            raise Paused(self._pace.stop(self.explain(failure, call.request["model"]))) from None
        self._pace.hold(failure.wait)
        if cause in (*_THROTTLES, Cause.TIMED_OUT):
            self._pace.halve(once_in=2 * FIRST_WAIT)
        if cause in _THROTTLES:
            waiting = f"The {self.name} is limiting the rate of calls, so they wait, and fewer go at once."
            self.notify("throttle", f"{waiting} It answered with {failure.quoted}.")

    def _throttle_may_pass(self, failure: Failure) -> bool:
        """A quota that was gone before the first answer is an empty account. Later, a minute's wait will tell."""
        since = self._throttled_since = self._throttled_since or time.monotonic()
        if failure.cause is Cause.QUOTA:
            return bool(self._answered_at) and time.monotonic() - since < THROTTLE_PATIENCE / 2
        return time.monotonic() - since < THROTTLE_PATIENCE

    def _fault_may_pass(self, failure: Failure, call: Call) -> bool:
        now, patience = time.monotonic(), PATIENCE if self._answered_at else PATIENCE / 5
        since = self._failing_since = self._failing_since or now
        call.faults += 1
        was_silent_throughout = failure.cause is Cause.TIMED_OUT and self._answered_at < call.sent_at
        if was_silent_throughout and now - call.sent_at > patience:
            return False
        is_lasting = call.faults >= _MOST_TRIES or (call.faults > 1 and now - since > patience)
        return failure.cause in _FAULTS and not is_lasting


def _failure_of(attempt: tenacity.RetryCallState) -> Failure:
    failure = attempt.outcome.exception() if attempt.outcome else None
    assert isinstance(failure, Failure)
    return failure
