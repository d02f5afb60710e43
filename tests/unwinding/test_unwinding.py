"""A run that ends badly plays its history backwards, children included."""

import asyncio
import dataclasses
import datetime
import decimal
import threading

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
    settle,
    stage,
    start_with_deadline,
    visit,
    waits,
)
from tests.support.statuses import outcome, reaches_state, state_of
from tests.support.waiting import until
from tests.support.world import World


@pytest.mark.parametrize("state", ["failed", "cancelled", "timed_out"])
async def test_a_run_is_compensating_until_it_has_unwound(db, state):
    async with stage(db) as (client, world):
        world.hold("undo a")
        if state == "failed":
            handle = await client.start(fails, "a")
        elif state == "cancelled":
            handle = await client.start(waits, "a")
            await world.reaches("visit a waits")
            await handle.cancel()
        else:
            handle = await start_with_deadline(client, world, waits, "a", after=["make a"])

        await world.reaches("undo a")
        status = await handle.status()
        assert (status.state, status.closed_at) == ("compensating", None)
        with pytest.raises(TimeoutError):
            await handle.result(timeout=0.02)

        world.release("undo a")
        status = await handle.wait()
        assert outcome(status) == (state, "completed")
        assert status.closed_at is not None
        assert world.effects == []


async def test_work_in_flight_settles_before_anything_is_undone(db):
    @ramet.workflow
    async def flow() -> None:
        await make("first")
        await asyncio.gather(make("slow"), fail())

    async with stage(db, flow) as (client, world):
        world.hold("make slow")
        handle = await client.start(flow)
        await reaches_state(handle, "compensating")
        await settle(client)
        assert "undo first" not in world.begun

        world.release("make slow")
        assert outcome(await handle.wait()) == ("failed", "completed")
        assert world.undone == ["slow", "first"]


async def test_sequential_work_is_undone_in_reverse_one_at_a_time(db):
    async with stage(db) as (client, world):
        world.hold("undo c")
        handle = await client.start(fails, "a", "b", "c")
        await world.reaches("undo c")
        await settle(client)
        assert world.running == ["undo c"]
        assert world.undone == []

        world.release("undo c")
        await handle.wait()
        assert world.undone == ["c", "b", "a"]


async def test_what_ran_side_by_side_is_undone_side_by_side(db):
    @ramet.workflow
    async def flow() -> None:
        await make("before")
        await asyncio.gather(make("x"), completes("y"), make("z"))
        await make("after")
        await fail()

    async with stage(db, flow) as (client, world):
        world.hold("undo x", "undo y", "undo z")
        handle = await client.start(flow)
        await world.reaches("undo x", "undo y", "undo z")
        assert world.undone == ["after"]

        world.release("undo x", "undo z")
        await settle(client)
        assert "undo before" not in world.begun

        world.release("undo y")
        await handle.wait()
        assert world.undone[-2:] == ["y", "before"]


async def test_each_branch_is_undone_in_its_own_reverse_order(db):
    async def branch(name):
        for number in range(3):
            await make(f"{name}{number}")

    @ramet.workflow
    async def flow() -> None:
        await asyncio.gather(branch("a"), branch("b"))
        await fail()

    async with stage(db, flow) as (client, world):
        await ending(client, flow)
        assert [name for name in world.undone if name[0] == "a"] == ["a2", "a1", "a0"]
        assert [name for name in world.undone if name[0] == "b"] == ["b2", "b1", "b0"]


@pytest.mark.parametrize("item", [make, completes], ids=["activities", "children"])
async def test_an_unwind_is_never_wider_than_the_work_was(db, item):
    names = list("abcdef")

    @ramet.workflow
    async def flow() -> None:
        await ramet.map(item, names, max_parallel=2)
        await fail()

    async with stage(db, flow) as (client, world):
        world.hold(*(f"undo {name}" for name in names))
        handle = await client.start(flow)
        await until(lambda: sum(step.startswith("undo") for step in world.running) >= 2)
        await settle(client)
        for done in range(1, len(names) + 1):
            world.release((await until(lambda: world.running))[0])
            await until(lambda done=done: len(world.undone) == done)
        await handle.wait()
        assert world.widest["undo"] == 2
        assert world.effects == []


