"""Holds and rewinds that overlap with other events, requests and workers."""

import asyncio
import contextlib

import pytest

import ramet
from tests.holding.flows import bugs, held, seq_of, stage, steps, virtual
from tests.support.flows import bystander, make, nothing, proceed, settle
from tests.support.waiting import until
from tests.support.world import World

SCHEDULED = "activity_scheduled"


@ramet.workflow
async def draws_then_listens() -> None:
    await make(ramet.uuid().hex)
    while True:
        await proceed.receive()


async def test_values_are_new_when_a_signal_came_back_before_their_call_was_recorded():
    async with virtual(draws_then_listens) as (env, world):
        handle = await env.client.start(draws_then_listens)
        await env.advance()
        await handle.signal(proceed, "on")
        for rewinds in range(2):
            await env.advance()
            await handle.rewind(await seq_of(handle, SCHEDULED, rewinds))
        await env.advance()
    assert (len(world.effects), len(world.undone), world.repeated) == (1, 2, [])


@ramet.workflow
async def first_of_two() -> str:
    first, second = asyncio.create_task(make("a")), asyncio.create_task(make("b"))
    await first
    if "waits for both" in bugs:
        await second
        await make("c")
        await proceed.receive()
    return "done"


async def test_a_result_that_the_fixed_code_never_hears_of_is_undone(sqlite_db):
    bugs.add("waits for both")
    async with stage(sqlite_db, first_of_two) as (client, world):
        world.hold("make b")
        handle = await client.start(first_of_two)
        await until(lambda: world.effects == ["a"])
        world.release("make b")
        await until(lambda: "c" in world.effects)
        bugs.clear()
        await handle.rewind(await seq_of(handle, SCHEDULED, 2))
        assert await handle.result(timeout=10) == "done"
    assert world.effects == ["a"]


@ramet.workflow
async def cleans_up_slowly() -> None:
    try:
        await make("a")
        await proceed.receive()
    finally:
        await make("cleanup")
        await proceed.receive()


async def test_a_rewind_cannot_take_a_cancel_request_back():
    async with virtual(cleans_up_slowly) as (env, world):
        handle = await env.client.start(cleans_up_slowly)
        await env.advance()
        await handle.cancel()
        await env.advance()
        with pytest.raises(ramet.UsageError, match="was asked to cancel"):
            await handle.rewind(await seq_of(handle, SCHEDULED))
        assert world.undone == []


async def test_code_held_during_a_rolling_deploy_is_tried_when_the_old_worker_leaves(store_db):
    bugs.add("a")
    async with contextlib.AsyncExitStack() as old:
        _, world = await old.enter_async_context(stage(store_db))
        async with stage(store_db, world=world) as (client, _):
            handle = await client.start(steps, "a")
            await held(handle)
            bugs.clear()
            await old.aclose()
            assert await handle.result(timeout=10) == ["A"]


@ramet.workflow
async def one_beside_another() -> None:
    await asyncio.gather(make.options(retry=ramet.Retry(attempts=1))("a"), make("b"))


async def test_a_failure_during_a_rewind_waits_for_a_worker_that_would_hold_it(sqlite_db):
    world = World()
    world.hold("make a", "undo b")
    world.broken.add("make a")
    async with world.worker(sqlite_db, [make, bystander, nothing]) as elsewhere:
        async with world.worker(sqlite_db, [one_beside_another], on_error="hold"):
            handle = await elsewhere.client.start(one_beside_another)
            await until(lambda: world.effects == ["b"] and "make a" in world.running)
        world.release("make a")
        await until(lambda: not world.running)
        await handle.rewind(await seq_of(handle, SCHEDULED, 1))
        await settle(elsewhere.client)
        async with world.worker(sqlite_db, [one_beside_another], on_error="hold"):
            assert [hold.activity for hold in await held(handle)] == ["make"]
