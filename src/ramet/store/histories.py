"""Reading instances back, with their histories."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ramet.core.stored.messages import Start
from ramet.store.driver import Row, Transaction, single
from ramet.store.records import SUMMARY_NAMES, Chunk, Loaded, Summary, decode_events, decode_start

# Pages are measured in events. The first is short, since many instances are loaded at once.
_FIRST_PAGE = 256
PAGE = 4000


def load(tx: Transaction, keys: Sequence[str]) -> list[Loaded]:
    wanted = single(keys)
    rows = tx.query_each(
        "wanted text",
        wanted,
        f"""SELECT key, start, memo, input, crashes, swept_until,
            EXISTS (SELECT 1 FROM @inbox m WHERE m.target = key AND m.parked = 1), {SUMMARY_NAMES}
        FROM r CROSS JOIN @instances i ON (i.key = wanted)""",
    )
    attempts = defaultdict(set)
    for key, serial in tx.query_each(
        "key text", wanted, "SELECT t.key, t.serial FROM r CROSS JOIN @tasks t ON (t.key = r.key)"
    ):
        attempts[key].add(serial)
    firsts = {row[0]: max(row[5], Summary(*row[7:]).live_from) for row in rows}
    chunks = defaultdict(list)
    for key, *chunk in tx.query_each(
        "key text, seq int8",
        list(firsts.items()),
        f"""SELECT h.key, h.seq, h.at, h.events FROM r CROSS JOIN @history h
        ON (h.key = r.key AND h.seq >= r.seq AND h.seq < r.seq + {_FIRST_PAGE})""",
    ):
        chunks[key].append(tuple(chunk))
    return [
        Loaded(
            decode_start(start, memo, input),
            Summary(*summary),
            crashes,
            bool(has_parked),
            attempts[key],
            _decoded(chunks[key]),
            firsts[key] + _FIRST_PAGE,
        )
        for key, start, memo, input, crashes, _, has_parked, *summary in sorted(rows)
    ]


def page(tx: Transaction, key: str, first: int) -> list[Chunk]:
    """The chunks that begin within `PAGE` events of `first`."""
    sql = "SELECT seq, at, events FROM @history WHERE key = ? AND seq >= ? AND seq < ?"
    return _decoded(tx.query(sql, key, first, first + PAGE))


def live(tx: Transaction, loaded: Loaded) -> Iterator[Chunk]:
    """The part of a history that the instance needs to carry on. `load` has read its first page."""
    chunks, page_end = loaded.chunks, loaded.page_end
    while chunks:
        yield from chunks
        end = chunks[-1].seq + len(chunks[-1].events)
        chunks = page(tx, loaded.start.key, end) if end >= page_end else []
        page_end = end + PAGE


def whole(tx: Transaction, key: str) -> Iterator[Chunk]:
    """All that is left of an instance's history."""
    [(first,)] = tx.query("SELECT min(seq) FROM @history WHERE key = ?", key)
    while first is not None and (chunks := page(tx, key, first)):
        yield from chunks
        first = chunks[-1].seq + len(chunks[-1].events)


def of_run(tx: Transaction, key: str, run: int | None) -> tuple[Start, int, list[Chunk]] | None:
    """One run's history; by default the latest. The run may be an earlier holder's of the id."""
    sql = "SELECT start, memo, input, run, swept_until FROM @instances WHERE "
    for row in tx.query(sql + "key = ?", key):
        own = decode_start(*row[:3])
        wanted = row[3] if run is None else run
        earlier = (
            tx.query(sql + "id = ? AND key < ? ORDER BY key DESC", own.id, key)
            if wanted < own.run
            else []
        )
        for *stored, last, swept_until in (row, *earlier):
            start = decode_start(*stored)
            if start.run <= wanted <= last:
                found = tx.query(
                    "SELECT seq, at, events FROM @history WHERE key = ? AND run = ?",
                    start.key,
                    wanted,
                )
                return (start, wanted, _decoded(found)) if found or not swept_until else None
    return None


def _decoded(rows: Sequence[Row]) -> list[Chunk]:
    return [Chunk(seq, at, decode_events(events)) for seq, at, events in sorted(rows)]
