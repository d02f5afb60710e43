"""What the store's SQL needs from a database.

Statements use `?` for parameters and `@name` for tables. Each driver fills in these words:

- `{now}`: the database's clock, in seconds.
- `{share}`, `{exclusive}`, `{skip}`: row locks, which SQLite's single writer does not need.
- `{key}`, `{serial}`: column types, for text that sorts by bytes and for a rising id.
- `{churning}`: storage settings for a big table in which a few rows change often.

`a CROSS JOIN @b x ON (condition)` looks up the rows of `b` for each row of `a`, in that order.
"""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

from ramet.core.errors import DatabaseError

Row = tuple[Any, ...]


class Unavailable(DatabaseError):
    """The database is out of reach or busy for now. A commit that ends so may have been applied."""


class Rejected(DatabaseError):
    """The database refused the data itself, so the same write would fail again."""


class Conflict(Exception):
    """A write was built on something that has changed since. Nothing of it was written."""


class Transaction(Protocol):
    def query(self, sql: str, *parameters: Any) -> list[Row]: ...

    def poll(self, sql: str, *parameters: Any) -> list[Row]:
        """A query that is made again and again, so that its plan is worth keeping."""

    def execute(self, sql: str, *parameters: Any) -> int:
        """Returns how many rows it changed."""

    def query_each(
        self, columns: str, rows: Sequence[Row], sql: str, *parameters: Any
    ) -> list[Row]:
        """Run a statement that reads `rows` as the table `r`. `columns` is like `a text, b int8`.

        It may be run once for each part of the rows, and is not run if there are none.
        """

    def execute_each(
        self, columns: str, rows: Sequence[Row], sql: str, *parameters: Any
    ) -> int: ...

    def defer_each(self, columns: str, rows: Sequence[Row], sql: str) -> None:
        """It may be sent with the next statement or the commit, and then fails there."""

    def expect_each(self, count: int, columns: str, rows: Sequence[Row], sql: str) -> None:
        """Defer a statement that must return `count` rows in all, or raise `Conflict`."""

    def tables(self) -> set[str]:
        """The tables that share a namespace with ours; ours are named `@name`."""

    def lock_schema(self) -> None:
        """Keep others from changing the schema, or a lease, until this transaction ends."""


class Driver(Protocol):
    # The database's name for messages, without any password.
    name: str
    # How long a write may hold or wait for a lock. A worker keeps this under its lease.
    patience: float

    def reading(self) -> AbstractContextManager[Transaction]: ...

    def writing(self) -> AbstractContextManager[Transaction]: ...

    def now(self) -> float:
        """An estimate of the database's clock, at no cost."""

    def watch(self, changed: Callable[[], None]) -> None:
        """Have `changed` called, from any thread, when another process may have left news."""

    def announce(self) -> None:
        """Tell other processes that there is news. It is only a hint, and may be lost."""

    def close(self) -> None: ...


def single(values: Sequence[Any]) -> list[Row]:
    """Values as rows of one column."""
    return [(value,) for value in values]
