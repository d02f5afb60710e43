"""What schedules cost a worker while none of them is due."""

import asyncio
import time
from datetime import UTC, datetime

import ramet
from benchmarks import checks
from benchmarks.trials import flows


async def idle(db: str, count: int, seconds: float = 10) -> dict[str, float]:
    """`cpu` is this process's CPU time over wall time. The process holds only the worker."""
    hour = (datetime.now(UTC).hour + 12) % 24
    began, used = time.perf_counter(), time.process_time()
    schedules = [
        ramet.Schedule(f"tenant {n}", flows.chain, cron=f"{n % 60} {hour} * * *", args=(n, 1))
        for n in range(count)
    ]
    async with ramet.Worker(db, [flows, *schedules]) as worker:
        declaring, declaring_cpu = time.perf_counter() - began, time.process_time() - used
        await asyncio.sleep(1)
        began, used = time.perf_counter(), time.process_time()
        await asyncio.sleep(seconds)
        cpu = (time.process_time() - used) / (time.perf_counter() - began)
        waiting = [each async for each in worker.client.schedules() if each.next_tick]
    checks.expect("schedules with a next tick", len(waiting), count)
    return {"cpu": cpu, "declaring": declaring, "declaring_cpu": declaring_cpu}
