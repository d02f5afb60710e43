"""When a child is asked to cancel, and what whoever waits for it sees."""

import asyncio
import contextlib
import logging
import random

import pytest

import ramet
from tests.support.label_flows import (
    HOUR,
    cold_only,
    echo,
    ending,
    go,
    hold,
    make,
    note,
    serving,
    tidy,
    waits,
)
from tests.support.statuses import kinds, recorded, states
from tests.support.waiting import deadlines, status_where, until
from tests.support.world import World


@ramet.workflow
async def reluctant() -> str:
    """Once asked to cancel, it ends as `go` tells it to."""
    try:
        await note("child waits")
        await asyncio.sleep(HOUR)
    except asyncio.CancelledError:
        await note("child was asked")
        match await go.receive():
            case "completed":
                return "finished anyway"
            case "failed":
                raise ValueError("cleanup broke") from None
        raise


async def by_task(child):
    task = asyncio.ensure_future(child())
    await go.receive()
    task.cancel()
    try:
        await task
    except asyncio.CancelledError:
        return "CancelledError"
    except ramet.ChildError as error:
        return error.state
    return "completed"


async def by_timeout(child):
    async def expire():
        await go.receive()
        timeout.reschedule(asyncio.get_running_loop().time())

    try:
        async with asyncio.timeout(None) as timeout:
            expiring = asyncio.create_task(expire())
            return await ending(child())
    except TimeoutError:
        await expiring
        return "TimeoutError"


async def by_handle(child):
    handle = await child.start()
    await go.receive()
    handle.cancel("changed my mind")
    return await ending(handle.result())


WAYS = {"task": by_task, "timeout": by_timeout, "handle": by_handle}


@ramet.workflow
async def canceller(way: str, patient: bool, timeout: float | None) -> str:
    id = f"{ramet.current_workflow().id}'s"
    seen = await WAYS[way](reluctant.options(id=id, wait_for_cancellation=patient, timeout=timeout))
    await note("parent went on")
    await go.receive()
    return seen


@pytest.mark.parametrize("child_ending", ["cancelled", "completed", "timed_out", "terminated"])
@pytest.mark.parametrize("patient", [False, True], ids=["at once", "wait_for_cancellation"])
@pytest.mark.parametrize("way", ["task", "handle"])
@cold_only
async def test_any_ending_may_follow_a_request_and_replay_agrees(db, way, patient, child_ending):
    world = World()
    async with serving(world, db, canceller, reluctant) as client:
        for seconds in deadlines():
            world.begun.clear()
            limit = seconds if child_ending == "timed_out" else None
            parent = await client.start(canceller, way, patient, limit)
            child = client.get(f"{parent.id}'s")
            await status_where(child, lambda s: s.closed_at or "child waits" in world.begun)
            await parent.signal(go, "cancel it")
            await status_where(child, lambda s: s.closed_at or "child was asked" in world.begun)
            if "child was asked" in world.begun:
                break
            await parent.terminate()

        if child_ending != "timed_out":
            if patient:
                assert "parent went on" not in world.begun
            else:
                await world.reaches("parent went on")
            await (
                child.terminate()
                if child_ending == "terminated"
                else child.signal(go, child_ending)
            )
        assert (await child.wait()).state == child_ending
        await world.reaches("parent went on")

    async with serving(world, db, canceller, reluctant) as client:
        parent = client.get(parent.id)
        await parent.signal(go, "return")
        seen = await parent.result()
        assert (await kinds(parent, "child_"))[-1] == f"child_{child_ending}"
    if way == "handle":
        assert seen == (child_ending if patient else "cancelled")
    else:
        assert seen == "CancelledError"


@pytest.mark.parametrize("patient", [False, True], ids=["at once", "wait_for_cancellation"])
async def test_a_child_that_was_failing_when_it_was_asked_still_ends_failed(db, patient):
    @ramet.workflow
    async def failing() -> None:
        await make("slow")
        raise ValueError("its own reason")

    @ramet.workflow
    async def parent() -> str:
        handle = await failing.options(id="child", wait_for_cancellation=patient).start()
        await go.receive()
        handle.cancel()
        await note("asked")
        return await ending(handle.result())

    world = World()
    async with serving(world, db, parent, failing) as client:
        handle = await client.start(parent)
        await world.reaches("undo slow")
        await handle.signal(go, "cancel it")
        await world.reaches("asked")
        world.release("undo slow")
        assert await handle.result() == ("failed" if patient else "cancelled")
        assert (await client.get("child").status()).state == "failed"


