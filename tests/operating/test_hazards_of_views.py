"""An instance has one status, however it is asked for."""

import asyncio

import ramet
from tests.support.waiting import until

built = ramet.Query("built", bool)


@ramet.activity
async def build() -> None: ...


@build.undo
async def demolish(result: None) -> None: ...


@ramet.workflow
async def part() -> None:
    await build()


@ramet.workflow
async def whole() -> None:
    await part()
    built.publish(True)
    await asyncio.Event().wait()


async def test_what_a_terminate_strands_is_the_parents_in_a_tree_as_in_a_status(db):
    async with ramet.Worker(db, [whole, part, build]) as worker:
        handle = await worker.client.start(whole)
        await until(lambda: handle.query(built))
        await handle.terminate()
        tree = await handle.tree()
        child = tree.children[0].status
        assert [effect.instance_id for effect in tree.status.stranded] == [child.id]
        assert child == await worker.client.get(child.id).status()
