"""Continue-as-new does not close an instance, for its parent or for its children."""

import asyncio

import ramet
from tests.support.label_flows import HOUR, QUICKLY, echo, go, hold, make, note, serving, tidy
from tests.support.statuses import kinds
from tests.support.waiting import status_where
from tests.support.world import World


async def test_a_parent_keeps_waiting_while_its_child_continues_as_new(db):
    @ramet.workflow
    async def countdown(n: int) -> str:
        if n:
            countdown.continue_as_new(n - 1)
        return f"run {ramet.current_workflow().run}"

    @ramet.workflow
    async def parent() -> str:
        return await countdown(3)

    async with serving(World(), db, parent, countdown) as client:
        handle = await client.start(parent)
        assert await handle.result() == "run 4"
        assert (await kinds(handle, "child_"))[1:] == ["child_started", "child_completed"]


async def test_children_signals_values_and_effects_carry_over_continue_as_new(db):
    stage = ramet.Query("stage", str)

    @ramet.workflow
    async def flow(children: list[str]) -> None:
        if not children:
            await make("own")
            stage.publish("first run")
            done, still_open = await echo.start("done"), await tidy.start("child's")
            await done.result()
            await hold("hand over")
            flow.continue_as_new([done.id, still_open.id])
        await note("second run")
        outputs = [await ramet.instance(id).result() for id in children]
        raise ValueError(" ".join([*outputs, await go.receive(), await go.receive()]))

    world = World()
    async with serving(world, db, flow) as client:
        handle = await client.start(flow.options(id="it"), [])
        await handle.signal(go, "one")
        await handle.signal(go, "two")
        world.release("hand over")
        await world.reaches("second run", "child's waits")
        assert await handle.query(stage) == "first run"
        assert world.effects == ["child's", "own"]
        await client.get("it|tidy|0").signal(go, "late")
        status = await handle.wait()
    assert (status.run, status.failure.message) == (2, "done late one two")
    assert (status.compensation, world.effects) == ("completed", [])


async def test_a_pending_cancel_carries_over_continue_as_new(db):
    @ramet.workflow
    async def flow() -> None:
        try:
            await note("waiting")
            await asyncio.sleep(HOUR)
        except asyncio.CancelledError:
            if ramet.current_workflow().run == 1:
                flow.continue_as_new()
            raise

    world = World()
    async with serving(world, db, flow) as client:
        handle = await client.start(flow)
        await world.reaches("waiting")
        await handle.cancel()
        assert (await handle.wait()).state == "cancelled"


async def test_a_child_that_was_being_started_or_awaited_goes_on_into_the_next_run(db):
    @ramet.workflow
    async def flow(first: bool) -> list[str]:
        if first:
            tasks = [asyncio.create_task(tidy.options(id="awaited")("awaited"))]
            await go.receive()
            tasks.append(asyncio.create_task(tidy.options(id="starting")("starting")))
            await asyncio.sleep(0)
            flow.continue_as_new(False)
        children = [ramet.instance(id) for id in ("awaited", "starting")]
        for child in children:
            await child.signal(go, child.id)
        return [await child.result() for child in children]

    world = World()
    async with serving(world, db, flow) as client:
        handle = await client.start(flow, True)
        await world.reaches("awaited waits")
        await handle.signal(go, "hand over")
        assert await handle.result() == ["awaited", "starting"]
    assert world.effects == ["awaited", "starting"]


async def test_an_earlier_runs_child_cancelled_by_id_is_left_to_clean_up(db):
    @ramet.workflow
    async def flow(first: bool) -> None:
        if first:
            await tidy.options(id="child").start("child")
            flow.continue_as_new(False)
        await go.receive()
        ramet.instance("child").cancel()

    world = World()
    async with serving(world, db, flow) as client:
        handle = await client.start(flow, True)
        await world.reaches("child waits")
        await handle.signal(go, "return")
        await handle.result()
        assert (await client.get("child").status()).state == "cancelled"
    assert "child cleans up" in world.begun


async def test_a_retry_redoes_what_it_undid_in_earlier_runs_under_the_same_ids(db):
    @ramet.workflow
    async def builds(label: str) -> None:
        await make(label)

    @ramet.workflow(retry=QUICKLY)
    async def flow(page: int) -> None:
        await builds.options(id=f"page {page}")(str(page))
        if page < 2:
            flow.continue_as_new(page + 1)
        if ramet.current_workflow().attempt == 1:
            raise ValueError("again")

    world = World()
    async with serving(world, db, flow, builds) as client:
        await client.run(flow, 1)
    assert world.begun == ["1", "2", "undo 2", "undo 1", "1", "2"]


async def test_a_cancel_stops_a_workflow_that_continues_without_ever_waiting(db):
    @ramet.workflow
    async def spins() -> None:
        spins.continue_as_new()

    async with serving(World(), db, spins) as client:
        handle = await client.start(spins)
        await status_where(handle, lambda status: status.run > 3)
        await handle.cancel()
        assert (await handle.wait()).state == "cancelled"
