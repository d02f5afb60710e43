"""`terminate` is the emergency stop: no more code, no undo, and a list of what was left."""

import asyncio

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
from tests.support.statuses import outcome, reaches_state, state_of, stranded_names
from tests.support.waiting import status_where


async def test_terminate_closes_at_once_with_no_more_code_and_no_undo(db):
    async with stage(db) as (client, world):
        handle = await client.start(waits, "a")
        await world.reaches("visit a waits")
        assert await handle.terminate("runaway") is True

        status = await handle.status()
        assert outcome(status) == ("terminated", "failed")
        assert [(item.activity, item.result) for item in status.stranded] == [("make", "A")]
        with pytest.raises(ramet.WorkflowError, match="runaway"):
            await handle.result()
        await settle(client)
        assert world.begun == ["make a", "visit a waits"]
        assert await handle.terminate() is False


async def test_terminating_an_instance_without_effects_strands_nothing(db):
    async with ramet.Client(db) as client:
        handle = await client.start(completes.options(id="flow"), "a")
        assert await handle.terminate() is True
        status = await handle.status()
        assert (outcome(status), status.stranded) == (("terminated", "none"), [])
    async with stage(db) as (client, world):
        await settle(client)
        assert world.begun == []


@ramet.workflow
async def two_children() -> None:
    await completes.options(id="finished")("finished")
    await waits.options(id="part-way")("part-way")


@pytest.mark.parametrize("worker", ["running", "gone"])
async def test_terminate_lists_what_a_tree_left_and_undo_then_clears_it(db, worker):
    async def terminate(client):
        await client.get("root").terminate("stop")
        status = await client.get("root").status()
        assert outcome(status) == ("terminated", "failed")
        await reaches_state(client.get("part-way"), "terminated")
        assert stranded_names(await client.get("root").status()) == ["finished", "part-way"]

    async with stage(db, two_children) as (client, world):
        await client.start(two_children.options(id="root"))
        await world.reaches("visit part-way waits")
        if worker == "running":
            await terminate(client)
    if worker == "gone":
        async with ramet.Client(db) as client:
            await terminate(client)

    async with stage(db, two_children, world=world) as (client, _):
        await settle(client)
        assert world.effects == ["finished", "part-way"]
        status = await client.get("root").undo("clean up")
        assert (outcome(status), status.stranded) == (("terminated", "completed"), [])
        assert world.undone == ["part-way", "finished"]
        assert "visit part-way cleans up" not in world.begun


@ramet.workflow
async def three_policies() -> None:
    for policy in ("terminate", "cancel", "abandon"):
        await waits.options(id=policy, parent_close=policy).start(policy)
    await proceed.receive()


async def start_three_policies(client, world):
    handle = await client.start(three_policies)
    await world.reaches("visit terminate waits", "visit cancel waits", "visit abandon waits")
    return handle


async def test_the_children_of_a_terminated_parent_follow_their_policies(db):
    async with stage(db, three_policies) as (client, world):
        handle = await start_three_policies(client, world)
        await handle.terminate()

        assert outcome(await client.get("terminate").wait()) == ("terminated", "failed")
        assert outcome(await client.get("cancel").wait()) == ("cancelled", "completed")
        assert await state_of(client, "abandon") == "running"
        assert [step for step in world.begun if "cleans" in step] == ["visit cancel cleans up"]
        assert world.effects == ["abandon", "terminate"]
        await status_where(handle, lambda status: stranded_names(status) == ["terminate"])


async def test_terminating_the_tree_stops_every_attached_descendant(db):
    @ramet.workflow
    async def root() -> None:
        await three_policies.options(id="middle", parent_close="cancel")()

    async with stage(db, root, three_policies) as (client, world):
        handle = await client.start(root)
        await world.reaches("visit terminate waits", "visit cancel waits", "visit abandon waits")
        await handle.terminate("all of it", tree=True)

        for instance_id in ("middle", "terminate", "cancel"):
            assert outcome(await client.get(instance_id).wait()) == ("terminated", "failed")
        await settle(client)
        assert await state_of(client, "abandon") == "running"
        assert not [step for step in world.begun if "cleans" in step or "undo" in step]
        assert stranded_names(await handle.status()) == ["cancel", "terminate"]


