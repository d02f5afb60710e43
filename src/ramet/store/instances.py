"""Creating instances, and finding out who has an id."""

from collections.abc import Sequence

from ramet.core.state.reuse import IdOwner, refusal
from ramet.core.stored.messages import Start
from ramet.store.driver import Row, Transaction, single
from ramet.store.query import Query, Why
from ramet.store.records import SUMMARY_COLUMNS, Summary, encode_start, pending, typed

_COLUMNS = {
    "key": "text",
    "id": "text",
    "workflow": "text",
    "parent_key": "text",
    "parent_call": "int8",
    "created_at": "float8",
    "overflow": "int4",
    "start": "text",
    "memo": "text",
    "input": "text",
    **SUMMARY_COLUMNS,
}

# Add instances, and return a row for each whose id was free.
INSERT = Query(
    rows=typed(_COLUMNS),
    sql=f"""INSERT INTO @instances ({", ".join(_COLUMNS)})
    SELECT * FROM r WHERE true ON CONFLICT DO NOTHING RETURNING 1""",
)
# Remove those of them that this transaction added. Only PostgreSQL runs an undo.
UNDO_INSERT = Query(
    rows="key text",
    sql="""DELETE FROM @instances
    WHERE key = ANY(ARRAY(SELECT key FROM r)) AND xmin = pg_current_xact_id()::xid""",
)
_MAY_RETIRE = """retired || '' = '' AND closed_at IS NOT NULL
    AND compensation IN ('none', 'completed')"""
# Free the ids of closed instances, and return a row for each that could still give its id up.
RETIRE = Query(
    rows="key text",
    sql=f"""UPDATE @instances SET retired = key
    WHERE key IN (SELECT key FROM r) AND {_MAY_RETIRE} RETURNING 1""",
    postgres=f"""UPDATE @instances SET retired = key
    WHERE key = ANY(ARRAY(SELECT key FROM r)) AND {_MAY_RETIRE} RETURNING 1""",
    why=Why.ARRAY,
)
_SELECT_OWNER = """SELECT i.key, i.id, i.run, i.state, i.compensation, i.listening, i.parent_key,
    i.parent_call,
    EXISTS (SELECT 1 FROM @instances p
        WHERE p.key = i.parent_key AND p.closed_at IS NULL {per_row}),
    i.workflow
"""
# The instances that have these ids.
_OWNERS_BY_ID = Query(
    rows="id text",
    sql=f"{_SELECT_OWNER} FROM r CROSS JOIN @instances i ON i.id = r.id AND i.retired = ''",
    postgres=f"""{_SELECT_OWNER} FROM r
    CROSS JOIN LATERAL (SELECT * FROM @instances WHERE id = r.id AND retired = '' OFFSET 0) i""",
    why=Why.LATERAL,
)
# The same columns, for instances that are known by key.
_OWNERS_BY_KEY = Query(
    rows="key text",
    sql=f"{_SELECT_OWNER} FROM r CROSS JOIN @instances i ON i.key = r.key",
    postgres=f"""{_SELECT_OWNER} FROM r
    CROSS JOIN LATERAL (SELECT * FROM @instances WHERE key = r.key OFFSET 0) i""",
    why=Why.LATERAL,
)


def rows_of(instances: Sequence[tuple[Start, Summary, int]]) -> list[Row]:
    rows = []
    for start, summary, overflow in instances:
        link = start.parent
        parent = (link.key, link.call) if link else ("", 0)
        fixed = (start.key, start.id, start.workflow, *parent, start.at, overflow)
        rows.append((*fixed, *encode_start(start), *summary))
    return rows


def id_owners(tx: Transaction, ids: Sequence[str]) -> dict[str, IdOwner]:
    rows = tx.query_each(_OWNERS_BY_ID, single(ids))
    return {row[1]: IdOwner(*row) for row in rows}


def id_owners_by_key(tx: Transaction, keys: Sequence[str]) -> dict[str, IdOwner]:
    rows = tx.query_each(_OWNERS_BY_KEY, single(keys))
    return {row[0]: IdOwner(*row) for row in rows}


def start_roots(tx: Transaction, starts: Sequence[Start]) -> list[tuple[str, int]]:
    """Returns the key and run that each start ended up with. It is safe to repeat."""
    if _insert_roots(tx, starts) == len(starts):
        return [(start.key, start.run) for start in starts]
    return [_start_root(tx, start) for start in starts]


def _start_root(tx: Transaction, start: Start) -> tuple[str, int]:
    if own := id_owners_by_key(tx, [start.key]).get(start.key):
        return own.key, start.run
    # Each round that fails has lost a race to another client, whose instance the next one finds.
    while True:
        owner = id_owners(tx, [start.id]).get(start.id)
        if owner is not None and refusal(start, owner):
            return owner.key, owner.run
        start.run = owner.run + 1 if owner else 1
        free = owner is None or tx.query_each(RETIRE, [(owner.key,)])
        if free and _insert_roots(tx, [start]):
            return start.key, start.run


def _insert_roots(tx: Transaction, starts: Sequence[Start]) -> int:
    return tx.execute_each(INSERT, rows_of([(s, pending(s), 0) for s in starts]))
