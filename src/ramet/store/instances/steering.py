"""The locks and receipts with which clients send to instances. `ops/sending.py` has the rules."""

from collections.abc import Sequence
from typing import NamedTuple

from ramet.core.errors import NotFound
from ramet.core.states import State
from ramet.core.stored.keys import ancestors, descendants_start, tree_end
from ramet.store.db.driver import Transaction, single
from ramet.store.db.query import Query, in_rows, look_up
from ramet.store.format.schema import POISON
from ramet.store.instances import inbox
from ramet.store.within import long_locks

# Whether a request has been made already, and noting that it has.
_FIND_RECEIPT = Query("SELECT 1 FROM @receipts WHERE receipt = ?")
_ADD_RECEIPT = Query("INSERT INTO @receipts VALUES (?) ON CONFLICT DO NOTHING")
_ADD_RECEIPTS = Query(
    rows="receipt text",
    sql="INSERT INTO @receipts SELECT * FROM r WHERE true ON CONFLICT DO NOTHING",
)
_RECEIPTS_BETWEEN = Query("SELECT receipt FROM @receipts WHERE receipt > ? AND receipt < ?")
# Keep the target of a message from closing, or being purged, until the message is in.
_LOCK_TARGET = Query("SELECT closed_at, listening FROM @instances WHERE key = ? {share}")
# An instance and its ancestors, with that lock and without.
_SELECT_LINEAGE = f"""SELECT key, id, state, closed_at, expires_at, start FROM @instances
    WHERE {in_rows("key")} ORDER BY key"""
_LOCK_LINEAGE = Query(rows="key text", sql=_SELECT_LINEAGE + " {share}")
_LINEAGE = Query(rows="key text", sql=_SELECT_LINEAGE)
# Let the tasks, and the instances, in a range of keys be claimed again after too many crashes.
_RESET_POISONED_TASKS = Query(
    f"UPDATE @tasks SET crashes = 0 WHERE crashes >= {POISON} AND key >= ? AND key < ?"
)
_RESET_POISONED_INSTANCES = Query(
    f"""UPDATE @instances SET crashes = 0, not_before = CASE WHEN owner IS NULL THEN {{now}} END
    WHERE crashes >= {POISON} AND key >= ? AND key < ? RETURNING key"""
)
_POISONED = Query(
    f"""SELECT (SELECT id FROM @instances WHERE key = found.key) FROM (
        SELECT key FROM @tasks WHERE crashes >= {POISON} AND key >= ? AND key < ?
        UNION SELECT key FROM @instances WHERE crashes >= {POISON} AND key >= ? AND key < ?
    ) found ORDER BY key"""
)
_NEEDS_NO_CODE = """m.target >= ? AND m.target < ? AND m.parked + 0 = 0
    AND (m.steers = 1 OR i.closed_at IS NOT NULL)"""
# Whether a range of keys has an unread message that needs no code.
_FIND_UNREAD = Query(
    f"""SELECT 1 FROM @inbox m {look_up("@instances i", "i.key = m.target")}
    WHERE {_NEEDS_NO_CODE} LIMIT 1"""
)
# Whether it has one for an instance that nobody owns.
_FIND_UNATTENDED = Query(
    f"""SELECT 1 FROM @inbox m {look_up("@instances i", "i.key = m.target")}
    WHERE {_NEEDS_NO_CODE} AND i.owner IS NULL LIMIT 1"""
)


class Target(NamedTuple):
    key: str
    id: str


class LockedTarget(NamedTuple):
    closed_at: float | None
    # Whether its code can still read a message.
    listening: int


class LineageRow(NamedTuple):
    key: str
    id: str
    state: State
    closed_at: float | None
    # It is 0 once a purge of the tree has begun.
    expires_at: float | None
    start: str


class Unhandled(NamedTuple):
    exist: bool
    # Whether one of them is for an instance that nobody owns.
    unattended: bool


def gone(target: Target) -> NotFound:
    return NotFound(f"there is no instance with the id {target.id!r}")


def lock_target(tx: Transaction, key: str) -> LockedTarget | None:
    """`None` if it does not exist. It cannot close until this transaction commits."""
    long_locks.mark_key(tx, key)
    return next(map(LockedTarget._make, tx.query(_LOCK_TARGET, key)), None)


def lock_lineage(tx: Transaction, key: str) -> list[LineageRow]:
    """Lock an instance and its ancestors. The root comes first."""
    rows = tx.query_each(_LOCK_LINEAGE, single([*ancestors(key), key]))
    return [LineageRow(*row) for row in rows]


def lineage(tx: Transaction, key: str) -> list[LineageRow]:
    return [LineageRow(*row) for row in tx.query_each(_LINEAGE, single([*ancestors(key), key]))]


def has_receipt(tx: Transaction, token: str) -> bool:
    return bool(tx.query(_FIND_RECEIPT, token))


def add_receipt(tx: Transaction, token: str) -> bool:
    """Returns False if there is one already."""
    return bool(tx.execute(_ADD_RECEIPT, token))


def add_receipt_lines(tx: Transaction, receipt: str, lines: Sequence[str]) -> None:
    """For a request that chooses what it acts on: note what that was, a line for each."""
    tx.defer_each(_ADD_RECEIPTS, [(f"{receipt} {line}",) for line in lines])


def receipt_lines(tx: Transaction, receipt: str) -> list[str]:
    rows = tx.query(_RECEIPTS_BETWEEN, f"{receipt} ", f"{receipt}!")
    return [text.partition(" ")[2] for (text,) in rows]


def reset_crashes(tx: Transaction, key: str, tree: bool) -> None:
    """Give work that kept killing its workers another chance."""
    bounds = _bounds(key, tree)
    tx.execute(_RESET_POISONED_TASKS, *bounds)
    tx.defer_each(inbox.UNPARK_ALL, tx.query(_RESET_POISONED_INSTANCES, *bounds))


def poisoned(tx: Transaction, key: str, tree: bool) -> list[str]:
    """The ids of the instances whose work `reset_crashes` would give another chance."""
    return [id for (id,) in tx.query(_POISONED, *_bounds(key, tree), *_bounds(key, tree))]


def _bounds(key: str, tree: bool) -> tuple[str, str]:
    return key, tree_end(key) if tree else descendants_start(key)


def unhandled_messages(tx: Transaction, key: str) -> Unhandled:
    """The unread messages that need no code, in a tree or above it."""
    above = [(each, descendants_start(each)) for each in reversed(ancestors(key))]
    # Messages climb a tree one commit at a time, so they are followed from the bottom.
    for bounds in [(key, tree_end(key)), *above]:
        if tx.query(_FIND_UNREAD, *bounds):
            return Unhandled(True, bool(tx.query(_FIND_UNATTENDED, *bounds)))
    return Unhandled(False, False)
