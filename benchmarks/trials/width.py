"""Very many children or instances on one worker."""

import asyncio
import statistics
import time
from collections.abc import Awaitable

import psutil

import ramet
from benchmarks import checks
from benchmarks.trials import flows
from benchmarks.trials.processes import peak_megabytes, workers

# Long enough for a worker to have been through each of its periodic chores.
IDLE_SECONDS = 12


async def timed(work: Awaitable[object]) -> float:
    began = time.perf_counter()
    await work
    return time.perf_counter() - began


async def wide(db: str, children: int) -> dict[str, float]:
    async with ramet.Worker(db, [flows]) as worker:
        await worker.client.run(flows.wide, 1)
        began = time.perf_counter()
        total = await worker.client.run(flows.wide, children)
        seconds = time.perf_counter() - began
    checks.expect("sum", total, checks.sum_of_children(children, 1))
    return {"seconds": seconds, "peak_mb": peak_megabytes()}


async def beside(db: str, children: int) -> dict[str, float]:
    """Run a workflow of three activities again and again while a wide one runs."""
    stalls, times = [], []

    async def watch_loop() -> None:
        while True:
            stalls.append(await timed(asyncio.sleep(0.01)) - 0.01)

    async with ramet.Worker(db, [flows]) as worker:
        await worker.client.run(flows.wide, 1)
        watcher = asyncio.create_task(watch_loop())
        big = asyncio.create_task(worker.client.run(flows.wide, children))
        while not big.done():
            times.append(await timed(worker.client.run(flows.chain, 0, 3)))
        watcher.cancel()
    checks.expect("sum", big.result(), checks.sum_of_children(children, 1))
    return {"median": statistics.median(times), "slowest": max(times), "stall": max(stalls)}


async def sleepers(db: str, instances: int) -> dict[str, float]:
    async def new_start() -> float:
        return statistics.median([await timed(client.run(flows.chain, 0, 1)) for _ in range(51)])

    async with ramet.Client(db) as client, workers(db, 1) as [worker]:
        before = await new_start()
        for first in range(0, instances, 5000):
            count = min(5000, instances - first)
            await asyncio.gather(*(client.start(flows.sleeper) for _ in range(count)))
        while await anext(client.list(state="pending"), None):
            await asyncio.sleep(1)
        process = psutil.Process(worker.pid)
        process.cpu_percent()
        await asyncio.sleep(IDLE_SECONDS)
        cpu, resident = process.cpu_percent() / 100, process.memory_info().rss / 1e6
        after = await new_start()
        checks.expect("asleep", sum([1 async for _ in client.list(state="running")]), instances)
    return {"cpu": cpu, "resident_mb": resident, "before": before, "after": after}
