"""A deadline does not depend on the worker that has the code."""

import asyncio

import ramet
from tests.support.processes import WorkerProcess
from tests.support.waiting import status_where


@ramet.workflow(timeout=3)
async def sleeps_too_long() -> None:
    await asyncio.Event().wait()


@ramet.workflow
async def nothing() -> None:
    pass


async def test_any_worker_times_out_an_instance_whose_own_worker_was_killed(store_db):
    async with ramet.Worker(store_db, [], lease=0.5) as stranger:
        with WorkerProcess(store_db, __name__, lease=0.5, tuning={"linger": 600}) as own:
            await stranger.client.run(nothing)
            handle = await stranger.client.start(sleeps_too_long)
            await status_where(handle, lambda status: status.state != "pending")
            own.kill()
        assert (await handle.wait(30)).state == "timed_out"
