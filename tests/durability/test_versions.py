"""Code changes under open instances: versions, and `blocked` when it does not fit."""

import asyncio

import pytest

import ramet
from tests.durability.releases import original, park, release
from tests.support.flows import (
    completes,
    fail,
    make,
    proceed,
    settle,
    stage,
    start_with_deadline,
    visit,
    waits,
)
from tests.support.statuses import outcome
from tests.support.waiting import status_where, until
from tests.support.world import World


async def blocked(handle):
    return await status_where(handle, lambda status: status.blocked)


async def test_an_instance_stays_on_the_version_that_it_started_with(db):
    world = await park(db)
    second = release(lambda: make("new"), version=2)
    async with stage(db, release(original), second, world=world) as (client, _):
        await client.start(second.options(id="new"))
        await client.start(ramet.by_name("order").options(id="by name"))
        for instance_id, version in [("order", 1), ("new", 2), ("by name", 2)]:
            handle = client.get(instance_id)
            await handle.signal(proceed, "done")
            assert await handle.result(timeout=30) == f"v{version} done"
            assert (await handle.status()).version == version
        assert [status.id async for status in client.list(workflow="order", version=1)] == ["order"]


async def test_two_definitions_of_one_name_and_version_are_refused(sqlite_db):
    with pytest.raises(ramet.DefinitionError, match="order"):
        async with ramet.Worker(sqlite_db, [release(original), release(original)]):
            pass


async def test_a_missing_version_blocks_until_a_worker_has_it(db):
    world = await park(db)
    async with stage(db, release(original, version=2), world=world) as (client, _):
        handle = client.get("order")
        await handle.signal(proceed, "done")
        status = await blocked(handle)
        assert status.closed_at is None
        assert "order" in status.blocked
        assert "1" in status.blocked

        async with stage(db, release(original), world=world):
            assert await handle.result(timeout=30) == "v1 done"
        assert (await handle.status()).blocked is None
    assert world.undone == []


async def test_a_harmless_edit_resumes(db):
    async def edited():
        name = "A".lower()
        ramet.logger.info("making %s", name)
        await make.options(timeout=60, retry=ramet.Retry(attempts=5))(name)
        await completes.options(id="child")("b")

    world = await park(db)
    async with stage(db, release(edited), world=world) as (client, _):
        await client.get("order").signal(proceed, "done")
        assert await client.get("order").result(timeout=30) == "v1 done"
    assert world.begun == ["make a", "make b", "visit parked"]


async def reordered():
    await completes.options(id="child")("b")
    await make("a")


async def with_a_step_added():
    await make("added")
    await original()


async def with_a_step_removed():
    await make("a")


async def with_another_activity():
    await visit("a")
    await completes.options(id="child")("b")


async def with_a_timer_added():
    await asyncio.sleep(1)
    await original()


async def that_raises_early():
    await make("a")
    raise NameError("a slip in the new release")


@pytest.mark.parametrize(
    "edit",
    [
        reordered,
        with_a_step_added,
        with_a_step_removed,
        with_another_activity,
        with_a_timer_added,
        that_raises_early,
    ],
)
async def test_code_that_does_not_fit_blocks_undoes_nothing_and_resumes_after_a_fix(db, edit):
    world = await park(db)
    async with stage(db, release(edit), world=world) as (client, _):
        await client.get("order").signal(proceed, "done")
        status = await blocked(client.get("order"))
        assert status.closed_at is None
        assert "make" in status.blocked or "completes" in status.blocked
        await settle(client)

    async with stage(db, release(original), world=world) as (client, _):
        assert await client.get("order").result(timeout=30) == "v1 done"
        assert (await client.get("order").status()).blocked is None
    assert world.begun == ["make a", "make b", "visit parked"]


