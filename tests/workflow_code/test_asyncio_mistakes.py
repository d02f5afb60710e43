"""Uses of asyncio that cannot be durable are reported, and harm nothing else."""

import asyncio
import contextlib
import gc
import sys

import pytest

import ramet
from tests.support.label_flows import HOUR, cold_only, echo, go, note, run, serving, waits
from tests.support.statuses import recorded, states
from tests.support.waiting import until
from tests.support.world import World


@pytest.mark.parametrize(
    "real_io",
    [
        lambda: asyncio.to_thread(int),
        lambda: asyncio.start_server(print, "127.0.0.1", 0),
        lambda: asyncio.create_subprocess_exec(sys.executable, "-c", ""),
    ],
    ids=["thread", "socket", "subprocess"],
)
async def test_real_io_is_refused_with_advice_to_move_it_to_an_activity(sqlite_db, real_io):
    assert "activity" in (await run(sqlite_db, real_io)).failure.message


async def test_polling_with_sleep_zero_is_stopped_and_the_worker_goes_on(sqlite_db):
    @ramet.workflow
    async def polls() -> None:
        task = asyncio.ensure_future(note("never seen"))
        while not task.done():
            await asyncio.sleep(0)

    async with serving(World(), sqlite_db, polls) as client:
        status = await (await client.start(polls)).wait()
        assert "sleep(0)" in status.failure.message
        assert await client.run(echo, "next") == "next"


@cold_only
async def test_an_error_in_a_callback_is_not_lost(db, caplog):
    async def body():
        asyncio.get_running_loop().call_soon({}.pop, "from the callback")
        await note("goes on")

    status = await run(db, body)
    assert "from the callback" in (status.failure.message if status.failure else caplog.text)


async def test_tasks_left_running_end_with_the_workflow(db):
    async def forever():
        while True:
            await asyncio.sleep(HOUR)

    @ramet.workflow
    async def flow() -> int:
        left = [asyncio.create_task(forever()), asyncio.create_task(waits("child"))]
        await note("returns")
        return len(left)

    async with serving(World(), db, flow) as client:
        assert await client.run(flow) == 2
        assert "running" not in (await states(client)).values()
    gc.collect()


async def test_a_lock_shared_between_instances_is_an_error_and_not_a_silent_hang(sqlite_db):
    shared = asyncio.Semaphore(1)

    @ramet.workflow
    async def flow(label: str) -> None:
        await note(label)
        async with shared:
            await go.receive()

    async def complaints():
        statuses = [await handle.status() for handle in handles]
        return [str(s.blocked or s.failure) for s in statuses if s.blocked or s.failure]

    async with serving(World(), sqlite_db, flow) as client:
        handles = [await client.start(flow, label) for label in "ab"]
        for handle in handles:
            await recorded(handle, "activity_completed")
        for handle in handles:
            with contextlib.suppress(ramet.InstanceClosed):
                await handle.signal(go, "on")
        assert "shared" in " ".join(await until(complaints, timeout=10))
