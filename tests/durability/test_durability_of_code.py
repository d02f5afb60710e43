"""Instances outlive the code that started them: what no longer fits waits, and is not harmed."""

import asyncio

import pydantic
import pytest

import ramet
from ramet.core.running import python_change
from tests.support.label_flows import HOUR, cold_only, echo, go, make, note, serving
from tests.support.statuses import blocked, recorded
from tests.support.waiting import status_where
from tests.support.world import World


def order(body, **options):
    """One deployment's idea of the workflow `order`."""

    @ramet.workflow(name="order", **options)
    async def deployed() -> str:
        return await body()

    return deployed


async def original():
    await make("stock")
    await note("mail")
    return await go.receive()


async def reordered():
    await note("mail")
    await make("stock")
    return await go.receive()


async def shortened():
    await make("stock")
    return await go.receive()


async def returning_early():
    return await make("stock")


async def raising_early():
    await make("stock")
    raise KeyError("a slip in the new code")


async def with_a_child_instead():
    await make("stock")
    await echo("mail")
    return await go.receive()


async def with_a_timer_first():
    await asyncio.sleep(0.01)
    return await original()


async def park(world, db, *definitions):
    """Leave the instance `it` of the first definition open, with two calls recorded."""
    async with serving(world, db, *definitions) as client:
        handle = await client.start(definitions[0].options(id="it"))
        await recorded(handle, "activity_completed", 2)


@pytest.mark.parametrize(
    "changed",
    [
        reordered,
        shortened,
        returning_early,
        raising_early,
        with_a_child_instead,
        with_a_timer_first,
    ],
)
@cold_only
async def test_code_that_no_longer_fits_blocks_the_instance_until_it_is_put_back(db, changed):
    world = World()
    await park(world, db, order(original))

    async with serving(world, db, order(changed)) as client:
        await client.get("it").signal(go, "shipped")
        status = await blocked(client.get("it"))
        assert status.state == "running"
        assert "make" in status.blocked or "note" in status.blocked
        assert await client.run(echo, "neighbour") == "neighbour"

    async with serving(world, db, order(original)) as client:
        assert await client.get("it").result() == "shipped"
        assert (await client.get("it").status()).blocked is None
    assert world.begun == ["stock", "mail", "neighbour"]


async def test_a_blocked_instance_moves_to_a_fitting_worker_while_the_other_still_runs(store_db):
    world = World()
    await park(world, store_db, order(original))
    async with serving(world, store_db, order(reordered)) as client:
        await client.get("it").signal(go, "shipped")
        await blocked(client.get("it"))
        async with serving(world, store_db, order(original)):
            assert await client.get("it").result(timeout=60) == "shipped"


async def test_a_missing_workflow_blocks_the_instance_until_a_worker_has_it(db):
    world = World()
    async with serving(world, db) as client:
        handle = await client.start(order(returning_early))
        status = await blocked(handle)
        assert status.state == "pending"
        assert "order" in status.blocked
        async with serving(world, db, order(returning_early)):
            assert await handle.result() == "stock"


async def test_a_missing_activity_blocks_its_caller_until_a_worker_has_it(db):
    @ramet.activity
    async def unlisted() -> str:
        return "found"

    world = World()
    async with serving(world, db, order(unlisted)) as client:
        handle = await client.start(order(unlisted))
        await status_where(handle, lambda status: "unlisted" in (status.blocked or ""))
        async with serving(world, db, unlisted):
            assert await handle.result() == "found"


