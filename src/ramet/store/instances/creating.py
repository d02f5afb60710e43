"""Creating instances, and finding out who has an id."""

from collections.abc import Sequence

from ramet.core.state.reuse import IdOwner, has_chosen_id, refusal
from ramet.core.stored.inbox import Start
from ramet.core.stored.keys import id_digest
from ramet.core.stored.limits import urgency
from ramet.store.db.driver import Row, Transaction, single
from ramet.store.db.query import NOTHING, Query, Why, among, in_rows, look_up
from ramet.store.encryption.sealer import sealed
from ramet.store.format.records import (
    COMMON,
    COMMON_COLUMNS,
    RARE_DEFAULTS,
    SUMMARY_COLUMNS,
    Summary,
    decode_start,
    encode_start,
    pending,
    typed,
)
from ramet.store.format.schema import SUSPECT
from ramet.store.instances import kept_ids, memos
from ramet.store.within import long_locks

_FIXED_COLUMNS = {
    "key": "text",
    "id": "text",
    "workflow": "text",
    "parent_key": "text",
    "parent_call": "int8",
    "created_at": "float8",
    "overflow": "int4",
    "urgency": "int4",
    "start": "text",
    "memo": "text",
    "input": "text",
}
_COLUMNS = _FIXED_COLUMNS | SUMMARY_COLUMNS

# Add instances, and return the key of each whose id was free.
_INSERT, _INSERT_COMMON = (
    Query(
        rows=typed(columns),
        sql=f"""INSERT INTO @instances ({", ".join(columns)})
        SELECT * FROM r WHERE true ON CONFLICT DO NOTHING RETURNING key""",
    )
    for columns in (_COLUMNS, _FIXED_COLUMNS | COMMON_COLUMNS)
)
# Remove roots that this transaction has just added, and whose ids have turned out to be kept.
_TAKE_BACK = Query(rows="key text", sql=f"DELETE FROM @instances WHERE {in_rows('key')}")
_READ_START = Query("SELECT start, input FROM @instances WHERE key = ?")
_MAY_RETIRE = """retired || '' = '' AND closed_at IS NOT NULL
    AND compensation IN ('none', 'completed')"""
# Free the ids of closed instances, and return the owner of each that could still give its id up.
RETIRE = Query(
    rows="key text",
    sql=f"""UPDATE @instances SET retired = key
    WHERE {in_rows("key")} AND {_MAY_RETIRE} RETURNING owner""",
)
_LOCK = Query("SELECT 1 FROM @instances WHERE key = ? {exclusive}")
_SELECT_OWNER = """SELECT i.key, i.id, i.run, i.state, i.compensation, i.listening, i.parent_key,
    i.parent_call,
    EXISTS (SELECT 1 FROM @instances p
        WHERE p.key = i.parent_key AND p.closed_at IS NULL {per_row}),
    i.workflow
"""
# The instances that have these ids.
_OWNERS_BY_ID = Query(
    rows="id text",
    sql=f"""{_SELECT_OWNER} FROM r {look_up("@instances i", "i.id = r.id AND i.retired = ''")}""",
)
# The same columns, for instances that are known by key.
_OWNERS_BY_KEY = Query(
    rows="key text", sql=f"{_SELECT_OWNER} FROM r {look_up('@instances i', 'i.key = r.key')}"
)

