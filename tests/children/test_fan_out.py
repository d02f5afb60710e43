"""A wide fan-out costs the same for each child, and does not hold up its neighbours."""

import asyncio
import collections

import pytest

import ramet
from ramet.engine import tuning
from tests.support.flows import (
    completes,
    ending,
    fail,
    make,
    nothing,
    proceed,
    settle,
    stage,
    visit,
)
from tests.support.statuses import outcome
from tests.support.waiting import until


@ramet.workflow
async def square(number: int) -> int:
    return number * number


async def test_a_parents_history_grows_by_the_same_few_events_for_each_child(db):
    @ramet.workflow
    async def wide(width: int) -> list[int]:
        return await ramet.map(square, range(width))

    lengths = {}
    async with stage(db, wide, square) as (client, _):
        for width in (10, 200):
            handle = await client.start(wide, width)
            assert await handle.result() == [number * number for number in range(width)]
            lengths[width] = len(await handle.history())
    assert lengths[200] - lengths[10] == 3 * (200 - 10)


@pytest.mark.parametrize("max_instances", [10_000, 20])
async def test_a_wide_parent_is_not_replayed_for_each_child(store_db, max_instances):
    entries = collections.Counter()

    @ramet.workflow
    async def child(number: int) -> None:
        entries["child"] += 1

    @ramet.workflow
    async def wide() -> None:
        entries["parent"] += 1
        await asyncio.gather(*map(child, range(1000)))

    async with stage(store_db, wide, child, max_instances=max_instances) as (client, _):
        await client.run(wide)
    assert entries["child"] == 1000
    assert entries["parent"] <= 10


@pytest.mark.slow
async def test_a_small_workflow_finishes_while_a_huge_fan_out_is_under_way(store_db):
    width, begun = 10_000, []

    @ramet.workflow
    async def child(number: int) -> None:
        begun.append(number)

    @ramet.workflow
    async def wide() -> None:
        await ramet.map(child, range(width), max_parallel=200)

    async with stage(store_db, wide, child) as (client, _):
        await client.start(wide)
        await until(lambda: begun)
        await settle(client)
        assert len(begun) < width


@pytest.mark.slow
async def test_a_huge_gather_is_committed_in_chunks(store_db, monkeypatch):
    monkeypatch.setattr(tuning, "DEFAULT", tuning.Tuning(batch_effort=100))

    @ramet.workflow
    async def wide() -> None:
        await asyncio.gather(*map(square, range(1000)))

    async with stage(store_db, wide, square) as (client, _):
        handle = await client.start(wide)
        await handle.result()
        # The events of one commit share their time.
        commits = collections.Counter(event.at for event in await handle.history())
    assert commits.total() > 3000
    assert max(commits.values()) <= 400


async def test_map_takes_its_items_only_as_places_come_free(db):
    taken = set()

    def names():
        for number in range(1000):
            taken.add(number)
            yield str(number)

    @ramet.workflow
    async def wide() -> None:
        await ramet.map(completes, names(), max_parallel=3)

    async with stage(db, wide) as (client, world):
        world.hold("make 0", "make 1", "make 2")
        handle = await client.start(wide)
        await world.reaches("make 0", "make 1", "make 2")
        await settle(client)
        assert len([status async for status in client.list(parent=handle.id)]) == 3
        assert len(taken) <= 4


async def test_unwinding_a_fan_out_wakes_only_the_children_that_have_effects(db):
    @ramet.workflow
    async def wide() -> None:
        await ramet.map(lambda n: completes(str(n)) if n % 4 == 0 else completes(), range(200))
        await fail()

    async with stage(db, wide) as (client, world):
        assert outcome(await ending(client, wide.options(id="wide"))) == ("failed", "completed")
        states = collections.Counter([s.state async for s in client.list(parent="wide")])
    assert states == {"completed": 150, "cancelled": 50}
    assert sorted(world.undone) == sorted(str(number) for number in range(0, 200, 4))


@pytest.mark.slow
@pytest.mark.parametrize("request_", ["undo", "resume", "signal"])
async def test_a_history_that_takes_several_commits_to_read_back_still_gets_its_mail(
    sqlite_db, request_
):
    @ramet.workflow
    async def long() -> None:
        await make("a")
        await ramet.map(lambda _: nothing(), range(2500))
        if request_ != "undo":
            await visit("waiting")
            await asyncio.wait_for(proceed.receive(), 3600)

    async with stage(sqlite_db, long) as (client, world):
        handle = await client.start(long.options(id="long"))
        await (handle.result() if request_ == "undo" else world.reaches("visit waiting"))
        await settle(client)
        if request_ == "resume":
            await handle.suspend("pause")

    async with stage(sqlite_db, long, world=world) as (client, _), asyncio.timeout(30):
        handle = client.get("long")
        if request_ == "undo":
            assert outcome(await handle.undo("wrong")) == ("cancelled", "completed")
        else:
            await handle.resume()
            await handle.signal(proceed, "on")
            assert outcome(await handle.wait()) == ("completed", "none")
