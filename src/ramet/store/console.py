"""The queries behind the web console. Each returns a bounded number of rows."""

import string
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from ramet.core.stored.events import Event
from ramet.core.stored.keys import tree_end
from ramet.store.driver import Transaction
from ramet.store.records import Chunk, decode_events
from ramet.store.schema import SUSPECT
from ramet.store.views import STUCK_INSTANCE, STUCK_TASK, Filter, conditions

Trouble = Literal["blocked", "stranded", "failed"]

# A row of history can hold megabytes, so a reading takes a few at a time and stops at this size.
_ROWS_AT_ONCE = 32
_MOST_BYTES = 4 * 1024**2
# Sorts after every key, since keys are hexadecimal digits and dots.
_AFTER_ALL = "g"
# Both databases fold only ASCII in a column that sorts by bytes.
_LIKE_LOWER = str.maketrans(
    {upper: upper.lower() for upper in string.ascii_uppercase}
    | {special: f"!{special}" for special in "!%_"}
)


class Details(NamedTuple):
    """The columns of an instance that only its own page shows."""

    start: str
    memo: str | None
    input: str
    version: int
    listening: int
    output: str | None
    published: str | None


class WorkerRow(NamedTuple):
    name: str
    started_at: float
    expires_at: float
    instances: int
    routes: list[str]


def holder(tx: Transaction, id: str, run: int) -> str | None:
    """The key of the instance that had this run. An id that is reused goes on counting runs."""
    sql = "SELECT min(key) FROM @instances WHERE id = ? AND run >= ? GROUP BY id"
    rows = tx.query(sql, id, run)
    return rows[0][0] if rows else None


def details(tx: Transaction, key: str) -> Details | None:
    rows = tx.query(f"SELECT {', '.join(Details._fields)} FROM @instances WHERE key = ?", key)
    return Details(*rows[0]) if rows else None


def newest(tx: Transaction, wanted: Filter, text: str, before: str | None, limit: int) -> list[str]:
    """The keys of instances that meet a filter and have `text` in their ids."""
    terms, parameters = conditions(wanted)
    if text:
        terms.append("lower(id) LIKE ? ESCAPE '!'")
        parameters.append(f"%{text.translate(_LIKE_LOWER)}%")
    return _newest(tx, "instances", " AND ".join(terms), before, limit, *parameters)


def troubled(tx: Transaction, trouble: Trouble, before: str | None, limit: int) -> list[str]:
    """Keys, newest first: where a block or a stranded effect is, or the top of a failed tree."""
    if trouble == "stranded":
        return _newest(tx, "instances", "x.stranded IS NOT NULL", before, limit)
    if trouble == "blocked":
        stuck = f"""x.closed_at IS NULL AND CASE WHEN x.state = 'suspended'
            THEN x.blocked IS NOT NULL ELSE {STUCK_INSTANCE} END"""
        found = _newest(tx, "instances", stuck, before, limit)
        found += _newest(tx, "tasks", STUCK_TASK, before, limit)
    else:
        top = "x.state = ? AND x.state <> 'completed' AND x.key NOT LIKE ? AND x.retired = ''"
        found = _newest(tx, "instances", top, before, limit, "failed", "%.%")
        found += _newest(tx, "instances", top, before, limit, "timed_out", "%.%")
    return sorted(set(found), reverse=True)[:limit]


def _newest(
    tx: Transaction, table: str, condition: str, before: str | None, limit: int, *parameters: Any
) -> list[str]:
    sql = f"SELECT DISTINCT x.key FROM @{table} x WHERE {condition} AND x.key < ?"
    rows = tx.query(f"{sql} ORDER BY x.key DESC LIMIT ?", *parameters, before or _AFTER_ALL, limit)
    return [key for (key,) in rows]


def remains(tx: Transaction, key: str, limit: int) -> list[tuple[str, int, str]]:
    """The id, run and stranded list of the first instances in a tree that have one."""
    return tx.query(
        """SELECT id, run, stranded FROM @instances
        WHERE key >= ? AND key < ? AND stranded IS NOT NULL ORDER BY key LIMIT ?""",
        key,
        tree_end(key),
        limit,
    )


def workers(tx: Transaction, limit: int) -> list[WorkerRow]:
    """Each lease, with how many instances it owns and the needs that it meets."""
    rows = tx.query(
        """SELECT w.id, w.name, w.started_at, w.expires_at,
            (SELECT count(*) FROM @instances i WHERE i.owner = w.id)
        FROM @workers w ORDER BY w.id LIMIT ?""",
        limit,
    )
    found = {id: WorkerRow(name, began, ends, owned, []) for id, name, began, ends, owned in rows}
    for worker, route in tx.query_each(
        "id int8",
        [(id,) for id in found],
        "SELECT o.worker, o.need FROM r CROSS JOIN @offers o ON (o.worker = r.id)",
    ):
        found[worker].routes.append(route)
    return list(found.values())


