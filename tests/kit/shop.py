"""A small tree of workflows that acts on a `World`."""

import asyncio

import ramet
from tests.support.world import World


@ramet.activity
async def make(name: str) -> str:
    world = ramet.resource(World)
    await world.perform(name)
    world.apply(name)
    return name


@make.undo
async def unmake(result: str, name: str) -> None:
    ramet.resource(World).revert()


@ramet.activity
async def check(good: bool) -> None:
    if not good:
        raise ramet.PermanentError("the check failed")


@ramet.workflow
async def part(name: str) -> str:
    return await make(name)


@ramet.workflow
async def order(good: bool = True) -> list[str]:
    await make("ticket")
    parts = await asyncio.gather(part("left"), part("right"))
    await asyncio.sleep(3600)
    await check(good)
    return list(parts)
