"""Writing a batch. Its checks are left to the database, so that it can be sent all at once."""

from collections.abc import Sequence

from msgspec.structs import replace

from ramet.core.stored.messages import Message, Resume, Suspend, Terminate
from ramet.store import instances
from ramet.store.driver import Conflict, Transaction, single
from ramet.store.records import (
    SUMMARY_COLUMNS,
    SUMMARY_NAMES,
    Batch,
    LeaseLost,
    OutgoingMessage,
    encode,
)
from ramet.store.schema import POISON

_TASK = "key text, serial int8"
_ASSIGNMENTS = ", ".join(
    f"{name} = r.{name}" for name in SUMMARY_NAMES.split(", ") if name != "expires_at"
)
_UPDATE = f"""
    UPDATE @instances AS i SET {_ASSIGNMENTS},
        expires_at = CASE WHEN i.expires_at = 0 THEN 0 ELSE r.expires_at END
    FROM r WHERE i.key = r.key AND i.key IN (SELECT key FROM r)"""


def commit(tx: Transaction, batch: Batch) -> None:
    """After a `Conflict`, call `settle`: an earlier sending of the batch may be the cause."""
    _pass_fence(tx, batch)
    _check_closing(tx, batch)
    _write_instances(tx, batch)
    tx.defer_each(
        "key text, seq int8, run int8, at float8, events text",
        [(s.key, entry.seq, entry.run, at, encode(entry.events)) for s, at, entry in batch.history],
        "INSERT INTO @history (key, seq, run, at, events) SELECT * FROM r",
    )
    tx.defer_each(
        "key text, until_seq int8, expires_at float8, carried text",
        batch.ended_runs,
        "INSERT INTO @ended_runs SELECT * FROM r",
    )
    _write_inbox(tx, batch)
    _write_tasks(tx, batch)


def settle(tx: Transaction, batch: Batch) -> int:
    """Find that a batch is in, or shut it out, since a sending of it may yet be on its way.

    Returns what the next batch follows: this one's number if it is in, and else the negative.
    """
    shut_out = -batch.number
    step = "UPDATE @fences SET batch = ? WHERE worker = ? AND batch = ?"
    tx.execute(step, shut_out, batch.worker, batch.follows)
    for (fence,) in tx.query("SELECT batch FROM @fences WHERE worker = ?", batch.worker):
        # Any other number means that a failover has lost commits which this batch builds on.
        if fence in (batch.number, shut_out):
            return int(fence)
    raise LeaseLost


def taken_ids(tx: Transaction, batch: Batch) -> list[str]:
    """The ids that a batch took to be free, and that are not."""
    id_owners = instances.id_owners(tx, [start.id for start, _, _ in batch.created])
    retired = set(batch.retired)
    return [id for id, holder in id_owners.items() if holder.key not in retired]


def _pass_fence(tx: Transaction, batch: Batch) -> None:
    """Lock the worker's fence, which a takeover must delete."""
    tx.expect_each(
        1,
        "worker int8, number int8, follows int8",
        [(batch.worker, batch.number, batch.follows)],
        """UPDATE @fences SET batch = (SELECT number FROM r)
        WHERE worker = (SELECT worker FROM r) AND batch = (SELECT follows FROM r) RETURNING 1""",
    )


def _check_closing(tx: Transaction, batch: Batch) -> None:
    """An instance may not close past a cancel or a terminate that its sender was told would count.

    The inbox is read in a statement of its own, to see what was sent while we waited for the lock.
    """
    if not batch.closing:
        return
    keys = single(sorted(batch.closing))
    tx.defer_each(
        "key text",
        keys,
        """SELECT count(*) FROM (
            SELECT 1 FROM @instances WHERE key IN (SELECT key FROM r) ORDER BY key {exclusive}
        ) AS locked""",
    )
    unread = """SELECT m.id FROM r CROSS JOIN @inbox m ON (m.target = r.key)
        WHERE m.binding + 0 = 1 AND m.parked + 0 = 0"""
    if not batch.seen:
        tx.expect_each(0, "key text", keys, unread)
    elif any(id not in batch.seen for (id,) in tx.query_each("key text", keys, unread)):
        raise Conflict


