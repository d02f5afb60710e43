"""Creating instances, and finding out who has an id."""

from collections.abc import Sequence

from ramet.core.state.reuse import IdOwner, refusal
from ramet.core.stored.messages import Start
from ramet.store.driver import Row, Transaction, single
from ramet.store.records import SUMMARY_COLUMNS, SUMMARY_NAMES, Summary, encode_start, pending

_FIXED = "key, id, workflow, parent_key, parent_call, created_at, overflow, start, memo, input"
COLUMNS = (
    "key text, id text, workflow text, parent_key text, parent_call int8, created_at float8,"
    f"overflow int4, start text, memo text, input text, {SUMMARY_COLUMNS}"
)
# Each returns a row for each instance that it wrote. The rest have ids that are taken, or have
# changed since they were looked at. Retiring a closed instance frees its id.
INSERT = f"""
    INSERT INTO @instances ({_FIXED}, {SUMMARY_NAMES})
    SELECT * FROM r WHERE true ON CONFLICT DO NOTHING RETURNING 1"""
RETIRE = """
    UPDATE @instances SET retired = key
    WHERE key IN (SELECT key FROM r) AND retired || '' = '' AND closed_at IS NOT NULL
        AND compensation IN ('none', 'completed') RETURNING 1"""
_ID_OWNERS = """
    SELECT i.key, i.id, i.run, i.state, i.compensation, i.listening, i.parent_key, i.parent_call,
        EXISTS (SELECT 1 FROM @instances p WHERE p.key = i.parent_key AND p.closed_at IS NULL)
    FROM r CROSS JOIN @instances i ON (%s)"""


def rows_of(instances: Sequence[tuple[Start, Summary, int]]) -> list[Row]:
    rows = []
    for start, summary, overflow in instances:
        link = start.parent
        parent = (link.key, link.call) if link else ("", 0)
        fixed = (start.key, start.id, start.workflow, *parent, start.at, overflow)
        rows.append((*fixed, *encode_start(start), *summary))
    return rows


def id_owners(tx: Transaction, ids: Sequence[str]) -> dict[str, IdOwner]:
    rows = tx.query_each("id text", single(ids), _ID_OWNERS % "i.id = r.id AND i.retired = ''")
    return {row[1]: IdOwner(*row) for row in rows}


def id_owners_by_key(tx: Transaction, keys: Sequence[str]) -> dict[str, IdOwner]:
    rows = tx.query_each("key text", single(keys), _ID_OWNERS % "i.key = r.key")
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
        holder = id_owners(tx, [start.id]).get(start.id)
        if holder is not None and refusal(start, holder):
            return holder.key, holder.run
        start.run = holder.run + 1 if holder else 1
        free = holder is None or tx.query_each("key text", [(holder.key,)], RETIRE)
        if free and _insert_roots(tx, [start]):
            return start.key, start.run


def _insert_roots(tx: Transaction, starts: Sequence[Start]) -> int:
    return tx.execute_each(COLUMNS, rows_of([(s, pending(s), 0) for s in starts]), INSERT)