@pytest.mark.parametrize("patient", [False, True], ids=["at once", "wait_for_cancellation"])
async def test_asyncio_timeout_cancels_the_child_that_it_surrounds(db, patient):
    world = World()
    async with serving(world, db, canceller, reluctant) as client:
        parent = await client.start(canceller.options(id="it"), "timeout", patient, None)
        await world.reaches("child waits")
        await parent.signal(go, "expire")
        await world.reaches("child was asked")
        if patient:
            assert "parent went on" not in world.begun
        else:
            await world.reaches("parent went on")
        await client.get("it's").signal(go, "failed")
        await parent.signal(go, "return")
        assert await parent.result() == "TimeoutError"
        assert (await client.get("it's").status()).state == "cancelled"


@pytest.mark.parametrize("through", ["call", "handle"])
async def test_cancelling_a_parent_cancels_the_child_that_it_awaits(db, through):
    @ramet.workflow
    async def parent() -> None:
        child = tidy.options(id="child")
        await (child("a") if through == "call" else (await child.start("a")).result())

    world = World()
    async with serving(world, db, parent) as client:
        handle = await client.start(parent)
        await world.reaches("a waits")
        await handle.cancel("order withdrawn")
        assert (await handle.wait()).state == "cancelled"
        assert (await client.get("child").status()).state == "cancelled"
    assert world.begun == ["a", "a waits", "a cleans up", "undo a"]


async def test_the_reason_for_a_cancel_reaches_the_childs_status(db):
    @ramet.workflow
    async def parent() -> None:
        handle = await waits.options(id="child", wait_for_cancellation=True).start("child")
        handle.cancel("out of stock")
        await ending(handle.result())

    async with serving(World(), db, parent) as client:
        await client.run(parent)
        assert "out of stock" in (await client.get("child").status()).cause


async def test_cancelling_a_closed_child_does_nothing(db):
    @ramet.workflow
    async def builds() -> str:
        return await make("effect")

    @ramet.workflow
    async def parent() -> str:
        handle = await builds.options(id="child").start()
        await handle.result()
        handle.cancel()
        ramet.instance("child").cancel()
        await note("goes on")
        return await handle.result()

    world = World()
    async with serving(world, db, parent, builds) as client:
        assert await client.run(parent) == "effect"
        assert await client.get("child").cancel() is False
        assert (await client.get("child").status()).state == "completed"
    assert world.effects == ["effect"]


async def test_a_task_cancelled_while_its_child_is_being_started_cancels_that_child(db):
    @ramet.workflow
    async def parent() -> None:
        called = asyncio.ensure_future(tidy.options(id="called")("called"))
        started = asyncio.ensure_future(tidy.options(id="started").start("started"))
        await asyncio.sleep(0)
        called.cancel()
        started.cancel()
        await go.receive()

    world = World()
    async with serving(world, db, parent) as client:
        await recorded(await client.start(parent), "child_cancelled", 2)
        assert await states(client, workflow="tidy") == {
            "called": "cancelled",
            "started": "cancelled",
        }
    assert world.effects == []


async def test_cancelling_a_wait_for_what_is_not_an_attached_child_only_stops_the_waiting(db):
    @ramet.workflow
    async def parent() -> None:
        await asyncio.gather(
            waits.options(id="abandoned", parent_close="abandon")("abandoned"),
            ramet.instance("stranger").result(),
        )

    world = World()
    async with serving(world, db, parent) as client:
        stranger = await client.start(waits.options(id="stranger"), "stranger")
        handle = await client.start(parent)
        await world.reaches("abandoned", "stranger")
        await handle.cancel()
        assert (await handle.wait()).state == "cancelled"

        with pytest.raises(TimeoutError):
            await stranger.result(timeout=0.01)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(stranger.result(), 0.01)

        for id in ("abandoned", "stranger"):
            await client.get(id).signal(go, "unharmed")
            assert await client.get(id).result() == "unharmed"


