"""Continue-as-new does not close an instance, for its parent or for its children."""

import asyncio

import ramet
from tests.behaviour.forward_world import HOUR, World, echo, go, hold, kinds, make, note, tidy


async def test_a_parent_keeps_waiting_while_its_child_continues_as_new(db):
    @ramet.workflow
    async def countdown(n: int) -> str:
        if n:
            countdown.continue_as_new(n - 1)
        return f"run {ramet.current_workflow().run}"

    @ramet.workflow
    async def parent() -> str:
        return await countdown(3)

    async with World().worker(db, parent, countdown) as client:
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
    async with world.worker(db, flow) as client:
        handle = await client.start(flow.options(id="it"), [])
        await handle.signal(go, "one")
        await handle.signal(go, "two")
        world.release("hand over")
        await world.sees("second run", "child's waits")
        assert await handle.query(stage) == "first run"
        assert sorted(world.effects) == ["child's", "own"]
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
    async with world.worker(db, flow) as client:
        handle = await client.start(flow)
        await world.sees("waiting")
        await handle.cancel()
        assert (await handle.wait()).state == "cancelled"