# Only an insert can find out that an id is in a row which has not been committed. So each id is
# tried with a tiny time-out, and taken back. After some have timed out, the rest count as locked.
MOST_TIMEOUTS = 10
_TRIAL_ROW = ", ".join(
    "wanted" if name in ("key", "id") else "''" if kind == "text" else "0"
    for name, kind in _COLUMNS.items()
)
_SET_IDS = Query(
    rows="id text",
    sql=NOTHING,
    postgres="SELECT set_config('ramet.ids', array_agg(id)::text, true) FROM r",
    why=Why.ROW_LOCKS,
)
_TRY_IDS = Query(
    "SELECT 1 WHERE false",
    postgres=f"""DO $$ DECLARE
        wanted text;
        locked text[] = ARRAY[]::text[];
        usual text = current_setting('lock_timeout');
    BEGIN
        SET LOCAL lock_timeout = '2ms';
        FOREACH wanted IN ARRAY current_setting('ramet.ids')::text[] LOOP BEGIN
            IF cardinality(locked) >= {MOST_TIMEOUTS} THEN RAISE lock_not_available; END IF;
            INSERT INTO @instances ({", ".join(_COLUMNS)}) VALUES ({_TRIAL_ROW})
                ON CONFLICT DO NOTHING;
            RAISE no_data_found;
        EXCEPTION WHEN lock_not_available THEN locked = locked || wanted;
            WHEN no_data_found THEN NULL;
        END; END LOOP;
        PERFORM set_config('ramet.ids', locked::text, true),
            set_config('lock_timeout', usual, true);
    END $$""",
    why=Why.ROW_LOCKS,
)
_GET_IDS = Query(
    "SELECT 1 WHERE false",
    postgres="SELECT unnest(current_setting('ramet.ids')::text[])",
    why=Why.ROW_LOCKS,
)
# Starts that have no delay, and are not due only because the clock was ahead when they were made.
_AHEAD = f"not_before > ? AND crashes < {SUSPECT} AND not_before <= created_at"
_UNLOCKED_AHEAD = among("key", f"SELECT key FROM @instances WHERE {_AHEAD} {{skip}}")
_BRING_STARTS_FORWARD = Query(f"UPDATE @instances SET not_before = ? WHERE {_UNLOCKED_AHEAD}")


class StillOwned(Exception):
    """An application's transaction may not lock an instance that a worker has yet to let go of."""


def insertion(instances: Sequence[tuple[Start, Summary, int]]) -> tuple[Query, list[Row]]:
    """The statement that adds these instances, and its rows."""
    is_common = all(summary[COMMON:] == RARE_DEFAULTS for _, summary, _ in instances)
    rows, width = [], COMMON if is_common else None
    for start, summary, overflow in instances:
        link = start.parent
        parent = (link.key, link.call) if link else ("", 0)
        fixed = (start.key, start.id, start.workflow, *parent, start.at, overflow)
        rows.append((*fixed, urgency(start.priority), *encode_start(start), *summary[:width]))
    return _INSERT_COMMON if is_common else _INSERT, rows


def id_owners(tx: Transaction, ids: Sequence[str]) -> dict[str, IdOwner]:
    rows = tx.query_each(_OWNERS_BY_ID, single(ids))
    return {owner.id: owner for owner in (IdOwner(*row) for row in rows)}


def owner_for(tx: Transaction, start: Start) -> IdOwner | None:
    """The instance that has the start's id, or the removed one for which a chosen id is kept."""
    # In this order, since a sweep may move the id between the two reads.
    owners = id_owners(tx, [start.id])
    if not owners and has_chosen_id(start):
        owners = kept_ids.find(tx, [start.id])
    return owners.get(start.id)


def start_of(tx: Transaction, key: str) -> Start | None:
    """What an instance was created with, but for its memo."""
    rows = tx.query(_READ_START, key)
    return next((decode_start(start, None, input) for start, input in rows), None)


def id_owners_by_key(tx: Transaction, keys: Sequence[str]) -> dict[str, IdOwner]:
    rows = tx.query_each(_OWNERS_BY_KEY, single(keys))
    return {owner.key: owner for owner in (IdOwner(*row) for row in rows)}


def locked_ids(tx: Transaction, ids: Sequence[str]) -> set[str]:
    """The ids that open transactions may have taken. The first ids are tried first."""
    if not (ids and long_locks.ids_are_marked(tx)):
        return set()
    tx.defer_each(_SET_IDS, single(ids))
    tx.execute(_TRY_IDS)
    return {id for (id,) in tx.query(_GET_IDS)}


