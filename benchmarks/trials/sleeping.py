"""The fanout workload, with activities that really wait."""

import asyncio

import ramet
from benchmarks import checks
from benchmarks.shapes import SHAPES
from benchmarks.timing import measured


@ramet.activity
async def add_one(value: int) -> int:
    await asyncio.sleep(0.001)
    return value + 1


@ramet.workflow
async def chain(value: int, steps: int) -> int:
    for _ in range(steps):
        value = await add_one(value)
    return value


@ramet.workflow
async def fan(children: int, steps: int) -> int:
    return sum(await asyncio.gather(*(chain(i, steps) for i in range(children))))


async def fanout(db: str, scale: float = 1) -> dict[str, float]:
    shape = SHAPES["fanout"].scaled(scale)
    async with ramet.Worker(db, [fan, chain, add_one]) as worker:
        await worker.client.run(fan, 1, 1)
        total, figures = await measured(worker.client.run(fan, *shape.arguments))
    checks.expect("sum", total, checks.sum_of_children(*shape.arguments))
    return figures