async def test_a_fitting_worker_takes_over_while_the_unfit_one_still_runs(db):
    world = await park(db)
    async with stage(db, release(reordered), world=world) as (client, _):
        await client.get("order").signal(proceed, "done")
        await blocked(client.get("order"))
        async with stage(db, release(original), world=world):
            assert await client.get("order").result(timeout=30) == "v1 done"


@pytest.mark.parametrize("deployed", [[release(reordered)], []], ids=["unfit", "missing"])
async def test_a_blocked_instance_is_cancelled_and_unwound_without_its_code(db, deployed):
    world = await park(db)
    async with stage(db, *deployed, world=world) as (client, _):
        handle = client.get("order")
        await handle.signal(proceed, "done")
        await blocked(handle)
        await handle.cancel()
        status = await handle.wait(timeout=30)
        assert (outcome(status), status.blocked) == (("cancelled", "completed"), None)
    assert world.undone == ["b", "a"]


async def test_calls_made_in_a_new_order_never_get_each_others_results(db):
    def in_order(*names):
        async def body():
            results = await asyncio.gather(*map(make, names))
            assert results == [name.upper() for name in names]

        return body

    world = await park(db, in_order("a", "b"))
    async with stage(db, release(in_order("b", "a")), world=world) as (client, _):
        await client.get("order").signal(proceed, "done")
        assert await client.get("order").result(timeout=30) == "v1 done"


async def test_a_call_with_other_arguments_does_not_get_the_recorded_result(db):
    async def swapped():
        await make("b")
        await make("a")

    async def recorded():
        await make("a")
        await make("b")

    world = await park(db, recorded)
    async with stage(db, release(swapped), world=world) as (client, _):
        await client.get("order").signal(proceed, "done")
        status = await status_where(client.get("order"), lambda s: s.blocked or s.closed_at)
        assert "make" in (status.blocked or "")


async def test_a_removed_undo_blocks_the_unwind_until_it_is_back(db):
    @ramet.activity(name="make")
    async def make_without_undo(name: str) -> str:
        return name.upper()

    @ramet.workflow
    async def flow() -> None:
        await make("a")
        await visit("parked")
        await proceed.receive()
        await fail()

    async with stage(db, flow) as (client, world):
        await client.start(flow.options(id="flow"))
        await world.reaches("visit parked")

    async with world.worker(db, [flow, make_without_undo, visit, fail]) as worker:
        handle = worker.client.get("flow")
        await handle.signal(proceed, "fail")
        status = await status_where(handle, lambda s: s.blocked or s.closed_at)
        assert (status.closed_at, status.stranded, world.effects) == (None, [], ["a"])
        assert "undo" in status.blocked
        assert "make" in status.blocked

        async with stage(db, flow, world=world):
            assert outcome(await handle.wait(timeout=30)) == ("failed", "completed")
    assert world.effects == []


@pytest.mark.parametrize("missing", ["activity", "activity's queue", "child", "child's queue"])
async def test_work_that_no_worker_serves_blocks_until_one_does(db, missing):
    queue = "far" if "queue" in missing else "default"
    callee = make if "activity" in missing else completes

    @ramet.workflow
    async def flow() -> None:
        await (callee.options(queue=queue, id="child") if callee is completes else remote)("a")

    remote = make.options(queue=queue)
    world = World()
    known = [flow, make, completes] if queue == "far" else [flow]
    async with world.worker(db, known) as worker:
        handle = await worker.client.start(flow)
        status = await blocked(worker.client.get("child") if callee is completes else handle)
        assert (
            "far" if queue == "far" else "make" if callee is make else "completes"
        ) in status.blocked

        async with world.worker(db, [make, completes], queues=[queue]):
            status = await handle.wait(timeout=30)
    assert (status.state, status.blocked, world.effects) == ("completed", None, ["a"])


async def test_an_instance_that_only_waits_is_not_blocked(db):
    async with stage(db) as (client, world):
        handle = await client.start(waits, "a")
        await world.reaches("visit a waits")
        await settle(client)
        assert (await handle.status()).blocked is None


