"""Keeping Ramet's own transactions from waiting for an application's, on PostgreSQL.

A transaction that has used `within` may stay open for minutes, with a lock on each instance that
it signalled and on each id that it took. Ramet's own locks last for a moment, and waiting for those
is far cheaper than giving a batch up. To tell the two apart, an application's transaction takes a
shared advisory lock, its **mark**, before it locks a row. Marks are few, however many rows it
locks, since the server has room for only some thousands.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from ramet.store.db.driver import Transaction, single
from ramet.store.db.query import NOTHING, Query, Why

# The table's number keeps the marks of one schema apart from other advisory locks.
_OURS = "'@instances'::regclass::oid::int4"
_KEY_MARK = f"{_OURS}, hashtext(key) & 255"
_ID_MARK = f"{_OURS}, -1"

_MARK_KEY = Query(
    rows="key text", sql=f"SELECT 1 FROM r, pg_advisory_xact_lock_shared({_KEY_MARK})"
)
_MARK_IDS = Query(f"SELECT 1 FROM pg_advisory_xact_lock_shared({_ID_MARK})")

_ROW = "SELECT 1 FROM @instances i WHERE i.key = wanted.key"
# Lock instances in order of key, and return those that are locked under a mark. Any other lock is
# waited for, and holding the mark meanwhile keeps an application from joining in on that lock.
LOCK_UNLESS_MARKED = Query(
    rows="key text",
    sql=NOTHING,
    postgres=f"""SELECT key FROM (SELECT key FROM r ORDER BY key COLLATE "C" OFFSET 0) AS wanted
    WHERE CASE WHEN EXISTS ({_ROW} {{exclusive_or_skip}}) THEN false
        WHEN NOT pg_try_advisory_xact_lock({_KEY_MARK}) THEN true
        ELSE (SELECT count(*) FROM ({_ROW} {{exclusive}}) AS locked) < 0 END""",
    why=Why.ROW_LOCKS,
)

# Whether any transaction has marked ids. The mark is let go at once, so as to keep nobody waiting.
_IDS_ARE_MARKED = f"""CASE WHEN pg_try_advisory_lock({_ID_MARK})
    THEN NOT pg_advisory_unlock({_ID_MARK}) ELSE true END"""
_FIND_ID_MARK = Query(
    "SELECT 1 WHERE false", postgres=f"SELECT 1 WHERE {_IDS_ARE_MARKED}", why=Why.ROW_LOCKS
)
# An insert has no SKIP LOCKED, so it gets a short time-out while any transaction has marked ids.
# The usual time-out is kept in a setting of ours, and put back afterwards.
_SHORTEN_WAITS = Query(
    rows="timeout text",
    sql=NOTHING,
    postgres=f"""SELECT set_config('ramet.lock_timeout', current_setting('lock_timeout'), true),
        CASE WHEN {_IDS_ARE_MARKED} THEN set_config('lock_timeout', timeout, true) END FROM r""",
    why=Why.ROW_LOCKS,
)
_RESTORE_WAITS = Query(
    rows="timeout text",
    sql=NOTHING,
    postgres="""SELECT set_config('lock_timeout', current_setting('ramet.lock_timeout'), true)
        FROM r""",
    why=Why.ROW_LOCKS,
)
# Long enough for most web requests to commit, which saves giving the batch up.
_SHORT_WAIT = [("50ms",)]


def mark_key(tx: Transaction, key: str) -> None:
    """Call this before locking an instance in order to send to it."""
    if tx.holds_long_locks:
        tx.query_each(_MARK_KEY, [(key,)])


def mark_ids(tx: Transaction) -> None:
    """Call this before taking an id."""
    if tx.holds_long_locks:
        tx.query(_MARK_IDS)


def ids_are_marked(tx: Transaction) -> bool:
    return bool(tx.query(_FIND_ID_MARK))


@contextmanager
def short_waits_for_ids(tx: Transaction) -> Iterator[None]:
    """In this block, taking an id that an application's transaction has taken raises `Locked`."""
    tx.defer_each(_SHORTEN_WAITS, _SHORT_WAIT)
    yield
    tx.defer_each(_RESTORE_WAITS, _SHORT_WAIT)


def locked_keys(tx: Transaction, keys: Collection[str]) -> set[str]:
    """Those of these instances that cannot close until an application's transaction ends."""
    return {key for (key,) in tx.query_each(LOCK_UNLESS_MARKED, single(sorted(keys)))}
