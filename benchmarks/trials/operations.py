"""Operating on a wide tree."""

import asyncio
from collections.abc import AsyncIterator

import ramet
from benchmarks import checks
from benchmarks.trials import flows
from benchmarks.trials.width import timed


async def open_tree(db: str, children: int) -> dict[str, float]:
    async with ramet.Worker(db, [flows]) as worker:
        handle = await worker.client.start(flows.wide_and_open, children)
        while not await handle.query(flows.progress):
            await asyncio.sleep(0.2)
        seconds = await timed(handle.cancel()) + await timed(handle.wait())
        await _expect_count(worker.client.list(state="terminated"), children)
    return {"cancel": seconds}


async def closed_tree(db: str, children: int) -> dict[str, float]:
    async with ramet.Worker(db, [flows]) as worker:
        client = worker.client
        handle = await client.start(flows.wide_with_effects, children)
        await handle.result()
        figures = {"list": await timed(_expect_count(client.list(parent=handle.id), children))}
        figures["undo"] = await timed(handle.undo())
        checks.expect_all_undone(children)
        figures["purge"] = await timed(handle.purge())
        await _expect_count(client.list(), 0)
    return figures


async def _expect_count(statuses: AsyncIterator[ramet.Status], expected: int) -> None:
    checks.expect("instances listed", sum([1 async for _ in statuses]), expected)
