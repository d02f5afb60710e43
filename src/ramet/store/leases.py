"""Workers' leases, and taking over from a worker whose lease has run out."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from ramet.core.errors import DefinitionError
from ramet.store.driver import Transaction, single
from ramet.store.records import LeaseLost
from ramet.store.schema import SUSPECT


class Renewal(NamedTuple):
    """The latest renewal of a worker's lease. A new lease has had 0."""

    worker: int
    number: int
    duration: float


def join(tx: Transaction, name: str, duration: float, subscriptions: Collection[str]) -> int:
    [(worker,)] = tx.query(
        """INSERT INTO @workers (name, started_at, expires_at, duration)
        VALUES (?, {now}, {now} + ?, ?) RETURNING id""",
        name,
        duration,
        duration,
    )
    tx.execute("INSERT INTO @fences VALUES (?, 0)", worker)
    tx.execute_each(
        "need text",
        single(sorted(subscriptions)),
        "INSERT INTO @offers SELECT ?, need FROM r",
        worker,
    )
    # This worker's code may be the fix that blocked instances wait for, so it has the first try.
    tx.execute(
        f"""UPDATE @instances SET owner = ?, not_before = NULL WHERE key IN (
            SELECT key FROM @instances
            WHERE blocked IS NOT NULL AND owner IS NULL AND crashes + 0 < {SUSPECT}
                AND need || '' IN (SELECT need FROM @offers WHERE worker = ?)
            LIMIT 1000 {{skip}})""",
        worker,
        worker,
    )
    return int(worker)


def check_shapes(tx: Transaction, shapes: Sequence[tuple[str, int, str]]) -> None:
    columns = "workflow text, version int8, shape text"
    tx.execute_each(
        columns,
        sorted(shapes),
        "INSERT INTO @shapes SELECT * FROM r WHERE true ON CONFLICT DO NOTHING",
    )
    for workflow, version in tx.query_each(
        columns,
        shapes,
        """SELECT r.workflow, r.version FROM r JOIN @shapes s
        ON s.workflow = r.workflow AND s.version = r.version AND s.shape <> r.shape""",
    ):
        raise DefinitionError(
            f"the steps of graph {workflow!r} have changed since version {version} first ran on "
            f"this database. Give it version={version + 1}, and keep the old graph listed until "
            "its instances have closed."
        )


def renew(tx: Transaction, worker: int, duration: float) -> list[Renewal]:
    """Returns the other workers' leases. `expires_at` is for display, and decides no takeover."""
    if not tx.execute(
        "UPDATE @workers SET renewals = renewals + 1, expires_at = {now} + ? WHERE id = ?",
        duration,
        worker,
    ):
        raise LeaseLost
    return [each for each in renewals(tx) if each.worker != worker]


def renewals(tx: Transaction) -> list[Renewal]:
    rows = tx.query("SELECT id, renewals, duration FROM @workers ORDER BY id")
    return [Renewal(*row) for row in rows]


def hold(tx: Transaction, worker: int) -> None:
    """Keep a takeover from happening until this transaction ends."""
    if not tx.query("SELECT 1 FROM @fences WHERE worker = ? {share}", worker):
        raise LeaseLost


def take_over(tx: Transaction, silent: Sequence[Renewal]) -> list[str]:
    """Free the work of these leases, but for any renewed since. Returns their workers' names."""
    names = []
    for worker, number, _ in silent:
        for (name,) in tx.query(
            "SELECT name FROM @workers WHERE id = ? AND renewals = ? {skip}", worker, number
        ):
            leave(tx, worker, crashed=True)
            names.append(name)
    return names


def unsubscribe(tx: Transaction, worker: int) -> None:
    tx.execute("DELETE FROM @offers WHERE worker = ?", worker)


def leave(tx: Transaction, worker: int, *, crashed: bool = False) -> None:
    tx.execute("DELETE FROM @workers WHERE id = ?", worker)
    # This waits for a commit in flight, and refuses every later one.
    tx.execute("DELETE FROM @fences WHERE worker = ?", worker)
    unsubscribe(tx, worker)
    # The time is negated, so that the work stays due even if the clock is set back.
    tx.execute(
        """UPDATE @instances SET owner = NULL, not_before = -{now}, crashes = crashes + ?
        WHERE owner = ?""",
        int(crashed),
        worker,
    )
    tx.execute(
        """UPDATE @tasks SET owner = NULL, began = 1,
            crashes = CASE WHEN recall = 0 THEN crashes + ? ELSE 0 END
        WHERE owner = ?""",
        int(crashed),
        worker,
    )