async def test_an_unwind_is_finished_by_a_worker_that_has_only_the_undo_functions(db):
    @ramet.workflow
    async def flow() -> None:
        await completes("a", "b")
        await make("c")
        await fail()

    async with stage(db, flow) as (client, world):
        world.hold("undo c")
        await client.start(flow.options(id="flow"))
        await world.reaches("undo c")
    world.release("undo c")

    async with world.worker(db, [make]) as worker:
        status = await worker.client.get("flow").wait(timeout=30)
    assert outcome(status) == ("failed", "completed")
    assert world.undone == ["c", "b", "a"]


async def test_a_cancel_does_not_interrupt_an_unwind(db):
    async with stage(db) as (client, world):
        world.hold("undo b")
        handle = await client.start(fails, "a", "b")
        await world.reaches("undo b")
        await handle.cancel("impatient")
        await settle(client)

        world.release("undo b")
        assert outcome(await handle.wait()) == ("failed", "completed")
        assert (world.undone, world.interrupted) == (["b", "a"], [])


async def test_a_deadline_does_not_interrupt_an_unwind(db):
    @ramet.workflow
    async def clock(seconds: float) -> None:
        await asyncio.sleep(seconds)

    async with stage(db, clock) as (client, world):
        world.hold("undo b")
        handle = await start_with_deadline(client, world, fails, "a", "b", after=["undo b"])
        await client.run(clock, 0.5)

        world.release("undo b")
        assert (await handle.wait()).compensation == "completed"
        assert (world.undone, world.interrupted) == (["b", "a"], [])


@dataclasses.dataclass
class Receipt:
    amount: decimal.Decimal
    day: datetime.date


async def test_an_undo_gets_the_result_the_arguments_and_the_cause(db):
    day = datetime.date(2030, 1, 2)
    keys, seen = [], []

    @ramet.activity
    async def charge(amount: decimal.Decimal, tags: list[str], *, on: datetime.date) -> Receipt:
        keys.append(ramet.current_activity().key)
        tags.append("changed by the activity")
        return Receipt(amount, on)

    @charge.undo(retry=ONCE)
    async def refund(
        receipt: Receipt, amount: decimal.Decimal, tags: list[str], *, on: datetime.date
    ) -> None:
        seen.append(((receipt, amount, tags, on), ramet.current_activity()))

    @ramet.workflow
    async def flow() -> None:
        tags = ["gift"]
        receipt = await charge(decimal.Decimal("9.50"), tags, on=day)
        receipt.amount = decimal.Decimal(0)
        tags.clear()
        raise ValueError("out of stock")

    async with stage(db, flow, charge) as (client, _):
        status = await ending(client, flow.options(id="order"))

    [(arguments, call)] = seen
    amount = decimal.Decimal("9.50")
    assert arguments == (Receipt(amount, day), amount, ["gift"], day)
    assert "out of stock" in call.cause
    assert "out of stock" in status.cause
    assert (call.instance_id, call.attempt, call.call_key) == ("order", 1, keys[0])
    assert call.key != call.call_key


async def test_an_undo_deep_in_the_tree_gets_the_cause_from_the_root(db):
    @ramet.workflow
    async def middle() -> None:
        await completes("deep")

    @ramet.workflow
    async def root() -> None:
        await middle()
        raise ValueError("the check went wrong")

    async with stage(db, root, middle) as (client, world):
        await ending(client, root)
        assert "the check went wrong" in world.calls["undo deep"][0].cause


