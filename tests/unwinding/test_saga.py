"""`saga()` unwinds one block, and `keep()` exempts what is done."""

import asyncio
import contextlib

import pytest

import ramet
from tests.support.flows import (
    THRICE,
    completes,
    ending,
    fail,
    make,
    proceed,
    settle,
    stage,
    visit,
    waits,
)
from tests.support.statuses import outcome, reaches_state, state_of, stranded_names


async def test_an_exception_unwinds_the_block_and_then_propagates(db):
    @ramet.workflow
    async def flow() -> str:
        await make("before")
        try:
            async with ramet.saga():
                await make("a")
                await completes.options(id="child")("b")
                raise KeyError("mine")
        except KeyError as error:
            await make("after")
            return error.args[0]

    async with stage(db, flow) as (client, world):
        handle = await client.start(flow)
        assert await handle.result() == "mine"
        assert world.finished[-3:] == ["undo b", "undo a", "make after"]
        assert world.effects == ["after", "before"]
        assert outcome(await handle.status()) == ("completed", "completed")
        assert await state_of(client, "child") == "cancelled"
        assert "mine" in world.calls["undo a"][0].cause


async def test_a_later_failure_undoes_a_good_block_and_not_again_a_failed_one(db):
    @ramet.workflow
    async def flow() -> None:
        async with ramet.saga():
            await make("good")
        with contextlib.suppress(ramet.ActivityError):
            async with ramet.saga():
                await make("bad")
                await fail()
        await make("last")
        await fail()

    async with stage(db, flow) as (client, world):
        assert outcome(await ending(client, flow)) == ("failed", "completed")
        assert world.undone == ["bad", "last", "good"]


async def test_an_outer_block_covers_the_blocks_inside_it(db):
    @ramet.workflow
    async def flow() -> None:
        await make("outside")
        with contextlib.suppress(ValueError):
            async with ramet.saga():
                await make("outer")
                async with ramet.saga():
                    await make("good inner")
                with contextlib.suppress(KeyError):
                    async with ramet.saga():
                        await make("bad inner")
                        raise KeyError
                await make("outer again")
                raise ValueError

    async with stage(db, flow) as (client, world):
        await client.run(flow)
        assert world.undone == ["bad inner", "outer again", "good inner", "outer"]
        assert world.effects == ["outside"]


async def test_a_block_leaves_alone_what_other_tasks_did_meanwhile(db):
    async def attempt(name, both_made):
        with contextlib.suppress(ValueError):
            async with ramet.saga():
                await make(name)
                await both_made.wait()
                if name == "bad":
                    raise ValueError
                await make("good again")

    @ramet.workflow
    async def flow() -> None:
        both_made = asyncio.Barrier(2)
        await asyncio.gather(attempt("good", both_made), attempt("bad", both_made), make("plain"))

    async with stage(db, flow) as (client, world):
        await client.run(flow)
        assert world.effects == ["good", "good again", "plain"]


async def test_a_block_covers_its_tasks_whose_later_calls_raise_cancelled_error(db):
    async def helper(made, go_on):
        await make("by task")
        made.set()
        await go_on.wait()
        refused = []
        for call in (make, completes):
            try:
                await call("too late")
            except asyncio.CancelledError:
                refused.append(True)
        return refused

    @ramet.workflow
    async def flow() -> list[bool]:
        made, go_on = asyncio.Event(), asyncio.Event()
        with contextlib.suppress(ValueError):
            async with ramet.saga():
                task = asyncio.create_task(helper(made, go_on))
                await made.wait()
                raise ValueError
        go_on.set()
        return await task

    async with stage(db, flow) as (client, world):
        assert await client.run(flow) == [True, True]
        assert world.begun == ["make by task", "undo by task"]


async def test_a_block_waits_for_its_work_in_flight_and_stops_its_open_children(db):
    @ramet.workflow
    async def flow() -> None:
        await waits.options(id="outside").start("outside")
        with contextlib.suppress(ramet.ActivityError):
            async with ramet.saga():
                await make("first")
                await waits.options(id="inside").start("inside")
                await asyncio.gather(make("slow"), fail())
        await visit("after")
        await proceed.receive()

    async with stage(db, flow) as (client, world):
        world.hold("make slow", "fail now")
        await client.start(flow)
        await world.reaches("make slow", "visit inside waits", "visit outside waits", "fail now")
        world.release("fail now")
        await settle(client)
        assert not {"undo first", "visit after"} & set(world.begun)

        world.release("make slow")
        await world.reaches("visit after")
        assert world.undone[-1] == "first"
        assert world.effects == ["outside"]
        assert await state_of(client, "outside") == "running"
        assert (await client.get("inside").status()).closed_at is not None


async def test_a_timeout_around_a_block_unwinds_it(db):
    @ramet.workflow
    async def flow() -> str:
        try:
            async with asyncio.timeout(None) as limit, ramet.saga():
                await make("a")
                limit.reschedule(asyncio.get_running_loop().time() + 0.01)
                await proceed.receive()
        except TimeoutError:
            await visit("after")
        return "carried on"

    async with stage(db, flow) as (client, world):
        assert await client.run(flow) == "carried on"
        assert world.finished == ["make a", "undo a", "visit after"]


async def test_a_cancel_does_not_interrupt_a_blocks_unwind(db):
    @ramet.workflow
    async def flow() -> None:
        await make("before")
        with contextlib.suppress(ramet.ActivityError):
            async with ramet.saga():
                await make("a")
                await make("b")
                await fail()
        await proceed.receive()

    async with stage(db, flow) as (client, world):
        world.hold("undo b")
        handle = await client.start(flow)
        await world.reaches("undo b")
        await handle.cancel()
        await settle(client)
        world.release("undo b")
        assert outcome(await handle.wait(timeout=30)) == ("cancelled", "completed")
        assert (world.undone, world.interrupted) == (["b", "a", "before"], [])


