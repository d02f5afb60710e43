"""Writing a batch. Its checks are left to the database, so that it can be sent all at once."""

from ramet.store.commit.batch import UPDATE_INSTANCES, Batch
from ramet.store.db.driver import Transaction, single
from ramet.store.db.query import Query, either, look_up
from ramet.store.encryption.batches import sealed_batch
from ramet.store.encryption.sealer import current
from ramet.store.format import migrating
from ramet.store.format.records import LeaseLost
from ramet.store.format.schema import FORMAT
from ramet.store.instances import creating, kept_ids
from ramet.store.messages import tickets
from ramet.store.within import long_locks

# Move a worker's fence to a batch's number, if it holds what the batch follows. This also locks
# the row, which a takeover must delete. To save a statement, it checks the format as well.
_PASS_FENCE = Query(
    rows="worker int8, number int8, follows int8, format text, in_clear int4",
    sql=f"""UPDATE @fences SET batch = (SELECT number FROM r)
    WHERE worker = (SELECT worker FROM r) AND batch = (SELECT follows FROM r)
    AND {migrating.SUITS_WRITE} RETURNING 1""",
)
# Move the fence to a value that no batch follows yet.
_SHUT_OUT = Query("UPDATE @fences SET batch = ? WHERE worker = ? AND batch = ?")
_READ_FENCE = Query("SELECT batch FROM @fences WHERE worker = ?")
# Cancels and terminates for these instances, but for those whose ids are in a text like `,7,12,`.
_UNSEEN_BINDING = Query(
    rows="key text",
    sql=f"""SELECT m.id FROM r {look_up("@inbox m", "m.target = r.key")}
    WHERE {either("m.binding + 0 = 1 AND m.parked + 0 = 0", "m.binding = 1 AND m.parked = 0")}
    AND {{position}}(?, ',' || m.id || ',') = 0""",
)


def commit(tx: Transaction, batch: Batch) -> None:
    """After a `Conflict`, call `confirm_or_reject`: an earlier sending may be the cause."""
    if (sealer := current()) is not None:
        batch = sealed_batch(batch, sealer)
    _pass_fence(tx, batch, in_clear=sealer is None)
    _check_closing(tx, batch)
    writes = batch.writes()
    if batch.retired:
        # An instance can close and lose its id in one batch, so its row is written first.
        for query, rows_of in UPDATE_INSTANCES:
            tx.defer_each(query, rows_of(batch))
        writes = [write for write in writes if write not in UPDATE_INSTANCES]
    if batch.created:
        insert, rows = creating.insertion(batch.created)
        with long_locks.short_waits_for_ids(tx):
            tx.expect_each(len(batch.retired), creating.RETIRE, single(sorted(batch.retired)))
            tx.expect_each(len(rows), insert, rows)
        kept_ids.expect_none_but(tx, (start for start, _, _ in batch.created), batch.reused_ids)
    if batch.new_tickets:
        tickets.expect_new(tx, list(batch.new_tickets.values()))
    for query, rows_of in writes:
        tx.defer_each(query, rows_of(batch))


def confirm_or_reject(tx: Transaction, batch: Batch) -> int:
    """Confirm that a batch was committed, or make the fence reject any copy still on its way.

    Returns the new fence: the batch's number if it was committed, and otherwise its negative.
    """
    shut_out = -batch.number
    tx.execute(_SHUT_OUT, shut_out, batch.worker, batch.follows)
    for (fence,) in tx.query(_READ_FENCE, batch.worker):
        # Any other number means that a failover has lost commits which this batch builds on.
        if fence in (batch.number, shut_out):
            return int(fence)
    raise LeaseLost


def taken_ids(tx: Transaction, batch: Batch) -> list[str]:
    """The ids that a batch took to be free, and that are not."""
    id_owners = creating.id_owners(tx, [start.id for start, _, _ in batch.created])
    retired = set(batch.retired)
    return [id for id, owner in id_owners.items() if owner.key not in retired]


def _pass_fence(tx: Transaction, batch: Batch, *, in_clear: bool) -> None:
    fence = batch.worker, batch.number, batch.follows, str(FORMAT), int(in_clear)
    tx.expect_each(1, _PASS_FENCE, [fence])


def _check_closing(tx: Transaction, batch: Batch) -> None:
    """An instance may not close past a cancel or a terminate that its sender was told would count.

    The lock waits for Ramet's own senders, and keeps later ones waiting. An application's open
    transaction is not waited for: the batch conflicts, and the close is delayed.
    The inbox is read in a statement of its own, to see what was sent while we waited for the lock.
    """
    if batch.closing:
        keys = single(sorted(batch.closing))
        tx.expect_each(0, long_locks.LOCK_UNLESS_MARKED, keys)
        tx.expect_each(0, _UNSEEN_BINDING, keys, f",{','.join(map(str, batch.seen))},")
