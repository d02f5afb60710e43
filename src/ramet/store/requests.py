"""What clients send to instances."""

from typing import NamedTuple

from ramet.core.errors import InstanceActive, NotFound
from ramet.core.stored.keys import ancestors, tree_end
from ramet.core.stored.messages import Cancel, Message, Resume, Signalled, Terminate, Unwind
from ramet.store.commits import post
from ramet.store.driver import Transaction, single
from ramet.store.records import OutgoingMessage
from ramet.store.schema import POISON


class Target(NamedTuple):
    key: str
    id: str


def gone(target: Target) -> NotFound:
    return NotFound(f"there is no instance with the id {target.id!r}")


def send(tx: Transaction, target: Target, message: Message, now: float, token: str) -> bool:
    """Returns False if it is too late for the message. With the same `token`, it is sent once."""
    if tx.query("SELECT 1 FROM @receipts WHERE token = ?", token):
        return True
    if isinstance(message, Unwind):
        _check_all_closed(tx, target)
    else:
        rows = tx.query(
            "SELECT closed_at, listening FROM @instances WHERE key = ? {share}", target.key
        )
        if not rows:
            raise gone(target)
        [(closed_at, listening)] = rows
        if isinstance(message, Signalled) and not listening:
            return False
        if isinstance(message, Resume):
            _forgive(tx, target.key, message.tree)
        if closed_at is not None:
            if getattr(message, "tree", False):
                # A terminated instance may have descendants that are still open.
                post(tx, [OutgoingMessage(target.key, message, now)])
            return False
    if tx.execute("INSERT INTO @receipts VALUES (?) ON CONFLICT DO NOTHING", token):
        binding = isinstance(message, Cancel | Terminate)
        post(tx, [OutgoingMessage(target.key, message, now)], binding=binding)
    return True


def _check_all_closed(tx: Transaction, target: Target) -> None:
    rows = tx.query_each(
        "key text",
        single([*ancestors(target.key), target.key]),
        """SELECT key, id, state, closed_at, expires_at FROM @instances
        WHERE key IN (SELECT key FROM r) ORDER BY key {share}""",
    )
    if not any(row[0] == target.key for row in rows) or any(row[4] == 0 for row in rows):
        raise gone(target)
    for key, id, state, closed_at, _ in reversed(rows):
        if closed_at is None:
            who = "it" if key == target.key else f"its ancestor {id}"
            raise InstanceActive(
                f"{target.id} cannot be undone while {who} is {state}. Cancel {id} instead, or "
                "wait for it to close."
            )


def _forgive(tx: Transaction, key: str, tree: bool) -> None:
    """Give work that kept killing its workers another chance."""
    where = f"crashes >= {POISON} AND key >= ? AND key < ?"
    bounds = key, tree_end(key) if tree else key + "."
    tx.execute(f"UPDATE @tasks SET crashes = 0 WHERE {where}", *bounds)
    for (poisoned,) in tx.query(
        f"""UPDATE @instances SET crashes = 0,
            not_before = CASE WHEN owner IS NULL THEN {{now}} END
        WHERE {where} RETURNING key""",
        *bounds,
    ):
        tx.execute("UPDATE @inbox SET parked = 0 WHERE target = ?", poisoned)


def unsettled(tx: Transaction, key: str) -> tuple[bool, bool]:
    """Whether mail that needs no code is unread in, or above, a tree; and if no worker has it."""
    unread = """SELECT i.owner FROM @inbox m CROSS JOIN @instances i ON (i.key = m.target)
        WHERE m.target >= ? AND m.target < ? AND m.parked + 0 = 0
            AND (m.steers = 1 OR i.closed_at IS NOT NULL)"""
    above = ancestors(key)
    # Mail climbs a tree one commit at a time, so it is followed from the bottom.
    for bounds in [(key, tree_end(key)), *((each, each + ".") for each in reversed(above))]:
        if tx.query(f"{unread} LIMIT 1", *bounds):
            return True, bool(tx.query(f"{unread} AND i.owner IS NULL LIMIT 1", *bounds))
    return False, False
