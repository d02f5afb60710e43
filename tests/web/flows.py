"""Workflows for the console to show and steer."""

import asyncio

import ramet
from ramet.graph import Graph, Step, Task, WaitForEvent

go = ramet.Signal("go", int)
progress = ramet.Query("progress", str)


class Shop:
    """The outside world: which categories have new prices."""

    def __init__(self):
        self.repriced = set()
        self.unable_to_restore = set()
        self.may_restore = asyncio.Event()
        self.may_restore.set()


@ramet.activity
async def set_prices(name: str) -> str:
    ramet.resource(Shop).repriced.add(name)
    return f"old prices of {name}"


@set_prices.undo(retry=ramet.Retry(attempts=1))
async def restore_prices(old: str, name: str) -> None:
    shop = ramet.resource(Shop)
    await shop.may_restore.wait()
    if name in shop.unable_to_restore:
        raise RuntimeError(f"{name} is locked")
    shop.repriced.discard(name)


@ramet.activity(retry=ramet.Retry(attempts=2, initial=0.01))
async def refuse(message: str) -> None:
    raise ConnectionError(message)


@ramet.workflow
async def category(name: str, wait: bool = False) -> int:
    await set_prices(name)
    progress.publish(f"{name} is set")
    if name.startswith("bad"):
        await refuse(f"no list for {name}")
    return await go.receive() if wait else 0


@ramet.workflow
async def batch(names: list[str], wait: bool = False) -> int:
    async def one(name: str) -> int:
        return await category.options(id=name)(name, wait)

    return len(await ramet.map(one, names, on_failure="tolerate"))


@ramet.workflow
async def doomed(names: list[str]) -> None:
    await batch(names)
    await refuse("the check failed")


@ramet.workflow
async def sequence(count: int) -> None:
    for n in range(count):
        await set_prices(f"item {n}")


@ramet.workflow
async def hopeful() -> None:
    await refuse.options(retry=ramet.Retry(initial=9000, maximum=9000))("not yet")


@ramet.workflow
async def countdown(left: int) -> int:
    return countdown.continue_as_new(left - 1) if left > 7 else left


@ramet.workflow
async def echo(value: str) -> str:
    return value


@ramet.workflow(max_payload_size=100)
async def strict() -> None:
    progress.publish("waiting")
    await go.receive()


@ramet.workflow
async def sums() -> int:
    return await go.receive() + await go.receive()


async def review(task: Task) -> str:
    return "fine"


order = Graph("order", steps=[Step("review", review), WaitForEvent("approval")])
