"""What could not be undone is named, on the instance and on every ancestor."""

import asyncio
import contextlib

import pytest

import ramet
from tests.support.flows import (
    ONCE,
    THRICE,
    completes,
    ending,
    fail,
    fails,
    make,
    proceed,
    reserve,
    settle,
    stage,
    visit,
)
from tests.support.statuses import outcome, stranded_names
from tests.support.waiting import status_where
from tests.support.world import World


async def test_a_failed_activity_is_neither_undone_nor_stranded(db):
    async with stage(db) as (client, world):
        world.broken.add("make b")
        status = await ending(client, completes, "a", "b")
        assert outcome(status) == ("failed", "completed")
        assert (world.undone, status.stranded) == (["a"], [])


async def test_a_failed_activity_is_undone_if_its_undo_says_so(db):
    @ramet.workflow
    async def flow() -> None:
        await reserve("a")
        await reserve.options(retry=THRICE)("b")

    async with stage(db, flow) as (client, world):
        world.broken.add("reserve b")
        assert outcome(await ending(client, flow)) == ("failed", "completed")
        assert world.undone == ["b without a result", "a"]


async def test_an_attempt_that_timed_out_is_stranded(db):
    @ramet.workflow
    async def flow() -> None:
        await make("a")
        await make.options(timeout=0.05)("unknown")

    async with stage(db, flow) as (client, world):
        world.hold("make unknown")
        status = await ending(client, flow.options(id="flow"))
        assert outcome(status) == ("failed", "partial")
        assert stranded_names(status) == ["unknown"]
        [item] = status.stranded
        assert (item.instance_id, item.activity, item.result) == ("flow", "make", None)
        assert "time" in item.reason
        assert world.undone == ["a"]


async def test_an_attempt_that_timed_out_is_undone_if_its_undo_covers_failure(db):
    @ramet.workflow
    async def flow() -> None:
        await reserve.options(timeout=0.05)("unknown")

    async with stage(db, flow) as (client, world):
        world.hold("reserve unknown")
        status = await ending(client, flow)
        assert (outcome(status), status.stranded) == (("failed", "completed"), [])
        assert world.effects == []


async def test_an_attempt_without_an_undo_that_timed_out_is_not_stranded(db):
    @ramet.workflow
    async def flow() -> None:
        await visit.options(timeout=0.05)("unknown")

    async with stage(db, flow) as (client, world):
        world.hold("visit unknown")
        status = await ending(client, flow)
        assert (outcome(status), status.stranded) == (("failed", "none"), [])


@pytest.mark.parametrize(
    ("second_attempt", "compensation"), [("fails", "partial"), ("succeeds", "completed")]
)
async def test_only_a_later_success_settles_an_unknown_attempt(db, second_attempt, compensation):
    @ramet.activity(timeout=0.1, retry=ramet.Retry(attempts=2, initial=0.01))
    async def send() -> None:
        if ramet.current_activity().attempt == 1:
            await asyncio.Event().wait()
        if second_attempt == "fails":
            raise ConnectionError("refused")

    @send.undo
    async def recall(_: None) -> None:
        pass

    @ramet.workflow
    async def flow() -> None:
        await send()
        await fail()

    async with stage(db, flow, send) as (client, _):
        status = await ending(client, flow)
    assert status.compensation == compensation
    assert [item.activity for item in status.stranded] == ["send"] * (compensation == "partial")


@pytest.mark.parametrize("result", [object(), "x" * 5000], ids=["not encodable", "too large"])
async def test_a_result_that_could_not_be_stored_is_stranded(db, result):
    @ramet.activity(retry=ONCE)
    async def create():
        return result

    @create.undo
    async def delete(created) -> None:
        await ramet.resource(World).perform("undo it")

    @ramet.workflow(max_payload_size=1000)
    async def flow() -> None:
        await create()

    async with stage(db, flow, create) as (client, world):
        status = await ending(client, flow)
    assert outcome(status) == ("failed", "partial")
    assert [item.activity for item in status.stranded] == ["create"]
    assert world.begun == []


