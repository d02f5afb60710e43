"""The table of results in the application's database, in SQL that any database runs.

A row is under a call's key, or its undo's, and has one of these states:

- `begun`: an attempt is running. Others see this only if its code has committed by itself.
- `done`: the attempt's changes were committed with this row, which has its result.
- `tombstone`: attempts up to `attempt_seq` can no longer commit. A later one, which an operator's
  retry starts, takes the row over.

Each row's key begins with a **source**, which names the Ramet database that made the call. So
several of those, or one `Env` after another, can share the table. Each source has one more row, in
the state `horizon`: attempts that were queued before its `ended_at` may have lost their rows.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ramet.transactions.database import Database

TABLE = "ramet_results"


class Column(NamedTuple):
    name: str
    kind: Literal["name", "number", "text"]
    nullable: bool = False


# The first is the primary key. These are stored in users' databases, so they cannot change.
COLUMNS = (
    Column("call_key", "name"),
    Column("state", "name"),
    Column("instance_key", "text"),
    Column("call_seq", "number"),
    Column("attempt_seq", "number"),
    Column("result", "text", nullable=True),
    # When a worker found that Ramet had finished with the call, in seconds since 1970.
    Column("ended_at", "number", nullable=True),
)
NAME_LENGTH = 64

State = Literal["begun", "done", "tombstone", "horizon"]


class Claim(NamedTuple):
    """One attempt, as its row names it."""

    key: str
    instance_key: str
    call_seq: int
    attempt_seq: int


class Row(NamedTuple):
    state: State
    attempt_seq: int
    result: str | None


_INSERT = f"""INSERT INTO {TABLE} (call_key, state, instance_key, call_seq, attempt_seq)
    VALUES (:key, :state, :instance_key, :call_seq, :attempt_seq)"""
_TAKE_OVER = f"""UPDATE {TABLE} SET state = :state, attempt_seq = :seq, ended_at = NULL
    WHERE call_key = :key AND state = 'tombstone' AND attempt_seq < :seq"""
_STORE = f"""UPDATE {TABLE} SET state = 'done', result = :result
    WHERE call_key = :key AND state = 'begun' AND attempt_seq = :seq"""
_READ = f"SELECT state, attempt_seq, result FROM {TABLE} WHERE call_key = :key"
_HORIZON = f"SELECT ended_at FROM {TABLE} WHERE call_key = :key"
_RAISE_HORIZON = f"UPDATE {TABLE} SET ended_at = :at WHERE call_key = :key AND ended_at < :at"
_ADD_HORIZON = f"""INSERT INTO {TABLE}
    (call_key, state, instance_key, call_seq, attempt_seq, ended_at)
    VALUES (:key, 'horizon', '-', 0, 0, :at)"""
_IN_RANGE = "call_key >= :low AND call_key < :high AND state <> 'horizon'"
_COUNT = f"SELECT count(*) FROM {TABLE} WHERE {_IN_RANGE}"
_UNENDED = f"""SELECT call_key, instance_key, call_seq, attempt_seq FROM {TABLE}
    WHERE {_IN_RANGE} AND ended_at IS NULL"""
_MARK = f"UPDATE {TABLE} SET ended_at = :at WHERE call_key = :key AND attempt_seq = :seq"
_DELETE = f"DELETE FROM {TABLE} WHERE {_IN_RANGE} AND ended_at < :before"


def insert(database: Database, claim: Claim, state: State) -> None:
    """Waits for any other open transaction that has the key, and raises if the key is taken."""
    database.execute(_INSERT, state=state, **claim._asdict())


def take_over(database: Database, claim: Claim, state: State) -> bool:
    """Whether the row was a tombstone for earlier attempts only."""
    return database.execute(_TAKE_OVER, state=state, key=claim.key, seq=claim.attempt_seq) == 1


def store(database: Database, claim: Claim, result: str) -> bool:
    """The only place where a result is written. False if the attempt's row is no longer there."""
    return database.execute(_STORE, result=result, key=claim.key, seq=claim.attempt_seq) == 1


def read(database: Database, claim: Claim) -> Row | None:
    """The only place where a result is read."""
    rows = database.query(_READ, key=claim.key)
    return Row(*rows[0]) if rows else None


def horizon(database: Database, source: str) -> int | None:
    rows = database.query(_HORIZON, key=source)
    return rows[0][0] if rows else None


def raise_horizon(database: Database, source: str, at: int) -> None:
    if horizon(database, source) is None:
        database.execute(_ADD_HORIZON, key=source, at=at)
    else:
        database.execute(_RAISE_HORIZON, key=source, at=at)


def count(database: Database, low: str, high: str) -> int:
    return int(database.query(_COUNT, low=low, high=high)[0][0])


def unended(database: Database, low: str, high: str) -> list[Claim]:
    return [Claim(*row) for row in database.query(_UNENDED, low=low, high=high)]


def mark_ended(database: Database, claims: Sequence[Claim], at: int) -> None:
    for claim in claims:
        database.execute(_MARK, key=claim.key, seq=claim.attempt_seq, at=at)


def delete_ended(database: Database, low: str, high: str, before: int) -> int:
    return database.execute(_DELETE, low=low, high=high, before=before)