async def test_an_undo_runs_on_the_queue_that_its_activity_ran_on(db):
    @ramet.workflow
    async def flow() -> None:
        await make("here")
        await make.options(queue="far")("there")
        await fail()

    far = World()
    async with stage(db, flow) as (client, near), far.worker(db, [make], queues=["far"]):
        assert outcome(await ending(client, flow)) == ("failed", "completed")
    assert far.finished == ["make there", "undo there"]
    assert near.undone == ["here"]


async def test_an_undo_has_retries_of_its_own_under_one_key(db):
    attempts = []

    @ramet.activity(retry=ONCE)
    def book() -> int:
        return 7

    @book.undo(retry=THRICE)
    def unbook(booking: int) -> None:
        call = ramet.current_activity()
        attempts.append((call.attempt, call.key, threading.current_thread()))
        if call.attempt < 3:
            raise ConnectionError("busy")

    @ramet.workflow
    async def flow() -> None:
        await book()
        await fail()

    async with stage(db, flow, book) as (client, _):
        assert outcome(await ending(client, flow)) == ("failed", "completed")
    numbers, keys, threads = zip(*attempts, strict=True)
    assert numbers == (1, 2, 3)
    assert len(set(keys)) == 1
    assert threading.current_thread() not in threads


async def test_children_are_undone_to_any_depth(db):
    @ramet.workflow
    async def level(depth: int) -> None:
        await make(f"down {depth}")
        if depth < 4:
            await level(depth + 1)
        await make(f"up {depth}")
        if depth == 0:
            await fail()

    async with stage(db, level) as (client, world):
        assert outcome(await ending(client, level, 0)) == ("failed", "completed")
        made = [step.removeprefix("make ") for step in world.finished if step.startswith("make")]
        assert len(made) == 10
        assert world.undone == made[::-1]


async def test_a_completed_child_goes_back_to_compensating_and_ends_cancelled(db):
    @ramet.workflow
    async def parent() -> None:
        await make("first")
        await completes.options(id="child")("a")
        await fail()

    async with stage(db, parent) as (client, world):
        world.hold("undo a")
        handle = await client.start(parent)
        await world.reaches("undo a")
        await settle(client)
        child = await client.get("child").status()
        assert (child.state, child.closed_at) == ("compensating", None)
        assert (await handle.status()).state == "compensating"
        assert "undo first" not in world.begun

        world.release("undo a")
        await handle.wait()
        assert outcome(await client.get("child").status()) == ("cancelled", "completed")
        with pytest.raises(ramet.WorkflowError):
            await client.get("child").result()


async def test_a_completed_child_with_nothing_to_undo_stays_completed(db):
    @ramet.workflow
    async def harmless() -> str:
        await visit("only")
        return await completes()

    @ramet.workflow
    async def parent() -> None:
        await harmless.options(id="child")()
        await fail()

    async with stage(db, parent, harmless) as (client, _):
        assert outcome(await ending(client, parent)) == ("failed", "none")
        assert outcome(await client.get("child").status()) == ("completed", "none")
        assert await client.get("child").result() == "done"


async def test_a_child_that_has_already_unwound_is_not_undone_again(db):
    @ramet.workflow
    async def parent() -> None:
        await make("first")
        await fails.options(id="child")("a")

    async with stage(db, parent) as (client, world):
        assert outcome(await ending(client, parent)) == ("failed", "completed")
        assert world.undone == ["a", "first"]
        assert outcome(await client.get("child").status()) == ("failed", "completed")


async def test_an_abandoned_child_is_neither_stopped_nor_undone(db):
    @ramet.workflow
    async def parent() -> None:
        await completes.options(id="closed", parent_close="abandon")("a")
        await waits.options(id="open", parent_close="abandon").start("b")
        await fail()

    async with stage(db, parent) as (client, world):
        assert outcome(await ending(client, parent)) == ("failed", "none")
        await world.reaches("visit b waits")
        await client.get("open").signal(proceed, "still here")
        assert await client.get("open").result() == "still here"
        assert await state_of(client, "closed") == "completed"
        assert world.effects == ["a", "b"]
