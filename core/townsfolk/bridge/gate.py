"""What every request must pass before the town hears of it: its origin, its token, its rate and its size."""

import math
import secrets
import time
from collections.abc import Collection

from limits import RateLimitItemPerSecond
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from townsfolk.bridge.refusals import refusal

LARGEST_BODY = 64 * 1024
RATE = 200
"""Requests a second, unless another rate is given."""
LINES_A_MINUTE = 120
"""From all players together. Each is a call to the model."""


class Gate:
    """Only the description of the API, which holds nothing of the run, is served without the token.

    Requests are counted once they have shown the token, so nobody without it can use up a game's allowance.
    """

    def __init__(self, app: ASGIApp, token: str, origins: Collection[str], rate: int, lines_a_minute: int) -> None:
        self._app, self._token, self._origins = app, token.encode(), origins
        self._limiter = MovingWindowRateLimiter(MemoryStorage())
        self._requests = RateLimitItemPerSecond(rate, namespace="requests")
        self._lines = RateLimitItemPerSecond(lines_a_minute, 60, namespace="lines")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_guarded = scope["type"] == "http" and not scope["path"].startswith(("/docs", "/openapi.json"))
        refused = self._refusal(scope) if is_guarded else None
        await (refused or self._app)(scope, receive, send)

    def _refusal(self, scope: Scope) -> Response | None:
        headers = Headers(scope=scope)
        origin, own = headers.get("origin"), f"{scope['scheme']}://{headers.get('host')}"
        if origin and origin != own and origin not in self._origins and "*" not in self._origins:
            return refusal(
                403, f"Pages from {origin[:200]} are not allowed. Serve the run with --origin to allow them."
            )
        scheme, _, token = headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not secrets.compare_digest(token.strip().encode("latin-1"), self._token):
            message = 'Send the header "Authorization: Bearer TOKEN", with the token that the bridge was started with.'
            return refusal(401, message, {"WWW-Authenticate": "Bearer"})
        if not self._limiter.hit(self._requests):
            return self._too_many(self._requests, "requests a second", "--rate")
        length = headers.get("content-length", "")
        if length.isdecimal() and int(length) > LARGEST_BODY:
            return refusal(413, f"A request's body may have {LARGEST_BODY:,} bytes at most.")
        if scope["method"] == "POST" and scope["path"].endswith("/say") and not self._limiter.hit(self._lines):
            return self._too_many(self._lines, "lines a minute", "--lines")
        return None

    def _too_many(self, limit: RateLimitItemPerSecond, unit: str, flag: str) -> Response:
        wait = max(1, math.ceil(self._limiter.get_window_stats(limit).reset_time - time.time()))
        message = (
            f"The bridge takes {limit.amount} {unit}. Try again in {wait} s, or serve the run with a higher {flag}."
        )
        return refusal(429, message, {"Retry-After": str(wait)})
