"""The fanout workload, with a 2 kB pydantic model in place of each integer."""

import asyncio
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any
from uuid import UUID

from pydantic import BaseModel

import ramet
from benchmarks import checks
from benchmarks.shapes import SHAPES
from benchmarks.timing import measured


class Line(BaseModel):
    sku: str
    name: str
    quantity: int
    price: Decimal


class Order(BaseModel):
    id: UUID
    placed_at: datetime
    steps: int
    lines: list[Line]


LINES = [
    Line(sku=f"SKU-{n:06}", name="A thing that is on sale", quantity=n, price=Decimal("12.50"))
    for n in range(22)
]


@ramet.activity
async def advance(order: Order) -> Order:
    order.steps += 1
    return order


@ramet.workflow
async def chain(index: int, steps: int) -> int:
    placed_at = datetime(2030, 1, 1, tzinfo=UTC)
    order = Order(id=UUID(int=index), placed_at=placed_at, steps=index, lines=LINES)
    for _ in range(steps):
        order = await advance(order)
    return order.steps


@ramet.workflow
async def fan(children: int, steps: int) -> int:
    return sum(await asyncio.gather(*(chain(i, steps) for i in range(children))))


async def fanout(db: str, scale: float = 1, **options: Any) -> dict[str, float]:
    shape = SHAPES["fanout"].scaled(scale)
    async with ramet.Worker(db, [fan, chain, advance], **options) as worker:
        await worker.client.run(fan, 1, 1)
        total, figures = await measured(worker.client.run(fan, *shape.arguments))
    checks.expect("sum", total, checks.sum_of_children(*shape.arguments))
    return figures


async def sealed(db: str, scale: float = 1) -> dict[str, float]:
    return await fanout(db, scale, keys=ramet.Keys.parse(ramet.Keys.generate("benchmark")))
