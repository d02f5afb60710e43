"""Orders that asyncio takes from a set must still be the same on a replay."""

import asyncio
import contextlib

import ramet


@ramet.activity
async def echo(numbers: list[int]) -> list[int]:
    return numbers


@ramet.workflow
async def stops_its_parts() -> list[int]:
    stopped = []

    async def part(number):
        try:
            await asyncio.Event().wait()
        finally:
            stopped.append(number)

    with contextlib.suppress(ExceptionGroup):
        async with asyncio.TaskGroup() as group:
            for number in range(20):
                group.create_task(part(number))
            await echo([])
            raise ValueError("stop")
    return await echo(stopped)


async def test_a_task_group_cancels_its_tasks_in_the_order_of_their_creation(db):
    async with ramet.Worker(db, [stops_its_parts, echo]) as worker:
        handle = await worker.client.start(stops_its_parts)
        assert await handle.result(20) == list(range(20))
