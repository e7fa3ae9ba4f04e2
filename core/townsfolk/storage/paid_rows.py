"""What a journal holds that was paid for, as rows that can be sent to another copy of the same run."""

from collections.abc import Mapping, Sequence
from typing import Any

from townsfolk.storage.database import Database

PaidRows = Mapping[str, Sequence[Sequence[Any]]]
"""By the name of their table."""

_TABLES = {
    "replies": ("key, mind, attempt, text, prompt_tokens, completion_tokens, discarded", "mind LIKE 'model:%'"),
    "ledger": ("is_story, mind, kind, agent, calls, prompt_tokens, completion_tokens, cached_tokens, cost", "true"),
    "inbox": ("kind, body, answer", "kind = 'interview' AND json_extract(body, '$.key') LIKE 'model:%'"),
}


class NewPaidRows:
    """Hands out each that is added from now on, once."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._taken = {table: database.value(f"SELECT max(rowid) FROM {table}") or 0 for table in _TABLES}

    def take(self) -> PaidRows:
        """Empty if there are none."""
        found = {}
        for table, (columns, is_paid) in _TABLES.items():
            rows = self._database.rows(
                f"SELECT rowid, {is_paid}, {columns} FROM {table} WHERE rowid > ?", self._taken[table]
            )
            self._taken[table] = rows[-1][0] if rows else self._taken[table]
            found[table] = [row[2:] for row in rows if row[1]]
        return {table: rows for table, rows in found.items() if rows}


def add_paid_rows(database: Database, paid: PaidRows) -> None:
    """All of them, or none."""
    with database.transaction():
        for table, rows in paid.items():
            columns = _TABLES[table][0]
            database.write(f"INSERT INTO {table} ({columns}) VALUES ({', '.join('?' * len(rows[0]))})", rows)