@pytest.mark.parametrize("attempt", ["succeeds", "fails"])
async def test_a_running_attempt_finishes_and_stranded_follows(db, attempt):
    @ramet.workflow
    async def flow() -> None:
        await make.options(retry=FOR_EVER)("slow")
        await visit("next")

    async with stage(db, flow) as (client, world):
        world.hold("make slow")
        handle = await client.start(flow)
        await world.reaches("make slow")
        await handle.terminate()
        status = await handle.status()
        assert outcome(status) == ("terminated", "failed")
        assert [(item.activity, item.result) for item in status.stranded] == [("make", None)]

        if attempt == "fails":
            world.broken.add("make slow")
        world.release("make slow")
        results = ["SLOW"] if attempt == "succeeds" else []
        status = await status_where(handle, lambda s: [i.result for i in s.stranded] == results)
        assert outcome(status) == ("terminated", "failed" if results else "none")
        await settle(client)
        assert (world.begun, world.interrupted) == (["make slow"], [])


async def test_terminate_cuts_an_unwind_short_but_records_the_running_undo(db):
    async with stage(db) as (client, world):
        world.hold("undo b")
        handle = await client.start(fails, "a", "b")
        await world.reaches("undo b")
        assert await handle.terminate() is True
        status = await handle.status()
        assert (outcome(status), stranded_names(status)) == (("terminated", "failed"), ["a", "b"])

        world.release("undo b")
        await status_where(handle, lambda status: stranded_names(status) == ["a"])
        await settle(client)
        assert "undo a" not in world.begun

        await handle.undo("finish it")
        assert world.undone == ["b", "a"]


@pytest.mark.parametrize("step", ["make b", "undo b"])
async def test_undo_waits_for_what_was_still_running_at_the_terminate(db, step):
    async with stage(db) as (client, world):
        world.hold(step)
        handle = await client.start(fails, "a", "b")
        await world.reaches(step)
        await handle.terminate()
        undoing = asyncio.create_task(handle.undo("clean up"))
        await reaches_state(handle, "compensating")
        await settle(client)
        assert "undo a" not in world.begun

        world.release(step)
        assert outcome(await undoing) == ("terminated", "completed")
        assert [step for step in world.begun if "undo" in step] == ["undo b", "undo a"]


async def test_undo_learns_the_result_of_an_attempt_lost_before_the_terminate(db):
    async with stage(db) as (client, world):
        world.hold("make slow")
        await client.start(completes.options(id="flow"), "slow")
        await world.reaches("make slow")
    world.release("make slow")
    async with ramet.Client(db) as client:
        await client.get("flow").terminate()
        assert stranded_names(await client.get("flow").status()) == ["slow"]

    async with stage(db, world=world) as (client, _):
        status = await client.get("flow").undo("clean up")
    assert outcome(status) == ("terminated", "completed")
    assert world.finished == ["make slow", "undo slow"]


async def test_what_a_terminated_child_left_is_not_undone_by_its_parent(db):
    async with stage(db, two_children) as (client, world):
        handle = await client.start(two_children)
        await world.reaches("visit part-way waits")
        await client.get("part-way").terminate("stuck")
        status = await handle.wait()
        assert outcome(status) == ("failed", "partial")
        assert stranded_names(status) == world.effects == ["part-way"]


async def test_terminating_a_child_that_its_parent_is_undoing_lets_the_parent_go_on(db):
    @ramet.workflow
    async def parent() -> None:
        await make("first")
        await completes.options(id="child")("a", "b")
        raise ValueError

    async with stage(db, parent) as (client, world):
        world.hold("undo b")
        handle = await client.start(parent)
        await world.reaches("undo b")
        await client.get("child").terminate()
        world.release("undo b")
        assert outcome(await handle.wait(timeout=30)) == ("failed", "partial")
        await status_where(handle, lambda status: stranded_names(status) == ["a"])
        assert world.effects == ["a"]


