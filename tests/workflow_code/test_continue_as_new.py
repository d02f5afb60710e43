"""Continue-as-new gives an instance a fresh history, and it forgets nothing that matters."""

import asyncio
import contextlib

import ramet
from tests.support.flows import completes, ending, fail, make, proceed, settle, stage, visit, waits
from tests.support.statuses import outcome, stranded_names

number = ramet.Signal("number", int)
first_run = ramet.Query("first run", str)


@ramet.workflow
async def rounds(last: int, then_fail: bool, current: int = 1) -> int:
    await make(f"own {current}")
    await completes(f"child {current}")
    if current < last:
        rounds.continue_as_new(last, then_fail, current=current + 1)
    if then_fail:
        await fail()
    return current


BACKWARDS = ["child 3", "own 3", "child 2", "own 2", "child 1", "own 1"]


async def test_each_run_has_a_history_of_its_own(db):
    async with stage(db, rounds) as (client, world):
        handle = await client.start(rounds, 3, False)
        assert await handle.result() == 3
        assert (await handle.status()).run == 3
        assert world.effects == sorted(BACKWARDS)
        for run in (1, 2, 3):
            kinds = [event.kind for event in await handle.history(run=run)]
            assert kinds.count("child_completed") == 1
        assert len({calls[0].key for calls in world.calls.values()}) == 6


async def test_a_failure_unwinds_the_earlier_runs_too(db):
    async with stage(db, rounds) as (client, world):
        assert outcome(await ending(client, rounds, 3, True)) == ("failed", "completed")
        assert world.undone == BACKWARDS
        assert world.calls["undo own 1"][0].call_key == world.calls["make own 1"][0].key


async def test_undo_reaches_every_run(db):
    async with stage(db, rounds) as (client, world):
        handle = await client.start(rounds, 3, False)
        await handle.result()
        await handle.undo("all of it")
        assert world.undone == BACKWARDS


async def test_a_parent_unwinds_every_run_of_its_child(db):
    @ramet.workflow
    async def parent() -> None:
        assert await rounds(3, False) == 3
        await fail()

    async with stage(db, parent, rounds) as (client, world):
        assert outcome(await ending(client, parent)) == ("failed", "completed")
        assert world.undone == BACKWARDS


async def test_work_of_an_earlier_run_is_undone_as_wide_as_it_ran(db):
    @ramet.workflow
    async def flow(again: bool) -> None:
        if again:
            await fail()
        await make("first")
        await asyncio.gather(make("x"), make("y"))
        flow.continue_as_new(True)

    async with stage(db, flow) as (client, world):
        world.hold("undo x", "undo y")
        handle = await client.start(flow, False)
        await world.reaches("undo x", "undo y")
        await settle(client)
        assert world.undone == []
        world.release("undo x", "undo y")
        await handle.wait()
        assert world.undone[-1] == "first"


async def test_what_an_earlier_run_kept_stays_until_undo_is_asked_for(db):
    @ramet.workflow
    async def flow(current: int) -> None:
        await make(f"kept {current}")
        await completes(f"kept child {current}")
        ramet.keep()
        await make(f"loose {current}")
        if current == 2:
            await fail()
        flow.continue_as_new(current + 1)

    async with stage(db, flow) as (client, world):
        handle = await client.start(flow, 1)
        await handle.wait()
        assert world.undone == ["loose 2"]
        await handle.undo("all of it")
        assert world.effects == []


async def test_what_an_earlier_run_stranded_stays_listed_until_it_is_undone(db):
    @ramet.workflow
    async def flow(again: bool) -> None:
        if again:
            return
        with contextlib.suppress(ValueError):
            async with ramet.saga():
                await make("a")
                raise ValueError
        flow.continue_as_new(True)

    async with stage(db, flow) as (client, world):
        world.broken.add("undo a")
        handle = await client.start(flow, False)
        status = await handle.wait()
        assert (outcome(status), stranded_names(status)) == (("completed", "partial"), ["a"])
        world.broken.clear()
        assert (await handle.undo("mended")).stranded == []
        assert world.effects == []