async def test_an_unwind_goes_on_past_an_undo_that_fails_for_good(db):
    async with stage(db) as (client, world):
        world.broken.add("undo b")
        handle = await client.start(fails.options(id="flow"), "a", "b", "c")
        status = await handle.wait()
        assert outcome(status) == ("failed", "partial")
        assert stranded_names(status) == world.effects == ["b"]
        [item] = status.stranded
        assert (item.instance_id, item.activity, item.result) == ("flow", "make", "B")
        assert "cannot undo b" in item.reason

        with pytest.raises(ramet.WorkflowError) as raised:
            await handle.result()
        assert raised.value.compensation == "partial"
        assert "failing now" in status.failure.message


@pytest.mark.parametrize(
    ("trouble", "attempts"), [("error", 3), ("permanent error", 1), ("timeout", 3)]
)
async def test_an_undo_fails_for_good_by_its_own_policy(db, trouble, attempts):
    seen = []

    @ramet.activity
    async def create() -> None:
        pass

    @create.undo(retry=THRICE, timeout=0.05)
    async def delete(_: None) -> None:
        seen.append(ramet.current_activity().attempt)
        if trouble == "timeout":
            await asyncio.Event().wait()
        raise ramet.PermanentError("gone") if trouble == "permanent error" else OSError("busy")

    @ramet.workflow
    async def flow() -> None:
        await create()
        await fail()

    async with stage(db, flow, create) as (client, _):
        assert outcome(await ending(client, flow)) == ("failed", "partial")
    assert seen == list(range(1, attempts + 1))


async def test_abort_lets_running_undos_finish_and_stops(db):
    @ramet.workflow(on_undo_failure="abort")
    async def flow() -> None:
        await make("first")
        await completes("in child")
        await asyncio.gather(make("broken"), make("slow"))
        await fail()

    async with stage(db, flow) as (client, world):
        world.broken.add("undo broken")
        world.hold("undo slow")
        handle = await client.start(flow)
        await world.reaches("undo broken", "undo slow")
        await settle(client)
        assert (await handle.status()).state == "compensating"

        world.release("undo slow")
        status = await handle.wait()
        assert outcome(status) == ("failed", "failed")
        assert world.undone == ["slow"]
        assert stranded_names(status) == world.effects == ["broken", "first", "in child"]


@pytest.mark.parametrize(
    ("policy", "compensation", "left"),
    [("continue", "partial", ["b"]), ("abort", "failed", ["b", "first"])],
)
async def test_a_child_that_strands_something_counts_as_a_failed_undo(
    db, policy, compensation, left
):
    @ramet.workflow(on_undo_failure=policy)
    async def parent() -> None:
        await make("first")
        await completes.options(id="child")("a", "b")
        await fail()

    async with stage(db, parent) as (client, world):
        world.broken.add("undo b")
        status = await ending(client, parent)
        assert outcome(status) == ("failed", compensation)
        assert stranded_names(status) == world.effects == left
        assert outcome(await client.get("child").status()) == ("cancelled", "partial")


async def test_a_childs_aborted_unwind_is_partial_on_its_parent(db):
    @ramet.workflow(on_undo_failure="abort")
    async def child() -> None:
        await make("a")
        await make("b")
        await fail()

    @ramet.workflow
    async def parent() -> None:
        await make("first")
        await child.options(id="child")()

    async with stage(db, parent, child) as (client, world):
        world.broken.add("undo b")
        status = await ending(client, parent)
        assert outcome(status) == ("failed", "partial")
        assert outcome(await client.get("child").status()) == ("failed", "failed")
        assert stranded_names(status) == world.effects == ["a", "b"]


async def test_partial_shows_on_every_ancestor_even_one_that_completed(db):
    @ramet.workflow
    async def middle() -> str:
        try:
            await fails.options(id="leaf")("a")
        except ramet.ChildError as error:
            return error.compensation
        return "no error"

    @ramet.workflow
    async def root() -> str:
        return await middle.options(id="middle")()

    async with stage(db, root, middle) as (client, world):
        world.broken.add("undo a")
        assert await client.run(root.options(id="root")) == "partial"
        for ancestor in ("middle", "root"):
            status = await client.get(ancestor).status()
            assert outcome(status) == ("completed", "partial")
            assert [item.instance_id for item in status.stranded] == ["leaf"]
        partial = {status.id async for status in client.list(compensation="partial")}
        assert partial == {"root", "middle", "leaf"}


