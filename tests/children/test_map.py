"""Fanning out over items with `ramet.map`."""

import asyncio
import contextvars

import pytest

import ramet
from tests.support.label_flows import cold_only, echo, go, hold, make, note, serving, tidy, waits
from tests.support.statuses import chain, states
from tests.support.world import World


@ramet.workflow
async def held(label: str) -> str:
    return await hold(label)


@ramet.workflow
async def picky(label: str) -> str:
    await make(label)
    if label.startswith("bad"):
        raise ValueError(label)
    return label


async def held_in_two_steps(label):
    await asyncio.sleep(0)
    return await hold(label)


@pytest.mark.parametrize(
    "fn", [held, hold, held_in_two_steps], ids=["child", "activity", "function"]
)
@cold_only
async def test_map_keeps_to_its_width_refills_at_once_and_returns_in_item_order(db, fn):
    @ramet.workflow
    async def flow() -> list[str]:
        return await ramet.map(fn, "abcde", max_parallel=2)

    world = World()
    async with serving(world, db, flow, held) as client:
        handle = await client.start(flow)
        for started, finishing in [("ab", "b"), ("abc", "c"), ("abcd", "d"), ("abcde", "e")]:
            await world.reaches(*started)
            await handle.status()
            assert sorted(world.begun) == list(started)
            world.release(finishing)
        world.release("a")
        assert await handle.result() == list("abcde")


@cold_only
async def test_map_over_nothing_returns_an_empty_list(db):
    @ramet.workflow
    async def flow() -> list[list[str]]:
        modes = ["fail_fast", "collect", "tolerate"]
        return [await ramet.map(echo, [], on_failure=mode) for mode in modes]

    async with serving(World(), db, flow) as client:
        assert await client.run(flow) == [[], [], []]


async def test_the_children_of_a_map_are_numbered_by_item(db):
    @ramet.workflow
    async def flow() -> None:
        await ramet.map(echo.options(step="ship"), (f"item {n}" for n in range(5)), max_parallel=2)

    async with serving(World(), db, flow) as client:
        await client.run(flow.options(id="it"))
        outputs = {status.id: status.output async for status in client.list(parent="it")}
    assert outputs == {f"it|ship|{n}": f"item {n}" for n in range(5)}


async def test_fail_fast_cancels_the_rest_starts_no_more_and_raises_the_first_failure(db):
    @ramet.workflow
    async def flow() -> str:
        try:
            await ramet.map(
                lambda label: (waits if label == "b" else tidy)(label), "abcde", max_parallel=3
            )
        except ramet.ChildError as error:
            await go.receive()
            return error.failure.message

    world = World()
    async with serving(world, db, flow) as client:
        handle = await client.start(flow.options(id="it"))
        await world.reaches("a waits", "b", "c waits")
        await client.get("it|waits|0").signal(go, "fail")
        await world.reaches("a cleans up", "c cleans up", "undo a", "undo c")
        await handle.signal(go, "return")
        assert await handle.result() == "b was told to fail"
        ended = sorted((await states(client, parent="it")).values())
    assert ended == ["cancelled", "cancelled", "failed"]


async def test_fail_fast_raises_one_error_when_several_fail_together(db):
    @ramet.workflow
    async def flow() -> None:
        await ramet.map(picky, ["good", "bad 1", "bad 2", "bad 3"])

    world = World()
    async with serving(world, db, flow, picky) as client:
        status = await (await client.start(flow)).wait()
    assert [kind for kind, _ in chain(status.failure)] == ["ChildError", "ValueError"]
    assert world.effects == []


async def test_collect_runs_every_item_and_then_raises_the_failures_as_a_group(db):
    @ramet.workflow
    async def flow() -> list[str]:
        items = ["bad 1", "good 1", "bad 2", "good 2"]
        try:
            await ramet.map(picky, items, max_parallel=2, on_failure="collect")
        except ExceptionGroup as group:
            return [error.failure.message for error in group.exceptions]

    world = World()
    async with serving(world, db, flow, picky) as client:
        assert await client.run(flow) == ["bad 1", "bad 2"]
    assert world.effects == ["good 1", "good 2"]


