"""A run that leaves a worker's memory is freed at once, with no help from the cycle collector."""

import asyncio
import gc
import weakref

import pytest

import ramet
from tests.support.waiting import until

go = ramet.Signal("go", int)


@ramet.activity(queue="nobody serves this")
async def never_runs() -> None:
    pass


@pytest.fixture
def no_collector():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.parametrize("wait", [never_runs, go.receive, lambda: asyncio.sleep(3600)])
async def test_the_waiting_tasks_of_a_released_run_are_freed(tmp_path, no_collector, wait):
    tasks = []

    async def branch():
        tasks.append(weakref.ref(asyncio.current_task()))
        await wait()

    @ramet.workflow
    async def waits() -> None:
        await asyncio.gather(asyncio.create_task(branch()), ramet.map(lambda _: branch(), [1]))

    async with ramet.Worker(tmp_path / "a.db", [waits]) as worker:
        await worker.client.start(waits)
        await until(lambda: len(tasks) == 2)
    assert [task() for task in tasks] == [None, None]
