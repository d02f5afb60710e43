"""Waiting for a place under a limit, and freeing it. `granting` gives the places out.

Work is known here by its instance's key and a `serial`: an attempt's own, or the `seq` of the
instance's request. Whoever changes how a limit's key stands adds a **limit check** of that key,
which is only an insert. So writers never wait for each other, and no change goes unnoticed.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import msgspec

from ramet.core.stored.keys import tree_root
from ramet.core.stored.limits import Limits, LimitUse
from ramet.store.driver import Row, Transaction
from ramet.store.query import Query, Why
from ramet.store.records import encode
from ramet.store.schema import PLACED, READY

# The kind of their declarations.
KIND = "limit"
WORK = "key text, serial int8"

decode_limits = msgspec.json.Decoder(Limits).decode
decode_use = msgspec.json.Decoder(LimitUse).decode


class Waiter(NamedTuple):
    """Work that waits for a place under each of its limits."""

    key: str
    serial: int
    is_instance: bool
    urgency: int
    since: float
    limits: Limits


def delete_of_work(table: str, returning: str = "") -> Query:
    return Query(
        rows=WORK,
        sql=f"DELETE FROM {table} WHERE (key, serial) IN (SELECT key, serial FROM r) {returning}",
        postgres=f"""DELETE FROM {table} AS t
        USING r WHERE t.key = ANY(ARRAY[r.key]) AND t.serial = r.serial {returning}""",
        why=Why.ONE_WAY_JOIN,
    )


_CHECK = "INSERT INTO @limit_checks (name, limit_key, due_at)"


def _check_keys_in(table: str, condition: str = "true") -> Query:
    return Query(
        rows=WORK,
        sql=f"""{_CHECK} SELECT DISTINCT t.name, t.limit_key, 0 FROM r
        CROSS JOIN {table} t ON t.key = r.key AND t.serial = r.serial WHERE {condition}""",
        postgres=f"""{_CHECK} SELECT DISTINCT t.name, t.limit_key, 0 FROM r CROSS JOIN LATERAL (
            SELECT * FROM {table} WHERE key = r.key AND serial = r.serial OFFSET 0) t
        WHERE {condition}""",
        why=Why.LATERAL,
    )


# Add waiters, each to the line of the first of its limits.
ADD_WAITERS = Query(
    rows=f"{WORK}, is_instance int4, urgency int4, since float8, limits text, name text, "
    "limit_key text, root text",
    sql="""INSERT INTO @waiters
        (key, serial, is_instance, urgency, since, limits, name, limit_key, root)
    SELECT * FROM r WHERE EXISTS (SELECT 1 FROM @instances i WHERE i.key = r.key {per_row})
    ON CONFLICT DO NOTHING""",
)
# Have these keys looked at, from a time on.
ADD_CHECKS = Query(rows="name text, limit_key text, due_at float8", sql=f"{_CHECK} SELECT * FROM r")


def _count_starts(rows: str, time: str) -> Query:
    change = f"UPDATE @limit_starts AS t SET at = {time} FROM r WHERE t.at + 0 IS NULL"
    return Query(
        rows=rows,
        sql=f"{change} AND t.key = r.key AND t.serial = r.serial AND t.key IN (SELECT key FROM r)",
        postgres=f"{change} AND t.key = ANY(ARRAY[r.key]) AND t.serial = r.serial",
        why=Why.ONE_WAY_JOIN,
    )


# Give the starts of this work a time, by default the present. Until then they never aged.
CHECK_STARTS = _check_keys_in("@limit_starts", "t.at IS NULL")
COUNT_STARTS = _count_starts(f"{WORK}, at float8", "coalesce(r.at, {now})")
# Remove work from all its limits. The waiter goes first, since that waits for a grant which is
# under way, and the later statements then see what it has added.
FREE = (
    # Others with the same limits may have been left behind it in another line: see `granting`.
    Query(
        rows=WORK,
        sql=f"""{_CHECK} SELECT DISTINCT json_extract(u.value, '$.name'),
            coalesce(json_extract(u.value, '$.key'), ''), 0
        FROM r CROSS JOIN @waiters t ON t.key = r.key AND t.serial = r.serial
        CROSS JOIN json_each(t.limits) u""",
        postgres=f"""{_CHECK} SELECT DISTINCT u ->> 'name', coalesce(u ->> 'key', ''), 0 FROM r
        CROSS JOIN LATERAL (
            SELECT * FROM @waiters WHERE key = r.key AND serial = r.serial OFFSET 0) t
        CROSS JOIN LATERAL json_array_elements(t.limits::json) u""",
        why=Why.LATERAL,
    ),
    delete_of_work("@waiters"),
    _check_keys_in("@places"),
    delete_of_work("@places"),
    _count_starts(WORK, "{now}"),
)
# Let nothing start under these keys until a time, if their limit has a rate.
ADD_PAUSES = Query(
    rows="name text, limit_key text, until float8",
    sql="INSERT INTO @limit_pauses (name, limit_key, until) SELECT * FROM r",
)
# Have every key of these limits that has waiters looked at.
_CHECK_LIMITS = Query(
    rows="name text",
    sql=f"""{_CHECK} SELECT DISTINCT w.name, w.limit_key, 0 FROM r
    CROSS JOIN @waiters w ON w.name = r.name""",
    postgres=f"""{_CHECK} SELECT DISTINCT w.name, w.limit_key, 0 FROM r
    CROSS JOIN LATERAL (SELECT name, limit_key FROM @waiters WHERE name = r.name OFFSET 0) w""",
    why=Why.LATERAL,
)
_DECLARED_BY = Query(f"SELECT name FROM @declarers WHERE kind = '{KIND}' AND worker = ?")
# Take the places from a worker's attempts, and from those that no worker is left to run.
_UNPLACE_TASKS = Query(
    f"""UPDATE @tasks AS t SET standing = {READY} WHERE standing = {PLACED} AND (owner + 0 = ?
        OR (owner + 0 IS NULL
            AND NOT EXISTS (SELECT 1 FROM @offers o WHERE o.need = t.need {{per_row}})))
    RETURNING key, serial"""
)
# The work in a range of keys that waits for a place or has one, and whether a worker is running it.
_WORK_BETWEEN = Query(
    """SELECT key, serial, EXISTS (SELECT 1 FROM @tasks t
        WHERE t.key = p.key AND t.serial = p.serial AND t.owner + 0 IS NOT NULL {per_row})
    FROM @places p WHERE key >= ? AND key < ?
    UNION ALL SELECT key, serial, false FROM @waiters WHERE key >= ? AND key < ?"""
)


def waiter_rows(waiters: Iterable[Waiter]) -> list[Row]:
    return [
        (
            *(key, serial, int(is_instance), urgency, since, encode(limits)),
            *(limits[0].name, limits[0].key, tree_root(key)),
        )
        for key, serial, is_instance, urgency, since, limits in waiters
    ]


def first_checks(waiters: Iterable[Waiter]) -> list[Row]:
    return list(dict.fromkeys((each.limits[0].name, each.limits[0].key, 0.0) for each in waiters))


def free(tx: Transaction, work: Sequence[Row]) -> None:
    for query in FREE:
        tx.defer_each(query, work)


def check_limits(tx: Transaction, names: Iterable[str]) -> None:
    """Call it when the numbers of these limits may have changed."""
    tx.defer_each(_CHECK_LIMITS, [(name,) for name in names if name])


def end_lease(tx: Transaction, worker: int) -> None:
    """An attempt that is run again is another start, so it has to ask again."""
    free(tx, tx.query(_UNPLACE_TASKS, worker))
    check_limits(tx, [name for (name,) in tx.query(_DECLARED_BY, worker)])


def free_between(tx: Transaction, first: str, end: str) -> bool:
    """For a purge of a range of keys. Returns False if an attempt there still needs its place."""
    rows = tx.query(_WORK_BETWEEN, first, end, first, end)
    if any(is_running for _, _, is_running in rows):
        return False
    free(tx, [row[:2] for row in rows])
    return True
