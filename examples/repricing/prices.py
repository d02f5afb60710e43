"""The price table: a SQLite file, which knows nothing of workflows."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

_SCHEMA = """
    PRAGMA journal_mode = WAL;
    CREATE TABLE products (
        category TEXT, number INTEGER, cents INTEGER NOT NULL, PRIMARY KEY (category, number)
    ) WITHOUT ROWID;
    -- Every change that has been made or reverted, by its idempotency key.
    CREATE TABLE changes (key TEXT PRIMARY KEY);
    CREATE TABLE differences (
        key TEXT, category TEXT, number INTEGER, cents INTEGER NOT NULL, PRIMARY KEY (key, number)
    ) WITHOUT ROWID;
    CREATE TABLE audits (batch TEXT PRIMARY KEY, report TEXT NOT NULL);
"""
_MOVE = """UPDATE products SET cents = products.cents + ? * d.cents FROM differences d
    WHERE d.key = ? AND products.category = d.category AND products.number = d.number"""


@dataclass(frozen=True)
class PriceTable:
    path: Path

    def create(self, categories: int = 40, products: int = 2000) -> None:
        """Fill a new file. Each category has a few more products than the one before it."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self.path)) as connection, connection:
            connection.executescript(_SCHEMA)
            connection.executemany(
                "INSERT INTO products VALUES (?, ?, ?)",
                (
                    (f"aisle{index:02}", number, 199 + (index * 31 + number * 97) % 9800)
                    for index in range(1, categories + 1)
                    for number in range(products + 25 * (index - 1))
                ),
            )

    def sizes(self) -> dict[str, int]:
        """How many products each category has. They are numbered from 0."""
        with self._open() as connection:
            return dict(connection.execute("SELECT category, count(*) FROM products GROUP BY 1"))

    def prices(self) -> dict[str, list[int]]:
        prices: dict[str, list[int]] = {}
        with self._open() as connection:
            rows = connection.execute("SELECT category, cents FROM products ORDER BY 1, number")
            for category, cents in rows:
                prices.setdefault(category, []).append(cents)
        return prices

    def change(self, key: str, category: str, numbers: range, percent: int) -> None:
        """Change some prices, unless this key has been seen before."""
        with self._open() as connection:
            if connection.execute("INSERT OR IGNORE INTO changes VALUES (?)", (key,)).rowcount:
                connection.execute(
                    """INSERT INTO differences SELECT ?, category, number, cents * ? / 100
                    FROM products WHERE category = ? AND number >= ? AND number < ?""",
                    (key, percent, category, numbers.start, numbers.stop),
                )
                connection.execute(_MOVE, (1, key))

    def revert(self, key: str) -> None:
        """Take back what one change added, so that what other batches added stays.

        The key is remembered, so a late repeat of the change cannot bring it back.
        """
        with self._open() as connection:
            connection.execute("INSERT OR IGNORE INTO changes VALUES (?)", (key,))
            connection.execute(_MOVE, (-1, key))
            connection.execute("DELETE FROM differences WHERE key = ?", (key,))

    def add_audit(self, batch: str, report: str) -> None:
        with self._open() as connection:
            connection.execute("INSERT OR REPLACE INTO audits VALUES (?, ?)", (batch, report))

    def audits(self) -> dict[str, str]:
        with self._open() as connection:
            return dict(connection.execute("SELECT batch, report FROM audits"))

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        if not self.path.exists():
            raise FileNotFoundError(f"no table at {self.path}: run `python -m examples.repricing`")
        with closing(sqlite3.connect(self.path, timeout=60)) as connection, connection:
            yield connection


TABLE = PriceTable(Path(os.environ.get("REPRICING_TABLE", "scratch/prices.db")))
