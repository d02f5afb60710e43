"""Very many children that are held, and then retried."""

import asyncio
import os
import statistics
import tempfile
import time
from pathlib import Path

import psutil

import ramet
from benchmarks import checks
from benchmarks.trials import flows
from benchmarks.trials.processes import workers
from benchmarks.trials.width import IDLE_SECONDS, timed


async def held(db: str, children: int) -> dict[str, float]:
    async def new_start() -> float:
        return statistics.median([await timed(client.run(flows.chain, 0, 1)) for _ in range(51)])

    with tempfile.TemporaryDirectory() as folder:
        outage = Path(folder, "outage")
        outage.touch()
        os.environ[flows.OUTAGE] = str(outage)
        async with ramet.Client(db) as client, workers(db, 1) as [worker]:
            before = await new_start()
            handle = await client.start(flows.wide_and_held, children)
            while sum(group.count for group in await handle.hold_groups()) < children:
                await asyncio.sleep(1)
            process = psutil.Process(worker.pid)
            process.cpu_percent()
            await asyncio.sleep(IDLE_SECONDS)
            cpu, resident = process.cpu_percent() / 100, process.memory_info().rss / 1e6
            after = await new_start()

            outage.unlink()
            began, peak = time.perf_counter(), resident
            checks.expect("holds retried", await handle.retry(), children)
            result = asyncio.create_task(handle.result())
            while not (await asyncio.wait([result], timeout=0.1))[0]:
                peak = max(peak, process.memory_info().rss / 1e6)
            seconds = time.perf_counter() - began
    checks.expect("sum", result.result(), checks.sum_of_children(children, 1))
    idle = {"cpu": cpu, "resident_mb": resident, "before": before, "after": after}
    return {**idle, "seconds": seconds, "peak_mb": peak}
