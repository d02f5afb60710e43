"""What becomes of work that is still running when nobody wants it any more."""

import asyncio
import contextlib
import threading

import pytest

import ramet
from tests.support.flows import (
    FOR_EVER,
    completes,
    ending,
    fail,
    make,
    proceed,
    reserve,
    settle,
    stage,
    start_with_deadline,
    visit,
    waits,
)
from tests.support.statuses import outcome, reaches_state, state_of
from tests.support.waiting import until


@pytest.mark.parametrize("stop", ["cancel", "deadline", "terminate policy", "cancel policy"])
async def test_a_running_attempt_with_an_undo_finishes_and_is_then_undone(db, stop):
    @ramet.workflow
    async def parent() -> None:
        await completes.options(parent_close=stop.split()[0]).start("slow")
        await proceed.receive()

    async with stage(db, parent) as (client, world):
        world.hold("make slow")
        if stop == "deadline":
            handle = await start_with_deadline(
                client, world, completes, "slow", after=["make slow"]
            )
            await reaches_state(handle, "compensating")
        elif stop == "cancel":
            handle = await client.start(completes, "slow")
            await world.reaches("make slow")
            await handle.cancel()
            await reaches_state(handle, "compensating")
        else:
            handle = await client.start(parent)
            await world.reaches("make slow")
            await handle.signal(proceed, "return")
            await reaches_state(client.get(f"{handle.id}|completes|0"), "compensating")
        await settle(client)
        assert world.running == ["make slow"]
        assert (await handle.status()).closed_at is None

        world.release("make slow")
        assert (await handle.wait()).stranded == []
        assert world.undone == ["slow"]
        assert world.effects == []


async def test_an_attempt_that_fails_after_a_cancel_gets_no_more_retries(db):
    @ramet.workflow
    async def flow() -> None:
        await make.options(retry=FOR_EVER)("slow")

    async with stage(db, flow) as (client, world):
        world.hold("make slow")
        world.broken.add("make slow")
        handle = await client.start(flow)
        await world.reaches("make slow")
        await handle.cancel()
        await reaches_state(handle, "compensating")
        await settle(client)

        world.release("make slow")
        assert outcome(await handle.wait(timeout=30)) == ("cancelled", "none")
        assert world.begun == ["make slow"]


async def test_a_cancel_does_not_wait_out_a_back_off(db):
    @ramet.workflow
    async def flow() -> None:
        await make.options(retry=ramet.Retry(initial=3600, maximum=3600))("flaky")

    async with stage(db, flow) as (client, world):
        world.broken.add("make flaky")
        handle = await client.start(flow)
        await world.reaches("make flaky")
        await settle(client)
        await handle.cancel()
        assert outcome(await handle.wait(timeout=30)) == ("cancelled", "none")
        assert world.begun == ["make flaky"]


async def test_a_call_that_waits_for_a_slot_never_starts_after_a_cancel(db):
    @ramet.workflow
    async def flow() -> None:
        await asyncio.gather(make("running"), make("queued"))

    async with stage(db, flow, max_activities=1) as (client, world):
        world.hold("make running")
        handle = await client.start(flow)
        await world.reaches("make running")
        await handle.cancel()
        await reaches_state(handle, "compensating")

        world.release("make running")
        assert outcome(await handle.wait(timeout=30)) == ("cancelled", "completed")
        assert world.begun == ["make running", "undo running"]


async def test_a_call_on_a_queue_that_nobody_serves_does_not_hold_up_a_cancel(db):
    @ramet.workflow
    async def flow() -> None:
        await make("a")
        await asyncio.gather(make.options(queue="nowhere")("never"), visit("asked"))

    async with stage(db, flow) as (client, world):
        handle = await client.start(flow)
        await world.reaches("visit asked")
        await handle.cancel()
        assert outcome(await handle.wait(timeout=30)) == ("cancelled", "completed")
        assert world.undone == ["a"]


async def test_an_attempt_lost_with_its_worker_is_run_again_and_then_undone(db):
    async with stage(db) as (client, world):
        world.hold("make slow")
        handle = await client.start(completes.options(id="flow"), "slow")
        await world.reaches("make slow")
        await handle.cancel()
        await reaches_state(handle, "compensating")
    world.release("make slow")

    async with stage(db, world=world) as (client, _):
        assert outcome(await client.get("flow").wait(timeout=30)) == ("cancelled", "completed")
    assert world.begun == ["make slow", "make slow", "undo slow"]
    assert len({call.key for call in world.calls["make slow"]}) == 1


