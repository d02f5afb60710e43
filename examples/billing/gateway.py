"""A stand-in for a payment gateway. Its records are a file of its own, apart from the ledger."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

DECLINED_CARD = "4000-0002"


class Declined(Exception):
    """The card cannot be charged."""


@dataclass(frozen=True)
class Gateway:
    path: Path

    def charge(self, key: str, card: str, cents: int) -> str:
        """Returns the charge's id. Like a real gateway, it charges once for each key."""
        if card == DECLINED_CARD:
            raise Declined(f"the card {card} was declined")
        id = f"ch_{key[:16]}"
        with self._records() as records:
            records.execute("INSERT OR IGNORE INTO charges VALUES (?, ?, ?, 0)", (id, card, cents))
        return id

    def refund(self, id: str) -> None:
        with self._records() as records:
            records.execute("UPDATE charges SET refunded = 1 WHERE id = ?", (id,))

    def taken(self) -> int:
        """The cents that it has charged and not refunded."""
        with self._records() as records:
            (cents,) = records.execute("SELECT total(cents) FROM charges WHERE NOT refunded")
            return int(cents[0])

    @contextmanager
    def _records(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self.path, timeout=30)) as records, records:
            records.execute("CREATE TABLE IF NOT EXISTS charges (id UNIQUE, card, cents, refunded)")
            yield records
