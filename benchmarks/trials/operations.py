"""Operating on a wide tree, and reading from a full database."""

import asyncio
import statistics
from collections.abc import AsyncIterator

import ramet
from benchmarks import checks
from benchmarks.trials import flows
from benchmarks.trials.width import timed


async def open_tree(db: str, children: int) -> dict[str, float]:
    async with ramet.Worker(db, [flows], tune_gc=True) as worker:
        handle = await worker.client.start(flows.wide_and_open, children)
        while not await handle.query(flows.progress):
            await asyncio.sleep(0.2)
        seconds = await timed(handle.cancel()) + await timed(handle.wait())
        await _expect_count(worker.client.list(state="terminated"), children)
    return {"cancel": seconds}


async def closed_tree(db: str, children: int) -> dict[str, float]:
    async with ramet.Worker(db, [flows], tune_gc=True) as worker:
        client = worker.client
        handle = await client.start(flows.wide_with_effects, children)
        await handle.result()
        figures = {"list": await timed(_expect_count(client.list(parent=handle.id), children))}
        figures["undo"] = await timed(handle.undo())
        checks.expect_all_undone(children)
        figures["purge"] = await timed(handle.purge())
        await _expect_count(client.list(), 0)
    return figures


async def archive(db: str, children: int) -> dict[str, float]:
    """Reads from a database that holds one closed tree."""
    async with ramet.Client(db) as client:
        *_, root = [status async for status in client.list(workflow="wide")]
        last = client.get(f"{root.id}|chain|{children - 1}")
        checks.expect("the last child's output", (await last.status()).output, children)
        reads = {
            "status of the root": client.get(root.id).status,
            "status of a child": last.status,
            "first page by parent": lambda: anext(client.list(parent=root.id)),
            "list by workflow": lambda: _expect_count(client.list(workflow="wide"), 2),
            "list by state": lambda: _expect_count(client.list(state="failed"), 0),
        }
        return {
            name: statistics.median([await timed(read()) for _ in range(5)])
            for name, read in reads.items()
        }


async def _expect_count(statuses: AsyncIterator[ramet.Status], expected: int) -> None:
    checks.expect("instances listed", sum([1 async for _ in statuses]), expected)
