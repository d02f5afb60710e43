"""A small tree of workflows, and a world for it to act on."""

import asyncio

import ramet


class World:
    def __init__(self):
        self.effects = {}
        self.attempts = []

    def names(self):
        return sorted(self.effects.values())


@ramet.activity
async def make(name: str) -> str:
    world = ramet.resource(World)
    world.attempts.append(name)
    world.effects[ramet.current_activity().key] = name
    return name


@make.undo
async def unmake(result: str, name: str) -> None:
    ramet.resource(World).effects.pop(ramet.current_activity().call_key, None)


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
