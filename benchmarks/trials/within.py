"""How much an application's open transaction slows other work, on PostgreSQL."""

import statistics
import time

import psycopg

import ramet
from benchmarks import checks
from benchmarks.trials import flows
from benchmarks.trials.width import timed

_CHILDREN = 100


@ramet.workflow
async def ends_soon() -> int:
    return await flows.pause(1)


@ramet.workflow
async def wants_the_id() -> int:
    try:
        return await flows.wide.options(id="started")(1)
    except ramet.AlreadyStarted:
        return 0


async def open_transaction(db: str, seconds: float = 60) -> dict[str, float]:
    """The median time of a tree before, while and after a transaction holds a close and a start."""

    async def trees(duration: float) -> list[float]:
        times, until = [], time.monotonic() + duration
        while time.monotonic() < until:
            times.append(await timed(client.run(flows.wide, _CHILDREN)))
        return times

    async with (
        ramet.Worker(db, [flows, ends_soon, wants_the_id], tune_gc=True) as worker,
        await psycopg.AsyncConnection.connect(db.partition("?schema=")[0]) as connection,
    ):
        client = worker.client
        before = await trees(seconds / 4)
        signalled = await client.start(ends_soon)
        started = await client.within(connection).start(flows.wide.options(id="started"), 1)
        await client.within(connection).get(signalled.id).signal(flows.ping, 1)
        rival = await client.start(wants_the_id)
        during = await trees(seconds)
        for handle in (signalled, rival):
            checks.expect("the state of what waits", (await handle.status()).state, "running")
        await connection.commit()
        wake = await timed(started.result())
        close = wake + await timed(signalled.result())
        checks.expect("the rival's result", await rival.result(), 0)
        after = await trees(seconds / 4)
    return {
        "before": statistics.median(before),
        "during": statistics.median(during),
        "after": statistics.median(after),
        "slowest without": max(before + after),
        "slowest during": max(during),
        "commit to result": wake,
        "commit to close": close,
    }
