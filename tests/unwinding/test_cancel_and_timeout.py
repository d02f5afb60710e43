"""A cancel is seen by the code; a deadline is not. Both unwind."""

import asyncio
import contextlib

import pytest

import ramet
from tests.support.flows import (
    FOR_EVER,
    THRICE,
    completes,
    ending,
    fail,
    fails,
    make,
    proceed,
    settle,
    stage,
    start_with_deadline,
    visit,
    waits,
)
from tests.support.statuses import outcome, state_of
from tests.support.waiting import status_where


@pytest.mark.parametrize("waiting_for", ["timer", "signal", "activity", "child", "event"])
async def test_a_cancel_raises_cancelled_error_at_the_next_await(db, waiting_for):
    awaits = {
        "timer": lambda: asyncio.sleep(3600),
        "signal": proceed.receive,
        "activity": lambda: visit("slow"),
        "child": lambda: waits("child"),
        "event": lambda: asyncio.Event().wait(),
    }

    @ramet.workflow
    async def flow() -> None:
        await make("a")
        try:
            await asyncio.gather(awaits[waiting_for](), visit("waiting"))
        except asyncio.CancelledError:
            await visit("saw it")
            raise

    async with stage(db, flow) as (client, world):
        world.hold("visit slow")
        handle = await client.start(flow)
        await world.reaches("visit waiting")
        assert await handle.cancel("changed my mind") is True

        with pytest.raises(ramet.WorkflowError) as raised:
            await handle.result(timeout=30)
        assert (raised.value.state, raised.value.compensation) == ("cancelled", "completed")
        assert "visit saw it" in world.finished
        assert "changed my mind" in (await handle.status()).cause
        assert "changed my mind" in world.calls["undo a"][0].cause
        assert world.effects == []


async def test_cleanup_may_run_activities_and_children_before_the_unwind(db):
    @ramet.workflow
    async def flow() -> None:
        await make("a")
        try:
            await visit("waiting")
            await proceed.receive()
        except asyncio.CancelledError:
            await make("in except")
            raise
        finally:
            await asyncio.sleep(0.01)
            await completes("in finally")

    async with stage(db, flow) as (client, world):
        handle = await client.start(flow)
        await world.reaches("visit waiting")
        await handle.cancel()
        assert outcome(await handle.wait()) == ("cancelled", "completed")
        assert world.undone == ["in finally", "in except", "a"]


async def test_a_cancelled_run_ends_cancelled_whatever_it_raises_and_is_not_retried(db):
    @ramet.workflow(retry=THRICE)
    async def flow() -> None:
        await make("a")
        try:
            await visit("waiting")
            await proceed.receive()
        finally:
            await fail("in cleanup")

    async with stage(db, flow) as (client, world):
        handle = await client.start(flow)
        await world.reaches("visit waiting")
        await handle.cancel()
        status = await handle.wait()
        assert (outcome(status), status.run) == (("cancelled", "completed"), 1)


async def test_a_cancelled_run_that_returns_a_value_completes_and_keeps_its_effects(db):
    @ramet.workflow
    async def flow() -> str:
        await make("a")
        with contextlib.suppress(asyncio.CancelledError):
            await visit("waiting")
            await proceed.receive()
        return "good enough"

    async with stage(db, flow) as (client, world):
        handle = await client.start(flow)
        await world.reaches("visit waiting")
        await handle.cancel()
        assert await handle.result() == "good enough"
        assert world.effects == ["a"]


async def test_a_second_cancel_does_not_interrupt_the_cleanup(db):
    async with stage(db) as (client, world):
        world.hold("visit a cleans up")
        handle = await client.start(waits, "a")
        await world.reaches("visit a waits")
        await handle.cancel("once")
        await world.reaches("visit a cleans up")
        await handle.cancel("twice")
        await settle(client)

        world.release("visit a cleans up")
        assert (await handle.wait()).state == "cancelled"
        assert world.finished[-2:] == ["visit a cleans up", "undo a"]


@pytest.mark.parametrize("signalled", [False, True])
async def test_an_instance_that_has_not_begun_is_cancelled_without_running_its_code(db, signalled):
    entered = []

    @ramet.workflow
    async def flow() -> None:
        entered.append(True)

    async with ramet.Client(db) as client:
        handle = await client.start(flow.options(id="flow"))
        if signalled:
            await handle.signal(proceed, "early")
        assert await handle.cancel() is True
    async with stage(db, flow) as (client, _):
        assert outcome(await client.get("flow").wait(timeout=30)) == ("cancelled", "none")
    assert entered == []


