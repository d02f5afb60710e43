"""The SQL of `granting`. A **line** is the waiters of one key of one limit."""

from ramet.store.places import WORK, delete_of_work
from ramet.store.query import Query, Why
from ramet.store.schema import DELAYED, PLACED, READY, WAITING

_LINE = "name text, limit_key text"
_SAME_LINE = "t.name = r.name AND t.limit_key = r.limit_key"
_ONE_LINE = "t.name = ANY(ARRAY[r.name]) AND t.limit_key = r.limit_key"


def _of_lines(table: str, columns: str) -> Query:
    return Query(
        rows=_LINE,
        sql=f"SELECT t.name, t.limit_key, {columns} FROM r CROSS JOIN {table} t ON {_SAME_LINE}",
        postgres=f"""SELECT t.name, t.limit_key, {columns} FROM r
        CROSS JOIN LATERAL (SELECT * FROM {table} t WHERE {_SAME_LINE} OFFSET 0) t""",
        why=Why.LATERAL,
    )


def _delete_of_lines(table: str, time: str) -> Query:
    """Its rows each have a line, and the time up to which that line's rows go."""
    return Query(
        rows=f"{_LINE}, bound float8",
        sql=f"""DELETE FROM {table} WHERE rowid IN (
            SELECT t.rowid FROM r CROSS JOIN {table} t ON {_SAME_LINE} AND t.{time} <= r.bound)""",
        postgres=f"DELETE FROM {table} AS t USING r WHERE {_ONE_LINE} AND t.{time} <= r.bound",
        why=Why.ONE_WAY_JOIN,
    )


NOW = Query("SELECT {now}")
DUE_CHECKS = Query(
    "SELECT name, limit_key FROM @limit_checks WHERE due_at <= ? ORDER BY due_at, id LIMIT ?"
)
DELETE_CHECKS = _delete_of_lines("@limit_checks", "due_at + 0")
DELETE_OLD_STARTS = _delete_of_lines("@limit_starts", "at")
DELETE_OLD_PAUSES = _delete_of_lines("@limit_pauses", "until")
PLACES = _of_lines("@places", "t.place, t.depth, t.key, t.is_instance")
# For each line: how many starts count, the oldest and the newest time among them, and its pause.
_RECENT = f"FROM @limit_starts t WHERE {_SAME_LINE} AND t.at > r.since"
RATES = Query(
    rows=f"{_LINE}, since float8",
    sql=f"""SELECT r.name, r.limit_key,
        (SELECT count(*) {_RECENT})
            + (SELECT count(*) FROM @limit_starts t WHERE {_SAME_LINE} AND t.at IS NULL),
        (SELECT t.at {_RECENT} ORDER BY t.at LIMIT 1),
        (SELECT t.at {_RECENT} ORDER BY t.at DESC LIMIT 1),
        (SELECT t.until FROM @limit_pauses t WHERE {_SAME_LINE} ORDER BY t.until DESC LIMIT 1)
    FROM r""",
)

_WAITER = "w.name, w.limit_key, w.key, w.serial, w.is_instance, w.urgency, w.since, w.limits"
_IN_ORDER = "ORDER BY t.urgency DESC, t.since, t.key, t.serial LIMIT ?"


def _first_waiters(rows: str, condition: str) -> Query:
    search = f"FROM @waiters t WHERE {_SAME_LINE} AND {condition} {_IN_ORDER}"
    return Query(
        rows=rows,
        sql=f"SELECT {_WAITER} FROM r CROSS JOIN @waiters w ON w.rowid IN (SELECT rowid {search})",
        postgres=f"SELECT {_WAITER} FROM r CROSS JOIN LATERAL (SELECT * {search}) w",
        why=Why.LATERAL,
    )


# The first waiters of each line; those with other limits than some; those in a holder's tree.
FIRST_WAITERS = _first_waiters(_LINE, "true")
FIRST_OTHERS = _first_waiters(f"{_LINE}, limits text", "t.limits <> r.limits")
FIRST_BORROWERS = _first_waiters(
    f"{_LINE}, root text, first text, last text",
    "t.root = r.root AND (t.key || '') >= r.first AND (t.key || '') < r.last",
)

_THIS_WORK = "t.key = r.key AND t.serial = r.serial"
# Lock waiters and their tasks, unless a worker's commit is changing them. Says of each whether that
# has worked; how its task stands; and whether any worker could run that.
LOCK_WAITERS = Query(
    rows=WORK,
    sql=f"""SELECT r.key, r.serial,
        (SELECT 1 FROM @waiters t WHERE {_THIS_WORK} {{exclusive_or_skip}}),
        (SELECT 1 FROM @tasks t WHERE {_THIS_WORK}),
        (SELECT t.standing FROM @tasks t WHERE {_THIS_WORK} {{skip}}),
        (SELECT 1 FROM @tasks t WHERE {_THIS_WORK}
            AND EXISTS (SELECT 1 FROM @offers o WHERE o.need = t.need {{per_row}}))
    FROM r""",
)
DELETE_WAITERS = delete_of_work("@waiters")
MOVE_WAITERS = Query(
    rows=f"{WORK}, {_LINE}",
    sql=f"""UPDATE @waiters AS t SET name = r.name, limit_key = r.limit_key
    FROM r WHERE {_THIS_WORK} AND t.key IN (SELECT key FROM r)""",
    postgres="""UPDATE @waiters AS t SET name = r.name, limit_key = r.limit_key
    FROM r WHERE t.key = ANY(ARRAY[r.key]) AND t.serial = r.serial""",
    why=Why.ONE_WAY_JOIN,
)
ADD_PLACES = Query(
    rows=f"{WORK}, {_LINE}, place text, depth int4, is_instance int4",
    sql="""INSERT INTO @places (key, serial, name, limit_key, place, depth, is_instance)
    SELECT * FROM r""",
)
ADD_STARTS = Query(
    rows=f"{WORK}, {_LINE}",
    sql="INSERT INTO @limit_starts (key, serial, name, limit_key) SELECT * FROM r",
)


def _stop_waiting(standing: int) -> Query:
    change = f"UPDATE @tasks AS t SET standing = {standing} FROM r WHERE t.standing + 0 = {WAITING}"
    return Query(
        rows=WORK,
        sql=f"{change} AND {_THIS_WORK} AND t.key IN (SELECT key FROM r)",
        postgres=f"{change} AND t.key = ANY(ARRAY[r.key]) AND t.serial = r.serial",
        why=Why.ONE_WAY_JOIN,
    )


# Let tasks be claimed: to run, or to ask for a place again.
PLACE_TASKS = _stop_waiting(PLACED)
RETURN_TASKS = _stop_waiting(READY)
_OVER = f"""SELECT key, serial FROM @tasks WHERE standing = {DELAYED} AND queued_at <= ?
    ORDER BY queued_at LIMIT 2000 {{skip}}"""
# Let the tasks be claimed that have waited as long as they asked to.
END_DELAYS = Query(
    f"UPDATE @tasks SET standing = {READY} WHERE (key, serial) IN ({_OVER})",
    postgres=f"""UPDATE @tasks AS t SET standing = {READY}
    FROM ({_OVER}) AS r WHERE t.key = ANY(ARRAY[r.key]) AND t.serial = r.serial""",
    why=Why.ONE_WAY_JOIN,
)
