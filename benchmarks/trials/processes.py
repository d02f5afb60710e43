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
    async with ramet.Worker(db, [flows], max_activities=int(slots)) as worker:
        print("ready", flush=True)
        await worker.serve()


if __name__ == "__main__":
    asyncio.run(_serve(*sys.argv[1:]))