def _write_instances(tx: Transaction, batch: Batch) -> None:
    rows = [(key, *summary) for key, summary in batch.updated]
    tx.defer_each(f"key text, {SUMMARY_COLUMNS}", rows, _UPDATE)
    tx.expect_each(len(batch.retired), "key text", single(sorted(batch.retired)), instances.RETIRE)
    rows = instances.rows_of(batch.created)
    tx.expect_each(len(rows), instances.COLUMNS, rows, instances.INSERT)
    tx.defer_each(
        "key text",
        single(batch.acquitted),
        "UPDATE @instances SET crashes = 0 WHERE key IN (SELECT key FROM r)",
    )
    for key, reason in batch.quarantined:
        tx.execute(
            f"""UPDATE @instances SET owner = NULL, deadline = NULL, crashes = {POISON}, blocked = ?
            WHERE key = ?""",
            reason,
            key,
        )
        tx.execute("UPDATE @inbox SET parked = 1 WHERE target = ?", key)


def _write_inbox(tx: Transaction, batch: Batch) -> None:
    # By exact id, since ids do not commit in order.
    by_id = "WHERE id IN (SELECT id FROM r)"
    tx.defer_each("id int8", single(batch.consumed), f"DELETE FROM @inbox {by_id}")
    tx.defer_each("id int8", single(batch.parked), f"UPDATE @inbox SET parked = 1 {by_id}")
    if batch.posts:
        post(tx, _deliverable(tx, batch.posts))
    tx.defer_each(
        "key text",
        single(batch.unparked),
        "UPDATE @inbox SET parked = 0 WHERE target IN (SELECT key FROM r) AND parked = 1",
    )


def _deliverable(tx: Transaction, posts: Sequence[OutgoingMessage]) -> list[OutgoingMessage]:
    """Lock the targets against a purge, and turn back what has no target."""
    listening: dict[str, int] = dict(
        tx.query_each(
            "key text",
            single(sorted({envelope.target for envelope in posts})),
            """SELECT key, listening FROM @instances
            WHERE key IN (SELECT key FROM r) ORDER BY key {share}""",
        )
    )
    kept = []
    for envelope in posts:
        if envelope.target not in listening:
            if envelope.bounce is not None:
                kept.append(OutgoingMessage(envelope.sender, envelope.bounce, envelope.at))
        elif listening[envelope.target] or not envelope.only_if_listening:
            kept.append(envelope)
    return kept


def post(tx: Transaction, envelopes: Sequence[OutgoingMessage], *, binding: bool = False) -> None:
    tx.defer_each(
        "target text, at float8, steers int4, binding int4, parked int4, message text",
        [
            (e.target, e.at, _steers(e.message), int(binding), int(e.parked), encode(e.message))
            for e in envelopes
        ],
        "INSERT INTO @inbox (target, at, steers, binding, parked, message) SELECT * FROM r",
    )


def _steers(message: Message) -> int:
    return int(isinstance(message, Terminate | Suspend | Resume))


def _write_tasks(tx: Transaction, batch: Batch) -> None:
    matching = "(key, serial) IN (SELECT key, serial FROM r)"
    rows = [
        (task.key, task.serial, None, None, batch.at, 0, "")
        if finished
        else (
            *(task.key, task.serial, task.route, owner, batch.at, int(task.repeat)),
            encode(replace(task, shared=None)),
        )
        for task, owner, finished in batch.tasks
    ]
    tx.defer_each(
        f"{_TASK}, need text, owner int8, queued_at float8, began int4, task text",
        rows,
        """INSERT INTO @tasks AS t (key, serial, need, owner, queued_at, began, task)
        SELECT * FROM r WHERE EXISTS (SELECT 1 FROM @instances i WHERE i.key = r.key)
        ON CONFLICT (key, serial) DO UPDATE SET owner = excluded.owner, began = excluded.began,
            need = CASE WHEN excluded.need IS NULL THEN NULL ELSE t.need END,
            crashes = CASE WHEN excluded.need IS NULL THEN 0 ELSE t.crashes END""",
    )
    tx.defer_each(_TASK, batch.recorded_tasks, f"DELETE FROM @tasks WHERE {matching}")
    # Any worker can answer a recall, so it does not wait for one that serves the task's queue.
    tx.defer_each(
        f"{_TASK}, recall int4",
        list(
            {
                (key, serial): (key, serial, level) for key, serial, level in batch.revocations
            }.values()
        ),
        """UPDATE @tasks AS t SET need = '', crashes = 0,
            recall = CASE WHEN t.recall > r.recall THEN t.recall ELSE r.recall END
        FROM r WHERE t.key = r.key AND t.serial = r.serial AND t.need IS NOT NULL""",
    )
    tx.defer_each(_TASK, batch.acquitted_tasks, f"UPDATE @tasks SET crashes = 0 WHERE {matching}")