async def test_a_deadline_unwinds_a_blocked_instance(db):
    async with stage(db, release(original)) as (client, world):
        handle = await start_with_deadline(client, world, release(original), after=["visit parked"])
    async with stage(db, release(reordered), world=world) as (client, _):
        assert outcome(await client.get(handle.id).wait(timeout=60)) == ("timed_out", "completed")
    assert world.effects == []


async def test_what_reaches_a_blocked_instance_waits_for_the_fix_in_order(db):
    def collecting(first):
        @ramet.workflow(name="order")
        async def order() -> list[str]:
            await first("a")
            child = await waits.options(id="child").start("b")
            return [await child.result(), await proceed.receive(), await proceed.receive()]

        return order

    async with stage(db, collecting(make)) as (client, world):
        await client.start(collecting(make).options(id="order"))
        await world.reaches("visit b waits")
    async with stage(db, collecting(visit), world=world) as (client, _):
        handle = client.get("order")
        await handle.signal(proceed, "one")
        await blocked(handle)
        await client.get("child").signal(proceed, "child")
        await client.get("child").result(timeout=30)
        await handle.suspend("meanwhile")
        await handle.signal(proceed, "two")
        await handle.resume()
    async with stage(db, collecting(make), world=world) as (client, _):
        assert await client.get("order").result(timeout=30) == ["child", "one", "two"]


async def test_a_parent_unwinds_its_blocked_child(db):
    @ramet.workflow
    async def parent() -> None:
        await release(original).options(id="order", parent_close="cancel")()

    async with stage(db, parent, release(original)) as (client, world):
        await client.start(parent.options(id="parent"))
        await world.reaches("visit parked")
    async with stage(db, parent, release(reordered), world=world) as (client, _):
        await client.get("order").signal(proceed, "done")
        await blocked(client.get("order"))
        await client.get("parent").cancel()
        assert outcome(await client.get("parent").wait(timeout=30)) == ("cancelled", "completed")
    assert world.undone == ["b", "a"]


async def test_a_result_that_no_longer_fits_its_type_blocks_and_undoes_nothing(db):
    @ramet.activity(name="make")
    async def make_a_number(name: str) -> int:
        return 1

    async def retyped():
        await make_a_number("a")

    world = await park(db, lambda: make("a"))
    async with world.worker(db, [release(retyped), make_a_number, visit]) as worker:
        handle = worker.client.get("order")
        await handle.signal(proceed, "done")
        assert (await blocked(handle)).state == "running"
    async with stage(db, release(lambda: make("a")), world=world) as (client, _):
        assert await client.get("order").result(timeout=30) == "v1 done"


async def test_a_changed_argument_type_blocks_an_open_instance(db):
    @ramet.workflow(name="waits")
    async def retyped(name: int) -> str:
        return "never"

    async with stage(db) as (client, world):
        await client.start(waits.options(id="flow"), "a")
        await world.reaches("visit a waits")
    async with world.worker(db, [retyped, make, visit]) as worker:
        await worker.client.get("flow").signal(proceed, "done")
        assert (await blocked(worker.client.get("flow"))).state == "running"
    assert world.undone == []


@pytest.mark.slow
async def test_what_an_unfit_worker_blocks_goes_to_a_fitting_one_that_was_already_there(store_db):
    ids = [f"order {number}" for number in range(12)]
    fitting, unfit = release(lambda: make("a")), release(lambda: visit("a"))
    async with stage(store_db, fitting) as (client, world):
        for instance_id in ids:
            await client.start(fitting.options(id=instance_id))
        await until(lambda: world.finished.count("visit parked") == len(ids))

    async with stage(store_db, unfit) as (client, _), stage(store_db, fitting):
        for instance_id in ids:
            await client.get(instance_id).signal(proceed, "done")
        for instance_id in ids:
            assert await client.get(instance_id).result(timeout=30) == "v1 done"
