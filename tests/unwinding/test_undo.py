"""`undo()` unwinds a closed instance and its tree on request."""

import asyncio
import contextlib

import pytest

import ramet
from tests.support.flows import (
    completes,
    ending,
    fail,
    fails,
    make,
    proceed,
    settle,
    stage,
    visit,
    waits,
)
from tests.support.statuses import outcome, reaches_state, state_of, stranded_names


@ramet.workflow
async def batch() -> str:
    await make("first")
    await completes.options(id="one")("a", "b")
    await completes.options(id="two")("c")
    return "done"


async def test_undo_unwinds_a_completed_tree(db):
    async with stage(db, batch) as (client, world):
        handle = await client.start(batch)
        await handle.result()

        status = await handle.undo("wrong prices")
        assert outcome(status) == ("cancelled", "completed")
        assert "wrong prices" in status.cause
        assert "wrong prices" in world.calls["undo a"][0].cause
        assert world.undone == ["c", "b", "a", "first"]
        assert await state_of(client, "one") == await state_of(client, "two") == "cancelled"


async def test_undo_needs_no_workflow_code(db):
    async with stage(db, batch) as (client, world):
        await client.run(batch.options(id="batch"))
    async with world.worker(db, [make]) as worker, asyncio.timeout(30):
        assert (await worker.client.get("batch").undo("retired")).compensation == "completed"
    assert world.effects == []


async def test_undo_is_safe_to_repeat(db):
    async with stage(db, batch) as (client, world):
        handle = await client.start(batch)
        await handle.result()
        first = await handle.undo("once")
        second = await handle.undo("twice")
        assert outcome(first) == outcome(second) == ("cancelled", "completed")
        assert world.undone == ["c", "b", "a", "first"]


async def test_undos_asked_for_together_undo_each_effect_once(db):
    async with stage(db, batch) as (client, world):
        handle = await client.start(batch)
        await handle.result()
        asked = [handle.undo("a"), handle.undo("b"), client.get("one").undo("c")]
        answers = await asyncio.gather(*asked, return_exceptions=True)
        assert all(isinstance(a, ramet.Status | ramet.InstanceActive) for a in answers), answers
        assert outcome(await handle.wait()) == ("cancelled", "completed")
        assert sorted(world.undone) == ["a", "b", "c", "first"]


async def test_undo_leaves_an_instance_with_no_effects_completed(db):
    async with stage(db) as (client, _):
        handle = await client.start(completes)
        await handle.result()
        assert outcome(await handle.undo("nothing there")) == ("completed", "none")
        assert await handle.result() == "done"


async def test_an_undo_that_was_asked_for_outlives_its_caller_and_its_worker(db):
    async with stage(db, batch) as (client, world):
        world.hold("undo b")
        handle = await client.start(batch.options(id="batch"))
        await handle.result()
        asking = asyncio.create_task(handle.undo("wrong"))
        await world.reaches("undo b")
        assert (await handle.status()).state == "compensating"
        asking.cancel()
        await asyncio.wait([asking])
    world.release("undo b")

    async with stage(db, batch, world=world) as (client, _):
        assert outcome(await client.get("batch").wait(timeout=30)) == ("cancelled", "completed")
    assert world.undone == ["c", "b", "a", "first"]


async def test_undo_takes_up_what_a_partial_unwind_left(db):
    async with stage(db) as (client, world):
        world.broken.update(["undo a", "undo c"])
        handle = await client.start(fails, "a", "b", "c")
        assert stranded_names(await handle.wait()) == ["a", "c"]

        world.broken.remove("undo c")
        status = await handle.undo("one is mended")
        assert (outcome(status), stranded_names(status)) == (("failed", "partial"), ["a"])

        world.broken.remove("undo a")
        status = await handle.undo("both are mended")
        assert (outcome(status), status.stranded) == (("failed", "completed"), [])
        assert "failing now" in status.failure.message
        assert world.undone == ["b", "c", "a"]
        assert len({call.key for call in world.calls["undo a"]}) == 1


async def test_undo_finishes_an_aborted_unwind_in_reverse_order(db):
    @ramet.workflow(on_undo_failure="abort")
    async def flow() -> None:
        await make("a")
        await completes("b")
        await make("c")
        await fail()

    async with stage(db, flow) as (client, world):
        world.broken.add("undo c")
        handle = await client.start(flow)
        assert (await handle.wait()).compensation == "failed"
        world.broken.clear()
        status = await handle.undo("mended")
        assert (outcome(status), status.stranded) == (("failed", "completed"), [])
        assert world.undone == ["c", "b", "a"]


async def test_undo_runs_an_attempt_whose_outcome_is_unknown_again_to_learn_it(db):
    @ramet.workflow
    async def flow() -> None:
        await make.options(timeout=0.1)("unknown")

    async with stage(db, flow) as (client, world):
        world.hold("make unknown")
        handle = await client.start(flow)
        assert stranded_names(await handle.wait()) == ["unknown"]
        status = await handle.undo("try again")
        assert (status.compensation, stranded_names(status)) == ("partial", ["unknown"])

        world.release("make unknown")
        status = await handle.undo("it answers again")
        assert (status.compensation, status.stranded) == ("completed", [])
        assert world.finished == ["make unknown", "undo unknown"]
        assert len({call.key for call in world.calls["make unknown"]}) == 1


