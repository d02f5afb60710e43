"""Calls that wait for their tokens, and calls that wait for success."""

import asyncio
import gc
import statistics
import time

import psutil

import ramet
from benchmarks import checks
from benchmarks.shapes import SHAPES
from benchmarks.trials import flows
from benchmarks.trials.processes import workers
from benchmarks.trials.width import IDLE_SECONDS, timed


async def pending(db: str, calls: int) -> dict[str, float]:
    async def new_start() -> float:
        return statistics.median([await timed(client.run(flows.chain, 0, 1)) for _ in range(51)])

    async with ramet.Client(db) as client, workers(db, 1) as [worker]:
        before, handles = await new_start(), []
        for first in range(0, calls, 5000):
            starts = (client.start(flows.awaits_token) for _ in range(min(5000, calls - first)))
            handles += await asyncio.gather(*starts)
        while await anext(client.list(state="pending"), None) or not await _all_left(client):
            await asyncio.sleep(1)
        process = psutil.Process(worker.pid)
        process.cpu_percent()
        await asyncio.sleep(IDLE_SECONDS)
        cpu, resident = process.cpu_percent() / 100, process.memory_info().rss / 1e6
        after, times = await new_start(), []
        waiting = sum([len(each.pending) async for each in client.list(state="running")])
        checks.expect("pending", waiting, calls)
        for number, handle in enumerate(handles[:: max(calls // 51, 1)]):
            [call] = (await handle.status()).pending
            times.append(await timed(client.complete(call.token, number)))
            checks.expect("result", await handle.result(), number)
    figures = {"cpu": cpu, "resident_mb": resident, "before": before, "after": after}
    return {**figures, "completion": statistics.median(times), "slowest": max(times)}


async def _all_left(client: ramet.Client) -> bool:
    return not any(worker.instances for worker in await client.workers())


async def deferred(db: str, scale: float = 1) -> dict[str, float]:
    """The time until the root's result, and until every deferred call has been made."""
    children = SHAPES["fanout"].scaled(scale).children
    async with ramet.Worker(db, [flows]) as worker:
        for count in (1, children):
            flows.noted.clear()
            gc.collect()
            began = time.perf_counter()
            total = await worker.client.run(flows.deferring_fanout, count)
            result = time.perf_counter() - began
            while len(flows.noted) < count:
                await asyncio.sleep(0.002)
            seconds = time.perf_counter() - began
    checks.expect("sum", total, checks.sum_of_children(children, 3))
    checks.expect("deferred calls", sorted(flows.noted), list(range(children)))
    return {"result": result, "seconds": seconds}
