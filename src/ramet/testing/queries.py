"""What the kit asks of a database, beyond what workers and clients do."""

from collections.abc import Collection

from ramet.core.stored.routes import parse_route
from ramet.ops.obstacles import explain
from ramet.store import views
from ramet.store.driver import Transaction, single


def open_keys(tx: Transaction) -> list[str]:
    rows = tx.query("SELECT key FROM @instances WHERE closed_at IS NULL ORDER BY key")
    return [key for (key,) in rows]


def shapes(tx: Transaction) -> dict[tuple[str, int], str]:
    rows = tx.query("SELECT workflow, version, shape FROM @shapes")
    return {(workflow, version): shape for workflow, version, shape in rows}


def wanted_queues(tx: Transaction) -> set[str]:
    """The queues on which work waits for a worker."""
    rows = tx.query(
        """SELECT need FROM @tasks WHERE owner IS NULL
        UNION SELECT need FROM @instances WHERE not_before IS NOT NULL"""
    )
    return {parse_route(route).queue for (route,) in rows if route}


def subscribe(tx: Transaction, worker: int, routes: Collection[str]) -> None:
    sql = "INSERT INTO @offers SELECT ?, need FROM r"
    tx.execute_each("need text", single(sorted(routes)), sql, worker)


def first_blocked(tx: Transaction) -> str | None:
    """Says which instance is blocked and why, if any is. A suspension is not a block."""
    rows = tx.query(
        f"""SELECT key FROM @instances x
        WHERE closed_at IS NULL AND state <> 'suspended' AND {views.STUCK_INSTANCE}
        UNION SELECT key FROM @tasks x WHERE {views.STUCK_TASK} ORDER BY 1 LIMIT 1"""
    )
    for obstacle in views.obstacles(tx, [key for (key,) in rows]).values():
        return f"{obstacle.id} is blocked: {explain(obstacle)}"
    return None
