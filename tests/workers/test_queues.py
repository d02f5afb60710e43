"""Which worker gets which work, and workflows whose code is elsewhere."""

import asyncio
import types
from decimal import Decimal

import ramet
from tests.support.label_flows import echo, hold, make, note, serving
from tests.support.statuses import blocked, states
from tests.support.waiting import status_where
from tests.support.world import World


def module(name, source, **imported):
    made = types.ModuleType(name)
    vars(made).update(imported, ramet=ramet)
    exec(source, vars(made))
    return made


async def test_an_activity_runs_on_the_calls_queue_its_own_or_its_callers(db):
    @ramet.activity(queue="gpu")
    async def render(label: str) -> None:
        await note(label)

    @ramet.workflow
    async def flow() -> None:
        await note("the caller's")
        await render("its own")
        await render.options(queue="default")("the call's")
        await note.options(queue="gpu")("the call's too")

    here, there = World(), World()
    async with (
        serving(here, db, flow, render, queues=["default"]) as client,
        serving(there, db, render, queues=["gpu"]),
    ):
        await client.run(flow)
    assert (here.begun, there.begun) == (
        ["the caller's", "the call's"],
        ["its own", "the call's too"],
    )


async def test_a_child_on_another_queue_runs_and_is_undone_there(db):
    @ramet.workflow(queue="billing")
    async def bill(amount: Decimal) -> Decimal:
        await make(f"invoice {amount!r}")
        return amount * 2

    @ramet.workflow
    async def flow() -> None:
        raise ValueError(repr(await ramet.by_name("bill").options(queue="billing")("1.10")))

    here, there = World(), World()
    async with serving(here, db, flow) as client, serving(there, db, bill, queues=["billing"]):
        status = await (await client.start(flow)).wait()
    assert (status.failure.message, status.compensation) == ("'2.20'", "completed")
    assert (here.begun, there.begun) == (
        [],
        ["invoice Decimal('1.10')", "undo invoice Decimal('1.10')"],
    )


async def test_work_on_a_queue_that_nobody_serves_says_so_and_goes_on_when_one_does(db):
    @ramet.workflow
    async def flow() -> str:
        return await note.options(queue="night-shift")("activity")

    world = World()
    async with serving(world, db, flow) as client:
        queued = await client.start(echo.options(queue="night-shift"), "workflow")
        calling = await client.start(flow)
        assert "night-shift" in (await blocked(queued)).blocked
        await status_where(calling, lambda status: "night-shift" in (status.blocked or ""))
        assert world.begun == []
        async with serving(world, db, queues=["night-shift"]):
            assert (await queued.result(), await calling.result()) == ("workflow", "activity")


async def test_a_worker_serves_the_queues_of_its_own_definitions_and_not_of_imported_ones(db):
    source = "@ramet.workflow(queue=__name__, name=__name__)\nasync def {}(): return __name__"
    theirs = module("theirs", source.format("imported"))
    ours = module("ours", source.format("own"), imported=theirs.imported)

    async with serving(World(), db, ours) as client:
        foreign = await client.start(theirs.imported)
        assert await client.run(ours.own) == "ours"
        assert await client.run(echo, "default") == "default"
        assert (await blocked(foreign)).state == "pending"


async def test_a_worker_given_queues_serves_only_those(db):
    async with serving(World(), db, queues=["special"]) as client:
        ordinary = await client.start(echo, "ordinary")
        assert await client.run(echo.options(queue="special"), "special") == "special"
        status = await blocked(ordinary)
    assert (status.state, status.queue) == ("pending", "default")


async def test_workers_on_one_queue_claim_only_what_they_have_the_code_for(db):
    @ramet.workflow
    async def left(n: int) -> int:
        return await ramet.by_name("right")(n) + 1

    @ramet.workflow
    async def right(n: int) -> int:
        return n * 10

    async with serving(World(), db, left), serving(World(), db, right) as client:
        assert await asyncio.gather(*(client.run(left, n) for n in range(3))) == [1, 11, 21]


async def test_no_more_activities_run_at_once_than_max_activities(db):
    @ramet.workflow
    async def flow() -> None:
        await asyncio.gather(*map(hold, "abcd"))

    world = World()
    async with serving(world, db, flow, max_activities=2) as client:
        handle = await client.start(flow)
        await status_where(handle, lambda _: len(world.begun) >= 2)
        await handle.history()
        assert len(world.begun) == 2
        world.release(*"abcd")
        await handle.result()
    assert sorted(world.begun) == list("abcd")


async def test_a_client_without_the_code_starts_a_workflow_by_name(db):
    @ramet.workflow(name="price-order", version=3)
    async def price(amount: Decimal, *, times: int = 1) -> Decimal:
        return amount * times

    async with ramet.Client(db) as client:
        named = ramet.by_name("price-order").options(id="it", memo={"by": "name"})
        handle = await client.start(named, "1.10", times=3)
        async with serving(World(), db, price):
            assert await handle.result() == "3.30"
        assert await client.get("it", price).result() == Decimal("3.30")
        status = await handle.status()
    assert (status.workflow, status.version, status.memo) == ("price-order", 3, {"by": "name"})


async def test_a_start_by_name_gets_the_newest_version_and_the_definitions_options(db):
    def versioned(version):
        @ramet.workflow(name="flow", version=version, retry=ramet.Retry(initial=0.01))
        async def flow() -> int:
            if ramet.current_workflow().attempt == 1:
                raise ValueError("once more")
            return version

        return flow

    async with serving(World(), db, versioned(1), versioned(2)) as client:
        assert await client.run(ramet.by_name("flow")) == 2


async def test_a_start_by_name_can_switch_off_the_definitions_retry(sqlite_db):
    @ramet.workflow(retry=ramet.Retry(initial=0.01))
    async def flow() -> None:
        raise ValueError("no")

    async with serving(World(), sqlite_db, flow) as client:
        handle = await client.start(ramet.by_name("flow").options(retry=None))
        assert (await handle.wait()).run == 1


async def test_a_start_by_name_with_arguments_that_do_not_fit_says_which(db):
    async with serving(World(), db) as client:
        for arguments in [(), ({"not": "text"},)]:
            handle = await client.start(ramet.by_name("echo"), *arguments)
            status = await status_where(handle, lambda s: s.closed_at or s.blocked)
            assert "label" in (status.blocked or status.failure.message)
        assert "completed" not in (await states(client)).values()
