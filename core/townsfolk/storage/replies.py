"""Every reply that a run has had, kept from the moment that it arrives so that none is paid for twice."""

from collections.abc import Iterable

from townsfolk.minds.mind import Reply
from townsfolk.minds.mixed import REHEARSED
from townsfolk.storage.database import Database

IS_A_MODEL = "mind LIKE 'model:%' OR prompt_tokens > 0"
_REPLY = "SELECT text, prompt_tokens, completion_tokens FROM replies WHERE key = ?"


class StoredReplies:
    """A reply is found by its question's key, the label of its mind, and which attempt it was."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def load_reply(self, key: str, mind: str, attempt: int) -> Reply | None:
        rows = self._database.rows(f"{_REPLY} AND +mind = ? AND attempt = ? AND NOT discarded", key, mind, attempt)
        return Reply(*rows[0]) if rows else None

    def save_reply(self, key: str, mind: str, attempt: int, reply: Reply) -> None:
        row = (key, mind, attempt, reply.text, reply.prompt_tokens, reply.completion_tokens)
        self._database.write("INSERT INTO replies VALUES (?, ?, ?, ?, ?, ?, 0)", [row])

    def to(self, key: str) -> list[tuple[str, Reply]]:
        """All the replies to one question, in order, each with the label of its mind."""
        sql = "SELECT mind, text, prompt_tokens, completion_tokens FROM replies WHERE key = ? ORDER BY rowid"
        return [(mind, Reply(*rest)) for mind, *rest in self._database.rows(sql, key)]

    def discard(self, keys: Iterable[str]) -> None:
        """They are asked for again, and still count as spent."""
        self._database.write("UPDATE replies SET discarded = 1 WHERE key = ?", [(key,) for key in keys])

    def has_any_from(self, mind: str) -> bool:
        return bool(self._database.rows("SELECT 1 FROM replies WHERE mind = ? LIMIT 1", mind))

    def count(self) -> int:
        return int(self._database.value("SELECT count(*) FROM replies"))

    def totals(self, after: int, *, by_a_model: bool | None = None) -> tuple[int, int, int]:
        """The calls, prompt tokens and completion tokens of all but the first `after` replies, or of some minds'.

        What a mixed run rehearsed is no call.
        """
        sums = "count(*), total(prompt_tokens), total(completion_tokens)"
        sql = f"SELECT {sums} FROM replies WHERE rowid > ? AND mind != ? AND ({IS_A_MODEL}) IS NOT ?"
        left_out = None if by_a_model is None else not by_a_model
        calls, prompt, completion = self._database.rows(sql, after, REHEARSED, left_out)[0]
        return calls, int(prompt), int(completion)