async def test_an_attempt_lost_before_the_cancel_came_is_also_run_again_and_undone(db):
    async with stage(db) as (client, world):
        world.hold("make slow")
        await client.start(completes.options(id="flow"), "slow")
        await world.reaches("make slow")
    world.release("make slow")
    async with ramet.Client(db) as client:
        await client.get("flow").cancel()

    async with stage(db, world=world) as (client, _):
        assert outcome(await client.get("flow").wait(timeout=30)) == ("cancelled", "completed")
    assert world.begun == ["make slow", "make slow", "undo slow"]


async def test_an_async_activity_without_an_undo_is_cancelled(db):
    @ramet.workflow
    async def flow() -> None:
        await visit("slow")

    async with stage(db, flow) as (client, world):
        world.hold("visit slow")
        handle = await client.start(flow)
        await world.reaches("visit slow")
        await handle.cancel()
        assert outcome(await handle.wait(timeout=30)) == ("cancelled", "none")
        assert await until(lambda: world.interrupted) == ["visit slow"]


async def test_an_activity_whose_undo_covers_failure_is_cancelled_and_undone(db):
    @ramet.workflow
    async def flow() -> None:
        await reserve("seat")

    async with stage(db, flow) as (client, world):
        world.hold("reserve seat")
        handle = await client.start(flow)
        await world.reaches("reserve seat")
        await handle.cancel()
        assert outcome(await handle.wait(timeout=30)) == ("cancelled", "completed")
        assert world.interrupted == ["reserve seat"]
        assert world.undone == ["seat without a result"]


@pytest.mark.parametrize("stop", ["cancel", "attempt timeout"])
async def test_an_undo_waits_for_the_thread_of_its_activity(db, stop):
    gate, log = threading.Event(), []

    @ramet.activity(retry=ramet.Retry(attempts=1), timeout=None if stop == "cancel" else 0.05)
    def write() -> None:
        log.append("began")
        gate.wait(60)
        log.append("wrote")

    @write.undo(if_failed=True)
    def erase(_: None) -> None:
        log.append("erased")

    @ramet.workflow
    async def flow() -> None:
        await write()
        await fail()

    async with stage(db, flow, write) as (client, _):
        try:
            handle = await client.start(flow)
            await until(lambda: log)
            if stop == "cancel":
                await handle.cancel()
            with pytest.raises(TimeoutError):
                await handle.wait(timeout=0.15)
        finally:
            gate.set()
        assert (await handle.wait()).compensation == "completed"
    assert log == ["began", "wrote", "erased"]


async def test_a_result_whose_caller_was_cancelled_is_undone_while_the_workflow_carries_on(db):
    @ramet.workflow
    async def flow() -> str:
        await make("wanted")
        task = asyncio.ensure_future(make("unwanted"))
        await proceed.receive()
        task.cancel()
        await visit("gave up")
        return await proceed.receive()

    async with stage(db, flow) as (client, world):
        world.hold("make unwanted")
        handle = await client.start(flow)
        await world.reaches("make unwanted")
        await handle.signal(proceed, "give up")
        await world.reaches("visit gave up")

        world.release("make unwanted")
        await until(lambda: world.undone)
        assert (await handle.status()).state == "running"
        await handle.signal(proceed, "finish")
        assert outcome(await handle.wait()) == ("completed", "completed")
        assert world.effects == ["wanted"]


async def test_work_that_the_function_did_not_wait_for_is_undone_though_it_completes(db):
    @ramet.workflow
    async def flow() -> str:
        forgotten = asyncio.ensure_future(make("forgotten"))
        await make("wanted")
        await proceed.receive()
        return f"done: {forgotten.done()}"

    async with stage(db, flow) as (client, world):
        world.hold("make forgotten")
        handle = await client.start(flow)
        await world.reaches("make forgotten")
        await handle.signal(proceed, "return")
        await settle(client)
        assert (await handle.status()).closed_at is None

        world.release("make forgotten")
        assert await handle.result() == "done: False"
        assert (world.effects, world.undone) == (["wanted"], ["forgotten"])