async def test_a_terminated_instance_is_not_retried_and_its_timers_do_nothing(db):
    @ramet.workflow(retry=FOR_EVER)
    async def ticking() -> None:
        while True:
            await visit("tick")
            await asyncio.sleep(0.01)

    async with stage(db, ticking) as (client, world):
        handle = await client.start(ticking)
        await world.reaches("visit tick")
        await handle.terminate()
        await settle(client)
        ticks = len(world.begun)
        await settle(client)
        status = await handle.status()
        assert (status.state, status.run, len(world.begun)) == ("terminated", 1, ticks)


async def test_a_terminated_root_follows_when_its_completed_child_is_undone(db):
    async with stage(db, two_children) as (client, world):
        handle = await client.start(two_children)
        await world.reaches("visit part-way waits")
        await handle.terminate()
        await client.get("finished").undo("this one")
        assert stranded_names(await handle.status()) == ["part-way"]
        await client.get("part-way").undo("and this one")
        status = await handle.status()
        assert (outcome(status), status.stranded) == (("terminated", "completed"), [])


async def test_a_closed_parent_follows_a_late_attempt_of_its_terminated_child(db):
    @ramet.workflow
    async def parent() -> None:
        await asyncio.gather(completes.options(id="child")("slow"), return_exceptions=True)

    async with stage(db, parent) as (client, world):
        world.hold("make slow")
        handle = await client.start(parent)
        await world.reaches("make slow")
        await client.get("child").terminate()
        status = await handle.wait(timeout=30)
        assert (outcome(status), stranded_names(status)) == (("completed", "partial"), ["slow"])

        world.broken.add("make slow")
        world.release("make slow")
        await status_where(handle, lambda status: outcome(status) == ("completed", "none"))


async def test_a_second_terminate_reaches_the_descendants_that_the_first_left_open(db):
    async with stage(db, three_policies) as (client, world):
        world.hold("visit cancel cleans up")
        handle = await start_three_policies(client, world)
        await handle.terminate()
        await world.reaches("visit cancel cleans up")
        await handle.terminate("really", tree=True)
        assert (await client.get("cancel").wait(timeout=30)).state == "terminated"
        assert stranded_names(await handle.status()) == ["cancel", "terminate"]


async def test_undo_of_a_terminated_root_waits_for_a_child_that_is_still_cleaning_up(db):
    async with stage(db, three_policies) as (client, world):
        world.hold("visit cancel cleans up")
        handle = await start_three_policies(client, world)
        await handle.terminate()
        await world.reaches("visit cancel cleans up")
        undoing = asyncio.create_task(handle.undo("clean up"))
        await reaches_state(handle, "compensating")
        world.release("visit cancel cleans up")
        assert outcome(await undoing) == ("terminated", "completed")
        assert world.effects == ["abandon"]


@pytest.mark.parametrize("worker", ["running", "gone"])
async def test_a_call_that_no_worker_ever_took_is_not_stranded_and_never_runs(db, worker):
    @ramet.workflow
    async def flow() -> None:
        await make.options(queue="far")("never")

    async with stage(db, flow) as (client, world):
        handle = await client.start(flow.options(id="flow"))
        await status_where(handle, lambda status: "far" in (status.blocked or ""))
        if worker == "running":
            await handle.terminate()
    async with ramet.Client(db) as client:
        await client.get("flow").terminate()

    async with stage(db, flow, world=world, queues=["default", "far"]) as (client, _):
        await status_where(client.get("flow"), lambda s: outcome(s) == ("terminated", "none"))
        assert outcome(await client.get("flow").undo("to be sure")) == ("terminated", "none")
    assert world.begun == []


async def test_what_a_terminate_strands_is_the_parents_in_a_tree_as_in_a_status(db):
    @ramet.workflow
    async def parent() -> None:
        await completes("a")
        await visit("waiting")
        await asyncio.Event().wait()

    async with stage(db, parent) as (client, world):
        handle = await client.start(parent)
        await world.reaches("visit waiting")
        await handle.terminate()
        tree = await handle.tree()
        child = tree.children[0].status
        assert [effect.instance_id for effect in tree.status.stranded] == [child.id]
        assert child == await client.get(child.id).status()