async def test_what_a_block_strands_shows_on_a_run_that_completes(db):
    @ramet.workflow
    async def flow() -> None:
        with contextlib.suppress(ramet.ActivityError):
            async with ramet.saga():
                await make("a")
                await make("b")
                await fail()

    async with stage(db, flow) as (client, world):
        world.broken.add("undo b")
        status = await ending(client, flow)
        assert outcome(status) == ("completed", "partial")
        assert stranded_names(status) == world.effects == ["b"]


@ramet.workflow
async def keeps(then_fail: bool) -> None:
    await make("kept")
    await completes.options(id="kept child")("kept in child")
    ramet.keep()
    await make("loose")
    if then_fail:
        await fail()


async def test_what_is_kept_survives_a_failure_until_undo_is_asked_for(db):
    async with stage(db, keeps) as (client, world):
        handle = await client.start(keeps.options(retry=THRICE), True)
        status = await handle.wait()
        assert (outcome(status), status.stranded, status.run) == (("failed", "completed"), [], 1)
        assert world.effects == ["kept", "kept in child"]
        assert await state_of(client, "kept child") == "completed"

        await handle.undo("all of it")
        assert world.undone == ["loose", "kept in child", "kept"]


async def test_what_a_child_kept_survives_its_parents_unwind_until_undo_is_asked_for(db):
    @ramet.workflow
    async def parent() -> None:
        await make("first")
        await keeps(False)
        await fail()

    async with stage(db, parent, keeps) as (client, world):
        handle = await client.start(parent.options(retry=THRICE))
        status = await handle.wait()
        assert (outcome(status), status.run) == (("failed", "completed"), 1)
        assert world.undone == ["loose", "first"]

        await handle.undo("all of it")
        assert world.effects == []


async def test_keep_does_not_cover_work_that_is_still_in_flight(db):
    @ramet.workflow
    async def flow() -> None:
        await make("kept")
        slow = asyncio.gather(make("slow"), completes("slow in child"))
        await visit("started")
        ramet.keep()
        await visit("kept")
        await slow
        await fail()

    async with stage(db, flow) as (client, world):
        world.hold("make slow", "make slow in child")
        handle = await client.start(flow)
        await world.reaches("visit kept")
        world.release("make slow", "make slow in child")
        await reaches_state(handle, "failed")
        assert world.effects == ["kept"]


async def test_a_block_does_not_undo_what_was_kept_inside_it(db):
    @ramet.workflow
    async def flow() -> None:
        with contextlib.suppress(ValueError):
            async with ramet.saga():
                await make("kept")
                ramet.keep()
                await make("loose")
                raise ValueError

    async with stage(db, flow) as (client, world):
        await client.run(flow)
        assert world.effects == ["kept"]


async def test_of_ten_branches_done_work_is_undone_once_and_unstarted_work_never(db):
    done, in_flight = ["done 1", "done 2", "done 3"], ["flying 1", "flying 2"]

    async def never_started(name):
        await asyncio.Event().wait()
        await make(name)

    async def uncertain():
        with contextlib.suppress(ramet.ActivityError):
            await make.options(timeout=0.05)("uncertain")

    @ramet.workflow
    async def flow() -> None:
        async with asyncio.TaskGroup() as group:
            for name in in_flight:
                group.create_task(make(name))
            for number in range(3):
                group.create_task(never_started(f"unstarted {number}"))
            await asyncio.gather(*map(make, done), uncertain())
            await make("failed")

    async with stage(db, flow) as (client, world):
        world.broken.add("make failed")
        world.hold("make uncertain", "make flying 1", "make flying 2")
        handle = await client.start(flow)
        await reaches_state(handle, "compensating")
        await settle(client)
        assert world.undone == []

        world.release("make flying 1", "make flying 2")
        status = await handle.wait()
        assert sorted(world.undone) == done + in_flight
        assert not [step for step in world.begun if "unstarted" in step]
        assert outcome(status) == ("failed", "partial")
        assert stranded_names(status) == ["uncertain"]


async def test_saga_and_keep_say_that_they_need_a_workflow():
    with pytest.raises((ramet.Error, RuntimeError), match="workflow"):
        ramet.keep()
    with pytest.raises((ramet.Error, RuntimeError), match="workflow"):
        async with ramet.saga():
            pass


async def test_an_outer_block_that_fails_during_an_inner_unwind_undoes_each_effect_once(db):
    async def inner():
        async with ramet.saga():
            await make("a")
            await make("b")
            await fail()

    @ramet.workflow
    async def flow() -> None:
        with contextlib.suppress(ValueError):
            async with ramet.saga():
                await make("first")
                task = asyncio.create_task(inner())
                await proceed.receive()
                raise ValueError
        await asyncio.gather(task, return_exceptions=True)

    async with stage(db, flow) as (client, world):
        world.hold("undo b")
        handle = await client.start(flow)
        await world.reaches("undo b")
        await handle.signal(proceed, "fail")
        await settle(client)
        world.release("undo b")
        await handle.result(timeout=30)
        assert [step for step in world.begun if "undo" in step] == [
            "undo b",
            "undo a",
            "undo first",
        ]


async def test_a_block_that_the_function_leaves_unfinished_is_undone(db):
    async def transfer(halfway):
        async with ramet.saga():
            await make("debit")
            halfway.set()
            await proceed.receive()
            await make("credit")

    @ramet.workflow
    async def flow() -> bool:
        halfway = asyncio.Event()
        task = asyncio.create_task(transfer(halfway))
        await halfway.wait()
        task.cancel()
        return True

    async with stage(db, flow) as (client, world):
        await client.run(flow)
        assert world.effects == []