async def test_an_unwanted_result_is_undone_once_even_if_the_run_fails_meanwhile(db):
    @ramet.workflow
    async def flow() -> None:
        await make("first")
        task = asyncio.ensure_future(make("unwanted"))
        await proceed.receive()
        task.cancel()
        await fail("later")

    async with stage(db, flow) as (client, world):
        world.hold("make unwanted", "undo unwanted", "fail later")
        handle = await client.start(flow)
        await world.reaches("make unwanted")
        await handle.signal(proceed, "give up")
        await world.reaches("fail later")
        world.release("make unwanted")
        await world.reaches("undo unwanted")
        world.release("fail later")
        await reaches_state(handle, "compensating")
        await settle(client)
        assert "undo first" not in world.begun

        world.release("undo unwanted")
        assert outcome(await handle.wait()) == ("failed", "completed")
        assert world.begun.count("undo unwanted") == 1
        assert world.undone == ["unwanted", "first"]


@ramet.workflow
async def stubborn(name: str) -> str:
    await make(name)
    with contextlib.suppress(asyncio.CancelledError):
        await visit(f"{name} waits")
        await asyncio.Event().wait()
    return "finished anyway"


@pytest.mark.parametrize("wait", [False, True])
async def test_a_cancelled_childs_result_stays_only_if_it_was_delivered(db, wait):
    @ramet.workflow
    async def parent() -> str:
        child = await stubborn.options(id="child", wait_for_cancellation=wait).start("a")
        await proceed.receive()
        child.cancel("never mind")
        try:
            return await child.result()
        except ramet.ChildError as error:
            return error.state

    async with stage(db, parent, stubborn) as (client, world):
        handle = await client.start(parent)
        await world.reaches("visit a waits")
        await handle.signal(proceed, "cancel it")
        assert await handle.result() == ("finished anyway" if wait else "cancelled")
        assert await state_of(client, "child") == ("completed" if wait else "cancelled")
        assert world.effects == (["a"] if wait else [])


@pytest.mark.parametrize("wait", [False, True])
async def test_a_child_that_completes_after_its_caller_was_cancelled_is_undone(db, wait):
    @ramet.workflow
    async def parent() -> None:
        task = asyncio.ensure_future(stubborn.options(wait_for_cancellation=wait)("a"))
        await proceed.receive()
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
        await proceed.receive()

    async with stage(db, parent, stubborn) as (client, world):
        handle = await client.start(parent)
        await world.reaches("visit a waits")
        await handle.signal(proceed, "cancel it")
        assert await until(lambda: world.undone) == ["a"]
        await handle.signal(proceed, "finish")
        assert (await handle.wait()).state == "completed"


async def test_a_child_that_is_open_when_its_parent_completes_is_undone(db):
    @ramet.workflow
    async def parent() -> None:
        await completes("wanted")
        await waits.options(id="child").start("unwanted")
        await proceed.receive()

    async with stage(db, parent) as (client, world):
        handle = await client.start(parent)
        await world.reaches("visit unwanted waits")
        await handle.signal(proceed, "return")
        assert (await handle.wait()).state == "completed"
        assert outcome(await client.get("child").status()) == ("terminated", "completed")
        assert world.effects == ["wanted"]


async def test_a_shielded_call_keeps_its_effect_when_its_result_is_collected_later(db):
    @ramet.workflow
    async def flow() -> str:
        task = asyncio.ensure_future(make("slow"))
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(asyncio.shield(task), 0.01)
        await visit("impatient")
        return await task

    async with stage(db, flow) as (client, world):
        world.hold("make slow")
        handle = await client.start(flow)
        await world.reaches("visit impatient")
        world.release("make slow")
        assert await handle.result() == "SLOW"
        assert world.effects == ["slow"]


async def test_a_retried_workflow_unwinds_each_run_before_the_next(db):
    @ramet.workflow(retry=ramet.Retry(attempts=3, initial=0.01))
    async def flow() -> None:
        attempt = ramet.current_workflow().attempt
        await completes(f"run {attempt}")
        if attempt < 3:
            raise ValueError("not yet")

    async with stage(db, flow) as (client, world):
        assert (await ending(client, flow)).state == "completed"
    assert world.begun == ["make run 1", "undo run 1", "make run 2", "undo run 2", "make run 3"]
