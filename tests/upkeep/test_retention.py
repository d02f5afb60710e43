"""Workers sweep trees that are past their retention, and nothing that is still needed."""

import asyncio
import dataclasses

import pytest

import ramet
from ramet.engine import tuning
from tests.release.databases import execute
from tests.support.flows import completes, fail, make, proceed, stage, visit, waits
from tests.support.statuses import outcome
from tests.support.waiting import until

BRIEF = ramet.Retention(completed=0.01, failed=0.01)
FOR_EVER = ramet.Retention(completed=None, failed=None)


@pytest.fixture(autouse=True)
def frequent_sweeps(db, monkeypatch):
    monkeypatch.setattr(tuning, "DEFAULT", dataclasses.replace(tuning.DEFAULT, sweep_interval=0.03))


@ramet.workflow(retention=BRIEF)
async def brief(*names: str) -> None:
    for name in names:
        await make(name)


async def ids(client):
    return {status.id async for status in client.list()}


async def swept(client, *instance_ids):
    async def gone():
        return not set(instance_ids) & await ids(client)

    await until(gone)


async def a_sweep_passes(client):
    """Return once something that closed later than everything else has been swept."""
    await swept(client, (await client.start(brief)).id)


async def test_a_tree_is_swept_by_its_roots_retention(db):
    @ramet.workflow(retention=FOR_EVER)
    async def lasting_child() -> None:
        await completes.options(id="leaf")("a")

    @ramet.workflow(retention=BRIEF)
    async def root() -> None:
        await lasting_child.options(id="child")()

    async with stage(db, root, lasting_child) as (client, world):
        await client.start(root.options(id="root"))
        await client.run(completes.options(id="neighbour"))
        await swept(client, "root")
        assert await ids(client) == {"neighbour"}
        assert world.effects == ["a"]


@pytest.mark.slow
async def test_trees_of_many_sizes_that_expire_together_leave_no_rows(db):
    @ramet.workflow(retention=BRIEF)
    async def root(width: int) -> None:
        await asyncio.gather(*(brief("a") for _ in range(width)))

    async with stage(db, root, brief) as (client, _):
        await client.run(completes.options(id="before"))
        start = root.options(memo={"kind": "brief"})
        handles = await asyncio.gather(*(client.start(start, n % 13) for n in range(130)))
        await client.run(completes.options(id="after"))
        await swept(client, *(handle.id for handle in handles))
        assert await ids(client) == {"before", "after"}
    assert execute(db, "SELECT count(DISTINCT key) FROM @history") == [(2,)]
    assert execute(db, "SELECT count(*) FROM @memos") == [(0,)]


@pytest.mark.parametrize("kept", ["completed", "failed"])
async def test_completed_and_other_endings_have_a_retention_each(db, kept):
    @ramet.workflow(retention=ramet.Retention(**{"completed": 0.01, "failed": 0.01, kept: None}))
    async def flow() -> None:
        if await proceed.receive() == "failed":
            await fail()

    async with stage(db, flow, brief) as (client, _):
        everything = {"completed", "failed", "cancelled", "terminated"}
        for instance_id in sorted(everything):
            await client.start(flow.options(id=instance_id))
        await client.get("completed").signal(proceed, "completed")
        await client.get("failed").signal(proceed, "failed")
        await client.get("cancelled").cancel()
        await client.get("terminated").terminate()

        staying = {"completed"} if kept == "completed" else everything - {"completed"}
        for instance_id in staying:
            await client.get(instance_id).wait(timeout=30)
        await swept(client, *everything - staying)
        await a_sweep_passes(client)
        assert await ids(client) == staying


async def test_a_closed_child_stays_as_long_as_its_parent(db):
    @ramet.workflow
    async def parent() -> None:
        await brief.options(id="child")("a")
        await brief.options(id="harmless")()
        await visit("waiting")
        await proceed.receive()
        await fail()

    async with stage(db, parent, brief) as (client, world):
        handle = await client.start(parent.options(id="parent"))
        await world.reaches("visit waiting")
        await a_sweep_passes(client)
        await handle.signal(proceed, "fail")
        assert outcome(await handle.wait(timeout=30)) == ("failed", "completed")
        await a_sweep_passes(client)
        assert await ids(client) == {"parent", "child", "harmless"}


