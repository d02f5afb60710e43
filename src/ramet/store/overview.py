"""The queries behind a folded tree. None returns a row for every child of a wide parent."""

from collections.abc import Sequence
from typing import NamedTuple

from ramet.core.states import Compensation, State
from ramet.core.stored.keys import tree_end
from ramet.store.driver import Transaction, single
from ramet.store.views import STUCK_INSTANCE, STUCK_TASK


class BriefRow(NamedTuple):
    key: str
    parent_key: str
    start: str
    run: int
    state: State
    compensation: Compensation
    closed_at: float | None
    failure: str | None
    cause: str | None


# This many blocked instances, and as many stranded ones, are moved to the front. With more than
# that the trouble is general, and the others keep the place that their state gives them.
_MOST_TROUBLED = 1000

_SELECT_BRIEF = (
    f"SELECT {', '.join(f'i.{name}' for name in BriefRow._fields)} FROM r CROSS JOIN @instances i"
)
_URGENCY = """CASE WHEN compensation IN ('partial', 'failed') THEN 0
    WHEN state IN ('failed', 'timed_out', 'terminated') THEN 1
    WHEN state IN ('suspended', 'compensating') THEN 2
    WHEN state = 'running' THEN 3 WHEN state = 'pending' THEN 4
    WHEN state = 'cancelled' THEN 5 ELSE 6 END"""


def briefs(tx: Transaction, keys: Sequence[str]) -> list[BriefRow]:
    """In the order of `keys`, without those that have gone."""
    rows = tx.query_each("key text", single(keys), f"{_SELECT_BRIEF} ON (i.key = r.key)")
    by_key = {row[0]: BriefRow(*row) for row in rows}
    return [by_key[key] for key in keys if key in by_key]


def child_counts(tx: Transaction, keys: Sequence[str]) -> list[tuple[str, str, State, int]]:
    """The parent's key, a workflow, a state, and how many such children the parent has."""
    return tx.query_each(
        "key text",
        single(keys),
        """SELECT i.parent_key, i.workflow, i.state, count(*) FROM r CROSS JOIN @instances i
        ON (i.parent_key = r.key) GROUP BY i.parent_key, i.workflow, i.state""",
    )


def tree_counts(tx: Transaction, key: str) -> list[tuple[State, int]]:
    return tx.query(
        "SELECT state, count(*) FROM @instances WHERE key >= ? AND key < ? GROUP BY state",
        key,
        tree_end(key),
    )


def count_open_abandoned(tx: Transaction, key: str) -> int:
    [(count,)] = tx.query(
        """SELECT count(*) FROM @instances WHERE parent_key >= ? AND parent_key < ?
        AND (key < ? OR key >= ?) AND closed_at IS NULL""",
        *(key, tree_end(key)) * 2,
    )
    return int(count)


def first_children(tx: Transaction, key: str, limit: int) -> list[str]:
    sql = "SELECT key FROM @instances WHERE parent_key = ? ORDER BY key LIMIT ?"
    return [child for (child,) in tx.query(sql, key, limit)]


def children_in_state(
    tx: Transaction, key: str, state: State, offset: int, limit: int
) -> list[str]:
    sql = "SELECT key FROM @instances WHERE parent_key = ? AND state = ? ORDER BY key"
    return [child for (child,) in tx.query(f"{sql} LIMIT ? OFFSET ?", key, state, limit, offset)]


def urgent_children(
    tx: Transaction, key: str, offset: int, limit: int, *, unblocked: bool = False
) -> list[str]:
    """Children with something blocked or stranded in their trees, then the failed, then others.

    `unblocked` says that nothing in the tree is blocked, which saves a look at each open instance.
    """
    troubled = _troubled_children(tx, key, unblocked)
    rest = []
    if len(troubled) < offset + limit:
        sql = f"SELECT key FROM @instances WHERE parent_key = ? ORDER BY {_URGENCY}, key LIMIT ?"
        rest = [child for (child,) in tx.query(sql, key, offset + limit) if child not in troubled]
    return [*sorted(troubled), *rest][offset : offset + limit]


def stranding(tx: Transaction, keys: Sequence[str]) -> set[str]:
    """Those of these instances that have something stranded in their trees."""
    rows = tx.query_each(
        "first text, last text",
        [(key, tree_end(key)) for key in keys],
        """SELECT r.first FROM r WHERE (SELECT i.key FROM @instances i WHERE i.key >= r.first
            AND i.key < r.last AND i.stranded IS NOT NULL ORDER BY i.key LIMIT 1) IS NOT NULL""",
    )
    return {key for (key,) in rows}


def nearby_ids(tx: Transaction, id: str) -> list[str]:
    """What a mistyped id may have meant: its neighbours in the index, and the newest roots."""
    select = "SELECT id FROM @instances WHERE"
    rows = [
        *tx.query(f"{select} id < ? ORDER BY id DESC LIMIT 20", id),
        *tx.query(f"{select} id > ? ORDER BY id LIMIT 20", id),
        *tx.query(f"{select} parent_key = '' ORDER BY key DESC LIMIT 200"),
    ]
    return [nearby for (nearby,) in rows]


def being_retried(tx: Transaction, key: str) -> bool:
    """Whether a blocked instance is in the hands of a worker whose code may fit it."""
    sql = """SELECT 1 FROM @instances x WHERE x.key = ? AND x.blocked IS NOT NULL AND EXISTS (
        SELECT 1 FROM @workers w WHERE w.id = x.owner AND w.expires_at >= {now})"""
    return bool(tx.query(sql, key))


def _troubled_children(tx: Transaction, key: str, unblocked: bool) -> set[str]:
    below = key + "."
    found = set()
    blocks = [
        ("instances", f"x.closed_at IS NULL AND (x.state = 'suspended' OR {STUCK_INSTANCE})"),
        ("tasks", STUCK_TASK),
    ]
    for table, condition in [
        ("instances", "x.stranded IS NOT NULL"),
        *([] if unblocked else blocks),
    ]:
        rows = tx.query(
            f"""SELECT x.key FROM @{table} x WHERE x.key > ? AND x.key < ? AND {condition}
            ORDER BY x.key LIMIT ?""",
            below,
            tree_end(key),
            _MOST_TROUBLED,
        )
        found |= {below + troubled[len(below) :].partition(".")[0] for (troubled,) in rows}
    return found