async def test_undo_is_refused_while_the_instance_or_an_ancestor_is_open(db):
    @ramet.workflow
    async def middle() -> None:
        await completes.options(id="leaf")("a")

    @ramet.workflow
    async def root() -> None:
        await middle.options(id="middle")()
        await visit("waiting")
        await proceed.receive()

    async with stage(db, root, middle) as (client, world):
        handle = await client.start(root.options(id="root"))
        await world.reaches("visit waiting")
        for instance_id in ("root", "middle", "leaf"):
            with pytest.raises(ramet.InstanceActive, match="root"):
                await client.get(instance_id).undo("too early")

        await handle.signal(proceed, "finish")
        assert outcome(await handle.wait()) == ("completed", "none")
        assert world.effects == ["a"]


async def test_an_abandoned_child_is_undone_on_its_own_and_not_with_its_parent(db):
    @ramet.workflow
    async def parent() -> None:
        await completes.options(id="early", parent_close="abandon")("a")
        await completes.options(id="late", parent_close="abandon")("b")
        await waits("own")

    async with stage(db, parent) as (client, world):
        handle = await client.start(parent.options(id="parent"))
        await world.reaches("visit own waits")
        assert (await client.get("early").undo("alone")).compensation == "completed"

        await client.get("parent|waits|0").signal(proceed, "finish")
        await handle.result()
        await handle.undo("the rest")
        assert world.effects == ["b"]


async def test_undoing_one_child_leaves_the_rest_and_is_not_repeated_by_the_root(db):
    async with stage(db, batch) as (client, world):
        handle = await client.start(batch)
        await handle.result()
        assert outcome(await client.get("one").undo("just this")) == ("cancelled", "completed")
        assert world.effects == ["c", "first"]
        assert await handle.result() == "done"

        await handle.undo("now the rest")
        assert world.undone == ["b", "a", "c", "first"]


@ramet.workflow
async def nested(depth: int) -> None:
    if depth:
        await nested.options(id=f"depth {depth - 1}")(depth - 1)
    else:
        await make("deep")


@pytest.mark.parametrize("asked", ["depth 0", "depth 1", "root"])
async def test_ancestors_follow_when_what_was_stranded_is_undone(db, asked):
    @ramet.workflow
    async def root() -> None:
        await nested.options(id="depth 1")(1)
        await fail()

    async with stage(db, root, nested) as (client, world):
        world.broken.add("undo deep")
        assert (await ending(client, root.options(id="root"))).compensation == "partial"
        world.broken.clear()
        await client.get(asked).undo("mended")

        for instance_id in ("depth 0", "depth 1", "root"):
            status = await client.get(instance_id).status()
            assert (status.compensation, status.stranded) == ("completed", []), instance_id
        assert [status async for status in client.list(compensation="partial")] == []


async def test_ancestors_follow_when_an_undo_strands_something(db):
    async with stage(db, nested) as (client, world):
        handle = await client.start(nested, 2)
        await handle.result()
        world.broken.add("undo deep")
        await client.get("depth 0").undo("just this")

        status = await handle.status()
        assert (outcome(status), stranded_names(status)) == (("completed", "partial"), ["deep"])


async def test_a_parent_undoes_a_completed_child_and_carries_on(db):
    @ramet.workflow
    async def parent() -> None:
        child = await completes.options(id="child").start("a", "b")
        await child.result()
        await child.undo()
        await make("after")
        await child.undo()
        await fail()

    async with stage(db, parent) as (client, world):
        world.hold("undo a")
        handle = await client.start(parent)
        await world.reaches("undo a")
        await settle(client)
        assert "make after" not in world.begun
        assert (await handle.status()).state == "running"

        world.release("undo a")
        assert outcome(await handle.wait()) == ("failed", "completed")
        assert world.undone == ["b", "a", "after"]


async def test_a_parent_takes_up_what_its_child_stranded(db):
    @ramet.workflow
    async def parent() -> None:
        child = await fails.start("a")
        with contextlib.suppress(ramet.ChildError):
            await child.result()
        await visit("mending")
        await child.undo()

    async with stage(db, parent) as (client, world):
        world.broken.add("undo a")
        world.hold("visit mending")
        handle = await client.start(parent)
        await world.reaches("visit mending")
        world.broken.clear()
        world.release("visit mending")
        status = await handle.wait()
        assert (outcome(status), status.stranded) == (("completed", "completed"), [])
        assert world.effects == []


async def test_undo_of_an_unknown_id_is_not_found(db):
    async with ramet.Client(db) as client:
        with pytest.raises(ramet.NotFound, match="nobody"):
            await client.get("nobody").undo("why")


async def test_an_undone_instance_does_not_run_its_code_or_its_retry_again(db):
    async with stage(db) as (client, world):
        retried = completes.options(retry=ramet.Retry(initial=0.01))
        handle = await client.start(retried, "a")
        await reaches_state(handle, "completed")
        status = await handle.undo("wrong")
        await settle(client)
        assert (status.state, status.run) == ("cancelled", 1)
        assert world.begun == ["make a", "undo a"]
