"""The compared workloads on Temporal.

Activities are ordinary ones: local activities are quicker, but do not commit each step.
"""

import asyncio
import gc
import math
import time
import uuid
from datetime import timedelta

from temporalio import activity, workflow
from temporalio.client import Client
from temporalio.worker import UnsandboxedWorkflowRunner, Worker

from benchmarks import checks
from benchmarks.engines.temporal_server import TIME_CAP
from benchmarks.shapes import WARM_UP, Shape

QUEUE = "benchmark"
POLLERS = 16
SLOTS = 200
# As long as a whole run may take, so that a busy machine causes no retries.
ATTEMPT_TIMEOUT = timedelta(seconds=TIME_CAP)


@activity.defn
async def add_one(value: int) -> int:
    return value + 1


@activity.defn
async def reserve(key: int) -> int:
    checks.reserved.add(key)
    return 1


@activity.defn
async def release(key: int) -> None:
    checks.released.add(key)


@workflow.defn(name="chain")
class Chain:
    @workflow.run
    async def run(self, value: int, steps: int) -> int:
        for _ in range(steps):
            value = await _call("add_one", value)
        return value


@workflow.defn(name="fan")
class Fan:
    @workflow.run
    async def run(self, children: int, steps: int) -> int:
        return sum(await asyncio.gather(*(_child("chain", i, steps) for i in range(children))))


@workflow.defn(name="nest")
class Nest:
    @workflow.run
    async def run(self, children: int, steps: int) -> int:
        return sum([await _child("chain", i, steps) for i in range(children)])


@workflow.defn(name="book")
class Book:
    @workflow.run
    async def run(self, index: int, steps: int) -> int:
        return index + sum([await _call("reserve", index * steps + step) for step in range(steps)])


@workflow.defn(name="unbook")
class Unbook:
    @workflow.run
    async def run(self, index: int, steps: int) -> None:
        for step in reversed(range(steps)):
            await _call("release", index * steps + step)


@workflow.defn(name="unwind")
class Unwind:
    @workflow.run
    async def run(self, children: int, steps: int) -> int:
        total = sum(await asyncio.gather(*(_child("book", i, steps) for i in range(children))))
        await asyncio.gather(*(_child("unbook", i, steps) for i in range(children)))
        return total


def _call(name: str, argument: int) -> asyncio.Future[int]:
    return workflow.start_activity(name, argument, start_to_close_timeout=ATTEMPT_TIMEOUT)


async def _child(name: str, index: int, steps: int) -> int:
    result: int = await workflow.execute_child_workflow(name, args=[index, steps])
    return result


async def measure(db: str, shape: Shape) -> float:
    """`db` is the dev server's address. A run that reaches the cap takes infinitely long."""
    client = await Client.connect(db)
    async with Worker(
        client,
        task_queue=QUEUE,
        workflows=[Chain, Fan, Nest, Book, Unbook, Unwind],
        activities=[add_one, reserve, release],
        workflow_runner=UnsandboxedWorkflowRunner(),
        max_concurrent_workflow_task_polls=POLLERS,
        max_concurrent_activity_task_polls=POLLERS,
        max_concurrent_workflow_tasks=SLOTS,
        max_concurrent_activities=SLOTS,
        # Room for every instance of the largest workload, so that none is replayed.
        max_cached_workflows=2000,
    ):
        await _run(client, WARM_UP)
        gc.collect()
        try:
            return await asyncio.wait_for(_run(client, shape), TIME_CAP)
        except TimeoutError:
            return math.inf


async def _run(client: Client, shape: Shape) -> float:
    began = time.perf_counter()
    results = await asyncio.gather(
        *(
            client.execute_workflow(
                shape.workflow,
                args=shape.arguments,
                id=str(uuid.uuid4()),
                task_queue=QUEUE,
                request_eager_start=True,
            )
            for _ in range(shape.roots)
        )
    )
    seconds = time.perf_counter() - began
    shape.check(results)
    return seconds