def backlog(tx: Transaction) -> list[tuple[str, int, float]]:
    """For each need, how much work is due and unclaimed, and since when the oldest has been."""
    return tx.query(
        f"""SELECT need, count(*), min(abs(not_before)) FROM @instances
        WHERE not_before IS NOT NULL AND crashes < {SUSPECT} AND not_before <= {{now}}
            AND owner IS NULL GROUP BY need
        UNION ALL SELECT need, count(*), min(queued_at) FROM @tasks
        WHERE owner IS NULL AND crashes < {SUSPECT} AND need IS NOT NULL GROUP BY need"""
    )


def extent(tx: Transaction, key: str) -> range:
    """The `seq` of every stored event of an instance."""
    sql = "SELECT seq FROM @history WHERE key = ? ORDER BY seq LIMIT 1"
    for (first,) in tx.query(sql, key):
        for last in chunks_before(tx, key, 2**62, 1):
            return range(first, last.seq + len(last.events))
    return range(1, 1)


def chunks_before(tx: Transaction, key: str, end: int, count: int) -> list[Chunk]:
    """In order, the rows that hold the `count` events before `end`; fewer if they are large."""
    found: list[Chunk] = []
    size = 0
    while count > 0 and size < _MOST_BYTES:
        rows = tx.query(
            """SELECT seq, at, events FROM @history WHERE key = ? AND seq < ? AND seq >= (
                SELECT coalesce(max(seq), 0) FROM @history WHERE key = ? AND seq <= ?)
            ORDER BY seq DESC LIMIT ?""",
            key,
            end,
            key,
            end - count,
            min(count, _ROWS_AT_ONCE),
        )
        if not rows:
            break
        found += [Chunk(seq, at, decode_events(events)) for seq, at, events in rows]
        size += sum(len(events) for _, _, events in rows)
        count -= min(end, rows[0][0] + len(found[-len(rows)].events)) - found[-1].seq
        end = found[-1].seq
    return found[::-1]


def chunks_from(tx: Transaction, key: str, first: int, count: int) -> list[Chunk]:
    """The `count` events from `first` on, or fewer if they are large, cut to that range."""
    found, end, size = chunks_before(tx, key, first + 1, 1), first + count, 0
    after = first
    while size < _MOST_BYTES and (
        rows := tx.query(
            """SELECT seq, at, events FROM @history WHERE key = ? AND seq > ? AND seq < ?
            ORDER BY seq LIMIT ?""",
            key,
            after,
            end,
            _ROWS_AT_ONCE,
        )
    ):
        found += [Chunk(seq, at, decode_events(events)) for seq, at, events in rows]
        size += sum(len(events) for _, _, events in rows)
        after = found[-1].seq
    return cut(found, range(first, end))


def cut(chunks: Sequence[Chunk], wanted: range) -> list[Chunk]:
    """Only the events whose `seq` is in `wanted`."""
    parts = [
        Chunk(max(seq, wanted.start), at, events[max(wanted.start - seq, 0) : wanted.stop - seq])
        for seq, at, events in chunks
        if seq < wanted.stop
    ]
    return [part for part in parts if part.events]


def events_at(tx: Transaction, key: str, seqs: Sequence[int]) -> list[tuple[int, float, Event]]:
    """The `seq`, time and event of each of these that is still stored, in order."""
    found, chunk = [], Chunk(0, 0, [])
    for seq in sorted(set(seqs)):
        if seq >= chunk.seq + len(chunk.events):
            [chunk] = chunks_before(tx, key, seq + 1, 1) or [chunk]
        if 0 <= seq - chunk.seq < len(chunk.events):
            found.append((seq, chunk.at, chunk.events[seq - chunk.seq]))
    return found


def run_opening(tx: Transaction, key: str, run: int) -> Event | None:
    """The first stored event of the latest run. The search goes backwards, through that run."""
    for (events,) in tx.query(
        """SELECT events FROM @history WHERE key = ? AND seq > coalesce((
            SELECT seq FROM @history WHERE key = ? AND run < ? ORDER BY seq DESC LIMIT 1), -1)
        ORDER BY seq LIMIT 1""",
        key,
        key,
        run,
    ):
        first: Event = decode_events(events)[0]
        return first
    return None
