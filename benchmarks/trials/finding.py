"""Searches, counts and the console's first page, in a database of many closed roots."""

import json
import statistics
import time
from datetime import UTC, datetime

import httpx

import ramet.web
from benchmarks import checks
from benchmarks.trials.width import timed
from ramet.core.stored.inbox import Start
from ramet.core.stored.keys import root_key
from ramet.store.db.database import Store
from ramet.store.db.driver import Transaction
from ramet.store.format.records import pending
from ramet.store.instances import creating, memos

# Each customer has this many instances. They were all started within the last hour.
EACH = 1000
HOUR = 3600
PAGE = 50


def _add(tx: Transaction, numbers: range, total: int, now: float) -> None:
    """Running this many would take a quarter of an hour, and a search reads only these rows."""
    rows = []
    for n in numbers:
        at = now - HOUR * (1 - n / total)
        memo = json.dumps({"customer": n % max(total // EACH, 1)})
        start = Start(root_key(at, n), f"order-{n}", f"flow-{n % 5}", 1, "default", at, memo=memo)
        state = "completed" if n % 100 else "failed"
        row = pending(start)._replace(not_before=None, state=state, closed_at=at, listening=0)
        rows.append((start, row, 0))
    tx.query_each(*creating.insertion(rows))
    tx.execute_each(memos.INDEX, memos.first_rows(row[0] for row in rows))


async def found(db: str, total: int) -> dict[str, float]:
    store, now = Store.open(db), time.time()
    for first in range(0, total, 10_000):
        store.write(_add, range(first, min(first + 10_000, total)), total, now)
    if db.startswith("postgresql"):
        # Autovacuum would have done this long before the table had grown so large.
        store.write(lambda tx: tx.execute("ANALYZE"))
    store.close()
    memo, matches = {"customer": 0}, len(range(0, total, max(total // EACH, 1)))
    lately = datetime.fromtimestamp(now - HOUR / 100, UTC)
    transport = httpx.ASGITransport(ramet.web.app(db, authorize=lambda request: True))

    async with (
        ramet.Client(db) as client,
        httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as browser,
    ):

        async def page(**filters) -> None:
            listed = [each async for each in client.list(newest_first=True, limit=PAGE, **filters)]
            checks.expect("a page that is not empty", bool(listed), True)

        async def count(expected: int, **filters) -> None:
            checks.expect("count", sum((await client.count(**filters)).values()), expected)

        async def first_page() -> None:
            checks.expect("the page's status", (await browser.get("/")).status_code, 200)

        reads = {
            "a page by memo": lambda: page(memo=memo),
            "a page by time": lambda: page(created_after=lately),
            "count by memo": lambda: count(matches, memo=memo),
            "count of all": lambda: count(total),
            "the console's first page": first_page,
        }
        return {
            name: statistics.median([await timed(read()) for _ in range(5)])
            for name, read in reads.items()
        }
