"""The one part of a journal that anyone may write to: requests for its writer, and records kept beside the story."""

import json
from dataclasses import dataclass
from typing import Any

from townsfolk.storage import format_1
from townsfolk.storage.database import Database

INPUT = "input"
"""A request that waits for a writer, however long."""
PAUSE, SPEED, SEARCH, LET_GO = "pause", "speed", "search", "let go"
"""Requests to whoever holds the run's lock."""
WITHDRAWN = "withdrawn"
"""The answer to an input that was taken back before any writer took it."""
JUDGE_REPLY = "judge reply"
"""The one kind of record that a fork inherits."""


@dataclass(frozen=True, slots=True)
class Request:
    """Something posted, which no writer has settled yet."""

    number: int
    kind: str
    body: Any


class Inbox:
    """It is the same in every format, so posting to an older run does not migrate it."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def post(self, kind: str, body: Any = None) -> int:
        """Returns the request's number."""
        return self._insert(kind, body, None)

    def record(self, kind: str, body: Any) -> None:
        """Keeps something that needs no answer, such as an interview."""
        self._insert(kind, body, "true")

    def _insert(self, kind: str, body: Any, answer: str | None) -> int:
        with self._database.transaction() as db:
            sql = "INSERT INTO inbox (kind, body, answer) VALUES (?, ?, ?)"
            return db.execute(sql, (kind, json.dumps(body), answer)).lastrowid or 0

    def records(self, kind: str) -> list[Any]:
        rows = self._database.rows("SELECT body FROM inbox WHERE kind = ? ORDER BY number", kind)
        return [json.loads(body) for (body,) in rows]

    def waiting(self) -> list[Request]:
        """The requests that are not yet settled, the oldest first."""
        with self._database.reading() as version:
            rows = self._database.rows("SELECT number, kind, body FROM inbox WHERE answer IS NULL ORDER BY number")
        requests = []
        for number, kind, stored in rows:
            body = json.loads(stored)
            if version == 1 and kind == INPUT:
                body = format_1.upgraded_input(body)
            requests.append(Request(number, kind, body))
        return requests

    def rewrite(self, request: Request) -> None:
        self._database.write("UPDATE inbox SET body = ? WHERE number = ?", [(json.dumps(request.body), request.number)])

    def settle(self, number: int, answer: Any = True) -> None:
        self._database.write("UPDATE inbox SET answer = ? WHERE number = ?", [(json.dumps(answer), number)])

    def answer(self, number: int) -> Any:
        """None until the request is settled."""
        return json.loads(self._database.value("SELECT answer FROM inbox WHERE number = ?", number) or "null")