async def test_cancelling_a_wait_by_id_for_ones_own_child_only_stops_the_waiting(db):
    @ramet.workflow
    async def parent() -> str:
        handle = await waits.start("child")
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(ramet.instance(handle.id).result(), 0.01)
        await handle.signal(go, "unharmed")
        return await handle.result()

    async with serving(World(), db, parent) as client:
        assert await client.run(parent) == "unharmed"


async def test_an_explicit_cancel_reaches_an_abandoned_child_and_any_instance_by_id(db):
    @ramet.workflow
    async def parent() -> list[str]:
        handle = await waits.options(id="abandoned", parent_close="abandon").start("x")
        handle.cancel()
        ramet.instance("stranger").cancel("from a workflow")
        return [await ending(handle.result()), await ending(ramet.instance("stranger").result())]

    async with serving(World(), db, parent) as client:
        await client.start(waits.options(id="stranger"), "x")
        assert await client.run(parent) == ["cancelled", "cancelled"]
        assert (await client.get("abandoned").wait()).state == "cancelled"


async def test_a_shielded_child_outlives_the_cancellation_of_its_waiter(db):
    @ramet.workflow
    async def parent() -> str:
        child = asyncio.ensure_future(waits.options(id="child")("child"))
        try:
            return await asyncio.shield(child)
        except asyncio.CancelledError:
            await note("parent was asked")
            return await child

    world = World()
    async with serving(world, db, parent) as client:
        handle = await client.start(parent)
        await world.reaches("child")
        await handle.cancel()
        await world.reaches("parent was asked")
        await client.get("child").signal(go, "unharmed")
        assert await handle.result() == "unharmed"


async def test_a_child_cancelled_along_with_its_parent_is_asked_once(db, caplog):
    @ramet.workflow
    async def counts() -> int:
        try:
            await hold("child waits")
        except asyncio.CancelledError:
            await note("child was asked")
            await go.receive()
        return asyncio.current_task().cancelling()

    @ramet.workflow
    async def parent() -> str:
        handle = await counts.options(id="child", parent_close="cancel").start()
        try:
            await handle.result()
        except asyncio.CancelledError:
            handle.cancel()
            handle.cancel()
            assert asyncio.current_task().uncancel() == 0
            return await asyncio.shield(hold("cleanup"))

    world = World()
    async with serving(world, db, parent, counts) as client:
        handle = await client.start(parent)
        await world.reaches("child waits")
        await asyncio.gather(handle.cancel(), client.get("child").cancel(), handle.cancel())
        await world.reaches("cleanup", "child was asked")
        world.release("cleanup")
        await recorded(handle, "activity_completed")
        await client.get("child").signal(go, "on")
        assert await client.get("child").result() == 1
        assert (await handle.wait()).state == "completed"
    assert [r.getMessage() for r in caplog.records if r.levelno >= logging.WARNING] == []


async def test_a_cancel_around_the_finish_leaves_one_ending_and_says_if_it_came_too_late(db):
    @ramet.workflow
    async def short(label: str) -> str:
        await make(label)
        return await hold(label + " ends")

    async def race(label, delay):
        handle = await client.start(short, label)
        await until(lambda: f"{label} ends" in world.begun)
        asyncio.get_running_loop().call_later(0.02, world.release, f"{label} ends")
        if delay is None:
            await handle.wait()
        await asyncio.sleep(delay or 0)
        accepted = await handle.cancel()
        state = (await handle.wait()).state
        return handle.id, label, accepted, state

    seeded = random.Random(1)
    delays = [None, *(seeded.uniform(0, 0.08) for _ in range(39))]
    world = World()
    async with serving(world, db, short) as client:
        races = await asyncio.gather(*(race(str(n), delay) for n, delay in enumerate(delays)))
        await client.run(echo, "any late request has had time to arrive")
        final = await states(client, workflow="short")

    for id, label, accepted, state in races:
        assert final[id] == state
        assert state in (("cancelled", "completed") if accepted else ("completed",))
        assert (label in world.effects) == (state == "completed")
    assert races[0][2] is False