async def test_tolerate_puts_each_error_in_the_place_of_its_item(db):
    async def process(label):
        return await picky(label) if label else 1 / 0

    @ramet.workflow
    async def flow() -> list[str]:
        items = ["bad", "good 1", "", "good 2"]
        results = await ramet.map(process, items, max_parallel=1, on_failure="tolerate")
        return [type(r).__name__ if isinstance(r, Exception) else r for r in results]

    world = World()
    async with serving(world, db, flow, picky) as client:
        assert await client.run(flow) == ["ChildError", "good 1", "ZeroDivisionError", "good 2"]
    assert world.effects == ["good 1", "good 2"]


@pytest.mark.parametrize("on_failure", ["fail_fast", "collect", "tolerate"])
@cold_only
async def test_cancelling_a_map_cancels_what_is_in_flight_and_starts_no_more(db, on_failure):
    @ramet.workflow
    async def flow() -> None:
        await ramet.map(tidy, "abcd", max_parallel=2, on_failure=on_failure)

    world = World()
    async with serving(world, db, flow) as client:
        handle = await client.start(flow)
        await world.reaches("a waits", "b waits")
        await handle.cancel()
        assert (await handle.wait()).state == "cancelled"
        assert list((await states(client, parent=handle.id)).values()) == ["cancelled"] * 2
    assert world.effects == []


@cold_only
async def test_an_error_from_the_items_is_raised_and_is_not_tolerated(db):
    def items():
        yield "a"
        raise KeyError("the source broke")

    @ramet.workflow
    async def flow() -> None:
        await ramet.map(make, items(), on_failure="tolerate")

    world = World()
    async with serving(world, db, flow) as client:
        status = await (await client.start(flow)).wait()
    assert (status.state, status.failure.type, world.effects) == ("failed", "KeyError", [])


@cold_only
async def test_a_context_variable_set_for_one_item_is_not_seen_by_the_next(db):
    tenant = contextvars.ContextVar("tenant", default="nobody")

    async def serve(name):
        before = tenant.get()
        tenant.set(name)
        return await note(before)

    @ramet.workflow
    async def flow() -> list[str]:
        return await ramet.map(serve, "abc", max_parallel=1)

    async with serving(World(), db, flow) as client:
        assert await client.run(flow) == ["nobody"] * 3


@cold_only
async def test_fn_may_return_a_task_or_a_future(db):
    def both_cases(letter):
        return asyncio.gather(echo(letter), echo(letter.upper()))

    @ramet.workflow
    async def flow() -> list[str]:
        pairs = await ramet.map(both_cases, "ab")
        return await ramet.map(lambda pair: asyncio.create_task(echo("".join(pair))), pairs)

    async with serving(World(), db, flow) as client:
        assert await client.run(flow) == ["aA", "bB"]


@cold_only
async def test_maps_nest(db):
    async def row(letter):
        return "".join(await ramet.map(echo, [letter, letter.upper()], max_parallel=1))

    @ramet.workflow
    async def flow() -> list[str]:
        return await ramet.map(row, "abc", max_parallel=2)

    async with serving(World(), db, flow) as client:
        assert await client.run(flow) == ["aA", "bB", "cC"]


@pytest.mark.parametrize("wrong", [{"max_parallel": 0}, {"on_failure": "ignore"}], ids=str)
async def test_a_wrong_choice_raises_before_any_item_starts(sqlite_db, wrong):
    @ramet.workflow
    async def flow() -> None:
        await ramet.map(note, ["a"], **wrong)

    world = World()
    async with serving(world, sqlite_db, flow) as client:
        status = await (await client.start(flow)).wait()
    assert next(iter(wrong)) in status.failure.message
    assert world.begun == []