async def test_a_tree_with_something_stranded_is_swept_only_once_that_is_undone(db):
    @ramet.workflow(retention=BRIEF)
    async def parent() -> None:
        await brief.options(id="child")("a")
        await fail()

    async with stage(db, parent, brief) as (client, world):
        world.broken.add("undo a")
        handle = await client.start(parent.options(id="parent"))
        assert (await handle.wait()).compensation == "partial"
        await a_sweep_passes(client)
        assert await ids(client) == {"parent", "child"}

        world.broken.clear()
        await asyncio.gather(handle.undo("mended"), return_exceptions=True)
        await swept(client, "parent", "child")
        assert world.effects == []


async def test_a_closed_root_is_not_swept_while_a_descendant_is_open(db):
    @ramet.workflow(retention=BRIEF)
    async def parent() -> None:
        await waits.options(id="child", parent_close="cancel")("a")

    async with stage(db, parent, brief) as (client, world):
        world.hold("visit a cleans up")
        handle = await client.start(parent.options(id="parent"))
        await world.reaches("visit a waits")
        await handle.terminate()
        await world.reaches("visit a cleans up")
        await a_sweep_passes(client)
        assert await ids(client) == {"parent", "child"}

        world.release("visit a cleans up")
        await swept(client, "parent", "child")
        assert world.effects == []


async def test_an_abandoned_child_follows_its_own_retention(db):
    @ramet.workflow(retention=BRIEF)
    async def parent() -> None:
        await brief.options(id="brief", parent_close="abandon")()
        await completes.options(id="lasting", parent_close="abandon")()
        await visit("waiting")
        await proceed.receive()

    async with stage(db, parent, brief) as (client, world):
        handle = await client.start(parent.options(id="parent"))
        await world.reaches("visit waiting")
        await swept(client, "brief")
        await handle.signal(proceed, "finish")
        await swept(client, "parent")
        assert await ids(client) == {"lasting"}


@pytest.mark.parametrize("effects", ["none", "kept", "loose"])
async def test_an_earlier_run_is_swept_unless_it_holds_effects_that_are_not_kept(db, effects):
    @ramet.workflow(retention=BRIEF)
    async def flow(again: bool) -> None:
        if again:
            await visit("second run")
            await proceed.receive()
            await fail()
        await brief.options(id="child")(*([] if effects == "none" else ["a"]))
        if effects == "kept":
            ramet.keep()
        flow.continue_as_new(True)

    async def first_run_is_gone():
        try:
            return not await handle.history(run=1)
        except ramet.NotFound:
            return True

    async with stage(db, flow, brief) as (client, world):
        handle = await client.start(flow.options(id="flow"), False)
        await world.reaches("visit second run")
        if effects == "loose":
            await a_sweep_passes(client)
            assert await ids(client) == {"flow", "child"}
        else:
            await swept(client, "child")
            await until(first_run_is_gone)

        await handle.signal(proceed, "fail")
        await swept(client, "flow", "child")
        assert world.effects == (["a"] if effects == "kept" else [])


async def test_two_workers_sweep_a_wide_tree_between_them_without_an_error(db, caplog):
    @ramet.workflow(retention=BRIEF)
    async def wide() -> None:
        await ramet.map(lambda _: brief(), range(60))

    async with stage(db, wide, brief) as (client, _), stage(db, wide, brief):
        await client.start(wide.options(id="root"))
        await swept(client, "root")
        assert await ids(client) == set()
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []


async def test_an_instance_whose_early_runs_were_swept_reloads_and_is_undone(db):
    @ramet.workflow(retention=ramet.Retention(completed=0.01, failed=None))
    async def flow(current: int) -> None:
        await brief.options(id=f"child {current}")(f"kept {current}")
        if current < 3:
            ramet.keep()
            flow.continue_as_new(current + 1)
        await visit("last run")
        await proceed.receive()

    async with stage(db, flow, brief) as (client, world):
        await client.start(flow.options(id="flow"), 1)
        await world.reaches("visit last run")
        await swept(client, "child 1", "child 2")

    async with stage(db, flow, brief, world=world) as (client, _):
        handle = client.get("flow")
        await handle.terminate()
        assert len((await handle.status()).stranded) == 1
        assert outcome(await handle.undo("clean up")) == ("terminated", "completed")
        assert world.undone == ["kept 3"]
