"""The compared workloads on Ramet, with its default settings."""

import asyncio
import contextlib
import time

import ramet
from benchmarks import checks
from benchmarks.shapes import WARM_UP, Shape
from benchmarks.timing import measured


class ChangeOfMindError(ramet.PermanentError):
    """Raised to have finished work undone."""


@ramet.activity
async def add_one(value: int) -> int:
    return value + 1


@ramet.activity
async def reserve(key: int) -> int:
    checks.reserved.add(key)
    return 1


@reserve.undo
async def release(result: int, key: int) -> None:
    checks.released.add(key)


@ramet.workflow
async def chain(value: int, steps: int) -> int:
    for _ in range(steps):
        value = await add_one(value)
    return value


@ramet.workflow
async def fan(children: int, steps: int) -> int:
    return sum(await asyncio.gather(*(chain(i, steps) for i in range(children))))


@ramet.workflow
async def nest(children: int, steps: int) -> int:
    return sum([await chain(i, steps) for i in range(children)])


@ramet.workflow
async def book(index: int, steps: int) -> int:
    return index + sum([await reserve(index * steps + step) for step in range(steps)])


@ramet.workflow
async def unwind(children: int, steps: int) -> int:
    with contextlib.suppress(ChangeOfMindError):
        async with ramet.saga():
            total = sum(await asyncio.gather(*(book(i, steps) for i in range(children))))
            raise ChangeOfMindError
    return total


ROOTS = {"fan": fan, "unwind": unwind, "nest": nest, "chain": chain}


async def measure(db: str, shape: Shape) -> dict[str, float]:
    async with ramet.Worker(db, [*ROOTS.values(), book, add_one, reserve]) as worker:
        await run(worker.client, WARM_UP)
        return (await measured(run(worker.client, shape)))[1]


async def run(client: ramet.Client, shape: Shape) -> float:
    root = ROOTS[shape.workflow]
    began = time.perf_counter()
    results = await asyncio.gather(
        *(client.run(root, *shape.arguments) for _ in range(shape.roots))
    )
    seconds = time.perf_counter() - began
    shape.check(results)
    return seconds