async def test_what_an_abandoned_child_strands_is_not_its_parents(db):
    @ramet.workflow
    async def parent() -> None:
        with contextlib.suppress(ramet.ChildError):
            await fails.options(id="child", parent_close="abandon")("a")

    async with stage(db, parent) as (client, world):
        world.broken.add("undo a")
        status = await ending(client, parent)
        assert (outcome(status), status.stranded) == (("completed", "none"), [])
        assert stranded_names(await client.get("child").status()) == ["a"]


async def test_a_run_with_nothing_to_undo_has_no_compensation(db):
    async with stage(db) as (client, _):
        assert outcome(await ending(client, fails)) == ("failed", "none")
        assert outcome(await ending(client, completes, "a")) == ("completed", "none")


async def test_a_parents_unwind_leaves_alone_what_a_child_stranded(db):
    @ramet.workflow
    async def parent() -> None:
        await make("first")
        with contextlib.suppress(ramet.ChildError):
            await fails("a")
        await fail("later")

    async with stage(db, parent) as (client, world):
        world.broken.add("undo a")
        world.hold("fail later")
        handle = await client.start(parent)
        await world.reaches("fail later")
        world.broken.clear()
        world.release("fail later")
        status = await handle.wait()
        assert outcome(status) == ("failed", "partial")
        assert world.begun.count("undo a") == 1
        assert stranded_names(status) == world.effects == ["a"]


@pytest.mark.parametrize("unwinder", ["itself", "its parent"])
async def test_a_later_unwind_leaves_alone_what_a_saga_stranded(db, unwinder):
    @ramet.workflow
    async def flow() -> None:
        await make("first")
        with contextlib.suppress(ramet.ActivityError):
            async with ramet.saga():
                await make("a")
                await fail()
        await proceed.receive()
        if unwinder == "itself":
            await fail()

    @ramet.workflow
    async def parent() -> None:
        await flow.options(id="flow")()
        await fail()

    async with stage(db, flow, parent) as (client, world):
        world.broken.add("undo a")
        handle = await client.start(flow.options(id="flow") if unwinder == "itself" else parent)
        await status_where(client.get("flow"), lambda status: status.stranded)
        world.broken.clear()
        await client.get("flow").signal(proceed, "on")
        status = await handle.wait()
        assert outcome(status) == ("failed", "partial")
        assert world.begun.count("undo a") == 1
        assert stranded_names(status) == world.effects == ["a"]


async def test_a_run_that_stranded_something_is_not_retried(db):
    async with stage(db) as (client, world):
        world.broken.add("undo a")
        status = await ending(client, fails.options(retry=THRICE), "a")
        assert (outcome(status), status.run) == (("failed", "partial"), 1)


@pytest.mark.parametrize("broken", [[], ["0.1"], ["0", "1.0.0", "1.1"]], ids=str)
async def test_stranded_names_exactly_what_is_left_in_the_tree(db, broken):
    @ramet.workflow
    async def node(path: str) -> None:
        await make(path)
        if len(path) < 5:
            await asyncio.gather(*(node.options(id=f"{path}.{n}")(f"{path}.{n}") for n in (0, 1)))

    @ramet.workflow
    async def root() -> None:
        await asyncio.gather(node.options(id="0")("0"), node.options(id="1")("1"))
        await fail()

    async with stage(db, root, node) as (client, world):
        world.broken.update(f"undo {path}" for path in broken)
        status = await ending(client, root)
        assert status.compensation == ("partial" if broken else "completed")
        assert stranded_names(status) == world.effects == broken
        nodes = [status async for status in client.list(workflow="node")]
        assert len(nodes) == 14
        for listed in nodes:
            below = [path for path in broken if path.startswith(listed.id)]
            assert stranded_names(await client.get(listed.id).status()) == below
            assert listed.compensation == ("partial" if below else "completed")


@pytest.mark.parametrize("stop", ["cancel", "last attempt"])
async def test_a_lost_attempt_is_stranded_if_running_it_again_fails(db, stop):
    async with stage(db) as (client, world):
        world.hold("make a")
        handle = await client.start(completes.options(id="flow"), "a")
        await world.reaches("make a")
        # The outside system has acted, and the worker goes before it hears so.
        world.apply("a", key=world.calls["make a"][0].key)
        if stop == "cancel":
            await handle.cancel()
            await status_where(handle, lambda status: status.state == "compensating")
    world.release("make a")
    world.broken.add("make a")

    async with stage(db, world=world) as (client, _):
        status = await client.get("flow").wait(timeout=30)
    assert stranded_names(status) == world.effects == ["a"]