async def test_an_attempt_in_flight_at_the_hand_over_is_undone_when_it_ends(db):
    @ramet.workflow
    async def flow(again: bool) -> str:
        if again:
            return await make("wanted")
        forgotten = asyncio.ensure_future(make("forgotten"))
        await proceed.receive()
        flow.continue_as_new(not forgotten.done())

    async with stage(db, flow) as (client, world):
        world.hold("make forgotten")
        handle = await client.start(flow, False)
        await world.reaches("make forgotten")
        await handle.signal(proceed, "hand over")
        await settle(client)
        world.release("make forgotten")
        assert await handle.result(timeout=30) == "WANTED"
        assert (world.effects, world.undone) == (["wanted"], ["forgotten"])


async def test_unread_signals_and_published_values_carry_over(db):
    @ramet.workflow
    async def flow(received: list[int]) -> list[int]:
        if not received:
            first_run.publish("was here")
        received.append(await number.receive())
        if len(received) < 8:
            flow.continue_as_new(received)
        return received

    async with ramet.Client(db) as client:
        handle = await client.start(flow, [])
        for value in range(4):
            await handle.signal(number, value)
        async with stage(db, flow):
            for value in range(4, 8):
                await handle.signal(number, value)
            assert await handle.result(timeout=30) == list(range(8))
        assert await handle.query(first_run) == "was here"


async def test_a_pending_cancel_carries_over(db):
    @ramet.workflow
    async def flow() -> None:
        await make(f"run {ramet.current_workflow().run}")
        with contextlib.suppress(asyncio.CancelledError):
            await visit("waiting")
            await proceed.receive()
        flow.continue_as_new()

    async with stage(db, flow) as (client, world):
        handle = await client.start(flow)
        await world.reaches("visit waiting")
        await handle.cancel()
        assert outcome(await handle.wait(timeout=30)) == ("cancelled", "completed")
        assert world.effects == []


async def test_a_child_left_open_by_an_earlier_run_is_awaited_and_later_undone(db):
    @ramet.workflow
    async def flow(again: bool) -> None:
        if not again:
            await waits.options(id="child").start("a")
            flow.continue_as_new(True)
        await visit("second run")
        await fail(await ramet.instance("child", waits).result())

    async with stage(db, flow) as (client, world):
        handle = await client.start(flow, False)
        await world.reaches("visit a waits", "visit second run")
        await client.get("child").signal(proceed, "with the child's result")
        status = await handle.wait(timeout=30)
        assert "with the child's result" in status.failure.message
        assert (outcome(status), world.undone) == (("failed", "completed"), ["a"])


async def test_except_exception_does_not_stop_a_hand_over(db):
    @ramet.workflow
    async def flow(again: bool) -> str:
        if again:
            return "second run"
        with contextlib.suppress(Exception):
            async with ramet.saga():
                await make("a")
                flow.continue_as_new(True)
        return "first run"

    async with stage(db, flow) as (client, world):
        assert await client.run(flow, False) == "second run"
        assert world.effects == ["a"]


async def test_a_closed_instance_follows_when_an_earlier_runs_kept_child_strands(db):
    @ramet.workflow
    async def flow(again: bool) -> None:
        if not again:
            await completes.options(id="child")("a")
            ramet.keep()
            flow.continue_as_new(True)

    async with stage(db, flow) as (client, world):
        handle = await client.start(flow, False)
        await handle.result()
        world.broken.add("undo a")
        await client.get("child").undo("just this")
        status = await handle.status()
        assert (outcome(status), stranded_names(status)) == (("completed", "partial"), ["a"])


async def test_a_retry_redoes_the_earlier_runs_whose_effects_it_has_undone(db):
    @ramet.workflow(retry=ramet.Retry(attempts=2, initial=0.01))
    async def flow(page: int) -> None:
        await make(f"page {page}")
        if page < 3:
            flow.continue_as_new(page + 1)
        if ramet.current_workflow().attempt == 1:
            await fail()

    async with stage(db, flow) as (client, world):
        await client.run(flow, 1)
        assert world.undone == ["page 3", "page 2", "page 1"]
        assert world.effects == ["page 1", "page 2", "page 3"]
