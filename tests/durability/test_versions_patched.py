"""`patched` changes code under open instances."""

import ramet
from tests.durability.releases import original, park, release
from tests.support.flows import make, proceed, stage, visit
from tests.support.waiting import status_where


async def patched_release():
    if ramet.patched("extra step"):
        await make("extra")
    await original()


async def test_patched_is_false_for_an_instance_that_is_past_it(db):
    world = await park(db)
    async with stage(db, release(patched_release), world=world) as (client, _):
        await client.get("order").signal(proceed, "done")
        assert await client.get("order").result(timeout=30) == "v1 done"
    assert world.effects == ["a", "b"]


async def test_patched_is_true_for_a_new_instance_live_and_on_replay(db):
    world = await park(db, patched_release)
    async with stage(db, release(patched_release), world=world) as (client, _):
        await client.get("order").signal(proceed, "done")
        assert await client.get("order").result(timeout=30) == "v1 done"
    assert world.begun == ["make extra", "make a", "make b", "visit parked"]


async def test_patched_is_true_where_an_old_instance_has_not_yet_been(db):
    @ramet.workflow(name="order")
    async def order() -> list[bool]:
        behind = ramet.patched("behind")
        await original()
        await visit("parked")
        await proceed.receive()
        answers = [behind, ramet.patched("ahead"), ramet.patched("behind")]
        await visit("after")
        return [*answers, ramet.patched("ahead"), ramet.patched("behind")]

    world = await park(db)
    async with stage(db, order, world=world) as (client, _):
        await client.get("order").signal(proceed, "done")
        assert await client.get("order").result(timeout=30) == [False, True, False, True, False]


async def test_a_patch_can_be_made_unconditional_once_the_old_instances_are_gone(db):
    async def unconditional():
        await make("extra")
        await original()

    world = await park(db, patched_release)
    async with stage(db, release(unconditional), world=world) as (client, _):
        await client.get("order").signal(proceed, "done")
        status = await status_where(client.get("order"), lambda s: s.blocked or s.closed_at)
        assert (status.state, status.blocked) == ("completed", None)
