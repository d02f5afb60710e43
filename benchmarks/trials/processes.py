"""Trials whose workers are processes of their own. Run as a program, this is such a worker."""

import asyncio
import contextlib
import logging
import os
import resource
import statistics
import sys
import tempfile
import time
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator
from pathlib import Path

import ramet
from benchmarks import checks
from benchmarks.trials import flows

LEASE = 10


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / 1e6 if sys.platform == "darwin" else peak * 1024 / 1e6


@contextlib.asynccontextmanager
async def workers(db: str, count: int, slots: int = 1000) -> AsyncIterator[list[Process]]:
    command = sys.executable, "-m", "benchmarks.trials.processes", db, str(slots)
    started = [await asyncio.create_subprocess_exec(*command, stdout=PIPE) for _ in range(count)]
    try:
        for process in started:
            checks.expect("a worker's greeting", await process.stdout.readline(), b"ready\n")
        yield started
    finally:
        for process in started:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
            await process.wait()


async def recover(db: str, children: int) -> dict[str, float]:
    """Kill the worker, let its lease run out, and time the next until the parent moves again."""
    async with ramet.Client(db) as client:
        async with workers(db, 1):
            handle = await client.start(flows.wide_with_progress, children)
            while (await handle.query(flows.progress) or 0) < 0.9 * children:
                await asyncio.sleep(0.05)
        await asyncio.sleep(LEASE)
        done = await handle.query(flows.progress)
        checks.expect("the state after the kill", (await handle.status()).state, "running")
        async with workers(db, 1):
            began = time.perf_counter()
            while await handle.query(flows.progress) == done:
                await asyncio.sleep(0.05)
            seconds = time.perf_counter() - began
            checks.expect("sum", await handle.result(), checks.sum_of_children(children, 1))
    return {"seconds": seconds}


async def spread(db: str, children: int, count: int) -> dict[str, float]:
    async with ramet.Client(db) as client, workers(db, count, slots=50):
        await client.run(flows.spread, 1)
        began = time.perf_counter()
        checks.expect("children", await client.run(flows.spread, children), children)
        return {"seconds": time.perf_counter() - began}


async def wake(db: str, signals: int) -> dict[str, float]:
    """From before the signal is sent until its activity runs in the worker's process."""
    with tempfile.TemporaryDirectory() as folder:
        stamps = Path(os.environ.setdefault(flows.STAMPS, f"{folder}/stamps"))
        async with ramet.Client(db) as client, workers(db, 1):
            handles = [await client.start(flows.listener, 1) for _ in range(signals)]
            # By now each has been released, so the time includes claiming and replaying it.
            await asyncio.sleep(8)
            sent = []
            for number, handle in enumerate(handles):
                sent.append(time.time())
                await handle.signal(flows.ping, number)
                await asyncio.sleep(0.1)
                await handle.result()
        lines = [line.split() for line in stamps.read_text().splitlines()]
    checks.expect("signals acted on", [int(number) for number, _ in lines], list(range(signals)))
    delays = [float(at) - sent[int(number)] for number, at in lines]
    return {"median": statistics.median(delays), "slowest": max(delays)}


async def _serve(db: str, slots: str) -> None:
    if flows.OUTAGE in os.environ:
        # Each of the holds would be logged with its traceback.
        logging.disable(logging.ERROR)
    async with ramet.Worker(
        db, [flows], max_activities=int(slots), lease=LEASE, tune_gc=True
    ) as worker:
        print("ready", flush=True)
        await worker.serve()


if __name__ == "__main__":
    asyncio.run(_serve(*sys.argv[1:]))
