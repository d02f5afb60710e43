"""Random values never swap between branches when an instance moves to another Python."""

import asyncio
import contextlib
import sys

import pytest

import ramet
from ramet.core.running import python_change
from tests.support.waiting import status_where, until

HOUR = 3600
go = ramet.Signal("go", str)
parked = ramet.Query("parked", str)


async def wait_for_as_on_3_11(work, timeout):
    timer = asyncio.get_running_loop().call_later(timeout, print)
    try:
        return await asyncio.ensure_future(work)
    finally:
        timer.cancel()


async def wait_for_as_on_3_12(work, timeout):
    timer = asyncio.get_running_loop().call_later(timeout, print)
    try:
        return await work
    finally:
        timer.cancel()


@contextlib.contextmanager
def other_python():
    old = sys.version_info < (3, 12)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(python_change, "OLD_WAIT_FOR", not old)
        patch.setattr(asyncio, "wait_for", wait_for_as_on_3_12 if old else wait_for_as_on_3_11)
        yield


async def draw(source=ramet.uuid):
    return str(source())


async def racing(source=ramet.uuid, timeout=HOUR):
    return await asyncio.gather(asyncio.wait_for(draw(source), timeout), draw(source))


async def not_racing():
    first = await draw()
    inside = await asyncio.wait_for(draw(), HOUR)
    await asyncio.sleep(0.001)
    return [first, inside, *await asyncio.gather(draw(), draw(ramet.random().random), draw())]


def workflow_of(body, draws_late=False):
    @ramet.workflow(name="draws")
    async def draws() -> str:
        if draws_late:
            parked.publish("")
            await go.receive()
        values = " ".join(await body())
        parked.publish(values)
        await go.receive()
        return values

    return draws


async def park(db, flow):
    async with ramet.Worker(db, [flow]) as worker:
        handle = await worker.client.start(flow.options(id="it"))
        await until(lambda: has_parked(handle))
        return await handle.query(parked)


async def has_parked(handle):
    return await handle.query(parked) is not None


async def finish(db, flow):
    async with ramet.Worker(db, [flow]) as worker:
        handle = worker.client.get("it")
        await handle.signal(go, "on")
        return await status_where(handle, lambda status: status.closed_at or status.blocked)


async def result(db, flow):
    async with ramet.Worker(db, [flow]) as worker:
        return await worker.client.get("it").result(timeout=30)


@pytest.mark.parametrize(
    "body",
    [
        racing,
        lambda: racing(ramet.random().random),
        lambda: racing(ramet.random().gauss),
        lambda: racing(timeout=float("inf")),
    ],
    ids=["uuid", "shared generator", "gauss", "no deadline"],
)
async def test_draws_that_could_swap_block_the_instance(sqlite_db, body):
    flow = workflow_of(body)
    drawn = await park(sqlite_db, flow)
    with other_python():
        assert "ramet.uuid()" in ((await finish(sqlite_db, flow)).blocked or "")
    assert await result(sqlite_db, flow) == drawn


async def test_draws_whose_order_is_sure_replay_the_same(sqlite_db):
    flow = workflow_of(not_racing)
    drawn = await park(sqlite_db, flow)
    with other_python():
        assert (await finish(sqlite_db, flow)).output == drawn


async def test_draws_made_after_the_move_replay_only_on_the_new_python(sqlite_db):
    flow = workflow_of(racing, draws_late=True)
    await park(sqlite_db, flow)
    with other_python():
        async with ramet.Worker(sqlite_db, [flow]) as worker:
            await worker.client.get("it").signal(go, "on")
            drawn = await until(lambda: worker.client.get("it").query(parked))
    assert "ramet.uuid()" in ((await finish(sqlite_db, flow)).blocked or "")
    with other_python():
        assert await result(sqlite_db, flow) == drawn
