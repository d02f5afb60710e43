"""How long a request and a stream's item take, with the worker in a process of its own."""

import asyncio
import statistics
import time

import ramet
from benchmarks import checks
from benchmarks.trials import flows
from benchmarks.trials.processes import workers


async def request(db: str, count: int) -> dict[str, float]:
    """From before a request is sent to an idle instance, until its answer is back."""
    async with ramet.Client(db) as client, workers(db, 1):
        handles = [await client.start(flows.doubler) for _ in range(count)]
        # By now each has been released, so the time includes claiming and replaying it.
        await asyncio.sleep(8)
        times = []
        for number, handle in enumerate(handles):
            began = time.perf_counter()
            answer = await handle.request(flows.double, number)
            times.append(time.perf_counter() - began)
            checks.expect("the answer", answer, 2 * number)
            await asyncio.sleep(0.1)
    return {"median": statistics.median(times), "slowest": max(times)}


async def stream(db: str, count: int) -> dict[str, float]:
    """From an activity's write until a reader has the item."""
    async with ramet.Client(db) as client, workers(db, 1):
        handle = await client.start(flows.clock, count)
        delays = [time.time() - item.value async for item in handle.stream(flows.times)]
    checks.expect("items", len(delays), count)
    return {"median": statistics.median(delays), "slowest": max(delays)}
