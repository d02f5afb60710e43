"""A worker keeps each of its many instances small, and loses none beside a broken one."""

import asyncio
import gc

import ramet
from ramet.core.machine import Machine
from tests.support.waiting import status_where, until

WIDTH = 300


class Gate(asyncio.Event):
    waiting = 0


@ramet.activity
async def wait_at_gate() -> None:
    gate = ramet.resource(Gate)
    gate.waiting += 1
    await gate.wait()


@ramet.workflow
async def child() -> None:
    await wait_at_gate()


@ramet.workflow
async def parent() -> None:
    await asyncio.gather(*(child() for _ in range(WIDTH)))


def tracked_objects():
    gc.collect()
    return len(gc.get_objects())


async def test_a_running_child_gives_the_collector_few_objects_to_visit(sqlite_db):
    gate, definitions = Gate(), [parent, child, wait_at_gate]
    async with ramet.Worker(sqlite_db, definitions, resources={Gate: gate}) as worker:
        before = tracked_objects()
        handle = await worker.client.start(parent)
        await until(lambda: gate.waiting == WIDTH)
        # They include the parent's task for it, and its attempt's task.
        assert (tracked_objects() - before) / WIDTH < 70
        gate.set()
        await handle.result()


async def test_the_others_in_a_group_of_turns_go_on_when_one_cannot_be_advanced(
    sqlite_db, monkeypatch
):
    gate, step, steps = Gate(), Machine.step, []

    def step_or_break(machine):
        steps.append(machine.instance.start.id)
        if len(steps) == 10:
            raise KeyError("a bug")
        return step(machine)

    gate.set()
    monkeypatch.setattr(Machine, "step", step_or_break)
    definitions = [parent, child, wait_at_gate]
    async with ramet.Worker(sqlite_db, definitions, resources={Gate: gate}) as worker:
        client = worker.client
        handles = await asyncio.gather(*(client.start(child) for _ in range(WIDTH)))
        await until(lambda: len(steps) >= 10)
        broken = client.get(steps[9])
        await asyncio.gather(*(each.result() for each in handles if each.id != broken.id))
        await status_where(broken, lambda status: "a bug" in (status.blocked or ""))
        await broken.resume()
        await broken.result()
