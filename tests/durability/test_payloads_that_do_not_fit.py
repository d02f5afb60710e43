"""A stored payload that does not fit the code that reads it waits for code that fits."""

import asyncio

import pydantic
import pytest

import ramet
from ramet.testing import ReplayError, replay, replay_database
from tests.support import flows
from tests.support.flows import make, proceed, stage, visit
from tests.support.waiting import status_where
from tests.support.world import World

SIDE = {"queues": ["side"]}


def old_ship():
    @ramet.activity(queue="side", retry=flows.ONCE)
    async def ship(order: str) -> str:
        await ramet.resource(World).perform("old ship")
        return "slow"

    return ship


@ramet.activity(queue="side", retry=flows.ONCE)
async def ship(order: str, speed: str = "slow") -> str:
    await ramet.resource(World).perform("new ship")
    return speed


def old_pack():
    @ramet.workflow(queue="side")
    async def pack(order: str) -> str:
        return "slow"

    return pack


@ramet.workflow(queue="side")
async def pack(order: str, speed: str = "slow") -> str:
    return speed


def blocked(handle):
    return status_where(
        handle, lambda status: "speed" in (status.blocked or "") or status.closed_at
    )


@pytest.mark.parametrize(
    "old, new", [(old_ship, ship), (old_pack, pack)], ids=["activity", "child"]
)
async def test_a_new_parameter_waits_for_a_worker_that_has_it(db, old, new):
    @ramet.workflow
    async def order() -> str:
        await make("a")
        return await new("o-1", speed="fast")

    async with stage(db, order) as (client, world):
        async with world.worker(db, [old()], **SIDE):
            handle = await client.start(order)
            status = await blocked(handle)
            assert status.state == "running"
            assert "fits what is stored" in status.blocked
        async with world.worker(db, [new], **SIDE):
            assert await handle.result(timeout=30) == "fast"
    assert (world.effects, world.undone, world.calls["old ship"]) == (["a"], [], [])
    assert [call.attempt for call in world.calls["new ship"]] == [1] * (new is ship)


async def test_a_root_with_a_new_parameter_stays_pending_and_a_peer_that_fits_takes_it(db):
    async with ramet.Worker(db, [old_pack()]) as old:
        handle = await old.client.start(pack, "o-1", speed="fast")
        assert (await blocked(handle)).state == "pending"
        [found] = await replay_database([old_pack()], db)
        assert "speed" in found.problem
        async with ramet.Worker(db, [pack]):
            assert await handle.result(timeout=30) == "fast"


@pytest.mark.parametrize(
    "old, new", [(old_ship, ship), (old_pack, pack)], ids=["activity", "child"]
)
async def test_work_that_waits_for_fitting_code_can_be_cancelled(db, old, new):
    @ramet.workflow
    async def order() -> str:
        await make("a")
        return await new("o-1", speed="fast")

    async with stage(db, order) as (client, world), world.worker(db, [old()], **SIDE):
        handle = await client.start(order)
        await blocked(handle)
        await handle.cancel()
        status = await handle.wait(timeout=10)
    assert (status.state, status.compensation, world.effects) == ("cancelled", "completed", [])


class Receipt(pydantic.BaseModel):
    cents: int


class TaxedReceipt(pydantic.BaseModel):
    cents: int
    tax: int


def shop(model, *, await_at_once=False):
    """One release of a shop, whose receipts are of this model."""

    @ramet.activity(retry=flows.ONCE)
    async def charge() -> model:
        ramet.resource(World).apply("charge")
        return model(cents=5, tax=1)

    @charge.undo(retry=flows.ONCE)
    async def refund(receipt) -> None:
        ramet.resource(World).revert()

    @ramet.workflow(queue="side")
    async def bill() -> model:
        return model(cents=5, tax=1)

    @ramet.workflow
    async def order() -> int:
        await make("a")
        handle = await bill.start()
        if not await_at_once:
            await proceed.receive()
        try:
            receipt = await handle.result()
        except Exception:
            await visit("saw an error")
            raise
        await visit("after")
        return receipt.cents

    @ramet.workflow
    async def paying() -> None:
        await charge()

    return {"charge": charge, "bill": bill, "order": order, "paying": paying}


async def test_a_result_that_has_not_been_awaited_yet_fails_the_replay_and_blocks(db):
    old, new = shop(Receipt), shop(TaxedReceipt)
    async with stage(db, *old.values()) as (client, world):
        handle = await client.start(old["order"].options(id="o"))
        async with asyncio.timeout(30):
            while "child_completed" not in [event.kind for event in await handle.history()]:
                await asyncio.sleep(0.01)
        history = await handle.history()
    with pytest.raises(ReplayError, match="tax"):
        await replay([flows, *new.values()], history)
    [found] = await replay_database([flows, *new.values()], db)
    assert "tax" in found.problem

    async with stage(db, *new.values(), world=world) as (client, _):
        await client.get("o").signal(proceed, "go")
        status = await status_where(client.get("o"), lambda s: s.blocked or s.closed_at)
        assert "tax" in status.blocked
    async with stage(db, *old.values(), world=world) as (client, _):
        assert await client.get("o").result(timeout=30) == 5
    assert (world.effects, world.undone) == (["a"], [])


async def test_a_result_from_an_older_worker_blocks_without_the_code_seeing_an_error(db):
    old, new = shop(Receipt, await_at_once=True), shop(TaxedReceipt, await_at_once=True)
    async with ramet.Worker(db, [old["bill"]], **SIDE):
        async with stage(db, new["order"]) as (client, world):
            handle = await client.start(new["order"].options(id="o"))
            status = await status_where(handle, lambda s: "tax" in (s.blocked or "") or s.closed_at)
            assert status.state == "running"
        async with stage(db, old["order"], world=world) as (client, _):
            assert await client.get("o").result(timeout=30) == 5
    assert world.begun == ["make a", "visit after"]


async def test_an_undo_whose_result_does_not_fit_waits_and_strands_nothing(db):
    old, new = shop(Receipt), shop(TaxedReceipt)
    async with stage(db, *old.values()) as (client, world):
        await client.run(old["paying"].options(id="p"))
    async with stage(db, *new.values(), world=world) as (client, _):
        undoing = asyncio.create_task(client.get("p").undo())
        status = await status_where(client.get("p"), lambda s: s.blocked or s.stranded)
        assert (status.state, status.stranded) == ("compensating", [])
        assert "tax" in status.blocked
        [found] = await replay_database(new.values(), db)
        assert "tax" in found.problem
        async with stage(db, *old.values(), world=world):
            assert (await undoing).compensation == "completed"
    assert world.effects == []


async def test_code_that_now_raises_is_described_in_plain_words(sqlite_db):
    def release(typo):
        @ramet.workflow
        async def flow() -> None:
            if typo:
                raise NameError("nmae")
            await visit("a")
            await proceed.receive()

        return flow

    async with stage(sqlite_db, release(False)) as (client, world):
        await client.start(release(False))
        await world.reaches("visit a")
    [found] = await replay_database([flows, release(True)], sqlite_db)
    assert "but the code now raises NameError: nmae" in found.problem