async def test_an_instance_whose_workflow_nobody_has_can_be_cancelled(db):
    async with stage(db) as (client, _):
        handle = await client.start(ramet.by_name("misspelt"))
        await status_where(handle, lambda status: status.blocked)
        await handle.cancel()
        status = await handle.wait(timeout=30)
        assert (outcome(status), status.blocked) == (("cancelled", "none"), None)


async def test_cancelling_a_closed_instance_says_that_it_came_too_late(db):
    async with stage(db) as (client, world):
        handle = await client.start(completes, "a")
        await handle.result()
        assert await handle.cancel() is False
        await settle(client)
        assert outcome(await handle.status()) == ("completed", "none")
        assert world.effects == ["a"]


async def test_a_cancel_ends_the_wait_between_two_runs(db):
    async with stage(db) as (client, world):
        handle = await client.start(fails.options(retry=ramet.Retry(initial=60)), "a")
        await world.reaches("undo a")
        await status_where(handle, lambda status: status.state != "compensating")
        await handle.cancel()
        assert (await handle.wait(timeout=30)).state == "cancelled"
        assert world.begun.count("make a") == 1


async def test_a_cancel_during_an_unwind_stops_the_retry(db):
    async with stage(db) as (client, world):
        world.hold("undo a")
        handle = await client.start(fails.options(retry=THRICE), "a")
        await world.reaches("undo a")
        await handle.cancel()
        await settle(client)
        world.release("undo a")
        status = await handle.wait()
        assert (status.run, status.compensation) == (1, "completed")


async def test_a_deadline_stops_the_code_without_its_seeing_it(db):
    async with stage(db) as (client, world):
        handle = await start_with_deadline(client, world, waits, "a", after=["visit a waits"])
        with pytest.raises(ramet.WorkflowError) as raised:
            await handle.result()
        assert (raised.value.state, raised.value.compensation) == ("timed_out", "completed")
        assert world.begun == ["make a", "visit a waits", "undo a"]


async def test_a_deadline_counts_the_wait_for_a_worker(db):
    async with ramet.Client(db) as client:
        await client.start(completes.options(id="late", timeout=0.05), "a")
    await asyncio.sleep(0.1)
    async with stage(db) as (client, world):
        assert outcome(await client.get("late").wait(timeout=30)) == ("timed_out", "none")
        assert world.begun == []


async def test_a_deadline_runs_through_retries(db):
    async with stage(db) as (client, world):
        status = await ending(client, fails.options(retry=FOR_EVER, timeout=0.3), "a")
        assert status.state == "timed_out"
        assert world.effects == []


async def test_a_deadline_ends_the_wait_between_two_runs(db):
    async with stage(db) as (client, _):
        patient = fails.options(retry=ramet.Retry(initial=60), timeout=0.2)
        assert (await ending(client, patient)).state == "timed_out"


async def test_a_deadline_runs_through_continue_as_new(db):
    @ramet.workflow(timeout=0.3)
    async def for_ever(round_number: int) -> None:
        await make(f"round {round_number}")
        await asyncio.sleep(0.02)
        for_ever.continue_as_new(round_number + 1)

    async with stage(db, for_ever) as (client, world):
        assert (await ending(client, for_ever, 1)).state == "timed_out"
        assert world.effects == []


async def test_a_deadline_stops_a_cleanup_that_never_ends(db):
    @ramet.workflow
    async def flow() -> None:
        await make("a")
        while True:
            with contextlib.suppress(asyncio.CancelledError):
                await visit("waiting")
                await proceed.receive()

    async with stage(db, flow) as (client, world):
        handle = await start_with_deadline(client, world, flow, after=["visit waiting"])
        await handle.cancel()
        status = await handle.wait(timeout=60)
        assert status.state in ("timed_out", "cancelled")
        assert world.effects == []


async def test_a_parents_deadline_rolls_back_a_finished_child_and_one_part_way(db):
    @ramet.workflow
    async def parent() -> None:
        await completes("finished")
        await waits("part-way")

    async with stage(db, parent) as (client, world):
        handle = await start_with_deadline(client, world, parent, after=["visit part-way waits"])
        assert outcome(await handle.wait()) == ("timed_out", "completed")
        assert world.undone == ["part-way", "finished"]
        assert await state_of(client, f"{handle.id}|completes|0") == "cancelled"
        assert await state_of(client, f"{handle.id}|waits|0") == "terminated"


async def test_what_earlier_runs_undid_counts_when_a_retry_is_cancelled(db):
    async with stage(db) as (client, world):
        handle = await client.start(fails.options(retry=ramet.Retry(initial=60)), "a")
        await status_where(handle, lambda status: status.run == 2)
        await handle.cancel()
        assert outcome(await handle.wait(timeout=30)) == ("cancelled", "completed")
        assert world.undone == ["a"]