def start_roots(tx: Transaction, starts: Sequence[Start]) -> list[tuple[str, int]]:
    """Returns the key and run that each start ended up with. It is safe to repeat."""
    long_locks.mark_ids(tx)
    # An application's transaction looks first. Above READ COMMITTED, an insert fails with an error
    # if the instance that has the id has merely moved on since the snapshot.
    if not tx.holds_long_locks and _insert_roots(tx, starts) == len(starts):
        return [(start.key, start.run) for start in starts]
    return [_start_root(tx, start) for start in starts]


def lock(tx: Transaction, key: str) -> None:
    tx.query(_LOCK, key)


def replace_root(tx: Transaction, owner: IdOwner, start: Start) -> None:
    """Give the id of a closed instance, which this transaction has locked, to `start`."""
    start.run = owner.run + 1
    tx.query_each(RETIRE, [(owner.key,)])
    inserted = _insert_roots(tx, [start], kept_ids.find(tx, [start.id]).get(start.id))
    assert inserted, f"the id {start.id!r} was locked"


def _start_root(tx: Transaction, start: Start) -> tuple[str, int]:
    if own := id_owners_by_key(tx, [start.key]).get(start.key):
        return own.key, start.run
    # Each round that fails has lost a race to another client, whose instance the next one finds.
    while True:
        owner = owner_for(tx, start)
        if owner is not None and (owner.key == start.key or refusal(start, owner)):
            return owner.key, owner.run
        if take_id(tx, start, owner):
            return start.key, start.run


def take_id(tx: Transaction, start: Start, owner: IdOwner | None) -> bool:
    """Create a root in place of the id's `owner`. Returns False if another has come first."""
    start.run = owner.run + 1 if owner else 1
    if owner is None or owner.removed:
        return bool(_insert_roots(tx, [start], owner))
    # An instance whose id was generated may have had it while it was kept for an earlier one.
    kept = kept_ids.find(tx, [start.id]).get(start.id)
    return _retire(tx, owner) and bool(_insert_roots(tx, [start], kept))


def _retire(tx: Transaction, owner: IdOwner) -> bool:
    rows = tx.query_each(RETIRE, [(owner.key,)])
    # That worker's next batch would wait for our lock. No other can claim a row that is locked.
    if tx.holds_long_locks and any(worker is not None for (worker,) in rows):
        raise StillOwned(
            f"the id {owner.id!r} cannot be reused yet: a worker has not finished with the closed "
            "instance that has it. If that worker has died, another must take over from it."
        )
    return bool(rows)


def _insert_roots(tx: Transaction, starts: Sequence[Start], replaces: IdOwner | None = None) -> int:
    """Add those whose ids are free, or are kept for `replaces`. Returns how many they are."""
    insert, rows = insertion([(sealed(s, s.key), pending(s), 0) for s in starts])
    inserted = {key for (key,) in tx.query_each(insert, rows)}
    chosen = [start for start in starts if start.key in inserted and has_chosen_id(start)]
    kept = kept_ids.find(tx, [start.id for start in chosen])
    for start in chosen:
        if start.id not in kept:
            if tx.holds_long_locks:
                kept_ids.check_snapshot(tx, start.id)
        elif kept[start.id] == replaces:
            tx.execute_each(kept_ids.DELETE, [(id_digest(start.id),)])
        else:
            tx.execute_each(_TAKE_BACK, [(start.key,)])
            inserted.remove(start.key)
    if inserted and (fields := memos.first_rows(starts)):
        tx.execute_each(memos.INDEX_FIRST, fields)
    return len(inserted)


def bring_starts_forward(tx: Transaction, now: float) -> None:
    """For when the clock has been set back."""
    tx.execute(_BRING_STARTS_FORWARD, now, now)
