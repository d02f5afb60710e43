"""`suspend` pauses an instance, its timers and its undos until `resume`."""

import asyncio
import time

import pytest

import ramet
from tests.support.flows import (
    FOR_EVER,
    completes,
    fails,
    make,
    proceed,
    settle,
    stage,
    visit,
    waits,
)
from tests.support.statuses import outcome, reaches_state, state_of
from tests.support.waiting import status_where, until


async def suspend(handle, **options):
    await handle.suspend("looking into it", **options)
    await reaches_state(handle, "suspended")


async def test_a_running_attempt_finishes_and_nothing_new_starts(db):
    async with stage(db) as (client, world):
        world.hold("make a")
        handle = await client.start(completes, "a", "b")
        await world.reaches("make a")
        await suspend(handle)
        world.release("make a")
        await settle(client)
        assert world.begun == world.finished == ["make a"]
        assert (await handle.status()).state == "suspended"

        await handle.resume()
        assert await handle.result() == "done"
        assert world.begun == ["make a", "make b"]


async def test_a_failed_attempt_is_not_retried_while_suspended(db):
    @ramet.workflow
    async def flow() -> None:
        await make.options(retry=FOR_EVER)("a")

    async with stage(db, flow) as (client, world):
        world.hold("make a")
        world.broken.add("make a")
        handle = await client.start(flow)
        await world.reaches("make a")
        await suspend(handle)
        await settle(client)
        world.release("make a")
        await asyncio.sleep(0.05)
        await settle(client)
        assert world.begun == ["make a"]

        world.broken.clear()
        await handle.resume()
        await handle.result(timeout=30)
        assert [call.attempt for call in world.calls["make a"]] == [1, 2]


async def test_a_call_that_waits_for_a_slot_does_not_start_while_suspended(db):
    @ramet.workflow
    async def flow() -> None:
        await asyncio.gather(make("running"), make("queued"))

    async with stage(db, flow, max_activities=1) as (client, world):
        world.hold("make running")
        handle = await client.start(flow)
        await world.reaches("make running")
        await suspend(handle)
        world.release("make running")
        await settle(client)
        assert world.begun == ["make running"]

        await handle.resume()
        await handle.result(timeout=30)
        assert world.effects == ["queued", "running"]


async def test_an_unwind_starts_no_undo_while_suspended(db):
    async with stage(db) as (client, world):
        world.hold("undo c", "undo b")
        handle = await client.start(fails, "a", "b", "c")
        await world.reaches("undo c")
        await suspend(handle)
        world.release("undo c")
        await settle(client)
        assert (world.undone, world.running) == (["c"], [])

        await handle.resume()
        await world.reaches("undo b")
        assert (await handle.status()).state == "compensating"
        world.release("undo b")
        assert outcome(await handle.wait()) == ("failed", "completed")


async def test_an_instance_suspended_before_it_began_waits_through_a_restart(db):
    async with ramet.Client(db) as client:
        await suspend(await client.start(completes.options(id="flow"), "a"))
    async with stage(db) as (client, world):
        await settle(client)
        assert (await state_of(client, "flow"), world.begun) == ("suspended", [])
        await client.get("flow").resume()
        assert await client.get("flow").result(timeout=30) == "done"


@pytest.mark.parametrize("clock", ["timer", "deadline"])
async def test_timers_and_deadlines_pause_and_keep_what_was_left(db, clock):
    @ramet.workflow
    async def flow(seconds: float) -> None:
        await asyncio.gather(asyncio.sleep(seconds), visit(f"{seconds} started"))

    async with stage(db, flow) as (client, world):
        # A busy machine may use up a short wait before the suspension lands.
        for seconds in (0.4, 2.0, 10.0):
            began = time.monotonic()
            if clock == "timer":
                handle = await client.start(flow, seconds)
                await world.reaches(f"visit {seconds} started")
            else:
                handle = await client.start(flow.options(timeout=seconds), 3600)
            await handle.suspend("pause")
            await status_where(handle, lambda s: s.state == "suspended" or s.closed_at)
            left = seconds - (time.monotonic() - began)
            if left > 0.1:
                break

        await asyncio.sleep(seconds)
        assert (await handle.status()).state == "suspended"
        resumed = time.monotonic()
        await handle.resume()
        status = await handle.wait(timeout=30)
        assert status.state == ("completed" if clock == "timer" else "timed_out")
        assert time.monotonic() - resumed > left - 0.02


async def test_signals_and_childrens_results_wait_while_children_keep_running(db):
    @ramet.workflow
    async def parent() -> list[str]:
        async def then_visit(name, waiting):
            value = await waiting
            await visit(name)
            return value

        child = waits.options(id="child")("a")
        return await asyncio.gather(then_visit("x", child), then_visit("y", proceed.receive()))

    async with stage(db, parent) as (client, world):
        handle = await client.start(parent)
        await world.reaches("visit a waits")
        await suspend(handle)
        await handle.signal(proceed, "to the parent")
        await client.get("child").signal(proceed, "to the child")
        await client.get("child").result(timeout=30)
        await settle(client)
        assert not {"visit x", "visit y"} & set(world.begun)

        await handle.resume()
        assert await handle.result() == ["to the child", "to the parent"]


