"""The fanout workload, written as a graph."""

import ramet
from benchmarks import checks
from benchmarks.shapes import SHAPES
from benchmarks.timing import measured
from ramet.graph import ForEach, Graph, Step, Task


async def numbers(task: Task) -> list[int]:
    return list(range(task.input(int)))


async def first(task: Task) -> int:
    return task.input(int) + 1


async def second(task: Task) -> int:
    return task.output("first", int) + 1


async def third(task: Task) -> int:
    return task.output("second", int) + 1


child = Graph("child", steps=[Step("first", first), Step("second", second), Step("third", third)])
parent = Graph(
    "parent", steps=[Step("numbers", numbers), ForEach("each", items_from="numbers", child=child)]
)


async def fanout(db: str, scale: float = 1) -> dict[str, float]:
    shape = SHAPES["fanout"].scaled(scale)
    async with ramet.Worker(db, [parent]) as worker:
        await worker.client.run(parent, 1)
        results, figures = await measured(worker.client.run(parent, shape.children))
    checks.expect("sum", sum(results), checks.sum_of_children(shape.children, 3))
    return figures