async def test_a_missing_undo_blocks_the_unwind_until_a_worker_has_it(db):
    undone = []

    def deployment(*, with_undo):
        @ramet.activity
        async def reserve() -> None: ...

        async def release(result: None) -> None:
            undone.append("reserve")

        async def body():
            await make("earlier")
            await reserve()
            raise ValueError(await go.receive())

        if with_undo:
            reserve.undo(release)
        return order(body), reserve

    world = World()
    await park(world, db, *deployment(with_undo=True))
    async with serving(world, db, *deployment(with_undo=False)) as client:
        await client.get("it").signal(go, "no")
        status = await status_where(client.get("it"), lambda s: "reserve" in (s.blocked or ""))
        assert status.closed_at is None
        assert world.effects == ["earlier"]
    async with serving(world, db, *deployment(with_undo=True)) as client:
        status = await client.get("it").wait()
    assert (status.state, status.compensation) == ("failed", "completed")
    assert (undone, world.effects) == (["reserve"], [])


async def test_an_instance_stays_on_its_version_and_one_worker_serves_several(db):
    first, second = order(original), order(returning_early, version=2)
    world = World()
    await park(world, db, first)

    async with serving(world, db, second) as client:
        await client.get("it").signal(go, "by version 1")
        status = await blocked(client.get("it"))
        assert "version 1" in status.blocked

    async with serving(world, db, first, second) as client:
        old, new = client.get("it"), await client.start(second)
        assert (await old.result(), await new.result()) == ("by version 1", "stock")
        assert ((await old.status()).version, (await new.status()).version) == (1, 2)


async def test_patched_keeps_open_instances_on_the_old_path_and_new_ones_on_the_new(db):
    async def patched():
        await make("stock")
        path = await note("text" if ramet.patched("text-instead") else "mail")
        await go.receive()
        return f"{path} {ramet.patched('text-instead')}"

    world = World()
    await park(world, db, order(original))
    async with serving(world, db, order(patched)) as client:
        old, new = client.get("it"), await client.start(order(patched))
        await old.signal(go, "on")
        await new.signal(go, "on")
        assert (await old.result(), await new.result()) == ("mail False", "text True")


async def test_calls_that_swap_places_side_by_side_keep_their_own_results(db):
    def asking_for(*labels):
        async def body():
            results = await asyncio.gather(*(note(label) for label in labels))
            await go.receive()
            return " ".join(f"{a}={b}" for a, b in zip(labels, results, strict=True))

        return order(body)

    world = World()
    await park(world, db, asking_for("x", "y"))
    async with serving(world, db, asking_for("y", "x")) as client:
        await client.get("it").signal(go, "on")
        assert await client.get("it").result() == "y=y x=x"


async def test_a_model_may_gain_an_optional_field_and_a_required_one_only_blocks(db):
    def deployment(**added):
        Address = pydantic.create_model("Address", city=(str, ...), **added)

        @ramet.activity
        async def locate() -> Address:
            return Address(city="Oslo")

        async def body():
            await make("stock")
            address = await locate()
            await go.receive()
            return address.model_dump_json()

        return order(body), locate

    world = World()
    await park(world, db, *deployment())
    async with serving(world, db, *deployment(zone=(int, ...))) as client:
        await client.get("it").signal(go, "on")
        assert "zone" in (await blocked(client.get("it"))).blocked
    async with serving(world, db, *deployment(zone=(int, 0))) as client:
        assert await client.get("it").result() == '{"city":"Oslo","zone":0}'
    assert world.begun == ["stock"]


@cold_only
@pytest.mark.parametrize("second", ["same", "other"])
async def test_a_change_of_pythons_wait_for_blocks_only_calls_that_could_swap(
    db, second, monkeypatch
):
    async def body():
        await asyncio.gather(asyncio.wait_for(note("same"), HOUR), note(second))
        return await go.receive()

    world = World()
    await park(world, db, order(body))
    with monkeypatch.context() as other_python:
        other_python.setattr(python_change, "OLD_WAIT_FOR", not python_change.OLD_WAIT_FOR)
        async with serving(world, db, order(body)) as client:
            await client.get("it").signal(go, "done")
            status = await status_where(client.get("it"), lambda s: s.closed_at or s.blocked)
    assert ("wait_for" in (status.blocked or "")) == (second == "same")
    async with serving(world, db, order(body)) as client:
        assert await client.get("it").result() == "done"