async def test_a_tree_is_suspended_and_resumed_as_one(db):
    @ramet.workflow
    async def middle() -> str:
        await waits.options(id="abandoned", parent_close="abandon").start("b")
        return await waits.options(id="leaf")("a")

    @ramet.workflow
    async def root() -> str:
        return await middle.options(id="middle")()

    async with stage(db, root, middle) as (client, world):
        handle = await client.start(root)
        await world.reaches("visit a waits", "visit b waits")
        await suspend(handle, tree=True)
        await reaches_state(client.get("middle"), "suspended")
        await reaches_state(client.get("leaf"), "suspended")
        await client.get("leaf").signal(proceed, "on")

        await handle.resume()
        await reaches_state(handle, "running")
        await settle(client)
        assert await state_of(client, "leaf") == "suspended"
        assert await state_of(client, "abandoned") == "running"

        await handle.resume(tree=True)
        assert await handle.result(timeout=30) == "on"


async def test_a_cancel_ends_a_suspension(db):
    async with stage(db) as (client, world):
        handle = await client.start(waits, "a")
        await world.reaches("visit a waits")
        await suspend(handle)
        await handle.cancel()
        assert outcome(await handle.wait(timeout=30)) == ("cancelled", "completed")
        assert "visit a cleans up" in world.finished


async def test_a_cancel_ends_the_suspension_of_an_unwind(db):
    async with stage(db) as (client, world):
        world.hold("undo b")
        handle = await client.start(fails, "a", "b")
        await world.reaches("undo b")
        await suspend(handle)
        world.release("undo b")
        await handle.cancel()
        assert outcome(await handle.wait(timeout=30)) == ("failed", "completed")


@pytest.mark.parametrize(
    ("policy", "state"), [("terminate", "terminated"), ("cancel", "cancelled")]
)
async def test_a_close_policy_ends_a_suspension(db, policy, state):
    @ramet.workflow
    async def parent() -> None:
        await waits.options(id="child", parent_close=policy).start("a")
        await proceed.receive()

    async with stage(db, parent) as (client, world):
        handle = await client.start(parent)
        await world.reaches("visit a waits")
        await suspend(client.get("child"))
        await handle.signal(proceed, "return")
        await handle.result(timeout=30)
        assert outcome(await client.get("child").status()) == (state, "completed")


async def test_a_parent_that_waits_to_close_names_its_suspended_child(db):
    @ramet.workflow
    async def parent() -> None:
        await completes.options(id="the-child")("a", "b")
        raise ValueError

    async with stage(db, parent) as (client, world):
        world.hold("undo b")
        handle = await client.start(parent)
        await world.reaches("undo b")
        await suspend(client.get("the-child"))
        world.release("undo b")
        assert "the-child" in (await status_where(handle, lambda status: status.blocked)).blocked

        await client.get("the-child").resume()
        status = await handle.wait(timeout=30)
        assert (outcome(status), status.blocked) == (("failed", "completed"), None)


async def test_suspend_and_resume_are_safe_to_repeat(db):
    async with stage(db) as (client, world):
        handle = await client.start(waits, "a")
        await until(lambda: world.effects)
        await handle.resume()
        await suspend(handle)
        await suspend(handle)
        await handle.resume()
        await handle.signal(proceed, "on")
        assert await handle.result(timeout=30) == "on"


async def test_a_suspended_instance_can_be_terminated(db):
    async with stage(db) as (client, world):
        handle = await client.start(waits, "a")
        await world.reaches("visit a waits")
        await suspend(handle)
        assert await handle.terminate() is True
        assert outcome(await handle.status()) == ("terminated", "failed")
        async with asyncio.timeout(30):
            assert (await handle.undo("clean up")).compensation == "completed"


async def test_signals_keep_their_order_through_suspensions(db):
    @ramet.workflow
    async def flow() -> str:
        return "".join([await proceed.receive() for _ in range(9)])

    async with stage(db, flow) as (client, _):
        handle = await client.start(flow)
        for before, during, again in ("abc", "def", "ghi"):
            await handle.signal(proceed, before)
            await handle.suspend("pause")
            await handle.signal(proceed, during)
            await handle.signal(proceed, again)
            await handle.resume()
        assert await handle.result(timeout=30) == "abcdefghi"


@pytest.mark.parametrize("stop", ["cancel", "terminate"])
async def test_a_result_that_came_during_a_suspension_is_not_forgotten(db, stop):
    @ramet.workflow
    async def parent() -> None:
        await asyncio.gather(make("a"), completes.options(id="child")("b"))

    async with stage(db, parent) as (client, world):
        world.hold("make a", "make b")
        handle = await client.start(parent)
        await world.reaches("make a", "make b")
        await suspend(handle)
        world.release("make a", "make b")
        await client.get("child").result(timeout=30)
        await settle(client)

        await getattr(handle, stop)()
        if stop == "terminate":
            await status_where(handle, lambda s: {i.result for i in s.stranded} == {"A", "B"})
            await handle.undo("clean up")
        assert (await handle.wait(timeout=30)).compensation == "completed"
        assert sorted(world.begun) == ["make a", "make b", "undo a", "undo b"]


async def test_cancelling_the_root_of_a_suspended_tree_unwinds_all_of_it(db):
    @ramet.workflow
    async def nested(depth: int) -> None:
        await make(str(depth))
        await (nested(depth - 1) if depth else waits.options(id="leaf")("leaf"))

    async with stage(db, nested) as (client, world):
        handle = await client.start(nested, 2)
        await world.reaches("visit leaf waits")
        await suspend(handle, tree=True)
        await reaches_state(client.get("leaf"), "suspended")
        await handle.cancel()
        assert outcome(await handle.wait(timeout=30)) == ("cancelled", "completed")
        assert world.undone == ["leaf", "0", "1", "2"]
