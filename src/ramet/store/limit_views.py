"""What operators see of limits: what waits for each, and how much of it is in use."""

from collections.abc import Sequence
from typing import NamedTuple

from ramet.core.stored.keys import tree_end
from ramet.store.driver import Transaction
from ramet.store.lines import LineId
from ramet.store.query import Query, Why

_SUMMARY = "w.name, w.limit_key, count(*), min(w.since), min(w.key)"
# For each range of keys, the lines in which its work waits.
_LINES_OF_TREES = Query(
    rows="first text, last text",
    sql=f"""SELECT r.first, {_SUMMARY} FROM r
    CROSS JOIN @waiters w ON w.key >= r.first AND w.key < r.last GROUP BY 1, 2, 3""",
    postgres=f"""SELECT r.first, {_SUMMARY} FROM r CROSS JOIN LATERAL (
        SELECT * FROM @waiters WHERE key >= r.first AND key < r.last OFFSET 0) w
    GROUP BY 1, 2, 3""",
    why=Why.LATERAL,
)
_USE = """SELECT limit_key, sum(running) AS running, sum(waiting) AS waiting, min(since) AS since
    FROM (
        SELECT limit_key, count(DISTINCT place) AS running, 0 AS waiting,
            CAST(NULL AS DOUBLE PRECISION) AS since FROM @places WHERE name = ? GROUP BY limit_key
        UNION ALL SELECT limit_key, 0, count(*), min(since) FROM @waiters WHERE name = ?
            GROUP BY limit_key
    ) AS counted GROUP BY limit_key"""
# A limit's busiest keys, each with the totals of all.
_BUSIEST_KEYS = Query(
    f"""SELECT limit_key, running, waiting, since, sum(running) OVER (), sum(waiting) OVER ()
    FROM ({_USE}) AS used ORDER BY waiting DESC, running DESC, limit_key LIMIT ?"""
)


class TreeLine(NamedTuple):
    """The waiters of one tree in one line."""

    id: LineId
    waiting: int
    since: float
    # The key of the first instance that has one.
    first: str


class KeyUse(NamedTuple):
    key: str
    running: int
    waiting: int
    since: float | None


def lines_of_trees(tx: Transaction, keys: Sequence[str]) -> dict[str, list[TreeLine]]:
    found: dict[str, list[TreeLine]] = {}
    trees = [(key, tree_end(key)) for key in dict.fromkeys(keys)]
    for tree, name, key, *summary in sorted(tx.query_each(_LINES_OF_TREES, trees)):
        found.setdefault(tree, []).append(TreeLine((name, key), *summary))
    return found


def use_of(tx: Transaction, name: str, most_keys: int) -> tuple[int, int, list[KeyUse]]:
    """How many places of a limit are in use, how much waits, and its busiest keys."""
    rows = tx.query(_BUSIEST_KEYS, name, name, most_keys)
    keys = [KeyUse(key, int(running), int(waiting), at) for key, running, waiting, at, *_ in rows]
    return (int(rows[0][4]), int(rows[0][5]), keys) if rows else (0, 0, [])
