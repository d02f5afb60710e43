"""Work under a concurrency limit, under a rate, and beside a full key."""

import asyncio
import bisect
import contextlib
import os
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import psutil

import ramet
from benchmarks import checks
from benchmarks.trials import flows
from benchmarks.trials.processes import workers
from benchmarks.trials.width import IDLE_SECONDS

_CALLS_PER_ROOT = 1000


@contextlib.contextmanager
def _stamps() -> Iterator[dict[int, float]]:
    """After the block: when `flows.stamp` ran for each number."""
    times: dict[int, float] = {}
    with tempfile.TemporaryDirectory() as folder:
        path = os.environ[flows.STAMPS] = f"{folder}/stamps"
        yield times
        lines = map(str.split, Path(path).read_text().splitlines())
        times.update((int(number), float(at)) for number, at in lines)


async def fanout(db: str, children: int, count: int, limited: int) -> dict[str, float]:
    async with ramet.Client(db) as client, workers(db, count):
        await client.run(flows.limited_fanout, 10, bool(limited))
        began = time.perf_counter()
        total = await client.run(flows.limited_fanout, children, bool(limited))
        seconds = time.perf_counter() - began
    checks.expect("sum", total, checks.sum_of_children(children, 1))
    return {"seconds": seconds}


async def paced(db: str, calls: int) -> dict[str, float]:
    with _stamps() as stamps:
        async with ramet.Client(db) as client, workers(db, 3):
            await client.run(flows.paced, calls)
    checks.expect("calls", len(stamps), calls)
    times, rate = sorted(stamps.values()), flows.pace.rate or 0
    most = max(bisect.bisect_left(times, at + 1) - first for first, at in enumerate(times))
    checks.expect("starts over the rate", max(most - rate, 0), 0)
    # The first second's starts come at once, so each is compared with the one that takes its turn.
    period = statistics.mean(later - at for at, later in zip(times, times[rate:], strict=False))
    return {"share": 1 / period, "most": most}


async def crowded(db: str, calls: int) -> dict[str, float]:
    async def waiting() -> int:
        return sum(limit.waiting for limit in await client.limits())

    sent = []
    with _stamps() as stamps:
        async with ramet.Client(db) as client, workers(db, 1) as [worker]:
            for first in range(0, calls, _CALLS_PER_ROOT):
                size = min(_CALLS_PER_ROOT, calls - first)
                await client.start(flows.crowd, size)
                while await waiting() < first + size - 1:
                    await asyncio.sleep(0.1)
            process = psutil.Process(worker.pid)
            process.cpu_percent()
            await asyncio.sleep(IDLE_SECONDS)
            cpu, resident = process.cpu_percent() / 100, process.memory_info().rss / 1e6
            for number in range(21):
                sent.append(time.time())
                await client.run(flows.on_another_key, number)
            checks.expect("calls that wait", await waiting(), calls - 1)
    delays = [stamps[number] - at for number, at in enumerate(sent)]
    return {"median": statistics.median(delays), "cpu": cpu, "resident_mb": resident}
