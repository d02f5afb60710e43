"""Removing closed trees, on request and when their retention has passed."""

import json
from contextlib import suppress

from ramet.core.errors import InstanceActive
from ramet.core.stored.keys import child_key, root_key, tree_end
from ramet.store.driver import Transaction

# Instances removed in one transaction.
BATCH = 1000
# Longer than any client goes on retrying a request.
_RECEIPT_LIFE = 3600
_UNREAD = "SELECT 1 FROM @inbox WHERE target >= ? AND target < ? AND parked + 0 = 0 LIMIT 1"


class Unsettled(Exception):
    """A worker has yet to finish with part of the tree."""


def purge(tx: Transaction, key: str, end: str | None = None) -> str | None:
    """Remove some of a tree, children first. If more is left, returns the `end` to go on with.

    Without that, each batch would check the whole tree and step over all that has been deleted.
    """
    rows = tx.query("SELECT id, has_effects FROM @instances WHERE key = ? {exclusive}", key)
    if not rows:
        return None
    [(id, has_effects)] = rows
    if end is None:
        _check_at_rest(tx, key, id)
    if has_effects and "." in key:
        raise InstanceActive(
            f"{id} has effects that its parent could still undo. Undo it first, or purge its root."
        )
    removed = _remove(tx, key, BATCH, end)
    return removed[-1] if removed and removed[-1] != key else None


def _check_at_rest(tx: Transaction, key: str, id: str) -> None:
    """In one statement, since a commit can turn mail into an open instance, or the other way."""
    bounds = key, tree_end(key)
    rows = tx.query(
        f"""SELECT * FROM (SELECT id, state FROM @instances
            WHERE key >= ? AND key < ? AND closed_at IS NULL LIMIT 1) AS open_one
        UNION ALL SELECT NULL, NULL FROM ({_UNREAD}) AS unread""",
        *bounds,
        *bounds,
    )
    for open_id, state in rows:
        if open_id is not None:
            who = "it" if open_id == id else f"its descendant {open_id}"
            raise InstanceActive(f"{id} cannot be purged while {who} is {state}")
    if rows:
        raise Unsettled


def _remove(tx: Transaction, key: str, limit: int, end: str | None = None) -> list[str]:
    """Returns the keys that it removed, the highest first."""
    until = end or tree_end(key)
    rows = tx.query(
        """SELECT key, owner IS NOT NULL OR closed_at IS NULL FROM @instances
        WHERE key >= ? AND key < ? ORDER BY key DESC LIMIT ? {exclusive}""",
        key,
        until,
        limit,
    )
    last = rows[-1][0] if rows else key
    if any(active for _, active in rows) or tx.query(_UNREAD, last, until):
        raise Unsettled
    if rows:
        tx.execute("DELETE FROM @inbox WHERE target >= ? AND target < ?", last, until)
        for table in ("history", "tasks", "ended_runs", "instances"):
            tx.execute(f"DELETE FROM @{table} WHERE key >= ? AND key < ?", last, until)
        if last != key and end is None:
            # From here on nothing can undo the tree, and the sweep finishes an interrupted purge.
            tx.execute("UPDATE @instances SET expires_at = 0 WHERE key = ?", key)
    return [each for each, _ in rows]


def sweep_is_due(tx: Transaction, worker: int, now: float) -> bool:
    """Whether there is something to sweep, and this is the worker to do it: the oldest."""
    return bool(
        tx.query(
            """SELECT 1 WHERE ? = (SELECT min(worker) FROM @offers) AND (
                EXISTS (SELECT 1 FROM @instances WHERE expires_at <= ?)
                OR EXISTS (SELECT 1 FROM @ended_runs WHERE expires_at <= ?)
                OR EXISTS (SELECT 1 FROM @receipts WHERE token < ?))""",
            worker,
            now,
            now,
            root_key(now - _RECEIPT_LIFE, 0),
        )
    )


def sweep(tx: Transaction, now: float) -> bool:
    """Remove a small batch of what has expired. Returns whether it is worth going on at once."""
    tx.execute("DELETE FROM @receipts WHERE token < ?", root_key(now - _RECEIPT_LIFE, 0))
    room = BATCH
    for key, id in tx.query(
        "SELECT key, id FROM @instances WHERE expires_at <= ? ORDER BY expires_at LIMIT 100 {skip}",
        now,
    ):
        # A tree counts for more than its rows, since it takes several statements.
        room -= 10 + _remove_if_idle(tx, key, id, room) if room > 0 else 0
    if room > 0:
        for key, until, carried in tx.query(
            """SELECT e.key, e.until_seq, e.carried FROM @ended_runs e CROSS JOIN @instances i
            ON (i.key = e.key) WHERE e.expires_at <= ? AND e.until_seq <= i.live_from
            ORDER BY e.expires_at LIMIT 100""",
            now,
        ):
            room -= 10 + _sweep_runs(tx, key, until, json.loads(carried), room) if room > 0 else 0
    return room <= 0


def _remove_if_idle(tx: Transaction, key: str, id: str, room: int) -> int:
    with suppress(InstanceActive, Unsettled):
        # Locked first, so that no undo() can be sent between the check and the removal.
        tx.query("SELECT 1 FROM @instances WHERE key = ? {exclusive}", key)
        _check_at_rest(tx, key, id)
        return len(_remove(tx, key, room))
    return -10


def _sweep_runs(tx: Transaction, key: str, until: int, carried: list[int], room: int) -> int:
    """Remove an open instance's history up to `until`, and the children that closed in it."""
    if not tx.query(
        "SELECT 1 FROM @instances WHERE key = ? AND live_from >= ? AND swept_until < ? {skip}",
        key,
        until,
        until,
    ):
        return 0
    spared = {child_key(key, call) for call in carried}
    children = tx.query(
        """SELECT key, id FROM @instances WHERE parent_key = ? AND key > ? AND key < ?
        ORDER BY key LIMIT ?""",
        key,
        key + ".",
        child_key(key, until),
        len(spared) + room,
    )
    removed = 0
    for child, id in children:
        if child not in spared:
            count = _remove_if_idle(tx, child, id, room - removed)
            removed += count + 10
            if count < 0 or removed >= room:
                return removed
    tx.execute("DELETE FROM @history WHERE key = ? AND seq < ?", key, until)
    tx.execute("DELETE FROM @ended_runs WHERE key = ? AND until_seq <= ?", key, until)
    tx.execute("UPDATE @instances SET swept_until = ? WHERE key = ?", until, key)
    return removed
